# A garland of leaves and flowers that fills a square, round a crest. It needs `emblem` and `garland`, which has the colours
# `leaves` (three), `flowers` (two), `heart`, `disc` and `ink`, and `lift`. With a `season`, winter or autumn, it has that season's leaves.
let:
  leaf: M0 50Q38-22 100 50 38 122 0 50Z
  flower: M38 30C24-8 76-8 62 30 98 2 114 52 72 56 108 82 66 112 52 72L48 72C34 112-8 82 28 56-14 52 2 2 38 30Z
  season: "{{ garland.get('season', '') }}"
  holly: M0 50Q12 40 14 14 26 28 40 2 52 26 68 10 76 38 100 50 76 62 68 90 52 74 40 98 26 72 14 86 12 60 0 50Z
  fir: "M0 46{% for n in range(6) %}L{{ n * 13 + 22 }} {{ n * 5 }} {{ n * 13 + 14 }} 42{% endfor %}L104 50{% for n in range(5, -1, -1) %}L{{ n * 13 + 14 }} 58 {{ n * 13 + 22 }} {{ 100 - n * 5 }}{% endfor %}L0 54Z"
  oak: M0 50Q10 44 14 32T30 32Q34 6 44 10T54 28Q64 8 72 14T76 36Q100 32 100 50T76 64Q80 80 72 86T54 72Q54 86 44 90T30 68Q18 80 14 68T0 50Z
  maple: M50-8 62 16 72 12 68 42 82 28 86 36 102 32 94 54 102 60 74 78 76 88 53 84V104H47V84L24 88 26 78-2 60 6 54-2 32 14 36 18 28 32 42 28 12 38 16Z
  snowflake: "M{% for n in range(6) %}{% for far, on in [[16, -30], [29, -8], [42, -23], [46, -15], [39, -5], [56, 0], [39, 5], [46, 15], [42, 23], [29, 8]] %}{{ (50 + far * sin(n * 60 + on)) | round(1) }} {{ (50 - far * cos(n * 60 + on)) | round(1) }} {% endfor %}{% endfor %}Z"
  leaves: "{{ {'winter': [fir, fir, holly], 'autumn': [oak, leaf, oak]}.get(season, [leaf] * 3) }}"
  bloom: "{{ {'winter': snowflake, 'autumn': maple}.get(season, flower) }}"
boxes:
  - name: Spray
    for: turn in range(8)
    rotate: "{{ turn * 45 }}"
    boxes:
      - name: Leaf  # each has its middle, length, direction and colour
        for: one in [[50, 7, 15, -90, 0], [59, 9, 15, -42, 1], [41, 9, 15, 222, 1], [61, 17, 17, 8, 2], [39, 17, 17, 172, 2], [56, 23, 11, 48, 0], [44, 23, 11, 132, 0]]
        x: "{{ one[0] - one[2] / 2 }}%"
        y: "{{ one[1] - one[2] / 3 }}%"
        width: "{{ one[2] }}%"
        height: "{{ one[2] * 2 / 3 }}%"
        rotate: "{{ one[3] }}"
        boxes:
          - {path: "{{ leaves[one[4]] }}", scale: "{{ 1.2 if season else 1 }}", view: [100, 100], fill: "{{ garland.leaves[one[4]] }}"}
          - {path: "{{ 'M0 45 96 50 0 55Z' if season else 'M0 50Q38-22 100 50Z' }}", view: [100, 100], fill: "{{ '#ffffff70' if season else '#ffffff30' }}", low_ink: hide}
  - name: Bloom
    for: turn in range(8)
    rotate: "{{ turn * 45 }}"
    boxes:
      - {name: Flower, path: "{{ bloom }}", view: [100, 100], x: 42%, y: 8%, width: 16%, height: 16%, fill: "{{ garland.flowers[turn % 2] }}", lift: "{{ garland.lift }}"}
      - {name: Heart, if: not season, shape: ellipse, x: 47.4%, y: 13.2%, width: 5.2%, height: 5.2%, fill: "{{ garland.heart }}"}
      - {name: Berries, rotate: 22.5, view: [100, 100], fill: "{{ '#e8343c' if season else garland.heart }}", low_ink: hide,
         path: "{% set y = 12 if season else 4 %}M48.2 {{ y }}a1.8 1.8 0 1 1 0 .01Zm-2.6 4a1.8 1.8 0 1 1 0 .01Zm5.2 0a1.8 1.8 0 1 1 0 .01Z"}
  - {name: Scallops, view: [100, 100], fill: "{{ garland.heart }}", lift: "{{ garland.lift }}",
     path: "M50 26.5{% for n in range(1, 21) %}A4 4 0 0 1 {{ (50 + 23.5 * sin(n * 18)) | round(1) }} {{ (50 - 23.5 * cos(n * 18)) | round(1) }}{% endfor %}Z"}
  - {name: Disc, shape: ellipse, x: 28.5%, right: 28.5%, y: 28.5%, bottom: 28.5%, fill: "{{ garland.disc }}", texture: paper, lift: "{{ garland.lift }}", low_ink: clear}
  - {name: Stitches, shape: ellipse, x: 30.6%, right: 30.6%, y: 30.6%, bottom: 30.6%, stroke: "{{ garland.ink }}", stroke_width: 0.22, dash: [0.8, 0.7]}
  - {name: Emblem, icon: "{{ emblem }}", x: 36.5%, right: 36.5%, y: 36.5%, bottom: 36.5%, color: "{{ garland.ink }}"}
