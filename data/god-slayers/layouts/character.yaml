font: Fira Sans Condensed
color: "{{ 'black' if low_ink else '#f6ecdb' }}"
size: 8.25
leading: 1.1
valign: middle
let:
  role: "{{ values.roles.card(card.role) }}"
  sky: "{{ values.skies[role.faction] }}"
  bright: "{{ sky.deep if low_ink else sky.glow }}"
  dark: "{{ 'white' if low_ink else '#120d11' }}"
  hero: "{{ card.icon }}"
  scene: "{{ card.scene }}"
  h: 41
  cy: 20.5
  r: 15
boxes:
  - {include: layouts/frame.yaml}
  - {shape: ellipse, x: 3.3, y: 3.3, width: 11, height: 11, fill: "{{ dark }}", stroke: "{{ bright }}", stroke_width: 0.35, icon: "{{ role.faction | lower }}", padding: 1.8, color: "{{ bright }}"}
  - right: 3.3
    y: 3.3
    width: 12
    height: 12
    path: M6 12C2 8.8 0 6.5 0 3.5C0 0 4.5 -1 6 1.8C7.5 -1 12 0 12 3.5C12 6.5 10 8.8 6 12Z
    fill: "{{ 'white' if low_ink else ['#b3201c', '#4d0a10'] }}"
    stroke: "{{ bright }}"
    stroke_width: 0.35
  - {text: "{{ card.health }}", bold: true, size: 14, align: center, right: 5.3, width: 8, y: 5.4, height: 6}
  - text: "**{{ card.role | upper }}**{{ ' (' ~ role.faction ~ ')' if role.faction != card.role else '' }} · *{{ card.epithet }}*"
    color: "{{ bright }}"
    align: center
    inset: 4.5
    y: 50.5
    height: 4.2
  - {x: 6, right: 6, y: 55, height: 0.2, fill: "{{ sky.mid }}"}
  - {text: "**{{ card.ability }}** · *{{ card.timing }}*", color: "{{ bright }}", size: 9, inset: 6, y: 56, height: 4.2}
  - {text: "{{ card.text }}", size: 8.75, valign: top, inset: 6, y: 60.5, height: 8.5}
  - {x: 6, right: 6, y: 69.5, height: 0.2, fill: "{{ sky.mid }}"}
  - {icon: win, color: "{{ bright }}", x: 5.5, width: 6.5, y: 70.5, height: 13.5}
  - text: "{{ '**Win:** ' ~ role.win ~ '\n**Or:** ' if role.win else '**Win:** ' }}{{ card.win }}"
    x: 13.5
    right: 5
    y: 70.2
    height: 14.2
