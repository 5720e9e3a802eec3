# A modern board game: bold colour, soft panels and clear figures.
let:
  the: "{{ deck.usual(card, corners='picture') }}"
  style: modern
  tone: "{{ the.tone or '#1f6a7d' }}"
  accent: "{{ the.accent or '#f6c445' }}"
  deep: "{{ tone | mix('#10121c', 0.6) }}"
  display: "{{ the.title_font or 'Fira Sans Condensed' }}"
  paper: "#fdf9f0"
  upright: "{{ the.flow == 'column' }}"
  hexagon: M44 2Q50-1 56 2L94 22Q100 25 100 31V69Q100 75 94 78L56 98Q50 101 44 98L6 78Q0 75 0 69V31Q0 25 6 22Z
  badge: {shapes: ["{{ hexagon }}"], rim: white, line: "#1c202c", dull: ["#203050", 0.1], plaque: "#1c202c", edge: "#1c202c",
          radius: 1.7, ink: white, font: Fira Sans Condensed, figures: "{{ display }}", depth: 0}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "{{ tone | ink }}"
align: center
valign: middle
balance: true
polish: true
background: "{{ '#1c202c' if side == 'front' else tone }}"  # alike on all, to hide a miscut
boxes:
  - {name: Colour, if: side == 'front', at: "{{ face.room }}", inset: -1, radius: 3.4, fill: "{{ tone }}", low_ink: clear}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.8
    boxes:
      - name: Heading
        arrange: row
        height: 10
        gap: 0.6
        font: "{{ display }}"
        bold: true
        boxes:
          - {name: Cost, text: "{{ the.cost }}", path: "{{ hexagon }}", view: [100, 100], width: "{{ the.cost_width }}",
             fill: "{{ accent }}", padding: 0.8, size: 18, color: "{{ accent | ink }}"}
          - {name: Title, text: "{{ the.title }}", x: 1.4, right: 0.5, size: 17, leading: 0.98, align: start}

      - name: Plate
        arrange: "{{ the.flow }}"
        gap: "{{ 0 if upright else 1 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: modern,
                 radius: 2.5, bottom: "{{ -3 if upright and the.worded }}"}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: modern, radius: 2.5,
                 bottom: "{{ -3 if upright and the.worded }}", boxes: [
                  {name: Figure, if: the.scene, x: 14%, right: 14%, y: 5%, bottom: 12%, include: parts/figure.yaml}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.2, y: 1, width: 7,
                 height: 7, padding: 1, fill: white, color: "{{ deep }}"}
              - {name: Corner stats, if: the.corner_stats, inset: 0.8, bottom: "{{ 2.6 if upright and the.subtitle | length > 8 else 0.8 }}", include: parts/stats.yaml}
          - name: Panel
            if: the.worded or the.subtitle
            width: "{{ the.words_width }}"
            height: "{{ the.words_height and the.words_height - (4.5 if not the.worded else 2.5 if the.stats_height else 2) }}"
            boxes:
              - {name: Paper, if: the.worded, radius: 2.5, fill: "{{ paper }}",
                 bottom: "{{ 0 if not (upright and the.stats_height) else -0.8 - the.stats_height if the.foot else 4 - the.stats_height }}"}
              - {name: Kind, if: the.subtitle, arrange: row, pack: center, y: "{{ -2.4 if the.window and upright else -0.6 }}", height: 4.8,
                 boxes: [{name: Type, text: "{{ the.subtitle }}", width: "{{ 9 + the.subtitle | length * 1.8 / min(the.scale, 1) }}",
                          radius: 2.4, padding: 0.3, font: "{{ display }}", size: 8, bold: true, caps: true, tracking: 0.12, leading: 1,
                          fill: "{{ tone }}", stroke: "{{ paper | pen(tone) }}", stroke_width: 0.6}]}
              - name: Words
                if: the.worded
                inset: 3
                y: "{{ (3.6 if the.window and upright else 5.4) if the.subtitle else 2.6 }}"
                bottom: "{{ 2.4 if not (upright and the.stats_height) else 3 - the.stats_height if the.foot else 1.2 }}"
                arrange: column
                pack: center
                gap: 1.3
                leading: 1.16
                color: "#14161c"
                boxes:
                  - {name: Headline, if: the.headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24,
                     bold: true, leading: 1.05, color: "{{ deep }}"}
                  - {name: Text, text: "{{ the.text }}", style: modern, height: "{{ the.text_height }}", size: "{{ the.size }}",
                     align: "{{ the.align }}"}
                  - {name: Flavor, if: the.flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                     size: "{{ the.flavor_size }}", italic: true, color: "#4a4844"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}"}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Tiles
        radius: 2.5
        fill: "{{ tone }}"
        clip: true
        low_ink: clear
        boxes:
          - name: Quarters
            for: "set in [[0, deep, 0.55], [1, 'white', 0.16], [2, accent, 0.9], [3, deep, 0.25]]"
            view: ["{{ face.room.width / the.scale }}", "{{ face.room.height / the.scale }}"]
            fill: "{{ set[1] }}"
            opacity: "{{ set[2] }}"
            low_ink: hide
            path: >-
              {% for row in range(-6, 6) %}{% for column in range(-6, 6) if [0, 1, 3, 0, 2, 1, 3][((row + 0.5) | abs * 2 + (column + 0.5) | abs * 3) | int % 7] == set[0] %}
              {% set across = 9.6 if column % 2 else -9.6 %}{% set down = 9.6 if row % 2 else -9.6 %}
              M{{ face.room.width / the.scale / 2 + column * 9.6 + 4.8 - across / 2 }} {{ face.room.height / the.scale / 2 + row * 9.6 + 4.8 - down / 2 }}
              h{{ across }}a9.6 9.6 0 0 {{ (across == down) | int }} {{ -across }} {{ down }}Z{% endfor %}{% endfor %}
      - {name: Border, radius: 2.5, stroke: "{{ paper | pen(tone) }}", stroke_width: 0.8}
      - name: Device
        arrange: column
        pack: center
        boxes:
          - {name: Crest, width: "{{ the.crest * 0.56 }}", height: "{{ the.crest * 0.62 }}", offset: [0, "{{ 3 if the.game else 0 }}"], path: "{{ hexagon }}", view: [100, 100],
             fill: "{{ deep }}", stroke: "{{ paper | pen(tone) }}", stroke_width: 0.8, boxes: [
              {name: Emblem, icon: "{{ the.emblem or 'meeple' }}", x: 19%, right: 19%, y: 16%, bottom: 24%, color: "{{ accent }}"}]}
          - {name: Band, if: the.game, height: "{{ the.logo }}", fill: "{{ deep }}", stroke: "{{ paper | pen(tone) }}", stroke_width: 0.8, boxes: [
            {name: Titles, if: the.game, inset: 2.6, font: "{{ display }}", color: white, include: parts/logo.yaml,
             let: {logo_height: "{{ the.logo - 5.2 }}"}}]}
