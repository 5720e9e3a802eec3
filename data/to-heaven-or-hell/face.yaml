# A face of the master die: its number, and an angel or an imp with that many things in hand.
let:
  good: "{{ card.color == 'white' }}"
low_ink: outline
background: "{{ game.theme.accent }}"  # every edge is gold, so that a fold a little off does not show
boxes:
  - {inset: 1.1, radius: 3, clip: true, decoration: true, low_ink: hide, boxes: [{image: "art/die/{{ card.color }}-{{ card.value }}.svg"}]}
  - {inset: 1.1, radius: 3, stroke: "#1d1538", stroke_width: "{{ 1 if low_ink and not good else 0.3 }}", low_ink: keep}
  - {text: "{{ card.value }}", x: "{{ 6 if low_ink else 1.2 }}", width: "{{ 13 if low_ink else 11 }}", y: "{{ 4 if low_ink else 0.1 }}", height: 16, size: 44, leading: 1, bold: true,
     align: center, valign: middle, color: "{{ '#123a85' if good else 'white' }}", halo: "{{ 'white' if good else '#120a10' }}", halo_width: 0.5}
