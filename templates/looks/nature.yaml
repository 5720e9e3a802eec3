# A field guide: a watercolour on laid paper, a label between sprigs, and seeds.
let:
  the: "{{ deck.usual(card, corners='picture') }}"
  style: nature
  tone: "{{ (the.shade or '#3f7048') | mix('#5a5c40', 0.3) }}"
  accent: "{{ the.accent or '#e0a23a' }}"
  deep: "{{ tone | mix('#16241a', 0.5) }}"
  moss: "#6f8f55"
  paper: "#f8f3e3"
  timber: ["#e2bc84", "#b98a52"]
  display: "{{ the.title_font or 'Philosopher' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4.6 if upright and the.title else 0 }}"  # of the picture, behind the label
  # Drawings, as SVG path data
  label: M0 0H88C96 0 100 24 100 60V100H12C4 100 0 76 0 40Z
  sprig: M3 0Q-1-2.6-5.4 0Q-1 2.4 3 0ZM3 -.6Q1-5.4-4-5.2Q-2.6-1 3-.6ZM3 .6Q1 5.4-4 5.2Q-2.6 1 3 .6Z
  twig: M2.2 0.9Q2.3 -0.1 3.3 -0.3Q3.2 0.8 2.2 0.9ZM2.2 0.9Q3.2 1 3.3 2.1Q2.3 1.9 2.2 0.9ZM4.5 0.9Q4.5 0.1 5.4 -0.1Q5.3 0.8 4.5 0.9ZM4.5 0.9Q5.3 1 5.4 1.9Q4.5 1.7 4.5 0.9ZM6.8 0.9Q6.8 0.2 7.5 0.1Q7.4 0.8 6.8 0.9ZM6.8 0.9Q7.4 1 7.5 1.7Q6.8 1.6 6.8 0.9ZM9 0.9Q9 0.4 9.6 0.3Q9.5 0.8 9 0.9ZM9 0.9Q9.5 1 9.6 1.5Q9 1.4 9 0.9ZM9 0.9Q9.5 0.5 10 0.9Q9.5 1.3 9 0.9ZM-0.1 0.8 2.1 0.8 4.4 0.8 6.6 0.8 8.9 0.8 9.1 1 6.9 1 4.6 1 2.4 1 0.1 1Z
  badge: {shapes: [M48 1C78 -3 100 22 100 54S76 100 48 100 0 86 0 56 20 5 48 1Z], rim: "{{ timber }}", line: "#4a3820",
          dull: ["#4a5030", 0.4], plaque: "#fffcf2", edge: "#b98a52", radius: 2.8, ink: "#33301e", font: Philosopher,
          figures: Source Serif 4, depth: 0.3}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Philosopher' }}"
