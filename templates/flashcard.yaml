# A question, a prompt or a word in large type, in the game's look. As a back, it has the card's answer or picture.
let:
  look: "{{ game.look }}"
  the: "{{ deck.usual(card, letter=0.66, large=true, scenery=false) if side == 'front' }}"
  name: "{{ card.get('name', '') }}"
  text: "{{ card.get('text', '') }}"
  image: "{{ card.get('image', '') }}"
  icon: "{{ card.get('icon', '') }}"
  type: "{{ card.get('type', '') }}"
  unit: "{{ min(max(min(face.room.width, face.room.height) / 57.5, 0.6), 1.6) }}"
  own_tone: "{{ the.shade if side == 'front' and the.shade and the.tone != the.color }}"
  tone: "{{ own_tone or look.color | mix(look.ink, 0.25) }}"
  letters: "{{ (text or name) | string | length }}"
  others: "{{ card | reject('in', ['id', 'name', 'text', 'image', 'icon', 'type', 'flavor', 'color', 'image_focus', 'image_zoom']) | list }}"
  roomy: "{{ face.room.height > 50 and (the.size >= 11 if side == 'front' else letters < 140) and others | length <= 2 }}"
  # A deck of bare questions has one size of type. Any other text is as large as its length allows.
  size: >-
    {{ the.size if side == 'front' and not (name or image or icon or others)
       else (26 if letters < 16 else 20 if letters < 50 else 16 if letters < 100 else 13 if letters < 180 else 11)
            * (0.75 if name or image or others | length > 2 else 1) }}
low_ink: outline
font: "{{ look.font }}"
color: "{{ look.on_panel }}"
align: center
valign: middle
balance: true
boxes:
  - {name: Ground, include: looks/ornaments/any.yaml, let: {part: ground}}
  - name: Card
    at: "{{ face.room }}"
    arrange: column
    gap: 1.2
    padding: 0.6
    boxes:
      - {name: Emblem, if: side == 'front' and roomy and look.icon and not (image or icon), height: "{{ 13 * unit }}",
         include: looks/ornaments/any.yaml, let: {part: badge}}
      - {name: Type, if: type or own_tone, height: "{{ (6 if type else 3) * unit }}", radius: 1.5, fill: "{{ tone }}",
         stroke: "{{ look.accent }}", boxes: [
          {name: Name of the type, text: "{{ type }}", inset: 0.4, size: "{{ 9 * unit }}", bold: true, caps: true, tracking: 0.1,
           leading: 1, color: "{{ tone | ink }}"}]}
      - name: Panel
        boxes:
          - {name: Paper, include: looks/ornaments/any.yaml, let: {part: panel}}
          - name: Words
            arrange: column
            pack: center
            padding: "{{ 3.6 * unit }}"
            gap: "{{ 2.2 * unit }}"
            boxes:
              - {name: Answer's divider, if: roomy and side == 'back' and not image, width: "{{ 25 * unit }}", height: "{{ 3 * unit }}",
                 include: looks/ornaments/any.yaml, let: {part: divider, line: "{{ tone | mix(look.on_panel, 0.3) }}"}}
              - {name: Image, image: "{{ image }}", fit: contain}
              - {name: Icon, icon: "{{ icon }}", height: "{{ 16 * unit }}", color: "{{ tone | mix(look.on_panel, 0.3) }}"}
              - {name: Name, text: "{{ name }}", height: auto, font: "{{ game.look.title_font }}", bold: true, leading: 1.05,
                 size: "{{ unit * (15 if text else 30 if letters < 16 and not image else 23) }}"}
              - {name: Text, text: "{{ text }}", height: auto, leading: 1.15, bold: "{{ letters < 120 and not name }}",
                 size: "{{ unit * size }}"}
              - name: Other
                for: key in others
                if: card[key] is filled
                text: "{{ '**' if deck.label(key) }}{{ deck.label(key) }}{{ ':** ' if deck.label(key) }}{{ card[key] }}"
                height: auto
                size: "{{ unit * (10 if name or text else 17) }}"
                align: "{{ 'start' if others | length > 2 else 'center' }}"
              - {name: Flavor, text: "{{ card.get('flavor', '') }}", height: auto, size: "{{ 9 * unit }}", italic: true}
              - {name: Divider, if: roomy and not image, width: "{{ 25 * unit }}", height: "{{ 3 * unit }}",
                 include: looks/ornaments/any.yaml, let: {part: divider, line: "{{ tone | mix(look.on_panel, 0.3) }}"}}
      - {name: Deck, if: decks | length > 1, text: "{{ deck.title }}", height: "{{ 4 * unit }}", size: "{{ 7.5 * unit }}",
         caps: true, tracking: 0.12, leading: 1, color: "{{ look.on_ground }}"}
