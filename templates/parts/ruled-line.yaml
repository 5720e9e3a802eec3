# A `line` of words on the look's ground, in a box `room` wide and 2.8 high. A short one is in capitals between rules.
let:
  is_short: "{{ line | length < room * 0.42 }}"
  font: "{{ look.font if is_short and look.name not in ['comic', 'noir'] else look.label_font }}"
  long: "{{ lock_up(line, font, 999, 2.2, true, 0.14) | sum(attribute='width') if is_short else 0 }}"
  is_gilt: "{{ look.trim | ink == '#000000' and look.on_ground | ink == '#000000' and look.name != 'comic' }}"
boxes:
  - {text: "{{ line }}", rich: false, size: 6.2, leading: 1, bold: true, caps: "{{ is_short }}", tracking: "{{ 0.14 if is_short else 0 }}", font: "{{ font }}",
     color: "{{ look.on_ground | mix(look.trim, 0.6 if is_gilt else 0) }}"}
  - {for: "way in ([-1, 1] if long else [])", path: "M0 -0.16L{{ way * 7 }} 0L0 0.16Z", x: "{{ room / 2 + way * (long / 2 + 1.4) }}", y: 1.4,
     width: 0, height: 0, fill: "{{ look.trim | pen }}", low_ink: keep, decoration: true}
