# A comic book: inked panels, halftone dots, a burst and a speech balloon.
let:
  the: "{{ deck.usual(card, letter=0.5, corners='picture') }}"
  style: comic
  tone: "{{ the.vivid or '#e8352e' }}"
  yellow: "{{ the.accent or '#ffdd1f' }}"
  black: "#131117"
  display: "{{ the.title_font or 'Bangers' }}"
  figures: "{{ the.title_font or 'Fira Sans Condensed' }}"  # the 7 of Bangers looks like its 1
  burst: M97.6 59.6 81.5 65.7 85.8 81.6 69.6 79.5 64.7 93.8 52.1 83.2 40.1 98.9 33.8 82.5 17.9 86.3 21.7 68.8 8.3 64 15.2 52.2 5.9 41.1 18.8 34.4 15.4 19.4 31.4 22 35.3 6.2 47.7 13.6 59.3 4.1 66 17.8 80.4 15.5 77.7 31.6 93.1 35.5 85.3 47.8Z
  upright: "{{ the.flow == 'column' }}"
  badge: {shapes: [M50 0L62 10 78 7 82 22 97 29 91 44 100 58 87 68 86 84 70 85 60 100 48 90 32 97 26 82 9 78 12 62 0 50 12 39 9 23 25 20 33 4Z, M0 50a50 50 0 1 1 0 .01Z],
          rim: white, line: "{{ black }}", metal: "{{ yellow }}", dull: ["#ff4080", 0.05], plaque: white,
          edge: "{{ black }}", radius: 0, ink: "{{ black }}", font: Fira Sans Condensed, figures: "{{ figures }}", depth: 0}
  # Drawings, as SVG path data
  dots_path: M0 12.6H150M0.9 11.7H150M0 10.8H150M0.9 9.9H150M0 9.0H150M0.9 8.1H150M0 7.2H150M0.9 6.3H150M0 5.4H150
  rays_path: M50 50 140 50 138.6 65.6ZM50 50 134.6 80.8 127.9 95ZM50 50 118.9 107.9 107.9 118.9ZM50 50 95 127.9 80.8 134.6ZM50 50 65.6 138.6 50 140ZM50 50 34.4 138.6 19.2 134.6ZM50 50 5 127.9 -7.9 118.9ZM50 50 -18.9 107.9 -27.9 95ZM50 50 -34.6 80.8 -38.6 65.6ZM50 50 -40 50 -38.6 34.4ZM50 50 -34.6 19.2 -27.9 5ZM50 50 -18.9 -7.9 -7.9 -18.9ZM50 50 5 -27.9 19.2 -34.6ZM50 50 34.4 -38.6 50 -40ZM50 50 65.6 -38.6 80.8 -34.6ZM50 50 95 -27.9 107.9 -18.9ZM50 50 118.9 -7.9 127.9 5ZM50 50 134.6 19.2 138.6 34.4Z
  burst_s_shadow_path: M97 59.5 83.6 65.2 88.9 79.5 73 77.5 72.4 93.8 58.4 82.9 51 91 43.3 83.2 31.8 90.3 29 77.8 14.8 79.5 18.9 65.9 3.2 61.9 13.7 50.9 1.8 40.2 19.1 36 10.3 19.9 28.1 23.9 28.9 8.8 41 14.5 48.9 3.4 56.6 17.2 69.6 6.6 72.3 20.5 87.9 18.2 81.6 33.8 95.2 38.5 85.6 49.1Z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or ('Nunito' if the.has_bold else 'Comic Neue') }}"  # only the bold of Comic Neue is dark enough
