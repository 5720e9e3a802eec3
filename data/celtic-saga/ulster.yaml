# The Ulster deck. `icon`, `land` and `sky` make each card's picture, and its type chooses the frame: see pictures.html.

# Allies
- name: King Conchobar
  type: Ally
  effect: Fortune +1
  icon: old-king
  land: fort
  sky: day
  flavor: At Emain Macha, no one speaks before the king.

- name: Men of Ulster
  type: Ally
  effect: Fight +1
  icon: spears
  land: fort
  sky: dawn
  flavor: Slow to rise from their beds, and slower to retreat.

- name: Amergin the Sage
  type: Ally
  effect: Prophecy +1
  icon: wizard-face
  land: stones
  sky: dawn
  flavor: He answers in verse, and the verse comes true.

- name: Fergus the Warrior
  type: Ally
  effect: Fight +1
  icon: swordman
  land: crags
  sky: day
  flavor: It takes seven pigs to feed him and an army to stop him.

- name: Morann the Judge
  type: Ally
  effect: Prophecy +1
  icon: scales
  land: stones
  sky: day
  flavor: He has never been known to give a crooked verdict.

- name: Emer the Fair
  type: Ally
  effect: Blessing +1
  icon: woman-elf-face
  land: forest
  sky: dawn
  flavor: She set her suitor riddles, and he answered every one.

- name: Culann the Smith
  type: Ally
  effect: Fortune +1
  icon: blacksmith
  land: fort
  sky: dusk
  flavor: He lost a watchdog and gave a hero a name.

- name: Sencha the Poet
  type: Ally
  effect: Prophecy +1
  icon: harp
  land: fort
  sky: dusk
  flavor: He shakes his branch of bells, and the hall falls still.

- name: Cathbad the Druid
  type: Ally
  effect: Prophecy +1
  icon: holy-oak
  land: stones
  sky: night
  flavor: Ask what the day is good for, if you dare to know.

- name: Jubair the Charioteer
  type: Ally
  effect: Fight +1
  icon: cartwheel
  land: hills
  sky: dawn
  flavor: He knows every ford, and when to turn for home.

- name: Ogma the God of Eloquence
  type: Ally
  effect: Blessing +1
  icon: sun-priest
  land: stones
  sky: day
  flavor: Listeners follow him on chains of amber and gold.

- name: Macha the War Goddess
  type: Ally
  effect: Fight +1
  icon: horse-head
  land: hills
  sky: storm
  flavor: She outran the king’s horses and cursed the crowd.

- name: Fair Maidens
  type: Ally
  effect: Blessing +1
  icon: vine-flower
  land: forest
  sky: day
  flavor: Three times fifty watch from the ramparts.

- name: Heir
  type: Ally
  effect: Blessing +1
  icon: crenel-crown
  land: fort
  sky: dawn
  flavor: He has his father’s ring, and will grow into it.

- name: Fianna Warrior Band
  type: Ally
  effect: Fight +1
  icon: bowman
  land: forest
  sky: dawn
  flavor: They run through the wood and never snap a twig.

- name: Gaesatae, Naked Warriors
  type: Ally
  effect: Fight +1
  icon: spartan
  land: hills
  sky: day
  flavor: A torc, a spear and a great deal of confidence.

- name: King Ailill
  type: Ally
  effect: Fortune +1
  icon: throne-king
  land: fort
  sky: dusk
  flavor: He counted his goods in bed, and a war came of it.

- name: Flidais the Nature Goddess
  type: Ally
  effect: Fortune +1
  icon: stag-head
  land: forest
  sky: dawn
  flavor: Deer draw her chariot, and her cow feeds armies.

- name: Fair Fionnchaomh
  type: Ally
  effect: Blessing +1
  icon: flowers
  land: forest
  sky: day
  flavor: Her welcome is worth the longest road home.

- name: Badbh the Divine Destroyer
  type: Ally
  effect: Victory +1
  icon: crow-dive
  land: hills
  sky: storm
  flavor: She screams once, and a hundred die of fright.

- name: Red Branch Knights
  type: Ally
  effect: Fight +1
  icon: round-shield
  land: fort
  sky: dusk
  flavor: Hang up your weapons before you sit down to drink.

- name: Fair Finnabair
  type: Ally
  effect: Blessing +1
  icon: pearl-necklace
  land: sea
  sky: day
  flavor: Promised to every champion, she loved only one.

