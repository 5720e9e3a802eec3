# A card's name in *italics* is checked against the deck. `art` is the figure and its two attributes.

- name: Oracle
  class: Prophet
  faith: 3
  education: 2
  influence: 2
  saying: Ask twice, and hear two truths.
  art: [sun-priest, crystal-ball, moon]
  times:
    Peace: Look at the top 3 Immigrants and put them back in any order.
    Renaissance: +1 Education.
    Bounty: Lends +1 Education.
    Disaster: You may re-roll your die in one attempt this turn.
    Unrest: Look at a rival’s Populous Hand.
    War: Rests.

- name: Contemplative
  class: Prophet
  faith: 4
  education: 2
  influence: 1
  saying: Still water shows the stars.
  art: [meditation, lotus, candle-light]
  times:
    Peace: Your Priests are Sheltered.
    Renaissance: Lends +1 Faith.
    Bounty: −1 Influence.
    Disaster: Your Proselytes +1 Faith.
    Unrest: Cancel one harmful effect on one of your Proselytes.
    War: Rests. Your Priests +1 Faith.

- name: Militant
  class: Prophet
  faith: 3
  education: 1
  influence: 3
  saying: A furled banner gathers no one.
  art: [swordwoman, vertical-banner, hunting-horn]
  times:
    Peace: You may Evangelize with this card, at −1 Education.
    Renaissance: −1 Education.
    Bounty: +1 Influence.
    Disaster: "*Zealot* and *Martyr* +1 Education."
    Unrest: Lends +1 Faith.
    War: +2 Education.

- name: Doomsayer
  class: Prophet
  faith: 4
  education: 1
  influence: 2
  saying: Foretell rain, and wait.
  art: [wisdom, comet-spark, ringing-bell]
  times:
    Peace: You may roll the Times again, once, before any other effect.
    Renaissance: Rests.
    Bounty: −2 Faith.
    Disaster: Draw an Immigrant.
    Unrest: Your target has −1 Faith.
    War: Wins ties as an evangelist.

- name: Noble
  class: Priest
  faith: 2
  education: 1
  influence: 3
  passive: Your Proselytes have +1 Influence.
  art: [throne-king, queen-crown, key]
  times:
    Peace: This card and *Aristocrat* are Sheltered.
    Renaissance: +1 Education.
    Bounty: Lends +1 Education.
    Disaster: "*Pauper* and *Layman* −1 Faith."
    Unrest: −2 Influence.
    War: As an evangelist, +1 Faith for each companion.

- name: Healer
  class: Priest
  faith: 4
  education: 1
  influence: 1
  passive: Once a turn, a card of yours Rests instead of being martyred.
  art: [healing, herbs-bundle, potion-ball]
  times:
    Peace: Take a Proselyte from the discards.
    Renaissance: "*Scholar* and *Skeptic* +1 Faith."
    Bounty: −1 Faith.
    Disaster: +2 Education.
    Unrest: Choose one of your Proselytes to be Sheltered.
    War: Lends +1 Faith.

- name: Intercessor
  class: Priest
  faith: 4
  education: 0
  influence: 2
  passive: Cancels one harmful effect in your Religion.
  art: [prayer, incense, prayer-beads]
  times:
    Peace: No effect.
    Renaissance: No effect.
    Bounty: "*Heretic* and *Skeptic* +2 Faith."
    Disaster: "*Faithful* and *Zealot* +2 Faith."
    Unrest: −1 Influence.
    War: Roll a d6. If it is even, rescue your martyred cards.

- name: Scholar
  class: Priest
  faith: 2
  education: 3
  influence: 1
  passive: Lends +1 Education, whatever the Times.
  art: [philosopher-bust, open-book, spyglass]
  times:
    Peace: If you Indoctrinate in Education, the bonus is +2.
    Renaissance: Your Proselytes +1 Education.
    Bounty: +1 Influence.
    Disaster: −1 Faith.
    Unrest: "*Heretic* and *Layman* +1 Education."
    War: −2 Education.

- name: Philanthropist
  class: Priest
  faith: 3
  education: 1
  influence: 2
  passive: When you Excommunicate, draw two Immigrants instead of one.
  art: [receive-money, bread, open-treasure-chest]
  times:
    Peace: "*Pauper* and *Layman* are Sheltered."
    Renaissance: Lends +1 Education.
    Bounty: Draw an Immigrant.
    Disaster: +2 Education as an evangelist against a Proselyte.
    Unrest: −1 Faith.
    War: −2 Influence.

