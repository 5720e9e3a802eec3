# Each card has two sides of three sections. In `points`, "You" is whoever performs the section,
# and "Them" is the partner they choose.

- name: Card 1
  sections:
    - number: 1
      color: black
      name: Fridge Raid
      picture: art/deeds/fridge-raid.svg
      text: Eat what they pick from the fridge. You have a veto.
      points: Both −1
    - number: 2
      color: white
      name: Say a Prayer
      picture: art/deeds/say-a-prayer.svg
      text: Pray aloud for your partner, in your own way.
      points: Both +1
    - number: 3
      color: white
      name: Small Change
      picture: art/deeds/small-change.svg
      text: Hand over your coins until the game is over.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Slow Punch
      picture: art/deeds/slow-punch.svg
      text: Mime a punch in slow motion. No touching!
      points: Both −1
    - number: 2
      color: white
      name: Take the Flick
      picture: art/deeds/take-the-flick.svg
      text: Accept one gentle flick on the forehead.
      points: "You +1\nThem −1"
    - number: 3
      color: black
      name: Telling-Off
      picture: art/deeds/telling-off.svg
      text: Scold them for a minute. They gain if they bear it.
      points: "You −1\nThem +1"

- name: Card 2
  sections:
    - number: 1
      color: white
      name: Big Hug
      picture: art/deeds/big-hug.svg
      text: Offer a hug. An air hug counts in full.
      points: Both +1
    - number: 2
      color: black
      name: Pickpocket
      picture: art/deeds/pickpocket.svg
      text: Mime stealing a watch while they keep lookout.
      points: Both −1
    - number: 3
      color: white
      name: Good Cause
      picture: art/deeds/good-cause.svg
      text: Pledge a small gift to a cause that they pick.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Scandal!
      picture: art/deeds/scandal.svg
      text: Mime undressing, from nine winter coats to eight.
      points: Both −1
    - number: 2
      color: black
      name: Gossip
      picture: art/deeds/gossip.svg
      text: Swap shocking rumours about the furniture.
      points: Both −1
    - number: 3
      color: white
      name: Kind Words
      picture: art/deeds/kind-words.svg
      text: Tell them one thing you truly admire in them.
      points: Both +1

- name: Card 3
  sections:
    - number: 1
      color: white
      name: Tea Angel
      picture: art/deeds/tea-angel.svg
      text: Fetch them a drink, and serve it with a bow.
      points: Both +1
    - number: 2
      color: white
      name: Serenade
      picture: art/deeds/serenade.svg
      text: Sing two lines with their name in the chorus.
      points: Both +1
    - number: 3
      color: black
      name: Evil Laugh
      picture: art/deeds/evil-laugh.svg
      text: Trade villain laughs, each bigger than the last.
      points: Both −1
  back_sections:
    - number: 1
      color: white
      name: The Throne
      picture: art/deeds/the-throne.svg
      text: Give them your seat until the next card.
      points: Both +1
    - number: 2
      color: black
      name: Pride
      picture: art/deeds/pride.svg
      text: Take turns boasting about your elbows.
      points: Both −1
    - number: 3
      color: black
      name: Sloth
      picture: art/deeds/sloth.svg
      text: Both slump. Explain why you cannot possibly move.
      points: Both −1

- name: Card 4
  sections:
    - number: 1
      color: black
      name: Gluttony
      picture: art/deeds/gluttony.svg
      text: Mime a whole wedding cake. Eat it together.
      points: Both −1
    - number: 2
      color: white
      name: Raise a Glass
      picture: art/deeds/raise-a-glass.svg
      text: Toast the best thing they did this week.
      points: Both +1
    - number: 3
      color: white
      name: Royal Portrait
      picture: art/deeds/royal-portrait.svg
      text: Draw them in 20 seconds. Be generous.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Envy
      picture: art/deeds/envy.svg
      text: Glare at their shoes. Say why you deserve them.
      points: "You −1\nThem +1"
    - number: 2
      color: black
      name: Wrath
      picture: art/deeds/wrath.svg
      text: Have a furious row about spoons, in whispers.
      points: Both −1
    - number: 3
      color: white
      name: Forgiven
      picture: art/deeds/forgiven.svg
      text: They own up to a tiny crime. Pardon it grandly.
      points: "You +1\nThem −1"

