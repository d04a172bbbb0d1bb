description: "Two growing piles; the game ends when either is large enough"
level: exam
params: { add: 1..4, times: 2..3, first: 5..40, goal: 40..160 }
where:
  - first * times < goal
start: [first, S]
moves:
  - x + add
  - x * times
end: max(a, b) >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
