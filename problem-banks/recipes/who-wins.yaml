# The starts lie just short of a win at once, where a strategy is small enough to draw.
level: exam
params: { times: 2..3, first: 4..12, goal: 41..90, near: 0..1 }
where:
  - goal > (first + 6) * times * 2
start: [first, (goal - 1 - first) // times - near]
moves:
  - x + 1
  - x * times
end: a + b >= goal
questions:
  - { task: 1, ask: winner }
  - { task: 1, ask: length }
  - { task: 2, ask: winner, start: [first + 1 + goal % 3, (goal - 1 - first - 1 - goal % 3) // times - first % 2] }
  - { task: 2, ask: length, start: [first + 1 + goal % 3, (goal - 1 - first - 1 - goal % 3) // times - first % 2] }
  - { task: 3, ask: winner, start: [first - 1 - goal % 3, (goal - 1 - first + 1 + goal % 3) // times - 1 - (goal // 3) % 2] }
  - { task: 3, ask: length, start: [first - 1 - goal % 3, (goal - 1 - first + 1 + goal % 3) // times - 1 - (goal // 3) % 2] }
