# The family that speed is measured on: 54,270 games, 41,125 of them with all three answers.
params: { add: 1..5, times: [2, 3, 4], first: 3..20, goal: 50..250 }
start: [first, S]
moves: [x + add, x * times]
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
