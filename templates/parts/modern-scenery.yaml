# The scene of a card with no picture. It needs `the`, `tone` and `deep`.
boxes:
  - {include: parts/modern-scene.yaml}
