# An eclipse, by deck. It reads nothing from the card, so a back gives nothing away.
font: Pirata One
align: center
valign: middle
leading: 1
let:
  own: "{{ deck.name in ['god', 'slayer', 'wanderer'] }}"
  sky: "{{ values.skies[deck.name | title if own else 'Ember'] }}"
  bright: "{{ sky.glow | pen(sky.mid) }}"
  emblem: "{{ deck.name if own else {'characters': 'duality-mask', 'gates': 'magic-gate'}[deck.name] }}"
  word: "{{ deck.name | title | trim('s') if not own else deck.name | title }}"
  cx: "{{ face.width / 2 }}"
  cy: "{{ face.height / 2 }}"
  r: 14
color: "{{ bright }}"
low_ink: outline
background: "#120d11"  # plain, so that a crooked cut marks no card
boxes:
  - low_ink: hide
    inset: 4
    path: M4 0H52L56 4V77L52 81H4L0 77V4Z
    view: [56, 81]
    fill: ["{{ sky.glow }}", "{{ sky.mid }}", "{{ sky.deep }}", "#120d11"]
    gradient: radial
    stroke: "{{ sky.mid }}"
    stroke_width: 0.5
  - {include: layouts/eclipse.yaml}
  - {icon: "{{ emblem }}", y: "{{ cy - 9.5 }}", height: 19}
  - {text: "{{ word }}", size: 24, inset: 8, bottom: 7, height: 10}
  - {text: "{{ game.title }}", size: 15, tracking: 0.06, inset: 8, y: 8, height: 7}
