# A face of the master die: its number, standing in clouds or in flames.
let:
  black: "{{ card.color == 'black' }}"
background: "{{ 'white' if low_ink else card.color }}"
boxes:
  - if: low_ink and black
    inset: 1.5
    radius: 2
    stroke: black
    stroke_width: 1.4
  - shape: path
    x: 24%
    right: 24%
    y: 58%
    bottom: 11%
    view: [23, 15]
    path: "{{ values.flames if black else values.cloud }}"
    fill: "{{ 'none' if low_ink else ['#f0482d', '#ffa52e'] if black else ['#8fd3fa', '#dff3ff'] }}"
    stroke: "{{ 'black' if low_ink else 'none' }}"
  - text: "{{ card.value }}"
    inset: 2.5
    bottom: 38%
    size: 36
    leading: 1
    bold: true
    align: center
    valign: middle
    color: "{{ 'white' if black and not low_ink else 'black' }}"
