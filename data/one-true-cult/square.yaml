# The table's centre: a place for each Group, with Peace between them.
let:
  red: "{{ game.theme.color }}"
  cream: "{{ game.theme.accent }}"
  black: "{{ values.black }}"
  camps:
    - {name: Rulers, x: 3, tone: "{{ black }}", dice: "A die for each shared belief, +1 if {old} Old.", win: "ascend 2; the Opposition’s backers descend 1."}
    - {name: Opposition, x: 117, tone: "{{ red }}", dice: "A die for each shared belief, +1 if {new} New.", win: "ascend 1; Rulers’ backers descend 1. This Group now rules."}
low_ink: outline
background: "{{ cream }}"
align: center
valign: middle
boxes:
  - for: camp in camps
    x: "{{ camp.x }}"
    y: 3
    width: 70
    bottom: 3
    let: {pen: "{{ cream | pen(camp.tone) }}"}
    fill: "{{ camp.tone }}"
    color: "{{ pen }}"
    boxes:
      - {text: "{{ camp.name }}", inset: 2, height: 11, font: "{{ game.theme.title_font }}", size: 22, caps: true}
      - x: 3.25
        y: 14
        width: 63.5
        height: 88.9
        radius: 3
        stroke: "{{ pen }}"
        stroke_width: 0.5
        icon: "{{ 'capitol' if loop.first else game.theme.icon }}"
        padding: 10
      - {text: "{{ camp.dice }}\n**Win:** {{ camp.win }}", inset: 3, y: 105, size: 10}
  - x: 76
    width: 38
    y: 3
    bottom: 3
    color: "{{ black }}"
    boxes:
      - {text: Peace, y: 2, height: 11, font: "{{ game.theme.title_font }}", size: 22, caps: true}
      - {icon: dove, shape: ellipse, x: 3, y: 16, width: 32, height: 32, padding: 5, stroke: "{{ red }}", stroke_width: 1.2}
      - {text: "One die if you hold a belief that both Groups share.\n**Win:** ascend 2.", y: 51, height: 22, size: 10}
      - {y: 77, height: 1.2, fill: "{{ red }}", low_ink: keep}
      - text: "**1** Reveal the Opposition\n**2** Flip Beliefs\n**3** Back a camp\n**4** Take dice\n**5** Roll and total"
        y: 80
        height: 29
        size: 10
        leading: 1.45
        align: left
      - {text: Authority 1 wins, y: 111, height: 11, font: "{{ game.theme.title_font }}", size: 12, color: "{{ red }}"}
