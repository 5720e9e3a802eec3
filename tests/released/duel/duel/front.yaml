boxes: [{text: "{{ card.name }} {{ card.cost }}", inset: 9}]
