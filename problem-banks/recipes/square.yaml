level: exam
params: { add: 1..5, times: 2..4, goal: 90..450 }
objects: числа
start: [S]
range: 2..
moves:
  - x + add
  - x * times
  - x ** 2
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max, order: descending }
  - { task: 21, when: vanya_2, ask: min }
