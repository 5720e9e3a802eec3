# The strip of cut paper behind a chapter's heading, `long` x 20: two of the game's things, on banks of its theatre's papers.
# Each `number` of six has its own sky, and a long heading hides its left. A chapter that is named for a bright `hour` has no night.
let:
  cut: "{{ 'rays' if hour in ['dawn', 'day'] else ['rays', 'arches', 'stars', 'ribbons', 'fan', 'scales'][(number - 1) % 6] }}"
  dyes: "{{ cover_cast().theatre.papers }}"
  things: "{{ cover_cast().things }}"
  light: "#fffbe8"
  sky: >-
    {{ {'rays': look.accent, 'arches': look.color | mix('#20b8e8', 0.4), 'stars': look.ground | mix('#251e49', 0.35),
        'ribbons': look.accent | mix('#f0604c', 0.45), 'fan': look.color | mix('#7c48c8', 0.7), 'scales': look.color | mix('#40d0b8', 0.6)}[cut] }}
  # The upper edges of banks, each 13 long.
  waves: c3.2 0 3.3-2 6.5-2s3.3 2 6.5 2
  scallops: a4 4 0 0 1 6.5 0a4 4 0 0 1 6.5 0
  bank: "{{ [cover_cast().theatre.ground, scallops, waves][['rays', 'arches', 'stars', 'ribbons', 'fan', 'scales'].index(cut) % 3] * ((long // 13) | int + 3) }}"
  focus: "{{ long - 19 }}"
  shown: "{{ min(things | length, 2) }}"
boxes:
  - radius: 6
    fill: "{{ sky }}"
    texture: paper
    lift: 0.5
    clip: true
    boxes:
      - name: Rays
        if: cut in ['rays', 'fan']
        let: {step: "{{ 20 if cut == 'rays' else 12 }}"}
        fill: "{{ sky | mix(light, 0.42) }}"
        lift: 0.25
        path: "{% for at in range(-96, 96, step) %}M{{ focus }} 19{% for side in [at, at + step / 2] %} {{ focus + long * sin(side) }} {{ 19 - long * cos(side) }}{% endfor %}Z{% endfor %}"
      - {name: Arch, for: "far in {'arches': [58, 50, 42, 34, 26, 18, 10], 'rays': [17.5], 'fan': [20, 17.5]}.get(cut, [])", shape: ellipse, lift: 0.35,
         x: "{{ focus - far }}", y: "{{ 19 - far }}", width: "{{ 2 * far }}", height: "{{ 2 * far }}", fill: "{{ sky | mix(light, 0.64 - far / 90 if cut == 'arches' else 2.35 - far / 10) }}"}
      - {name: Sheet, for: "top in ([3.6, 7.4, 11.2] if cut in ['ribbons', 'scales', 'stars'] else [])", lift: 0.35,
         fill: "{{ sky | mix(look.color if cut == 'stars' else light, 0.2 * loop.index) }}",
         path: "M{{ -top * 0.86 }} {{ top }}{{ (scallops if cut == 'scales' else waves) * ((long // 13) | int + 3) }}V21H-13Z"}
      - {name: Sparkle, for: "n in range((long // 7) | int if cut == 'stars' else 0)", shape: star, sides: 4, waist: 0.4, lift: 0.25, fill: "{{ look.accent if n % 2 else light }}",
         right: "{{ 2 + 7 * n }}", y: "{{ [2.6, 7, 1.4, 5][n % 4] }}", width: "{{ 3.8 - n % 3 * 0.7 }}", height: "{{ 3.8 - n % 3 * 0.7 }}"}
      - {name: Far bank, path: "M-6.5 15.4{{ bank }}V21H-7Z", fill: "{{ dyes[3] }}", lift: 0.4}
      - name: Thing
        for: n in range(shown)
        let: {thing: "{{ things[(2 * number + n - 2) % things | length] }}"}
        icon: "{{ thing.icon }}"
        coat: "{{ thing.coat }}"
        style: storybook
        x: "{{ focus - 8 + 8 * (shown - 1) - 16 * n }}"
        y: 2
        width: 16
        height: 16
      - {name: Near bank, path: "M-13 18.8{{ bank }}V21H-13Z", fill: "{{ dyes[4] }}", lift: 0.4}
  - {radius: 6, stroke: white, stroke_width: 0.8}
