# Animals, monsters and robots, for make_icon_index.py. Model-labelled.
# Each line is "words: icons", the best icon first. A hyphen joins the words of a phrase.
animal predator carnivore wildlife: boar wolf-head bear-head lynx-head deer fox
creature beast: troglodyte boar werewolf bear-head hydra
critter pet familiar mammal: fox cat squirrel hedgehog rabbit sitting-dog
monster fiend behemoth monstrosity grendel bogeyman boggart bugbear: troglodyte werewolf shambling-mound hydra minotaur
horror abomination eldritch aberration shoggoth nightmare: tentacles-skull brain-tentacle terror eyestalk
dragon drake wyrm dragonling whelp lindworm: wyvern spiked-dragon-head dragon-head sea-dragon double-dragon
imp gremlin homunculus: imp evil-minion
elemental: ifrit rock-golem ice-golem spark-spirit
fire-elemental flame-spirit fire-spirit efreet: ifrit
golem colossus titan construct: rock-golem ice-golem golem-head metal-golem-head
thunderbird roc: eagle-head hawk-emblem
phoenix firebird: condor-emblem
kraken tentacle: giant-squid kraken-tentacle octopus curled-tentacle
leviathan sea-monster sea-serpent: sea-serpent sea-dragon sea-creature
treant ent treefolk: tree-face evil-tree shambling-mound
mermaid siren selkie naiad nixie merfolk merman rusalka undine: mermaid fish-monster triton-head
grindylow merrow murloc: fish-monster triton-head
kelpie: horse-head sea-serpent
wisp willowisp will-o-wisp will-o-the-wisp marsh-light corpse-light ghost-light: spark-spirit
griffin gryphon griffon hippogriff manticore chimera: griffin-symbol lion
basilisk cockatrice: horned-reptile snake
kobold lizardfolk: lizardman horned-reptile
genie djinni: djinn magic-lamp
yeti bigfoot wendigo: sasquatch
ooze slime blob sludge: slime acid-blob
mimic: mimic-chest
gorgon medusa: medusa-head
sphinx: egyptian-sphinx
cyclops beholder: eyestalk ogre
werewolf lycanthrope wolfman: werewolf
mummy: mummy-head
scarecrow strawman effigy: scarecrow
gargoyle: gargoyle
centaur satyr faun: centaur
minotaur: minotaur
harpy: harpy
angel seraph archangel cherub: angel-wings angel-outfit
robot android bot automaton droid synth: vintage-robot robot-golem tracked-robot android-mask
mech mecha walker:space: battle-mech missile-mech mecha-head
drone: delivery-drone spider-bot
nanite nanobot: spider-bot
ai: artificial-intelligence
xenomorph xeno swarm:space brood:space queen:space: alien-bug alien-egg alien-skull
# Mammals
wolf warg coyote jackal: wolf-head direwolf
dog puppy pup mutt terrier sheepdog spaniel collie retriever poodle lurcher: sitting-dog labrador-head basset-hound-head
bloodhound greyhound: basset-hound-head sniffing-dog
hound mastiff hellhound wolfhound watchdog barghest black-dog shuck: hound sniffing-dog
fox vixen: fox fox-head
cat kitten tabby tomcat kitty: cat hollow-cat
panther leopard jaguar cheetah cougar puma: feline tiger
lynx wildcat bobcat: lynx-head
tiger: tiger tiger-head
lion lioness: lion
bear grizzly cub: bear-head bear-face
hare bunny rabbit: rabbit rabbit-head
otter beaver muskrat: beaver
deer doe fawn hind antelope gazelle prey: deer stag-head
stag elk moose hart reindeer caribou: deer stag-head deer-head
cow cattle herd ox livestock calf heifer: cow bison charging-bull
bull aurochs stampede: charging-bull bison
buffalo yak bison: bison buffalo-head
horse pony mare stallion steed colt foal warhorse charger mustang destrier: horse-head cavalry
donkey mule: donkey
sheep lamb ewe: sheep
ram ram:animal: ram-profile goat
goat ibex: goat ram-profile
pig piglet sow hog swine: pig boar
boar warthog: boar
rat vermin rodent: rat seated-mouse
mouse dormouse vole shrew hamster: seated-mouse rat
stoat weasel ferret mink marten polecat: rat squirrel
squirrel chipmunk: squirrel
badger wolverine skunk: badger
mole: mole
hedgehog: hedgehog
bat: bat evil-bat swamp-bat
monkey baboon lemur: monkey mandrill-head
ape gorilla chimp: gorilla monkey
rhino rhinoceros: rhinoceros-horn
seal:animal seal:sea: juggling-seal
whale orca narwhal: sperm-whale whale-tail
# Birds
bird fowl flock migrant: finch raven heron barn-owl duck goose
robin wren songbird lark thrush nightingale blackbird bluebird woodpecker jay tit starling sparrow cuckoo goldfinch warbler canary swallow chick cardinal:animal fledgling: finch sparrow hummingbird
kingfisher swift:animal martin:animal: hummingbird finch
crow raven rook magpie jackdaw: raven crow-dive
hawk falcon eagle kite:animal buzzard osprey kestrel harrier raptor:animal: hawk-emblem eagle-head eagle-emblem
vulture condor: vulture
owl owlet: owl barn-owl
heron stork egret bittern curlew crane crane:animal: heron ibis shoebill-stork
albatross gull tern puffin seagull cormorant: seagull
dove pigeon: dove peace-dove
hen chicken turkey pheasant partridge grouse quail coop henhouse: chicken rooster
rooster cock cockerel peacock: rooster
goose gander gosling: goose canadian-goose
duck duckling mallard moorhen coot: duck
parrot macaw: parrot-head toucan
# The rest
snake serpent viper adder asp cobra python viper:animal: snake rattlesnake
lizard newt reptile chameleon iguana: gecko axolotl horned-reptile
crocodile alligator gator croc: croc-jaws
dinosaur rex: dinosaur-rex velociraptor diplodocus
toad frog bullfrog amphibian: frog
frog-prince frog-king: frog-prince
turtle tortoise terrapin: tortoise sea-turtle
fish shoal: salmon flying-trout tropical-fish school-of-fish
trout carp perch cod herring minnow catfish tuna mackerel koi goldfish bass:animal: salmon flying-trout
pike:animal sturgeon: double-fish
eel lamprey: eel
shark: shark-jaws shark-fin shark-bite
anglerfish: angler-fish
starfish: sea-star
crab lobster crayfish: sad-crab crab
shrimp prawn: shrimp
snail slug: snail
spider tarantula arachnid black-widow: hanging-spider long-legged-spider masked-spider
insect bug swarm cockroach infestation: long-antennae-bug flying-beetle ant spotted-bug
ant termite: ant
beetle scarab weevil: scarab-beetle flying-beetle
butterfly: butterfly
moth: butterfly-flower
bee bumblebee honeybee: bee
wasp hornet: wasp-sting bee
firefly glowworm: flying-beetle dragonfly
fly mosquito gnat midge: fly dragonfly
locust grasshopper cricket: cricket
ladybird ladybug: ladybug
worm earthworm: earth-worm leeching-worm
leech parasite grub larva: leeching-worm maggot
