# An angel over a city, 54 x 52 mm, from `angel` (a card) and `fallen`.
let:
  night: "{{ '#140b10' if fallen else game.theme.color }}"
  metal: "{{ '#c9c3c6' if fallen else game.theme.accent }}"
  shade: "{{ '#2b2228' if fallen else metal | mix('#6b4410', 0.5) }}"
  light: "{{ '#4a3d46' if fallen else values.ivory }}"
  edge: "{{ metal if fallen else shade | mix(night, 0.4) }}"
  glow: "{{ angel.jewel | mix(metal, 0.45) }}"
  # The first and last feathers' angles from upright, and their lengths.
  pose: "{{ {'raised': [36, 125, 25, 17], 'spread': [68, 152, 26.5, 20], 'folded': [88, 166, 21, 29], 'torn': [48, 160, 27, 22]}[angel.wings] }}"
  feather: "{{ 'M0 0 L2.4 -66 L0 -100 L-2.4 -66 Z' if fallen else 'M0 0 L2.3 -78 Q2.3 -93 0 -100 Q-2.3 -93 -2.3 -78 Z' }}"
boxes:
  - low_ink: hide
    clip: true
    fill: ["{{ angel.jewel | mix(night, 0.55) }}", "{{ angel.jewel }}", "{{ angel.jewel | mix(metal, 0.4) }}"]
    boxes:
      - for: ray in range(36)
        if: angel.sky == 'rays'
        points: [[27, 22], [25, -22], [29, -22]]
        rotate: "{{ ray * 10 }}"
        about: [27, 22]
        fill: "{{ glow }}"
        opacity: 0.4
      - for: ring in range(10)
        if: angel.sky == 'rings'
        let: {r: "{{ 9 + ring * 3 }}"}
        shape: ellipse
        x: "{{ 27 - r }}"
        y: "{{ 16 - r }}"
        width: "{{ 2 * r }}"
        height: "{{ 2 * r }}"
        stroke: "{{ glow }}"
        stroke_width: "{{ 0.2 if ring % 2 else 1.3 }}"
        opacity: 0.5
      - for: row in range(15)
        if: angel.sky == 'scales'
        path: "M{{ -3.375 * (row % 2) }} {{ row * 3.375 }} {{ 'c0 -4.5 6.75 -4.5 6.75 0 ' * 9 }}"
        stroke: "{{ glow }}"
        opacity: 0.65
      - for: city in [[night | mix(angel.jewel, 0.4), 'h3 v-3 h1 v-2 h.6 l.4 -4 l.4 4 h.6 v2 h1 v6 h4 v-3 h3 v4 h26 v-4 h3 v3 h4 v-6 h1 v-2 h.6 l.4 -4 l.4 4 h.6 v2 h1 v3 h3', 42], [night, 'h2 v-2 h3 v3 h3 v-4 h1 v-1.5 h2 v1.5 h1 v5 h30 v-5 h1 v-1.5 h2 v1.5 h1 v4 h3 v-3 h3 v2 h2', 48]]
        path: "M0 {{ city[2] }} {{ city[1] }} V52.5 H0 Z"
        fill: "{{ city[0] }}"

  # Three tiers of feathers fan out from each shoulder.
  - for: tier in [1, 0.72, 0.45]
    low_ink: "{{ 'outline' if loop.first else 'hide' }}"
    boxes:
      - for: n in range(20)
        let:
          flank: "{{ 1 if n % 2 else -1 }}"
          share: "{{ (9 - n // 2) / 9 }}"
          length: "{{ (pose[2] + (pose[3] - pose[2]) * share) * tier * (0.78 if fallen and n % 6 < 2 else 0.92) }}"
        x: "{{ 27 + 2.6 * flank }}"
        y: 22
        width: "{{ 0.6 + 0.35 * tier }}"
        height: "{{ length }}"
        view: [1, 100]
        path: "{{ feather }}"
        rotate: "{{ flank * (pose[0] + (pose[1] - pose[0]) * share) }}"
        about: ["{{ 27 + 2.6 * flank }}", 22]
        fill: "{{ (night if fallen else metal) if tier == 1 else (shade if fallen else metal | mix(light, 0.55)) if tier > 0.5 else light }}"
        stroke: "{{ edge }}"
        stroke_width: 0.14

  - let: {skin: "{{ angel.skin }}"}
    boxes:
      # The halo is whole for a Guardian and broken for a Fallen.
      - shape: ellipse
        x: 20.8
        y: 7.2
        width: 12.4
        height: 12.4
        fill: "{{ 'none' if fallen else [values.ivory, values.ivory, metal] }}"
        gradient: radial
        stroke: "{{ metal }}"
        stroke_width: "{{ 0.8 if fallen else 0.3 }}"
        dash: "{{ [7, 1.6, 3, 2.4] if fallen else '' }}"
      - {path: M27 9.7 c3.6 0 3.6 4 3.9 8.6 h-7.8 c.3 -4.6 .3 -8.6 3.9 -8.6 Z, fill: "{{ angel.hair }}", stroke: "{{ edge }}", stroke_width: 0.14}
      - {if: not fallen, path: M24 12.2 l1.6 -.9 l1.4 -2.6 l1.4 2.6 l1.6 .9 l-3 -.6 Z, fill: "{{ metal }}"}
      - {x: 26.05, y: 16, width: 1.9, height: 4, fill: "{{ skin }}"}
      - {path: M27 11.2 c1 1.2 1.8 1.4 2.3 1.6 c.2 2.6 -1 4.5 -2.3 4.5 s-2.5 -1.9 -2.3 -4.5 c.5 -.2 1.3 -.4 2.3 -1.6 Z, fill: "{{ skin }}", stroke: "{{ shade }}", stroke_width: 0.1}
      - {path: M25.4 14 q.55 .5 1.1 0 M27.5 14 q.55 .5 1.1 0 M26.55 16 h.9, stroke: "{{ night }}", stroke_width: 0.14}
      - path: M27 20.4 l1.4 -1.8 l3.6 1.4 l-1 10 l3.6 22 h-15.2 l3.6 -22 l-1 -10 l3.6 -1.4 Z
        fill: "{{ [night, light, night] if fallen else [angel.jewel | mix(light, 0.3), light, light, angel.jewel | mix(light, 0.3)] }}"
        gradient: right
        stroke: "{{ edge }}"
        stroke_width: 0.16
      - {for: "n in range(-2, 3)", path: "M{{ 27 + n * 1.2 }} 30 L{{ 27 + n * 2.6 }} 52", stroke: "{{ edge if fallen else shade }}", stroke_width: 0.14}
      - path: M22 20 l-2.6 9 l2.6 11 l3.6 -10 l-2.4 -3 Z M32 20 l2.6 9 l-2.6 11 l-3.6 -10 l2.4 -3 Z
        fill: "{{ light }}"
        stroke: "{{ edge }}"
        stroke_width: 0.16
      - x: 21.2
        y: 23.6
        width: 11.6
        height: 11.6
        shape: ellipse
        fill: "{{ angel.jewel | mix(night, 0.35) if fallen else night }}"
        stroke: "{{ metal }}"
        stroke_width: 0.55
        icon: "{{ angel.emblem }}"
        padding: 1.8
        color: "{{ values.ivory | pen(shade) }}"
      - {for: "x in [20.3, 32.1]", shape: ellipse, x: "{{ x }}", y: 28, width: 1.6, height: 3, fill: "{{ skin }}", stroke: "{{ shade }}", stroke_width: 0.1}
