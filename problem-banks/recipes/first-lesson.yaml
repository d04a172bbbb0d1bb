level: basic
params: { add: 1..4, times: 2..3, goal: 12..30 }
start: [S]
moves:
  - x + add
  - x * times
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: basic
params: { add: 1..2, more: 2..4, times: 2..3, goal: 12..30 }
where:
  - add < more
start: [S]
moves:
  - x + add
  - x + more
  - x * times
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
