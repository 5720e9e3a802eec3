# The look's art on a rulebook; `side` says which piece of it. The words are set over it afterwards.
# `unit` is 1 on an A5 page, and `colors` are those of the text's style sheet.
let:
  look: "{{ game.look }}"
  is_pictured: "{{ look.name not in ['', 'playtest', 'blank'] }}"
  # These looks draw some sides in their own medium: glass, woodcut and cut paper.
  has_medium: "{{ look.name in ['fantasy', 'horror', 'storybook'] and side in ['page', 'frieze', 'chapter', 'initial', 'mat'] and not low_ink }}"
  k: "{{ min(face.width / 63, face.height / 88) if side in ['cover', 'backdrop', 'back', 'secret'] else 1.7 if side == 'logo' else face.height / 6.4 if side == 'label' else unit }}"
  w: "{{ room[0] if room is defined else face.width / k }}"
  h: "{{ room[1] if room is defined else face.height / k }}"
  # A story that is set after dark has no noon in its pictures.
  evening: "{{ ['dusk', 'night'][number % 2] if number is defined and look.hour in ['dusk', 'night'] and look.name not in ['horror', 'noir', 'scifi'] else '' }}"
scale: "{{ k if side not in ['cover', 'badge', 'divider'] }}"
boxes:
  - if: side == 'cover'
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: cover}}
      - {include: parts/cover-facts.yaml, let: {facts: "{{ badges }}"}}

  - if: side in ['backdrop', 'back']
    let:
      is_woodcut: "{{ look.name == 'horror' and side == 'back' and not low_ink }}"
      is_theatre: "{{ look.name == 'storybook' and side == 'back' and not low_ink }}"
    boxes:
      - {if: not is_woodcut, include: looks/ornaments/any.yaml, let: {part: ground}}
      - {if: is_woodcut, bleed: true, fill: "{{ look.ground }}"}
      - {if: is_woodcut, inset: 1.6, bottom: 7, clip: true, decoration: true, boxes: [
          {shape: star, sides: 60, waist: 0.2, x: "{{ w / 2 - 81.6 }}", y: "{{ h / 2 - 92 }}", width: 160, height: 142, fill: "{{ look.accent | mix(look.ground, 0.25) }}"},
          {x: -1, right: -1, y: 56%, bottom: -1, fill: [transparent, "{{ look.ground }}", "{{ look.ground }}", "{{ look.ground }}"]}]}
      - {if: is_pictured and side == 'backdrop', include: looks/ornaments/any.yaml, let: {part: distance}}
      - {if: not is_theatre, include: looks/ornaments/any.yaml, let: {part: frame}, inset: 1.6}
      - {if: is_theatre, include: parts/rulebook-storybook.yaml, scale: "{{ unit / k }}", let: {w: "{{ face.width / unit }}", h: "{{ face.height / unit }}"}}

  - {if: has_medium and look.name == 'fantasy', include: parts/rulebook-fantasy.yaml}
  - {if: has_medium and look.name == 'horror', include: parts/rulebook-horror.yaml}
  - {if: has_medium and look.name == 'storybook', include: parts/rulebook-storybook.yaml}

  # A sheet on the look's ground, which shows as a border and as a band at the foot.
  - if: side == 'page' and not has_medium
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: ground}, scale: 1.6}
      - {include: looks/ornaments/any.yaml, let: {part: sheet, paper: "{{ colors.paper }}", w: "{{ w - 5.2 }}", h: "{{ h - 11.6 }}"}, inset: 2.6, bottom: 9,
         low_ink: hide, if: not low_ink}
      - {x: 8, right: 8, bottom: 9, height: 0.2, fill: "{{ colors.rule }}", low_ink: only}

  # The strip that a heading's plaque lies on.
  - {if: side == 'frieze' and not has_medium, x: 12, y: "{{ h / 2 - 10 }}", height: 20, boxes: [
      {include: looks/ornaments/any.yaml, let: {part: window, w: "{{ w - 12 }}", h: 20, hour: "{{ hour or evening }}"}}]}
  # A heading starts 29 mm in, after the picture of its `figure`.
  - if: side == 'chapter' and not has_medium
    boxes:
      - {x: 14, y: 5.5, bottom: 5.5, include: looks/ornaments/any.yaml, let: {part: plaque, paper: "{{ colors.plaque }}", w: "{{ w - 14 }}", h: "{{ h - 11 }}"}}
      - x: -0.5
        y: "{{ h / 2 - 13 }}"
        width: 26
        height: 26
        decoration: true
        let: {is_loud: "{{ look.name in ['comic', 'party'] }}", is_dark: "{{ look.name in ['fullart', 'scifi'] }}"}
        boxes:
          - {include: looks/ornaments/any.yaml, let: {part: seal, line: "{{ look.ink if is_loud else look.color if look.name == 'scifi' else look.accent }}"}}
          - {inset: 0.9, include: looks/ornaments/any.yaml, let: {part: seal, line: "{{ look.color if is_loud else look.ground | mix(look.color, 0.3) if is_dark else colors.panel }}"}}
          - {if: figure.icon, icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", person: "{{ figure.person }}", style: "{{ look.name }}", inset: "{{ 2.4 if figure.person else 4.8 }}"}
  - {if: side == 'initial' and not has_medium, include: looks/ornaments/any.yaml, let: {part: plaque, paper: "{{ colors.plaque }}"}}
  - {if: side == 'icon', text: "{{ '{' ~ name ~ '}' }}", style: "{{ look.name }}", size: 16.5, color: "{{ colors.ink }}", align: center, valign: middle, leading: 1, padding: 0, decoration: true}
  # In place of a card whose two sides are both secret.
  - if: side == 'secret'
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: ground}}
      - {include: looks/ornaments/any.yaml, let: {part: frame}, inset: 2.4}
      - {include: looks/ornaments/any.yaml, let: {part: title, title: "?", points: 120}, inset: 6, decoration: true}
  - {if: side == 'pin', text: "{{ number }}", shape: ellipse, inset: 0.25, fill: "{{ 'white' if is_pale else colors.bar }}", stroke: "{{ colors.bar if is_pale else colors.trim }}", stroke_width: 0.45, low_ink: outline,
     font: "{{ look.font if is_pale else look.figure_font }}", size: "{{ 10.5 if number < 10 else 8 }}", bold: true, color: "{{ colors.bar if is_pale else 'white' }}", align: center, valign: middle, leading: 1, padding: 0, decoration: true}
  # In place of a chapter's picture, for a game with no look or with pages of its own.
  - if: side == 'band'
    let: {span: "{{ min(h * 0.8, 40) }}", middle: "{{ w - span / 2 - 3 - h / 12 }}", ink: "{{ colors['plaque-ink'] }}"}
    radius: 1.6
    fill: ["{{ colors.plaque | mix('black', 0.25 if colors.plaque | ink == '#ffffff' else 0) }}", "{{ colors.plaque }}", "{{ colors.plaque | mix(look.accent, 0.22) }}"]
    gradient: right
    stroke: "{{ look.accent }}"
    stroke_width: 0.5
    clip: true
    decoration: true
    boxes:
      - {shape: star, sides: 24, waist: 0.09, x: "{{ middle - 130 }}", y: "{{ h / 2 - 130 }}", width: 260, height: 260, fill: "{{ ink }}", opacity: 0.07}
      - {if: figure.icon, icon: "{{ figure.icon }}", x: "{{ middle - span / 2 }}", y: "{{ (h - span) / 2 }}", width: "{{ span }}", height: "{{ span }}",
         color: "{{ look.accent if look.accent | ink != colors.plaque | ink else colors.plaque | mix(ink, 0.6) }}"}

  - if: side == 'box'
    let: {paper: "{{ {'example': colors.panel, 'tip': colors['accent-tint'] | mix(colors.heading, 0 if look.name in ['fantasy', 'horror', 'nature', 'noir'] else 0.1)}.get(kind, colors['accent-tint']) }}", span: "{{ min(h + 1, 18) }}"}
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: sheet}}
      # A person stands behind the box's foot, and is taller than a short box.
      - {if: figure and figure.person and is_pictured, x: 1.5, width: 30, y: -3.9, bottom: 0.7, clip: true, decoration: true, let: {tall: "{{ min(h + 8, 32) }}"}, boxes: [
          {icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", person: "{{ figure.person }}, facing right", style: "{{ look.name }}", bottom: "{{ tall * -0.16 }}", height: "{{ tall }}"}]}
      - if: figure and not (figure.person and is_pictured)
        x: "{{ 10.4 - span / 2 }}"
        y: "{{ min((h - span) / 2, 2.5) }}"
        width: "{{ span }}"
        height: "{{ span }}"
        decoration: true
        boxes:
          - {if: is_pictured, inset: 1.6, include: looks/ornaments/any.yaml, let: {part: seal, line: "{{ colors.scenery }}"}}
          - {if: is_pictured, icon: "{{ figure.icon }}", coat: "{{ figure.coat }}", style: "{{ look.name }}", inset: 1}
          - {if: not is_pictured, icon: "{{ figure.icon }}", sides: 48, inset: "{{ max(span / 2 - 6.4, 1.5) }}", fill: "{{ colors.bar }}", color: white,
             stroke: "{{ colors.trim }}", stroke_width: 0.5}

  # The table under a set-up. It ends early by the share `held`, under a hand of cards.
  - if: side == 'mat' and not (has_medium and look.name != 'fantasy')
    height: "{{ h }}"
    let:
      part: mat
      h: "{{ h * (1 - held) }}"
      wood: "{{ {'fantasy': '#b4834c', 'noir': '#968468', 'nature': '#d2a86e', 'modern': '#e6c698'}.get(look.name, '') }}"
      paper: "{{ wood or (look.pieces[1] if look.name in ['comic', 'party'] else look.color) | mix('white', 0.6) }}"
    include: looks/ornaments/any.yaml

  - {if: "side in ['scene', 'quotation', 'label']", include: parts/rulebook-pictures.yaml}
  - {if: side == 'divider', include: looks/ornaments/any.yaml, let: {part: divider, line: "{{ colors.rule }}"}}
  - {if: side == 'badge', include: looks/ornaments/any.yaml, let: {part: badge}}
  - {if: side == 'logo', include: looks/ornaments/any.yaml, let: {part: logo}}
