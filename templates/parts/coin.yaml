# A coin in a look: its value or a crown, struck in a wreath. token.yaml includes it, and gives its names.
let:
  is_flat: "{{ look.name in ['comic', 'modern', 'party'] }}"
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
  wreath: "{{ whole * 0.25 }}"  # its width
  middle: "{{ foot - wreath }}"  # the hollow's radius
  lifted: "{{ tall * (0.12 if is_round else 0.5) if caption else 0 }}"  # clear of its name
boxes:
  - {name: Bleed, bleed: true, fill: "{{ dark if is_block else hollow | mix(body, 0.3) }}"}
  - {shape: outline, inset: "{{ band * 0.15 }}", fill: "{{ face_fill }}", gradient: diagonal, texture: "{{ 'paper' if is_flat or is_block }}", bevel: "{{ band * 0.2 if not is_block }}"}
  - {name: Milling, shape: outline, inset: "{{ band * 0.42 }}", stroke: "{{ dark if is_block else hollow }}", stroke_width: "{{ band * 0.6 }}",
     dash: ["{{ (whole - band * 0.42) * 0.035 }}", "{{ (whole - band * 0.42) * 0.0523 }}"]}
  - {shape: outline, inset: "{{ band * 0.82 }}", stroke: "{{ dark if is_block else hollow }}", stroke_width: "{{ band * 0.16 }}"}
  - name: Laurel
    x: "{{ x - foot + wreath / 2 }}"
    y: "{{ y - foot + wreath / 2 }}"
    width: "{{ 2 * foot - wreath }}"
    height: "{{ 2 * foot - wreath }}"
    view: [100, 100]
    fill: "{{ dark if is_block else hollow | mix(dark, 0.2) }}"
    decoration: true
    path: >-
      M0 0{% for at in range(4, 164, 13) %}{% for side, out in [[-1, -1], [-1, 1], [1, -1], [1, 1]] %}
      {% for radius, turn in [[50, 0], [50 + 7 * out, 3], [50 + 6 * out, 14], [50, 10], [50, 0]] %}{{ 'MQ Q '[loop.index0] }}{{ (50 + side * radius * sin(at + turn)) | round(1) }} {{ (50 + radius * cos(at + turn)) | round(1) }}
      {%- endfor %}Z{% endfor %}{% endfor %}
  - {name: Hollow, shape: ellipse, x: "{{ x - middle }}", y: "{{ y - middle }}", width: "{{ 2 * middle }}", height: "{{ 2 * middle }}",
     gradient: radial, stroke: "{{ dark if is_block else shine }}", stroke_width: "{{ band * 0.16 }}", bevel: "{{ -band * 0.3 }}",
     fill: "{{ dark | mix(hollow, 0.15) if is_block else hollow | mix(dark, 0.18) if is_flat else [hollow | mix(dark, 0.15), hollow | mix(dark, 0.4), hollow | mix(dark, 0.75)] }}"}
  - name: Device
    let: {span: "{{ middle * (1.7 if is_round or not caption else 1.5) }}"}
    x: "{{ x - span / 2 }}"
    y: "{{ y - span / 2 - lifted }}"
    width: "{{ span }}"
    height: "{{ span }}"
    boxes:
      - {name: Crown, if: not value, view: [100, 100], fill: "{{ [shine, body] }}", stroke: "{{ dark }}", stroke_width: "{{ span / 40 }}", bevel: "{{ span / 36 }}", decoration: true,
         path: "M23 68L14 36a5 5 0 1 1 5-2L35 50 47 25a6 6 0 1 1 6 0L65 50 81 34a5 5 0 1 1 5 2L77 68ZM23 72H77V81H23Z"}
      - {name: Value, if: value, text: "{{ value }}", font: "{{ look.figure_font if look.name == 'fantasy' or value | float(none) is none else look.numeral_font }}", leading: 0.9,
         size: "{{ span * (0.96 if value | length == 1 else 0.7) * pt }}", color: "{{ shine | mix(body, 0.3) }}", halo: "{{ dark }}", halo_width: 3%,
         shadow: "{{ dark }}", shadow_offset: [2%, 3%], sheen: "{{ ['#ffffffa0', 'transparent', hollow ~ '90'] if not (is_flat or is_block) }}"}
