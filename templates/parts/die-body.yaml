# A die's face in a look, under its result: a field, the strip for its word or caps that meet round each point, and an edge.
# die.yaml includes it, and gives its names.
let:
  black: "#0e0a09"
  is_glass: "{{ look.name in ['fantasy', 'fullart'] }}"
  is_open: "{{ die.sides == 4 or results[0].pips is not none or not is_number }}"  # nothing may crowd its middle
  is_dotted: "{{ results[0].pips is not none and is_number and die.sides == 6 }}"
  has_ring: "{{ is_number and not is_open and inner > 5.4 }}"
  jewel: "{{ '#1d47a8' if ground in ['#7a1024', 'darkred', 'red', 'maroon', 'crimson'] else '#b0182c' }}"
  fire: "{{ {'#232f60': '#2f6cf0', '#075a38': '#10b068', '#7a1024': '#e02038'}.get(ground, ground | mix('white', 0.3)) }}"  # in a jewel's heart
  field: "{{ best if is_best and not (has_ring and look.name in ['fantasy', 'fullart']) else ground }}"
  lit: "{{ [cx, cy] if die.sides == 4 else [results[0].x, results[0].y] }}"
  cap: "{{ whole * ({6: 0.3 if is_open else 0.46, 12: 0.34, 10: 0.46, 4: 0.6}.get(die.sides, 0.6 if is_open else 0.8)) }}"
