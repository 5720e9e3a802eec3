# Each card has two sides of three sections. In `points`, "You" is whoever performs the section,
# and "Them" is the partner they choose.

- name: Card 1
  sections:
    - number: 1
      color: black
      name: Fridge Raid
      icon: fridge
      text: Eat what they pick from the fridge. You have a veto.
      points: Both −1
    - number: 2
      color: white
      name: Say a Prayer
      icon: candle-flame
      text: Say a prayer aloud for your partner, in your own way.
      points: Both +1
    - number: 3
      color: white
      name: Small Change
      icon: two-coins
      text: Hand over your coins. You get them back after the game.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Slow Punch
      icon: fist
      text: Mime a punch in slow motion. No touching!
      points: Both −1
    - number: 2
      color: white
      name: Take the Flick
      icon: pointing
      text: Accept one gentle flick on the forehead.
      points: "You +1\nThem −1"
    - number: 3
      color: black
      name: Telling-Off
      icon: gavel
      text: Scold them for a minute. They gain if they don't ask to stop.
      points: "You −1\nThem +1"

- name: Card 2
  sections:
    - number: 1
      color: white
      name: Big Hug
      icon: lovers
      text: Offer a hug. An air hug counts in full.
      points: Both +1
    - number: 2
      color: black
      name: Pickpocket
      icon: pocket-watch
      text: Mime stealing a watch while they keep lookout.
      points: Both −1
    - number: 3
      color: white
      name: Good Cause
      icon: piggy-bank
      text: Pledge a small gift to a cause that they pick.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Scandal!
      icon: t-shirt
      text: Mime undressing, from nine winter coats to eight.
      points: Both −1
    - number: 2
      color: black
      name: Gossip
      icon: conversation
      text: Swap shocking rumours about the furniture.
      points: Both −1
    - number: 3
      color: white
      name: Kind Words
      icon: heart-wings
      text: Tell them one thing you truly admire in them.
      points: Both +1

- name: Card 3
  sections:
    - number: 1
      color: white
      name: Tea Angel
      icon: teapot
      text: Fetch them a drink, and serve it with a bow.
      points: Both +1
    - number: 2
      color: white
      name: Serenade
      icon: lyre
      text: Sing two lines with their name in the chorus.
      points: Both +1
    - number: 3
      color: black
      name: Evil Laugh
      icon: imp-laugh
      text: Trade villain laughs, each bigger than the last.
      points: Both −1
  back_sections:
    - number: 1
      color: white
      name: The Throne
      icon: armchair
      text: Give them your seat until the next card.
      points: Both +1
    - number: 2
      color: black
      name: Pride
      icon: mirror-mirror
      text: Take turns boasting about your elbows.
      points: Both −1
    - number: 3
      color: black
      name: Sloth
      icon: sloth
      text: Both slump. Explain why you cannot possibly move.
      points: Both −1

- name: Card 4
  sections:
    - number: 1
      color: black
      name: Gluttony
      icon: cake-slice
      text: Mime a whole wedding cake. Eat it together.
      points: Both −1
    - number: 2
      color: white
      name: Raise a Glass
      icon: wine-glass
      text: Toast the best thing they did this week.
      points: Both +1
    - number: 3
      color: white
      name: Royal Portrait
      icon: paint-brush
      text: Draw them in 20 seconds. Be generous.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Envy
      icon: eyeball
      text: Glare at their shoes. Say why you deserve them.
      points: "You −1\nThem +1"
    - number: 2
      color: black
      name: Wrath
      icon: enrage
      text: Have a furious row about spoons, in whispers.
      points: Both −1
    - number: 3
      color: white
      name: Forgiven
      icon: dove
      text: They own up to a tiny crime. Pardon it grandly.
      points: "You +1\nThem −1"

- name: Card 5
  sections:
    - number: 1
      color: white
      name: Fan Club
      icon: megaphone
      text: Lead the table in a cheer for them.
      points: Both +1
    - number: 2
      color: black
      name: Greed
      icon: money-stack
      text: Divide up the room between you. Want more.
      points: Both −1
    - number: 3
      color: white
      name: Bodyguard
      icon: checked-shield
      text: Guard them from an imaginary goose.
      points: Both +1
  back_sections:
    - number: 1
      color: white
      name: Lullaby
      icon: night-sleep
      text: Hum softly until they pretend to nod off.
      points: Both +1
    - number: 2
      color: black
      name: The Heist
      icon: robber-mask
      text: Plan to rob a bakery. Pick code names.
      points: Both −1
    - number: 3
      color: black
      name: Copycat
      icon: parrot-head
      text: Repeat all they say for 20 seconds.
      points: "You −1\nThem +1"

- name: Card 6
  sections:
    - number: 1
      color: white
      name: Thank You
      icon: love-letter
      text: Thank them for a thing you never mentioned.
      points: Both +1
    - number: 2
      color: white
      name: Other Cheek
      icon: daisy
      text: They insult your socks. Smile and agree.
      points: "You +1\nThem −1"
    - number: 3
      color: black
      name: Tall Tale
      icon: double-fish
      text: Lie about a fish you caught. They make it bigger.
      points: Both −1
  back_sections:
    - number: 1
      color: black
      name: Snake Oil
      icon: snake-jar
      text: Sell them their own sleeve at a wicked price.
      points: "You −1\nThem +1"
    - number: 2
      color: white
      name: Good Omens
      icon: crystal-ball
      text: Read their palm. Find only wonderful news.
      points: Both +1
    - number: 3
      color: black
      name: Spoilers
      icon: film-projector
      text: Ruin the ending of a film that you make up.
      points: "You −1\nThem +1"

