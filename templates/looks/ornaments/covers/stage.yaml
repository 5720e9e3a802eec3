# The back of storybook's box: the theatre again, with the cards for its players.
let:
  troupe: "{{ cover_cast() }}"
  u: "{{ min(face.width / 63, face.height / 88) }}"
  w: "{{ face.width / u }}"
  h: "{{ face.height / u }}"
  foot: "{{ (box.fan.foot if box is defined and box.fan.cards else face.height / 2) / u + 3 }}"
  bank: "{{ foot - 8 }}"
scale: "{{ u }}"
boxes:
  - {height: "{{ foot + 1 }}", include: looks/ornaments/covers/sunburst.yaml, let: {size: 34, glow: "{{ min(bank - 6, 42) }}"}}
  - {include: looks/ornaments/covers/theatre.yaml}
  - {y: "{{ foot }}", clip: true, include: looks/ornaments/covers/quilt.yaml, let: {wide: "{{ w }}", high: "{{ h - foot }}", hem: 1.9, is_upright: true}}
