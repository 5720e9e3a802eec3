# A card's stats, each a symbol that holds its value, over a label. They fill this box in rows or,
# if `the.corner_stats`, stand in its lower corners. It needs `the`, `style` and `badge`, which has:
#
#   shapes   paths in 100 x 100, taken in turn by stats that have no symbol; `laurel` is a disc in a wreath
#   rim      the fill round a symbol, and `dull`, a colour and how much of it is mixed with its own
#   plaque   the label's fill, with `edge`, `radius`, `ink` and `font`
#   figures  the font of the values
#   depth    of bevels and shadows; 0 is flat
#
# It may also have `line`, an outline's colour; `metal`, the fill of what stands behind a symbol; `faces`, colours taken
# in turn for the stats' own; `numerals`, their ink; `grain`, a texture; `hatching`, a path that shades a face;
# `signs`, the only symbols that it uses; and `bevel: false`.
let:
  corner: "{{ the.corner_stats }}"
  shown: "{{ the.slots if corner else the.stats }}"
  on_left: "{{ shown | length // 2 }}"
  line: "{{ badge.get('line', '') }}"
  bevel: "{{ badge.depth if badge.get('bevel', true) else 0 }}"
  weight: "{{ 0.22 if bevel else 0.36 }}"
  disc: M8 48a42 42 0 1 1 0 .01Z
  burst: M50 -6 61 8 78 2 80 20 98 22 92 39 106 50 92 61 98 78 80 80 78 98 61 92 50 106 39 92 22 98 20 80 2 78 8 61 -6 50 8 39 2 22 20 20 22 2 39 8Z
  laurel: M15.8 31.3Q-3.4 9.2 29.5 -8.4L33.3 13.8ZM12 48Q-15 36.5 6.8 6.3L20.1 24.6ZM15.8 64.7Q-13.4 66.2 -7.1 29.5L12.8 40.1ZM26.6 77.9Q1 92.2 -9.4 56.4L13.1 57.2ZM84.2 31.3Q103.4 9.2 70.5 -8.4L66.7 13.8ZM88 48Q115 36.5 93.2 6.3L79.9 24.6ZM84.2 64.7Q113.4 66.2 107.1 29.5L87.2 40.1ZM73.4 77.9Q99 92.2 109.4 56.4L86.9 57.2Z
  # For each sign: its shape, and what stands behind that
  symbols:
    shield: [M50 0Q72 12 96 8V48Q96 84 50 106Q4 84 4 48V8Q28 12 50 0Z]
    hearts: [M50 14C62-6 102-2 102 34 102 64 68 88 50 104 32 88-2 64-2 34-2-2 38-6 50 14Z]
    round-star: [M50-6 69 18 103 28 85 58 86 96 50 88 14 96 15 58-3 28 31 18Z]
    fluffy-swirl: [M54-6C58 12 94 22 94 58A44 42 0 0 1 6 58C6 40 14 30 22 18 26 22 28 24 32 24 32 10 42 0 54-6Z]
    open-book: [M50 18Q32-2 9 4V80Q32 76 50 92 68 76 91 80V4Q68-2 50 18Z, M-6 24H106V92H-6ZM50 26Q28 6 1 13V86Q28 82 50 96 72 82 99 86V13Q72 6 50 26Z]
    stone-block: [M50 0 95 22V76L50 100 5 76V22Z]
    metal-bar: [M18 10H82L102 90H-2Z]
    meeple: [M50-6 102 36H91V94H9V36H-2Z]
    power-lightning: ["{{ burst }}"]
    biceps: [M30 2H70L96 28V68L70 94H30L4 68V28Z, M-4-6 34 8 10 32ZM104-6 90 32 66 8ZM-12 48 8 36V60ZM112 48 92 60V36Z]
    broadsword: ["{{ disc }}", M106 -6 102 11 70 39 23 83 33 90 26 96 16 85 8 93 7 98 -3 96 -4 86 1 86 9 78 -1 67 6 61 12 71 59 28 90 -3ZM-6 -6 10 -3 41 28 88 71 94 61 101 67 91 78 99 86 104 86 103 96 93 98 92 93 84 85 74 96 67 90 77 83 30 39 -2 11Z]
    death-skull: ["{{ disc }}", M106 9 114 9 118 15 114 23 107 24 99 22 9 85 8 93 4 100 -4 100 -9 95 -6 87 -14 87 -18 81 -14 73 -7 72 1 74 91 11 92 3 96 -4 104 -4 109 1ZM-6 9 -9 1 -4 -4 4 -4 8 3 9 11 99 74 107 72 114 73 118 81 114 87 106 87 109 95 104 100 96 100 92 93 91 85 1 22 -7 24 -14 23 -18 15 -14 9Z]
    bullseye: ["{{ disc }}", M50-6 61 12H39ZM-10 48 12 37V59ZM110 48 88 59V37Z]
    fox-head: [M-2-8Q22-2 34 12H66Q78-2 102-8 104 20 94 36L108 56Q78 74 50 106 22 74-8 56L6 36Q-4 20-2-8Z]
    flame: [M50-12Q70 4 72 20 82 16 84 4 98 30 96 56A46 43 0 0 1 4 56Q2 30 16 4 18 16 28 20 30 4 50-12Z]
    crown: [M10 52a40 40 0 1 1 0 .01Z, M14 40 2-4 30 10 50-14 70 10 98-4 86 40Z]
    clover: [M24 22C22-12 78-12 76 22 110 20 110 76 76 74 78 108 22 108 24 74-10 76-10 20 24 22Z]
    cog: ["{{ disc }}", M45.6 -7.8 54.4 -7.8 59.8 7.2 66.1 9.2 79.3 0.3 86.4 5.4 81.9 20.7 85.8 26.1 101.7 26.6 104.5 34.9 91.9 44.7 91.9 51.3 104.5 61.1 101.7 69.4 85.8 69.9 81.9 75.3 86.4 90.6 79.3 95.7 66.1 86.8 59.8 88.8 54.4 103.8 45.6 103.8 40.2 88.8 33.9 86.8 20.7 95.7 13.6 90.6 18.1 75.3 14.2 69.9 -1.7 69.4 -4.5 61.1 8.1 51.3 8.1 44.7 -4.5 34.9 -1.7 26.6 14.2 26.1 18.1 20.7 13.6 5.4 20.7 0.3 33.9 9.2 40.2 7.2Z]
    two-coins: [M2 48a48 48 0 1 1 0 .01Z]
    shiny-apple: [M50 16C74 0 98 14 96 46S72 102 50 94C28 102 6 78 4 46S26 0 50 16Z, M46 18 40-4 48-6 52 8Q58-10 84-5 78 12 54 18Z]
    wingfoot: ["{{ disc }}", M30 16Q4 14-14-4-18 16-4 28H-14Q-12 44 2 49L-7 52Q2 68 22 68ZM70 16Q96 14 114-4 118 16 104 28H114Q112 44 98 49L107 52Q98 68 78 68Z]
