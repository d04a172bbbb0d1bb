# Games that no recipe makes, for the corners of the wording, the solutions and the programs.
---
id: formula
start: [4, S]
range: 1..40
moves:
  - x * 2 + y % 3
  - (a + b, b + 1) if a * a < b or b % 4 == 1 and a < 9
  - x + k * k for k in 1..2
end: a * 2 + b >= 70
questions:
  - { task: 19, when: petya_1 or vanya_1, ask: min }
  - { task: 20, when: petya_2 and not mistake, ask: count }
  - { task: 21, when: not (petya_any or vanya_1), ask: max }
---
id: own-words
start: [S]
range: 1..59
moves:
  - x + 1
  - { do: x * 2 + 1, text: "удвоить кучу и добавить ещё один камень" }
end: { when: a >= 60, text: "в куче набирается пять дюжин камней или больше" }
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: all }
  - { task: 21, when: vanya_2, ask: min }
---
id: cycles
start: [S]
range: 1..29
moves:
  - x + 2 if x + 2 <= 30
  - x - 1
  - x * 2 if x * 2 <= 30
end: a == 30
questions:
  - { task: 19, when: petya_1, ask: all }
  - { task: 20, when: vanya_any, ask: count }
  - { task: 21, when: not petya_any and not vanya_any, ask: count }
---
id: stuck
start: [S]
range: 1..40
moves: [x - 3, x - 4]
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_3, ask: sum }
  - { task: 21, when: vanya_any, ask: two_largest }
---
id: primes
start: [S]
range: 1..60
moves: [x + 1, x + 5, x * 2]
end: is_prime(a)
questions:
  - { task: 19, when: vanya_1, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: count }
---
id: pairs
start: [K, S]
range: 1..9
moves: [x - 1, x - 3, "ceil(x / 2)"]
end: a + b <= 3
win: (a + b) % 2 == 1
counting: made
questions:
  - { task: 19, when: mistake and not petya_1, ask: max }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_any, ask: count }
---
id: memory
start: [2, S, 2 * S]
range: 1..22
moves:
  - x + k for k in 1..2
  - x + 5
  - { do: x * 2, once: true }
  - { do: pass, once: true }
no_repeat: own
end: a + b + c >= 70
questions:
  - { task: 19, when: petya_1, ask: min }
  - { task: 20, when: mistake and not petya_1, ask: product }