boxes:
  - {name: Worded face, if: is_pictured, include: parts/die-word.yaml}
  - name: Field
    if: not is_pictured
    shape: outline
    clip: true
    decoration: true
    fill: "{{ cream | mix(look.accent, 0.4 if is_best else 0) if is_pasted else field | mix('black', 0.3) if is_glass and is_deep and field == ground else field }}"
    texture: "{{ {'nature': 'wood', 'scifi': 'metal', 'noir': 'paper', 'horror': 'paper', 'storybook': 'paper'}.get(look.name, '') }}"
    boxes:
      # 200 units round the light, of which the lit circle has a radius of 25.
      - {x: "{{ lit[0] - 4 * inner }}", y: "{{ lit[1] - 4 * inner }}", width: "{{ 8 * inner }}", height: "{{ 8 * inner }}", boxes: [
          {name: Glow, if: is_glass and is_deep and field == ground, shape: ellipse, inset: "{{ inner * 1.7 }}", gradient: radial,
           fill: ["{{ fire | mix(ground, 0.55) }}", "{{ fire | mix(ground, 0.7) }}", "{{ ground }}", "{{ ground | mix('black', 0.3) }}"]},
          {name: Rays, if: "is_pasted or not is_dotted and (is_glass or look.name in ['storybook', 'comic', 'party'] and not has_ring)", view: [200, 200],
           fill: "{{ 'white' if is_deep and not is_pasted else look.accent }}", opacity: "{{ 0.26 if is_pasted else 0.11 }}",
           path: "{% for n in range(8) %}M100 100{% for at in [n * 45 - 11.25, n * 45 + 11.25] %} {{ (100 + 100 * sin(at)) | round(1) }} {{ (100 - 100 * cos(at)) | round(1) }}{% endfor %}Z{% endfor %}"},
          {name: Gouges, if: look.name == 'horror' and not is_open, view: [200, 200], fill: "{{ black if field | mix(field) != '#24201f' else look.accent }}",
           path: "{% for n in range(44) %}{% set at = n * 8.182 %}{% set near = [17.5, 21.5, 19.5, 22.5][n % 4] %}M{{ (100 + near * sin(at)) | round(1) }} {{ (100 - near * cos(at)) | round(1) }}{% for far, side in [[32, -4.2], [100, -4.2], [100, 4.2], [32, 4.2]] %} {{ (100 + far * sin(at + side)) | round(1) }} {{ (100 - far * cos(at + side)) | round(1) }}{% endfor %}Z{% endfor %}"}]}
      - name: Quarries
        if: is_glass and is_dotted
        boxes:
          - {view: [6, 6], fill: white, opacity: 0.1, path: "{% for n in range(9) %}M{{ n % 3 * 2 + 1 }} {{ n // 3 * 2 }}l1 1-1 1-1-1Z{% endfor %}"}
          - {view: [6, 6], stroke: "#100c14", stroke_width: 0.16, path: "{% for n in range(-5, 6, 2) %}M{{ n }} 0l6 6M{{ n }} 6l6-6{% endfor %}"}
      - {name: Scallops, if: is_pasted, shape: outline, inset: "{{ edge * 0.9 }}", stroke: "{{ ground }}", stroke_width: "{{ edge * 1.1 }}", dash: [0, "{{ edge * 1.05 }}"]}
      - {name: Hatching, if: look.name == 'horror' and is_dotted, for: "turn in [0, 90, 180, 270]", rotate: "{{ turn }}", view: [100, 100], fill: "{{ black }}",
         path: "M0 0{% for n in range(25) %} {{ n * 4 }} 6 {{ n * 4 + 2 }} {{ [11, 14, 10, 13][n % 4] + 3 * (4 < n < 20) }}{% endfor %} 100 0Z"}
      - name: Cap
        for: "corner in (face.points if look.name in ['fantasy', 'fullart', 'horror', 'storybook'] and not is_dotted and not is_pasted else [])"
        x: "{{ corner[0] - cap }}"
        y: "{{ corner[1] - cap }}"
        width: "{{ 2 * cap }}"
        height: "{{ 2 * cap }}"
        boxes:
          - {if: is_glass, shape: ellipse, fill: "{{ line }}", stroke: "#1c0e06", stroke_width: "{{ edge / 7 }}"}
          - {if: is_glass, shape: ellipse, inset: "{{ edge * 0.36 }}", gradient: radial, fill: ["{{ jewel | mix('#ffd0a0', 0.8) }}", "{{ jewel | mix('#ff5040', 0.5) }}", "{{ jewel | mix('black', 0.2) }}"], stroke: "#1c0e06", stroke_width: "{{ edge / 9 }}"}
          - {if: look.name == 'storybook', shape: ellipse, inset: "{{ cap * 0.08 }}", fill: "{{ line }}", lift: 0.25}
          - name: Web
            if: look.name == 'horror'
            inset: "{{ -cap * 0.2 }}"
            view: [100, 100]
            fill: "{{ black }}"
            stroke: "{{ look.paper }}"
            stroke_width: 0.13
            path: >-
              {% for far in [50, 39, 28] %}M50 {{ 50 - far }}{% for n in range(1, 17) %}Q{{ (50 + far * 0.86 * sin(n * 22.5 - 11.25)) | round(1) }} {{ (50 - far * 0.86 * cos(n * 22.5 - 11.25)) | round(1) }}
              {{ (50 + far * sin(n * 22.5)) | round(1) }} {{ (50 - far * cos(n * 22.5)) | round(1) }}{% endfor %}{% endfor %}
              {% for n in range(16) %}M50 50L{{ (50 + 50 * sin(n * 22.5)) | round(1) }} {{ (50 - 50 * cos(n * 22.5)) | round(1) }}{% endfor %}

  # Round a large number: a rose window.
  - name: Ring
    if: has_ring
    x: "{{ lit[0] - inner }}"
    y: "{{ lit[1] - inner }}"
    width: "{{ 2 * inner }}"
    height: "{{ 2 * inner }}"
    decoration: true
    boxes:
      - if: is_glass
        let: {lap: "{{ inner * 0.87 * 6.283 / 12 }}"}
        boxes:
          - {shape: ellipse, inset: "{{ inner * 0.13 }}", stroke: "#100c14", stroke_width: "{{ inner * 0.26 }}"}
          - {for: "pane in [0, 1]", view: [100, 100], rotate: "{{ pane * 18 }}", fill: "{{ [fire | mix('white', 0.35), '#f0b840'][pane] }}", stroke: "#100c14", stroke_width: 0.2,
             path: "{% for n in range(10) %}{% for step, far, at in [['M', 37, -9], ['L', 43, -9], ['Q', 49, -7], [' ', 50, 0], ['Q', 49, 7], [' ', 43, 9], ['L', 37, 9]] %}{{ step }}{{ (50 + far * sin(n * 36 + at)) | round(1) }} {{ (50 - far * cos(n * 36 + at)) | round(1) }}{% endfor %}Z{% endfor %}"}
          - {shape: ellipse, inset: "{{ inner * 0.21 }}", fill: "{{ gilt }}", gradient: diagonal, stroke: "#1c0e06", stroke_width: 0.14}
          - {shape: ellipse, inset: "{{ inner * 0.27 }}", gradient: radial, stroke: "#1c0e06", stroke_width: 0.12, bevel: -0.3,
             fill: "{{ [jewel | mix('#ff5040', 0.4), jewel | mix('black', 0.45)] if is_best else [ground | mix(fire, 0.45), ground | mix('black', 0.35)] if is_deep else ground }}"}

  - {name: Halftone, if: look.name == 'comic' and not is_pictured, for: "n in range(3)", shape: outline, inset: "{{ edge * (0.7 + 0.6 * n) }}", stroke: "{{ ground | mix(look.ink, 0.45) }}",
     stroke_width: "{{ edge * (0.58 - 0.16 * n) }}", dash: [0, "{{ edge * 0.74 }}"]}
  # Each is a line round the face: its distance from the edge and its width, in edges; its colour; and a dash and a gap.
  - name: Edge
    if: not die.is_badge
    for: >-
      one in {
        'fantasy': [[1.3, 0.7, '#1c0e06'], [1.28, 0.44, jewel | mix('#ff5040', 0.3), 1.9, 0.16]] * is_dotted + [[0.52, 1.04, '#1c0e06'], [0.44, 0.88, line | mix('#3a1c00', 0.3)], [0.3, 0.6, line], [0.6, 0.14, line | mix('white', 0.6)]],
        'fullart': [[0.45, 0.9, look.ink], [0.36, 0.72, line], [0.55, 0.12, line | mix('white', 0.6)]],
        'horror': [[0.55, 1.1, black], [0.72, 0.2, look.paper if is_deep else look.accent | mix('#e02020', 0.4)]],
        'storybook': [[0.55, 1.1, '#00000030'], [0.48, 0.96, line], [0.56, 0.15, look.paper, 0.7, 0.55]],
        'party': [[0.5, 1, line], [0.62, 0.5, look.accent, 0, 1.3]],
        'modern': [[0.3, 0.6, line]],
        'comic': [[0.3, 0.6, line]],
      }.get(look.name, [[0.3, 0.6, line], [0.95, 0.1, field | mix(line, 0.75)]])
    shape: outline
    inset: "{{ one[0] * edge }}"
    stroke: "{{ one[2] }}"
    stroke_width: "{{ one[1] * edge }}"
    dash: "{{ [one[3] * edge, one[4] * edge] if one | length > 3 }}"
