# Black glass, chipped into facets, with fire in its cracks. It stretches to any face.
boxes:
  - low_ink: hide
    bleed: true
    fill: "#120d11"
    boxes:
      - {path: M0 0H22L9 21L0 30ZM64 8L47 33L64 52ZM0 62L19 72L6 90H0ZM38 90L50 69L64 80V90ZM24 40L41 52L27 66Z, view: [64, 90], fill: "#201920"}
      - {path: M22 0H44L47 33ZM0 30L24 40L0 62ZM64 52L41 52L50 69L64 80ZM19 72L27 66L38 90H20Z, view: [64, 90], fill: "#191319"}
      - for: width, alpha in [[1.1, 0.16], [0.2, 0.8]]
        if: face.width > 100 or deck is not defined  # a card's edge stays calm
        path: M0 30L3 27L5 28L9 21M64 52L60 54L59 58L56 59M0 66L4 68L5 73L3 77M20 90L22 86L20 84M44 0L45 4L49 6M64 80L60 79L58 82L54 84L53 90M64 20L60 23L61 27
        view: [64, 90]
        stroke: "{{ game.theme.accent }}"
        stroke_width: "{{ width }}"
        opacity: "{{ alpha }}"
