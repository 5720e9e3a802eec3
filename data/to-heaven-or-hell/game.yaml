title: To Heaven or Hell
subtitle: Be very good. Or very bad. Just get there first.
version: "1.0"
players: 3-6
min_font_size: 8  # text that would need less is an error

theme:
  color: "#1668c4"
  accent: "#ffc531"
  font: Fredoka
  title_font: Fredoka
  icon: soul
  colors: {heaven: "#1857b8", hell: "#c2201f"}


values:
  hell: 0
  heaven: 7
  start: {black: 3, white: 4}
  # The glow behind a deed's picture. It stays close to white or to black, since the game turns on those.
  skies:
    white: ["#8fcdfb", "#ffdf85", "#c4bffb", "#9fe6d8"]
    black: ["#6e1018", "#4a1466", "#3a1a5c", "#660f3c"]

decks:
  deeds:
    title: Deed cards
    cards: deeds.yaml
    shape: triangle
    size: 128 mm
    front: card.yaml
    back: card.yaml
    count: 12
    fields:
      name: {type: text, unique: true}
      sections: &side
        type: list
        min: 3
        max: 3
        items:
          type: record
          fields:
            number: {type: integer, min: 1, max: 3}
            color: {one_of: [black, white]}
            name: text
            picture: text
            text: text
            points: {one_of: ["Both +1", "Both −1", "You +1\nThem −1", "You −1\nThem +1"]}
      back_sections: *side

dice:
  master:
    title: Master die
    size: 25 mm
    template: face.yaml
    faces:
      - {value: 1, color: black}
      - {value: 2, color: black}
      - {value: 3, color: black}
      - {value: 1, color: white}
      - {value: 2, color: white}
      - {value: 3, color: white}

supplies:
  six-sided dice (one each): 6

boxes:
  box: {style: two-piece, template: panel.yaml}

rulebook: {file: rules.md, page: page.yaml, chapter: chapter.yaml, back: page.yaml, css: rules.css}

checks:
  - name: Each side is numbered 1 to 3
    each: deeds
    assert: card.sections.values('number') == [1, 2, 3] and card.back_sections.values('number') == [1, 2, 3]
  - name: Side 1 has two white sections and side 2 has two black
    each: deeds
    assert: >-
      card.sections.counts('color') == {'white': 2, 'black': 1} and
      card.back_sections.counts('color') == {'white': 1, 'black': 2}
  - name: White lifts the performer and black lowers them
    each: deeds
    assert: >-
      (card.sections + card.back_sections)
      .where("('+' in card.points.split()[1]) != (card.color == 'white')").count == 0
  - name: All 72 sections differ
    assert: (decks.deeds.values('sections.name') + decks.deeds.values('back_sections.name')) | unique | list | length == 72
  - name: The master die has six different faces
    assert: dice.master.faces.distinct('color', 'value') | length == 6
  - name: The master die is fair to both sides
    assert: odds('count(roll(1, master), color="black") == 1') == 1/2
  - name: Half of all sections are black
    assert: >-
      (decks.deeds.counts('sections.color').black + decks.deeds.counts('back_sections.color').black)
      / (6 * decks.deeds.count) == 1/2
  - name: Four random votes leave the rolled corner empty 16 times in 81
    assert: odds('count(4d3, 1) == 0') == 16/81
