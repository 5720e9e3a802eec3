# An inside page of a rulebook for `pnp looks`, drawn without typesetting one. It is 135.5 x 197 mm.
let: {look: "{{ game.look }}", unit: 1, number: 1, hour: "", kind: tip, saying: "", figure: {icon: light-bulb, coat: "", person: ""},
      is_pictured: "{{ game.look.name not in ['playtest', 'blank'] }}"}
font: "{{ look.font }}"
color: "{{ colors.ink }}"
size: 13
valign: middle
boxes:
  - {include: parts/rulebook.yaml, let: {side: page}}
  - {if: is_pictured and not low_ink, x: 9, y: 10, width: 117.5, height: 25, include: parts/rulebook.yaml, let: {side: frieze, room: [117.5, 25]}}
  - {if: is_pictured and not low_ink, x: 9, y: 10, width: 86, height: 25, include: parts/rulebook.yaml,
     let: {side: chapter, room: [86, 25], figure: {icon: hourglass, coat: "", person: ""}}}
  - {if: is_pictured and not low_ink, x: 9, y: 92, width: 117.5, height: 46, include: parts/rulebook.yaml,
     let: {side: scene, room: [117.5, 46], label: "",
           vignette: {icon: "{{ game.cast[0] if game.cast else look.icon }}", coat: "", person: "", scenery: "{{ look.land }} 0"}}}
  - {text: Your turn, x: 38, y: 16, width: 50, height: 13, font: "{{ look.title_font }}", size: 20, bold: true,
     color: "{{ colors.heading if low_ink or not is_pictured else 'white' if look.name == 'storybook' else colors['plaque-ink'] }}"}
  - for: step in ['**Draw** a card from the deck.', '**Play** any cards that you can pay for.', '**Roll** the dice, and take what they give.', '**Discard** down to five cards.']
    y: "{{ 28 + 12 * loop.index }}"
    height: 9
    boxes:
      - {text: "{{ loop.index }}", shape: ellipse, x: 9, width: 9, fill: "{{ colors.bar }}", stroke: "{{ colors.trim }}", color: white, bold: true, align: center, low_ink: outline}
      - {text: "{{ step }}", x: 21, right: 9}
  - {text: Your own rules are set in pages like this one., x: 9, right: 9, y: 139, height: 12, italic: true, align: center, color: "{{ colors.heading }}"}
  - {if: not low_ink, x: 8.2, y: 152, width: 119, height: 28, include: parts/rulebook.yaml, let: {side: box, room: [119, 28]}}
  - {text: "**Tip**\nExamples, tips and notes stand in boxes.", x: 30, right: 12, y: 152, height: 28}
