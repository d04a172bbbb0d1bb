# The games and keys of FIPI's demo exams. The key for 2027 is known second-hand.
---
id: demo-2021
start: [7, S]
range: 1..69
moves: [x + 1, x * 2]
end: a + b >= 77
questions:
  - { task: 19, when: mistake, ask: min, answer: [18] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [31, 34] }
  - { task: 21, when: vanya_2, ask: min, answer: [30] }
---
id: demo-2022
start: [S]
range: 1..28
moves: [x + 1, x * 2]
end: a >= 29
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [14] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [7, 13] }
  - { task: 21, when: vanya_2, ask: min, answer: [12] }
---
id: demo-2024
start: [S]
range: 1..128
moves: [x + 1, x * 2]
end: a >= 129
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [64] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [32, 63] }
  - { task: 21, when: vanya_2, ask: min, answer: [62] }
---
id: demo-2025
start: [S]
range: 20..
moves: [x - 2, x - 5, x // 3]
end: a <= 19
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [60] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [62, 63] }
  - { task: 21, when: vanya_2, ask: min, answer: [64] }
---
id: demo-2026
start: [S]
range: 31..
moves: [x - 3, x - 5, x // 4]
end: a <= 30
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [124] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [127, 128] }
  - { task: 21, when: vanya_2, ask: min, answer: [132] }
---
id: demo-2027
start: [17, S]
range: 1..115
moves: [x + 4, x * 2]
end: a + b >= 133
questions:
  - { task: 19, when: mistake, ask: min, answer: [29] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [28, 48] }
  - { task: 21, when: vanya_2, ask: min, answer: [44] }
