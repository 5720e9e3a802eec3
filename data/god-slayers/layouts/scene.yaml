# A silhouette against a burning sky. Whoever includes this sets `sky`, `hero`, `scene`, the
# picture's `w` and `h`, and the disc's height `cy` and radius `r`.
let:
  cx: "{{ w / 2 }}"
  seed: "{{ hero | length }}"
  night: "#0d080b"
  land: "{{ min(h * 0.42, w * 0.4) }}"
  prop: "{{ {'ruins': 'ancient-columns', 'forest': 'dead-wood', 'graves': 'tombstone', 'peaks': 'stone-tower', 'waves': 'galleon', 'cavern': 'crystal-growth'}[scene] }}"
  # Two skylines for each scene, 60 wide and 20 high.
  far:
    peaks: M0 9L4 3L7 8L10 5L16 13L22 11L30 16L38 11L43 13L49 4L52 7L56 0L60 7V20H0Z
    ruins: M0 5L2 3L3 7L5 6L6 12L9 11V5H8.3L10.5 0L12.7 5H12V10L15 13L18 12L22 15H39L43 11L46 12V4L47.5 6L49 5L52 11L55 10V5H54.3L57 0L59.7 5H59L60 10V20H0Z
    waves: M0 10Q4 11 7 7Q9 12 15 11Q18 11 20 9Q24 14 30 12Q36 14 40 9Q43 13 48 10Q51 9 53 6Q55 11 60 10V20H0Z
    forest: M0 8L2 1L4 9L6 3L8 10L10 5L12 12L14 8L16 13L18 10L20 15H40L42 10L44 13L46 7L48 12L50 4L52 10L54 2L56 9L58 0L60 8V20H0Z
    graves: M0 9Q10 5 20 12Q30 16 40 11Q52 4 60 8V20H0Z
    cavern: M0 0L3 10L5 4L8 13L11 8L14 15L30 16L45 15L48 7L51 13L54 3L57 10L60 1V20H0Z
  near:
    peaks: M0 13L6 15L12 14L20 18L30 16.5L40 18L47 14L53 15L60 12V20H0Z
    ruins: M0 15H12V16.5H18V18H42V16.5H48V15H60V20H0Z
    waves: M0 15Q5 16 8 12Q9 17 16 16Q20 16 22 15Q25 19 32 17Q38 18 42 14Q43 18 50 16Q54 15 56 12Q57 15 60 15V20H0Z
    forest: M0 14Q12 14 22 17Q32 18 42 16Q52 13 60 14V20H0Z
    graves: M0 15Q8 13 18 16Q30 19 42 16Q52 14 60 15V20H0Z
    cavern: M0 10L3 16L6 13L9 17L30 18L50 17L53 12L56 16L60 9V20H0Z
boxes:
  - low_ink: hide
    boxes:
      - {fill: ["{{ sky.deep }}", "{{ sky.mid }}", "{{ sky.glow }}"]}
      - for: n in range(24 if sky.light == 'rays' else 0)
        points: [["{{ cx }}", "{{ cy }}"], ["{{ cx - r * 0.25 }}", "{{ cy - r * 5 }}"], ["{{ cx + r * 0.25 }}", "{{ cy - r * 5 }}"]]
        rotate: "{{ n * 15 + seed }}"
        about: ["{{ cx }}", "{{ cy }}"]
        fill: "{{ sky.glow }}"
        opacity: "{{ 0.3 if n is even else 0.14 }}"
      - for: n in range(18 if sky.light == 'flames' else 0)
        let: {reach: "{{ r * (1.45 + (n * 7 + seed) % 5 / 8) }}"}
        path: M0 10C-1 6 4 5 2.5 0C7 4 4 6 6 10Z
        view: [6, 10]
        x: "{{ cx - r * 0.2 }}"
        y: "{{ cy - reach }}"
        width: "{{ r * 0.4 }}"
        height: "{{ reach - r * 0.85 }}"
        rotate: "{{ n * 20 + seed }}"
        about: ["{{ cx }}", "{{ cy }}"]
        fill: "{{ sky.glow }}"
        opacity: 0.4
      - for: k in ([1.1, 1.3, 1.6, 2] if sky.light == 'rings' else [1.1, 1.25])
        shape: ellipse
        x: "{{ cx - r * k }}"
        y: "{{ cy - r * k }}"
        width: "{{ 2 * r * k }}"
        height: "{{ 2 * r * k }}"
        fill: "{{ sky.glow }}"
        opacity: 0.14
      - shape: ellipse
        x: "{{ cx - r }}"
        y: "{{ cy - r }}"
        width: "{{ 2 * r }}"
        height: "{{ 2 * r }}"
        fill: ["#fffaf0", "{{ sky.glow | mix('white', 0.5) }}", "{{ sky.glow }}"]
        gradient: radial
      - if: scene == 'cavern'
        path: M0 0H60V16L57 6L55 12L52 4L49 8L46 2L30 0L14 2L11 9L8 4L5 13L3 6L0 18Z
        view: [60, 20]
        height: "{{ land }}"
        fill: "{{ night }}"
      - {path: "{{ far[scene] }}", view: [60, 20], bottom: 0, height: "{{ land }}", fill: ["{{ sky.mid | mix(sky.deep, 0.55) }}", "{{ sky.mid }}"]}
      - for: x, k in ([[0.02, 0.2], [0.85, 0.13]] if seed is even else [[0.78, 0.2], [0.03, 0.13]])
        icon: "{{ prop }}"
        decoration: true  # half sunk behind the near ground
        color: "{{ night }}"
        x: "{{ w * x }}"
        bottom: "{{ land * 0.2 }}"
        width: "{{ w * k }}"
        height: "{{ w * k }}"
      - {path: "{{ near[scene] }}", view: [60, 20], bottom: 0, height: "{{ land }}", fill: "{{ night }}"}
      - for: n in range(22)  # sparks
        let: {d: "{{ 0.35 + n % 3 * 0.22 }}"}
        x: "{{ w * ((n * 37 + seed * 11) % 100) / 100 }}"
        y: "{{ h * ((n * n * 13 + seed * 7) % 85) / 100 }}"
        width: "{{ d }}"
        height: "{{ d }}"
        rotate: 45
        fill: "{{ sky.glow | mix('white', 0.3) }}"
  - low_ink: only
    boxes:
      - {path: "{{ near[scene] }}", view: [60, 20], bottom: 0, height: "{{ land }}", stroke: "{{ sky.mid }}"}
      - {icon: "{{ hero }}", shape: ellipse, x: "{{ cx - r }}", y: "{{ cy - r }}", width: "{{ 2 * r }}", height: "{{ 2 * r }}", padding: "{{ r / 3 }}", stroke: "{{ sky.mid }}", color: "{{ sky.mid }}"}
  # The figure three times: a rim of light, a warm edge, then its shadow.
  - for: shift, tone in [[-0.35, 'white'], [0.4, sky.mid], [0, night]]
    low_ink: hide
    icon: "{{ hero }}"
    color: "{{ tone }}"
    x: "{{ cx - r + shift }}"
    y: "{{ cy - r * 0.95 + shift }}"
    width: "{{ 2 * r }}"
    height: "{{ 2 * r }}"
