level: basic
params: { few: 2..6, more: 3..9, size: 12..40 }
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
  - { task: 1, ask: winner, start: [size - 1 - (size + few) % 6] }
  - { task: 2, ask: winning_move }
  - { task: 3, ask: length, start: [size + 2 + (size + more) % 5] }
