# A picture book: a cloth cover with stitches, cut paper, a ribbon, a star and buttons.
let:
  the: "{{ deck.usual(card) }}"
  style: storybook
  tone: "{{ the.vivid or '#3d9be0' }}"
  strong: "{{ (the.shade or '#2f7fc4') | mix(tone, 0.25) }}"
  accent: "{{ the.accent or '#ffcf4d' }}"
  deep: "{{ tone | mix('#2b2350', 0.55) }}"
  cloth: "{{ tone | mix('#d8ccc0', 0.3) }}"
  cloud: "#fffdf7"
  display: "{{ the.title_font or 'Fredoka' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4.6 if upright and the.title else 0 }}"  # of the picture, behind the ribbon
  # Drawings, as SVG path data
  star: M43 6Q50 -4 57 6L68 24 91 29Q103 33 96 43L82 60 84 86Q84 98 72 94L50 85 28 94Q16 98 16 86L18 60 4 43Q-3 33 9 29L32 24Z
  tails: M1 30H12V112H1Q-1 112 0 98L2.4 71 0 44Q-1 30 1 30ZM99 30H88V112H99Q101 112 100 98L97.6 71 100 44Q101 30 99 30Z
  ribbon: M0 22Q0 10 3 9Q50 -9 97 9Q100 10 100 22V90Q100 102 97 100Q50 88 3 100Q0 102 0 90Z
  sprigs: M-3 0Q-6-2.6-9 0Q-6 2-3 0ZM-9.6 0Q-12-2-14.4 0Q-12 1.6-9.6 0ZM3 0Q6-2.6 9 0Q6 2 3 0ZM9.6 0Q12-2 14.4 0Q12 1.6 9.6 0Z
  badge: {shapes: [M0 50a50 50 0 1 1 0 .01Z], rim: "{{ cloud }}", dull: ["#8a70e0", 0.12], plaque: "{{ accent | mix('white', 0.45) }}",
          edge: "{{ cloud }}", radius: 2.8, ink: "{{ accent | mix('white', 0.45) | ink | mix('#37304a', 0.3) }}", font: Fredoka,
          figures: "{{ display }}", depth: 0.35,
          on_panel: "{{ deep }}"}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Nunito' }}"
