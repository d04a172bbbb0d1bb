level: basic
params: { add: 1..6, times: 2..4, goal: 20..120 }
where:
  - goal >= 4 * add * times
start: [S]
moves:
  - x + add
  - x * times
end: a >= goal
questions:
  - { task: 19, when: petya_1, ask: min }
  - { task: 20, when: vanya_1, ask: min }
  - { task: 21, when: petya_2, ask: two_smallest }
