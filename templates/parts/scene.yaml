# A card's scenery with its figure, in the manner of the look `style`. It needs `the` and `tone`.
boxes:
  - name: Scene
    scenery: "{{ the.scenery }}"
    style: "{{ style }}"
    boxes:
      - {name: Figure, if: the.scene, x: 14%, right: 14%, y: 10%, bottom: 8%, include: parts/figure.yaml}
