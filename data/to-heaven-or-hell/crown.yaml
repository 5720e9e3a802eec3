# A halo if `good`, or else horns, above a box that is 17 mm wide.
boxes:
  - {if: good, x: 2.5, y: -4.1, width: 12, height: 3.4, view: [12, 3.4], stroke: "#8a5200", stroke_width: 0.2, fill: ["#fff6b8", "#ffd23e", "#e8960c"],
     path: M0 1.7 a6 1.7 0 0 1 12 0 a6 1.7 0 0 1 -12 0 Z M1.5 1.55 a4.5 .8 0 0 0 9 0 a4.5 .8 0 0 0 -9 0 Z}
  - {if: not good, y: -5, width: 17, height: 7, view: [17, 7], stroke: "#1a0b16", fill: ["#ffb35c", "#e8402a", "#8f1216"],
     path: M2 6.6 Q-.6 3 2.4 0 Q2.6 3.4 6.2 5.2 Z M15 6.6 Q17.6 3 14.6 0 Q14.4 3.4 10.8 5.2 Z}
