# The cover of `fantasy`: a window of stained glass in gilt tracery, and the title across its foot.
let:
  troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"
  is_rose: "{{ troupe.shows == 'emblem' }}"
  c: "{{ w / 2 }}"
  lead: "#17100f"
  ruby: "#b3202c"
  sapphire: "#2447b0"
  emerald: "#1f8a55"
  amber: "#f3b632"
  jewels: ["{{ ruby }}", "{{ sapphire }}"]
  # Lines that make a moulding when they lie on one another: a width and a colour.
  moulding: "{{ [[0.6, gold]] if low_ink else [[1, lead], [0.8, gilt[2]], [0.54, gold], [0.16, gilt[0]]] }}"
  sill: "{{ h - 11.2 }}"
  wide: "{{ min(w - 5.4, 84) }}"  # of the title's plate
  # The tagline's ribbon. Its type cannot shrink with a small cover, and turns narrow sooner than take a second row.
  is_narrow: "{{ tagline | length * 1.08 / min(k, 1.25) > wide - 1 - 6 }}"
  run: "{{ tagline | length * (0.9 if is_narrow else 1.08) / min(k, 1.25) }}"  # in its smallest type
  long: "{{ min(max(run * 1.12 * min(max(k, 1), 1.25) + 6, 34), wide - 1) }}"
  high: "{{ 2.4 + 2.3 / min(k, 1) * min(1 + run // (wide - 1 - 6 + 0.1), 3) if tagline else 0 }}"
  # The title's height: less for a single line.
  logo: "{{ max(12, lock_up(title, look.title_font, (wide - 4.4) * 0.94, 16.4 / lettering.pitch, false, 0, true) | sum(attribute='size') * lettering.pitch + 1.6 if title.split() | length < 6 else 18) }}"
  plate: "{{ sill - logo - (high + 2 if tagline else 3.8) }}"  # its top
  arch: "M{{ c - 25.4 }} {{ sill }}V30C{{ c - 25.4 }} 16 {{ c - 13 }} 9 {{ c }} 4.6C{{ c + 13 }} 9 {{ c + 25.4 }} 16 {{ c + 25.4 }} 30V{{ sill }}"
  hood: "M{{ c - 27.3 }} {{ sill }}V30C{{ c - 27.3 }} 14.8 {{ c - 14 }} 7.4 {{ c }} 2.6C{{ c + 14 }} 7.4 {{ c + 27.3 }} 14.8 {{ c + 27.3 }} 30V{{ sill }}"
  has_cast: "{{ troupe.shows == 'cast' }}"
  has_emblem: "{{ not has_cast or not troupe.has_emblem and troupe.cast[0].seat not in ['landmark.prize', 'parade.prize'] }}"  # in the rose, which repeats no figure
  composition: "{{ troupe.cast[0].seat.split('.')[0] if has_cast else '' }}"
  is_aloft: "{{ has_cast and troupe.cast[0].seat == 'prize.prize' }}"  # the title's thing, over a skyline
  # The heads of two lancets, or of one wide light that no mullion parts behind a figure.
  heads: >-
    {% if has_cast %}C{{ c - 24 }} 22 {{ c - 14 }} 17.4 {{ c }} 16C{{ c + 14 }} 17.4 {{ c + 24 }} 22 {{ c + 24 }} 33
    {% else %}{% for x in [c - 24, c] %}C{{ x }} 25 {{ x + 5 }} 20.4 {{ x + 12 }} 17.4C{{ x + 19 }} 20.4 {{ x + 24 }} 25 {{ x + 24 }} 33{% endfor %}{% endif %}
  lancets: "M{{ c - 24 }} {{ sill }}V33{{ heads }}V{{ sill }}Z{% if not has_cast %}M{{ c }} 33V{{ sill }}{% endif %}"
  quarries: "{% for n in range(-26, 18) %}M{{ c + n * 3.4 - 0.2 }} 0l60 100M{{ c - n * 3.4 + 0.2 }} 0l-60 100{% endfor %}"
  radius: "{{ 21.5 if is_rose else 6 if has_cast else 7.6 }}"  # of the rose
  middle: "{{ radius + 8.4 if is_rose else 12.6 if has_cast else 14.6 }}"
  petals: "{{ 16 if is_rose else 12 }}"
