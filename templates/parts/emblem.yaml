# The `emblem` of a die's word, in the circle that fills this box, which is `size` wide. die.yaml includes it, and gives its names.
let:
  unit: "{{ size / 2 / emblem.radius }}"
  is_gilt: "{{ look.name in ['fantasy', 'fullart'] }}"
  is_cut: "{{ look.name == 'storybook' and not low_ink }}"
  is_block: "{{ look.name == 'horror' and not low_ink }}"
  dark: "{{ '#1c0e06' if is_gilt else '#0e0a09' if is_block else look.ink }}"
  # A look with few inks has one for most of every emblem. The others keep each shape's own colour.
  first: "{{ 'white' if low_ink else gilt if is_gilt else look.paper if look.name in ['horror', 'noir', 'scifi'] and is_deep }}"
boxes:
  - x: "{{ size / 2 - emblem.x * unit }}"
    y: "{{ size / 2 - emblem.y * unit }}"
    width: "{{ 100 * unit }}"
    height: "{{ 100 * unit }}"
    decoration: true
    boxes:
      - {name: Credited icon, if: emblem.icon, icon: "{{ emblem.icon }}", tint: "{{ dark }}"}
      - {name: Shadow, path: "{{ emblem.margin }}", view: [100, 100], fill: "#0c061460", offset: [1.5%, 3%], low_ink: hide}
      - {name: Margin, path: "{{ emblem.margin }}", view: [100, 100], fill: "{{ look.paper if is_cut else dark }}"}
      - for: shape in emblem.shapes
        if: shape.color or not (shape.is_second and is_block)
        let:
          own: "{{ '#6d67a6' if shape.color == '#484656' else shape.color or dark }}"
          muted: "{{ {'#f7f5f0': '#c9b484', '#42538f': '#3c3a44', '#8556b8': '#a01c20', '#d63c34': '#b81c20'}.get(own, own | mix('#b09c74', 0.42)) }}"
          second: >-
            {{ own | mix('white', 0.7) if low_ink else muted if look.name in ['horror', 'noir'] else look.trim if look.name == 'scifi' and own != '#42538f'
               else own if not is_gilt else ['#fff0a0', '#ffc830'] if own in ['#f0b93c', '#fad24a'] else [own | mix('white', 0.35), own] }}
          paint: >-
            {{ dark if not shape.color else ['white', '#f4efe0', '#b4b8c4'] if is_gilt and not low_ink and own in ['#f7f5f0', '#b9c6d4', '#efe3c4']
               else first if first and not shape.is_second else second }}
        path: "{{ shape.path }}"
        view: [100, 100]
        fill: "{{ paint }}"
        stroke: "{{ (dark if not is_cut else '#6f8fcf' if own in ['#f7f5f0', '#aee0f2'] else own | mix(dark, 0.3)) if shape.color and not emblem.icon }}"
        stroke_width: "{{ unit * (1.7 if is_cut else 2.2) }}"
        bevel: "{{ unit * 2.4 if shape.color and not low_ink and not is_block }}"
        clip: true
        # A woodcut's shade: hatching, which the same shape, a little way off, leaves showing on one side.
        boxes:
          - if: is_block and shape.color and not shape.is_second
            boxes:
              - {view: [100, 100], stroke: "{{ dark }}", stroke_width: "{{ unit * 1.5 }}", path: "{% for n in range(-12, 24) %}M0 {{ n * 4.6 }}l100 50{% endfor %}"}
              - {path: "{{ shape.path }}", view: [100, 100], fill: "{{ paint }}", offset: "{{ ['-4%', '-2%'] if emblem.icon else ['-6%', '-3%'] }}"}
