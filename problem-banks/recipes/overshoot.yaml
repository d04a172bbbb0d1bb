level: hard
params: { add: 1..4, times: 2..3, goal: 25..160, spare: 8..60 }
where:
  - goal <= spare * 4
  - spare * 3 <= goal * 2
start: [S]
moves:
  - x + add
  - x * times
end: a >= goal
win: a <= goal + spare
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