boxes:
  - {include: looks/ornaments/fantasy.yaml, let: {part: ground}}
  - name: Window
    decoration: true
    boxes:
      - {inset: 1.5, stroke: "{{ gold }}", stroke_width: 0.25}
      - name: Side light
        for: n in range(2 * ((w - 63) // 29) | int)
        let: {bay: "{{ (w - 63) / loop.length }}", x: "{{ c + (29.4 + bay * (n // 2 + 0.5)) * (1 if n % 2 else -1) }}", top: "{{ 12 + n // 2 * 6 }}",
              one: "{{ (troupe.things + troupe.creatures[1:])[n:n + 1] or [{'icon': look.icon, 'coat': ''}] }}", light: "M{{ x - 5.6 }} {{ sill }}V{{ top + 10 }}q0 -7 5.6 -10q5.6 3 5.6 10V{{ sill }}Z"}
        boxes:
          - {path: "{{ light }}", fill: "{{ [jewels[n // 2 % 2], jewels[n // 2 % 2] | mix('white', 0.3), jewels[n // 2 % 2], jewels[n // 2 % 2] | mix(lead, 0.6)] }}", clip: true, low_ink: hide,
             boxes: [{path: "{{ quarries }}", offset: ["{{ x - c }}", 0], stroke: "{{ lead }}", stroke_width: 0.25}]}
          - {for: line in moulding, path: "{{ light }}", stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 1.5 }}"}
          - {for: thing in one, sides: 48, x: "{{ x - 6.4 }}", y: "{{ top + 13 }}", width: 12.8, height: 12.8, fill: ["#ffffff", "#9cd0f4"], gradient: radial,
             stroke: "{{ gold }}", stroke_width: 0.7, icon: "{{ thing.icon }}", coat: "{{ thing.coat }}", style: fantasy}
      - name: Tendrils
        for: way in ([-1, 1] if w < 92 else [])
        low_ink: hide
        x: "{{ c + way * 24.6 }}"
        y: 6.9
        let: {a: "{{ -way }}"}
        boxes:
          - stroke: "{{ gold }}"
            stroke_width: 0.28
            path: >-
              M{{ a * 3.4 }} 0C{{ a * 5 }} 2.4 {{ a * 8.4 }} 1.2 {{ a * 8.4 }} -1.4C{{ a * 8.4 }} -3.8 {{ a * 5.2 }} -3.8 {{ a * 5.2 }} -1.8C{{ a * 5.2 }} -0.6 {{ a * 6.8 }} -0.6 {{ a * 6.9 }} -1.6
              M{{ a * 8.2 }} -0.4Q{{ a * 10 }} -3.6 {{ a * 14 }} -3.9
              M0 3.4C{{ a * 1.8 }} 5 {{ a * 0.8 }} 8 {{ a * -1.8 }} 8C{{ a * -4.4 }} 8 {{ a * -4.4 }} 4.9 {{ a * -2.3 }} 4.9C{{ a * -1 }} 4.9 {{ a * -1 }} 6.5 {{ a * -2.1 }} 6.6
              M{{ a * -0.8 }} 7.8Q{{ a * -3.8 }} 9.4 {{ a * -4.2 }} 13.4
          - {for: "x, y in [[10, -2.6], [12.2, -3.6], [-3, 9.6], [-3.9, 11.8], [2.8, 2.8]]", fill: "{{ gold }}",
             path: "M{{ a * x }} {{ y }}q{{ a * 1.4 }} -.5 {{ a * 1.7 }} {{ 0.9 if y < 9 else 0.3 }}q{{ a * -1.2 }} .6 {{ a * -1.7 }} -{{ 0.9 if y < 9 else 0.3 }}Z"}
      - name: Spandrel
        low_ink: hide
        for: x in ([c - 24.6, c + 24.6] if w < 92 else [])
        x: "{{ x - 3.7 }}"
        y: 3.2
        width: 7.4
        height: 7.4
        let: {foil: "M28 28A24 24 0 1 1 72 28A24 24 0 1 1 72 72A24 24 0 1 1 28 72A24 24 0 1 1 28 28Z"}
        boxes:
          - {path: "{{ foil }}", view: [100, 100], inset: 0.6, fill: ["#ff7a5c", "{{ ruby }}"], gradient: radial}
          - {path: M28 28 72 72M72 28 28 72, view: [100, 100], inset: 0.6, stroke: "{{ lead }}"}
          - {for: line in moulding, path: "{{ foil }}", view: [100, 100], inset: 0.6, stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 0.9 }}"}
          - {sides: 24, inset: 2.7, fill: "{{ amber }}", stroke: "{{ lead }}"}
      - name: Glass
        path: "{{ arch }}Z"
        clip: true
        boxes:
          - {fill: "{{ sapphire }}", low_ink: hide}
          - {name: Picture, if: troupe.shows == 'cover', x: "{{ c - 26 }}", width: 52, y: 4, height: "{{ plate - 1 }}", image: "{{ game.theme.cover }}", low_ink: hide}
          - name: View
            if: troupe.shows != 'cover'
            x: "{{ c - 26 }}"
            width: 52
            height: "{{ plate + 2 }}"
            scenery: "{{ troupe.land }} {{ look.season }} {{ look.hour or hours[0] }} {{ game.title | length % 3 * 2 }} backdrop {{ 'cleared sunless alone' if troupe.shows == 'cast' }}"
            style: fantasy
            boxes:
              # A sun of amber glass behind the middle seat, or the one person.
              - name: Sun
                if: has_cast and troupe.cast[0].seat not in ['pet.place', 'flock.place']
                let: {r: "{{ (plate - 18.5) * (0.28 if is_aloft else 0.3) }}"}
                low_ink: hide
                x: "{{ (15 if composition == 'solo' else 26) - r }}"
                y: "{{ plate + 2 - (3.55 if is_aloft else 3.1) * r }}"
                width: "{{ 2 * r }}"
                height: "{{ 2 * r }}"
                boxes:
                  - {for: "start, color, out in [[11.25, '#e8702c', 0.42], [0, amber, 0.62]]", shape: star, sides: 16, waist: 0.58, start: "{{ start }}", inset: "{{ -r * out }}",
                     fill: ["#fff3c8", "#fff3c8", "{{ color }}"], gradient: radial, stroke: "{{ lead }}", stroke_width: 0.26}
                  - {sides: 64, fill: "{{ ruby }}", stroke: "{{ lead }}", stroke_width: 0.4}
                  - {sides: 64, inset: 0.7, stroke: "#fff3c8", stroke_width: 0.6, dash: [0.6, 1.3]}
                  - {sides: 64, inset: 1.4, fill: ["#ffffff", "#fff3c8", "{{ amber }}"], gradient: radial, stroke: "{{ lead }}", stroke_width: 0.3}
                  - {path: "{% for n in range(12) %}M50 50l{{ 50 * sin(n * 30 + 15) }} {{ 50 * cos(n * 30 + 15) }}{% endfor %}", view: [100, 100], inset: 1.4, stroke: "{{ lead }}", stroke_width: 0.18}
              - {name: Skyline, if: is_aloft, include: looks/ornaments/covers/skyline.yaml, let: {tall: "{{ plate - 14 }}", across: 52, lamp: "#ffe070", line: "{{ lead }}",
                 tints: "{{ {'firs': [['', '#1f7a5c'], ['', '#4cae58']], 'masts': [['#fff3d8', '#8a4c28'], ['', '#2c84c8']], 'graves': [['#b8b0d8', '#1f7a5c'], ['#e4e0e8', '#4cae58']]}
                           .get(troupe.skyline, [['#b8b0d8', sapphire], ['#f4dcac', '#c8402c']]) }}"}}
              - name: Head
                offset: ["{{ 26 - c }}", 0]
                boxes:
                  - name: Quarries
                    path: M0 0V33H{{ c - 24 }}{{ heads }}H{{ w }}V0Z
                    fill: ["#e8483c", "{{ ruby }}", "#5c0c1c", "#5c0c1c"]
                    texture: stone
                    clip: true
                    low_ink: hide
                    boxes: [{path: "{{ quarries }}", stroke: "{{ lead }}", stroke_width: 0.22}]
                  - {for: line in moulding, path: "{{ lancets }}", stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 1.4 }}"}
              - name: Rose
                x: "{{ 26 - radius }}"
                y: "{{ middle - radius }}"
                width: "{{ 2 * radius }}"
                height: "{{ 2 * radius }}"
                let: {half: "{{ 180 / petals }}", heart: "{{ 0.53 if is_rose else 0.66 }}"}
                boxes:
                  - {sides: 64, fill: ["{{ amber }}", "{{ amber }}", "{{ emerald }}"], gradient: radial}
                  - for: n in range(petals)
                    low_ink: hide
                    rotate: "{{ n * 2 * half }}"
                    let: {petal: "M50 50L{{ 50 - 38 * sin(half) }} {{ 50 - 38 * cos(half) }}Q{{ 50 - 42 * sin(half) }} 5 50 1.5Q{{ 50 + 42 * sin(half) }} 5 {{ 50 + 38 * sin(half) }} {{ 50 - 38 * cos(half) }}Z"}
                    boxes:
                      - {path: "{{ petal }}", view: [100, 100], fill: "{{ [jewels[n % 2], jewels[n % 2] | mix('white', 0.42), jewels[n % 2], lead, lead] }}",
                         stroke: "{{ lead }}", stroke_width: "{{ 0.8 if is_rose else 0.25 }}"}
                      - {if: is_rose, path: "{{ petal }}", view: [100, 100], stroke: "{{ gold }}", stroke_width: 0.4, low_ink: hide}
                      - {if: is_rose, path: M50 7 54 13 50 20 46 13ZM50 2V7M50 20V26M43 13H46M54 13H57, view: [100, 100], fill: "{{ '#fff3c8' if n % 2 else amber }}",
                         stroke: "{{ lead }}", stroke_width: 0.2}
                  - {sides: 64, inset: "{{ radius * (1 - heart) }}", fill: ["#ffffff", "#d4efff", "#6cb4ec"], gradient: radial}
                  - name: Jewel
                    if: not has_emblem
                    inset: "{{ radius * (1 - heart) }}"
                    low_ink: hide
                    boxes:
                      - {for: "start, color in [[22.5, ruby], [0, amber]]", shape: star, sides: 8, waist: 0.45, start: "{{ start }}", fill: ["#fff3c8", "{{ color }}"], gradient: radial, stroke: "{{ lead }}", stroke_width: 0.18}
                      - {sides: 32, inset: 2.7, fill: ["#ff8a6c", "{{ ruby }}"], gradient: radial, stroke: "{{ lead }}", stroke_width: 0.2}
                  - {if: is_rose, shape: star, sides: 16, waist: 0.55, inset: "{{ radius * (1 - heart) }}", stroke: "{{ gilt[2] }}", stroke_width: 0.15, low_ink: hide}
                  - {for: line in moulding, sides: 64, stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 1.4 }}"}
                  - {for: line in moulding, sides: 64, inset: "{{ radius * (1 - heart) }}", stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * (1.4 if is_rose else 0.7) }}"}
              - {include: looks/ornaments/covers/cast.yaml, let: {tall: "{{ plate - 17 }}", span: 47}}
          - {name: Emblem, if: troupe.shows != 'cover' and has_emblem, let: {r: "{{ radius * (0.41 if is_rose else 0.56) }}"}, icon: "{{ look.icon }}", style: fantasy,
             x: "{{ c - r }}", y: "{{ middle - r }}", width: "{{ 2 * r }}", height: "{{ 2 * r }}", color: "{{ night }}"}
          - {name: Predella, y: "{{ plate + 4 }}", fill: "{{ sapphire }}", low_ink: hide}
          - {path: "{{ quarries }}", y: "{{ plate + 4 }}", stroke: "{{ lead }}", stroke_width: 0.22, low_ink: hide}
      - name: Border
        low_ink: hide
        boxes:
          - {path: "{{ arch }}", stroke: "{{ lead }}", stroke_width: 2.6}
          - {path: "{{ arch }}", stroke: "#2a55c8", stroke_width: 1.9, dash: [3, 2]}
          - {path: "{{ arch }}", stroke: "{{ amber }}", stroke_width: 1.9, dash: [0.001, 3.3, 1.4, 0.299]}
          - {path: "{{ arch }}", stroke: "#8fd0ff50", stroke_width: 1.9, dash: [3, 7, 3, 12]}
          - {path: "{{ arch }}", stroke: "#10084060", stroke_width: 1.9, dash: [0.001, 4.999, 3, 12]}
      - {for: line in moulding, path: "{{ hood }}", stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 1.9 }}"}
      - name: Capital
        for: x in [c - 26.9, c + 26.9]
        x: "{{ x - 2.5 }}"
        y: 28.6
        width: 5
        height: 4.6
        low_ink: hide
        boxes:
          - {path: M.4 1H4.6Q4.8 2.2 3.9 2.8L3.7 3.8H1.3L1.1 2.8Q.2 2.2 .4 1Z, fill: "{{ [gilt[2], gilt[0], gold, gilt[2]] }}", gradient: right, stroke: "{{ lead }}", stroke_width: 0.16}
          - {path: M2.5 3.8Q1.5 2.4 2.5 1.3Q3.5 2.4 2.5 3.8Q2 2 .9 1.8M2.5 3.8Q3 2 4.1 1.8, stroke: "{{ gilt[2] | mix(lead, 0.5) }}", stroke_width: 0.14}
          - {for: "at, inset in [[0, 0], [3.7, 0.8]]", x: "{{ inset }}", right: "{{ inset }}", y: "{{ at }}", height: 1, radius: 0.4, fill: "{{ gilt }}", stroke: "{{ lead }}", stroke_width: 0.16}
      - {for: line in moulding, path: "M1.5 {{ sill }}H{{ w - 1.5 }}", stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 1.3 }}"}
  - name: Title
    x: "{{ c - wide / 2 }}"
    y: "{{ plate }}"
    width: "{{ wide }}"
    height: "{{ logo + 2.6 }}"
    let:
      m: "{{ wide / 2 }}"
      tablet: "M3 1H{{ m - 9 }}Q{{ m - 2 }} 1 {{ m }} -0.8Q{{ m + 2 }} 1 {{ m + 9 }} 1H{{ wide - 3 }}q0 2.4 2.2 2.6v{{ logo / 2 - 4.5 }}l1 2.7l-1 2.7V{{ logo }}q-2.2 .2 -2.2 2.6H3q0 -2.4 -2.2 -2.6v-{{ logo / 2 - 4.5 }}l-1 -2.7l1 -2.7V3.6q2.2 -.2 2.2 -2.6Z"
    boxes:
      - {path: "{{ tablet }}", fill: ["{{ night | mix(look.color, 0.7) }}", "{{ night }}"], gradient: radial, lift: 1, decoration: true}
      - {for: line in moulding, path: "{{ tablet }}", stroke: "{{ line[1] }}", stroke_width: "{{ line[0] * 1.2 }}", decoration: true}
      - {x: 2.2, right: 2.2, y: 1.8, bottom: 0.8, include: looks/ornaments/fantasy.yaml, let: {part: logo, w: "{{ wide - 4.4 }}", h: "{{ logo }}"}}
  - name: Tagline
    if: tagline
    x: "{{ c - long / 2 }}"
    width: "{{ long }}"
    y: "{{ plate + logo + 2 }}"
    height: "{{ high }}"
    boxes:
      - {include: looks/ornaments/fantasy.yaml, let: {part: plaque, w: "{{ long }}", h: "{{ high }}", paper: "{{ look.paper }}"}}
      - {text: "{{ tagline }}", x: 3, right: 3, y: 0.8, bottom: 0.8, font: "{{ look.label_font if is_narrow else look.font }}", size: 6.6, leading: 0.95, italic: true, bold: true, color: "{{ look.ink }}"}
