# The strip of cut paper behind a chapter's heading, `long` x 20. Each `number` of six has its own, of which a long heading hides the left.
# A chapter that is named for a bright `hour` has no moon.
let:
  is_green: "{{ game.look.theatre.name in ['green', 'hills', 'reeds'] }}"
  cut: "{{ 'bunting' if hour in ['dawn', 'day'] else ['bunting', 'flowers' if is_green else 'rosettes', 'stars', 'lanterns', 'pinwheels', 'kite'][(number - 1) % 6] }}"
  ground: "{{ {'bunting': '#7cd0e0', 'flowers': '#ffd970', 'stars': '#2c3488', 'rosettes': '#ffd970', 'lanterns': '#a0386c', 'pinwheels': '#1c8c90', 'kite': '#8ccaf4'}[cut] }}"
  brights: ["#ee5a48", "#ffcf4d", "#2f9a60", "#8860d0", "#f58fb0", "#f08830"]
  star: M43 6Q50-4 57 6L68 24 91 29Q103 33 96 43L82 60 84 86Q84 98 72 94L50 85 28 94Q16 98 16 86L18 60 4 43Q-3 33 9 29L32 24Z
  daisy: "M50 16{% for n in range(1, 9) %}A13.2 15 {{ 45 * n - 22.5 }} 1 1 {{ 50 + 34 * sin(45 * n) }} {{ 50 - 34 * cos(45 * n) }}{% endfor %}Z"
