level: hard
params: { left: 1..9, right: 2..6, up: 2..7, down: 1..5, radius: 11..20 }
where:
  - left + 3 < radius
board: plane
start: [-left, S]
range: -radius..radius
moves:
  - (a + (right + 3), b)
  - (a + right, b + up)
  - (a + right, b - down)
end: a ** 2 + b ** 2 > radius ** 2
questions:
  - { task: 19, when: petya_1, ask: count }
  - { task: 20, when: petya_2, ask: min_max }
  - { task: 21, when: vanya_2, ask: max }
