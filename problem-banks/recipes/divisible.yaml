level: exam
params: { take: 1..4, more: 2..7, parts: [3, 5], goal: 10..120 }
where:
  - take < more
start: [S]
moves:
  - x - take
  - x - more
  - x // 2 if x % 2 == 0
  - x // parts if x % parts == 0
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
