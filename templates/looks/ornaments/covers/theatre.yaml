# The frame of storybook's toy theatre, `w` x `h`, cut to suit the game's season and its `troupe`'s land. Its opening
# ends at `bank`, and it is plain below `foot`. `pieces` may ask for only the `arch` or the `foreground`.
let:
  c: "{{ w / 2 }}"
  has_arch: "{{ pieces is not defined or 'arch' in pieces }}"
  is_front: "{{ pieces is not defined or 'foreground' in pieces }}"
  theme: "{{ troupe.theatre.name }}"
  papers: "{{ troupe.theatre.papers }}"
  # What is built across its foot, where nothing grows. Nobody stands in water.
  ledge: "{{ 'rocks' if theme == 'cave' else 'rail' if troupe.ledge == 'waves' or theme in ['sea', 'reeds'] else troupe.ledge }}"
  # In 100 x 100, each growing up from the middle of its foot.
  fern: >-
    M49 100V18Q42 8 50 0Q58 8 51 18V100Z{% for n in range(6) %}{% set y = 88 - n * 12.5 %}{% set l = 34 - n * 3.6 %}
    M50 {{ y }}q{{ l * 0.2 }} -{{ l * 0.62 }} {{ l }} -{{ l * 0.6 }}q-{{ l * 0.2 }} {{ l * 0.62 }} -{{ l }} {{ l * 0.6 }}Z
    M50 {{ y }}q-{{ l * 0.8 }} 0 -{{ l }} -{{ l * 0.6 }}q{{ l * 0.8 }} 0 {{ l }} {{ l * 0.6 }}Z{% endfor %}
  leaf: M50 100C14 78 20 30 50 0C80 30 86 78 50 100Z
  ribs: M50 96V20M50 78 35 60M50 78 65 60M50 58 38 42M50 58 62 42
  maple: M47 100V80L20 84 25 72 2 50 14 46 9 26 27 31 31 21 40 32 37 10 44 13 50 0 56 13 63 10 60 32 69 21 73 31 91 26 86 46 98 50 75 72 80 84 53 80V100Z
  fir: M50 0 66 26H60L74 50H66L82 78H54V100H46V78H18L34 50H26L40 26H34Z
  snow: M50 0 62 19Q56 24 51 18Q45 25 38 19ZM37 31Q50 36 63 31L70 43Q63 49 57 43Q50 50 43 43Q37 49 30 43ZM31 56Q50 61 69 56L77 70Q68 76 60 69Q50 77 41 69Q32 76 23 70Z
  weed: M46 100C30 80 56 68 42 50S44 16 54 0C52 20 66 30 58 50S50 76 56 100ZM44 100C24 88 36 72 20 52C44 62 38 82 52 100Z
  cactus: M41 100V66H32Q20 66 20 54V36a6 6 0 0 1 12 0V54H41V12a9 9 0 0 1 18 0V42H68V26a6 6 0 0 1 12 0V42Q80 54 68 54H59V100Z
  shard: M40 100 34 26 50 0 66 26 60 100Z
  facet: M40 100 34 26 50 0V100Z
  flake: "{% for n in range(6) %}{% set s, k = sin(n * 60), cos(n * 60) %}M50 50l{{ 48 * s }} {{ 48 * k }}M{{ 50 + 40 * s + 14 * k }} {{ 50 + 40 * k - 14 * s }}L{{ 50 + 27 * s }} {{ 50 + 27 * k }}L{{ 50 + 40 * s - 14 * k }} {{ 50 + 40 * k + 14 * s }}{% endfor %}"
  bubble: M22 50a28 28 0 1 1 0 .01zM36 50a14 14 0 0 1 14 -14
  daisy: "{% for n in range(6) %}M{{ 50 + 29 * sin(n * 60) - 19 }} {{ 50 - 29 * cos(n * 60) }}a19 19 0 1 1 0 .01z{% endfor %}M30 50a20 20 0 1 1 0 .01z"
  holly: M50 56Q36 64 26 60Q20 50 4 48Q12 38 8 24Q24 28 34 22Q38 36 50 40Q62 36 66 22Q76 28 92 24Q88 38 96 48Q80 50 74 60Q64 64 50 56Z
  berries: M28 58a12 12 0 1 1 0 .01zM50 56a12 12 0 1 1 0 .01zM40 76a12 12 0 1 1 0 .01z
  cap: M2 56C6 -6 94 -6 98 56Q50 68 2 56Z
  stalk: M38 58H62L68 96Q50 104 32 96ZM22 40a7 7 0 1 1 0 .01zM44 26a8 8 0 1 1 0 .01zM66 44a6 6 0 1 1 0 .01z
  # Each stands `x` from a side, with its size, turn, shape and colour, and a detail with its colour.
  plants: >-
    {{ [[0.6, 23, 0, fir, '#1f6f66', snow, 'white'], [5.4, 12.5, 0, fir, '#2f8f72', snow, 'white']] if theme == 'winter'
       else [[0.6, 23, 0, fir, '#1f6f66', '', ''], [5.4, 12.5, 0, fir, '#3c9a62', '', '']] if theme == 'hills'
       else [[0.6, 14, 4, fern, '#2f8f68', '', ''], [1.6, 11, 34, fern, '#6cb45c', '', ''], [3, 9, 66, fern, '#2f8f68', '', '']] if theme == 'sand' and troupe.land not in ['canyon', 'frontier']
       else [[2.2, 17, 0, cactus, '#3c9468', '', ''], [6, 8.5, 30, weed, '#94b858', '', '']] if theme == 'sand'
       else [[1, 17, 4, shard, '#7ce0d8', '', ''], [2.6, 11, 28, shard, '#f58fb0', '', '']] if theme == 'stars'
       else [[1, 18, 4, shard, '#28b0b4', facet, '#8ce8e0'], [2.4, 13, 26, shard, '#8c58d0', facet, '#c4a0f4'], [4, 8.5, 52, shard, '#e0609c', facet, '#f8b0d0']] if theme == 'cave'
       else [[0.4, 19, 0, fern, papers[2] if theme == 'autumn' else papers[3], '', ''], [2, 12.5, 26, leaf, '#9c3f30' if theme == 'autumn' else '#27806e', '', ''],
             [0, 12, -4, leaf, papers[4], '', ''], [4, 12.5, 58, fern, papers[3], '', '']] }}
