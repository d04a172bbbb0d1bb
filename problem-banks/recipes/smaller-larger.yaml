level: hard
params: { most: 2..4, times: 2..3, first: 8..30, goal: 50..130 }
where:
  - first * 3 <= goal
start: [first, S]
moves:
  - x + k for k in 1..most if x >= y
  - x * times if x < y
end: a + b >= goal
questions:
  - { task: 19, when: petya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
