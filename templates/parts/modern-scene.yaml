# A low sun over the card's land, in flat colours. It needs `the`, `tone` and `deep`.
let:
  light: "{{ ['#ffd98a', '#ffc4a0', '#ffe0d0', '#ffe9b8'][the.hour] }}"
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ (the.vivid or tone) | mix('#f4f4f8', 0.52) }}", "{{ light }}", "{{ light }}"]
    boxes:
      - {if: not the.scene, path: M-11 0a11 11 0 1 1 0 .01z, x: "{{ 70 - the.spot * 10 }}%", y: 46%,
         scale: "{{ the.art_scale }}", fill: "#fffaea", stroke: "#fffaea55", stroke_width: 7}
      - path: M20 30h70a8 14 0 0 0-18-12a14 24 0 0 0-30 0a12 14 0 0 0-22 12zM300 78h84a10 14 0 0 0-22-13a16 26 0 0 0-36 0a14 15 0 0 0-26 13z
        view: [400, 100]
        y: 14%
        height: "{{ 12 * the.art_scale }}"
        fill: "#ffffff90"
      - {include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix(light, 0.55) }}", mid: "{{ tone | mix(deep, 0.3) }}", lit: "{{ light }}"}}
      - {if: the.scene, sides: 48, x: 8%, right: 8%, y: 6%, bottom: 6%, fill: "#fffaea", stroke: "#fffaea55", stroke_width: 3}
      - {include: looks/scenery/land-near.yaml, let: {near: "{{ deep }}"}}
  - {if: the.scene, icon: "{{ the.scene }}", x: 18%, right: 18%, y: 17%, bottom: 17%,
     color: "{{ deep | pen(tone | mix('white', 0.3)) }}"}
  - {if: low_ink and side == 'front' and the.get('window') and not the.scene, low_ink: only, clip: true, decoration: true,
     include: looks/scenery/land-far.yaml, let: {far: "#f3f3f3", mid: "{{ tone | mix('white', 0.86) }}", lit: white}}
