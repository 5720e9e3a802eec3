# A card of the God, Slayer or Wanderer deck.
font: Fira Sans Condensed
color: "{{ game.theme.color }}"
align: center
valign: middle
let:
  sky: "{{ values.skies.get(card.get('type')) or values.skies[deck.name | title] }}"
  bright: "{{ sky.glow | pen(sky.mid) }}"
  deep: "{{ sky.mid | mix(sky.deep, 0.45) }}"
  hero: "{{ card.icon }}"
  scene: "{{ card.scene }}"
  h: 49
  cy: 23.5
  r: 17
  secret: "{{ deck.name == 'wanderer' }}"
  labels:
    Weapon: "{weapon} Weapon · as you attack"
    Artifact: "{artifact} Artifact · once in your turn"
    God Beast: "{beast} God Beast · play or discard"
    Arcana: "{arcana} Arcana · play or discard"
low_ink: outline
boxes:
  - {include: layouts/frame.yaml}
  - {shape: ellipse, x: 3.3, y: 3.3, width: 9, height: 9, fill: "#120d11", stroke: "{{ bright }}", stroke_width: 0.35, icon: "{{ deck.name }}", padding: 1.5, color: "{{ bright }}"}
  - text: "{{ '{secret} Secret · pass it face down' if secret else labels[card.type] }}"
    caps: true
    bold: true
    size: 8.5
    tracking: 0.03
    color: "{{ deep }}"
    inset: 5
    y: 58.8
    height: 4.2
  - {path: M0 .5L20 .35L22 0L24 .35L44 .5L24 .65L22 1L20 .65Z, x: 9.75, y: 63.3, width: 44, height: 1, fill: "{{ sky.mid }}"}
  - if: not secret
    boxes:
      - {text: "{{ card.text }}", size: 11, leading: 1.1, inset: 5.5, y: 65, height: 14}
      - {text: "{{ card.flavor }}", italic: true, size: 8.5, color: "{{ deep }}", inset: 5.5, y: 79.6, height: 4.2}
  - if: secret
    boxes:
      - {text: "If {{ card.condition }}:", bold: true, size: 10.5, color: "{{ deep }}", inset: 5, y: 65.2, height: 5.5}
      - {text: "{{ card.text }}", size: 10.5, leading: 1.1, inset: 5.5, y: 70.6, height: 9.2}
      - {text: "Otherwise say “Nothing happens.”", italic: true, size: 8.5, inset: 6, y: 80, height: 4.2}