- name: Missionary
  class: Priest
  faith: 3
  education: 2
  influence: 1
  passive: Wins ties as an evangelist.
  art: [hiking, sailboat, compass]
  times:
    Peace: You may Evangelize with this card, but with no companions.
    Renaissance: +1 Influence.
    Bounty: −1 Education.
    Disaster: +1 Faith.
    Unrest: Survives the first roll that would martyr it.
    War: Rests.

- name: Heretic
  class: Proselyte
  faith: 1
  education: 2
  influence: 1
  saying: Every high road began as somebody’s wrong turning.
  art: [cowled, broken-tablet, quill-ink]
  times:
    Peace: Your Priests −1 Faith.
    Renaissance: +2 Education.
    Bounty: +1 Faith.
    Disaster: Rests.
    Unrest: +2 Faith as an evangelist against a Priest.
    War: Lends +1 Education.

- name: Martyr
  class: Proselyte
  faith: 4
  education: 0
  influence: 0
  saying: The seed that is buried in autumn is the field in June.
  art: [aura, laurels, dove]
  times:
    Peace: −1 Faith.
    Renaissance: −2 Faith.
    Bounty: Lends +1 Faith.
    Disaster: As a companion, it may be martyred in the evangelist’s place.
    Unrest: If it is martyred, draw an Immigrant.
    War: If it is martyred, its target converts.

- name: Zealot
  class: Proselyte
  faith: 3
  education: 0
  influence: 1
  saying: A hot fire warms the house, if the house is lucky.
  art: [fire-silhouette, torch, flying-flag]
  times:
    Peace: −1 Faith.
    Renaissance: "*Scholar* and *Skeptic* Rest."
    Bounty: +1 Influence.
    Disaster: Lends +1 Faith.
    Unrest: +2 Education.
    War: As an evangelist, each 6 that it wins with counts as two defeats.

- name: Faithful
  class: Proselyte
  faith: 3
  education: 1
  influence: 0
  saying: Fair weather or foul, the same lamp in the same window.
  art: [kneeling, lantern-flame, anchor]
  times:
    Peace: Sheltered.
    Renaissance: −1 Faith.
    Bounty: Your Priests +1 Faith.
    Disaster: +1 Education.
    Unrest: Lends +1 Faith, or +2 if your Prophet is the evangelist.
    War: +1 Faith.

- name: Skeptic
  class: Proselyte
  faith: 1
  education: 3
  influence: 0
  saying: Red sky at night? Keep a record for a year, and then we shall see.
  art: [think, magnifying-glass, scales]
  times:
    Peace: As a target, it may re-roll its die once in each action.
    Renaissance: Lends +2 Education.
    Bounty: +1 Education.
    Disaster: −2 Education.
    Unrest: Your Prophet −1 Faith.
    War: +1 Faith.

- name: Layman
  class: Proselyte
  faith: 2
  education: 1
  influence: 1
  saying: Whoever preaches, somebody must bring in the hay.
  art: [farmer, windmill, scythe]
  times:
    Peace: +1 Faith.
    Renaissance: +1 Education.
    Bounty: Lends +1 Faith.
    Disaster: −1 Faith.
    Unrest: As a companion, it does not count against Influence.
    War: Rests.

- name: Aristocrat
  class: Proselyte
  faith: 1
  education: 1
  influence: 2
  saying: The weathercock sits highest, and turns first.
  art: [cleopatra, cut-diamond, jeweled-chalice]
  times:
    Peace: +2 Faith.
    Renaissance: Your Priests +1 Influence.
    Bounty: +2 Education.
    Disaster: Sheltered, but Rests.
    Unrest: "*Noble* and this card −1 Education."
    War: You may Excommunicate it alone for one draw.

- name: Pauper
  class: Proselyte
  faith: 2
  education: 0
  influence: 2
  saying: An empty bowl has room for a great deal of hope.
  art: [miner, bowl-of-rice, knapsack]
  times:
    Peace: "*Philanthropist* and *Healer* +1 Faith."
    Renaissance: −1 Influence.
    Bounty: −1 Faith.
    Disaster: +2 Faith.
    Unrest: +1 Education for each companion that it takes.
    War: Lends +1 Faith.
