# High fantasy: stained glass in a gilded window, on tooled leather, with a ribbon and parchment.
let:
  the: "{{ deck.usual(card, letter=0.49, corners='panel') }}"
  style: fantasy
  # The colours that pnp gives to types, as dyes that stay apart on dark leather.
  dyes: {"#c41c28": "#d01c24", "#1874c8": "#1880e4", "#187c30": "#0c8434", "#986c00": "#c08400", "#7438c0": "#8038dc", "#007c84": "#008c94", "#c44c00": "#e45c08",
         "#1a2470": "#1c2890", "#5c6400": "#788800", "#68103c": "#780c40", "#c42888": "#dc3094", "#686c74": "#74787c", "#603814": "#703c14", "#222026": "#28242c"}
  tone: "{{ dyes.get(the.tone) or the.shade or '#2c3f86' }}"
  gold: "{{ the.accent or '#d8b25c' }}"
  gilt: ["{{ gold | mix('#fffbe0', 0.6) }}", "{{ gold }}", "{{ gold | mix('#6a3400', 0.5) }}", "{{ gold }}"]
  cloth: "{{ tone | mix('#100818', 0.3) }}"
  night: "{{ tone | mix('#0d0910', 0.72) }}"
  lead: "#1c1420"
  glass: "{{ (the.vivid or '#4a6ae0') | mix(tone, 0.45) }}"
  display: "{{ the.title_font or 'Cinzel' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4 if upright and the.title else 0 }}"  # of the picture, behind the ribbon
  is_large: "{{ 'alone' in the.scenery.split() }}"  # a tower or a ship, which fills the window
  flank: "{{ 7 if not upright or the.art_scale >= 1.25 else 9 if is_large else 15 }}%"  # beside the figure
  tab: "{{ 3.4 if the.subtitle and not (upright and the.window) else 0 }}"  # room for the type, where no picture lies under it
  slim: "{{ 0.7 if the.title | length < 28 else 0 }}"  # so that such a title shrinks to one line
  is_cornered: "{{ the.corner_stats == 'panel' }}"
  # Drawings, as SVG path data
  spandrels: M0 0H56V25C55.6 14 46 4.6 28 .9 10 4.6 .4 14 0 25Z
  arch: M56 25C55.6 14 46 4.6 28 .9 10 4.6 .4 14 0 25V26.8H1.1Q1.2 25.6 2.1 25.2V24.3H1.2C2.2 14.2 11 5.8 28 2.1 45 5.8 53.8 14.2 54.8 24.3H53.9V25.2Q54.8 25.6 54.9 26.8H56Z
  lights: M12.2 .9H22Q16 2.7 12 5 12.9 3 12.2 .9ZM43.8 .9H34Q40 2.7 44 5 43.1 3 43.8 .9ZM.8 11.6Q2.4 12.2 3.8 11.8 1.8 14.4 .8 17ZM55.2 11.6Q53.6 12.2 52.2 11.8 54.2 14.4 55.2 17Z
  petals: M50 41Q72 23 50 7 28 23 50 41ZM58 46Q84 56 87 28 62 17 58 46ZM58 54Q62 83 87 71 84 44 58 54ZM50 59Q28 77 50 93 72 77 50 59ZM42 54Q16 44 13 72 38 83 42 54ZM42 46Q38 17 13 28 16 56 42 46ZM43 50a7 7 0 1 1 0 .01Z
  sun: M50 0 58 9 69 4 73 15 85 15 85 27 96 31 91 42 100 50 91 58 96 69 85 73 85 85 73 85 69 96 58 91 50 100 42 91 31 96 27 85 15 85 15 73 4 69 9 58 0 50 9 42 4 31 15 27 15 15 27 15 31 4 42 9Z
  scrolls: M.7 5.3V.4Q1.3 3 2.6 3.4Q3 4.7 5.6 4.9L10 5.3ZM53.3 5.3V.4Q52.7 3 51.4 3.4Q51 4.7 48.4 4.9L44 5.3Z
  ribbon: M0 9Q50 -7 100 9V103Q50 89 0 103Z
  tails: M-3 28H9V100L2 110H-3L.4 69ZM103 28H91V100L98 110H103L99.6 69Z
  cartouche: M0 50Q5 44 6 14Q6.5 0 10 0H90Q93.5 0 94 14Q95 44 100 50Q95 56 94 86Q93.5 100 90 100H10Q6.5 100 6 86Q5 56 0 50Z
  filigree: M0 0H12Q9.8 .7 9.4 2.3Q7.8 .9 6.4 2.1Q7.7 3.4 6.3 4.5Q5.3 3.3 4.2 4.2Q3.3 5.3 4.5 6.3Q3.4 7.7 2.1 6.4Q.9 7.8 2.3 9.4Q.7 9.8 0 12ZM1.3 1.3Q1.5 3.2 3.2 3.2Q3.2 1.5 1.3 1.3Z
  flourish: M0 50L40 42Q44 10 47 42L50 0 53 42Q56 10 60 42L100 50 60 58Q56 90 53 58L50 100 47 58Q44 90 40 58Z
  badge: {shapes: [M50 0Q72 12 96 8V48Q96 84 50 106Q4 84 4 48V8Q28 12 50 0Z, laurel], rim: "{{ gilt }}", line: "{{ lead }}",
          numerals: "#fff6de", dull: ["#180828", 0.22], plaque: "{{ lead }}", edge: "{{ gold }}", radius: 1.5, ink: "{{ gold | mix('white', 0.7) }}",
          font: Source Serif 4, figures: Source Serif 4, depth: 0.5}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
