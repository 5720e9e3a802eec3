# Flat colour, cut on a slant. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  deep: "{{ look.ground }}"
  seal: M50 0L93 25V75L50 100 7 75V25Z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M50 0L93 25V75L50 100 7 75V25Z
  r: "{{ min(3.4, h / 3) }}"
  edge: "M{{ r }} 0H{{ w - r }}Q{{ w }} 0 {{ w }} {{ r }}V{{ h - r }}Q{{ w }} {{ h }} {{ w - r }} {{ h }}H{{ r }}Q0 {{ h }} 0 {{ h - r }}V{{ r }}Q0 0 {{ r }} 0Z"
  banner: "{{ edge }}"
  brim: ""
  brim_width: 0
  drop: ""
  pulp: ""
  hours: [sunset, day, dawn]
  lettering: {color: "{{ look.on_ground }}", halo: "", width: 0, shadow: "{{ deep | mix('black', 0.45) if deep | ink == '#ffffff' }}", fall: [3%, 5%],
              sheen: "", caps: true, tracking: 0.01, curve: 0, pitch: 0.86}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: M0 0H34L14 17ZM34 0L52 17 30 24ZM70 0H100L88 17ZM52 17L70 0V30ZM0 30L14 17V60L0 52ZM100 38V70L86 55ZM0 74L22 100H0ZM40 100L58 80 76 100ZM100 84V100L82 84Z,
           view: [100, 100], fill: "{{ deep | mix('white', 0.07) }}"}]}
  - {if: part == 'frame', radius: 3, stroke: "{{ look.accent }}", stroke_width: 0.5}
  - {if: part == 'panel', radius: 3, fill: "{{ look.paper }}"}
  - {if: part == 'badge', sides: 6, start: 30, icon: "{{ look.icon }}", style: modern, fill: "{{ look.paper }}", stroke: "{{ look.accent | pen(tone) }}", stroke_width: 0.6,
     color: "{{ tone | mix('black', 0.7) }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.5 }}"}
  - if: part == 'cover'
    let: {hem: "{{ 20 if tagline else 14 }}"}
    boxes:
      - {include: looks/ornaments/modern.yaml, let: {part: stage, tall: 35, foot: 7}, bottom: "{{ hem - 1.5 }}", bleed: true}
      - {name: Masthead, bleed: true, height: 30, fill: ["{{ deep }}", "{{ deep ~ 'e8' }}", "{{ deep ~ 'b0' }}", "{{ deep ~ '00' }}"], decoration: true, low_ink: hide}
      - {for: "layer in [[1.2, look.accent], [0, deep]]", path: "M-30 0H0L{{ w / 2 }} 3L{{ w }} 0h30V90H-30Z", y: "{{ h - hem - 1.5 - layer[0] }}",
         fill: "{{ layer[1] }}", decoration: true, low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {name: Emblem, if: "not cover_cast(box.pictures if box is defined else [], 260 * k).has_emblem", right: 3, y: 25, width: 8, height: 8, decoration: true,
         include: looks/ornaments/modern.yaml, let: {part: badge}}
      - {name: Title, x: 4.5, right: 4.5, y: 3, height: 21, boxes: [{include: looks/ornaments/modern.yaml, let: {part: logo, w: "{{ w - 9 }}", h: 21}}]}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, bottom: 10.6, height: 6.6, size: 7.8, leading: 1}
