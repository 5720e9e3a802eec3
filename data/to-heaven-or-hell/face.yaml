# A face of the master die: its number, with a halo in the clouds or with horns in the flames.
let:
  good: "{{ card.color == 'white' }}"
low_ink: outline
background: "{{ game.theme.accent }}"  # every edge is gold, so that a fold a little off does not show
boxes:
  - inset: 1.1
    radius: 3
    fill: "{{ ['white', 'white', '#8fcaf7'] if good else ['#120a10', '#120a10', '#5c0d14'] }}"
    clip: true
    low_ink: hide
    boxes: [{include: bank.yaml, let: {step: 9}, y: 17, bottom: -0.6}]
  - {inset: 1.1, radius: 3, stroke: "{{ '#27305e' if good else 'black' }}", stroke_width: "{{ 1 if low_ink and not good else 0.25 }}", low_ink: keep}
  - {include: crown.yaml, x: 4, y: 7.4, width: 17, height: 17}
  - {text: "{{ card.value }}", inset: 3, y: 6.4, height: 13, size: 38, leading: 1, bold: true, align: center, valign: middle, color: "{{ '#1d2350' if good else 'white' }}"}