color: "#fff6de"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Leather, bleed: true, fill: "{{ lead }}", texture: leather, low_ink: clear}  # alike on all, to hide a miscut
  - {name: Frame, at: "{{ face.room }}", inset: -0.3, radius: 2.2, fill: "{{ gilt }}", gradient: diagonal, bevel: 0.3, lift: 0.5,
     boxes: [{name: Lining, inset: 1, radius: 1.4, fill: "{{ cloth }}", texture: leather, low_ink: clear}]}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 0.7
        bottom: 0
        boxes:
          - name: Picture
            if: the.window
            bottom: "{{ 0.7 if not upright }}"
            let:
              is_arched: "{{ the.art_scale >= 0.8 and not the.image }}"  # a picture of your own keeps its corners
              has_emblem: "{{ the.type_icon and the.art_scale > 0.5 and not the.badge }}"
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: fantasy, bottom: "{{ -lap }}", radius: 1.4}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: fantasy, bottom: "{{ -min(lap, 2) }}", radius: 1.4,
                 boxes: [{name: Figure, if: the.scene, x: "{{ flank }}", right: "{{ flank }}", y: "{{ 15 if the.person else 6 if is_large else 12 }}%", bottom: 7%,
                          include: parts/figure.yaml}]}
              - {name: Shafts, if: is_arched, path: M0 0H.8V9H0ZM55.2 0H56V9H55.2Z, view: [56, 9], x: -0.1, right: -0.1, y: 26,
                 bottom: "{{ -lap }}", fill: "{{ gold | mix('#6a3400', 0.2) }}", bevel: 0.2, low_ink: hide}
              - name: Tracery
                if: is_arched
                x: -0.1
                right: -0.1
                y: -0.1
                height: 25
                boxes:
                  - {name: Spandrels, path: "{{ spandrels }}", view: [56, 25], fill: "{{ night }}", low_ink: clear}
                  - {name: Lights, path: "{{ lights }}", view: [56, 25], fill: ["{{ glass }}", "{{ cloth }}"],
                     stroke: "{{ gold }}", stroke_width: 0.3, low_ink: hide}
                  - {name: Arch, path: "{{ arch }}", view: [56, 25], fill: "{{ gilt }}", gradient: right, bevel: 0.25, lift: 0.5}
              - name: Rose
                for: end in ['left', 'right']
                if: "is_arched and not the.cost if end == 'left' else is_arched or has_emblem"
                x: "{{ -1 if end == 'left' }}"
                right: "{{ -1 if end == 'right' }}"
                y: -1
                width: 10.2
                height: 10.2
                radius: 5.1
                fill: "{{ gilt }}"
                bevel: 0.3
                lift: 0.5
                low_ink: clear
                boxes:
                  - {name: Glass, inset: 0.7, radius: 4.4, fill: ["{{ glass }}", "{{ cloth }}", "{{ night }}"], gradient: radial, stroke: "{{ lead }}", bevel: -0.4,
                     low_ink: clear}
                  - {name: Emblem, if: has_emblem and end == 'right', inset: 1.8, include: parts/type-emblem.yaml, let: {emblem_inks: {
                      body: ["#fff8d8", "#eab440"], cuts: "{{ night }}", jewel: "#e03840", line: "{{ lead }}", weight: 0.24, lift: 0, plain: "#ffe49a"}}}
                  - {name: Petals, if: not has_emblem or end == 'left', inset: 0.4, path: "{{ petals }}", view: [100, 100], gradient: radial, low_ink: hide,
                     fill: ["#ffe070", "{{ glass | mix('#fff0c0', 0.4) }}", "{{ glass }}"], stroke: "{{ lead }}", stroke_width: 0.3}
              - {name: Corner, for: "end in ['left', 'right']", if: "not is_arched and the.art_scale > 0.5 and not (the.cost if end == 'left' else has_emblem)",
                 path: "{{ filigree }}", view: [12, 12], x: "{{ -0.3 if end == 'left' }}", right: "{{ -0.3 if end == 'right' }}", y: -0.3,
                 width: 9, height: 9, rotate: "{{ 90 if end == 'right' }}", fill: "{{ gilt }}", bevel: 0.2, lift: 0.4, low_ink: hide}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, y: 1.5, width: 7,
                 height: 7, padding: 1, fill: "{{ night }}", stroke: "{{ gold }}"}
              - {name: Stats on the picture, if: the.corner_stats == 'picture', inset: 0.2, bottom: "{{ 3.8 if upright and the.subtitle | length > 11 else 0.3 }}", include: parts/stats.yaml}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((5.2 if the.subtitle else 4.4) if the.title else 0) }}"
            boxes:
              - {name: Parchment, if: the.worded, x: 1, right: 1, y: "{{ 5 + tab if the.title else 1 }}", bottom: 1.2, radius: 0.8,
                 fill: "#fbf1d6", texture: parchment, bevel: -0.5, stroke: "{{ gold }}", boxes: [
                  {name: Scrolls, if: not is_cornered, path: "{{ scrolls }}", view: [54, 6], height: 6, bottom: 0, fill: "#c09a50", opacity: 0.55, low_ink: hide}]}
              - name: Lettering
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    y: "{{ tab }}"
                    height: 8.8
                    boxes:
                      - {name: Kind, if: the.subtitle, y: -3.5, height: 4.8, arrange: row, pack: center, boxes: [
                          {name: Tab, width: "{{ 9 + the.subtitle | length * 1.9 / min(the.scale, 1) }}", path: M0 100Q7 90 7 30 7 0 14 0H86Q93 0 93 30 93 90 100 100Z,
                           view: [100, 100], fill: "{{ night }}", stroke: "{{ gold }}", stroke_width: 0.35, lift: 0.4, boxes: [
                            {name: Type, text: "{{ the.subtitle }}", x: 8%, right: 8%, y: 0.3, height: 3.3, font: "{{ display }}", size: 7.5, bold: true,
                             tracking: 0.06, leading: 1, color: "{{ gold | mix('white', 0.7) }}"}]}]}
                      - {name: Tails, path: "{{ tails }}", view: [100, 100], fill: "{{ tone | mix('#100818', 0.55) }}", stroke: "{{ gold }}",
                         stroke_width: 0.3, lift: 0.4}
                      - {name: Ribbon, path: "{{ ribbon }}", view: [100, 100], x: 2, right: 2, bevel: 0.6, lift: 0.7,
                         fill: ["{{ tone | mix('#100818', 0.1) }}", "{{ tone | mix('#100818', 0.42) }}"], stroke: "{{ gold }}", stroke_width: 0.45}
                      - {name: Title, text: "{{ the.title }}", x: 3.4, right: 3.4, y: "{{ 0.5 + slim }}", bottom: "{{ 0.6 + slim }}", size: 13.5, bold: true,
                         font: "{{ the.narrow_title or display }}", leading: 0.95}
                  - {name: Room for the cost, if: the.clearance and not the.title, height: 11.5}
                  - name: Words
                    if: the.worded
                    inset: 2.9
                    y: "{{ (1.7 if the.title else 2.4) + the.drop }}"
                    bottom: "{{ 12.9 if the.low_flavor else 12.1 if is_cornered or the.drop else 1.2 if the.stats_height else 3.6 }}"
                    arrange: column
                    pack: center
                    gap: 0.9
                    color: "#1a1008"
                    leading: 1.13
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 18, bold: true,
                         color: "{{ cloth }}"}
                      - {name: Text, text: "{{ the.text }}", style: fantasy, size: "{{ the.size }}",
                         align: "{{ the.align }}"}
                      - {name: Rule, if: the.flavor and the.text and not the.low_flavor, path: "{{ flourish }}", view: [100, 100], width: 22, height: 1.3, fill: "#a87c30"}
                      - {name: Flavor, if: not the.low_flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "#553818"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Clasp, path: "{{ flourish }}", view: [100, 100], x: 22%, right: 22%, bottom: 3.4, height: 4,
           fill: "{{ gilt }}", lift: 0.3},
          {name: Gem, sides: 4, start: 45, bottom: 3.4, height: 4, fill: "{{ glass }}", bevel: 0.6, stroke: "{{ gold }}",
           stroke_width: 0.45}]}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Panel's foot
    if: side == 'front' and the.between
    at: "{{ face.room }}"
    boxes:
      - {name: Stats, if: is_cornered, inset: 0.1, bottom: 0.05, include: parts/stats.yaml}
      - {name: Tailpiece, if: the.drop or is_cornered and the.text and not the.flavor, view: [100, 100], x: 50%, offset: [-7, 0], width: 14, bottom: 3.8, height: 4.4,
         path: M50 0Q60 40 50 76 40 40 50 0ZM48 78Q44 30 30 34 24 44 30 56 36 50 48 78ZM52 78Q56 30 70 34 76 44 70 56 64 50 52 78ZM0 80Q20 56 48 82 22 96 0 80ZM100 80Q80 56 52 82 78 96 100 80ZM50 78 54 90 50 104 46 90Z, fill: "#c09a50", low_ink: hide}
      - {name: Low rule, if: the.low_flavor, path: "{{ flourish }}", view: [100, 100], width: 22, height: 1.3, fill: "#a87c30", x: 50%, offset: [-11, 0], bottom: 10.4}
      - {name: Low flavor, if: the.low_flavor, text: "{{ the.flavor }}", x: 50%, offset: ["{{ -the.between / 2 }}", 0], width: "{{ the.between }}",
         bottom: 2.7, height: 7.7, size: "{{ the.flavor_size }}", leading: 1.02, italic: true, color: "#553818"}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Setting, x: -0.3, y: -0.3, width: "{{ the.cost_width + 0.2 }}", height: 10.2, radius: 5.1, fill: "{{ gilt }}", bevel: 0.3,
         lift: 0.6, boxes: [
          {name: Lead, inset: 0.7, radius: 4.4, fill: "#3a1c08", low_ink: clear},
          {name: Sun, path: "{{ sun }}", view: [100, 100], inset: 0.7, fill: ["#fffbe6", "#ffe9a0", "{{ gold | mix('#f0a820', 0.8) }}"],
           gradient: radial, low_ink: clear}]}
      - {name: Cost, text: "{{ the.cost }}", x: 1, y: 1, width: "{{ the.cost_width - 2.4 }}", height: 7.6, font: Source Serif 4, size: 17.5,
         bold: true, leading: 1, color: "#2a1408"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Window
        inset: 0.7
        radius: 1.4
        fill: ["{{ glass }}", "{{ glass }}", "{{ tone }}", "{{ cloth }}"]
        gradient: radial
        clip: true
        low_ink: clear
        boxes:
          - {name: Quarries, view: [80, 120], fill: "#ffffff24", low_ink: hide,
             path: "{% for n in range(108) if n * n % 7 < 2 %}M{{ n % 9 * 10 }} {{ n // 9 * 12 }}l5 6-5 6-5-6Z{% endfor %}"}
          - {name: Dark quarries, view: [80, 120], fill: "#10083048", low_ink: hide,
             path: "{% for n in range(96) if n * n % 5 < 2 %}M{{ n % 8 * 10 + 5 }} {{ n // 8 * 12 - 6 }}l5 6-5 6-5-6Z{% endfor %}"}
          - {name: Leads, view: [80, 120], stroke: "{{ lead }}", stroke_width: 0.35, low_ink: hide,
             path: "{% for n in range(-10, 9) %}M{{ n * 10 }} 0l100 120M{{ 80 - n * 10 }} 0l-100 120{% endfor %}"}
          - {name: Studs, view: [80, 120], fill: "{{ gold }}", low_ink: hide,
             path: "{% for n in range(99) %}M{{ n % 9 * 10 }} {{ n // 9 * 12 - 1.3 }}l1 1.3-1 1.3-1-1.3Z{% endfor %}"}
          - {name: Border, for: "pane in [[lead, 2.9], ['#a81430', 2.1], ['#f0b030', 2.1, [1.4, 4.6]], [lead, 2.1, [0.35, 0.7, 0.35, 4.6]]]", inset: 1.1,
             stroke: "{{ pane[0] }}", stroke_width: "{{ pane[1] }}", dash: "{{ pane[2] if pane | length > 2 }}", low_ink: hide}
      - {name: Corner, for: corner in range(4), x: "{{ 0.4 if corner in [0, 3] }}", right: "{{ 0.4 if corner in [1, 2] }}", y: "{{ 0.4 if corner < 2 }}",
         bottom: "{{ 0.4 if corner > 1 }}", width: "{{ 12 if corner < 2 else 7 }}", height: "{{ 12 if corner < 2 else 7 }}",
         rotate: "{{ corner * 90 }}", path: "{{ filigree }}", view: [12, 12],
         fill: "{{ gilt }}", gradient: diagonal, bevel: 0.25, lift: 0.5, low_ink: hide}
      - name: Device
        arrange: column
        pack: center
        gap: 0.6
        boxes:
          - {name: Rose, width: "{{ the.crest - 2 }}", height: "{{ the.crest - 2 }}", include: parts/fantasy-rose.yaml, let: {emblem: "{{ the.emblem or 'wyvern' }}"}}
          - name: Plaque
            if: the.game
            width: 56
            height: "{{ the.logo }}"
            boxes:
              - {name: Setting, path: "{{ cartouche }}", view: [100, 100], fill: "{{ gilt }}", bevel: 0.3, lift: 0.8, boxes: [
                  {name: Enamel, path: "{{ cartouche }}", view: [100, 100], inset: 0.8, x: 1, right: 1, fill: "{{ night }}", texture: leather,
                   bevel: -0.5, low_ink: clear}]}
              - {name: Titles, inset: 1.6, x: 5, right: 5, font: "{{ display }}", color: "{{ gold | mix('white', 0.55) }}", include: parts/logo.yaml,
                 let: {logo_height: "{{ the.logo - 3.2 }}"}}
