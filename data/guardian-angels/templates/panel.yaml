# A Guardian on the front of the box and a Fallen on the back. The bundled `box` draws the other panels.
font: "{{ game.theme.title_font }}"
boxes:
  - {if: "side not in ['front', 'back']", include: box.yaml}
  - if: side in ['front', 'back']
    let:
      k: "{{ [face.width / 66, face.height / 91] | min }}"  # the front and back are drawn at 66 x 91 mm, and enlarged
      gold: "{{ game.theme.accent }}"
      fallen: "{{ side == 'back' }}"
      angel: "{{ decks.angels.card('Fallen by Pride' if fallen else 'Keeper of the Dawn') }}"
    low_ink: outline
    align: center
    valign: middle
    color: "{{ values.ivory }}"
    boxes:
      - {bleed: true, fill: "{{ game.theme.color }}", low_ink: clear}
      - scale: "{{ k }}"
        x: "{{ (face.width / k - 66) / 2 }}"
        y: "{{ (face.height / k - 91) / 2 }}"
        width: 66
        height: 91
        boxes:
          - {if: not fallen, text: "{{ game.title }}", x: 11, right: 11, y: 7, height: 17, size: 21, leading: 1, caps: true}
          - {if: fallen, text: "{{ game.subtitle }}", x: 14, right: 14, y: 11, height: 11, size: 12, leading: 1.1}
          - {include: templates/figure.yaml, x: 6, y: 25, width: 54, height: 52, stroke: "{{ gold }}"}
          - {text: "{{ box.cards ~ ' cards · bring a die' if fallen else game.players ~ ' players · ' ~ game.time }}", inset: 8, y: 79, height: 6, size: 9, caps: true, tracking: 0.08}
      - include: templates/frame.yaml
