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
  is_deep: "{{ ground | ink == '#ffffff' }}"
  is_flat: "{{ look.name in ['comic', 'modern', 'party', 'storybook'] }}"
  # In a look, each worded result has a ground of its own.
  is_motley: "{{ dressed and ground != look.paper and die.tints | length > 1 and (not die.has_like or die.pictures and die.sides != 4) }}"
  hue: "{{ die.tints.get(results[0].text ~ '', '') if is_motley and die.sides != 4 }}"
  # In cut paper, so has each number.
  sheet: >-
    {{ ['#d0342c', '#1f6ac2', '#23803f', '#7a52c7', '#c85a0c', '#0b7c80', '#cc3478'][(results[0].value - 1) % 7]
       if dressed and look.name == 'storybook' and ground != look.paper and die.is_lone and die.sides != 4 and not die.word and results[0].value is integer and results[0].icon is blank }}
  line: >-
    {{ ground | mix(results[0].ink, 0.4) if not dressed else look.paper | mix(look.trim, 0.65) if look.name == 'storybook' and (is_motley or sheet)
       else look.accent if look.name == 'horror' and ground == look.pieces[2]
       else look.ink if look.name in ['horror', 'comic'] or look.name == 'noir' and ground == look.pieces[1] else ground | mix(look.ink, 0.4) if look.name == 'party' else look.trim }}
  is_even: "{{ results | map(attribute='color') | unique | list | length == 1 }}"
  face_font: "{{ look.font if look.name == 'horror' else look.label_font if look.name == 'comic' else look.title_font }}"  # of words
  best: "{{ look.accent if look.accent | ink == '#000000' else look.paper }}"  # the ground of the highest number
  is_best: >-
    {{ dressed and not low_ink and die.sides > 6 and results[0].pips is none and results[0].words == [results[0].value]
       and results[0].value ~ '' == die.sides ~ '' and results[0].icon is blank }}
  motif: >-
    {{ {'horror': 'M50 2C22 2 6 20 6 44Q6 62 22 72V90Q22 98 33 98V82H40V99H47V82H53V99H60V82H67V98Q78 98 78 90V72Q94 62 94 44C94 20 78 2 50 2ZM18 42Q30 33 45 46Q43 61 31 61Q16 60 18 42ZM82 42Q84 60 69 61Q57 61 55 46Q70 33 82 42ZM50 58L57 74H43Z',
        }.get(look.name, '') if dressed }}
  motifs: "{{ dressed and look.name in ['modern', 'storybook'] }}"  # whose pips are their studs
  rim: "{{ face.safe * 0.95 }}"
  weight: "{{ 0.16 + die.size * (0.01 if die.sides <= 6 else 0.003) }}"
background: "{{ 'white' if low_ink else results[0].color }}"

