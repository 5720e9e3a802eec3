# Deeds, events and ideas, with things that can stand for them. Laid out as creature.yaml is.
# A creature or a person in the same name makes the better picture. Model-labelled.
riposte slash cleave blow flurry lunge thrust kick punch: crossed-swords crossed-sabres sword-clash crossed-axes sword-brandish
attack combat fight strike skirmish duel clash melee feud conflict onslaught showdown massacre offensive counterattack bloodshed carnage slaughter rout affray fray first-strike first-blood last-resort coup-de-grace opening-move: sword-clash crossed-swords crossed-sabres crossed-axes
brawl fistfight bar-fight scuffle punch-up brawling: brawl
radiation: biohazard poison-gas
chase:now pursuit:now: run city-car
jail-break jailbreak: run
invisibility: cloak
dispute quarrel argument: sword-clash
battle war warfare final-battle civil-war last-stand: battle sword-clash
raise-dead animate-dead: raise-skeleton
warrant:now: papers police-badge
affair:now: magnifying-glass love-letter
shear:event distortion flux: rift vortex
progress:old: mounted-knight
melt: icicles
mould:event mold:event mould mold mildew: grass-mushroom
cult sect: summoning candle-skull
give-way gives-way caves-in: cave-in chasm
roof-collapse tunnel-collapse mine-collapse shaft-collapse roof-fall: cave-in
witching-hour: moon-bats
feeding:grim transformation:grim: werewolf fangs
laughter giggle giggling voice:event lullaby:grim: whisper haunting
meeting:old secret-meeting rendezvous council:old conspiracy:event plot:event: whisper feast
noise noises sound:event sounds creak:event footsteps:event: haunting
pollution: oil-drum poison-gas
invasive-species: vines rat
poaching: wolf-trap
lambing: sheep
emergence metamorphosis: butterfly
molt moult moulting molting: feather
trail:now: footsteps magnifying-glass
strike:now: uprising
mob witch-hunt lynching angry-mob mutiny revolt riot: mob uprising
crowd crowd-surge throng crush:event rush-hour witch-trial: mob
strike:rail strike:mine strike:event: uprising mob
meet sit-down parole amnesty: shaking-hands
handoff hand-off handover drop:event: briefcase envelope
terraforming: habitat-dome
misjump time-slip: rift
supply-drop airdrop resupply: cargo-crate wooden-crate
docking rendezvous:space: orbital-dock
crash-landing boiler-burst burst:event firedamp gas-leak backdraft: spiky-explosion
landing:event touchdown planetfall: lunar-module
cascade:space shortage:space decay:space collapse:space: siren spiky-explosion
awakening:space reboot: cryo-chamber microchip
outbreak:space contagion:space plague:space infection:space disease:space outbreak:now: virus biohazard
blackout outage power-cut power-failure power-outage: blackout snuffed-candle
wound injury heartbreak: split-heart bandage-roll
long-night: moon-bats moon
double-cross:now betrayal:now: revolver domino-mask
jury grand-jury: gavel scales
tip:now lead:now call:now phone-call: rotary-phone envelope
body corpse:now: chalk-outline-murder coffin
bleed bleeding bloodbath: blood-drop
exhumation exhume grave-robbing burial:grim: coffin spade
accident: spiky-explosion
embargo sanction boycott: barricade cargo-crate
cull: scythe
moot conclave summit:event: stone-throne gavel
tilt:event: mounted-knight trophy
tourney jousting joust: battle
contest:old competition:old race:old: trophy
action:space ability:space skill:space move:space tactic:space maneuver:space manoeuvre:space: starfighter rocket
action:now ability:now skill:now move:now: run shaking-hands
event:grim encounter:grim incident:grim twist:grim: snuffed-candle moon-bats haunting
event:space incident:space twist:space complication:space: siren galaxy meteor-impact
event:now encounter:now incident:now twist:now complication:now: newspaper siren
burn:event conflagration firestorm immolation ignite: flame campfire
arson: house-fire
deforestation logging felling clearcut clear-cut coppicing: axe-in-stump
flowering blooming regrowth germination budding greening superbloom rewilding growth:old: sprout daisy
spawning spawning-season salmon-run: salmon
hibernation hibernate torpor: hedgehog bear-head
pollination pollinate swarming: bee butterfly
murmuration roost birdsong dawn-chorus: finch wren
migration migrate flyway: goose canadian-goose
rut rutting rutting-season: stag-head deer
nesting hatch:event breeding mating brooding fledging nesting-season breeding-season mating-season: nest-eggs nest-birds
possession:grim possess apparition:event scratching tapping rapping footstep:event disappearance vanish vanishing missing: haunting spectre
cover-up lineup line-up tail:event forensics ballistics: magnifying-glass finger-print
laundering money-laundering racket racketeering counterfeiting skim payout stake:now: cash briefcase
testimony testify hearing inquest plea plea-bargain acquittal mistrial appeal subpoena prosecution perjury tribunal: gavel scales
arrest capture kidnap kidnapping imprisonment custody indictment conviction collar:event busted frame-up setup set-up: handcuffs manacles cage
capsize sinking sink:event founder:event man-overboard aground scuttle drowning drown hull-breach:old breach:sea: sinking-ship
stun daze knockout concussion faint: knocked-out-stars
distress-signal distress-beacon mayday:now sos static interference jamming: radar-dish satellite
warp hyperspace jump:space teleport teleportation wormhole ftl hyperjump time-loop time-dilation paradox: rift star-gate
strike:space barrage:space attack:space bombardment:space battle:space ambush:space raid:space war:space assault:space siege:space dogfight skirmish:space patrol:space blockade:space: starfighter spaceship rocket
invasion:space abduction abduct first-contact contact:space encounter:space visitation:space: ufo alien-stare
malfunction:space breakdown:space failure:space glitch:space fault:space error:space danger:space hazard:space crisis:space boarding:space: siren blackout
malfunction breakdown failure glitch fault error system-failure: gears spanner
jam:event stoppage: gears
breach:space leak:space rupture:space puncture:space fracture:space decompression depressurization depressurisation hull-breach hull-damage: hull-breach
sunder schism rend shatter rupture breaking split unravel unmaking unravelling convergence: rift earth-crack
crack fracture flaw fissure: earth-crack
alarm warning alert hue-and-cry false-alarm wake-up-call tocsin call-to-arms emergency: alarm-bell ringing-bell
lights-out light:event lamp:event candle:event darkness darkening snuff extinguish flicker gutter dimming: snuffed-candle
power-loss brownout short-circuit emp power:event: blackout
apocalypse cataclysm catastrophe calamity disaster extinction doomsday armageddon ragnarok impact meteor-strike asteroid-strike starfall skyfall end-times devastation ruination: meteor-impact burning-meteor
collapse cave-in crumble subsidence buried-alive entomb: cave-in castle-ruins
explosion explode blast detonate detonation sabotage meltdown blowout bombing blow-up self-destruct overload implosion backfire crash collision pile-up airstrike destruction destroy annihilation obliterate: spiky-explosion dynamite
rest respite bivouac make-camp long-rest short-rest camp:event: night-camp campfire
path trail shortcut road journey travel trek hike passage lane track:event long-road homecoming footpath: trail direction-signs compass
lost wrong-turn detour dead-end lost-way astray stranded: wrong-turn direction-signs
discovery:space survey:space exploration:space expedition:space voyage:space journey:space mission:space: ringed-planet space-shuttle
discovery discover excavation unearth windfall lucky-find buried-treasure dig: discovery open-treasure-chest
fortune:event good-fortune jackpot:old payday:old: discovery
rumor rumour gossip whisper hearsay word-of-mouth tip-off confession leak:now slander eavesdrop eavesdropping secret:event: whisper envelope
tax bribe bribery ransom toll tithe tribute debt payment payoff kickback extortion fine levy tariff rent fee taxation bail hush-money blood-money protection-money: pay-money coins cash
swindle:event: pay-money
theft heist robbery steal rob burglary break-in mugging larceny stolen looting embezzlement pickpocketing score:now job:now caper smash-and-grab: robber-hand cutpurse swap-bag
revolution rebellion uprising protest unrest insurrection insurgency walkout picket general-strike purge: uprising torch
drought thirst dry-spell dry-season heatwave heat-wave desertification: drought
famine hunger starvation starve shortage scarcity rationing hard-times lean-year poor-harvest bad-harvest: famine empty-bowl
short-rations empty-larder: famine
festival fair fete fayre gala ceremony holiday:old feast-day holy-day harvest-festival: party-flags maypole market-stall
parade pageant march:event: parade party-flags
lion-dance dragon-dance: parade
procession procession:grim pilgrimage:event cortege torchlight-procession: procession parade
opening:event grand-opening unveiling inauguration: party-flags
price-war sold-out sale:old bargain:event haggling market-crash: market-stall pay-money
carnival celebration jubilee new-year: fireworks party-flags
feast banquet thanksgiving revelry dinner-party harvest-supper: feast roast-chicken
coronation succession crowning abdication enthronement accession ascension investiture: coronation crown
royal-visit state-visit royal-progress: coronation
wedding marriage betrothal nuptials elopement: wedding diamond-ring
kiss:event tryst: wedding
funeral burial mourning grief sorrow lament interment: funeral coffin
blessing bless miracle healing heal cure benediction consecration divine-intervention renewal: healing health-potion holy-grail
fear panic fright terror dread scream wail shriek madness insanity despair paranoia hysteria dismay shiver jump-scare scare breakdown:grim cry: screaming haunting
nightmare:event night-terror bad-dream fever-dream sleep-paralysis hallucination delirium: nightmare
prophecy vision omen portent harbinger foreboding premonition foretelling augury revelation:old reckoning: prophecy crystal-ball raven
curse hex doom jinx malediction bane corruption evil: cursed-skull voodoo-doll evil-book
ritual summon summoning rite necromancy invocation conjuring binding awakening unbinding black-mass sacrifice offering: summoning candle-skull pentacle
seance: seance
surrender truce ceasefire parley armistice capitulation white-flag: truce peace-dove
car-chase getaway:now joyride speeding hit-and-run:now carjacking: city-car police-car
retreat flee escape getaway chase pursuit pursue breakout prison-break rush dash sprint hurry evade head-start close-call narrow-escape near-miss hit-and-run hot-pursuit on-the-run on-the-lam desertion flight:event: run wingfoot
betrayal betray treason treachery backstab assassination assassinate murder stab double-cross turncoat foul-play bad-blood cold-blood regicide usurp usurpation coup defection: backstab sacrificial-dagger
crime-scene homicide dead-body body-count autopsy: chalk-outline-murder magnifying-glass
shootout gunfight firefight shooting gunfire gunshot crossfire drive-by hit:now war:now battle:now attack:now feud:now massacre:now showdown:now standoff:now murder:now assassination:now stickup holdup hold-up stick-up turf-war gang-war: revolver crossed-pistols
raid:now bust:now sting:now crackdown roundup manhunt dragnet lockdown red-alert alert:now alarm:now warning:now emergency:now evacuation:now curfew:now quarantine:now intruder-alert sweep:event shakedown:event stop-and-search: siren
bombardment barrage: catapult trebuchet
siege besiege raid assault invasion invade pillage sacking ransack conquest conquer incursion foray overrun razing raze storming breach:old: siege sword-clash
breach:event: siege
army legion troop horde battalion reinforcement rally muster march warband vanguard crusade regiment phalanx rallying-cry battle-cry war-cry forced-march show-of-force strength-in-numbers: spears knight-banner rally-the-troops
press-gang: manacles wood-club
charge gallop patrol: mounted-knight cavalry
stealth sneak infiltration prowl lying-low lay-low shadowstep cover-of-darkness: hooded-assassin cloak-dagger hooded-figure
ambush lurk lie-in-wait hiding hiding-place hide-and-seek surprise-attack sneak-attack stealth:old sneak:old shadow:event: ambush
vengeance revenge conspiracy plot intrigue cloak-and-dagger inside-job last-laugh: sacrificial-dagger cloak-dagger bloody-sword
inside-job:now ambush:now turncoat:now: spy revolver domino-mask
defense defence defend block parry ward protect protection counter deflect reaction resistance fortify brace bulwark resolve hold-the-line stand-firm stand-fast stand-guard stand-together hold-fast dig-in take-cover shield-wall stalemate standoff: checked-shield round-shield templar-shield magic-shield
smash smite crush bash: thor-hammer warhammer
haste speed dodge agility fleet-foot quickstep sidestep: wingfoot walking-boot
peace mercy hope calm harmony forgiveness kindness: peace-dove dove
rage fury wrath frenzy anger bloodlust rampage temper outrage tantrum: enrage burning-skull
strength might vigor vigour: biceps
courage valor valour honor honour glory fame renown prestige triumph reputation heroism bravery determination morale loyalty: laurel-crown laurels medal
victory win winner prize award tournament contest challenge competition championship: trophy trophy-cup laurel-crown
spell magic sorcery enchantment arcane incantation cantrip counterspell wizardry glamour instant wish transformation polymorph conjuration: spell-book fairy-wand crystal-wand orb-wand magic-swirl
trick stunt: juggling-clubs jester-hat
possession: candle-skull sacrificial-dagger pentacle
voodoo occult nemesis: voodoo-doll evil-book candle-skull cursed-star
witchcraft coven sabbath: cauldron witch-flight
cook-off bake-off: cauldron
fate destiny foresight divination fortune scry scrying insight: crystal-ball all-seeing-eye
death dead demise mortality: death-skull skull-crossed-bones grim-reaper
haunting haunt knock knocking creak creaking rattle moan disturbance visitation manifestation presence cold-spot bump-in-the-night: haunting ghost spooky-house
ghost-story ghost-tale: ghost
whisper:grim voice:grim footstep:grim: haunting spectre
sanity: haunting terror
quarantine pest-house plague-house marked-door cordon lazaretto scurvy dysentery cholera typhus consumption ague frostbite:event seasickness affliction ailment malady: quarantine
fever sickness illness flu disease infection relapse: quarantine plague-mask
plague pestilence pox: plague-mask rat
boon grace salvation redemption absolution: holy-grail peace-dove angel-wings
faith pray prayer devotion penance exorcism pilgrimage: prayer-beads crucifix prayer
vigil wake remembrance eulogy night-watch keep-watch last-rites candlemas: votive-candles candles
revive resurrect resurrection rebirth: ankh angel-wings
restore recover recovery mend remedy health life first-aid regeneration second-wind fresh-start relief convalescence: health-potion herbs-bundle heart-plus
pain damage hurt sting scratch bruise burn agony suffering: broken-heart bandage-roll
breakup: broken-heart
love romance date affair kiss courtship: hearts love-letter rose
engagement proposal dowry: diamond-ring
bargain deal pact alliance treaty diplomacy negotiate negotiation agreement friendship favor favour merger partnership contact handshake teamwork trust reunion welcome helping-hand common-cause olive-branch hospitality charity aid help share sharing compromise cooperation: shaking-hands wax-seal
trade barter exchange haggle commerce justice balance: scales cash
oath vow pledge covenant promise: tied-scroll wax-seal
commission:event audience:event summons:event inspection:event visit:event forged-will last-will: tied-scroll
decree edict law order proclamation summons charter contract warrant testament writ deed pardon permit policy petition ban license licence mandate: tied-scroll scroll-unfurled wax-seal
quest mission objective goal task errand adventure expedition voyage explore exploration survey navigation dead-reckoning: treasure-map compass spyglass
trip route crossing stroll wandering highway errantry wanderlust arrival departure return: compass direction-signs trail
exile banish banishment evacuation exodus eviction: bindle
vacation holiday: rolling-suitcase beach-ball
trial verdict judgment judgement court lawsuit sentence auction accusation: gavel scales
execution hanging: gibbet guillotine
bounty wanted: wanted-reward
smuggling crime shakedown: swap-bag robber lockpicks
clue evidence search investigate investigation inspection mystery audit review lead find scan red-herring cold-case smoking-gun paper-trail fingerprint stain hunch: magnifying-glass finger-print footsteps
secret lore forbidden: secret-book
blackmail tip invitation alibi dead-drop bad-news good-news tidings: envelope love-letter
news headline scandal press: newspaper
interrogation: desk-lamp
surveillance stakeout wiretap recon: binoculars cctv-camera
fraud scam bluff lie deception disguise masquerade feint ruse decoy swindle sleight-of-hand smoke-and-mirrors false-trail forgery counterfeit: carnival-mask domino-mask
illusion reflection: mirror-mirror
riddle: secret-book puzzle
plan strategy tactic gambit scheme maneuver manoeuvre ploy checkmate endgame master-plan change-of-plan outwit outflank cunning diversion distraction: chess-knight chess-rook chess-king
luck gamble chance risk wager bet long-shot wild-card lucky-break all-in double-or-nothing second-chance coin-toss: rolling-dices horseshoe shamrock
mishap misfortune setback obstacle bad-luck: wrong-turn thunderstorm
disaster:old calamity:old catastrophe:old: thunderstorm house-fire
casino poker jackpot: poker-hand slot-machine
wealth income payday loan profit wage salary greed inheritance riches price cost budget bonus dividend economy pay donation credit funding savings fund pension fare purchase expense alms bankruptcy gold-rush pieces-of-eight nest-egg: coins two-coins coins-pile cash
reward loot plunder spoils booty: open-treasure-chest cash
invoice bill paperwork report memo bureaucracy: papers stamper
sale discount offer bid: price-tag
investment promotion growth progress boom: progression
abundance plenty crop: grain-bundle wheat cornucopia
glut: cornucopia
harvest harvest-time haymaking reaping gleaning threshing bumper-crop: reaping grain-bundle
picking apple-picking fruit-picking: reaping apple-tree
gathering market-day: market-stall drum party-flags firework-rocket
harvest-home twelfth-night: feast
maypole mayday midsummer revel: maypole market-stall
party birthday surprise-party: party-popper balloons party-hat
toast:event cheers last-orders round:event revel:event drinking-contest wassail: raised-cups
ballet: ballerina-shoes violin
dance waltz jig ball:event masked-ball masquerade:event reel:event ceilidh: dancers maypole
song music concert melody lullaby ballad tune hymn chant shanty anthem chorus karaoke serenade dirge carol psalm refrain: sheet-music lute harp flute
jazz: saxophone trumpet
drama play: drama-masks theater-curtains
empty-seats final-bow last-bow: theater-curtains
ovation applause finale curtain-call premiere opening-night matinee show:event act:event encore performance rehearsal stage-fright: theater-curtains fireworks
joke prank mischief: jester-hat
sleep nap dream slumber bedtime sleepwalking insomnia: bed moon
time delay patience wait eternity age eleventh-hour borrowed-time last-minute postponement: hourglass pocket-watch sands-of-time
hour minute overtime countdown deadline timer: pocket-watch clock-tower stopwatch
missed-connection timetable:event delay:event closing-time late: clock-tower hourglass
curfew patrol:old: curfew
hour:clock thirteen:clock: clock-tower
knell chime peal carillon tolling chime:clock stroke:clock change-ringing: bell-chime ringing-bell
danger hazard peril threat crisis trouble mayhem: skull-crossed-bones hazard-sign
knowledge study wisdom learning lesson myth saga tale story chronicle legend history fable memory education: open-book scroll-quill book-pile
idea innovation inspiration breakthrough eureka brainstorm brainwave epiphany revelation: light-bulb
science research experiment alchemy: bubbling-flask microscope test-tubes
mind thought wits intellect focus concentration meditation willpower: brain
repair build construction craft upgrade maintenance work labor labour patch fix refit overhaul retrofit jury-rig: hammer-nails toolbox spanner
demolition: dynamite time-bomb
power energy surge overcharge boost: power-lightning electric
downfall: castle-ruins tower-fall
chaos havoc turmoil: tornado
decay rot wither: dead-wood
blight crop-failure blight:event failed-harvest ergot: blight
contamination: poison-gas biohazard
piracy boarding boarding-party: crossed-sabres pirate-flag
reign royal royalty majesty: crown stone-throne
election vote council senate meeting assembly: vote gavel
propaganda announcement advertising marketing: megaphone
hunt hunting call fanfare: hunting-horn bow-arrow
aim shot volley archery: arrow-cluster bow-arrow archery-target
training practice: archery-target
race: checkered-flag
mutation clone gene evolution: dna2 dna1
howl: wolf-howl
bite fang: fangs bestial-fangs
roar growl: lion
shadow gloom: two-shadows shadow-grasp evil-eyes
grasp grip clutch: skeletal-hand monster-grasp
light glow radiance gleam glimmer ray-of-hope: lantern-flame sun candle-light
silence hush: whisper
derailment derail train-wreck train-crash wreck:rail crash:rail collision:rail: derailment
plague:event pestilence:event epidemic outbreak contagion black-death: plague-cart quarantine
washed-out burst-bank: flood
cattle-drive: cow
stuck bogged-down mired: quicksand
changing-of-the-guard: medieval-gate
solstice:event: dolmen
nectar-flow honey-flow: honeypot
raid:old arrest:old inspection:old search:event customs-raid night-raid manhunt:old: night-raid siege
boiling boil-over boiling-over: kitchen-fire
burnt-toast burnt-crust: bread
brake emergency-brake red-signal signal-failure: railway-signal
vanishing-act disappearing-act magic-trick: top-hat
fair-winds fair-wind calm-waters calm-seas plain-sailing: shooner-sailboat
full-steam: steam-locomotive
feeding-frenzy: shark-jaws
colony-collapse: beehive
the-bends bends oxygen:event: diving-helmet
heat-haze: oasis
lantern-festival: paper-lantern
mass vespers matins evensong compline service:event sermon christening baptism: church cathedral
landing:old: cove
rust: ""
pour pouring smelting: crucible
misprint smudge: spilt-ink
rescue lifeline: rope-coil life-buoy
delivery: cardboard-box envelope
forage foraging picnic: basket berries-bowl
traffic commute traffic-jam: city-car bus
launch liftoff: rocket space-shuttle
hack hacking software code: laptop cpu
signal transmission broadcast distress-call: radar-dish radio-tower
breach: broken-wall
# The names of types, for a card whose own name suggests nothing
action ability skill move: crossed-swords sword-brandish wingfoot
weather: sun-cloud raining whirlwind fog
