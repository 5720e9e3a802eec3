# A picture book in cut paper: a picture to the edge, a bookmark with a star, and the words on a cloud above two hills.
let:
  the: "{{ deck.usual(card, letter=0.5, corners='panel') }}"
  style: storybook
  # The colours that pnp gives to types, as paints from one box: for the frame, its pale trimmings and the title.
  paints: {"#c41c28": "#e03c3c #ffb0a0 #c42c34", "#1874c8": "#349cec #b0e0fc #1c70c4", "#187c30": "#2ca048 #b8e888 #1c7c38",
           "#986c00": "#f8b818 #ffe490 #a86000", "#7438c0": "#9460dc #dcc0f8 #7444c0", "#007c84": "#10b0b0 #a4ecdc #087880",
           "#c44c00": "#f47c20 #ffcc90 #c44810", "#1a2470": "#243894 #98b4f8 #243894", "#5c6400": "#a0b820 #e8f098 #587008",
           "#68103c": "#841c48 #f0a8c0 #841c48", "#686c74": "#f09484 #ffdcd0 #96504c", "#c42888": "#f064ac #ffc8e0 #c42c80",
           "#603814": "#945428 #f0c490 #804420", "#222026": "#38343c #c0b8c0 #38343c"}
  paint: "{{ paints.get(the.tone, '') }}"
  tone: "{{ paint.split()[0] if paint else (the.shade or '#3d9be0') | mix('#7c7488', 0.15) }}"
  pastel: "{{ paint.split()[1] if paint else tone | mix('#fff3d8', 0.52) }}"
  title_ink: "{{ paint.split()[2] if paint else tone | mix('#2b2350', 0.26) }}"
  deep: "{{ title_ink | mix('#2b2350', 0.45) }}"
  accent: "{{ the.accent or '#ffcf4d' }}"
  cloud: "#fffbf0"
  display: "{{ the.title_font or 'Fredoka' }}"
  upright: "{{ the.flow == 'column' }}"
  has_page: "{{ true if the.title or the.subtitle or the.worded else false }}"
  is_overlaid: "{{ upright and the.window and has_page }}"  # the page lies over the picture's foot
  is_large: "{{ 'alone' in the.scenery.split() }}"  # a tower or a ship, which fills the window
  flank: "{{ 12 if upright and the.art_scale < 1.25 and not is_large else 7 }}"  # beside the figure, in per cent
  # A thing that is wide stands clear of the bookmark on the left.
  is_nudged: "{{ true if upright and not the.person and (the.type_icon or the.badge) and the.corner_stats != 'picture' else false }}"
  # In a story of the night, a card whose name has no hour of its own is at dusk.
  view: "{{ the.scenery }} {{ 'dusk' if game.look.hour in ['night', 'dusk'] }}"
  is_cornered: "{{ the.corner_stats == 'panel' }}"
  has_corners: "{{ is_cornered or the.low_flavor or the.drop > 0 }}"  # two hills, on which stats may stand
  has_emblem: "{{ the.window and the.art_scale > 0.5 and (the.type_icon or the.badge) }}"
  # Drawings, as SVG path data
  # The upper edges of the page and of the cloud behind it
  puffs: M0 6.4C-.4 1.2 5.4 0 7.4 3.400C9.4 .9 13.6 1.3 15 4C17.4 1.7 21 1.9 22.6 3.600C25.4 .9 30.6 .9 33.4 3.600C35 1.9 38.6 1.7 41 4C42.4 1.3 46.6 .9 48.6 3.400C50.6 0 56.4 1.2 56 6.4
  far_puffs: M0 1.200C2-.8 5.6-.2 6.4 2.400C8.6 1 11.6 2 12.4 4.200C15 3 18.4 3.4 20 5.400C23 3.6 26 4 27 4.400H32C33 4 36 3.6 39 5.400C40.6 3.4 44 3 46.6 4.200C47.4 2 50.4 1 52.6 2.400C53.4-.2 57-.8 59 1.2
  star: M43 6Q50 -4 57 6L68 24 91 29Q103 33 96 43L82 60 84 86Q84 98 72 94L50 85 28 94Q16 98 16 86L18 60 4 43Q-3 33 9 29L32 24Z
  sprig: M56 11Q40 15 20 10L20 8.600Q40 13 56 9.600ZM22 9.600Q12 0 0 6 10 16 22 9.600ZM42 12Q42 0 27 0 29 11 42 12ZM38 12Q34 22 22 20 26 11 38 12Z
  flower: M63 6C71-5 92 10 84 21C97 17 105 42 92 46C105 50 97 75 84 71C92 82 71 97 63 86C63 99 37 99 37 86C29 97 8 82 16 71C3 75-5 50 8 46C-5 42 3 17 16 21C8 10 29-5 37 6C37-7 63-7 63 6Z
  badge: {shapes: ["{{ flower }}", M50-2Q58-2 94 30 102 38 98 48L84 88Q80 96 70 96H30Q20 96 16 88L2 48Q-2 38 6 30 42-2 50-2Z, M4 48a46 46 0 1 1 0 .01Z],
          rim: white, metal: "{{ accent }}", dull: ["#ff7890", 0.06], grain: paper, plaque: white, edge: "{{ pastel }}", radius: 1.3, ink: "#2b2350",
          font: Fredoka, figures: "{{ display }}", depth: 0.3, bevel: false}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Nunito' }}"