color: "#241e38"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Margin, bleed: true, fill: "#fff6e0", low_ink: clear}  # alike on all, to hide a miscut
  - {name: Cloth, at: "{{ face.room }}", inset: -1.3, radius: 4.2, fill: "{{ cloth }}", texture: linen, low_ink: clear}
  - {name: Stitches, at: "{{ face.room }}", inset: -0.4, radius: 3.4, stroke: "{{ cloud | pen(tone) }}", stroke_width: 0.35, dash: [1.3, 0.9]}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 0.9
        bottom: "{{ 0 if the.stats_height or the.worded and upright else 0.9 }}"
        gap: "{{ 0 if upright else 1.5 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Mount, inset: -0.3, bottom: "{{ -lap - 0.3 }}", radius: 3, fill: "{{ cloud }}", lift: 0.4, low_ink: clear}
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: storybook,
                 inset: 0.6, bottom: "{{ 0.6 - lap }}", radius: 2.3}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: storybook, inset: 0.6,
                 bottom: "{{ 0.6 - min(lap, 3) }}", radius: 2.3, boxes: [
                  {name: Figure, if: the.scene, x: 18%, right: 18%, y: 10%, bottom: 11%, include: parts/figure.yaml}]}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, y: 1.5, width: 7, height: 7,
                 padding: 1, fill: "{{ cloud }}", color: "{{ deep }}"}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((4 if the.worded else 7) if the.title else 0) }}"
            boxes:
              - {name: Page, if: the.worded, inset: -0.3, y: "{{ 2.5 if the.title else 0.8 }}", radius: 3, lift: 0.4,
                 fill: "{{ tone | mix('#fffaea', 0.95) }}", texture: paper, stroke: "{{ cloud }}", stroke_width: 0.9,
                 bottom: "{{ 0.6 if not the.stats_height else 0.6 - the.stats_height if upright else 0.6 }}", low_ink: clear}
              - name: Lettering
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    height: 9.6
                    boxes:
                      - {name: Tails, path: "{{ tails }}", view: [100, 100], x: -1, right: -1, fill: "{{ deep }}", lift: 0.3}
                      - {name: Ribbon, path: "{{ ribbon }}", view: [100, 100], x: 2.4, right: 2.4, fill: "{{ strong }}", bevel: 0.5, lift: 0.5}
                      - {name: Title, text: "{{ the.title }}", x: 4.4, right: 4.4, y: 0.6, bottom: 1, font: "{{ display }}", size: 17,
                         bold: true, leading: 0.92, color: white}
                  - {name: Room for the star, if: the.clearance and not the.title, height: 11.5}
                  - {name: Type, text: "{{ the.subtitle }}", width: "{{ 9 + the.subtitle | length * 1.8 / min(the.scale, 1) }}",
                     height: 4.4, offset: [0, -1], radius: 2.2, fill: "{{ tone | mix('white', 0.72) }}", stroke: "{{ cloud | pen(tone) }}", stroke_width: 0.4,
                     lift: 0.3, font: "{{ display }}", size: 9, bold: true, leading: 1, color: "{{ tone | mix('#2b2350', 0.75) }}"}
                  - name: Words
                    if: the.worded
                    inset: 2.6
                    y: "{{ 0.2 if the.title else 2.6 }}"
                    bottom: "{{ 1.4 if the.stats_height else 2.2 }}"
                    grow: [0, "{{ the.stats_height - 6 if the.foot and upright else 0 }}"]
                    arrange: column
                    pack: center
                    gap: 1.3
                    leading: 1.15
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24, bold: true, leading: 1.05,
                         color: "{{ deep }}"}
                      - {name: Text, text: "{{ the.text }}", style: storybook, height: "{{ the.text_height }}", size: "{{ the.size + 0.5 }}",
                         align: "{{ the.align }}"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size + 0.25 }}", italic: true, color: "{{ tone | mix('#241e38', 0.75) }}"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, low_ink: hide, boxes: [
          {name: Sprigs, path: "{{ sprigs }}", x: 50%, y: 100%, offset: [0, -4.2], fill: "#8cc878"},
          {name: Flower, shape: star, sides: 8, waist: 0.74, bottom: 1.9, height: 4.6, fill: "{{ cloth }}",
           boxes: [{name: Heart, sides: 24, y: 30%, bottom: 30%, fill: "{{ accent }}"}]}]}
      - {name: Stats, if: the.stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Star, path: "{{ star }}", view: [100, 100], x: -0.9, y: -1.1, width: "{{ the.cost_width * 1.25 + 1.4 }}", height: 13.8,
         fill: "{{ accent }}", bevel: 0.7, lift: 0.7, stroke: "{{ cloud | pen(accent) }}", stroke_width: 0.6}
      - {name: Cost, text: "{{ the.cost }}", x: "{{ the.cost_width * 0.225 - 0.2 }}", y: 2.7, width: "{{ the.cost_width * 0.8 }}",
         height: 7, font: "{{ display }}", size: 17, bold: true, leading: 1, color: "{{ accent | mix(accent | ink, 0.82) }}"}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Mount, inset: 0.6, radius: 3, fill: "{{ cloud }}", lift: 0.4, low_ink: clear}
      - {name: Scene, scenery: "{{ the.scenery or 'meadow' }} dusk 1", style: storybook, tint: "{{ the.tone }}", inset: 1.5, radius: 2.3,
         boxes: [{name: Emblem, icon: "{{ the.emblem or 'rabbit' }}", style: storybook, x: 20%, right: 20%,
                  y: "{{ 46 if the.game else 36 }}%", bottom: 8%, color: "{{ cloud }}"}]}
      - {name: Titles, inset: 5, y: 9%, bottom: 60%, font: "{{ display }}", color: "{{ cloud }}", include: parts/logo.yaml}
