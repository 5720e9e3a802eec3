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
  # The look's accent lines its own dice. Any other has a shade of its ink.
  dressed: "{{ look.name and (ground in look.pieces or ground == look.paper) and ground != '#ffffff' }}"
  line: "{{ ground | mix(look.paper, 0.7) if look.name == 'horror' and ground == look.pieces[1] else look.trim if dressed else ground | mix(results[0].ink, 0.4) }}"
  is_even: "{{ results | map(attribute='color') | unique | list | length == 1 }}"
  face_font: "{{ look.font if look.name == 'horror' else look.title_font }}"  # of words
  best: "{{ look.accent if look.accent | ink == '#000000' else look.paper }}"  # the ground of the highest number
  motifs: "{{ dressed and look.name in ['comic', 'horror', 'modern', 'storybook'] }}"  # in place of round pips
  weight: "{{ 0.16 + die.size * (0.01 if die.sides <= 6 else 0.003) }}"
background: "{{ 'white' if low_ink else results[0].color }}"

boxes:
  - {name: Stone, if: dressed and is_even, shape: outline, gradient: radial, low_ink: hide, bevel: "{{ face.safe * 0.55 + weight }}",
     texture: "{{ {'fantasy': 'stone', 'fullart': 'stone', 'horror': 'stone', 'nature': 'wood', 'scifi': 'metal', 'noir': 'paper'}.get(look.name, '') }}",
     fill: ["{{ ground | mix('white' if ground | ink == '#000000' else look.color | mix('white', 0.5) if ground == look.piece else '#ffd9b0', 0.26) }}", "{{ ground }}",
            "{{ ground | mix('black', 0.3 if ground | ink == '#ffffff' else 0.03) }}"]}

  - name: Result
    for: result in results
    rotate: "{{ result.angle }}"
    about: "{{ face.center }}"
    let:
      r: "{{ result.radius }}"
      framed: "{{ die.sides not in [4, 10] and r > 5 and not low_ink }}"
      is_best: >-
        {{ dressed and not low_ink and die.sides > 6 and result.pips is none and result.words == [result.value]
           and result.value ~ '' == die.sides ~ '' and result.icon is blank }}
      tinted: "{{ dressed and result.color in look.pieces and result.ink == '#ffffff' }}"
      # On white paper, the first of the face's ink and its colour that is dark enough to read.
      on_paper: >-
        {{ result.ink if (result.ink | ink) == '#ffffff'
           else result.color if (result.color | ink) == '#ffffff' else 'black' }}
      pen: "{{ on_paper if low_ink else look.ink if is_best else look.paper | mix(look.accent, 0.3 if look.name in ['fantasy', 'fullart'] else 0) if tinted else look.ink if dressed else result.ink }}"
      # With little ink, a coloured face keeps only a band of its colour.
      banded: "{{ low_ink and (result.color | mix(result.color)) != '#ffffff' and not dressed }}"
      band: "{{ die.size * (0.028 if die.sides <= 6 else 0.34 / (die.sides + 8)) }}"
      label: "{{ result.words | join(' ') }}"
      icon: "{{ (result.icon ~ '') | trim('{} ') or (die.pictures.get(label, '') if dressed and r > 4 else '') }}"
      bare: "{{ label == result.value ~ '' and result.text is blank and not icon }}"
      dotted: "{{ bare and result.pips is not none }}"
      wordy: "{{ '{' not in label and (label | length > 3 or look.name and result.text is filled and (die.word | length > 3 or die.pictures)) }}"
      stacked: "{{ icon and wordy and r > 4 }}"
      span: "{{ r * ({4: 1.3, 6: 1.85, 10: 1.4, 12: 1.55}.get(die.sides, 2.4) if stacked else {6: 1.75, 8: 1.95, 20: 1.95}.get(die.sides, 1.6)) }}"  # of its words
      # In a look, all its words have the size at which the longest fits.
      fitted: >-
        {{ lock_up(die.word, face_font, span * 0.94, r * (0.46 if stacked else 0.6)) | map(attribute='size') | first | default(0)
           if dressed and wordy and label == result.text ~ '' and ' ' not in label else 0 }}
      lettering: "{{ face_font if fitted > 2.2 else look.label_font }}"
      large: "{{ r * (1.6 if die.sides <= 6 else 1.42) }}"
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
        stroke: "{{ line if dressed else result.color | mix(pen, 0.3) }}"
        stroke_width: "{{ r / 50 }}"
      # The look's motif, in each corner that a plain number or pips leave free.
      - name: Corner
        for: corner in (face.points if dressed and (bare or die.sides in [6, 8]) and not is_best and die.sides != 4 and r > 2.8 else [])
        let:
          part: stud
          share: "{{ (0.755 if dotted or not bare else 0.66) if die.sides == 6 else 0.67 if not bare else 0.7 if die.sides in [10, 12] else 0.54 if framed else 0.62 }}"
          span: "{{ min(r * {6: 0.13 if dotted or not bare else 0.22, 8: 0.34 if bare else 0.24, 20: 0.36}.get(die.sides, 0.2), 2.6) }}"
        if: die.sides != 10 or loop.first
        x: "{{ cx + (corner[0] - cx) * share - span / 2 }}"
        y: "{{ cy + (corner[1] - cy) * share - span / 2 }}"
        width: "{{ span }}"
        height: "{{ span }}"
        decoration: true
        include: looks/ornaments/any.yaml
        low_ink: hide
      - {name: Centre of a d4, if: dressed and die.sides == 4 and loop.first, x: "{{ cx - r * 0.28 }}", y: "{{ cy - r * 0.28 }}", width: "{{ r * 0.56 }}", height: "{{ r * 0.56 }}",
         include: looks/ornaments/any.yaml, let: {part: stud}, decoration: true, low_ink: hide}
      - {name: Seal, if: "dressed and bare and not is_best and not dotted and die.sides in [6, 12]", low_ink: hide, include: looks/ornaments/any.yaml,
         x: "{{ result.x - 0.86 * r }}", y: "{{ result.y - 0.86 * r }}", width: "{{ 1.72 * r }}", height: "{{ 1.72 * r }}",
         let: {part: seal, line: "{{ '#00000038' if ground | ink == '#ffffff' else '#ffffff70' }}"}}

      - {name: Crowning face, if: is_best, shape: outline, inset: "{{ weight }}", gradient: radial, bevel: "{{ face.safe * 0.5 }}",
         fill: ["{{ best | mix('white', 0.7) }}", "{{ best }}", "{{ best | mix('#5a2400', 0.25) }}"]}
      - name: Rays behind a lone pip
        if: dressed and dotted and label == '1'
        shape: star
        sides: 12
        waist: 0.62
        x: "{{ result.x - 0.75 * r }}"
        y: "{{ result.y - 0.75 * r }}"
        width: "{{ 1.5 * r }}"
        height: "{{ 1.5 * r }}"
        fill: "{{ result.color | mix(line, 0.38) }}"
        low_ink: hide
      - {name: Inner line, if: dressed and not framed and die.sides != 4 and not is_best and r > 2.4, shape: outline,
         inset: "{{ face.safe * 0.6 }}", stroke: "{{ result.color | mix(line, 0.6) }}", stroke_width: 0.1, low_ink: hide}
      - name: Pip
        for: pip in (result.pips if dotted else [])
        let: {span: "{{ pip.radius * (2.15 if motifs else 2) * (1.7 if dressed and label == '1' else 1) }}", is_rich: "{{ dressed and not low_ink }}"}
        x: "{{ pip.x - span / 2 }}"
        y: "{{ pip.y - span / 2 }}"
        width: "{{ span }}"
        height: "{{ span }}"
        boxes:
          - {if: motifs and is_rich, offset: [3%, 7%], include: looks/ornaments/any.yaml, let: {part: stud, line: "#00000058"}}
          - {if: motifs, include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ look.accent if look.name == 'comic' and tinted and not low_ink else pen }}"}}
          - {if: not motifs, shape: ellipse, gradient: diagonal, bevel: "{{ span / 7 if is_rich }}", lift: "{{ span / 9 if is_rich }}",
             fill: "{{ [pen, pen, pen | mix(line, 0.9), line | mix('black', 0.2)] if tinted and is_rich else pen }}"}

      - {name: Glow, if: icon and stacked and tinted and not low_ink, shape: ellipse, gradient: radial, fill: ["{{ look.paper }}", "{{ look.paper }}", "{{ look.paper | mix(ground, 0.3) }}"],
         x: "{{ result.x - 0.66 * r }}", y: "{{ result.y - 1.02 * r }}", width: "{{ 1.32 * r }}", height: "{{ 1.32 * r }}", stroke: "{{ line }}", stroke_width: 0.2}
      - name: Icon
        if: icon and (stacked or not label)
        let: {span: "{{ r * ((1.22 if dressed else 1.05) if stacked else 1.45) }}"}
        icon: "{{ icon }}"
        style: "{{ look.name if dressed and not low_ink }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y - (span - 0.25 * r if stacked else span / 2) }}"
        width: "{{ span }}"
        height: "{{ span }}"
      - name: Caption
        if: stacked
        text: "{{ label }}"
        font: "{{ lettering }}"
        size: "{{ max(6, (fitted if fitted > 2.2 else 0.4 * r) * pt) }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y + 0.26 * r }}"
        width: "{{ span }}"
        height: "{{ 0.6 * r }}"

      - name: Number or words
        if: label and not stacked and not dotted
        text: "{{ label ~ ((' {' if wordy else '{') ~ icon ~ '}' if icon else '') }}"
        font: "{{ lettering if wordy else look.numeral_font if dressed and bare and r > 2.6 else look.figure_font }}"
        shadow: "{{ ('#000000a0' if tinted else '#ffffffc0') if dressed and bare and r > 2.6 and not low_ink and not is_best }}"
        shadow_offset: [2%, 4%]
        size: "{{ max(6, (fitted if fitted > 2.2 else 0.55 * r + 0.3 if wordy else large) * pt) }}"
        points: "{{ result.room }}"
        tracking: "{{ 0.04 if dressed and label | length == 2 and bare }}"
        padding: "{{ 0.6 if framed else 0 }}"
      - name: Underline
        if: result.underline and bare and not dotted
        x: "{{ result.x - 0.26 * large }}"
        y: "{{ result.y + 0.44 * large }}"
        width: "{{ 0.52 * large }}"
        height: "{{ 0.09 * large }}"
        fill: "{{ pen }}"

  # Half of this line lies on each face, so a fold that is a little out still falls within it.
  - name: Edges
    if: die.form == 'net'
    shape: outline
    stroke: "{{ '#9a9a9a' if low_ink else line }}"
    stroke_width: "{{ 0.15 if low_ink else weight * (2 if dressed else 1) }}"
