# One face of a die. `results` holds what it shows: one thing or, on a d4, one for each corner.
font: "{{ look.figure_font }}"
bold: true
align: center
valign: middle
leading: 1.05
let:
  look: "{{ game.look }}"
  pt: 2.835  # points in a millimetre
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
  inradius: "{{ face.height - cy }}"  # of a triangle
  ground: "{{ results[0].color }}"
  is_deep: "{{ ground | ink == '#ffffff' }}"
  is_even: "{{ results | map(attribute='color') | unique | list | length == 1 }}"
  # A look dresses a die of its own colours, or of any one deep colour under white.
  dressed: >-
    {{ look.name and ground != '#ffffff' and (ground in look.pieces or ground == look.paper
       or is_deep and die.is_even and results[0].ink == '#ffffff' and look.name not in ['playtest', 'blank']) }}
  is_pictured: >-
    {{ dressed and results[0].radius > 4 and die.emblems | length > 0 and (die.sides == 4
       or results[0].text is filled and '{' not in results[0].text ~ '' and results[0].words | join(' ') | length <= die.caption | length) }}
  is_number: "{{ results[0].words == [results[0].value] and results[0].text is blank and results[0].icon is blank and (results[0].value ~ '') | length < 3 }}"
  is_flat: "{{ look.name in ['comic', 'modern', 'party', 'storybook'] }}"
  cream: "#fff3d8"
  # In storybook, numbers and pips are cut from one paper, and lie on cream.
  is_pasted: "{{ dressed and look.name == 'storybook' and is_even and is_number and is_deep and results[0].ink == '#ffffff' }}"
  pasted: "{{ '#cf3a2b' if ground == look.piece else ground }}"
  line: >-
    {{ ground | mix(results[0].ink, 0.4) if not dressed else ground if die.emblems and is_deep and ground != look.piece
       else '#0e0a09' if look.name == 'horror' else look.accent | mix('#f0802c', 0.42) if look.name == 'storybook'
       else look.ink if look.name == 'comic' or look.name == 'noir' and ground == look.pieces[1] else ground | mix(look.ink, 0.4) if look.name == 'party' else look.trim }}
  face_font: "{{ look.label_font if look.name == 'comic' else look.title_font }}"  # of words
  gilt: "{{ [look.accent | mix('#fffbe0', 0.75), look.accent | mix('#ffd84a', 0.6), look.accent | mix('#a85c00', 0.55)] }}"
  best: "{{ look.accent if look.accent | ink == '#000000' or look.name == 'horror' and not is_deep else look.paper }}"  # behind the highest number
  is_best: "{{ dressed and not low_ink and ground != look.paper and die.sides > 4 and is_number and results[0].pips is none and results[0].value ~ '' == die.sides ~ '' }}"
  motifs: "{{ dressed and look.name in ['modern', 'storybook'] }}"  # whose pips are their studs
  whole: "{{ results[0].radius + face.safe }}"  # from a result's middle to its sides
  edge: "{{ face.safe * 0.8 }}"
  inner: "{{ whole - edge * (1.05 if die.sides != 4 else 0.6) }}"
  # A word, which is `tall`, starts `low` under that middle. Its emblem has the largest circle above it, of radius `room`.
  tall: "{{ 0 if die.is_badge and is_pictured else max(2.4, inner * {4: 0.36, 10: 0.36, 12: 0.4}.get(die.sides, 0.44)) }}"
  low: "{{ inner if not tall else results[0].low if is_pictured else {4: 0.8 * inner, 10: 0.72 * inner}.get(die.sides, results[0].radius - 0.06) - tall }}"
  room: "{{ (results[0].y / whole * inner + low) / (results[0].y / whole + 1) }}"
  weight: "{{ 0.16 + die.size * (0.01 if die.sides <= 6 else 0.003) }}"
background: "{{ 'white' if low_ink else results[0].color }}"

