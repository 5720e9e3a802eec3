# The round track. A mode's last round before the Rift is a burst.
font: Bangers
color: "#17121a"
align: center
valign: middle
leading: 1
low_ink: outline
background: "#17121a"
boxes:
  - {inset: 3, radius: 1, fill: "#fffaea", low_ink: clear}
  - {text: Eternal Rift looms!, x: 4, right: 4, y: 4.5, height: 10, rotate: -1, size: 22, tracking: 0.04, fill: "#d6006f", color: white}
  - for: space in track(1, 10, path='rows', columns=5, gap=1.5, within=[5, 16.5, 98, 40])
    at: "{{ space }}"
    let: {opens: "{{ values.modes.where(last=space.value) }}"}
    boxes:
      - {if: not opens.count, text: "{{ space.value }}", size: 24, shape: ellipse, inset: 0.5, fill: white, stroke: "#17121a", stroke_width: 0.45}
      - for: mode in opens
        boxes:
          - {include: layouts/burst.yaml, let: {flash: "#ffe11a"}, inset: -1.5}
          - {text: "{{ space.value }}", size: 19, y: 2.4, height: 7.6}
          - {text: "{{ mode.name }}", size: 7.5, y: 9.6, height: 3.4}
