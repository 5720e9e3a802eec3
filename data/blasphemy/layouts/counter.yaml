low_ink: outline
background: "#17121a"
boxes:
  - {shape: outline, inset: 1.1, fill: "{{ card.color }}", stroke: "{{ '#ec0a80' if card.icon == 'soul' else '#ffe11a' }}", stroke_width: 0.5}
  - {if: card.icon == 'soul', low_ink: hide, shape: ellipse, inset: 2.2, stroke: "#ec0a80", stroke_width: 0.6, dash: [0, 1.225]}
  - {text: "{{ card.value }}{{ '{' ~ card.icon ~ '}' }}", font: Bangers, size: "{{ 19 if card.icon == 'soul' else 15 }}", color: "{{ card.color | ink }}", align: center, valign: middle, inset: 1.8}
