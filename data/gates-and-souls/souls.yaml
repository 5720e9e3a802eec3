# `kind` is compared by checks, so it stays untranslated and prints through `strings`.
# `art` names the papers, the icon that the soul holds, and those cut out around it.

- name: The Baker
  name@fr: La Boulangère
  kind: good
  flavor: Her dozens always came to fourteen.
  flavor@fr: Ses douzaines allaient jusqu’à quatorze.
  art: {papers: lagoon, holds: bread, left: windmill, right: wheat, above: sparrow}

- name: The Gardener
  name@fr: Le Jardinier
  kind: good
  flavor: He planted shade for other people.
  flavor@fr: Il plantait de l’ombre pour les autres.
  art: {papers: meadow, holds: watering-can, left: fruit-tree, right: sunflower, above: butterfly}

- name: The Lamplighter
  name@fr: La Veilleuse
  kind: good
  flavor: No boat was lost on her watch.
  flavor@fr: Pas un bateau perdu sous sa garde.
  art: {papers: dusk, holds: old-lantern, left: lighthouse, right: sailboat, above: seagull}

- name: The Fiddler
  name@fr: Le Violoneux
  kind: good
  flavor: He played on for the last shy dancer.
  flavor@fr: Il rejouait pour les danseurs timides.
  art: {papers: lagoon, holds: violin, left: village, right: oak, above: musical-notes}

- name: The Healer
  name@fr: La Guérisseuse
  kind: good
  flavor: She forgot every bill, and no name.
  flavor@fr: Elle oubliait les dettes, jamais les noms.
  art: {papers: meadow, holds: heart-bottle, left: wood-cabin, right: pine-tree, above: dove}

- name: The Shepherd
  name@fr: Le Berger
  kind: good
  flavor: His coat went to the coldest lamb.
  flavor@fr: Son manteau allait à l’agneau transi.
  art: {papers: dusk, holds: shepherds-crook, left: sheep, right: barn, above: round-star}

- name: The Miser
  name@fr: L’Avare
  kind: evil
  flavor: He charged his mother for the candle.
  flavor@fr: Il facturait la chandelle à sa mère.
  art: {papers: ember, holds: swap-bag, left: locked-chest, right: coins-pile, above: two-coins}

- name: The Poisoner
  name@fr: L’Empoisonneuse
  kind: evil
  flavor: Nobody asked for a second cup.
  flavor@fr: Nul n’a jamais repris de sa tisane.
  art: {papers: venom, holds: poison-bottle, left: mushrooms, right: dead-wood, above: hanging-spider}

- name: The Tyrant
  name@fr: Le Tyran
  kind: evil
  flavor: He taxed the rain, then the roofs.
  flavor@fr: Il a taxé la pluie, puis les toits.
  art: {papers: cinder, holds: crown, left: tower-flag, right: guarded-tower, above: raven}

- name: The Firebrand
  name@fr: L’Incendiaire
  kind: evil
  flavor: She was always first to smell smoke.
  flavor@fr: Elle sentait la fumée avant tout le monde.
  art: {papers: ember, holds: torch, left: burning-tree, right: house, above: flame}

- name: The Cheat
  name@fr: Le Tricheur
  kind: evil
  flavor: He was buried with a fifth ace.
  flavor@fr: On l’a enterré avec un cinquième as.
  art: {papers: venom, holds: card-ace-spades, left: medieval-pavilion, right: rolling-dices, above: bat}

- name: The Wrecker
  name@fr: La Naufrageuse
  kind: evil
  flavor: Her lantern led straight to the rocks.
  flavor@fr: Son fanal menait droit aux récifs.
  art: {papers: cinder, holds: lantern-flame, left: ship-wreck, right: anchor, above: lightning-storm}
