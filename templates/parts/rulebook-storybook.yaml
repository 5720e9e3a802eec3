# A rulebook's page, chapter's heading, first letter and tablecloth, in cut paper. rulebook.yaml includes it.
let:
  papers: ["#d1493b", "#2f8a57", "#7252bd", "{{ look.color | mix('#251e49', 0.25) }}", "#c9620f"]
  sunny: "{{ look.accent }}"
  cream: "{{ colors.paper | mix(look.accent, 0.07) }}"
boxes:
  - if: side == 'page'
    let:
      # Three hills from the furthest, four trees, and three colours for what lies scattered.
      hues: >-
        {{ {'winter': ['#c5dcf0', '#ffffff', '#3c6396', '#2f7a5a', '#27684e', '#3f8f6a', '#2f7a5a', '#8fbbe3', '#b5d3ee', '#8fbbe3'],
            'autumn': ['#ecc873', '#d9933c', '#8a4522', '#c8432b', '#e2703a', sunny, '#b5532a', '#c8432b', sunny, '#fbe3b0']}.get(look.season)
           or ['#a9d47c', '#62b060', '#27704a', '#e2703a', '#3f9a5c', '#3f9a5c', sunny, 'white', sunny, '#ff9d9d'] }}
      is_winter: "{{ look.season == 'winter' }}"
      across: "{{ (w // 7) | int }}"
      down: "{{ (h // 7) | int }}"
      wide: "{{ (w - 7.6) / across }}"
      tall: "{{ (h - 7.6) / down }}"
    boxes:
      - {bleed: true, fill: "{{ look.color | mix('white', 0.3) }}", texture: paper}
      - name: Scalloped sheet
        path: "M3.8 3.8{{ ('q' ~ wide / 2 ~ ' -3 ' ~ wide ~ ' 0') * across }}{{ ('q3 ' ~ tall / 2 ~ ' 0 ' ~ tall) * down }}H3.8{{ ('q-3 ' ~ tall / -2 ~ ' 0 ' ~ -tall) * down }}Z"
        fill: "{{ cream }}"
        lift: 0.5
      - {inset: 5, bottom: 5, radius: 2, stroke: "{{ look.color | mix('white', 0.45) }}", stroke_width: 0.3, dash: [1.4, 1.1]}
      # Hills, from the furthest, with a tree at either side.
      - {bleed: true, y: "{{ h - 15 }}", path: M0 2Q14-1.4 30 2.6T64 4.4T102 2.4T136 1V15H0Z, view: [136, 15], fill: "{{ hues[0] }}", lift: 0.4}
      - for: tree in [[4.6, 19, hues[3]], [w - 4.6, 20.5, hues[4]], [9.4, 14.4, hues[5]], [w - 9.6, 14.8, hues[6]]]
        x: "{{ tree[0] - 2.6 }}"
        y: "{{ h - tree[1] - 1 }}"
        width: 5.2
        height: 11
        boxes:
          - {if: is_winter, path: M2.6-1 4.6 2.6H3.8L5.4 5.4H4.4L6 8.4H3V12H2.2V8.4H-.8L.8 5.4H-.2L1.4 2.6H.6Z, fill: "{{ tree[2] }}", lift: 0.3}
          - {if: is_winter, path: M2.6-1.1 4 1.5 3.1 1.2 2.6 1.9 2 1.2 1.2 1.5ZM1.2 3H4L4.7 4.3 3.5 3.9 2.6 4.6 1.7 3.9 .5 4.3Z, fill: white}
          - {if: not is_winter, path: M2.6 0Q5.4 2.4 5.2 5Q4.8 7.4 2.6 7.4T0 5Q-.2 2.4 2.6 0Z, fill: "{{ tree[2] }}", lift: 0.3}
          - {if: not is_winter, path: M2.35 12V5.6L1.3 4.3 1.5 4.1 2.4 5 2.6 2.6 2.8 4.4 3.7 3.6 3.9 3.8 2.85 5.1V12Z, fill: "#5a3a26"}
      - {bleed: true, y: "{{ h - 12.6 }}", path: M0 3.4Q20 3.8 36 1.4T76 2.2T112 1.6T136 3V13H0Z, view: [136, 13], fill: "{{ hues[1] }}", lift: 0.4}
      - {bleed: true, y: "{{ h - 9.8 }}", path: M0 1Q18-.6 40 1.2T84 1.4T136 .8V10H0Z, view: [136, 10], fill: "{{ hues[2] }}", lift: 0.4}
      - {for: "n in range(8)", shape: star, sides: 6, waist: 0.62, x: "{{ w * [0.16, 0.23, 0.33, 0.42, 0.58, 0.66, 0.77, 0.85][n] }}", y: "{{ h - 12.2 + n * 3 % 4 * 0.4 }}",
         width: 2.2, height: 2.2, fill: "{{ hues[7 + n % 3] }}"}

  - if: side == 'chapter'
    let:
      paper: "{{ papers[(number - 1) % 5] }}"
      strip: M0 1.4Q14-.6 30 .8T62 .7T100 .4L96.4 8 100 15.4Q84 16.8 66 15.4T32 15.4T0 15Z
    boxes:
      - {x: 14, right: 0.8, y: 4.6, bottom: 4.6, path: "{{ strip }}", view: [100, 16], rotate: 1, offset: [0.6, 0.9], fill: "{{ sunny }}", lift: 0.3}
      - {x: 14, right: 0.8, y: 4.6, bottom: 4.6, path: "{{ strip }}", view: [100, 16], fill: "{{ paper }}", lift: 0.4}
      - {x: 14, right: 0.8, y: 4.6, bottom: 4.6, path: M0 2.9Q14 .9 30 2.3T62 2.2T96 2.1M96 14.2Q84 15.2 66 13.9T32 13.9T0 13.5, view: [100, 16], stroke: "#ffffffb0", stroke_width: 0.3, dash: [1.3, 1]}
      - x: -0.8
        y: "{{ h / 2 - 13.4 }}"
        width: 26.8
        height: 26.8
        boxes:
          - {path: "M98 50{% for n in range(1, 19) %}A9.4 9.4 0 0 1 {{ 50 + 47 * cos(20 * n) }} {{ 50 + 47 * sin(20 * n) }}{% endfor %}Z", view: [100, 100], inset: 0.5, fill: white, lift: 0.5}
          - {shape: ellipse, inset: 2.2, fill: "{{ paper | mix('white', 0.62) }}", clip: true, decoration: true, boxes: [
              {shape: star, sides: 12, waist: 0.74, inset: 0.8, fill: "{{ paper | mix('white', 0.82) }}", lift: 0.2},
              {if: figure.icon, icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", person: "{{ figure.person }}", style: "{{ look.name }}",
               inset: "{{ -0.6 if figure.person else 2.6 }}", offset: [0, "{{ 2.2 if figure.person else 0 }}"]}]}

  - if: side == 'mat'
    let: {tall: "{{ h * (1 - held) }}"}
    height: "{{ tall }}"
    radius: 4
    fill: "#e9f4d6"
    lift: 0.5
    clip: true
    boxes:
      - {path: "{% for x in range(2, w | int, 10) %}M{{ x }} 0h5V{{ tall }}h-5Z{% endfor %}", fill: "#62b06050"}
      - {path: "{% for y in range(2, tall | int, 10) %}M0 {{ y }}H{{ w }}v5H0Z{% endfor %}", fill: "#62b06050"}
      - {radius: 4, stroke: "#2f8a57", stroke_width: 3}
      - {inset: 0.8, radius: 3.2, stroke: white, stroke_width: 0.3, dash: [1.3, 1]}

  - if: side == 'initial'
    boxes:
      - {radius: 2, rotate: 7, fill: "{{ sunny }}", lift: 0.3}
      - {radius: 2, rotate: -3, fill: "{{ papers[0] }}", lift: 0.3}
