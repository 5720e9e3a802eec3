# Animals, monsters and robots, for make_icon_index.py. Model-labelled.
# Each line is "words: icons", the best icon first: one that has a drawing, if that is as true.
# A hyphen joins the words of a phrase.
animal predator carnivore wildlife: boar wolf-head bear-head lynx-head deer fox
malamute: wolf-head sitting-dog
hyena: wolf-head
buck roebuck fauna: deer
beast: boar werewolf bear-head bogeyman troglodyte
thing:animal lurker stalker:animal enemy: bogeyman
critter pet familiar: fox cat squirrel hedgehog rabbit sitting-dog
bogeyman boggart bugbear bogle bogey boogeyman: bogeyman imp
knocker tommyknocker kobold:mine brownie hob krampus: imp
monster fiend behemoth monstrosity grendel: bogeyman werewolf troglodyte gargoyle
eldritch aberration shoggoth: giant-squid tentacles-skull brain-tentacle eyestalk
squid: squid giant-squid
horror abomination nightmare: bogeyman spectre werewolf
dragon drake wyrm lindworm: wyvern spiked-dragon-head dragon-head sea-dragon double-dragon
jelly:animal jelly:space: jellyfish slime
blot ink-blot: slime
jelly:sea man-o-war:animal: jellyfish
fritillary skipper:animal hairstreak swallowtail tortoiseshell: butterfly
insect: butterfly flying-beetle bee ant
flea tick:animal louse lice mite bedbug: flying-beetle ant
hivemind overmind hive-mind symbiote hatchling:space larva:space grub:space hive:space nest:space egg:space: alien-bug alien-egg
bear:space: alien-bug
stork: stork-delivery heron
plover lapwing sandpiper snipe oystercatcher avocet curlew dunlin turnstone: sandpiper heron
slow-worm: snake
anemone:animal sea-anemone: sea-anemone coral
clam cockle mollusc mollusk: scallop mussel
whelk: conch-shell scallop
mussel mussel:animal: mussel scallop
winkle periwinkle:animal: scallop
barnacle limpet: barnacles scallop
raccoon: raccoon-head
musk-ox muskox ox yak: charging-bull bison
myconid: mushroom
sylph: fairy spark-spirit
husk ghast: shambling-zombie spectre
broodling broodmother:old: hanging-spider
sentinel:animal guardian:animal: rock-golem gargoyle
devourer maw:animal ravager: bogeyman werewolf
hellcat sabertooth sabretooth: feline tiger
sabre-tooth saber-tooth: tiger
wurm lindwurm naga lamia: sea-serpent snake
river-serpent lake-serpent water-serpent river-dragon lake-monster river-monster water-dragon serpent:sea: sea-serpent sea-dragon
hydra hydra:animal: hydra
creature:grim beast:grim: bogeyman werewolf
creature: bogeyman griffin-symbol werewolf boar
dipper wagtail pipit treecreeper nuthatch: wren finch
doppelganger: two-shadows
shapeshifter skinwalker: werewolf
flesh-golem: frankenstein-creature
shambler the-dead walking-dead restless-dead: shambling-zombie raise-skeleton
leviathan:space whale:space: sperm-whale giant-squid
crawler creeper burrower skitterer: earth-worm hanging-spider
scale:animal: gecko wyvern
fang:animal pelt:animal howl:animal: wolf-head direwolf
wing:animal: wyvern bat
bats: bat-colony bat
invertebrate minibeast arthropod pollinator: flying-beetle bee butterfly
waterfowl wader: duck heron
seabird: seagull puffin
mammal: fox deer badger hedgehog rabbit
creature:space beast:space monster:space lifeform:space lifeform predator:space parasite:space horror:space: alien-bug giant-squid slime
spawn hellspawn: imp slime
ogre: ogre troll troglodyte
snow-leopard: snow-leopard
leopard jaguar cheetah ocelot: leopard feline
wyrmling whelp dragonling dragonet drakeling hatchling baby-dragon young-dragon: young-dragon wyvern
imp gremlin homunculus: imp gargoyle
elemental: rock-golem ice-golem spark-spirit ifrit
fire-elemental flame-spirit fire-spirit efreet: djinn
golem colossus construct: rock-golem ice-golem golem-head metal-golem-head
thunderbird roc: eagle-head hawk-emblem
phoenix firebird: phoenix
kraken tentacle: giant-squid kraken-tentacle octopus curled-tentacle
ink-cloud cuttlefish: octopus
leviathan sea-monster sea-serpent: sea-serpent sea-dragon sea-creature
treant ent treefolk: tree-face evil-tree shambling-mound
selkie: juggling-seal mermaid
mermaid siren naiad nixie merfolk merman rusalka undine merrow: mermaid
kelpie pooka puca zebra filly mount: horse-head
wisp willowisp will-o-wisp will-o-the-wisp marsh-light corpse-light ghost-light dust-devil corpse-candle jack-o-lantern:animal foxfire: spark-spirit
griffin gryphon griffon hippogriff manticore chimera: griffin-symbol lion
basilisk cockatrice: horned-reptile snake
kobold lizardfolk: lizardman horned-reptile
genie djinni: djinn magic-lamp
yeti bigfoot wendigo: sasquatch
ooze slime blob sludge: slime acid-blob
mimic: mimic-chest
gorgon medusa: medusa-head
sphinx: egyptian-sphinx
cyclops beholder: ogre eyestalk
werewolf lycanthrope wolfman: werewolf
mummy: mummy-head
scarecrow strawman effigy straw-man: scarecrow
gargoyle grotesque: stone-gargoyle gargoyle
headless-horseman headless-rider dullahan: headless-horseman
centaur satyr faun: centaur
minotaur: minotaur
harpy: harpy
angel seraph archangel cherub: angel-wings angel-outfit
robot android bot automaton droid synth: vintage-robot robot-golem tracked-robot android-mask
mechanical-turk: vintage-robot
mech mecha walker:space: battle-mech missile-mech mecha-head
drone: delivery-drone spider-bot
nanite nanobot: spider-bot
ai: artificial-intelligence
xenomorph xeno swarm:space brood:space queen:space: alien-bug alien-egg alien-skull
# Mammals
wolf warg coyote jackal: wolf-head direwolf
dog puppy pup mutt terrier spaniel retriever poodle lurcher: sitting-dog labrador-head basset-hound-head
origami-crane paper-crane: heron
tanuki red-panda: raccoon-head
swordfish marlin: salmon
piranha: piranha
sheepdog collie herding-dog sled-dog husky: sheepdog
bloodhound greyhound: basset-hound-head sniffing-dog
hound mastiff hellhound wolfhound watchdog barghest black-dog shuck: hound sniffing-dog
church-grim: hound
fox vixen: fox fox-head
cat kitten tabby tomcat kitty mouser: cat arched-cat hollow-cat
panther cougar puma: feline tiger
lynx wildcat bobcat: lynx-head
tiger: tiger tiger-head
lion lioness: lion
bear grizzly cub: bear-head bear-face
hare bunny rabbit: rabbit rabbit-head
beaver muskrat: beaver
otter: otter
deer antelope gazelle prey: deer stag-head
stag elk moose hart reindeer caribou: deer stag-head deer-head
doe hind: doe fawn
fawn: fawn doe
cow cattle herd livestock calf heifer: cow charging-bull bison
bull aurochs: charging-bull bison
stampede: stampede
buffalo bison: bison buffalo-head
horse pony mare stallion steed colt foal warhorse charger mustang destrier: horse-head cavalry
donkey mule: donkey
sheep lamb ewe: sheep
ram ram:animal: ram-profile goat
goat ibex: goat ram-profile
pig piglet sow hog swine: pig boar
boar warthog: boar
rat vermin rodent: rat seated-mouse
pest: rat cricket
mouse dormouse vole shrew hamster: seated-mouse field-mouse
stoat weasel ferret ermine: stoat pine-marten
marten mink polecat pine-marten: pine-marten stoat
squirrel chipmunk: squirrel
badger wolverine skunk: badger
mole: mole
hedgehog: hedgehog
bat: bat evil-bat swamp-bat
monkey baboon lemur: monkey mandrill-head
ape gorilla chimp: monkey
rhino rhinoceros: rhinoceros-horn
seal:animal seal:sea sea-lion: juggling-seal
whale orca narwhal: sperm-whale whale-tail
# Birds
bird fowl flock migrant: finch wren magpie raven heron duck
songbird bluebird tit sparrow cuckoo goldfinch chick cardinal:animal fledgling: finch sparrow hummingbird
canary: canary finch
blackbird starling: raven sparrow
robin: finch
swallow swift:animal martin:animal: swallow finch
wren lark thrush nightingale warbler: wren sparrow
woodpecker: woodpecker
kingfisher bee-eater: kingfisher
crow raven rook jackdaw: raven crow-dive
magpie jay: magpie
hawk falcon eagle kite:animal buzzard osprey kestrel harrier raptor:animal: hawk-emblem eagle-head eagle-emblem
vulture condor: vulture
owl owlet: owl barn-owl
heron bittern crane crane:animal: heron egret
egret: egret
gull tern seagull: seagull
albatross petrel skua fulmar shearwater gannet: albatross seagull
kittiwake: seagull cormorant
puffin: puffin
cormorant shag:animal: cormorant
dove pigeon: dove peace-dove
hen chicken turkey pheasant partridge grouse quail coop henhouse: chicken rooster
poultry: chicken
rooster cock cockerel cockcrow cock-crow: rooster
peacock peahen: peacock
goose gander gosling: goose canadian-goose
duck duckling mallard moorhen coot: duck
parrot macaw: parrot-head toucan
# The rest
snake serpent viper adder asp python viper:animal: snake rattlesnake
cobra: cobra
lizard newt reptile chameleon iguana: gecko horned-reptile axolotl
crocodile alligator gator croc: croc-jaws
dinosaur rex: dinosaur-rex velociraptor diplodocus
toad frog bullfrog amphibian: frog
frog-prince frog-king: frog-prince
turtle tortoise terrapin: tortoise sea-turtle
fish: salmon flying-trout tropical-fish school-of-fish
shoal: school-of-fish salmon
kipper sprat pilchard bloater whitebait: salmon
trout carp perch cod herring minnow catfish tuna mackerel koi goldfish bass:animal: salmon flying-trout
pike:animal sturgeon: pike-fish
eel lamprey elver: eel
shark: shark-jaws shark-fin shark-bite
starfish: sea-star
urchin:animal sea-urchin: sea-urchin sea-star
crab: sad-crab crab
lobster crayfish: lobster
shrimp prawn: shrimp lobster
snail slug sea-cucumber sea-slug nudibranch: snail
spider tarantula arachnid black-widow: hanging-spider long-legged-spider masked-spider
bug swarm cockroach infestation: flying-beetle ant long-antennae-bug spotted-bug
ant termite: ant
beetle scarab weevil: scarab-beetle flying-beetle
butterfly: butterfly
lantern-fish lanternfish anglerfish angler:animal viperfish gulper grindylow murloc: angler-fish
pufferfish blowfish puffer: pufferfish
ray:animal stingray manta skate:animal ray:sea: manta-ray
nautilus: nautilus-shell
walrus: walrus-head
moth: moth
elephant: elephant
mammoth mastodon: mammoth
pegasus: pegasus
bee bumblebee honeybee drone:bees worker:bees forager:bees scout:bees queen:bees swarm:bees brood:bees colony:bees sting:bees waggle-dance: bee
wasp hornet yellowjacket fly bluebottle blowfly mosquito gnat midge: wasp-sting
porpoise: dolphin
pelican: eating-pelican
black-cat alley-cat hissing-cat: arched-cat cat
dromedary: camel
soul: ghost
firefly glowworm glow-worm: firefly
dragonfly damselfly mayfly: dragonfly
locust grasshopper cricket: cricket
ladybird ladybug: ladybug
worm earthworm sandworm: earth-worm
caterpillar larva:bees grub:bees larvae:bees: caterpillar
bookworm silverfish woodworm: caterpillar earth-worm
leech parasite grub larva: leeching-worm maggot
