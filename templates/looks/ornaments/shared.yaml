# The parts that all looks build alike, from their own `stud`, `seal` and `rule` (paths in 100 x 100) and `strip` (one 60 mm long).
boxes:
  - {if: part == 'stud', path: "{{ stud }}", view: [100, 100], fill: "{{ line | pen }}", low_ink: keep}
  - {if: part == 'seal' and seal, path: "{{ seal }}", view: [100, 100], fill: "{{ line }}", low_ink: hide}
  - if: part == 'divider'
    low_ink: keep
    boxes:
      - {path: "{{ rule }}", view: [100, 100], fill: "{{ line | pen }}"}
      - {path: "{{ stud }}", view: [100, 100], x: 44%, right: 44%, fill: "{{ line | pen }}"}
  - if: part == 'skyline'
    clip: true
    decoration: true
    boxes:
      - {for: "tile in range(-3, 4)", path: "{{ strip }}", x: 50%, y: 100%, offset: ["{{ tile * 60 - 30 }}", 0], fill: "{{ line }}", low_ink: hide}
      - {bottom: 0, height: 0.2, fill: "{{ line | pen }}", low_ink: only}
