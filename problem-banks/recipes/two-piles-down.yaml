level: exam
params: { take: 1..4, parts: 2..3, first: 8..35, goal: 20..160 }
where:
  - goal >= first + 8
start: [first, S]
moves:
  - x - take
  - x // parts
end: a + b <= goal
questions:
  - { task: 19, when: mistake, ask: max }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
