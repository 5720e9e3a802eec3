# A back's titles, on a dark ground. If `style` is the game's look, the title is the box's logo.
boxes:
  - name: Titles
    arrange: column
    bold: true
    boxes:
      - {name: Logo, if: the.game and game.look.name == style, include: looks/ornaments/any.yaml,
         let: {part: logo, title: "{{ the.game }}", points: 30, w: 44, h: "{{ 20 if the.deck else 24 }}", k: "{{ the.scale }}"}}
      - {name: Game, if: game.look.name != style, text: "{{ the.game }}", size: 24, leading: 0.9}
      - {name: Deck, text: "{{ the.deck }}", height: 4, size: 9, tracking: 0.05}
