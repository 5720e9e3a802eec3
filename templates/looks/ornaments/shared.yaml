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
        boxes: [{include: parts/view.yaml, let: {view: "{{ look.land }} {{ look.season }} {{ hour or hours[number % hours | length] }} {{ number }}"}}]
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
      rise: "{{ w * lettering.curve / 460 if h > w * 0.25 and is_strip is not defined else 0 }}"  # of an arch
      lines: >-
        {{ lock_up(title, look.title_font, w * 0.94, (h - rise - 1.5) / pitch, lettering.caps, lettering.tracking, true, is_strip is defined or h < 7)
           if part == 'logo' else [] }}
      fits: "{{ lines and lines | rejectattr('minor') | map(attribute='size') | min * k > (3.4 if lines | selectattr('lead') | list or lines | selectattr('minor') | list else 2.3) }}"
      top: "{{ (h - rise - pitch * lines | sum(attribute='size')) / 2 }}"
    boxes:
      - {if: not fits, text: "{{ title }}", rich: false, size: "{{ points if part == 'title' else 24 }}", leading: "{{ pitch + 0.08 }}",
         halo_width: "{{ lettering.width * 0.7 }}%"}
      - for: row in (lines if fits else [])
        let:
          middle: "{{ top + pitch * (lines[:loop.index0] | sum(attribute='size') + row.size / 2) }}"
          reach: "{{ min(lines | map(attribute='width') | max * 0.42 - row.width / 2 - 1.5, 13) }}"
          em: "{{ row.size * (0.8 if row.minor else 1) }}"  # a minor line has space round it
          bend: "{{ lettering.curve / w if rise else 0 }}"  # degrees for each mm along the arch
          pivot: ["{{ w / 2 }}", "{{ middle + 57.3 / (bend or 1) }}"]
          halo: "{{ lettering.width * (1.2 if row.minor else 1) * row.size / 100 }}"
        boxes:
          - {name: Flourish, for: "way in ([-1, 1] if row.minor and reach > 3 and not rise else [])", low_ink: hide, decoration: true,
             path: "M0 0l{{ way * 1.1 }} -0.9l{{ way * 0.9 }} 0.6L{{ way * reach }} 0L{{ way * 2 }} 0.3l{{ way * -0.9 }} 0.6Z",
             x: "{{ w / 2 + way * (row.width / 2 + 1.4) }}", y: "{{ middle + row.size * 0.06 }}", width: 0, height: 0,
             fill: "{{ lettering.color }}", stroke: "{{ lettering.halo }}", stroke_width: 0.2}
          - {if: row.lead, text: "{{ row.lead }}", rich: false, decoration: true, size: "{{ row.lead_size * 2.835 }}", halo_width: "{{ halo * 0.75 }}", valign: top, leading: 1,
             x: "{{ (w - (row.lead_width if rise else row.width)) / 2 - 3 }}", rotate: "{{ bend * (row.lead_width - row.width) / 2 }}", about: "{{ pivot }}",
             width: "{{ row.lead_width + 6 }}", y: "{{ middle - 0.2 * row.size - halo * 0.75 }}", height: "{{ row.lead_size * 1.3 + 2 * halo }}"}
          - {text: "{{ row.text }}", rich: false, decoration: "{{ row.minor }}", size: "{{ em * 2.835 }}", halo_width: "{{ halo }}", valign: top, leading: 1,
             curve: "{{ bend * (row.width - row.indent) if rise }}", x: "{{ (0 if rise else row.indent) - 1.5 }}", right: -1.5, rotate: "{{ bend * row.indent / 2 }}", about: "{{ pivot }}",
             y: "{{ middle - 0.46 * em - halo }}", height: "{{ row.size * 1.3 + 2 * halo + rise * 1.3 }}"}

  - if: part == 'distance' and not (look.name == 'storybook' and side == 'back')
    bleed: true
    decoration: true
    low_ink: hide
    boxes:
      - {bleed: true, scenery: "{{ look.land }} {{ look.season }} {{ hours[0] }} 3", style: "{{ look.name }}"}
      - {bleed: true, fill: ["{{ look.ground ~ 'f4' }}", "{{ look.ground ~ 'd0' }}", "{{ look.ground ~ 'a8' }}", "{{ look.ground ~ 'a8' }}", "{{ look.ground ~ 'f0' }}"]}

  # The art of a cover: its cast or crest in the game's scenery, `tall` + `foot` mm high. Hide its lowest 3 mm.
  - if: part == 'stage'
    bleed: true
    decoration: true
    let: {troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}", size: "{{ min(tall + foot - 7, w * 0.6) }}"}
    boxes:
      - {name: Picture, if: troupe.shows == 'cover', bleed: true, image: "{{ game.theme.cover }}", low_ink: hide}
      - if: troupe.shows != 'cover'
        bleed: true
        scenery: "{{ troupe.land }} {{ look.season }} {{ look.hour if look.hour in hours or look.name not in ['horror', 'noir', 'scifi'] and look.hour else hours[0] }} {{ game.title | length % 7 }} backdrop"
        style: "{{ look.name }}"
        boxes:
          - {if: troupe.shows == 'emblem', include: looks/ornaments/covers/crest.yaml, x: 50%, offset: ["{{ size / -2 }}", 0], width: "{{ size }}", bottom: 8, height: "{{ size }}"}
          - {include: looks/ornaments/covers/cast.yaml, let: {tall: "{{ tall + foot }}", span: "{{ w - 6 }}"}}
      - {bottom: 0, height: 0.2, fill: "{{ look.color | pen }}", low_ink: only}
      - {if: troupe.shows == 'emblem', include: looks/ornaments/any.yaml, let: {part: badge}, x: 50%, offset: ["{{ size * -0.3 }}", 0], width: "{{ size * 0.6 }}",
         bottom: "{{ 8 + size * 0.2 }}", height: "{{ size * 0.6 }}"}
