# A party game led by its words: loud colour, very large type and confetti.
let:
  the: "{{ deck.usual(card, letter=0.58, large=true, corners='picture') }}"
  tone: "{{ the.vivid or '#e8286e' }}"
  accent: "{{ the.accent or '#ffe03d' }}"
  pattern: "{{ tone | mix('black', 0.07) }}"
  motif: "{{ (the.type | length) % 3 if side == 'front' else 0 }}"
  black: "#17141f"
  display: "{{ the.title_font or 'Alfa Slab One' }}"
  sticker: "{{ min(the.art_scale * 40 + 3, 36) if the.art_scale > 0.3 else 8 }}"
  upright: "{{ the.flow == 'column' }}"
  style: party
  badge: {shapes: [M4 48a46 46 0 1 1 0 .01Z], rim: white, line: "{{ black }}", metal: "{{ accent }}", dull: ["#ff4080", 0.05], plaque: white,
          edge: "{{ black }}", radius: 1.5, ink: "{{ black }}", font: Fira Sans Condensed, figures: "{{ display }}", depth: 0}
  # Drawings, as SVG path data
  swirl_path: M50 50Q95 50 122.7 111.2L97.3 132.4Q92.3 65.4 50 50ZM50 50Q84.5 78.9 66.3 143.6L33.2 143.5Q72.5 89 50 50ZM50 50Q57.8 94.3 2.3 132.2L-22.9 110.9Q42.1 94.3 50 50ZM50 50Q27.5 89 -39.3 82.3L-45 49.7Q15.5 78.9 50 50ZM50 50Q7.7 65.4 -39.2 17.3L-22.6 -11.3Q5 50 50 50ZM50 50Q7.7 34.6 2.7 -32.4L33.8 -43.6Q15.6 21 50 50ZM50 50Q27.5 11 66.7 -43.5L97.7 -32.1Q42.2 5.7 50 50ZM50 50Q57.8 5.7 122.9 -10.9L139.4 17.8Q72.5 11 50 50ZM50 50Q84.5 21.1 145 50.2L139.2 82.7Q92.3 34.6 50 50Z
  rosette_path: M99 59.9 91.4 68.7 89.8 80.2 77.6 83 72.8 94.5 60.8 92.4 51.2 100 41 94.3 29.4 95.6 24.6 83.6 11.7 82.1 11.1 69.9 1.5 62.3 8 51 1 40.1 9.1 31.5 10.2 19.8 20.6 14.9 27.2 5.5 39.6 9.2 48.8 0 58.8 6.7 70.6 4.4 76.3 15.3 88.3 17.9 88.9 30.1 98.5 37.7 92.9 49Z
  zigzag_path: M0 2L2 0 4 1.6L6 0 8 1.6L10 0 12 1.6L14 0 16 1.6L18 0 20 1.6L22 0 24 1.6L26 0 28 1.6L30 0 32 1.6L34 0 36 1.6L38 0 40 1.6L42 0 44 1.6L46 0 48 1.6L50 0 52 1.6L54 0 56 1.6L58 0 60 1.6L62 0 64 1.6L66 0 68 1.6L70 0 72 1.6V2Z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Arvo' }}"
