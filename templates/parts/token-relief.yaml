# A token's body in a look: a rim that follows its outline, round a field. token.yaml includes it, and gives its names.
let:
  band: "{{ max(whole * 0.125, min(face.safe, whole / 4)) }}"
  is_prize: "{{ set and set.is_prize and pictured and not turned }}"
  is_flat: "{{ look.name in ['comic', 'modern', 'party', 'storybook'] }}"
  tone: "{{ set.tone if set and not turned else 'dark' }}"
  # The field sets its picture off: pale behind a dark one, and deep behind a pale one.
  is_pale: >-
    {{ pictured and not is_coin and (chosen | ink == '#ffffff' if chosen else
       tone == 'dark' or not is_dark and ground != plain or tone != 'pale' and (not is_dark or look.name not in ['scifi', 'fullart'])) }}
  field: >-
    {{ ground if not pictured or is_coin or chosen and not is_pale else
       look.paper | mix(ground, 0 if is_pale else 0.3) if look.name == 'horror' else
       ground | mix('#fff6d8' if look.name == 'fantasy' else look.paper, (0.8 if ground in ['#a81726', '#d0342c'] or chosen else 0.86 if look.name == 'storybook' else 0.62) if is_dark else 0.75 if ground == plain else 0.4) if is_pale else
       ground | mix(look.ink, 0.85) if not is_dark else ground | mix('#0c0810', 0.5 if tone != 'pale' else 0.3 if look.name == 'scifi' else 0.12) }}
  body: "{{ ground | mix({'#d9a838': '#ffd21e', '#b4bac2': '#8fb8dc'}.get(ground, '#ff8f3c'), 0.6) if is_coin and is_flat else ground }}"  # brighter, in paper
  deep: "{{ ground | mix('#1c0e06' if is_coin else '#08060c', 0.6) }}"
  light: "{{ ground | mix('#fff8e0', 0.5) }}"
  has_hills: "{{ look.name == 'storybook' and pictured and not is_coin and not chosen }}"
  bright: "{{ {'#1d47a8': '#3c8cff', '#17733f': '#20c070', '#5f2a96': '#a860f0', '#0c7078': '#18c0c8', '#a81726': '#ff6a48', '#b8520c': '#ff9820', '#a02468': '#f060a8'}.get(ground, light) }}"
  black: "#0e0a09"
  ochre: "#c9a24c"
  dulled: "{{ ground | mix('#2e2218', 0.42) if is_dark and ground == plain else ground }}"  # as a printer's ink, unless the designer chose it
  metal: "{{ ground if is_coin else '#66758a' if look.name == 'scifi' else look.trim }}"
  sheen: "{{ [metal | mix('white', 0.7), metal | mix('white', 0.25), metal | mix('#3a1c00', 0.35), metal | mix('white', 0.3), metal | mix('#3a1c00', 0.5)] }}"
  trim: "{{ look.accent if is_prize else ground if pictured else ground | mix('white', 0.3) }}"
  # Patterns go round a whole number of times. At `gap` from the edge, the way round is `lap - gap * shorter`.
  shorter: "{{ {'circle': 6.281, 'hexagon': 6.928, 'triangle': 10.392}.get(face.shape, 8) }}"
  lap: "{{ 2 * (face.width + face.height) if face.shape in ['rectangle', 'polygon'] else whole * shorter }}"
  count: "{{ 12 * max(1, (lap / whole / 6.3) | round) }}"
  reach: "{{ max(face.width, face.height) }}"
  wedges: M50 50L37 0H63ZM50 50L87 13 100 37ZM50 50L100 63 87 87ZM50 50L63 100H37ZM50 50L13 87 0 63ZM50 50L0 37 13 13Z
  rays: M50 50L46 0H54ZM50 50L72 5 78 9ZM50 50L91 22 95 28ZM50 50L100 46V54ZM50 50L95 72 91 78ZM50 50L78 91 72 95ZM50 50L54 100H46ZM50 50L28 95 22 91ZM50 50L9 78 5 72ZM50 50L0 54V46ZM50 50L5 28 9 22ZM50 50L22 9 28 5Z
  edge: >-
    {{ {'fantasy': metal | mix('#3a1c00', 0.22), 'fullart': look.ground, 'scifi': '#0b101b', 'horror': black if is_coin or not is_dark and ground == look.piece else dulled, 'comic': look.ink, 'nature': '#4a3220', 'noir': deep if is_coin else ground,
        }.get(look.name, body | mix('#b04a00' if ground == '#d9a838' else '#6a1c10' if ground == '#b5703a' else look.ink, 0.42 if is_coin else 0.25)) }}
