# Storybook's warm ground, `w` wide: scalloped sheets of paper that spread from a circle `size` across, `glow` from the top.
let:
  # From the middle outwards. Plum is for the theatres that are themselves red or orange.
  warm: "{{ ['#f07c48', '#b83c64', '#481858'] if troupe.theatre.name in ['curtain', 'autumn', 'sand'] else ['#f89030', '#c4303c', '#601438'] }}"
boxes:
  - fill: "{{ warm[2] }}"
    clip: true
    low_ink: hide
    boxes:
      - name: Sheet
        for: n in range(6, 0, -1)
        let:
          far: "{{ size / 2 + n * 4.8 - 1.8 }}"
          step: "{{ 360 / (20 + 4 * n) }}"
          color: "{{ warm[0] | mix(warm[1], n / 2 - 0.3) if n < 3 else warm[1] | mix(warm[2], (n - 2.7) / 4.5) }}"
        x: "{{ w / 2 }}"
        y: "{{ glow }}"
        width: 1
        height: 1
        boxes:
          - {path: "M0 {{ -far }}{% for i in range(1, 21 + 4 * n) %}A4.2 4.2 0 0 1 {{ (far * sin(i * step)) | round(2) }} {{ (-far * cos(i * step)) | round(2) }}{% endfor %}Z", fill: "{{ color }}", lift: 0.5}
          - fill: "{{ color | mix('#ffe8a0', 0.5) }}"
            path: >-
              {% for i in range(20 + 4 * n) %}M{{ ((far - 0.9) * sin((i + 0.5) * step)) | round(2) }} {{ ((0.9 - far) * cos((i + 0.5) * step) - 1) | round(2) }}
              {{ 'q.2 .8 1 1q-.8 .2-1 1q-.2-.8-1-1q.8-.2 1-1' if n % 2 else 'm-.5 1a.5 .5 0 1 1 0 .01' }}z{% endfor %}
      - {fill: "#ffffff00", texture: paper}
