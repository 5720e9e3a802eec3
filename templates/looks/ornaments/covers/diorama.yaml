# The cover of `storybook`: a toy theatre of cut paper, with the title hung over its opening.
let:
  troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"
  is_crest: "{{ troupe.shows == 'emblem' }}"
  c: "{{ w / 2 }}"
  # The tagline's length, in type that cannot shrink with a small cover, and the ribbon that holds it.
  run: "{{ tagline | length * (1.1 if tagline | length <= 70 * k ** 2 else 0.98) / min(k * 1.08, 1) }}"
  long: "{{ min(max(run + 5, 34), w - 10) }}"
  high: "{{ max(4.7, 1.9 + 2.1 / min(k, 1) * min(1 + run // (long - 5 + 2), 3)) if tagline else 0 }}"
  bank: "{{ h - (high + 11.6 if tagline else 13.6) }}"  # where the figures end
  tall: "{{ min(bank - 30, 48) }}"
  wide: "{{ min(w - 9, 80) }}"  # of the title
  is_watery: "{{ look.land in ['sea', 'deep', 'space', 'planet', 'colony'] }}"
  greens: "{{ ['#9be0d2', '#45b8b8', '#2585a8'] if is_watery else ['#b4d465', '#5fae5c', '#27806e'] }}"
  # In 100 x 100, each growing up from the middle of its foot.
  fern: >-
    M49 100V18Q42 8 50 0Q58 8 51 18V100Z{% for n in range(6) %}{% set y = 88 - n * 12.5 %}{% set l = 34 - n * 3.6 %}
    M50 {{ y }}q{{ l * 0.2 }} -{{ l * 0.62 }} {{ l }} -{{ l * 0.6 }}q-{{ l * 0.2 }} {{ l * 0.62 }} -{{ l }} {{ l * 0.6 }}Z
    M50 {{ y }}q-{{ l * 0.8 }} 0 -{{ l }} -{{ l * 0.6 }}q{{ l * 0.8 }} 0 {{ l }} {{ l * 0.6 }}Z{% endfor %}
  leaf: M50 100C14 78 20 30 50 0C80 30 86 78 50 100Z
  ribs: M50 96V20M50 78 35 60M50 78 65 60M50 58 38 42M50 58 62 42
  daisy: "{% for n in range(6) %}M{{ 50 + 29 * sin(n * 60) - 19 }} {{ 50 - 29 * cos(n * 60) }}a19 19 0 1 1 0 .01z{% endfor %}M30 50a20 20 0 1 1 0 .01z"
