level: hard
params: { left: 1..6, right: 2..7, times: 2..3, first: 4..15, goal: 60..160 }
where:
  - goal > first * times * 3
start: [first, S]
moves:
  - (a + left, b)
  - (a, b + right)
  - (a * times, b * times)
end: a + b >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
