# What stands round the emblem in a coat of arms, in a square box `size` wide: a wreath, wings or a burst.
# The badge goes over it, 20% in from each side.
let:
  is_green: "{{ look.name in ['nature', 'storybook'] }}"
  is_winged: "{{ look.name in ['modern', 'noir', 'scifi'] }}"
  is_loud: "{{ look.name in ['comic', 'party'] }}"
  dark: "{{ look.ink if is_loud else look.ground | mix('black', 0.25) }}"
  metal: "{{ look.paper if look.name == 'noir' else look.trim }}"
boxes:
  - {name: Rays, for: "reach, start in [[2.1, 0], [1.6, 11.25]]", shape: star, sides: 16, start: "{{ start }}", waist: 0.24,
     inset: "{{ size * (1 - reach) / 2 }}", gradient: radial, fill: ["{{ look.paper }}", "{{ look.paper }}", "#ffffff10"], opacity: 0.6, low_ink: hide}
  - {name: Burst, for: "tips, reach, color in ([[11, 1.3, look.color], [14, 1.08, look.accent], [17, 0.86, look.paper]] if is_loud else [])", shape: star, sides: "{{ tips }}",
     waist: 0.68, start: "{{ tips }}", inset: "{{ size * (1 - reach) / 2 }}", fill: "{{ color }}", stroke: "{{ dark }}", stroke_width: 0.55, low_ink: hide}
  - name: Wing
    for: way in ([-1, 1] if is_winged else [])
    low_ink: hide
    boxes:
      - for: n in range(4, -1, -1)
        let: {tip: "{{ 50 + way * (76 - n * 9) }}", top: "{{ 8 + n * 11.5 }}"}
        path: "M50 {{ 40 + n * 5 }}L{{ tip }} {{ top }}q0 11 {{ way * -11 }} 16L50 {{ 54 + n * 5 }}Z"
        view: [100, 100]
        fill: "{{ [look.paper, metal] if n % 2 == 0 else [metal, metal | mix(dark, 0.45)] }}"
        stroke: "{{ dark }}"
        stroke_width: 0.35
  - if: is_winged
    boxes:
      - {path: M15 18Q36 18 50 8Q64 18 85 18V52Q85 84 50 100Q15 84 15 52Z, view: [100, 100], fill: "{{ dark }}", stroke: "{{ metal }}", stroke_width: 0.7, lift: 1}
      - {x: 46.5%, y: 85%, width: 7%, height: 7%, include: looks/ornaments/any.yaml, let: {part: stud, line: "{{ look.accent }}"}}
  - if: not is_winged and not is_loud
    boxes:
      - {sides: 64, inset: "{{ size * 0.13 }}", fill: "{{ dark }}", stroke: "{{ metal }}", stroke_width: 0.4, lift: 1}
      - {include: looks/ornaments/covers/wreath.yaml, let: {leaves: "{{ ['#4f7f45', '#8db25c'] if is_green else [metal | mix('white', 0.3), metal | mix(dark, 0.2)] }}",
                                                            vein: "{{ dark }}", stem: 0.14, berry: "{{ '#c8452c' if is_green }}"}}
