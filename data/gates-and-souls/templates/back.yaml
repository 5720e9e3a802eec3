# One back for all souls and another for all gates: it reads the deck, never the card.
let:
  gate: "{{ deck.name == 'gates' }}"
  pen: "{{ game.theme.color }}"
  papers: >-
    {{ ['#fff0c2', '#f7c964', '#e8904a', '#a84f5e', '#56305c'] if gate
       else ['#d9f1ec', '#8fd0d6', '#5b95c4', '#4a5aa0', '#372f6b'] }}
low_ink: outline
background: "{{ pen }}"
boxes:
  - inset: 3
    clip: true
    boxes:
      - {include: templates/tunnel.yaml, let: {cx: 28.75, cy: 34, hole: 11, seed: 0, edge: wave}}
  - include: templates/sheet.yaml
    low_ink: hide
    let:
      paper: "{{ pen }}"
      cut: M-5 -5 V95 H70 V-5 Z M31.75 4 C48 4 59.5 16 59.5 36 S48 69 31.75 69 S4 56 4 36 S15.5 4 31.75 4 Z
  - include: templates/sheet.yaml
    let:
      paper: "{{ pen }}"
      # A keyhole, or a wisp with two eyes.
      cut: >-
        {{ 'M29.2 36.4 a5.2 5.2 0 1 1 5.1 0 L36.4 47 H27.1 Z' if gate else
           'M25 34 C25 24 38.5 24 38.5 34 C38.5 42 36 47 28 48.5 C32 44 25 42 25 34 Z
            M28.2 33 a1.1 1.5 0 0 0 2.2 0 a1.1 1.5 0 0 0 -2.2 0 Z M33.1 33 a1.1 1.5 0 0 0 2.2 0 a1.1 1.5 0 0 0 -2.2 0 Z' }}
  - {text: "{{ strings.gate if gate else strings.soul }}", inset: 5, y: 70, height: 10, font: Abril Fatface, size: 22, align: center, valign: middle, color: "{{ papers[0] }}"}
  - {text: "{{ game.title }}", inset: 5, y: 80, height: 4.5, size: 8, caps: true, tracking: 0.15, align: center, color: "{{ papers[1] | pen(pen) }}"}
