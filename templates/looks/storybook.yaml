# A picture book in cut paper: sheets laid on one another, a strip for the name, leaves and a star.
let:
  the: "{{ deck.usual(card, letter=0.5, corners='panel') }}"
  style: storybook
  # The colours that pnp gives to types, as paints from one box. Any other has the same chalk mixed in.
  paints: {"#b81c30": "#dc4048", "#2858bc": "#467cd8", "#18682c": "#349458", "#986c00": "#c48e10", "#6c38b4": "#8a5cc8", "#087476": "#1c9494",
           "#b8540a": "#e07420", "#1a2460": "#384490", "#c43468": "#e05888", "#5e7210": "#7c9424", "#54185a": "#743478", "#1478a8": "#309cd0",
           "#601218": "#982c3c", "#9c2a94": "#b84cac", "#505c68": "#68788c", "#583a1c": "#8c5c34", "#222026": "#443c58",
           "#a8502c": "#c8643c", "#90184c": "#b03468"}
  tone: "{{ paints.get(the.tone) or (the.shade or '#3d9be0') | mix('#7c7488', 0.25) }}"
  accent: "{{ the.accent or '#ffcf4d' }}"
  strong: "{{ tone | mix('#502030', 0.14) }}"
  deep: "{{ tone | mix('#2b2350', 0.6) }}"
  pastel: "{{ tone | mix('#fff3d8', 0.52) }}"
  cloud: "#fffbf0"
  display: "{{ the.title_font or 'Fredoka' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4 if upright and the.title else 0 }}"  # of the picture, behind the strip
  flank: "{{ 14 if upright and the.art_scale < 1.25 else 7 }}%"  # beside the figure
  tab: "{{ 3.4 if the.subtitle and not (upright and the.window) else 0 }}"  # room for the type, where no picture lies under it
  is_cornered: "{{ the.corner_stats == 'panel' }}"
  # Drawings, as SVG path data
  sheet: M3 .5 12.5 .7 26.3 .6 35.9 .5 46.6 .4 56 .5 58.1 .9 59 3 58.9 15.4 58.4 25.6 58.8 36.4 58.7 45.6 58.5 60.6 58.4 69.8 58.8 81 58.1 83.1 56 84 46 83.3 35.2 83.9 26.7 83.9 11.6 83.4 3 83.4 .9 83.1 .7 81 .5 71.4 .6 58.4 .7 47.7 .3 35.2 .6 27 .6 12.3 .4 3 .9 .9Z
  window: M2.6 .5 10.8 .6 23.5 .4 35.2 0 42.3 .4 53.4 .2 55.2 .8 55.6 2.6 55.8 13.6 55.4 22.1 55.4 29.8 55.4 41.9 55.4 49.4 55.2 51.2 53.4 51.3 42.4 51.8 32.1 51.9 22.4 51.5 12.6 51.7 2.6 51.6 .8 51.2 .5 49.4 .6 39.6 .5 31.9 .1 22.7 .7 14 .6 2.6 .8 .8Z
  page: M2 .4 12.4 0 20.2 .4 35 0 44.2 .3 54 .1 55.4 .6 55.5 2 55.6 13.2 55.5 26 55.4 27.4 54 27.8 44.6 27.4 33.8 27.5 22.3 27.5 14.8 27.8 2 27.6 .6 27.4 .4 26 .3 12.3 .1 2 .6 .6Z
  strip: M0 10 30 2 66 0 100 6 97.4 52 99.6 100 62 96 28 100 .6 104 3 56Z
  tag: M3 6 48 0 97 4 100 52 96 98 50 100 4 95 0 48Z
  star: M43 6Q50 -4 57 6L68 24 91 29Q103 33 96 43L82 60 84 86Q84 98 72 94L50 85 28 94Q16 98 16 86L18 60 4 43Q-3 33 9 29L32 24Z
  dots: M50 0l3 50-3 50-3-50ZM36 50a1.5 27 0 1 1 0 .1ZM61 50a1.5 27 0 1 1 0 .1ZM26 50a1.2 22 0 1 1 0 .1ZM71.6 50a1.2 22 0 1 1 0 .1ZM17 50a.9 16 0 1 1 0 .1ZM81.2 50a.9 16 0 1 1 0 .1Z
  badge: {shapes: [laurel], rim: "#4c3c70", metal: "{{ accent | mix('#e08020', 0.3) }}", dull: ["#d090b0", 0.2], grain: paper,
          plaque: "#4c3c70", edge: "#4c3c70", radius: 0.7, ink: "{{ cloud }}", font: Fredoka, figures: "{{ display }}", depth: 0.45, bevel: false}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Nunito' }}"
