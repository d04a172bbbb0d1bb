# Problems in the kamni format, with their answers. Keep this file from pupils.
---
version: 1
id: gc4c34e6579b8
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..94
moves:
  - x + 4
  - x * 3
end: a >= 95
questions:
  - { task: 19, when: petya_1, ask: min, answer: [32] }
  - { task: 20, when: vanya_1, ask: min, answer: [28] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [10, 24] }
---
version: 1
id: g510cd9445e12
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 1
  - x - 13
  - x - 21
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [14] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 59] }
  - { task: 21, when: vanya_2, ask: max, answer: [6] }
---
version: 1
id: g48bbc7d29cfd
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..163
moves:
  - x + 1
  - x + 7 if x + 7 <= 164
  - x * 3 if x * 3 <= 164
end: a == 164
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [156] }
  - { task: 20, when: petya_2, ask: min_max, answer: [52, 161] }
  - { task: 21, when: vanya_2, ask: min, answer: [148] }
---
version: 1
id: g8b66b060dd72
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..102
moves:
  - x + 2 if x + 2 <= 143
  - x * 2 if x * 2 <= 143
end: a >= 103
questions:
  - { task: 19, when: petya_1, ask: count, answer: [22] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [49, 50] }
  - { task: 21, when: vanya_2, ask: min, answer: [95] }
---
version: 1
id: g985ac14b4b52
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..104
moves:
  - x + 2
  - x * 3
end: a >= 105
questions:
  - { task: 19, when: petya_1, ask: min, answer: [35] }
  - { task: 20, when: vanya_1, ask: min, answer: [33] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [11, 31] }
---
version: 1
id: g490a040c70ab
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 2
  - x - 9
  - x - 16
  - x // 3
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [4] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 20] }
  - { task: 21, when: vanya_2, ask: max, answer: [18] }
---
version: 1
id: g65a253591101
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..165
moves:
  - x + 1
  - x + 4 if x + 4 <= 166
  - x * 2 if x * 2 <= 166
end: a == 166
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [161] }
  - { task: 20, when: petya_2, ask: min_max, answer: [82, 163] }
  - { task: 21, when: vanya_2, ask: min, answer: [156] }
---
version: 1
id: g5c7b80677b6e
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..117
moves:
  - x + 3 if x + 3 <= 133
  - x * 3 if x * 3 <= 133
end: a >= 118
questions:
  - { task: 19, when: petya_1, ask: count, answer: [8] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [13, 36] }
  - { task: 21, when: vanya_2, ask: min, answer: [37] }
---
version: 1
id: g38f6ef8f5938
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..62
moves:
  - x + 2
  - x * 4
end: a >= 63
questions:
  - { task: 19, when: petya_1, ask: min, answer: [16] }
  - { task: 20, when: vanya_1, ask: min, answer: [14] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [12, 13] }
---
version: 1
id: g6e7a005765e9
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 3
  - x - 10
  - x - 19
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [6] }
  - { task: 20, when: petya_2, ask: min_max, answer: [4, 25] }
  - { task: 21, when: vanya_2, ask: max, answer: [8] }
---
version: 1
id: g8fea3f19ff8f
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..154
moves:
  - x + 1
  - x + 5 if x + 5 <= 155
  - x * 2 if x * 2 <= 155
end: a == 155
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [149] }
  - { task: 20, when: petya_2, ask: min_max, answer: [144, 152] }
  - { task: 21, when: vanya_2, ask: min, answer: [143] }
---
version: 1
id: gfcdbbbba0e44
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..51
moves:
  - x + 2 if x + 2 <= 77
  - x * 3 if x * 3 <= 77
end: a >= 52
questions:
  - { task: 19, when: petya_1, ask: count, answer: [10] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [15, 16] }
  - { task: 21, when: vanya_2, ask: min, answer: [44] }
---
version: 1
id: gd84532b4d3f5
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..54
moves:
  - x + 2
  - x * 4
