# Gothic horror: blackletter, a torn page, a wax seal, headstones and blood.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.shade or '#5c6b5a' }}"
  blood: "{{ the.accent or '#9c1016' }}"
  pitch: "#0b0909"
  bone: "#e9dfc6"
  display: "{{ the.title_font or 'Grenze Gotisch' }}"
  page: M0 0.2 4.7 0.4 9.4 1.2 12.3 0 19.2 0.2 21.9 3 27.2 2.1 31.7 1.2 35.3 1.2 42 0.8 46.2 1.4 48.7 1.7 54.8 0.3 57.7 2.2 63.6 1.6 69.3 1.5 74 0.5 78.2 0.6 83.1 2.3 85.2 0.1 90.1 2.8 95.3 1.2 99.9 0 99.7 10 99.8 20 99.9 30 99.6 40 99.6 50 99 60 99.4 70 99 80 99.1 90 100 97.1 94.9 99.9 89.8 97.2 85.1 99 81.2 99.9 76.3 99 73.4 100 67.1 97.1 64.9 98.1 59.4 99.9 55.2 98.2 48.9 100 45.1 100 40.3 99.7 35.2 97.1 31.8 97 27.8 100 22.4 100 19.1 99.5 13.3 99.9 10.5 97.7 5.1 97.2 1 100 0.2 90 0.3 80 0.3 70 0.5 60 0.4 50 0.4 40 0.5 30 1.1 20 0.3 10Z
  # Drawings, as SVG path data
  window_path: M0 0.2 5.2 0.1 8.3 0 10.8 3.5 14.5 1.4 19.1 0.7 23.1 0.1 27.9 0 30 0 33.9 0.6 39.7 0.5 41.1 0.2 47.6 0 50.4 0.5 54.3 0.4 58.3 0.9 62 2.8 65.6 0.1 67.9 3.1 73 0.1 78.3 1.2 81.5 2.7 84 0.4 89.6 0.1 93.1 0 96.7 1.7 97.8 0 98.3 10 99.4 20 99.9 30 99.9 40 99.3 50 99.4 60 100 70 98 80 99.4 90 100 98.3 97 99.8 93.8 99.6 89.2 99.4 85 97.6 79.6 99.9 77.2 99.9 72.6 96.7 70.1 97.9 66 100 60.7 99.6 58.7 99.3 54.7 99.4 50.2 99.4 45.9 99.7 43.5 100 39.6 99.1 35 97.7 30.8 98.2 25.5 100 24.5 99.9 19.6 98.8 14.7 99.6 10.1 100 6.7 99.8 2.7 100 2.2 100 1.4 90 2.4 80 0.8 70 0.1 60 2.3 50 0.5 40 0 30 0.9 20 0.6 10Z
  headstones:
    - M0 100V90H8V34H16C18 -11 82 -11 84 34H92V90H100V100Z
    - M0 100V90H12L6 26 50 0 94 26 88 90H100V100Z
  railings_path: M-21.25 0V-3.4h-.5l.75-1.8.75 1.8h-.5V0ZM-18.25 0V-3.9h-.5l.75-1.8.75 1.8h-.5V0ZM-15.25 0V-4.3h-.5l.75-1.8.75 1.8h-.5V0ZM-12.25 0V-4.8h-.5l.75-1.8.75 1.8h-.5V0ZM-9.25 0V-5.2h-.5l.75-1.8.75 1.8h-.5V0ZM-6.25 0V-5.7h-.5l.75-1.8.75 1.8h-.5V0ZM-3.25 0V-6.1h-.5l.75-1.8.75 1.8h-.5V0ZM-0.25 0V-6.6h-.5l.75-1.8.75 1.8h-.5V0ZM2.75 0V-6.1h-.5l.75-1.8.75 1.8h-.5V0ZM5.75 0V-5.7h-.5l.75-1.8.75 1.8h-.5V0ZM8.75 0V-5.2h-.5l.75-1.8.75 1.8h-.5V0ZM11.75 0V-4.8h-.5l.75-1.8.75 1.8h-.5V0ZM14.75 0V-4.3h-.5l.75-1.8.75 1.8h-.5V0ZM17.75 0V-3.9h-.5l.75-1.8.75 1.8h-.5V0ZM20.75 0V-3.4h-.5l.75-1.8.75 1.8h-.5V0ZM-22.5-2h45v.4h-45z
  stain_path: M-3.7 -2.2a1.3 1.3 0 1 1 0 .01zM-5.1 -1.5a0.5 0.5 0 1 1 0 .01zM-2.2 -4.7a0.6 0.6 0 1 1 0 .01zM-3.9 -3.9a0.3 0.3 0 1 1 0 .01zM-6.7 -1.9a0.3 0.3 0 1 1 0 .01zM-1.7 -6.6a0.3 0.3 0 1 1 0 .01z
  drips_path: M0 0V2q1.5 -1.6 3 0c.3 .5 .2 1 0 1.6a0.7 .8 0 0 0 1.4 0c-.2 -0.6 -.3 -1.1 0 -1.6q0.6 -1.6 1.2 0c.3 .5 .2 2.7 0 4.5a0.5 .8 0 0 0 1 0c-.2 -1.8 -.3 -4 0 -4.5q1 -1.6 2 0c.3 .5 .2 0.5 0 0.8a0.7 .8 0 0 0 1.4 0c-.2 -0.3 -.3 -0.3 0 -0.8q1 -1.6 2 0c.3 .5 .2 1 0 1.7a0.4 .8 0 0 0 0.8 0c-.2 -0.7 -.3 -1.2 0 -1.7q1 -1.6 2 0c.3 .5 .2 1.6 0 2.6a0.5 .8 0 0 0 1 0c-.2 -1 -.3 -2.1 0 -2.6q1 -1.6 2 0c.3 .5 .2 2.5 0 4.1a0.4 .8 0 0 0 0.8 0c-.2 -1.6 -.3 -3.6 0 -4.1q2.2 -1.6 4.5 0c.3 .5 .2 0.6 0 1a0.5 .8 0 0 0 1 0c-.2 -0.4 -.3 -0.5 0 -1q2.2 -1.6 4.5 0c.3 .5 .2 2.6 0 4.4a0.4 .8 0 0 0 0.8 0c-.2 -1.8 -.3 -3.9 0 -4.4q0.6 -1.6 1.2 0c.3 .5 .2 1.9 0 3.2a0.4 .8 0 0 0 0.8 0c-.2 -1.3 -.3 -2.7 0 -3.2q2.2 -1.6 4.5 0c.3 .5 .2 0.5 0 0.9a0.4 .8 0 0 0 0.8 0c-.2 -0.4 -.3 -0.4 0 -0.9q0.6 -1.6 1.2 0c.3 .5 .2 2.7 0 4.5a0.4 .8 0 0 0 0.8 0c-.2 -1.8 -.3 -4 0 -4.5q1 -1.6 2 0c.3 .5 .2 0.8 0 1.3a0.4 .8 0 0 0 0.8 0c-.2 -0.5 -.3 -0.8 0 -1.3q1 -1.6 2 0c.3 .5 .2 3.4 0 5.6a0.7 .8 0 0 0 1.4 0c-.2 -2.2 -.3 -5.1 0 -5.6q1 -1.6 2 0c.3 .5 .2 3.8 0 6.3a0.4 .8 0 0 0 0.8 0c-.2 -2.5 -.3 -5.8 0 -6.3q1 -1.6 2 0c.3 .5 .2 0.8 0 1.4a0.5 .8 0 0 0 1 0c-.2 -0.6 -.3 -0.9 0 -1.4q1.5 -1.6 3 0c.3 .5 .2 0.6 0 1a0.5 .8 0 0 0 1 0c-.2 -0.4 -.3 -0.5 0 -1q1 -1.6 2 0c.3 .5 .2 0.5 0 0.8a0.5 .8 0 0 0 1 0c-.2 -0.3 -.3 -0.3 0 -0.8q1.5 -1.6 3 0c.3 .5 .2 1.7 0 2.9a0.7 .8 0 0 0 1.4 0c-.2 -1.2 -.3 -2.4 0 -2.9q1.5 -1.6 3 0c.3 .5 .2 0.8 0 1.4a0.4 .8 0 0 0 0.8 0c-.2 -0.6 -.3 -0.9 0 -1.4q1.5 -1.6 3 0c.3 .5 .2 2.3 0 3.8a0.5 .8 0 0 0 1 0c-.2 -1.5 -.3 -3.3 0 -3.8q1 -1.6 2 0c.3 .5 .2 1.3 0 2.2a0.5 .8 0 0 0 1 0c-.2 -0.9 -.3 -1.7 0 -2.2q1 -1.6 2 0c.3 .5 .2 0.7 0 1.2a0.4 .8 0 0 0 0.8 0c-.2 -0.5 -.3 -0.7 0 -1.2q0.6 -1.6 1.2 0c.3 .5 .2 1 0 1.6a0.7 .8 0 0 0 1.4 0c-.2 -0.6 -.3 -1.1 0 -1.6q2.2 -1.6 4.5 0c.3 .5 .2 1.6 0 2.7a0.4 .8 0 0 0 0.8 0c-.2 -1.1 -.3 -2.2 0 -2.7q2.2 -1.6 4.5 0c.3 .5 .2 1 0 1.7a0.5 .8 0 0 0 1 0c-.2 -0.7 -.3 -1.2 0 -1.7q0.6 -1.6 1.2 0c.3 .5 .2 0.5 0 0.8a0.5 .8 0 0 0 1 0c-.2 -0.3 -.3 -0.3 0 -0.8q1 -1.6 2 0c.3 .5 .2 3.9 0 6.5a0.7 .8 0 0 0 1.4 0c-.2 -2.6 -.3 -6 0 -6.5q1 -1.6 2 0c.3 .5 .2 2.6 0 4.3a0.4 .8 0 0 0 0.8 0c-.2 -1.7 -.3 -3.8 0 -4.3q2.2 -1.6 4.5 0c.3 .5 .2 1.4 0 2.4a0.5 .8 0 0 0 1 0c-.2 -1 -.3 -1.9 0 -2.4V0Z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
