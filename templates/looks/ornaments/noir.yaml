# Blinds, typed sheets and a band of red. any.yaml lists the parts.
let:
  black: "{{ look.ground }}"
  red: "{{ look.accent }}"
  sheet: "{{ look.paper }}"
  blinds: M0 6l200-70v3l-200 70zM0 13l200-70v3l-200 70zM0 20l200-70v3l-200 70zM0 27l200-70v3l-200 70zM0 34l200-70v3l-200 70zM0 41l200-70v3l-200 70zM0 48l200-70v3l-200 70zM0 55l200-70v3l-200 70zM0 62l200-70v3l-200 70zM0 69l200-70v3l-200 70zM0 76l200-70v3l-200 70zM0 83l200-70v3l-200 70zM0 90l200-70v3l-200 70zM0 97l200-70v3l-200 70zM0 104l200-70v3l-200 70zM0 111l200-70v3l-200 70zM0 118l200-70v3l-200 70zM0 125l200-70v3l-200 70zM0 132l200-70v3l-200 70zM0 139l200-70v3l-200 70zM0 146l200-70v3l-200 70zM0 153l200-70v3l-200 70zM0 160l200-70v3l-200 70zM0 167l200-70v3l-200 70zM0 174l200-70v3l-200 70zM0 181l200-70v3l-200 70zM0 188l200-70v3l-200 70zM0 195l200-70v3l-200 70z
  seal: M4 50a46 46 0 1 1 0 .01z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M15 15H85V85H15Z
  edge: "M0 0H{{ w }}V{{ h }}H0Z"
  banner: "M0 {{ h / 14 }}L{{ w }} 0V{{ h * 13 / 14 }}L0 {{ h }}Z"
  brim: "{{ 'white' if part == 'window' else '' }}"
  brim_width: 1.6
  drop: ""
  pulp: paper
  hours: [night, storm, mist]
  lettering: {color: "{{ sheet }}", halo: "", width: 0, shadow: "#000000", fall: [4%, 5%], sheen: "", caps: true, tracking: 0.03, curve: 0, pitch: 1}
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
  - if: part == 'panel'
    boxes:
      - {rotate: 1.5, fill: "#d3bd8e", low_ink: hide}
      - {fill: "{{ sheet }}"}
      - {x: 1.2, width: 0.15, fill: "{{ red }}"}
  - {if: part == 'badge', sides: 48, icon: "{{ look.icon }}", style: noir, fill: "{{ sheet }}", stroke: "{{ red }}", stroke_width: 0.6, color: "#141416"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.9 }}", dash: ["{{ weight * 4 }}", "{{ weight * 5 }}"]}
  - if: part == 'cover'
    let: {band: "{{ h - (42 if tagline else 37) }}"}
    boxes:
      - {bleed: true, fill: "{{ black }}", low_ink: hide}
      - {include: looks/ornaments/noir.yaml, let: {part: stage, tall: 38, foot: 8}, height: "{{ band + 4 }}", bleed: true}
      - {path: "{{ blinds }}", bleed: true, height: "{{ band }}", fill: "#0000001c", decoration: true, low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {name: Band, path: "M-30 5.6L{{ w + 30 }} -3v23L-30 28.6Z", y: "{{ band }}", decoration: true, low_ink: hide,
         fill: "{{ red if red | ink == '#ffffff' else black }}"}
      - {name: Emblem, if: "not cover_cast(box.pictures if box is defined else [], 260 * k).has_emblem", right: 3.4, y: 3.4, width: 10, height: 10, decoration: true,
         include: looks/ornaments/noir.yaml, let: {part: badge}}
      - {name: Title, x: 4.5, right: 4.5, y: "{{ band + 2.8 }}", height: 20, rotate: -4, boxes: [{include: looks/ornaments/noir.yaml, let: {part: logo, w: "{{ w - 9 }}", h: 20}}]}
      - {if: tagline, text: "{{ tagline }}", x: 4, right: 4, bottom: 10, height: 6.8, size: 7, leading: 1}
