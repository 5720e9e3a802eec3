# The panels of a box, in the game's look; `side` says which. The words "players", "cards" and "version"
# can be changed under `strings`. pnp lays three of the game's cards on the back, inside `box.fan`.
let:
  look: "{{ game.look }}"
  is_pictured: "{{ look.name not in ['', 'playtest', 'blank'] }}"
  u: "{{ min(box.width / 63, box.height / 88) }}"  # about 1 on a box for poker cards
  roomy: "{{ u > 0.66 }}"
  one: "{{ (game.players ~ '') == '1' }}"
  players: >-
    {{ game.players ~ ' ' ~ strings.get('players', 'player' if one else 'players')
       if game.players else '' }}
  cards: >-
    {{ box.cards ~ ' ' ~ strings.get('cards', 'card' if box.cards == 1 else 'cards')
       if box.cards else '' }}
  version: "{{ strings.get('version', 'Version') ~ ' ' ~ game.version if game.version else '' }}"
  facts: >-
    {{ [players and '{meeple}\u00a0' ~ players, game.time and '{sands-of-time}\u00a0' ~ game.time,
        cards and '{poker-hand}\u00a0' ~ cards] | select | list }}
  badged: "{{ u > 0.95 and max(players | length, game.time | length, cards | length) <= 11
    and (players ~ game.time ~ cards) | length <= 28 }}"
  title: "{{ box.title }}"
  subtitle: "{{ game.title if game.title != box.title else game.subtitle }}"
  tagline: "{{ subtitle if roomy and subtitle | length <= 150 * u ** 2 else '' }}"
  safe: "{{ face.safe / u }}"  # as the lengths below are, before they are scaled
low_ink: outline
font: "{{ look.font }}"
color: "{{ look.on_ground }}"
align: center
valign: middle
leading: 1.1
balance: true

