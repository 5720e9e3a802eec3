# The two gates of a kind play alike. `wants` is the soul that scores there; Limbo wants one of each.

- name: The Gate of Pearl
  name@fr: La porte de Nacre
  kind: heaven
  oath: You must tell the truth.
  oath@fr: Vous devez dire la vérité.
  wants: good
  art: {papers: dawn, above: dove}

- name: The Gate of Morning
  name@fr: La porte de l’Aurore
  kind: heaven
  oath: You must tell the truth.
  oath@fr: Vous devez dire la vérité.
  wants: good
  art: {papers: rose, above: butterfly}

- name: The Gate of Embers
  name@fr: La porte des Braises
  kind: hell
  oath: You must lie.
  oath@fr: Vous devez mentir.
  wants: evil
  art: {papers: ember, above: bat}

- name: The Gate of Iron
  name@fr: La porte de Fer
  kind: hell
  oath: You must lie.
  oath@fr: Vous devez mentir.
  wants: evil
  art: {papers: cinder, above: raven}

- name: The Gate of Mist
  name@fr: La porte des Brumes
  kind: limbo
  oath: Lie or tell the truth.
  oath@fr: Mentez ou dites vrai.
  art: {papers: mist, above: feather}

- name: The Gate of Waiting
  name@fr: La porte de l’Attente
  kind: limbo
  oath: Lie or tell the truth.
  oath@fr: Mentez ou dites vrai.
  art: {papers: slate, above: pocket-watch}
