# A picture book in cut paper: a picture to the edge, a bookmark with a star, the title on a banner, and the words on a scalloped page.
let:
  the: "{{ deck.usual(card, letter=0.5, corners='panel') }}"
  style: storybook
  # The colours that pnp gives to types, as paints from one box: for the frame, its pale trimmings and the title.
  paints: {"#c41c28": "#e03c3c #ffb0a0 #c42c34", "#1874c8": "#349cec #b0e0fc #1c70c4", "#187c30": "#2ca048 #b8e888 #1c7c38",
           "#986c00": "#f8b818 #ffe490 #a86000", "#7438c0": "#9460dc #dcc0f8 #7444c0", "#007c84": "#10b0b0 #a4ecdc #087880",
           "#c44c00": "#f47c20 #ffcc90 #c44810", "#1a2470": "#243894 #98b4f8 #243894", "#5c6400": "#a0b820 #e8f098 #587008",
           "#68103c": "#841c48 #f0a8c0 #841c48", "#686c74": "#94a4e8 #dce4fc #4860b0", "#c42888": "#f064ac #ffc8e0 #c42c80",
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
  has_corners: "{{ is_cornered or the.low_flavor or the.drop > 0 }}"  # in which stats may stand
  has_emblem: "{{ the.window and the.art_scale > 0.5 and (the.type_icon or the.badge) }}"
  # Drawings, as SVG path data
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
            let: {low: "{{ (-7 if the.title else -3.4) if is_overlaid else 0.6 if the.stats_height else -0.9 }}"}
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
              brim: "{{ (5.4 if the.title else -1.4) if is_overlaid else 0.5 }}"  # where the page begins
              tall: "{{ ((the.titled_height - (5.8 if the.title else 0) if is_overlaid else face.room.height / the.scale - the.stats_height) - brim - 0.5) | round(1) }}"
              across: "{{ (face.room.width / the.scale // (3.7 if upright else 6)) | int }}"
              down: "{{ max(tall // 3.6, 1) | int }}"
            boxes:
              - {name: Frame, if: is_overlaid, x: -0.9, right: -0.9, y: "{{ brim - 1 }}", height: "{{ 2.7 if the.title else 5.9 }}", fill: "{{ tone }}", low_ink: hide}
              - name: Page
                if: has_page and (the.worded or tall > 6)
                inset: 0.5
                y: "{{ brim }}"
                radius: 2
                fill: "{{ pastel }}"
                boxes:
                  - {name: Sheet, inset: 0.4, view: ["{{ across * 4 + 2 }}", "{{ down * 4 + 2 }}"], fill: "{{ '#fff1cc' | mix(pastel, 0.1) }}", lift: 0.2, low_ink: hide,
                     path: "M1 1{{ 'q2-2 4 0' * across }}{{ 'q2 2 0 4' * down }}{{ 'q-2 2-4 0' * across }}{{ 'q-2-2 0-4' * down }}Z"}
                  - {name: Gingham, for: "stripes in ['m1 0h2V%dh-2V0m3 0' % (down * 4) * across, 'm0 1v2H%dv-2H0m0 3' % (across * 4) * down]", path: "M0 0{{ stripes }}",
                     inset: 1.3, view: ["{{ across * 4 }}", "{{ down * 4 }}"], fill: "#ffffff58", decoration: true, low_ink: hide}
              - name: Posy
                if: has_corners and not the.flavor
                x: 50%
                offset: [-10, 0]
                bottom: 3.2
                width: 20
                height: 3.6
                low_ink: hide
                boxes:
                  - {name: Sprig, for: "way in [0, 1]", path: "{{ sprig }}", view: [56, 20], x: "{{ 11.6 * way }}", y: 0.3, width: 8.4, height: 3, rotate: "{{ 180 * way }}", fill: "{{ tone }}"}
                  - {path: "{{ flower }}", view: [100, 100], x: 8.2, width: 3.6, fill: "{{ title_ink }}", boxes: [{shape: ellipse, inset: 1.15, fill: "{{ accent }}"}]}
              - {name: Stats over the page, if: the.corner_stats == 'picture' and is_overlaid, y: -26.4, height: 24.8, include: parts/stats.yaml}
              - name: Lettering
                y: "{{ top }}"
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    height: "{{ 9.8 if the.subtitle else 8 }}"
                    boxes:
                      - {name: Tails, for: "way in [0, 1]", path: "{{ 'M6 0H0V7H6L4.4 3.5Z' if way else 'M0 0H6V7H0L1.6 3.5Z' }}", x: "{{ -0.7 if not way }}", right: "{{ -0.7 if way }}",
                         y: 1.5, width: 6, height: 7, fill: "{{ deep }}", stroke: "{{ cloud }}", stroke_width: 0.3, lift: 0.3, low_ink: hide}
                      - {name: Banner, path: M0 .2Q27-.9 54 .2L53.6 4 54 7.8Q27 7.2 0 7.8L.4 4Z, view: [54, 7.8], x: 2, right: 2, y: -0.5, height: "{{ 7.8 if the.subtitle else 8.6 }}",
                         fill: "{{ title_ink }}", stroke: "{{ deep if low_ink else cloud }}", stroke_width: 0.35, lift: 0.45}
                      - {name: Title, text: "{{ the.title }}", x: 3.2, right: 3.2, y: 0, height: "{{ 6.4 if the.subtitle else 7.6 }}", font: "{{ display }}", size: 16,
                         bold: true, leading: 0.9, color: "{{ title_ink if low_ink else 'white' }}"}
                      - name: Kind
                        if: the.subtitle
                        bottom: -0.1
                        height: 3.4
                        arrange: row
                        pack: center
                        boxes:
                          - {name: Type, text: "{{ the.subtitle }}", width: "{{ 5 + the.subtitle | length * 1.55 / min(the.scale, 1) }}", font: "{{ display }}", size: 8, bold: true,
                             leading: 1, color: "#2b2350", fill: "{{ accent | mix(cloud, 0.3 if accent | ink == '#000000' else 0.75) }}", radius: 1.7, lift: 0.3}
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
      - {name: Low flavor, if: the.low_flavor, text: "{{ the.flavor }}", x: 50%, offset: ["{{ 1 - the.between / 2 }}", 0], width: "{{ the.between - 2 }}",
         bottom: 2.4, height: 8.8, size: "{{ the.flavor_size }}", leading: 1.02, italic: true, color: "{{ deep }}"}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Star, let: {is_wide: "{{ the.cost_width > 11 }}"}, path: "{{ star if not is_wide }}", view: [100, 100], radius: 3.8, x: -0.4,
         y: "{{ 1.5 if is_wide else -0.6 }}", width: "{{ the.cost_width + 1.8 }}", height: "{{ 7.6 if is_wide else 11.6 }}", rotate: "{{ 0 if is_wide else -8 }}",
         fill: "{{ accent }}", lift: 0.45, stroke: "{{ deep if low_ink else cloud }}", stroke_width: 0.45}
      - {name: Cost, text: "{{ the.cost }}", x: 1.5, y: 2.3, width: "{{ the.cost_width - 2 }}",
         height: 6.2, font: "{{ display }}", size: 16, bold: true, leading: 1, color: "{{ '#2b2350' if accent | ink == '#000000' else 'white' }}"}

  # The emblem lies in rings like those behind a card's figure, on patterned paper.
  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    let:
      wide: "{{ face.room.width / the.scale }}"
      tall: "{{ face.room.height / the.scale }}"
      across: "{{ (wide // 4.4) | int }}"
      down: "{{ (tall // 4.4) | int }}"
      logo_width: "{{ max(min(wide - 5.5, 54), 46) }}"
      night: "{{ the.shade | mix('#380c40', 0.36) if the.tone else game.look.ground | mix('#14207c', 0.5) }}"
      glow: "{{ the.vivid | mix('#ffe8a0', 0.36) if the.tone else game.look.color | mix('#7cf0f0', 0.35) }}"
      edging: "{{ night | mix(glow, 0.8) if game.look.theatre.name in ['green', 'hills'] else game.look.theatre.papers[0] }}"  # of the box's paper, unless that is grass
      size: "{{ the.crest * 0.78 }}"
      top: "{{ (tall - the.logo - size) * 0.36 }}"  # of the titles
      petals: q.2-2.8 2.8-2.8-.2 2.8-2.8 2.8q2.8 .2 2.8 2.8-2.8-.2-2.8-2.8q-.2 2.8-2.8 2.8 .2-2.8 2.8-2.8q-2.8-.2-2.8-2.8 2.8 .2 2.8 2.8z
      ring: "M50 0{% for n in range(1, 25) %}A8 8 0 0 1 {{ (50 + 50 * sin(n * 15)) | round(1) }} {{ (50 - 50 * cos(n * 15)) | round(1) }}{% endfor %}Z"
    boxes:
      - name: Sky
        inset: -0.9
        radius: 3
        fill: "{{ night }}"
        clip: true
        decoration: true
        boxes:
          - name: Pattern
            for: "shift, mark, share in [[0, petals, 0.22], [4, 'm-.7 0a.7 .7 0 1 1 0 .01zm.7 0', 0.55]]"
            let: {columns: "{{ (wide // 16) | int * 2 + 4 }}"}
            x: 50%
            y: 0
            path: "M{{ shift - columns * 4 }} {{ shift }}{{ ((mark ~ 'm8 0') * columns ~ 'm%d 8' % (-8 * columns)) * ((tall // 8) | int + 2) }}"
            fill: "{{ night | mix(glow, share) }}"
            low_ink: hide
          - name: Rings
            x: 50%
            y: "{{ top + the.logo + 3.9 }}"
            offset: ["{{ -size / 2 }}", 0]
            width: "{{ size }}"
            height: "{{ size }}"
            boxes:
              - {name: Ring, for: "reach, share in [[0.23, 0.34], [0.14, 0.62]]", inset: "{{ -size * reach }}", path: "{{ ring }}", view: [100, 100],
                 rotate: "{{ loop.index * 7.5 }}", fill: "{{ night | mix(glow, share) }}", lift: 0.6, low_ink: hide}
              - {name: Rays, for: "start, color in [[0, '#f8843c'], [9, accent]]", shape: star, sides: 20, waist: 0.84, start: "{{ start }}",
                 inset: "{{ size * (start * 0.002 - 0.075) }}", fill: "{{ color }}", lift: 0.5, low_ink: hide}
              - {name: Mount, sides: 64, inset: "{{ size * 0.03 }}", fill: "{{ cloud }}", lift: 0.5, low_ink: clear}
              - {name: Stitches, sides: 64, inset: "{{ size * 0.055 }}", stroke: "#f8843c", stroke_width: 0.55, dash: [0, 1.4]}
              - {name: Disc, sides: 64, inset: "{{ size * 0.08 }}", fill: ["#fff4cc", "{{ glow | mix('#fff4cc', 0.78) }}", "{{ glow | mix(cloud, 0.25) }}"], gradient: radial, bevel: -0.4,
                 low_ink: clear}
          - {name: Grain, fill: "#ffffff00", texture: paper, low_ink: hide}
          - {name: Border, view: ["{{ across * 4 + 4 }}", "{{ down * 4 + 4 }}"], fill: "{{ edging }}", lift: 0.5, low_ink: hide,
             path: "M-2-2v{{ down * 4 + 8 }}h{{ across * 4 + 8 }}V-2ZM2 2{{ 'q2 2.4 4 0' * across }}{{ 'q-2.4 2 0 4' * down }}{{ 'q-2-2.4-4 0' * across }}{{ 'q2.4-2 0-4' * down }}Z"}
          - {name: Stitches, inset: 1.2, radius: 2, stroke: "{{ cloud }}", stroke_width: 0.35, dash: [1.2, 1], low_ink: hide}
      - {name: Titles, if: the.game, x: 50%, offset: ["{{ -logo_width / 2 }}", 0], y: "{{ top - 1.5 }}", width: "{{ logo_width }}", height: "{{ the.logo }}", font: "{{ display }}",
         color: "{{ cloud }}", include: parts/logo.yaml, let: {logo_height: "{{ the.logo }}"}}
      - {name: Emblem, icon: "{{ the.emblem or 'rabbit' }}", style: storybook, color: "{{ night }}", x: 50%, offset: ["{{ -size * 0.33 }}", 0],
         y: "{{ top + the.logo + 3 + size * 0.17 }}", width: "{{ size * 0.66 }}", height: "{{ size * 0.66 }}"}
