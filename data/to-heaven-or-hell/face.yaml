# A face of the master die: its number, with an angel in the clouds or an imp in the flames.
let:
  good: "{{ card.color == 'white' }}"
  gold: "{{ game.theme.accent }}"
low_ink: outline
background: "{{ gold }}"  # every edge is gold, so that a fold a little off does not show
boxes:
  - inset: 1.1
    radius: 3
    fill: "{{ ['white', 'white', '#8fcdfb'] if good else ['#120a10', '#120a10', '#6e0f16'] }}"
    clip: true
    decoration: true
    low_ink: hide
    boxes:
      - {shape: star, sides: 20, waist: 0.08, inset: -14, fill: "{{ '#58b8f5' if good else '#ff7a26' }}", opacity: 0.13}
      - {image: "art/{{ 'clouds' if good else 'flames' }}.svg", x: "{{ -8 * card.value }}", width: 56, height: 7, bottom: -0.6}
      - {image: "art/die/{{ card.color }}-{{ card.value }}.svg", x: 10.9, y: 11.2, width: 11.4, height: 9.6}
  - {inset: 1.1, radius: 3, stroke: "#1d1538", stroke_width: "{{ 1 if low_ink and not good else 0.3 }}", low_ink: keep}
  - {text: "{{ card.value }}", x: "{{ 6 if low_ink else 1.7 }}", width: 13, y: 1.6, height: 18, size: 47, leading: 1, bold: true, align: center, valign: middle,
     color: "{{ type_color('heaven') if good else 'white' }}", halo: "{{ 'white' if good else '#120a10' }}", halo_width: 0.5}