color: "{{ tone | mix('black', 0.15) | ink }}"
align: center
valign: middle
balance: true
polish: true
background: "{{ black }}"  # alike on all, to hide a miscut
boxes:
  - name: Colour
    if: side == 'front'
    at: "{{ face.room }}"
    inset: -0.9
    radius: 2.6
    fill: "{{ tone }}"
    clip: true
    low_ink: hide
    boxes:
      - {name: Spots, if: motif == 1, path: M0 4H150M7 16H150M0 28H150M7 40H150M0 52H150M7 64H150M0 76H150M7 88H150M0 100H150,
         stroke: "{{ pattern }}", stroke_width: 7, dash: [0, 14]}
      - {name: Chevrons, if: motif == 2, path: M0-10l50 16 50-16v9l-50 16-50-16zM0 8l50 16 50-16v9l-50 16-50-16zM0 26l50 16 50-16v9l-50 16-50-16zM0 44l50 16 50-16v9l-50 16-50-16zM0 62l50 16 50-16v9l-50 16-50-16zM0 80l50 16 50-16v9l-50 16-50-16z,
         view: [100, 100], fill: "{{ pattern }}"}
      - {name: Swirl, if: not motif, path: "{{ swirl_path }}", view: [100, 100], fill: "{{ pattern }}"}

  - {name: Low-ink frame, at: "{{ face.room }}", inset: -0.9, radius: 2, stroke: "{{ tone | pen }}",
     stroke_width: 0.3, low_ink: only}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.6
    boxes:
      - name: Heading
        if: the.title or the.cost
        height: "{{ 16 if the.subtitle else 12.4 }}"
        boxes:
          - name: Tape
            if: the.title
            x: 0.4
            right: "{{ the.cost_width + 0.6 if the.cost else 0.4 }}"
            y: 1
            height: 10.4
            rotate: -2.5
            path: M0 0H100L98.4 17 100 33 98.4 50 100 67 98.4 83 100 100H0L1.6 83 0 67 1.6 50 0 33 1.6 17Z
            view: [100, 100]
            fill: "{{ black }}"
            lift: 0.5
            boxes:
              - {name: Title, text: "{{ the.title }}", inset: 0.6, x: 2, right: 2,
                 font: "{{ the.narrow_title or display }}", size: 17, leading: 1, color: white}
          - {name: Type, if: the.subtitle, text: "{{ the.subtitle }}", x: 4, y: 11.3,
             width: "{{ 8 + the.subtitle | length * 1.6 / min(the.scale, 1) }}", height: 4.2, rotate: -2.5,
             size: 7.5, bold: true, caps: true, tracking: 0.05, leading: 1, fill: white, stroke: "{{ black }}",
             color: "{{ black }}"}
          - {name: Rosette, if: the.cost, path: "{{ rosette_path }}", view: [100, 100], right: -0.6, y: -0.6,
             width: "{{ the.cost_width + 2.6 }}", height: 12.6, fill: "{{ accent }}", stroke: "{{ black }}", stroke_width: 0.4, lift: 0.5}
          - {name: Cost, if: the.cost, text: "{{ the.cost }}", right: 1.2, y: 1.4, width: "{{ the.cost_width - 1 }}",
             height: 8.6, font: "{{ display }}", size: 17, leading: 1, color: "{{ accent | ink }}"}

      - {name: Top confetti, if: the.window and not (the.title or the.cost or the.pictured), height: 11, rotate: 180, clip: true,
         include: parts/party-confetti.yaml, let: {spread: 0.7}}
      - name: Body
        arrange: "{{ the.flow }}"
        gap: 0.6
        boxes:
          - name: Words
            if: the.worded
            arrange: column
            pack: center
            inset: 0.6
            radius: 3.5
            fill: "#fffdf5"
            stroke: "{{ black }}"
            stroke_width: 0.6
            lift: 0.8
            color: "{{ black }}"
            padding: 2
            gap: 1.6
            boxes:
              - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 30, leading: 1.08}
              - {name: Text, text: "{{ the.text }}", style: party, height: "{{ the.text_height }}", size: "{{ the.size }}",
                 bold: "{{ not the.has_bold }}", leading: 1.14}
              - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}", italic: true}
          - name: Picture
            if: the.pictured or the.window and upright
            width: "{{ sticker + 2 if not upright }}"
            height: "{{ (sticker if the.pictured else 11) if upright and the.worded }}"
            arrange: row
            pack: center
            boxes:
              - name: Place
                width: "{{ sticker * 1.45 if the.image and upright and the.worded and not the.corner_stats }}"
                height: "{{ sticker * 1.2 if not upright }}"
                boxes:
                  - {name: Confetti, if: upright and not the.image, inset: -1.4, clip: true, include: parts/party-confetti.yaml,
                     let: {spread: "{{ min(sticker / 24, 0.8) if the.pictured else 0.7 }}"}}
                  - {name: Sticker, if: the.scene, shape: star, sides: 20, waist: 0.88, fill: "{{ accent if the.is_silhouette else 'white' }}",
                     stroke: "{{ black }}", stroke_width: 0.4, lift: 0.6}
                  - {name: Icon, if: the.scene, icon: "{{ the.scene }}", person: "{{ the.person }}", style: party,
                     inset: "{{ sticker * (0 if the.person else 0.06 if the.is_silhouette else 0.19) }}",
                     rotate: 6, color: "{{ black }}"}
                  - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                     zoom: "{{ the.zoom }}", ground: "{{ tone }}", inset: 0.8, rotate: 2, radius: 2, stroke: white, stroke_width: 0.9}
                  - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, x: -1, bottom: 0,
                     width: 6.5, height: 6.5, padding: 1, fill: white, color: "{{ black }}"}
                  - {name: Corner stats, if: the.corner_stats, inset: 0.6, include: parts/stats.yaml}

      - name: Foot
        if: the.stats_height
        y: 1.4
        height: "{{ the.stats_height - 1.6 }}"
        boxes:
          - name: Band
            inset: "{{ the.edge }}"
            y: 0
            fill: "{{ black }}"
            low_ink: hide
            boxes:
              - {name: Zigzag, path: "{{ zigzag_path }}", view: [72, 2], y: -1.5, height: 1.8, fill: "{{ black }}"}
          - {name: Streamer, if: the.foot, path: M-16 0q2-4 4 0t4 0 4 0 4 0 4 0 4 0 4 0 4 0, x: 50%, y: 50%, stroke: "{{ accent }}",
             stroke_width: 1}
          - {name: Stats, if: the.stats, y: -1.6, include: parts/stats.yaml}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Confetti, for: "turn in [0, 180]", rotate: "{{ turn }}", inset: -1, include: parts/party-confetti.yaml,
         let: {spread: 1.15}}
      - {name: Splash, shape: star, sides: 16, waist: 0.86, inset: 0.5, fill: "{{ tone }}", stroke: "{{ accent }}", stroke_width: 0.9, low_ink: hide}
      - name: Device
        arrange: column
        pack: center
        boxes:
          - {name: Emblem, icon: "{{ the.emblem or 'party-popper' }}", style: party, height: "{{ the.crest * 0.36 }}"}
          - {name: Titles, if: the.game, width: 46, height: "{{ the.logo }}", rotate: -6, font: "{{ display }}", include: parts/logo.yaml,
             let: {logo_height: "{{ the.logo - 0 }}"}}
