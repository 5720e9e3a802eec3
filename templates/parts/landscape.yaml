# A scene round a card's icon: a low sun over mountains, hills or mesas. It needs `the` and `tone`.
let:
  light: "{{ ['#ffd98a', '#ffbe96', '#cdeee6', '#ffe9b8'][(the.luck[0] * 4) | int] }}"
  dark: "{{ tone | mix('#0c0e1c', 0.72) }}"
  skylines:
    - M0 48 23 24 29 29 46 9 62 18 69 23 92 45 113 25 120 30 142 6 170 28 176 33 191 52 203 34 207 39 222 16 245 33 252 38 270 60 288 40 294 45 318 17 337 29 343 34 362 54 384 20 389 25 400 1V100H0Z
    - M0 63 32 42 42 47 69 28 95 39 104 44 134 66 170 36 180 41 200 19 219 30 226 35 250 59 285 41 298 46 346 21 378 49 385 54 400 75V100H0Z
    - M0 50Q40 5 90 40T180 45Q230 0 290 42T400 30V100H0Z
    - M0 70L22 62 30 20H62L72 60 110 72 150 66 158 38H176L184 68 240 74 262 58 270 8H312L322 56 350 66 356 34H366L372 66 400 72V100H0Z
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ tone | mix('#7fb2d9', 0.3) }}", "{{ light }}", "{{ light }}"]
    boxes:
      - {sides: 64, inset: -4, y: -14%, bottom: -8%, fill: white, opacity: 0.14}
      - {sides: 64, x: 8%, right: 8%, y: 5%, bottom: 11%, fill: "#fffbee", opacity: 0.85}
      - path: M20 30h70a8 14 0 0 0-18-12a14 24 0 0 0-30 0a12 14 0 0 0-22 12zM300 78h84a10 14 0 0 0-22-13a16 26 0 0 0-36 0a14 15 0 0 0-26 13z
        view: [400, 100]
        y: 14%
        height: 12
        fill: white
        opacity: 0.5
      - path: "{{ skylines[(the.luck[1] * 4) | int] }}"
        view: [400, 100]
        x: "{{ the.luck[2] * -40 }}%"
        width: 140%
        y: 52%
        fill: ["{{ tone | mix(light, 0.5) }}", "{{ tone | mix(light, 0.8) }}"]
      - {path: M0 10Q70 0 150 45T290 40T400 15V100H0Z, view: [400, 100], y: 76%, fill: "{{ tone | mix(light, 0.22) }}"}
      - {if: "the.luck[3] < 0.6", path: M6 2l14 29h-7l14 29h-7l14 40h-56l14 -40h-7l14 -29h-7zM34 26l12 22h-6l12 22h-6l12 30h-48l12 -30h-6l12 -22h-6zM58 52l8 14h-4l8 14h-4l8 20h-32l8 -20h-4l8 -14h-4zM84 70l4 9h-2l4 9h-2l4 12h-16l4 -12h-2l4 -9h-2zM322 66l6 10h-3l6 10h-3l6 14h-24l6 -14h-3l6 -10h-3zM348 44l8 17h-4l8 17h-4l8 22h-32l8 -22h-4l8 -17h-4zM372 12l14 26h-7l14 26h-7l14 36h-56l14 -36h-7l14 -26h-7zM398 30l10 21h-5l10 21h-5l10 28h-40l10 -28h-5l10 -21h-5z, view: [400, 100], bottom: 3%, height: 40%, fill: "{{ tone | mix(dark, 0.6) }}"}
      - {path: M0 55Q80 75 140 25T270 25T400 50V100H0Z, view: [400, 100], y: 87%, bottom: -0.2, fill: "{{ dark }}"}
  - {icon: "{{ the.scene }}", x: 18%, right: 18%, y: 15%, bottom: 14%, color: "{{ dark | pen(tone | mix('white', 0.3)) }}"}
