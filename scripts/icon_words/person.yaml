# People, and others of human shape, laid out as creature.yaml is. A look draws the person; the
# icon is for other templates. Model-labelled.
person son man boy lad brother father uncle husband porter carrier citizen grandpa grandfather elder gentleman nephew friend neighbor neighbour townsman local guest stranger lodger visitor character dad papa cousin grandson groom fellow youth: cowled bandana monk-face
village-gossip young-page bully graduate cellarer illuminator sherpa riding-hood man:animal woman:animal king:animal jack-frost sandman father-christmas father-time old-man-winter preventive panner cockler mudlark sweep thresher hired-sword hired-blade old-salt town-watch night-porter couple lovers newlyweds stone-dresser corn-factor: cowled
orderly official operative renegade fugitive recluse missionary apostate criminal drunk daredevil eccentric insomniac amnesiac lunatic maniac maverick partisan revolutionary academic expert dandy quack immortal visionary: cowled hooded-figure
caretaker groundskeeper janitor handyman birder birdwatcher naturalist xenobiologist xenologist astrobiologist: cowled monk-face
kingpin godfather capo racketeer bookie fixer bootlegger grifter hustler conman con-man con-artist loan-shark gumshoe moll consigliere: fedora cash
alderman councillor councilman burgomaster attorney prosecutor: gavel top-hat
giant giantess titan jotun ettin ogress: ogre troll troglodyte
daughter girl woman wife sister mother widow lass midwife mistress niece aunt maiden bride damsel governess maid grandma grandmother granny nan nanny housekeeper milkmaid washerwoman mum mom mama gran granddaughter hostess stepmother fiancee matron spinster belle femme-fatale sleeping-beauty: woman-elf-face nun-face cowled
child kid toddler baby orphan urchin stowaway waif foundling changeling twin: cowled baby-face bandana
king monarch emperor ruler prince lord duke baron earl noble sultan tsar regent heir sovereign viscount marquis prince-charming: throne-king crown imperial-crown
queen empress princess duchess countess lady baroness heiress dame dowager: woman-elf-face queen-crown cleopatra tiara
pharaoh: pharoah cleopatra
knight paladin crusader templar lancer cavalier: mounted-knight black-knight-helm visored-helm closed-barbute checked-shield
cavalry rider horseman outrider: cavalry mounted-knight
warrior fighter hero heroine champion swordsman mercenary sellsword veteran duelist duellist adventurer shieldmaiden valkyrie slayer avenger conqueror swashbuckler warmaster: barbarian closed-barbute spartan-helmet viking-head broadsword
soldier infantry recruit militia squire footman conscript pikeman spearman sergeant corporal lieutenant musketeer: barbute crested-helmet heavy-helm spartan barbed-spear
guard sentry warden defender watchman protector bodyguard gatekeeper jailer gaoler: visored-helm black-knight-helm barbute halberd
guard:now sentry:now warden:now watchman:now: police-officer-head police-badge
general commander warlord marshal chief overlord tyrant colonel warchief villain boss: warlord-helmet overlord-helm crested-helmet caesar
berserker raider marauder barbarian reaver brute: barbarian viking-head brute
viking jarl thane chieftain: viking-head viking-helmet
gladiator centurion legionary legionnaire hoplite: centurion-helmet spartan
samurai ronin shogun: samurai-helmet katana
ninja: ninja-head running-ninja ninja-mask
archer ranger hunter huntress huntsman marksman poacher tracker gamekeeper trapper falconer forester pathfinder: archer robin-hood-hat bow-arrow pocket-bow
scout explorer lookout guide cartographer mapmaker surveyor: spyglass compass treasure-map
wizard mage sorcerer magician archmage conjurer apprentice enchanter summoner warlock adept pyromancer illusionist magus spellcaster thaumaturge arcanist elementalist geomancer runesmith: wizard-face pointy-hat warlock-hood wizard-staff
witch sorceress enchantress hag crone wisewoman: witch-face witch-flight cauldron broom
necromancer lich barrow-king lich-king bone-king: crowned-skull skull-staff
druid shaman dryad nymph: holy-oak totem tribal-mask
alchemist chemist apothecary poisoner: bubbling-flask round-bottom-flask fizzing-flask
healer herbalist: herbs-bundle pestle-mortar nun-face
oracle seer prophet mystic medium psychic telepath fortune-teller soothsayer diviner astrologer: crystal-ball third-eye
priest cleric monk acolyte friar abbot bishop vicar parson curate chaplain preacher pastor deacon exorcist inquisitor saint pope novice: monk-face prayer sun-priest pope-crown prayer-beads
priestess nun abbess mother-superior: nun-face
cultist occultist zealot heretic fanatic: cultist warlock-hood
pilgrim hermit wanderer traveler traveller nomad survivor refugee beggar vagabond drifter outcast outsider castaway wayfarer figure hooded-figure: cowled hooded-figure bindle
rogue thief burglar cat-burglar pickpocket smuggler outlaw bandit robber highwayman cutpurse brigand crook safecracker forger scoundrel card-sharp sneak-thief: robber bandit hooded-figure robber-mask swap-bag
assassin killer hitman murderer traitor cutthroat: hooded-assassin cloak-dagger
executioner hangman: executioner-hood
spy agent informant infiltrator saboteur suspect snitch stool-pigeon: spy domino-mask fedora
detective inspector sleuth investigator private-eye: sherlock-holmes magnifying-glass
police policeman cop officer constable commissioner: police-officer-head police-badge
gangster mobster thug henchman minion enforcer bouncer goon: fedora brass-knuckles bandit
sheriff deputy cowboy gunslinger rancher: western-hat law-star bandit
pirate buccaneer corsair privateer mutineer: pirate-captain pirate-hat pirate-skull treasure-map
captain admiral skipper harbourmaster harbormaster: pirate-captain captain-hat-profile spyglass
sailor bosun boatswain deckhand quartermaster seaman mariner first-mate cabin-boy crewman crew navigator helmsman gunner whaler powder-monkey: bandana crow-nest ship-wheel anchor
fisher fisherman angler fishmonger fishwife: boat-fishing fishing-pole
ferryman boatman oarsman bargeman gondolier ferrywoman bargee: canoe paddles
diver: diving-helmet scuba-mask
peasant farmer villager farmhand serf ploughman settler: farmer pitchfork
shepherd shepherdess goatherd drover: shepherds-crook
gardener florist botanist: watering-can gardening-shears
beekeeper: tree-beehive beehive
miller: flour windmill
smith blacksmith armorer armourer farrier: blacksmith anvil warhammer
miner prospector: miner mining-helmet pickaxe
lumberjack woodcutter woodsman: axe-in-stump wood-axe
carpenter shipwright wheelwright: hand-saw hammer-nails
cooper: barrel
mason builder architect: trowel
worker engineer mechanic technician plumber labourer laborer foreman artisan chimney-sweep farm-hand stable-hand hired-hand kitchen-hand deck-hand charcoal-burner: toolbox spanner hammer-nails
tailor seamstress cobbler: sewing-needle spinning-wheel
weaver: weaving-shuttle hand-loom
clockmaker watchmaker tinker tinkerer inventor artificer: pocket-watch clockwork
toymaker: tin-soldier
chef cook: chef-toque cooking-pot
baker: chef-toque bread
butcher: meat-cleaver
innkeeper bartender barkeep barmaid brewer landlord landlady brewmaster barista: beer-stein tavern-sign
butler waiter waitress servant valet steward: hot-meal bow-tie teapot
merchant trader shopkeeper peddler pedlar vendor grocer tollkeeper moneylender banker accountant treasurer auditor tycoon miser: cash scales abacus swap-bag
manager executive businessman consultant client intern clerk secretary bureaucrat ceo: briefcase tie papers
scholar sage librarian scribe professor archivist historian antiquarian curator teacher schoolteacher schoolmaster schoolmistress storyteller mentor tutor student archaeologist: open-book book-pile scroll-quill graduate-cap
scientist biologist researcher physicist: microscope test-tubes
astronomer stargazer: telescope
doctor medic surgeon physician nurse coroner: doctor-face stethoscope potion-ball
plague-doctor: plague-doctor-profile
judge lawyer mayor reeve magistrate bailiff senator politician president governor chancellor minister: gavel top-hat
diplomat ambassador envoy emissary herald messenger courier postman: tied-scroll trumpet-flag envelope
reporter journalist writer author poet photographer witness: quill-ink newspaper
artist painter sculptor: palette easel
actor actress dancer: drama-masks ballerina-shoes
bard minstrel troubadour skald piper fiddler singer musician harper: lyre harp violin lute
choir chorister choirboy: lyre
jester fool trickster clown acrobat juggler ringmaster gambler: jester-hat juggler clown juggling-clubs
crier bellringer ringer bellfounder bell-founder bellman: ringing-bell
lamplighter lightkeeper: lantern-flame old-lantern
lighthouse-keeper: lantern-flame
gravedigger sexton undertaker gravekeeper mourner: spade coffin
prisoner convict hostage captive: convict manacles
pilot driver aviator chauffeur: plane-pilot steering-wheel
hacker programmer: laptop cyborg-face
sniper sharpshooter marine trooper commando: brodie-helmet winchester-rifle
astronaut cosmonaut colonist ensign: astronaut-helmet space-suit
cyborg mutant: cyborg-face
tourist: rolling-suitcase
rebel: uprising
firefighter: fire-axe
god goddess deity: zeus-sword sun-priest
captain:space commander:space admiral:space crew:space officer:space navigator:space explorer:space person:space stowaway:space engineer:space mechanic:space: astronaut-helmet space-suit plane-pilot
marine:space soldier:space trooper:space guard:space warrior:space mercenary:space hunter:space: robot-helmet space-suit
pirate:space raider:space smuggler:space hacker:space spy:space: cyborg-face gas-mask
elf: woman-elf-face elf-helmet
dwarf: dwarf-face
gnome halfling leprechaun: bad-gnome
goblin hobgoblin: goblin-head goblin evil-minion
book-binder bookbinder: book-cover
chandler candlemaker: candle-holder
salter salt-panner: salt-sack
potter: amphora potters-wheel
printer: printing-press
glassblower: glass-vase
knife-grinder: scissors
orc: orc-head ogre
troll: ogre troll troglodyte
fairy pixie sprite fae faerie: fairy
phantom wraith revenant specter spectre banshee shade wight ghost:grim spirit:grim apparition:grim: spectre haunting ghost
ghost spirit poltergeist apparition: ghost floating-ghost haunting
zombie undead ghoul corpse draugr: shambling-zombie raise-zombie
skeleton: skeleton crowned-skull raise-skeleton
vampire: vampire-dracula female-vampire vampire-cape
demon devil: daemon-skull devil-mask imp diablo-skull
reaper: grim-reaper
alien martian: alien-stare alien-bug alien-skull
