# The ornament of a game with no look: rays, a ring and ruled lines. any.yaml lists the parts.
let:
  look: "{{ game.look }}"
low_ink: outline
boxes:
  - {if: "part in ['ground', 'cover']", bleed: true, fill: "{{ look.ground }}", low_ink: hide}
  - {if: part == 'frame', stroke: "{{ look.accent }}", stroke_width: 0.35, radius: 1}
  - {if: part == 'divider', path: M0 50L44 42 50 15 56 42 100 50 56 58 50 85 44 58Z, view: [100, 100], fill: "{{ line }}", low_ink: keep}
  - {if: part == 'skyline', bottom: 0, height: 0.6, fill: "{{ line }}"}
  - {if: part == 'badge', sides: 64, icon: "{{ look.icon or 'card-random' }}", color: "{{ look.accent }}", fill: "{{ look.ground }}", stroke: "{{ look.accent }}"}
  - if: part == 'cover'
    scale: "{{ min(face.width / 63, face.height / 88) }}"
    align: center
    valign: middle
    color: "{{ look.on_ground }}"
    boxes:
      - {include: looks/ornaments/none.yaml, let: {part: badge}, y: 12%, bottom: 50%}
      - {text: "{{ title }}", rich: false, x: 5, right: 5, y: 54%, bottom: 23%, font: "{{ look.title_font }}", size: 26, bold: true, leading: 1}
      - {text: "{{ tagline }}", x: 5, right: 5, y: 77%, bottom: 13%, font: "{{ look.font }}", size: 8.5, italic: true}
