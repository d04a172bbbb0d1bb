# Problems in the kamni format, with their answers. Keep this file from pupils.
---
version: 1
id: g483fbdbfecae
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..118
moves:
  - x + 4
  - x * 2
end: a >= 119
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [56] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [28, 29] }
  - { task: 21, when: vanya_2, ask: min, answer: [48] }
---
version: 1
id: g97ddb91f37ea
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..78
moves:
  - x + 1
  - x + 2
  - x * 2
end: a >= 79
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [39] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [37, 38] }
  - { task: 21, when: vanya_2, ask: min, answer: [36] }
---
version: 1
id: g24da574f631c
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 149..
moves:
  - x - 3
  - x - 8
  - x // 4
end: a <= 148
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [596] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [599, 600] }
  - { task: 21, when: vanya_2, ask: min, answer: [602] }
---
version: 1
id: g1d82b2a42839
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [16, S]
range: 1..153
moves:
  - x + 3
  - x * 2
end: a + b >= 170
questions:
  - { task: 19, when: mistake, ask: min, answer: [39] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [38, 68] }
  - { task: 21, when: vanya_2, ask: min, answer: [65] }
---
version: 1
id: g1e209a5e0444
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [18, S]
range: 1..147
moves:
  - x + 3
  - x + 5
  - x * 3
end: a + b >= 166
questions:
  - { task: 19, when: mistake, ask: min, answer: [4] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [2, 3] }
  - { task: 21, when: vanya_2, ask: min, answer: [45] }
---
version: 1
id: g2301c1b0fb06
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [10, S]
range: 25..
moves:
  - x - 1
  - x // 2
end: a + b <= 34
questions:
  - { task: 19, when: mistake, ask: max, answer: [99] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [51, 52] }
  - { task: 21, when: vanya_2, ask: min, answer: [53] }
---
version: 1
id: g69a0dae557cf
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [2, S]
range: 1..168
moves:
  - x + 3
  - x * 2
end: a * b >= 337
questions:
  - { task: 19, when: mistake, ask: min, answer: [34] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [31, 32] }
  - { task: 21, when: vanya_2, ask: min, answer: [37] }
---
version: 1
id: g8a14a51ef069
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [68, S]
range: 1..210
moves:
  - x + 5
  - x * 3
end: max(a, b) >= 211
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [66] }
  - { task: 20, when: petya_2, ask: min_max, answer: [22, 65] }
  - { task: 21, when: vanya_2, ask: min, answer: [56] }
---
version: 1
id: g86c870697693
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [9, S]
range: 1..147
moves:
  - x + 2
  - x + y
end: a + b >= 157
questions:
  - { task: 19, when: mistake, ask: min, answer: [47] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [46, 64] }
  - { task: 21, when: vanya_2, ask: min, answer: [70] }
---
version: 1
id: gfe4324debd65
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [13, S]
range: 1..139
moves:
  - (a + 3, b)
  - (a * 2, b)
  - (a, b + 2)
  - (a, b * 3)
end: a + b >= 153
questions:
  - { task: 19, when: mistake, ask: min, answer: [16] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [42, 44] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: g812943076003
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 27..
moves:
  - x - 3
  - x - 7
  - ceil(x / 3)
end: a <= 26
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [79] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [82, 83] }
  - { task: 21, when: vanya_2, ask: min, answer: [85] }
---
version: 1
id: g7c4a1ef4fca6
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 41..
moves:
  - x - 1
  - x - 4
  - x // 2 if x % 2 == 0
  - x // 3 if x % 3 == 0
end: a <= 40
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [47] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [53, 59] }
  - { task: 21, when: vanya_2, ask: min, answer: [106] }
---
version: 1
id: gb88de0ac4a38
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..195
moves:
  - x + k for k in 1..7
  - x * 4
