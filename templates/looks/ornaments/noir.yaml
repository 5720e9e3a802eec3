# Blinds, a city under the moon and a band of red. any.yaml lists the parts.
let:
  black: "{{ look.ground }}"
  red: "{{ look.accent }}"
  sheet: "{{ look.paper }}"
  blinds: M0 6l200-70v3l-200 70zM0 13l200-70v3l-200 70zM0 20l200-70v3l-200 70zM0 27l200-70v3l-200 70zM0 34l200-70v3l-200 70zM0 41l200-70v3l-200 70zM0 48l200-70v3l-200 70zM0 55l200-70v3l-200 70zM0 62l200-70v3l-200 70zM0 69l200-70v3l-200 70zM0 76l200-70v3l-200 70zM0 83l200-70v3l-200 70zM0 90l200-70v3l-200 70zM0 97l200-70v3l-200 70zM0 104l200-70v3l-200 70zM0 111l200-70v3l-200 70zM0 118l200-70v3l-200 70zM0 125l200-70v3l-200 70zM0 132l200-70v3l-200 70zM0 139l200-70v3l-200 70zM0 146l200-70v3l-200 70zM0 153l200-70v3l-200 70zM0 160l200-70v3l-200 70zM0 167l200-70v3l-200 70zM0 174l200-70v3l-200 70zM0 181l200-70v3l-200 70zM0 188l200-70v3l-200 70zM0 195l200-70v3l-200 70z
  seal: M4 50a46 46 0 1 1 0 .01z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M15 15H85V85H15Z
  strip: M0 0V-5.5h4V-3.5h3V-3h3V-3.5h2V-5.5h4V-3.5h2V-7h2V-3h4V-7h4V-3h4V-3h3V-2h2V-5.5h3V-7h2V-7h4V-3.5h2V-7h3V-7h3V-2h4V-3h2h.1V0Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: "{{ blinds }}", fill: "#ffffff10"}]}
  - if: part == 'frame'
    boxes:
      - {stroke: "#d3bd8e", stroke_width: 0.3}
      - {path: M0 5V0H5, stroke: "{{ red }}", stroke_width: 1}
      - {path: M0 -5V0H-5, x: 100%, y: 100%, stroke: "{{ red }}", stroke_width: 1}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     bold: true, caps: true, leading: 1.02}
  - if: part == 'panel'
    boxes:
      - {rotate: 1.5, fill: "#d3bd8e", low_ink: hide}
      - {fill: "{{ sheet }}"}
      - {x: 1.2, width: 0.15, fill: "{{ red }}"}
  - {if: part == 'badge', sides: 48, icon: "{{ look.icon }}", fill: "{{ sheet }}", stroke: "{{ red }}", stroke_width: 0.4, color: "#141416"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap - weight * 0.4 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.5 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, clip: true, decoration: true, low_ink: hide, fill: ["{{ black }}", "{{ look.color | mix('#8f9094', 0.7) }}", "{{ look.color }}", "{{ black }}"], boxes: [
          {path: "{{ blinds }}", fill: "#ffffff18"}]}
      - {sides: 48, y: 6%, height: 42%, icon: "{{ look.icon }}", fill: "{{ sheet }}", color: "#141416"}
      - {bleed: true, y: 30%, bottom: 38%, clip: true, decoration: true, low_ink: hide, include: looks/scenery/city.yaml,
         let: {the: "{{ dict(the, land=3) }}", near: "{{ black }}", lit: "#d3bd8e", growth: 0.8}}
      - {y: 61%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {bleed: true, y: 57%, height: 22%, path: M0 14L100 0V86L0 100Z, view: [100, 100], fill: "{{ red }}", low_ink: hide}
      - {include: looks/ornaments/noir.yaml, let: {part: title, points: 28}, x: 4, right: 4, y: 60.5%, height: 15%, rotate: -2.5, color: "{{ red | ink }}"}
      - {if: tagline, text: "{{ tagline }}", x: 4, right: 4, y: 79.5%, height: 8.5%, size: 7.5}
      - {include: looks/ornaments/noir.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
