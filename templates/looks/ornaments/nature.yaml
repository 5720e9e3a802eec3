# Ferns on linen, and windows shaped like a leaf. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  deep: "{{ look.ground }}"
  moss: "#6f8f55"
  seal: M8 8H55Q96 8 96 55V92H45Q4 92 4 45Z
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M5 95Q0 10 95 5Q100 90 5 95Z
  r: "{{ min(11, h * 0.6, w / 3) }}"
  edge: "M0 0H{{ w - r }}Q{{ w }} 0 {{ w }} {{ r }}V{{ h }}H{{ r }}Q0 {{ h }} 0 {{ h - r }}Z"
  banner: "{{ edge }}"
  brim: "{{ look.accent }}"
  brim_width: 0.4
  drop: ""
  pulp: paper
  hours: [dawn, day, mist, sunset]
  lettering: {color: "{{ look.paper }}", halo: "{{ deep | mix('black', 0.2) }}", width: 7, shadow: "{{ deep | mix('black', 0.3) }}", fall: [0%, 4%],
              sheen: [transparent, transparent, "#e0a23a30", "#e0a23a90", "#e0a23aa0"], caps: false, tracking: 0, curve: 0, pitch: 0.88}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ deep }}", texture: linen, clip: true, decoration: true, low_ink: hide, boxes: [
          {for: "turn in [0, 180]", rotate: "{{ turn }}", include: parts/nature-ferns.yaml, let: {green: "{{ deep | mix(moss, 0.22) }}", growth: 1.5}}]}
  - {if: part == 'frame', path: M0 0H86C95 0 100 4 100 10V100H14C5 100 0 96 0 90Z, view: [100, 100], stroke: "{{ look.accent }}", stroke_width: 0.3}
  - {if: part == 'panel', path: M0 0H92C97 0 100 10 100 24V100H8C3 100 0 90 0 76Z, view: [100, 100], fill: "{{ look.paper }}"}
  - {if: part == 'badge', sides: 48, icon: "{{ look.icon }}", style: nature, fill: "{{ look.paper }}", stroke: "{{ look.accent }}", stroke_width: 0.4, color: "{{ tone | mix('#16241a', 0.55) }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.6 }}", dash: ["{{ weight * 2.4 }}", "{{ weight * 1.4 }}"]}
  - if: part == 'cover'
    let: {hem: "{{ 18.5 if tagline else 12 }}"}
    boxes:
      - {include: looks/ornaments/nature.yaml, let: {part: stage, tall: 34.5, foot: 7}, bottom: "{{ hem - 0.5 }}", bleed: true}
      - {name: Bank, path: "M-30 -3H0Q{{ w / 2 }} 3 {{ w }} -3h30V60H-30Z", y: "{{ h - hem }}", fill: "{{ deep }}", stroke: "{{ look.accent }}", stroke_width: 0.4,
         decoration: true, low_ink: hide}
      - {name: Boughs, for: "bough in [[0.45, 1.2], [0, 0.9]]", inset: -1.5, rotate: 180, decoration: true, low_ink: hide,
         include: parts/nature-ferns.yaml, let: {green: "{{ deep | mix(moss, bough[0] + 0.3) }}", growth: "{{ bough[1] }}"}}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {include: looks/ornaments/nature.yaml, let: {part: plaque, w: "{{ w - 12 }}", h: 21, paper: "{{ deep }}"}, x: 6, right: 6, y: 6.5, height: 21}
      - {name: Emblem, if: "not cover_cast(box.pictures if box is defined else [], 260 * k).has_emblem", x: "{{ w / 2 - 3.4 }}", y: 1.8, width: 6.8, height: 6.8, decoration: true,
         include: looks/ornaments/nature.yaml, let: {part: badge}}
      - {name: Title, x: 8, right: 8, y: 8.6, height: 17.6, boxes: [{include: looks/ornaments/nature.yaml, let: {part: logo, w: "{{ w - 16 }}", h: 17.6}}]}
      - {if: tagline, text: "{{ tagline }}", x: 6, right: 6, bottom: 10.6, height: 6.8, size: 8.4, leading: 0.95, italic: true}
