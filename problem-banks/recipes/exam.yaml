description: "The families of the demo exams in the official question forms, in turn"
level: exam
mix: [one-pile, two-piles, one-pile-down]
