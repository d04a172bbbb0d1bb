level: hard
params: { add: 1..4, times: 2..3, first: 2..8, second: 4..14, goal: 60..160 }
where:
  - first < second
start: [first, second, S]
moves:
  - x + add
  - x * times
end: a + b + c >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
