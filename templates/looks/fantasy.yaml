# High fantasy: tooled leather, a gilded frame, a ribbon, a jewel and parchment.
let:
  the: "{{ deck.usual(card) }}"
  style: fantasy
  tone: "{{ the.shade or '#2c3f86' }}"
  gold: "{{ the.accent or '#d8b25c' }}"
  gilt: ["{{ gold | mix('#fffbe0', 0.6) }}", "{{ gold }}", "{{ gold | mix('#6a3400', 0.5) }}", "{{ gold }}"]
  cloth: "{{ tone | mix('#100818', 0.36) }}"
  night: "{{ tone | mix('#0d0910', 0.72) }}"
  display: "{{ the.title_font or 'Cinzel' }}"
  upright: "{{ the.flow == 'column' }}"
  lap: "{{ 4.6 if upright and the.title else 0 }}"  # of the picture, behind the ribbon
  shield: M50 0Q75 9 100 5V48Q100 82 50 100Q0 82 0 48V5Q25 9 50 0Z
  jewel: M30 0H70L100 30V70L70 100H30L0 70V30Z
  round: M0 50a50 50 0 1 1 0 .01Z
  filigree: M0 0H12Q9.8 .7 9.4 2.3Q7.8 .9 6.4 2.1Q7.7 3.4 6.3 4.5Q5.3 3.3 4.2 4.2Q3.3 5.3 4.5 6.3Q3.4 7.7 2.1 6.4Q.9 7.8 2.3 9.4Q.7 9.8 0 12ZM1.3 1.3Q1.5 3.2 3.2 3.2Q3.2 1.5 1.3 1.3Z
  flourish: M0 50L40 42Q44 10 47 42L50 0 53 42Q56 10 60 42L100 50 60 58Q56 90 53 58L50 100 47 58Q44 90 40 58Z
  badge: {shapes: ["{{ round }}", "{{ shield }}"], rim: "{{ gilt }}", dull: ["#201020", 0.15], plaque: "{{ night }}", edge: "{{ gold }}",
          radius: 1.2, ink: "{{ gold | mix('white', 0.65) }}", font: Source Serif 4, figures: Source Serif 4, depth: 0.5,
          on_panel: "#5c4020"}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Source Serif 4' }}"