end: a >= 55
questions:
  - { task: 19, when: petya_1, ask: min, answer: [14] }
  - { task: 20, when: vanya_1, ask: min, answer: [12] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [3, 10] }
---
version: 1
id: gf4b9cec320e4
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 1
  - x - 7
  - x - 22
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [8] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 35] }
  - { task: 21, when: vanya_2, ask: max, answer: [23] }
---
version: 1
id: ga73e8b3a4a03
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..73
moves:
  - x + 1
  - x + 3 if x + 3 <= 74
  - x * 2 if x * 2 <= 74
end: a == 74
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [70] }
  - { task: 20, when: petya_2, ask: min_max, answer: [35, 69] }
  - { task: 21, when: vanya_2, ask: min, answer: [66] }
---
version: 1
id: g2c4239fb0914
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..58
moves:
  - x + 2 if x + 2 <= 79
  - x * 3 if x * 3 <= 79
end: a >= 59
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [17, 53] }
  - { task: 21, when: vanya_2, ask: min, answer: [18] }
---
version: 1
id: g9f1fc0e7ce2e
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..93
moves:
  - x + 5
  - x * 3
end: a >= 94
questions:
  - { task: 19, when: petya_1, ask: min, answer: [32] }
  - { task: 20, when: vanya_1, ask: min, answer: [27] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [9, 10] }
---
version: 1
id: ge03fe0cdb041
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 7
  - x - 11
  - x - 18
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [14] }
  - { task: 20, when: petya_2, ask: min_max, answer: [12, 59] }
  - { task: 21, when: vanya_2, ask: max, answer: [50] }
---
version: 1
id: gd4dccbe5c766
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..103
moves:
  - x + 1
  - x + 4 if x + 4 <= 104
  - x * 3 if x * 3 <= 104
end: a == 104
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [99] }
  - { task: 20, when: petya_2, ask: min_max, answer: [33, 101] }
  - { task: 21, when: vanya_2, ask: min, answer: [94] }
---
version: 1
id: g8d14c688288e
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..117
moves:
  - x + 1 if x + 1 <= 143
  - x * 2 if x * 2 <= 143
end: a >= 118
questions:
  - { task: 19, when: petya_1, ask: count, answer: [14] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [58, 115] }
  - { task: 21, when: vanya_2, ask: min, answer: [114] }
---
version: 1
id: ga64f1eb3fe18
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..115
moves:
  - x + 3
  - x * 2
end: a >= 116
questions:
  - { task: 19, when: petya_1, ask: min, answer: [58] }
  - { task: 20, when: vanya_1, ask: min, answer: [55] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [28, 52] }
---
version: 1
id: g862cfe6a1a7e
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 3
  - x - 6
  - x - 24
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [9] }
  - { task: 20, when: petya_2, ask: min_max, answer: [7, 39] }
  - { task: 21, when: vanya_2, ask: max, answer: [42] }
---
version: 1
id: gd71ac6740eb7
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..77
moves:
  - x + 1
  - x + 6 if x + 6 <= 78
  - x * 2 if x * 2 <= 78
end: a == 78
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [71] }
  - { task: 20, when: petya_2, ask: min_max, answer: [38, 75] }
  - { task: 21, when: vanya_2, ask: min, answer: [64] }
---
version: 1
id: g290c66e9c314
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..76
moves:
  - x + 4 if x + 4 <= 92
  - x * 2 if x * 2 <= 92
end: a >= 77
questions:
  - { task: 19, when: petya_1, ask: count, answer: [12] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [19, 33] }
  - { task: 21, when: vanya_2, ask: min, answer: [61] }
---
version: 1
id: g7b3457ef2b12
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..117
moves:
  - x + 3
  - x * 4
end: a >= 118
questions:
  - { task: 19, when: petya_1, ask: min, answer: [30] }
  - { task: 20, when: vanya_1, ask: min, answer: [27] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [7, 24] }