color: "#182014"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Cover, bleed: true, fill: "{{ '#3c4a30' if side == 'front' else deep }}", texture: linen, low_ink: clear}
  - {name: Page, if: side == 'front', at: "{{ face.room }}", inset: -0.4, radius: 2, fill: "{{ paper }}",
     texture: parchment, lift: 0.5, stroke: "{{ tone | mix('white', 0.15) }}", stroke_width: 0.9}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 1
        bottom: "{{ 0 if the.stats_height or the.worded and upright else 1 }}"
        gap: "{{ 0 if upright else 1.5 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: nature,
                 bottom: "{{ -lap }}", radius: 1, stroke: "#8a7a54", stroke_width: 0.2}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: nature, bottom: "{{ -lap }}", radius: 1,
                 stroke: "#8a7a54", stroke_width: 0.2, boxes: [
                  {name: Figure, if: the.scene, x: 14%, right: 14%, y: 7%, bottom: 12%, include: parts/figure.yaml}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.2, y: 1.2, width: 7,
                 height: 7, padding: 1, fill: "{{ paper }}", color: "{{ deep }}"}
              - {name: Corner stats, if: the.corner_stats, inset: 0.5, bottom: 0.6, include: parts/stats.yaml}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((4 if the.worded else 6.5) if the.title else 0) }}"
            arrange: column
            boxes:
              - name: Heading
                if: the.title
                x: "{{ the.clearance }}"
                height: 9.4
                boxes:
                  - {name: Left sprig, path: "{{ sprig }}", x: 4.6, y: 50%, width: 0, height: 0, fill: "#6c9c48", bevel: 0.4, lift: 0.3,
                     low_ink: hide}
                  - {name: Right sprig, path: "{{ sprig }}", right: 4.6, y: 50%, width: 0, height: 0, rotate: 180, fill: "#6c9c48",
                     bevel: -0.4, lift: 0.3, low_ink: hide}
                  - {name: Label, path: "{{ label }}", view: [100, 100], x: 4, right: 4, fill: "#fffcf2", lift: 0.5,
                     stroke: "{{ tone }}", stroke_width: 0.4}
                  - {name: Title, text: "{{ the.title }}", x: 6, right: 6, y: 0.5, bottom: 0.7, font: "{{ display }}", size: 16,
                     bold: true, leading: 0.9, color: "{{ deep }}"}
              - {name: Room for the leaf, if: the.clearance and not the.title, height: 11.5}
              - {name: Type, text: "{{ the.subtitle }}", width: "{{ 10 + the.subtitle | length * 1.8 / min(the.scale, 1) }}",
                 height: 4.2, offset: [0, -0.8], path: "{{ label }}", view: [100, 100], fill: "{{ tone | mix('#16241a', 0.2) }}",
                 font: "{{ display }}", size: 9, bold: true, leading: 1, color: white}
              - name: Words
                if: the.worded
                inset: 2.2
                y: "{{ 0.4 if the.title else 2 }}"
                bottom: "{{ 1.4 if the.stats_height else 2.2 }}"
                grow: [0, "{{ the.stats_height - 5.5 if the.foot and upright else 0 }}"]
                arrange: column
                pack: center
                gap: 1.3
                leading: 1.14
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 25, bold: true, leading: 1,
                     color: "{{ deep }}"}
                  - {name: Text, text: "{{ the.text }}", style: nature, height: "{{ the.text_height }}", size: "{{ the.size + 0.75 }}",
                     align: "{{ the.align }}"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                     size: "{{ the.flavor_size + 0.5 }}", italic: true, color: "#46503a"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Twigs, for: "turn in [0, 180]", path: "{{ twig }}", x: 50%, bottom: 2, width: 0, height: 1.8, rotate: "{{ turn }}",
           scale: 1.3, fill: "{{ moss }}"}]}
      - {name: Stats, if: the.stats and not the.corner_stats, x: 0.6, right: 0.6, offset: [0, -0.5], height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Cost, text: "{{ the.cost }}", path: M0 0H50C82 0 100 20 100 50S80 100 50 100 0 82 0 50Z, view: [100, 100], x: 0.2, y: 0.2,
         width: "{{ the.cost_width + 1 }}", height: 11, padding: 1, fill: "{{ accent }}", stroke: "#fffcf2", stroke_width: 0.5,
         bevel: 0.6, lift: 0.5, size: 19, bold: true, font: Source Serif 4, leading: 1, color: "{{ accent | mix(accent | ink, 0.88) }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - name: Foliage
        for: turn in [0, 180]
        rotate: "{{ turn }}"
        low_ink: hide
        boxes:
          - {name: Far leaves, include: parts/nature-ferns.yaml, inset: -4, let: {green: "{{ deep | mix(moss, 0.4) }}", growth: 1.5}}
      - name: Device
        arrange: column
        pack: center
        boxes:
          - name: Garland
            width: "{{ the.crest - 3 }}"
            height: "{{ the.crest - 3 }}"
            include: parts/garland.yaml
            let:
              emblem: "{{ the.emblem or 'oak-leaf' }}"
              garland: {leaves: ["#5c8448", "#b4c884", "#84a860"], flowers: ["{{ paper }}", "#d8806c"], heart: "{{ accent }}", disc: "{{ paper }}",
                        ink: "{{ deep }}", lift: 0.3}
          - {name: Titles, if: the.game, width: 46, height: "{{ the.logo - 3 }}", font: "{{ display }}", color: "{{ paper }}", include: parts/logo.yaml,
             let: {logo_height: "{{ the.logo - 3 }}"}}
