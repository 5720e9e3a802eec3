# Under an emblem: a pale, quiet ground, and a strip in the result's colour for its word. die-body.yaml includes it.
boxes:
  - for: result in results
    rotate: "{{ result.angle }}"
    about: "{{ face.center }}"
    let:
      label: "{{ result.words | join(' ') }}"
      vivid: "{{ die.bands.get(result.text ~ '') if '{' not in label and label | length <= die.caption | length }}"
      strip: "{{ vivid | mix('#2e2218', 0.42) if vivid and look.name == 'horror' and vivid | ink == '#ffffff' else vivid }}"  # as its tokens' rims
      hue: "{{ strip or ground }}"
      pale: "{{ {'horror': '#e9ddbe', 'storybook': cream}.get(look.name, look.paper | mix(hue, 0.1)) }}"
      top: "{{ result.y + low }}"
      # A d4's result has the third of the face at its point, and its strip ends at that third's sides.
      third: "{{ [[cx, 0], [cx * 1.5, face.height / 2], [cx, cy], [cx / 2, face.height / 2]] }}"
      half: "{{ min((cy - top) * 1.732, top / 1.732) }}"
    boxes:
      - {if: die.sides == 4, points: "{{ third }}", fill: "{{ pale }}", stroke: "{{ pale }}", stroke_width: 0.05}
      - if: die.sides == 4 and strip
        points: [["{{ cx - half }}", "{{ top }}"], ["{{ cx + half }}", "{{ top }}"], ["{{ cx * 1.5 }}", "{{ face.height / 2 }}"], "{{ face.center }}", ["{{ cx / 2 }}", "{{ face.height / 2 }}"]]
        fill: "{{ strip }}"
      - if: die.sides != 4
        shape: outline
        clip: true
        decoration: true
        fill: "{{ pale }}"
        texture: "{{ 'paper' if look.name in ['horror', 'storybook', 'nature', 'noir'] }}"
        boxes:
          - name: Glass
            if: is_glass
            shape: ellipse
            x: "{{ result.x - 2.2 * room }}"
            y: "{{ top - 3.2 * room }}"
            width: "{{ 4.4 * room }}"
            height: "{{ 4.4 * room }}"
            gradient: radial
            fill: ["#fffdf0", "#fff6d8", "#f8e6b0", "#e8cc88"]
          - {name: Quarries, if: look.name == 'fantasy', x: "{{ result.x - 3 * room }}", y: "{{ top - 4 * room }}", width: "{{ 6 * room }}", height: "{{ 6 * room }}", view: [12, 12], stroke: "#a07828", stroke_width: 0.1, opacity: 0.5,
             path: "{% for n in range(-8, 13) %}M{{ n * 1.2 }} 0l6.93 12M{{ 12 - n * 1.2 }} 0l-6.93 12{% endfor %}"}
          - {name: Hill, if: look.name == 'storybook' and not die.is_badge, fill: "{{ cream | mix(hue, 0.14) }}", lift: 0.15, texture: paper,
             path: "M-1 {{ top - room * 0.3 }}Q{{ result.x - room }} {{ top - room * 1.1 }} {{ result.x }} {{ top - room * 0.6 }}T{{ face.width + 1 }} {{ top - room * 0.9 }}V{{ face.height }}H-1Z"}
          - {name: Rim of a badge, if: die.is_badge, shape: outline, inset: 0.3, stroke: "{{ hue }}", stroke_width: 1}
          - {name: Strip, if: strip and tall and look.name != 'storybook', x: -1, right: -1, y: "{{ top }}", bottom: -1, stroke: "#100c14", stroke_width: "{{ 0.3 if not is_flat else 0 }}",
             fill: "{{ [strip | mix('white', 0.08), strip, strip | mix('black', 0.25)] if is_glass and strip | ink == '#ffffff' else strip }}"}
          - name: Paper strip
            for: "layer in ([[0.75, 0.5, strip | mix('white', 0.5)], [0.2, 0, strip]] if strip and tall and look.name == 'storybook' else [])"
            path: "M{{ result.x - (7 + layer[1]) * tall }} {{ top + 0.35 - layer[0] }}{% for n in range(15) %}q{{ tall / 2 }} -{{ tall * 0.3 }} {{ tall }} 0{% endfor %}V{{ face.height + 1 }}H-1Z"
            fill: "{{ layer[2] }}"
            lift: 0.2
