# The cover of `storybook`: a toy theatre of cut paper, with the title in its sky.
let:
  troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"
  land: "{{ troupe.land }}"
  is_crest: "{{ troupe.shows == 'emblem' }}"
  c: "{{ w / 2 }}"
  # The tagline's ribbon. Its type cannot shrink with a small cover, and turns narrow sooner than take a second row.
  is_narrow: "{{ tagline | length * 1.08 / min(k, 1.25) > w - 9 - 3.6 }}"
  run: "{{ tagline | length * (0.9 if is_narrow else 1.08) / min(k, 1.25) }}"  # in its smallest type
  long: "{{ min(max(run * 1.12 * min(max(k, 1), 1.25) + 3.6, 30), w - 9) }}"
  high: "{{ 2.4 + 2.3 / min(k, 1) * min(1 + run // (w - 9 - 3.6 + 0.1), 3) if tagline else 0 }}"
  foot: "{{ h - (8.8 if k > 0.95 and not game.author else 11.2) }}"  # below which are the facts
  bank: "{{ foot - (high + 3.4 if tagline else 6.8) }}"  # where the people end
  wide: "{{ min(w - 9.5, 80) }}"  # of the title
  logo: "{{ max(14, lock_up(title, look.title_font, wide * 0.94, 19.5 / lettering.pitch, false, lettering.tracking, true) | sum(attribute='size') * lettering.pitch + 4.5 if title.split() | length < 6 else 24) }}"
  tall: "{{ min(bank - logo - 1.6, 52) }}"
  sky: "{{ look.hour if look.hour in ['night', 'dusk'] else 'day' }}"
  zenith: "{{ {'night': '#1c2466', 'dusk': '#8c2c7c', 'day': '#1c68c8'}[sky] }}"  # behind the title
  glow: "{{ bank + 3 - tall * 0.7 }}"  # where the light comes from
  cast: "{{ troupe.cast if troupe.shows == 'cast' else [] }}"
  daisy: "{% for n in range(6) %}M{{ 50 + 29 * sin(n * 60) - 19 }} {{ 50 - 29 * cos(n * 60) }}a19 19 0 1 1 0 .01z{% endfor %}M30 50a20 20 0 1 1 0 .01z"
