# What lies under the text of the rulebook's pages and back cover: clouds above, and flames below.
let:
  middle: "{{ face.width / 2 }}"
low_ink: hide
boxes:
  - if: side == 'back'
    boxes:
      - {include: realms.yaml, let: {horizon: 30}}
      - {x: "{{ middle - 36.2 }}", y: 11.4, boxes: [{include: logo.yaml, scale: 0.64, width: 113, height: 66}]}
      - {image: art/deeds/serenade.svg, x: "{{ middle - 67 }}", y: 8, width: 33.6, height: 21}
      - {image: art/deeds/forgiven.svg, x: "{{ middle + 33.4 }}", y: 8, width: 33.6, height: 21}
      - {image: art/hell.svg, x: "{{ middle - 57 }}", width: 114, bottom: 0, height: 54, decoration: true}
      - {image: art/flames.svg, x: "{{ middle - 80 }}", width: 160, bottom: -8, height: 20, decoration: true}
  - if: side == 'page'
    decoration: true
    boxes:
      - {bleed: true, fill: [white, white, white, white, white, white, white, "#fff1d8"]}
      - {bleed: true, height: 11, fill: ["{{ game.theme.color }}", "#6cc0f8"]}
      - {image: art/head.svg, x: "{{ middle - 80 }}", width: 160, y: -0.6, height: 12}
      - {image: art/foot.svg, x: "{{ middle - 80 }}", width: 160, bottom: 0, height: 12.8}
      - {bleed: true, bottom: 0, height: 1, fill: "#2a0f22"}
