font: Fira Sans Condensed
color: "{{ 'black' if low_ink else '#f6ecdb' }}"
align: center
valign: middle
let:
  sky: "{{ values.skies.Ember }}"
  bright: "{{ sky.mid if low_ink else sky.glow }}"
  w: "{{ face.width }}"
  h: "{{ face.height * 0.7 }}"
boxes:
  - {include: layouts/obsidian.yaml}
  - if: side == 'front'
    let: {hero: crowned-skull, scene: ruins, cy: "{{ h * 0.42 }}", r: "{{ w * 0.33 }}"}
    boxes:
      - height: "{{ h }}"
        clip: true
        boxes:
          - {include: layouts/scene.yaml}
          - {if: not low_ink, icon: swordwoman, color: "#0d080b", bottom: 2, height: 22}
      - {text: "{{ game.title }}", font: Pirata One, size: 40, leading: 1, color: "{{ bright }}", inset: 4, y: "{{ h + 1 }}", height: 16}
      - {text: "{{ game.subtitle }}", italic: true, inset: 12, y: "{{ h + 17.5 }}", height: 9}
      - {text: "{{ game.players }} players · {{ game.time }}", bold: true, caps: true, size: 8, color: "{{ bright }}", inset: 6, bottom: 4, height: 5}
  - if: side == 'back'
    inset: 8
    y: "{{ box.notch + 5 }}"
    boxes:
      - {text: Trust No Halo, font: Pirata One, size: 24, color: "{{ bright }}", height: 11}
      - {text: "Walk the six gates, arm yourself, and learn who sits beside you before they learn who you are.", size: 10, y: 12, height: 16}
      - {for: "emblem in ['god', 'slayer', 'wanderer']", icon: "{{ emblem }}", color: "{{ values.skies[emblem | title].mid if low_ink else values.skies[emblem | title].glow }}", x: "{{ 8 + loop.index0 * 30 }}%", width: 24%, y: 32, height: 16}
      - {for: held in box.holds, text: "**{{ held.count }}** {{ held.title }}", size: 10, y: "{{ 55 + loop.index0 * 5.5 }}", height: 5.5}
  - if: side not in ['front', 'back']
    text: "{{ game.title }}"
    font: Pirata One
    size: 28
    color: "{{ bright }}"
    x: "{{ w / 2 - 30 }}"
    y: "{{ face.height / 2 - 7 }}"
    width: 60
    height: 14
    rotate: "{{ 90 if side in ['left', 'right'] else 0 }}"
