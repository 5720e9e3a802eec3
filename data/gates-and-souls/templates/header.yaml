# Three waves of paper across the top of a face, under the words `heading`.
boxes:
  - low_ink: hide
    height: 20
    bleed: true
    clip: true
    boxes:
      - for: paper, depth in [["#8fd0d6", 17], ["#5b74b4", 15.6], [game.theme.color, 14]]
        include: templates/sheet.yaml
        let: {cut: "M{{ -9 * loop.index }} -2 V{{ depth }} {{ 'q8 2.4 16 0 t16 0 ' * 5 }} V-2 Z"}
  - {text: "{{ heading }}", inset: 4, y: 3, height: 7.4, font: Abril Fatface, size: 16, valign: middle, align: left, color: "{{ values.cream }}"}
