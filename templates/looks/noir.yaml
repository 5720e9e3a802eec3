# A detective's case file: a folder, a clipped photograph, a typed sheet and a red stamp.
let:
  the: "{{ deck.usual(card, letter=0.6, corners='picture') }}"
  style: noir
  tone: "{{ the.tone or '#3a3d42' }}"
  red: "{{ the.accent or '#b3161c' }}"
  black: "#141416"
  manila: "#d3bd8e"
  sheet: "#f4f0e4"
  display: "{{ the.title_font or 'Oswald' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 5 if upright and the.title else 0 }}"  # of the photograph, behind the label
  badge: {shapes: [M0 50a50 50 0 1 1 0 .01Z], rim: ["#e8d8a0", "#8c7440"], dull: ["#141416", 0.3], line: "{{ black }}", plaque: "{{ black }}", edge: "{{ black }}",
          radius: 0.3, ink: "{{ sheet }}", font: Courier Prime, figures: "{{ display }}", depth: 0.4}
  # Drawings, as SVG path data
  blinds_path: M0 12l100 -26v3.4l-100 26zM0 19l100 -26v3.4l-100 26zM0 26l100 -26v3.4l-100 26zM0 33l100 -26v3.4l-100 26zM0 40l100 -26v3.4l-100 26zM0 47l100 -26v3.4l-100 26zM0 54l100 -26v3.4l-100 26zM0 61l100 -26v3.4l-100 26zM0 68l100 -26v3.4l-100 26zM0 75l100 -26v3.4l-100 26z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Courier Prime' }}"