boxes:
  - name: Body
    if: dressed and is_even
    let:
      ground: "{{ best if is_best else hue or sheet or ground }}"
      is_deep: "{{ (hue and (look.name != 'horror' or hue | ink == '#ffffff') or not hue and is_deep) and not is_best }}"
      is_pictured: "{{ hue and results[0].text in die.pictures and results[0].radius > 4 }}"
      # Light lies behind a picture, and more of it behind a dark one.
      glow: "{{ {'pale': 0, 'dark': 0.85}.get(die.tones[results[0].text], 0.7) if is_pictured else 0 }}"
      fire: "{{ {look.piece: '#3c78ff', look.pieces[1]: '#10b068', look.pieces[2]: '#e02038'}.get(ground, '') if look.name == 'fantasy' }}"  # in a jewel's heart
    low_ink: hide
    boxes:
      - {name: Stone, if: not is_flat, shape: outline, gradient: radial,
         texture: "{{ {'nature': 'wood', 'scifi': 'metal', 'noir': 'paper'}.get(look.name, 'stone' if is_deep and not hue else 'paper') }}",
         fill: ["{{ ground | mix(fire or 'white', 0.4 if fire or not is_deep else 0.05 if look.name == 'horror' and hue else 0.14 + glow * 0.6) }}",
                "{{ ground | mix('white', 0.04 + (glow * 0.3 if look.name != 'horror' else 0)) }}", "{{ ground | mix('black' if is_deep else '#8a6a3a', 0.22) }}"]}
      - {name: Paper, if: is_flat, shape: outline, fill: "{{ ground | mix(look.paper, glow - 0.1 if glow and look.name == 'storybook' else 0) }}", texture: "{{ 'paper' if look.name == 'storybook' }}"}
      - name: Light
        if: is_pictured and look.name != 'storybook'
        shape: outline
        clip: true
        decoration: true
        let: {far: "{{ results[0].radius * 3 }}", up: "{{ results[0].radius * 0.2 }}"}
        boxes:
          - x: "{{ results[0].x - far }}"
            y: "{{ results[0].y - up - far }}"
            width: "{{ 2 * far }}"
            height: "{{ 2 * far }}"
            let: {count: "{{ 40 if look.name == 'horror' else 12 }}"}
            boxes:
              - {if: "is_flat or look.name == 'horror' and glow", shape: ellipse, inset: "{{ far * 0.715 }}", fill: "{{ look.paper if look.name == 'horror' else ground | mix(look.paper, glow) if glow else ground | mix('#5a0c00' if is_flat and ground | ink == '#000000' else look.ink, 0.4) }}"}
              - if: look.name not in ['modern', 'nature', 'noir']
                view: [100, 100]
                fill: "{{ '#fff0b8' if look.name != 'horror' else '#9a8e74' if ground == '#1e1917' else look.ink }}"
                opacity: "{{ 0.8 if look.name == 'horror' else 0.17 }}"
                path: >-
                  {% for n in range(count) %}{% set at = n * 360 / count %}{% set near = [15, 17][n % 2] if count > 12 else 0 %}M{{ (50 + near * sin(at)) | round(1) }} {{ (50 - near * cos(at)) | round(1) }}
                  {%- for side in [-90 / count, 90 / count] %} {{ (50 + 50 * sin(at + side)) | round(1) }} {{ (50 - 50 * cos(at + side)) | round(1) }}{% endfor %}Z{% endfor %}
      # Along each edge: a jewel's facet, or a woodcut's hatching.
      - name: Side
        for: a in face.points
        let:
          b: "{{ face.points[loop.index % loop.length] }}"
          long: "{{ sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2) }}"
          along: "{{ [(b[0] - a[0]) / long, (b[1] - a[1]) / long] }}"
          share: "{{ 1.5 * rim / ((cy - a[1]) * along[0] - (cx - a[0]) * along[1]) }}"
          count: "{{ max(3, (long / rim / 0.62) | round | int) }}"
          step: "{{ long / count }}"
        shape: outline
        clip: true
        boxes:
          - {if: "look.name in ['fantasy', 'fullart', 'scifi', 'nature', 'noir', 'modern']", fill: "{{ 'white' if along[0] * 2 > along[1] else 'black' }}", opacity: "{{ 0.07 + 0.1 * (along[0] - along[1] / 2) | abs }}",
             points: ["{{ a }}", "{{ b }}", ["{{ b[0] + (cx - b[0]) * share }}", "{{ b[1] + (cy - b[1]) * share }}"], ["{{ a[0] + (cx - a[0]) * share }}", "{{ a[1] + (cy - a[1]) * share }}"]]}
          - if: look.name == 'horror' and not is_pictured
            fill: "{{ look.ink }}"
            path: >-
              M{{ a[0] }} {{ a[1] }}{% for n in range(2 * count + 1) %}{% set deep = rim * ([1.3, 0.95, 1.5, 1.05, 0.9][n % 5] if n % 2 else 0.3) %}
              {{ (a[0] + along[0] * n * step / 2 - along[1] * deep) | round(2) }} {{ (a[1] + along[1] * n * step / 2 + along[0] * deep) | round(2) }}{% endfor %} {{ b[0] }} {{ b[1] }}Z
      - {name: Patch, if: look.name == 'storybook' and not is_pictured, shape: "{{ 'rectangle' if die.sides == 6 else 'outline' }}", inset: "{{ rim * 0.95 }}", radius: "{{ rim * 2 }}",
         fill: "{{ ground | mix('white' if not is_deep else look.ink, 0.16 if sheet else 0.3) }}", texture: paper, decoration: true}
      - {name: Halftone, if: look.name == 'comic' and not is_pictured, for: "n in range(3)", shape: outline, inset: "{{ rim * (0.6 + 0.55 * n) }}", stroke: "{{ ground | mix(look.ink, 0.45) }}",
         stroke_width: "{{ rim * (0.52 - 0.14 * n) }}", dash: [0, "{{ rim * 0.66 }}"]}
      - {name: Lights, if: look.name == 'party' and not is_pictured, shape: outline, inset: "{{ rim * 0.85 }}", stroke: "{{ look.accent }}", stroke_width: "{{ rim * 0.55 }}", dash: [0, "{{ rim * 1.3 }}"]}
      - {name: Inlay, if: "look.name in ['fantasy', 'fullart', 'scifi', 'noir'] and not is_pictured", shape: outline, inset: "{{ 1.5 * rim }}", stroke: "{{ ground | mix(line, 0.75) }}", stroke_width: "{{ rim / 10 }}"}

  - name: Result
    for: result in results
    rotate: "{{ result.angle }}"
    about: "{{ face.center }}"
    let:
      r: "{{ result.radius }}"
      framed: "{{ die.sides not in [4, 10] and r > 5 and not low_ink and not dressed }}"
      tint: "{{ die.tints.get(result.text ~ '', '') if is_motley }}"
      tinted: "{{ tint | ink == '#ffffff' if tint else dressed and result.color in look.pieces and result.ink == '#ffffff' }}"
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
      # A picture fills the face from `top` down to the word, which ends at `low`. On a coloured face, the word has a strip.
      has_strip: "{{ stacked and hue and not low_ink }}"
      low: "{{ r * {4: 0.74, 10: 0.74, 12: 0.94}.get(die.sides, 1.03 if is_motley else 1 if not dressed else 0.88 if look.name in ['storybook', 'horror'] else 0.93) }}"
      top: "{{ r * ({6: 1.02, 8: 1.26 if look.name == 'storybook' else 1.05, 20: 1.15 if look.name == 'storybook' else 1, 12: 0.96, 10: 0.98} if is_motley else {6: 0.9, 12: 0.8}).get(die.sides, 0.82) }}"
      tall: "{{ max(2.4, r * (0.42 if is_motley and die.sides in [6, 8] else 0.34 if dressed else 0.5)) }}"
      span: "{{ r * ({4: 1.3, 6: 1.8, 10: 1.35, 12: 1.5}.get(die.sides, 2.4) if stacked else {6: 1.75, 8: 1.95, 20: 1.95}.get(die.sides, 1.6)) }}"  # of its words
      # Where two dice of one shape have words, their own colours tell them apart.
      strip: >-
        {{ ground if die.has_like else look.piece if look.name == 'horror' else look.accent if look.name == 'comic' else look.ink if look.name == 'noir'
           else (hue or ground) | mix(look.ink if is_flat else '#0c0810', 0.3 if look.name == 'storybook' and hue | default('black', true) | ink == '#ffffff' else 0.62) }}
      # In a look, all its words have the size at which the longest fits.
      fitted: >-
        {{ lock_up(die.caption | replace(' ', '_') if stacked and die.caption else die.word, face_font, span * 0.94, tall * 0.94 if stacked else r * 0.6)
           | map(attribute='size') | first | default(0) if dressed and wordy and label == result.text ~ '' else 0 }}
      lettering: "{{ face_font if fitted > 2.2 else look.label_font }}"
      large: "{{ r * (1.6 if die.sides <= 6 else 1.42) }}"
    color: "{{ pen }}"
    boxes:
      - name: Third of a d4
        if: die.sides == 4 and not low_ink and (tint or not (dressed and is_even))
        let: {reach: "{{ inradius + face.bleed }}"}
        points:
          - "{{ face.center }}"
          - ["{{ cx - reach * cos(30) }}", "{{ cy - reach / 2 }}"]
          - ["{{ cx }}", "{{ cy - 2 * reach }}"]
          - ["{{ cx + reach * cos(30) }}", "{{ cy - reach / 2 }}"]
        fill: "{{ tint or result.color }}"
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
      # The look's motif, in each corner that a plain number leaves free.
      - name: Corner
        for: corner in (face.points if dressed and not dotted and not is_best and r > 2.8 and die.sides in [6, 8, 10] and bare else [])
        let: {part: stud, line: "{{ look.accent if look.name != 'horror' or not is_deep else look.paper }}", share: "{{ 0.54 if die.sides == 8 else 0.58 }}", span: "{{ min(r * 0.26, 2.6) }}"}
        if: die.sides != 10 or loop.first
        x: "{{ cx + (corner[0] - cx) * share - span / 2 }}"
        y: "{{ cy + (corner[1] - cy) * share - span / 2 }}"
        width: "{{ span }}"
        height: "{{ span }}"
        decoration: true
        include: looks/ornaments/any.yaml
        low_ink: hide
      - {name: Centre of a d4, if: dressed and die.sides == 4 and loop.first, x: "{{ cx - r * 0.28 }}", y: "{{ cy - r * 0.28 }}", width: "{{ r * 0.56 }}", height: "{{ r * 0.56 }}",
         include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ look.accent }}"}, decoration: true, low_ink: hide}
      - name: Pip
        for: pip in (result.pips if dotted else [])
        let:
          is_rich: "{{ dressed and not low_ink }}"
          # The emblem stands inside the lone pip, where it can only be read as a 1.
          is_emblem: "{{ is_rich and label == '1' and r > 5 and not die.word and ground != look.paper }}"
          is_six: "{{ result.pips | length > 5 }}"
          span: "{{ pip.radius * (6.2 if is_emblem else 2 if not dressed else 2.3 if is_six or not (motif or motifs) else 2.6) }}"
          gilt: "{{ look.accent if look.name == 'comic' and tinted and not low_ink else pen }}"
        x: "{{ pip.x - span / 2 + (pip.x - result.x) * (0.05 if motifs else 0) }}"
        y: "{{ pip.y - span / 2 + (pip.y - result.y) * (0.07 if dressed and is_six else 0.05 if motifs else 0) }}"
        width: "{{ span }}"
        height: "{{ span }}"
        boxes:
          - {if: motif and not is_emblem, path: "{{ motif }}", view: [100, 100], fill: "{{ pen }}"}
          - {if: motifs and is_rich and not is_emblem, offset: [3%, 7%], include: looks/ornaments/any.yaml, let: {part: stud, line: "#00000048"}}
          - {if: motifs and not is_emblem, include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ gilt }}"}}
          - {if: is_emblem or not (motif or motifs), shape: ellipse, gradient: diagonal, bevel: "{{ min(span / 7, 0.5) if is_rich and not is_flat and not motif }}", lift: "{{ 0.35 if is_rich and not motif }}",
             fill: "{{ look.accent if motif and not is_deep else [pen, pen, pen | mix(line, 0.9), line | mix('black', 0.2)] if tinted and is_rich and not is_flat and look.name not in ['horror', 'noir'] else gilt }}"}
          - {if: is_emblem, icon: "{{ look.icon }}", inset: "{{ span * 0.15 }}", color: "{{ look.paper if motif and not is_deep else sheet or ground }}", decoration: true}

      - name: Strip
        if: has_strip
        shape: outline
        clip: true
        decoration: true
        boxes:
          - {x: -1, right: -1, y: "{{ result.y + low - tall - 0.1 }}", bottom: -1, fill: "{{ strip }}", stroke_width: "{{ tall / 14 }}",
             stroke: "{{ look.ink if look.name in ['horror', 'comic'] else line }}"}
      - name: Icon
        if: icon and (stacked or not label)
        let: {span: "{{ low + top - tall - (0.2 if is_motley else 0) if stacked else r * 1.5 }}"}
        icon: "{{ icon }}"
        style: "{{ look.name if dressed and not low_ink }}"
        decoration: "{{ result.icon is blank }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y - (top if stacked else span / 2) }}"
        width: "{{ span }}"
        height: "{{ span }}"
      - name: Caption
        if: stacked
        text: "{{ label }}"
        color: "{{ pen if not has_strip else look.paper if strip | ink == '#ffffff' else look.ink }}"
        font: "{{ lettering }}"
        size: "{{ max(6, (fitted if fitted > 2.2 else 0.82 * tall) * pt) }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y + low - tall }}"
        width: "{{ span }}"
        height: "{{ tall }}"

      - name: Number or words
        if: label and not stacked and not dotted
        text: "{{ label ~ ((' {' if wordy else '{') ~ icon ~ '}' if icon else '') }}"
        font: "{{ lettering if wordy else look.numeral_font if dressed and bare and r > 2.6 else look.figure_font }}"
        shadow: "{{ ('#000000a0' if tinted else '#ffffffc0') if dressed and bare and r > 2.6 and not low_ink and not is_best }}"
        shadow_offset: [2%, 4%]
        sheen: "{{ ['#ffffff90', 'transparent', '#c0801080'] if tinted and bare and r > 2.6 and not low_ink and not is_best and look.name in ['fantasy', 'fullart'] }}"
        size: "{{ max(6, (fitted if fitted > 2.2 else (0.4 if dressed else 0.55) * r + 0.3 if wordy else large) * pt) }}"
        points: "{{ result.room }}"
        tracking: "{{ 0.04 if dressed and label | length == 2 and bare }}"
        padding: "{{ 0.6 if framed or dressed and wordy and r > 5 else 0 }}"
      - name: Underline
        if: result.underline and bare and not dotted
        x: "{{ result.x - 0.26 * large }}"
        y: "{{ result.y + 0.44 * large }}"
        width: "{{ 0.52 * large }}"
        height: "{{ 0.09 * large }}"
        fill: "{{ pen }}"

  - {name: Bleed, if: dressed and is_even and die.form == 'net', shape: outline, inset: "{{ -face.bleed / 2 }}", stroke: "{{ line }}", stroke_width: "{{ face.bleed + 0.1 }}", low_ink: hide}
  # Half of this line lies on each face, so a fold that is a little out still falls within it.
  - name: Edges
    if: die.form == 'net'
    shape: outline
    stroke: "{{ '#9a9a9a' if low_ink else line }}"
    stroke_width: "{{ 0.15 if low_ink else weight * (2 if dressed else 1) }}"
  - {name: Fold, if: dressed and die.form == 'net', shape: outline, stroke: "{{ line | mix('black' if line | ink == '#000000' else look.paper, 0.4) }}", stroke_width: 0.08, low_ink: hide}
