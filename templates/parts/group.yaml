# As many of the `figures` as suit a room of `span` by `tall`, at the middle of the box's foot.
boxes:
  - for: one in staged(figures, span, tall)
    icon: "{{ one.icon }}"
    person: "{{ one.person }}"
    coat: "{{ one.coat }}"
    gaze: "{{ one.facing }}"
    style: "{{ look.name }}"
    x: 50%
    offset: ["{{ one.x }}", 0]
    width: "{{ one.width }}"
    height: "{{ one.height }}"
    bottom: "{{ one.bottom }}"
