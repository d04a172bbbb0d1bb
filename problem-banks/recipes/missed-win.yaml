level: hard
params: { add: 2..9, times: 2..3, first: 4..16, goal: 60..180 }
where:
  - goal > first * times * 2
start: [first, S]
moves:
  - x + add
  - x * times
end: a + b >= goal
questions:
  - { task: 19, when: petya_1 and mistake, ask: max }
  - { task: 20, when: petya_2 and mistake, ask: min }
  - { task: 21, when: vanya_2, ask: min }
