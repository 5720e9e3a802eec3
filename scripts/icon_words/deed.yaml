# Deeds, events and ideas, with things that can stand for them. Laid out as creature.yaml is.
# A creature or a person in the same name makes the better picture. Model-labelled.
attack battle combat war fight strike assault skirmish duel clash melee feud brawl conflict riposte slash cleave blow onslaught showdown flurry lunge thrust kick punch brawling shootout warfare massacre offensive first-strike first-blood last-resort coup-de-grace opening-move: crossed-swords crossed-sabres sword-clash crossed-axes sword-brandish
army legion troop horde battalion reinforcement rally invasion conquest raid muster march uprising warband vanguard crusade levy regiment phalanx call-to-arms rallying-cry battle-cry war-cry forced-march show-of-force strength-in-numbers: spears knight-banner rally-the-troops
press-gang: manacles wood-club
charge joust pursuit gallop patrol: mounted-knight cavalry
siege bombardment barrage: catapult trebuchet
stealth sneak assassination backstab infiltration prowl lying-low lay-low shadowstep cover-of-darkness: hooded-assassin cloak-dagger hooded-figure
ambush lurk lie-in-wait hiding hiding-place hide-and-seek surprise-attack sneak-attack: ambush
betrayal betray treason treachery vengeance revenge murder stab conspiracy plot intrigue sacrifice double-cross turncoat cloak-and-dagger foul-play inside-job bad-blood cold-blood last-laugh: sacrificial-dagger cloak-dagger bloody-sword
double-cross:now betrayal:now inside-job:now ambush:now turncoat:now: spy revolver domino-mask
defense defence defend block parry ward protect protection counter counterattack deflect reaction resistance fortify brace bulwark last-stand resolve hold-the-line stand-firm stand-fast stand-guard stand-together hold-fast dig-in take-cover shield-wall stalemate standoff: checked-shield round-shield templar-shield magic-shield
smash smite crush bash: thor-hammer warhammer
retreat flee escape rush dash haste speed sprint dodge getaway chase hurry evade agility breakout vanishing head-start close-call narrow-escape near-miss hit-and-run hot-pursuit fleet-foot quickstep sidestep: wingfoot walking-boot
surrender truce ceasefire parley: peace-dove truce
peace mercy hope calm harmony forgiveness kindness: peace-dove dove
rage fury wrath frenzy anger bloodlust rampage temper outrage tantrum: enrage burning-skull
strength might vigor vigour: biceps
courage valor valour honor honour glory fame renown prestige triumph reputation heroism bravery determination morale loyalty: laurel-crown laurels medal
victory win winner prize award tournament contest challenge competition championship: trophy trophy-cup laurel-crown
spell magic sorcery enchantment arcane mana incantation cantrip counterspell wizardry glamour instant trick wish transformation polymorph conjuration: spell-book fairy-wand crystal-wand orb-wand magic-swirl
ritual summon summoning cult rite seance necromancy possession invocation: candle-skull sacrificial-dagger pentacle
curse hex doom jinx malediction bane corruption evil voodoo occult nemesis: voodoo-doll evil-book candle-skull cursed-star
witchcraft coven sabbath: cauldron witch-flight
omen portent harbinger foreboding: raven evil-moon crystal-ball moon-bats
prophecy vision fate destiny foresight divination fortune scry scrying premonition insight: crystal-ball all-seeing-eye
death dead demise mortality: death-skull skull-crossed-bones grim-reaper
haunting haunt knock knocking creak creaking rattle moan disturbance visitation manifestation presence cold-spot bump-in-the-night: haunting ghost spooky-house
whisper:grim voice:grim footstep:grim: haunting spectre
fear panic fright terror dread scream wail shriek madness insanity sanity despair paranoia hysteria dismay shiver: haunting terror
disease infection outbreak epidemic fever sickness contagion illness quarantine flu: rat plague-doctor-profile virus
plague pestilence pox: plague-mask rat
boon blessing bless miracle grace salvation redemption absolution: holy-grail peace-dove angel-wings
faith pray prayer devotion penance sermon exorcism pilgrimage: prayer-beads crucifix prayer
vigil wake remembrance eulogy night-watch keep-watch long-night last-rites: candles candle-holder
funeral burial grief sorrow mourning lament: grave-flowers coffin
revive resurrect resurrection rebirth: ankh angel-wings
heal healing cure restore recover recovery mend remedy health life first-aid regeneration second-wind fresh-start respite relief convalescence: health-potion herbs-bundle heart-plus
wound injury bleed pain damage hurt sting scratch bruise burn agony suffering: broken-heart bandage-roll
heartbreak breakup: broken-heart
love romance date affair kiss courtship: hearts love-letter rose
wedding marriage engagement proposal dowry: diamond-ring
bargain deal pact alliance treaty diplomacy negotiate negotiation agreement friendship favor favour merger partnership contact handshake teamwork trust reunion welcome helping-hand common-cause olive-branch hospitality charity aid help share sharing compromise cooperation: shaking-hands wax-seal
trade barter exchange haggle commerce justice balance: scales cash
oath vow pledge covenant promise: tied-scroll wax-seal
decree edict law order proclamation summons charter contract warrant testament writ deed pardon permit policy petition ban license licence mandate: tied-scroll scroll-unfurled wax-seal
quest mission objective goal task errand adventure expedition journey voyage explore exploration discovery survey navigation dead-reckoning: treasure-map compass spyglass
travel trip detour shortcut crossroad crossroads route path trail road wrong-turn crossing passage lane hike trek stroll wandering highway homecoming errantry dead-end lost lost-way long-road wanderlust arrival departure return: compass direction-signs trail
exile banish banishment evacuation exodus eviction: bindle
vacation holiday: rolling-suitcase beach-ball
trial verdict judgment judgement court lawsuit sentence auction accusation: gavel scales
execution hanging: gibbet guillotine
arrest capture kidnap imprisonment: handcuffs manacles cage
bounty wanted manhunt: wanted-reward
theft heist robbery steal burglary break-in smuggling crime shakedown mugging racket poaching: swap-bag robber lockpicks
clue evidence search investigate investigation inspection mystery audit review lead find scan red-herring cold-case smoking-gun paper-trail fingerprint bloodstain stain hunch: magnifying-glass finger-print footsteps
secret lore forbidden: secret-book
rumor rumour gossip whisper blackmail tip invitation confession alibi dead-drop tip-off hearsay word-of-mouth bad-news good-news tidings: envelope love-letter
news headline scandal press: newspaper
interrogation: desk-lamp
surveillance stakeout wiretap recon: binoculars cctv-camera
fraud scam bluff lie deception disguise masquerade feint ruse decoy swindle sleight-of-hand smoke-and-mirrors false-trail forgery counterfeit: carnival-mask domino-mask
illusion mirage reflection: mirror-mirror
riddle: secret-book puzzle
plan strategy tactic gambit scheme maneuver manoeuvre ploy checkmate endgame master-plan change-of-plan outwit outflank cunning diversion distraction: chess-knight chess-rook chess-king
luck gamble chance risk wager bet long-shot wild-card lucky-break all-in double-or-nothing second-chance misfortune mishap bad-luck coin-toss: rolling-dices horseshoe shamrock
casino poker jackpot: poker-hand slot-machine
wealth tax income bribe payday loan debt ransom toll tithe tribute payment profit wage salary fee rent greed windfall inheritance riches price cost budget bonus dividend economy tariff pay donation credit funding savings fund pension fare purchase expense alms bankruptcy gold-rush pieces-of-eight hush-money blood-money protection-money nest-egg: coins two-coins coins-pile cash
reward loot plunder spoils booty: open-treasure-chest cash
invoice bill paperwork report memo bureaucracy: papers stamper
sale discount offer bid: price-tag
investment promotion growth progress boom: progression
harvest abundance plenty crop: grain-bundle wheat cornucopia
thanksgiving hunger: cornucopia roast-chicken hot-meal
feast banquet: roast-chicken cornucopia
fair celebration carnival parade jubilee ceremony procession gathering gala pageant market-day feast-day holy-day harvest-home harvest-festival: market-stall drum party-flags firework-rocket
maypole mayday midsummer festival fete fayre revel: maypole market-stall
party birthday surprise-party: party-popper balloons party-hat
cheers: beer-stein wine-glass
ballet: ballerina-shoes violin
dance waltz jig: violin maypole
song music concert melody lullaby ballad tune hymn chant shanty anthem chorus karaoke serenade dirge choir carol psalm refrain: lute harp flute musical-notes
jazz: saxophone trumpet
drama performance encore play rehearsal theatre: drama-masks theater-curtains
joke prank mischief: jester-hat
sleep nap rest dream slumber bedtime hibernation sleepwalking insomnia: bed moon
time delay patience wait eternity age eleventh-hour borrowed-time last-minute witching-hour setback postponement: hourglass pocket-watch sands-of-time
hour minute overtime countdown deadline curfew timer: pocket-watch clock-tower stopwatch
alarm alert warning knell chime wake-up-call false-alarm hue-and-cry: ringing-bell ringing-alarm
danger hazard emergency peril threat crisis disaster trouble catastrophe calamity mayhem: skull-crossed-bones hazard-sign
knowledge study wisdom learning lesson myth saga tale story chronicle legend history fable memory education: open-book scroll-quill book-pile
idea invention innovation inspiration breakthrough eureka brainstorm brainwave epiphany revelation: light-bulb
science research experiment alchemy: bubbling-flask microscope test-tubes
mind thought wits intellect focus concentration meditation willpower: brain
repair build construction craft upgrade maintenance work labor labour patch fix refit overhaul retrofit jury-rig: hammer-nails toolbox spanner
malfunction breakdown failure glitch: gears spanner
sabotage demolition: dynamite time-bomb
explosion blast detonate: unlit-bomb dynamite
power energy surge overload overcharge boost blackout outage: power-lightning electric
collapse cave-in downfall destruction crash accident: castle-ruins tower-fall
chaos havoc turmoil: tornado
apocalypse extinction: burning-meteor mushroom-cloud
decay rot blight wither: dead-wood
drought famine shortage hard-times lean-year dry-spell scarcity: desert-skull
pollution contamination radiation: poison-gas biohazard
riot revolt revolution rebellion protest mob unrest: torch uprising
mutiny piracy boarding boarding-party: crossed-sabres pirate-flag
coronation reign succession royal royalty majesty: crown stone-throne
election vote council senate meeting assembly: vote gavel
propaganda announcement advertising marketing: megaphone
hunt hunting call fanfare: hunting-horn bow-arrow
aim shot volley archery: arrow-cluster bow-arrow archery-target
training practice: archery-target
race: checkered-flag
mutation clone gene evolution: dna2 dna1
migration: goose
howl: wolf-howl
bite fang: fangs bestial-fangs
roar growl: lion
shadow darkness gloom: two-shadows shadow-grasp evil-eyes
grasp grip clutch: skeletal-hand monster-grasp
light glow radiance gleam glimmer ray-of-hope: lantern-flame sun candle-light
silence hush: candle-holder moon
rescue lifeline: rope-coil life-buoy
delivery: cardboard-box envelope
forage foraging picnic: basket berries-bowl
traffic commute traffic-jam: city-car bus
launch liftoff: rocket space-shuttle
hack hacking software code: laptop cpu
signal transmission broadcast distress-call: radar-dish radio-tower
warp hyperspace jump:space teleport teleportation: star-gate teleport vortex
contact:space: alien-stare ufo
leak:space breach:space decompression: airtight-hatch
breach rupture: broken-wall
strike:space barrage:space attack:space bombardment:space battle:space ambush:space raid:space: beam-satellite starfighter rocket
# The names of types, for a card whose own name suggests nothing
event encounter happening incident: hourglass tied-scroll ringing-bell direction-signs
action ability skill move: crossed-swords sword-brandish wingfoot
weather: sun-cloud raining whirlwind fog
