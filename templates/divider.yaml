# A tabbed divider, for `shape: divider`: its `name` and `icon` on the tab, over its `text`.
# Its `color`, or else its `type`, colours it. It serves as its own back.
low_ink: outline
let:
  tone: "{{ card.get('color') or type_color(card.get('type', '')) }}"
  light: "{{ tone | ink }}"
  top: "{{ face.points | selectattr(1, 'lt', 0.01) | map('first') | list }}"
  tab: >-
    {{ min(face.points | map('last') | select('gt', 0.01) | list) if face.shape == 'polygon'
       else fail('the divider template needs `shape: divider`') }}
  edge: "{{ face.safe + 1 }}"
  name: "{{ card.get('name', '') }}"
  icon: "{{ card.get('icon', '') }}"
  text: "{{ card.get('text', '') }}"
background: "{{ tone }}"
boxes:
  - {y: "{{ tab + 2 }}", bleed: true, fill: ["{{ tone }}", "{{ tone | mix('black', 0.4) }}"], low_ink: hide}
  - x: "{{ min(top) + face.safe - 0.5 }}"
    width: "{{ max(top) - min(top) - 2 * face.safe + 1 }}"
    y: "{{ face.safe }}"
    height: "{{ tab - face.safe + 1 }}"
    arrange: row
    gap: 1
    color: "{{ light }}"
    boxes:
      - {if: max(top) - min(top) > 30, icon: "{{ icon }}", width: 5, color: "{{ light | pen(tone) }}"}
      - text: "{{ name }}"
        font: "{{ game.theme.title_font }}"
        size: 11
        bold: true
        leading: 0.95
        align: "{{ 'left' if icon and max(top) - min(top) > 30 else 'center' }}"
        valign: middle
  - inset: "{{ edge }}"
    y: "{{ tab + edge }}"
    radius: 2.5
    fill: "{{ tone | mix('#fffaf0', 0.93) }}"
    stroke: "{{ game.theme.accent }}"
    stroke_width: 0.5
    boxes:
      - {inset: 1.2, radius: 1.6, stroke: "{{ tone | mix('white', 0.55) }}", stroke_width: 0.15, low_ink: hide}
      - arrange: column
        inset: 4
        gap: 1.5
        pack: center
        align: center
        color: "{{ tone | mix('black', 0.55) }}"
        boxes:
          - {icon: "{{ icon }}", height: "{{ '28%' if text else '55%' }}", color: "{{ tone }}"}
          - {text: "{{ name }}", height: 8, font: "{{ game.theme.title_font }}", size: 17, bold: true, valign: middle}
          - {width: 18, height: 0.4, fill: "{{ game.theme.accent }}", low_ink: keep}
          - {text: "{{ text }}", y: 0.8, size: 9, leading: 1.25, color: "#1c1c1c"}
