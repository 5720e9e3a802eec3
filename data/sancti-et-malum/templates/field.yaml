# The score, the order of play and a table of modifiers.
let:
  gold: "{{ game.theme.accent }}"
  red: "{{ game.theme.color }}"
low_ink: outline
background: "{{ values.lead }}"
align: center
valign: middle
color: "{{ values.ivory }}"
boxes:
  - {include: templates/quarries.yaml}
  - {text: "{{ game.title }}", y: 6, height: 11, font: Cinzel, size: 22, bold: true, color: "{{ gold }}"}
  - {include: templates/wheel.yaml, x: 69, y: 23, width: 42, height: 42}

  # Each side climbs a column of four panes.
  - for: army in ['holy', 'evil']
    let:
      fallen: "{{ loop.last }}"
      pen: "{{ '#ffe2a0' | pen(red) if fallen else '#6e4a0c' }}"
    x: "{{ 149 if fallen else 7 }}"
    y: 6
    width: 24
    font: Cinzel
    bold: true
    boxes:
      - {text: "{{ army }}", height: 8, size: 13, caps: true, color: "{{ gold }}"}
      - for: step in range(values.goal)
        y: "{{ 76.5 - 22.5 * step }}"
        height: 21.5
        color: "{{ pen }}"
        boxes:
          - path: M0 21.5 V9 Q0 3 12 0 Q24 3 24 9 V21.5 Z
            fill: "{{ red if fallen else values.ivory }}"
            stroke: "{{ gold }}"
          - {icon: "{{ army }}", y: 4, height: 9}
          - {text: "{{ ('Defeat' if fallen else 'Victory') if loop.last else values.numerals[step] }}", y: 14, height: 6, size: 11}

  - for: steps in [[['Reveal', 'Turn up an enemy. Roll low for it, and add its modifier.'], ['Choose', 'Each pick a card in secret, then show them together.']], [['Roll', 'Roll high for each angel, and add up everything.'], ['Score', 'The higher side climbs. Discard, and draw back to three.']]]
    let: {before: "{{ 2 * loop.index0 }}"}
    x: "{{ 34 if loop.first else 115 }}"
    width: 31
    boxes:
      - for: word, text in steps
        y: "{{ 21 + 24 * loop.index0 }}"
        height: 22
        boxes:
          - {text: "{{ before + loop.index }}. {{ word }}", height: 6, font: Cinzel, size: 11, bold: true, color: "{{ gold }}"}
          - {text: "{{ text }}", y: 6, size: 9, valign: top}

  # What each Evil modifier comes to.
  - let: {factors: "{{ decks.cards.distinct('evil.modifier') | map('trim', '+n') | map('int') | sort }}"}
    x: 36
    right: 36
    y: 73
    height: 30
    size: 9
    fill: "{{ values.lead }}"
    stroke: "{{ gold }}"
    boxes:
      - for: n in range(players.max + 1)
        y: "{{ 6 * n }}"
        height: 6
        bold: "{{ not n }}"
        boxes:
          - {if: n, x: 1, right: 1, height: 0.12, fill: "{{ gold }}"}
          - arrange: row
            boxes:
              - {text: "{{ n or 'Players' }}", width: 17, color: "{{ gold }}"}
              - {for: factor in factors, text: "+{{ factor * n if n else factor ~ 'n' }}"}
