# For copies of the look that include this file.
boxes: [{include: parts/scene.yaml, let: {style: comic}}]
