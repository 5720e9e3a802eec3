# The place for a player's die, 17 mm square, which gives it a halo if `good` and horns if not.
# It shows the icon `picture`; with little ink, in the colour `tone`.
boxes:
  - {include: crown.yaml}
  - {radius: 3.2, fill: "{{ '#d5dcf2' if good else '#7a1216' }}", stroke: "{{ '#27305e' if good else '#ff7a26' }}", stroke_width: 0.4}
  - {inset: 0.5, bottom: 1.2, radius: 2.7, fill: "{{ ['white', '#f4f8ff'] if good else ['#33202c', '#120a10'] }}", low_ink: hide}
  - {icon: "{{ picture }}", style: party, inset: 0.9, y: 0.6, bottom: 1.3, color: "{{ tone if good else '#ffd45e' }}"}
