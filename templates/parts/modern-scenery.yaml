# For copies of the look that include this file.
boxes: [{include: parts/modern-scene.yaml}]
