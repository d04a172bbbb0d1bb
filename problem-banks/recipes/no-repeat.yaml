level: hard
params: { add: 1..3, more: 2..6, times: 2..4, goal: 30..250 }
where:
  - add < more
  - goal >= 3 * more * times
start: [S]
moves:
  - x + add
  - x + more
  - x * times
end: a >= goal
no_repeat: opponent
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
