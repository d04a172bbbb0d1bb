level: hard
params: { add: 1..5, times: 2..3, first: 5..30, second: 3..20 }
where:
  - second < first
start: [first]
moves:
  - x + add
  - x * times
end: a >= S
questions:
  - { task: 19, when: vanya_1, ask: min_max }
  - { task: 20, when: petya_2, ask: min_max, start: [second] }
  - { task: 21, when: vanya_2, ask: count, start: [second] }
