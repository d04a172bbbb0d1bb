level: hard
params: { add: 3..10, first: 3..12, goal: 70..130, spare: [20, 30, 40, 50, 60] }
start: [first, S]
moves:
  - x + add
  - x * 2
end: a + b >= goal
win: a + b <= goal + spare
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: trap, ask: min }
  - { task: 21, when: vanya_2, ask: min }
