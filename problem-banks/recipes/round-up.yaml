level: exam
params: { take: 1..5, more: 3..9, parts: 2..4, goal: 10..100 }
where:
  - take < more
start: [S]
moves:
  - x - take
  - x - more
  - ceil(x / parts)
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