- name: Battle Furies
  type: Ally
  effect: Fight +1
  icon: harpy
  land: crags
  sky: storm
  flavor: They shriek from the rims of the shields.

# Weapons
- name: King's Chariot
  type: Weapon
  kind: Chariot
  effect: Fight +1
  icon: chariot
  flavor: Bronze on the rail, and thunder under the wheels.

- name: Gae Bolga the Magic Spear
  type: Weapon
  kind: Spear
  effect: Fight +1
  icon: barbed-spear
  flavor: It enters as one point and opens as thirty.

- name: Sickle Chariot
  type: Weapon
  kind: Chariot
  effect: Fight +1
  icon: spinning-blades
  flavor: It reaps a field where nothing was sown.

- name: Caladcholg the Magic Sword
  type: Weapon
  kind: Sword
  effect: Fight +1
  icon: shining-sword
  flavor: One rainbow stroke took the tops off three hills.

- name: Venomous the Magic Spear
  type: Weapon
  kind: Spear
  effect: Fight +1
  icon: spear-feather
  flavor: Keep its point in the cauldron until it is needed.

- name: Visor of Manannan the Sea God
  type: Weapon
  kind: Visor
  effect: Fight +1
  icon: visored-helm
  flavor: A gift from the land under the waves.

- name: Spear of Vulcan
  type: Weapon
  kind: Spear
  effect: Fight +1
  icon: sun-spear
  flavor: Forged far away, in a mountain that still smokes.

# Actions
- name: Fierce Blow
  type: Action
  effect: Discard for Fight +2
  icon: sword-slice
  land: crags
  sky: storm
  flavor: Three hills away, the crows took flight.

- name: Provisions
  type: Action
  effect: Fortune +1
  icon: bread
  land: hills
  sky: day
  flavor: Oatcakes, bacon and a long road ahead.

- name: Armory
  type: Action
  effect: Discard for Fight +2
  icon: battle-gear
  land: fort
  sky: day
  flavor: Fourteen spears broke before one suited him.

- name: Boasts & Challenges
  type: Action
  effect: Discard for Fight +2
  icon: shouting
  land: hills
  sky: day
  flavor: Say it loudly enough and you will have to do it.

- name: Disguise
  type: Action
  effect: Discard for Fight +2
  icon: hood
  land: forest
  sky: night
  flavor: A beard of berry juice will fool a proud man.

- name: Thrown Rock
  type: Action
  effect: Discard for Fight +2
  icon: thrown-charcoal
  land: crags
  sky: day
  flavor: Not every famous weapon needs a smith.

- name: Transformation
  type: Action
  effect: Discard to discard target Ally
  icon: butterfly
  land: forest
  sky: dusk
  flavor: A pool, a worm, and then a scarlet fly.

- name: Brigid, Goddess of Healing
  type: Action
  effect: Discard to remove all wounds
  icon: fire-bowl
  land: sea
  sky: dawn
  flavor: Her well is cold, her flame is warm, and both mend.

- name: Tricks
  type: Action
  effect: Discard for Fight +2
  icon: fox-head
  land: forest
  sky: day
  flavor: Look behind you. No, the other behind.

- name: Turned into Swans
  type: Action
  effect: Discard to discard target Ally
  icon: swan
  land: sea
  sky: dusk
  flavor: Two by two they fly, linked with chains of silver.

- name: Taunts & Insults
  type: Action
  effect: Discard for Fight +2
  icon: screaming
  land: fort
  sky: day
  flavor: A good satire can raise three blisters on a face.

- name: Berserker Frenzy
  type: Action
  effect: Discard for Fight +2
  icon: enrage
  land: crags
  sky: dusk
  flavor: It took three vats of cold water to calm him.

- name: Epona the Horse Goddess
  type: Action
  effect: Discard for Fight +2
  icon: horseshoe
  land: hills
  sky: dawn
  flavor: No rein is needed when she rides beside you.

- name: Metamorphosis
  type: Action
  effect: Discard to discard target Ally
  icon: salmon
  land: sea
  sky: day
  flavor: "Stag, boar, hawk, salmon: he remembers them all."

- name: Spell of Invisibility
  type: Action
  effect: Discard for Fight +2
  icon: invisible
  land: forest
  sky: dusk
  flavor: Wheel tracks in the dew, and no chariot in sight.

- name: Brainball
  type: Action
  effect: Discard for Fight +2
  icon: sling
  land: hills
  sky: dusk
  flavor: An old enemy, mixed with lime and thrown again.

