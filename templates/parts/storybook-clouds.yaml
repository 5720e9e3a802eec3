# A bank of cloud that fills the foot of a box. It needs `cloud`, a colour.
boxes:
  - {path: M0 0a6 5 0 0 1 10-1a5 4 0 0 1 8 3a7 5 0 0 1 12 0a6 4 0 0 1 10 0a7 5 0 0 1 12-1a5 4 0 0 1 8-2a6 5 0 0 1 10 0V8H0Z, view: [70, 8], fill: "#ffffff70", low_ink: hide}
  - {path: M0 1a5 4 0 0 1 8 0a5 4 0 0 1 8 2a6 4.5 0 0 1 10 1a11 6 0 0 1 18 0a6 4.5 0 0 1 10-1a5 4 0 0 1 8-2a5 4 0 0 1 8 0V8H0Z, view: [70, 8], fill: "{{ cloud }}"}
