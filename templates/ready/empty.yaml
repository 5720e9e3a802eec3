# A white card to start from. "Not yet placed" prints each column that no other box does.
let:
  the: "{{ deck.usual(card, scenery=false) }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
background: white
boxes:
  - name: Picture
    if: side == 'front'
    image: "{{ the.image }}"
    focus: "{{ the.focus }}"
    zoom: "{{ the.zoom }}"
    x: 8%
    y: 18%
    width: 84%
    height: 34%
  - name: Icon
    if: side == 'front'
    icon: "{{ the.scene }}"
    x: 30%
    y: 22%
    width: 40%
    height: 26%
  - name: Name
    if: side == 'front'
    text: "{{ the.name }}"
    x: 8%
    y: 6%
    width: 84%
    height: 11%
    font: "{{ the.title_font }}"
    size: 14
    bold: true
    valign: middle
  - name: Not yet placed
    if: side == 'front'
    x: 8%
    y: 54%
    width: 84%
    height: 40%
    arrange: column
    gap: 1
    boxes:
      - {name: Type, text: "{{ the.type }}", height: auto}
      - {name: Cost, if: the.cost, text: "Cost: {{ the.cost }}", height: auto}
      - {name: Badge, icon: "{{ the.badge }}", width: 5, height: 5, x: 0}
      - name: Stats
        text: "{% for stat in the.stats %}{{ stat.label }}: {{ stat.value }}{{ ' · ' if not loop.last }}{% endfor %}"
        height: auto
      - {name: Text, text: "{{ the.text }}", height: auto}
      - {name: Flavor, text: "{{ the.flavor }}", height: auto, italic: true}
  - name: Title
    if: side == 'back'
    text: "{{ game.title }}"
    x: 8%
    y: 35%
    width: 84%
    height: 30%
    font: "{{ the.title_font }}"
    size: 20
    bold: true
    align: center
    valign: middle
