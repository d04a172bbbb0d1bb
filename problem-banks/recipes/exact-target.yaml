level: basic
params: { add: 2..7, times: 2..3, goal: 20..200 }
start: [S]
range: 1..goal - 1
moves:
  - x + 1
  - x + add if x + add <= goal
  - x * times if x * times <= goal
end: a == goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
