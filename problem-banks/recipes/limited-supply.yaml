level: basic
params: { add: 1..4, times: 2..3, goal: 40..150, spare: [10, 15, 20, 25, 30, 40] }
where:
  - spare * 2 < goal
start: [S]
moves:
  - x + add if x + add <= goal + spare
  - x * times if x * times <= goal + spare
end: a >= goal
questions:
  - { task: 19, when: petya_1, ask: count }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
