# A field guide: cream paper, a leaf-shaped plate, sprigs and a meadow.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.shade or '#3f7048' }}"
  accent: "{{ the.accent or '#e0a23a' }}"
  deep: "{{ tone | mix('#16241a', 0.55) }}"
  moss: "#6f8f55"
  fern: "#3f6440"
  paper: "#f8f3e3"
  display: "{{ the.title_font or 'Philosopher' }}"
  leaf: M0 0H62C88 0 100 18 100 46V100H38C12 100 0 82 0 54Z
  # Drawings, as SVG path data
  sprig_path: M1 -2.7Q-1.6 -3.4 -1.5 -6.5Q1.4 -5.4 1 -2.7ZM1 -2.7Q1.9 -5.3 4.9 -4.8Q3.6 -2.1 1 -2.7ZM1.8 -6Q-0.4 -6.8 -0.1 -9.4Q2.3 -8.3 1.8 -6ZM1.8 -6Q2.8 -8.2 5.4 -7.6Q4.1 -5.3 1.8 -6ZM2.9 -9.3Q1.1 -10.1 1.5 -12.3Q3.5 -11.2 2.9 -9.3ZM2.9 -9.3Q3.9 -11 6.1 -10.3Q4.8 -8.5 2.9 -9.3ZM4.3 -12.4Q2.8 -13.2 3.3 -15Q4.9 -14 4.3 -12.4ZM4.3 -12.4Q5.2 -13.8 7 -13.1Q5.8 -11.6 4.3 -12.4ZM5.8 -15.4Q4.7 -16.1 5.2 -17.6Q6.4 -16.6 5.8 -15.4ZM5.8 -15.4Q6.7 -16.5 8.1 -15.8Q7 -14.7 5.8 -15.4ZM5.8 -15.4Q5.6 -17 7.3 -17.7Q7.4 -15.9 5.8 -15.4ZM0.3 0.5 0.9 -2.8 1.7 -6.1 2.8 -9.4 4.1 -12.5 5.7 -15.5 6 -15.3 4.4 -12.3 3.1 -9.2 2 -5.9 1.1 -2.6 0.5 0.7ZM4 -0.4Q3.4 -2.8 5.9 -3.9Q6.2 -1.3 4 -0.4ZM4 -0.4Q6.4 -0.8 7.3 1.8Q4.6 1.9 4 -0.4ZM7.6 -1.3Q7.2 -3.3 9.3 -4.2Q9.5 -2 7.6 -1.3ZM7.6 -1.3Q9.6 -1.5 10.3 0.6Q8.1 0.6 7.6 -1.3ZM11.3 -2.1Q11 -3.7 12.7 -4.4Q12.9 -2.6 11.3 -2.1ZM11.3 -2.1Q12.9 -2.2 13.4 -0.5Q11.6 -0.5 11.3 -2.1ZM15 -2.8Q14.8 -4 16.2 -4.5Q16.2 -3.1 15 -2.8ZM15 -2.8Q16.3 -2.8 16.6 -1.4Q15.2 -1.5 15 -2.8ZM15 -2.8Q16 -3.9 17.5 -3.1Q16.3 -1.9 15 -2.8ZM0.3 0.5 3.9 -0.5 7.5 -1.4 11.2 -2.2 14.9 -2.9 15.1 -2.7 11.5 -2 7.8 -1.2 4.1 -0.3 0.5 0.7Z
  twig_path: M2.2 0.9Q2.3 -0.1 3.3 -0.3Q3.2 0.8 2.2 0.9ZM2.2 0.9Q3.2 1 3.3 2.1Q2.3 1.9 2.2 0.9ZM4.5 0.9Q4.5 0.1 5.4 -0.1Q5.3 0.8 4.5 0.9ZM4.5 0.9Q5.3 1 5.4 1.9Q4.5 1.7 4.5 0.9ZM6.8 0.9Q6.8 0.2 7.5 0.1Q7.4 0.8 6.8 0.9ZM6.8 0.9Q7.4 1 7.5 1.7Q6.8 1.6 6.8 0.9ZM9 0.9Q9 0.4 9.6 0.3Q9.5 0.8 9 0.9ZM9 0.9Q9.5 1 9.6 1.5Q9 1.4 9 0.9ZM9 0.9Q9.5 0.5 10 0.9Q9.5 1.3 9 0.9ZM-0.1 0.8 2.1 0.8 4.4 0.8 6.6 0.8 8.9 0.8 9.1 1 6.9 1 4.6 1 2.4 1 0.1 1Z
  right_grass_path: M-6 3.6Q-7.3 2.3 -8 0.1Q-6.5 1.8 -6 3.6ZM-5.5 3.6Q-6.5 1.2 -6.3 -1.9Q-5.2 1 -5.5 3.6ZM-5 3.6Q-5.3 0.2 -3.7 -3.7Q-3.5 0.5 -5 3.6ZM-4.5 3.6Q-3.9 1.4 -2 -0.7Q-2.9 2 -4.5 3.6Z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Philosopher' }}"
