level: hard
params: { add: 1..3, more: 2..6, times: 2..3, goal: 60..300 }
where:
  - add < more
start: [S]
moves:
  - x + add
  - x + more
  - x * times
end: a >= goal
questions:
  - { task: 19, when: vanya_2, ask: max }
  - { task: 20, when: petya_3, ask: min_max }
  - { task: 21, when: vanya_3, ask: sum }
