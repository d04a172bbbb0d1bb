level: hard
params: { add: 1..3, times: 2..3, first: 4..15, goal: 45..120, spare: [10, 15, 20, 25] }
start: [first, S]
moves:
  - x + add
  - x * times
end: a + b >= goal
win: a + b <= goal + spare
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
