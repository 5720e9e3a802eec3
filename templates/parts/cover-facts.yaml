# The author's credit and a row of badges, for the lowest 12% of a cover. It needs `facts`, each an icon
# and its words.
let:
  look: "{{ game.look }}"
  k: "{{ min(face.width / 63, face.height / 88) }}"
  fine: "{{ min(k, 0.5 + 0.5 * k) }}"  # small type grows less than its cover
  margin: "{{ max(face.safe, 3 * k) / fine }}"
  room: "{{ face.width / fine - 2 * margin }}"
  band: "{{ (7.8 if look.name == 'storybook' and k > 0.95 and not game.author else 10.2) * k / fine - margin }}"
  is_pictured: "{{ look.name not in ['', 'playtest', 'blank'] }}"
  widths: "{{ facts | map(attribute=1) | map('length') | sum * 1.06 + facts | length * 6.6 }}"
  is_badged: "{{ k > 0.95 and widths <= room + 1.5 }}"
  credit: "{{ game.author if k > 0.95 and game.author | length < room * 0.95 else '' }}"
  row: "{{ 4.2 if credit else min(band, 5.6) }}"
  disc: "{{ look.trim if is_pictured else look.on_ground }}"
scale: "{{ fine }}"
low_ink: outline
color: "{{ look.on_ground }}"
align: center
valign: middle
leading: 1
boxes:
  - name: Credit
    if: credit
    x: "{{ margin }}"
    right: "{{ margin }}"
    bottom: "{{ margin + (band + row - 2.8) / 2 + (0.2 if k < 1.3 else 0.5) if facts else margin + band / 2 - 1.4 }}"
    height: 2.8
    include: parts/ruled-line.yaml
    let: {line: "{{ credit }}"}
  - name: Badges
    if: is_badged
    arrange: row
    pack: center
    gap: "{{ min(1.5 + (room - widths) / 4, 3.4) }}"
    x: "{{ margin }}"
    right: "{{ margin }}"
    bottom: "{{ margin + (0 if credit else (band - row) / 2) }}"
    height: "{{ row }}"
    boxes:
      - for: icon, words in facts
        width: "{{ 5.2 + (lock_up(words, look.label_font, 999, 2.3) | sum(attribute='width') or words | length * 1.1) }}"
        boxes:
          - {y: "{{ row / 2 - 2.1 }}", width: 4.2, height: 4.2, boxes: [
              {if: is_pictured, include: looks/ornaments/any.yaml, let: {part: seal, line: "{{ disc }}"}},
              {icon: "{{ icon }}", inset: 0.8, color: "{{ (look.ink if disc | ink == '#000000' else look.paper) if is_pictured else disc }}"}]}
          - {text: "{{ words }}", rich: false, x: 4.9, align: left, font: "{{ look.label_font }}", size: 6.4, bold: true}
  - name: Facts
    if: k > 0.66 and not is_badged
    text: "{{ facts | map(attribute=1) | map('replace', ' ', '\u00a0') | join(' · ') }}"
    rich: false
    x: "{{ margin }}"
    right: "{{ margin }}"
    bottom: "{{ margin }}"
    height: "{{ row if credit else max(band, 3 / fine) }}"
    font: "{{ look.label_font }}"
    size: 6.6
    bold: true
