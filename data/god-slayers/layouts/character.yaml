font: Fira Sans Condensed
color: "{{ game.theme.color }}"
size: 9
leading: 1.1
valign: middle
let:
  role: "{{ values.roles.card(card.role) }}"
  sky: "{{ values.skies[role.faction] }}"
  bright: "{{ sky.glow | pen(sky.mid) }}"
  deep: "{{ sky.mid | mix(sky.deep, 0.45) }}"
  hero: "{{ card.icon }}"
  scene: "{{ card.scene }}"
  h: 41
  cy: 20.5
  r: 15
low_ink: outline
boxes:
  - {include: layouts/frame.yaml}
  - {shape: ellipse, x: 3.3, y: 3.3, width: 11, height: 11, fill: "#120d11", stroke: "{{ bright }}", stroke_width: 0.35, icon: "{{ role.faction | lower }}", padding: 1.8, color: "{{ bright }}"}
  - right: 3.3
    y: 3.3
    width: 12
    height: 12
    path: M6 12C2 8.8 0 6.5 0 3.5C0 0 4.5 -1 6 1.8C7.5 -1 12 0 12 3.5C12 6.5 10 8.8 6 12Z
    fill: "{{ ['#b3201c', '#4d0a10'] }}"
    stroke: "{{ bright }}"
    stroke_width: 0.35
  - {text: "{{ card.health }}", bold: true, size: 14, color: white, align: center, right: 5.3, width: 8, y: 5.4, height: 6}
  - arrange: column
    inset: 5.5
    y: 50.4
    bottom: 4.4
    gap: 0.6
    boxes:
      - text: "**{{ card.role | upper }}**{{ ' (' ~ role.faction ~ ')' if role.faction != card.role else '' }} · *{{ card.epithet }}*"
        color: "{{ deep }}"
        align: center
        height: 4
      - {height: 0.2, fill: "{{ sky.mid }}"}
      - {text: "**{{ card.ability }}** · *{{ card.timing }}*", color: "{{ deep }}", size: 9.5, height: 4}
      - {text: "{{ card.text }}", size: 9.5, valign: top, height: auto}
      - {height: 0.2, fill: "{{ sky.mid }}"}
      - arrange: row
        gap: 1.5
        boxes:
          - {icon: win, color: "{{ deep }}", width: 6}
          - text: "{{ '**Win:** ' ~ role.win ~ '\n**Or:** ' if role.win else '**Win:** ' }}{{ card.win }}"
