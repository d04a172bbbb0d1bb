level: basic
params: { few: 2..4, more: 3..7, size: 12..30, less: 2..6, extra: 3..9 }
where:
  - few < more
players: [Паша, Валя]
objects: спички
start: [size]
moves:
  - x - 1
  - x - few
  - x - more
end: a == 0
questions:
  - { task: 1, ask: winner, start: [size - less] }
  - { task: 2, ask: winning_move }
  - { task: 3, ask: length, start: [size + extra] }
