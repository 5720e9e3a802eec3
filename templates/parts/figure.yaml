# A card's icon in a scene, in the manner of the look `style`. It needs `the` and `tone`.
# One of the game's own icons has colours that pnp does not know, so it is given a plain ground.
let:
  is_dark: "{{ style in ['fantasy', 'fullart', 'scifi'] }}"
  # No two stand alike. It is no `offset`, as a drag in the editor needs that.
  aside: "{{ 0 if style in ['fantasy', 'horror', 'storybook'] else (the.luck[2] * 6) | round - 3 }}"
boxes:
  - {name: Illustration, if: the.is_silhouette, icon: "{{ the.scene }}", style: "{{ style }}", coat: "{{ the.coat }}",
     person: "{{ the.person }}", x: "{{ aside - (10 if the.person else 0) }}%", right: "{{ -aside - (10 if the.person else 0) }}%",
     y: "{{ -7 if the.person else (the.luck[1] * 14) | round - 3 }}%",
     color: "{{ tone }}"}
  - {name: Own icon, if: not the.is_silhouette, icon: "{{ the.scene }}", sides: 48, inset: 1, lift: 0.6,
     fill: "{{ tone | mix('#0d0b14', 0.75) if is_dark else '#fffaea' }}", stroke: "#fffaea", stroke_width: 0.5,
     color: "{{ '#fff6de' if is_dark else tone | mix('black', 0.5) }}"}