end: a >= 196
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [48] }
  - { task: 20, when: petya_2, ask: min_max, answer: [12, 47] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: g380f7f8e046f
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..105
moves:
  - x + 4
  - x * 4
end: a >= 106
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [23] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [6, 19] }
  - { task: 21, when: vanya_2, ask: min, answer: [15] }
---
version: 1
id: g83bd307fb2ec
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..341
moves:
  - x + 3
  - x + 5
  - x * 4
end: a >= 342
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [83] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [21, 78] }
  - { task: 21, when: vanya_2, ask: min, answer: [75] }
---
version: 1
id: g07fec4547a7b
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 121..
moves:
  - x - 4
  - x - 6
  - x // 3
end: a <= 120
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [363] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [367, 368] }
  - { task: 21, when: vanya_2, ask: min, answer: [373] }
---
version: 1
id: gab66feda2318
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [4, S]
range: 1..220
moves:
  - x + 2
  - x * 4
end: a + b >= 225
questions:
  - { task: 19, when: mistake, ask: min, answer: [14] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [52, 53] }
  - { task: 21, when: vanya_2, ask: min, answer: [50] }
---
version: 1
id: gbf2ee99aee57
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [8, S]
range: 1..231
moves:
  - x + 3
  - x + 5
  - x * 2
end: a + b >= 240
questions:
  - { task: 19, when: mistake, ask: min, answer: [58] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [110, 111] }
  - { task: 21, when: vanya_2, ask: min, answer: [108] }
---
version: 1
id: g6d2e70f12c5f
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [16, S]
range: 36..
moves:
  - x - 1
  - x // 2
end: a + b <= 51
questions:
  - { task: 19, when: mistake, ask: max, answer: [143] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [73, 74] }
  - { task: 21, when: vanya_2, ask: min, answer: [75] }
---
version: 1
id: g07262ef40569
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [1, S]
range: 1..270
moves:
  - x + 3
  - x * 3
end: a * b >= 271
questions:
  - { task: 19, when: mistake, ask: min, answer: [23] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [20, 21] }
  - { task: 21, when: vanya_2, ask: min, answer: [25] }
---
version: 1
id: g68b119623a5e
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [54, S]
range: 1..163
moves:
  - x + 2
  - x * 3
end: max(a, b) >= 164
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [53] }
  - { task: 20, when: petya_2, ask: min_max, answer: [18, 52] }
  - { task: 21, when: vanya_2, ask: min, answer: [49] }
---
version: 1
id: g124182e6041e
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [11, S]
range: 1..82
moves:
  - x + 3
  - x + y
end: a + b >= 94
questions:
  - { task: 19, when: mistake, ask: min, answer: [24] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [23, 29] }
  - { task: 21, when: vanya_2, ask: min, answer: [36] }
---
version: 1
id: g8a8655354c7a
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [6, S]
range: 1..79
moves:
  - (a + 4, b)
  - (a * 3, b)
  - (a, b + 2)
  - (a, b * 2)
end: a + b >= 86
questions:
  - { task: 19, when: mistake, ask: min, answer: [20] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [19, 30] }
  - { task: 21, when: vanya_2, ask: min, answer: [34] }
---
version: 1
id: g9f6bb4714917
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 91..
moves:
  - x - 2
  - x - 3
  - ceil(x / 3)
end: a <= 90
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [271] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [273, 274] }
  - { task: 21, when: vanya_2, ask: min, answer: [276] }
---
version: 1
id: g42a984e18260
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 100..
moves:
  - x - 2
  - x - 5
  - x // 2 if x % 2 == 0
  - x // 3 if x % 3 == 0
end: a <= 99
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [107] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [109, 115] }
  - { task: 21, when: vanya_2, ask: min, answer: [218] }
---
version: 1
id: g76954a753ac1
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..220
moves:
  - x + k for k in 1..5
  - x * 3
end: a >= 221
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [73] }
  - { task: 20, when: petya_2, ask: min_max, answer: [68, 72] }
  - { task: 21, when: vanya_2, ask: min, answer: [67] }
