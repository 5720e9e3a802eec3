# The icon of a card that has an image too, in the corner of its picture. It needs `the` and `tone`.
boxes:
  - {icon: "{{ the.badge }}", shape: ellipse, x: 1.5, bottom: 1.5, width: 8, height: 8, padding: 1.2,
     fill: white, color: "{{ tone | mix('black', 0.5) }}"}
