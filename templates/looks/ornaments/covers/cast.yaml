# Who is on a cover, rising from the foot of the box, whose lowest 3 mm must be hidden. It needs `troupe`,
# from `cover_cast`, and the room that they keep within: `span` by `tall`.
boxes:
  - {if: troupe.shows == 'cast', include: parts/group.yaml, let: {figures: "{{ troupe.cast }}"}}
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
