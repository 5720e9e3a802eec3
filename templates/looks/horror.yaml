# Gothic horror, as an old broadsheet: a woodcut in a black block on stained paper, a banner, cobwebs and a coffin.
let:
  the: "{{ deck.usual(card, letter=0.49, corners='panel') }}"
  style: horror
  tone: "{{ the.shade or '#5c6b5a' }}"
  # A type's colour is only a tint in the black, unless it is an earth or you chose it.
  is_earth: "{{ tone in ['#b81c30', '#601218', '#986c00', '#b8540a', '#583a1c'] }}"
  dye: "{{ tone | mix('#3a322c', 0.54) if is_earth or side == 'back' or not the.type or tone == the.vivid else tone | mix('#38342f', 0.73) }}"
  blood: "{{ the.accent or '#9c1016' }}"
  cloth: "{{ dye if the.tone and the.vivid == the.tone else blood | mix('#120d0c', 0.14) }}"  # only a colour that you chose replaces the red
  ribbon: "{{ dye if the.type else cloth }}"
  pitch: "#120d0c"
  bone: "#efe4c8"
  display: "{{ the.title_font or 'Grenze Gotisch' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4 if upright and the.title else 0 }}"  # of the picture, behind the banner
  flank: "{{ 15 if upright and the.art_scale < 1.25 else 7 }}%"  # beside the figure
  tab: "{{ 3.4 if the.subtitle and not (upright and the.window) else 0 }}"  # room for the type, where no picture lies under it
  is_cornered: "{{ the.corner_stats == 'panel' }}"
  # Drawings, as SVG path data
  sheet: M.5 0 2.2 0 4.5 .5 7.6 0 9.5 0 11.3 .5 14.5 .4 16.5 .2 19.8 .9 22.5 .3 24.3 .3 27.7 .4 29.7 .5 33.1 .4 35.4 .2 37.1 .1 38.5 0 40.4 .2 42.5 .6 44.8 0 46.7 .1 48.8 .2 50.3 0 53.4 .2 55.5 0 56.9 .3 58.7 .5 58.9 1.3 58.9 4.5 58.6 7.2 58.9 9 58.4 11.1 59 12.5 58.9 15.6 58.4 17.1 59 18.9 58.7 20.6 58.9 22 59 25.6 58.9 28.8 59 31.2 58.9 32.6 58.6 35.9 59 37.3 59 39.1 59 40.7 58.4 43.4 58.7 46.8 58.7 49.8 58.5 51.6 58.9 55.1 58.8 58.2 58.7 60.8 58.5 62.7 58.4 64.2 59 67 58.4 68.6 59 70.1 58.7 72.7 59 74.5 58.5 75.8 58.6 79 58.5 81.6 58.5 83.9 55.9 83.9 54.5 84 52.1 83.6 50.5 83.9 47.9 84 44.7 84 42.5 83.6 40.7 83.9 39.1 84 35.8 83.8 32.5 83.3 29.1 84 25.8 83.9 24.1 83.5 22.5 83.9 19.9 83.5 18.6 83.9 16.2 83.7 14.7 84 12.6 83.6 9.8 83.7 7.8 83.5 4.3 83.9 .2 83.5 .4 82.4 0 79.5 .4 77.9 .1 74.5 .5 72.4 .5 70.1 .1 67.3 0 65.9 .4 62.7 0 59.2 .2 56.7 .6 53.6 .3 50.8 .4 48 .1 44.6 .3 41.2 .1 39.3 .5 35.7 .4 33.5 0 31.2 .3 28.6 .5 26.5 0 24.8 .5 21.2 0 19.2 .5 17.4 0 14.2 .5 12.2 .3 9.1 0 5.5 0 3.9 0 1.8Z
  arch: M54 20Q53.6 13.4 48.6 11.6 48 5.2 40.4 4.6 31 4.4 27 .8 23 4.4 13.6 4.6 6 5.2 5.4 11.6 .4 13.4 0 20
  spandrels: "{{ arch }}V0H54Z"
  gouges: M0 .9Q13 .4 27 1T54 .9v.3Q41 1.6 27 1.1T0 1.2ZM0 2Q13 1.5 27 2.1T54 2v.4Q41 2.7 27 2.2T0 2.4ZM0 3.2Q13 2.7 27 3.3T54 3.2v.4Q41 3.9 27 3.4T0 3.6ZM0 4.3Q13 3.8 27 4.4T54 4.3v.4Q41 5.1 27 4.5T0 4.8ZM0 5.5Q13 5 27 5.6T54 5.5v.4Q41 6.2 27 5.7T0 6ZM0 6.7Q13 6.2 27 6.8T54 6.7v.5Q41 7.4 27 6.9T0 7.1ZM0 7.8Q13 7.3 27 7.9T54 7.8v.5Q41 8.6 27 8T0 8.3ZM0 8.9Q13 8.4 27 9T54 8.9v.5Q41 9.8 27 9.1T0 9.5ZM0 10.1Q13 9.6 27 10.2T54 10.1v.6Q41 11 27 10.3T0 10.7ZM0 11.2Q13 10.8 27 11.3T54 11.2v.6Q41 12.1 27 11.4T0 11.8ZM0 12.4Q13 11.9 27 12.5T54 12.4v.6Q41 13.3 27 12.6T0 13ZM0 13.5Q13 13 27 13.6T54 13.5v.6Q41 14.5 27 13.7T0 14.2ZM0 14.7Q13 14.2 27 14.8T54 14.7v.7Q41 15.7 27 14.9T0 15.3ZM0 15.8Q13 15.3 27 15.9T54 15.8v.7Q41 16.8 27 16.1T0 16.5ZM0 17Q13 16.5 27 17.1T54 17v.7Q41 18 27 17.2T0 17.7Z
  web: M0 0 -20.9 1.5M0 0 -14.2 6.3M0 0 -8.8 8.8M0 0 -5.3 11.9M0 0 -1.2 17M-5.4 .4Q-3.7 .9 -3.7 1.6Q-2.4 1.6 -2.3 2.3Q-1.5 2.2 -1.4 3.1Q-.8 3 -.3 4.4M-10.1 .7Q-6.8 1.7 -6.8 3Q-4.4 3 -4.2 4.2Q-2.8 4 -2.5 5.7Q-1.4 5.6 -.6 8.1M-14.7 1Q-9.9 2.5 -9.9 4.4Q-6.5 4.4 -6.2 6.2Q-4 5.9 -3.7 8.3Q-2 8.2 -.8 11.9M-19.3 1.3Q-13 3.2 -13 5.8Q-8.5 5.8 -8.1 8.1Q-5.3 7.7 -4.9 10.9Q-2.7 10.7 -1.1 15.6
  banner: M0 4 22 1 51 3 78 0 100 4 99.6 52 100 98 74 100 47 97 24 100 0 97 .4 48Z
  tails: M-2.6 24H8V100L1.6 116-2.6 114-.4 70ZM102.6 24H92V100L98.4 116 102.6 114 100.4 70Z
  hatching: M0 8l16 0L0 14ZM100 8l-13.4 2L100 14ZM0 19l7 1L0 25ZM100 19l-7.9 2L100 25ZM0 30l9 2L0 36ZM100 30l-10.1 2L100 36ZM0 41l5 1L0 47ZM100 41l-4.5 2L100 47ZM0 52l7 0L0 58ZM100 52l-7.3 2L100 58ZM0 63l6 2L0 69ZM100 63l-6.4 2L100 69ZM0 74l10 1L0 80ZM100 74l-10.6 2L100 80ZM0 85l19 2L0 91ZM100 85l-21.7 2L100 91ZM20 8Q34 5 47 9 33 11 20 8ZM55 7Q68 4 80 8 67 10 55 7ZM24 91Q40 87 52 91 38 94 24 91ZM58 92Q68 89 78 92 68 95 58 92Z
  thorns: M0 44Q12 26 24 46L22 4 30 50Q42 66 52 48L58 94 58 44Q68 32 78 46L80 14 84 48 100 50Q88 60 76 54T54 58Q40 78 26 58 14 42 8 52L10 92 3 56 0 58Z
  cuts: M0 4V0Q.5 2.2 1.2 2.4L2.4 1.6 1.6 2.8Q1.8 3.5 6 4ZM53 4V0Q52.5 2.2 51.8 2.4L50.6 1.6 51.4 2.8Q51.2 3.5 47 4Z
  dagger: M0 50 44 36 47 46 50 0 53 46 56 36 100 50 56 64 53 54 50 100 47 54 44 64Z
  coffin: M26 0H74L100 27 79 100H21L0 27Z
  badge: {shapes: [M6 100V42C6-14 94-14 94 42V100Z, laurel], rim: "{{ bone }}", line: "{{ pitch }}", faces: ["{{ blood }}", "{{ pitch }}"],
          numerals: "{{ bone }}", hatching: M0 14l20 2L0 18ZM100 14l-12 2L100 18ZM0 25l17 2L0 29ZM100 25l-10 2L100 29ZM0 36l16 2L0 40ZM100 36l-10 2L100 40ZM0 47l17 2L0 51ZM100 47l-10 2L100 51ZM0 58l19 2L0 62ZM100 58l-11 2L100 62ZM0 69l24 2L0 73ZM100 69l-14 2L100 73ZM0 80l32 2L0 84ZM100 80l-19 2L100 84ZM0 91l50 2L0 95ZM100 91l-30 2L100 95Z,
          plaque: "{{ pitch }}", edge: "{{ pitch }}", radius: 0.2, ink: "{{ bone }}", font: Source Serif 4, figures: Source Serif 4, depth: 0}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
