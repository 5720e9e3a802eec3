# Science fiction: a brushed hull, a viewport, lit plates and a screen.
let:
  the: "{{ deck.usual(card, letter=0.5, corners='picture') }}"
  style: scifi
  tone: "{{ the.vivid or '#12b5d8' }}"
  neon: "{{ tone | mix('white', 0.38) }}"
  pale: "{{ tone | mix('white', 0.78) }}"
  accent: "{{ the.accent or '#ffb52e' }}"
  hull: "#090d16"
  steel: ["#c8d2de", "#7c889c", "#454f64", "#7c889c"]
  glass: "{{ '#0c1424' | mix(tone, 0.08) }}"
  display: "{{ the.title_font or 'Orbitron' }}"
  figures: "{{ the.title_font or 'Oswald' }}"  # the 7 of Orbitron looks like a bracket
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4.6 if upright and the.title else 0 }}"  # of the picture, behind the plate
  # Drawings, as SVG path data
  frame: M0 4L6 0H94L100 4V30L98.8 31V45L100 46V96L94 100H6L0 96V46L1.2 45V31L0 30Z
  port: M0 6L5 0H34L37 4H63L66 0H95L100 6V100H0Z
  plate: M0 30L4.6 0H95.4L100 30V70L95.4 100H4.6L0 70Z
  screen: M0 0H100V92L95.5 100H4.5L0 92Z
  hexagon: M25 3H75L100 50 75 97H25L0 50Z
  badge: {shapes: ["{{ hexagon }}"], rim: "{{ steel }}", line: "{{ hull }}", dull: ["#0c1424", 0.15],
          plaque: "{{ hull }}", edge: "{{ neon }}", radius: 0.3, ink: "{{ pale }}", font: Fira Sans Condensed,
          figures: "{{ figures }}", depth: 0.45}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "#eef6ff"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Space, bleed: true, fill: "{{ hull }}", low_ink: clear}
  - name: Hull
    at: "{{ face.room }}"
    inset: -0.6
    boxes:
      - {name: Plating, path: "{{ frame }}", view: [100, 100], fill: ["#8894a8", "#4a566c", "#2a3348", "#566278"], gradient: diagonal,
         texture: metal, bevel: 0.4}
      - {name: Rivets, path: M0 0h.01M100 0h.01M0 100h.01M100 100h.01, view: [100, 100], x: 0.75, right: 0.75, y: 17%, bottom: 22%,
         stroke: "#d0d8e4", stroke_width: 0.6, dash: [0, 9], low_ink: hide}
      - {name: Lamps, path: M-.6 32H.5V44H-.6ZM99.5 32H100.6V44H99.5Z, view: [100, 100], fill: "{{ neon }}", low_ink: hide}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 1
        y: 0.8
        bottom: "{{ 0 if the.stats_height or the.worded and upright else 0.8 }}"
        gap: "{{ 0 if upright else 1.2 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: scifi,
                 path: "{{ port }}", view: [100, 100], bottom: "{{ -lap }}", stroke: "{{ neon }}", stroke_width: 0.35}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: scifi, path: "{{ port }}",
                 view: [100, 100], bottom: "{{ -min(lap, 3) }}", stroke: "{{ neon }}", stroke_width: 0.35, boxes: [
                  {name: Figure, if: the.scene, x: 15%, right: 15%, y: 9%, bottom: 9%, include: parts/figure.yaml}]}
              - {name: Lights, shape: line, points: [[0, 0], [100%, 0]], x: 40%, right: 39%, y: 0.1, height: 0,
                 stroke: "{{ accent }}", stroke_width: 0.7, dash: [1.7, 0.6]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", sides: 6, right: 1.5, y: 2.5, width: 8, height: 7,
                 fill: "{{ hull }}", stroke: "{{ neon }}"}
              - {name: Corner stats, if: the.corner_stats, inset: 0.3, bottom: 0.4, include: parts/stats.yaml}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((4 if the.worded else 7) if the.title else 0) }}"
            boxes:
              - {name: Screen, if: the.worded, path: "{{ screen }}", view: [100, 100], y: "{{ 5 if the.title else 1 }}",
                 bottom: "{{ 0.8 if not the.stats_height else 0.8 - the.stats_height if upright else 0.6 }}",
                 fill: ["{{ '#1c3054' | mix(tone, 0.14) }}", "{{ glass }}", "{{ glass | mix(hull, 0.4) }}"], bevel: -0.6,
                 stroke: "{{ glass | mix(neon, 0.6) }}"}
              - name: Lettering
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    height: 9.4
                    boxes:
                      - {name: Plate, path: "{{ plate }}", view: [100, 100], x: -1.6, right: -1.6, fill: "{{ steel }}", bevel: 0.3, lift: 0.7,
                         boxes: [{name: Face, path: "{{ plate }}", view: [100, 100], inset: 0.8, x: 1.1, right: 1.1, bevel: -0.4,
                                  fill: ["{{ (the.shade or '#0c7c98') | mix(hull, 0.2) }}", "{{ glass }}"], low_ink: clear}]}
                      - {name: Title, text: "{{ the.title }}", x: 2.6, right: 2.6, y: 0.8, bottom: 0.8, size: 11.5, bold: true, caps: true,
                         font: "{{ the.narrow_title or display }}", leading: 1, tracking: 0.03}
                  - {name: Room for the gauge, if: the.clearance and not the.title, height: 11.5}
                  - {name: Type, text: "{{ the.subtitle }}", width: "{{ 12 + the.subtitle | length * 2 / min(the.scale, 1) }}",
                     height: 4, offset: [0, -0.3], path: M0 0H100L90 100H10Z, view: [100, 100], fill: "{{ neon }}", bevel: 0.25,
                     font: "{{ display }}", size: 7, bold: true, caps: true, tracking: 0.08, leading: 1, color: "{{ neon | ink }}"}
                  - name: Words
                    if: the.worded
                    inset: 2.8
                    y: "{{ 0.8 if the.title else 2.8 }}"
                    bottom: "{{ 1.6 if the.stats_height else 2.2 }}"
                    grow: [0, "{{ the.stats_height - 5.5 if the.foot and upright else 0 }}"]
                    arrange: column
                    pack: center
                    gap: 1.4
                    align: "{{ the.align }}"
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 16, bold: true, caps: true}
                      - {name: Text, text: "{{ the.text }}", style: scifi, height: "{{ the.text_height }}", size: "{{ the.size }}"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}", italic: true,
                         color: "{{ pale }}"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Trace, path: M0 50H34L37 28 41 76 45 6 50 94 54 34 57 60 60 50H100, view: [100, 100], x: 22%, right: 22%, bottom: 1.8,
           height: 3.4, stroke: "{{ neon }}", stroke_width: 0.25}]}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Gauge, x: -0.5, y: -0.5, width: "{{ the.cost_width + 2.2 }}", height: 12.2, radius: 6.1, fill: "{{ steel }}", bevel: 0.3,
         lift: 0.7, boxes: [
          {name: Glass, inset: 0.7, radius: 6, fill: "{{ hull }}", low_ink: clear},
          {name: Dial, inset: 1.5, radius: 6, stroke: "{{ accent }}", stroke_width: 0.7, dash: [6, 0.5, 0.9, 0.5, 0.9, 0.8]}]}
      - {name: Cost, text: "{{ the.cost }}", x: 1.6, y: 1.6, width: "{{ the.cost_width - 2 }}", height: 8, font: "{{ figures }}",
         size: 16, bold: true, leading: 1}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Board
        path: "{{ frame }}"
        view: [100, 100]
        inset: 1.4
        fill: ["{{ hull | mix(tone, 0.4) }}", "{{ glass }}", "{{ hull }}"]
        gradient: radial
        stroke: "{{ neon }}"
        stroke_width: 0.35
        boxes:
          - {name: Tracks, view: [100, 100], stroke: "{{ tone }}", stroke_width: 0.28, opacity: 0.75, low_ink: hide,
             path: "{% for a in [-1, 1] %}{% for b in [-1, 1] %}{% for n in range(8) %}M{{ 50 + a * (2 + n * 4) }} 50v{{ b * (38 - n * 2.6) }}l{{ a * (4 + n * 1.7) }} {{ b * (3 + n * 1.2) }}v{{ b * (2 + n * 1.3 + n % 2 * 3) }}m-1 0h2v{{ b * 1.4 }}h-2Z{% endfor %}{% for n in range(5) %}M{{ 50 + a * 48 }} {{ 50 + b * (2 + n * 5) }}h{{ a * -5 }}l{{ a * -5 }} {{ b * -3 }}{% endfor %}{% endfor %}{% endfor %}"}
      - name: Device
        arrange: column
        pack: center
        gap: 1
        boxes:
          - name: Reactor
            width: "{{ the.crest * 0.86 }}"
            height: "{{ the.crest * 0.86 }}"
            boxes:
              - {name: Scale, sides: 90, fill: "{{ hull }}", stroke: "{{ neon }}", stroke_width: 1.2, dash: [0.25, 1.2]}
              - {name: Ring, sides: 90, inset: "{{ the.crest * 0.034 }}", fill: "{{ steel }}", gradient: diagonal, bevel: 0.4, lift: 0.8}
              - {name: Core, sides: 90, inset: "{{ the.crest * 0.069 }}", fill: ["{{ tone }}", "{{ hull | mix(tone, 0.4) }}", "{{ hull }}"], gradient: radial, bevel: -0.6}
              - {name: Coil, for: turn in range(12), rotate: "{{ turn * 30 }}", path: M42 11H58L55.6 20H44.4Z, view: [100, 100],
                 fill: "{{ neon if turn % 3 else accent }}", low_ink: hide}
              - {name: Collar, sides: 90, inset: "{{ the.crest * 0.198 }}", fill: "{{ steel }}", gradient: diagonal, bevel: 0.3, lift: 0.6}
              - {name: Lens, sides: 90, inset: "{{ the.crest * 0.224 }}", fill: ["{{ hull | mix(tone, 0.45) }}", "{{ hull }}"], gradient: radial, bevel: -0.5}
              - {name: Emblem, icon: "{{ the.emblem or 'ringed-planet' }}", inset: "{{ the.crest * 0.284 }}", color: "{{ pale }}"}
          - {name: Plate, if: the.game, width: 57, height: "{{ the.logo - 2 }}", path: "{{ plate }}", view: [100, 100], fill: "{{ steel }}",
             bevel: 0.4, lift: 0.8, boxes: [
            {name: Face, path: "{{ plate }}", view: [100, 100], inset: 1, x: 1.2, right: 1.2, fill: "{{ glass }}", bevel: -0.5},
            {name: Titles, if: the.game, inset: 2, x: 5.5, right: 5.5, font: "{{ display }}", include: parts/logo.yaml,
             let: {logo_height: "{{ the.logo - 6 }}"}}]}
