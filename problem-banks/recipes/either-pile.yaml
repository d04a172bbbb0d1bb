level: exam
params: { add: 1..6, times: 2..3, gap: 0..5, goal: 40..220 }
# Vanya wins in one move only if both piles are one addition short of a winning multiplication.
where:
  - gap < add
start: [(goal - 1) // times - gap, S]
moves:
  - x + add
  - x * times
end: max(a, b) >= goal
questions:
  - { task: 19, when: vanya_1, ask: min }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: min }
