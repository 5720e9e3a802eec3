# The panels of a box, in the game's look; `side` says which. The words "players", "cards" and "version"
# can be changed under `strings`. pnp lays three of the game's cards on the back, inside `box.fan`.
let:
  look: "{{ game.look }}"
  is_pictured: "{{ look.name not in ['', 'playtest', 'blank'] }}"
  is_round: "{{ look.name in ['storybook', 'party', 'modern', 'nature'] }}"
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
  facts: "{{ [['meeple', players], ['sands-of-time', game.time], ['poker-hand', cards]] | selectattr(1) | list }}"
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
polish: true

boxes:
  - {name: Art, include: looks/ornaments/any.yaml, let: {part: "{{ 'cover' if side == 'front' else 'ground' }}"}}

  - {name: Distance, if: "is_pictured and side == 'back' and look.name != 'party'", include: looks/ornaments/any.yaml, let: {part: distance}}

  - {name: Facts, if: side == 'front', include: parts/cover-facts.yaml}

  - name: Back
    if: side == 'back'
    scale: "{{ u }}"
    let:
      w: "{{ face.width / u }}"
      has_theatre: "{{ look.name == 'storybook' and not low_ink }}"  # for a frame
      edge: "{{ max(safe, 4.6, (w - 96) / 2) }}"
      top: "{{ max((box.notch + face.safe) / u if box.notch else 4.6, safe) }}"
      foot: "{{ safe if box.notch else max(safe, 4.4) }}"  # inside the frame
      is_credited: "{{ u > 0.95 and game.author | length < 50 and not version }}"  # on the front, with no more to say
      credit: "{{ '' if is_credited else [game.author, version] | select | join('  ·  ') }}"
      heading: "{{ strings.get('contents', 'Contents') }}"
      is_headed: "{{ is_credited and box.listed }}"  # the heading has a line to itself
      listed: "{{ box.listed | join(' · ') }}"
      list_height: "{{ 0 if not listed else 2.8 if listed | length < (w - 2 * edge) * 0.76 * min(u, 1) else 5.2 }}"
      credit_height: "{{ 0 if not (roomy and credit) else 2.7 / min(u, 1) if credit | length < w * 0.8 * min(u, 1) else 5 / min(u, 1) }}"
      imprint: "{{ list_height / min(u, 1) + credit_height + (2.8 if is_headed else 0) }}"
      under_fan: "{{ box.fan.foot / u + 1.6 if box.fan.cards else face.height * 0.5 / u }}"
      words: "{{ box.blurb or tagline if box.fan.over_words else '' }}"
      motto: "{{ tagline if box.blurb and box.fan.cards and u > 0.95 and tagline | length < w * 0.68 and box.fan.top / u - top > 20 and not has_theatre else '' }}"
    boxes:
      - {name: Frame, if: not (box.notch or has_theatre), inset: 2, include: looks/ornaments/any.yaml, let: {part: frame}}
      - {name: Border, if: box.notch and is_pictured and not has_theatre, stroke: "{{ look.trim }}", stroke_width: 0.3, decoration: true, low_ink: hide,
         let: {r: "{{ box.notch / u + 1.6 }}", h: "{{ face.height / u }}", turn: "{{ 'a1.8 1.8 0 0 0 ' if is_round else 'l' }}"},
         path: "M{{ w / 2 - r }} 1.6H3.4{{ turn }}-1.8 1.8V{{ h - 3.4 }}{{ turn }}1.8 1.8H{{ w - 3.4 }}{{ turn }}1.8 -1.8V3.4{{ turn }}-1.8 -1.8H{{ w / 2 + r }}A{{ r * 1.012 }} {{ r * 1.012 }} 0 0 1 {{ w / 2 - r }} 1.6"}
      - name: Title
        let: {high: "{{ max((box.fan.top / u if box.fan.cards else under_fan) - top - (4.6 if motto else 1.2), 5 / u) }}"}
        x: "{{ edge }}"
        right: "{{ edge }}"
        y: "{{ top }}"
        height: "{{ high }}"
        boxes:
          - {include: looks/ornaments/any.yaml, let: {part: "{{ 'logo' if roomy and title | length < 46 * u else 'title' }}", is_strip: true, points: 17, k: "{{ u }}", w: "{{ w - 2 * edge }}", h: "{{ high }}"}}
      - {name: Tagline, if: motto, text: "{{ motto }}", x: "{{ edge }}", right: "{{ edge }}", y: "{{ box.fan.top / u - 4.5 }}", height: 3.6, size: 7, leading: 1, bold: true, italic: "{{ not is_round }}"}
      - name: Blurb
        if: words
        let: {high: "{{ face.height / u - under_fan - foot - imprint - 1.1 }}"}
        x: "{{ edge }}"
        right: "{{ edge }}"
        y: "{{ under_fan }}"
        height: "{{ high }}"
        boxes:
          - {name: Panel, include: looks/ornaments/any.yaml, let: {part: panel, w: "{{ w - 2 * edge }}", h: "{{ high }}"}}
          - {name: Words, text: "{{ words }}", inset: 2, x: 2.6, right: 2.6, color: "{{ look.on_panel }}", italic: "{{ not box.blurb }}", leading: 1.14,
             size: "{{ min(10.5, max(7.4, 11.6 * sqrt((w - 2 * edge + 9) / words | length))) }}"}
      - {name: Heading, if: is_headed, x: "{{ edge }}", right: "{{ edge }}", bottom: "{{ foot + imprint - 2.8 }}", height: 2.8,
         include: parts/ruled-line.yaml, let: {line: "{{ heading }}", room: "{{ w - 2 * edge }}"}}
      - {name: Contents, if: listed, text: "{{ heading | upper ~ '\u2002' if not is_headed }}{{ listed }}", rich: false, bold: true, font: "{{ look.label_font }}", size: 6.5, leading: 1.04,
         x: "{{ edge }}", right: "{{ edge }}", bottom: "{{ foot + credit_height }}", height: "{{ list_height / min(u, 1) }}"}
      - {name: Credit, if: credit_height, text: "{{ credit }}", rich: false, font: "{{ look.label_font }}", size: 6.2, leading: 1,
         x: "{{ edge }}", right: "{{ edge }}", bottom: "{{ foot }}", height: "{{ credit_height }}"}

  - {name: Edging, if: "is_pictured and look.name != 'storybook' and side not in ['front', 'back'] and min(face.width, face.height) > 7", inset: "{{ min(face.safe * 0.5, 1.5) }}",
     stroke: "{{ look.trim }}", stroke_width: "{{ 0.25 * max(u, 1) }}", radius: "{{ 1.4 if is_round else 0 }}", decoration: true, low_ink: hide}

  # The narrow panels carry the title along their length, as a book's spine does.
  - name: Spine
    if: side not in ['front', 'back']
    let:
      wall: "{{ side in ['left', 'right'] }}"
      is_bold: "{{ look.name == 'storybook' }}"  # its title takes all the room
      long: "{{ (face.height if wall else face.width) - 2 * max(face.safe, 3 * u) }}"
      short: "{{ (face.width if wall else face.height) - 2 * face.safe }}"
      emblem: "{{ min(short, 11 * u) if roomy and short >= 5 and title | length < 30 else 0 }}"
      ends: "{{ emblem + 2 if emblem and (wall or long - 2 * emblem > title | length * 2) else 0 }}"  # the room for each
      # A long wall has the players at one end and the time at the other, inside any emblems.
      notes: "{{ [players, game.time] if wall and is_pictured and not is_bold and u > 0.95 and players and game.time and short >= 3 and max(players | length, (game.time ~ '') | length) < 14
                 and title | length * 1.75 < long - 2 * ends - 34 else [] }}"
      inside: "{{ ends + (17 if notes else 0) }}"
      logo: "{{ min(short, 13 * u) if is_bold else min(short * 0.88, (8.5 if wall else 13) * u) }}"
      is_deep: "{{ short > 6 and title | length < 40 }}"
      # The look's own lettering may be twice as wide as the narrow font.
      lettered: "{{ short >= 3.4 and title | length * 2 <= (long - 2 * ends) * (2 if short > 6 else 1) }}"
    x: "{{ (face.width - long) / 2 }}"
    y: "{{ (face.height - short) / 2 }}"
    width: "{{ max(long, 0) }}"
    height: "{{ short }}"
    rotate: "{{ 90 if wall else 0 }}"
    boxes:
      - {name: Emblem, for: "end in ([0, long - emblem] if ends and lettered else [])", x: "{{ end }}", y: "{{ (short - emblem) / 2 }}",
         width: "{{ emblem }}", height: "{{ emblem }}", rotate: "{{ -90 if wall else 0 }}", include: looks/ornaments/any.yaml, let: {part: badge}}
      - for: words in notes
        x: "{{ ends if loop.first else long - inside }}"
        width: 17
        boxes:
          - {name: Fact, text: "{{ words }}", rich: false, x: "{{ 0 if loop.first else 3 }}", width: 14, font: "{{ look.label_font }}", size: 6.4, leading: 1, bold: true}
          - {x: "{{ 14.6 if loop.first else 0.4 }}", y: "{{ short / 2 - 1 }}", width: 2, height: 2, decoration: true, include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ look.trim }}"}}
      - {name: Logo, if: lettered and is_deep, x: "{{ inside }}", right: "{{ inside }}", y: "{{ (short - logo) / 2 }}", height: "{{ logo }}",
         include: looks/ornaments/any.yaml, let: {part: logo, is_strip: true, w: "{{ long - 2 * inside }}", h: "{{ logo }}"}}
      - {name: Title, if: lettered and not is_deep, x: "{{ inside }}", right: "{{ inside }}",
         include: looks/ornaments/any.yaml, let: {part: title, points: "{{ max(6, min(18 * u, 2.3 * short, 3.6 * (long - 2 * inside) / (title | length or 1)) if title | length < 24 else 1.2 * short) }}"}}
      - {name: Small title, if: not lettered, x: "{{ inside - ends }}", right: "{{ inside - ends }}", text: "{{ title }}", rich: false, font: "{{ look.label_font }}",
         size: "{{ max(6, min(12, 2 * short)) }}", bold: true}
