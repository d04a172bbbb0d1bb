level: hard
params: { add: 1..3, his: 2..7, other: 2..7, times: 2..3, goal: 40..160 }
where:
  - his != other
  - add < min(his, other)
start: [S]
moves:
  - x + add
  - x * times
  - { do: x + his, by: petya }
  - { do: x + other, by: vanya }
end: a >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
