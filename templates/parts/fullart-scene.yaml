# For copies of the look that include this file.
boxes: [{scenery: "{{ the.get('scenery') or 0 }}", style: fullart, tint: "{{ tone }}"}]
