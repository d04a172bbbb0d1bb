level: exam
params: { least: 1..2, most: 3..8, times: 2..4, goal: 50..300 }
where:
  - goal >= 4 * most * times
start: [S]
moves:
  - x + k for k in least..most
  - x * times
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
