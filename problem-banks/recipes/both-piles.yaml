level: hard
params: { take: 1..4, parts: 2..3, extra: 1..20, goal: 10..45 }
where:
  - extra <= goal
start: [goal + extra, S]
range: goal + 1..
moves:
  - x - take if x > goal
  - x // parts if x > goal
end: max(a, b) <= goal
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
