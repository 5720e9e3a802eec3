# A blast over a city. It needs `the`, `tone`, `yellow` and `black`.
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ yellow | mix('white', 0.5) }}", "{{ yellow }}", "{{ yellow | mix(tone, 0.35) }}"]
    gradient: radial
    boxes:
      - {path: M50 52 140 52 138.6 67.8ZM50 52 133.1 86.4 125.8 100.5ZM50 52 113.6 115.6 101.5 125.8ZM50 52 84.4 135.1 69.3 139.9ZM50 52 50 142 34.2 140.6ZM50 52 15.6 135.1 1.5 127.8ZM50 52 -13.6 115.6 -23.8 103.5ZM50 52 -33.1 86.4 -37.9 71.3ZM50 52 -40 52 -38.6 36.2ZM50 52 -33.1 17.6 -25.8 3.5ZM50 52 -13.6 -11.6 -1.5 -21.8ZM50 52 15.6 -31.1 30.7 -35.9ZM50 52 50 -38 65.8 -36.6ZM50 52 84.4 -31.1 98.5 -23.8ZM50 52 113.6 -11.6 123.8 0.5ZM50 52 133.1 17.6 137.9 32.7Z, view: [100, 100], fill: "{{ tone }}", opacity: 0.85}
      - {include: parts/comic-dots.yaml, let: {dots: "#00000028"}}
      - {path: M93.5 58.8 83.4 65.8 83.2 77.1 72.7 80.2 67 89.8 56.1 87.2 46.1 99.6 38.7 84 27.9 85.1 23.6 75.4 13.7 71 16.9 59.6 4.3 51.9 15.7 43 9.2 30.7 21.9 27.1 20 10.2 36.3 17.9 42.3 3.1 53 12.5 63.6 9.1 68.5 20.7 80.8 20.3 79.9 32.7 92.7 37.6 84.5 48.6Z, view: [100, 100], x: "{{ 12 if the.scene or the.flow == 'row' else 22 }}%", right: "{{ 12 if the.scene or the.flow == 'row' else 22 }}%", y: 0, bottom: -4%, fill: white, stroke: "{{ black }}", stroke_width: 0.5}
      - {if: not the.scene, path: M1 -10L-5.6 1.6H-1L-3 10 5.6 -2.8H1L4 -10Z, x: 50%, y: 52%, scale: "{{ the.art_scale }}", fill: "{{ yellow }}", stroke: "{{ black }}", stroke_width: 0.5}
      - x: 50%
        if: the.art_scale > 0.5
        y: 100%
        scale: "{{ the.art_scale * 0.7 }}"
        boxes:
          - {path: M-70 2V-13h4V-9h4V-11h4V-16h5V-7h5V-17h1v-1.5h3v1.5h1V-13h1v-2h0.8l.2-4 .2 4h0.8v2h1V-7h1v-2h2.3l.2-4 .2 4h2.3v2h1V-15h6V2ZM27 2V-8h1v-1.5h4v1.5h1V-6h7V-6h5V-7h5V-15h1v-2h0.8l.2-4 .2 4h0.8v2h1V-10h7V-15h1v-1.5h4v1.5h1V-18h1v-1.5h3v1.5h1V2ZM-30 2V-3h5V-2h1v-2h0.8l.2-4 .2 4h0.8v2h1V-2h7V-1h1v-1.5h3v1.5h1V-2h7V-3h1v-1.5h2v1.5h1V-3h5V-1h1v-2h1.8l.2-4 .2 4h1.8v2h1V-2h4V-3h1v-2h2.3l.2-4 .2 4h2.3v2h1V-2h5V-2h1v-2h1.3l.2-4 .2 4h1.3v2h1V2Z, fill: "{{ black }}"}
          - {path: M-69 -2h.7v1h-.7zM-69 -4h.7v1h-.7zM-61 -6h.7v1h-.7zM-61 -8h.7v1h-.7zM-57 -6h.7v1h-.7zM-55 -6h.7v1h-.7zM-55 -12h.7v1h-.7zM-52 -2h.7v1h-.7zM-50 -4h.7v1h-.7zM-47 -2h.7v1h-.7zM-47 -4h.7v1h-.7zM-45 -4h.7v1h-.7zM-45 -10h.7v1h-.7zM-34 -2h.7v1h-.7zM-31 -2h.7v1h-.7zM28 -2h.7v1h-.7zM28 -6h.7v1h-.7zM30 -6h.7v1h-.7zM34 -2h.7v1h-.7zM34 -4h.7v1h-.7zM41 -2h.7v1h-.7zM48 -4h.7v1h-.7zM51 -12h.7v1h-.7zM55 -2h.7v1h-.7zM55 -6h.7v1h-.7zM57 -8h.7v1h-.7zM62 -4h.7v1h-.7zM62 -6h.7v1h-.7zM62 -8h.7v1h-.7zM62 -12h.7v1h-.7zM68 -10h.7v1h-.7zM68 -14h.7v1h-.7zM68 -16h.7v1h-.7zM70 -14h.7v1h-.7zM70 -16h.7v1h-.7z, fill: "{{ yellow }}"}
  - {if: the.scene, icon: "{{ the.scene }}", x: 26%, right: 26%, y: 21%, bottom: 15%, rotate: -5, color: "{{ black }}"}
