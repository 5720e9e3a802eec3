# High fantasy: a gilded arch, a banner, a jewel, a scroll and shields.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.shade or '#2c3f86' }}"
  gold: "{{ the.accent or '#d8b25c' }}"
  gilt: ["{{ gold | mix('white', 0.55) }}", "{{ gold }}", "{{ gold | mix('#3a1c00', 0.45) }}"]
  cloth: "{{ tone | mix('black', 0.42) }}"
  night: "{{ tone | mix('#0d0908', 0.82) }}"
  display: "{{ the.title_font or 'Cinzel' }}"
  arch: M0 100V34C0 12 30 12 50 0C70 12 100 12 100 34V100Z
  fields:  # behind the stats: a rosette, a shield and a banner
    - M50 0L66 9 85 12 90 33 100 50 90 67 85 88 66 91 50 100 34 91 15 88 10 67 0 50 10 33 15 12 34 9Z
    - M50 0Q75 10 100 6V48Q100 82 50 100Q0 82 0 48V6Q25 10 50 0Z
    - M4 3H96V80L50 100 4 80Z
  # Drawings, as SVG path data
  lattice_path: M-60 0l71 100M11 0l-71 100M-48 0l71 100M23 0l-71 100M-36 0l71 100M35 0l-71 100M-24 0l71 100M47 0l-71 100M-12 0l71 100M59 0l-71 100M0 0l71 100M71 0l-71 100M12 0l71 100M83 0l-71 100M24 0l71 100M95 0l-71 100M36 0l71 100M107 0l-71 100M48 0l71 100M119 0l-71 100M60 0l71 100M131 0l-71 100M72 0l71 100M143 0l-71 100M84 0l71 100M155 0l-71 100M96 0l71 100M167 0l-71 100
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
color: "#fff6de"
align: center
valign: middle
balance: true
background: "{{ night }}"
boxes:
  - {name: Lattice, path: "{{ lattice_path }}", view: [100, 100], bleed: true,
     stroke: "{{ night | mix(gold, 0.14) }}", low_ink: hide}
  - {name: Frame, at: "{{ face.room }}", inset: -0.3, radius: 1, stroke: "{{ gold }}", stroke_width: 0.45}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.8
    boxes:
      - name: Heading
        if: the.title or the.cost
        y: 0.6
        height: 11.4
        font: "{{ display }}"
        bold: true
        boxes:
          - {name: Tails, path: M-2.4 22H14V100H-2.4L1.4 61ZM102.4 22H86V100H102.4L98.6 61Z, view: [100, 100],
             fill: "{{ tone | mix('black', 0.62) }}", stroke: "{{ gold }}"}
          - {name: Banner, path: M0 6Q50 -6 100 6V100Q50 88 0 100Z, view: [100, 100], x: 3, right: 3, y: 0.3,
             bottom: 1.2, fill: ["{{ tone | mix('black', 0.25) }}", "{{ tone | mix('black', 0.55) }}"],
             stroke: "{{ gold }}", stroke_width: 0.4}
          - {name: Title, text: "{{ the.title }}", x: "{{ the.cost_width + 3 if the.cost else 4.5 }}", right: 4.5,
             y: 0.8, bottom: 2, font: "{{ the.narrow_title }}", size: 13, leading: 0.98}
          - name: Jewel
            if: the.cost
            x: 0.2
            width: "{{ the.cost_width + 1.4 }}"
            path: M30 0H70L100 30V70L70 100H30L0 70V30Z
            view: [100, 100]
            fill: "{{ gilt }}"
            boxes:
              - {name: Stone, path: M30 0H70L100 30V70L70 100H30L0 70V30Z, view: [100, 100], inset: 1,
                 fill: ["{{ tone | mix('white', 0.12) }}", "{{ night }}"], gradient: diagonal}
              - {name: Cost, text: "{{ the.cost }}", inset: 1.4, size: 16, font: Source Serif 4}

      - name: Body
        arrange: "{{ the.flow }}"
        x: 1.2
        right: 1.2
        bottom: "{{ 0 if the.stats_height else 1.2 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Vines, if: the.art_scale > 0.6, include: parts/fantasy-vines.yaml}
              - {name: Window, path: "{{ arch }}", view: [100, 100], x: 1, right: 1, bottom: -0.5, clip: true,
                 stroke: "{{ gold }}", stroke_width: 0.8, boxes: [
                  {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                   zoom: "{{ the.zoom }}", ground: "{{ tone }}"},
                  {name: Scene, if: not the.image, include: parts/fantasy-scene.yaml}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 2, bottom: 1.4, width: 7,
                 height: 7, padding: 1, fill: "{{ night }}", stroke: "{{ gold }}"}
          - name: Scroll
            if: the.worded or the.subtitle
            width: "{{ the.words_width }}"
            height: "{{ the.words_height }}"
            boxes:
              - {name: Parchment, if: the.worded, x: 0.6, right: 0.6, y: 1, bottom: 1,
                 fill: ["#d9bf8a", "#f6ebcd", "#f9f0d8", "#f9f0d8", "#f6ebcd", "#d9bf8a"], gradient: right}
              - {name: Top roll, x: -0.6, right: -0.6, height: 2.4, radius: 1.2,
                 fill: ["#fff6dc", "#d9bf8a", "#8a6a38"]}
              - {name: Bottom roll, if: the.worded, x: -0.6, right: -0.6, bottom: 0, height: 2, radius: 1,
                 fill: ["#fff6dc", "#d9bf8a", "#8a6a38"]}
              - {name: Type, if: the.subtitle, text: "{{ the.subtitle }}",
                 path: M0 50Q5 45 7 0H93Q95 45 100 50Q95 55 93 100H7Q5 55 0 50Z, view: [100, 100], x: 14%, right: 14%,
                 y: -1, height: 5,
                 font: "{{ display }}", size: 7.5, bold: true, tracking: 0.06, leading: 1, fill: "{{ cloth }}",
                 stroke: "{{ gold }}", stroke_width: 0.35}
              - name: Words
                if: the.worded
                inset: 2.4
                y: "{{ 4.8 if the.subtitle else 3.2 }}"
                arrange: column
                pack: center
                gap: 1
                color: "#2a1c10"
                leading: 1.16
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 18, bold: true,
                     color: "{{ cloth }}"}
                  - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}",
                     align: "{{ the.align }}"}
                  - {name: Rule, if: the.text and the.flavor and the.art_scale > 0.3,
                     path: M0 50L44 38 50 0 56 38 100 50 56 62 50 100 44 62Z, view: [100, 100], width: 22,
                     height: 1.1, fill: "#a07c3c"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}", size: "{{ the.flavor_size }}",
                     italic: true, color: "#5c4526"}

      - name: Foot
        if: the.foot
        height: "{{ the.stats_height }}"
        decoration: true
        boxes:
          - {name: Flourish, path: M0 0C5-4 9-3 12 0S19 3 23-.4M0 0C-5-4-9-3-12 0S-19 3-23-.4M0 0C5 4 8 3 10.6 1M0 0C-5 4-8 3-10.6 1,
             x: 50%, y: 48%, stroke: "{{ gold }}", stroke_width: 0.35}
          - {name: Gem, sides: 4, start: 45, y: 22%, bottom: 26%, fill: "{{ tone }}", stroke: "{{ gold }}", stroke_width: 0.5}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        gap: 0.7
        height: "{{ the.stats_height }}"
        pack: center
        leading: 1
        boxes:
          - name: Stat
            for: stat in the.slots
            let: {signed: "{{ the.columns <= 2 and stat.short and stat.icon }}"}
            boxes:
              - {name: Shield, if: stat.value, arrange: row, pack: center, y: -0.4, bottom: 3.7, right: "{{ 5.4 if signed }}", gap: 0.8, boxes: [
                  {name: Sign, if: signed, icon: "{{ stat.icon }}", width: 4.6, color: "{{ gold }}"},
                  {name: Field, path: "{{ fields[1 if stat.icon == 'shield' or not stat.short else 2 * (loop.index0 % 2)] }}", view: [100, 100],
                   width: "{{ 9.4 if stat.short else stat.width }}", fill: "{{ cloth }}", stroke: "{{ gold }}", stroke_width: 0.45,
                   text: "{{ stat.value }}", padding: 0.5, bold: true,
                   size: "{{ (10.5 if stat.value | length > 2 else 15) if stat.short else 9 }}"}]}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, bottom: 0.5, height: 3.2, size: 7,
                 color: "{{ gold | mix('white', 0.6) }}"}
              - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    inset: 1
    fill: ["{{ tone | mix('black', 0.15) }}", "{{ night }}"]
    gradient: radial
    stroke: "{{ gold }}"
    boxes:
      - {name: Vines, inset: 0.8, include: parts/fantasy-vines.yaml}
      - {name: Lower vines, inset: 0.8, rotate: 180, include: parts/fantasy-vines.yaml}
      - name: Medallion
        inset: 2
        y: 8%
        bottom: 34%
        boxes:
          - {name: Small rays, shape: star, sides: 16, waist: 0.72, start: 11.25, inset: 2.5,
             fill: "{{ gold | mix('#3a1c00', 0.5) }}"}
          - {name: Rays, shape: star, sides: 8, waist: 0.52, fill: "{{ gilt }}", gradient: diagonal}
          - {name: Ring, sides: 64, x: 19%, right: 19%, y: 19%, bottom: 19%, fill: "{{ night }}",
             stroke: "{{ gold }}", stroke_width: 0.9}
          - {name: Emblem, icon: "{{ the.emblem or 'wyvern' }}", x: 29%, right: 29%, y: 29%, bottom: 29%,
             color: "{{ gold | mix('white', 0.4) }}"}
      - {name: Titles, arrange: column, inset: 5, y: 66%, bottom: 9%, font: "{{ display }}", bold: true, boxes: [
          {name: Game, text: "{{ the.game }}", size: 19, leading: 1, shadow: black},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 8, tracking: 0.14,
           color: "{{ gold | mix('white', 0.6) }}"}]}
