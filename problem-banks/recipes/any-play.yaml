level: exam
params: { take: 2..9, parts: 2..3, goal: 15..90 }
start: [S]
moves:
  - x - take
  - x // parts
end: a <= goal
questions:
  - { task: 19, when: "line(some, some, some)", ask: max }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: "vanya_2 and line(some, some)", ask: max }
