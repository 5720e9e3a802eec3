# The bundled triangle, with a rim and emblem for each side, and clouds or flames in each section.
let:
  realm: "{{ 'heaven' if side == 'front' else 'hell' }}"
  rim: "{{ type_color(realm) }}"
  emblem: "{{ realm }}"
background: "{{ 'white' if low_ink else rim }}"
boxes:
  - include: triangle.yaml
  - for: section in ([] if low_ink else card.sections if side == 'front' else card.back_sections)
    x: "{{ face.center[0] }}"
    y: "{{ face.center[1] }}"
    width: 30
    height: 30
    rotate: "{{ 180 + 120 * loop.index0 }}"
    about: "{{ face.center }}"
    boxes:
      - for: x in [-17.5, 7]
        shape: path
        x: "{{ x }}"
        y: 9.3
        width: 10.5
        height: 6.8
        view: [23, 15]
        let: {good: "{{ section.color == 'white' }}"}
        path: "{{ values.cloud if good else values.flames }}"
        fill: "{{ ['#8fd3fa', '#dff3ff'] if good else ['#f0482d', '#ffa52e'] }}"
