# A face of the master die: its number, with wings and a halo in the clouds or with horns and a tail in the flames.
let:
  good: "{{ card.color == 'white' }}"
  gold: "{{ game.theme.accent }}"
low_ink: outline
background: "{{ gold }}"  # every edge is gold, so that a fold a little off does not show
boxes:
  - inset: 1.1
    radius: 3
    fill: "{{ ['white', 'white', '#a8d6fa'] if good else ['#120a10', '#120a10', '#6e0f16'] }}"
    bevel: -0.4
    clip: true
    decoration: true
    low_ink: hide
    boxes:
      - {shape: star, sides: 20, waist: 0.08, inset: -14, fill: "{{ '#58b8f5' if good else '#ff7a26' }}", opacity: 0.14}
      - {image: "art/{{ 'wings' if good else 'bat' }}.svg", x: -1.1, y: 4.4, width: 25, height: 15}
      - {include: bank.yaml, let: {step: 9}, y: 17.6, bottom: -0.6}
  - {inset: 1.1, radius: 3, stroke: "{{ '#27305e' if good else 'black' }}", stroke_width: "{{ 1 if low_ink and not good else 0.25 }}", low_ink: keep}
  - {x: "{{ 5.7 if good else 7.1 }}", y: "{{ 6.7 if good else 7.3 }}", boxes: [{include: crown.yaml, scale: "{{ 0.8 if good else 0.64 }}"}]}
  - {text: "{{ card.value }}", inset: 3, y: 3.6, height: 18.6, size: 46, leading: 1, bold: true, align: center, valign: middle,
     color: "{{ '#1d2350' if good else 'white' }}", halo: "{{ 'white' if good else '#120a10' }}", halo_width: 0.55,
     sheen: "{{ ['#58b8f5a0', 'transparent', 'transparent'] if good else ['transparent', 'transparent', '#ffb35c90', '#ff7a26b0'] }}"}
