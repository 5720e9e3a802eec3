# For copies of the look that include this file.
boxes: [{scenery: "{{ the.scenery }}", style: fullart, tint: "{{ tone }}"}]
