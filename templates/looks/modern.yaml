# A modern board game: bold colour, soft panels and clear figures.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.tone or '#1f6a7d' }}"
  accent: "{{ the.accent or '#f6c445' }}"
  deep: "{{ tone | mix('#10121c', 0.6) }}"
  display: "{{ the.title_font or 'Fira Sans Condensed' }}"
  paper: "#fdf9f0"
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "{{ tone | ink }}"
align: center
valign: middle
balance: true
background: "{{ tone }}"
boxes:
  - name: Facets
    path: M0 0H34L14 17ZM34 0L52 17 30 24ZM70 0H100L88 17ZM52 17L70 0V30ZM0 30L14 17V60L0 52ZM100 38V70L86 55ZM0 74L22 100H0ZM40 100L58 80 76 100ZM100 84V100L82 84Z
    view: [100, 100]
    bleed: true
    fill: "{{ tone | mix('white', 0.08) }}"
    low_ink: hide

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 1.2
    boxes:
      - name: Heading
        arrange: row
        height: 11
        gap: 0.6
        font: "{{ display }}"
        bold: true
        boxes:
          - name: Cost
            text: "{{ the.cost }}"
            path: M44 2Q50-1 56 2L94 22Q100 25 100 31V69Q100 75 94 78L56 98Q50 101 44 98L6 78Q0 75 0 69V31Q0 25 6 22Z
            view: [100, 100]
            width: "{{ the.cost_width }}"
            fill: "{{ accent }}"
            padding: 0.8
            size: 18
            color: "{{ accent | ink }}"
          - {name: Title, text: "{{ the.title }}", x: 1.4, right: 0.5, size: 17, leading: 0.98, align: start}

      - name: Plate
        arrange: "{{ the.flow }}"
        gap: 1
        boxes:
          - name: Picture
            if: the.window
            radius: 3
            clip: true
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}", ground: "{{ tone }}"}
              - {name: Scene, if: not the.image, include: parts/modern-scene.yaml}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.2, y: 1, width: 7,
                 height: 7, padding: 1, fill: white, color: "{{ deep }}"}
          - name: Panel
            if: the.worded or the.subtitle
            width: "{{ the.words_width }}"
            height: "{{ the.words_height and the.words_height - (4.5 if not the.worded else 2) }}"
            boxes:
              - {name: Paper, if: the.worded, radius: 3, fill: "{{ paper }}"}
              - {name: Type, text: "{{ the.subtitle }}", if: the.subtitle, x: 14%, right: 14%,
                 y: "{{ -2.6 if the.window and the.flow == 'column' else -0.8 }}", height: 5.2, radius: 2.6,
                 padding: 0.4,
                 font: "{{ display }}", size: 8, bold: true, caps: true, tracking: 0.12, leading: 1,
                 fill: "{{ accent }}", color: "{{ accent | ink }}"}
              - name: Words
                if: the.worded
                y: "{{ (1.4 if the.window and the.flow == 'column' else 3) if the.subtitle else 0 }}"
                arrange: column
                pack: center
                padding: 2.6
                gap: 1.3
                color: "#22242b"
                boxes:
                  - {name: Headline, if: the.headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24,
                     bold: true, leading: 1.05, color: "{{ deep }}"}
                  - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}",
                     align: "{{ the.align }}"}
                  - {name: Rule, if: the.text and the.flavor and the.art_scale > 0.3, width: 9, height: 0.4,
                     fill: "{{ accent }}"}
                  - {name: Flavor, if: the.flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                     size: "{{ the.flavor_size }}", italic: true, color: "#55534f"}

      - name: Foot
        if: the.foot
        height: "{{ the.stats_height - 0.6 }}"
        decoration: true
        boxes:
          - {name: Plate, radius: 2.4, fill: "{{ deep }}"}
          - {name: Lines, path: M12 48H41V52H12ZM59 48H88V52H59Z, view: [100, 100], fill: "{{ deep | mix(accent, 0.45) }}"}
          - {name: Stud, sides: 6, start: 30, y: 30%, bottom: 30%, fill: "{{ accent }}"}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height - 0.6 }}"
        gap: 0.7
        pack: center
        leading: 1
        color: white
        boxes:
          - name: Stat
            for: stat in the.slots
            radius: 2.4
            fill: "{{ deep }}"
            boxes:
              - name: Figure
                if: stat.value
                arrange: row
                inset: 0.7
                y: 0.4
                bottom: 3.4
                pack: center
                boxes:
                  - {name: Icon, icon: "{{ stat.icon }}", width: 4, color: "{{ accent | mix('white', 0.35) }}"}
                  - {name: Value, text: "{{ stat.value }}",
                     width: "{{ stat.value | length * 2.6 + 1.6 if stat.icon }}", font: "{{ display }}",
                     size: "{{ 16 if stat.short else 11 }}", bold: true}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, inset: 0.3, bottom: 0.6, height: 3.3,
                 font: Fira Sans Condensed, size: 6.5}
              - {name: Blank, if: not stat.value, sides: 6, start: 30, y: 32%, bottom: 32%, fill: "{{ deep | mix(tone, 0.7) }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    radius: 3
    fill: "{{ deep }}"
    clip: true
    boxes:
      - name: Backdrop
        decoration: true
        low_ink: hide
        boxes:
          - {name: Rings, for: "ring in [[230, 0.16], [185, 0.32], [142, 0.5], [102, 0.72], [66, 1]]", sides: 6,
             start: 30,
             x: -100%, right: -100%, y: "{{ 35 - ring[0] * 0.4 }}%", height: "{{ ring[0] * 0.8 }}%",
             fill: "{{ deep | mix(tone, ring[1]) }}"}
          - {name: Mountains, path: M0 52L14 22 24 44 38 4 56 58 68 34 78 52 90 14 100 40V100H0Z, view: [100, 100],
             y: 54%, height: 16%, fill: "{{ paper | mix(tone, 0.35) }}"}
          - {name: Snow, path: M0 6L12 16 30 2 50 20 66 9 80 18 100 0V100H0Z, view: [100, 100], y: 62%,
             fill: "{{ paper }}"}
      - {name: Emblem, icon: "{{ the.emblem or 'meeple' }}", sides: 6, start: 30, y: 16%, height: 38%,
         fill: "{{ accent }}", stroke: white, stroke_width: 0.9,
         color: "{{ deep | mix(accent | ink, 0.5 if accent | ink == '#000000' else 1) }}"}
      - {name: Titles, arrange: column, inset: 3, y: 70%, font: "{{ display }}", bold: true, caps: true,
         color: "{{ deep }}", boxes: [
          {name: Game, text: "{{ the.game }}", size: 22, leading: 0.95},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 8, tracking: 0.14}]}
