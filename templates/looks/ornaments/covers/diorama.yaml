# The cover of `storybook`: a toy theatre of cut paper, with the title hung over its opening.
let:
  troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"
  is_crest: "{{ troupe.shows == 'emblem' }}"
  c: "{{ w / 2 }}"
  # The tagline's length, in type that cannot shrink with a small cover, and the ribbon that holds it.
  run: "{{ tagline | length * (1.1 if tagline | length <= 70 * k ** 2 else 0.98) / min(k * 1.08, 1) }}"
  long: "{{ min(max(run + 5, 34), w - 10) }}"
  high: "{{ max(4.7, 1.9 + 2.1 / min(k, 1) * min(1 + run // (long - 5 + 2), 3)) if tagline else 0 }}"
  bank: "{{ h - (high + 13.6 if tagline else 15) }}"  # where the figures end
  tall: "{{ min(bank - 29, 48) }}"
  # A warm sky in a cool frame, and a cool one in a warm frame.
  sky: "{{ 'dawn' if look.season == 'winter' or look.land == 'snow' else 'day' if look.season or look.land in ['desert', 'canyon', 'castle', 'town', 'city'] else 'sunset' }}"
  wide: "{{ min(w - 9, 80) }}"  # of the title
  daisy: "{% for n in range(6) %}M{{ 50 + 29 * sin(n * 60) - 19 }} {{ 50 - 29 * cos(n * 60) }}a19 19 0 1 1 0 .01z{% endfor %}M30 50a20 20 0 1 1 0 .01z"
boxes:
  - name: Theatre
    decoration: true
    boxes:
      - {name: Picture, if: troupe.shows == 'cover', y: 17, height: "{{ bank - 14 }}", image: "{{ game.theme.cover }}", low_ink: hide}
      - name: View
        if: troupe.shows != 'cover'
        x: "{{ 2 * low_ink }}"
        right: "{{ 2 * low_ink }}"
        y: "{{ 13 * low_ink }}"
        height: "{{ bank + 3 - 13 * low_ink }}"
        scenery: "{{ look.land }} {{ look.season }} {{ look.hour or sky }} {{ game.title | length % 3 * 2 }} backdrop {{ 'cleared sunless' if troupe.shows == 'cast' }}"
        style: storybook
        boxes:
          - name: Crest
            if: is_crest
            let: {size: "{{ tall * 0.88 }}"}
            x: "{{ c - size / 2 - 2 * low_ink }}"
            y: "{{ bank - size - 2.5 - 13 * low_ink }}"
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
          # A paper sun or moon, in rings of its own light, behind the lead's head.
          - name: Sun
            for: one in (staged(troupe.cast, w - 11, tall + 2.5) | selectattr('head', 'defined') | list if troupe.shows == 'cast' else [])
            let: {r: "{{ tall * 0.31 }}", is_moon: "{{ look.hour in ['night', 'dusk', 'blood'] or look.land in ['space', 'planet', 'colony', 'deep'] }}"}
            low_ink: hide
            x: "{{ c + one.head[0] * 0.8 - r }}"
            y: "{{ bank + 3 - max(one.head[1], tall * 0.55) - r }}"
            width: "{{ 2 * r }}"
            height: "{{ 2 * r }}"
            boxes:
              - {for: "n in [3, 2, 1]", sides: 72, inset: "{{ -r * (0.24 * n + (0 if is_moon else 0.12)) }}", fill: "#fff4c030"}
              - {for: "start, color in ([] if is_moon else [[0, '#f59a3c'], [9, '#ffd04c']])", shape: star, sides: 20, waist: 0.78, start: "{{ start }}", inset: "{{ r * (start * 0.008 - 0.3) }}",
                 fill: "{{ color }}", lift: 0.4}
              - {sides: 72, fill: "#ffe58a", texture: paper, lift: 0.6}
              - {sides: 72, inset: "{{ r * 0.13 }}", fill: "#fff6cf", texture: paper, lift: 0.25}
              - {for: "turn, far, size in ([[-62, 1.34, 2.8], [-98, 1.5, 1.9], [-36, 1.56, 1.7], [48, 1.36, 2.2], [72, 1.58, 3], [96, 1.28, 1.7]] if is_moon else [])",
                 x: "{{ r + r * far * sin(turn) - size / 2 }}", y: "{{ r - r * far * cos(turn) - size / 2 }}", width: "{{ size }}", height: "{{ size }}",
                 rotate: "{{ turn }}", path: "{{ stud }}", view: [100, 100], fill: "#ffe58a", lift: 0.25}
          - {include: looks/ornaments/covers/cast.yaml, let: {tall: "{{ tall + 2.5 }}", span: "{{ w - 11 }}"}}
      - {name: Emblem, if: is_crest, let: {size: "{{ tall * 0.4 }}"}, icon: "{{ look.icon }}", style: storybook, color: "{{ deep }}",
         x: "{{ c - size / 2 }}", y: "{{ bank - 2.5 - tall * 0.44 - size / 2 }}", width: "{{ size }}", height: "{{ size }}"}
      - {if: not low_ink, include: looks/ornaments/covers/theatre.yaml, let: {arch: 21, foot: "{{ h - 11.2 }}"}}
      - {x: 2, right: 2, y: "{{ bank + 3 }}", height: 0.2, fill: "{{ look.color | pen }}", low_ink: only}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
  - {name: Title, x: "{{ c - wide / 2 }}", width: "{{ wide }}", y: 2.6, height: 26, include: looks/ornaments/storybook.yaml, let: {part: logo, w: "{{ wide }}", h: 26}}
  - name: Ribbon
    if: tagline
    x: "{{ c - long / 2 }}"
    width: "{{ long }}"
    y: "{{ h - 11.4 - high }}"
    height: "{{ high }}"
    boxes:
      - {path: "M-1 0H{{ long + 1 }}l-1.3 {{ high / 2 }}l1.3 {{ high / 2 }}H-1l1.3 -{{ high / 2 }}Z", fill: "{{ cloud }}", texture: paper, lift: 0.6, stroke: "{{ look.color if low_ink }}"}
      - {text: "{{ tagline }}", x: 1, right: 1, size: 6.8, leading: 0.95, bold: true, color: "{{ look.ink }}"}
