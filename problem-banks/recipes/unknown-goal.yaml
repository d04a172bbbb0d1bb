level: hard
params: { add: 1..6, times: 2..4, first: 10..99 }
start: [first]
moves:
  - x + add
  - x * times
end: a >= S
questions:
  - { task: 19, when: vanya_1, ask: min_max }
  - { task: 20, when: petya_2, ask: min_max, start: [first // 2 + first % 4] }
  - { task: 21, when: vanya_2, ask: count, start: [first // 2 + first % 4] }
