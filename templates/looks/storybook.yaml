# A picture book: soft hills behind a bank of cloud, round letters, a star and buttons.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.vivid or '#3d9be0' }}"
  accent: "{{ the.accent or '#ffcf4d' }}"
  deep: "{{ tone | mix('#2b2350', 0.48) }}"
  pastel: "{{ tone | mix('white', 0.62) }}"
  cloud: "#fffdf7"
  display: "{{ the.title_font or 'Fredoka' }}"
  upright: "{{ the.flow == 'column' }}"
  # Drawings, as SVG path data
  stars_path: M-21 5.3 -20.6 6.4 -19.4 6.5 -20.3 7.2 -20 8.4 -21 7.8 -22 8.4 -21.7 7.2 -22.6 6.5 -21.4 6.4ZM22 3.7 22.3 4.5 23.2 4.6 22.6 5.2 22.8 6.1 22 5.6 21.2 6.1 21.4 5.2 20.8 4.6 21.7 4.5ZM-24 34.8 -23.7 35.6 -22.9 35.6 -23.5 36.2 -23.3 37 -24 36.5 -24.7 37 -24.5 36.2 -25.1 35.6 -24.3 35.6ZM23.4 39.3 23.8 40.4 25 40.5 24.1 41.2 24.4 42.4 23.4 41.8 22.4 42.4 22.7 41.2 21.8 40.5 23 40.4ZM-13 2.8 -12.8 3.3 -12.2 3.4 -12.7 3.7 -12.5 4.2 -13 4 -13.5 4.2 -13.3 3.7 -13.8 3.4 -13.2 3.3ZM24 14.1 24.2 14.7 24.9 14.7 24.4 15.1 24.5 15.7 24 15.4 23.5 15.7 23.6 15.1 23.1 14.7 23.8 14.7ZM-21 44.1 -20.8 44.7 -20.1 44.7 -20.6 45.1 -20.5 45.7 -21 45.4 -21.5 45.7 -21.4 45.1 -21.9 44.7 -21.2 44.7ZM-24.4 15a0.3 0.3 0 1 1 0 .01zM14.7 3a0.3 0.3 0 1 1 0 .01zM17.6 10a0.3 0.3 0 1 1 0 .01zM18.6 45a0.3 0.3 0 1 1 0 .01zM-17.4 12a0.3 0.3 0 1 1 0 .01zM24.6 31a0.3 0.3 0 1 1 0 .01zM-25.4 26a0.3 0.3 0 1 1 0 .01z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Nunito' }}"
