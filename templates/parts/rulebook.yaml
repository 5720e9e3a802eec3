# The look's ornament on a rulebook; `side` says which piece of it. The words are set over it afterwards.
let:
  look: "{{ game.look }}"
  card: "{{ min(face.width / 63, face.height / 88) }}"  # 1 on a face the size of a card
boxes:
  - if: side == 'cover'
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: cover}}
      - {text: "{{ facts }}", rich: false, x: 7%, right: 7%, y: 89.5%, bottom: 6%, font: "{{ look.font }}", bold: true,
         size: "{{ max(6, 5.2 * card) }}", tracking: 0.06, align: center, valign: middle, color: "{{ look.on_ground }}",
         low_ink: outline}

  - if: side == 'backdrop'
    scale: "{{ card }}"
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: ground}}
      - {include: looks/ornaments/any.yaml, let: {part: frame}, inset: 1.6}

  - if: side == 'page'
    scale: "{{ min(face.width / 135.5, face.height / 197) }}"
    boxes:
      - {bleed: true, fill: "{{ colors.paper }}", low_ink: hide}
      - {bleed: true, height: 8, clip: true, low_ink: hide, boxes: [
          {include: looks/ornaments/any.yaml, let: {part: ground}, height: 88}]}
      - {bleed: true, y: 8, height: 0.6, fill: "{{ colors.trim }}"}
      - {bleed: true, y: 9.2, height: 0.2, fill: "{{ colors.trim }}", low_ink: hide}
      - bleed: true
        bottom: 0
        height: 11
        clip: true
        low_ink: hide
        boxes:
          - {include: looks/ornaments/any.yaml, let: {part: skyline, line: "{{ colors.scenery }}"}, x: -19, y: 0.5, height: 8.5}
          - {include: looks/ornaments/any.yaml, let: {part: skyline, line: "{{ colors.skyline }}"}, y: 3, height: 6}
          - {y: 8.9, fill: "{{ colors.skyline }}"}

  - {if: side == 'divider', include: looks/ornaments/any.yaml, let: {part: divider, line: "{{ colors.rule }}"}}
  - {if: side == 'badge', include: looks/ornaments/any.yaml, let: {part: badge}}
  - if: side == 'tailpiece'
    boxes:
      - {icon: "{{ look.icon }}", height: 20, color: "{{ colors.scenery }}"}
      - {include: looks/ornaments/any.yaml, let: {part: divider, line: "{{ colors.scenery }}"}, x: 7.5, width: 25, bottom: 0, height: 3}
