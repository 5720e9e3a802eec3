# The back of storybook's box: the theatre again, with the cards for its players and a clear sky behind the title.
let:
  troupe: "{{ cover_cast() }}"
  u: "{{ min(face.width / 63, face.height / 88) }}"
  w: "{{ face.width / u }}"
  h: "{{ face.height / u }}"
  foot: "{{ (box.fan.foot if box is defined and box.fan.cards else face.height / 2) / u - 3 }}"
  bank: "{{ foot - 4 }}"
  skies: {night: ["#1c2466", "#2c48a0", "#5cb0c8"], dusk: ["#5c2c84", "#a8488c", "#f8a868"]}
scale: "{{ u }}"
boxes:
  - height: "{{ foot + 1 }}"
    fill: "{{ skies.get(look.hour, ['#1c68c8', '#3c9cdc', '#b4e8e4']) }}"
    texture: paper
    clip: true
    boxes:
      - fill: "#fff2b81c"
        path: "{% for n in range(-3, 4) %}M{{ w / 2 }} {{ foot - 8 }}l{{ 120 * sin(n * 25.7 - 6) }} {{ -120 * cos(n * 25.7 - 6) }}L{{ w / 2 + 120 * sin(n * 25.7 + 6) }} {{ foot - 8 - 120 * cos(n * 25.7 + 6) }}Z{% endfor %}"
  - {include: looks/ornaments/covers/theatre.yaml, let: {is_back: true}}
