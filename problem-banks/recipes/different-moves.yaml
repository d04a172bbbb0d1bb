level: exam
params: { left: 1..4, right: 1..4, times: 2..3, first: 4..20, goal: 60..180 }
where:
  - goal > first * 6
start: [first, S]
moves:
  - (a + left, b)
  - (a * times, b)
  - (a, b + right)
  - (a, b * (5 - times))
end: a + b >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
