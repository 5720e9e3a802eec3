# A halo if `good`, or else horns, above a box that is 17 mm wide.
boxes:
  - {if: good, path: M2.5 -2.4 a6 1.7 0 0 1 12 0 a6 1.7 0 0 1 -12 0 Z M4 -2.5 a4.5 .8 0 0 0 9 0 a4.5 .8 0 0 0 -9 0 Z, fill: "#ffdf5e", stroke: "#27305e"}
  - {if: not good, path: M1.6 1 Q-.2 -2.4 2.4 -5 Q2.6 -1.8 5.8 0 Z M15.4 1 Q17.2 -2.4 14.6 -5 Q14.4 -1.8 11.2 0 Z, fill: "#e8402a", stroke: "#1a0b16"}
