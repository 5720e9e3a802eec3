# A face of the master die: its number, with a halo in the clouds or with horns in the flames.
let:
  good: "{{ card.color == 'white' }}"
low_ink: outline
background: "{{ '#fffdf6' if good else '#1a0b16' }}"
boxes:
  - {include: bank.yaml, let: {step: 12}, y: 17, bottom: -1, clip: true, low_ink: hide}
  - {include: crown.yaml, x: 4, y: 7.4, width: 17, height: 17}
  - {if: not good, low_ink: only, inset: 1.2, radius: 2, stroke: black, stroke_width: 1}
  - {text: "{{ card.value }}", inset: 3, y: 6.4, height: 13, size: 36, leading: 1, bold: true, align: center, valign: middle, color: "{{ type_color('heaven') if good else 'white' }}"}
