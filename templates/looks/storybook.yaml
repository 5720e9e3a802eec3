# A picture book: soft hills behind a bank of cloud, round letters, a star and buttons.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.vivid or '#3d9be0' }}"
  accent: "{{ the.accent or '#ffcf4d' }}"
  deep: "{{ tone | mix('#2b2350', 0.58) }}"
  pastel: "{{ tone | mix('white', 0.62) }}"
  cloud: "#fffdf7"
  display: "{{ the.title_font or 'Fredoka' }}"
  upright: "{{ the.flow == 'column' }}"
  # Drawings, as SVG path data
  stars_path: M30 69.8a0.5 0.5 0 1 1 0 .01zM-0.6 23.8 -0.9 24.8 -0.2 25.5 -1.2 25.6 -1.7 26.4 -2 25.5 -3 25.3 -2.2 24.6 -2.3 23.7 -1.5 24.2ZM-52.5 57a0.5 0.5 0 1 1 0 .01zM-3.6 64.8a0.5 0.5 0 1 1 0 .01zM-13.7 65.6a0.5 0.5 0 1 1 0 .01zM-22.7 66.4 -22.8 67.7 -21.7 68.5 -23 68.9 -23.4 70.1 -24.1 69 -25.4 69 -24.6 68 -25 66.8 -23.8 67.2ZM23.4 37.1a0.5 0.5 0 1 1 0 .01zM3.5 58.6a0.5 0.5 0 1 1 0 .01zM-31.4 47.3 -31.4 48.1 -30.8 48.5 -31.6 48.7 -31.8 49.4 -32.2 48.8 -33 48.7 -32.5 48.2 -32.7 47.5 -32 47.7ZM31.2 25.2a0.5 0.5 0 1 1 0 .01zM32.3 57.7 32.2 58.6 32.9 59.2 32 59.4 31.6 60.2 31.2 59.4 30.3 59.4 30.9 58.7 30.7 57.8 31.5 58.2ZM-42.8 68a0.5 0.5 0 1 1 0 .01zM32.9 38.6 32.5 39.6 33 40.4 32 40.3 31.3 41.1 31.1 40.1 30.1 39.7 31 39.2 31.1 38.2 31.9 38.9ZM-42.7 19.8a0.5 0.5 0 1 1 0 .01zM15.4 26.2 14.9 27.3 15.5 28.2 14.3 28.1 13.6 28.9 13.4 27.8 12.3 27.4 13.3 26.8 13.4 25.7 14.3 26.5ZM47.8 49.4 47.8 50.7 48.8 51.4 47.6 51.8 47.2 53 46.5 51.9 45.2 51.9 46 50.9 45.6 49.7 46.8 50.1ZM-29.5 55.3 -30.1 56.4 -29.6 57.6 -30.8 57.4 -31.7 58.3 -31.9 57 -33.1 56.4 -31.9 55.8 -31.7 54.6 -30.8 55.5ZM-15 78.6a0.5 0.5 0 1 1 0 .01zM43.6 44 43.4 45 44 45.8 43 45.8 42.5 46.7 42.1 45.8 41.1 45.5 41.9 44.9 41.8 43.8 42.7 44.4ZM14.5 59.8a0.5 0.5 0 1 1 0 .01zM32.8 80.5 32.7 81.8 33.6 82.6 32.4 82.9 31.9 84 31.3 82.9 30 82.8 30.8 81.9 30.6 80.6 31.7 81.2ZM-49.5 32.9a0.5 0.5 0 1 1 0 .01zM8.8 11.2a0.5 0.5 0 1 1 0 .01zM-39.5 55.8 -39.4 56.6 -38.6 56.9 -39.3 57.4 -39.4 58.2 -40 57.6 -40.8 57.8 -40.5 57.1 -40.9 56.3 -40.1 56.4ZM-18.1 18.7 -18.6 19.7 -18.1 20.8 -19.3 20.5 -20.1 21.3 -20.3 20.2 -21.3 19.6 -20.2 19.2 -20 18 -19.2 18.9ZM-1.2 14.1 -1.2 14.8 -0.7 15.2 -1.3 15.4 -1.5 16.1 -1.9 15.5 -2.6 15.5 -2.2 15 -2.4 14.3 -1.8 14.5ZM-29.3 72.5 -29.6 73.2 -29.2 73.8 -30 73.8 -30.4 74.4 -30.6 73.6 -31.3 73.3 -30.7 72.9 -30.6 72.2 -30 72.7ZM20.1 5a0.5 0.5 0 1 1 0 .01zM28.4 5.4a0.5 0.5 0 1 1 0 .01zM-12.7 33.1 -12.2 34.3 -10.9 34.5 -11.8 35.4 -11.6 36.7 -12.8 36.1 -13.9 36.7 -13.7 35.4 -14.6 34.5 -13.3 34.3ZM-38.2 82.7 -38.2 83.6 -37.4 84.1 -38.3 84.5 -38.5 85.4 -39.1 84.7 -40 84.7 -39.5 83.9 -39.9 83 -39 83.3ZM49.5 23.6a0.5 0.5 0 1 1 0 .01zM49.3 75.4a0.5 0.5 0 1 1 0 .01zM18.6 73.8 18.5 74.8 19.3 75.5 18.2 75.8 17.8 76.8 17.3 75.9 16.2 75.8 16.9 75 16.6 73.9 17.6 74.3ZM-10 10.9a0.5 0.5 0 1 1 0 .01zM-34.6 5.7a0.5 0.5 0 1 1 0 .01zM-4.3 77 -4.4 77.9 -3.7 78.5 -4.6 78.7 -4.9 79.6 -5.4 78.8 -6.3 78.8 -5.7 78.1 -6 77.2 -5.1 77.5ZM-26 36.8a0.5 0.5 0 1 1 0 .01zM40.5 51.6 40.3 52.7 41.1 53.5 39.9 53.7 39.4 54.7 38.9 53.7 37.8 53.5 38.6 52.7 38.4 51.6 39.5 52.1ZM45.6 33 45 34.1 45.5 35.3 44.3 35 43.3 35.9 43.2 34.6 42 34 43.2 33.5 43.5 32.2 44.3 33.2ZM-11.1 43a0.5 0.5 0 1 1 0 .01zM-22.3 4.5a0.5 0.5 0 1 1 0 .01zM38.2 8 37.6 9 38.1 10 37 9.8 36.2 10.6 36.1 9.5 35.1 8.9 36.1 8.5 36.3 7.4 37 8.2ZM12.6 37.1 12.3 37.7 12.7 38.3 12 38.3 11.6 38.8 11.4 38.1 10.8 37.8 11.4 37.5 11.4 36.8 11.9 37.3ZM-1.4 41.5a0.5 0.5 0 1 1 0 .01zM-41.4 31.9 -41.2 32.6 -40.5 32.8 -41.1 33.2 -41.1 33.9 -41.7 33.5 -42.4 33.7 -42.1 33 -42.5 32.4 -41.8 32.5ZM42.3 76.6a0.5 0.5 0 1 1 0 .01zM20.8 66.3 20.7 67.1 21.3 67.6 20.5 67.8 20.2 68.5 19.8 67.8 19 67.7 19.6 67.1 19.4 66.4 20.1 66.7ZM-23.8 61a0.5 0.5 0 1 1 0 .01zM46.7 8.9 46.6 10.3 47.7 11 46.4 11.4 46 12.7 45.3 11.6 43.9 11.6 44.7 10.5 44.3 9.3 45.6 9.7ZM15.1 45.1 15.2 46.3 16.3 46.9 15.2 47.4 14.9 48.7 14.1 47.7 12.8 47.9 13.5 46.8 12.9 45.7 14.1 45.9ZM50.8 65.2a0.5 0.5 0 1 1 0 .01zM24.7 11.9 24.7 12.8 25.4 13.3 24.6 13.6 24.3 14.5 23.8 13.7 22.9 13.8 23.4 13 23.1 12.2 24 12.5ZM-44.8 45.6a0.5 0.5 0 1 1 0 .01zM-35.4 25.8 -35.7 26.5 -35.3 27.3 -36.2 27.1 -36.7 27.7 -36.9 26.9 -37.6 26.6 -36.9 26.2 -36.8 25.3 -36.2 25.9ZM-10.4 20.5 -10.7 21.6 -9.9 22.5 -11.1 22.6 -11.8 23.7 -12.2 22.5 -13.4 22.3 -12.5 21.5 -12.6 20.3 -11.5 20.9ZM30.4 47.8 30.5 49 31.6 49.6 30.5 50.1 30.3 51.3 29.5 50.4 28.3 50.6 28.9 49.5 28.3 48.4 29.5 48.6ZM23.2 53.8 23.3 55.1 24.4 55.7 23.2 56.2 23 57.5 22.1 56.5 20.9 56.6 21.5 55.5 21 54.4 22.3 54.7ZM6.3 77.8a0.5 0.5 0 1 1 0 .01zM-40 13a0.5 0.5 0 1 1 0 .01zM43.2 64a0.5 0.5 0 1 1 0 .01zM-49.6 77.7a0.5 0.5 0 1 1 0 .01zM-45.4 4.2a0.5 0.5 0 1 1 0 .01zM-12.6 51.5a0.5 0.5 0 1 1 0 .01zM-38.3 75a0.5 0.5 0 1 1 0 .01zM-31.1 38.2 -31.2 39.4 -30.1 40.2 -31.3 40.5 -31.7 41.7 -32.4 40.7 -33.6 40.7 -32.9 39.7 -33.3 38.6 -32.1 39ZM42.9 15 42.5 16.2 43.2 17.2 41.9 17.2 41.2 18.2 40.9 17 39.7 16.6 40.7 15.9 40.7 14.7 41.7 15.4ZM36.4 31a0.5 0.5 0 1 1 0 .01zM-24.3 13.4 -24.8 14.6 -24.2 15.7 -25.5 15.5 -26.3 16.5 -26.6 15.2 -27.7 14.7 -26.6 14.1 -26.5 12.8 -25.6 13.7ZM-14.2 3.4 -13.9 4 -13.3 4.2 -13.8 4.6 -13.7 5.3 -14.3 4.9 -14.9 5.2 -14.8 4.5 -15.2 4 -14.5 4ZM-0.6 31.7 -0.5 32.8 0.3 33.4 -0.7 33.7 -1 34.7 -1.6 33.8 -2.6 33.9 -2 33 -2.4 32.1 -1.4 32.4ZM-34.3 18.7a0.5 0.5 0 1 1 0 .01zM42.3 25.9a0.5 0.5 0 1 1 0 .01zM-6.1 5a0.5 0.5 0 1 1 0 .01zM13.4 3.2 13.3 4 13.9 4.6 13.1 4.7 12.8 5.5 12.4 4.8 11.5 4.7 12.1 4.1 11.9 3.3 12.7 3.6ZM49.9 40.9 49.9 42.1 51 42.8 49.8 43.2 49.5 44.4 48.7 43.4 47.5 43.5 48.2 42.5 47.7 41.3 48.9 41.7ZM-24.8 23.8 -25 25 -24.1 25.7 -25.2 25.9 -25.7 26.9 -26.2 26 -27.3 25.9 -26.6 25 -26.8 23.9 -25.8 24.4ZM-50 21.4a0.5 0.5 0 1 1 0 .01zM11.4 19.4a0.5 0.5 0 1 1 0 .01zM-19.9 49.7 -19.7 50.7 -18.8 51.1 -19.7 51.5 -19.8 52.5 -20.5 51.9 -21.4 52.1 -21 51.2 -21.5 50.4 -20.6 50.5ZM7.1 42.8 7.1 43.8 7.9 44.4 6.9 44.7 6.6 45.6 6 44.8 5 44.8 5.7 44 5.4 43 6.3 43.4ZM-29.9 80.7 -30.2 81.9 -29.3 82.8 -30.6 82.9 -31.2 84 -31.7 82.9 -33 82.6 -32 81.8 -32.1 80.5 -31.1 81.2ZM-48.9 10.9 -48.5 11.9 -47.5 12.1 -48.3 12.7 -48.2 13.7 -49 13.1 -49.9 13.5 -49.7 12.6 -50.3 11.8 -49.4 11.8ZM-20.8 82 -21.1 83 -20.4 83.8 -21.5 83.8 -22 84.7 -22.4 83.7 -23.4 83.5 -22.5 82.8 -22.6 81.8 -21.7 82.4ZM7 50.5 6.9 51.5 7.7 52.1 6.8 52.3 6.4 53.2 5.9 52.4 5 52.3 5.6 51.6 5.3 50.7 6.2 51ZM18 82.4 17.7 83.2 18.2 83.9 17.4 83.9 16.9 84.6 16.6 83.8 15.8 83.6 16.5 83 16.5 82.2 17.2 82.7ZM7.5 24.9 7.4 25.7 7.9 26.2 7.2 26.3 6.8 26.9 6.5 26.2 5.8 26.1 6.4 25.6 6.3 24.9 6.9 25.3ZM48.3 4a0.5 0.5 0 1 1 0 .01zM-30.4 30.9 -30.6 31.6 -30.2 32.1 -30.8 32.1 -31.2 32.7 -31.4 32.1 -32.1 31.9 -31.6 31.5 -31.6 30.8 -31.1 31.2ZM-47.9 63.9 -48 64.7 -47.5 65.3 -48.3 65.4 -48.6 66.2 -49 65.4 -49.8 65.3 -49.2 64.7 -49.3 63.9 -48.6 64.3Z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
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
            height: "{{ the.titled_height and the.titled_height - (0 if not the.worded else 2 if the.stats_height else 3.5) }}"
            arrange: column
            boxes:
              - {name: Top, if: not the.window, height: 0.1, low_ink: hide, boxes: [
                  {name: Awning, shape: line, points: [[0, 0], [100%, 0]], inset: "{{ the.edge }}", y: -4.2,
                   height: 0, stroke: "{{ pastel }}", stroke_width: 7, dash: [0, 6]}]}
              - {name: Title, text: "{{ the.title }}", height: 11.5,
                 x: "{{ the.clearance + 2 if the.clearance else 0 }}", font: "{{ display }}", size: 20, bold: true,
                 leading: 0.95, color: "{{ deep }}",
                 curve: "{{ 22 if the.title | length < 15 and the.title.isascii() }}"}
              - {name: Room for the star, if: the.clearance and not the.title, height: 11.5}
              - {name: Type, text: "{{ the.subtitle }}", y: 0.4,
                 width: "{{ min(10 + the.subtitle | length * 1.9, 42) }}", height: 4.6, radius: 2.3,
                 font: "{{ display }}", size: 8.5, bold: true, leading: 1, fill: "{{ pastel }}",
                 color: "{{ pastel | mix(pastel | ink, 0.8) }}"}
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
                     size: "{{ the.size + 0.5 }}", align: "{{ the.align }}"}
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
                for: stat in the.stats
                boxes:
                  - {name: Place, arrange: row, pack: center, bottom: 3.3, boxes: [
                      {name: Button, radius: 5, width: "{{ 9.4 if stat.short else stat.width }}", fill: "{{ deep }}",
                       stroke: "{{ cloud | pen(deep) }}", stroke_width: 0.6}]}
                  - {name: Value, text: "{{ stat.value }}", inset: 0.8, y: 0.3, bottom: 3.6,
                     size: "{{ 13 if stat.short else 9.5 }}", color: white}
                  - {name: Label, text: "{{ stat.label }}", rich: false, bottom: 0, height: 3.3, font: Fredoka, size: 6.5,
                     color: "{{ pastel | mix(pastel | ink, 0.8) }}"}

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
        bottom: 24%
        fill: ["{{ deep | mix('#1d1840', 0.5) }}", "{{ deep | mix(tone, 0.6) }}"]
        low_ink: hide
        clip: true
        boxes:
          - {name: Stars, path: "{{ stars_path }}", x: 50%, fill: "{{ accent | mix('white', 0.35) }}"}
      - {name: Glow, sides: 72, inset: 4, y: 5%, bottom: 39%, fill: "#ffffff30", low_ink: hide}
      - {name: Moon, sides: 72, inset: 8, y: 10%, bottom: 44%, fill: "{{ accent | mix('white', 0.55) }}"}
      - {name: Emblem, icon: "{{ the.emblem or 'rabbit' }}", x: 27%, right: 27%, y: 18%, bottom: 52%,
         color: "{{ deep }}"}
      - {name: Cloud bank, include: parts/storybook-clouds.yaml, inset: "{{ the.edge }}", y: 60%, height: 10%, low_ink: hide}
      - {name: Page, inset: "{{ the.edge }}", y: 69%, fill: "{{ cloud }}", low_ink: hide}
      - {name: Titles, arrange: column, inset: 2, y: 70%, font: "{{ display }}", bold: true, color: "{{ deep }}",
         boxes: [
          {name: Game, text: "{{ the.game }}", size: 23, leading: 0.95},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 9, tracking: 0.05}]}
