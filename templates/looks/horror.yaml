# Gothic horror: black stone, an iron arch, cobwebs, a torn page, a wax seal and headstones.
let:
  the: "{{ deck.usual(card) }}"
  style: horror
  tone: "{{ the.shade or '#5c6b5a' }}"
  blood: "{{ the.accent or '#9c1016' }}"
  pitch: "#0b0909"
  bone: "#e9dfc6"
  iron: ["#b4ab9a", "#6e675e", "#38332f", "#6e675e"]
  display: "{{ the.title_font or 'Grenze Gotisch' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4.6 if upright and the.title else 0 }}"  # of the picture, behind the plate
  # Drawings, as SVG path data
  page: M0 0.2 4.7 0.4 9.4 1.2 12.3 0 19.2 0.2 21.9 3 27.2 2.1 31.7 1.2 35.3 1.2 42 0.8 46.2 1.4 48.7 1.7 54.8 0.3 57.7 2.2 63.6 1.6 69.3 1.5 74 0.5 78.2 0.6 83.1 2.3 85.2 0.1 90.1 2.8 95.3 1.2 99.9 0 99.7 10 99.8 20 99.9 30 99.6 40 99.6 50 99 60 99.4 70 99 80 99.1 90 100 97.1 94.9 99.9 89.8 97.2 85.1 99 81.2 99.9 76.3 99 73.4 100 67.1 97.1 64.9 98.1 59.4 99.9 55.2 98.2 48.9 100 45.1 100 40.3 99.7 35.2 97.1 31.8 97 27.8 100 22.4 100 19.1 99.5 13.3 99.9 10.5 97.7 5.1 97.2 1 100 0.2 90 0.3 80 0.3 70 0.5 60 0.4 50 0.4 40 0.5 30 1.1 20 0.3 10Z
  arch: M0 100V26Q0 13 9 12Q10 4 24 4Q42 4 50 0Q58 4 76 4Q90 4 91 12Q100 13 100 26V100Z
  plate: M0 50Q3 44 3.6 22L6 20 7 0H93L94 20 96.4 22Q97 44 100 50Q97 56 96.4 78L94 80 93 100H7L6 80 3.6 78Q3 56 0 50Z
  wax: M50 2C62-3 70 8 80 12S100 30 97 44 103 70 90 80 72 100 56 98 30 102 20 90 0 74 3 58-3 30 10 20 34 6 50 2Z
  web: M0 0L-15 1M0 0L-13 7M0 0L-8 12M0 0L-1 15M-4.4 .3Q-3.2 1-3.8 2Q-2.4 2-2.3 3.5Q-1.2 3-.3 4.4M-8.4 .6Q-6.4 1.8-7.3 3.9Q-4.8 4-4.5 6.7Q-2.3 6-.6 8.4M-12.4 .8Q-9.6 2.7-10.8 5.8Q-7 6-6.6 9.9Q-3.4 9-.8 12.4
  drips: M0 0H100V8Q96 9 95 22a1 9 0 1 1-1.8 0Q93 8 86 10Q84 12 83.6 60a1.2 11 0 1 1-2 0Q81 12 76 9H30Q25 10 24.6 34a1 9 0 1 1-1.8 0Q22 10 17 11Q14.5 14 14 76a1.3 12 0 1 1-2.2 0Q11 14 7 12Q5 12 4.6 30a.9 8 0 1 1-1.6 0Q2 9 0 8Z
  stain: M-3.7 -2.2a1.3 1.3 0 1 1 0 .01zM-5.1 -1.5a0.5 0.5 0 1 1 0 .01zM-2.2 -4.7a0.6 0.6 0 1 1 0 .01zM-3.9 -3.9a0.3 0.3 0 1 1 0 .01zM-6.7 -1.9a0.3 0.3 0 1 1 0 .01zM-1.7 -6.6a0.3 0.3 0 1 1 0 .01z
  badge: {shapes: [M4 100V42C4-14 96-14 96 42V100Z, M24 0H76L100 30 80 100H20L0 30Z], rim: "{{ iron }}", dull: ["#2c2a30", 0.48],
          plaque: "#171314", edge: "#6e675e", radius: 0.6, ink: "{{ bone }}", font: Source Serif 4, figures: Source Serif 4, depth: 0.5,
          on_panel: "#3a2a22"}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
