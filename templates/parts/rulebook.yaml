# The look's art on a rulebook; `side` says which piece of it. The words are set over it afterwards.
# `unit` is 1 on an A5 page, and `colors` are those of the text's style sheet.
let:
  look: "{{ game.look }}"
  is_pictured: "{{ look.name not in ['', 'playtest', 'blank'] }}"
  k: "{{ min(face.width / 63, face.height / 88) if side in ['cover', 'backdrop', 'back'] else 1.7 if side == 'logo' else unit }}"
  w: "{{ room[0] if room is defined else face.width / k }}"
  h: "{{ room[1] if room is defined else face.height / k }}"
scale: "{{ k if side not in ['cover', 'badge', 'divider'] }}"
boxes:
  - if: side == 'cover'
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: cover}}
      - {text: "{{ game.author ~ '\n' if game.author and k > 1.4 and game.author | length < 45 }}{{ facts }}", rich: false, x: 7%, right: 7%, y: 88.6%, bottom: 3.6%, font: "{{ look.font }}", bold: true,
         size: "{{ max(6, 5.2 * k) }}", tracking: 0.06, align: center, valign: middle, color: "{{ look.on_ground }}",
         low_ink: outline}

  - if: side in ['backdrop', 'back']
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: ground}}
      - {if: is_pictured, include: looks/ornaments/any.yaml, let: {part: distance}}
      - {include: looks/ornaments/any.yaml, let: {part: frame}, inset: 1.6}

  # A sheet on the look's ground, which shows as a border and as a band at the foot.
  - if: side == 'page'
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: ground}, scale: 1.6}
      - {include: looks/ornaments/any.yaml, let: {part: sheet, paper: "{{ colors.paper }}", w: "{{ w - 5.2 }}", h: "{{ h - 11.6 }}"}, inset: 2.6, bottom: 9,
         low_ink: hide, if: not low_ink}
      - {x: 8, right: 8, bottom: 9, height: 0.2, fill: "{{ colors.rule }}", low_ink: only}

  - {if: side == 'plaque', include: looks/ornaments/any.yaml, let: {part: plaque, paper: "{{ colors.plaque }}"}}
  - {if: side == 'chapter', bottom: 3, include: looks/ornaments/any.yaml, let: {part: window, h: "{{ h - 3 }}"}}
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
      - {if: icon, icon: "{{ icon }}", x: "{{ middle - span / 2 }}", y: "{{ (h - span) / 2 }}", width: "{{ span }}", height: "{{ span }}",
         color: "{{ look.accent if look.accent | ink != colors.plaque | ink else colors.plaque | mix(ink, 0.6) }}"}
  - {if: side == 'tailpiece', include: looks/ornaments/any.yaml, let: {part: window}}

  - if: side == 'box'
    let: {paper: "{{ {'example': colors.panel, 'tip': colors['accent-tint'] | mix(colors.heading, 0 if look.name in ['fantasy', 'horror', 'nature', 'noir'] else 0.1)}.get(kind, colors['accent-tint']) }}", span: "{{ min(h + 1, 18) }}"}
    boxes:
      - {include: looks/ornaments/any.yaml, let: {part: sheet}}
      - if: icon
        x: "{{ 10.4 - span / 2 }}"
        y: "{{ min((h - span) / 2, 2.5) }}"
        width: "{{ span }}"
        height: "{{ span }}"
        decoration: true
        boxes:
          - {if: is_pictured, inset: 1.6, include: looks/ornaments/any.yaml, let: {part: seal, line: "{{ colors.scenery }}"}}
          - {if: is_pictured, icon: "{{ icon }}", coat: "{{ coat }}", style: "{{ look.name }}", inset: 1}
          - {if: not is_pictured, icon: "{{ icon }}", sides: 48, inset: "{{ max(span / 2 - 6.4, 1.5) }}", fill: "{{ colors.bar }}", color: white,
             stroke: "{{ colors.trim }}", stroke_width: 0.5}

  # The table under a set-up.
  - if: side == 'mat'
    let:
      part: mat
      wood: "{{ {'fantasy': '#b4834c', 'horror': '#8c7660', 'noir': '#968468', 'nature': '#d2a86e', 'storybook': '#eecb98', 'modern': '#e6c698'}.get(look.name, '') }}"
      paper: "{{ wood or look.color | mix('white', 0.6) }}"
    include: looks/ornaments/any.yaml

  - {if: side == 'divider', include: looks/ornaments/any.yaml, let: {part: divider, line: "{{ colors.rule }}"}}
  - {if: side == 'badge', include: looks/ornaments/any.yaml, let: {part: badge}}
  - {if: side == 'logo', include: looks/ornaments/any.yaml, let: {part: logo}}