color: "#241c3c"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Margin, bleed: true, fill: "#fdf4de", low_ink: clear}  # alike on all, to hide a miscut
  - {name: Ground, if: side == 'front', at: "{{ face.room }}", inset: -0.9, radius: 3, fill: "{{ tone }}"}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        gap: "{{ 0 if upright else 1.6 }}"
        boxes:
          - name: Picture
            if: the.window
            let: {low: "{{ -3.4 if is_overlaid else 0.6 if the.stats_height else -0.9 }}"}
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}", ground: "{{ tone }}",
                 scenery: "{{ view }}", style: storybook, inset: -0.9, bottom: "{{ low }}", radius: 3}
              - {name: Scene, if: not the.image, scenery: "{{ view }}", style: storybook, inset: -0.9, bottom: "{{ low }}", radius: 3, boxes: [
                  {name: Figure, if: the.scene, x: "{{ 16 if is_nudged else flank }}%", right: "{{ min(flank, 9) if is_nudged else flank }}%", y: "{{ 13 if the.person else 1 if is_large else 6 }}%",
                   bottom: "{{ 10 if the.person else 8 if is_large else 12 }}%", include: parts/figure.yaml}]}
              - name: Bookmark
                if: has_emblem
                let: {is_aside: "{{ the.corner_stats == 'picture' }}", long: "{{ 21.3 if the.cost and not is_aside else 11.6 }}"}
                x: "{{ 1.7 if not is_aside }}"
                right: "{{ 1.7 if is_aside }}"
                y: -0.9
                width: 7.6
                height: "{{ long }}"
                path: "M0 0H7.6V{{ long }}L3.8 {{ long - 2 }} 0 {{ long }}Z"
                fill: "{{ cloud }}"
                lift: 0.45
                boxes:
                  - {name: Ribbon, path: "M.45 0H7.15V{{ long - 0.75 }}L3.8 {{ long - 2.5 }} .45 {{ long - 0.75 }}Z", fill: "{{ title_ink }}", low_ink: hide}
                  - {name: Badge, if: the.badge, icon: "{{ the.badge }}", x: 1, right: 1, bottom: 3.2, height: 5.6, color: "{{ deep if low_ink else cloud }}"}
                  - {name: Emblem, if: not the.badge, x: 1.1, right: 1.1, bottom: 3.3, height: 5.4, include: parts/type-emblem.yaml, let: {emblem_inks: {
                      body: "{{ cloud }}", cuts: "{{ deep }}", jewel: "{{ accent }}", line: "", weight: 0.2, lift: 0, plain: "{{ cloud }}"}}}
              - {name: Stats on the picture, if: the.corner_stats == 'picture' and not is_overlaid, include: parts/stats.yaml}
          - name: Lower part
            if: has_page or the.cost
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - (5.8 if the.title else 0) }}"
            let:
              top: "{{ 0 if is_overlaid else 3.4 }}"
              deep_as: "{{ (the.titled_height - (5.8 if the.title else 0) if is_overlaid else face.room.height / the.scale - the.stats_height - top) | round(1) }}"
            boxes:
              - name: Cloud
                if: is_overlaid
                x: -0.9
                right: -0.9
                y: -5.3
                height: 10
                low_ink: hide
                boxes:
                  - {name: Layer, for: "layer in [['#2b125440', -1.3], [pastel, -0.7], [tone, 0]]", path: "{{ far_puffs }}V10H0Z", view: [59, 10],
                     y: "{{ layer[1] }}", height: 10, fill: "{{ layer[0] }}"}
                  - {name: Dots, view: [59, 10], stroke: "{{ cloud }}", stroke_width: 0.5, dash: [0, 1.3],
                     path: M.8 2Q3.4 .2 5.4 2.3M7.4 3Q10 2.4 11.2 4M58.2 2Q55.6 .2 53.6 2.3M51.6 3Q49 2.4 47.8 4}
              - {name: Page, if: has_page, path: "{{ puffs }}V{{ deep_as + 0.9 }}q0 2-2 2H2q-2 0-2-2Z", view: [56, "{{ deep_as + 2.9 }}"],
                 inset: 0.5, y: "{{ top - 3.4 }}", fill: "#fff9ea"}
              - {name: Hedge, if: the.worded and not (has_corners or the.stats_height), view: [56, 4], x: 0.4, right: 0.4, bottom: 0.2, height: 3.2, fill: "{{ tone }}", low_ink: hide,
                 path: M0 4V0Q3-.6 4.4 1.8 7 .6 8.8 2.6 11 1.6 13 3.2 16 2.2 18 3.700H38Q40 2.2 43 3.2 45 1.6 47.2 2.6 49 .6 51.6 1.8 53-.6 56 0V4Z}
              - name: Foot of the page
                if: has_corners
                let: {hill: "{{ (face.room.width / the.scale - the.between) / 2 + 0.8 }}"}  # as wide as a label
                boxes:
                  - {name: Far hills, path: M0 0C7-1 11 2 13 6S21 8 28 8 41 10 43 6 49-1 56 0V10H0Z, view: [56, 10], x: 0.5, right: 0.5, bottom: 0.5, height: 8.2,
                     fill: "{{ pastel | mix(cloud, 0.3) }}", low_ink: hide}
                  - {name: Left hill, path: M0 1.4C6-1 13.6 .6 14 6.8V8H3Q0 8 0 5Z, view: [14, 8], x: -0.9, bottom: -0.9, width: "{{ hill }}", height: 9.4,
                     fill: "{{ tone }}", low_ink: hide}
                  - {name: Right hill, path: M14 1.4C8-1 .4 .6 0 6.8V8H11Q14 8 14 5Z, view: [14, 8], right: -0.9, bottom: -0.9, width: "{{ hill }}", height: 9.4,
                     fill: "{{ tone }}", low_ink: hide}
                  - name: Posy  # on a hill that has no stat, and between them if no words are
                    for: "place in [-1, 0, 1]"
                    if: "not (is_cornered and (the.slots[-1:] if place > 0 else the.slots[:-1]) | selectattr('value') | list if place else the.flavor)"
                    x: "{{ 50 + 39.5 * place }}%"
                    offset: [-5, 0]
                    bottom: "{{ 7 if place else 0.4 }}"
                    width: 10
                    height: 5.6
                    low_ink: hide
                    boxes:
                      - {path: M48 60V22H52V60ZM48 60Q24 60 14 38 42 36 48 60ZM52 60Q76 60 86 38 58 36 52 60Z, view: [100, 60], fill: "{{ tone }}"}
                      - {path: "{{ flower }}", view: [100, 100], x: 2.9, y: -0.1, width: 4.2, height: 4.2, fill: "{{ '#f8604c' if the.tone == '#986c00' else accent | mix('#f89020', 0.3) }}",
                         boxes: [{shape: ellipse, x: 1.5, y: 1.3, width: 1.4, height: 1.4, fill: "{{ tone }}"}]}
              - {name: Stats on the cloud, if: the.corner_stats == 'picture' and is_overlaid, y: -27.2, height: 24.8, include: parts/stats.yaml}
              - name: Lettering
                y: "{{ top }}"
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    height: "{{ 9.8 if the.subtitle else 8 }}"
                    boxes:
                      - {name: Title, text: "{{ the.title }}", x: 2.6, right: 2.6, y: 0.3, height: "{{ 6.4 if the.subtitle else 7.6 }}", font: "{{ display }}", size: 16,
                         bold: true, leading: 0.9, color: "{{ title_ink }}"}
                      - name: Kind
                        if: the.subtitle
                        bottom: 0.1
                        height: 3.2
                        arrange: row
                        pack: center
                        boxes:
                          - {name: Sprig, path: "{{ sprig }}", view: [56, 20], y: 0.4, width: 6.4, height: 2.4, fill: "{{ pastel }}", low_ink: hide}
                          - {name: Type, text: "{{ the.subtitle }}", width: "{{ 2.4 + the.subtitle | length * 1.55 / min(the.scale, 1) }}", font: "{{ display }}", size: 8, bold: true,
                             leading: 1, color: "{{ deep }}"}
                          - {name: Sprig, path: "{{ sprig }}", view: [56, 20], y: 0.4, width: 6.4, height: 2.4, rotate: 180, fill: "{{ pastel }}", low_ink: hide}
                  - {name: Room for the star, if: the.clearance and not the.title, height: 8.5}
                  - name: Words
                    if: the.worded
                    inset: 2.8
                    y: "{{ (0.9 if the.title else 1.6) + the.drop }}"
                    bottom: "{{ 11.3 if has_corners else 1.8 if the.stats_height else 3.4 }}"
                    arrange: column
                    pack: center
                    gap: 0.8
                    leading: 1.12
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24, bold: true, leading: 1.05, color: "{{ deep }}"}
                      - {name: Text, text: "{{ the.text }}", style: storybook,
                         size: "{{ the.size + 0.5 }}", align: "{{ the.align }}"}
                      - {name: Flavor, if: not the.low_flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "{{ deep }}"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, low_ink: hide, boxes: [
          {name: Stars, for: "place in [-1, 0, 1]", path: "{{ star }}", view: [100, 100], x: 50%, y: 2.4, width: 4.6, height: 4.6,
           offset: ["{{ place * 7 - 2.3 }}", 0], rotate: "{{ place * 14 }}", fill: "{{ cloud if place else accent }}", lift: 0.25}]}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Corners
    if: side == 'front' and has_corners
    at: "{{ face.room }}"
    boxes:
      - {name: Stats, if: is_cornered, inset: -0.2, bottom: 0.05, include: parts/stats.yaml}
      - {name: Low flavor, if: the.low_flavor, text: "{{ the.flavor }}", x: 50%, offset: ["{{ -the.between / 2 }}", 0], width: "{{ the.between }}",
         bottom: 3, height: 7.7, size: "{{ the.flavor_size }}", leading: 1.02, italic: true, color: "{{ deep }}"}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Star, let: {is_wide: "{{ the.cost_width > 11 }}"}, path: "{{ star if not is_wide }}", view: [100, 100], radius: 3.8, x: -0.4,
         y: "{{ 1.5 if is_wide else -0.6 }}", width: "{{ the.cost_width + 1.8 }}", height: "{{ 7.6 if is_wide else 11.6 }}", rotate: "{{ 0 if is_wide else -8 }}",
         fill: "{{ accent }}", lift: 0.45, stroke: "{{ deep if low_ink else cloud }}", stroke_width: 0.45}
      - {name: Cost, text: "{{ the.cost }}", x: 1.5, y: 2.3, width: "{{ the.cost_width - 2 }}",
         height: 6.2, font: "{{ display }}", size: 16, bold: true, leading: 1, color: "{{ '#2b2350' if accent | ink == '#000000' else 'white' }}"}

  # The emblem rises from the banks of the box's theatre, in rings of paper like those behind a card's figure.
  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    let:
      theatre: "{{ game.look.theatre }}"
      night: "{{ the.shade | mix('#380c40', 0.36) if the.tone else game.look.ground | mix('#14207c', 0.5) }}"
      glow: "{{ the.vivid | mix('#ffe8a0', 0.36) if the.tone else game.look.color | mix('#7cf0f0', 0.35) }}"
      size: "{{ the.crest * 0.78 }}"
      top: "{{ (face.room.height / the.scale - the.logo - size) * 0.25 }}"  # of the titles
      ring: "M50 0{% for n in range(1, 25) %}A8 8 0 0 1 {{ (50 + 50 * sin(n * 15)) | round(1) }} {{ (50 - 50 * cos(n * 15)) | round(1) }}{% endfor %}Z"
    boxes:
      - name: Sky
        inset: -0.9
        radius: 3
        fill: "{{ night }}"
        clip: true
        decoration: true
        boxes:
          - name: Rings
            x: 50%
            y: "{{ top + the.logo + 1.9 }}"
            offset: ["{{ -size / 2 }}", 0]
            width: "{{ size }}"
            height: "{{ size }}"
            boxes:
              - {name: Ring, for: "reach, share in [[0.56, 0.12], [0.36, 0.28], [0.17, 0.52]]", inset: "{{ -size * reach }}", path: "{{ ring }}", view: [100, 100],
                 rotate: "{{ loop.index * 7.5 }}", fill: "{{ night | mix(glow, share) }}", lift: 0.6, low_ink: hide}
              - {name: Rays, for: "start, color in [[0, '#f8843c'], [9, accent]]", shape: star, sides: 20, waist: 0.84, start: "{{ start }}",
                 inset: "{{ size * (start * 0.002 - 0.075) }}", fill: "{{ color }}", lift: 0.5, low_ink: hide}
              - {name: Mount, sides: 64, inset: "{{ size * 0.03 }}", fill: "{{ cloud }}", lift: 0.5, low_ink: clear}
              - {name: Stitches, sides: 64, inset: "{{ size * 0.055 }}", stroke: "#f8843c", stroke_width: 0.55, dash: [0, 1.4]}
              - {name: Disc, sides: 64, inset: "{{ size * 0.08 }}", fill: ["#fff4cc", "{{ glow | mix('#fff4cc', 0.78) }}", "{{ glow | mix(cloud, 0.25) }}"], gradient: radial, bevel: -0.4,
                 low_ink: clear}
          - {name: Grain, fill: "#ffffff00", texture: paper, low_ink: hide}
          - name: Star
            for: across, down, wide in [[9, 6, 4.2], [19, 3.6, 2.2], [91, 6, 4.2], [81, 3.6, 2.2], [8, 39, 3.2], [92, 39, 3.2]]
            x: "{{ across }}%"
            y: "{{ down }}%"
            offset: ["{{ -wide / 2 }}", "{{ -wide / 2 }}"]
            width: "{{ wide }}"
            height: "{{ wide }}"
            rotate: "{{ (across - 50) / 3 }}"
            path: "{{ star }}"
            view: [100, 100]
            fill: "{{ accent if wide > 3 else cloud }}"
            lift: 0.25
            low_ink: hide
          - {name: Bank, for: "color, high in [[theatre.papers[3], 11.4], [theatre.papers[0], 7.4], [theatre.papers[1], 3.4]]", x: 50%, y: 100%, offset: ["{{ -6.5 * (loop.index % 2) }}", "{{ -high }}"],
             path: "M-65 0{{ theatre.ground * 11 }}v14H-65Z", fill: "{{ color }}", lift: 0.6, low_ink: hide}
          - {name: Edge, radius: 3, stroke: "{{ night }}", stroke_width: 2.4, low_ink: hide}
      - {name: Titles, if: the.game, x: 50%, offset: [-23, 0], y: "{{ top }}", width: 46, height: "{{ the.logo - 2 }}", font: "{{ display }}", color: "{{ cloud }}",
         include: parts/logo.yaml, let: {logo_height: "{{ the.logo - 2 }}"}}
      - {name: Emblem, icon: "{{ the.emblem or 'rabbit' }}", style: storybook, color: "{{ night }}", x: 50%, offset: ["{{ -size * 0.33 }}", 0],
         y: "{{ top + the.logo + 1 + size * 0.17 }}", width: "{{ size * 0.66 }}", height: "{{ size * 0.66 }}"}