boxes:
  - {name: Body, if: dressed and is_even, include: parts/die-body.yaml, low_ink: hide}

  - name: Result
    for: result in results
    rotate: "{{ result.angle }}"
    about: "{{ face.center }}"
    let:
      r: "{{ result.radius }}"
      framed: "{{ die.sides not in [4, 10] and r > 5 and not low_ink and not dressed }}"
      tinted: "{{ dressed and (result.color in look.pieces or die.is_even) and result.ink == '#ffffff' }}"
      # On white paper, the first of the face's ink and its colour that is dark enough to read.
      on_paper: >-
        {{ result.ink if (result.ink | ink) == '#ffffff'
           else result.color if (result.color | ink) == '#ffffff' else 'black' }}
      is_ringed: "{{ dressed and is_number and die.sides != 4 and inner > 5.4 and result.pips is none }}"
      is_gilded: "{{ tinted and not low_ink and not is_pictured and look.name in ['fantasy', 'fullart'] and (is_ringed or not is_best) }}"
      pen: >-
        {{ on_paper if low_ink else gilt[1] if is_gilded else pasted if is_pasted
           else look.ink if is_pictured and is_even else (look.ink if best | ink == '#000000' else look.paper) if is_best else look.paper if tinted else look.ink if dressed else result.ink }}
      # With little ink, a coloured face keeps only a band of its colour.
      banded: "{{ low_ink and (result.color | mix(result.color)) != '#ffffff' and not dressed }}"
      band: "{{ die.size * (0.028 if die.sides <= 6 else 0.34 / (die.sides + 8)) }}"
      label: "{{ result.words | join(' ') }}"
      icon: "{{ (result.icon ~ '') | trim('{} ') }}"
      emblem: "{{ die.emblems.get(label) if is_pictured }}"
      bare: "{{ label == result.value ~ '' and result.text is blank and not icon }}"
      dotted: "{{ bare and result.pips is not none }}"
      wordy: "{{ '{' not in label and (label | length > 3 or look.name and result.text is filled and (die.word | length > 3 or die.emblems)) }}"
      # Among emblems, a word that has none has its initial.
      stacked: "{{ wordy and (icon and r > 4 or is_pictured and label | length <= die.caption | length) }}"
      strip: "{{ die.bands.get(result.text ~ '') if stacked and is_pictured and not low_ink and is_even }}"  # behind its word
      span: "{{ inner * {4: 1.5, 6: 1.62, 10: 1.44, 12: 1.46}.get(die.sides, 2.3) if stacked else r * {6: 1.75, 8: 1.95, 20: 1.95}.get(die.sides, 1.6) }}"  # of its words
      # In a look, all its words have the size at which the longest fits.
      fitted: >-
        {{ lock_up(die.caption | replace(' ', '_') if stacked and die.caption else die.word, face_font, span * 0.94, tall * (1.12 if look.name == 'horror' else 0.86) if stacked else r * 0.6)
           | map(attribute='size') | first | default(0) if dressed and wordy and label == result.text ~ '' else 0 }}
      lettering: "{{ face_font if fitted > 2.2 else look.label_font }}"
      is_old_style: "{{ dressed and bare and r > 2.6 and face_font == 'Grenze Gotisch' and label | length < 3 }}"
      large: "{{ r * (1.88 if is_old_style and label | length == 1 else 1.75 if is_pasted and die.sides != 4 and label | length == 1 else 1.42 if die.sides > 6 or is_ringed and look.name in ['fantasy', 'fullart'] else 1.6) }}"
      # Its 1 is short, its 3 hangs and its 6 rises, so each is moved to the middle.
      rise: "{{ large * {'6': 0.07, '8': 0.02, '9': 0.24}.get(label[-1], 0.18 if label[-1] in '3457' else 0.1) if is_old_style else 0 }}"
    color: "{{ pen }}"
    boxes:
      - name: Third of a d4
        if: die.sides == 4 and not low_ink and not (dressed and is_even)
        let: {reach: "{{ inradius + face.bleed }}"}
        points:
          - "{{ face.center }}"
          - ["{{ cx - reach * cos(30) }}", "{{ cy - reach / 2 }}"]
          - ["{{ cx }}", "{{ cy - 2 * reach }}"]
          - ["{{ cx + reach * cos(30) }}", "{{ cy - reach / 2 }}"]
        fill: "{{ result.color }}"
      - name: Band of a d4
        if: die.sides == 4 and banded
        let: {reach: "{{ inradius - band }}"}
        shape: polygon
        points:
          - ["{{ cx - reach * cos(30) }}", "{{ cy - reach / 2 }}"]
          - ["{{ cx }}", "{{ cy - 2 * reach }}"]
          - ["{{ cx + reach * cos(30) }}", "{{ cy - reach / 2 }}"]
          - ["{{ cx + (reach - band) * cos(30) }}", "{{ cy - (reach - band) / 2 }}"]
          - ["{{ cx }}", "{{ cy - 2 * (reach - band) }}"]
          - ["{{ cx - (reach - band) * cos(30) }}", "{{ cy - (reach - band) / 2 }}"]
        fill: "{{ result.color }}"
      - name: Band
        if: die.sides != 4 and banded
        shape: outline
        inset: "{{ 1.2 * band }}"
        stroke: "{{ result.color }}"
        stroke_width: "{{ band }}"
      - name: Frame
        if: framed
        shape: "{{ 'rectangle' if die.sides == 6 else 'outline' }}"
        inset: "{{ face.safe + 0.1 }}"
        radius: "{{ r / 4 }}"
        stroke: "{{ result.color | mix(pen, 0.3) }}"
        stroke_width: "{{ r / 50 }}"
      - {name: Centre of a d4, if: dressed and die.sides == 4 and loop.first and not is_pictured, x: "{{ cx - r * 0.28 }}", y: "{{ cy - r * 0.28 }}", width: "{{ r * 0.56 }}", height: "{{ r * 0.56 }}",
         include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ look.accent }}"}, decoration: true, low_ink: hide}
      - name: Pip
        for: pip in (result.pips if dotted else [])
        let:
          is_rich: "{{ dressed and not low_ink }}"
          is_star: "{{ look.name == 'storybook' }}"  # which looks smaller than a spot
          is_six: "{{ result.pips | length > 5 }}"
          span: "{{ pip.radius * (2 if not dressed else (6.2 if is_star else 5) if label == '1' else 2.4 if is_six else 2.6) }}"
          dye: "{{ pen if not (tinted and is_rich) else look.accent if look.name == 'comic' else pen }}"
          is_cut: "{{ is_rich and look.name == 'horror' }}"
        x: "{{ pip.x - span / 2 - (pip.x - result.x) * (0.08 if is_rich and not is_star else 0) }}"
        y: "{{ pip.y - span / 2 + (pip.y - result.y) * (0 if is_six or is_star or not is_rich else -0.08) }}"
        width: "{{ span }}"
        height: "{{ span }}"
        boxes:
          - {if: motifs and is_rich, offset: [3%, 6%], include: looks/ornaments/any.yaml, let: {part: stud, line: "#5a280050"}}
          - {if: motifs, include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ dye }}"}}
          - {if: not motifs, shape: ellipse, stroke: "{{ '#1c0e06' if is_gilded }}", gradient: diagonal, bevel: "{{ min(span / 7, 0.5) if is_rich and not is_flat and not is_cut }}", lift: "{{ 0.35 if is_rich and not is_cut }}",
             fill: "{{ ['#fffdf0', pen, pen | mix(line, 0.9), line | mix('black', 0.3)] if tinted and is_rich and not is_flat and look.name not in ['horror', 'noir'] else dye }}"}
          - {name: Gouge, if: is_cut, view: [100, 100], fill: "{{ ground }}", path: M14 56Q12 16 54 13Q24 24 14 56Z}

      - name: Emblem
        if: stacked and emblem and result.picture
        icon: "{{ emblem.icon }}"
        style: "{{ look.name }}"
        decoration: true
        low_ink: outline
        let: {spare: "{{ result.picture.width * 0.14 if look.name == 'horror' and die.sides in [8, 20] else 0 }}"}  # clear of a heavy frame
        x: "{{ result.picture.x + spare / 2 }}"
        y: "{{ result.picture.y + spare * 0.75 }}"
        width: "{{ result.picture.width - spare }}"
        height: "{{ result.picture.width - spare }}"
      - name: Picture
        if: stacked and not emblem or icon and not label
        let: {size: "{{ room * 1.6 if stacked else r * 1.5 }}"}
        x: "{{ result.x - size / 2 }}"
        y: "{{ result.y - size / 2 + (low - room if stacked else 0) }}"
        width: "{{ size }}"
        height: "{{ size }}"
        boxes:
          - {if: icon, icon: "{{ icon }}", style: "{{ look.name if dressed and not low_ink }}"}
          - {name: Initial, if: not icon and label not in die.blanks, text: "{{ label[:1] | upper }}", rich: false, font: "{{ face_font }}", size: "{{ size * (1.25 if look.name == 'horror' else 1) * pt }}", inset: "{{ -size / 4 }}",
             color: "{{ pen if not strip else strip if strip | ink == '#ffffff' else strip | mix(look.ink, 0.4) }}", shadow: "{{ '#00000050' if strip }}", shadow_offset: [2%, 3%], decoration: true}
      - name: Caption
        if: stacked and tall
        text: "{{ label }}"
        leading: 0.94
        color: "{{ (look.paper if strip | ink == '#ffffff' else '#140c0a') if strip else look.paper if tinted and not low_ink else pen }}"
        font: "{{ lettering }}"
        size: "{{ max(6, (fitted if fitted > 2.2 else 0.82 * tall) * pt) }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y + low + (0.1 if die.sides in [4, 10] else 0) }}"
        width: "{{ span }}"
        height: "{{ tall + 0.05 }}"

      - name: Number or words
        if: label and not stacked and not dotted
        let: {is_rich: "{{ dressed and bare and r > 2.6 and not low_ink }}"}
        text: "{{ label ~ ((' {' if wordy else '{') ~ icon ~ '}' if icon else '') }}"
        font: "{{ lettering if wordy else face_font if is_old_style else look.numeral_font if dressed and bare and r > 2.6 else look.figure_font }}"
        shadow: "{{ (look.accent if look.name == 'horror' and pen == look.ink else '#00000028' if pen | ink == '#ffffff' else '#000000b0') if is_rich }}"
        shadow_offset: [2%, 3%]
        sheen: "{{ ['#ffffffc0', '#fff8d060', 'transparent', '#a85c0090'] if is_rich and is_gilded }}"
        size: "{{ max(6, (fitted if fitted > 2.2 else (0.4 if dressed else 0.55) * r + 0.3 if wordy else large) * pt) }}"
        points: "{{ result.room }}"
        offset: [0, "{{ -rise }}"]
        tracking: "{{ 0.04 if dressed and label | length == 2 and bare }}"
        padding: "{{ 0.6 if framed or dressed and wordy and r > 5 else 0 }}"
      - name: Underline
        if: (result.underline or dressed and label in ['6', '9']) and bare and not dotted
        x: "{{ result.x - 0.17 * large }}"
        y: "{{ result.y + (0.33 if is_old_style else 0.4 if dressed else 0.44) * large }}"
        width: "{{ 0.34 * large }}"
        height: "{{ (0.055 if dressed else 0.09) * large }}"
        radius: "{{ 0.03 * large if dressed }}"
        fill: "{{ pen }}"

  - {name: Bleed, if: dressed and is_even and die.form == 'net', shape: outline, inset: "{{ -face.bleed / 2 }}", stroke: "{{ line }}", stroke_width: "{{ face.bleed + 0.1 }}", low_ink: hide}
  # Half of this line lies on each face, so a fold that is a little out still falls within it.
  - name: Edges
    if: die.form == 'net'
    shape: outline
    stroke: "{{ '#9a9a9a' if low_ink else line }}"
    stroke_width: "{{ 0.15 if low_ink else weight }}"
  - {name: Fold, if: dressed and die.form == 'net', shape: outline, stroke: "{{ line | mix('black' if line | ink == '#000000' else look.paper, 0.4) }}", stroke_width: 0.08, low_ink: hide}
