# A run as format version 1 stores it, with every key. Every later release must read it: never edit it.
---
version: 1
id: g000000000001
source: "kamni generate own --seed 1"
family: own
description: "Every key at once"
level: hard
variant: 7
pupil: "Иванова Анна"
start: [3, S]
range: 1..26
moves:
  - x + k for k in 1..2 if x >= y
  - { do: "(a * 2, b + 1)", once: true, text: "удвоить первую кучу и добавить камень во вторую" }
  - x * 2
no_repeat: own
end: { when: a + b >= 30, text: "в кучах набирается 30 камней или больше" }
win: a + b <= 40
counting: made
questions:
  - { task: 19, when: petya_1, ask: min, answer: [14] }
  - { task: 20, when: petya_1 and not vanya_1, ask: min, start: [S, S], range: 1..14, answer: [10] }
