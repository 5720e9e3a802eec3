decks: {d: {cards: cards.csv, front: front.yaml}}
