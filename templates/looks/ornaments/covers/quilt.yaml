# Storybook's pattern for a panel of a box, `wide` x `high`: quiet diamonds, and two scalloped edges `hem` deep,
# at its sides if it `is_upright`.
let: {along: "{{ high if is_upright else wide }}", across: "{{ wide if is_upright else high }}"}
boxes:
  - fill: "{{ deep | mix('black' if deep | ink == '#ffffff' else 'white', 0.16) }}"
    path: "{% for row in range((high // 6) | int + 2) %}M{{ wide / 2 % 5 - 5 }} {{ high / 2 % 6 + row * 6 - 3 }}{{ 'l2.5 -3 2.5 3 -2.5 3 -2.5 -3m5 0' * ((wide // 5) | int + 2) }}{% endfor %}"
  - for: color, reach in [['#ffcf4d', hem], ['#e8483c', hem * 0.68]]
    fill: "{{ color }}"
    lift: 0.25
    path: >-
      {% for edge, way in [[0, 1], [across, -1]] %}{% set base = edge + way * (reach - hem * 0.45) %}{% set count = (along // (hem * 1.8)) | int + 1 %}
      {% if is_upright %}M{{ edge }} 0H{{ base }}{{ 'q%.2f %.3f 0 %.3f' % (way * hem * 0.9, hem * 0.9, hem * 1.8) * count }}H{{ edge }}Z
      {% else %}M0 {{ edge }}V{{ base }}{{ 'q%.3f %.2f %.3f 0' % (hem * 0.9, way * hem * 0.9, hem * 1.8) * count }}V{{ edge }}Z{% endif %}{% endfor %}