---
version: 1
id: ga6b59f36985d
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..255
moves:
  - x + 5
  - x * 3
end: a >= 256
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [81] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [27, 28] }
  - { task: 21, when: vanya_2, ask: min, answer: [71] }
---
version: 1
id: g6108de507460
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..91
moves:
  - x + 1
  - x + 4
  - x * 4
end: a >= 92
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [22] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [18, 21] }
  - { task: 21, when: vanya_2, ask: min, answer: [17] }
---
version: 1
id: g72ec598b9606
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 83..
moves:
  - x - 1
  - x - 5
  - x // 4
end: a <= 82
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [332] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [333, 337] }
  - { task: 21, when: vanya_2, ask: min, answer: [334] }
---
version: 1
id: gc645b5c7a5d0
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [12, S]
range: 1..124
moves:
  - x + 5
  - x * 2
end: a + b >= 137
questions:
  - { task: 19, when: mistake, ask: min, answer: [32] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [30, 31] }
  - { task: 21, when: vanya_2, ask: min, answer: [49] }
---
version: 1
id: gc7b26ed6f8fe
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [10, S]
range: 1..172
moves:
  - x + 2
  - x + 5
  - x * 2
end: a + b >= 183
questions:
  - { task: 19, when: mistake, ask: min, answer: [44] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [43, 81] }
  - { task: 21, when: vanya_2, ask: min, answer: [82] }
---
version: 1
id: g115eaab7b709
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [16, S]
range: 114..
moves:
  - x - 1
  - x // 3
end: a + b <= 129
questions:
  - { task: 19, when: mistake, ask: max, answer: [1025] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [343, 345] }
  - { task: 21, when: vanya_2, ask: min, answer: [344] }
---
version: 1
id: ga6eb7112a1a3
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [5, S]
range: 1..68
moves:
  - x + 3
  - x * 2
end: a * b >= 344
questions:
  - { task: 19, when: mistake, ask: min, answer: [18] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [15, 16] }
  - { task: 21, when: vanya_2, ask: min, answer: [18] }
---
version: 1
id: gb38d69f97b87
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [35, S]
range: 1..117
moves:
  - x + 5
  - x * 3
end: max(a, b) >= 118
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [35] }
  - { task: 20, when: petya_2, ask: min_max, answer: [12, 34] }
  - { task: 21, when: vanya_2, ask: min, answer: [25] }
---
version: 1
id: g3ca7338322ed
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [16, S]
range: 1..137
moves:
  - x + 3
  - x + y
end: a + b >= 154
questions:
  - { task: 19, when: mistake, ask: min, answer: [41] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [40, 52] }
  - { task: 21, when: vanya_2, ask: min, answer: [63] }
---
version: 1
id: gb1462e53848d
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [10, S]
range: 1..143
moves:
  - (a + 4, b)
  - (a * 2, b)
  - (a, b + 3)
  - (a, b * 3)
end: a + b >= 154
questions:
  - { task: 19, when: mistake, ask: min, answer: [16] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [44, 46] }
  - { task: 21, when: vanya_2, ask: min, answer: [41] }
---
version: 1
id: g6ab9b4ef1907
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 96..
moves:
  - x - 1
  - x - 6
  - ceil(x / 3)
end: a <= 95
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [286] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [287, 292] }
  - { task: 21, when: vanya_2, ask: min, answer: [288] }
---
version: 1
id: gb9b0d3a68b16
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 21..
moves:
  - x - 2
  - x - 6
  - x // 2 if x % 2 == 0
  - x // 5 if x % 5 == 0
end: a <= 20
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [27] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [29, 33] }
  - { task: 21, when: vanya_2, ask: min, answer: [31] }
---
version: 1
id: g0187476eda44
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..54
moves:
  - x + k for k in 1..3
  - x * 4
