# A stack of `papers`, each with a wider hole about `cx`, `cy`. `edge` is cloud, flame or wave.
let:
  # One repeat of each edge, as Bézier points: [how far along, how far out].
  edges:
    cloud: [[0.05, 0.86], [0.95, 0.86], [1, 1]]
    flame: [[0.5, 1], [0.1, 0.88], [0.8, 0.8], [0.55, 0.92], [0.75, 1], [1, 1]]
    wave: [[0.4, 1.1], [0.6, 0.86], [1, 1]]
boxes:
  - {low_ink: hide, fill: "{{ papers[0] }}"}
  - for: layer in [1, 2, 3, 4]
    low_ink: "{{ 'outline' if layer == 2 else 'hide' }}"
    let:
      r: "{{ hole + 4.6 * layer }}"
      step: "{{ 360 / (9 + 2 * layer) }}"
      start: "{{ 17 * layer + 11 * seed }}"
      paper: "{{ papers[layer] }}"
      # The sheet runs one way round and its hole the other.
      cut: >-
        M-9 -9 V120 H120 V-9 Z M{{ cx + r * cos(start) }} {{ cy + r * sin(start) }} C
        {% for n in range(9 + 2 * layer) %}{% for along, out in edges[edge] %}
        {% set angle = start + (n + along) * step %}
        {{ (cx + r * out * cos(angle)) | round(2) }} {{ (cy + r * out * sin(angle)) | round(2) }}
        {% endfor %}{% endfor %} Z
    include: templates/sheet.yaml