---
version: 1
id: ge74c8a718853
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 4
  - x - 9
  - x - 10
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [8] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 18] }
  - { task: 21, when: vanya_2, ask: max, answer: [22] }
---
version: 1
id: gb734373db89b
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..26
moves:
  - x + 1
  - x + 5 if x + 5 <= 27
  - x * 2 if x * 2 <= 27
end: a == 27
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [21] }
  - { task: 20, when: petya_2, ask: min_max, answer: [16, 24] }
  - { task: 21, when: vanya_2, ask: min, answer: [15] }
---
version: 1
id: g7f7df735f564
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..43
moves:
  - x + 1 if x + 1 <= 59
  - x * 2 if x * 2 <= 59
end: a >= 44
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [21, 41] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: g3ae020368516
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..76
moves:
  - x + 6
  - x * 3
end: a >= 77
questions:
  - { task: 19, when: petya_1, ask: min, answer: [26] }
  - { task: 20, when: vanya_1, ask: min, answer: [20] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [7, 8] }
---
version: 1
id: g0dbd5fffb285
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 2
  - x - 3
  - x - 12
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [5] }
  - { task: 20, when: petya_2, ask: min_max, answer: [6, 23] }
  - { task: 21, when: vanya_2, ask: max, answer: [24] }
---
version: 1
id: g98440aea94f2
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..112
moves:
  - x + 1
  - x + 4 if x + 4 <= 113
  - x * 3 if x * 3 <= 113
end: a == 113
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [108] }
  - { task: 20, when: petya_2, ask: min_max, answer: [36, 110] }
  - { task: 21, when: vanya_2, ask: min, answer: [103] }
---
version: 1
id: g198985ea076b
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..97
moves:
  - x + 1 if x + 1 <= 123
  - x * 3 if x * 3 <= 123
end: a >= 98
questions:
  - { task: 19, when: petya_1, ask: count, answer: [10] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [32, 95] }
  - { task: 21, when: vanya_2, ask: min, answer: [94] }
---
version: 1
id: g55c6bc84b03e
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..79
moves:
  - x + 2
  - x * 2
end: a >= 80
questions:
  - { task: 19, when: petya_1, ask: min, answer: [40] }
  - { task: 20, when: vanya_1, ask: min, answer: [38] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [19, 36] }
---
version: 1
id: ge5f000972f15
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 2
  - x - 6
  - x - 7
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [4] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 11] }
  - { task: 21, when: vanya_2, ask: max, answer: [13] }
---
version: 1
id: g0546a4bc0deb
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..98
moves:
  - x + 1
  - x + 4 if x + 4 <= 99
  - x * 2 if x * 2 <= 99
end: a == 99
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [94] }
  - { task: 20, when: petya_2, ask: min_max, answer: [47, 96] }
  - { task: 21, when: vanya_2, ask: min, answer: [89] }
---
version: 1
id: gfde97266fe1c
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..54
moves:
  - x + 1 if x + 1 <= 65
  - x * 2 if x * 2 <= 65
end: a >= 55
questions:
  - { task: 19, when: petya_1, ask: count, answer: [6] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [26, 52] }
  - { task: 21, when: vanya_2, ask: min, answer: [51] }
---
version: 1
id: gae0ea4387ef5
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..87
moves:
  - x + 6
  - x * 3
end: a >= 88
questions:
  - { task: 19, when: petya_1, ask: min, answer: [30] }
  - { task: 20, when: vanya_1, ask: min, answer: [24] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [8, 9] }
---
version: 1
id: gbe2090d0ae8b
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 5
  - x - 11
  - x - 12
  - x // 3
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [7] }
  - { task: 20, when: petya_2, ask: min_max, answer: [8, 23] }
  - { task: 21, when: vanya_2, ask: max, answer: [28] }
---
version: 1
id: gef75656e9fa9
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..80
moves:
  - x + 1
  - x + 2 if x + 2 <= 81
  - x * 3 if x * 3 <= 81