color: "#37304a"
align: center
valign: middle
balance: true
background: "{{ cloud }}"
boxes:
  - {name: Low-ink frame, at: "{{ face.room }}", inset: -0.9, radius: 2, stroke: "{{ tone | pen }}",
     stroke_width: 0.3, low_ink: only}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        gap: "{{ 0 if upright else 2 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - name: Window
                inset: "{{ the.edge if upright else 0 }}"
                bottom: "{{ -3 if upright else 1 }}"
                radius: "{{ 0 if upright else 7 }}"
                clip: true
                boxes:
                  - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                     zoom: "{{ the.zoom }}", ground: "{{ tone }}"}
                  - {name: Scene, if: not the.image, include: parts/storybook-scene.yaml}
              - {name: Cloud bank, if: upright, include: parts/storybook-clouds.yaml, inset: "{{ the.edge }}",
                 bottom: -4, height: 8, low_ink: hide}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 0.5,
                 y: "{{ 0.5 if upright else 13 }}", width: 7, height: 7, padding: 1, fill: "{{ cloud }}",
                 color: "{{ deep }}"}
          - name: Page
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - (0 if not the.worded else 4.5 if the.stats_height else 6) }}"
            arrange: column
            boxes:
              - {name: Top, if: not the.window, height: 0.1, low_ink: hide, boxes: [
                  {name: Awning, shape: line, points: [[0, 0], [100%, 0]], inset: "{{ the.edge }}", y: -4.2,
                   height: 0, stroke: "{{ pastel }}", stroke_width: 7, dash: [0, 6]}]}
              - {name: Title, text: "{{ the.title }}", height: 10,
                 x: "{{ the.clearance + 2 if the.clearance else 0 }}", font: "{{ display }}", size: 20, bold: true,
                 leading: 0.95, color: "{{ deep }}"}
              - {name: Room for the star, if: the.clearance and not the.title, height: 11.5}
              - {name: Type, text: "{{ the.subtitle }}", y: 0.4,
                 width: "{{ min(11 + the.subtitle | length * 2.1, 42) }}", height: 4.8, radius: 2.4,
                 font: "{{ display }}", size: 9.5, bold: true, leading: 1, fill: "{{ the.shade | mix('#2b2350', 0.2) if the.shade else deep }}",
                 color: white}
              - name: Words
                if: the.worded
                arrange: column
                pack: center
                padding: 1.6
                gap: 1.2
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24, bold: true,
                     leading: 1.05, color: "{{ deep }}"}
                  - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}",
                     font: "{{ '' if the.font or the.has_italic else 'Fredoka' }}", size: "{{ the.size + 0.75 }}", align: "{{ the.align }}"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}", size: "{{ the.flavor_size }}",
                     italic: true, color: "{{ deep }}"}

      - name: Foot
        height: "{{ the.stats_height or 1.5 }}"
        boxes:
          - name: Frill
            inset: "{{ the.edge }}"
            y: "{{ 5.5 if the.stats_height else 3 }}"
            fill: "{{ pastel }}"
            low_ink: hide
            boxes:
              - {name: Scallops, shape: line, points: [[0, 0], [100%, 0]], stroke: "{{ pastel }}", stroke_width: 4.4,
                 dash: [0, 4]}
          - {name: Daisies, if: the.foot, path: M-18 0h12.1M6 0h12.1, x: 50%, y: 78%, stroke: "{{ cloud }}", stroke_width: 2.4, dash: [0, 6], low_ink: hide}
          - {name: Flower, if: the.foot, shape: star, sides: 8, waist: 0.72, y: 1.6, bottom: 1.6, fill: "{{ cloud }}",
             stroke: "{{ pastel }}", stroke_width: 0.6, low_ink: hide, boxes: [{sides: 24, y: 30%, bottom: 30%, fill: "{{ accent }}"}]}
          - name: Stats
            if: the.stats
            arrange: grid
            columns: "{{ the.columns }}"
            gap: 0.7
            pack: center
            leading: 1
            font: "{{ display }}"
            bold: true
            boxes:
              - name: Stat
                for: stat in the.slots
                boxes:
                  - {name: Place, if: stat.value, arrange: row, pack: center, bottom: 3.3, boxes: [
                      {name: Button, radius: 5, width: "{{ 9.4 if stat.short else stat.width }}", fill: "{{ deep }}",
                       stroke: "{{ cloud | pen(deep) }}", stroke_width: 0.6}]}
                  - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.8, y: 0.3, bottom: 3.6,
                     size: "{{ 15 if stat.short else 9.5 }}", color: white}
                  - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, bottom: 0, height: 3.3, font: Fredoka, size: 7.5,
                     color: "{{ pastel | mix(pastel | ink, 0.8) }}"}
                  - {name: Blank, if: not stat.value}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Star,
         path: M43 6Q50 -4 57 6L68 24 91 29Q103 33 96 43L82 60 84 86Q84 98 72 94L50 85 28 94Q16 98 16 86L18 60 4 43Q-3 33 9 29L32 24Z, view: [100, 100],
         x: -1, y: -1.2, width: "{{ the.cost_width * 1.25 + 1 }}", height: 13.4, fill: "{{ accent }}",
         stroke: "{{ cloud | pen(accent) }}", stroke_width: 0.6}
      - {name: Cost, text: "{{ the.cost }}", x: "{{ the.cost_width * 0.225 - 0.5 }}", y: 2.4,
         width: "{{ the.cost_width * 0.8 }}", height: 7, font: "{{ display }}", size: 16, bold: true,
         color: "{{ accent | mix(accent | ink, 0.78) }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Night sky
        inset: "{{ the.edge }}"
        fill: ["{{ deep | mix('#1d1840', 0.35) }}", "{{ deep | mix(tone, 0.5) }}", "{{ tone }}", "{{ pastel }}"]
        low_ink: hide
      - {name: Stars, path: "{{ stars_path }}", x: 50%,
         fill: "{{ accent | mix('white', 0.35) }}", low_ink: hide}
      - {name: Far hill, path: M0 50Q20-20 50 45Q78-10 100 30V100H0Z, view: [100, 100], inset: "{{ the.edge }}", y: 80%, fill: "#a5d68e",
         low_ink: hide}
      - {name: Near hill, path: M0 45Q50-40 100 45V100H0Z, view: [100, 100], inset: "{{ the.edge }}", y: 90%, fill: "#5aab6e", low_ink: hide}
      - {name: Trees, inset: 1, y: 70%, bottom: 7%, include: looks/scenery/land-near.yaml, low_ink: hide,
         let: {near: "#5aab6e", the: "{{ dict(the, land=1, scene='', art_scale=0.7) }}"}}
      - {name: Meadow, inset: "{{ the.edge }}", y: 91%, fill: "#5aab6e", low_ink: hide}
      - {name: Border, inset: 0.4, radius: 4, stroke: "{{ cloud }}", stroke_width: 0.8, dash: [0, 1.8], low_ink: hide}
      - {name: Glow, sides: 72, inset: 5, y: 6%, bottom: 44%, fill: "#ffffff30", low_ink: hide}
      - {name: Moon, sides: 72, inset: 9, y: 10%, bottom: 48%, fill: "{{ accent | mix('white', 0.55) }}"}
      - {name: Emblem, icon: "{{ the.emblem or 'rabbit' }}", x: 29%, right: 29%, y: 17%, bottom: 55%,
         color: "{{ deep }}"}
      - {name: Cloud, if: the.game, x: 4, right: 4, y: 47%, bottom: 20%, view: [60, 28], fill: "{{ cloud }}",
         path: M8 6a8 5 0 0 1 14-2a10 5 0 0 1 17 0a8 5 0 0 1 13 2a7 8.2 0 0 1 1 16a8 5 0 0 1-14 2a10 5 0 0 1-18 0a8 5 0 0 1-14-2a7 8.2 0 0 1 1-16Z}
      - {name: Titles, arrange: column, inset: 9.5, y: 53%, bottom: 26%, font: "{{ display }}", bold: true, color: "{{ deep }}",
         boxes: [
          {name: Game, text: "{{ the.game }}", size: 20, leading: 0.95},
          {name: Deck, text: "{{ the.deck }}", height: 4, size: 9, tracking: 0.05}]}
