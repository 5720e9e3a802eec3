# The parts that all looks build alike, from these names of their own:
#
#   stud, seal, rule   Paths in 100 x 100.
#   edge, banner       Paths in `w` x `h`: of a sheet or window, and of a plaque.
#   brim, brim_width   The line round those, and `drop`, the colour of a hard shadow under them or blank.
#   pulp               The texture of paper, or blank.
#   hours              Those of its scenery; the first is the cover's.
#   lettering          Of the title: `color`, `halo`, `width`, `shadow`, `fall`, `sheen`, `caps`, `tracking`, `curve`, `pitch`.
boxes:
  - {if: part == 'stud', path: "{{ stud }}", view: [100, 100], fill: "{{ line | pen }}", low_ink: keep}
  - {if: part == 'seal' and seal, path: "{{ seal }}", view: [100, 100], fill: "{{ line }}", low_ink: hide}
  - if: part == 'divider'
    low_ink: keep
    boxes:
      - {path: "{{ rule }}", view: [100, 100], fill: "{{ line | pen }}"}
      - {path: "{{ stud }}", view: [100, 100], x: 44%, right: 44%, fill: "{{ line | pen }}"}

  - if: part in ['sheet', 'window', 'plaque', 'mat']
    let:
      outline: "{{ banner if part == 'plaque' else edge }}"
      frame: "{{ [w, h] }}"
      thin: "{{ min(1, h / 9) }}"
    boxes:
      - {name: Shadow, if: drop, path: "{{ outline }}", view: "{{ frame }}", offset: ["{{ 0.9 * thin }}", "{{ 0.9 * thin }}"], fill: "{{ drop }}", low_ink: hide}
      - {name: Paper, if: part == 'sheet', path: "{{ outline }}", view: "{{ frame }}", texture: "{{ pulp }}", lift: "{{ 0.5 if not drop and look.name }}",
         fill: "{{ [paper, paper, paper, paper | mix('#8a5a1c', 0.26)] if pulp else paper }}", gradient: radial}
      - {name: Bleach, if: part == 'sheet' and pulp, path: "{{ outline }}", view: "{{ frame }}", fill: "{{ paper | mix('white', 0.15) }}", opacity: 0.62, low_ink: hide}
      - {name: Cloth, if: part == 'plaque', path: "{{ outline }}", view: "{{ frame }}", lift: "{{ 0.5 * thin if not drop }}",
         fill: "{{ paper if drop else [paper | mix('white', 0.14), paper, paper | mix('black', 0.22 if paper | ink == '#ffffff' else 0.06)] }}"}
      - {name: Table, if: part == 'mat', path: "{{ outline }}", view: "{{ frame }}", clip: true, lift: "{{ 0.5 if not drop }}", texture: "{{ 'wood' if wood else 'linen' }}",
         fill: ["{{ paper | mix('white', 0.3) }}", "{{ paper }}", "{{ paper | mix('black', 0.22) }}"], gradient: radial, boxes: [
          {for: "plank in range(1, (h // 17) | int + 1 if wood else 0)", y: "{{ plank * 17 - 5 }}", height: 0.3, fill: "#2a140040"}]}
      - name: View
        if: part == 'window'
        path: "{{ outline }}"
        view: "{{ frame }}"
        lift: "{{ 0.5 if not drop }}"
        clip: true
        decoration: true
        let:
          figures: "{{ figures if figures is defined else [] }}"
        boxes: [{include: parts/view.yaml, let: {view: "{{ look.land }} {{ hour or hours[number % hours | length] }} {{ number }}"}}]
      - {name: Brim, if: brim, path: "{{ outline }}", view: "{{ frame }}", stroke: "{{ brim }}", stroke_width: "{{ brim_width * thin }}"}

  - if: part in ['title', 'logo']
    font: "{{ look.title_font }}"
    bold: true
    caps: "{{ lettering.caps }}"
    tracking: "{{ lettering.tracking }}"
    color: "{{ lettering.color }}"
    halo: "{{ lettering.halo }}"
    shadow: "{{ lettering.shadow }}"
    shadow_offset: "{{ lettering.fall }}"
    sheen: "{{ lettering.sheen }}"
    let:
      pitch: "{{ lettering.pitch }}"
      rise: "{{ w * lettering.curve / 460 }}"  # of an arch
      lines: >-
        {{ lock_up(title, look.title_font, w * 0.92, (h - rise - 1.5) / pitch, lettering.caps, lettering.tracking)
           if part == 'logo' else [] }}
      fits: "{{ lines and lines | map(attribute='size') | min * k > 2.3 }}"
      top: "{{ (h - rise - pitch * lines | sum(attribute='size')) / 2 }}"
    boxes:
      - {if: not fits, text: "{{ title }}", rich: false, size: "{{ points if part == 'title' else 24 }}", leading: "{{ pitch + 0.08 }}",
         halo_width: "{{ lettering.width * 0.7 }}%"}
      - for: row in (lines if fits else [])
        let:
          middle: "{{ top + pitch * (lines[:loop.index0] | sum(attribute='size') + row.size / 2) }}"
          reach: "{{ min(lines | map(attribute='width') | max * 0.42 - row.width / 2 - 1.5, 13) }}"
          halo: "{{ lettering.width * (1.5 if row.minor else 1) * row.size / 100 }}"
        boxes:
          - {name: Flourish, for: "way in ([-1, 1] if row.minor and reach > 3 and not rise else [])", low_ink: hide, decoration: true,
             path: "M0 0l{{ way * 1.1 }} -0.9l{{ way * 0.9 }} 0.6L{{ way * reach }} 0L{{ way * 2 }} 0.3l{{ way * -0.9 }} 0.6Z",
             x: "{{ w / 2 + way * (row.width / 2 + 1.4) }}", y: "{{ middle + row.size * 0.06 }}", width: 0, height: 0,
             fill: "{{ lettering.color }}", stroke: "{{ lettering.halo }}", stroke_width: 0.2}
          - {text: "{{ row.text }}", rich: false, size: "{{ row.size * 2.835 }}", halo_width: "{{ halo }}", valign: top, leading: 1,
             curve: "{{ lettering.curve if rise }}", x: -1, right: -1,
             y: "{{ middle - 0.46 * row.size - halo }}", height: "{{ row.size * 1.3 + 2 * halo + rise * 1.3 }}"}

  - if: part == 'distance'
    bleed: true
    decoration: true
    low_ink: hide
    boxes:
      - {bleed: true, scenery: "{{ look.land }} {{ hours[0] }} 3", style: "{{ look.name }}"}
      - {bleed: true, fill: ["{{ look.ground ~ 'f4' }}", "{{ look.ground ~ 'd0' }}", "{{ look.ground ~ 'a8' }}", "{{ look.ground ~ 'a8' }}", "{{ look.ground ~ 'f0' }}"]}

  # The art of a cover: the game's emblem or else a figure from its cards, `tall` mm high and `foot` mm up.
  - if: part == 'stage'
    bleed: true
    decoration: true
    let:
      hero: "{{ game.theme.icon or (game.cast[0] if game.cast else look.icon) }}"
      wide: "{{ min(max(tall, w * 0.42), tall * 1.5) }}"
      is_lit: "{{ look.name in ['fantasy', 'fullart', 'horror', 'noir', 'scifi'] }}"  # the hero, in a darkened scene
      rock: "{{ {'storybook': '#4f9a55', 'nature': '#5c7a48', 'modern': '#2f5a52', 'noir': '#1c1c1e'}.get(look.name, '#241c30') }}"
    boxes:
      - {name: Picture, if: game.theme.cover, bleed: true, image: "{{ game.theme.cover }}", low_ink: hide}
      - if: not game.theme.cover and not low_ink
        bleed: true
        scenery: "{{ look.land }} {{ look.name not in ['horror', 'noir', 'scifi'] and look.hour or hours[0] }} {{ game.title | length % 7 }}"
        style: "{{ look.name }}"
        boxes:
          - {name: Shade, if: is_lit, inset: -30, fill: "#140a48", opacity: 0.24}
          - {name: Light, shape: ellipse, x: 50%, offset: ["{{ -tall }}", 0], width: "{{ 2 * tall }}", bottom: "{{ foot - tall * 0.52 }}", height: "{{ 2 * tall }}", gradient: radial,
             fill: "{{ ['#ffffff90', '#ffffff38', '#ffffff00'] if look.name in ['noir', 'scifi'] else ['#fffbe8b0', '#fff0c050', '#ffc87014', '#ffb05000'] }}"}
          - {name: Hero, icon: "{{ hero }}", style: "{{ look.name }}", color: "{{ look.paper }}",
             x: 50%, offset: ["{{ wide * -0.5 }}", 0], width: "{{ wide }}", bottom: "{{ foot }}", height: "{{ tall }}"}
          - name: Rock
            x: 50%
            offset: [-27, 0]
            width: 54
            bottom: "{{ foot - 13.3 }}"
            height: 14
            boxes:
              - {path: M0 14 2 9 6 7.4 8 3.6 12 2.6 14 .3 27 0 40 .4 42.6 3 47 4.4 48.6 8 52 9.6 54 14V40H0Z, fill: "{{ rock }}", stroke: "{{ rock | mix('black', 0.5) }}", stroke_width: 0.25}
              - {path: M14 .3 27 0 40 .4 42.6 3 36 2.4 33 4 25 2.6 19 3.8 12 2.6ZM8 3.6 11 4.6 9 7 6 7.4ZM47 4.4 48.6 8 44 6.4 43.6 4.6Z, fill: "{{ rock | mix({'noir': 'white', 'scifi': '#9fe0ff'}.get(look.name, '#fff0b0'), 0.42) }}"}
              - {path: M19 3.8 21 9 18 14H26L25 2.6ZM33 4 36 2.4 39 8 37 14H32ZM9 7 11 4.6 13 11 8 14Z, fill: "#00000030"}
      - {name: Plain hero, low_ink: only, icon: "{{ hero }}", color: "{{ look.color | mix('white', 0.45) }}",
         bottom: "{{ foot + tall * 0.15 }}", height: "{{ tall * 0.62 }}"}
