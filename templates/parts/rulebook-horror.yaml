# A rulebook's page, chapter's heading, first letter and table, as a chapbook's woodcuts. rulebook.yaml includes it.
let:
  black: "{{ look.ground }}"
  bone: "{{ colors.paper }}"
  blood: "{{ look.accent }}"
  nicks: [0.2, 0.9, 0.1, 0.5, 1, 0.3, 0, 0.7, 0.4, 0.8, 0.1, 0.6, 0.2]
boxes:
  - if: side == 'page'
    let:
      foot: "{{ h - 9.4 }}"
      across: "{{ (w // 2.7) | int }}"  # teeth
      down: "{{ (foot // 2.6) | int }}"
      sheet: >-
        M3.6 3.6{% for n in range(1, 24) %} {{ 3.6 + (w - 7.2) * n / 24 }} {{ 3.3 + nicks[n % 13] * 0.5 }}{% endfor %}
        {%- for n in range(31) %} {{ w - 3.3 - nicks[n * 2 % 13] * 0.5 }} {{ 3.6 + (foot - 3.6) * n / 30 }}{% endfor %}
        {%- for n in range(30, 0, -1) %} {{ 3.3 + nicks[n * 3 % 13] * 0.5 }} {{ 3.6 + (foot - 3.6) * n / 30 }}{% endfor %}Z
    boxes:
      - {bleed: true, fill: "{{ black }}"}
      - {name: Teeth, fill: "{{ bone | mix(black, 0.12) }}", path: "
          {%- for n in range(down) %}{% for x, way in [[2.5, -1], [w - 2.5, 1]] %}M{{ x }} {{ 5.6 + n * (foot - 8) / down }}l{{ 1.7 * way }} 1.1 {{ -1.7 * way }} 1.1Z{% endfor %}{% endfor %}
          {%- for n in range(across) %}{% for y, way in [[2.5, -1], [foot + 0.7, 1]] %}M{{ 5.7 + n * (w - 11.2) / across }} {{ y }}l1.1 {{ 1.5 * way }} 1.1 {{ -1.5 * way }}Z{% endfor %}{% endfor %}"}
      - {path: "{{ sheet }}", fill: ["{{ bone }}", "{{ bone }}", "{{ bone }}", "{{ bone | mix('#6a4a1c', 0.34) }}"], gradient: radial, texture: paper}
      - {path: "{{ sheet }}", fill: "{{ bone | mix('white', 0.15) }}", opacity: 0.5}
      - {inset: 4.7, bottom: 10.6, stroke: "{{ blood }}", stroke_width: 0.4}
      - {name: Corner, for: "x, y in [[0.4, 0.4], [w - 5.6, 0.4], [0.4, foot - 2.6], [w - 5.6, foot - 2.6]]", x: "{{ x }}", y: "{{ y }}", width: 5.2, height: 5.2, fill: "{{ black }}", boxes: [
          {inset: 0.5, fill: "{{ blood }}", stroke: "{{ bone }}", stroke_width: 0.3}, {shape: star, sides: 4, waist: 0.34, inset: 0.9, fill: "{{ bone }}"}]}

  - {if: side == 'frieze', x: 12, y: "{{ h / 2 - 10 }}", height: 20, decoration: true, include: parts/frieze-horror.yaml, let: {long: "{{ w - 12 }}"}}
  - if: side == 'chapter'
    let:
      tall: "{{ h - 4.2 }}"
      long: "{{ w - 14 }}"
      stone: M0 25V9Q.4 2.6 12 0Q23.6 2.6 24 9V25Z
    boxes:
      - x: 14
        y: 2.1
        width: "{{ long }}"
        height: "{{ tall }}"
        fill: "{{ black }}"
        boxes:
          - {inset: 1.6, right: 1.2, stroke: "{{ bone }}", stroke_width: 0.3}
          - {name: Teeth, fill: "{{ blood | mix('#e02020', 0.25) }}", path: "
              {%- for y, way in [[2.2, 1], [tall - 2.2, -1]] %}M{{ long - 1.8 }} {{ y }}{{ ('l-1.2 ' ~ 1.7 * way ~ ' -1.2 ' ~ -1.7 * way) * ((long // 2.4) | int - 1) }}Z{% endfor %}"}
      - y: "{{ h / 2 - 12.5 }}"
        width: 24
        height: 25
        boxes:
          - {path: "{{ stone }}", stroke: "{{ bone }}", stroke_width: 2.2}
          - path: "{{ stone }}"
            fill: "{{ blood }}"
            clip: true
            decoration: true
            boxes:
              - {path: "{% for n in range(30) %}M{{ 12 + (7 + 3 * nicks[n % 13]) * cos(12 * n) }} {{ 14 + (7 + 3 * nicks[n % 13]) * sin(12 * n) }}L{{ 12 + 20 * cos(12 * n - 4) }} {{ 14 + 20 * sin(12 * n - 4) }} {{ 12 + 20 * cos(12 * n + 4) }} {{ 14 + 20 * sin(12 * n + 4) }}Z{% endfor %}",
                 fill: "{{ black }}"}
              - {name: Moon, sides: 48, x: 3.4, y: 5.4, width: 17.2, height: 17.2, fill: "{{ bone }}", stroke: "{{ black }}", stroke_width: 0.4}
              - {if: figure.icon, icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", person: "{{ figure.person }}", style: horror,
                 inset: "{{ -0.5 if figure.person else 2.4 }}", y: "{{ 3 if figure.person else 4.4 }}", bottom: "{{ -3.4 if figure.person else 1.4 }}"}
          - {path: "{{ stone }}", stroke: "{{ black }}", stroke_width: 1}

  - if: side == 'mat'
    let: {tall: "{{ h * (1 - held) }}"}
    height: "{{ tall }}"
    fill: "{{ bone | mix('#6a4a1c', 0.42) }}"
    clip: true
    boxes:
      - {name: Grain, fill: "{{ black }}", opacity: 0.6, path: "
          {%- for n in range((tall / 1.5) | int) %}{% for part in range(3) %}M{{ w * (part + nicks[(n * 3 + part) % 13] - 0.5) / 2.6 }} {{ 1.5 * n + 0.6 }}
          q14 {{ nicks[(n + part) % 13] - 0.7 }} 32 0q-16 {{ nicks[(n + part) % 13] - 0.3 }} -32 0Z{% endfor %}{% endfor %}"}
      - {path: "{% for y in range(13, tall | int, 15) %}M0 {{ y }}H{{ w }}v.4L0 {{ y + 0.7 }}Z{% endfor %}", fill: "{{ black }}"}
      - {stroke: "{{ black }}", stroke_width: 2}

  - if: side == 'initial'
    boxes:
      - {fill: "{{ blood }}", stroke: "{{ black }}", stroke_width: 0.7}
      - {inset: 1, stroke: "{{ bone }}", stroke_width: 0.2, dash: [3, 0.5, 1.2, 0.4]}