end: a == 81
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [78] }
  - { task: 20, when: petya_2, ask: min_max, answer: [26, 77] }
  - { task: 21, when: vanya_2, ask: min, answer: [75] }
---
version: 1
id: g5d7ec7e785ca
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..72
moves:
  - x + 4 if x + 4 <= 83
  - x * 3 if x * 3 <= 83
end: a >= 73
questions:
  - { task: 19, when: petya_1, ask: count, answer: [7] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [19, 22] }
  - { task: 21, when: vanya_2, ask: min, answer: [21] }
---
version: 1
id: g4fe07abe769c
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..101
moves:
  - x + 4
  - x * 2
end: a >= 102
questions:
  - { task: 19, when: petya_1, ask: min, answer: [51] }
  - { task: 20, when: vanya_1, ask: min, answer: [47] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [24, 25] }
---
version: 1
id: g399198c9ec0b
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 3
  - x - 5
  - x - 22
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [6] }
  - { task: 20, when: petya_2, ask: min_max, answer: [4, 28] }
  - { task: 21, when: vanya_2, ask: max, answer: [27] }
---
version: 1
id: gb74d8d19dd64
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..181
moves:
  - x + 1
  - x + 2 if x + 2 <= 182
  - x * 3 if x * 3 <= 182
end: a == 182
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [179] }
  - { task: 20, when: petya_2, ask: min_max, answer: [177, 178] }
  - { task: 21, when: vanya_2, ask: min, answer: [176] }
---
version: 1
id: g0bf5aa114534
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..119
moves:
  - x + 4 if x + 4 <= 145
  - x * 2 if x * 2 <= 145
end: a >= 120
questions:
  - { task: 19, when: petya_1, ask: count, answer: [17] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [29, 54] }
  - { task: 21, when: vanya_2, ask: min, answer: [104] }
---
version: 1
id: geb1c74b0cb63
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..43
moves:
  - x + 2
  - x * 2
end: a >= 44
questions:
  - { task: 19, when: petya_1, ask: min, answer: [22] }
  - { task: 20, when: vanya_1, ask: min, answer: [20] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [10, 18] }
---
version: 1
id: g97aa3490914e
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 2
  - x - 11
  - x - 12
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [4] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 16] }
  - { task: 21, when: vanya_2, ask: max, answer: [18] }
---
version: 1
id: g75abbe113868
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..131
moves:
  - x + 1
  - x + 2 if x + 2 <= 132
  - x * 2 if x * 2 <= 132
end: a == 132
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [129] }
  - { task: 20, when: petya_2, ask: min_max, answer: [127, 128] }
  - { task: 21, when: vanya_2, ask: min, answer: [126] }
---
version: 1
id: g8415303fa44d
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..56
moves:
  - x + 3 if x + 3 <= 82
  - x * 3 if x * 3 <= 82
end: a >= 57
questions:
  - { task: 19, when: petya_1, ask: count, answer: [12] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [6, 15] }
  - { task: 21, when: vanya_2, ask: min, answer: [16] }
---
version: 1
id: ga9524cc44fec
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..20
moves:
  - x + 2
  - x * 2
end: a >= 21
questions:
  - { task: 19, when: petya_1, ask: min, answer: [11] }
  - { task: 20, when: vanya_1, ask: min, answer: [9] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [5, 7] }
---
version: 1
id: ged9d5deef5eb
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 1
  - x - 13
  - x - 19
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [2] }
  - { task: 20, when: petya_2, ask: min_max, answer: [3, 21] }
  - { task: 21, when: vanya_2, ask: max, answer: [6] }
---
version: 1
id: g119966441d5a
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..52
moves:
  - x + 1
  - x + 2 if x + 2 <= 53
  - x * 3 if x * 3 <= 53
end: a == 53
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [50] }
  - { task: 20, when: petya_2, ask: min_max, answer: [48, 49] }
  - { task: 21, when: vanya_2, ask: min, answer: [47] }
