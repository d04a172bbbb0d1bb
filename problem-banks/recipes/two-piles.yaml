level: exam
params: { add: 1..5, times: 2..4, first: 3..25, goal: 45..280 }
where:
  - goal > first * times * 2
start: [first, S]
moves:
  - x + add
  - x * times
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..3, more: 2..5, times: 2..3, first: 4..25, goal: 60..260 }
where:
  - add < more
  - goal > first * times * 2
start: [first, S]
moves:
  - x + add
  - x + more
  - x * times
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
