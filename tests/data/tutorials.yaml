# Worked examples from two tutorials on the method; the last two are from D. Lebedev's article.
---
id: two-piles
start: [7, S]
range: 1..92
moves: [x + 3, x * 2]
end: a + b >= 100
questions:
  - { task: 19, when: mistake, ask: min, answer: [24] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [23, 42] }
  - { task: 21, when: vanya_2, ask: min, answer: [39] }
---
id: overshoot
start: [5, S]
range: 1..100
moves: [x + 10, x * 2]
end: a + b >= 107
win: a + b <= 170
questions:
  - { task: 19, when: mistake, ask: min, answer: [26] }
  - { task: 20, when: trap, ask: min, answer: [44] }
  - { task: 20, when: petya_2, ask: min, answer: [25] }
  - { task: 21, when: vanya_2, ask: min, answer: [34] }
---
id: parity
start: [S]
range: 20..
moves: [x - 2, x - 5, x // 3]
end: a <= 19
win: a % 2 == 1
questions:
  - { task: 19, when: mistake, ask: max, answer: [179] }
  - { task: 19, when: vanya_1, ask: min_max, answer: [25, 26] }
  - { task: 20, when: petya_2, ask: min_max, answer: [30, 80] }
  - { task: 20, when: petya_2, ask: two_middle, answer: [76, 77] }
  - { task: 21, when: vanya_2, ask: all, answer: [32, 36, 81, 82] }