---
version: 1
id: g33a1564c220d
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..81
moves:
  - x + 1 if x + 1 <= 107
  - x * 3 if x * 3 <= 107
end: a >= 82
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [9, 26] }
  - { task: 21, when: vanya_2, ask: min, answer: [78] }
---
version: 1
id: g65600b705706
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..46
moves:
  - x + 1
  - x * 3
end: a >= 47
questions:
  - { task: 19, when: petya_1, ask: min, answer: [16] }
  - { task: 20, when: vanya_1, ask: min, answer: [15] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [5, 14] }
---
version: 1
id: g2c54c2db2c9f
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 1
  - x - 5
  - x - 13
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [6] }
  - { task: 20, when: petya_2, ask: min_max, answer: [7, 27] }
  - { task: 21, when: vanya_2, ask: max, answer: [14] }
---
version: 1
id: g34c17d649f85
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..113
moves:
  - x + 1
  - x + 5 if x + 5 <= 114
  - x * 2 if x * 2 <= 114
end: a == 114
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [108] }
  - { task: 20, when: petya_2, ask: min_max, answer: [54, 111] }
  - { task: 21, when: vanya_2, ask: min, answer: [102] }
---
version: 1
id: gd1029066b8eb
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..80
moves:
  - x + 3 if x + 3 <= 91
  - x * 3 if x * 3 <= 91
end: a >= 81
questions:
  - { task: 19, when: petya_1, ask: count, answer: [7] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [23, 25] }
  - { task: 21, when: vanya_2, ask: min, answer: [24] }
---
version: 1
id: gcbaf3c800810
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..102
moves:
  - x + 5
  - x * 3
end: a >= 103
questions:
  - { task: 19, when: petya_1, ask: min, answer: [35] }
  - { task: 20, when: vanya_1, ask: min, answer: [30] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [10, 11] }
---
version: 1
id: g9310380ea256
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 1
  - x - 6
  - x - 10
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [7] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 31] }
  - { task: 21, when: vanya_2, ask: max, answer: [20] }
---
version: 1
id: gf958c1a8aa82
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..164
moves:
  - x + 1
  - x + 3 if x + 3 <= 165
  - x * 2 if x * 2 <= 165
end: a == 165
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [161] }
  - { task: 20, when: petya_2, ask: min_max, answer: [158, 160] }
  - { task: 21, when: vanya_2, ask: min, answer: [157] }
---
version: 1
id: g0f4a0c3b00d2
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..69
moves:
  - x + 1 if x + 1 <= 95
  - x * 3 if x * 3 <= 95
end: a >= 70
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [22, 67] }
  - { task: 21, when: vanya_2, ask: min, answer: [66] }
---
version: 1
id: g1c5bb78c542c
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..97
moves:
  - x + 5
  - x * 3
end: a >= 98
questions:
  - { task: 19, when: petya_1, ask: min, answer: [33] }
  - { task: 20, when: vanya_1, ask: min, answer: [28] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [10, 23] }
---
version: 1
id: g20349c436da0
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 1
  - x - 14
  - x - 18
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [15] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 63] }
  - { task: 21, when: vanya_2, ask: max, answer: [6] }
---
version: 1
id: g2e50322499b3
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..115
moves:
  - x + 1
  - x + 6 if x + 6 <= 116
  - x * 3 if x * 3 <= 116
end: a == 116
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [109] }
  - { task: 20, when: petya_2, ask: min_max, answer: [38, 113] }
  - { task: 21, when: vanya_2, ask: min, answer: [102] }
---
version: 1
id: gd83a4e463dfd
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..63
moves:
  - x + 4 if x + 4 <= 89
  - x * 2 if x * 2 <= 89
end: a >= 64
questions:
  - { task: 19, when: petya_1, ask: count, answer: [17] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [15, 26] }
  - { task: 21, when: vanya_2, ask: min, answer: [22] }
