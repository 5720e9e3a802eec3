# As many of the `figures` as suit a room of `span` by `tall`, at the middle of the box's foot.
# It draws the `planes` that are listed, of those in art/compositions.toml.
boxes:
  - for: one in staged(figures, span, tall)
    if: one.plane in (planes if planes is defined else ['far', 'middle', 'front'])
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
