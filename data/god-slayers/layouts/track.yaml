# Markers start on the black sun and walk clockwise into the fire.
font: Fira Sans Condensed
color: "{{ values.bone }}"
align: center
valign: middle
leading: 1
let:
  sky: "{{ values.skies.Ember }}"
  bright: "{{ sky.glow | pen(sky.mid) }}"
  cx: 90
  cy: 90
  r: 33
  step: "{{ 360 / values.track }}"
  s: "{{ sin(step / 2 - 0.7) }}"
  c: "{{ cos(step / 2 - 0.7) }}"
low_ink: outline
boxes:
  - {include: layouts/obsidian.yaml}
  - {inset: 4, path: M6 0H166L172 6V166L166 172H6L0 166V6Z, stroke: "{{ sky.mid }}", stroke_width: 0.6}
  - {low_ink: hide, shape: ellipse, inset: 8, fill: ["{{ sky.glow }}", "{{ sky.glow }}", "{{ sky.mid }}", "#120d11"], gradient: radial}
  - {include: layouts/eclipse.yaml}
  - for: n in range(1, values.track + 1)
    let:
      turn: "{{ (n - 0.5) * step }}"
      heat: "{{ '#241a22' | mix('#b82a0c', (n / values.track) ** 1.5) }}"
      falls: "{{ decks.characters.where(health=n).count }}"
    boxes:
      - points:
          - ["{{ cx - 43 * s }}", "{{ cy - 43 * c }}"]
          - ["{{ cx - 78 * s }}", "{{ cy - 78 * c }}"]
          - ["{{ cx }}", "{{ cy - 84 }}"]
          - ["{{ cx + 78 * s }}", "{{ cy - 78 * c }}"]
          - ["{{ cx + 43 * s }}", "{{ cy - 43 * c }}"]
        rotate: "{{ turn }}"
        fill: "{{ [heat, heat | mix('black', 0.55)] }}"
        stroke: "{{ bright }}"
        stroke_width: 0.4
      - x: "{{ cx + 65 * sin(turn) - 9 }}"
        y: "{{ cy - 65 * cos(turn) - 7 }}"
        width: 18
        height: 18
        boxes:
          - {text: "{{ n }}", font: Pirata One, size: 32, height: 13}
          - {icon: skull, times: "{{ falls }}", cell: 4, y: 13}
  - {text: "0", font: Pirata One, size: 54, color: "{{ bright }}", inset: 70, y: 66, height: 22}
  - {text: Damage, font: Pirata One, size: 26, inset: 66, y: 88, height: 11}
  - {text: "Each {skull} is a character who dies on that space.", size: 11, leading: 1.15, inset: 68, y: 100.5, height: 10}
  - for: x, y, emblem in [[10, 10, 'god'], [152, 10, 'slayer'], [10, 152, 'wanderer'], [152, 152, 'duality-mask']]
    icon: "{{ emblem }}"
    color: "{{ bright }}"
    x: "{{ x }}"
    y: "{{ y }}"
    width: 18
    height: 18
