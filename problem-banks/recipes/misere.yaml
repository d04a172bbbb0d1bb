level: hard
params: { add: 1..4, more: 2..7, times: 2..3, goal: 40..220 }
where:
  - add < more
start: [S]
moves:
  - x + add
  - x + more
  - x * times
end: a >= goal
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: two_smallest }