color: "{{ bone }}"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Night, bleed: true, fill: "{{ pitch }}", low_ink: clear}  # alike on all, to hide a miscut
  - {name: Sheet, at: "{{ face.room }}", inset: -0.7, path: "{{ sheet }}", view: [59, 84], fill: "#eee1c0", texture: parchment, low_ink: clear}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    boxes:
      - {name: Rule, inset: 1.3, stroke: "{{ pitch }}", stroke_width: 0.55}
      - {name: Corner cuts, if: upright and not (the.stats_height or is_cornered), path: "{{ cuts }}", view: [53, 4], x: 1.3, right: 1.3, bottom: 1.3, height: 4,
         fill: "{{ pitch }}", low_ink: hide}
      - name: Block
        arrange: column
        boxes:
          - name: Body
            arrange: "{{ the.flow }}"
            inset: 1.3
            bottom: 0
            boxes:
              - name: Picture
                if: the.window
                bottom: "{{ 1.3 if not upright }}"
                let: {is_arched: "{{ the.art_scale >= 0.8 and not the.image }}"}  # a picture of your own keeps its corners
                boxes:
                  - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                     ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: horror, bottom: "{{ -lap }}", stroke: "{{ pitch }}",
                     stroke_width: 0.9}
                  - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: horror, bottom: "{{ -min(lap, 2) }}",
                     stroke: "{{ pitch }}", stroke_width: 0.9, boxes: [
                      {name: Figure, if: the.scene, x: "{{ flank }}", right: "{{ flank }}", y: 12%, bottom: 7%, include: parts/figure.yaml}]}
                  - {name: Spandrels, if: is_arched, path: "{{ spandrels }}", view: [54, 20], height: 20, fill: "{{ cloth }}",
                     stroke: "{{ pitch }}", stroke_width: 1.1, clip: true, boxes: [
                      {name: Gouges, path: "{{ gouges }}", view: [54, 20], fill: "{{ pitch }}", low_ink: hide}]}
                  - {name: Arch, if: is_arched, path: "{{ arch }}", view: [54, 20], height: 20, stroke: "{{ bone }}", stroke_width: 0.3, low_ink: hide}
                  - {name: Cobweb, if: "is_arched and not (the.cost if end == 'left' else the.type_icon)", for: "end in ['left', 'right']", path: "{{ web }}",
                     x: "{{ '100%' if end == 'right' else 0 }}", width: 0, height: 0, rotate: "{{ -90 if end == 'left' }}", scale: 0.72,
                     stroke: "{{ bone }}", stroke_width: 0.28, low_ink: hide}
                  - {name: Seal, if: the.type_icon and the.art_scale > 0.5 and not the.badge, shape: star, sides: 18, waist: 0.88, right: -1.9, y: -1.9, width: 13, height: 13,
                     fill: "{{ bone }}", stroke: "{{ pitch }}", stroke_width: 0.45, boxes: [
                      {name: Wax, shape: ellipse, inset: 1.3, fill: "{{ dye }}", stroke: "{{ pitch }}", stroke_width: 0.4, low_ink: clear},
                      {name: Emblem, inset: 2.7, include: parts/type-emblem.yaml, let: {emblem_inks: {
                        body: "{{ bone }}", cuts: "{{ pitch }}", jewel: "#d83a30", line: "{{ pitch }}", weight: 0.28, lift: 0, plain: "{{ bone }}"}}}]}
                  - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, y: 1.5, width: 7,
                     height: 7, padding: 1, fill: "{{ pitch }}"}
                  - {name: Stats on the picture, if: the.corner_stats == 'picture', inset: -0.2, bottom: "{{ 3.8 if upright and the.subtitle | length > 11 else 0.5 }}", include: parts/stats.yaml}
              - name: Lower part
                if: the.title or the.cost or the.subtitle or the.worded
                width: "{{ the.words_width }}"
                height: "{{ the.titled_height and the.titled_height - ((5 if the.subtitle else 4.2) if the.title else 0) }}"
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    y: "{{ tab }}"
                    height: 9
                    boxes:
                      - {name: Kind, if: the.subtitle, y: -3.4, height: 4.4, arrange: row, pack: center, boxes: [
                          {name: Tab, width: "{{ 9 + the.subtitle | length * 1.9 / min(the.scale, 1) }}", path: M0 100 6 2 52 0 94 3 100 100Z, view: [100, 100],
                           fill: "{{ bone }}", stroke: "{{ pitch }}", stroke_width: 0.5, boxes: [
                            {name: Type, text: "{{ the.subtitle }}", x: 6%, right: 6%, y: 0.2, height: 3.3, size: 7, bold: true, caps: true,
                             tracking: 0.12, leading: 1, color: "{{ pitch }}"}]}]}
                      - {name: Tails, path: "{{ tails }}", view: [100, 100], fill: "{{ ribbon | mix(pitch, 0.45) }}", stroke: "{{ pitch }}",
                         stroke_width: 0.5}
                      - {name: Banner, path: "{{ banner }}", view: [100, 100], x: 1, right: 1, fill: "{{ ribbon }}", texture: wood,
                         stroke: "{{ pitch }}", stroke_width: 0.6, boxes: [
                          {name: Hatching, path: "{{ hatching }}", view: [100, 100], fill: "{{ pitch }}", low_ink: hide}]}
                      - {name: Title, text: "{{ the.title }}", x: 4, right: 4, y: -0.3, bottom: 0.7, font: "{{ display }}",
                         size: 19, bold: true, leading: 0.8, color: "#fff6e0"}
                  - {name: Room for the cost, if: the.clearance and not the.title, height: 11.5}
                  - name: Words
                    if: the.worded
                    inset: 2.3
                    y: "{{ (1.8 if the.title else 2) + the.drop }}"
                    bottom: "{{ 2.6 if the.notch else 12.9 if the.low_flavor else 12.1 if is_cornered or the.drop else 1.2 if the.stats_height else 3.6 }}"
                    arrange: column
                    pack: center
                    gap: 0.9
                    color: "{{ pitch }}"
                    leading: 1.13
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 27, bold: true, leading: 0.92}
                      - {name: Text, text: "{{ the.text }}", points: "{{ the.notch }}", valign: "{{ 'top' if the.notch else 'middle' }}", style: horror, size: "{{ the.size }}", align: "{{ the.align }}"}
                      - {name: Rule, if: the.flavor and the.text and not the.low_flavor, path: "{{ dagger }}", view: [100, 100], width: 22, height: 1.3, fill: "{{ pitch }}"}
                      - {name: Flavor, if: not the.low_flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "#63140f"}

          - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
              {name: Thorns, for: "turn in [0, 180]", path: "{{ thorns }}", view: [100, 100], x: "{{ 50 if not turn else 20 }}%", width: 30%,
               bottom: 4.4, height: 3.4, rotate: "{{ turn }}", fill: "{{ pitch }}"}]}
          - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Panel's foot
    if: side == 'front' and the.between
    at: "{{ face.room }}"
    boxes:
      - {name: Stats, if: is_cornered, inset: 0.1, bottom: 0.05, include: parts/stats.yaml}
      - {name: Tailpiece, if: the.drop or is_cornered and the.text and not (the.flavor or the.notch), view: [100, 100], x: 50%, offset: [-7, 0], width: 14, bottom: 3.8, height: 4.4,
         path: M50 34 53 14 55 36Q70 36 76 4 92 18 100 56 90 46 84 66 76 52 69 74 58 62 50 100 42 62 31 74 24 52 16 66 10 46 0 56 8 18 24 4 30 36 45 36L47 14Z, fill: "#a8946c", low_ink: hide}
      - {name: Low rule, if: the.low_flavor, path: "{{ dagger }}", view: [100, 100], width: 22, height: 1.3, fill: "{{ pitch }}", x: 50%, offset: [-11, 0], bottom: 10.4}
      - {name: Low flavor, if: the.low_flavor, text: "{{ the.flavor }}", x: 50%, offset: ["{{ -the.between / 2 }}", 0], width: "{{ the.between }}",
         bottom: 2.7, height: 7.7, size: "{{ the.flavor_size }}", leading: 1.02, italic: true, color: "#63140f"}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Coffin, path: "{{ coffin }}", view: [100, 100], x: -0.4, y: -0.5, width: "{{ the.cost_width + 1.6 }}", height: 13,
         fill: "{{ pitch }}", stroke: "{{ bone }}", stroke_width: 0.4, boxes: [
          {name: Lid, path: "{{ coffin }}", view: [100, 100], inset: 1, stroke: "{{ bone }}", stroke_width: 0.2}]}
      - {name: Cost, text: "{{ the.cost }}", x: 1.2, y: 1.2, width: "{{ the.cost_width - 1.6 }}", height: 8.6, size: 19, bold: true, leading: 1}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Block
        inset: 1.1
        fill: "{{ pitch }}"
        clip: true
        arrange: column
        pack: center
        low_ink: clear
        boxes:
          - {name: Room for the title, if: the.game, height: "{{ the.logo }}"}
          - name: Device
            width: "{{ the.crest - 2 }}"
            height: "{{ the.crest - 2 }}"
            boxes:
              - {name: Rays, inset: -46, view: [100, 100], fill: "{{ dye | mix(tone, 0.3) if the.tone else blood }}", low_ink: hide,
                 path: "{% for n in range(72) %}{% set wide = [1.9, 0.9][n % 2] %}M50 50{% for far, side in [[22, -wide], [[75, 34, 56, 34][n % 4], 0], [22, wide]] %} {{ (50 + far * sin(n * 5 + side)) | round(1) }} {{ (50 + far * cos(n * 5 + side)) | round(1) }}{% endfor %}Z{% endfor %}"}
              - {name: Wreath, include: parts/horror-wreath.yaml, let: {emblem: "{{ the.emblem or 'death-skull' }}"}}
      - {name: Margin, inset: 1.9, stroke: "{{ pitch }}", stroke_width: 1.7, low_ink: hide}
      - {name: Teeth, inset: 1.9, stroke: "{{ bone }}", stroke_width: 0.9, dash: [0.35, 0.75], low_ink: hide}
      - {name: Rule, inset: 2.5, stroke: "{{ bone | pen }}", stroke_width: 0.3}
      - name: Heading
        if: the.game
        arrange: column
        pack: center
        boxes:
          - {name: Plate, width: 54.4, height: "{{ the.logo }}", boxes: [
              {name: Board, path: M0 50Q4 44 4 22 9 20 10 6H42Q48 6 50-2 52 6 58 6H90Q91 20 96 22 96 44 100 50 96 56 96 78 91 80 90 94H58Q52 94 50 102 48 94 42 94H10Q9 80 4 78 4 56 0 50Z,
               view: [100, 100], fill: "{{ pitch }}", stroke: "{{ bone }}", stroke_width: 0.45},
              {name: Titles, inset: 2.6, x: 4.5, right: 4.5, font: "{{ display }}", include: parts/logo.yaml, let: {logo_height: "{{ the.logo - 5.2 }}"}}]}
          - {name: Room for the wreath, height: "{{ the.crest - 2.6 }}"}
