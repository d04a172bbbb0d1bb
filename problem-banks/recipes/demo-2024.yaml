# The documents take turns, so most games double the pile and have a threshold of two digits, as published ones do.
level: exam
params: { add: 1..6, goal: 41..130 }
where:
  - goal >= 12 * add
start: [S]
moves:
  - x + add
  - x * 2
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..3, more: 2..6, goal: 22..90 }
where:
  - add < more
  - goal >= 6 * more
start: [S]
moves:
  - x + add
  - x + more
  - x * 2
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..3, more: 2..6, goal: 30..100 }
where:
  - add < more
  - goal >= 9 * more
start: [S]
moves:
  - x + add
  - x + more
  - x * 3
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..3, more: 2..6, goal: 91..300 }
where:
  - add < more
start: [S]
moves:
  - x + add
  - x + more
  - x * 2
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..3, more: 2..6, times: 3..5, goal: 101..200 }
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
