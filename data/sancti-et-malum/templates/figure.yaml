# One angel or fiend. The box is one unit of the drawing square, at the figure's neck.
# `look` is any whole number; it picks an angel's skin and hair.
let:
  skin: "{{ ['#a86f45', '#efc79c', '#d9a06e', '#f6d9b8', '#bd8355'][look % 5] }}"
  hair: "{{ ['#24160f', '#8d5420', '#3d2616', '#b8602a', '#57402f'][look % 5] }}"
boxes:
  - {icon: "{{ 'fiend' if fallen else 'angel' }}", x: -2200%, y: -1700%, width: 4400%, height: 4400%, color: "{{ half.color }}"}
  - {if: fallen, icon: "{{ half.face }}", x: -530%, y: -1030%, width: 1060%, height: 1060%, color: "#ffc766"}
  - if: not fallen
    for: >-
      path, fill in [
        ['M0-8.6C3.6-8.6 3.5-4.6 3.4-3.4C3.4-2 4.4-.9 3-.2L0-1L-3-.2C-4.4-.9-3.4-2-3.4-3.4C-3.5-4.6-3.6-8.6 0-8.6Z', hair],
        ['M-1-2.4V-.6Q0 1.2 1-.6V-2.4Z', skin],
        ['M0-7.2Q1-5.8 2.3-5.6C2.4-3 1.2-1.6 0-1.6S-2.4-3-2.3-5.6Q-1-5.8 0-7.2Z', skin],
        ['M-1.6-4.7q.5.5 1.1 0M.5-4.7q.6.5 1.1 0M-.5-2.7q.5.25 1 0M0-4.2v.8', 'none']]
    path: "{{ path }}"
    view: [1, 1]
    fill: "{{ fill }}"
    stroke: "#3a2410"
    stroke_width: "{{ 0.18 * scale }}"
