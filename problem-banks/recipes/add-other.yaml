level: exam
params: { add: 1..4, first: 4..20, goal: 50..200 }
where:
  - goal >= 6 * first
start: [first, S]
moves:
  - x + add
  - x + y
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
