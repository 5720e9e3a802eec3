# Who is on a cover, rising from the foot of the box, which must be hidden. It needs `troupe`, from
# `cover_cast`; `tall`, the hero's height; and `span`, the width that they all keep within.
let:
  hero: "{{ min(tall, span * 0.7) }}"
  rise: "{{ min(tall - hero, hero * 0.16) }}"  # a person goes on below their box
  people: "{{ troupe.people if troupe.shows == 'people' else [] }}"
  pets: "{{ troupe.creatures | selectattr('is_small') | selectattr('pose', 'eq', 's') | list if people else [] }}"
  others: "{{ people[1:] + troupe.creatures | rejectattr('pose', 'eq', 's') | list if people else [] }}"
  supporters: "{{ (troupe.creatures * 2)[:2] if troupe.shows == 'emblem' else [] }}"
  # The hero faces right, and holds things out on that side. Others stand there only on a wide cover.
  places: "{{ [-0.5, 0.98, -1.05] if span > hero * 2.45 else [0 - min(span / hero / 2 - 0.23, 0.52)] }}"
boxes:
  - name: Companion
    for: one in others[:places | length] | reverse | list
    let:
      at: "{{ places[loop.length - loop.index] }}"
      size: "{{ hero * (0.78 if one.person else 0.66) }}"
    icon: "{{ one.icon }}"
    person: "{{ one.person and one.person ~ ', facing ' ~ ('right' if at < 0 else 'left') }}"
    coat: "{{ one.coat }}"
    style: "{{ look.name }}"
    x: 50%
    offset: ["{{ (at + 0.04) * hero - size / 2 }}", 0]
    width: "{{ size }}"
    height: "{{ size }}"
    bottom: "{{ max(rise, hero * 0.14) if one.person else 0 }}"
  - name: Hero
    for: one in people[:1]
    icon: "{{ one.icon }}"
    person: "{{ one.person }}, facing right"
    coat: "{{ one.coat }}"
    style: "{{ look.name }}"
    x: 50%
    offset: ["{{ hero * -0.52 }}", 0]
    width: "{{ hero * 1.2 }}"
    height: "{{ hero }}"
    bottom: "{{ rise }}"
  - name: Creature
    for: one in pets[:1]
    let: {size: "{{ hero * (0.39 if others else 0.54) }}"}
    icon: "{{ one.icon }}"
    coat: "{{ one.coat }}"
    style: "{{ look.name }}"
    x: 50%
    offset: ["{{ -min(span / 2 - 1, hero * 0.72) }}", 0]
    width: "{{ size }}"
    height: "{{ size }}"
    bottom: 2.4
  - name: Supporter
    for: one in supporters
    let: {way: "{{ -1 if loop.first else 1 }}", size: "{{ min(hero * 0.58, span * 0.34) }}"}
    icon: "{{ one.icon }}"
    coat: "{{ one.coat }}"
    style: "{{ look.name }}"
    x: 50%
    offset: ["{{ way * min(span / 2 - size * 0.52, hero * 0.62) - size / 2 }}", 0]
    width: "{{ size }}"
    height: "{{ size }}"
    bottom: "{{ 3 if one.pose == 's' else 0 }}"
  - name: Picture
    for: one in (troupe.pictures | reverse | list if troupe.shows == 'pictures' else [])
    let:
      way: "{{ [0, -1, 1][loop.length - loop.index] if loop.length != 2 else 0.7 if loop.first else -0.7 }}"
      high: "{{ min(tall - 7, 33) * (1 - 0.2 * abs(way)) }}"
      wide: "{{ high * (0.78 if loop.length > 1 else 1) }}"
    x: 50%
    offset: ["{{ way * min(span / 2 - wide * 0.58, wide * 1.05) - wide / 2 }}", 0]
    width: "{{ wide }}"
    height: "{{ high }}"
    bottom: "{{ 3 - abs(way) }}"
    rotate: "{{ way * 7 }}"
    radius: 1.2
    lift: 1
    fill: "{{ look.paper }}"
    stroke: "{{ look.trim }}"
    stroke_width: 0.4
    low_ink: hide
    boxes: [{image: "{{ one }}", inset: 0.9, radius: 0.6, ground: "{{ look.color }}"}]
