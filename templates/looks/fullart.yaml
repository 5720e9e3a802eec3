# Full art: the picture fills the card, under smoked glass and fine white type.
let:
  the: "{{ deck.usual(card, corners='picture') }}"
  style: fullart
  tone: "{{ the.shade or '#1f7a86' }}"
  gold: "{{ (the.accent or '#d4a03c') | mix('white', 0.45) }}"
  gilt: ["{{ gold | mix('white', 0.5) }}", "{{ gold }}", "{{ gold | mix('#5a3000', 0.45) }}"]
  night: "{{ tone | mix('#060814', 0.82) }}"
  smoke: "{{ night ~ 'd8' }}"
  display: "{{ the.title_font or 'Marcellus' }}"
  upright: "{{ the.flow == 'column' }}"
  lozenge: M50 0Q66 4 100 50Q66 96 50 100Q34 96 0 50Q34 4 50 0Z
  flourish: M0 50L46 42 50 0 54 42 100 50 54 58 50 100 46 58Z
  badge: {shapes: [M0 50a50 50 0 1 1 0 .01Z], rim: "{{ gilt }}", line: "#0a0b12",
          dull: ["#060814", 0.25], plaque: "{{ night }}", edge: "{{ gold }}", radius: 2.8,
          ink: "{{ gold | mix('white', 0.5) }}", font: Fira Sans Condensed, figures: Fira Sans, depth: 0.35}
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: white
align: center
valign: middle
balance: true
polish: true
background: "{{ '#0a0b12' if side == 'front' else night }}"  # alike on all, to hide a miscut
boxes:
  - {name: Image, if: side == 'front' and the.image and not (the.window and upright), image: "{{ the.image }}", focus: "{{ the.focus }}",
     zoom: "{{ the.zoom }}", ground: "{{ tone }}", at: "{{ face.room }}", inset: -1, radius: 2.4}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    let:
      lower: "{{ (the.titled_height or 0) - ((3.5 if the.worded else 6) if the.title else 0) }}"
      under: "{{ min(lower, 17) }}"  # of the picture, behind the glass
    boxes:
      - name: Body
        arrange: "{{ the.flow }}"
        gap: "{{ 0 if upright else 1 }}"
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Image, if: the.image and upright, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}",
                 ground: "{{ tone }}", scenery: "{{ the.scenery }}", style: fullart,
                 inset: -1, bottom: "{{ -1 - lower - the.stats_height }}", radius: 2.4}
              - {name: Scene, if: not the.image, scenery: "{{ the.scenery }}", style: fullart,
                 inset: "{{ -1 if upright else 0 }}", bottom: "{{ -1 - under if upright else 1 }}", radius: 2.4, boxes: [
                  {name: Figure, if: the.scene, x: 13%, right: 13%, y: 4, bottom: "{{ under if upright else 6 }}", include: parts/figure.yaml}]}
              - {name: Dusk, if: upright and not the.image, inset: -1.1, bottom: "{{ -1.1 - under }}", height: "{{ under }}",
                 fill: [transparent, "#0a0b1230", "#0a0b1290", "#0a0b12"], low_ink: hide}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, right: 0.6, y: 0.6, width: 7,
                 height: 7, padding: 1.1, fill: "{{ smoke }}", stroke: "{{ gold }}"}
              - {name: Corner stats, if: the.corner_stats, inset: 0.8, bottom: 0.8, include: parts/stats.yaml}
          - name: Glass
            if: the.title or the.cost or the.subtitle or the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.titled_height and lower }}"
            boxes:
              - {name: Pane, if: the.title or the.subtitle or the.worded, inset: 0.8, y: 0, radius: 2,
                 bottom: "{{ 0.8 - the.stats_height if upright else 0.8 }}", fill: "{{ smoke if the.image else (night | mix(tone, 0.2)) ~ 'c8' }}",
                 stroke: "{{ gold }}", stroke_width: 0.25}
              - name: Lettering
                arrange: column
                boxes:
                  - {name: Title, text: "{{ the.title }}", x: "{{ the.clearance + 3 }}", right: 3, y: 0.8, height: 8,
                     font: "{{ the.narrow_title or display }}", size: 14.5, caps: true, tracking: 0.05, leading: 0.98}
                  - {name: Room for the cost, if: the.clearance and not the.title, height: 11.5}
                  - {name: Kind, if: the.subtitle, arrange: row, x: 3, right: 3, height: 3.6, boxes: [
                      {name: Left line, path: M0 50L100 0V100Z, view: [100, 100], height: 0.45, fill: "{{ gold }}"},
                      {name: Type, text: "{{ the.subtitle }}", width: "{{ min(5 + the.subtitle | length * 1.9 / min(the.scale, 1), 44) }}",
                       size: 7, caps: true, tracking: 0.16, leading: 1, color: "{{ gold }}"},
                      {name: Right line, path: M100 50L0 0V100Z, view: [100, 100], height: 0.45, fill: "{{ gold }}"}]}
                  - name: Words
                    if: the.worded
                    inset: 3.4
                    y: "{{ 1.2 if the.title else 2.4 }}"
                    bottom: "{{ 1.4 if the.stats_height else 2.8 }}"
                    grow: [0, "{{ the.stats_height - 5.5 if the.foot and upright else 0 }}"]
                    arrange: column
                    pack: center
                    gap: 1.3
                    boxes:
                      - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 18, caps: true, tracking: 0.04}
                      - {name: Text, text: "{{ the.text }}", style: fullart, height: "{{ the.text_height }}", size: "{{ the.size }}",
                         align: "{{ the.align }}"}
                      - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}",
                         size: "{{ the.flavor_size }}", italic: true, color: "{{ gold }}"}

      - {name: Foot, if: the.foot, height: "{{ the.stats_height }}", decoration: true, boxes: [
          {name: Flourish, path: "{{ flourish }}", view: [100, 100], x: 28%, right: 28%, bottom: 2.4, height: 2.2, fill: "{{ gold }}"}]}
      - {name: Stats, if: the.stats and not the.corner_stats, height: "{{ the.stats_height }}", include: parts/stats.yaml}

  - name: Price
    if: side == 'front' and the.cost
    at: "{{ face.room }}"
    boxes:
      - {name: Setting, path: "{{ lozenge }}", view: [100, 100], x: -0.3, y: -0.3, width: "{{ the.cost_width + 2.6 }}", height: 12.4,
         fill: "{{ gilt }}", bevel: 0.3, lift: 0.6, boxes: [
          {name: Cost, text: "{{ the.cost }}", path: "{{ lozenge }}", view: [100, 100], inset: 0.7, padding: 1.4, size: 16, bold: true,
           leading: 1, fill: "{{ night }}", bevel: -0.5}]}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Scene, scenery: "{{ the.scenery or 'lake' }} night 0", style: fullart, tint: "{{ tone }}", inset: "{{ the.edge }}", bottom: 18%,
         boxes: [{name: Emblem, icon: "{{ the.emblem or 'polar-star' }}", style: fullart, x: 18%, right: 18%, y: 22%, bottom: 14%,
                  color: "{{ gold }}"}]}
      - {name: Shade, inset: "{{ the.edge }}", y: 64%, bottom: 17.5%, fill: [transparent, "{{ night }}", "{{ night }}"], low_ink: clear}
      - {name: Line, radius: 1.6, stroke: "{{ gold }}", stroke_width: 0.3}
      - {name: Flourish, if: the.game, path: "{{ flourish }}", view: [100, 100], x: 22%, right: 22%, y: 72.6%, height: 2.4, fill: "{{ gold }}"}
      - {name: Titles, if: the.game, inset: 5, height: "{{ the.logo * 0.7 }}", bottom: 2.4, font: "{{ display }}", include: parts/logo.yaml,
         let: {logo_height: "{{ the.logo * 0.7 }}"}}