boxes:
  # Three sheets, each with a wider opening than the one behind it.
  - name: Wing
    for: color in ([papers[0], papers[1], deep] if has_arch else [])
    let:
      side: "{{ [2.9, 1.7, 0.5][loop.index0] }}"
      bumps: "{{ [9, 8, 7][loop.index0] }}"
      across: "{{ (w // (6.5 + loop.index0)) | int }}"
      rise: "{{ (bank + 6 - side - 8) / bumps }}"
      sweep: "{{ 1 if theme in ['curtain', 'winter'] and not loop.last else 0 }}"  # cloth and snow hang down
      edge: >-
        M-30 -30H{{ w + 30 }}V{{ bank + 6 }}H{{ w - side + sweep * 0.9 + 0.6 }}{{ ('a%.2f %.2f 0 0 %d 0 %.2f' % (rise * 1.1, rise * 1.1, sweep, -rise)) * bumps }}
        {% for n in range(1, across + 1) %}{% set at = 1 - 2 * n / across %}{% if theme == 'cave' %}L{{ c + (at + 1 / across) * (c - side) }} {{ side + 2 + n % 2 * 0.8 + 9 * abs(at + 1 / across) ** 4 }}L{% else %}A7 7 0 0 {{ sweep }} {% endif %}{{ c + at * (c - side + sweep * 0.9 + 0.6) }} {{ side + 0.6 - sweep * 1.4 * (abs(at) < 1) + 7.4 * abs(at) ** 6 }}{% endfor %}
        {{ ('a%.2f %.2f 0 0 %d 0 %.2f' % (rise * 1.1, rise * 1.1, sweep, rise)) * bumps }}H-30Z
    boxes:
      - {name: Hem, if: loop.first and sweep, path: "{{ edge }}", stroke: "{{ papers[2] }}", stroke_width: 1.1}
      - {path: "{{ edge }}", fill: "{{ color }}", texture: paper, lift: 0.55}
  # Leaves, flakes, bubbles or stars, in the upper corners.
  - name: Strewn
    if: has_arch
    for: x, y, size in [[2.6, 2.8, 4.6], [7.4, 1.8, 3], [1.6, 7.8, 3.2], [w - 2.8, 2.6, 4.4], [w - 7.6, 1.8, 3.2], [w - 1.6, 7.6, 3]]
    let: {line: "{{ {'winter': flake, 'sea': bubble}.get(theme, '') }}", small: "{{ size * (0.8 if theme in ['stars', 'sand', 'curtain'] else 1) }}"}
    x: "{{ x - small / 2 }}"
    y: "{{ y - small / 2 }}"
    width: "{{ small }}"
    height: "{{ small }}"
    rotate: "{{ 180 + (x - c) * 1.6 + y * 37 % 50 - 25 }}"
    boxes:
      - {if: line, path: "{{ line }}", view: [100, 100], stroke: "{{ papers[2] }}", stroke_width: 0.26}
      - {if: not line, path: "{{ {'autumn': maple, 'cave': shard, 'stars': stud, 'sand': stud, 'curtain': stud}.get(theme, leaf) }}", view: [100, 100], fill: "{{ papers[2] }}", lift: 0.3}
  # Drifts or bushes, behind which the figures stand.
  - name: Ground
    for: color, up, shift in ([] if ledge or not is_front else [[papers[3], -0.9, -3], [papers[4], -3.2, -7.5]])
    y: "{{ bank - up }}"
    path: >-
      M-30 1H{{ shift }}{% for n in range((w // 13) | int + 2) %}
      {{ ['c3 -3.4 8 -4.2 14 -.2', 'c4 -2.6 8 -2.4 12 .2'][n % 2] if theme in ['winter', 'sand', 'stars']
         else 'a2.4 2.4 0 0 1 3.4 -1.4a3 3 0 0 1 5.4 0a2.8 2.8 0 0 1 4.2 1.4' }}{% endfor %}h30V{{ foot - bank + up + 2 }}H-30Z
    fill: "{{ color }}"
    texture: paper
    lift: 0.5
  - name: Rock
    for: n in range(2 * ((w // 10) | int + 3) if is_front and ledge == 'rocks' else 0)
    let: {row: "{{ n // (loop.length // 2) }}", at: "{{ n % (loop.length // 2) }}"}
    x: "{{ at * 10 - 12 + row * 5 }}"
    y: "{{ bank - 2.6 + row * 4.2 + at * 5 % 3 * 0.5 }}"
    width: 14
    height: 12
    boxes:
      - {path: "M0 4 2.6 1 7.4 0 11.6 1.6 14 5V{{ foot - bank + 2 }}H0Z", fill: "{{ papers[4] | mix(papers[1], 0.3 * (at % 2) + 0.4 * row) }}", lift: 0.5}
      - {path: M0 4 2.6 1 7.4 0 11.6 1.6 7 2.6 3.6 5Z, fill: "{{ papers[3] | mix(papers[4], 0.4 * row) }}"}
  - name: Counter
    if: is_front and ledge == 'table'
    y: "{{ bank - 0.8 }}"
    boxes:
      - {path: "M-30 2H{{ w + 30 }}V{{ foot - bank + 4 }}H-30Z", fill: "#8c5030", texture: wood}
      - {for: "n in range((w // 9) | int + 2)", x: "{{ c % 9 + n * 9 - 12.7 }}", y: 4.4, width: 7.4, height: "{{ foot - bank }}", radius: 0.8, fill: "#a8663a", lift: 0.2}
      - {path: "M-30 0H{{ w + 30 }}V3.2H-30Z", fill: "#e0a45c", texture: wood, lift: 0.5}
  - name: Wall
    if: is_front and ledge == 'wall'
    y: "{{ bank - 0.6 }}"
    boxes:
      - {path: "M-30 1H{{ w + 30 }}V{{ foot - bank + 4 }}H-30Z", fill: "#a8806c"}
      - {for: "n in range(3 * ((w // 7) | int + 2))", x: "{{ n // 3 * 7 - 2 - n % 3 % 2 * 3.5 }}", y: "{{ 3.3 + n % 3 * 2.9 }}", width: 6.6, height: 2.5, radius: 0.7,
         fill: "{{ ['#e4bc90', '#d4a47c', '#ecd0a4', '#dcb088'][n * 7 % 4] }}"}
      - {path: "M-30 0H{{ w + 30 }}V2.9H-30Z", fill: "#e8c890", texture: paper, lift: 0.5}
      - {for: "n in range((w // 4.4) | int + 2)", x: "{{ c % 4.4 + n * 4.4 - 4.4 }}", y: 2.7, path: M.2 0H4.2L2.2 4.2Z, lift: 0.3,
         fill: "{{ [papers[0], papers[2], '#35aab4', cloud][n % 4] }}"}
  - name: Rail
    if: is_front and ledge == 'rail'
    y: "{{ bank - 0.6 }}"
    boxes:
      - {for: "n in [2, 1, 0]", path: "M-30 {{ 2 + n * 3 }}H{{ w + 30 }}v{{ 3 + n * 3 }}H-30Z", fill: "{{ ['#b87440', '#a46034', '#b87440'][n] }}", texture: wood, lift: 0.3}
      - {path: "M-30 0H{{ w + 30 }}V2.7H-30Z", fill: "#dca464", texture: wood, lift: 0.5}
      - {for: "color, dash in [['#f8e8bc', [9, 0]], ['#c09050', [0.15, 0.6]]]", stroke: "{{ color }}", stroke_width: 0.7, dash: "{{ dash }}",
         path: "M{{ c % 10 - 10 }} 2.6{{ 'q5 5.6 10 0' * ((w // 10) | int + 3) }}"}
  - name: Plant
    for: way in ([-1, 1] if is_front and ledge in ['', 'rocks'] else [])
    x: "{{ c + way * c }}"
    y: "{{ foot + 0.2 }}"
    width: 1
    height: 1
    boxes:
      - for: x, size, turn, shape, color, detail, tint in plants
        x: "{{ -way * x - size / 2 }}"
        y: "{{ -size }}"
        width: "{{ size }}"
        height: "{{ size }}"
        about: ["{{ -way * x }}", 0]
        rotate: "{{ -way * turn + 2 }}"
        boxes:
          - {path: "{{ shape }}", view: [100, 100], fill: "{{ color }}", lift: 0.45}
          - {if: detail, path: "{{ detail }}", view: [100, 100], fill: "{{ tint }}"}
          - {if: shape == leaf, path: "{{ ribs }}", view: [100, 100], stroke: "{{ color | mix('white', 0.45) }}", stroke_width: 0.22}
  - {name: Foot, if: is_front, fill: "{{ deep }}", texture: paper, lift: 0.5, y: "{{ foot }}",
     path: "M-30 -2.4H0Q{{ w * 0.2 }} -.2 {{ c }} -.2T{{ w }} -2.4h30V{{ h - foot + 30 }}H-30Z"}
  - name: Flower
    if: is_front and not ledge and theme != 'sand'
    for: x, up, size, color in [[3.4, 3.8, 5, '#ee5a48'], [7.6, 1.4, 3.4, cloud], [w - 3.6, 4.4, 4.4, '#f58fb0'], [w - 7.4, 1.6, 3.6, accent]]
    x: "{{ x - size / 2 }}"
    y: "{{ foot - up - size / 2 }}"
    width: "{{ size }}"
    height: "{{ size }}"
    rotate: "{{ (c - x) * 0.4 }}"
    boxes:
      - for: >-
          shape, tint in ([[holly, '#58b068'], [berries, '#e8403c']] if theme == 'winter' else [[cap, '#e8483c'], [stalk, cloud]] if theme == 'autumn'
                          else [[stud, color]] if theme == 'stars' else [[daisy, color], ['M33 50a17 17 0 1 1 0 .01z', '#ee5a48' if color == accent else accent]])
        path: "{{ shape }}"
        view: [100, 100]
        fill: "{{ tint }}"
        lift: 0.3
