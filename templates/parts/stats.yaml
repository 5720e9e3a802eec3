# A card's stats, each a badge with a labelled plaque. It needs `the`, `style` and `badge`, which has:
#
#   shapes   paths in 100 x 100, taken in turn
#   rim      the fill round a badge, and `dull`, a colour and how much of it is mixed with its own
#   plaque   its fill, with `edge`, `radius`, `ink` and `font`
#   on_panel the colour of a label that lies on the text's panel, and so needs no plaque; or blank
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
          is_bare: "{{ wide and badge.on_panel != '' and the.worded and the.flow == 'column' }}"
          shape: "{{ badge.shapes[loop.index0 % badge.shapes | length] if stat.short }}"
          face: "{{ stat.color | mix(badge.dull[0], badge.dull[1]) }}"
        boxes:
          - name: Place
            width: "{{ 14.5 + stat.label | length * 1.75 / min(the.scale, 1) + (4.6 if stat.icon else 0) if wide and the.columns == 1 }}"
            boxes:
              - name: Plaque
                if: stat.value
                x: "{{ 5 if wide and not flipped else 0.8 if wide else stat.margin }}"
                right: "{{ 5 if flipped else 0.8 if wide else stat.margin }}"
                height: "{{ 5.6 if wide else 3.5 }}"
                bottom: "{{ 2.2 if wide else 0.3 }}"
                radius: "{{ badge.radius }}"
                fill: "{{ badge.plaque if not is_bare }}"
                stroke: "{{ badge.edge if not is_bare }}"
                stroke_width: 0.3
                lift: "{{ badge.depth if not is_bare }}"
                color: "{{ badge.on_panel if is_bare else badge.ink }}"
                let: {start: "{{ 0 if not wide else 11.8 if stat.icon else 7 }}"}
                boxes:
                  - {name: Sign, if: wide and stat.icon, icon: "{{ stat.icon }}",
                     style: "{{ style if is_bare and style not in ['scifi', 'fullart'] }}",  # its ink needs a pale ground
                     width: 4, height: 4, y: 0.8, x: "{{ 6.7 if not flipped }}", right: "{{ 6.7 if flipped }}"}
                  - {name: Label, text: "{{ stat.label }}", rich: false, bold: true, size: "{{ 8 if wide else 7 }}",
                     font: "{{ badge.font if wide or not stat.narrow else 'Fira Sans Condensed' }}",
                     align: "{{ 'right' if flipped else 'left' if wide else 'center' }}",
                     x: "{{ 0 if flipped else start }}", right: "{{ start if flipped else 0 }}"}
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
