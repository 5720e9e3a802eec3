# A rulebook's pictures, and the labels under them. rulebook.yaml includes it.
let: {number: "{{ number if number is defined else 0 }}", hour: "{{ evening }}", rim: "{{ 0.7 if look.name == 'horror' else 0 }}"}
boxes:
  # A `vignette` or else bare scenery, over its `label` if it has one.
  - if: side == 'scene' and h > 16
    let:
      plaque: "{{ 5.6 if h < 40 else 6.6 }}"
      low: "{{ plaque * 0.62 if label else 0 }}"
      long: "{{ min(w - 1.5, max(label | length * plaque * 0.33 + 10, 26)) }}"
    boxes:
      - {if: rim, inset: "{{ -rim }}", bottom: "{{ low - rim }}", fill: "{{ look.ground }}"}
      - {bottom: "{{ low }}", include: looks/ornaments/any.yaml, let: {part: window, h: "{{ h - low }}"}}
      - {if: label, bottom: 0, height: "{{ plaque }}", x: "{{ (w - long) / 2 }}", width: "{{ long }}", boxes: [
          {include: looks/ornaments/any.yaml, let: {part: plaque, paper: "{{ colors.plaque }}", w: "{{ long }}", h: "{{ plaque }}"}},
          {text: "{{ label }}", rich: false, polish: true, x: 2.6, right: 2.6, font: "{{ look.title_font if label | length * 1.7 < long - 5 else look.label_font }}",
           size: "{{ plaque * 1.7 }}", bold: true, color: "{{ colors.plaque | ink }}", align: center, valign: middle, leading: 1, decoration: true}]}

  # A card's flavour text, beside its `vignette`.
  - if: side == 'quotation'
    let: {wide: "{{ h * 1.3 }}", low: "{{ 2 if h > 22 else 0.6 }}", left: "{{ 0 if number % 2 else w - h * 1.3 }}"}
    boxes:
      - {inset: "{{ low }}", x: 1, right: 1, include: looks/ornaments/any.yaml, let: {part: sheet, paper: "{{ colors.panel }}", w: "{{ w - 2 }}", h: "{{ h - 2 * low }}"}}
      - {if: rim, x: "{{ left - rim }}", width: "{{ wide + 2 * rim }}", y: "{{ -rim }}", bottom: "{{ -rim }}", fill: "{{ look.ground }}"}
      - {x: "{{ left }}", width: "{{ wide }}", include: looks/ornaments/any.yaml, let: {part: window, w: "{{ wide }}"}}
      - x: "{{ 5 if left else wide + 4 }}"
        width: "{{ w - wide - 9 }}"
        y: "{{ h / 2 - 7.6 }}"
        height: 14.6
        align: center
        valign: middle
        rich: false
        polish: true
        decoration: true
        boxes:
          - {text: "{{ saying }}", height: 9.6, font: "{{ look.font }}", italic: true, size: 12.5, leading: 1.12, balance: true, color: "{{ colors.ink }}"}
          - {text: "{{ label }}", y: 9.6, font: "{{ look.title_font }}", bold: true, size: 11, leading: 1, color: "{{ colors.heading }}"}

  - if: side == 'label'
    let: {cloth: "{{ colors.plaque if not tone or look.name == 'noir' else tone }}"}
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: plaque, paper: "{{ cloth }}"}}
      - {text: "{{ label }}", rich: false, polish: true, x: 3, right: 3, font: "{{ look.title_font if label | length < 14 else look.label_font }}", size: 10.5, bold: true,
         color: "{{ cloth | mix('black', 0.22) | ink }}", align: center, valign: middle, leading: 1, decoration: true}