boxes:
  - radius: 6
    fill: "{{ ground }}"
    texture: paper
    lift: 0.5
    clip: true
    boxes:
      - {name: Scallops, for: "top, share, wide in [[9.6, 0.16, 13], [13.6, 0.32, 10], [17.4, 0.55, 8]]", lift: 0.35,
         fill: "{{ ground | mix({'stars': '#7c6ce0', 'lanterns': '#fc9070'}.get(cut, '#fffbe8'), share) }}",
         path: "M{{ long + top / 3 }} 21V{{ top }}{{ ('a%.1f %.1f 0 0 0 %d 0' % (wide * 0.6, wide * 0.6, -wide)) * ((long // wide) | int + 2) }}V21Z"}
      # Each is 70 x 20.
      - for: repeat in range(((long + 25) // 70) | int)
        right: "{{ 70 * repeat }}"
        width: 70
        boxes:
          - if: cut == 'bunting'
            boxes:
              - name: Flag
                for: n in range(8)
                let: {along: "{{ (n % 4 + 0.5) / 4 }}", color: "{{ brights[n % 6] }}"}
                x: "{{ 8.75 * n + 0.5 }}"
                y: "{{ 1.6 + 14 * along * (1 - along) }}"
                width: 7.8
                height: 11
                about: ["{{ 8.75 * n + 4.4 }}", "{{ 1.6 + 14 * along * (1 - along) }}"]
                rotate: "{{ 22 - 44 * along }}"
                boxes:
                  - {path: M0 0H7.8L4.3 10.6Q3.9 11.3 3.5 10.6Z, fill: "{{ color }}", lift: 0.45}
                  - {if: n % 2, path: M.7 2H7.1L6.7 3.2H1.1ZM1.6 4.7H6.2L5.8 5.9H2Z, fill: "#fffbe8"}
                  - {if: not n % 2, path: "{{ star }}", view: [100, 100], x: 2.3, y: 1.8, width: 3.2, height: 3.2, fill: "#fffbe8"}
              - {name: String, path: M0 1.6q17.5 7 35 0q17.5 7 35 0, stroke: white, stroke_width: 0.6}

          - name: Flower
            for: x, y, size in ([[6, 9, 9], [17, 7, 10], [28, 10.4, 8.4], [38.6, 7, 10], [49.6, 10.6, 8.4], [61, 7.8, 12]] if cut == 'flowers' else [])
            let: {color: "{{ ['#f58fb0', '#8860d0', '#ee5a48', '#3880e0', '#fffbe8', '#ee5a48'][loop.index0] }}", is_tulip: "{{ loop.index % 2 }}"}
            boxes:
              - {path: "M{{ x - 0.35 }} {{ y }}h.7V21h-.7ZM{{ x }} 20q-5.4-.4-5.6-5.6 5.2 .4 5.6 5.6q.4-5.2 5.6-5.6-.2 5.2-5.6 5.6Z", fill: "{{ '#27806e' if is_tulip else '#4ca858' }}", lift: 0.3}
              - x: "{{ x - size / 2 }}"
                y: "{{ y - size / 2 }}"
                width: "{{ size }}"
                height: "{{ size }}"
                boxes:
                  - {if: is_tulip, path: M50 2Q80 30 60 80H40Q20 30 50 2Z, view: [100, 100], fill: "#f08830", lift: 0.3}
                  - {path: "{{ 'M12 14Q42 20 50 48 58 20 88 14C98 60 80 90 50 90S2 60 12 14Z' if is_tulip else daisy }}", view: [100, 100], fill: "{{ color }}", lift: 0.4}
                  - {for: "share, tint in ([] if is_tulip else [[0.28, '#fffbe8'], [0.36, '#f8b030']])", shape: ellipse, inset: "{{ size * share }}", fill: "{{ tint }}", lift: 0.25}

          - if: cut == 'stars'
            boxes:
              - name: Hanging
                for: x, y, size in [[5, 8, 6], [14, 12, 7], [23, 6.6, 6], [32, 12, 8], [41, 6, 5.6], [49, 12.6, 7], [61, 10, 13]]
                boxes:
                  - {path: "M{{ x }} 0V{{ y - size * 0.4 }}", stroke: "#fffbe8", stroke_width: 0.25}
                  - {path: "{{ 'M48 2A48 48 0 1 1 4 68C44 84 76 40 48 2Z' if loop.last else star }}", view: [100, 100], x: "{{ x - size / 2 }}", y: "{{ y - size / 2 }}",
                     width: "{{ size }}", height: "{{ size }}", fill: "{{ ['#ffcf4d', '#fffbe8', '#ffcf4d', '#f8a0b8'][loop.index0 % 4] }}", lift: 0.45}
              - {name: Twinkle, for: "x, y in [[9, 2], [17.6, 4], [26.6, 2], [35.4, 3], [44.6, 2], [52, 4], [56.4, 7.6]]", shape: star, sides: 4, waist: 0.36,
                 x: "{{ x }}", y: "{{ y }}", width: 2, height: 2, fill: "#fffbe8"}

          - name: Rosette
            for: x, y, size in ([[4, 8, 11], [15, 12, 12], [27, 7.6, 12], [45, 6.6, 10], [37.6, 13, 11], [59, 10, 17]] if cut == 'rosettes' else [])
            let: {color: "{{ ['#f08830', '#8860d0', '#ee5a48', '#e8609c', '#14a0a4', '#ee5a48'][loop.index0] }}"}
            x: "{{ x - size / 2 }}"
            y: "{{ y - size / 2 }}"
            width: "{{ size }}"
            height: "{{ size }}"
            boxes:
              - {shape: star, sides: 16, waist: 0.84, fill: "{{ color }}", lift: 0.45}
              - {name: Pleats, shape: star, sides: 16, waist: 0.4, fill: "{{ color | mix('white', 0.35) }}"}
              - {path: "{{ daisy }}", view: [100, 100], inset: "{{ size * 0.24 }}", fill: "#fffbe8", lift: 0.3}
              - {shape: ellipse, inset: "{{ size * 0.39 }}", fill: "{{ color }}", lift: 0.2}

          - if: cut == 'lanterns'
            boxes:
              - {name: String, path: M0 1q17.5 4 35 0q17.5 4 35 0, stroke: "#fffbe8", stroke_width: 0.4}
              - name: Lantern
                for: x, top, wide, tall in [[6, 4, 8, 8], [17.5, 5, 7.4, 9.6], [28.4, 3.6, 9, 8], [39, 4.6, 7, 9.4], [49.6, 4.4, 9, 8], [61.6, 4, 11, 10.4]]
                let: {color: "{{ ['#ffcf4d', '#6cd0c8', '#ff9c48', '#ffb4c8', '#6cd0c8', '#ffcf4d'][loop.index0] }}"}
                x: "{{ x - wide / 2 }}"
                y: "{{ top }}"
                width: "{{ wide }}"
                height: "{{ tall }}"
                boxes:
                  - {path: "M{{ wide / 2 }} {{ 3 - top - ((x % 35 - 17.5) / 12.4) ** 2 }}V{{ tall + 2 }}", stroke: "#fffbe8", stroke_width: 0.3}
                  - {name: Tassel, path: "M{{ wide / 2 }} {{ tall + 1 }}l1 2.8h-2Z", fill: "#ffcf4d", lift: 0.25}
                  - {name: Caps, x: 32%, right: 32%, y: -0.6, bottom: -0.6, radius: 0.4, fill: "#48205c"}
                  - {name: Gore, for: "aside, light in [[0, 0], [16, 0.3], [34, 0.65]]", shape: ellipse, x: "{{ aside }}%", right: "{{ aside }}%", fill: "{{ color | mix('#fffbe8', light) }}", lift: 0.25}

          - name: Pinwheel
            for: x, y, size in ([[5, 11, 10], [17, 8.4, 12], [30, 11, 11], [43.6, 8.4, 13], [59.6, 9.6, 16]] if cut == 'pinwheels' else [])
            let: {colors: "{{ [['#f58fb0', '#fffbe8'], ['#ffcf4d', '#f08830'], ['#b898f0', '#fffbe8'], ['#f58fb0', '#ffcf4d'], ['#ee5a48', '#ffcf4d']][loop.index0] }}"}
            boxes:
              - {path: "M{{ x - 0.4 }} {{ y }}h.8V21h-.8Z", fill: "#fffbe8", lift: 0.3}
              - x: "{{ x - size / 2 }}"
                y: "{{ y - size / 2 }}"
                width: "{{ size }}"
                height: "{{ size }}"
                boxes:
                  - {name: Sail, for: "n in range(6)", rotate: "{{ 60 * n + x }}", boxes: [
                      {path: M50 50V0Q80 12 76 35Z, view: [100, 100], fill: "{{ colors[n % 2] }}", lift: 0.35},
                      {path: M50 50V0Q66 26 50 50Z, view: [100, 100], fill: "{{ colors[n % 2] | mix('#702048', 0.25) }}"}]}
                  - {shape: ellipse, inset: "{{ size * 0.42 }}", fill: white, lift: 0.3}

          - if: cut == 'kite'
            boxes:
              - {name: Tail, path: "M50 11.6Q44 16 38 11T26 10T14 10T0 10", stroke: white, stroke_width: 0.5}
              - {name: Bow, for: "x, y, turn in [[44, 13.6, 0], [35, 8.6, 26], [26, 10, -36], [19.6, 12.4, 0], [12, 8.8, 24], [4, 8, -16]]", x: "{{ x - 2 }}", y: "{{ y - 3 }}", width: 4, height: 6,
                 rotate: "{{ turn }}", path: M2 3 0 .4Q2-.6 4 .4ZM2 3 4 5.6Q2 6.6 0 5.6Z, fill: "{{ brights[loop.index0] }}", lift: 0.35}
              - {name: Kite, path: M48.6 12 59.6 1.6 68 7.6 62.8 17.4Z, fill: "{{ brights[0] }}", lift: 0.5}
              - {path: M48.6 12 59.6 1.6 61.1 9.2ZM68 7.6 62.8 17.4 61.1 9.2Z, fill: "{{ brights[1] }}"}
              - {path: M48.6 12 68 7.6M59.6 1.6 62.8 17.4, stroke: white, stroke_width: 0.4}
  - {radius: 6, stroke: white, stroke_width: 0.8}
