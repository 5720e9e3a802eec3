# The `disc` behind a die's emblem, in the colour of its meaning. die.yaml includes it, and gives its names.
# It is deep behind a pale emblem, and has a pale heart behind any other.
let:
  hue: "{{ disc.color }}"
  is_warm: "{{ disc.hue in ['red', 'orange'] }}"  # as its emblem is, which needs it deeper
  deep: "{{ hue | mix('#48061c', 0.62 if disc.hue == 'orange' else 0.4) if is_warm else hue }}"
  lead: "#100c14"
  glow: "{{ hue | mix('#ffe9a8', 0.45) }}"
boxes:
  - name: Roundel
    if: look.name in ['fantasy', 'fullart']
    decoration: true
    boxes:
      - {shape: ellipse, inset: "{{ room * -0.04 }}", gradient: radial, stroke: "{{ lead }}", stroke_width: "{{ room * 0.14 }}",
         fill: "{{ [deep | mix('white', 0.16), deep, hue] if disc.is_pale else ['#fffbe8', '#fffbe8', '#fff8dc', '#fff4cc', '#ffe9a8', glow, hue] }}"}
      - {view: [100, 100], stroke: "{{ lead }}", stroke_width: "{{ room * 0.03 }}",
         path: "M18 50a32 32 0 1 1 0 .01{% for n in range(12) %}{% for far in [32, 50] %}{{ 'ML'[loop.index0] }}{{ (50 + far * sin(n * 30 + 15)) | round(1) }} {{ (50 + far * cos(n * 30 + 15)) | round(1) }}{% endfor %}{% endfor %}"}
      - {shape: ellipse, inset: "{{ room * -0.04 }}", stroke: "{{ line }}", stroke_width: "{{ room * 0.06 }}"}
  - name: Burst
    if: look.name == 'horror'
    decoration: true
    boxes:
      - {shape: ellipse, inset: "{{ room * -0.03 }}", fill: "{{ hue if disc.is_pale else look.paper }}", stroke: "{{ lead }}", stroke_width: "{{ room * 0.16 }}"}
      - {view: [100, 100], fill: "{{ lead if disc.is_pale else hue }}",
         path: "{% for n in range(32) %}{% set near = [35, 40][n % 2] if disc.is_pale else [27, 34][n % 2] %}{% for far, side in [[near, 0], [50, -5.6], [50, 5.6]] %}{{ 'MLL'[loop.index0] }}{{ (50 + far * sin(n * 11.25 + side)) | round(1) }} {{ (50 + far * cos(n * 11.25 + side)) | round(1) }}{% endfor %}Z{% endfor %}"}
      - {shape: ellipse, stroke: "{{ look.paper }}", stroke_width: "{{ room * 0.05 }}"}
  - name: Rosette
    if: look.name not in ['fantasy', 'fullart', 'horror']
    decoration: true
    boxes:
      - {inset: "{{ room * -0.02 }}", view: [100, 100], fill: "{{ look.paper if disc.is_pale else hue }}", stroke: "{{ look.paper }}", stroke_width: 0.2, lift: 0.3,
         path: "{% for n in range(17) %}{{ 'A9.4 9.4 0 0 1 ' if n else 'M' }}{{ (50 + 44 * sin(n * 22.5)) | round(1) }} {{ (50 - 44 * cos(n * 22.5)) | round(1) }}{% endfor %}Z"}
      - {shape: ellipse, inset: "{{ room * (0.13 if disc.is_pale else 0.22) }}", fill: "{{ deep if disc.is_pale else look.paper | mix(hue, 0.12) }}"}
