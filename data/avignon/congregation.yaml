# `hat`, `robe` and `gown` dress the figure, who holds each Petition's `icon`.

- name: The Cardinal
  hat: galero
  robe: "#e8492c"
  gown: "#f6eedb"
  petitions:
    - title: Conclave
      text: "**Pull** two cards that are on the line, then **Push** a third card."
      icon: key
    - title: Red Hat
      text: "**Pull** this card, then **Turn** it."
      icon: wax-seal

- name: The Bishop
  hat: mitre
  robe: "#6d3a86"
  gown: "#f6eedb"
  petitions:
    - title: Visitation
      text: "**Pull** one of this card’s neighbours."
      icon: shepherds-crook
    - title: Interdict
      text: "**Push** this card. Your rival cannot Petition on their next turn."
      icon: ringing-bell

- name: The Abbess
  hat: veil
  robe: "#2b2630"
  gown: "#f6eedb"
  petitions:
    - title: Enclosure
      text: "This card cannot be moved during your rival’s next turn."
      icon: church
    - title: Chapter
      text: "**Recall** this card and one of its neighbours."
      icon: prayer-beads

- name: The Friar
  hat: tonsure
  robe: "#80572f"
  gown: "#80572f"
  petitions:
    - title: Sermon
      text: "**Push** this card, then **Pull** both of its neighbours."
      icon: open-book
    - title: Alms
      text: "Discard a card from your hand to **Pull** two different cards."
      icon: bread

- name: The King
  hat: crown
  robe: "#3f6fc4"
  gown: "#e0b23c"
  petitions:
    - title: Decree
      text: "**Push** a card on your side, then **Pull** two other cards."
      icon: fleur-de-lys
    - title: Withdrawal
      text: "**Recall** any card on your rival’s side, then **Turn** this card."
      icon: tied-scroll

- name: The Queen
  hat: coronet
  robe: "#2f7d5a"
  gown: "#e9a9a0"
  petitions:
    - title: Alliance
      text: "**Pull** another card that is level with this one."
      icon: linked-rings
    - title: Regency
      text: "Use the Petition facing your rival on one of this card’s neighbours."
      icon: rose

- name: The Knight
  hat: helm
  robe: "#e0a52e"
  gown: "#9aa3ad"
  petitions:
    - title: Charge
      text: "If this card is on your rival’s side, **Pull** it twice."
      icon: flying-flag
    - title: Escort
      text: "**Pull** this card and a neighbour. Your rival may **Pull** a third card."
      icon: checked-shield

- name: The Merchant
  hat: chaperon
  robe: "#d98a2b"
  gown: "#2f7d5a"
  petitions:
    - title: Exchange
      text: "Swap this card with a neighbour. Each takes the other’s exact spot."
      icon: scales
    - title: Credit
      text: "Draw two cards, then discard one card from your hand."
      icon: two-coins

- name: The Scholar
  hat: cap
  robe: "#3c3548"
  gown: "#c8321e"
  petitions:
    - title: Disputation
      text: "**Turn** one or two table cards."
      icon: book-cover
    - title: Cession
      text: "**Recall** one card on your side and one on your rival’s side."
      icon: candle-light

- name: The Notary
  hat: coif
  robe: "#2c7f86"
  gown: "#f6eedb"
  petitions:
    - title: Fair Copy
      text: "Use the Petition facing you on one of this card’s neighbours."
      icon: quill-ink
    - title: Erasure
      text: "Draw a card and **Play** it at once."
      icon: scroll-unfurled

- name: The Pilgrim
  hat: brim
  robe: "#8c8468"
  gown: "#b5623a"
  petitions:
    - title: Long Road
      text: "**Pull** the card farthest from you. You choose among equals."
      icon: scallop
    - title: Shelter
      text: "Take this card into your hand. Put a different hand card in its spot."
      icon: old-lantern

- name: The Mystic
  hat: wimple
  robe: "#f6eedb"
  gown: "#2b2630"
  petitions:
    - title: Vision
      text: "Look at your rival’s hand. You may then exchange hands."
      icon: sun
    - title: Rebuke
      text: "If your rival has more claims than you, **Pull** two different cards."
      icon: peace-dove

- name: The Ploughman
  hat: hood
  robe: "#6f8f3c"
  gown: "#c9a36a"
  petitions:
    - title: Tithe
      text: "**Pull** the leftmost or the rightmost table card."
      icon: wheat
    - title: Uprising
      text: "**Pull** every card that is two lengths into your rival’s side."
      icon: pitchfork