color: "#fff6de"
align: center
valign: middle
balance: true
polish: true
boxes:
  - {name: Leather, bleed: true, fill: "#1c1420", texture: leather, low_ink: clear}  # alike on all, to hide a miscut
  - {name: Frame, at: "{{ face.room }}", inset: -0.3, radius: 2.2, fill: "{{ gilt }}", gradient: diagonal, bevel: 0.3, lift: 0.5,
     boxes: [{name: Lining, inset: 1, radius: 1.4, fill: "{{ cloth }}", texture: leather, low_ink: clear}]}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        inset: 0.7
        bottom: "{{ 0 if the.stats_height or the.worded and upright else 0.7 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: fantasy,
                 bottom: "{{ -lap }}", radius: 1.4}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: fantasy,
                 bottom: "{{ -min(lap, 2) }}", radius: 1.4, boxes: [
                  {name: Figure, if: the.scene, x: 17%, right: 17%, y: 9%, bottom: 10%, include: parts/figure.yaml}]}
              - {name: Recess, bottom: "{{ -lap }}", radius: 1.4, bevel: -0.6}
              - {name: Left corner, if: not the.cost and the.art_scale > 0.5, path: "{{ filigree }}", x: -0.3, y: -0.3, width: 12,
                 height: 12, fill: "{{ gilt }}", gradient: diagonal, bevel: 0.2, lift: 0.4, low_ink: hide}
              - {name: Right corner, if: the.art_scale > 0.5, path: "{{ filigree }}", right: -0.3, y: -0.3, width: 12, height: 12,
                 rotate: 90, fill: "{{ gilt }}", gradient: diagonal, bevel: 0.2, lift: 0.4, low_ink: hide}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 1.5, bottom: 1, width: 7,
                 height: 7, padding: 1, fill: "{{ night }}", stroke: "{{ gold }}"}
          - name: Lower part
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and the.titled_height - ((4.5 if the.worded else 7) if the.title else 0) }}"
            boxes:
              - {name: Parchment, if: the.worded, x: 1, right: 1, y: "{{ 5 if the.title else 1 }}",
                 bottom: "{{ 1.7 if not the.stats_height else 1.7 - the.stats_height if upright else 0.6 }}", radius: 0.8,
                 fill: "#fbf1d6", texture: parchment, bevel: -0.5, stroke: "{{ gold }}"}
              - name: Lettering
                arrange: column
                boxes:
                  - name: Heading
                    if: the.title
                    x: "{{ the.clearance }}"
                    height: 9.4
                    boxes:
                      - {name: Tails, path: M-1.6 26H10V108H-1.6L1.6 67ZM101.6 26H90V108H101.6L98.4 67Z, view: [100, 100],
                         fill: "{{ tone | mix('#100818', 0.55) }}", stroke: "{{ gold }}", stroke_width: 0.3, lift: 0.4}
                      - {name: Ribbon, path: M0 7Q50 -7 100 7V100Q50 90 0 100Z, view: [100, 100], x: 2.8, right: 2.8,
                         fill: "{{ tone | mix('#100818', 0.25) }}", texture: linen,
                         bevel: 0.9, lift: 0.7, stroke: "{{ gold }}", stroke_width: 0.45}
                      - {name: Title, text: "{{ the.title }}", x: 4.8, right: 4.8, y: 0.6, bottom: 1, size: 13.5, bold: true,
                         font: "{{ the.narrow_title or display }}", leading: 0.95}
                  - {name: Room for the jewel, if: the.clearance and not the.title, height: 11.5}
                  - {name: Type, text: "{{ the.subtitle }}", width: "{{ 12 + the.subtitle | length * 1.9 / min(the.scale, 1) }}",
                     height: 4.2, offset: [0, -0.5], path: M0 0H100Q97 20 95 70T90 100H10Q6 100 5 70T0 0Z, view: [100, 100],
                     fill: "{{ gold | mix('#fffbe0', 0.3) }}", bevel: 0.5, lift: 0.4, font: "{{ display }}", size: 7.5, bold: true,
                     tracking: 0.06, leading: 1, color: "{{ gold | mix(gold | ink, 0.88) }}"}
                  - name: Words
                    if: the.worded
                    inset: 3.6
                    y: "{{ 0.8 if the.title else 2.6 }}"
                    bottom: "{{ 1.6 if the.stats_height else 2.8 }}"
                    grow: [0, "{{ the.stats_height - 5 if the.foot and upright else 0 }}"]
                    arrange: column
                    pack: center
                    gap: 1.1
                    color: "#2a1c10"
                    leading: 1.16
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 18, bold: true,
                         color: "{{ cloth }}"}
                      - {name: Text, text: "{{ the.text }}", style: fantasy, height: "{{ the.text_height }}", size: "{{ the.size }}",
                         align: "{{ the.align }}"}
                      - {name: Rule, if: the.text and the.flavor and the.art_scale > 0.3, path: "{{ flourish }}",
                         view: [100, 100], width: 26, height: 1.1, fill: "#b08840"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "#5c4020"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Clasp, path: "{{ flourish }}", view: [100, 100], x: 22%, right: 22%, bottom: -0.2, height: 4,
           fill: "{{ gilt }}", lift: 0.3},
          {name: Gem, sides: 4, start: 45, bottom: -0.2, height: 4, fill: "{{ tone }}", bevel: 0.6, stroke: "{{ gold }}",
           stroke_width: 0.45}]}
      - {name: Stats, if: the.stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Jewel, path: "{{ jewel }}", view: [100, 100], x: -0.5, y: -0.5, width: "{{ the.cost_width + 2 }}", height: 12,
         fill: "{{ gilt }}", gradient: diagonal, bevel: 0.4, lift: 0.7}
      - {name: Cost, text: "{{ the.cost }}", path: "{{ jewel }}", view: [100, 100], x: 0.6, y: 0.6,
         width: "{{ the.cost_width - 0.2 }}", height: 9.8, padding: 0.8, fill: "{{ cloth }}",
         bevel: 1.5, font: Source Serif 4, size: 19, bold: true, leading: 1}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Field, inset: 0.7, radius: 1.4, fill: ["{{ tone }}", "{{ cloth }}", "{{ night }}"], gradient: radial, texture: leather,
         bevel: -0.7, low_ink: clear}
      - {name: Tooling, inset: 3.4, radius: 1, stroke: "{{ gold }}", stroke_width: 0.2}
      - {name: Studs, inset: 2.2, radius: 1, stroke: "{{ gold }}", stroke_width: 0.55, dash: [0, 2], low_ink: hide}
      - name: Corner
        for: corner in range(4)
        x: "{{ 0.4 if corner in [0, 3] }}"
        right: "{{ 0.4 if corner in [1, 2] }}"
        y: "{{ 0.4 if corner < 2 }}"
        bottom: "{{ 0.4 if corner > 1 }}"
        width: 15
        height: 15
        rotate: "{{ corner * 90 }}"
        path: "{{ filigree }}"
        view: [12, 12]
        fill: "{{ gilt }}"
        gradient: diagonal
        bevel: 0.25
        lift: 0.5
      - name: Medallion
        inset: 4.5
        y: "{{ 9 if the.game else 20 }}%"
        bottom: "{{ 33 if the.game else 20 }}%"
        boxes:
          - {name: Small rays, shape: star, sides: 24, waist: 0.76, start: 7.5, inset: 2, fill: "{{ gold | mix('#5a2c00', 0.35) }}",
             bevel: 0.3, lift: 0.6}
          - {name: Rays, shape: star, sides: 8, waist: 0.58, inset: -1, fill: "{{ gilt }}", gradient: diagonal, bevel: 0.6, lift: 0.6}
          - {name: Ring, sides: 64, x: 14%, right: 14%, y: 14%, bottom: 14%, fill: "{{ gilt }}", bevel: 0.4, lift: 0.6, boxes: [
              {name: Enamel, sides: 64, inset: 1.3, fill: ["{{ cloth }}", "{{ night }}"], gradient: radial, bevel: -0.8}]}
          - {name: Emblem, icon: "{{ the.emblem or 'wyvern' }}", x: 27%, right: 27%, y: 27%, bottom: 27%, style: fantasy,
             tint: "{{ gold | mix('white', 0.15) if not the.emblem }}", color: "{{ gold | mix('white', 0.4) }}"}
      - {name: Titles, arrange: column, inset: 6.5, y: 67%, bottom: 11%, font: "{{ display }}", bold: true, boxes: [
          {name: Game, text: "{{ the.game }}", size: 19, leading: 1, shadow: black, color: "{{ gold | mix('white', 0.55) }}",
           sheen: ["#ffffff99", transparent, "#7a400066"]},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 8, tracking: 0.14, color: "{{ gold | mix('white', 0.6) }}"}]}
