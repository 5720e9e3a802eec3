# Science fiction: a ship's console, with cut corners, neon lines and gauges.
let:
  the: "{{ deck.usual(card, letter=0.5) }}"
  tone: "{{ the.vivid or '#12b5d8' }}"
  neon: "{{ tone | mix('white', 0.38) }}"
  pale: "{{ tone | mix('white', 0.75) }}"
  accent: "{{ the.accent or '#ffb52e' }}"
  hull: "#090d16"
  glass: "{{ hull | mix(tone, 0.17) }}"
  display: "{{ the.title_font or 'Orbitron' }}"
  figures: "{{ the.title_font or 'Oswald' }}"  # the 7 of Orbitron looks like a bracket
  # Drawings, as SVG path data
  ticks_path: M2.3 0h1.6l-.8 1h-1.6zM4.6 0h1.6l-.8 1h-1.6zM6.8999999999999995 0h1.6l-.8 1h-1.6zM9.2 0h1.6l-.8 1h-1.6zM11.5 0h1.6l-.8 1h-1.6zM13.799999999999999 0h1.6l-.8 1h-1.6zM16.099999999999998 0h1.6l-.8 1h-1.6z
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "#eef6ff"
align: center
valign: middle
balance: true
background: "{{ hull }}"
boxes:
  - {name: Rails, if: side == 'front', path: M-9 16H0L2.4 19V44L0 47H-9ZM109 56H100L97.6 59V80L100 83H109Z, view: [100, 100],
     fill: "{{ tone }}", low_ink: hide}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 1.2
    boxes:
      - name: Heading
        if: the.title or the.cost
        arrange: row
        height: 11.4
        gap: 1
        font: "{{ display }}"
        bold: true
        boxes:
          - name: Name plate
            boxes:
              - {name: Plate, path: M0 26L6 0H100V62L94 88H44L41 100H0Z, view: [100, 100],
                 fill: ["{{ hull | mix(tone, 0.55) }}", "{{ glass }}"], gradient: right, stroke: "{{ neon }}"}
              - {name: Ticks, path: "{{ ticks_path }}", x: 45%, y: 10.6, fill: "{{ accent }}"}
              - {name: Title, text: "{{ the.title }}", x: 3, right: 1.5, y: 0.9, bottom: 1.9,
                 font: "{{ the.narrow_title }}", size: 11.5, leading: 1.05, caps: true, align: start}
          - name: Gauge
            if: the.cost
            width: "{{ the.cost_width + 1.4 }}"
            boxes:
              - {name: Dial, radius: 6, inset: 0.5, stroke: "{{ accent }}", stroke_width: 1,
                 dash: [7, 0.6, 1, 0.6, 1, 0.6]}
              - {name: Cost, text: "{{ the.cost }}", radius: 5, inset: 1.6, padding: 0.5, font: "{{ figures }}", size: 15,
                 fill: "{{ glass }}", stroke: "{{ neon }}", stroke_width: 0.15}

      - name: Body
        arrange: "{{ the.flow }}"
        gap: 1.2
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Viewport, path: M0 0H91L100 13V100H68L65 95H35L32 100H6L0 91Z, view: [100, 100], clip: true,
                 stroke: "{{ neon }}", stroke_width: 0.35, boxes: [
                  {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
                   zoom: "{{ the.zoom }}", ground: "{{ tone }}"},
                  {name: Scene, if: not the.image, include: parts/scifi-scene.yaml}]}
              - {name: Corner, path: M94 0H100V8.7Z, view: [100, 100], fill: "{{ neon }}"}
              - {name: Lamps, shape: line, points: [[0, 50%], [100%, 50%]], x: 37%, right: 36%, y: 97%,
                 stroke: "{{ neon }}", stroke_width: 0.6, dash: [1.6, 0.6]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", sides: 6, x: 1, y: 0.8, width: 8, height: 7,
                 fill: "{{ hull }}", stroke: "{{ neon }}"}
          - name: Screen
            if: the.worded or the.subtitle
            width: "{{ the.words_width }}"
            height: "{{ the.words_height }}"
            boxes:
              - {name: Glass, if: the.worded, fill: ["{{ glass }}", "{{ hull | mix(tone, 0.08) }}"],
                 stroke: "{{ hull | mix(neon, 0.45) }}", stroke_width: 0.15}
              - {name: Cut corner, if: the.worded, path: M4.4 -.4V4.4H-.4Z, right: 0, bottom: 0, width: 4, height: 4,
                 fill: "{{ hull }}", low_ink: clear}
              - {name: Bracket, if: the.worded, path: M4 -3V0L0 4H-7, right: 0, bottom: 0, width: 4, height: 4,
                 stroke: "{{ neon }}", stroke_width: 0.55}
              - {name: Top bracket, if: not the.subtitle, path: M0 5V0H10, stroke: "{{ neon }}", stroke_width: 0.55}
              - name: Tab
                if: the.subtitle
                height: 4.4
                boxes:
                  - {name: Tab plate, path: M0 0H100V12H86L80 100H0Z, view: [100, 100], fill: "{{ neon }}"}
                  - {name: Type, text: "{{ the.subtitle }}", x: 2.4, right: 19%, font: "{{ display }}", size: 7,
                     bold: true, caps: true, tracking: 0.08, leading: 1, align: start, color: "{{ neon | ink }}"}
              - name: Words
                if: the.worded
                inset: 3.2
                y: "{{ 5.6 if the.subtitle else 2 }}"
                bottom: 2
                arrange: column
                pack: center
                gap: 1.4
                align: start
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 16, bold: true,
                     caps: true}
                  - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}",
                     italic: true, color: "{{ pale }}"}

      - name: Foot
        if: the.foot
        height: "{{ the.stats_height - 1 }}"
        decoration: true
        boxes:
          - {name: Readout, path: M3.5 0H100L96.5 100H0Z, view: [100, 100], fill: "{{ glass }}", stroke: "{{ neon }}", stroke_width: 0.2}
          - {name: Trace, path: M7 50H34L37 28 41 76 45 16 50 84 54 34 57 60 60 50H93, view: [100, 100], stroke: "{{ neon }}", stroke_width: 0.3}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height - 1 }}"
        gap: 0.5
        pack: center
        leading: 1
        boxes:
          - name: Stat
            for: stat in the.slots
            boxes:
              - {name: Readout, path: M7 0H100L93 100H0Z, view: [100, 100], fill: "{{ glass }}", stroke: "{{ neon }}",
                 stroke_width: 0.2}
              - {name: Light, path: M7 0H11L4 100H0Z, view: [100, 100], fill: "{{ neon }}"}
              - {name: Blank, if: not stat.value, path: M24 70l8-40M38 70l8-40M52 70l8-40M66 70l8-40, view: [100, 100],
                 stroke: "{{ hull | mix(tone, 0.5) }}", stroke_width: 1}
              - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.5, x: 8%, bottom: 3.3,
                 font: "{{ figures if stat.short }}", size: "{{ 19 if stat.short else 9 }}", bold: true}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, x: 4%, right: 2%, bottom: 0.3, height: 3.3,
                 font: Fira Sans Condensed, size: 6, caps: true, color: "{{ pale }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    path: M0 7L10 0H62L66 3H100V93L90 100H38L34 97H0Z
    view: [100, 100]
    fill: ["{{ hull | mix(tone, 0.42) }}", "{{ hull }}"]
    gradient: radial
    stroke: "{{ neon }}"
    stroke_width: 0.4
    boxes:
      - {name: Circuits,
         path: M6 12V30L14 36M12 8V20L22 27M94 8V26L86 32M88 8V16L78 23M50 5V11M6 92V88L10 85M94 88V84M0 64H14L18 67H82L86 64H100, view: [100, 100], stroke: "{{ hull | mix(neon, 0.6) }}", stroke_width: 0.3}
      - name: Reactor
        inset: 5
        y: 11%
        bottom: 37%
        boxes:
          - {name: Scale, sides: 90, stroke: "{{ neon }}", stroke_width: 1.4, dash: [0.25, 1.2]}
          - {name: Arcs, sides: 90, inset: 2.6, stroke: "{{ accent }}", stroke_width: 1.3, dash: [22, 2, 3, 2, 3, 14]}
          - {name: Core, sides: 90, inset: 4.8, fill: "{{ hull }}", stroke: "{{ neon }}"}
          - {name: Emblem, if: the.emblem or low_ink, icon: "{{ the.emblem or 'ringed-planet' }}", x: 26%, right: 26%, y: 26%,
             bottom: 26%, color: "{{ pale }}"}
          - name: Planet
            if: not the.emblem
            x: 50%
            y: 50%
            low_ink: hide
            boxes:
              - {shape: ellipse, x: -15, y: -3, width: 30, height: 6, rotate: -16, stroke: "{{ pale }}", stroke_width: 0.7}
              - {shape: ellipse, x: -9, y: -9, width: 18, height: 18, gradient: diagonal,
                 fill: ["{{ accent }}", "{{ tone | mix(hull, 0.4) }}", "{{ hull }}"]}
              - {path: M-6.8-5.8Q0-5.2 4.4-7.8L6-6.6Q0-3.4-7.9-4.2ZM-8.7-2.2Q1-1.6 7.6-4.8L8-4Q1-.6-8.9-1.4ZM-7.4 5.1Q2 5.4 8.8 1.8L8.4 3.2Q2 6.8-6.2 6.5Z,
                 fill: "#ffffff38"}
              - {path: M0 3A15 3 0 0 0 30 3, x: -15, y: -3, width: 30, height: 6, rotate: -16, stroke: "{{ pale }}", stroke_width: 0.7}
      - {name: Titles, arrange: column, inset: 5, y: 69%, bottom: 9%, font: "{{ display }}", bold: true, caps: true,
         boxes: [
          {name: Game, text: "{{ the.game }}", size: 14.5, leading: 1.12, tracking: 0.05},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 7, tracking: 0.3, color: "{{ pale }}"}]}
