level: basic
params: { few: 1..7, more: 2..16, most: 3..24, parts: 2..4 }
where:
  - few < more < most
start: [S]
moves:
  - x - few
  - x - more
  - x - most
  - x // parts
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: max }
