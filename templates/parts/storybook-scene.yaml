# The card's land in soft colours, under the sun or a rainbow. It needs `the`, `tone`, `deep`, `pastel`, `accent` and `cloud`.
let:
  sky: "{{ (-the.edge - 0.5 if the.flow == 'column' else 1) + 4 * the.art_scale }}"  # above the sun
  ground: "{{ ['', '#74bd72', '#6db6e4', '#5aab6e', '#e5b26a', '#74bd72'][the.land] }}"
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ pastel | mix('#6fc0f0', 0.62) }}", "#fff3d6"]
    boxes:
      - x: 50%
        y: 78%
        scale: "{{ the.art_scale }}"
        boxes:
          - {if: not the.scene and not the.land % 3, for: "band in [[29, '#f7a9a0'], [26.6, '#fcd58a'], [24.2, '#b9e2a6'], [21.8, '#a9d3f2']]", shape: ellipse, x: "{{ -band[0] }}", y: "{{ -band[0] }}", width: "{{ 2 * band[0] }}", height: "{{ 2 * band[0] }}", stroke: "{{ band[1] }}", stroke_width: 2.5}
          - {path: M-34-20a3 3 0 0 1 1-5.6a4.4 4.4 0 0 1 8.2-1a3.4 3.4 0 0 1 3 6.6zM20-12a2.6 2.6 0 0 1 1-5a4 4 0 0 1 7.4-.8a3 3 0 0 1 2.6 5.8z, fill: white}
      - {if: not the.scene and the.land % 3, path: M-5 0a5 5 0 1 1 0 .01z, x: 78%, y: 34%,
         scale: "{{ the.art_scale }}", fill: "{{ accent }}", stroke: "{{ accent }}", stroke_width: 2.4, dash: [0, 2.6]}
      - {if: the.land, y: "{{ sky - 4 }}", bottom: 10%, include: looks/scenery/land-far.yaml,
         let: {far: "{{ ['', '#b5dd94', '#b5dd94', '#8fcf9e', '#f6d49a', '#b9b4e2'][the.land] }}",
               mid: "{{ '' if the.scene else '#4f9f66' if the.land == 3 else deep | mix(tone, 0.55) }}", lit: "{{ accent }}"}}
      - {if: the.scene, sides: 48, x: 18%, right: 18%, y: "{{ sky }}", bottom: 11%, stroke: "{{ accent }}", stroke_width: "{{ 5 * the.art_scale }}", dash: [0, "{{ 4.6 * the.art_scale }}"]}
      - {if: the.scene, sides: 48, x: 18%, right: 18%, y: "{{ sky }}", bottom: 11%, fill: "{{ accent | mix('white', 0.8) }}"}
      - {if: not the.land, path: M0 20Q20 -15 48 35Q75 -10 100 15V100H0Z, view: [100, 100], y: 64%, fill: "#b5dd94"}
      - x: 50%
        if: not the.land
        y: 76%
        scale: "{{ the.art_scale }}"
        boxes:
          - {path: M-24.5 3V-6h1V3zM-18.4 2V-3h.8V2zM23.5 3V-5h1V3z, fill: "#94684a"}
          - {path: M-28 -7.6a4 4 0 1 1 0 .01zM20.4 -6.4a3.6 3.6 0 1 1 0 .01z, fill: "#5aab6e"}
          - {path: M-20.5 -4.4a2.5 2.5 0 1 1 0 .01zM-26 -8.6a0.6 0.6 0 1 1 0 .01zM-23.2 -6.4a0.6 0.6 0 1 1 0 .01zM22.4 -7.4a0.6 0.6 0 1 1 0 .01zM24.8 -5.6a0.6 0.6 0 1 1 0 .01z, fill: "#f58f7c"}
      - {if: not the.land, path: M0 55Q50 -45 100 55V100H0Z, view: [100, 100], y: 77%, fill: "#86c97a"}
      - {if: the.land, y: "{{ sky - 4 }}", bottom: 10%, include: looks/scenery/land-near.yaml, let: {near: "{{ ground }}"}}
      - {if: the.land, y: 88%, fill: "{{ ground }}"}
      - if: not the.scene and not the.land
        x: 50%
        y: 79%
        scale: "{{ the.art_scale * 1.15 }}"
        boxes:
          - {path: M-6 0V-9H6V0ZM2.6 -11V-16H4.8V-10Z, fill: "{{ cloud }}"}
          - {path: M-8.4 -7.6Q-3 -11 0 -16.4Q3 -11 8.4 -7.6Z, fill: "{{ tone }}"}
          - {path: M-3.8 0V-3.6a1.6 1.6 0 0 1 3.2 0V0ZM1.5 -4a1.3 1.3 0 1 1 0 .01z, fill: "{{ deep }}"}
  - {if: the.scene, icon: "{{ the.scene }}", x: 28%, right: 28%, y: "{{ sky + 5 * the.art_scale }}", bottom: 23%, color: "{{ deep | pen(tone) }}"}
  - {if: low_ink and side == 'front' and the.get('window') and not the.scene, low_ink: only, clip: true, decoration: true,
     include: looks/scenery/land-far.yaml, let: {far: "#f3f3f3", mid: "{{ tone | mix('white', 0.86) }}", lit: white}}
