# Roles on the front, the turn on the back. Every figure comes from the game's data.
font: Fira Sans Condensed
color: "{{ game.theme.color }}"
size: 8.5
leading: 1.1
valign: middle
let:
  bright: "#8a2a0c"
  stripe: "{{ '#ecdabb' | wash('#f6f0ea') }}"
low_ink: outline
boxes:
  - {include: layouts/obsidian.yaml}
  - {inset: 3.2, path: M3 0H54L57 3V79L54 82H3L0 79V3Z, view: [57, 82], fill: "{{ values.bone }}", stroke: "{{ game.theme.accent }}", stroke_width: 0.35}
  - {text: "{{ 'Who Sits Here' if side == 'front' else 'Your Turn' }}", font: Pirata One, size: 17, color: "{{ bright }}", align: center, inset: 6, y: 4.5, height: 7.5}
  - if: side == 'front'
    inset: 5.5
    y: 13
    boxes:
      - for: row in [dict(name='Players', deal=values.seats)] + values.roles | list
        y: "{{ loop.index0 * 5.2 }}"
        height: 5.2
        low_ink: keep
        fill: "{{ stripe if loop.index is odd else 'none' }}"
        size: 9
        bold: "{{ loop.first }}"
        arrange: row
        boxes:
          - {text: "{{ '' if loop.first else '{' ~ row.faction | lower ~ '} ' }}{{ row.name }}", x: 1, width: 21}
          - {for: n in row.deal, text: "{{ n }}", align: center}
      - for: role in values.roles
        y: "{{ 33 + loop.index0 * 7.3 }}"
        height: 7.2
        boxes:
          - {text: "{{ role.name }}", bold: true, color: "{{ bright }}", x: 1, width: 14}
          - {text: "{{ role.win or 'No base win: see the card.' }}", x: 16}
          - {if: not loop.last, bottom: 0, height: 0.15, fill: "#b08a68"}
  - if: side == 'back'
    inset: 5.5
    y: 12.5
    boxes:
      - {text: "**1 Move.** Roll d4 + d6.  **2 Resolve** the gate.", height: 4.5}
      - for: row in (decks.gates | list + [dict(name='Any', sums=[values.free_sum], text='Choose your gate.')]) | sort(attribute='sums')
        y: "{{ 5.5 + loop.index0 * 6.5 }}"
        height: "{{ 13.5 if loop.last else 6.5 }}"
        low_ink: keep
        fill: "{{ stripe if loop.index is odd else 'none' }}"
        boxes:
          - {text: "{{ row.sums | join('–') }}", bold: true, align: center, width: 6.5}
          - {text: "{{ row.name }}", bold: true, color: "{{ bright }}", x: 6.6, width: 15.6}
          - {text: "{{ row.text }}", x: 22.6, size: 8}
      - {text: "**3 Attack** in your pair, if you wish, from round two. Damage is the difference between d6 and d4. Equal dice miss.", y: 59, height: 11}
