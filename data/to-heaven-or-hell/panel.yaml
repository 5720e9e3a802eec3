# One panel of the box: angels in the sky above, and imps in the fire below.
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  gold: "{{ game.theme.accent }}"
  wide: "{{ side in ['front', 'back'] }}"
  wall: "{{ side in ['left', 'right'] }}"
low_ink: outline
background: "{{ '#1a0b16' if side == 'bottom' else game.theme.color }}"
color: white
bold: true
align: center
valign: middle
leading: 1
boxes:
  - {if: wide or wall, include: realms.yaml, let: {horizon: "{{ h * 0.47 }}", middle: "{{ w / 2 }}"}}
  - if: side == 'front'
    boxes:
      - {image: art/heaven.svg, x: 3, right: 3, y: "{{ h * 0.47 - 68 }}", height: 41, fit: contain, low_ink: hide}
      - {image: art/hell.svg, x: 2, right: 2, bottom: 0, height: 50, fit: contain, low_ink: hide, decoration: true}
      - {image: art/flames.svg, x: "{{ w / 2 - 70 }}", width: 140, bottom: -6, height: 17.5, decoration: true, low_ink: hide}
      - {include: logo.yaml, x: "{{ w / 2 - 56.5 }}", y: "{{ h * 0.47 - 29 }}", width: 113, height: 66}
      - {for: "words, x in [['A party\ngame', 4], [game.players ~ '\nplayers', w - 23]]", text: "{{ words }}", x: "{{ x }}", width: 19, y: "{{ h * 0.47 + 14 }}", height: 10, size: 12}
  - if: side == 'back'
    boxes:
      - {text: "{{ game.subtitle | replace('. ', '.\n') }}", inset: 10, y: 7, height: 33, size: 24, leading: 1.1, halo: "#123a85"}
      - for: deed, y in [['big-hug', h * 0.47 - 27], ['gluttony', h - 50]]
        y: "{{ y }}"
        height: 25
        arrange: row
        inset: 2
        low_ink: hide
        boxes:
          - for: name in (['tea-angel', deed, 'serenade'] if loop.first else ['pickpocket', deed, 'gossip'])
            image: "art/deeds/{{ name }}.svg"
            fit: contain
      - text: Vote with your die, pick a partner and act it out. Good deeds lift you up, bad ones drag you down, and either end wins.
        inset: 12
        y: 51%
        height: 24
        size: 14
        leading: 1.2
        bold: false
        balance: true
  - {if: not wide and not wall, text: "{{ box.title }}", inset: 3, size: 20}
  - {if: wall, for: "name, y in [['angel', 20], ['imp', h - 52]]", image: "art/{{ name }}.svg", inset: 2, y: "{{ y }}", height: 20, fit: contain, low_ink: hide}
