description: "Two growing piles; the game ends when both are large enough"
level: hard
params: { add: 1..4, times: 2..3, first: 5..60, goal: 25..90 }
where:
  - first < goal
  - first * times * times >= goal
start: [first, S]
moves:
  - x + add if x < goal
  - x * times if x < goal
end: min(a, b) >= goal
questions:
  - { task: 19, when: mistake and not petya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: max }
