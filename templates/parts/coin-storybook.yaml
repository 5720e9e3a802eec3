# A coin of cut paper: its value or a crown, on a scalloped disc. token.yaml includes it, and gives its names.
let:
  # Each metal's papers, from the palest to the darkest.
  papers: >-
    {{ {'#b4bac2': ['#ffffff', '#e4edf6', '#b0c6de', '#44608c'], '#b5703a': ['#ffe8d0', '#f8bc88', '#dc8444', '#7c3414'],
        }.get(ground, ['#fff4c0', '#ffd84c', '#f4a828', '#94480c']) }}
  span: "{{ foot * (1.3 if is_round or not caption else 1.1) }}"
  lifted: "{{ tall * (0.3 if is_round else 0.5) if caption else 0 }}"  # clear of its name
boxes:
  - {name: Bleed, bleed: true, fill: "{{ papers[2] }}"}
  - {name: Scallops, x: "{{ x - foot * 1.04 }}", y: "{{ y - foot * 1.04 }}", width: "{{ foot * 2.08 }}", height: "{{ foot * 2.08 }}", view: [100, 100],
     fill: "{{ papers[0] }}", lift: 0.35, decoration: true,
     path: "M96 50{% for n in range(1, 19) %}A9 9 0 0 1 {{ 50 + 46 * cos(20 * n) }} {{ 50 + 46 * sin(20 * n) }}{% endfor %}Z"}
  - {name: Disc, for: "far, paper in [[foot * 0.86, papers[2]], [foot * 0.76, papers[1]]]", shape: ellipse, fill: "{{ paper }}", texture: paper, lift: 0.25,
     x: "{{ x - far }}", y: "{{ y - far }}", width: "{{ 2 * far }}", height: "{{ 2 * far }}"}
  - name: Device
    x: "{{ x - span / 2 }}"
    y: "{{ y - span / 2 - lifted }}"
    width: "{{ span }}"
    height: "{{ span }}"
    boxes:
      - {name: Crown, if: not value, view: [100, 100], fill: "{{ papers[3] | mix(papers[2], 0.3) }}", lift: 0.3, decoration: true,
         path: "M23 68L14 36a5 5 0 1 1 5-2L35 50 47 25a6 6 0 1 1 6 0L65 50 81 34a5 5 0 1 1 5 2L77 68ZM23 72H77V81H23Z"}
      - {name: Value, if: value, text: "{{ value }}", font: "{{ look.figure_font if value | float(none) is none else look.numeral_font }}", leading: 0.9,
         size: "{{ span * (0.92 if value | length == 1 else 0.68) * pt }}", color: "{{ papers[3] }}", halo: "{{ papers[0] }}", halo_width: 5%}
