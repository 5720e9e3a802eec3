background: "#dceef2"
boxes:
  - {text: "{{ strings.bank }}", x: 10, y: 10, width: 80, height: 20, size: 24}
  - {image: art/moon.svg, x: 270, y: 10, width: 30, height: 30}
  - {for: "n in range(values.goal)", text: "{{ n + 1 }}", x: "{{ 20 + 40 * n }}", y: 60, width: 20, height: 20, size: 24}
