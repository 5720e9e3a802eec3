# The `vignette`'s one figure in its own scenery, as on its card, filling `w` x `h`. view.yaml includes it.
let:
  style: "{{ look.name }}"
  tone: "{{ look.color }}"
  the: "{{ {'scene': vignette.icon, 'coat': vignette.coat, 'person': vignette.person, 'is_silhouette': true, 'luck': [0.5, 0.25, 0.5]} }}"
  tall: "{{ min(h * 0.84, 50, w * (0.86 if vignette.person else 1)) }}"  # of the figure
  wide: "{{ min(w * (0.72 if vignette.person else 0.8), tall * 1.3) }}"
  dusk: "{{ 'dusk' if look.name == 'storybook' and look.hour in ['night', 'dusk'] }}"
boxes:
  - scenery: "{{ vignette.scenery }} {{ dusk }}"
    style: "{{ style }}"
    boxes: [{if: vignette.icon, x: "{{ (w - wide) / 2 }}", width: "{{ wide }}", height: "{{ tall }}", bottom: "{{ 0 if vignette.person else h * 0.09 }}",
             include: parts/figure.yaml}]