boxes:
  - {name: Art, include: looks/ornaments/any.yaml, let: {part: "{{ 'cover' if side == 'front' else 'ground' }}"}}

  - {name: Distance, if: "is_pictured and side == 'back'", include: looks/ornaments/any.yaml, let: {part: distance}}

  - name: Badges
    if: side == 'front' and badged
    scale: "{{ u }}"
    let: {round: "{{ 0.2 if look.name in ['scifi', 'noir', 'comic'] else 1 }}", disc: "{{ look.trim if look.name == 'scifi' else look.accent }}"}
    arrange: row
    pack: center
    gap: 0.9
    x: 4
    right: 4
    bottom: 3.9
    height: 5.6
    boxes:
      - for: fact in facts
        let: {words: "{{ fact.split('}', 1)[1] | trim }}"}
        width: "{{ min(words | length * 1.08 + 7, 18.6) }}"
        boxes:
          - {x: 2.5, y: 0.7, bottom: 0.7, radius: "{{ 2.1 * round }}", fill: "{{ look.ground | mix(look.on_ground, 0.14) }}", low_ink: hide}
          - {y: 0.2, width: 5.2, height: 5.2, radius: "{{ 2.6 * round }}", padding: 0.85, icon: "{{ fact.split('}')[0][1:] }}", fill: "{{ disc }}", color: "{{ look.ink if disc | ink == '#000000' else look.paper }}"}
          - {text: "{{ words }}", x: 5.4, right: 0.5, font: "{{ look.label_font }}", size: 6.6, bold: true, leading: 1}
  - name: Facts
    if: side == 'front' and roomy and not badged
    scale: "{{ u }}"
    x: "{{ max(safe, 4) }}"
    right: "{{ max(safe, 4) }}"
    y: 88%
    bottom: "{{ max(safe, 3.6) }}"
    text: "{{ facts | join('\u2003') }}"
    font: "{{ look.font if u > 0.9 else look.label_font }}"
    size: 7
    bold: true
    leading: 1

  - name: Back
    if: side == 'back'
    scale: "{{ u }}"
    let:
      top: "{{ (box.notch + face.safe) / u if box.notch else 5 }}"
      foot: "{{ safe if box.notch else max(safe, 4.4) }}"  # inside the frame
      imprint: "{{ 5.6 + 2.4 * (box.contents | length > 48 * min(u, 1)) }}"
      under_fan: "{{ box.fan.foot / u + 1.6 if box.fan.cards else face.height * 0.5 / u }}"
    boxes:
      - {name: Frame, if: not box.notch, inset: 2, include: looks/ornaments/any.yaml, let: {part: frame}}
      - {name: Title, x: "{{ max(safe, 5) }}", right: "{{ max(safe, 5) }}", y: "{{ max(top, safe) }}",
         height: "{{ max((box.fan.top / u if box.fan.cards else under_fan) - max(top, safe) - 0.6, 5 / u) }}",
         include: looks/ornaments/any.yaml, let: {part: title, points: "{{ 17 if box.fan.cards else 24 }}"}}
      - name: Blurb
        if: box.fan.over_words and (box.blurb or tagline)
        x: "{{ max(safe, 5) }}"
        right: "{{ max(safe, 5) }}"
        y: "{{ under_fan }}"
        bottom: "{{ foot + imprint + 0.6 }}"
        boxes:
          - {name: Panel, include: looks/ornaments/any.yaml, let: {part: panel}}
          - {name: Words, text: "{{ box.blurb or tagline }}", inset: 2.4, x: 3, right: 3, color: "{{ look.on_panel }}", italic: "{{ not box.blurb }}", leading: 1.14,
             size: "{{ min(11, max(7.8, 12 * sqrt(face.width / u / (box.blurb or tagline) | length))) }}"}
      - {name: Imprint, if: roomy, text: "{{ [box.contents, [game.author, version] | select | join('  ·  ')] | select | join('\n') }}", rich: false,
         font: "{{ look.label_font }}", x: "{{ max(safe, 4.6) }}", right: "{{ max(safe, 4.6) }}", bottom: "{{ foot }}", height: "{{ imprint }}", size: 6.5, leading: 1.08}

  # The narrow panels carry the title along their length, as a book's spine does.
  - name: Spine
    if: side not in ['front', 'back']
    let:
      wall: "{{ side in ['left', 'right'] }}"
      long: "{{ (face.height if wall else face.width) - 2 * max(face.safe, 3 * u) }}"
      short: "{{ (face.width if wall else face.height) - 2 * face.safe }}"
      emblem: "{{ min(short, 11 * u) if roomy and short >= 5 and title | length < 30 else 0 }}"
      # The look's own lettering may be twice as wide as the narrow font.
      lettered: "{{ short >= 3.4 and title | length * 2 <= (long - (emblem and 2 * emblem + 5) * wall) * (2 if short > 6 else 1) }}"
    x: "{{ (face.width - long) / 2 }}"
    y: "{{ (face.height - short) / 2 }}"
    width: "{{ max(long, 0) }}"
    height: "{{ short }}"
    rotate: "{{ 90 if wall else 0 }}"
    boxes:
      - {name: Emblem, for: "end in ([0, long - emblem] if emblem and wall and lettered else [])", x: "{{ end }}", y: "{{ (short - emblem) / 2 }}",
         width: "{{ emblem }}", height: "{{ emblem }}", rotate: -90, include: looks/ornaments/any.yaml, let: {part: badge}}
      - {name: Title, if: lettered, x: "{{ (emblem and emblem + 2.5) * wall }}", right: "{{ (emblem and emblem + 2.5) * wall }}",
         include: looks/ornaments/any.yaml, let: {part: title, points: "{{ max(6, min(18 * u, 2.3 * short, 3.6 * (long - (emblem and 2 * emblem + 5) * wall) / (title | length or 1)) if title | length < 24 else 1.2 * short) }}"}}
      - {name: Small title, if: not lettered, text: "{{ title }}", rich: false, font: "{{ look.label_font }}",
         size: "{{ max(6, min(12, 2 * short)) }}", bold: true}
