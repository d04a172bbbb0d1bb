level: exam
params: { add: 1..3, times: 2..3, first: 1..8, goal: 60..400 }
where:
  - goal >= 25 * first
start: [first, S]
moves:
  - x + add
  - x * times
end: a * b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
