# A soul of the kind `kind`, drawn about the corner of its box and holding the icon `holds`.
let:
  good: "{{ kind == 'good' }}"
  body: "{{ 'white' if good else '#2a1030' }}"
  mark: "{{ ('#1d3f5c' if good else '#ffd98a') | pen(pen) }}"
  trim: "{{ game.theme.accent if good else '#6a1640' }}"
  wings:
    good: >-
      M4 -3 C7 -10 13 -13 19 -13 C19 -10 18 -8 16 -7 C18 -6 17 -3 13.5 -2 C15 0 13 2 10.5 2 C11 4 8 6 5 4
      H-5 C-8 6 -11 4 -10.5 2 C-13 2 -15 0 -13.5 -2 C-17 -3 -18 -6 -16 -7 C-18 -8 -19 -10 -19 -13 C-13 -13 -7 -10 -4 -3 Z
    evil: >-
      M4 -3 Q9 -6 10 -13 Q17 -10 19.5 -2 Q16 -5 14.5 0 Q11.5 -2 10.5 3 Q8 1 5 5
      H-5 Q-8 1 -10.5 3 Q-11.5 -2 -14.5 0 Q-16 -5 -19.5 -2 Q-17 -10 -10 -13 Q-9 -6 -4 -3 Z
  medallion: M-7.2 3.6 a7.2 7.2 0 0 1 14.4 0 a7.2 7.2 0 0 1 -14.4 0 Z
  hands: M-5.6 -4.4 C-11 -2 -11.6 6 -7 6 Q-5 5 -6.4 3 Q-7.6 0 -5.6 -4.4 Z M5.6 -4.4 C11 -2 11.6 6 7 6 Q5 5 6.4 3 Q7.6 0 5.6 -4.4 Z
  crowns:
    good: M-5 -17 a5 1.8 0 0 1 10 0 a5 1.8 0 0 1 -10 0 Z M-3.6 -17 a3.6 .8 0 0 0 7.2 0 a3.6 .8 0 0 0 -7.2 0 Z
    evil: M-4 -11 Q-8 -14 -5 -19 Q-4.6 -15 -1 -14 H1 Q4.6 -15 5 -19 Q8 -14 4 -11 Z
boxes:
  - include: templates/sheet.yaml
    for: paper, cut in [[trim, wings[kind]], [trim if good else body, crowns[kind]]]
  - include: templates/sheet.yaml
    let:
      paper: "{{ body }}"
      cut: >-
        M-3 -6 C-8 -9 -4 -14.4 0 -14.4 C4 -14.4 8 -9 3 -6 C8 -4 8.4 2 8 6 C7.4 13 4 19 -4 20.5
        C0 17 -2 15 -5 12 C-9 8 -9.4 -3 -3 -6 Z
  - if: good
    path: M-3 -10.4 q1 1.2 2 0 M1 -10.4 q1 1.2 2 0 M-1 -8.2 q1 1 2 0
    stroke: "{{ mark }}"
    stroke_width: 0.35
  - if: not good
    path: M-3.4 -11.6 l2.7 1.5 q-2.4 1.2 -2.7 -1.5 Z M3.4 -11.6 l-2.7 1.5 q2.4 1.2 2.7 -1.5 Z M-1.8 -8.3 q2 .6 4 -.5 q-1.8 2.6 -4 .5 Z
    fill: "{{ mark }}"
  # A medallion for the emblem, with a hand on each side.
  - include: templates/sheet.yaml
    for: paper, cut in [[trim | mix(body, 0.6 if good else 0), medallion], [body, hands]]
  - {icon: "{{ holds }}", x: -5.2, y: -1.6, width: 10.4, height: 10.4, color: "{{ mark }}"}
