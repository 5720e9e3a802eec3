# A question, a prompt or a word in large type. As a back, it has the card's answer or picture.
let:
  the: "{{ deck.usual(card) if side == 'front' }}"
  name: "{{ card.get('name', '') }}"
  text: "{{ card.get('text', '') }}"
  image: "{{ card.get('image', '') }}"
  icon: "{{ card.get('icon', '') }}"
  type: "{{ card.get('type', '') }}"
  unit: "{{ min(max(min(face.room.width, face.room.height) / 57.5, 0.6), 1.6) }}"
  tone: "{{ (the.tone if side == 'front') or game.look.color }}"
  ground: "{{ tone if side == 'front' else tone | mix('black', 0.45) }}"
  paper: "{{ game.look.paper if side == 'front' else game.look.accent | mix('white', 0.86) }}"
  letters: "{{ (text or name) | string | length }}"
  others: "{{ card | reject('in', ['id', 'name', 'text', 'image', 'icon', 'type', 'flavor', 'color', 'image_focus', 'image_zoom']) | list }}"
low_ink: outline
font: "{{ game.look.font }}"
color: "{{ game.look.ink }}"
align: center
valign: middle
background: "{{ ground }}"
boxes:
  - name: Card
    at: "{{ face.room }}"
    arrange: column
    gap: 1
    boxes:
      - {name: Type, text: "{{ type }}", height: "{{ 6 * unit }}", size: "{{ 10 * unit }}", bold: true, caps: true,
         tracking: 0.1, leading: 1, color: "{{ ground | ink }}"}
      - name: Panel
        radius: 3
        fill: "{{ paper }}"
        arrange: column
        pack: center
        padding: "{{ 3.5 * unit }}"
        gap: "{{ 2.2 * unit }}"
        boxes:
          - {name: Image, image: "{{ image }}", fit: contain}
          - {name: Icon, icon: "{{ icon }}", height: "{{ 16 * unit }}", color: "{{ tone }}"}
          - {name: Name, text: "{{ name }}", height: auto, font: "{{ game.look.title_font }}", bold: true, leading: 1.05,
             size: "{{ unit * (15 if text else 30 if letters < 16 and not image else 23) }}"}
          - {name: Text, text: "{{ text }}", height: auto, leading: 1.15, bold: "{{ letters < 120 and not name }}",
             size: "{{ unit * (26 if letters < 16 else 20 if letters < 50 else 17 if letters < 100 else 14 if letters < 180 else 11) * (0.75 if name or image or others | length > 2 else 1) }}"}
          - name: Other
            for: key in others
            if: card[key] is filled
            text: "**{{ deck.label(key) }}:** {{ card[key] }}"
            height: auto
            size: "{{ 10 * unit }}"
            align: "{{ 'start' if others | length > 2 else 'center' }}"
          - {name: Flavor, text: "{{ card.get('flavor', '') }}", height: auto, size: "{{ 9 * unit }}", italic: true}
      - {name: Deck, if: decks | length > 1, text: "{{ deck.title }}", height: "{{ 4 * unit }}", size: "{{ 7.5 * unit }}",
         caps: true, tracking: 0.12, leading: 1, color: "{{ ground | ink }}"}