boxes:
  - {name: Bleed, bleed: true, fill: "{{ edge }}"}
  - {name: Metal rim, if: "look.name in ['fantasy', 'fullart', 'scifi'] or is_coin and look.name in ['nature', 'noir']", shape: outline, inset: "{{ band * 0.12 }}",
     gradient: diagonal, fill: "{{ sheen }}", bevel: "{{ band * 0.22 }}"}
  - {name: Sawn wood, if: look.name == 'nature' and not is_coin, shape: outline, inset: "{{ band * 0.3 }}", fill: "#d9b67c", texture: wood}

  - name: Field
    shape: outline
    inset: "{{ band }}"
    fill: >-
      {{ body if is_flat and is_coin else [ground | mix('#fff4c8', 0.7), ground | mix('#fff0b0', 0.42), ground | mix('#ffe080', 0.2), ground] if is_coin and look.name == 'horror' else
         ('#fdefcb' if is_pale else ground | mix('white', 0.3)) if has_hills else field if is_flat or look.name == 'horror' else
         ['#fffbe8', '#fffbe8', '#fff8dc', '#fff4cc', '#ffeeb8', '#ffe9a8' | mix(bright, 0.2), bright | mix('#ffe9a8', 0.2), bright | mix(ground, 0.6)] if is_pale and look.name == 'fantasy' and is_dark and not chosen else
         [field, field, field | mix(ground, 0.2), field | mix(ground, 0.7)] if is_pale else
         [light, ground | mix(light, 0.3), ground | mix(deep, 0.15), ground | mix(deep, 0.55)] if is_coin else
         [field | mix('white', 0.22 if pictured else 0.06), field, field | mix('black', 0.3 if is_dark else 0.05)] }}
    gradient: radial
    texture: "{{ {'fantasy': 'metal' if is_coin else '' if is_pale else 'stone', 'horror': 'paper', 'storybook': 'paper', 'nature': 'linen', 'noir': 'paper'}.get(look.name, '') }}"
    bevel: "{{ -band * 0.25 if not is_flat and look.name != 'horror' }}"
    clip: true
    decoration: true
    boxes:
      - {x: "{{ x - band - reach }}", y: "{{ y - band - reach }}", width: "{{ 2 * reach }}", height: "{{ 2 * reach }}", boxes: [
          {name: Panes, if: look.name == 'fantasy' and not is_coin, path: "{{ wedges }}", view: [100, 100], fill: "{{ '#f0b030' if is_pale else ground | mix('white', 0.3) }}", opacity: 0.2},
          {name: Leads, if: look.name == 'fantasy' and not is_coin and (value or pictured), view: [100, 100],
           path: "M37 50a13 13 0 1 1 0 .01{% for n in range(12) %}{% for far in [13, 52] %}{{ 'ML'[loop.index0] }}{{ (50 + far * sin(n * 30 + 15)) | round(1) }} {{ (50 + far * cos(n * 30 + 15)) | round(1) }}{% endfor %}{% endfor %}",
           stroke: "#15100e", stroke_width: "{{ band * (0.08 if pictured else 0.15) }}"},
          {name: Rays, if: "is_prize and look.name != 'horror' or look.name in ['comic', 'party', 'fullart']", path: "{{ rays }}", view: [100, 100],
           fill: "{{ ground if is_pale else '#ffd76a' if is_prize and not is_flat else 'white' }}", opacity: 0.18}]}
      - {name: Screen, if: look.name == 'scifi', view: [20, 20], stroke: "{{ light }}", stroke_width: 0.08, opacity: 0.3,
         path: "{% for n in range(1, 10) %}M0 {{ 2 * n }}H20M{{ 2 * n }} 0V20{% endfor %}"}
      - {name: Wear, if: look.name == 'horror' and is_coin, view: [100, 100], fill: "{{ black }}", opacity: 0.8,
         path: "M8 84L20 75 22 69 28 67 24 71 23 77 12 90Z{% for n in range(22) %}{% set at = n * 7 - 30 %}{% set far = 47 - 15 * sin(n * 8.2 + 4) + 3 * (n % 2) %}M{{ (50 + far * sin(at)) | round(1) }} {{ (50 + far * cos(at)) | round(1) }}{% for side in [2, 7] %} {{ (50 + 54 * sin(at + side)) | round(1) }} {{ (50 + 54 * cos(at + side)) | round(1) }}{% endfor %}Z{% endfor %}"}
      - {name: Hill, for: "hill in ([['M0 40Q24 22 52 42T100 34', 0.62], ['M0 56Q30 66 54 54T100 54', 0.36]] if has_hills else [])", view: [100, 100], path: "{{ hill[0] }}V100H0Z",
         fill: "{{ ground | mix('white', hill[1] if is_pale else hill[1] - 0.36) }}", lift: 0.25, texture: paper}
  - {name: Hollow, if: is_flat and is_coin, shape: outline, inset: "{{ band * 1.8 }}", fill: "{{ edge }}"}
  - {if: is_flat and is_coin, shape: outline, inset: "{{ band * 2.05 }}", fill: "{{ body | mix('white', 0.25) }}", offset: ["{{ band * 0.12 }}", "{{ band * 0.2 }}"]}

  # Each is a line round the token: its distance from the edge and its width, in bands; its colour; and for a
  # pattern, how many times it repeats in each twelfth of the way, and the share of each that is drawn. 0 gives dots.
  - name: Line
    for: >-
      line in {
        'fantasy': [[0.56, 0.44, deep, 4, 0], [0.56, 0.28, light, 4, 0], [1, 0.16, deep], [1.55, 0.09, deep], [1.64, 0.08, light]] if is_coin else
                   [[1.2, 0.34, ground], [1, 0.12, '#3a2408'], [0.54, 0.42, '#5a3a0c', 3, 0], [0.54, 0.26, '#fff2c0', 3, 0]],
        'horror': [[0.72, 1.1, ground | mix('#5a3808', 0.15)], [0.76, 0.72, black, 3, 0], [0.72, 0.46, light, 3, 0], [0, 0.7, black, 0.4167, 0.12], [1.3, 0.2, black]] if is_coin else
                  [[0.7, 1.4, edge], [1.4, 0.26, black], [1.18, 0.12, look.paper | mix(edge, 0.25)]],
        'storybook': [[0.5, 1, edge], [0.95, 1.3, body, 2, 0], [1.3, 0.8, body], [1.15, 0.42, look.paper, 2, 0]] if is_coin else
                     [[0.6, 1.2, '#00000028'], [0.53, 1.06, trim], [0.62, 0.18, look.paper, 2, 0.55]],
        'comic': [[0.74, 0.8, body if is_pale or is_coin else look.accent], [0.74, 0.3, look.ink, 3, 0], [1.2, 0.28, look.ink]],
        'modern': [[0.7, 1.4, body | mix('white', 0.25) if is_coin else ground], [1.3, 0.26, deep if is_coin else look.paper]],
        'party': [[0.7, 1.4, edge if is_coin else ground], [0.72, 0.5, look.accent if not is_coin else 'white', 2, 0], [1.4, 0.3, 'white']],
        'noir': [[0.56, 0.5, deep, 6, 0.4], [1, 0.16, deep]] if is_coin else [[0.7, 1.4, ground], [0.5, 1, look.paper, 1, 0.32], [1.36, 0.14, look.ink], [1.56, 0.12, look.paper, 4, 0.5]],
        'nature': [[0.56, 0.4, deep, 5, 0.35], [1, 0.16, deep]] if is_coin else [[0.62, 0.07, '#8a6236'], [1.25, 0.6, ground], [0.96, 0.1, '#4a3220'], [1.25, 0.2, look.paper, 3, 0]],
        'scifi': [[0.58, 0.4, '#0b101b', 0.5, 0.72], [0.58, 0.2, light, 0.5, 0.72], [1, 0.2, '#0b101b'], [1.24, 0.26, ground | mix('white', 0.3)]],
        'fullart': [[1, 0.16, deep], [1.36, 0.09, metal | mix('white', 0.3)], [1.36, 0.42, metal | mix('white', 0.3), 1, 0]],
      }[look.name]
    let: {step: "{{ (lap - line[0] * band * shorter) / count / line[3] if line | length > 3 else 0 }}"}
    shape: outline
    inset: "{{ line[0] * band }}"
    stroke: "{{ line[2] }}"
    stroke_width: "{{ line[1] * band }}"
    dash: "{{ [step * line[4], step * (1 - line[4])] if step > 0 }}"

  - name: Boss
    for: corner in (face.points if look.name == 'fantasy' and not is_coin and face.shape == 'rectangle' else [])
    if: corner[1] < y or not caption
    x: "{{ corner[0] + band * (0.62 if corner[0] < x else -2.22) }}"
    y: "{{ corner[1] + band * (0.62 if corner[1] < y else -2.22) }}"
    width: "{{ band * 1.6 }}"
    height: "{{ band * 1.6 }}"
    shape: ellipse
    gradient: diagonal
    fill: "{{ sheen[:3] }}"
    stroke: "#15100e"
    stroke_width: "{{ band * 0.14 }}"

  - name: Wreath
    if: "is_prize or is_coin and value and value | length < 3 and not caption and look.name in ['fantasy', 'fullart', 'nature']"
    for: way in [-1, 1]
    let: {span: "{{ whole * (1.58 if is_prize and face.shape == 'rectangle' else 1.44 if is_prize else 1.46) }}"}
    x: "{{ x - span / 2 }}"
    y: "{{ y - span / 2 - (whole * 0.08 if is_prize else 0) }}"
    width: "{{ span }}"
    height: "{{ span }}"
    view: [100, 100]
    fill: "{{ light if is_coin else ochre if look.name == 'horror' else look.paper if look.name == 'noir' else '#9fd65a' if look.name == 'storybook' else '#f3cb5c' }}"
    stroke: "{{ deep if look.name != 'storybook' }}"
    stroke_width: "{{ band * 0.08 }}"
    path: >-
      {% for n in range(6 if is_coin else 5) %}{% set at = (14 if is_coin else 20) + 21 * n %}{% for out in [-1, 1] %}
      {% for radius, turn in [[42, 0], [42 + 11 * out, 7], [42 + 7 * out, 23], [42 - out, 17], [42, 0]] %}{{ 'MQ Q '[loop.index0] }}{{ (50 + way * radius * sin(at + turn)) | round(1) }} {{ (50 + radius * cos(at + turn)) | round(1) }}
      {%- endfor %}Z{% endfor %}{% endfor %}
