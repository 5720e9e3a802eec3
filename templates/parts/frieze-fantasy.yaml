# The band of leaded glass behind a chapter's heading, `long` x 20. Each `number` of six has its own pattern.
let:
  emerald: "#1c8450"
  lime: "#8cc44c"
  violet: "#6c34a0"
  teal: "#14808c"
  sky: "#6cb4ec"
  pearl: "#fcf0cc"
  # Panes, drawn in 20 x 20 and pointing up from its middle.
  round: M1.5 10a8.5 8.5 0 1 1 17 0a8.5 8.5 0 1 1-17 0Z
  inner: M3 10a7 7 0 1 1 14 0a7 7 0 1 1-14 0Z
  disc: M6.4 10a3.6 3.6 0 1 1 7.2 0a3.6 3.6 0 1 1-7.2 0Z
  boss: M8 10a2 2 0 1 1 4 0a2 2 0 1 1-4 0Z
  bead: M9.1 10a.9 .9 0 1 1 1.8 0a.9 .9 0 1 1-1.8 0Z
  petal: M10 10C6.6 6 7.4 3.6 10 1.7 12.6 3.6 13.4 6 10 10Z
  heart: M10 9C8.4 6.8 8.8 5.4 10 4.2 11.2 5.4 11.6 6.8 10 9Z
  foil: M5.8 5.8A4.2 4.2 0 1 1 14.2 5.8A4.2 4.2 0 1 1 14.2 14.2A4.2 4.2 0 1 1 5.8 14.2A4.2 4.2 0 1 1 5.8 5.8Z
  lily: M10 9C7.6 8.6 6.4 6.8 7.2 5.2 8.4 5.2 9 6 9.2 6.6 8.2 5 8.8 3.6 10 2.4 11.2 3.6 11.8 5 10.8 6.6 11 6 11.6 5.2 12.8 5.2 13.6 6.8 12.4 8.6 10 9Z
  square: M4.2 4.2H15.8V15.8H4.2Z
  rim: M10 1.5A8.5 8.5 0 0 1 13.25 2.15L10 10Z
  ray: M10 10 8.2 6 10 1.4Z
  shaded_ray: M10 10 11.8 6 10 1.4Z
  flame: M8.6 7C7.4 4.6 10.4 4 9.6 1.6 12.4 3.4 10.8 5 11.6 7Z
  lobe: M10 10C4.6 6.6 5.6 1.4 10 2.8 14.4 1.4 15.4 6.6 10 10Z
  leaf: M10 9.4C6.8 6.6 7.4 3.6 10 .8 12.6 3.6 13.2 6.6 10 9.4ZM10 9V3.4
  sprig: M10 8.6C7.4 7.6 5.6 4.8 5.4 1.6 8.4 2.2 10 5 10 8.6C10 5 11.6 2.2 14.6 1.6 14.4 4.8 12.6 7.6 10 8.6Z
  lozenge: M10 1.2 13.4 4.6 10 8.4 6.6 4.6Z
  # The ground; the panes of a medallion; those between two. Each has a colour, how often it goes round, and a first turn.
  patterns:
    - ["{{ ruby }}", "{{ [[round, sapphire, 1, 0], [petal, pearl, 6, 30], [petal, amber, 6, 0], [heart, ruby, 6, 0], [boss, sky, 1, 0]] }}",
       "{{ [[sprig, lime, 2, 0], [bead, amber, 1, 0]] }}"]
    - ["{{ emerald }}", "{{ [[square, amber, 1, 0], [foil, ruby, 1, 0], [lily, pearl, 4, 0], [boss, amber, 1, 0]] }}",
       "{{ [[lozenge, sky, 2, 0], [bead, pearl, 1, 0]] }}"]
    - ["{{ violet }}", "{{ [[round, sky, 1, 0], [rim, pearl, 8, 11], [inner, sapphire, 1, 0], [ray, pearl, 8, 0], [shaded_ray, amber, 8, 0], [bead, ruby, 1, 0]] }}",
       "{{ [[lily, amber, 2, 0], [bead, ruby, 1, 0]] }}"]
    - ["{{ amber }}", "{{ [[round, teal, 1, 0], [leaf, lime, 5, 36], [lobe, ruby, 5, 0], [heart, pearl, 5, 0], [boss, amber, 1, 0]] }}",
       "{{ [[sprig, emerald, 2, 0], [bead, ruby, 1, 0]] }}"]
    - ["{{ teal }}", "{{ [[round, ruby, 1, 0], [flame, amber, 12, 0], [disc, pearl, 1, 0], [boss, amber, 1, 0]] }}",
       "{{ [[lozenge, amber, 2, 0], [bead, pearl, 1, 0]] }}"]
    - ["{{ ruby }}", "{{ [[square, emerald, 1, 0], [square, sapphire, 1, 45], [petal, pearl, 4, 45], [lily, amber, 4, 0], [boss, ruby, 1, 0]] }}",
       "{{ [[leaf, sky, 2, 0], [bead, amber, 1, 0]] }}"]
  pattern: "{{ patterns[(number - 1) % 6] }}"
  band: "M0 0H{{ long - 10 }}a10 10 0 0 1 0 20H0Z"
boxes:
  - path: "{{ band }}"
    fill: ["{{ pattern[0] | mix('#600c20', 0.25) }}", "{{ pattern[0] | mix('white', 0.15) }}", "{{ pattern[0] | mix('#600c20', 0.25) }}"]
    lift: 0.5
    clip: true
    boxes:
      - {name: Leads, stroke: "{{ lead }}", stroke_width: 0.3, path: "M0 10H{{ long }}{% for n in range((long // 10.5) | int) %}M{{ long - 10 - 10.5 * n }} 0v20{% endfor %}"}
      - name: Medallion
        for: step in range(((long - 30) // 10.5) | int)
        x: "{{ long - 20 - 10.5 * step }}"
        width: 20
        boxes:
          - for: pane, glass, count, first in pattern[1 + step % 2]
            boxes:
              - {for: n in range(count), rotate: "{{ first + 360 * n / count }}", path: "{{ pane }}", stroke: "{{ lead }}", stroke_width: 0.36, gradient: radial,
                 fill: ["{{ glass | mix('white', 0.4) }}", "{{ glass | mix('white', 0.12 * (n % 2)) }}", "{{ glass | mix(lead, 0.25) }}"]}
      - {fill: "#ffffff00", texture: glass}
  - {path: "{{ band }}", stroke: "{{ lead }}", stroke_width: 1.5}
  - {path: "{{ band }}", stroke: "{{ gold }}", stroke_width: 0.8}