end: a >= 55
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [13] }
  - { task: 20, when: petya_2, ask: min_max, answer: [10, 12] }
  - { task: 21, when: vanya_2, ask: min, answer: [9] }
---
version: 1
id: g77df13ed1eea
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..306
moves:
  - x + 3
  - x * 4
end: a >= 307
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [74] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [19, 71] }
  - { task: 21, when: vanya_2, ask: min, answer: [68] }
---
version: 1
id: gad564a66b107
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..216
moves:
  - x + 3
  - x + 5
  - x * 2
end: a >= 217
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [106] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [53, 54] }
  - { task: 21, when: vanya_2, ask: min, answer: [98] }
---
version: 1
id: gc14401dedcda
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 107..
moves:
  - x - 5
  - x - 10
  - x // 4
end: a <= 106
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [428] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [433, 434] }
  - { task: 21, when: vanya_2, ask: min, answer: [443] }
---
version: 1
id: gae6aa2dc1791
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [4, S]
range: 1..120
moves:
  - x + 2
  - x * 3
end: a + b >= 125
questions:
  - { task: 19, when: mistake, ask: min, answer: [14] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [37, 38] }
  - { task: 21, when: vanya_2, ask: min, answer: [35] }
---
version: 1
id: g80ec4ae2335c
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [21, S]
range: 1..77
moves:
  - x + 1
  - x + 5
  - x * 2
end: a + b >= 99
questions:
  - { task: 19, when: mistake, ask: min, answer: [15] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [14, 36] }
  - { task: 21, when: vanya_2, ask: min, answer: [37] }
---
version: 1
id: gb30c946b182c
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [34, S]
range: 13..
moves:
  - x - 1
  - x // 2
end: a + b <= 46
questions:
  - { task: 19, when: mistake, ask: max, answer: [59] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [31, 60] }
  - { task: 21, when: vanya_2, ask: min, answer: [62] }
---
version: 1
id: geb63332b39da
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [1, S]
range: 1..394
moves:
  - x + 2
  - x * 2
end: a * b >= 395
questions:
  - { task: 19, when: mistake, ask: min, answer: [66] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [64, 65] }
  - { task: 21, when: vanya_2, ask: min, answer: [95] }
---
version: 1
id: gf0421191953c
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [34, S]
range: 1..75
moves:
  - x + 5
  - x * 2
end: max(a, b) >= 76
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [33] }
  - { task: 20, when: petya_2, ask: min_max, answer: [17, 32] }
  - { task: 21, when: vanya_2, ask: min, answer: [23] }
---
version: 1
id: g8f0b5fc38bb4
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [4, S]
range: 1..52
moves:
  - x + 4
  - x + y
end: a + b >= 57
questions:
  - { task: 19, when: mistake, ask: min, answer: [17] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [15, 16] }
  - { task: 21, when: vanya_2, ask: min, answer: [19] }
---
version: 1
id: ga100806c62bc
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [13, S]
range: 1..130
moves:
  - (a + 2, b)
  - (a * 3, b)
  - (a, b + 1)
  - (a, b * 2)
end: a + b >= 144
questions:
  - { task: 19, when: mistake, ask: min, answer: [27] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [26, 64] }
  - { task: 21, when: vanya_2, ask: min, answer: [63] }
---
version: 1
id: g246809050198
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 52..
moves:
  - x - 4
  - x - 5
  - ceil(x / 3)
end: a <= 51
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [154] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [158, 159] }
  - { task: 21, when: vanya_2, ask: min, answer: [163] }
---
version: 1
id: g670b849ed56e
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 107..
moves:
  - x - 4
  - x - 7
  - x // 2 if x % 2 == 0
  - x // 3 if x % 3 == 0
end: a <= 106
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [115] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [119, 125] }
  - { task: 21, when: vanya_2, ask: min, answer: [238] }
---
version: 1
id: g0e9d8d0a5ddd
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..210
moves:
  - x + k for k in 2..6
  - x * 4
