# The documents take turns, so two games in three have a threshold of at most 30, as published ones do.
level: exam
params: { take: 2..5, more: 3..10, parts: 2..4, goal: 10..19 }
where:
  - take < more
start: [S]
moves:
  - x - take
  - x - more
  - x // parts
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { take: 2..5, more: 3..10, parts: 2..4, goal: 20..30 }
where:
  - take < more
start: [S]
moves:
  - x - take
  - x - more
  - x // parts
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { take: 2..5, more: 3..10, parts: 2..4, goal: 31..90 }
where:
  - take < more
start: [S]
moves:
  - x - take
  - x - more
  - x // parts
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
