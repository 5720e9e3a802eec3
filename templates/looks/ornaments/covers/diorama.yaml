# The cover of `storybook`: a toy theatre of cut paper, with the title over a medallion.
let:
  troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"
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
  size: "{{ min(tall + 2, w - 14) }}"  # of the medallion
  glow: "{{ bank + 1.5 - size / 2 }}"  # its centre
  cast: "{{ troupe.cast if troupe.shows == 'cast' else [] }}"
  prizes: "{{ cast | selectattr('seat', 'eq', 'medal.prize') | list }}"
  is_crest: "{{ troupe.shows == 'emblem' or cast and cast[0].seat == 'medal.left' }}"
  disc: "{{ ['#e4f8f0', '#98dcdc', '#48b0c4'] if is_crest or prizes and not prizes[0].is_dark else ['#fffbe0', '#ffe898', '#fcc450'] }}"
boxes:
  - name: Theatre
    decoration: true
    boxes:
      - {if: troupe.shows == 'cover', height: 30, fill: "{{ deep }}", texture: paper, low_ink: hide}
      - {name: Picture, if: troupe.shows == 'cover', y: "{{ logo + 5 }}", height: "{{ bank - logo - 2 }}", image: "{{ game.theme.cover }}", low_ink: hide}
      - name: View
        if: troupe.shows != 'cover'
        height: "{{ bank + 3 }}"
        scenery: sky day backdrop cleared sunless alone  # hidden, but people in a scene are drawn to their thighs
        style: storybook
        clip: "{{ low_ink }}"
        let: {span: "{{ w - 7 }}", figures: "{{ cast }}"}
        boxes:
          - {if: low_ink, inset: -30, fill: white, low_ink: keep}
          - {include: looks/ornaments/covers/sunburst.yaml}
          - {if: not low_ink, height: "{{ h }}", include: looks/ornaments/covers/theatre.yaml, let: {pieces: [arch]}}
          - name: Medallion
            x: "{{ c - size / 2 }}"
            y: "{{ glow - size / 2 }}"
            width: "{{ size }}"
            height: "{{ size }}"
            boxes:
              - {if: "prizes or is_crest or not low_ink", include: looks/ornaments/covers/medallion.yaml}
              - {name: Prize, for: "one in staged(prizes, size, size)", icon: "{{ one.icon }}", coat: "{{ one.coat }}", style: storybook, color: "{{ deep }}",
                 x: "{{ size / 2 + one.x }}", y: "{{ size * 0.46 - one.height / 2 }}", width: "{{ one.width }}", height: "{{ one.height }}"}
              - {name: Emblem, if: is_crest, icon: "{{ look.icon }}", style: storybook, color: "{{ deep }}", inset: "{{ size * 0.23 }}", offset: [0, "{{ size * -0.05 }}"]}
          - {clip: true, x: "{{ 2 * low_ink }}", right: "{{ 2 * low_ink }}", include: looks/ornaments/covers/cast.yaml, let: {planes: [far, middle]}}
          - {if: not low_ink, height: "{{ h }}", include: looks/ornaments/covers/theatre.yaml, let: {pieces: [foreground]}}
          - {offset: [0, "{{ 0 if low_ink else 2.4 }}"], include: parts/group.yaml, let: {planes: [front]}}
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