end: a >= 211
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [51] }
  - { task: 20, when: petya_2, ask: min_max, answer: [13, 50] }
  - { task: 21, when: vanya_2, ask: min, answer: [43] }
---
version: 1
id: gab585b5de33d
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..253
moves:
  - x + 6
  - x * 2
end: a >= 254
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [121] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [61, 62] }
  - { task: 21, when: vanya_2, ask: min, answer: [109] }
---
version: 1
id: g3ec90fd9e1aa
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..355
moves:
  - x + 3
  - x + 4
  - x * 5
end: a >= 356
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [69] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [14, 65] }
  - { task: 21, when: vanya_2, ask: min, answer: [62] }
---
version: 1
id: g4207bc11eea0
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 66..
moves:
  - x - 2
  - x - 5
  - x // 2
end: a <= 65
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [132] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [134, 135] }
  - { task: 21, when: vanya_2, ask: min, answer: [136] }
---
version: 1
id: gdf1c95e89990
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [12, S]
range: 1..263
moves:
  - x + 3
  - x * 2
end: a + b >= 276
questions:
  - { task: 19, when: mistake, ask: min, answer: [66] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [125, 128] }
  - { task: 21, when: vanya_2, ask: min, answer: [122] }
---
version: 1
id: gd8126afbe200
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [7, S]
range: 1..117
moves:
  - x + 2
  - x + 5
  - x * 3
end: a + b >= 125
questions:
  - { task: 19, when: mistake, ask: min, answer: [14] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [13, 34] }
  - { task: 21, when: vanya_2, ask: min, answer: [32] }
---
version: 1
id: g7fd8e6f442ea
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [9, S]
range: 126..
moves:
  - x - 2
  - x // 2
end: a + b <= 134
questions:
  - { task: 19, when: mistake, ask: max, answer: [503] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [254, 255] }
  - { task: 21, when: vanya_2, ask: min, answer: [258] }
---
version: 1
id: g1ab7973e8b4b
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [8, S]
range: 1..36
moves:
  - x + 1
  - x * 3
end: a * b >= 292
questions:
  - { task: 19, when: mistake, ask: min, answer: [5] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [4, 10] }
  - { task: 21, when: vanya_2, ask: min, answer: [9] }
---
version: 1
id: g194b21ef6264
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [43, S]
range: 1..136
moves:
  - x + 6
  - x * 3
end: max(a, b) >= 137
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [40] }
  - { task: 20, when: petya_2, ask: min_max, answer: [14, 39] }
  - { task: 21, when: vanya_2, ask: min, answer: [28] }
---
version: 1
id: ga0722e2f5887
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [16, S]
range: 1..99
moves:
  - x + 3
  - x + y
end: a + b >= 116
questions:
  - { task: 19, when: mistake, ask: min, answer: [28] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [27, 33] }
  - { task: 21, when: vanya_2, ask: min, answer: [44] }
---
version: 1
id: g9f6afef12e2a
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [13, S]
range: 1..137
moves:
  - (a + 4, b)
  - (a * 2, b)
  - (a, b + 4)
  - (a, b * 3)
end: a + b >= 151
questions:
  - { task: 19, when: mistake, ask: min, answer: [16] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [15, 41] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: g9d177ba5cf49
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 70..
moves:
  - x - 1
  - x - 4
  - ceil(x / 4)
end: a <= 69
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [277] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [278, 281] }
  - { task: 21, when: vanya_2, ask: min, answer: [279] }
---
version: 1
id: g1cb93977d138
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 58..
moves:
  - x - 3
  - x - 7
  - x // 2 if x % 2 == 0
  - x // 5 if x % 5 == 0
end: a <= 57
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [67] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [116, 118] }
  - { task: 21, when: vanya_2, ask: min, answer: [119] }
---
version: 1
id: g69a22b6b93e6
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..258
moves:
  - x + k for k in 2..6
  - x * 2
