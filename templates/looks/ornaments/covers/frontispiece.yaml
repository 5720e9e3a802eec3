# The cover of `horror`: a woodcut in a toothed border, with the title cut in the black above it.
let:
  troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"
  is_crest: "{{ troupe.shows == 'emblem' }}"
  c: "{{ w / 2 }}"
  foot: "{{ h - 11.4 }}"  # of the border
  # The tagline's ribbon. Its type cannot shrink with a small cover, and turns narrow sooner than take a second row.
  is_narrow: "{{ tagline | length * 1.08 / min(k, 1.25) > w - 13 - 5 }}"
  run: "{{ tagline | length * (0.9 if is_narrow else 1.08) / min(k, 1.25) }}"  # in its smallest type
  long: "{{ min(max(run * 1.12 * min(max(k, 1), 1.25) + 5, 34), w - 13) }}"
  high: "{{ 2.4 + 2.3 / min(k, 1) * min(1 + run // (w - 13 - 5 + 0.1), 3) if tagline else 0 }}"
  mound: "{{ foot - (high + 4 if tagline else 6.6) }}"  # where the figures end
  wide: "{{ min(w - 10.4, 82) }}"  # of the title
  # The title's height: less for a single line.
  logo: "{{ max(12, lock_up(title, look.title_font, wide * 0.94, 19.4 / lettering.pitch, false, 0, true) | sum(attribute='size') * lettering.pitch + 1.6 if title.split() | length < 6 else 21) }}"
  tall: "{{ min(mound - logo - 5.5, 52) }}"
  sky: "{{ mound - tall - 4 }}"
  cast: "{{ troupe.cast if troupe.shows == 'cast' else [] }}"
  seats: "{{ cast | map(attribute='seat') | list }}"
  is_haunted: "{{ cast and seats[0].startswith('looming') }}"
  eye: "{{ mound - tall * (0.52 if is_crest else 0.63 if is_haunted else 0.54) }}"  # the centre of the moon
  moon: "{{ tall * (0.36 if is_crest else 0.38 if is_haunted else 0.47) }}"
  is_pale: "{{ cast and (cast[0].is_dark or seats[0] == 'looming.phantom') }}"  # the moon, behind a dark figure
  ink: "{{ pitch if pitch | ink == '#ffffff' else look.ink }}"
