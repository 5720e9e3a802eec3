# A coin in a look: its name or the game's title round the game's emblem, over its value. token.yaml includes it, and gives its names.
let:
  is_flat: "{{ look.name in ['comic', 'modern', 'party', 'storybook'] }}"
  is_block: "{{ look.name in ['horror', 'noir'] }}"
  # Each metal's shine, body, hollow and line.
  metal: >-
    {{ {'#b4bac2': ['#ffffff', '#cfd6de', '#6c7888', '#242a34'], '#b5703a': ['#ffe0c0', '#e09a5c', '#96491c', '#341206'],
        }.get(ground, ['#fff6c8', '#f6c83c' if is_flat else '#dcb04c' if is_block else '#e6bc4c', '#d07c14' if is_flat else '#a06a14', '#40220a']) }}
  shine: "{{ metal[0] }}"
  body: "{{ metal[1] }}"
  hollow: "{{ metal[2] }}"
  dark: "{{ '#0e0a09' if is_block else metal[3] }}"
  face_fill: "{{ body if is_flat or is_block else [shine, body | mix(shine, 0.3), body, body | mix(hollow, 0.45)] }}"
  tall: "{{ whole * 0.25 }}"  # of the legend's ring
  legend: "{{ caption or set.legend }}"
  way: "{{ (foot - tall / 2) * (3.9 if value else 4.6) }}"  # that it may take
  fitted: "{{ lock_up(legend | replace(' ', '_'), look.title_font, way * 0.86, tall * (0.92 if look.name == 'horror' else 0.76)) | map(attribute='size') | first | default(0) }}"
  em: "{{ max(fitted, 6 / pt) if caption else fitted }}"
  has_legend: "{{ caption or em >= 1.7 }}"
  middle: "{{ foot - tall }}"  # its radius
boxes:
  - {name: Bleed, bleed: true, fill: "{{ dark if is_block else hollow | mix(body, 0.3) }}"}
  - {shape: outline, inset: "{{ band * 0.15 }}", fill: "{{ face_fill }}", gradient: diagonal, texture: "{{ 'paper' if is_flat or is_block }}", bevel: "{{ band * 0.2 if not is_block }}"}
  - {name: Milling, shape: outline, inset: "{{ band * 0.42 }}", stroke: "{{ dark if is_block else hollow }}", stroke_width: "{{ band * 0.6 }}",
     dash: ["{{ (whole - band * 0.42) * 0.035 }}", "{{ (whole - band * 0.42) * 0.0523 }}"]}
  - {shape: outline, inset: "{{ band * 0.82 }}", stroke: "{{ dark if is_block else hollow }}", stroke_width: "{{ band * 0.16 }}"}
  - name: Legend
    if: has_legend
    text: "{{ legend }}"
    rich: "{{ caption != '' }}"
    font: "{{ look.title_font if legend | length < 12 or not caption else look.label_font }}"
    size: "{{ em * pt }}"
    color: "{{ dark }}"
    tracking: "{{ 0.12 if legend | length < 9 else 0.02 }}"
    curve: "{{ 250 if value else 290 }}"
    let: {far: "{{ foot - (tall - em) / 2 }}"}
    x: "{{ x - far }}"
    y: "{{ y - far }}"
    width: "{{ 2 * far }}"
    height: "{{ 2 * far }}"
    decoration: "{{ not caption }}"
  - name: Laurel
    let: {reach: "{{ (180 - legend | length * em * (0.42 if legend | length < 9 else 0.33) / (foot - tall / 2) * 57.3 if has_legend else 184) - 20 }}"}  # degrees from the foot
    x: "{{ x - foot + tall / 2 }}"
    y: "{{ y - foot + tall / 2 }}"
    width: "{{ 2 * foot - tall }}"
    height: "{{ 2 * foot - tall }}"
    view: [100, 100]
    fill: "{{ dark if is_block else hollow | mix(dark, 0.2) }}"
    decoration: true
    path: >-
      M0 0{% for at in range(26 if value else 4, reach | int, 13) %}{% for side, out in [[-1, -1], [-1, 1], [1, -1], [1, 1]] %}
      {% for radius, turn in [[50, 0], [50 + 7 * out, 3], [50 + 6 * out, 14], [50, 10], [50, 0]] %}{{ 'MQ Q '[loop.index0] }}{{ (50 + side * radius * sin(at + turn)) | round(1) }} {{ (50 + radius * cos(at + turn)) | round(1) }}
      {%- endfor %}Z{% endfor %}{% endfor %}
  - {name: Hollow, shape: ellipse, x: "{{ x - middle }}", y: "{{ y - middle }}", width: "{{ 2 * middle }}", height: "{{ 2 * middle }}",
     gradient: radial, stroke: "{{ dark if is_block else shine }}", stroke_width: "{{ band * 0.16 }}", bevel: "{{ -band * 0.3 }}",
     fill: "{{ dark | mix(hollow, 0.15) if is_block else hollow | mix(dark, 0.18) if is_flat else [hollow | mix(dark, 0.15), hollow | mix(dark, 0.4), hollow | mix(dark, 0.75)] }}"}
  # In relief: a shadow, an edge, a lit side, and then its face.
  - name: Emblem
    for: layer in [[0.03, 0.04, dark], [-0.022, 0.01, dark], [0.01, -0.022, dark], [-0.02, -0.02, dark], [-0.008, -0.01, shine], [0.004, 0.005, body | mix(shine, 0.35)]]
    let: {span: "{{ middle * (1.36 if value else 1.5) }}"}
    icon: "{{ look.icon }}"
    tint: "{{ layer[2] | mix(hollow, 0.45) if is_flat and layer[2] == dark else layer[2] }}"
    decoration: true
    x: "{{ x + span * (layer[0] - 0.5) }}"
    y: "{{ y + span * (layer[1] - 0.5) - (middle * 0.17 if value else 0) }}"
    width: "{{ span }}"
    height: "{{ span }}"
  - name: Value
    if: value
    let: {span: "{{ whole * 0.66 }}"}
    x: "{{ x - span / 2 }}"
    y: "{{ y + foot + 0.2 - span }}"
    width: "{{ span }}"
    height: "{{ span }}"
    boxes:
      - {shape: ellipse, fill: "{{ look.paper if is_block or is_flat else [shine, body] }}", stroke: "{{ dark if not is_flat else hollow }}", stroke_width: "{{ span / 22 }}", lift: 0.3}
      - {text: "{{ value }}", font: "{{ look.figure_font if look.name == 'fantasy' or value | float(none) is none else look.numeral_font }}", leading: 0.9,
         size: "{{ span * (0.86 if value | length == 1 else 0.62) * pt }}", color: "{{ dark }}", x: 8%, right: 8%, y: 6%, bottom: 8%}
