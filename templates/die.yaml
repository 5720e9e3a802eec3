# One face of a die. `results` holds what it shows: one thing or, on a d4, one for each corner.
font: "{{ game.theme.font }}"
bold: true
align: center
valign: middle
leading: 1.05
let:
  pt: 2.835  # points in a millimetre
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
  inradius: "{{ face.height - cy }}"  # of a triangle
background: "{{ 'white' if low_ink else results[0].color }}"

boxes:
  - for: result in results
    rotate: "{{ result.angle }}"
    about: "{{ face.center }}"
    let:
      r: "{{ result.radius }}"
      framed: "{{ die.sides not in [4, 10] and r > 5 and not low_ink }}"
      # On white paper, the first of the face's ink and its colour that is dark enough to read.
      on_paper: >-
        {{ result.ink if (result.ink | ink) == '#ffffff'
           else result.color if (result.color | ink) == '#ffffff' else 'black' }}
      pen: "{{ on_paper if low_ink else result.ink }}"
      # With little ink, a coloured face keeps only a band of its colour.
      banded: "{{ low_ink and (result.color | mix(result.color)) != '#ffffff' }}"
      band: "{{ die.size * (0.028 if die.sides <= 6 else 0.34 / (die.sides + 8)) }}"
      label: "{{ result.words | join(' ') }}"
      icon: "{{ (result.icon ~ '') | trim('{} ') }}"
      bare: "{{ label == result.value ~ '' and result.text is blank and not icon }}"
      dotted: "{{ bare and result.pips is not none }}"
      wordy: "{{ label | length > 3 and '{' not in label }}"
      stacked: "{{ icon and wordy and r > 4 }}"
      large: "{{ r * (1.6 if die.sides <= 6 else 1.42) }}"
    color: "{{ pen }}"
    boxes:
      - if: die.sides == 4 and not low_ink
        let: {reach: "{{ inradius + face.bleed }}"}
        points:
          - "{{ face.center }}"
          - ["{{ cx - reach * cos(30) }}", "{{ cy - reach / 2 }}"]
          - ["{{ cx }}", "{{ cy - 2 * reach }}"]
          - ["{{ cx + reach * cos(30) }}", "{{ cy - reach / 2 }}"]
        fill: "{{ result.color }}"
      - if: die.sides == 4 and banded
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
      - if: die.sides != 4 and banded
        shape: outline
        inset: "{{ 1.2 * band }}"
        stroke: "{{ result.color }}"
        stroke_width: "{{ band }}"
      - if: framed
        shape: "{{ 'rectangle' if die.sides == 6 else 'outline' }}"
        inset: "{{ face.safe + 0.1 }}"
        radius: "{{ r / 4 }}"
        stroke: "{{ result.color | mix(pen, 0.3) }}"
        stroke_width: "{{ r / 40 }}"

      - for: pip in (result.pips if dotted else [])
        shape: ellipse
        x: "{{ pip.x - pip.radius }}"
        y: "{{ pip.y - pip.radius }}"
        width: "{{ 2 * pip.radius }}"
        height: "{{ 2 * pip.radius }}"
        fill: "{{ pen }}"

      - if: icon and (stacked or not label)
        let: {span: "{{ r * (1.05 if stacked else 1.45) }}"}
        icon: "{{ icon }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y - (0.8 * r if stacked else span / 2) }}"
        width: "{{ span }}"
        height: "{{ span }}"
      - if: stacked
        let: {span: "{{ r * {4: 1.3, 6: 1.85, 10: 1.4, 12: 1.55}.get(die.sides, 2.4) }}"}
        text: "{{ label }}"
        font: "{{ game.theme.title_font }}"
        size: "{{ max(6, 0.4 * r * pt) }}"
        x: "{{ result.x - span / 2 }}"
        y: "{{ result.y + 0.26 * r }}"
        width: "{{ span }}"
        height: "{{ 0.6 * r }}"

      - if: label and not stacked and not dotted
        text: "{{ label ~ ((' {' if wordy else '{') ~ icon ~ '}' if icon else '') }}"
        font: "{{ game.theme.title_font if wordy else game.theme.font }}"
        size: "{{ max(6, (0.55 * r + 0.3 if wordy else large) * pt) }}"
        points: "{{ result.room }}"
        padding: "{{ 0.6 if framed else 0 }}"
      - if: result.underline and bare and not dotted
        x: "{{ result.x - 0.26 * large }}"
        y: "{{ result.y + 0.44 * large }}"
        width: "{{ 0.52 * large }}"
        height: "{{ 0.09 * large }}"
        fill: "{{ pen }}"
