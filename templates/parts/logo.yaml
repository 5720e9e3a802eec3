# A back's titles, on a dark ground. If `style` is the game's look, the title is the box's logo.
# `logo_height` and `logo_width` are those of the box that includes it.
let: {logo_span: "{{ logo_width if logo_width is defined else 46 }}"}
boxes:
  - name: Titles
    arrange: column
    bold: true
    boxes:
      - {name: Logo, if: the.game and game.look.name == style, include: looks/ornaments/any.yaml, width: "{{ logo_span }}",
         let: {part: logo, title: "{{ the.game }}", points: 36, w: "{{ logo_span }}", k: "{{ the.scale }}",
               h: "{{ (logo_height if logo_height is defined else the.logo) - (4 if the.deck else 0) }}"}}
      - {name: Game, if: game.look.name != style, text: "{{ the.game }}", size: 24, leading: 0.9}
      - {name: Deck, text: "{{ the.deck }}", height: 4, size: 9, tracking: 0.05}