end: a >= 259
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [128] }
  - { task: 20, when: petya_2, ask: min_max, answer: [64, 127] }
  - { task: 21, when: vanya_2, ask: min, answer: [120] }
---
version: 1
id: g717f6fac1674
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..218
moves:
  - x + 6
  - x * 5
end: a >= 219
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [38] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [8, 32] }
  - { task: 21, when: vanya_2, ask: min, answer: [26] }
---
version: 1
id: g57abe17e358a
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..184
moves:
  - x + 3
  - x + 6
  - x * 3
end: a >= 185
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [59] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [20, 53] }
  - { task: 21, when: vanya_2, ask: min, answer: [50] }
---
version: 1
id: g45a9ff4a91a8
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 90..
moves:
  - x - 4
  - x - 7
  - x // 3
end: a <= 89
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [270] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [274, 275] }
  - { task: 21, when: vanya_2, ask: min, answer: [281] }
---
version: 1
id: g05556f2f81a2
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [21, S]
range: 1..255
moves:
  - x + 3
  - x * 2
end: a + b >= 277
questions:
  - { task: 19, when: mistake, ask: min, answer: [64] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [116, 117] }
  - { task: 21, when: vanya_2, ask: min, answer: [113] }
---
version: 1
id: g2a0ddad6c913
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [14, S]
range: 1..218
moves:
  - x + 2
  - x + 4
  - x * 2
end: a + b >= 233
questions:
  - { task: 19, when: mistake, ask: min, answer: [55] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [102, 105] }
  - { task: 21, when: vanya_2, ask: min, answer: [106] }
---
version: 1
id: g01e0674dae25
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [28, S]
range: 56..
moves:
  - x - 1
  - x // 3
end: a + b <= 83
questions:
  - { task: 19, when: mistake, ask: max, answer: [503] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [169, 171] }
  - { task: 21, when: vanya_2, ask: min, answer: [170] }
---
version: 1
id: g8d6854e90e8d
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [3, S]
range: 1..46
moves:
  - x + 3
  - x * 2
end: a * b >= 140
questions:
  - { task: 19, when: mistake, ask: min, answer: [12] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [9, 10] }
  - { task: 21, when: vanya_2, ask: min, answer: [15] }
---
version: 1
id: g5527982147bf
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [35, S]
range: 1..73
moves:
  - x + 2
  - x * 2
end: max(a, b) >= 74
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [35] }
  - { task: 20, when: petya_2, ask: min_max, answer: [18, 34] }
  - { task: 21, when: vanya_2, ask: min, answer: [31] }
---
version: 1
id: g4e1a264685f2
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [8, S]
range: 1..102
moves:
  - x + 3
  - x + y
end: a + b >= 111
questions:
  - { task: 19, when: mistake, ask: min, answer: [32] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [31, 42] }
  - { task: 21, when: vanya_2, ask: min, answer: [46] }
---
version: 1
id: g3619b60a1c3a
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [11, S]
range: 1..60
moves:
  - (a + 4, b)
  - (a * 2, b)
  - (a, b + 4)
  - (a, b * 3)
end: a + b >= 72
questions:
  - { task: 19, when: mistake, ask: min, answer: [7] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [15, 16] }
  - { task: 21, when: vanya_2, ask: min, answer: [14] }
---
version: 1
id: gef334524b3cb
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 97..
moves:
  - x - 1
  - x - 3
  - ceil(x / 3)
end: a <= 96
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [289] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [290, 292] }
  - { task: 21, when: vanya_2, ask: min, answer: [291] }
---
version: 1
id: g884c66790130
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 65..
moves:
  - x - 2
  - x - 5
  - x // 2 if x % 2 == 0
  - x // 3 if x % 3 == 0
end: a <= 64
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [71] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [73, 79] }
  - { task: 21, when: vanya_2, ask: min, answer: [146] }
