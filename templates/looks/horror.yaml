# Gothic horror, cut from one black block: a woodcut over a bat-winged tablet, which bears the title, the type and the words.
let:
  the: "{{ deck.usual(card, letter=0.47, corners='panel') }}"
  style: horror
  tone: "{{ the.shade or '#5c6b5a' }}"
  # A printer's ink for each usual type's colour. One that you chose is only greyed.
  inks: {"#c41c28": "#9c1420", "#1874c8": "#306ca4", "#187c30": "#206830", "#986c00": "#906810", "#7438c0": "#704c9c", "#007c84": "#107878", "#c44c00": "#b44c14",
         "#1a2470": "#2c3878", "#5c6400": "#607010", "#68103c": "#5c1840", "#c42888": "#b04878", "#686c74": "#6c6c70", "#603814": "#643c1c", "#222026": "#342e2c"}
  dye: "{{ tone | mix('#3a322c', 0.54) if side == 'back' else inks.get(the.tone) or tone | mix('#50463a', 0.4) }}"
  blood: "{{ the.accent or '#9c1016' }}"
  ribbon: "{{ dye if the.type or the.tone and the.vivid == the.tone else blood }}"  # only a type, or a colour that you chose, replaces the red
  pitch: "#120d0c"
  bone: "#efe4c8"
  display: "{{ the.title_font or 'Grenze Gotisch' }}"
  is_under: "{{ the.flow == 'column' and the.window }}"  # the tablet, under a picture
  is_cornered: "{{ the.corner_stats == 'panel' }}"
  flank: "{{ 14 if the.person else 9 if the.flow == 'column' and the.art_scale < 1.25 else 5 }}%"  # beside the figure
  wide: "{{ the.words_width or face.room.width / the.scale }}"  # of the tablet
  is_papered: "{{ the.worded or is_cornered or not is_under }}"
  # Drawings, as SVG path data
  sheet: M.5 0 2.2 0 4.5 .5 7.6 0 9.5 0 11.3 .5 14.5 .4 16.5 .2 19.8 .9 22.5 .3 24.3 .3 27.7 .4 29.7 .5 33.1 .4 35.4 .2 37.1 .1 38.5 0 40.4 .2 42.5 .6 44.8 0 46.7 .1 48.8 .2 50.3 0 53.4 .2 55.5 0 56.9 .3 58.7 .5 58.9 1.3 58.9 4.5 58.6 7.2 58.9 9 58.4 11.1 59 12.5 58.9 15.6 58.4 17.1 59 18.9 58.7 20.6 58.9 22 59 25.6 58.9 28.75 59 31.2 58.9 32.6 58.6 35.9 59 37.3 59 39.1 59 40.7 58.4 43.4 58.7 46.8 58.7 49.8 58.5 51.6 58.9 55.1 58.8 58.2 58.7 60.8 58.5 62.7 58.4 64.2 59 67 58.4 68.6 59 70.1 58.7 72.7 59 74.5 58.5 75.8 58.6 79 58.5 81.6 58.5 83.9 55.9 83.9 54.5 84 52.1 83.6 50.5 83.9 47.9 84 44.7 84 42.5 83.6 40.7 83.9 39.1 84 35.8 83.8 32.5 83.3 29.1 84 25.8 83.9 24.1 83.5 22.5 83.9 19.9 83.5 18.6 83.9 16.2 83.7 14.7 84 12.6 83.6 9.8 83.7 7.8 83.5 4.3 83.9 .2 83.5 .4 82.4 0 79.5 .4 77.9 .1 74.5 .5 72.4 .5 70.1 .1 67.3 0 65.9 .4 62.7 0 59.2 .2 56.7 .6 53.6 .3 50.8 .4 48 .1 44.6 .3 41.2 .1 39.3 .5 35.7 .4 33.5 0 31.2 .3 28.6 .5 26.5 0 24.8 .5 21.2 0 19.2 .5 17.4 0 14.2 .5 12.2 .3 9.1 0 5.5 0 3.9 0 1.8Z
  wings: M-.3 8V1.4Q1-2.6 4.6-3.4L4.4-5.4 6-3.6Q12 .7 28.75 .4 45.5 .7 51.5-3.6L53.1-5.4 52.9-3.4Q56.5-2.6 57.8 1.4V8Z
  wing_edges: M0 8V1.8Q1-2.6 4.6-3.4L4.4-5.4 6-3.6Q12 .7 28.75 .3 45.5 .7 51.5-3.6L53.1-5.4 52.9-3.4Q56.5-2.6 57.5 1.8V8H57.2V2Q55.9-2.2 52.2-2.6 45.5 1.4 28.75 .65 12 1.4 5.3-2.6 1.6-2.2 .3 2V8Z
  fingers: M5 -2.6Q1.3 .6 .8 7 2 1.2 5 -2.6ZM5.2 -2.4Q3.4 -.4 2.9 2.6 4 -.2 5.2 -2.4ZM52.5 -2.6Q56.2 .6 56.7 7 55.5 1.2 52.5 -2.6ZM52.3 -2.4Q54.1 -.4 54.6 2.6 53.5 -.2 52.3 -2.4Z
  band: M0 0H57.5V5.3Q55 2.8 51.5 5.2 47.4 2.6 44.5 4.7 42.5 3.5 39 3.5H18.5Q15 3.5 13 4.7 10.1 2.6 6 5.2 2.5 2.8 0 5.3Z
  gouges: M0 .4L13 .6 0 1ZM0 1.4L8 1.6 0 2ZM0 2.4L11 2.5 0 3ZM0 3.4L4 3.3 0 4ZM57.5 .4L44.5 .6 57.5 1ZM57.5 1.4L49.5 1.6 57.5 2ZM57.5 2.4L46.5 2.5 57.5 3ZM57.5 3.4L53.5 3.3 57.5 4Z
  thorns: M0 44Q12 26 24 46L22 4 30 50Q42 66 52 48L58 94 58 44Q68 32 78 46L80 14 84 48 100 50Q88 60 76 54T54 58Q40 78 26 58 14 42 8 52L10 92 3 56 0 58Z
  dagger: M0 50 44 36 47 46 50 0 53 46 56 36 100 50 56 64 53 54 50 100 47 54 44 64Z
  coffin: M26 0H74L100 27 79 100H21L0 27Z
  badge: {shapes: [M6 100V42C6-14 94-14 94 42V100Z, laurel], rim: "{{ bone }}", line: "{{ pitch }}", faces: ["{{ blood }}", "#3f5a5c", "#7c5420", "#5a4252"],
          numerals: "#fff6e0", plaque: "{{ bone }}", edge: "{{ pitch }}", radius: 0.2, ink: "{{ pitch }}", font: Source Serif 4, figures: Source Serif 4, depth: 0}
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
  - {name: Sheet, if: side == 'back', at: "{{ face.room }}", inset: -0.7, path: "{{ sheet }}", view: [59, 84], fill: "#eee1c0", texture: parchment, low_ink: clear}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        gap: "{{ 0 if is_under else 1 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: horror, bottom: "{{ -1 if is_under and the.title }}"}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: horror, bottom: "{{ -1 if is_under and the.title }}", boxes: [
                  {name: Figure, if: the.scene, x: "{{ flank }}", right: "{{ flank }}", y: "{{ 12 if the.person else 6 }}%", bottom: "{{ 4 if the.person else 2 }}%", include: parts/figure.yaml}]}
              - {name: Margin, bottom: "{{ -3 if is_under and the.title }}", inset: 0, radius: 2.6, stroke: "{{ pitch }}", stroke_width: 1.9, low_ink: hide}
              - {name: Edge, bottom: "{{ -3 if is_under and the.title }}", inset: 0.15, radius: 2.6, stroke: "{{ bone | pen }}", stroke_width: 0.3}
              - {name: Seal, if: the.type_icon and the.art_scale > 0.5 and not the.badge, shape: ellipse, right: -0.5, y: -0.5, width: 8.6, height: 8.6,
                 fill: "{{ bone }}", stroke: "{{ pitch }}", stroke_width: 0.5, boxes: [
                  {name: Ring, shape: ellipse, inset: 0.65, stroke: "{{ pitch }}", stroke_width: 0.18},
                  {name: Emblem, inset: 1.75, include: parts/type-emblem.yaml, let: {emblem_inks: {
                    body: "{{ pitch }}", cuts: "{{ bone }}", jewel: "{{ blood }}", line: "{{ bone }}", weight: 0.15, lift: 0, plain: "{{ pitch }}"}}}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, y: 1.5, width: 7, height: 7, padding: 1, fill: "{{ pitch }}"}
              - name: Wings
                if: is_under and the.title
                y: 100%
                height: 7.8
                boxes:
                  - {name: Skin, path: "{{ wings }}", view: [57.5, 7.8], fill: "{{ pitch }}", low_ink: clear}
                  - {name: Fingers, path: "{{ fingers }}", view: [57.5, 7.8], fill: "{{ bone | mix(pitch, 0.35) }}", low_ink: hide}
                  - {name: Edges, path: "{{ wing_edges }}", view: [57.5, 7.8], fill: "{{ bone | pen }}", low_ink: keep}
              - {name: Stats on the picture, if: the.corner_stats == 'picture', inset: 0.6, bottom: "{{ 1 if is_under and the.title }}", include: parts/stats.yaml}
          - name: Tablet
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: >-
              {{ (14.6 if the.subtitle else 10.6) if the.title and not is_papered
                 else the.titled_height and the.titled_height - (((2.4 if is_cornered else 3.2) if the.subtitle else 4.8) if the.title else 0) }}
            arrange: column
            boxes:
              - name: Heading
                if: the.title
                height: 7.8
                boxes:
                  - {name: Plate, if: not is_under, inset: 0.15, bottom: 0, stroke: "{{ bone | pen }}", stroke_width: 0.35}
                  # Type on one plain rectangle is checked without pixels, which is far quicker.
                  - {name: Ground, x: 4.8, right: 4.8, y: 1.1, bottom: 0.2, fill: "{{ pitch }}", low_ink: hide}
                  - {name: Title, text: "{{ the.title }}", x: "{{ the.clearance or 4.8 }}", right: 4.8, y: 0.3, bottom: 0, font: "{{ display }}",
                     size: 19, bold: true, leading: 0.8, color: "#fff6e0"}
              - {name: Room for the cost, if: the.clearance and not the.title, height: 11.5}
              - name: Panel
                boxes:
                  - {name: Paper, if: is_papered, fill: "#eee1c0", texture: parchment, low_ink: outline}
                  - {name: Band, if: the.title, path: "{{ band }}", view: [57.5, 3.5], height: "{{ 3.5 if the.subtitle else 1.4 }}", fill: "{{ ribbon }}",
                     stroke: "{{ pitch }}", stroke_width: 0.35, boxes: [
                      {name: Gouges, if: the.subtitle | length < 16, path: "{{ gouges }}", view: [57.5, 3.5], fill: "{{ pitch }}", low_ink: hide},
                      {name: Type, if: the.subtitle, text: "{{ the.subtitle }}", x: "{{ the.clearance or 2 }}", right: 2, size: 7, bold: true, caps: true, tracking: 0.16, leading: 1}]}
                  - {name: Cutaway, for: "way in [1, -1]", x: "{{ '100%' if way < 0 else 0 }}", y: 100%, width: 0, height: 0, fill: "{{ pitch }}", low_ink: hide,
                     let: {has_stat: "{{ is_cornered and (the.slots[-1].value if way < 0 else the.slots[1:] and the.slots[0].value) }}",
                           up: "{{ 10.4 if has_stat else 2.4 }}", out: "{{ way * ((wide - the.between) / 2 - 0.6 if has_stat else 2.4) }}"},
                     path: "M{{ -0.2 * way }} 0.2V{{ -up }}C{{ 0.6 * out }} {{ -up }} {{ out }} {{ -0.6 * up }} {{ out }} 0.2Z"}
                  - name: Words
                    if: the.worded
                    inset: 2.8
                    y: "{{ (1.6 if not the.title else 5.4 if the.subtitle else 3) + the.drop }}"
                    bottom: "{{ 12.3 if the.low_flavor or is_cornered or the.drop else 2.3 }}"
                    arrange: column
                    pack: center
                    gap: 0.9
                    color: "{{ pitch }}"
                    leading: 1.13
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 27, bold: true, leading: 0.92}
                      - {name: Text, text: "{{ the.text }}", style: horror, size: "{{ the.size }}", align: "{{ the.align }}"}
                      - {name: Rule, if: the.flavor and the.text and not the.low_flavor, path: "{{ dagger }}", view: [100, 100], width: 22, height: 1.3, fill: "{{ pitch }}"}
                      - {name: Flavor, if: not the.low_flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "#63140f"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Thorns, for: "turn in [0, 180]", path: "{{ thorns }}", view: [100, 100], x: "{{ 50 if not turn else 20 }}%", width: 30%,
           bottom: 3, height: 3.4, rotate: "{{ turn }}", fill: "{{ bone | pen }}"}]}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Panel's foot
    if: side == 'front' and the.between
    at: "{{ face.room }}"
    boxes:
      - {name: Stats, if: is_cornered, inset: 0.1, bottom: 0.05, include: parts/stats.yaml}
      - {name: Tailpiece, if: the.drop or is_cornered and the.text and not the.flavor, view: [100, 100], x: 50%, offset: [-7, 0], width: 14, bottom: 2.6, height: 4.4,
         path: M50 34 53 14 55 36Q70 36 76 4 92 18 100 56 90 46 84 66 76 52 69 74 58 62 50 100 42 62 31 74 24 52 16 66 10 46 0 56 8 18 24 4 30 36 45 36L47 14Z, fill: "#a8946c", low_ink: hide}
      - {name: Low rule, if: the.low_flavor, path: "{{ dagger }}", view: [100, 100], width: 22, height: 1.3, fill: "{{ pitch }}", x: 50%, offset: [-11, 0], bottom: 9}
      - {name: Low flavor, if: the.low_flavor, text: "{{ the.flavor }}", x: 50%, offset: ["{{ -the.between / 2 }}", 0], width: "{{ the.between }}",
         bottom: 1, height: 7.7, size: "{{ the.flavor_size }}", leading: 1.02, italic: true, color: "#63140f"}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    let: {coffin_width: "{{ the.cost_width + (0.4 if the.cost | length > 1 else -1.4) }}"}
    boxes:
      - {name: Coffin, path: "{{ coffin }}", view: [100, 100], x: -0.5, y: -0.5, width: "{{ coffin_width }}", height: 11,
         fill: "{{ bone }}", stroke: "{{ pitch }}", stroke_width: 0.5, boxes: [
          {name: Lid, path: "{{ coffin }}", view: [100, 100], inset: 0.75, stroke: "{{ pitch }}", stroke_width: 0.18}]}
      - {name: Cost, text: "{{ the.cost }}", x: 0.7, y: 0.8, width: "{{ coffin_width - 2.4 }}", height: 7.4, size: "{{ 16 if the.cost | length < 2 else 13 }}", bold: true, leading: 1, color: "{{ pitch }}"}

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