color: "{{ black }}"
align: center
valign: middle
balance: true
polish: true
background: "#fffcf2"
boxes:
  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 1.2
    boxes:
      - {name: Room for the masthead, if: the.title or the.cost, height: 10.6}
      - name: Body
        arrange: "{{ the.flow }}"
        boxes:
          - name: Picture
            if: the.window
            let: {top: "{{ -6 if upright and (the.title or the.cost) else 0 }}", foot: "{{ -3 if upright and the.worded else 0 }}"}
            right: "{{ 1.2 if not upright }}"
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: comic,
                 y: "{{ top / 2 }}", bottom: "{{ foot }}", stroke: "{{ black }}", stroke_width: 0.7}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: comic, y: "{{ top }}",
                 bottom: "{{ foot }}", stroke: "{{ black }}", stroke_width: 0.7, boxes: [
                  {name: Figure, if: the.scene, x: 14%, right: 14%, y: "{{ 1 - top }}", bottom: 9%, include: parts/figure.yaml}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", x: 0, y: 1, width: 6, height: 6, padding: 0.8,
                 fill: white, stroke: "{{ black }}", stroke_width: 0.4}
              - {name: Corner stats, if: the.corner_stats, inset: 1, bottom: "{{ 1.8 if upright else 0.8 }}", include: parts/stats.yaml}
          - name: Lower panel
            if: the.worded or the.subtitle
            width: "{{ the.words_width }}"
            height: "{{ the.words_height and the.words_height - (0.8 if the.worded else 2.5) }}"
            let: {reach: "{{ the.stats_height + 1.2 if upright and the.stats_height else 0 }}", speaks: "{{ the.person or not the.scene }}"}
            boxes:
              - {name: Panel, if: the.worded, y: 2.4, bottom: "{{ -reach }}", clip: true, fill: "{{ tone | mix('white', 0.25) }}",
                 stroke: "{{ black }}", stroke_width: 0.7, boxes: [{name: Dots, include: parts/comic-dots.yaml, let: {dots: "#00000028"}}]}
              - {name: Balloon, if: the.worded, inset: 1.4, y: "{{ 1.8 if the.subtitle else 0.8 }}", radius: "{{ 4.5 if speaks else 0.2 }}", fill: white,
                 bottom: "{{ 2 - reach if the.foot else 1.2 if not reach else -1 }}", stroke: "{{ black }}", stroke_width: 0.5}
              - {name: Tail, if: speaks and the.worded and the.window and upright, path: M0 0Q.4 -3 -2.6 -6Q4 -4.4 5 0,
                 x: "{{ 66 if the.corner_stats else 78 }}%",
                 y: "{{ 2.08 if the.subtitle else 1.08 }}", fill: white, stroke: "{{ black }}", stroke_width: 0.5}
              - {name: Type, if: the.subtitle, text: "{{ the.subtitle }}", x: 1, y: -0.7, height: 4.8, rotate: -2, padding: 0.4,
                 width: "{{ 8 + the.subtitle | length * 1.7 / min(the.scale, 1) }}", font: "{{ display }}", size: 11, tracking: 0.06,
                 leading: 1, fill: "{{ yellow }}", color: "{{ yellow | ink }}", stroke: "{{ black }}", stroke_width: 0.45}
              - name: Words
                if: the.worded
                inset: 3.4
                y: "{{ 5.6 if the.subtitle else 2.4 }}"
                bottom: "{{ 4 - reach if the.foot else 2.4 if not reach else 0.3 }}"
                arrange: column
                pack: center
                gap: 1
                leading: 1.1
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 28, leading: 0.98,
                     tracking: 0.02}
                  - {name: Text, text: "{{ the.text }}", style: comic, height: "{{ the.text_height }}", size: "{{ the.size + 0.5 }}",
                     bold: "{{ not the.has_bold }}"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}", bold: true,
                     italic: true, color: "{{ tone | mix(black, 0.6) }}"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}"}
      - {name: Stats, if: the.stats and not the.corner_stats, x: 0.6, right: 0.6, offset: [0, -0.3], height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Masthead
    if: side == 'front' and (the.title or the.cost)
    at: "{{ face.room }}"
    font: "{{ display }}"
    boxes:
      - {name: Panel, path: M0 0H100V82L0 104Z, view: [100, 100], height: 11, clip: true, fill: "{{ tone }}",
         stroke: "{{ black }}", stroke_width: 0.7, boxes: [
          {name: Dots, path: "{{ dots_path }}", stroke: "#00000030", stroke_width: 0.7, dash: [0, 1.8], low_ink: hide}]}
      - {name: Title, if: the.title, text: "{{ the.title }}", x: 1.6, right: "{{ the.cost_width * 1.2 + 3.8 if the.cost else 1.6 }}",
         y: 0.5, height: 10, rotate: -2, size: 23, leading: 0.9, tracking: 0.03, align: start, color: white,
         halo: "{{ black }}", halo_width: 9%}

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
         fill: white, stroke: "{{ black }}", stroke_width: 0.7}
      - name: Device
        arrange: column
        pack: center
        boxes:
          - {name: Crest, width: "{{ the.crest * 0.44 }}", height: "{{ the.crest * 0.44 }}", shape: ellipse, fill: "#1f6fd0", stroke: "{{ black }}",
             stroke_width: 0.7, boxes: [{name: Emblem, icon: "{{ the.emblem or 'power-lightning' }}", style: comic, inset: "{{ the.crest * 0.05 }}"}]}
          - {name: Titles, if: the.game, width: 46, height: "{{ the.logo }}", rotate: -7, font: "{{ display }}", include: parts/logo.yaml,
             let: {logo_height: "{{ the.logo - 0 }}"}}
