# A comic book: inked panels, halftone dots, a burst and a speech balloon.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.vivid or '#e8352e' }}"
  yellow: "{{ the.accent or '#ffdd1f' }}"
  black: "#131117"
  display: "{{ the.title_font or 'Bangers' }}"
  figures: "{{ the.title_font or 'Fira Sans Condensed' }}"  # the 7 of Bangers looks like its 1
  burst: M97.6 59.6 81.5 65.7 85.8 81.6 69.6 79.5 64.7 93.8 52.1 83.2 40.1 98.9 33.8 82.5 17.9 86.3 21.7 68.8 8.3 64 15.2 52.2 5.9 41.1 18.8 34.4 15.4 19.4 31.4 22 35.3 6.2 47.7 13.6 59.3 4.1 66 17.8 80.4 15.5 77.7 31.6 93.1 35.5 85.3 47.8Z
  # Drawings, as SVG path data
  dots_path: M0 12.6H150M0.9 11.7H150M0 10.8H150M0.9 9.9H150M0 9.0H150M0.9 8.1H150M0 7.2H150M0.9 6.3H150M0 5.4H150
  rays_path: M50 50 140 50 138.6 65.6ZM50 50 134.6 80.8 127.9 95ZM50 50 118.9 107.9 107.9 118.9ZM50 50 95 127.9 80.8 134.6ZM50 50 65.6 138.6 50 140ZM50 50 34.4 138.6 19.2 134.6ZM50 50 5 127.9 -7.9 118.9ZM50 50 -18.9 107.9 -27.9 95ZM50 50 -34.6 80.8 -38.6 65.6ZM50 50 -40 50 -38.6 34.4ZM50 50 -34.6 19.2 -27.9 5ZM50 50 -18.9 -7.9 -7.9 -18.9ZM50 50 5 -27.9 19.2 -34.6ZM50 50 34.4 -38.6 50 -40ZM50 50 65.6 -38.6 80.8 -34.6ZM50 50 95 -27.9 107.9 -18.9ZM50 50 118.9 -7.9 127.9 5ZM50 50 134.6 19.2 138.6 34.4Z
  burst_s_shadow_path: M97 59.5 83.6 65.2 88.9 79.5 73 77.5 72.4 93.8 58.4 82.9 51 91 43.3 83.2 31.8 90.3 29 77.8 14.8 79.5 18.9 65.9 3.2 61.9 13.7 50.9 1.8 40.2 19.1 36 10.3 19.9 28.1 23.9 28.9 8.8 41 14.5 48.9 3.4 56.6 17.2 69.6 6.6 72.3 20.5 87.9 18.2 81.6 33.8 95.2 38.5 85.6 49.1Z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Comic Neue' }}"