---
version: 1
id: gc55e9e9985a6
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..59
moves:
  - x + 4
  - x * 2
end: a >= 60
questions:
  - { task: 19, when: petya_1, ask: min, answer: [30] }
  - { task: 20, when: vanya_1, ask: min, answer: [26] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [13, 14] }
---
version: 1
id: gf8e0d6b43df5
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 2
  - x - 15
  - x - 23
  - x // 3
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [4] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 27] }
  - { task: 21, when: vanya_2, ask: max, answer: [29] }
---
version: 1
id: gb794d47a755d
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..156
moves:
  - x + 1
  - x + 5 if x + 5 <= 157
  - x * 2 if x * 2 <= 157
end: a == 157
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [151] }
  - { task: 20, when: petya_2, ask: min_max, answer: [146, 154] }
  - { task: 21, when: vanya_2, ask: min, answer: [145] }
---
version: 1
id: ga860f08402b2
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..144
moves:
  - x + 1 if x + 1 <= 185
  - x * 3 if x * 3 <= 185
end: a >= 145
questions:
  - { task: 19, when: petya_1, ask: count, answer: [14] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [16, 47] }
  - { task: 21, when: vanya_2, ask: min, answer: [141] }
---
version: 1
id: g247d4b342cec
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..68
moves:
  - x + 5
  - x * 2
end: a >= 69
questions:
  - { task: 19, when: petya_1, ask: min, answer: [35] }
  - { task: 20, when: vanya_1, ask: min, answer: [30] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [15, 16] }
---
version: 1
id: ge2e6c0f6270a
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 3
  - x - 12
  - x - 20
  - x // 3
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [6] }
  - { task: 20, when: petya_2, ask: min_max, answer: [7, 26] }
  - { task: 21, when: vanya_2, ask: max, answer: [29] }
---
version: 1
id: g5c5b9b909e15
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..107
moves:
  - x + 1
  - x + 6 if x + 6 <= 108
  - x * 2 if x * 2 <= 108
end: a == 108
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [101] }
  - { task: 20, when: petya_2, ask: min_max, answer: [53, 105] }
  - { task: 21, when: vanya_2, ask: min, answer: [94] }
---
version: 1
id: g48b680056125
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..90
moves:
  - x + 1 if x + 1 <= 101
  - x * 3 if x * 3 <= 101
end: a >= 91
questions:
  - { task: 19, when: petya_1, ask: count, answer: [4] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [10, 29] }
  - { task: 21, when: vanya_2, ask: min, answer: [87] }
---
version: 1
id: g3d0887f03cd9
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..87
moves:
  - x + 5
  - x * 4
end: a >= 88
questions:
  - { task: 19, when: petya_1, ask: min, answer: [22] }
  - { task: 20, when: vanya_1, ask: min, answer: [17] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [5, 12] }
---
version: 1
id: g1e0d29121d2c
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 5
  - x - 14
  - x - 24
  - x // 3
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [7] }
  - { task: 20, when: petya_2, ask: min_max, answer: [8, 31] }
  - { task: 21, when: vanya_2, ask: max, answer: [36] }
---
version: 1
id: g55e68e4c1e69
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..78
moves:
  - x + 1
  - x + 6 if x + 6 <= 79
  - x * 3 if x * 3 <= 79
end: a == 79
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [72] }
  - { task: 20, when: petya_2, ask: min_max, answer: [24, 76] }
  - { task: 21, when: vanya_2, ask: min, answer: [65] }
---
version: 1
id: gd387caab54b0
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..117
moves:
  - x + 1 if x + 1 <= 133
  - x * 2 if x * 2 <= 133
end: a >= 118
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [58, 115] }
  - { task: 21, when: vanya_2, ask: min, answer: [114] }
---
version: 1
id: g019431ecec32
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..86
moves:
  - x + 6
  - x * 3
end: a >= 87
questions:
  - { task: 19, when: petya_1, ask: min, answer: [29] }
  - { task: 20, when: vanya_1, ask: min, answer: [23] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [8, 9] }
