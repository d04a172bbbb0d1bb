---
# A frozen sample of format 2, a problem for each addition. It is never edited.
version: 2
id: one-start
start: [6, 14]
moves: [x + 1, x * 2]
end: a + b >= 39
questions:
  - { task: 1, ask: winner, start: [6, 16] }
  - { task: 2, ask: winning_move, start: [6, 15] }
  - { task: 3, ask: length, start: [7, 14] }
---
version: 2
id: choices
start: [S]
range: 1..40
moves: [x + 1, x + 3, x * 2]
end: a >= 41
questions:
  - { task: 19, when: "line(some, some, some)", ask: three_smallest }
  - { task: 20, when: petya_2, ask: any_two }
  - { task: 21, when: vanya_2, ask: min_max, order: descending }
---
version: 2
id: unknown-in-rules
start: [15]
moves: [x + 2, x * 2]
end: a >= S
questions:
  - { task: 19, when: vanya_1, ask: min_max }
---
version: 2
id: own-moves
start: [S]
moves:
  - x * 2
  - { do: x + 2, by: petya }
  - { do: x + 3, by: vanya }
end: a >= 50
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
---
version: 2
id: plane
board: plane
start: [-2, S]
range: -12..12
moves: ["(a + 4, b)", "(a + 2, b - 3)", "(a + 1, b + 2)"]
end: a ** 2 + b ** 2 > 13 ** 2
questions:
  - { task: 19, when: petya_1, ask: count }
  - { task: 20, when: petya_3, ask: min }
---
version: 2
id: cast
players: [Оля, [Лев, Льва, Льву, Льва]]
objects: [одна скрепка, две скрепки, пять скрепок, все скрепки]
start: [S]
moves: [x - 1, x // 2 if x % 2 == 0 else x - 3]
end: a <= 5
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, ask: winner, start: [14] }
---
version: 2
id: numbers
objects: числа
start: [S]
range: 2..
moves: [x + 3, x ** 2]
end: a >= 120
questions:
  - { task: 19, when: vanya_1, ask: min }
