# A reference card or player aid, for a rectangle of any size. Every field is optional:
#   name     the title
#   text     an introduction
#   entries  a list of {icon, term, text}; a short `value` can stand in place of the icon
#   note     a closing line
# As a back, it prefers `back_name`, `back_text`, `back_entries` and `back_note`.
let:
  theme: "{{ game.theme }}"
  own: "{{ 'back_' if side == 'back' and (card.get('back_entries') or card.get('back_text')) else '' }}"
  title: "{{ card.get(own ~ 'name') or card.get('name') or deck.title }}"
  intro: "{{ card.get(own ~ 'text', '') ~ '' }}"
  note: "{{ card.get(own ~ 'note', '') ~ '' }}"
  entries: "{{ card.get(own ~ 'entries') or [] }}"
  dark: "{{ theme.color if (theme.color | ink) == '#ffffff' else theme.color | mix('black', 0.7) }}"
  paper: "{{ 'white' if low_ink else theme.accent | mix('white', 0.9) }}"
  u: "{{ min(face.width / 63.5, face.height / 63.5, 1.5) }}"  # 1 on a poker card
  edge: "{{ face.safe + 2 * u }}"
  head: "{{ face.safe + 9 * u }}"
  width: "{{ face.width - 2 * edge }}"
  room: "{{ face.height - head - edge - 1.2 * u }}"
  marked: >-
    {{ entries | selectattr('icon', 'defined') | list or entries | selectattr('value', 'defined') | list }}
  indent: "{{ 8.4 * u if marked else 0 }}"
  # The largest type at which everything should fit, then the height in mm that the introduction,
  # each entry and the note need at that size. A letter is taken to be 0.5 em wide.
  plan: >-
    {% set found = namespace(plan=none) %}
    {% for size in [10, 9.5, 9, 8.5, 8, 7.5, 7] if not found.plan %}
      {% set em = size * max(u, 1) * 0.3528 %}
      {% set rows = namespace(heights=[]) %}
      {% for row in [{'text': intro}] + entries | list + [{'text': note}] %}
        {% set listed = not loop.first and not loop.last %}
        {% set words = (row.get('term', '') ~ ' ' ~ row.get('text', '')) | replace('*', '') | trim %}
        {% set letters = max(((width - (indent if listed else 0)) / em / 0.5) | int, 4) %}
        {% set lines = (words | wordwrap(letters)).split('\n') | length %}
        {% set height = max(lines * em * 1.15, 6 * u if listed and marked else 0) + 1.2 %}
        {% set rows.heights = rows.heights + [height if words or listed else 0] %}
      {% endfor %}
      {% if rows.heights | sum <= room or size == 7 %}
        {% set found.plan = [size * max(u, 1)] + rows.heights %}
      {% endif %}
    {% endfor %}
    {{ found.plan | join(' ') }}
  type_size: "{{ plan.split()[0] | float }}"
  needs: "{{ plan.split()[1:] | map('float') | list }}"
  stretch: "{{ min(room / max(needs | sum, 1), 1.6) }}"
  top: "{{ head + 1.2 * u }}"
font: "{{ game.theme.font }}"
color: "#1c1a18"
leading: 1.15
valign: middle
background: "{{ 'white' if low_ink else theme.color }}"

boxes:
  - x: "{{ face.safe }}"
    right: "{{ face.safe }}"
    y: "{{ head }}"
    bottom: "{{ face.safe }}"
    radius: "{{ u }}"
    fill: "{{ paper }}"
    stroke: "{{ dark if low_ink else theme.accent }}"
    stroke_width: "{{ 0.15 if low_ink else 0.5 }}"
  - text: "{{ title }}"
    x: "{{ edge }}"
    width: "{{ width }}"
    y: "{{ face.safe }}"
    height: "{{ 8 * u }}"
    font: "{{ theme.title_font }}"
    size: "{{ 15 * u }}"
    bold: true
    align: center
    color: "{{ dark if low_ink else theme.color | ink }}"

  - x: "{{ edge }}"
    width: "{{ width }}"
    size: "{{ type_size }}"
    boxes:
      - {if: intro, text: "{{ intro }}", y: "{{ top }}", height: "{{ needs[0] * stretch }}", align: center}
      - for: entry in entries
        let:
          height: "{{ needs[loop.index] * stretch }}"
          disc: "{{ min(6.6 * u, height * 0.88) }}"
          term: "{{ (entry.get('term', '') ~ '') | trim }}"
        y: "{{ top + (needs[:loop.index] | sum) * stretch }}"
        height: "{{ height }}"
        boxes:
          - {if: intro or not loop.first, height: 0.15, fill: "{{ theme.accent }}"}
          - if: entry.get('icon') or entry.get('value') is filled
            shape: ellipse
            x: "{{ (6.6 * u - disc) / 2 }}"
            y: "{{ (height - disc) / 2 }}"
            width: "{{ disc }}"
            height: "{{ disc }}"
            fill: "{{ 'none' if low_ink else dark }}"
            color: "{{ dark if low_ink else paper }}"
            boxes:
              - {if: "entry.get('icon')", icon: "{{ entry.icon }}", inset: "{{ disc * 0.16 }}"}
              - if: not entry.get('icon')
                text: "{{ entry.value }}"
                size: "{{ 10 * u }}"
                bold: true
                align: center
          - text: "{{ '**' ~ term ~ '** ' if term else '' }}{{ entry.get('text', '') }}"
            x: "{{ indent }}"
      - if: note
        y: "{{ top + (needs[:-1] | sum) * stretch }}"
        height: "{{ needs[-1] * stretch }}"
        boxes:
          - {height: 0.15, fill: "{{ theme.accent }}"}
          - {text: "{{ note }}", italic: true, align: center, color: "{{ dark }}"}