- name: Card 5
  sections:
    - number: 1
      color: white
      name: Fan Club
      picture: art/deeds/fan-club.svg
      text: Lead the table in a cheer for them.
      points: Both +1
    - number: 2
      color: black
      name: Greed
      picture: art/deeds/greed.svg
      text: Divide up the room between you. Want more.
      points: Both −1
    - number: 3
      color: white
      name: Bodyguard
      picture: art/deeds/bodyguard.svg
      text: Guard them from an imaginary goose.
      points: Both +1
  back_sections:
    - number: 1
      color: white
      name: Lullaby
      picture: art/deeds/lullaby.svg
      text: Hum softly until they pretend to nod off.
      points: Both +1
    - number: 2
      color: black
      name: The Heist
      picture: art/deeds/the-heist.svg
      text: Plan to rob a bakery. Pick code names.
      points: Both −1
    - number: 3
      color: black
      name: Copycat
      picture: art/deeds/copycat.svg
      text: Repeat all they say for 20 seconds.
      points: "You −1\nThem +1"

- name: Card 6
  sections:
    - number: 1
      color: white
      name: Thank You
      picture: art/deeds/thank-you.svg
      text: Thank them for a thing you never mentioned.
      points: Both +1
    - number: 2
      color: white
      name: Other Cheek
      picture: art/deeds/other-cheek.svg
      text: They insult your socks. Smile and agree.
      points: "You +1\nThem −1"
    - number: 3
      color: black
      name: Tall Tale
      picture: art/deeds/tall-tale.svg
      text: Lie about a fish you caught. They make it bigger.
      points: Both −1
  back_sections:
    - number: 1
      color: black
      name: Snake Oil
      picture: art/deeds/snake-oil.svg
      text: Sell them their own sleeve at a wicked price.
      points: "You −1\nThem +1"
    - number: 2
      color: white
      name: Good Omens
      picture: art/deeds/good-omens.svg
      text: Read their palm. Find only wonderful news.
      points: Both +1
    - number: 3
      color: black
      name: Spoilers
      picture: art/deeds/spoilers.svg
      text: Ruin the ending of a film that you make up.
      points: "You −1\nThem +1"

- name: Card 7
  sections:
    - number: 1
      color: black
      name: Tantrum
      picture: art/deeds/tantrum.svg
      text: Throw a tantrum together, in total silence.
      points: Both −1
    - number: 2
      color: white
      name: Pep Talk
      picture: art/deeds/pep-talk.svg
      text: Coach them for the final of doing the dishes.
      points: Both +1
    - number: 3
      color: white
      name: Secret Shake
      picture: art/deeds/secret-shake.svg
      text: Invent a handshake together, in three moves.
      points: Both +1
  back_sections:
    - number: 1
      color: white
      name: Last Biscuit
      picture: art/deeds/last-biscuit.svg
      text: Mime the last biscuit. Let them snatch it.
      points: "You +1\nThem −1"
    - number: 2
      color: black
      name: False Alibi
      picture: art/deeds/false-alibi.svg
      text: Explain, a word each in turn, where the pie went.
      points: Both −1
    - number: 3
      color: black
      name: Mild Curse
      picture: art/deeds/mild-curse.svg
      text: Curse them with one slightly damp sock.
      points: "You −1\nThem +1"

- name: Card 8
  sections:
    - number: 1
      color: white
      name: Odd Job
      picture: art/deeds/odd-job.svg
      text: Promise them one small chore, and mean it.
      points: Both +1
    - number: 2
      color: black
      name: Caterwaul
      picture: art/deeds/caterwaul.svg
      text: Sing a duet. Each pick a different song.
      points: Both −1
    - number: 3
      color: white
      name: Cool Breeze
      picture: art/deeds/cool-breeze.svg
      text: Fan them like royalty for ten seconds.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: One Star
      picture: art/deeds/one-star.svg
      text: Review this party like two dreadful snobs.
      points: Both −1
    - number: 2
      color: white
      name: Ode to You
      picture: art/deeds/ode-to-you.svg
      text: Make up two rhyming lines in their honour.
      points: Both +1
    - number: 3
      color: black
      name: Back Seat
      picture: art/deeds/back-seat.svg
      text: They mime driving. You know better.
      points: "You −1\nThem +1"