boxes:
  - name: Theatre
    decoration: true
    boxes:
      - {if: troupe.shows == 'cover', height: 30, fill: "{{ deep }}", texture: paper, low_ink: hide}
      - {name: Picture, if: troupe.shows == 'cover', y: "{{ logo + 5 }}", height: "{{ bank - logo - 2 }}", image: "{{ game.theme.cover }}", low_ink: hide}
      - name: View
        if: troupe.shows != 'cover'
        x: "{{ 2 * low_ink }}"
        right: "{{ 2 * low_ink }}"
        y: "{{ 13 * low_ink }}"
        height: "{{ bank + 3 - 13 * low_ink }}"
        scenery: "{{ land }} {{ look.season }} {{ sky }} {{ game.title | length % 3 * 2 }} backdrop {{ 'cleared sunless alone' if cast }}"
        style: storybook
        clip: "{{ low_ink }}"
        let: {span: "{{ w - 7 }}", figures: "{{ cast }}"}
        boxes:
          - name: Light
            if: cast
            low_ink: hide
            clip: true
            boxes:
              - {name: Dusk, if: "cast[0].seat == 'prize.prize'", fill: ["{{ zenith ~ '00' }}", "{{ zenith ~ '34' }}", "{{ zenith ~ '58' }}"]}  # so that the land recedes
              - {path: "{% for n in range(-3, 4) %}M{{ c }} {{ glow }}l{{ 120 * sin(n * 25.7 - 6) }} {{ -120 * cos(n * 25.7 - 6) }}L{{ c + 120 * sin(n * 25.7 + 6) }} {{ glow - 120 * cos(n * 25.7 + 6) }}Z{% endfor %}",
                 fill: "#fff2b828"}
              - {sides: 48, x: "{{ c - 24 }}", y: "{{ glow - 24 }}", width: 48, height: 48, gradient: radial, fill: ["#fff6d0d0", "#fff0b068", "#fff0b000", "#fff0b000"]}
              - {name: Sparkle, for: "turn, far, size in ([[-62, 17, 3.6], [-28, 19, 2.2], [24, 18.5, 2.8], [56, 18, 4], [74, 22, 2]] if cast | selectattr('seat', 'eq', 'prize.prize') | list else [])",
                 x: "{{ c + far * sin(turn) - size / 2 }}", y: "{{ glow - far * cos(turn) * 0.7 - size / 2 }}", width: "{{ size }}", height: "{{ size }}",
                 shape: star, sides: 4, waist: 0.32, fill: "#fff0a0", lift: 0.25}
          - {name: Skyline, if: "cast and cast[0].seat == 'prize.prize' and troupe.ledge != 'wall'", bottom: 2.6, include: looks/ornaments/covers/skyline.yaml,
             let: {across: "{{ w }}", lamp: "#ffd860", line: "",
                   tints: "{{ {'firs': [['', '#1f6f66'], ['', '#3c9a62']], 'masts': [['#fff6e0', '#a46034'], ['', '#2c8cb8']], 'graves': [['#b8a4d4', '#1f6f66'], ['#e4e0e8', '#3c9a62']]}
                              .get(troupe.skyline, [['#d8b4c0', '#6a5cb0'], ['#fcecc8', '#d8583e']]) }}"}}
          - {name: Zenith, height: "{{ logo + 12 }}", fill: ["{{ zenith ~ 'c8' }}", "{{ zenith ~ '68' }}", "{{ zenith ~ '00' }}"], low_ink: hide}
          - name: Crest
            if: is_crest
            let: {size: "{{ tall * 0.76 }}"}
            x: "{{ c - size / 2 - 2 * low_ink }}"
            y: "{{ bank - size - 3 - 13 * low_ink }}"
            width: "{{ size }}"
            height: "{{ size }}"
            boxes:
              - {for: "start, color in [[0, '#f59a3c'], [10, accent]]", shape: star, sides: 18, waist: 0.8, start: "{{ start }}", inset: "{{ start * 0.08 - 3.4 }}",
                 fill: "{{ color }}", lift: 0.6}
              - {sides: 64, inset: 1, fill: "{{ cloud }}", texture: paper, lift: 0.7}
              - {inset: 2.6, include: looks/ornaments/covers/wreath.yaml, let: {leaves: ["#7cbf55", "#2f8f68"], vein: "#2f8f68", stem: 0.1, berry: "#ee5a48"}}
              - {sides: 64, inset: "{{ size * 0.22 }}", fill: "{{ pastel }}", texture: paper, lift: 0.5}
              - {sides: 64, inset: "{{ size * 0.22 + 0.8 }}", stroke: white, stroke_width: 0.3, dash: [0.9, 0.7]}
              - {path: "{{ daisy }}", view: [100, 100], x: 44.5%, y: 7.5%, width: 11%, height: 11%, fill: "#ee5a48", lift: 0.35, boxes: [{sides: 24, inset: 1.25, fill: "{{ accent }}"}]}
          - {clip: true, include: looks/ornaments/covers/cast.yaml, let: {planes: [far, middle]}}
          - {if: not low_ink, height: "{{ h }}", include: looks/ornaments/covers/theatre.yaml}
          - {offset: [0, "{{ 0 if low_ink else 2.4 }}"], include: parts/group.yaml, let: {planes: [front]}}
      - {name: Emblem, if: is_crest, let: {size: "{{ tall * 0.35 }}"}, icon: "{{ look.icon }}", style: storybook, color: "{{ deep }}",
         x: "{{ c - size / 2 }}", y: "{{ bank - 3 - tall * 0.38 - size / 2 }}", width: "{{ size }}", height: "{{ size }}"}
      - {if: troupe.shows == 'cover' and not low_ink, include: looks/ornaments/covers/theatre.yaml}
      - {x: 2, right: 2, y: "{{ bank + 3 }}", height: 0.2, fill: "{{ look.color | pen }}", low_ink: only}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
  - {name: Title, x: "{{ c - wide / 2 }}", width: "{{ wide }}", y: 4.6, height: "{{ logo }}", include: looks/ornaments/storybook.yaml, let: {part: logo, w: "{{ wide }}", h: "{{ logo }}"}}
  - name: Ribbon
    if: tagline
    x: "{{ c - long / 2 }}"
    width: "{{ long }}"
    y: "{{ foot - high }}"
    height: "{{ high }}"
    boxes:
      - {path: "M-1 0H{{ long + 1 }}l-1.3 {{ high / 2 }}l1.3 {{ high / 2 }}H-1l1.3 -{{ high / 2 }}Z", fill: "{{ cloud }}", texture: paper, lift: 0.6, stroke: "{{ look.color if low_ink else deep }}", stroke_width: 0.3}
      - {text: "{{ tagline }}", x: 1.8, right: 1.8, y: 0.8, bottom: 0.8, font: "{{ look.label_font if is_narrow else look.font }}", size: 6.8, leading: 0.95, bold: true, color: "{{ look.ink }}"}
