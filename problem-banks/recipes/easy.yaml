# One pile, two moves and a threshold of at most 40. Every game of `demo` has more of one or another.
level: basic
params: { add: 1..4, times: 2..3, goal: 16..40 }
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
params: { take: 1..4, parts: 2..3, goal: 4..16 }
start: [S]
moves:
  - x - take
  - x // parts
end: a <= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