color: "{{ bone }}"
align: center
valign: middle
balance: true
background: "{{ pitch }}"
boxes:
  - {name: Low-ink frame, at: "{{ face.room }}", inset: -0.9, radius: 2, stroke: "{{ blood | pen }}",
     stroke_width: 0.3, low_ink: only}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.6
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        gap: "{{ 1.5 if the.flow == 'row' else 0 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - name: Window
                path: "{{ window_path }}"
                view: [100, 100]
                inset: -0.8
                y: -0.8
                bottom: "{{ -4.5 if the.flow == 'column' else 0 }}"
                clip: true
                boxes:
                  - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                     zoom: "{{ the.zoom }}", ground: "{{ tone }}"}
                  - {name: Scene, if: not the.image, bottom: 2.5, include: parts/horror-scene.yaml}
              - {name: Gloom, if: the.image and the.flow == 'column', inset: -1, bottom: -4.8,
                 height: "{{ 6.5 + 5 * the.art_scale }}", fill: [transparent, "{{ pitch }}", "{{ pitch }}"],
                 low_ink: clear}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1,
                 y: "{{ 1 if the.flow == 'column' else 13 }}", width: 7, height: 7, padding: 1, fill: "{{ pitch }}"}
          - name: Lower part
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height }}"
            arrange: column
            boxes:
              - {name: Title, text: "{{ the.title }}", height: 11.5, x: "{{ the.clearance }}", font: "{{ display }}",
                 size: 21, bold: true, leading: 0.86}
              - {name: Room for the seal, if: the.clearance and not the.title, height: 11.5}
              - name: Kind
                if: the.subtitle
                arrange: row
                height: 4.4
                bottom: 0.8
                boxes:
                  - {name: Left thorn, path: M0 50L86 30 92 0 100 50 92 100 86 70Z, view: [100, 100], height: 1.4,
                     fill: "{{ blood }}"}
                  - {name: Type, text: "{{ the.subtitle }}", width: "{{ min(8 + the.subtitle | length * 2.1, 38) }}",
                     size: 7, bold: true, caps: true, tracking: 0.14, leading: 1,
                     color: "{{ (the.vivid or tone) | mix(bone, 0.55) }}"}
                  - {name: Right thorn, path: M100 50L14 30 8 0 0 50 8 100 14 70Z, view: [100, 100], height: 1.4,
                     fill: "{{ blood }}"}
              - name: Page
                if: the.worded
                boxes:
                  - {name: Paper, path: "{{ page }}", view: [100, 100], fill: ["#ece3cb", "#e4d8ba", "#b9a67e"],
                     gradient: radial}
                  - {name: Stain, path: "{{ stain_path }}", x: 100%, y: 100%, fill: "{{ blood }}", opacity: 0.45,
                     low_ink: hide}
                  - name: Words
                    inset: 2.4
                    arrange: column
                    pack: center
                    gap: 1.3
                    color: "#1a1210"
                    leading: 1.16
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 27, bold: true,
                         leading: 0.92}
                      - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}",
                         align: "{{ the.align }}"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}", size: "{{ the.flavor_size }}",
                         italic: true, color: "#63140f"}

      - name: Foot
        if: the.foot
        height: "{{ the.stats_height }}"
        decoration: true
        boxes:
          - {name: Railings, path: "{{ railings_path }}",
             x: 50%, y: 92%, fill: "#4a4640", low_ink: hide}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height }}"
        gap: 0.4
        pack: center
        leading: 1
        boxes:
          - name: Stat
            for: stat in the.slots
            boxes:
              - {name: Grave, if: stat.value, arrange: row, pack: center, y: 0.5, bottom: 3.3, boxes: [
                  {name: Headstone, path: "{{ headstones[loop.index0 % 2] }}", view: [100, 100],
                   width: "{{ 10 if stat.short else stat.width }}", fill: ["#c4bfb2", "#807b72"]}]}
              - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.8, y: 1.5, bottom: 3.4,
                 size: "{{ 12.5 if stat.short else 9 }}", bold: true, color: "{{ pitch }}"}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, bottom: 0, height: 3.3, size: 7, bold: true}
              - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Graveyard, inset: -0.8, bottom: 32%, clip: true, include: parts/horror-scene.yaml,
         let: {the: "{{ dict(the, scene=the.emblem, art_scale=1.2) }}", tone: "{{ the.tone or blood }}",
         bone: "#efd9b8"}}
      - {name: Frame, inset: -0.8, stroke: "{{ blood }}", stroke_width: 0.45, low_ink: hide}
      - {name: Railings, path: "{{ railings_path }}", x: 50%, y: 100%, scale: 1.2, fill: "#3a3631", low_ink: hide}
      - {name: Plain emblem, icon: "{{ the.emblem or 'death-skull' }}", sides: 7, inset: 4, y: 12%, bottom: 38%,
         stroke: "{{ blood }}", color: "#333", low_ink: only, if: not the.emblem}
      - {name: Titles, arrange: column, inset: 3, y: 66%, bottom: 11%, boxes: [
          {name: Game, text: "{{ the.game }}", font: "{{ display }}", size: 28, bold: true, leading: 0.85,
           shadow: "{{ blood }}", shadow_offset: [0, 5%]},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 7.5, caps: true, tracking: 0.25}]}

  - name: Blood
    if: side == 'back' or the.window and not the.badge
    at: "{{ face.room }}"
    low_ink: hide
    boxes:
      - {name: Drips, path: "{{ drips_path }}", view: [103, 10], inset: -0.9, height: "{{ 6 * min(the.art_scale, 1) }}", fill: "{{ blood }}"}

  - name: Seal
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Wax,
         path: M50 2C62-3 70 8 80 12S100 30 97 44 103 70 90 80 72 100 56 98 30 102 20 90 0 74 3 58-3 30 10 20 34 6 50 2Z, view: [100, 100], x: -0.3, y: -0.3, width: "{{ the.cost_width + 1.2 }}", height: 11.2,
         fill: ["{{ blood | mix('white', 0.12) }}", "{{ blood | mix('black', 0.4) }}"], stroke: "{{ pitch }}",
         stroke_width: 0.4}
      - {name: Cost, text: "{{ the.cost }}", x: 1.2, y: 1.2, width: "{{ the.cost_width - 1.8 }}", height: 8.2,
         radius: 4.1, size: 15, bold: true, stroke: "{{ blood | mix('black', 0.55) }}", stroke_width: 0.35,
         color: "{{ blood | ink }}"}
