# Full art: the picture fills the card, under smoked glass and fine white type.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.shade or '#1f7a86' }}"
  gold: "{{ (the.accent or '#d4a03c') | mix('white', 0.58) }}"
  night: "{{ tone | mix('#060814', 0.88) }}"
  smoke: "{{ night ~ 'd0' }}"
  glass: "{{ smoke if the.image else night | mix(tone, 0.1) }}"
  display: "{{ the.title_font or 'Marcellus' }}"
  upright: "{{ the.flow == 'column' }}"
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: white
align: center
valign: middle
balance: true
background: "{{ night }}"
boxes:
  - {name: Image, if: side == 'front' and the.image, image: "{{ the.image }}", focus: "{{ the.focus }}",
     zoom: "{{ the.zoom }}", ground: "{{ tone }}", bleed: true}
  - {name: Scene, if: side == 'back' or not the.image, bleed: true, include: parts/fullart-scene.yaml}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.8
    boxes:
      - name: Heading
        if: the.title or the.cost
        height: "{{ 14.6 if the.subtitle else 11.4 }}"
        boxes:
          - {name: Shade, inset: "{{ the.edge }}", bottom: -9,
             fill: ["{{ smoke }}", "{{ smoke }}", "{{ night ~ 'a0' }}", transparent], low_ink: clear, if: the.image}
          - {name: Title, text: "{{ the.title }}", x: 1.2, right: "{{ the.cost_width + 2.5 if the.cost else 1 }}",
             height: 10.4, font: "{{ the.narrow_title or display }}", size: 16, caps: true, tracking: 0.05,
             leading: 1, align: start}
          - {name: Line, if: the.title, path: M0 0L100 50 0 100Z, view: [100, 100], x: 1.2, right: 25%, y: 10.4,
             height: 0.35, fill: "{{ gold }}"}
          - {name: Type, text: "{{ the.subtitle }}", x: 1.2, y: 11.2, height: 3.4, size: 6.5, caps: true,
             tracking: 0.2, leading: 1, align: start, color: "{{ gold }}", halo: "{{ night ~ '50' if the.image }}"}
          - {name: Cost, if: the.cost, text: "{{ the.cost }}", path: M50 0Q62 0 100 50Q62 100 50 100T0 50Q38 0 50 0Z,
             view: [100, 100], right: 0, width: "{{ the.cost_width + 1.6 }}", height: 11.6, padding: 1.8,
             size: 15, fill: "{{ night }}", stroke: "{{ gold }}", stroke_width: 0.35}

      - name: Body
        arrange: "{{ the.flow }}"
        pack: end
        gap: 0.8
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Halo, if: the.scene, sides: 48, x: 6%, right: 6%, y: 2%, bottom: 2%, fill: "{{ night ~ '99' }}",
                 stroke: "{{ gold }}", stroke_width: 0.2}
              - {name: Icon, if: the.scene, icon: "{{ the.scene }}", x: 19%, right: 19%,
                 y: "{{ 17 if the.art_scale > 0.5 else 0 }}%", bottom: "{{ 17 if the.art_scale > 0.5 else 0 }}%",
                 color: "{{ '#fffaf0' | pen(tone) }}"}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", shape: ellipse, x: 0, bottom: 0, width: 7,
                 height: 7, padding: 1.1, fill: "{{ smoke }}", stroke: "{{ gold }}"}
          - name: Glass
            if: the.worded
            width: "{{ the.words_width }}"
            height: "{{ the.words_height and the.words_height - (5 if the.subtitle else 1) }}"
            boxes:
              - {name: Pane, radius: 1.6, fill: "{{ glass }}", stroke: "{{ gold }}", stroke_width: 0.18}
              - name: Words
                arrange: column
                pack: center
                padding: 2.4
                gap: 1.3
                boxes:
                  - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 18, caps: true,
                     tracking: 0.04}
                  - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}",
                     align: "{{ the.align }}"}
                  - {name: Flavor, text: "{{ the.flavor }}", height: auto, align: "{{ the.align }}", size: "{{ the.flavor_size }}", italic: true,
                     color: "{{ gold }}"}

      - name: Foot
        if: the.foot
        height: "{{ the.stats_height - 1 }}"
        decoration: true
        boxes:
          - {name: Flourish, path: M0 50L46 44 50 0 54 44 100 50 54 56 50 100 46 56Z, view: [100, 100], x: 25%, right: 25%, y: 38%,
             bottom: 38%, fill: "{{ gold }}"}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height - 1 }}"
        pack: center
        leading: 1
        radius: 1.6
        fill: "{{ glass }}"
        boxes:
          - name: Stat
            for: stat in the.slots
            boxes:
              - {name: Divider, if: loop.index0 % the.columns, path: M50 0L100 50 50 100 0 50Z, view: [100, 100],
                 x: -0.2, width: 0.4, y: 1, bottom: 1, fill: "{{ gold }}"}
              - {name: Value, if: stat.value, text: "{{ stat.value }}", inset: 0.4, bottom: 3.3,
                 size: "{{ 15 if stat.short else 10 }}"}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, bottom: 0.3, height: 3.3, font: Fira Sans Condensed, size: 6,
                 caps: true, tracking: 0.04, color: "{{ gold }}"}
              - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    boxes:
      - {name: Shade, inset: "{{ the.edge }}", y: 56%, fill: [transparent, "{{ smoke }}", "{{ night }}"], low_ink: hide}
      - {name: Line, radius: 1.6, stroke: "{{ gold }}", stroke_width: 0.22}
      - {name: Diamond, sides: 4, start: 45, inset: 8, y: 12%, bottom: 52%, fill: "{{ smoke }}", stroke: "{{ gold }}",
         stroke_width: 0.35}
      - {name: Emblem, icon: "{{ the.emblem or 'polar-star' }}", x: 35%, right: 35%, y: 21%, bottom: 61%,
         color: "{{ gold }}"}
      - {name: Titles, arrange: column, inset: 4, y: 72%, font: "{{ display }}", caps: true, boxes: [
          {name: Game, text: "{{ the.game }}", size: 19, leading: 1.05, tracking: 0.1},
          {name: Deck, text: "{{ the.deck }}", height: 4.5, size: 7.5, tracking: 0.3, color: "{{ gold }}"}]}