leading: 1
bold: true
boxes:
  - name: Stats
    arrange: "{{ 'grid' if not corner }}"
    columns: "{{ the.columns }}"
    gap: 0.6
    pack: center
    boxes:
      - name: Stat
        for: stat in shown
        if: stat.value
        let:
          is_left: "{{ loop.index0 < on_left }}"
          under: "{{ shown[loop.index:on_left if is_left else loop.length] | selectattr('value') | list | length if corner else 0 }}"
          is_armed: "{{ stat.sign != 'broadsword' or style not in ['comic', 'noir', 'scifi'] }}"
          own_shape: "{{ badge.shapes[loop.index0 % badge.shapes | length] }}"
          usual: "{{ [own_shape] if own_shape != 'laurel' else [disc, laurel] }}"
          symbol: "{{ usual if stat.sign not in badge.get('signs', symbols) else symbols[stat.sign] if is_armed else [burst] }}"
          face: "{{ badge.faces[loop.index0 % badge.faces | length] if 'faces' in badge else stat.color | mix(badge.dull[0], badge.dull[1]) }}"
          side_length: "{{ 10.2 if corner else 8.6 }}"
        x: "{{ 0 if corner and is_left }}"
        right: "{{ 0 if corner and not is_left }}"
        bottom: "{{ under * 13 if corner }}"
        width: "{{ max(stat.label_width, 12) if corner }}"
        height: "{{ 11.6 if corner }}"
        boxes:
          - name: Badge
            arrange: row
            pack: center
            boxes:
              - name: Symbol
                y: "{{ 1.4 if not stat.short else 0.3 if corner else 0 }}"
                width: "{{ side_length if stat.short else stat.width }}"
                height: "{{ side_length if stat.short else 6 }}"
                let: {shape: "{{ symbol[0] if stat.short }}"}
                boxes:
                  - {name: Keyline, if: line and corner == 'picture', path: "{{ symbol | join }}", view: [100, 100], stroke: "{{ line }}", stroke_width: 1.1,
                     low_ink: hide}
                  - {name: Behind, if: stat.short and symbol | length > 1, path: "{{ symbol[-1] }}", view: [100, 100],
                     fill: "{{ badge.get('metal', badge.rim) }}", stroke: "{{ line }}", stroke_width: "{{ weight }}", lift: "{{ badge.depth }}"}
                  - {name: Rim, path: "{{ shape }}", view: [100, 100], radius: "{{ badge.radius }}", fill: "{{ badge.rim }}",
                     stroke: "{{ line }}", stroke_width: "{{ weight }}", bevel: "{{ bevel * 0.6 }}", lift: "{{ badge.depth }}"}
                  - {name: Face, path: "{{ shape }}", view: [100, 100], inset: "{{ 0.8 if stat.short else 0.4 }}", radius: "{{ badge.radius }}",
                     fill: "{{ [face | mix('white', 0.16), face, face | mix('black', 0.5)] if bevel else face }}", gradient: radial,
                     texture: "{{ badge.get('grain', '') }}", bevel: "{{ -1.4 * bevel }}", low_ink: "{{ 'clear' if line else 'outline' }}"}
                  - {name: Shading, if: "'hatching' in badge", path: "{{ shape }}", view: [100, 100], inset: 0.8, clip: true, low_ink: hide,
                     boxes: [{path: "{{ badge.hatching }}", view: [100, 100], fill: "{{ badge.rim }}", opacity: 0.55}]}
                  - {name: Value, text: "{{ stat.value }}", x: "{{ '15%' if stat.short else 0.6 }}", right: "{{ '15%' if stat.short else 0.6 }}",
                     y: 8%, bottom: 12%, color: "{{ badge.get('numerals', 'white') }}",
                     font: "{{ badge.figures if stat.short and stat.value | length < 3 else 'Fira Sans Condensed' }}",
                     size: "{{ 9 if not stat.short else (17.5 if corner else 14.5) - 3.2 * (min(stat.value | length, 3) - 1) }}"}
          - name: Tag
            bottom: 0
            height: "{{ stat.label_height }}"
            arrange: row
            pack: center
            boxes:
              - {name: Label, text: "{{ stat.label }}", rich: false, width: "{{ max(stat.label_width, 9) }}", radius: "{{ badge.radius }}",
                 fill: "{{ badge.plaque }}", stroke: "{{ badge.edge }}", stroke_width: 0.22, lift: "{{ badge.depth * 0.6 }}",
                 color: "{{ badge.ink }}", size: 6.5, font: "{{ 'Fira Sans Condensed' if stat.narrow else badge.font }}"}
