# A detective's case file: a folder, a clipped photograph, a typed sheet and a red stamp.
let:
  the: "{{ deck.usual(card, letter=0.6) }}"
  tone: "{{ the.tone or '#3a3d42' }}"
  red: "{{ the.accent or '#b3161c' }}"
  black: "#141416"
  manila: "#d3bd8e"
  sheet: "#f4f0e4"
  display: "{{ the.title_font or 'Oswald' }}"
  # Drawings, as SVG path data
  blinds_path: M0 12l100 -26v3.4l-100 26zM0 19l100 -26v3.4l-100 26zM0 26l100 -26v3.4l-100 26zM0 33l100 -26v3.4l-100 26zM0 40l100 -26v3.4l-100 26zM0 47l100 -26v3.4l-100 26zM0 54l100 -26v3.4l-100 26zM0 61l100 -26v3.4l-100 26zM0 68l100 -26v3.4l-100 26zM0 75l100 -26v3.4l-100 26z
  city_path: M-60 2V-10h1v-2h1.3l.2-4 .2 4h1.3v2h1V-10h6V-7h6V-6h6V-13h1v-2h2.3l.2-4 .2 4h2.3v2h1V-12h6V-17h6V-13h4V-7h4V-9h1v-1.5h3v1.5h1V-6h1v-2h1.3l.2-4 .2 4h1.3v2h1V-8h1v-1.5h4v1.5h1V-7h1v-1.5h5v1.5h1V-12h1v-1.5h4v1.5h1V-17h5V-8h5V-17h4V-12h1v-2h1.8l.2-4 .2 4h1.8v2h1V-7h7V-17h1v-2h0.8l.2-4 .2 4h0.8v2h1V-14h6V-16h6V2Z
  windows_path: M-59 -4h.7v1h-.7zM-59 -6h.7v1h-.7zM-57 -8h.7v1h-.7zM-54 -4h.7v1h-.7zM-54 -8h.7v1h-.7zM-52 -4h.7v1h-.7zM-52 -6h.7v1h-.7zM-52 -8h.7v1h-.7zM-46 -2h.7v1h-.7zM-46 -4h.7v1h-.7zM-36 -6h.7v1h-.7zM-36 -8h.7v1h-.7zM-34 -2h.7v1h-.7zM-32 -2h.7v1h-.7zM-32 -6h.7v1h-.7zM-32 -10h.7v1h-.7zM-29 -8h.7v1h-.7zM-29 -10h.7v1h-.7zM-27 -2h.7v1h-.7zM-27 -8h.7v1h-.7zM-23 -8h.7v1h-.7zM-21 -4h.7v1h-.7zM-21 -10h.7v1h-.7zM-21 -12h.7v1h-.7zM-17 -4h.7v1h-.7zM-17 -6h.7v1h-.7zM-17 -8h.7v1h-.7zM-17 -10h.7v1h-.7zM-13 -2h.7v1h-.7zM-9 -4h.7v1h-.7zM-7 -6h.7v1h-.7zM-4 -2h.7v1h-.7zM1 -6h.7v1h-.7zM9 -4h.7v1h-.7zM11 -2h.7v1h-.7zM14 -6h.7v1h-.7zM16 -2h.7v1h-.7zM16 -10h.7v1h-.7zM20 -8h.7v1h-.7zM20 -10h.7v1h-.7zM20 -14h.7v1h-.7zM22 -4h.7v1h-.7zM27 -6h.7v1h-.7zM30 -8h.7v1h-.7zM34 -6h.7v1h-.7zM34 -8h.7v1h-.7zM40 -2h.7v1h-.7zM42 -2h.7v1h-.7zM42 -4h.7v1h-.7zM47 -4h.7v1h-.7zM47 -6h.7v1h-.7zM53 -4h.7v1h-.7zM53 -12h.7v1h-.7zM57 -2h.7v1h-.7zM57 -8h.7v1h-.7zM59 -2h.7v1h-.7zM59 -4h.7v1h-.7z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Courier Prime' }}"
