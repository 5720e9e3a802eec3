font: Fira Sans Condensed
color: "{{ values.bone }}"
align: center
valign: middle
let:
  sky: "{{ values.skies.Ember }}"
  bright: "{{ sky.glow | pen(sky.mid) }}"
  k: "{{ [face.height / 125, 1] | max }}"  # the front and back are drawn at most 125 mm tall, and enlarged
  w: "{{ face.width / k }}"
  h: "{{ face.height / k * 0.7 }}"
low_ink: outline
boxes:
  - {include: layouts/obsidian.yaml}
  - if: side == 'front'
    scale: "{{ k }}"
    let: {hero: crowned-skull, scene: ruins, cy: "{{ h * 0.42 }}", r: "{{ [w * 0.33, h * 0.36] | min }}"}
    boxes:
      - height: "{{ h }}"
        clip: true
        boxes:
          - {include: layouts/scene.yaml}
          - {low_ink: hide, icon: swordwoman, color: "#0d080b", bottom: 2, height: 22}
      - {text: "{{ game.title }}", font: Pirata One, size: 40, leading: 1, color: "{{ bright }}", inset: 4, y: "{{ h + 1 }}", height: 16}
      - {text: "{{ game.subtitle }}", italic: true, size: 10.5, inset: 8, y: "{{ h + 17.5 }}", height: 9}
      - {text: "{{ game.players }} players · {{ game.time }}", bold: true, caps: true, size: 9.5, color: "{{ bright }}", inset: 6, bottom: 4, height: 5}
  - if: side == 'back'
    scale: "{{ k }}"
    inset: 6
    y: 5
    arrange: column
    gap: 2.5
    boxes:
      - {text: Trust No Halo, font: Pirata One, size: 30, leading: 1, color: "{{ bright }}", height: 13}
      - arrange: row
        height: 26
        gap: 1
        boxes:
          - for: faction, hero, scene in [['God', 'sun', 'peaks'], ['Slayer', 'swordwoman', 'ruins'], ['Wanderer', 'moon', 'forest']]
            let: {sky: "{{ values.skies[faction] }}", w: "{{ (face.width / k - 14) / 3 }}", h: 26, cy: 12, r: 7.5}
            clip: true
            decoration: true
            stroke: "{{ sky.mid }}"
            boxes: [{include: layouts/scene.yaml}]
      - fill: "{{ values.bone }}"
        color: "{{ game.theme.color }}"
        size: 11
        arrange: column
        padding: 3
        boxes:
          - {text: "Walk the six gates, arm yourself, and learn who sits beside you before they learn who you are.", share: 4}
          - {for: held in box.holds, text: "**{{ held.count }}** {{ held.title }}", size: 10}
  - if: side not in ['front', 'back']
    text: "{{ game.title }}"
    font: Pirata One
    size: 28
    color: "{{ bright }}"
    x: "{{ face.width / 2 - 30 }}"
    y: "{{ face.height / 2 - 7 }}"
    width: 60
    height: 14
    rotate: "{{ 90 if side in ['left', 'right'] else 0 }}"
