# Ferns, a leaf-shaped label and an old tree. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  deep: "{{ look.ground }}"
  paper: "{{ look.paper }}"
  moss: "#6f8f55"
  leaf: M0 0H78C92 0 100 18 100 46V100H22C8 100 0 82 0 54Z
  seal: M8 8H55Q96 8 96 55V92H45Q4 92 4 45Z
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M5 95Q0 10 95 5Q100 90 5 95Z
  strip: M0 0V-1.5Q12 -4.4 26-2T48-2Q54-1 60.1-1.5V0ZM11.7 -1 11.8 -5 12.2 -5 12.3 -1ZM10.5 -6.5a1.5 1.5 0 1 1 0 .01zM9.4 -5.3a1.3 1.3 0 1 1 0 .01zM11.9 -5.4a1.3 1.3 0 1 1 0 .01zM10.7 -5.1a1.3 1.3 0 1 1 0 .01zM21.2 0.1 19.9 -3.6 19.9 -3.6 21.8 -0.1ZM21.7 0 21.8 -5 21.8 -5 22.3 0ZM22.3 -0.1 24 -4 24 -4 22.9 0.1ZM30.2 0.1 28.9 -3.6 28.9 -3.6 30.8 -0.1ZM30.7 0 30.8 -5 30.8 -5 31.3 0ZM31.3 -0.1 33 -4 33 -4 31.9 0.1ZM38 -7.6Q40.4 -2.7 38 -1.2Q35.6 -2.7 38 -7.6ZM37.8 -2h0.5v2.1h-0.5zM41 -6Q42.8 -2.2 41 -1Q39.2 -2.2 41 -6ZM40.8 -1.7h0.5v1.6h-0.5zM48.2 0.1 46.9 -3.6 46.9 -3.6 48.8 -0.1ZM48.7 0 48.8 -5 48.8 -5 49.3 0ZM49.3 -0.1 51 -4 51 -4 49.9 0.1ZM55.2 0.1 53.9 -3.6 53.9 -3.6 55.8 -0.1ZM55.7 0 55.8 -5 55.8 -5 56.3 0ZM56.3 -0.1 58 -4 58 -4 56.9 0.1Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {for: "turn in [0, 180]", rotate: "{{ turn }}", include: parts/nature-ferns.yaml, let: {green: "{{ deep | mix(moss, 0.22) }}", growth: 1.5}}]}
  - {if: part == 'frame', path: M0 0H86C95 0 100 4 100 10V100H14C5 100 0 96 0 90Z, view: [100, 100], stroke: "{{ look.accent }}", stroke_width: 0.3}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     bold: true, leading: 0.92}
  - {if: part == 'panel', path: M0 0H92C97 0 100 10 100 24V100H8C3 100 0 90 0 76Z, view: [100, 100], fill: "{{ paper }}"}
  - {if: part == 'badge', sides: 48, icon: "{{ look.icon }}", fill: "{{ paper }}", stroke: "{{ look.accent }}", stroke_width: 0.4, color: "{{ tone | mix('#16241a', 0.55) }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap - weight * 0.7 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.4 }}"}
      - {shape: outline, inset: "{{ gap + weight * 0.7 }}", stroke: "{{ line }}", stroke_width: "{{ weight }}", dash: [0, "{{ weight * 2.4 }}"]}
  - if: part == 'cover'
    boxes:
      - {bleed: true, low_ink: hide, fill: ["{{ paper | mix(tone, 0.3) }}", "{{ paper }}", "{{ paper | mix(look.accent, 0.4) }}", "{{ paper }}"]}
      - {path: M-14 0a14 14 0 1 1 0 .01z, x: 50%, y: 61%, fill: "#fffdf0", stroke: "#fffdf070", stroke_width: 6, low_ink: hide}
      - {y: 42%, bottom: 18%, let: {the: "{{ dict(the, land=look.land if look.land in (1, 2) else 3) }}"}, bleed: true, clip: true, decoration: true, low_ink: hide, boxes: [
          {include: looks/scenery/land-far.yaml, let: {far: "{{ moss | mix(paper, 0.45) }}", mid: "{{ tone | mix(moss, 0.2) }}", lit: "{{ look.accent }}"}},
          {include: looks/scenery/land-near.yaml, let: {near: "{{ deep }}"}}]}
      - {y: 81.5%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {for: "bough in [[0.6, 1.25], [0.1, 0.85]]", inset: -1.5, rotate: 180, decoration: true, low_ink: hide,
         include: parts/nature-ferns.yaml, let: {green: "{{ tone | mix(paper, bough[0]) }}", growth: "{{ bough[1] }}"}}
      - {path: "{{ leaf }}", view: [100, 100], x: 6, right: 6, y: 15%, height: 29%, fill: "{{ deep }}", low_ink: hide}
      - {path: "{{ leaf }}", view: [100, 100], x: 7, right: 7, y: 16.2%, height: 26.6%, stroke: "{{ look.accent }}"}
      - {include: looks/ornaments/nature.yaml, let: {part: badge}, y: 5.5%, height: 13%, if: not low_ink}
      - {include: looks/ornaments/nature.yaml, let: {part: badge}, y: 48%, height: 27%, if: low_ink}
      - {include: looks/ornaments/nature.yaml, let: {part: title, points: 26}, x: 10, right: 10, y: 19%, height: 21.5%}
      - {if: tagline, text: "{{ tagline }}", x: 6, right: 6, y: 79.5%, height: 8.5%, size: 9, italic: true}
      - {include: looks/ornaments/nature.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
