description: "The official families in the official question forms, in turn"
level: exam
mix: [one-pile, two-piles, one-pile-down, two-piles-down]
