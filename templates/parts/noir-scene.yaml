# A city at night, in the light of a street lamp. It needs `the`, `tone`, `black` and `sheet`.
boxes:
  - decoration: true
    low_ink: hide
    fill: ["#26272c", "{{ tone | mix('#a9aaae', 0.82) }}"]
    boxes:
      - {if: not the.scene, sides: 48, x: "{{ 9 * the.spot - 3 }}%", width: 70%, y: 10%, bottom: 25%, fill: "{{ sheet }}"}
      - {path: M-70 2V-21h1v-1.5h5v1.5h1V-24h1v-1.5h2v1.5h1V-21h1v-1.5h2v1.5h1V-14h5V-18h4V-22h1v-2h2.3l.2-4 .2 4h2.3v2h1V-21h7V-22h4V-22h1v-1.5h2v1.5h1V-19h5V-16h7V-18h5V-22h6V-22h7V-17h1v-2h1.8l.2-4 .2 4h1.8v2h1V-20h1v-2h1.3l.2-4 .2 4h1.3v2h1V-16h6V-16h1v-1.5h3v1.5h1V-16h7V-17h1v-1.5h5v1.5h1V-23h7V-18h1v-1.5h2v1.5h1V-12h7V-23h1v-1.5h2v1.5h1V-23h1v-1.5h4v1.5h1V2Z, x: "{{ 40 + 5 * the.spot }}%", y: 92%, scale: "{{ the.art_scale * 0.6 }}", fill: "#5c5d63"}
      - {include: looks/scenery/city.yaml, bottom: 4%, let: {near: "{{ black }}", lit: "#e6dfc6", growth: "{{ the.art_scale * (0.8 if the.scene else 1.1) }}"}}
      - {y: 93%, fill: "{{ black }}"}
      - {if: the.scene, path: M41 0H59L90 94H10Z, view: [100, 100], fill: "#dedbd0"}
      - {if: the.scene, shape: ellipse, x: 10%, right: 10%, y: 88%, bottom: 1%, fill: "{{ sheet }}"}
      - {if: the.scene, path: M38 6Q40 -3 50 -3T62 6Z, view: [100, 100], fill: "{{ black }}"}
      - {path: M26 48l-2 9M40 54l-2 9M66 2l-2 9M3 76l-2 9M28 18l-2 9M104 41l-2 9M87 42l-2 9M67 10l-2 9M67 79l-2 9M55 67l-2 9M79 53l-2 9M33 -1l-2 9M75 80l-2 9M42 73l-2 9M47 86l-2 9M92 5l-2 9M16 17l-2 9M66 25l-2 9M54 33l-2 9M89 91l-2 9M94 51l-2 9M75 16l-2 9M11 73l-2 9M44 10l-2 9M32 70l-2 9M75 28l-2 9M54 92l-2 9M22 35l-2 9M34 88l-2 9M93 32l-2 9M49 46l-2 9M68 53l-2 9M59 56l-2 9M46 65l-2 9M58 -3l-2 9M4 55l-2 9M66 41l-2 9M74 67l-2 9M4 2l-2 9M71 88l-2 9M39 26l-2 9M33 32l-2 9M81 -1l-2 9M84 19l-2 9M25 8l-2 9M56 14l-2 9, view: [100, 100], stroke: "#ffffff50", stroke_width: 0.12}
  - {if: the.scene, icon: "{{ the.scene }}", x: 25%, right: 25%, y: 22%, bottom: 10%, color: "{{ black }}"}
  - {if: low_ink and not the.scene, low_ink: only, decoration: true, include: looks/scenery/city.yaml,
     let: {near: "#e4e4e4", lit: white, growth: "{{ the.art_scale }}"}}