---
version: 1
id: g7e280b4b7649
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 5
  - x - 16
  - x - 17
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [10] }
  - { task: 20, when: petya_2, ask: min_max, answer: [9, 43] }
  - { task: 21, when: vanya_2, ask: max, answer: [48] }
---
version: 1
id: gadaf5f55293f
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..181
moves:
  - x + 1
  - x + 5 if x + 5 <= 182
  - x * 3 if x * 3 <= 182
end: a == 182
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [176] }
  - { task: 20, when: petya_2, ask: min_max, answer: [60, 179] }
  - { task: 21, when: vanya_2, ask: min, answer: [170] }
---
version: 1
id: g75e5903d6013
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..127
moves:
  - x + 3 if x + 3 <= 143
  - x * 3 if x * 3 <= 143
end: a >= 128
questions:
  - { task: 19, when: petya_1, ask: count, answer: [8] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [14, 39] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: g560fb3fb01a0
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..90
moves:
  - x + 2
  - x * 2
end: a >= 91
questions:
  - { task: 19, when: petya_1, ask: min, answer: [46] }
  - { task: 20, when: vanya_1, ask: min, answer: [44] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [22, 42] }
---
version: 1
id: ga8b26b8d7b14
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 4
  - x - 13
  - x - 18
  - x // 4
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [17] }
  - { task: 20, when: petya_2, ask: min_max, answer: [9, 71] }
  - { task: 21, when: vanya_2, ask: max, answer: [39] }
---
version: 1
id: g19083bd30f66
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..71
moves:
  - x + 1
  - x + 2 if x + 2 <= 72
  - x * 3 if x * 3 <= 72
end: a == 72
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [69] }
  - { task: 20, when: petya_2, ask: min_max, answer: [23, 68] }
  - { task: 21, when: vanya_2, ask: min, answer: [66] }
---
version: 1
id: ga677bdc8fe5c
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..96
moves:
  - x + 1 if x + 1 <= 117
  - x * 3 if x * 3 <= 117
end: a >= 97
questions:
  - { task: 19, when: petya_1, ask: count, answer: [8] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [31, 94] }
  - { task: 21, when: vanya_2, ask: min, answer: [93] }
---
version: 1
id: g96d1e3d2f94b
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..113
moves:
  - x + 4
  - x * 3
end: a >= 114
questions:
  - { task: 19, when: petya_1, ask: min, answer: [38] }
  - { task: 20, when: vanya_1, ask: min, answer: [34] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [12, 30] }
---
version: 1
id: gc9af0b965efe
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 7
  - x - 10
  - x - 14
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [3] }
  - { task: 20, when: petya_2, ask: min_max, answer: [4, 17] }
  - { task: 21, when: vanya_2, ask: max, answer: [24] }
---
version: 1
id: g603b14dd4a29
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..171
moves:
  - x + 1
  - x + 7 if x + 7 <= 172
  - x * 2 if x * 2 <= 172
end: a == 172
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [164] }
  - { task: 20, when: petya_2, ask: min_max, answer: [82, 169] }
  - { task: 21, when: vanya_2, ask: min, answer: [156] }
---
version: 1
id: g0240f2258ae5
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..134
moves:
  - x + 2 if x + 2 <= 155
  - x * 3 if x * 3 <= 155
end: a >= 135
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [44, 129] }
  - { task: 21, when: vanya_2, ask: min, answer: [43] }
---
version: 1
id: g6abf28438beb
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..53
moves:
  - x + 5
  - x * 2
end: a >= 54
questions:
  - { task: 19, when: petya_1, ask: min, answer: [27] }
  - { task: 20, when: vanya_1, ask: min, answer: [22] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [11, 12] }
---
version: 1
id: gf7027342e2af
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 6
  - x - 7
  - x - 19
  - x // 3
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [8] }
  - { task: 20, when: petya_2, ask: min_max, answer: [9, 27] }
  - { task: 21, when: vanya_2, ask: max, answer: [33] }