boxes:
  - name: Theatre
    decoration: true
    boxes:
      - {name: Picture, if: troupe.shows == 'cover', y: 17, height: "{{ bank - 14 }}", image: "{{ game.theme.cover }}", low_ink: hide}
      - name: View
        if: troupe.shows != 'cover'
        x: "{{ 2 * low_ink }}"
        right: "{{ 2 * low_ink }}"
        y: "{{ 13 * low_ink }}"
        height: "{{ bank + 3 - 13 * low_ink }}"
        scenery: "{{ look.land }} {{ look.season }} {{ look.hour or hours[0] }} {{ game.title | length % 3 * 2 }} backdrop"
        style: storybook
        boxes:
          - name: Crest
            if: is_crest
            let: {size: "{{ tall * 0.88 }}"}
            x: "{{ c - size / 2 - 2 * low_ink }}"
            y: "{{ bank - size - 2.5 - 13 * low_ink }}"
            width: "{{ size }}"
            height: "{{ size }}"
            boxes:
              - {for: "start, color in [[0, '#f59a3c'], [10, accent]]", shape: star, sides: 18, waist: 0.8, start: "{{ start }}", inset: "{{ start * 0.08 - 3.4 }}",
                 fill: "{{ color }}", lift: 0.6}
              - {sides: 64, inset: 1, fill: "{{ cloud }}", texture: paper, lift: 0.7}
              - {inset: 2.6, include: looks/ornaments/covers/wreath.yaml, let: {leaves: ["#7cbf55", "#2f8f68"], vein: "#2f8f68", stem: 0.1, berry: "#ee5a48"}}
              - {sides: 64, inset: "{{ size * 0.22 }}", fill: "{{ pastel }}", texture: paper, lift: 0.5}
              - {sides: 64, inset: "{{ size * 0.22 + 0.8 }}", stroke: white, stroke_width: 0.3, dash: [0.9, 0.7]}
              - {path: "{{ daisy }}", view: [100, 100], x: 44.5%, y: 7.5%, width: 11%, height: 11%, fill: "#ee5a48", lift: 0.35, boxes: [{sides: 24, inset: 1.25, fill: "{{ accent }}"}]}
          - {include: looks/ornaments/covers/cast.yaml, let: {tall: "{{ tall + 5 }}", span: "{{ w - 10 }}"}}
      - {name: Emblem, if: is_crest, let: {size: "{{ tall * 0.4 }}"}, icon: "{{ look.icon }}", style: storybook, color: "{{ deep }}",
         x: "{{ c - size / 2 }}", y: "{{ bank - 2.5 - tall * 0.44 - size / 2 }}", width: "{{ size }}", height: "{{ size }}"}
      # Three sheets, each with a wider opening than the one behind it.
      - name: Wing
        for: color in [greens[1], greens[2], deep]
        low_ink: hide
        let:
          side: "{{ [3.9, 2.3, 0.7][loop.index0] }}"
          top: "{{ [21, 15, 7][loop.index0] }}"
          bumps: "{{ [7, 6, 5][loop.index0] }}"
          across: "{{ (w // (9 + loop.index0 * 2)) | int }}"
          rise: "{{ (bank + 6 - top - 10) / bumps }}"
        path: >-
          M-30 -30H{{ w + 30 }}V{{ bank + 6 }}H{{ w - side + 1 }}{{ ('a%.2f %.2f 0 0 0 0 %.2f' % (rise * 0.7, rise * 0.7, -rise)) * bumps }}
          {% for n in range(1, across + 1) %}{% set at = 1 - 2 * n / across %}A7 7 0 0 0 {{ c + at * (c - side + 1) }} {{ top + 10 * abs(at) ** 2.6 }}{% endfor %}
          {{ ('a%.2f %.2f 0 0 0 0 %.2f' % (rise * 0.7, rise * 0.7, rise)) * bumps }}H-30Z
        fill: "{{ color }}"
        texture: paper
        lift: 0.55
      - name: Leaf
        for: n in range((w // 4.2) | int)
        if: abs(1 + n * 4.3 - c) > wide * 0.36
        let: {x: "{{ 1 + n * 4.3 }}", down: "{{ 10 * abs(x / c - 1) ** 2.6 + [6.5, 11, 15.5, 8.5, 13][n % 5] }}"}
        x: "{{ x - 1.9 }}"
        y: "{{ down }}"
        width: 3.8
        height: 3.8
        rotate: "{{ 180 + (x - c) * 1.4 + n * 37 % 50 - 25 }}"
        path: "{{ leaf }}"
        view: [100, 100]
        fill: "{{ greens[0] if n % 5 == 2 else greens[1] | mix(greens[0], 0.35) }}"
        lift: 0.3
        low_ink: hide
      - name: Star
        for: x, y, size in [[5.5, 4.5, 3], [12, 2.6, 1.6], [3, 11, 1.7], [w - 6.4, 4, 2.4], [w - 3, 10.5, 1.9], [w - 13, 2.6, 1.5]]
        x: "{{ x - size / 2 }}"
        y: "{{ y - size / 2 }}"
        width: "{{ size }}"
        height: "{{ size }}"
        rotate: "{{ x * 17 }}"
        path: "{{ stud }}"
        view: [100, 100]
        fill: "{{ accent }}"
        low_ink: hide
      - {name: Hill, for: "color, up, tilt in [[greens[0], 1.6, 1], [greens[1], -0.2, -1]]", low_ink: hide, fill: "{{ color }}", texture: paper, lift: 0.5, y: "{{ bank - up }}",
         path: "M-30 {{ tilt }}H0C{{ w * 0.2 }} {{ -2.4 * tilt }} {{ w * 0.35 }} {{ -tilt }} {{ c }} 0S{{ w * 0.85 }} {{ 2 * tilt }} {{ w }} {{ -1.5 * tilt }}h30V12H-30Z"}
      - name: Plant
        for: way in [-1, 1]
        low_ink: hide
        x: "{{ c + way * c }}"
        y: "{{ h - 11 }}"
        width: 1
        height: 1
        boxes:
          - for: x, size, turn, shape, color in [[0.4, 19, 0, fern, greens[0]], [2, 12.5, 26, leaf, greens[2]], [0, 12, -4, leaf, greens[1]], [4, 12.5, 58, fern, greens[0]]]
            x: "{{ -way * x - size / 2 }}"
            y: "{{ -size }}"
            width: "{{ size }}"
            height: "{{ size }}"
            about: ["{{ -way * x }}", 0]
            rotate: "{{ -way * turn + way * way * 2 }}"
            boxes:
              - {path: "{{ shape }}", view: [100, 100], fill: "{{ color }}", lift: 0.45}
              - {if: shape == leaf, path: "{{ ribs }}", view: [100, 100], stroke: "{{ color | mix('white', 0.45) }}", stroke_width: 0.22}
      - {name: Foot, low_ink: hide, fill: "{{ deep }}", texture: paper, lift: 0.5, y: "{{ h - 11.2 }}",
         path: "M-30 -2.4H0Q{{ w * 0.2 }} -.2 {{ c }} -.2T{{ w }} -2.4h30V42H-30Z"}
      - name: Flower
        for: x, up, size, color in [[3.4, 15, 5, '#ee5a48'], [7.6, 12.6, 3.4, cloud], [w - 3.6, 15.6, 4.4, '#f58fb0'], [w - 7.4, 12.8, 3.6, accent]]
        low_ink: hide
        x: "{{ x - size / 2 }}"
        y: "{{ h - up - size / 2 }}"
        width: "{{ size }}"
        height: "{{ size }}"
        rotate: "{{ x * 9 }}"
        boxes:
          - {path: "{{ daisy }}", view: [100, 100], fill: "{{ color }}", lift: 0.35}
          - {sides: 24, inset: "{{ size * 0.33 }}", fill: "{{ '#ee5a48' if color == accent else accent }}"}
      - {x: 2, right: 2, y: "{{ bank + 3 }}", height: 0.2, fill: "{{ look.color | pen }}", low_ink: only}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
  - {name: Title, x: "{{ c - wide / 2 }}", width: "{{ wide }}", y: 2.6, height: 26, include: looks/ornaments/storybook.yaml, let: {part: logo, w: "{{ wide }}", h: 26}}
  - name: Ribbon
    if: tagline
    x: "{{ c - long / 2 }}"
    width: "{{ long }}"
    y: "{{ h - 11.4 - high }}"
    height: "{{ high }}"
    boxes:
      - {path: "M-1 0H{{ long + 1 }}l-1.3 {{ high / 2 }}l1.3 {{ high / 2 }}H-1l1.3 -{{ high / 2 }}Z", fill: "{{ cloud }}", texture: paper, lift: 0.6, stroke: "{{ look.color if low_ink }}"}
      - {text: "{{ tagline }}", x: 1, right: 1, size: 6.8, leading: 0.95, bold: true, color: "{{ look.ink }}"}