- name: Card 7
  sections:
    - number: 1
      color: black
      name: Tantrum
      icon: baby-face
      text: Throw a tantrum together, in total silence.
      points: Both −1
    - number: 2
      color: white
      name: Pep Talk
      icon: whistle
      text: Coach them for the final of doing the dishes.
      points: Both +1
    - number: 3
      color: white
      name: Secret Shake
      icon: shaking-hands
      text: Invent a handshake together, in three moves.
      points: Both +1
  back_sections:
    - number: 1
      color: white
      name: Last Biscuit
      icon: cookie
      text: Mime the last biscuit. Let them snatch it.
      points: "You +1\nThem −1"
    - number: 2
      color: black
      name: False Alibi
      icon: handcuffs
      text: Explain, a word each in turn, where the pie went.
      points: Both −1
    - number: 3
      color: black
      name: Mild Curse
      icon: voodoo-doll
      text: Curse them with one slightly damp sock.
      points: "You −1\nThem +1"

- name: Card 8
  sections:
    - number: 1
      color: white
      name: Odd Job
      icon: broom
      text: Promise them one small chore, and mean it.
      points: Both +1
    - number: 2
      color: black
      name: Caterwaul
      icon: cat
      text: Sing a duet. Each pick a different song.
      points: Both −1
    - number: 3
      color: white
      name: Cool Breeze
      icon: handheld-fan
      text: Fan them like royalty for ten seconds.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: One Star
      icon: round-star
      text: Review this party like two dreadful snobs.
      points: Both −1
    - number: 2
      color: white
      name: Ode to You
      icon: quill-ink
      text: Make up two rhyming lines in their honour.
      points: Both +1
    - number: 3
      color: black
      name: Back Seat
      icon: steering-wheel
      text: They mime driving. You know better.
      points: "You −1\nThem +1"

- name: Card 9
  sections:
    - number: 1
      color: white
      name: All Ears
      icon: human-ear
      text: Ask about their day. Listen without butting in.
      points: Both +1
    - number: 2
      color: white
      name: My Fault
      icon: sheep
      text: Take the blame for a disaster that they invent.
      points: "You +1\nThem −1"
    - number: 3
      color: black
      name: Mutiny
      icon: pirate-flag
      text: Plot against the host in pirate voices.
      points: Both −1
  back_sections:
    - number: 1
      color: black
      name: Bribery
      icon: pay-money
      text: Offer a ridiculous bribe. They haggle it up.
      points: Both −1
    - number: 2
      color: black
      name: Sorry-ish
      icon: drama-masks
      text: Apologise so that it sounds like their fault.
      points: "You −1\nThem +1"
    - number: 3
      color: white
      name: Knighthood
      icon: sword-brandish
      text: Knight them with a spoon. Give a fine title.
      points: Both +1

- name: Card 10
  sections:
    - number: 1
      color: black
      name: Sick Note
      icon: thermometer-hot
      text: Ring in sick. They play your bogus doctor.
      points: Both −1
    - number: 2
      color: white
      name: Rescue!
      icon: life-buoy
      text: Save them from quicksand without leaving your seat.
      points: Both +1
    - number: 3
      color: white
      name: Bad Joke
      icon: jester-hat
      text: Laugh warmly at the worst joke they know.
      points: "You +1\nThem −1"
  back_sections:
    - number: 1
      color: black
      name: Food Fight
      icon: tomato
      text: Hurl imaginary custard pies at each other.
      points: Both −1
    - number: 2
      color: white
      name: Bouquet
      icon: flowers
      text: Mime a bouquet for them. Name every flower.
      points: Both +1
    - number: 3
      color: black
      name: Evil Lair
      icon: volcano
      text: Design a lair together. Argue over the curtains.
      points: Both −1

- name: Card 11
  sections:
    - number: 1
      color: white
      name: Slow Dance
      icon: ballerina-shoes
      text: Waltz together, using two fingers each.
      points: Both +1
    - number: 2
      color: black
      name: Forgery
      icon: quill
      text: Fake a note from a king. They swear it is real.
      points: Both −1
    - number: 3
      color: white
      name: Gold Medal
      icon: ribbon-medal
      text: Give them a prize for an overlooked talent.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Are We There?
      icon: bus
      text: Ask it ten times, in ten different voices.
      points: "You −1\nThem +1"
    - number: 2
      color: black
      name: Road Hogs
      icon: city-car
      text: Race your chairs on the spot. Honk at everyone.
      points: Both −1
    - number: 3
      color: white
      name: After You
      icon: wooden-door
      text: Hold a door. Both insist the other goes first.
      points: Both +1

- name: Card 12
  sections:
    - number: 1
      color: white
      name: Get Well
      icon: hot-meal
      text: They have one tiny sniffle. Nurse them through it.
      points: Both +1
    - number: 2
      color: white
      name: Happy Days
      icon: photo-camera
      text: Share a good memory, or plan one together.
      points: Both +1
    - number: 3
      color: black
      name: Regifting
      icon: present
      text: Pass one awful gift to and fro, gushing.
      points: Both −1
  back_sections:
    - number: 1
      color: white
      name: Saintly Calm
      icon: meditation
      text: Stay serene while they pull faces at you.
      points: "You +1\nThem −1"
    - number: 2
      color: black
      name: Sore Winners
      icon: trophy-cup
      text: Do a smug victory dance. You have not won.
      points: Both −1
    - number: 3
      color: black
      name: Fine Print
      icon: scroll-unfurled
      text: Buy their soul for a crisp. Shake on it.
      points: Both −1
