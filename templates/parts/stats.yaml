# A card's stats, each a badge with a labelled plaque. It needs `the`, and `badge`, which has:
#
#   shapes   paths in 100 x 100, taken in turn
#   rim      the fill round a badge, and `dull`, a colour and how much of it is mixed with its own
#   plaque   its fill, with `edge`, `radius`, `ink` and `font`
#   figures  the font of the values
#   depth    of bevels and shadows; 0 is flat
leading: 1
boxes:
  - name: Stats
    arrange: grid
    columns: "{{ the.columns }}"
    gap: 0.6
    pack: center
    boxes:
      - name: Stat
        for: stat in the.slots
        arrange: row
        pack: center
        let:
          wide: "{{ the.wide_stats }}"
          flipped: "{{ wide and the.columns == 2 and loop.index0 % 2 == 1 }}"
          shape: "{{ badge.shapes[loop.index0 % badge.shapes | length] if stat.short }}"
          face: "{{ stat.color | mix(badge.dull[0], badge.dull[1]) }}"
        boxes:
          - name: Place
            width: "{{ 30 if wide and the.columns == 1 }}"
            boxes:
              - name: Plaque
                if: stat.value
                x: "{{ 5 if wide and not flipped else 0.8 if wide else stat.margin }}"
                right: "{{ 5 if flipped else 0.8 if wide else stat.margin }}"
                height: "{{ 5.6 if wide else 3.5 }}"
                bottom: "{{ 1.9 if wide else 0.3 }}"
                radius: "{{ badge.radius }}"
                fill: "{{ badge.plaque }}"
                stroke: "{{ badge.edge }}"
                stroke_width: 0.3
                lift: "{{ badge.depth }}"
                color: "{{ badge.ink }}"
                boxes:
                  - {name: Sign, if: wide and stat.icon, icon: "{{ stat.icon }}", width: 3.6, height: 3.6, y: 1,
                     x: "{{ 1.6 if flipped }}", right: "{{ 1.6 if not flipped }}"}
                  - {name: Label, text: "{{ stat.label }}", rich: false, bold: true, size: "{{ 8 if wide else 7 }}",
                     font: "{{ badge.font if wide or stat.margin else 'Fira Sans Condensed' }}",
                     x: "{{ 0 if not wide else 6.2 if not flipped else 5.4 if stat.icon else 1 }}",
                     right: "{{ 0 if not wide else 6.2 if flipped else 5.4 if stat.icon else 1 }}"}
              - name: Setting
                y: -0.8
                bottom: "{{ 0 if wide else 3.3 }}"
                arrange: row
                pack: "{{ 'end' if flipped else 'start' if wide else 'center' }}"
                boxes:
                  - name: Badge
                    if: stat.value
                    width: "{{ 10.8 if wide else 9.5 if stat.short else stat.width }}"
                    y: "{{ 1.8 if not stat.short }}"
                    path: "{{ shape }}"
                    view: [100, 100]
                    radius: "{{ badge.radius }}"
                    fill: "{{ badge.rim }}"
                    bevel: "{{ badge.depth * 0.7 }}"
                    lift: "{{ badge.depth }}"
                    boxes:
                      - {name: Value, text: "{{ stat.value }}", path: "{{ shape }}", view: [100, 100],
                         inset: "{{ 0.9 if wide else 0.65 if stat.short else 0.4 }}", radius: "{{ badge.radius }}",
                         fill: "{{ face }}", bevel: "{{ -1.6 * badge.depth }}", bold: true, color: white,
                         font: "{{ badge.figures if stat.short and stat.value | length < 3 else 'Fira Sans Condensed' }}",
                         size: "{{ 9 if not stat.short else (18 if wide else 15) - 3 * (stat.value | length - 1) }}"}
                  - {name: Blank, if: not stat.value}