boxes:
  - {bleed: true, fill: "{{ pitch }}", low_ink: hide}
  - name: Print
    decoration: true
    boxes:
      - {name: Picture, if: troupe.shows == 'cover', x: 3, right: 3, y: "{{ sky + 4 }}", height: "{{ foot - sky - 5 }}", image: "{{ game.theme.cover }}", stroke: "{{ bone }}", low_ink: hide}
      - name: View
        if: troupe.shows != 'cover'
        x: 3
        right: 3
        y: "{{ sky }}"
        height: "{{ mound + 2 - sky }}"
        scenery: "{{ troupe.land }} {{ look.season }} {{ 'night' if is_crest else 'blood' }} {{ game.title | length % 2 * 3 }} backdrop {{ 'cleared sunless' if cast }}"
        style: horror
        let: {span: "{{ w - 9 }}", figures: "{{ cast }}", floor: "{{ mound + 2 - sky }}"}
        boxes:
          - name: Glory
            x: "{{ c - 3 }}"
            y: "{{ eye - sky }}"
            width: 1
            height: 1
            low_ink: hide
            boxes:
              # The night closes in from above, as strokes that widen until they meet.
              - fill: "{{ ink }}"
                path: >-
                  {% for n in range(-33, 34) %}{% set a = n * 2.8 %}{% set near = moon - 2 + n * 7 % 5 * 0.8 + (abs(n) / 27) ** 6 * w / 30 %}
                  M{{ near * sin(a) }} {{ -near * cos(a) }}L{{ (near + 9) * sin(a + 1.5) }} {{ -(near + 9) * cos(a + 1.5) }}L{{ 150 * sin(a + 1.5) }} {{ -150 * cos(a + 1.5) }}
                  {{ 150 * sin(a - 1.5) }} {{ -150 * cos(a - 1.5) }} {{ (near + 9) * sin(a - 1.5) }} {{ -(near + 9) * cos(a - 1.5) }}Z{% endfor %}
              - {sides: 64, x: "{{ -moon }}", y: "{{ -moon }}", width: "{{ 2 * moon }}", height: "{{ 2 * moon }}", fill: "{{ bone if is_pale else blood | mix('#e8301c', 0.35) }}", texture: stone,
                 stroke: "{{ ink }}", stroke_width: 0.7}
              - fill: "{{ ink }}"
                path: >-
                  {% for n in range(90) %}{% set near = moon * (0.72 + n * 7 % 4 * 0.05) %}M{{ near * sin(n * 4) }} {{ near * cos(n * 4) }}
                  {{ moon * sin(n * 4 + 0.9) }} {{ moon * cos(n * 4 + 0.9) }} {{ moon * sin(n * 4 - 0.9) }} {{ moon * cos(n * 4 - 0.9) }}Z{% endfor %}
              - {if: is_crest, sides: 64, x: "{{ -moon - 0.6 }}", y: "{{ -moon - 0.6 }}", width: "{{ 2 * moon + 1.2 }}", height: "{{ 2 * moon + 1.2 }}", stroke: "{{ bone }}", stroke_width: 0.45}
          - name: Crest
            if: is_crest
            x: "{{ c - 3 - moon * 1.18 }}"
            y: "{{ eye - sky - moon * 1.18 }}"
            width: "{{ 2.36 * moon }}"
            height: "{{ 2.36 * moon }}"
            include: looks/ornaments/covers/wreath.yaml
            let: {leaves: ["{{ bone }}", "{{ bone | mix(ink, 0.2) }}"], vein: "{{ ink }}", stem: 0.3, berry: "{{ blood }}"}
          - {include: parts/group.yaml, let: {planes: "{{ ['far', 'own'] if low_ink else ['far'] }}"}}
          - {if: "'looming.phantom' in seats and not low_ink", include: looks/ornaments/covers/phantom.yaml, let: {across: "{{ w - 6 }}"}}
          # What looms sinks into the dark, in strokes that widen downwards, and one light is cut out of that.
          - name: Dark
            if: is_haunted
            low_ink: hide
            y: "{{ floor - tall * 0.57 }}"
            let: {deep: "{{ tall * 0.57 }}", rows: "{{ (tall * 0.57 / 0.62) | int }}"}
            boxes:
              - {fill: ["{{ ink ~ '00' }}", "{{ ink ~ '90' }}", "{{ ink ~ 'e0' }}", "{{ ink }}"]}
              - fill: "{{ ink }}"
                path: >-
                  {% for n in range(5, rows) %}{% set y, thick = n * 0.62, (n - 4) / rows * 0.75 %}M0 {{ y }}Q{{ c - 3 }} {{ y + 5 }} {{ w - 6 }} {{ y }}v{{ thick * 1.5 }}Q{{ c - 3 }} {{ y + 5 + thick * 0.2 }} 0 {{ y + thick * 1.5 }}Z{% endfor %}
              - x: "{{ c - 3 }}"
                y: "{{ deep - tall * 0.25 }}"
                width: 1
                height: 1
                boxes:
                  - {sides: 48, x: -19, y: -19, width: 38, height: 38, gradient: radial, fill: ["#f0a030", "{{ blood ~ 'b0' }}", "{{ blood ~ '00' }}", "{{ blood ~ '00' }}"]}
                  - fill: "#f6c868"
                    path: >-
                      {% for n in range(-19, 20) %}{% set a, far = n * 6.4, tall * (0.235 + n % 2 * 0.06 + n * 7 % 3 * 0.012) %}M0 0L{{ far * 0.55 * sin(a - 1.5) }} {{ far * -0.55 * cos(a - 1.5) }}
                      {{ far * sin(a) }} {{ -far * cos(a) }} {{ far * 0.55 * sin(a + 1.5) }} {{ far * -0.55 * cos(a + 1.5) }}Z{% endfor %}
          - {name: Skyline, if: "cast and 'looming.prize' not in seats and 'omen.place' not in seats", include: looks/ornaments/covers/skyline.yaml,
             let: {across: "{{ w - 6 }}", tints: "{{ [[ink, ink], [ink, ink]] }}", lamp: "#f6c868", line: "{{ bone }}"}}
          - {include: looks/ornaments/covers/cast.yaml, let: {planes: [middle, front]}}
      - name: Emblem
        if: is_crest
        x: "{{ c - moon * 0.7 }}"
        y: "{{ eye - moon * 0.7 }}"
        width: "{{ moon * 1.4 }}"
        height: "{{ moon * 1.4 }}"
        boxes:
          - {sides: 64, fill: "{{ bone }}", texture: paper, stroke: "{{ ink }}", stroke_width: 0.6}
          - {sides: 64, inset: 1, stroke: "{{ ink }}", stroke_width: 0.7, dash: [0.22, 0.4], low_ink: hide}
          - {icon: "{{ look.icon }}", style: horror, inset: "{{ moon * 0.2 }}", color: "{{ ink }}"}
      - {x: 3, right: 3, y: "{{ mound + 2 }}", height: 0.2, fill: "{{ ink }}", low_ink: only}
      - name: Mound
        low_ink: hide
        x: 3
        right: 3
        y: "{{ mound - 8 }}"
        height: "{{ foot - mound + 7 }}"
        clip: true
        let:
          # Boards or stone, waves, or grass.
          brow: >-
            M0 7{% for n in range((w // 3) | int) %}{% if troupe.ledge in ['table', 'wall', 'rail'] or troupe.ledge and cast | selectattr('person') | list %}h3
            {% elif troupe.ledge == 'waves' %}c2.4 0 2.4 -2.6 5 -2.4q-1.6 1.6 1 2.4
            {% else %}l.8 {{ -tears[n % 13] * 1.6 - 0.5 }}l.2 {{ tears[n % 13] * 1.6 + 0.3 }}l1.1 {{ -tears[n * 3 % 13] - 0.3 }}l-.1 {{ tears[n * 3 % 13] + 0.5 }}h1{% endif %}{% endfor %}V30H0Z
        boxes:
          - {path: "{{ brow }}", offset: [0, -0.35], fill: "{{ bone }}"}
          - {path: "{{ brow }}", fill: "{{ ink }}"}
          - {path: "{% for n in range((w // 1.6) | int) %}M{{ n * 1.6 }} {{ 8.6 + n * 5 % 7 * 0.85 }}q2 -0.7 {{ 3 + n % 3 }} 0q-2 -.2 -{{ 3 + n % 3 }} 0Z{% endfor %}", fill: "{{ bone }}"}
      - name: Rail  # so that nobody stands in the water
        if: troupe.ledge == 'waves' and cast | selectattr('person') | list
        low_ink: hide
        x: 3
        right: 3
        y: "{{ mound - 1.8 }}"
        height: "{{ foot - mound + 0.8 }}"
        fill: "{{ ink }}"
        clip: true
        boxes:
          - {for: "n in range((w // 7) | int + 2)", x: "{{ (c - 3) % 7 + n * 7 - 8 }}", width: 2, fill: "{{ bone }}", texture: wood}
          - {y: 6.4, height: 1.4, fill: "{{ bone }}", texture: wood, stroke: "{{ ink }}", stroke_width: 0.3}
          - {x: -1, right: -1, height: 2.8, fill: "{{ bone }}", texture: wood, stroke: "{{ ink }}", stroke_width: 0.5}
          - {path: "{% for n in range((w // 5) | int) %}M{{ n * 5 }} {{ 0.9 + n * 5 % 3 * 0.55 }}q3 -.6 7 0q-3 -.1 -7 0Z{% endfor %}", fill: "{{ ink }}"}
      - name: Border
        x: 2.6
        right: 2.6
        y: 2.6
        height: "{{ foot - 3.6 }}"
        let: {long: "{{ w - 5.2 }}", high: "{{ foot - 3.6 }}", teeth: "{{ [(w // 1.7) | int, (foot // 1.7) | int] }}"}
        boxes:
          - {stroke: "{{ ink }}", stroke_width: 2.8, low_ink: hide}
          - {stroke: "{{ bone }}", stroke_width: 1.9}
          - fill: "{{ ink }}"
            low_ink: hide
            path: >-
              {% for y, way in [[0, 1], [high, -1]] %}M0 {{ y + way * 0.6 }}{{ 'l%.3f %.1fl%.3f %.1f' % (long / teeth[0] / 2, way * -1.2, long / teeth[0] / 2, way * 1.2) * teeth[0] }}Z{% endfor %}
              {% for x, way in [[0, 1], [long, -1]] %}M{{ x + way * 0.6 }} 0{{ 'l%.1f %.3fl%.1f %.3f' % (way * -1.2, high / teeth[1] / 2, way * 1.2, high / teeth[1] / 2) * teeth[1] }}Z{% endfor %}
          - {name: Corner, for: "x, y in [[0, 0], [long, 0], [0, high], [long, high]]", x: "{{ x - 1.5 }}", y: "{{ y - 1.5 }}", width: 3, height: 3, fill: "{{ blood }}",
             stroke: "{{ bone }}", stroke_width: 0.3, low_ink: hide, boxes: [{shape: star, sides: 4, waist: 0.35, inset: 0.3, fill: "{{ bone }}"}]}
  - {name: Title, x: "{{ c - wide / 2 }}", width: "{{ wide }}", y: "{{ 4.8 + (mound - logo - 5.5 - tall) / 2 }}", height: "{{ logo }}", include: looks/ornaments/horror.yaml, let: {part: logo, w: "{{ wide }}", h: "{{ logo }}"}}
  - name: Scroll
    if: tagline
    x: "{{ c - long / 2 }}"
    width: "{{ long }}"
    y: "{{ foot - 3.2 - high }}"
    height: "{{ high }}"
    boxes:
      - {for: "x, way in [[0, -1], [long, 1]]", path: "M{{ x - way * 2 }} 1.2h{{ way * 6 }}l{{ way * -1.5 }} {{ high / 2 - 0.3 }}l{{ way * 1.5 }} {{ high / 2 - 0.3 }}h{{ way * -6 }}Z",
         fill: "{{ blood }}", stroke: "{{ ink }}", stroke_width: 0.3, decoration: true, low_ink: hide}
      - {fill: "{{ bone }}", texture: paper, stroke: "{{ ink }}", stroke_width: 0.4}
      - {path: "{% for n in range(1, (high // 0.55) | int + 1) %}M0 {{ n * 0.55 - 0.4 }}l{{ 1.3 + n % 2 * 0.8 }} .1L0 {{ n * 0.55 - 0.12 }}ZM{{ long }} {{ n * 0.55 - 0.4 }}l-{{ 1.3 + n % 2 * 0.8 }} .1L{{ long }} {{ n * 0.55 - 0.12 }}Z{% endfor %}",
         fill: "{{ ink }}", decoration: true, low_ink: hide}
      - {text: "{{ tagline }}", x: 2.5, right: 2.5, y: 0.8, bottom: 0.8, font: "{{ look.label_font if is_narrow else look.font }}", size: 6.8, leading: 0.95, italic: true, bold: true, color: "{{ look.ink }}"}
  - {name: Seal, if: troupe.shows == 'pictures', x: "{{ c - 4 }}", y: "{{ foot - (high + 10.6 if tagline else 8.4) }}", width: 8, height: 8, decoration: true,
     include: looks/ornaments/horror.yaml, let: {part: badge}}
