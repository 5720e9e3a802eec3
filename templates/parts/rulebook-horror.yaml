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
      sheet: >-
        M3.6 3.6{% for n in range(1, 24) %} {{ 3.6 + (w - 7.2) * n / 24 }} {{ 3.3 + nicks[n % 13] * 0.5 }}{% endfor %}
        {%- for n in range(31) %} {{ w - 3.3 - nicks[n * 2 % 13] * 0.5 }} {{ 3.6 + (foot - 3.6) * n / 30 }}{% endfor %}
        {%- for n in range(30, 0, -1) %} {{ 3.3 + nicks[n * 3 % 13] * 0.5 }} {{ 3.6 + (foot - 3.6) * n / 30 }}{% endfor %}Z
      # Railings, leaning stones and a cross, for a corner at the foot.
      graves: >-
        M0 0V-2.2Q14-3 30-1.2T58 0ZM3-2V-5.6Q3.2-7.6 5.2-7.6T7.4-5.6V-2ZM10.6-2 11-4.6 9.6-4.8 9.7-5.8 11.1-5.6 11.3-6.9 12.4-6.7 12.2-5.4 13.6-5.2 13.5-4.2 12.1-4.4 11.8-2Z
        M16.6-2 16-4.2Q16-5.4 17.4-5.6T19.2-4.6L19.6-1.6ZM23-3H43V-2.6H23Z{% for n in range(9) %}M{{ 24 + 2.2 * n }} 0V-3.6l-.35 0 .6-1.2 .6 1.2h-.35V0Z{% endfor %}
    boxes:
      - {bleed: true, fill: "{{ black }}"}
      - {name: Gouges, fill: "{{ bone | mix(black, 0.25) }}", path: "
          {%- for n in range(2, (foot / 2.2) | int) %}{% for x in [0.7, w - 2.7] %}M{{ x }} {{ 2.2 * n + nicks[n % 13] * 0.5 }}l{{ 1.5 + nicks[n * 5 % 13] * 0.6 }} -1.3-.5.8Z{% endfor %}{% endfor %}
          {%- for n in range(2, (w / 2.2) | int - 1) %}M{{ 2.2 * n + nicks[n % 13] * 0.5 }} 2.6l1.3 -{{ 1.4 + nicks[n * 5 % 13] * 0.5 }} -.3.9Z{% endfor %}"}
      - {path: "{{ sheet }}", fill: ["{{ bone }}", "{{ bone }}", "{{ bone }}", "{{ bone | mix('#6a4a1c', 0.34) }}"], gradient: radial, texture: paper}
      - {path: "{{ sheet }}", fill: "{{ bone | mix('white', 0.15) }}", opacity: 0.5}
      - {inset: 4.9, bottom: 9, stroke: "{{ blood }}", stroke_width: 0.4}
      - {x: 3, right: 3, y: "{{ foot - 0.1 }}", height: 2, fill: "{{ black }}"}
      - {path: "{{ graves }}", x: 3, y: "{{ foot + 1.6 }}", width: 0, height: 0, fill: "{{ black }}"}
      - {x: "{{ w - 61 }}", y: "{{ foot + 1.6 }}", width: 0, height: 0, fill: "{{ black }}", path: "
          M58 0V-2.4Q44-3 28-1.2T0 0ZM53.6-2 54-7.2 52.2-7.2V-8.4H54V-10H55.2V-8.4H57V-7.2H55.2L55.4-2ZM45-2 45.4-4.8Q46-6.2 47.4-6T49-4.4L48.8-2ZM38.6-1.6V-3.8L40-5 41.4-3.8V-2Z
          M15-3H35V-2.6H15Z{% for n in range(9) %}M{{ 16 + 2.2 * n }} 0V-3.6l-.35 0 .6-1.2 .6 1.2h-.35V0Z{% endfor %}"}

  - if: side == 'chapter'
    let:
      tall: "{{ h - 9.4 }}"
      long: "{{ w - 14 }}"
      block: >-
        M0 0{% for n in range(1, 21) %} {{ long * n / 20 }} {{ nicks[(n + number) % 13] * 0.5 }}{% endfor %} {{ long - 0.6 }} {{ tall / 2 }}
        {%- for n in range(20, -1, -1) %} {{ long * n / 20 }} {{ tall - nicks[(n * 5 + number) % 13] * 0.5 }}{% endfor %}Z
      stone: M0 25V9Q.4 2.6 12 0Q23.6 2.6 24 9V25Z
    boxes:
      - x: 14
        y: 5
        width: "{{ long }}"
        height: "{{ tall }}"
        boxes:
          - {path: "{{ block }}", fill: "{{ blood }}", offset: [0, 1]}
          - path: "{{ block }}"
            fill: "{{ black }}"
            clip: true
            boxes:
              - {name: Gouges, fill: "{{ bone }}", opacity: 0.85, path: "
                  {%- for n in range(1, 9) %}M{{ long - 1.2 }} {{ tall * n / 9 }}v.42l-{{ 4 * nicks[(n + number) % 13] + 2 }} -.2Z{% endfor %}
                  {%- for y in [1.4, tall - 1.8] %}{% for n in range((long // 20) | int) %}M{{ 10 + n * 17 }} {{ y }}q8 -.3 {{ 12 + 4 * nicks[(n + number) % 13] }} .15q-8 .5 -12 -.15Z{% endfor %}{% endfor %}"}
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