color: "{{ black }}"
align: center
valign: middle
balance: true
background: "{{ black }}"
boxes:
  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    boxes:
      - {name: Folder's back, inset: -0.6, y: "{{ 2 if the.subtitle else -0.8 }}", radius: 1.5,
         fill: "{{ manila | mix('black', 0.35) }}", low_ink: hide}
      - {name: Folder, inset: -0.8, y: "{{ 4 if the.subtitle else 0 }}", radius: 1.5,
         fill: ["{{ manila }}", "{{ manila }}", "{{ manila | mix('#5a4220', 0.25) }}"]}
      - {name: Tab, if: the.subtitle, path: M0 100V22Q0 0 4 0H88Q91 0 92 20L100 100Z, view: [100, 100], x: -0.8,
         y: -0.8, width: 78%, height: 6.4, fill: "{{ manila }}", low_ink: hide}
      - {name: Type, if: the.subtitle, text: "{{ the.subtitle }}", x: 1, y: 0.3, width: 65%, height: 4.2, radius: 0.5,
         padding: 0.2, size: 8, bold: true, caps: true, leading: 1, fill: "{{ tone }}", color: "{{ tone | ink }}"}

      - name: File
        y: "{{ 5 if the.subtitle else 0.8 }}"
        arrange: column
        gap: 0.6
        boxes:
          - name: Heading
            arrange: row
            height: 10.6
            gap: 1
            font: "{{ display }}"
            bold: true
            boxes:
              - {name: Title, if: the.title or the.cost, text: "{{ the.title }}", x: 1, size: 19, caps: true,
                 leading: 1.02, align: start}
              - name: Stamp
                if: the.cost
                width: "{{ the.cost_width + 0.6 }}"
                right: 0.6
                rotate: "{{ 9 if the.cost_width < 13 else 0 }}"
                radius: 6
                fill: "{{ red }}"
                boxes:
                  - {name: Cost, text: "{{ the.cost }}", inset: 0.8, padding: 0.4, radius: 5, size: 15,
                     stroke: "{{ red | ink }}", stroke_width: 0.2, color: "{{ red | ink }}"}

          - name: Body
            arrange: "{{ the.flow }}"
            gap: 0.6
            boxes:
              - name: Picture
                if: the.window
                boxes:
                  - {name: Shadow, x: 2.2, right: 1.2, y: 1, bottom: -0.4, rotate: 1.5, fill: "#00000055",
                     low_ink: hide}
                  - name: Photograph
                    x: 1.6
                    right: 1.6
                    y: 0.4
                    rotate: -1.8
                    fill: "#faf8f2"
                    boxes:
                      - {name: Print, inset: "{{ 0.5 + the.art_scale }}", clip: true, stroke: "{{ black }}",
                         stroke_width: 0.1, boxes: [
                          {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                           zoom: "{{ the.zoom }}", ground: "{{ tone }}"},
                          {name: Scene, if: not the.image, include: parts/noir-scene.yaml}]}
                      - {name: Badge, if: the.badge, icon: "{{ the.badge }}", right: 0.5, bottom: 0.5, width: 7,
                         height: 7, padding: 0.8, fill: "#faf8f2"}
                  - {name: Paper clip, for: "wire in [['#2a2a2a', 0.65], ['#d9dde2', 0.35]]",
                     path: M.9 3V8.2a.8 .8 0 0 0 1.6 0V1.3a1.25 1.25 0 0 0-2.5 0V8.8a1.7 1.7 0 0 0 3.4 0V3,
                     x: 4.5, y: -0.6, width: 3.4, height: 10, rotate: -10, scale: "{{ min(the.art_scale + 0.3, 1) }}",
                     stroke: "{{ wire[0] }}", stroke_width: "{{ wire[1] }}"}
              - name: Sheet
                if: the.worded
                width: "{{ the.words_width }}"
                height: "{{ the.words_height and the.words_height - (5 if the.subtitle else 0) }}"
                boxes:
                  - {name: Carbon copy, inset: 0.5, rotate: 1.2, fill: "#e2dbc6", low_ink: hide}
                  - {name: Paper, inset: 0.5, fill: "{{ sheet }}"}
                  - {name: Margin, x: 2, y: 0.5, bottom: 0.5, width: 0.15, fill: "{{ red }}"}
                  - name: Words
                    inset: 1.6
                    x: 3
                    arrange: column
                    pack: center
                    gap: 1.4
                    leading: 1.12
                    align: start
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 22, bold: true,
                         caps: true, leading: 1.1}
                      - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}",
                         italic: true, color: "#8c1418"}

          - name: Foot
            if: the.foot
            height: "{{ the.stats_height - 0.7 }}"
            decoration: true
            low_ink: hide
            boxes:
              - {name: Cup ring, path: M-4.4 0a4.4 4.4 0 1 1 0 .01z, x: 84%, y: 48%, stroke: "#5a422040", stroke_width: 0.7, dash: [15, 1.5]}
              - {name: Struck out, path: M3 28H30V44H3ZM33 28H62V44H33ZM3 58H46V74H3Z, view: [100, 100], fill: "{{ black }}", opacity: 0.8}
          - name: Stats
            if: the.stats
            arrange: grid
            columns: "{{ the.columns }}"
            x: 0.5
            right: 0.5
            bottom: 0.3
            height: "{{ the.stats_height - 1 }}"
            pack: center
            leading: 1
            boxes:
              - name: Stat
                for: stat in the.slots
                fill: "{{ sheet if stat.value }}"
                stroke: "{{ black if stat.value }}"
                stroke_width: 0.3
                boxes:
                  - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, height: 3.4, font: Oswald, size: 6.5, caps: true,
                     fill: "{{ black }}", color: "{{ sheet }}"}
                  - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.3, y: 3.6, size: "{{ 16 if stat.short else 9 }}",
                     bold: true}
                  - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Night
        inset: "{{ the.edge }}"
        clip: true
        low_ink: hide
        fill: ["{{ black }}", "{{ tone | mix('#77787c', 0.6) }}", "{{ black }}"]
        boxes:
          - {name: Blinds, path: "{{ blinds_path }}", view: [100, 100], fill: "#ffffff1c"}
      - {name: Moon, sides: 72, inset: 7, y: 7%, bottom: 44%, fill: "{{ sheet }}"}
      - {name: Emblem, icon: "{{ the.emblem or 'spy' }}", x: 24%, right: 24%, y: 14%, bottom: 51%}
      - {name: City, path: "{{ city_path }}", x: 50%, y: 68%, fill: "{{ black }}", low_ink: hide}
      - {name: Windows, path: "{{ windows_path }}", x: 50%, y: 68%, fill: "{{ manila }}", low_ink: hide}
      - {name: Street, inset: "{{ the.edge }}", y: 68%, fill: "{{ black }}", low_ink: hide}
      - {name: Band, inset: "{{ the.edge - 2 }}", y: 68%, bottom: 6%, rotate: -4, fill: "{{ red }}"}
      - {name: Titles, arrange: column, inset: 3, y: 69.5%, bottom: 7.5%, rotate: -4, color: "{{ red | ink }}",
         bold: true, caps: true, boxes: [
          {name: Game, text: "{{ the.game }}", font: "{{ display }}", size: 22, leading: 1.02},
          {name: Deck, text: "{{ the.deck }}", height: 3.8, size: 8, tracking: 0.2}]}
