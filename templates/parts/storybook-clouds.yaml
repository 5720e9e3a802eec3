# A bank of cloud that fills the foot of a box. It needs `cloud`, a colour.
boxes:
  - {path: M0 1a5 4 0 0 1 8 0a5 4 0 0 1 8 2a6 4.5 0 0 1 10 1a11 6 0 0 1 18 0a6 4.5 0 0 1 10-1a5 4 0 0 1 8-2a5 4 0 0 1 8 0V8H0Z, view: [70, 8], fill: "{{ cloud }}"}
