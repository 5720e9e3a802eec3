# For make_icon_index.py: words of games whose icons the models miss, or take in another sense.
# Each line is "words: icons", the best icon first. Model-labelled.
army legion troop horde battalion reinforcement rally: rally-the-troops guards dark-squad spears
knight paladin crusader templar lancer: mounted-knight black-knight-helm visored-helm knight-banner templar-shield
cavalry rider horseman: cavalry mounted-knight cloaked-figure-on-horseback
general commander warlord marshal chief overlord tyrant: warlord-helmet overlord-helm crested-helmet caesar
berserker raider marauder: barbarian viking-head brute
wizard mage sorcerer magician archmage conjurer apprentice enchanter summoner: wizard-face pointy-hat wizard-staff warlock-hood
witch sorceress enchantress hag crone coven: witch-face witch-flight cauldron
necromancer lich necromancy: skull-staff raise-skeleton crowned-skull
druid shaman: holy-oak totem tribal-mask
alchemist alchemy chemist: bubbling-flask round-bottom-flask fizzing-flask
scout explorer lookout explore expedition survey recon: spyglass binoculars compass
rogue thief burglar pickpocket smuggler outlaw steal theft heist robbery: robber rogue bandit robber-mask lockpicks
assassin killer hitman ambush: hooded-assassin cloak-dagger backstab
spy agent informant infiltrator espionage: spy domino-mask fedora
detective inspector sleuth investigator investigate investigation: sherlock-holmes magnifying-glass fedora
clue evidence search: magnifying-glass finger-print footprint
murder victim corpse: chalk-outline-murder crime-scene-tape morgue-feet
police cop officer constable: police-officer-head police-badge police-car
sheriff deputy: law-star western-hat
cowboy gunslinger: western-hat cowboy-holster revolver
priest cleric monk acolyte friar abbot bishop: monk-face prayer sun-priest pope-crown
oracle seer prophet prophecy vision fate destiny foresight omen: crystal-ball third-eye all-seeing-eye
bard minstrel troubadour: lyre harp banjo
jester fool trickster: jester-hat juggler clown
royal: crown old-king throne-king imperial-crown king
peasant farmer villager: farmer pitchfork village
farm harvest crop field: wheat barn farm-tractor grain-bundle
smith forge blacksmith: blacksmith anvil anvil-impact
worker builder engineer mechanic repair build workshop: toolbox spanner hammer-nails gear-hammer
scholar sage librarian scribe professor study library knowledge lore: bookshelf open-book scroll-quill graduate-cap
scientist science research experiment lab laboratory: microscope test-tubes mad-scientist erlenmeyer
doctor medic surgeon physician: doctor-face stethoscope first-aid-kit
judge lawyer court trial verdict justice law: gavel scales tribunal-jury
diplomat diplomacy alliance treaty deal pact negotiate bargain: shaking-hands truce contract
senator senate politician council election: capitol vote public-speaker
ally friend crew follower companion team: three-friends shaking-hands high-five
pilot: plane-pilot jet-fighter
hacker hack program software computer code: laptop computing cpu circuitry
robot android bot automaton droid: vintage-robot robot-golem android-mask tracked-robot
mech: battle-mech missile-mech mecha-head
alien: alien-stare alien-bug ufo alien-skull
foe enemy monster villain boss: ogre monster-grasp bully-minion evil-minion
creature beast animal: paw-print wolf-head bestial-fangs beast-eye
dragon drake wyrm: spiked-dragon-head dragon-head wyvern sea-dragon double-dragon
demon devil fiend: daemon-skull devil-mask imp diablo-skull
ghost phantom wraith revenant spirit specter banshee shade poltergeist wight: ghost spectre floating-ghost haunting
zombie undead ghoul: shambling-zombie raise-zombie half-body-crawling
vampire: vampire-dracula female-vampire vampire-cape fangs
elemental: spark-spirit ifrit rock-golem
angel seraph archangel: angel-wings angel-outfit
god goddess deity divine: hand-of-god zeus-sword sunbeams
elf elven elvish: woman-elf-face elf-helmet elf-ear
phoenix: fire-tail condor-emblem
kraken leviathan: kraken-tentacle giant-squid sea-serpent
treant ent dryad: tree-face ent-mouth deku-tree
wolf: wolf-head wolf-howl direwolf
crow: raven crow-dive
hawk falcon: hawk-emblem eagle-head
spider: hanging-spider long-legged-spider masked-spider spider-web
swarm insect bug: ants spotted-bug long-antennae-bug
weapon attack battle combat war fight strike assault skirmish: crossed-swords sword-clash sword-brandish crossed-axes
sword blade: broadsword pointy-sword shining-sword ancient-sword two-handed-sword
axe: battle-axe war-axe sharp-axe wood-axe
hammer: warhammer claw-hammer flat-hammer thor-hammer
bow longbow: bow-arrow pocket-bow archer
arrow volley: broadhead-arrow arrow-cluster arrow-flights
staff: wizard-staff crescent-staff
club: wood-club spiked-bat
gun pistol: pistol-gun revolver
armor armour: breastplate chest-armor leather-armor chain-mail
defense defence defend block shield parry ward protect protection: checked-shield round-shield shield-reflect magic-shield
charge: charging-bull mounted-knight
retreat flee escape rush dash haste speed swift: sprint run wingfoot
rage fury wrath frenzy anger: enrage angry-eyes
spell magic sorcery enchantment arcane charm mana: magic-swirl spell-book magic-palm fairy-wand
ritual summon cult sacrifice: pentacle cultist sacrificial-dagger
curse hex doom: cursed-star voodoo-doll death-skull
death skull: death-skull grim-reaper skull-crossed-bones
plague disease infection outbreak epidemic: plague-doctor-profile virus biohazard
boon blessing bless miracle holy: sunbeams prayer holy-symbol
light: sunbeams candle-light light-bulb
shadow darkness: two-shadows shadow-follower shadow-grasp
power energy: power-lightning electric power-generator
bolt lightning thunder shock: focused-lightning power-lightning lightning-branches lightning-storm
wind gust gale breeze air: whirlwind windy-stripes wind-slap
fire blaze inferno: flame fire small-fire burning-embers
ice frost freeze frozen cold winter snow blizzard: snowflake-2 snowflake-1 frozen-orb snowing
water: drop water-splash waves
sea ocean tide wave tidal tsunami: waves big-wave wave-crest high-tide
earthquake quake tremor: earth-crack quake-stomp
avalanche landslide rockslide: falling-rocks falling-boulder
drought famine: desert-skull heat-haze
treasure loot reward chest hoard: open-treasure-chest chest locked-chest gold-stack
item equipment supply resource gear: knapsack backpack wooden-crate
artifact artefact relic amulet talisman: gem-pendant glowing-artifact tribal-pendant
money coin gold tax income wealth bribe payday loan debt: two-coins coins money-stack coins-pile pay-money
stock investment invest investor economy: chart profit progression
quest mission scroll decree: scroll-unfurled tied-scroll treasure-map
potion elixir tonic brew: potion-ball health-potion magic-potion round-potion
book tome grimoire journal diary: spell-book open-book book-cover secret-book
letter message mail messenger courier: envelope love-letter mailbox
plain meadow prairie pasture grassland: high-grass grass field
forest wood woods grove woodland: forest pine-tree circle-forest birch-trees
lumber timber: wood-pile log planks
tree: oak pine-tree willow-tree
garden: flowers watering-can flower-pot
stone: stone-block rock stone-pile
iron steel metal: metal-bar anvil
mine quarry: gold-mine mine-wagon mining
building town settlement hamlet colony: village huts-village medieval-village-01
city: modern-city village
tower keep spire: white-tower stone-tower watchtower
fortress citadel stronghold fort palace: castle locked-fortress military-fort hill-fort
mansion manor: spooky-house family-house
inn tavern pub: tavern-sign beer-stein
temple shrine sanctuary altar: greek-temple star-altar shinto-shrine
prison jail cell: imprisoned prisoner manacles
lair den cave cavern: cave-entrance mountain-cave underground-cave
mill: windmill water-mill
train: steam-locomotive subway-train railway
starship: spaceship starfighter interceptor-ship
warp hyperspace hyperdrive wormhole: vortex star-gate interstellar-path
space nebula cosmos cosmic void: galaxy ringed-planet night-sky
time delay: hourglass sands-of-time stopwatch
luck lucky gamble chance: clover rolling-dices horseshoe
trap snare: wolf-trap mantrap box-trap
party celebration festival birthday: party-popper party-hat balloons
feast banquet dinner lunch food ration: hot-meal meal roast-chicken
sleep nap rest dream: night-sleep sleepy bed
love romance date wedding: hearts lovers engagement-ring
meeting: discussion video-conference round-table
victory win winner: trophy laurels podium-winner
heart: hearts
star: round-star polar-star falling-star
eye: semi-closed-eye eyeball
gem jewel: cut-diamond gems emerald
leaf: oak-leaf maple-leaf
# People
pirate buccaneer corsair mutiny: pirate-captain pirate-flag pirate-hat pirate-skull
samurai ronin shogun: samurai-helmet katana
ninja: ninja-head running-ninja ninja-mask
viking: viking-head viking-helmet drakkar
gladiator centurion legionary legionnaire: centurion-helmet spartan gladius
sniper sharpshooter: crosshair rifle target-shot
marine trooper commando: brodie-helmet flamethrower-soldier rifle
astronaut cosmonaut: astronaut-helmet space-suit
mutant mutation clone gene genetic evolve evolution: dna1 dna2 embryo
rebel rebellion riot revolution protest: uprising revolt anarchy
traitor betrayal betray treason treachery: backstab cloak-dagger double-face-mask
grief sorrow mourning: tear-tracks grave-flowers
butler waiter waitress servant: bow-tie hot-meal
butcher: meat-cleaver meat
innkeeper bartender barkeep brewer brewery ale mead: beer-stein beer-horn tavern-sign
carpenter sawmill: hand-saw hammer-nails planks
lumberjack woodcutter: axe-in-stump logging wood-axe
mason: trowel brick-wall
weaver tailor loom silk cloth linen textile fabric: rolled-cloth sewing-needle yarn
shepherd: shepherds-crook sheep
gardener: watering-can gardening-shears
herbalist herb: herbs-bundle pestle-mortar
banker accountant treasurer auditor audit budget: calculator bank abacus
manager executive businessman consultant office job career client: briefcase tie office-chair
intern clerk secretary paperwork bureaucrat bureaucracy report: papers stapler stamper
invoice bill receipt rent fee fine tariff salary wage: pay-money banknote receive-money
reporter journalist news headline scandal press: newspaper old-microphone
writer author poet poem: quill-ink fountain-pen scroll-quill
artist painter painting art: palette easel paint-brush
actor actress drama: drama-masks theater-curtains
singer song music concert musician band melody: musical-notes microphone guitar
dancer dance: ballerina-shoes
student school exam homework university academy college: graduate-cap school-bag diploma
mentor tutor coach: teacher whistle
inventor invention innovation: light-bulb gears
astronomer: telescope observatory
cartographer map atlas: treasure-map compass
driver car taxi: city-car steering-wheel race-car
tourist vacation holiday travel trip: rolling-suitcase beach-bag passport
witness: eyeball
ambassador envoy emissary herald: tied-scroll shaking-hands trumpet-flag
president governor chancellor minister: public-speaker capitol
gangster mobster mafia thug: fedora brass-knuckles bandit
gambler casino poker bet jackpot: poker-hand slot-machine rolling-dices
firefighter: fire-axe fire-extinguisher
baby child kid toddler: baby-face baby-bottle
grandma grandmother granny grandpa grandfather: rocking-chair spectacles
neighbor neighbour home apartment: house family-house
survivor refugee beggar: bindle campfire
mystic medium seance psychic telepath: crystal-ball psychic-waves third-eye
exorcist exorcism inquisitor preacher: crucifix holy-water
undertaker funeral: coffin hasty-grave
titan colossus: giant rock-golem
diver: diving-helmet scuba-mask
# Creatures
beetle: scarab-beetle flying-beetle beetle-shell
moth: butterfly
wasp hornet: wasp-sting bee
whale: sperm-whale whale-tail
shark: shark-jaws shark-fin shark-bite
lizard: gecko horned-reptile salamander
crocodile alligator: croc-jaws
serpent viper: snake cobra rattlesnake
dinosaur: dinosaur-rex velociraptor diplodocus
panther leopard jaguar cheetah cougar: feline tiger lynx-head
hare bunny: rabbit rabbit-head
otter: beaver
stag elk moose: stag-head deer
pigeon: dove
turkey hen: chicken rooster
cattle herd ox livestock stampede: cow bull charging-bull
toad: frog
leech parasite: leeching-worm maggot
griffin gryphon: griffin-symbol griffin-shield
kobold gremlin: goblin-head imp lizardman
gnome: bad-gnome
pixie sprite fae faerie: fairy fairy-wings
genie: djinn magic-lamp
yeti: sasquatch
ooze: slime transparent-slime gloop
horror abomination eldritch nightmare: tentacles-skull brain-tentacle terror
predator: bestial-fangs claws
drone probe: delivery-drone satellite
# Places
crypt catacomb tomb mausoleum: crypt-entrance tombstone sarcophagus
grave cemetery: tombstone graveyard hasty-grave
dungeon: dungeon-gate dungeon-light manacles
asylum madness insanity sanity: screaming paranoia potion-of-madness
attic cellar basement: cellar-barrels floor-hatch cobweb
ruin wreckage rubble debris: ancient-ruins castle-ruins broken-wall
shipwreck wreck: ship-wreck sinking-ship
abbey monastery cathedral chapel: church saint-basil-cathedral
museum monument statue: stone-bust ancient-columns obelisk
hotel motel: bed
restaurant cafe diner: fork-knife-spoon coffee-cup meal
bakery dough sourdough loaf toast: bread sliced-bread dough-roller
guild hall: round-table vertical-banner
outpost: watchtower military-fort barracks-tent
camp: camping-tent campfire forest-camp
wall rampart: stone-wall defensive-wall brick-wall
vault safe: strongbox locked-chest
station: subway-train base-dome
airport flight: airplane-departure commercial-airplane
hangar shipyard: cargo-crane warehouse
canal: river aqueduct
shore coast beach bay: palm-tree sea-cliff island
reef: coral
marsh bog fen mire: swamp reed
canyon gorge ravine chasm: valley cliff-crossing
dune wasteland: desert tumbleweed
glacier tundra arctic: iceberg igloo
stream creek brook: river waterfall
orchard: fruit-tree shiny-apple
vineyard: grapes wine-bottle
thicket bramble thorn briar hedge bush shrub: thorny-vine berry-bush vines
path route: trail stone-path
tunnel burrow: cave-entrance hole
realm kingdom empire: castle imperial-crown
hell abyss underworld: daemon-skull hell-crosses burning-skull
heaven: heaven-gate angel-wings
portal rift: magic-portal portal vortex
battlefield siege: siege-tower catapult trebuchet
# Nature and weather
spring thaw bloom blossom: flowers sprout spiral-bloom
summer heat heatwave sunshine sunlight: sun sunbeams thermometer-hot
autumn: falling-leaf maple-leaf
dawn morning: sunrise
dusk twilight evening: sunset
rain monsoon downpour: raining heavy-rain
hurricane typhoon cyclone: tornado twister
cloud sky: fluffy-cloud sun-cloud
smoke ash: smoke-bomb dust-cloud burning-embers
ember cinder spark: burning-embers flint-spark
magma: lava volcano
sand: sandstorm desert
crystal shard: crystal-cluster floating-crystal crystal-growth
meteor comet: burning-meteor comet-spark meteor-impact
supernova nova flare: star-prominences explosion-rays eclipse-flare
planet: ringed-planet jupiter planet-core
gravity singularity: gravitation vortex
plant: sprout seedling plant-roots
willow: willow-tree
moss lichen: fern grass-mushroom
spore fungus: mushroom-gills mushrooms spotted-mushroom
berry: berry-bush berries-bowl raspberry
egg: big-egg nest-eggs
bone: crossed-bones broken-bone
venom toxin toxic: poison-bottle poison snake-bite
# Things
apple: shiny-apple apple-core
cake dessert: cake-slice cupcake
cheese: cheese-wedge
coffee espresso latte: coffee-cup coffee-mug coffee-beans
tea: teapot teapot-leaves
wine: wine-glass wine-bottle
beer: beer-stein beer-bottle
soup stew broth curry sauce: cooking-pot bubbling-bowl ladle
jam preserves: honey-jar mason-jar
pasta spaghetti ramen: noodles
salad: cabbage
candy sweet sugar: wrapped-sweet spiral-lollipop
gift: present
toy: spinning-top plastic-duck
doll: voodoo-doll matryoshka-dolls puppet
quilt: blanket
knife: bowie-knife kitchen-knives
dagger: plain-dagger broad-dagger daggers
spear lance pike javelin: spears barbed-spear thrown-spear
wand: crystal-wand fairy-wand orb-wand
helm: visored-helm heavy-helm crested-helmet
mask disguise: domino-mask carnival-mask drama-masks
hat: top-hat pointy-hat western-hat
coat: pirate-coat moncler-jacket
rope: rope-coil lasso
chain: crossed-chains breaking-chain
net: fishing-net bug-net
lock: padlock combination-lock
flag banner: flying-flag vertical-banner knight-banner
horn: hunting-horn mighty-horn
idol: totem-head moai
rune glyph sigil: rune-stone pentacle
orb: crystal-ball concentration-orb frozen-orb
silver copper bronze tin ingot: metal-bar coins
diamond ruby sapphire jade: cut-diamond gems emerald
wagon cart caravan carriage stagecoach: old-wagon camel
bomb explosive: unlit-bomb time-bomb dynamite
explosion detonate bombardment barrage airstrike: bright-explosion bombing-run carpet-bombing
laser phaser beam: laser-blast ray-gun laser-gun
engine machine motor: gears turbine cog
fuel gasoline petrol oil: jerrycan oil-drum gas-pump
cargo freight shipment: cargo-crate wooden-crate cargo-ship
scrap salvage junk garbage trash: trash-can recycle cog
sensor scanner scan: radar-sweep radar-dish
signal transmission broadcast: radio-tower aerial-signal distress-signal
data server network internet: server-rack database mesh-network
implant cyber: cyber-eye microchip
vaccine serum injection antidote: syringe vial
email inbox spam: envelope
telephone call: phone rotary-phone smartphone
photo photograph selfie: photo-camera
movie film cinema: clapperboard film-projector
deadline schedule: calendar alarm-clock stopwatch
ball goal: soccer-ball goal-keeper
race: checkered-flag finish-line
# Deeds and states
bounty wanted: wanted-reward
ransom hostage kidnap capture: prisoner handcuffs cage
blackmail secret tip conspiracy: secret-book envelope cloak-dagger
alibi interrogation confession: conversation desk-lamp
sabotage: time-dynamite bolt-cutter
getaway chase pursuit: run race-car
stealth sneak hide: hidden hooded-figure invisible
counter counterattack counterspell reflect deflect: shield-reflect riposte
stun daze: knocked-out-stars knockout
wound injury bleed pain: bleeding-wound bandaged
slash cleave: saber-slash sword-slice axe-swing
smash smite: hammer-drop thor-hammer
roar scream shout howl: shouting screaming sonic-shout
fear panic fright: terror screaming dread
courage valor valour honor honour glory: laurels medal lion
strength might: biceps strong muscle-up
mind memory thought: brain think thought-bubble
faith pray: prayer prayer-beads
peace: peace-dove
revive resurrect resurrection rebirth: ankh angel-wings
illusion mirage: mirror-mirror two-shadows
invasion conquest conquer raid: rally-the-troops hill-conquest
blockade: barricade barrier
auction: banging-gavel price-tag
bankruptcy recession crash: despair chart
promotion bonus: upgrade progression
blackout outage: unplugged
hunger: stomach eating
mystery riddle: uncertainty puzzle
plan strategy tactic gambit: chess-knight checklist
basilisk cockatrice: horned-reptile snake
stasis cryo pod: cryo-chamber
airlock hatch: airtight-hatch
pie tart: pie-slice
ai: artificial-intelligence cpu
breach rupture: broken-wall edge-crack
hull: ship-bow spaceship
contact encounter: shaking-hands conversation
surveillance stakeout wiretap: binoculars cctv-camera
corrupt corruption: take-my-money evil-hand
noon: sun sundial
printer: papers paper-tray
migrate migration: goose bindle
tournament contest challenge competition joust: trophy-cup crossed-swords podium
saint halo salvation redemption: angel-outfit prayer
hour minute overtime countdown: stopwatch alarm-clock hourglass
border frontier territory: wooden-fence direction-signs
price sale discount offer bid: price-tag
fame celebrity legend spotlight: round-star laurels
tribe clan: tribal-mask totem
soil dirt mud: dig-hole ground-sprout
collapse: tower-fall broken-wall
chaos havoc turmoil: vortex implosion
apocalypse extinction: mushroom-cloud exploding-planet
exile banish evacuation evacuate exodus: exit-door bindle
alert warning danger hazard emergency: ringing-alarm hazard-sign
circus carnival: juggler carousel clown
fraud scam bluff lie fake: liar double-face-mask
propaganda announcement advertising marketing: megaphone public-speaker
pollution contamination: factory poison-gas
bacteria germ: virus
myth saga tale story chronicle codex: open-book scroll-unfurled
surge boost overload overcharge: overdrive electric upgrade
module component: microchip cog
oxygen: scuba-tanks lungs
launch: rocket-flight
decay rot blight wither: dead-wood leaf-skeleton
rite vigil: candles pentacle
oath vow pledge covenant: wax-seal shaking-hands
vengeance revenge: bloody-sword backstab
surrender: truce flying-flag
stab: knife-thrust backstab
picnic: basket
playground: kid-slide tree-swing
joke prank: jester-hat prank-glasses
jazz: saxophone trumpet
insight focus: third-eye meditation
# More people, creatures and things. A hyphen joins the words of a phrase.
orc: orc-head ogre
troll ogre: ogre troglodyte troll
giant: giant rock-golem
goblin hobgoblin: goblin-head goblin evil-minion
skeleton: skeleton crowned-skull raise-skeleton
dwarf dwarven: dwarf-face
golem: rock-golem golem-head ice-golem metal-golem-head
wisp willowisp: candlebright spark-spirit
mermaid siren selkie naiad nixie merfolk: mermaid fish-monster triton-head
warrior fighter hero champion swordsman mercenary veteran duelist adventurer: barbarian closed-barbute swordwoman spartan-helmet viking-head
soldier infantry recruit militia squire unit footman conscript pikeman spearman: barbute crested-helmet heavy-helm guards
guard guardian sentry sentinel warden defender watchman protector: visored-helm guards black-knight-helm checked-shield
captain admiral: pirate-captain captain-hat-profile ship-wheel
ruler prince lord duke baron noble: old-king throne-king crown imperial-crown
queen empress princess duchess countess lady: woman-elf-face queen-crown cleopatra tiara
maiden bride damsel governess maid: woman-elf-face large-dress nun-face
archer ranger hunter huntress marksman poacher: archer bowman bow-arrow robin-hood-hat
merchant trader shopkeeper peddler pedlar vendor: cash scales shop old-wagon
market bazaar store fair: medieval-pavilion shop scales
healer: health-potion pestle-mortar nun-face
heal healing cure restore recover mend: health-potion heart-plus first-aid-kit
pilgrim hermit stranger wanderer traveler traveller nomad lodger visitor: cowled hooded-figure bindle
cultist occultist zealot: cultist warlock-hood pentacle
chef baker: cook chef-toque
kitchen recipe: cooking-pot chef-toque
fisher fisherman angler fishmonger: lucky-fisherman boat-fishing fishing-pole
ferryman boatman oarsman bargeman: canoe wood-canoe boat-fishing
boat ferry skiff punt dinghy rowboat barge: wood-canoe sailboat canoe small-fishing-sailboat
ship fleet frigate galleon warship flagship man-o-war: caravel shooner-sailboat small-fishing-sailboat trireme
sloop schooner brig brigantine clipper: shooner-sailboat small-fishing-sailboat sailboat
sailor bosun boatswain deckhand quartermaster seaman first-mate cabin-boy: bandana crow-nest ship-wheel anchor
navigator helmsman: ship-wheel sextant compass
broadside cannon cannonade gunner: pirate-cannon cannon cannon-shot
cutlass sabre saber rapier boarding-party: crossed-sabres saber-slash
rum whisky brandy gin grog: brandy-bottle barrel booze
bottle: square-bottle wine-bottle brandy-bottle
whirlpool maelstrom: vortex whirlwind
pearl: oyster-pearl pearl-necklace
shell seashell conch tide-pool: spiral-shell scallop sea-star
anglerfish: angler-fish
starfish: sea-star
albatross gull tern puffin: seagull
fish: salmon tropical-fish double-fish school-of-fish
trout carp perch cod herring minnow catfish tuna mackerel sturgeon pike:animal bass:animal: salmon double-fish fishing piranha
bird: finch sparrow dove
robin wren songbird lark thrush nightingale blackbird bluebird woodpecker jay tit starling sparrow: finch sparrow hummingbird
kingfisher swift:animal swallow martin:animal: hummingbird finch dove
stork egret bittern curlew crane:animal: heron ibis shoebill-stork
kite:animal buzzard osprey kestrel: eagle-head hawk-emblem
owl: owl barn-owl
bear grizzly: bear-head polar-bear bear-face
seal:animal: juggling-seal walrus-head
ram ram:animal: ram-profile goat
adder asp viper:animal: snake rattlesnake
stoat weasel ferret mink marten: rat beaver
dormouse vole shrew: seated-mouse mouse
newt: gecko axolotl
firefly glowworm: flying-beetle dragonfly
toadstool toadstool-ring fairy-ring: spotted-mushroom mushrooms grass-mushroom
bluebell foxglove harebell: cantua flax
wildflower buttercup primrose violet flower: daisy flowers flax
sage:plant thyme mint basil nettle: herbs-bundle
honey honey-pot: honeypot honey-jar dripping-honey
beehive hive: tree-beehive beehive
tea-party: teapot
harvest-festival abundance plenty: cornucopia
lantern lamp lamplighter: lantern-flame old-lantern asian-lantern
candle: candle-holder candles lit-candelabra
toll:sea: ringing-bell carillon
music-box: musical-notes
box crate: wooden-crate locked-chest
key: skeleton-key key keyring
ring: diamond-ring skull-ring ring
chalice goblet grail cup: jeweled-chalice holy-grail
throne: stone-throne throne-king
castle: medieval-gate elven-castle castle
bridge: stone-bridge arch-bridge rope-bridge
cottage cabin hut shack lodge: wood-cabin hut hobbit-dwelling
volcano eruption: smoking-volcano eruption
land terrain mountain peak: peaks summits
peat peat-cutter digger ditch: spade wheelbarrow
plague-doctor: plague-doctor-profile
chain-lightning: power-lightning lightning-branches
rumor rumour gossip whisper: love-letter conversation
fog mist haze: fog
night midnight moonlight moon moonrise: night-sky moon
black-hole: vortex galaxy
asteroid-field asteroid-belt: asteroid
distress-call: radio-tower aerial-signal
# A word before a colon has these icons in a game that is set in space, or on a card of that kind.
ship:space freighter:space cruiser:space frigate:space fleet:space flagship:space vessel:space transport:space dreadnought:space carrier:space destroyer:space corvette:space hauler:space: spaceship interceptor-ship heavy-fighter scout-ship starfighter space-shuttle
fighter:space bomber:space scout:space interceptor:space wing:space: starfighter light-fighter scout-ship interceptor-ship
captain:space commander:space admiral:space crew:space officer:space navigator:space explorer:space colonist:space ensign:space: astronaut-helmet space-suit plane-pilot
marine:space soldier:space trooper:space guard:space warrior:space mercenary:space hunter:space sentinel:space: robot-helmet mecha-head space-suit battle-mech
pirate:space raider:space smuggler:space hacker:space spy:space: cyborg-face gas-mask eyepatch
engineer:space mechanic:space technician:space: space-suit mechanical-arm spanner
scientist:space biologist:space xenobiologist:space: hazmat-suit mad-scientist microscope
cannon:space turret:space battery:space gun:space railgun:space: laser-turret walking-turret ray-gun
rifle:space pistol:space blaster:space weapon:space: ray-gun laser-blast plasma-bolt
shield:space deflector:space barrier:space: shieldcomb energy-tank
drive:space engine:space thruster:space booster:space: afterburn turbine jetpack
core:space reactor:space cell:space: energy-tank atom reactor
station:space outpost:space base:space colony:space habitat:space dock:space relay:space: defense-satellite base-dome habitat-dome satellite
gate:space jump:space: star-gate teleport
mine:space miner:space rig:space rover:space: mars-curiosity drill lunar-module
queen:space swarm:space brood:space: alien-bug alien-egg
crew:sea mate:sea hand:sea: bandana pirate-hat crow-nest
stowaway urchin orphan outsider: cowled hooded-figure bandana monk-face
person:space stowaway:space: space-suit astronaut-helmet plane-pilot
skald piper fiddler: lyre harp violin
jarl thane chieftain: viking-head warlord-helmet
crier town-crier: ringing-bell bugle-call
clockmaker watchmaker tinker tinkerer: pocket-watch clockwork cuckoo-clock
fortune-teller soothsayer diviner: crystal-ball
beekeeper apiary: tree-beehive beehive bee
teacher schoolteacher schoolmaster schoolmistress storyteller: open-book book-pile
toll toll-keeper tollkeeper tithe: cash two-coins
mayor reeve magistrate: top-hat gavel
trapper: wolf-trap mantrap
barrow-king barrow barrow-wight lich-king bone-king: crowned-skull tumulus
gravedigger sexton: spade tombstone coffin
lake pond mere frozen-lake dead-calm doldrums northern-lights aurora: night-sky
mead-hall longhouse: viking-longhouse
standing-stone standing-stones stone-circle henge cairn: dolmen menhir
bone-charm lucky-charm trinket fetish: tribal-pendant gem-pendant horseshoe
grappling-hook grapnel: grapple
lagoon cove isle: island palm-tree
whiteout snowstorm snowfall: snowing snowflake-2
storm tempest squall thunderstorm: raining tornado power-lightning
king monarch emperor: crown throne-king imperial-crown
mouse: seated-mouse rat
harbor harbour port dock quay wharf: lighthouse anchor shooner-sailboat
field:space cloak:space cloaking:space: holosphere shieldcomb
giant:space gas-giant planet:space moon:space world:space: ringed-planet jupiter
gravity-well well:space anomaly:space rift:space: vortex galaxy
tug:space shuttle:space pod:space probe:space salvage:space: lunar-module apollo-capsule space-shuttle
hub:space port:space market:space yard:space: defense-satellite habitat-dome base-dome
missile:space torpedo:space strike:space salvo:space barrage:space missile-pod: rocket beam-satellite plasma-bolt
leak:space breach:space: airtight-hatch
contact:space envoy:space ambassador:space: alien-stare ufo
nanite nanites nanobot: spider-bot microchip
bonfire pyre beacon hearth: campfire brasero fire-bowl
daughter girl woman wife sister mother widow lass midwife mistress niece aunt: woman-elf-face nun-face cowled
person son man boy lad brother father uncle husband porter folk citizen ringer: cowled bandana monk-face
dog puppy hound mastiff: labrador-head basset-hound-head sniffing-dog
bell bell-ringer bellringer: ringing-bell carillon
# Words whose icons would be puns, or slurs.
state side front back top center inside left right face head cross point way line set round: ""
western major don ben tom frank dick jimmy graham ray holly mount flat steady dear entire: ""
apache gypsy lesbian gay negro jew indian eskimo squaw oriental native suicide rape abuse abused: ""
chess: chess-knight chess-king
