level: hard
params: { add: 1..4, times: 2..4, goal: 30..130 }
start: [K, S]
moves:
  - x + add
  - x * times
end: a + b >= goal
questions:
  - { task: 19, when: vanya_1, ask: count }
  - { task: 20, when: petya_2, ask: [min_max, one], start: [goal // 10, S] }
  - { task: 21, when: vanya_2, ask: min, start: [S, goal // 7] }