# Boons
- name: Great Strength
  type: Boon
  effect: Fight +1
  icon: biceps
  land: crags
  sky: day
  flavor: He moved the boulder because it spoiled the view.

- name: Hospitality
  type: Boon
  effect: Blessing +1
  icon: cauldron
  land: fort
  sky: dusk
  flavor: Feed the stranger first. Ask his name tomorrow.

- name: Prowess
  type: Boon
  effect: Fight +1
  icon: sword-spin
  land: crags
  sky: dawn
  flavor: The salmon leap, the apple feat, the edge feat.

- name: The Six Womanly Gifts
  type: Boon
  effect: Blessing +1
  icon: spinning-wheel
  land: forest
  sky: day
  flavor: Beauty, voice, sweet speech, skill, wisdom and honour.

- name: Torc of Judgement
  type: Boon
  effect: Prophecy +1
  icon: torc
  land: stones
  sky: dusk
  flavor: It tightens on a lie and loosens for the truth.

- name: Tutored by Scathach
  type: Boon
  effect: Fight +1
  icon: swordwoman
  land: sea
  sky: dawn
  flavor: The first lesson is crossing her bridge alive.

- name: Animal Sacrifice
  type: Boon
  effect: Prophecy +1
  icon: ram-profile
  land: stones
  sky: dusk
  flavor: The best of the flock, for a glimpse of tomorrow.

- name: Funerary Rites
  type: Boon
  effect: Prophecy +1
  icon: dolmen
  land: hills
  sky: night
  flavor: Raise the stone, cut the name, begin the lament.

- name: Fast for One Year
  type: Boon
  effect: Prophecy +1
  icon: meditation
  land: crags
  sky: dawn
  flavor: An empty bowl leaves room for visions.

- name: Marriage
  type: Boon
  effect: Blessing +1
  icon: linked-rings
  land: forest
  sky: day
  flavor: Two houses, one hearth, and a week of feasting.

- name: Childbirth
  type: Boon
  effect: Blessing +1
  icon: stork-delivery
  land: fort
  sky: dawn
  flavor: A small cry at dawn, and the line goes on.

- name: Omens
  type: Boon
  effect: Prophecy +1
  icon: eclipse
  land: hills
  sky: storm
  flavor: The milk soured, and the hounds would not go out.

- name: Carts of Gold & Silver
  type: Boon
  effect: Fortune +1
  icon: gold-stack
  land: hills
  sky: day
  flavor: The axles groan all the way to the king’s door.

- name: Dowry
  type: Boon
  effect: Fortune +1
  icon: open-treasure-chest
  land: fort
  sky: dawn
  flavor: Forty cows, a bronze cauldron and her father’s blessing.

- name: Divination
  type: Boon
  effect: Prophecy +1
  icon: crystal-ball
  land: stones
  sky: night
  flavor: Four rods of yew, and a question worth asking.

- name: Curse of Weakness
  type: Boon
  effect: Opponent is Fight -1
  icon: despair
  land: fort
  sky: storm
  flavor: In the hour of need, no man can lift his spear.

- name: Destroy Crops
  type: Boon
  effect: Opponent is Fortune -1
  icon: burning-embers
  land: hills
  sky: dusk
  flavor: Smoke in the autumn, hunger in the spring.

- name: Cannot be Felled by Sword or Spear
  type: Boon
  effect: Fight +1
  icon: arrows-shield
  land: crags
  sky: day
  flavor: His skin is horn, and the blades know it.

- name: Festival of Imbolc
  type: Boon
  effect: Blessing +1
  icon: candle-light
  land: hills
  sky: dawn
  flavor: The ewes are in milk, and winter is on the turn.

- name: Oath
  type: Boon
  effect: Prophecy +1
  icon: hand
  land: stones
  sky: dawn
  flavor: May the sky fall and the sea rise if I break it.

- name: Speak in Riddles
  type: Boon
  effect: Prophecy +1
  icon: maze
  land: forest
  sky: dusk
  flavor: A plain answer is wasted on a clever listener.

- name: Standing Stone Inscription
  type: Boon
  effect: Prophecy +1
  icon: menhir
  land: hills
  sky: dusk
  flavor: Notches on an edge, and an army halts to read them.

- name: Ritual Feasting
  type: Boon
  effect: Blessing +1
  icon: meat
  land: fort
  sky: night
  flavor: The cauldron sends no one away hungry.

