level: hard
params: { add: 1..5, times: 2..3, goal: 50..400 }
start: [S]
moves:
  - x + add
  - x + x // 2 if x % 2 == 0
  - x * times if x % 2 == 1
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_largest }
  - { task: 21, when: vanya_2, ask: max }