color: "{{ black }}"
align: center
valign: middle
balance: true
polish: true
background: "{{ black }}"
boxes:
  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    boxes:
      - {name: Folder's back, inset: -0.6, y: "{{ 2 if the.subtitle else -0.8 }}", radius: 1.5,
         fill: "{{ manila | mix('black', 0.35) }}", low_ink: hide}
      - {name: Tab, if: the.subtitle, path: M0 100V22Q0 0 4 0H88Q91 0 92 20L100 100Z, view: [100, 100], x: -0.8,
         y: -0.8, width: 70%, height: 6.4, fill: "{{ manila }}", texture: paper, low_ink: hide}
      - {name: Folder, inset: -0.8, y: "{{ 4 if the.subtitle else 0 }}", radius: 1.5, texture: stone,
         fill: ["{{ manila }}", "{{ manila }}", "{{ manila | mix('#5a4220', 0.25) }}"]}
      - {name: Type, if: the.subtitle, text: "{{ the.subtitle }}", x: 0.8, y: 0.1, width: 59%, height: 4, radius: 0.5,
         padding: 0.2, size: 8.5, bold: true, caps: true, leading: 1, fill: "{{ tone }}", color: "{{ tone | ink }}"}

      - name: File
        y: "{{ 5 if the.subtitle else 1 }}"
        arrange: column
        boxes:
          - name: Body
            arrange: "{{ the.flow }}"
            gap: "{{ 0 if upright else 1 }}"
            boxes:
              - name: Picture
                if: the.window
                boxes:
                  - name: Photograph
                    x: 1.2
                    right: 1.2
                    y: 0.5
                    bottom: "{{ -lap }}"
                    rotate: -1.6
                    fill: "#faf8f2"
                    lift: 0.7
                    boxes:
                      - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                         ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: noir,
                         inset: 1.3}
                      - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: noir, inset: 1.3, boxes: [
                          {name: Figure, if: the.scene, x: 14%, right: 14%, y: 6%, bottom: 11%, include: parts/figure.yaml}]}
                      - {name: Badge, if: the.badge, icon: "{{ the.badge }}", x: 8, y: 0.5, width: 7,
                         height: 7, padding: 0.8, fill: "#faf8f2"}
                  - {name: Paper clip, for: "wire in [['#2a2a2a', 0.65], ['#d9dde2', 0.35]]",
                     path: M.9 3V8.2a.8 .8 0 0 0 1.6 0V1.3a1.25 1.25 0 0 0-2.5 0V8.8a1.7 1.7 0 0 0 3.4 0V3,
                     x: 4, y: -0.6, width: 3.4, height: 10, rotate: -10, scale: "{{ min(the.art_scale + 0.3, 1) }}",
                     stroke: "{{ wire[0] }}", stroke_width: "{{ wire[1] }}"}
                  - {name: Corner stats, if: the.corner_stats, inset: 0.4, bottom: 0.8, include: parts/stats.yaml}
              - name: Lower part
                if: the.title or the.cost or the.worded
                width: "{{ the.words_width }}"
                height: "{{ the.titled_height and the.titled_height - (4 if the.title else 0) - ((3.6 if the.worded else 7) if the.subtitle else 0) }}"
                boxes:
                  - name: Sheet
                    if: the.worded
                    y: "{{ 5 if the.title else 0.5 }}"
                    bottom: "{{ 0.3 - the.stats_height if upright else 0.3 }}"
                    boxes:
                      - {name: Carbon copy, inset: 0.6, rotate: 1.4, fill: "#e2dbc6", lift: 0.3, low_ink: hide}
                      - {name: Paper, inset: 0.6, fill: "{{ sheet }}", texture: paper, lift: 0.4}
                      - {name: Margin, x: 2.4, y: 0.6, bottom: 0.6, width: 0.15, fill: "{{ red }}"}
                  - name: Lettering
                    arrange: column
                    boxes:
                      - {name: Label, if: the.title, x: 1.5, right: "{{ 1.5 + the.clearance if upright else 1.5 + the.cost_width if the.cost else 1.5 }}",
                         height: 9, rotate: 1, fill: "{{ black }}", texture: leather, bevel: 0.3, lift: 0.6, boxes: [
                          {name: Title, text: "{{ the.title }}", inset: 0.3, x: 2, right: 2, font: "{{ display }}", size: 16, bold: true,
                           caps: true, tracking: 0.03, leading: 1, color: "{{ sheet }}"}]}
                      - {name: Room for the stamp, if: the.cost and not the.title and not (upright and the.window), height: 10}
                      - name: Words
                        if: the.worded
                        inset: 1.6
                        x: 4.4
                        right: 2
                        grow: [0, "{{ the.stats_height - 5 if the.foot and upright else 0 }}"]
                        arrange: column
                        pack: center
                        gap: 1.4
                        leading: 1.12
                        align: start
                        boxes:
                          - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 22, bold: true,
                             caps: true, leading: 1.1}
                          - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}",
                             bold: "{{ not the.has_bold }}"}
                          - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}",
                             italic: true, color: "#8c1418"}

          - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, low_ink: hide, boxes: [
              {name: Struck out, path: M7 0H30V100H7ZM33 0H62V100H33Z, view: [100, 100], bottom: 2.6, height: 1.7, fill: "{{ black }}",
               opacity: 0.85}]}
          - {name: Stats, if: the.stats and not the.corner_stats, x: 0.3, right: 0.3, height: "{{ the.stats_height }}", include: parts/stats.yaml}

      - name: Stamp
        if: the.cost
        right: 0
        y: "{{ 2.6 if the.subtitle else 0 }}"
        width: "{{ the.cost_width + 1.4 }}"
        height: 11.4
        rotate: "{{ 9 if the.cost_width < 13 else 0 }}"
        radius: 6
        fill: "{{ red }}"
        lift: 0.5
        boxes:
          - {name: Cost, text: "{{ the.cost }}", inset: 0.9, padding: 0.4, radius: 5, font: "{{ display }}", size: 16, bold: true,
             stroke: "{{ red | ink }}", stroke_width: 0.2, color: "{{ red | ink }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Scene, scenery: "{{ the.scenery or 'city' }} night 0", style: noir, bottom: "{{ 20 if the.game else 0 }}%", boxes: [
          {name: Blinds, path: "{{ blinds_path }}", view: [100, 100], fill: "#ffffff14", low_ink: hide},
          {name: Emblem, icon: "{{ the.emblem or 'spy' }}", style: noir, x: 15%, right: 15%, y: 24%, bottom: 7%, color: "{{ sheet }}"}]}
      - {name: Border, stroke: "{{ manila }}", stroke_width: 0.5}
      - {name: Band, if: the.game, inset: "{{ the.edge - 2 }}", height: "{{ the.logo - 3 }}", bottom: 5%, rotate: -4, fill: "{{ red }}", texture: leather,
         lift: 0.8}
      - {name: Titles, if: the.game, inset: 5, height: "{{ the.logo - 6 }}", bottom: 5%, offset: [0, -1.5], rotate: -4, font: "{{ display }}", color: "{{ red | ink }}", include: parts/logo.yaml,
         let: {logo_height: "{{ the.logo - 6 }}"}}
