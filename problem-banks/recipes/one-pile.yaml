level: exam
params: { add: 1..6, times: 2..5, goal: 25..400 }
where:
  - goal >= 4 * add * times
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
level: exam
params: { add: 1..4, more: 2..6, times: 2..5, goal: 30..400 }
where:
  - add < more
  - goal >= 3 * more * times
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