- name: Card 9
  sections:
    - number: 1
      color: white
      name: All Ears
      picture: art/deeds/all-ears.svg
      text: Ask about their day. Listen without butting in.
      points: Both +1
    - number: 2
      color: white
      name: My Fault
      picture: art/deeds/my-fault.svg
      text: Take the blame for a disaster that they invent.
      points: "You +1\nThem −1"
    - number: 3
      color: black
      name: Mutiny
      picture: art/deeds/mutiny.svg
      text: Plot against the host in pirate voices.
      points: Both −1
  back_sections:
    - number: 1
      color: black
      name: Bribery
      picture: art/deeds/bribery.svg
      text: Offer a ridiculous bribe. They haggle it up.
      points: Both −1
    - number: 2
      color: black
      name: Sorry-ish
      picture: art/deeds/sorry-ish.svg
      text: Apologise so that it sounds like their fault.
      points: "You −1\nThem +1"
    - number: 3
      color: white
      name: Knighthood
      picture: art/deeds/knighthood.svg
      text: Knight them with a spoon. Give a fine title.
      points: Both +1

- name: Card 10
  sections:
    - number: 1
      color: black
      name: Sick Note
      picture: art/deeds/sick-note.svg
      text: Ring in sick. They play your bogus doctor.
      points: Both −1
    - number: 2
      color: white
      name: Rescue!
      picture: art/deeds/rescue.svg
      text: Save them from quicksand without leaving your seat.
      points: Both +1
    - number: 3
      color: white
      name: Bad Joke
      picture: art/deeds/bad-joke.svg
      text: Laugh warmly at the worst joke they know.
      points: "You +1\nThem −1"
  back_sections:
    - number: 1
      color: black
      name: Food Fight
      picture: art/deeds/food-fight.svg
      text: Hurl imaginary custard pies at each other.
      points: Both −1
    - number: 2
      color: white
      name: Bouquet
      picture: art/deeds/bouquet.svg
      text: Mime a bouquet for them. Name every flower.
      points: Both +1
    - number: 3
      color: black
      name: Evil Lair
      picture: art/deeds/evil-lair.svg
      text: Design a lair together. Argue over the curtains.
      points: Both −1

- name: Card 11
  sections:
    - number: 1
      color: white
      name: Slow Dance
      picture: art/deeds/slow-dance.svg
      text: Waltz together, using two fingers each.
      points: Both +1
    - number: 2
      color: black
      name: Forgery
      picture: art/deeds/forgery.svg
      text: Fake a note from a king. They swear it is real.
      points: Both −1
    - number: 3
      color: white
      name: Gold Medal
      picture: art/deeds/gold-medal.svg
      text: Give them a prize for an overlooked talent.
      points: Both +1
  back_sections:
    - number: 1
      color: black
      name: Are We There?
      picture: art/deeds/are-we-there.svg
      text: Ask it ten times, in ten different voices.
      points: "You −1\nThem +1"
    - number: 2
      color: black
      name: Road Hogs
      picture: art/deeds/road-hogs.svg
      text: Race your chairs on the spot. Honk at everyone.
      points: Both −1
    - number: 3
      color: white
      name: After You
      picture: art/deeds/after-you.svg
      text: Hold a door. Both insist the other goes first.
      points: Both +1

- name: Card 12
  sections:
    - number: 1
      color: white
      name: Get Well
      picture: art/deeds/get-well.svg
      text: They have one tiny sniffle. Nurse them through it.
      points: Both +1
    - number: 2
      color: white
      name: Happy Days
      picture: art/deeds/happy-days.svg
      text: Share a good memory, or plan one together.
      points: Both +1
    - number: 3
      color: black
      name: Regifting
      picture: art/deeds/regifting.svg
      text: Pass one awful gift to and fro, gushing.
      points: Both −1
  back_sections:
    - number: 1
      color: white
      name: Saintly Calm
      picture: art/deeds/saintly-calm.svg
      text: Stay serene while they pull faces at you.
      points: "You +1\nThem −1"
    - number: 2
      color: black
      name: Sore Winners
      picture: art/deeds/sore-winners.svg
      text: Do a smug victory dance. You have not won.
      points: Both −1
    - number: 3
      color: black
      name: Fine Print
      picture: art/deeds/fine-print.svg
      text: Buy their soul for a crisp. Shake on it.
      points: Both −1
