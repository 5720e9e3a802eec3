# Three deeds round a seal. Side 1 has a blue rim, and side 2 a red one.
let:
  realm: "{{ 'heaven' if side == 'front' else 'hell' }}"
  gold: "{{ game.theme.accent }}"
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
low_ink: outline
background: "{{ type_color(realm) }}"
boxes:
  # Each deed is drawn in the top corner, and then turned to its own.
  - for: deed in (card.sections if side == 'front' else card.back_sections)
    include: deed.yaml
    x: "{{ cx }}"
    width: 1
    rotate: "{{ 120 * loop.index0 }}"
    about: "{{ face.center }}"
  - {shape: outline, inset: 2.9, stroke: "{{ gold }}", stroke_width: 0.7, low_ink: hide}
  - {shape: outline, inset: 2.4, stroke: "{{ type_color(realm) }}", stroke_width: 0.5, low_ink: only}
  - {shape: star, sides: 18, waist: 0.8, x: "{{ cx - 4.6 }}", y: "{{ cy - 4.6 }}", width: 9.2, height: 9.2, fill: "{{ gold }}"}
  - {icon: "{{ realm }}", shape: ellipse, x: "{{ cx - 3.3 }}", y: "{{ cy - 3.3 }}", width: 6.6, height: 6.6, padding: 1, fill: "{{ type_color(realm) }}", color: "{{ 'white' | pen(type_color(realm)) }}"}