---
version: 1
id: g8a56399e9a08
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..271
moves:
  - x + k for k in 1..3
  - x * 3
end: a >= 272
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [90] }
  - { task: 20, when: petya_2, ask: min_max, answer: [30, 89] }
  - { task: 21, when: vanya_2, ask: min, answer: [86] }
---
version: 1
id: gb8c0178e81ed
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..316
moves:
  - x + 2
  - x * 4
end: a >= 317
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [78] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [76, 77] }
  - { task: 21, when: vanya_2, ask: min, answer: [74] }
---
version: 1
id: gd25f92bfc615
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..60
moves:
  - x + 4
  - x + 5
  - x * 3
end: a >= 61
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [17] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [6, 12] }
  - { task: 21, when: vanya_2, ask: min, answer: [8] }
---
version: 1
id: g5bf48c5d3e8c
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 30..
moves:
  - x - 3
  - x - 4
  - x // 4
end: a <= 29
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [120] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [123, 124] }
  - { task: 21, when: vanya_2, ask: min, answer: [127] }
---
version: 1
id: gb2704022d776
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [25, S]
range: 1..238
moves:
  - x + 2
  - x * 2
end: a + b >= 264
questions:
  - { task: 19, when: mistake, ask: min, answer: [60] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [106, 117] }
  - { task: 21, when: vanya_2, ask: min, answer: [104] }
---
version: 1
id: g64925c319f8b
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [14, S]
range: 1..232
moves:
  - x + 2
  - x + 4
  - x * 2
end: a + b >= 247
questions:
  - { task: 19, when: mistake, ask: min, answer: [59] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [58, 109] }
  - { task: 21, when: vanya_2, ask: min, answer: [113] }
---
version: 1
id: g098f2aa0f70a
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [19, S]
range: 126..
moves:
  - x - 4
  - x // 3
end: a + b <= 144
questions:
  - { task: 19, when: mistake, ask: max, answer: [1133] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [382, 383] }
  - { task: 21, when: vanya_2, ask: min, answer: [386] }
---
version: 1
id: g995005df83fa
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [2, S]
range: 1..99
moves:
  - x + 1
  - x * 2
end: a * b >= 199
questions:
  - { task: 19, when: mistake, ask: min, answer: [25] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [24, 33] }
  - { task: 21, when: vanya_2, ask: min, answer: [32] }
---
version: 1
id: g3f2e80b3163c
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [32, S]
range: 1..64
moves:
  - x + 3
  - x * 2
end: max(a, b) >= 65
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [30] }
  - { task: 20, when: petya_2, ask: min_max, answer: [15, 29] }
  - { task: 21, when: vanya_2, ask: min, answer: [24] }
---
version: 1
id: g18da3c27b88b
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [5, S]
range: 1..91
moves:
  - x + 2
  - x + y
end: a + b >= 97
questions:
  - { task: 19, when: mistake, ask: min, answer: [29] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [40, 43] }
  - { task: 21, when: vanya_2, ask: min, answer: [42] }
---
version: 1
id: g07e60eecef5b
source: "kamni generate exam --seed 1"
family: different-moves
level: exam
start: [4, S]
range: 1..115
moves:
  - (a + 3, b)
  - (a * 2, b)
  - (a, b + 3)
  - (a, b * 3)
end: a + b >= 120
questions:
  - { task: 19, when: mistake, ask: min, answer: [13] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [35, 37] }
  - { task: 21, when: vanya_2, ask: min, answer: [34] }
---
version: 1
id: gc9827433c622
source: "kamni generate exam --seed 1"
family: round-up
level: exam
start: [S]
range: 17..
moves:
  - x - 1
  - x - 9
  - ceil(x / 2)
end: a <= 16
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [33] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [34, 42] }
  - { task: 21, when: vanya_2, ask: min, answer: [35] }