color: "#1e1830"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Margin, bleed: true, fill: "#fdf4de", low_ink: clear}  # alike on all, to hide a miscut
  - {name: Sheet, at: "{{ face.room }}", inset: -0.7, path: "{{ sheet }}", view: [59, 84], fill: "{{ tone | mix('#2b2350', 0.36) if side == 'front' and not low_ink else pastel }}", texture: paper, lift: 0.3}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 0.7
        bottom: 0
        gap: "{{ 0 if upright else 1 }}"
        boxes:
          - name: Picture
            if: the.window
            bottom: "{{ 0.7 if not upright }}"
            boxes:
              - {name: Mount, path: "{{ window }}", view: [56, 52], bottom: "{{ -min(lap, 3) }}", fill: "{{ cloud }}", lift: 0.4, low_ink: clear}
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: storybook, path: "{{ window }}", view: [56, 52],
                 bottom: "{{ -lap }}"}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: storybook, path: "{{ window }}", view: [56, 52],
                 bottom: "{{ -min(lap, 3) }}", boxes: [
                  {name: Figure, if: the.scene, x: "{{ flank }}", right: "{{ flank }}", y: 10%, bottom: 9%, include: parts/figure.yaml}]}
              - {name: Sticker, if: the.type_icon and the.art_scale > 0.5 and not the.badge, shape: ellipse, right: -1, y: -1, width: 11.8, height: 11.8,
                 fill: "{{ strong }}", stroke: "{{ cloud | pen(strong) }}", stroke_width: 0.6, lift: 0.5, boxes: [
                  {name: Emblem, inset: 2.1, rotate: 6, include: parts/type-emblem.yaml, let: {emblem_inks: {
                    body: "{{ cloud }}", cuts: "{{ deep }}", jewel: "{{ accent | mix('#f09020', 0.3) }}", line: "", weight: 0.2, lift: 0.3, plain: "{{ cloud }}"}}}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, y: 1.5, width: 7, height: 7,
                 padding: 1, fill: "{{ cloud }}", color: "{{ deep }}"}
              - {name: Stats on the picture, if: the.corner_stats == 'picture', inset: 0, bottom: "{{ 3.8 if upright and the.subtitle | length > 11 else 0.4 }}", include: parts/stats.yaml}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((4.6 if the.subtitle else 4) if the.title else 0) }}"
            boxes:
              - {name: Page, if: the.worded, path: "{{ page }}", view: [56, 28], x: 0.3, right: 0.3, y: "{{ 4 + tab if the.title else 0.8 }}",
                 bottom: 0.9, fill: "{{ cloud }}", texture: paper, lift: 0.4, clip: true, low_ink: clear, boxes: [
                  {name: Hills, path: M0 0Q7-.6 11 3.4T28 6 45 3.4 56 0V7H0Z, view: [56, 7], bottom: 0, height: 7,
                   fill: "{{ pastel | mix(cloud, 0.72) }}", low_ink: hide}]}
              - name: Lettering
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    y: "{{ tab }}"
                    height: 9
                    boxes:
                      - {name: Kind, if: the.subtitle, y: -3.7, height: 5, arrange: row, pack: center, boxes: [
                          {name: Tab, width: "{{ 7 + the.subtitle | length * 1.75 / min(the.scale, 1) }}", path: "{{ tag }}", view: [100, 100],
                           fill: "{{ cloud }}", stroke: "{{ strong if low_ink }}", lift: 0.3, boxes: [
                            {name: Type, text: "{{ the.subtitle }}", x: 4%, right: 4%, y: 0.2, height: 3.5, font: "{{ display }}", size: 8.5, bold: true,
                             leading: 1, color: "{{ deep }}"}]}]}
                      - {name: Under strip, path: "{{ strip }}", view: [100, 100], x: -1.2, right: -1.2, rotate: 181.6, offset: [0, 0.4],
                         fill: "{{ accent }}", lift: 0.3, low_ink: hide}
                      - {name: Strip, path: "{{ strip }}", view: [100, 100], x: -0.6, right: -0.6, rotate: -0.8, fill: "{{ strong }}",
                         texture: paper, lift: 0.4}
                      - {name: Title, text: "{{ the.title }}", x: 2.6, right: 2.6, y: 0.4, bottom: 0.4, font: "{{ display }}", size: 17,
                         bold: true, leading: 0.92, color: white}
                  - {name: Room for the star, if: the.clearance and not the.title, height: 11.5}
                  - name: Words
                    if: the.worded
                    inset: 2.4
                    y: "{{ (2 if the.title else 2.4) + the.drop }}"
                    bottom: "{{ 2.6 if the.notch else 12.9 if the.low_flavor else 12.1 if is_cornered or the.drop else 1.2 if the.stats_height else 3.6 }}"
                    arrange: column
                    pack: center
                    gap: 0.8
                    leading: 1.12
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24, bold: true, leading: 1.05,
                         color: "{{ deep }}"}
                      - {name: Text, text: "{{ the.text }}", points: "{{ the.notch }}", valign: "{{ 'top' if the.notch else 'middle' }}", style: storybook, size: "{{ the.size + 0.5 }}",
                         align: "{{ the.align }}"}
                      - {name: Rule, if: the.flavor and the.text and not the.low_flavor, path: "{{ dots }}", view: [100, 100], width: 22, height: 1.2, fill: "{{ strong }}"}
                      - {name: Flavor, if: not the.low_flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "{{ deep }}"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, low_ink: hide, boxes: [
          {name: Stars, for: "place in [-1, 0, 1]", path: "{{ star }}", view: [100, 100], x: 50%, y: 2.4, width: 4.6, height: 4.6,
           offset: ["{{ place * 7 - 2.3 }}", 0], rotate: "{{ place * 14 }}", fill: "{{ cloud if place else accent }}", lift: 0.25}]}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Panel's foot
    if: side == 'front' and the.between
    at: "{{ face.room }}"
    boxes:
      - {name: Stats, if: is_cornered, inset: 0.1, bottom: 0.05, include: parts/stats.yaml}
      - {name: Tailpiece, if: the.drop or is_cornered and the.text and not (the.flavor or the.notch), view: [100, 100], x: 50%, offset: [-7, 0], width: 14, bottom: 3.8, height: 4.4,
         path: M50 88Q36 40 50 0 64 40 50 88ZM46 92Q24 90 16 36 42 38 46 92ZM54 92Q76 90 84 36 58 38 54 92ZM2 84a3.5 11 0 1 1 0 .1ZM91 84a3.5 11 0 1 1 0 .1Z, fill: "{{ pastel }}", low_ink: hide}
      - {name: Low rule, if: the.low_flavor, path: "{{ dots }}", view: [100, 100], width: 22, height: 1.2, fill: "{{ strong }}", x: 50%, offset: [-11, 0], bottom: 10.4}
      - {name: Low flavor, if: the.low_flavor, text: "{{ the.flavor }}", x: 50%, offset: ["{{ -the.between / 2 }}", 0], width: "{{ the.between }}",
         bottom: 2.7, height: 7.7, size: "{{ the.flavor_size }}", leading: 1.02, italic: true, color: "{{ deep }}"}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Star, path: "{{ star }}", view: [100, 100], x: -0.9, y: -1.1, width: "{{ the.cost_width * 1.25 + 1.4 }}", height: 13.8,
         rotate: -8, fill: "{{ accent }}", texture: paper, lift: 0.6, stroke: "{{ cloud | pen(accent) }}", stroke_width: 0.6}
      - {name: Cost, text: "{{ the.cost }}", x: "{{ the.cost_width * 0.225 - 0.2 }}", y: 2.7, width: "{{ the.cost_width * 0.8 }}",
         height: 7, font: "{{ display }}", size: 18, bold: true, leading: 1, color: "{{ '#2b2350' if accent | ink == '#000000' else 'white' }}"}

  - name: Back
    if: side == 'back'
    let:
      season: "{{ game.look.season }}"
      foliage: "{{ {'winter': ['#2c8c7c', '#bfe4e0', '#3ca458'], 'autumn': ['#c8502c', '#f4bc40', '#e8862c']}.get(season, ['#2e9c84', '#9cd05c', '#54b060']) }}"
      blooms: "{{ {'winter': [cloud, cloud], 'autumn': ['#ffd45c', '#dc4030']}.get(season, ['#f4706c', '#ffe4e0']) }}"
    at: "{{ face.room }}"
    boxes:
      - name: Night
        let: {blue: "{{ tone | mix('#80203c', 0.35) if the.tone else {'winter': '#28468c', 'autumn': '#56305c'}.get(season, '#3558ac') }}"}
        path: "{{ sheet }}"
        view: [59, 84]
        inset: 0.2
        fill: "{{ blue }}"
        texture: gouache
        lift: 0.4
        clip: true
        low_ink: clear
        boxes:
          - {name: Stars, view: [60, 84], fill: "{{ cloud }}", opacity: 0.5, low_ink: hide,
             path: "{% for n in range(96) %}{% set r = 0.5 + n * n % 3 * 0.4 %}M{{ n % 8 * 8 + n // 8 % 2 * 4 - 2 }} {{ n // 8 * 7 + 3 - r }}q0 {{ r }} {{ r }} {{ r }}q-{{ r }} 0-{{ r }} {{ r }}q0-{{ r }}-{{ r }}-{{ r }}q{{ r }} 0 {{ r }}-{{ r }}Z{% endfor %}"}
          - name: Sprig
            for: corner in range(4)
            x: "{{ 2 if corner in [0, 3] }}"
            right: "{{ 2 if corner in [1, 2] }}"
            y: "{{ 2 if corner < 2 }}"
            bottom: "{{ 2 if corner > 1 }}"
            width: "{{ 8 if corner < 2 else 11.5 }}"
            height: "{{ 8 if corner < 2 else 11.5 }}"
            rotate: "{{ corner * 90 }}"
            low_ink: hide
            boxes:
              - {path: M20 20Q64-12 104 16 62 46 20 20ZM20 20Q-12 64 16 104 46 62 20 20Z, view: [100, 100], fill: "{{ foliage[2] }}", lift: 0.3}
              - {path: M20 20Q66 22 70 70 22 66 20 20Z, view: [100, 100], fill: "{{ foliage[1] }}", lift: 0.3}
              - {path: "{{ star }}", view: [100, 100], x: 4%, y: 4%, width: 44%, height: 44%, rotate: 135, fill: "{{ accent }}", lift: 0.3}
          - {name: Scallops, for: "row in [[{'winter': '#a8d4ec', 'autumn': '#f0a038'}.get(season, '#f08078'), 1.5, 4.2], [cloud, 0.4, 4.2]]", inset: "{{ row[1] - 0.6 }}", radius: 3, stroke: "{{ row[0] }}",
             stroke_width: "{{ row[2] }}", dash: [0, 3.8], low_ink: hide}
      - name: Device
        arrange: column
        pack: center
        boxes:
          - {name: Titles, if: the.game, width: 46, height: "{{ the.logo - 2 }}", font: "{{ display }}", color: "{{ cloud }}", include: parts/logo.yaml,
             let: {logo_height: "{{ the.logo - 2 }}"}}
          - name: Garland
            width: "{{ the.crest - 1 }}"
            height: "{{ the.crest - 1 }}"
            include: parts/garland.yaml
            let:
              emblem: "{{ the.emblem or 'rabbit' }}"
              garland: {season: "{{ season }}", leaves: "{{ foliage }}", flowers: "{{ blooms }}", heart: "{{ accent }}", disc: "{{ cloud }}",
                        ink: "#d2504e", lift: 0.4}