color: "{{ bone }}"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Night, bleed: true, fill: "#120e0e", low_ink: clear}
  - {name: Slab, at: "{{ face.room }}", inset: -0.4, radius: 1.6, fill: "{{ (tone if side == 'front' else blood) | mix('#171314', 0.52 if side == 'front' else 0.85) }}",
     texture: stone, bevel: 0.5, stroke: "#57514a", stroke_width: 0.35}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 0.9
        bottom: "{{ 0 if the.stats_height or the.worded and upright else 0.9 }}"
        gap: "{{ 0 if upright else 1 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Arch, path: "{{ arch }}", view: [100, 100], inset: -0.4, bottom: "{{ -lap - 0.4 }}", fill: "{{ iron }}",
                 gradient: diagonal, bevel: 0.3, lift: 0.6}
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: horror,
                 path: "{{ arch }}", view: [100, 100], inset: 0.6, bottom: "{{ 0.6 - lap }}"}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: horror,
                 path: "{{ arch }}", view: [100, 100], inset: 0.6, bottom: "{{ 0.6 - min(lap, 2.4) }}", boxes: [
                  {name: Figure, if: the.scene, x: 17%, right: 17%, y: 11%, bottom: 10%, include: parts/figure.yaml}]}
              - {name: Cobweb, if: the.art_scale > 0.5, path: "{{ web }}", x: 100%, offset: [0.9, -0.9], scale: 0.85,
                 stroke: "#e9dfc6b0", stroke_width: 0.16, low_ink: hide}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, bottom: 1, width: 7,
                 height: 7, padding: 1, fill: "{{ pitch }}"}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((4 if the.worded else 7) if the.title else 0) }}"
            boxes:
              - name: Page
                if: the.worded
                x: 0.4
                right: 0.4
                y: "{{ 6 if the.title else 0.6 }}"
                bottom: "{{ 1.3 if not the.stats_height else 1.2 - the.stats_height if upright else 0.6 }}"
                boxes:
                  - {name: Paper, path: "{{ page }}", view: [100, 100], fill: "#eee4ca",
                     texture: parchment, bevel: -0.7, lift: 0.7}
                  - {name: Blood, if: the.title, path: "{{ drips }}", view: [100, 100], x: 3, right: 3, y: 3.2,
                     height: "{{ 5.4 + the.scenery[-1:] | int % 3 }}", offset: ["{{ the.scenery[-1:] | int * 0.6 - 2.7 }}", 0],
                     fill: "{{ blood }}", low_ink: hide}
              - name: Lettering
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    height: 9.8
                    boxes:
                      - {name: Plate, path: "{{ plate }}", view: [100, 100], x: -1.2, right: -1.2, fill: "{{ iron }}", bevel: 0.3, lift: 0.7,
                         boxes: [{name: Face, path: "{{ plate }}", view: [100, 100], inset: 0.6, x: 1, right: 1, fill: "#171314",
                                  texture: stone, low_ink: clear}]}
                      - {name: Title, text: "{{ the.title }}", x: 3.4, right: 3.4, y: 0.3, bottom: 1, font: "{{ display }}",
                         size: 19, bold: true, leading: 0.8}
                  - {name: Room for the seal, if: the.clearance and not the.title, height: 11.5}
                  - {name: Type, text: "{{ the.subtitle }}", width: "{{ 11 + the.subtitle | length * 1.9 / min(the.scale, 1) }}",
                     height: 4.2, offset: [0, -0.4], path: M0 0H100L93 100H7Z, view: [100, 100], fill: "{{ tone | mix(pitch, 0.3) }}",
                     bevel: 0.3, lift: 0.4, size: 7, bold: true, caps: true, tracking: 0.12, leading: 1, color: "#fff8e8"}
                  - name: Words
                    if: the.worded
                    inset: 3.4
                    y: "{{ 1 if the.title else 2.6 }}"
                    bottom: "{{ 1.6 if the.stats_height else 2.8 }}"
                    grow: [0, "{{ the.stats_height - 5.5 if the.foot and upright else 0 }}"]
                    arrange: column
                    pack: center
                    gap: 1.4
                    color: "#1a1210"
                    leading: 1.16
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 27, bold: true, leading: 0.92}
                      - {name: Text, text: "{{ the.text }}", style: horror, height: "{{ the.text_height }}", size: "{{ the.size }}",
                         align: "{{ the.align }}"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "#63140f"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Thorns, path: M0 50L38 30 41 0 44 34H56L59 0 62 30 100 50 62 70 59 100 56 66H44L41 100 38 70Z, view: [100, 100],
           x: 18%, right: 18%, bottom: 2.6, height: 2.8, fill: "{{ iron }}", lift: 0.3},
          {name: Stone, sides: 4, start: 45, bottom: 1.8, height: 4.4, fill: "{{ blood }}", bevel: 0.6, stroke: "#6e675e", stroke_width: 0.4}]}
      - {name: Stats, if: the.stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Seal
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Wax, path: "{{ wax }}", view: [100, 100], x: -0.5, y: -0.5, width: "{{ the.cost_width + 2.2 }}", height: 12.2,
         fill: "{{ blood | mix('#ff4030', 0.12) }}", bevel: 0.8, lift: 0.7}
      - {name: Cost, text: "{{ the.cost }}", x: 1.3, y: 1.3, width: "{{ the.cost_width - 1.4 }}", height: 8.6, radius: 4.3,
         fill: "{{ blood | mix('black', 0.15) }}", bevel: -0.6, size: 18, bold: true, leading: 1, color: "{{ blood | ink }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Arch, path: "{{ arch }}", view: [100, 100], inset: 1.6, fill: "{{ iron }}", gradient: diagonal, bevel: 0.4, lift: 0.7}
      - {name: Scene, scenery: "{{ the.scenery or 'graveyard' }} night 2", style: horror, tint: "{{ the.tone }}", path: "{{ arch }}",
         view: [100, 100], inset: 2.8, boxes: [
          {name: Dark, bottom: 40%, fill: ["{{ pitch }}", "{{ pitch ~ 'c0' }}", transparent], low_ink: hide},
          {name: Emblem, icon: "{{ the.emblem or 'death-skull' }}", style: horror, x: 19%, right: 19%,
           y: "{{ 48 if the.game else 30 }}%", bottom: 7%}]}
      - {name: Cobweb, path: "{{ web }}", x: 100%, stroke: "#e9dfc6b0", stroke_width: 0.16, low_ink: hide}
      - {name: Titles, inset: 6.5, y: 17%, bottom: 53%, font: "{{ display }}", include: parts/logo.yaml}