---
version: 1
id: g900c2694c2c6
source: "kamni generate exam --seed 1"
family: divisible
level: exam
start: [S]
range: 107..
moves:
  - x - 2
  - x - 3
  - x // 2 if x % 2 == 0
  - x // 5 if x % 5 == 0
end: a <= 106
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [111] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [113, 119] }
  - { task: 21, when: vanya_2, ask: min, answer: [121] }
---
version: 1
id: g4c3dc06ca6da
source: "kamni generate exam --seed 1"
family: range-of-moves
level: exam
start: [S]
range: 1..124
moves:
  - x + k for k in 2..6
  - x * 4
end: a >= 125
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [30] }
  - { task: 20, when: petya_2, ask: min_max, answer: [24, 29] }
  - { task: 21, when: vanya_2, ask: min, answer: [22] }
---
version: 1
id: gf1aab58e48c4
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..225
moves:
  - x + 2
  - x * 2
end: a >= 226
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [111] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [56, 109] }
  - { task: 21, when: vanya_2, ask: min, answer: [107] }
---
version: 1
id: g9284cb3c0ddd
source: "kamni generate exam --seed 1"
family: one-pile
level: exam
start: [S]
range: 1..255
moves:
  - x + 3
  - x + 4
  - x * 2
end: a >= 256
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [125] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [63, 121] }
  - { task: 21, when: vanya_2, ask: min, answer: [118] }
---
version: 1
id: gf5d02115f80e
source: "kamni generate exam --seed 1"
family: one-pile-down
level: exam
start: [S]
range: 150..
moves:
  - x - 3
  - x - 5
  - x // 3
end: a <= 149
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [450] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [453, 454] }
  - { task: 21, when: vanya_2, ask: min, answer: [458] }
---
version: 1
id: gedadab435afb
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [4, S]
range: 1..105
moves:
  - x + 3
  - x * 3
end: a + b >= 110
questions:
  - { task: 19, when: mistake, ask: min, answer: [12] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [32, 34] }
  - { task: 21, when: vanya_2, ask: min, answer: [29] }
---
version: 1
id: g48d3b3e76172
source: "kamni generate exam --seed 1"
family: two-piles
level: exam
start: [14, S]
range: 1..235
moves:
  - x + 3
  - x + 5
  - x * 2
end: a + b >= 250
questions:
  - { task: 19, when: mistake, ask: min, answer: [59] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [110, 112] }
  - { task: 21, when: vanya_2, ask: min, answer: [111] }
---
version: 1
id: g646d505f05c2
source: "kamni generate exam --seed 1"
family: two-piles-down
level: exam
start: [23, S]
range: 45..
moves:
  - x - 1
  - x // 3
end: a + b <= 67
questions:
  - { task: 19, when: mistake, ask: max, answer: [404] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [136, 138] }
  - { task: 21, when: vanya_2, ask: min, answer: [137] }
---
version: 1
id: gd4e895ee9133
source: "kamni generate exam --seed 1"
family: product
level: exam
start: [6, S]
range: 1..50
moves:
  - x + 1
  - x * 3
end: a * b >= 303
questions:
  - { task: 19, when: mistake, ask: min, answer: [6] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [14, 15] }
  - { task: 21, when: vanya_2, ask: min, answer: [13] }
---
version: 1
id: g027c5a5c125c
source: "kamni generate exam --seed 1"
family: either-pile
level: exam
start: [13, S]
range: 1..56
moves:
  - x + 6
  - x * 3
end: max(a, b) >= 57
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [13] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 12] }
  - { task: 21, when: vanya_2, ask: min, answer: [2] }
---
version: 1
id: g223916d56d2d
source: "kamni generate exam --seed 1"
family: add-other
level: exam
start: [18, S]
range: 1..157
moves:
  - x + 3
  - x + y
end: a + b >= 176
questions:
  - { task: 19, when: mistake, ask: min, answer: [47] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [46, 60] }
  - { task: 21, when: vanya_2, ask: min, answer: [73] }
