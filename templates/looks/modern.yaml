# A modern board game: bold colour, soft panels and clear figures.
let:
  the: "{{ deck.usual(card) }}"
  tone: "{{ the.tone or '#1f6a7d' }}"
  accent: "{{ the.accent or '#f6c445' }}"
  deep: "{{ tone | mix('#10121c', 0.55) }}"
  display: "{{ the.title_font or 'Fira Sans Condensed' }}"
  paper: "#fdf9f0"
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "{{ tone | ink }}"
align: center
valign: middle
background: "{{ tone }}"
boxes:
  - path: M0 0H34L14 16ZM34 0L52 17H14ZM70 0H100L88 17ZM52 17L70 0V30ZM0 30L14 16V60L0 52ZM100 38V70L86 55ZM0 74L22 100H0ZM40 100L58 80 76 100ZM100 84V100L82 84Z
    view: [100, 100]
    bleed: true
    fill: "{{ tone | mix('white', 0.08) }}"
    low_ink: hide

  - if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    pack: spread
    gap: 1.4
    boxes:
      # Title and cost
      - arrange: row
        height: 11
        gap: 1
        pack: end
        font: "{{ display }}"
        bold: true
        boxes:
          - {text: "{{ the.title }}", x: 1.5, right: 0.5, size: 16, leading: 0.98, align: start}
          - text: "{{ the.cost }}"
            path: M44 2Q50-1 56 2L94 22Q100 25 100 31V69Q100 75 94 78L56 98Q50 101 44 98L6 78Q0 75 0 69V31Q0 25 6 22Z
            view: [100, 100]
            width: "{{ the.cost_width }}"
            padding: 0.8
            size: 17
            fill: "{{ accent }}"
            color: "{{ accent | ink }}"

      - arrange: "{{ the.flow }}"
        gap: 1.4
        boxes:
          # Picture
          - if: the.pictured
            share: "{{ the.art_share }}"
            radius: 2.5
            clip: true
            fill: "{{ tone | mix('white', 0.75) }}"
            boxes:
              - {image: "{{ the.image }}"}
              - {if: the.scene, include: parts/landscape.yaml}
              - {if: the.badge, include: parts/badge.yaml}
          # Words
          - boxes:
              - {if: the.worded, radius: 2.5, fill: "{{ paper }}"}
              - if: not the.pictured
                path: M0 52L14 22 24 44 38 4 56 58 68 34 78 52 90 14 100 40V84Q100 100 95.6 100H4.4Q0 100 0 84Z
                view: [100, 100]
                bottom: 0
                height: 16
                fill: "{{ paper | mix(tone, 0.11) }}"
                low_ink: hide
              - if: not the.pictured
                path: M0 20L12 56 30 10 50 70 66 30 80 62 100 0V64Q100 100 95.6 100H4.4Q0 100 0 64Z
                view: [100, 100]
                bottom: 0
                height: 7
                fill: "{{ paper | mix(tone, 0.22) }}"
                low_ink: hide
              - arrange: column
                padding: 2.6
                gap: 0.8
                color: "#22242b"
                boxes:
                  - {text: "{{ the.subtitle }}", y: -4.4, x: 12%, right: 12%, height: 5.4, radius: 2.7, padding: 0.4,
                     font: "{{ display }}", size: 7.5, bold: true, caps: true, tracking: 0.1, leading: 1, fill: "{{ deep }}", color: white}
                  - {text: "{{ the.headline }}", font: "{{ display }}", size: 26, bold: true, leading: 1.05, color: "{{ deep }}"}
                  - {text: "{{ the.text }}", size: "{{ the.size }}", align: "{{ the.align }}"}
                  - {if: the.text and the.flavor, width: 12, height: 0.3, fill: "{{ accent }}"}
                  - {text: "{{ the.flavor }}", share: "{{ the.flavor_share }}", size: "{{ the.flavor_size }}", italic: true, color: "#55534f"}

      # Stats
      - if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height }}"
        gap: 0.8
        pack: center
        leading: 1
        color: white
        boxes:
          - for: stat in the.stats
            radius: 2
            fill: "{{ deep }}"
            boxes:
              - arrange: row
                inset: 0.4
                bottom: 38%
                pack: center
                boxes:
                  - {icon: "{{ stat.icon }}", width: 3.6, color: "{{ accent | mix('white', 0.2) }}"}
                  - {text: "{{ stat.value }}", width: "{{ 5.8 if stat.icon }}", font: "{{ display }}", size: 13, bold: true}
              - {text: "{{ stat.label }}", inset: 0.3, y: 59%, font: Fira Sans Condensed, size: 6.5}

  - if: side == 'back'
    at: "{{ face.room }}"
    radius: 2.5
    fill: "{{ deep }}"
    clip: true
    boxes:
      - decoration: true
        low_ink: hide
        boxes:
          - {for: "ring in [[230, 0.16], [185, 0.32], [142, 0.5], [102, 0.72], [66, 1]]", sides: 6, start: 30,
             x: -100%, right: -100%, y: "{{ 35 - ring[0] * 0.4 }}%", height: "{{ ring[0] * 0.8 }}%", fill: "{{ deep | mix(tone, ring[1]) }}"}
          - {path: M0 52L14 22 24 44 38 4 56 58 68 34 78 52 90 14 100 40V100H0Z, view: [100, 100], y: 54%, height: 16%, fill: "{{ paper | mix(tone, 0.35) }}"}
          - {path: M0 6L12 16 30 2 50 20 66 9 80 18 100 0V100H0Z, view: [100, 100], y: 62%, fill: "{{ paper }}"}
      - {icon: "{{ the.emblem or 'meeple' }}", sides: 6, start: 30, y: 16%, height: 38%, fill: "{{ accent }}", color: "{{ deep }}"}
      - arrange: column
        inset: 3
        y: 70%
        font: "{{ display }}"
        bold: true
        caps: true
        color: "{{ deep }}"
        boxes:
          - {text: "{{ game.title }}", size: 22, leading: 0.95}
          - {text: "{{ the.deck }}", height: 4.5, size: 8, tracking: 0.14}
