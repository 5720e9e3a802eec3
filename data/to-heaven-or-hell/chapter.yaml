# What lies under a chapter's heading in the rulebook: Heaven and Hell by turns, each with a die dressed for it.
let:
  good: "{{ chapter % 2 }}"
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  grown: "{{ min(h / 29, 1.2) }}"
boxes:
  - radius: 4
    fill: "{{ ['#58b8f5', game.theme.color, '#123a85'] if good else ['#a5161a', '#4a0c14', '#1a0b16'] }}"
    clip: true
    lift: 0.5
    stroke: "{{ game.theme.accent }}"
    stroke_width: 0.7
    decoration: true
    boxes:
      - {shape: star, sides: 28, waist: 0.06, x: "{{ w - 21 * grown - 120 }}", y: "{{ h * 0.55 - 120 }}", width: 240, height: 240, fill: white, opacity: "{{ 0.16 if good else 0.06 }}"}
      - x: "{{ w - 21 * grown - 2 }}"
        y: "{{ h * 0.56 }}"
        width: 1
        height: 1
        rotate: "{{ -8 if good else 8 }}"
        boxes:
          - scale: "{{ grown * 0.92 }}"
            boxes:
              - {image: "art/{{ values.costumes['white' if good else 'black'][chapter // 2 % 3] }}.svg", x: -25, y: -14.9, width: 50, height: 30}
              - {include: seat.yaml, x: -8.5, y: -8.5, width: 17, height: 17,
                 let: {tone: "{{ game.theme.color }}", picture: "{{ ['imp-laugh', 'present', 'poker-hand', 'sun', 'devil-mask', 'trophy-cup'][chapter % 6] }}"}}
      - {include: bank.yaml, let: {step: "{{ 11 * grown + 4 }}"}, bottom: -0.5, height: "{{ 5 * grown + 2 }}"}
