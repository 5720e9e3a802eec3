# The card's land, under a shining sky. It needs `the`, `tone`, `night` and `gold`.
let:
  glow: "{{ ['#f0a860', '#e88a78', '#f3c8b0', '#e6c25c'][the.hour] }}"
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ tone | mix('#0b0d2c', 0.55) }}", "{{ tone | mix(glow, 0.3) }}", "{{ glow }}", "#ffeec0"]
    boxes:
      - {path: M50 62 160 62 159.2 75.2ZM50 62 155.5 93 151.1 105.4ZM50 62 142.5 121.5 134.8 132.1ZM50 62 122 145.1 111.6 153.2ZM50 62 95.7 162.1 83.4 166.8ZM50 62 65.7 170.9 52.5 172ZM50 62 34.3 170.9 21.4 168.2ZM50 62 4.3 162.1 -7.3 155.9ZM50 62 -22 145.1 -31.5 135.9ZM50 62 -42.5 121.5 -49 110ZM50 62 -55.5 93 -58.5 80.1ZM50 62 -60 62 -59.2 48.8ZM50 62 -55.5 31 -51.1 18.6ZM50 62 -42.5 2.5 -34.8 -8.1ZM50 62 -22 -21.1 -11.6 -29.2ZM50 62 4.3 -38.1 16.6 -42.8ZM50 62 34.3 -46.9 47.5 -48ZM50 62 65.7 -46.9 78.6 -44.2ZM50 62 95.7 -38.1 107.3 -31.9ZM50 62 122 -21.1 131.5 -11.9ZM50 62 142.5 2.5 149 14ZM50 62 155.5 31 158.5 43.9Z, view: [100, 100], fill: "#ffe9b018"}
      - {path: M-21.1 3.1Q-21.1 3.9 -20.4 3.9Q-21.1 3.9 -21.1 4.6Q-21.1 3.9 -21.9 3.9Q-21.1 3.9 -21.1 3.1ZM-8.3 3.8Q-8.3 4.8 -7.4 4.8Q-8.3 4.8 -8.3 5.7Q-8.3 4.8 -9.3 4.8Q-8.3 4.8 -8.3 3.8ZM-34.7 8.6Q-34.7 9.2 -34.1 9.2Q-34.7 9.2 -34.7 9.8Q-34.7 9.2 -35.3 9.2Q-34.7 9.2 -34.7 8.6ZM33.4 15.2Q33.4 16.4 34.6 16.4Q33.4 16.4 33.4 17.6Q33.4 16.4 32.3 16.4Q33.4 16.4 33.4 15.2ZM21.2 4.8Q21.2 6 22.4 6Q21.2 6 21.2 7.2Q21.2 6 20 6Q21.2 6 21.2 4.8ZM2.9 6.5Q2.9 7 3.4 7Q2.9 7 2.9 7.5Q2.9 7 2.4 7Q2.9 7 2.9 6.5ZM-22.8 17.7Q-22.8 18.7 -21.9 18.7Q-22.8 18.7 -22.8 19.6Q-22.8 18.7 -23.8 18.7Q-22.8 18.7 -22.8 17.7ZM26.3 15.4Q26.3 16.5 27.5 16.5Q26.3 16.5 26.3 17.7Q26.3 16.5 25.2 16.5Q26.3 16.5 26.3 15.4ZM-15.2 12.4Q-15.2 13.3 -14.4 13.3Q-15.2 13.3 -15.2 14.1Q-15.2 13.3 -16.1 13.3Q-15.2 13.3 -15.2 12.4ZM18.6 16.8Q18.6 17.4 19.1 17.4Q18.6 17.4 18.6 17.9Q18.6 17.4 18 17.4Q18.6 17.4 18.6 16.8ZM30.4 2.6Q30.4 3.6 31.4 3.6Q30.4 3.6 30.4 4.6Q30.4 3.6 29.4 3.6Q30.4 3.6 30.4 2.6ZM8.5 13.2Q8.5 14.1 9.3 14.1Q8.5 14.1 8.5 14.9Q8.5 14.1 7.6 14.1Q8.5 14.1 8.5 13.2ZM-2.1 2.9Q-2.1 3.6 -1.4 3.6Q-2.1 3.6 -2.1 4.3Q-2.1 3.6 -2.9 3.6Q-2.1 3.6 -2.1 2.9ZM-27.1 7Q-27.1 7.5 -26.6 7.5Q-27.1 7.5 -27.1 8Q-27.1 7.5 -27.6 7.5Q-27.1 7.5 -27.1 7ZM39.8 4.9Q39.8 5.5 40.4 5.5Q39.8 5.5 39.8 6.2Q39.8 5.5 39.1 5.5Q39.8 5.5 39.8 4.9ZM10.6 5.9Q10.6 7 11.7 7Q10.6 7 10.6 8Q10.6 7 9.5 7Q10.6 7 10.6 5.9Z, x: 50%, scale: "{{ the.art_scale }}", fill: "#fff3cf"}
      - {include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix(glow, 0.25) }}", mid: "{{ night | mix(tone, 0.22) }}", lit: "#ffd978"}}
      - {if: the.get('is_silhouette'), x: -10%, right: -10%, y: -12%, bottom: -30%, sides: 48, gradient: radial,
         fill: ["#fff8e0", "#fff3cff0", "#ffe9b070", "#ffe9b000"]}
      - {include: looks/scenery/land-near.yaml, let: {near: "{{ night }}"}}
      - {if: the.scene and not the.get('is_silhouette'), sides: 48, x: 12%, right: 12%, y: 13%, bottom: 6%,
         fill: "{{ night | mix(tone, 0.4) }}", stroke: "{{ gold }}", stroke_width: 0.45}
  - {if: the.get('is_silhouette'), icon: "{{ the.scene }}", x: 22%, right: 22%, y: 21%, bottom: 9%,
     color: "{{ night | mix(tone, 0.25) | pen(tone) }}"}
  - {if: the.scene and not the.get('is_silhouette'), icon: "{{ the.scene }}", x: 22%, right: 22%, y: 24%, bottom: 17%,
     color: "{{ gold | mix('#fffbe8', 0.6) | pen(tone) }}"}
  - {if: low_ink and side == 'front' and the.get('window') and not the.scene, low_ink: only, clip: true, decoration: true,
     include: looks/scenery/land-far.yaml, let: {far: "#f3f3f3", mid: "{{ tone | mix('white', 0.86) }}", lit: white}}