color: "#283022"
align: center
valign: middle
balance: true
background: "{{ paper }}"
boxes:
  - {name: Pressed ferns, if: side == 'front' and not the.window, include: parts/nature-ferns.yaml, low_ink: hide,
     let: {green: "{{ paper | mix(moss, 0.12) }}", growth: 1.25}}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.6
    boxes:
      - name: Heading
        if: the.title or the.cost
        arrange: row
        pack: end
        height: "{{ 15.5 if the.subtitle else 11 }}"
        gap: 1
        font: "{{ display }}"
        boxes:
          - name: Names
            x: 1.2
            arrange: column
            align: start
            boxes:
              - {name: Title, text: "{{ the.title }}", size: 18, bold: true, leading: 0.92, color: "{{ deep }}"}
              - name: Kind
                arrange: row
                height: 4
                bottom: 0.8
                gap: 1.2
                boxes:
                  - {name: Type's leaf, if: the.subtitle, path: M0 2.6Q1 -0.5 4.4 0.6Q2.9 3.9 0 2.6Z, width: 4.4,
                     height: 3.4, fill: "{{ tone }}"}
                  - {name: Type, text: "{{ the.subtitle }}", size: 9, italic: true, leading: 1, color: "{{ deep }}"}
          - {name: Cost, text: "{{ the.cost }}", path: M100 0V50C100 82 80 100 50 100S0 80 0 50 18 0 50 0Z,
             view: [100, 100], y: 0.6, width: "{{ the.cost_width + 0.5 }}", height: 10.4, padding: 1,
             size: 17, bold: true, font: Source Serif 4, fill: "{{ accent }}",
             color: "{{ accent | mix(accent | ink, 0.88) }}"}

      - name: Body
        arrange: "{{ the.flow }}"
        gap: 1
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Echo, path: "{{ leaf }}", view: [100, 100], x: 1.3, y: 0.9, right: -0.5, bottom: -0.7,
                 stroke: "{{ tone }}", stroke_width: 0.2, low_ink: hide}
              - {name: Plate, path: "{{ leaf }}", view: [100, 100], x: 0.4, right: 0.4, bottom: 0.2, clip: true,
                 fill: "{{ paper | mix(tone, 0.2) }}", boxes: [
                  {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                   zoom: "{{ the.zoom }}", ground: "{{ tone }}"},
                  {name: Scene, if: not the.image, include: parts/nature-scene.yaml}]}
              - {name: Sprig, path: "{{ sprig_path }}", y: 97%, scale: "{{ min(the.art_scale, 0.95) }}",
                 fill: "{{ fern }}", low_ink: hide}
              - {name: Berries,
                 path: M0.1 -0.4a1.1 1.1 0 1 1 0 .01zM2.4 -2a1 1 0 1 1 0 .01zM0.6 -2.8a0.8 0.8 0 1 1 0 .01z, y: 97%,
                 scale: "{{ min(the.art_scale, 0.95) }}", fill: "#c4502f", low_ink: hide}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.4, bottom: 1, width: 7,
                 height: 7, padding: 1, fill: "{{ paper }}", color: "{{ deep }}"}
          - name: Words
            if: the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.words_height and the.words_height - (5.5 if the.subtitle else 0) }}"
            arrange: column
            pack: center
            padding: 1.6
            gap: 1
            leading: 1.16
            boxes:
              - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 25, bold: true, leading: 1,
                 color: "{{ deep }}"}
              - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size + 0.75 }}",
                 align: "{{ the.align }}"}
              - {name: Twig, if: the.text and the.flavor, path: "{{ twig_path }}", width: 10.5, height: 1.8,
                 fill: "{{ moss }}"}
              - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}", size: "{{ the.flavor_size }}", italic: true,
                 color: "#566046"}

      - name: Meadow
        height: "{{ the.stats_height or 2.5 }}"
        boxes:
          - name: Ground
            inset: "{{ the.edge }}"
            y: "{{ 1.5 if the.stats_height else 0 }}"
            low_ink: hide
            boxes:
              - {name: Far hill, path: M0 30Q22 -20 52 40T100 10V100H0Z, view: [100, 100], height: 6,
                 fill: "{{ paper | mix(tone, 0.4) }}"}
              - {name: Near hill, path: M0 40Q20 70 46 30T100 44V100H0Z, view: [100, 100], y: 1, height: 4,
                 fill: "{{ deep }}"}
              - {name: Earth, y: 4.8, fill: "{{ deep }}"}
              - {name: Left grass,
                 path: M4.6 3.6Q3 1.9 2.3 -0.8Q4.1 1.3 4.6 3.6ZM5.1 3.6Q3.7 0.6 3.9 -3.3Q5.4 0.4 5.1 3.6ZM5.6 3.6Q5.2 1 6.2 -2Q6.5 1.2 5.6 3.6ZM6.1 3.6Q6.6 1.6 8.2 -0.3Q7.5 2.1 6.1 3.6Z, fill: "{{ deep }}"}
              - {name: Right grass, path: "{{ right_grass_path }}", x: 100%, fill: "{{ deep }}"}
          - {name: Foot, if: the.foot, path: "{{ twig_path }}", x: 50%, y: 60%, offset: [-4.5, 0], scale: 2, fill: "{{ paper | mix(deep, 0.3) }}"}
          - name: Stats
            if: the.stats
            arrange: grid
            columns: "{{ the.columns }}"
            gap: 0.7
            pack: center
            leading: 1
            boxes:
              - name: Stat
                for: stat in the.slots
                boxes:
                  - {name: Place, if: stat.value, arrange: row, pack: center, bottom: 3.4, boxes: [
                      {name: Pebble, path: M48 1C78 -3 100 22 100 54S76 100 48 100 0 86 0 56 20 5 48 1Z,
                       view: [100, 100], width: "{{ 9.4 if stat.short else stat.width }}", fill: "{{ paper }}",
                       stroke: "{{ deep }}", stroke_width: 0.5}]}
                  - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.8, y: 0.3, bottom: 3.5, font: Source Serif 4,
                     size: "{{ 13 if stat.short else 9 }}", bold: true, color: "{{ deep }}"}
                  - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, bottom: 0, height: 3.3, size: 7, color: "{{ paper }}"}
                  - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Ground, inset: "{{ the.edge }}", fill: "{{ deep }}", low_ink: hide}
      - name: Foliage
        for: turn in [0, 180]
        rotate: "{{ turn }}"
        low_ink: hide
        boxes:
          - {name: Far leaves, include: parts/nature-ferns.yaml, inset: -4,
             let: {green: "{{ deep | mix(moss, 0.35) }}", growth: 1.7}}
          - {name: Near leaves, include: parts/nature-ferns.yaml, inset: -3,
             let: {green: "{{ deep | mix('#a9c47f', 0.7) }}", growth: 1}}
      - {name: Echo, path: "{{ leaf }}", view: [100, 100], x: 7%, right: 7%, y: 21%, bottom: 21%, fill: "{{ deep }}",
         stroke: "{{ accent }}", stroke_width: 0.35}
      - {name: Label, path: "{{ leaf }}", view: [100, 100], x: 9%, right: 9%, y: 22.4%, bottom: 22.4%,
         fill: "{{ paper }}"}
      - {name: Titles, arrange: column, x: 15%, right: 15%, y: 26%, bottom: 27%, font: "{{ display }}",
         color: "{{ deep }}", boxes: [
          {name: Emblem, icon: "{{ the.emblem or 'oak-leaf' }}", share: 0.8},
          {name: Game, text: "{{ the.game }}", size: 21, bold: true, leading: 0.92},
          {name: Deck, text: "{{ the.deck }}", height: 4, size: 9, italic: true}]}
