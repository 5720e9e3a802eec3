# The woodcut behind a chapter's heading, `long` x 20. Each `number` of six has its own, of which a long heading hides the left.
# A chapter that is named for a bright `hour` has no moon.
let:
  cut: "{{ 'briar' if hour in ['dawn', 'day'] else ['raven', 'candles', 'web', 'briar', 'bats', 'moons'][(number - 1) % 6] }}"
  red: "{{ blood | mix('#e02020', 0.25) }}"
  ground: "{{ {'raven': red, 'web': red, 'bats': bone}.get(cut, black) }}"
  raven: M0 18Q6 11 16 10Q22 2 32 5Q40 8 42 17Q60 22 74 40L100 60 96 63 91 62 90 66 68 54Q58 57 50 55L48 68H45V54L40 52 37 68H34L35 50Q22 42 20 30L17 31 18 26 15 26 16 22Q8 19 0 18Z
  feathers: M21 13a2.2 2.2 0 1 1 0 .1ZM35 23Q36 44 76 50 41 41 35 23ZM42 24Q47 38 69 43 50 35 42 24ZM50 26Q55 33 64 36 57 31 50 26ZM76 53 93 61 77 51Z
  bat: M50 20L53 12 55 21Q58 25 63 22 70 16 71 3 88 6 100 26 89 22 85 33 76 27 71 38 62 33 57 40L50 52 43 40Q38 33 29 38 24 27 15 33 11 22 0 26 12 6 29 3 30 16 37 22 42 25 45 21L47 12Z
  spark: M50 0Q55 45 100 50 55 55 50 100 45 55 0 50 45 45 50 0Z
  rays: "{% for n in range(28) %}{% set turn = n * 360 / 28 %}M{% for far, aside in [[22, -5], [50 - 10 * (n % 2), 0], [22, 5]] %} {{ 50 + far * sin(turn + aside) }} {{ 50 + far * cos(turn + aside) }}{% endfor %}Z{% endfor %}"
