# Things and places, laid out as creature.yaml is. A word before a colon has these icons in a game
# that is set in space or at sea, or on a card of that type. Model-labelled.
# Weather and sky
fog mist haze smog vapor vapour murk foggy misty air:mine gas:mine damp:mine fume fumes gas:event miasma bad-air: fog
cufflink earring: diamond-ring earrings
speedboat motorboat: fishing-boat
drawing: old-portrait scroll-unfurled
scope: telescope spyglass
listening-post post:space: radar-dish habitat-dome
post:place: stone-tower barracks-tent
balcony folly:place lookout:place: stone-tower
missile:old mana-storm: mana-orb burning-meteor
solar-storm solar-wind: star-prominences
winter-storm ice-storm snowed-in snowdrift:event drift:event icefall: person-in-blizzard
pavement limestone outcrop: rock stone-pile
grindstone whetstone: grindstone rock
millstone quern: millstone rock
stone:mill: millstone
wire:event line:event: rotary-phone
yard:now depot:now lot:place: warehouse cargo-crane
camera-trap: photo-camera
book:now ledger:now journal:now diary:now: notebook open-book
margin footnote marginalia errata bookmark: open-book
score:item songbook hymn-sheet: sheet-music open-book
lectern pulpit: lectern open-book
prison:space: airtight-hatch defense-satellite
motel roadhouse: inn
cruiser:now squad-car patrol-car: police-car
river:event stream:event dam:event levee damp:event leak:event leak:sea: flood
fluid liquid acid solvent formaldehyde: poison-bottle vial
smelling-salts holy-water quicksilver mercury: vial
drug:old medication cure:item panacea antidote:old remedy:item: vial standing-potion
equinox: sun sunrise
chalk:grim: pentacle
heart:grim: split-heart
fortune-booth fortune-tent: crystal-ball
ouija ouija-board spirit-board planchette: spirit-board crystal-ball
wonder valuable: crystal-ball jeweled-chalice
verge understory: fern daisy
deadwood snag: dead-wood log
beaver-lodge beaver-dam: beaver
savanna savannah: baobab high-grass
mangrove: palm-tree reed
estuary delta mudflat: reed heron
seagrass seagrass-meadow kelp seaweed kelp-forest: algae coral
trench abyss:sea depth:sea deep:sea depths:sea vent seabed seafloor: coral angler-fish
park: oak water-fountain
cypress linden acacia common:place green:place dell: oak
gym: boxing-glove
newsroom: newspaper
pamphlet leaflet broadsheet: newspaper scroll-unfurled
gallery:now art-gallery gallery:museum portrait-gallery icon:item: old-portrait
hotel:now hideout:now den:now apartment:now: modern-city warehouse
train-yard railyard rail-yard freight-yard engine:rail locomotive iron-horse express:rail sleeper:rail tender:rail shunter steam-engine freight-train pullman car:rail carriage:rail coach:rail wagon:rail van:rail caboose boxcar railcar dining-car sleeper-car sleeping-car tram streetcar trolley coal-tender: steam-locomotive
station:rail platform:rail terminus depot:rail halt:rail junction:rail railway-station train-station waiting-room yard:rail: railway-station steam-locomotive
stop:rail office:rail shed:rail: railway-station
gas-station petrol-station filling-station: gas-pump
subway-station metro-station: subway
casino:place gambling-den pool-hall poolroom card-room: poker-hand rolling-dices
anchorage:space terminal:place: orbital-dock
reach:space rim:space drift:space: galaxy ringed-planet
garden:space: greenhouse habitat-dome
corridor:space door:space quarters:space cabin:space deck:space: airtight-hatch cryo-chamber
graveyard:space: spaceship asteroid
belt:space: asteroid
charge:item mine:item limpet-mine: time-bomb dynamite
fuse powder:mine charge:mine blasting-cap: dynamite
carbine:space shotgun:space: ray-gun
fabricator replicator extractor recycler: mechanical-arm gears
part invention: gears mainspring
balance-wheel: mainspring
bearing bearings:clock pinion pump air-pump: gears
capacitor battery:item power-cell fuel-cell canister:space: batteries reactor
translator:item tricorder scanner:item: smartphone radar-dish
injector hypospray: syringe
visor:space helmet:space rebreather respirator: astronaut-helmet gas-mask
multitool omnitool: spanner
blowtorch welder welding-torch disruptor: ray-gun drill
poker-chip casino-chip pack-of-cards deck-of-cards: poker-hand
tarot tarot-cards card:old cards card-game: tarot-cards poker-hand
typewriter: typewriter
thumb-drive usb flash-drive hard-drive: microchip laptop
negative film microfilm: photo-camera
receipt stub slip:item: ticket papers
ream: papers
ticket-punch: ticket
garrote garotte noose sounding-line lead-line sinker painter:item: rope-coil
bell-rope bell-pull sally:item rope:bells: bell-rope rope-coil
shiv flick-knife: switchblade bowie-knife
baseball-bat blackjack sap:item cosh truncheon nightstick lead-pipe tire-iron: baseball-bat baton crowbar
cell:space: reactor atom
stocks pillory: pillory
penitentiary: manacles locked-door cage
cell cell:place prison jail gaol prison:old jail:old gaol:old dungeon oubliette brig:place: prison-cell dungeon-gate
stairwell steps: stairs
sawmill lumber-mill millrace mill-race leat millwheel mill-wheel millstream mill-stream wheel:mill race:mill: water-mill
sluice sluice-gate floodgate lock-gate weir: sluice-gate water-mill
athenaeum classroom section:books section:place stacks:place: book-pile
lamp-room lantern-room lamp:place: lighthouse
lens:sea great-lens fresnel prism:sea: fresnel-lens
stone:place circle:place: dolmen
milestone waystone: milestone dolmen
roost:place: peaks nest-eggs
deep:place deeps depths undercity underdark maw:place scar:place crater: cave-entrance chasm
waste:place wastes badlands barrens expanse: desert-skull dead-wood
crossing:place: stone-bridge
stepping-stones ford stream brook: stepping-stones stone-bridge
flooded-ford swollen-ford swollen-river flooded-river flooded-road flooded-crossing washed-out-bridge washed-out-road washout: flooded-ford
viaduct trestle aqueduct: viaduct stone-bridge
sunstone heartstone soulstone bloodstone starstone lodestone: cut-diamond floating-crystal
tablet:old: stone-tablet rune-stone
keystone: rune-stone
girdle: belt
pauldron: pauldrons
brand:item: broadsword rune-sword
full-moon hunter-moon: full-moon moon-bats
van: truck city-car
plant flora: daisy fern sprout flax
photograph photo snapshot daguerreotype: old-portrait photo-camera
boot:space glove:space gauntlet:space: space-suit
vault:space chamber:space: cryo-chamber airtight-hatch
leaf-fall leaves: maple-leaf oak-leaf
algal-bloom algae pondweed: algae lily-pads
mast-year: acorn
chestnut: roast-chestnuts acorn
chestnuts: roast-chestnuts
oil-spill oil-slick: oil-drum
birdhouse nest-box nestbox bird-box bird-feeder feeder: bird-house
guide:item field-guide guidebook handbook notebook:old psalter missal breviary gospel scripture prayer-book hymnbook chronicle:item register:item guestbook: book-cover open-book
volume folio tome:books edition first-edition novel dictionary encyclopedia encyclopaedia catalogue catalog index:books lexicon primer treatise compendium herbal:item chapter:books romance:books spine:books: book-cover open-book black-book
casing shell:now slug:item: bullets
bag:now duffel holdall: suitcase briefcase
glove:now: gloves
gramophone phonograph record-player: gramophone
wiretap:item bug:item wire:item microphone dictaphone: old-microphone audio-cassette
id passport licence:item license:item credentials: passport police-badge
bill:item banknote cash:now money:now wad bankroll loot:now: cash
silencer suppressor holster derringer magnum snubnose: revolver
lace:space link:space interface uplink:space processor matrix augment cortex: microchip cyber-eye
chart:space map:space: galaxy
hologram holo projector:space emitter transponder jammer scrambler: radar-dish satellite
life-support:space air:space scrubber oxygen-tank: scuba-tanks
exoskeleton exo-frame exo-suit frame:space power-armor power-armour: battle-mech space-suit
engine-room:space engineering:space engine:space power-plant: reactor
laudanum chloroform ether narcotic drug: poison-bottle medicine-pills
stim stimpack stim-pack stimulant adrenaline sedative morphine tranquilizer tranquiliser: syringe
medkit medpack medikit med-bay medical-bay sick-bay med-kit trauma-kit: first-aid-kit
factory plant:place mill:now slaughterhouse abattoir cannery junkyard scrapyard: factory warehouse
foundry:now ironworks:now works:place: factory
laundromat launderette pawnshop pawnbroker barbershop deli bodega newsstand drugstore pharmacy: shop market-stall
racetrack racecourse speedway: horse-head checkered-flag
rock-pool rockpool tide-pool tidepool: tide-pool sad-crab
pond pool lake mere tarn millpond puddle reservoir loch oxbow: reed lily-pads
sett holt earth:place dray drey: cave-entrance
desk writing-desk bureau study:place scriptorium reading-room reading-lamp: desk quill-ink
inkpot inkhorn: quill-ink
wing:place hall:grim ward:place landing:grim: doorway spooky-house
doorknocker door-knocker: doorway
cloister: cloister doorway
cinema: drama-masks theater-curtains
stage theatre theater theatre:place theater:place opera opera-house playhouse: theater-curtains drama-masks
hall:now city-hall capitol embassy parliament: greek-temple bank
office:old ticket-office post-office: bank family-house
bank:old bank:place town-hall courthouse exchange:place customs-house counting-house mint:place guildhall:old: bank
club:place nightclub cabaret speakeasy lounge dive:place joint:place bar:now saloon: martini saxophone
haven:place: pier lighthouse
boat-house boathouse landing:place slipway wharf:place landing-stage mooring mooring-post bollard moorings: pier
reach:place march:place marches downs wold wolds heath heathland moorland upland lowland wilds borderland: hills peaks
hold:place holdfast redoubt garrison watch:place: castle stone-tower
chateau: castle
falls:place fall:place cascade spring:place: waterfall
nebula:space void:space expanse:space frontier:space: galaxy ringed-planet
sanatorium sanitarium madhouse workhouse almshouse: spooky-house
morgue mortuary bier shroud winding-sheet: coffin
safehouse safe-house tenement penthouse flophouse: modern-city family-house
precinct police-station: police-badge police-car
fortress:space citadel:space tower:space spire:space platform:space depot:space refinery:space foundry:space ring:space: defense-satellite orbital-dock
temple:space ruin:space monolith:space: obelisk ancient-ruins
lost-city: ancient-ruins
atlantis sunken-city drowned-city lost-city:sea: sunken-city
bar:space cantina tavern:space: martini habitat-dome
bridge:space cockpit command-deck control-room helm:space: spaceship laptop
fungi: mushroom grass-mushroom mushroom-gills
toadstool-ring mushroom-ring: mushroom
shrub: fern sprout daisy
ship:now vessel:now freighter:now: cargo-ship
vehicle:old: old-wagon
weapon:now arms:now armory:now arsenal:now: revolver
item:now equipment:now gear:now tool:now kit:now: briefcase toolbox
item:space equipment:space gear:space tool:space kit:space artifact:space artefact:space relic:space upgrade:space: microchip cargo-crate reactor
territory area zone scene locale venue: village hills
habitat biome: forest hills reed
place:grim location:grim site:grim building:grim: spooky-house dead-wood crypt-entrance
family-vault burial-vault vault:grim charnel-house bone-house: crypt-entrance
place:now location:now site:now landmark:now building:now structure:now district:now territory:now venue:now town:now street:now alley:now: modern-city shop
place:space location:space site:space landmark:space region:space building:space structure:space zone:space: habitat-dome ringed-planet defense-satellite base-dome
spacedock starport spaceport drydock:space dry-dock:space dockyard:space dock:space port:space harbor:space harbour:space yard:space shipyard:space hangar:space bay:space: orbital-dock defense-satellite
drydock dry-dock dockyard boatyard marina docklands: pier lighthouse
rag-doll voodoo-doll: voodoo-doll
doll poppet dolly: porcelain-doll voodoo-doll
smartphone cellphone cell-phone mobile-phone burner-phone burner:now mobile pager communicator commlink comlink datapad phone:space: smartphone
ice-axe ice-pick piton: ice-axe
mana: mana-orb
blood bloodstain: blood-drop
brick clay: brick-pile
spice saffron spice-rack pepper cardamom nutmeg clove turmeric cumin myrrh frankincense chili chilli dye indigo pigment: spice-bowls
ration:space provision:space supply:space supplies:space resource:space: cargo-crate
ration provision food supplies: rations bread cheese-wedge
crust crumpet yeast: bread
rolling-pin: rolling-pin bread
salt quicklime lime:item chalk:item salt-cellar: salt-sack
salt-pan salt-pans saltern salt-works saltworks salt-flats salt-marsh-pans: salt-pans salt-sack
thaw snowmelt meltwater: icicles sprout
cloud overcast: overcast sun-cloud
icicle ice: icicles snowflake-2
hail hailstorm sleet hailstone: hailstones snowing
hail-storm: hailstones
nightfall dusk sunset twilight sundown evening gloaming: sunset moon-bats
red-sky green-flash: sunset
rift portal:grim: rift magic-portal
quicksand quagmire mud:event bog:event mire:event marsh:event sinking-sands sinking-sand shifting-sands: quicksand
chasm sinkhole crevasse abyss ravine gorge canyon pit: chasm
whirlpool maelstrom undertow vortex eddy: whirlpool
flood deluge floodwater flash-flood high-water rising-water rising-waters inundation storm-surge spate: flood big-wave
spring-tide high-tide rising-tide tide king-tide: high-tide big-wave
blizzard snowstorm whiteout long-winter harsh-winter hard-winter: person-in-blizzard snowing
wildfire forest-fire inferno bushfire brushfire: burning-forest flame
prairie-fire grass-fire heath-fire moor-fire field-fire: burning-forest
house-fire great-fire fire:event blaze:event: house-fire burning-forest
foundry-fire forge-fire factory-fire chimney-fire workshop-fire shop-fire furnace-fire kiln-fire: house-fire
earthquake quake tremor aftershock upheaval: earth-crack
landslide rockslide rockfall mudslide landslip erosion scree: falling-rocks
avalanche snowslide blocked-pass blocked-road: avalanche
stormy: lightning-storm raining tornado
thunderstorm storm tempest squall bad-weather foul-weather: thunderstorm lightning-storm
thunder-head thunderhead storm-cloud thundercloud: thunderstorm
rain monsoon downpour drizzle rainfall cloudburst shower rainy-day rainy: raining
lightning thunder bolt shock thunderbolt thunderclap chain-lightning: power-lightning lightning-storm focused-lightning
wind gust breeze air zephyr tailwind draft windy blustery: whirlwind twister
cold-draught cold-draft draught:grim draught:event draughts:event: whirlwind
gale windstorm high-wind high-winds headwind wind:event gust:event: gale whirlwind
hurricane typhoon cyclone tornado: tornado twister
sky: sun-cloud fluffy-cloud
snow snowfall snowdrift cold-front snowy wintry: snowing snowflake-2
cold winter chill snowflake: snowflake-2 snowflake-1 snowing
frost hoarfrost cold-snap freeze frostbite: hoarfrost snowflake-2
sun summer heat sunshine sunlight noon solstice sunbeam fair-weather clear-skies sunny afternoon midday: sun sun-cloud
dawn morning sunrise daybreak first-light: sunrise sun
moon moonlight moonrise moonbeam: moon moon-bats
harvest-moon: harvest-moon
blood-moon red-moon bad-moon: evil-moon moon-bats
moon:grim moonlight:grim: moon-bats evil-moon
night midnight: moon-bats moon night-sky
moonless-night new-moon: overcast
eclipse: dark-sun eclipse-flare
star starlight constellation aurora northern-lights: polar-star round-star falling-star
shooting-star: falling-star
rainbow: rainbow-star
meteor comet meteorite: burning-meteor falling-star
autumn: maple-leaf falling-leaf
spring springtime: sprout daisy flowers
wave tsunami sea ocean surf current riptide swell waters breaker:sea breakers: big-wave wave-crest waves
water raindrop tear: drop water-splash
sandstorm dust-storm dust: sandstorm tornado
fire flame blaze: flame campfire fire
signal-fire: campfire torch
flare:old flare:sea signal-flare distress-rocket rocket:old: signal-flare
bonfire pyre campfire: campfire pyre
brazier: brasero fire-bowl lighthouse
beacon: campfire lighthouse brasero
ember cinder spark ash smoke ember-pot fire-pot: burning-embers
# Land
mountain peak summit ridge crag pass highland valley mesa plateau fjord tor: peaks summits
hill knoll moor hillside hilltop slope dale vale glen steppe countryside: hills
volcano eruption lava magma: smoking-volcano eruption
black-smoker: smoking-volcano
cave cavern lair den grotto tunnel burrow warren hollow: cave-entrance
forest wood woods grove woodland glade copse clearing wilderness: forest oak pine-tree birch-trees
jungle rainforest: palm-tree vines
meadow prairie grassland plain: daisy sheep high-grass
field farm farmland farmstead homestead ranch: barn wheat windmill
sail:mill sweeps:mill: windmill
courtyard backyard lawn terrace flowerbed: flower-pot watering-can flowers
garden allotment: flower-pot watering-can
playground swing: tree-swing kid-slide
greenhouse glasshouse conservatory hydroponics hydroponics-bay arboretum: greenhouse
orchard apple-tree fruit-tree orange-tree lemon-tree pear-tree cherry-tree plum-tree fig-tree olive-tree peach-tree: apple-tree
vineyard: grapes
marsh bog fen mire swamp wetland reed bulrush cattail rushes reedbed mud: reed swamp willow-tree
river creek riverbank riverside moat: stone-bridge river waterfall
canal: canal-barge stone-bridge
island isle lagoon atoll peninsula strait gulf shallows archipelago: island palm-tree
sandbar shoal:place: island
reef coral-garden abyssal-plain: coral
wasteland: cactus desert-skull camel
glacier tundra floe: iceberg igloo
thin-ice ice-floe pack-ice: iceberg
stone rock boulder pebble flint granite marble obsidian gravel slab slate: rock stone-pile menhir
fossil: fossil
standing-stone standing-stones stone-circle henge cairn monolith: dolmen menhir
barrow mound: dolmen tumulus
ditch soil dirt: spade dig-hole
# Plants
hazel: oak pine-tree fruit-tree willow-tree
tree elm yew beech rowan maple alder hawthorn sapling bark canopy sycamore: oak holy-oak willow-tree
dead-tree hollow-tree withered-tree hanging-tree blasted-oak: dead-wood
oak: oak holy-oak
pine fir spruce cedar evergreen juniper: pine-tree
willow: willow-tree
birch aspen: birch-trees
branch bough twig: tree-branch
root mandrake: mandrake
stump: axe-in-stump
leaf foliage: oak-leaf maple-leaf
thicket bramble thorn briar hedge hedgerow bush ivy vine undergrowth: vines crown-of-thorns
seed sprout: sprout daisy seedling fern
moss lichen bracken: fern
flower bloom wildflower buttercup primrose bouquet petal daffodil tulip orchid marigold snowdrop pollen nectar magnolia iris violet: daisy flax rose flower-pot sunflower
posy nosegay pomander: herbs-bundle
blossom apple-blossom cherry-blossom: apple-tree daisy
dandelion dandelion-clock thistledown: dandelion-flower
wreath garland: laurels
violet:plant: flax cantua
bluebell-glade bluebell-wood: flax
thistle: scots-thistle flax
foxglove bluebell harebell lavender heather lupin lupine: lavender flax
lily waterlily: lotus lily-pads
clover: shamrock
herb sage:plant thyme mint basil nettle rosemary wolfsbane nightshade hemlock weed poultice ginger cinnamon vanilla parsley: herbs-bundle fern
mushroom toadstool fungus spore fairy-ring truffle: mushroom grass-mushroom mushroom-gills chanterelles
berry blackberry blueberry elderberry sloe: berries-bowl blackcurrant
date:item dates fig: berries-bowl
holly mistletoe yule yuletide: holly berries-bowl
nut hazelnut conker walnut: acorn
wheat grain barley rye sheaf: grain-bundle wheat
oats oat oatmeal chaff husk:item bushel peck:item corn:mill: grain-bundle
hay straw haystack bale hayrick: haystack grain-bundle
trough manger: haystack
# Buildings
castle fortress citadel stronghold fort bastion kingdom realm empire: castle medieval-gate elven-castle guarded-tower
guard-room guardhouse: medieval-gate
palace caravanserai mosque minaret palace:desert: palace
tower keep turret: stone-tower white-tower guarded-tower evil-tower
watchtower outpost: stone-tower watchtower
kirk chancel chantry vestry: church
belfry belltower bell-tower belfry:old bell-loft campanile: belfry church
tower:bells: belfry clock-tower
wall rampart battlement fortification parapet: defensive-wall stone-wall palisade
dyke dike embankment: defensive-wall
gate gatehouse gateway: medieval-gate gate portculis
toll-gate tollgate turnpike tollhouse toll-road checkpoint customs-post border-post frontier toll-booth tollbooth: toll-gate
lychgate lych-gate: gate
gate:grim: medieval-gate gate
door threshold entrance room chamber corridor hallway foyer lobby parlour parlor ballroom doorstep archway arch passageway gallery vestibule: doorway wooden-door locked-door
trapdoor hatch:old false-bottom secret-passage hidden-passage priest-hole: trapdoor
stair staircase stairway: stairs
attic cobweb web garret: spider-web cobweb
rafters rafter eaves beam:place: spider-web
basement storeroom pantry larder: cellar-barrels contraband
cellar: wine-cellar cellar-barrels
water-tower tub firkin hogshead tun butt:item puncheon anker brine paraffin-drum oil-drum:old: barrel
mash-tun mash: mash-tun barrel
wort brewery: mash-tun
stockade sewer: dungeon-gate manacles cage
village town settlement hamlet square district plaza piazza neighbourhood neighborhood: village medieval-village-01
alley street slum lane:place quarter:place row:place backstreet: alley village
arcade promenade: alley
rooftop rooftops roof chimney chimney-pot: rooftops alley
city skyscraper downtown: modern-city village
house home apartment farmhouse villa rectory vicarage schoolhouse porch: family-house medieval-village-01 house
cottage cabin lodge shed hideout shelter refuge croft: cottage hut family-house
hovel hut shack hermitage: witch-hut cottage
mansion manor asylum estate haunted-house orphanage: spooky-house family-house
bar: tavern-sign beer-stein
inn tavern pub alehouse hotel taproom: inn tavern-sign beer-stein
hall guildhall guild mead-hall longhouse: viking-longhouse greek-temple
church chapel priory convent nave: church viking-church
cathedral abbey minster basilica monastery spire steeple: cathedral church
temple sanctuary sanctum: greek-temple byzantin-temple mayan-pyramid
shrine altar: crystal-shrine star-altar shinto-shrine
crypt catacomb tomb mausoleum ossuary: crypt-entrance tombstone sarcophagus
grave gravestone headstone: graveyard grave-flowers tombstone
graveyard cemetery churchyard burial-ground boneyard necropolis consecrated-ground hallowed-ground plot:place plague-pit mass-grave bone-yard: churchyard graveyard
gallows scaffold: gibbet
ruin rubble ruined-abbey ruined-chapel ruined-church ruined-keep ruined-castle ruined-fort: castle-ruins ancient-ruins
pyramid: great-pyramid mayan-pyramid
egyptian egypt: great-pyramid
monument statue sculpture bust figurine pedestal: stone-bust obelisk ancient-columns
museum gallery:place: museum
venus apollo torso carving bronze:museum marble:museum head:museum: stone-bust
idol totem: totem-head
specimen specimen-jar eye-of-newt jar:grim: specimen-jar
exhibit display-case showcase case:museum cabinet:museum: display-case stone-bust
porcelain china ceramic: amphora teapot
saucer teacup tea-cup: coffee-cup-and-saucer teapot
canopic-jar: amphora
vase: glass-vase amphora
zoo menagerie aviary: elephant bird-cage
arena colosseum stadium: coliseum
labyrinth: maze
school university academy college: book-pile open-book
lab laboratory: bubbling-flask test-tubes microscope
reagent funnel retort: bubbling-flask
glassware: glass-vase
still:item alembic: copper-still bubbling-flask
crucible smelter:item melting-pot molten-bronze molten-metal mould:item mold:item casting: crucible
market bazaar stall marketplace ticket-booth booth kiosk:old box-office mart emporium awning trestle:item applecart: market-stall
shop store cafe diner restaurant supermarket mall grocery boutique kiosk trading-post: shop
mill: windmill water-mill
watermill waterwheel: water-mill
forge smithy furnace: forge anvil
bellows: bellows
workshop workbench bench:clock workshop:clock tweezers pliers: workbench
foundry ironworks smeltery: forge
mine quarry: gold-mine mine-wagon
mine-cart minecart cart:mine wagon:mine ore-cart tub:mine: mine-wagon
adit gallery:mine level:mine drift:mine tunnel:mine prop:mine: gold-mine
shaft:mine mineshaft mine-shaft pit:mine colliery pithead winch:mine lift:mine flood:mine: mine-shaft
shaft workings diggings: mine-shaft gold-mine
cage:mine cage:item: bird-cage
well wellspring: well
fountain healing-spring sacred-spring geyser: water-fountain
font font:item: baptismal-font water-fountain
bridge causeway footbridge: stone-bridge rope-bridge drawbridge
fence border: wooden-fence
fold sheepfold paddock pen:place pasture: wooden-fence sheep
signpost sign: direction-signs wooden-sign
crossroad crossroads fork:place waypoint junction:old: direction-signs
camp tent encampment barracks: camping-tent barracks-tent forest-camp
campground campsite: camping-tent
shipyard: lighthouse anchor shooner-sailboat
revenue-cutter packet:sea lugger ketch dhow junk:sea flotilla regatta: shooner-sailboat small-fishing-sailboat
flat-calm calm:event: small-fishing-sailboat
trawler smack:sea: fishing-boat small-fishing-sailboat
steamboat steamship steamer riverboat: paddle-steamer
low-tide ebb ebb-tide slack-water: cove
beach coast shore seaside coastline strand shoreline seashore: island cove
cove bay creek:sea sea-cave creek:old inlet: cove harbour
dock pier jetty: pier lighthouse anchor
harbour harbor port docks quay wharf waterfront: harbour pier
bank: strongbox locked-chest gold-stack
safe: safe
vault treasury: vault strongbox
office: briefcase office-chair desk
station railway railroad train express: steam-locomotive
siding points:rail switch:rail junction level-crossing: railway-signal steam-locomotive
marshalling-yard: railway-signal
rail rails track:rail line:rail tunnel:rail cutting:rail tramway branch-line: railway-tunnel railway-signal
space-station: defense-satellite
monorail maglev metro subway train:now express:now: subway
airport plane flight airfield runway hangar aircraft jet: commercial-airplane biplane
portal: magic-gate magic-portal portal
hell underworld: daemon-skull burning-skull
heaven paradise: heaven-gate
blockade roadblock: barricade barrier
# Vehicles
boat skiff punt dinghy rowboat coracle longboat lifeboat gondola: rowboat sailboat small-fishing-sailboat
lifeboat-station keel hull: rowboat
barge narrowboat: canal-barge rowboat
ferry ferryboat ferry-boat: river-ferry rowboat
dead-calm becalmed doldrums: small-fishing-sailboat sailboat
ship fleet frigate galleon warship flagship man-o-war vessel armada merchantman freighter: caravel shooner-sailboat small-fishing-sailboat trireme
figurehead plank:sea gangplank: caravel
sloop schooner brig brigantine clipper cutter:sea yacht: shooner-sailboat small-fishing-sailboat sailboat
longship: drakkar
shipwreck wreck wreckage flotsam jetsam ship-graveyard: ship-wreck
rocks:sea rock:sea skerry shoals:sea reef:event reef:place sea-stack sea-cliff sea-cliffs cliff headland: sea-cliff
oar paddle punt-pole barge-pole boathook boat-hook rowlock pole:item: paddles
rudder tiller helm:sea wheel:sea: ship-wheel
mast rigging: crow-nest sail
airship dirigible: zeppelin air-balloon
wagon cart: old-wagon
covered-wagon prairie-schooner wagon-train supply-wagon chuck-wagon: covered-wagon
coach carriage stagecoach: stagecoach old-wagon
hearse: funeral-hearse stagecoach
caravan showman-wagon vardo: caravan old-wagon
wheel axle: cartwheel
car taxi vehicle sedan cab limousine motorcycle garage: city-car race-car truck
bicycle bike: dutch-bike velocipede
tire tyre: flat-tire tyre
sled sledge sleigh: sled
# Arms
weapon armory armoury arsenal: crossed-swords battle-axe broadsword crossbow
arm arms: crossed-swords
sword blade longsword greatsword claymore: broadsword two-handed-sword relic-blade ancient-sword rune-sword
cutlass sabre saber rapier scimitar: crossed-sabres two-handed-sword
dagger dirk: plain-dagger broad-dagger sacrificial-dagger
lancet scalpel razor: plain-dagger
knife: bowie-knife kitchen-knives
axe: battle-axe war-axe sharp-axe wood-axe
hammer mallet maul: warhammer thor-hammer claw-hammer
sledge:mine sledgehammer: warhammer
mace morningstar: flanged-mace spiked-mace
club cudgel: wood-club spiked-bat
spear lance pike javelin: barbed-spear spears
harpoon: harpoon barbed-spear
spear-gun gaff: harpoon
fishing-rod bait lure hook fishhook fishing-line: fishing-pole
bow longbow shortbow: pocket-bow bow-arrow
arrow: arrow-cluster quiver broadhead-arrow
stake: wood-club crucifix
staff rod cane: wizard-staff crescent-staff skull-staff
crutch stilts stilt: wizard-staff
crook:item: shepherds-crook
sceptre scepter: orb-wand
wand: crystal-wand fairy-wand orb-wand
gun pistol firearm handgun tommy-gun: revolver pistol-gun blunderbuss
rifle shotgun carbine: winchester-rifle musket
flintlock pistol:old gun:old musket: blunderbuss
cannon broadside cannonade cannonball artillery: pirate-cannon cannon
bomb explosive ammunition ammo: unlit-bomb dynamite time-bomb
bullet cartridge: bullets silver-bullet
armor armour mail:item cuirass hauberk chainmail plate-mail: breastplate chest-armor leather-armor chain-mail
suit-of-armour suit-of-armor: breastplate
shield buckler aegis: checked-shield round-shield griffin-shield templar-shield
helm helmet: visored-helm heavy-helm crested-helmet
trap snare pitfall: wolf-trap mantrap box-trap
flag banner standard pennant: knight-banner flying-flag vertical-banner
# Treasure and magic
treasure hoard chest coffer cache trove casket: open-treasure-chest locked-chest chest
toy-chest toy-box toybox: toy-chest chest
toyshop toy-shop: toy-chest
ware prop curiosity oddity trinket:item: chest swap-bag gem-pendant
dust:item powder ashes:item: swap-bag
lock-of-hair braid plait: gem-pendant
locket: open-locket gem-pendant
cameo: open-locket
sea-chest steamer-trunk trunk footlocker: chest locked-chest
coin gold money penny doubloon shilling ducat sixpence florin: two-coins coins coins-pile cash
obol token fare:item toll:item groat farthing guinea halfpenny: two-coins
purse pouch bag sack: swap-bag cash knapsack
belonging accessory bedroll: knapsack
satchel pack:item rucksack: knapsack backpack
silver copper bronze tin ingot iron steel metal brass nickel mithril alloy: metal-bar anvil
coal charcoal scuttle:item soot: coal-pile
gem jewel gemstone diamond ruby sapphire opal amber jade moonstone: cut-diamond emerald gems
sea-glass: emerald
crystal shard amethyst quartz prism: crystal-growth floating-crystal crystal-cluster
geode: crystal-growth
shard:item splinter broken-glass cullet: glass-shards crystal-growth
pearl: oyster-pearl pearl-necklace
amulet talisman pendant medallion brooch charm trinket necklace: gem-pendant necklace tribal-pendant gem-necklace
bone-charm fetish: tribal-pendant
ring signet: diamond-ring ring skull-ring
bracelet torc: torc
crown diadem circlet coronet: crown queen-crown imperial-crown tiara
throne: stone-throne
chalice goblet grail cup: jeweled-chalice holy-grail
glass:item: jeweled-chalice
reliquary monstrance: reliquary jeweled-chalice
orb sphere: crystal-ball dragon-orb
rune runestone glyph sigil: rune-stone pentacle
potion elixir tonic brew draught philtre tincture phial dose concoction extract essence cordial snake-oil: potion-ball health-potion standing-potion round-potion magic-potion
bottled witch-bottle: potion-ball
love-potion: health-potion
poison venom toxin arsenic cyanide: poison-bottle
vaccine serum injection: syringe vial medicine-pills
medicine antidote: vial syringe
medbay sickbay infirmary hospital clinic surgery: first-aid-kit syringe
salve ointment balm: cloth-jar pestle-mortar
plaster mustard-plaster compress pestle mortar: pestle-mortar
rag bandage:old gauze bandage medicine:old medical-bag doctor-bag: bandage-roll
censer thurible joss-stick joss-sticks: incense
cross: crucifix
rosary bead: prayer-beads
skull: death-skull candle-skull skull-crossed-bones
shrunken-head: death-skull
bone rib spine remains whalebone scrimshaw: crossed-bones
marrow gourd squash: pumpkin
heart: hearts
gaze stare glare sight eye: all-seeing-eye semi-closed-eye
hand finger: skeletal-hand evil-hand hand
claw talon: claw monster-grasp
paw monkey-paw: skeletal-hand
wing: feathered-wing
feather plume: feather
pelt hide fur leather skin fleece: animal-hide
tusk ivory: ivory-tusks
antler: stag-head
egg hatching clutch:animal: nest-eggs big-egg
dragon-egg: dragon-egg
nest: nest-eggs nest-birds
shell seashell: scallop spiral-shell nautilus-shell
conch: conch-shell scallop
footprint track: footsteps boot-prints
# Paper
book tome journal diary ledger almanac codex manuscript logbook log:sea bible manual bestiary cookbook hymnal: book-cover secret-book open-book black-book
grimoire spellbook necronomicon: spell-book evil-book secret-book
scroll parchment page recipe poem: scroll-unfurled tied-scroll scroll-quill
map chart sketch: treasure-map
blueprint plans:item schematic diagram: blueprint
atlas: open-book treasure-map
tide-table timetable manifest bill-of-lading permit:item papers:item pass:item: scroll-unfurled
letter message mail note telegram email postcard: envelope scroll-quill
library-card card:books notice:books telegraph: envelope
mailbag postbag mail-sack: mailbag envelope
message-in-a-bottle: bottled-message
poster notice placard: wanted-reward scroll-unfurled
file dossier document: files papers
quill ink inkwell pen: quill-ink fountain-pen
seal stamp date-stamp: wax-seal
sealing-wax: sealing-wax wax-seal
portrait painting picture canvas fresco mosaic masterpiece mural: old-portrait
camera selfie: photo-camera
badge: police-badge law-star
keycard: key-card
tape cassette recording: audio-cassette
# The household
kettle: copper-kettle teapot-leaves
tea teapot tea-party tea-set samovar: teapot teapot-leaves
mug cocoa: coffee-cup coffee-mug
pot pan kitchen: cooking-pot saucepan camp-cooking-pot
platter tray tureen griddle: cooking-pot
hearth fireplace fireside grate fender andiron roaring-fire log-fire: fireplace
stove kitchen-range scullery: furnace
oven bakery:old bakehouse: bread-oven furnace
kiln: brick-kiln furnace
boiler boiler-room boiler:rail: boiler
lantern lamp lamplight: lantern-flame old-lantern lantern
false-light false-lights wrecking-light lampshade burner:item gas-mantle: lantern-flame
signal:rail signal-box semaphore: railway-signal lantern-flame
streetlamp lamppost gaslight street-lamp lamp-post: street-light lantern
candle candlestick taper candlelight wax tallow: candle-holder lit-candelabra votive-candles
votive: votive-candles
wick sconce rushlight: candle-holder
snuffer guttering-flame dying-flame guttering-candle last-flame fuse:event: snuffed-candle
candelabra: lit-candelabra
chandelier: chandelier
clapper tenor:bells treble:bells tongue:bells: ringing-bell
bell toll:sea: ringing-bell handbell
handbell: handbell ringing-bell
clock: cuckoo-clock pocket-watch clock-tower
grandfather-clock longcase: grandfather-clock cuckoo-clock
pendulum counterweight plumb-bob plumb-line: pendulum-swing grandfather-clock
watch timepiece dial face:clock chronometer thermometer watch-chain fob hour-hand minute-hand: pocket-watch
barometer weather-glass: barometer
mirror looking-glass hall-of-mirrors mirror-maze funhouse reflector: mirror-mirror
key: key skeleton-key
lock: padlock combination-lock
keyhole: padlock
lockpick: lockpicks
collar leash cuff: crossed-chains manacles
chain shackle fetter: manacles crossed-chains
rope cord knot twine harness cable tether: rope-coil lasso
bridle rein stirrup: saddle horseshoe
saddlebag: saddle
net: fishing-net bug-net
lobster-pot crab-pot creel eel-trap fish-trap: lobster-pot
grappling-hook grapnel: grapple
box crate cabinet cupboard drawer wardrobe closet dresser lockbox: wooden-crate chest locked-chest
commodity stock consumable: wooden-crate barrel
tea-chest merchandise wares: wooden-crate
music-box: music-box chest
snuffbox snuff-box pillbox jewel-box: music-box locked-chest
gift: present
parcel package: tied-parcel present
barrel keg cask: barrel cellar-barrels
powder-keg gunpowder powder:item blasting-powder: powder-keg
bucket pail basin washtub: empty-wood-bucket-handle
basket hamper pannier: basket
jar: cloth-jar mason-jar
bowl porringer: empty-bowl
urn: amphora porcelain-vase
pottery: potters-wheel amphora
canteen hip-flask: waterskin brandy-bottle
flask: bubbling-flask potion-ball
rum-ration: brandy-bottle
distillery: copper-still
bottle decanter: wine-bottle square-bottle
plate dish: meal
chair stool bench seat: wooden-chair rocking-chair armchair
table refectory dining-room mess:place: feast
bed hammock bedroom nursery bunk dormitory dorm lodging guest-room quarters mattress cushion pillow: bed
cradle crib cot: wooden-cradle bed
carpet magic-carpet flying-carpet: flying-carpet rolled-cloth
cloth silk linen textile fabric curtain sheet napkin velvet ribbon satin cotton tweed sash canvas:item tarpaulin sailcloth sail:item apron handkerchief kerchief: rolled-cloth
laundry washing washday: washing-line rolled-cloth
tapestry: tapestry rolled-cloth
quilt blanket: patchwork-quilt rolled-cloth
thread thimble sewing-kit sewing embroidery bobbin: sewing-needle
pin pincushion hairpin hatpin: pincushion sewing-needle
spindle distaff: spinning-wheel
loom: hand-loom spinning-wheel
weft warp:item: hand-loom
wool yarn knitting string stitch: wool yarn
broom broomstick: broom magic-broom
brush mop duster: broom
shovel spade: spade
rake hoe: rake pitchfork
pickaxe pick: pickaxe
plough plow yoke: plow
saw: hand-saw
wrench: spanner
lumber timber firewood driftwood: wood-pile log planks
timber-prop pit-prop woodshed sleepers:rail kindling faggot peat turf:item: wood-pile
plank: planks
tinderbox flint:item tinder-box tinder: tinderbox torch
match matches matchbook: matchbox torch
glasses monocle reading-glasses glasses:item: spectacles
lens loupe eyeglass: magnifying-glass
pipe tobacco: smoking-pipe
cigar: cigar smoking-pipe
marionette: puppet
toy plaything: toy-chest teddy-bear rocking-horse puppet
cymbal rattle:item: drum
teddy teddy-bear: teddy-bear
dice die: rolling-dices
chess: chess-knight chess-king
ball football: soccer-ball beach-ball
balloon: air-balloon balloons
firework fireworks firecracker: fireworks
luggage luggage:old baggage baggage:old valise portmanteau carpetbag: suitcase
horn bugle: hunting-horn mighty-horn
fiddle cello: violin
lute mandolin: lute
piano: grand-piano
organ: pipe-organ
panpipe: pan-flute
telephone phone: rotary-phone smartphone
radio transmitter recorder stereo amplifier: pocket-radio
computer terminal console screen monitor dashboard: laptop server-rack
engine machine motor clockwork mechanism contraption cog cogwheel gearbox sprocket ratchet flywheel gear:clock wheel:clock machinery dynamo piston gauge: gears clockwork cog
mainspring hairspring spring:clock escapement movement:clock balance:clock: mainspring gears
fuel gasoline petrol oil: jerrycan oil-drum amphora
cargo freight shipment: wooden-crate barrel cargo-crate
contraband stash: contraband wooden-crate
warehouse:old: warehouse contraband
scrap salvage junk debris: gears cog
garbage trash rubbish: trash-can
# Clothes
cloak mantle shawl veil hood cowl: cloak cape robe
furs fur-coat: cloak animal-hide
veil:bees oilskin oilskins greatcoat coat:old raincoat:old jacket:old uniform:old muffler oilskin-hat sou-wester: cloak
coat jacket overcoat uniform sweater cardigan raincoat trenchcoat suit: pirate-coat
gown dress: large-dress
costume skirt garment clothing attire apparel: large-dress cloak
hat cap bonnet: top-hat pointy-hat flower-hat
hat-box hatbox: top-hat
mask: carnival-mask ceremonial-mask domino-mask
boot: boots leather-boot walking-boot
waistcoat vest jerkin doublet: waistcoat
pharaoh-mask death-mask burial-mask funeral-mask: burial-mask
wooden-ruler: quill-ink
tea-ceremony: teapot
walking-stick: shepherds-crook
ferry-crossing: river-ferry
banana-tree date-palm: palm-tree
rapids cataract hot-spring: waterfall
step-pyramid jungle-temple ziggurat: mayan-pyramid
throwing-star shuriken: shuriken
bamboo bamboo-grove bamboo-forest: bamboo
peg-leg wooden-leg: pirate-flag
eye-patch: eyepatch
crow-nest: crow-nest
blackboard chalkboard textbook schoolbook: open-book
ink-brush paintbrush: paint-brush
tape-measure: sewing-needle
cash-register: two-coins
dunce-cap: pointy-hat
straw-hat sun-hat pith-helmet: western-hat
lace lace-collar scarf rug prayer-rug prayer-mat: rolled-cloth
glove: gloves winter-gloves
shirt blouse tunic: shirt
perfume perfume-bottle scent: perfume-bottle
soap bar-of-soap: soap
button: single-button button-jar
needle darning-needle: long-needle sewing-needle
shoe slipper dancing-shoe: dancing-shoes boots
crampon crampons snowshoes snowshoe snow-shoes: boots
wellington wellies: rubber-boot
gloves: gauntlet
mitten muff: winter-gloves
# Food
meal lunch ingredient: bread cheese-wedge hot-meal cornucopia
breakfast frying-pan skillet bacon pancake omelette haggis: sausage
supper dinner: roast-chicken pie-slice bread
spit rotisserie: kebab-spit roast-chicken
bread loaf bakery dough sourdough bun baguette toast: bread sliced-bread
cake dessert pudding muffin pastry scone trifle: cake-slice cupcake
pie tart custard flan: pie-slice
biscuit hardtack: rations gingerbread-man
gingerbread: gingerbread-man
candy sweet sugar toffee treat: wrapped-sweet spiral-lollipop
lollipop chocolate: wrapped-sweet
candyfloss candy-floss cotton-candy toffee-apple: popcorn
cheese wheel-of-cheese: cheese-wedge
butter churn dairy: churn
soup stew broth curry sauce porridge gruel chowder: camp-cooking-pot cooking-pot
jam preserves marmalade chutney tinned canned tin:item bean:item beans:item pickle pickles preserve mustard: cloth-jar
leech-jar: leeching-worm
honey honey-pot syrup treacle: honeypot honey-jar honeycomb
royal-jelly jelly:bees nectar:bees: honeypot
honeycomb comb:bees cell:bees wax:bees beeswax propolis queen-cell: honeycomb
beehive hive apiary: tree-beehive beehive
skep: beehive
apple fruit: shiny-apple fruit-bowl
dragon-fruit pomegranate quince: shiny-apple
cider scrumpy: cider-jug
cider-press wine-press olive-press: cider-press
vegetable salad lettuce: cabbage carrot
peas pea: cabbage
bean beans magic-beans: sprout
turnip radish: beet raddish
onion: onion-heap garlic
salt-circle magic-circle summoning-circle: pentacle
meat ham roast venison mutton: ham-shank meat steak
beef pork: ham-shank
skewer kebab grill: kebab-spit
pasta spaghetti ramen noodle: noodles
rice: bowl-of-rice
sushi: sushis
pizza: pizza-slice full-pizza
burger: hamburger
fries: french-fries
ice-cream sundae: ice-cream-cone
milk cream pitcher ewer flagon carafe: jug
oil-can oilcan lamp-oil oil:old grease paraffin kerosene: oil-can
coffee espresso latte: coffee-cup coffee-mug coffee-pot
beer ale mead tankard drink nightcap: beer-stein beer-horn
wine champagne winery: wine-bottle wine-glass
brandy whisky whiskey gin rum grog moonshine liquor vodka spirits:item absinthe vinegar: brandy-bottle wine-bottle barrel
cocktail: martini
lemonade juice: jug lemon
# Space
starship spaceship spacecraft ship:space freighter:space cruiser:space frigate:space fleet:space flagship:space vessel:space transport:space dreadnought:space carrier:space destroyer:space corvette:space hauler:space derelict:space wreck:space hulk:space hull:space barge:space ark:space: spaceship interceptor-ship scout-ship starfighter space-shuttle
fighter:space bomber:space scout:space interceptor:space wing:space: starfighter scout-ship interceptor-ship
tug:space pod:space salvage:space lander capsule escape-pod dropship: lunar-module apollo-capsule space-shuttle
shuttle: space-shuttle lunar-module
probe beacon:space buoy:space relay:space array:space: satellite spoutnik radar-dish
station:space hub:space market:space: defense-satellite habitat-dome base-dome
colony:space outpost:space base:space habitat:space farm:space city:space: habitat-dome base-dome
colony: village
cannon:space turret:space battery:space railgun: laser-turret walking-turret ray-gun
laser phaser blaster beam gun:space rifle:space pistol:space weapon:space cutter:space torch:space lance:space: ray-gun laser-blast
space-helmet: astronaut-helmet
force-field: shieldcomb
plasma-cutter cutting-torch: ray-gun
blade:space sword:space: energy-sword
missile torpedo:space salvo warhead nuke torpedo: rocket
shield:space deflector barrier:space field:space cloak:space forcefield plating:space: shieldcomb energy-tank
hyperdrive thruster drive:space booster:space: jetpack turbine
reactor core:space conduit generator fuel:space coil:space: reactor atom
gate:space stargate: star-gate teleport
mine:space rig:space rover: mars-curiosity drill lunar-module
suit:space armor:space armour:space spacesuit exosuit: space-suit battle-mech
cargo:space crate:space container hold:space: cargo-crate
planet world giant:space gas-giant moon:space homeworld: ringed-planet jupiter
space nebula cosmos void galaxy sector: galaxy ringed-planet
gravity gravity-well anomaly rift:space storm:space: vortex galaxy
black-hole singularity: galaxy vortex
supernova nova flare pulsar quasar star:space sun:space: star-prominences eclipse-flare
asteroid-field asteroid-belt debris:space debris-field: asteroid
sensor scanner radar antenna uplink: radar-dish satellite
data server network database mainframe firewall black-box: cpu server-rack
implant chip circuit: microchip cyber-eye
stasis cryo cryopod cryo-sleep stasis-pod: cryo-chamber
airlock hatch bulkhead: airtight-hatch
oxygen: scuba-tanks
plasma: plasma-bolt
# The names of types, for a card whose own name suggests nothing
item equipment gear kit object good: chest knapsack backpack toolbox
resource supply material: wooden-crate barrel wood-pile flour
ballast sandbag sand:item bran meal:item grist sack:mill: flour
artifact artefact relic heirloom curio antique keepsake memento: gem-pendant jeweled-chalice locked-chest amphora rune-stone
building structure: medieval-village-01 stone-tower windmill wood-cabin
tech technology module component system device gadget: microchip cpu gears satellite
spike:rail nail rivet screwdriver screw spike spikes peg hinge tool implement: hammer-nails
tongs pincers: smiths-tongs
chisel gouge adze auger gimlet awl rasp file:item: chisel hammer-nails
big-top circus tent:circus ring:circus top:circus marquee sideshow freak-show fairground funfair: big-top medieval-pavilion
centre-ring center-ring: big-top
carousel merry-go-round roundabout: carousel
rocking-horse hobby-horse: rocking-horse
ferris-wheel big-wheel: ferris-wheel carousel
trapeze high-wire wire:circus: trapeze tightrope
barrel-organ hurdy-gurdy harmonica concertina: accordion
juggling-clubs juggling-pins juggling-balls club:circus hoop ring-of-fire: juggling-clubs
gold-vein: ore gold-mine
seam vein lode motherlode mother-lode nugget deposit:mine face:mine: gold-vein ore
gold-pan: gold-vein
bookshelf bookcase shelf stack:books stacks library archive bookstore bookshop: bookshelf book-pile
dinosaur-skeleton dinosaur-bones: dinosaur-bones
submersible sub: submarine
diving-bell bathysphere bathyscaphe: diving-bell
air-tank air-hose diving-suit: diving-helmet
sonar: compass
dreamcatcher: dream-catcher
paper-lantern: paper-lantern asian-lantern
sky-lantern: sky-lanterns paper-lantern
tea-house teahouse tearoom: teahouse
battering-ram: siege-ram
courtroom: gavel
mango: pear
battlefield: battle
sea-fog sea-fret haar sea-mist fog:sea fog-bank fret:event spray:event: sea-fog
kitchen-fire: kitchen-fire
ghost-ship phantom-ship: ghost-ship
plague-cart dead-cart corpse-cart: plague-cart
mirage: oasis
noon:event heat:event sun:desert sunstroke heatstroke: drought
beaked-mask beak-mask doctor-mask: plague-mask
dragon-scale: shield
wrong-way: wrong-turn
roast-boar roast-pig suckling-pig boar-head hog-roast: boars-head
quadrant: astrolabe
sextant: sextant astrolabe
stone-angel angel-statue weeping-angel: stone-angel
canteen:desert water:desert water-skin wineskin: waterskin
fog-horn fog-station: foghorn
horn:sea: hunting-horn foghorn
eyepatch: pirate-flag
tooth fang:item: fangs
boiling-oil boiling-pitch pitch:item tar burning-oil: cauldron
garrison:event: siege
caravan:desert camel-train dune dunes desert sand: desert oasis
flats: desert
spoon sieve colander: ladle
life-ring lifebelt life-belt lifebuoy cork-jacket life-jacket float:item: buoy
hard-hat: mining-helmet
smoker:old smoker:bees smoker:item bee-smoker: bee-smoker
parasol: umbrella
skates skate:item: ice-skate
brass-lamp genie-lamp: magic-lamp
kennel: sitting-dog
pigsty sty: pig
rookery: raven
dovecote: dove
measure weight weights steelyard balance:item: scales
barrow:item: wheelbarrow
snowball: snowman
top:item whipping-top: spinning-top
tuning-fork pitch-pipe: tuning-fork
plane:item spokeshave lathe shavings plane:old: wood-plane
hoist pulley windlass capstan winch crane:item derrick block-and-tackle scaffolding scaffold:item: timber-hoist
winding-key clock-key winder: winding-key
weathervane weathercock vane wind-vane: weathervane
candle-mould dipping-rack dipping-vat candle-rack drying-rack chandlery dips: candle-rack
vat dye-vat dye:item dye-pot woad: dye-vat
shuttle:old: weaving-shuttle
blowpipe blowing-iron punty glassworks glory-hole: glass-blowpipe
potter-wheel: potters-wheel
press:item printing-press press:old print-shop printworks: printing-press
type:item type-case typeface woodblock: type-case
window pane windowpane shutter casement: window
postbox pillar-box letterbox mailbox: post-box
ship-in-a-bottle: ship-in-bottle
bell-jar cloche: glass-dome
dolls-house doll-house: dollhouse
mannequin dummy: dress-form
stained-glass rose-window: stained-glass window
keys: keyring key
roller:item brayer: ink-roller
toy-soldier nutcracker: tin-soldier
building-blocks: toy-blocks
puppet-show: puppet-theatre
nesting-dolls: matryoshka-dolls
cocoon: silkworm
damson: plum
clay-mould clay-mold bell-mould bell-mold mould:bells mold:bells: bell-mould
pinecone: pine-cone
sandcastle: sand-castle
granary silo:old storehouse storehouse:old storeroom:old store:place: granary barn
# Words whose icons would be puns, or slurs.
state side front back top center inside left right face head point way line set round surprise: ""
western major don ben tom frank dick jimmy graham ray flat steady dear entire: ""
apache gypsy lesbian gay negro jew indian eskimo squaw oriental native suicide rape abuse abused: ""
grange loft hayloft: barn
tannery:old bathhouse:old: family-house
hospital:old infirmary:old almshouse:old school:old schoolhouse:old: family-house church
academy:old university:old college:old: clock-tower
