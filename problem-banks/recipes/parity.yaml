level: hard
params: { take: 1..4, more: 3..9, parts: 2..3, goal: 5..60, rest: [0, 1] }
where:
  - take < more
  - more <= goal
start: [S]
moves:
  - x - take
  - x - more
  - x // parts
end: a <= goal
win: a % 2 == rest
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: max }