color: "{{ black }}"
align: center
valign: middle
balance: true
background: "#fffcf2"
boxes:
  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 1.2
    boxes:
      - name: Masthead
        if: the.title or the.cost
        height: 12
        font: "{{ display }}"
        boxes:
          - {name: Panel, path: M0 0H100V86L0 106Z, view: [100, 100], clip: true, fill: "{{ tone }}",
             stroke: "{{ black }}", stroke_width: 0.6, boxes: [
              {name: Dots, path: "{{ dots_path }}", stroke: "#00000030", stroke_width: 0.7, dash: [0, 1.8], low_ink: hide}]}
          - {name: Title, if: the.title, text: "{{ the.title }}", x: 1.6,
             right: "{{ the.cost_width * 1.2 + 3.8 if the.cost else 1.6 }}", y: 0.6, bottom: 0.5, rotate: -2, size: 23,
             leading: 0.9, tracking: 0.03, align: start,
             color: white, halo: "{{ black }}", halo_width: 9%}

      - name: Body
        arrange: "{{ the.flow }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - name: Panel
                shape: polygon
                points: [[0, "{{ 0.7 if the.title or the.cost else 0 }}"], [100%, "{{ -1.6 if the.flow == 'column' and (the.title or the.cost) else 0 }}"], [100%, 100%], [0, 100%]]
                right: "{{ 1.2 if the.flow == 'row' }}"
                bottom: "{{ 1.2 if the.flow == 'column' and (the.worded or the.subtitle) }}"
                clip: true
                stroke: "{{ black }}"
                stroke_width: 0.6
                boxes:
                  - {name: Image, if: the.image, y: -1.6, image: "{{ the.image }}", focus: "{{ the.focus }}",
                     zoom: "{{ the.zoom }}", ground: "{{ tone }}"}
                  - {name: Scene, if: not the.image, y: -1.6, include: parts/comic-scene.yaml}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", x: 0, y: 0, width: 6, height: 6, padding: 0.8,
                 fill: white, stroke: "{{ black }}", stroke_width: 0.4}
          - name: Lower panel
            if: the.worded or the.subtitle
            y: "{{ 0.7 if the.flow == 'row' or not the.window }}"
            width: "{{ the.words_width }}"
            height: "{{ the.words_height }}"
            boxes:
              - {name: Panel, fill: "{{ tone | mix('white', 0.55) }}", stroke: "{{ black }}", stroke_width: 0.6}
              - name: Balloon
                if: the.worded
                inset: 1.1
                y: "{{ 3 if the.subtitle else 1.4 }}"
                radius: 5
                fill: white
                stroke: "{{ black }}"
                stroke_width: 0.4
              - {name: Tail, if: the.worded and the.window and the.flow == 'column',
                 path: M0 0Q.4 -3.5 -2.6 -7Q4 -5 5 0, x: 78%, y: "{{ 3.22 if the.subtitle else 1.62 }}", fill: white,
                 stroke: "{{ black }}", stroke_width: 0.4}
              - {name: Type, if: the.subtitle, text: "{{ the.subtitle }}", x: 0.2, y: -0.4, width: 62%, height: 5,
                 rotate: -2, padding: 0.4,
                 font: "{{ display }}", size: 10.5, tracking: 0.06, leading: 1, fill: "{{ yellow }}",
                 color: "{{ yellow | ink }}", stroke: "{{ black }}", stroke_width: 0.4}
              - name: Words
                if: the.worded
                inset: 2.8
                y: "{{ 5.4 if the.subtitle else 2.8 }}"
                bottom: 2.1
                arrange: column
                pack: center
                gap: 1
                leading: 1.1
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 28, leading: 0.98,
                     tracking: 0.02}
                  - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size + 0.5 }}",
                     bold: "{{ not the.has_bold }}"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}", bold: true,
                     italic: true, color: "{{ tone | mix(black, 0.6) }}"}

      - name: Foot
        if: the.foot
        height: "{{ the.stats_height - 1 }}"
        decoration: true
        boxes:
          - {name: Strip, clip: true, fill: "{{ tone }}", stroke: "{{ black }}", stroke_width: 0.6, boxes: [
              {name: Dots, path: "{{ dots_path }}", stroke: "#00000030", stroke_width: 0.7, dash: [0, 1.8], low_ink: hide}]}
          - {name: Speed lines, path: M0 22L62 26 0 32ZM100 40L30 46 100 52ZM0 62L50 66 0 72ZM100 76L58 80 100 85Z, view: [100, 100],
             fill: "{{ yellow }}", low_ink: hide}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height - 1 }}"
        gap: 0.7
        pack: center
        leading: 1
        boxes:
          - name: Stat
            for: stat in the.slots
            boxes:
              - {name: Plate, path: M4 0H100L96 100H0Z, view: [100, 100], fill: "{{ yellow if stat.value else tone }}",
                 stroke: "{{ black }}", stroke_width: 0.5}
              - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.4, bottom: 3.3, font: "{{ figures }}",
                 size: "{{ 17 if stat.short else 10 }}", bold: true, italic: true, color: "{{ yellow | ink }}"}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, path: M1.2 0H97.2L96 100H0Z, view: [100, 100],
                 bottom: 0, height: 3.4, font: Bangers, size: 7,
                 tracking: 0.06, fill: "{{ black }}", color: white}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Burst, path: "{{ burst }}", view: [100, 100], right: -2, y: -2.2,
         width: "{{ the.cost_width * 1.2 + 4.5 }}", height: 16, fill: "{{ yellow }}", stroke: "{{ black }}",
         stroke_width: 0.5}
      - {name: Cost, text: "{{ the.cost }}", right: "{{ 0.6 + the.cost_width * 0.1 }}", y: 1.4,
         width: "{{ the.cost_width - 0.4 }}", height: 9, font: "{{ figures }}", size: 19, bold: true, italic: true,
         leading: 0.9, color: "{{ yellow | ink }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    clip: true
    fill: "{{ tone }}"
    stroke: "{{ black }}"
    stroke_width: 0.8
    boxes:
      - {name: Rays, path: "{{ rays_path }}", view: [100, 100], fill: "#ffffff38", low_ink: hide}
      - {name: Dots, include: parts/comic-dots.yaml, let: {dots: "#00000030"}}
      - {name: Burst's shadow, path: "{{ burst_s_shadow_path }}", view: [100, 100], x: -4%, right: -8%, y: 11%,
         bottom: 7%, fill: "{{ black }}", low_ink: hide}
      - {name: Burst, path: "{{ burst_s_shadow_path }}", view: [100, 100], x: -6%, right: -6%, y: 9%, bottom: 9%,
         fill: "{{ yellow }}", stroke: "{{ black }}", stroke_width: 0.7}
      - {name: Titles, arrange: column, x: 11%, right: 11%, y: 27%, bottom: 29%, rotate: -7, font: "{{ display }}",
         color: "{{ yellow | ink }}", boxes: [
          {name: Emblem, icon: "{{ the.emblem or 'power-lightning' }}", share: 0.5},
          {name: Game, text: "{{ the.game }}", size: 32, leading: 0.92, tracking: 0.03, color: white,
           halo: "{{ black }}", halo_width: 7%, shadow: "{{ black }}"},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 11, tracking: 0.1}]}
