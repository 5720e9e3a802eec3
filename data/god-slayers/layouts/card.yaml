# A card of the God, Slayer or Wanderer deck.
font: Fira Sans Condensed
color: "{{ 'black' if low_ink else '#f6ecdb' }}"
align: center
valign: middle
let:
  sky: "{{ values.skies.get(card.get('type')) or values.skies[deck.name | title] }}"
  bright: "{{ sky.deep if low_ink else sky.glow }}"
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
boxes:
  - {include: layouts/frame.yaml}
  - {shape: ellipse, x: 3.3, y: 3.3, width: 9, height: 9, fill: "{{ 'white' if low_ink else '#120d11' }}", stroke: "{{ bright }}", stroke_width: 0.35, icon: "{{ deck.name }}", padding: 1.5, color: "{{ bright }}"}
  - text: "{{ '{secret} Secret · pass it face down' if secret else labels[card.type] }}"
    caps: true
    bold: true
    size: 8
    tracking: 0.05
    color: "{{ bright }}"
    inset: 5
    y: 58.8
    height: 4.2
  - {path: M0 .5L20 .35L22 0L24 .35L44 .5L24 .65L22 1L20 .65Z, x: 9.75, y: 63.3, width: 44, height: 1, fill: "{{ sky.mid }}"}
  - if: not secret
    boxes:
      - {text: "{{ card.text }}", size: 10, leading: 1.15, inset: 5.5, y: 65, height: 14}
      - {text: "{{ card.flavor }}", italic: true, size: 8, color: "{{ bright | mix('gray', 0.25) }}", inset: 6, y: 79.6, height: 4.2}
  - if: secret
    boxes:
      - {text: "If {{ card.condition }}:", bold: true, size: 9.5, color: "{{ bright }}", inset: 5, y: 65.2, height: 5.5}
      - {text: "{{ card.text }}", size: 9.5, leading: 1.15, inset: 6, y: 70.8, height: 9}
      - {text: "Otherwise say “Nothing happens.”", italic: true, size: 8, inset: 6, y: 80, height: 4.2}