- name: Tara Brooch
  type: Boon
  effect: Fortune +1
  icon: gem-pendant
  land: hills
  sky: day
  flavor: Gold wire and amber, to pin a five-folded cloak.

- name: Courage
  type: Boon
  effect: Fight +1
  icon: lion
  land: crags
  sky: dawn
  flavor: One youth at the ford, and all Connacht on the road.

- name: Games of Hurley and Fidchell
  type: Boon
  effect: Blessing +1
  icon: chess-king
  land: hills
  sky: day
  flavor: Win on the green by day and on the board by night.

- name: Geas
  type: Boon
  effect: Opponent is Victory -1
  icon: knot
  land: stones
  sky: storm
  flavor: Never refuse a feast. Never eat what they are serving.

- name: Kinship & Fealty
  type: Boon
  effect: Fortune +1
  icon: shaking-hands
  land: fort
  sky: day
  flavor: Foster-brothers are bound tighter than blood.

- name: Forbidden Words
  type: Boon
  effect: Opponent is Prophecy -1
  icon: silenced
  land: stones
  sky: night
  flavor: Some things are only true once they are spoken.

- name: Sacred Trinity
  type: Boon
  effect: Prophecy +1
  icon: triquetra
  land: sea
  sky: dawn
  flavor: "Land, sea and sky: three strands of one cord."

- name: Incantation of Truth
  type: Boon
  effect: Prophecy +1
  icon: spell-book
  land: stones
  sky: day
  flavor: Three lies shatter the cup. Three truths mend it.

- name: Vision of the New High King
  type: Boon
  effect: Prophecy +1
  icon: crown
  land: stones
  sky: dawn
  flavor: The sleeper sees him walking the road to Tara.

- name: Bull Cult
  type: Boon
  effect: Prophecy +1
  icon: bull-horns
  land: stones
  sky: dusk
  flavor: Sleep in the hide and dream of kings.

- name: The White Horned Bull
  type: Boon
  effect: Fortune +1
  icon: charging-bull
  land: hills
  sky: day
  flavor: Too proud to stay in the queen’s herd.

- name: Bricriu the Mischief Maker
  type: Boon
  effect: Prophecy +1
  icon: jester-hat
  land: fort
  sky: night
  flavor: He promised the same prize to three heroes.

- name: Supernatural Origin
  type: Boon
  effect: Fight +1
  icon: heraldic-sun
  land: crags
  sky: dawn
  flavor: His mother dreamed of a shining stranger.

- name: Tall as a Giant
  type: Boon
  effect: Fight +1
  icon: giant
  land: hills
  sky: dusk
  flavor: He wades the lough and barely wets his belt.

- name: Elopement of Deirdre & Naoise
  type: Boon
  effect: Prophecy +1
  icon: lovers
  land: sea
  sky: night
  flavor: Raven hair, snow skin, and sorrow foretold.

- name: Feast of Bricriu
  type: Boon
  effect: Prophecy +1
  icon: beer-horn
  land: fort
  sky: dusk
  flavor: The host was made to watch from the balcony.

- name: Secret Parentage
  type: Boon
  effect: Prophecy +1
  icon: hooded-figure
  land: forest
  sky: night
  flavor: The nurse knows, and the nurse is not telling.

- name: Two Foals are Born
  type: Boon
  effect: Prophecy +1
  icon: donkey
  land: hills
  sky: dawn
  flavor: Foaled on the same night as the hero they will carry.

- name: Take up Arms at an Early Age
  type: Boon
  effect: Initiative +1
  icon: sword-brandish
  land: fort
  sky: dawn
  flavor: A short life, said the druid, and a name for ever.

- name: Power over Animals
  type: Boon
  effect: Fortune +1
  icon: wolf-howl
  land: forest
  sky: night
  flavor: The wild deer walk home behind him.

- name: Champion's Portion
  type: Boon
  effect: Fortune +1
  icon: ham-shank
  land: fort
  sky: dusk
  flavor: The best cut goes to whoever can keep it.

- name: Portents
  type: Boon
  effect: Prophecy +1
  icon: falling-star
  land: crags
  sky: night
  flavor: The sky has been trying to tell you something.

- name: Washer at the Ford
  type: Boon
  effect: Prophecy +1
  icon: waterfall
  land: sea
  sky: night
  flavor: The armour she is rinsing looks very like yours.

