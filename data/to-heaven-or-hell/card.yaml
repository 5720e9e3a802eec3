# Three deeds round a seal. Side 1 has a blue rim, and side 2 a red one.
let:
  realm: "{{ 'heaven' if side == 'front' else 'hell' }}"
  gold: "{{ game.theme.accent }}"
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
low_ink: outline
background: "{{ type_color(realm) }}"
boxes:
  - {shape: outline, bleed: true, texture: leather, gradient: radial, low_ink: hide,
     fill: ["{{ type_color(realm) | mix('white', 0.3) }}", "{{ type_color(realm) | mix('white', 0.16) }}", "{{ type_color(realm) | mix('black', 0.25) }}"]}
  # Each deed is drawn in the top corner, and then turned to its own.
  - for: deed in (card.sections if side == 'front' else card.back_sections)
    include: deed.yaml
    x: "{{ cx }}"
    width: 1
    rotate: "{{ 120 * loop.index0 }}"
    about: "{{ face.center }}"
  - {shape: outline, inset: 2.9, stroke: "{{ gold }}", stroke_width: 0.7, low_ink: hide}
  - {shape: outline, inset: 2.4, stroke: "{{ type_color(realm) }}", stroke_width: 0.5, low_ink: only}
  - {shape: star, sides: 18, waist: 0.8, x: "{{ cx - 6 }}", y: "{{ cy - 6 }}", width: 12, height: 12, fill: ["#fff0a8", "{{ gold }}", "#e8960c"]}
  - {icon: "{{ realm }}", shape: ellipse, x: "{{ cx - 4.3 }}", y: "{{ cy - 4.3 }}", width: 8.6, height: 8.6, padding: 1.2, fill: "{{ type_color(realm) }}", color: "{{ 'white' | pen(type_color(realm)) }}"}
