# The documents take turns, so most games double a pile and have a threshold below 100, as published ones do.
level: exam
params: { add: 1..4, first: 5..25, goal: 30..75 }
where:
  - goal > first * 4
start: [first, S]
moves:
  - x + add
  - x * 2
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..4, first: 5..25, goal: 76..259 }
where:
  - goal > first * 4
start: [first, S]
moves:
  - x + add
  - x * 2
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
---
level: exam
params: { add: 1..4, first: 5..25, goal: 45..150 }
where:
  - goal > first * 6
start: [first, S]
moves:
  - x + add
  - x * 3
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