---
version: 1
id: g3fffafc1462d
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..163
moves:
  - x + 1
  - x + 2 if x + 2 <= 164
  - x * 2 if x * 2 <= 164
end: a == 164
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [161] }
  - { task: 20, when: petya_2, ask: min_max, answer: [159, 160] }
  - { task: 21, when: vanya_2, ask: min, answer: [158] }
---
version: 1
id: gf91c94c3fd57
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..43
moves:
  - x + 2 if x + 2 <= 64
  - x * 3 if x * 3 <= 64
end: a >= 44
questions:
  - { task: 19, when: petya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [12, 38] }
  - { task: 21, when: vanya_2, ask: min, answer: [13] }
---
version: 1
id: gdb3fb18fac0e
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..106
moves:
  - x + 3
  - x * 4
end: a >= 107
questions:
  - { task: 19, when: petya_1, ask: min, answer: [27] }
  - { task: 20, when: vanya_1, ask: min, answer: [24] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [6, 21] }
---
version: 1
id: g5f99bd224459
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 5
  - x - 6
  - x - 17
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [11] }
  - { task: 20, when: petya_2, ask: min_max, answer: [4, 28] }
  - { task: 21, when: vanya_2, ask: max, answer: [14] }
---
version: 1
id: gecad7a308545
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..131
moves:
  - x + 1
  - x + 6 if x + 6 <= 132
  - x * 2 if x * 2 <= 132
end: a == 132
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [125] }
  - { task: 20, when: petya_2, ask: min_max, answer: [65, 129] }
  - { task: 21, when: vanya_2, ask: min, answer: [118] }
---
version: 1
id: ge0e6d6637797
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..117
moves:
  - x + 3 if x + 3 <= 158
  - x * 2 if x * 2 <= 158
end: a >= 118
questions:
  - { task: 19, when: petya_1, ask: count, answer: [24] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [29, 55] }
  - { task: 21, when: vanya_2, ask: min, answer: [106] }
---
version: 1
id: g4a06a96b2555
source: "kamni generate basic --seed 1"
family: first-steps
level: basic
start: [S]
range: 1..66
moves:
  - x + 4
  - x * 4
end: a >= 67
questions:
  - { task: 19, when: petya_1, ask: min, answer: [17] }
  - { task: 20, when: vanya_1, ask: min, answer: [13] }
  - { task: 21, when: petya_2, ask: two_smallest, answer: [4, 9] }
---
version: 1
id: g4949aa25308c
source: "kamni generate basic --seed 1"
family: last-stone
level: basic
start: [S]
range: 1..
moves:
  - x - 3
  - x - 12
  - x - 24
  - x // 2
end: a == 0
questions:
  - { task: 19, when: vanya_1, ask: max, answer: [6] }
  - { task: 20, when: petya_2, ask: min_max, answer: [4, 30] }
  - { task: 21, when: vanya_2, ask: max, answer: [8] }
---
version: 1
id: g7ea0cb7fc156
source: "kamni generate basic --seed 1"
family: exact-target
level: basic
start: [S]
range: 1..44
moves:
  - x + 1
  - x + 4 if x + 4 <= 45
  - x * 3 if x * 3 <= 45
end: a == 45
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [40] }
  - { task: 20, when: petya_2, ask: min_max, answer: [36, 42] }
  - { task: 21, when: vanya_2, ask: min, answer: [35] }
---
version: 1
id: g47d6957100ea
source: "kamni generate basic --seed 1"
family: limited-supply
level: basic
start: [S]
range: 1..49
moves:
  - x + 4 if x + 4 <= 70
  - x * 2 if x * 2 <= 70
end: a >= 50
questions:
  - { task: 19, when: petya_1, ask: count, answer: [15] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [12, 19] }
  - { task: 21, when: vanya_2, ask: min, answer: [15] }
