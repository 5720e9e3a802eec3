# A rulebook's page, chapter's heading and first letter, in leaded glass and gilding. rulebook.yaml includes it.
let:
  gold: "{{ look.accent }}"
  gilt: ["{{ gold | mix('white', 0.55) }}", "{{ gold }}", "{{ gold | mix('#3a1c00', 0.4) }}"]
  lead: "#17121c"
  ruby: "#b3202f"
  amber: "#f2b63c"
  sapphire: "{{ look.color | mix('#2a62d8', 0.4) }}"
boxes:
  - if: side == 'page'
    let: {foot: "{{ h - 8 }}"}
    boxes:
      - {bleed: true, fill: "{{ look.ground }}"}
      # A border of lozenges, a side at a time: its left, its top, how long it is, and whether it runs down.
      - for: run in [[4.4, 0.5, w - 8.8, 0], [4.4, foot - 3.4, w - 8.8, 0], [0.5, 4.4, foot - 8, 1], [w - 3.9, 4.4, foot - 8, 1]]
        let:
          count: "{{ (run[2] // 16) | int * 2 + 1 }}"
          frame: "{{ [2, 10 * count] if run[3] else [10 * count, 2] }}"
          lozenge: "{{ 'M1 @l1 5-1 5-1-5Z' if run[3] else 'M@ 1l5-1 5 1-5 1Z' }}"
        x: "{{ run[0] }}"
        y: "{{ run[1] }}"
        width: "{{ 3.4 if run[3] else run[2] }}"
        height: "{{ run[2] if run[3] else 3.4 }}"
        fill: "{{ look.ground | mix(look.color, 0.45) }}"
        boxes:
          - {for: "pane in [[0, 2, ruby | mix(lead, 0.15)], [1, 2, sapphire | mix(lead, 0.1)]]", view: "{{ frame }}", fill: "{{ pane[2] }}", stroke: "{{ lead }}", stroke_width: 0.4,
             path: "{% for n in range(pane[0], count, pane[1]) %}{{ lozenge | replace('@', 10 * n) }}{% endfor %}"}
          - {for: "n in range(1, count)", let: {at: "{{ run[2] * n / count - 0.95 }}"}, shape: ellipse, x: "{{ 0.75 if run[3] else at }}", y: "{{ at if run[3] else 0.75 }}",
             width: 1.9, height: 1.9, fill: "{{ amber }}", stroke: "{{ lead }}", stroke_width: 0.3}
          - {stroke: "{{ lead }}", stroke_width: 0.4}
      - {inset: 4.2, bottom: 11.7, fill: ["{{ colors.paper }}", "{{ colors.paper }}", "{{ colors.paper }}", "{{ colors.paper | mix('#8a5a1c', 0.3) }}"], gradient: radial, texture: paper}
      - {inset: 4.2, bottom: 11.7, fill: "{{ colors.paper | mix('white', 0.15) }}", opacity: 0.55}
      - {inset: 4.2, bottom: 11.7, stroke: "{{ gold }}", stroke_width: 0.6}
      - for: at in [[0.3, 0.3], [w - 6.7, 0.3], [0.3, foot - 4.9], [w - 6.7, foot - 4.9]]
        x: "{{ at[0] }}"
        y: "{{ at[1] }}"
        width: 6.4
        height: 6.4
        fill: "{{ gilt }}"
        gradient: diagonal
        stroke: "{{ lead }}"
        stroke_width: 0.35
        boxes:
          - {path: M3 3A2.1 2.1 0 1 1 7 3A2.1 2.1 0 1 1 7 7A2.1 2.1 0 1 1 3 7A2.1 2.1 0 1 1 3 3Z, view: [10, 10], inset: 0.5, fill: "{{ ruby }}", stroke: "{{ lead }}", stroke_width: 0.3}
          - {shape: ellipse, inset: 2.4, fill: "{{ amber }}", stroke: "{{ lead }}", stroke_width: 0.25}

  - {if: side == 'frieze', x: 12, y: "{{ h / 2 - 10 }}", height: 20, decoration: true, include: parts/frieze-fantasy.yaml, let: {long: "{{ w - 12 }}"}}
  - if: side == 'chapter'
    let:
      glass: "{{ amber | mix('white', 0.45) if not figure.icon else sapphire if number % 2 else ruby }}"
      tall: "{{ h - 8.4 }}"
      long: "{{ w - 12.5 }}"
      lancet: "M0 0H{{ long - 9 }}q6.4 0 9 {{ tall / 2 }}q-2.6 {{ tall / 2 }} -9 {{ tall / 2 }}H0Z"
    boxes:
      - x: 12
        y: 4.2
        width: "{{ long }}"
        height: "{{ tall }}"
        boxes:
          - path: "{{ lancet }}"
            fill: ["{{ colors.plaque | mix('black', 0.3) }}", "{{ colors.plaque }}", "{{ colors.plaque | mix(sapphire, 0.7) }}"]
            gradient: right
            clip: true
            lift: 0.5
            boxes:
              - {path: "{% for n in range(0, long | int, 7) %}M{{ n }} {{ tall / 2 }}l3.5 -6 3.5 6-3.5 6Z{% endfor %}", fill: "#ffffff10", stroke: "#00000038", stroke_width: 0.25}
              - for: top in [0, tall - 2.3]
                y: "{{ top }}"
                height: 2.3
                fill: "{{ ruby }}"
                boxes:
                  - {path: "{% for n in range(2, long | int, 9) %}M{{ n }} 0h2.3v2.3h-2.3Z{% endfor %}", fill: "{{ amber }}", stroke: "{{ lead }}", stroke_width: 0.35}
                  - {x: -1, right: -1, stroke: "{{ lead }}", stroke_width: 0.4}
          - {path: "{{ lancet }}", stroke: "{{ lead }}", stroke_width: 1.2}
          - {path: "{{ lancet }}", stroke: "{{ gold }}", stroke_width: 0.55}
      - x: -0.6
        y: "{{ h / 2 - 13 }}"
        width: 26
        height: 26
        boxes:
          - {shape: ellipse, fill: "{{ gilt }}", gradient: diagonal, stroke: "{{ lead }}", stroke_width: 0.35, lift: 0.6}
          - shape: ellipse
            inset: 1.2
            fill: ["{{ glass | mix('white', 0.3) }}", "{{ glass }}", "{{ glass | mix('black', 0.4 if figure.icon else 0) }}"]
            gradient: radial
            clip: true
            decoration: true
            boxes:
              - {path: "{% for n in range(6) %}M11.8 11.8l{{ 14 * cos(60 * n) }} {{ 14 * sin(60 * n) }}L{{ 11.8 + 14 * cos(60 * n + 30) }} {{ 11.8 + 14 * sin(60 * n + 30) }}Z{% endfor %}",
                 fill: "{{ '#00000024' if figure.icon else amber }}", stroke: "{{ lead }}", stroke_width: 0.25}
              - {if: figure.icon, icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", person: "{{ figure.person }}", style: "{{ look.name }}",
                 inset: "{{ -0.6 if figure.person else 2.8 }}", offset: [0, "{{ 2.2 if figure.person else 0 }}"]}
          - {shape: ellipse, inset: 1.2, stroke: "{{ lead }}", stroke_width: 0.5}

  - if: side == 'initial'
    boxes:
      - {fill: "{{ gilt }}", gradient: diagonal, stroke: "{{ lead }}", stroke_width: 0.3}
      - {inset: 0.8, fill: "{{ ruby }}", stroke: "{{ lead }}", stroke_width: 0.3}
      - {inset: 0.8, path: M3 0H7Q7 3 10 3V7Q7 7 7 10H3Q3 7 0 7V3Q3 3 3 0Z, view: [10, 10], fill: ["{{ colors.plaque | mix(sapphire, 0.7) }}", "{{ colors.plaque }}"], gradient: radial,
         stroke: "{{ lead }}", stroke_width: 0.3}
