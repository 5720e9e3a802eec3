# A garland of leaves and flowers that fills a square, round a crest. It needs `emblem` and `garland`, which has the colours
# `leaves` (three), `flowers` (two), `heart`, `disc` and `ink`, and `lift`.
let:
  leaf: M0 50Q38-22 100 50 38 122 0 50Z
  flower: M38 30C24-8 76-8 62 30 98 2 114 52 72 56 108 82 66 112 52 72L48 72C34 112-8 82 28 56-14 52 2 2 38 30Z
boxes:
  - name: Spray
    for: turn in range(8)
    rotate: "{{ turn * 45 }}"
    boxes:
      - name: Leaf  # each has its middle, length, direction and colour
        for: one in [[50, 7, 15, -90, 0], [59, 9, 15, -42, 1], [41, 9, 15, 222, 1], [61, 17, 17, 8, 2], [39, 17, 17, 172, 2], [56, 23, 11, 48, 0], [44, 23, 11, 132, 0]]
        x: "{{ one[0] - one[2] / 2 }}%"
        y: "{{ one[1] - one[2] / 3 }}%"
        width: "{{ one[2] }}%"
        height: "{{ one[2] * 2 / 3 }}%"
        rotate: "{{ one[3] }}"
        boxes:
          - {path: "{{ leaf }}", view: [100, 100], fill: "{{ garland.leaves[one[4]] }}"}
          - {path: M0 50Q38-22 100 50Z, view: [100, 100], fill: "#ffffff30", low_ink: hide}
  - name: Bloom
    for: turn in range(8)
    rotate: "{{ turn * 45 }}"
    boxes:
      - {name: Flower, path: "{{ flower }}", view: [100, 100], x: 42%, y: 8%, width: 16%, height: 16%, fill: "{{ garland.flowers[turn % 2] }}", lift: "{{ garland.lift }}"}
      - {name: Heart, shape: ellipse, x: 47.4%, y: 13.2%, width: 5.2%, height: 5.2%, fill: "{{ garland.heart }}"}
      - {name: Berries, rotate: 22.5, view: [100, 100], fill: "{{ garland.heart }}", low_ink: hide,
         path: "M48.2 4a1.8 1.8 0 1 1 0 .01Zm-2.6 4a1.8 1.8 0 1 1 0 .01Zm5.2 0a1.8 1.8 0 1 1 0 .01Z"}
  - {name: Scallops, view: [100, 100], fill: "{{ garland.heart }}", lift: "{{ garland.lift }}",
     path: "M50 26.5{% for n in range(1, 21) %}A4 4 0 0 1 {{ (50 + 23.5 * sin(n * 18)) | round(1) }} {{ (50 - 23.5 * cos(n * 18)) | round(1) }}{% endfor %}Z"}
  - {name: Disc, shape: ellipse, x: 28.5%, right: 28.5%, y: 28.5%, bottom: 28.5%, fill: "{{ garland.disc }}", texture: paper, lift: "{{ garland.lift }}", low_ink: clear}
  - {name: Stitches, shape: ellipse, x: 30.6%, right: 30.6%, y: 30.6%, bottom: 30.6%, stroke: "{{ garland.ink }}", stroke_width: 0.22, dash: [0.8, 0.7]}
  - {name: Emblem, icon: "{{ emblem }}", x: 36.5%, right: 36.5%, y: 36.5%, bottom: 36.5%, color: "{{ garland.ink }}"}
