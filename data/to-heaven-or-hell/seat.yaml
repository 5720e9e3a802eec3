# The place for a player's die, 17 mm square, which gives it a halo if `good` and horns if not.
# It shows the icon `picture` in the colour `tone`.
let:
  line: "{{ '#27305e' if good else '#1a0b16' }}"
boxes:
  - {include: crown.yaml}
  - {radius: 3.2, fill: "{{ '#d5dcf2' if good else '#d9531e' }}", stroke: "{{ line }}", stroke_width: 0.35}
  - {inset: 0.5, bottom: 1.2, radius: 2.7, fill: "{{ ['white', '#fff6dc'] if good else ['#ffe98a', '#ffab2e'] }}", low_ink: hide}
  - {icon: "{{ picture }}", inset: 2, y: 1.6, bottom: 2.4, color: "{{ tone if good else line }}"}