boxes:
  - {inset: -0.4, fill: "{{ black }}"}
  - inset: 1.2
    fill: "{{ ground }}"
    clip: true
    boxes:
      - {name: Sky, if: "cut in ['raven', 'bats']", fill: "{{ black }}", path: "
          {%- for row in range(14) %}{% set thick = 0.1 + (row - 8) ** 2 / 90 %}{% for n in range((long // 19) | int) %}
          M{{ long + 9 * nicks[(row * 5) % 13] - 19 * n }} {{ row * 1.3 + 0.2 }}q-9 {{ -thick }} {{ -17 - 5 * nicks[(row + n) % 13] }} 0q9 {{ thick }} {{ 17 + 5 * nicks[(row + n) % 13] }} 0Z{% endfor %}{% endfor %}"}
      # Each is 70 x 17.6.
      - for: repeat in range(((long + 25) // 70) | int)
        right: "{{ 70 * repeat }}"
        width: 70
        boxes:
          - if: cut == 'raven'
            boxes:
              - {name: Moon, shape: ellipse, x: 44, y: -2.6, width: 23, height: 23, fill: "{{ bone }}", stroke: "{{ black }}", stroke_width: 0.5}
              - {name: Bough, fill: "{{ black }}", path: "M71 14.6Q60 16 52 15.2T38 14.4L33 10.6 31.6 6.4 32 10.6 27 9 32.4 11.6 35.4 14.2Q26 14 18 15.4L12 11.6 10 7.4 11 12 15.6 15.8 2 15 15 17Q28 15.6 38 16.2T54 17.4L71 18Z"}
              - x: 46.4
                y: 1.4
                width: 20.6
                height: 14.4
                boxes:
                  - {path: "{{ raven }}", view: [100, 70], stroke: "{{ bone }}", stroke_width: 0.6}
                  - {path: "{{ raven }}", view: [100, 70], fill: "{{ black }}"}
                  - {path: "{{ feathers }}", view: [100, 70], fill: "{{ bone }}"}

          - if: cut == 'candles'
            let: {row: [[4, 9], [13, 7], [22.4, 10.6], [31.6, 7.4], [41.4, 10], [51.6, 6.6], [62.6, 8.8]]}  # the middle and top of each
            boxes:
              - {name: Halo, for: "x, top in row", x: "{{ x - 7.5 }}", y: "{{ top - 10 }}", width: 15, height: 15, boxes: [
                  {path: "{{ rays }}", view: [100, 100], fill: "{{ red }}"}, {shape: ellipse, inset: 3.9, fill: "{{ red }}"}]}
              - name: Candle
                for: x, top in row
                x: "{{ x }}"
                y: "{{ top }}"
                boxes:
                  - {path: M-2.2 .6H2.2V12H-2.2Z, fill: "{{ bone }}", stroke: "{{ black }}", stroke_width: 0.4}
                  - {path: "{% for n in range(11) %}M2.2 {{ 2.4 + 0.8 * n }}v.4l{{ -1.3 - nicks[n] }} .1Z{% endfor %}", fill: "{{ black }}"}
                  - {path: "M-2.6 .2Q0 1.2 2.6 0V2.4q-.5 1-1 0V1.9q-.5-.6-1 0V{{ 3 + loop.index % 3 * 0.7 }}q-.6 1.2-1.2 0V2.2q-.4-.6-.9 0V{{ 5.2 - loop.index % 2 * 2 }}q-.6 1.2-1.1 0Z",
                     fill: "{{ bone }}", stroke: "{{ black }}", stroke_width: 0.3}
                  - {path: M0-.1C-2.4-.8-1.2-3.2 .3-5.6 .3-3.6 2.4-1 0-.1Z, fill: "{{ bone }}", stroke: "{{ black }}", stroke_width: 0.3}
                  - {path: M0 .7Q-.6-1 0-2.2 .6-1 0 .7Z, fill: "{{ black }}"}

          - if: cut == 'web'
            boxes:
              - for: x, y in [[70, 0], [26, 17.6], [0, 0]]
                stroke: "{{ bone }}"
                stroke_width: 0.3
                path: >-
                  {% for n in range(16) %}M{{ x }} {{ y }}l{{ 20 * cos(22.5 * n + 8) }} {{ 20 * sin(22.5 * n + 8) }}{% endfor %}
                  {% for far in [3.4, 6.6, 10, 13.6, 17.4] %}M{{ x + far * cos(8) }} {{ y + far * sin(8) }}{% for n in range(1, 17) %}
                  Q{{ x + far * 0.86 * cos(22.5 * n - 3) }} {{ y + far * 0.86 * sin(22.5 * n - 3) }} {{ x + far * cos(22.5 * n + 8) }} {{ y + far * sin(22.5 * n + 8) }}{% endfor %}{% endfor %}
              - name: Spider
                x: 50
                y: 9.6
                let: {legs: "{% for way in [-1, 1] %}{% for knee, foot in [[[3.6, -4], [4.4, -7.6]], [[5, -1.8], [7.6, -3.6]], [[4.8, 1], [7, 4.4]], [[3, 3], [3.2, 7]]] %}M0 1L{{ way * knee[0] }} {{ knee[1] }} {{ way * foot[0] }} {{ foot[1] }}{% endfor %}{% endfor %}",
                      body: M0 .6C-4.4-1-3.2-6.2 0-6.2S4.4-1 0 .6ZM0 0C2.4 0 2.2 3 .9 3.4L.6 4.6 .2 3.6H-.2L-.6 4.6-.9 3.4C-2.2 3-2.4 0 0 0Z}
                boxes:
                  - {path: M0-10V0, stroke: "{{ bone }}", stroke_width: 0.3}
                  - {for: "color, wide in [[bone, 1.3], [black, 0.75]]", path: "{{ legs }}", stroke: "{{ color }}", stroke_width: "{{ wide }}"}
                  - {path: "{{ body }}", fill: "{{ black }}", stroke: "{{ bone }}", stroke_width: 0.28}
                  - {path: M0-5 1-3.2 0-1.2-1-3.2ZM-1 2.2l.8 .3-.5 .4ZM1 2.2l-.8 .3 .5 .4Z, fill: "{{ bone }}"}

          - if: cut == 'briar'
            boxes:
              - name: Stem
                for: way in [-1, 1]
                let: {stem: "M-5 8.8q7.5 {{ 11 * way }} 15 0{{ 't15 0' * 4 }}"}
                boxes:
                  - {path: "{{ stem }}", stroke: "{{ black }}", stroke_width: 2.2}
                  - {name: Thorns, fill: "{{ bone }}", path: "{% for n in range(5) %}{% set up = way * (-1) ** n %}{% for along, out, lean in [[3.6, 4, -1.6], [7.5, 5.5, 0.4], [11.4, 4, 1.8]] %}
                      M{{ 15 * n - 5.9 + along }} {{ 8.8 + up * out }}l{{ 0.9 + lean }} {{ up * 3 }} {{ 0.9 - lean }} {{ -up * 3 }}Z{% endfor %}{% endfor %}"}
                  - {path: "{{ stem }}", stroke: "{{ bone }}", stroke_width: 1.2}
                  - {path: "{{ stem }}", stroke: "{{ black }}", stroke_width: 0.25, dash: [2.6, 0.8, 0.7, 1]}
              - name: Rose
                for: n in range(5)
                x: "{{ 15 * n - 1.7 }}"
                y: 4.6
                width: 8.4
                height: 8.4
                rotate: "{{ 50 * n }}"
                boxes:
                  - {path: "M50 14{% for n in range(1, 6) %}A23 23 0 0 1 {{ 50 + 36 * sin(72 * n) }} {{ 50 - 36 * cos(72 * n) }}{% endfor %}Z", view: [100, 100], inset: -0.3, fill: "{{ red }}"}
                  - {path: "M50 52q-9-5 0-12 14 0 12 15-12 15-27 1-6-22 15-27 25 2 25 26M71 64Q50 86 27 67M24 58Q16 34 33 22", view: [100, 100], stroke: "{{ black }}", stroke_width: 0.45}

          - if: cut == 'bats'
            boxes:
              - {name: Moon, shape: ellipse, x: 47, y: -0.2, width: 18, height: 18, fill: "{{ red }}", stroke: "{{ black }}", stroke_width: 0.5}
              - for: x, y, size, turn in [[43, 2.2, 26, -7], [28, 7.6, 15, 14], [19, 1.4, 11, -14], [8, 8.6, 11, 8], [35, 1, 7, 6]]
                x: "{{ x }}"
                y: "{{ y }}"
                width: "{{ size }}"
                height: "{{ size * 0.52 }}"
                rotate: "{{ turn }}"
                boxes:
                  - {path: "{{ bat }}", view: [100, 52], stroke: "{{ bone }}", stroke_width: 0.9}
                  - {path: "{{ bat }}", view: [100, 52], fill: "{{ black }}"}
                  - {view: [100, 52], fill: "{{ bone }}", path: "M46 24l3 1.5-2 1.5ZM54 24l-3 1.5 2 1.5ZM73 8Q82 18 84 28 80 18 73 8ZM72 10Q74 22 71 33 72 22 72 10Z
                      M27 8Q18 18 16 28 20 18 27 8ZM28 10Q26 22 29 33 28 22 28 10Z"}

          - if: cut == 'moons'
            boxes:
              - {name: Halo, x: 46.5, y: -4.7, width: 27, height: 27, path: "{{ rays }}", view: [100, 100], fill: "{{ red }}"}
              - name: Moon
                for: x, r, lit in [[60, 6.2, 1], [42.6, 4.8, 0.45], [30, 4.4, 0.02], [18.4, 4, -0.4], [7.6, 3.6, -0.65]]
                x: "{{ x - r }}"
                y: "{{ 8.8 - r }}"
                width: "{{ 2 * r }}"
                height: "{{ 2 * r }}"
                boxes:
                  - {shape: ellipse, fill: "{{ red }}"}
                  - {path: "M50 0A50 50 0 0 1 50 100A{{ 50 * abs(lit) }} 50 0 0 {{ 1 if lit > 0 else 0 }} 50 0Z", view: [100, 100], fill: "{{ bone }}"}
                  - {if: lit == 1, view: [100, 100], fill: "{{ black }}", path: "M20 42Q32 52 43 41 32 58 20 42ZM57 41Q68 52 80 42 68 58 57 41ZM18 34Q32 22 45 33 32 27 18 34ZM55 33Q68 22 82 34 68 27 55 33Z
                      M50 38 43 64H56L47 61ZM36 77Q50 68 64 77 50 75 36 77ZM43 82H57L50 85Z"}
              - {name: Star, for: "n in range(8)", x: "{{ [35, 23, 11.6, 0.6][n // 2] }}", y: "{{ [1, 13.6][n % 2] }}", width: 3, height: 3, path: "{{ spark }}", view: [100, 100], fill: "{{ bone }}"}
  - {inset: 1.2, stroke: "{{ bone if ground == black else black }}", stroke_width: 0.3}
