level: hard
params: { add: 1..6, times: 2..4, goal: 20..220 }
where:
  - goal >= 4 * add * times
start: [S]
moves:
  - x + add
  - x * times
  - { do: pass, once: true }
end: a >= goal
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_any, ask: max }
