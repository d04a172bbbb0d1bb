level: hard
params: { take: 1..5, more: 2..7, parts: [3, 5], goal: 8..90 }
where:
  - take != more
players: [Маша, Даша]
objects: монеты
start: [S]
moves:
  - x // 2 if x % 2 == 0 else x - take
  - x // parts if x % parts == 0 else x - more
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: three_smallest }
  - { task: 21, when: vanya_2, ask: min }
