# A graveyard, or another land, under a full moon. It needs `the`, `tone`, `pitch` and `bone`.
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ tone | mix(pitch, 0.75) }}", "{{ tone | mix(pitch, 0.35) }}", "{{ tone | mix('#9a9c8a', 0.5) }}"]
    boxes:
      - {sides: 48, y: 0, bottom: -6%, fill: "{{ bone }}", opacity: 0.12}
      - {if: not (the.scene and the.land), sides: 48, x: 10%, right: 10%, y: 12%, bottom: 6%, fill: "{{ bone | mix([tone, '#f0b450', '#b9c8d8', '#e08a70'][the.hour], 0.25 if the.hour else 0.1) }}"}
      - {path: M-5 30Q15 22 42 31Q20 35-5 34ZM58 54Q80 44 105 50V56Q80 59 58 54ZM-5 62Q10 57 30 63Q10 67-5 66Z, view: [100, 100], fill: "{{ pitch }}", opacity: 0.16}
      - {path: M20.8 0.5L21.6 0.1Q22.4 0.1 22.5 0.7Q23.2 0.3 24.2 0.8Q23.6 -0.9 21.8 -0.6L21.7 -1 21.3 -0.8 21.1 -1.3 20.7 -0.9Q19.4 -2.2 17.9 -1.2Q19 -1.1 19.4 -0.3Q19.8 -0.7 20.5 -0.3ZM26.1 6.3L26.3 5.8Q26.8 5.6 27.1 5.9Q27.3 5.4 28 5.4Q27.1 4.6 26.2 5.4L26 5.2 25.9 5.5 25.6 5.3 25.5 5.6Q24.4 5.3 23.9 6.4Q24.6 6.1 25 6.4Q25.1 6 25.6 6ZM-21.9 2.3L-21.7 1.8Q-21.4 1.6 -21.1 1.8Q-21 1.4 -20.3 1.3Q-21.2 0.7 -21.9 1.5L-22.1 1.3 -22.2 1.6 -22.4 1.4 -22.4 1.7Q-23.4 1.6 -23.7 2.5Q-23.2 2.2 -22.8 2.4Q-22.7 2.1 -22.3 2Z, x: 50%, y: 28%, scale: "{{ the.art_scale }}", fill: "{{ pitch }}"}
      - {if: the.land, include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix(pitch, 0.62) }}", mid: "{{ pitch }}", lit: "#f0b450"}}
      - if: not the.scene and not the.land
        path: M-11 2L-10-9H-12L-7-15-4.5-12-4-17H-5.4L-.5-27 3.6-17H2.4L2.6-12H5V-16H6.6V-12H8L12-7H10L10.6 2ZM-1.6-16V-13H0V-16ZM-8-7.6V-5H-6.4V-7.6ZM5-6V-3.4H6.6V-6Z
        x: "{{ 42 + 4 * the.spot }}%"
        y: 90%
        scale: "{{ the.art_scale }}"
        fill: "{{ pitch }}"
      - {if: not the.land, path: M-18.1 2.1L-19.2 -3.9 -20.7 -3.6 -20.8 -4.6 -19.4 -4.8 -19.7 -6.8 -18.7 -7 -18.4 -5 -16.9 -5.3 -16.7 -4.3 -18.2 -4 -17.2 1.9ZM15.4 2.7L16.2 -2.2C16.6 -4.8 20.2 -4.2 19.7 -1.7L19 3.3ZM20.9 3.6L20.5 0.1C20.2 -1.7 22.7 -2.1 23 -0.3L23.4 3.2Z, x: 50%, y: 90%, scale: "{{ the.art_scale }}", fill: "{{ pitch }}"}
      - {if: the.scene and the.land, sides: 48, x: 10%, right: 10%, y: 12%, bottom: 6%, fill: "{{ bone | mix([tone, '#f0b450', '#b9c8d8', '#e08a70'][the.hour], 0.25 if the.hour else 0.1) }}"}
      - {include: parts/horror-trees.yaml, let: {wood: "{{ pitch }}", growth: "{{ the.art_scale * 0.85 }}"}}
      - {path: M0 22Q25 16 50 0Q75 14 100 24V100H0Z, view: [100, 100], y: 87%, bottom: -4, fill: "{{ pitch }}"}
  - {if: the.scene, icon: "{{ the.scene }}", x: 27%, right: 27%, y: 26%, bottom: 19%, color: "{{ pitch | pen(tone) }}"}
  - {if: low_ink and side == 'front' and the.get('window') and not the.scene, low_ink: only, clip: true, decoration: true,
     include: looks/scenery/land-far.yaml, let: {far: "#f3f3f3", mid: "{{ tone | mix('white', 0.86) }}", lit: white}}
