level: hard
params: { add: 1..3, more: 2..7, times: 2..4, goal: 30..220 }
where:
  - add < more
  - goal >= 3 * more * times
start: [S]
moves:
  - x + add
  - x + more
  - { do: x * times, once: true }
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
