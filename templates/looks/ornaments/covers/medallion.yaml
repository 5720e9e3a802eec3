# Storybook's scalloped medallion, `size` across, with a wreath of leaves or, underground, of crystals.
let:
  ring: "M50 3{% for n in range(1, 29) %}A6 6 0 0 1 {{ (50 + 47 * sin(n * 360 / 28)) | round(1) }} {{ (50 - 47 * cos(n * 360 / 28)) | round(1) }}{% endfor %}Z"
  greens: "{{ {'sea': ['#48c0b0', '#1f8c98'], 'autumn': ['#eea030', '#c8502c'], 'winter': ['#58b088', '#1f6f66']}.get(troupe.theatre.name, ['#7cbf55', '#2f8f68']) }}"
  is_rocky: "{{ troupe.theatre.name in ['cave', 'stars'] }}"
boxes:
  - {path: "{{ ring }}", view: [100, 100], fill: "{{ cloud }}", texture: paper, lift: 0.9}
  - {path: "{{ ring }}", view: [100, 100], stroke: "{{ look.color | pen }}", low_ink: only}
  - {sides: 64, inset: "{{ size * 0.13 }}", fill: "{{ disc }}", gradient: radial, texture: paper, bevel: -0.4, stroke: "#f0a030", stroke_width: 0.6, low_ink: clear}
  - {if: not is_rocky, inset: "{{ -size * 0.005 }}", low_ink: hide, include: looks/ornaments/covers/wreath.yaml,
     let: {leaves: "{{ greens }}", vein: "{{ greens[1] }}", stem: 0.1, berry: "#ee5a48"}}
  - {name: Star, for: "turn, wide in ([] if is_rocky else [[-13, 6], [13, 6], [0, 11]])", rotate: "{{ turn }}", low_ink: hide, boxes: [
      {path: "{{ stud }}", view: [100, 100], x: "{{ 50 - wide / 2 }}%", y: "{{ 7.5 - wide / 2 }}%", width: "{{ wide }}%", height: "{{ wide }}%", fill: "{{ '#ee5a48' if turn else '#f8b820' }}", lift: 0.3}]}
  - name: Crystal
    for: n in range(28 if is_rocky and not low_ink else 0)
    rotate: "{{ (n + 0.5) * 360 / 28 }}"
    boxes:
      - {path: M48.4 13.6 47 6.4 50 2.6 53 6.4 51.6 13.6Z, view: [100, 100], fill: "{{ ['#8c58d0', '#28b0b4'][n % 2] }}"}
      - {path: M48.4 13.6 47 6.4 50 2.6V13.6Z, view: [100, 100], fill: "{{ ['#c4a0f4', '#8ce8e0'][n % 2] }}"}
