level: hard
params: { add: 1..4, more: 2..7, times: 2..3, goal: 40..200 }
where:
  - add < more
start: [S]
moves:
  - x + add
  - x + more
  - x * times
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: vanya_any, ask: count }
  - { task: 21, when: petya_any and not petya_1, ask: max }
