# A rulebook's page, back, chapter's heading, first letter and tablecloth, in cut paper. rulebook.yaml includes it.
let:
  papers: ["#d1493b", "#2f8a57", "#8a58cc", "{{ look.color | mix('#251e49', 0.25) }}", "#c9620f", "#c8407c"]
  sunny: "{{ look.accent }}"
  cream: "{{ colors.paper | mix(look.accent, 0.07) }}"
boxes:
  # The border and the banks at the foot are of the papers of the cover's theatre.
  - if: side in ['page', 'back']
    let:
      theatre: "{{ cover_cast().theatre }}"
      across: "{{ (w // 7) | int }}"
      down: "{{ (h // 7) | int }}"
      wide: "{{ (w - 8.4) / across }}"
      tall: "{{ (h - 8.4) / down }}"
      scallops: >-
        M4.2 4.2{{ ('q' ~ wide / 2 ~ ' -3 ' ~ wide ~ ' 0') * across }}{{ ('q3 ' ~ tall / 2 ~ ' 0 ' ~ tall) * down }}
        {{ ('q' ~ wide / -2 ~ ' 3 ' ~ -wide ~ ' 0') * across }}{{ ('q-3 ' ~ tall / -2 ~ ' 0 ' ~ -tall) * down }}Z
      middle: "{{ theatre.papers[0] }}"
    decoration: true
    boxes:
      - {bleed: true, fill: "{{ theatre.papers[1] }}", texture: paper}
      - {path: "{{ scallops }}", view: ["{{ w }}", "{{ h }}"], inset: -1.5, fill: "{{ middle }}", lift: 0.4}
      - {name: Sheet, path: "{{ scallops }}", fill: "{{ cream if side == 'page' else look.ground }}", texture: "{{ 'paper' if side == 'back' }}", lift: 0.5}
      - {name: Stitches, inset: 5.4, radius: 2, stroke: "{{ middle | mix(cream, 0.45) }}", stroke_width: 0.3, dash: [1.4, 1.1]}
      - {name: Bank, for: "color, up, shift in ([[theatre.papers[3] | mix(middle, 0.18), 10.6, 6.5], [theatre.papers[4], 8.9, 0]] if side == 'page' else [])", y: "{{ h - up }}",
         path: "M{{ w / 2 % 13 - 26 - shift }} 0{{ theatre.ground * ((w // 13) | int + 5) }}V6H-26Z", fill: "{{ color }}", lift: 0.4}
      - {name: Foot, if: side == 'page', bleed: true, y: "{{ h - 8 }}", fill: "{{ look.ground }}", texture: paper, lift: 0.4}
      - {name: Star, for: "x, y in [[4.6, 4.6], [w - 4.6, 4.6]] + ([[4.6, h - 4.6], [w - 4.6, h - 4.6]] if side == 'back' else [])", shape: star, sides: 5, waist: 0.56,
         x: "{{ x - 2.8 }}", y: "{{ y - 2.8 }}", width: 5.6, height: 5.6, rotate: "{{ 14 if x > w / 2 else -14 }}", fill: "{{ sunny }}", stroke: white, stroke_width: 0.3, lift: 0.35}

  - {if: side == 'frieze', x: 12, y: "{{ h / 2 - 10 }}", height: 20, decoration: true, include: parts/frieze-storybook.yaml, let: {long: "{{ w - 12 }}"}}
  - if: side == 'chapter'
    let:
      paper: "{{ papers[(number - 1) % 6] }}"
      disc: "{{ look.color | mix(look.ground, 0.4) if figure.icon else sunny }}"  # behind the figure, or a fan of cards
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
          - {shape: ellipse, inset: 2.2, fill: "{{ disc }}", clip: true, decoration: true, boxes: [
              {shape: star, sides: 12, waist: 0.74, inset: 0.8, fill: "{{ disc | mix('#c8f4ff' if figure.icon else 'white', 0.4) }}", lift: 0.2},
              {if: figure.icon, icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", person: "{{ figure.person }}", style: "{{ look.name }}",
               inset: "{{ -0.6 if figure.person else 2.6 }}", offset: [0, "{{ 2.2 if figure.person else 0 }}"]}]}

  - if: side == 'mat'
    let: {tall: "{{ h * (1 - held) }}", dyes: "{{ cover_cast().theatre.papers }}"}
    height: "{{ tall }}"
    radius: 4
    fill: "{{ dyes[0] | mix(cream, 0.9) }}"
    lift: 0.5
    clip: true
    boxes:
      - {path: "{% for x in range(2, w | int, 10) %}M{{ x }} 0h5V{{ tall }}h-5Z{% endfor %}", fill: "{{ dyes[0] }}44"}
      - {path: "{% for y in range(2, tall | int, 10) %}M0 {{ y }}H{{ w }}v5H0Z{% endfor %}", fill: "{{ dyes[0] }}44"}
      - {radius: 4, stroke: "{{ dyes[1] }}", stroke_width: 3}
      - {inset: 0.8, radius: 3.2, stroke: white, stroke_width: 0.3, dash: [1.3, 1]}

  - if: side == 'initial'
    boxes:
      - {radius: 2, rotate: 7, fill: "{{ sunny }}", lift: 0.3}
      - {radius: 2, rotate: -3, fill: "{{ papers[0] }}", lift: 0.3}
