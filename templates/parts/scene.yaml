# A card's scenery with its figure, in the manner of the look `style`. It needs `the` and `tone`.
boxes:
  - name: Scene
    scenery: "{{ the.get('scenery') or 0 }}"
    style: "{{ style }}"
    tint: "{{ tone }}"
    boxes:
      - {name: Figure, if: the.scene and the.get('scenery') is string, x: 14%, right: 14%, y: 10%, bottom: 8%, include: parts/figure.yaml}