- name: Shrieking Shield
  type: Boon
  effect: Prophecy +1
  icon: shield-echoes
  land: sea
  sky: storm
  flavor: When its bearer is in peril, three great waves reply.

- name: Run with Superhuman Speed
  type: Boon
  effect: Fight +1
  icon: sprint
  land: hills
  sky: day
  flavor: The grass has no time to bend.

- name: Death Crow
  type: Boon
  effect: Prophecy +1
  icon: raven
  land: stones
  sky: dusk
  flavor: No one dared come near until the bird came down.

- name: Harbinger of Death
  type: Boon
  effect: Prophecy +1
  icon: grim-reaper
  land: hills
  sky: night
  flavor: Three red riders on the road ahead, and none will turn.

- name: Visit the Otherworld
  type: Boon
  effect: Prophecy +1
  icon: magic-portal
  land: forest
  sky: night
  flavor: Stay for one song. Come home a century late.

# Foes
- name: Cattle Raid
  type: Foe
  effect: Fortune +1
  icon: cow
  land: hills
  flavor: One night’s work, and a whole herd wakes in Ulster.

- name: Bull of Cooley
  type: Foe
  effect: Fortune +1
  icon: bull
  land: hills
  flavor: Two provinces went to war for this one brown beast.

- name: 100 Warriors
  type: Foe
  effect: Victory +1
  icon: rally-the-troops
  land: hills
  flavor: Count them afterwards, when they are lying still.

- name: Feats of Valor
  type: Foe
  effect: Victory +1
  icon: laurels
  land: crags
  flavor: The poets will need a longer night for this one.

- name: Hound of Ulster
  type: Foe
  effect: Victory +1
  icon: direwolf
  land: fort
  flavor: Three chains hold it, with three men on each.

- name: Hostile Fort
  type: Foe
  effect: Victory +1
  icon: hill-fort
  land: crags
  flavor: Its gate is shut, and its walls are listening.

- name: Gaulish Chieftain
  type: Foe
  effect: Victory +1
  icon: gauls-helm
  land: sea
  flavor: He crossed the sea for a fight worth the voyage.

- name: Medb, Queen of Connacht
  type: Foe
  effect: Fortune +1
  icon: queen-crown
  land: fort
  flavor: She will not be one bull poorer than her husband.

- name: Ferdia, the Warrior Traitor
  type: Foe
  effect: Victory +1
  icon: sword-clash
  land: sea
  flavor: They fought by day and shared their herbs by night.

- name: Shapeshifter
  type: Foe
  effect: Victory +1
  icon: werewolf
  land: forest
  flavor: First an eel, then a wolf, then a red-eared heifer.

- name: War Trophies
  type: Foe
  effect: Fortune +1
  icon: swords-emblem
  land: fort
  flavor: Every shield on this wall once had an owner.

- name: Heads of your Enemies
  type: Foe
  effect: Victory +1
  icon: skull-staff
  land: fort
  flavor: The gateposts keep the tally.

- name: Three Sons of Nechta Scene
  type: Foe
  effect: Victory +1
  icon: three-friends
  land: fort
  flavor: They boast of more dead Ulstermen than there are living.

- name: Expedition
  type: Foe
  effect: Fortune +1
  icon: drakkar
  land: sea
  flavor: Beyond the ninth wave, the gold is someone else’s.

- name: Pictish Tribes
  type: Foe
  effect: Victory +1
  icon: barbarian
  land: crags
  flavor: Painted blue, and not here to trade.

- name: Magicians
  type: Foe
  effect: Victory +1
  icon: magic-swirl
  land: stones
  flavor: They raise whole armies from thistles and leaves.

- name: Great Serpent
  type: Foe
  effect: Victory +1
  icon: sea-serpent
  land: sea
  flavor: The lough rose up, and it had teeth.

- name: Revenge Killing
  type: Foe
  effect: Victory +1
  icon: bloody-sword
  land: crags
  flavor: Before the sun sets, and before the blood is dry.

- name: Morrigan the Phantom Queen
  type: Foe
  effect: Victory +1
  icon: cowled
  land: stones
  flavor: Refuse her love, and meet her at the ford.

- name: Warriors of Connacht
  type: Foe
  effect: Victory +1
  icon: barbute
  land: hills
  flavor: Their dust hides the whole of the western sky.

- name: Treachery
  type: Foe
  effect: Victory +1
  icon: backstab
  land: fort
  flavor: The invitation promised safe conduct.
