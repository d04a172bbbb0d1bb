level: exam
mix: [one-pile, two-piles, one-pile-down]
