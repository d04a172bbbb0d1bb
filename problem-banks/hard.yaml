# Problems in the kamni format, with their answers. Keep this file from pupils.
---
version: 1
id: g95a0e5be4f14
source: "kamni generate hard --seed 1"
family: overshoot
level: hard
start: [S]
range: 1..62
moves:
  - x + 4
  - x * 3
end: a >= 63
win: a <= 83
questions:
  - { task: 19, when: mistake, ask: min, answer: [7] }
  - { task: 20, when: petya_2, ask: min_max, answer: [16, 54] }
  - { task: 21, when: vanya_2, ask: min, answer: [17] }
---
version: 1
id: g2abcb9173ee5
source: "kamni generate hard --seed 1"
family: overshoot-two-piles
level: hard
start: [9, S]
range: 1..89
moves:
  - x + 3
  - x * 2
end: a + b >= 99
win: a + b <= 109
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [44] }
  - { task: 20, when: petya_2, ask: min_max, answer: [22, 77] }
  - { task: 21, when: vanya_2, ask: min, answer: [69] }
---
version: 1
id: g4449929f52e5
source: "kamni generate hard --seed 1"
family: trap
level: hard
start: [3, S]
range: 1..72
moves:
  - x + 3
  - x * 2
end: a + b >= 76
win: a + b <= 136
questions:
  - { task: 19, when: mistake, ask: min, answer: [19] }
  - { task: 20, when: trap, ask: min, answer: [34] }
  - { task: 21, when: vanya_2, ask: min, answer: [31] }
---
version: 1
id: gea8cb2287b91
source: "kamni generate hard --seed 1"
family: parity
level: hard
start: [S]
range: 38..
moves:
  - x - 2
  - x - 7
  - x // 2
end: a <= 37
win: a % 2 == 1
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [41] }
  - { task: 20, when: petya_2, ask: min_max, answer: [48, 155] }
  - { task: 21, when: vanya_2, ask: max, answer: [86] }
---
version: 1
id: gd353af18f0e0
source: "kamni generate hard --seed 1"
family: misere
level: hard
start: [S]
range: 1..151
moves:
  - x + 2
  - x + 6
  - x * 3
end: a >= 152
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [142] }
  - { task: 20, when: petya_2, ask: min_max, answer: [49, 141] }
  - { task: 21, when: vanya_2, ask: two_smallest, answer: [134, 135] }
---
version: 1
id: g9337d541b1fc
source: "kamni generate hard --seed 1"
family: both-piles
level: hard
start: [34, S]
range: 33..
moves:
  - x - 2 if x > 32
  - x // 3 if x > 32
end: max(a, b) <= 32
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max, answer: [98] }
  - { task: 20, when: petya_2, ask: min_max, answer: [35, 104] }
  - { task: 21, when: vanya_2, ask: min, answer: [37] }
---
version: 1
id: g84769ef241ef
source: "kamni generate hard --seed 1"
family: both-change
level: hard
start: [10, S]
range: 1..128
moves:
  - (a + 4, b)
  - (a, b + 2)
  - (a * 3, b * 3)
end: a + b >= 139
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [35] }
  - { task: 20, when: petya_2, ask: min_max, answer: [5, 34] }
  - { task: 21, when: vanya_2, ask: min, answer: [29] }
---
version: 1
id: g690c0a52bd45
source: "kamni generate hard --seed 1"
family: smaller-larger
level: hard
start: [25, S]
range: 1..95
moves:
  - x + k for k in 1..3 if x >= y
  - x * 2 if x < y
end: a + b >= 121
questions:
  - { task: 19, when: petya_1, ask: min, answer: [71] }
  - { task: 20, when: petya_2, ask: min_max, answer: [35, 69] }
  - { task: 21, when: vanya_2, ask: min, answer: [66] }
---
version: 1
id: g86e23e3e8afb
source: "kamni generate hard --seed 1"
family: even-odd
level: hard
start: [S]
range: 1..286
moves:
  - x + 4
  - x + x // 2 if x % 2 == 0
  - x * 2 if x % 2 == 1
end: a >= 287
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [141] }
  - { task: 20, when: petya_2, ask: two_largest, answer: [184, 186] }
  - { task: 21, when: vanya_2, ask: max, answer: [182] }
---
version: 1
id: g1d7d86731dd4
source: "kamni generate hard --seed 1"
family: no-repeat
level: hard
start: [S]
range: 1..190
moves:
  - x + 2
  - x + 3
  - x * 3
no_repeat: opponent
end: a >= 191
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [63] }
  - { task: 20, when: petya_2, ask: min_max, answer: [21, 62] }
  - { task: 21, when: vanya_2, ask: min, answer: [20] }
---
version: 1
id: ga834ba15139d
source: "kamni generate hard --seed 1"
family: no-repeat-own
level: hard
start: [S]
range: 1..67
moves:
  - x + 1
  - x + 6
  - x * 3
no_repeat: own
end: a >= 68
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [22] }
  - { task: 20, when: petya_2, ask: min_max, answer: [16, 21] }
  - { task: 21, when: vanya_2, ask: min, answer: [10] }
---
version: 1
id: g5e9b8ea0cbe9
source: "kamni generate hard --seed 1"
family: once
level: hard
start: [S]
range: 1..55
moves:
  - x + 3
  - x + 4
  - { do: x * 4, once: true }
end: a >= 56
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [13] }
  - { task: 20, when: petya_2, ask: min_max, answer: [9, 10] }
  - { task: 21, when: vanya_2, ask: min, answer: [12] }
---
version: 1
id: gbe2410e67976
source: "kamni generate hard --seed 1"
family: pass
level: hard
start: [S]
range: 1..119
moves:
  - x + 3
  - x * 4
  - { do: pass, once: true }
end: a >= 120
questions:
  - { task: 19, when: mistake, ask: min, answer: [8] }
  - { task: 20, when: petya_2, ask: min_max, answer: [27, 29] }
  - { task: 21, when: vanya_any, ask: max, answer: [26] }
---
version: 1
id: g2f967870e1f4
source: "kamni generate hard --seed 1"
family: three-piles
level: hard
start: [3, 13, S]
range: 1..143
moves:
  - x + 2
  - x * 2
end: a + b + c >= 160
questions:
  - { task: 19, when: mistake, ask: min, answer: [36] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [65, 69] }
  - { task: 21, when: vanya_2, ask: min, answer: [68] }
---
version: 1
id: g2b33a0b3d19f
source: "kamni generate hard --seed 1"
family: two-unknowns
level: hard
start: [K, S]
range: 1..85
moves:
  - x + 2
  - x * 4
end: a + b >= 87
questions:
  - { task: 19, when: vanya_1, ask: count, answer: [20] }
  - { task: 20, when: petya_2, ask: one, start: [8, S], range: 1..78, answer: [19] }
  - { task: 21, when: vanya_2, ask: min, start: [S, 12], range: 1..74, answer: [16] }
---
version: 1
id: g70ee0ae59b70
source: "kamni generate hard --seed 1"
family: three-moves
level: hard
start: [S]
range: 1..250
moves:
  - x + 2
  - x + 6
  - x * 2
end: a >= 251
questions:
  - { task: 19, when: vanya_2, ask: max, answer: [121] }
  - { task: 20, when: petya_3, ask: min_max, answer: [58, 115] }
  - { task: 21, when: vanya_3, ask: sum, answer: [442] }
---
version: 1
id: ga2ace4cf5c71
source: "kamni generate hard --seed 1"
family: any-depth
level: hard
start: [S]
range: 1..118
moves:
  - x + 4
  - x + 5
  - x * 3
end: a >= 119
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [36] }
  - { task: 20, when: vanya_any, ask: count, answer: [16] }
  - { task: 21, when: petya_any and not petya_1, ask: max, answer: [35] }
---
version: 1
id: gc93433870da3
source: "kamni generate hard --seed 1"
family: missed-win
level: hard
start: [9, S]
range: 1..63
moves:
  - x + 7
  - x * 3
end: a + b >= 73
questions:
  - { task: 19, when: petya_1 and mistake, ask: max, answer: [56] }
  - { task: 20, when: petya_2 and mistake, ask: min, answer: [7] }
  - { task: 21, when: vanya_2, ask: min, answer: [5] }
---
version: 1
id: g34bbad92b977
source: "kamni generate hard --seed 1"
family: overshoot
level: hard
start: [S]
range: 1..79
moves:
  - x + 1
  - x * 2
end: a >= 80
win: a <= 108
questions:
  - { task: 19, when: mistake, ask: min, answer: [20] }
  - { task: 20, when: petya_2, ask: min_max, answer: [39, 77] }
  - { task: 21, when: vanya_2, ask: min, answer: [76] }
---
version: 1
id: g5d946adeb975
source: "kamni generate hard --seed 1"
family: overshoot-two-piles
level: hard
start: [6, S]
range: 1..76
moves:
  - x + 1
  - x * 2
end: a + b >= 83
win: a + b <= 103
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [38] }
  - { task: 20, when: petya_2, ask: min_max, answer: [19, 69] }
  - { task: 21, when: vanya_2, ask: min, answer: [34] }
---
version: 1
id: g6e36ae2078f2
source: "kamni generate hard --seed 1"
family: trap
level: hard
start: [5, S]
range: 1..100
moves:
  - x + 3
  - x * 2
end: a + b >= 106
win: a + b <= 126
questions:
  - { task: 19, when: mistake, ask: min, answer: [26] }
  - { task: 20, when: trap, ask: min, answer: [47] }
  - { task: 21, when: vanya_2, ask: min, answer: [44] }
---
version: 1
id: g2730a02ee45a
source: "kamni generate hard --seed 1"
family: parity
level: hard
start: [S]
range: 33..
moves:
  - x - 3
  - x - 4
  - x // 2
end: a <= 32
win: a % 2 == 0
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [38] }
  - { task: 20, when: petya_2, ask: min_max, answer: [42, 137] }
  - { task: 21, when: vanya_2, ask: max, answer: [82] }
---
version: 1
id: gdf510cae4920
source: "kamni generate hard --seed 1"
family: misere
level: hard
start: [S]
range: 1..125
moves:
  - x + 2
  - x + 6
  - x * 2
end: a >= 126
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [116] }
  - { task: 20, when: petya_2, ask: min_max, answer: [58, 115] }
  - { task: 21, when: vanya_2, ask: two_smallest, answer: [108, 109] }
---
version: 1
id: g33024a857f01
source: "kamni generate hard --seed 1"
family: both-piles
level: hard
start: [34, S]
range: 33..
moves:
  - x - 4 if x > 32
  - x // 2 if x > 32
end: max(a, b) <= 32
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max, answer: [65] }
  - { task: 20, when: petya_2, ask: min_max, answer: [37, 73] }
  - { task: 21, when: vanya_2, ask: min, answer: [41] }
---
version: 1
id: g26453fc429e2
source: "kamni generate hard --seed 1"
family: both-change
level: hard
start: [11, S]
range: 1..117
moves:
  - (a + 3, b)
  - (a, b + 2)
  - (a * 3, b * 3)
end: a + b >= 129
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [30] }
  - { task: 20, when: petya_2, ask: min_max, answer: [3, 29] }
  - { task: 21, when: vanya_2, ask: min, answer: [25] }
---
version: 1
id: ga5942ef58bee
source: "kamni generate hard --seed 1"
family: smaller-larger
level: hard
start: [10, S]
range: 1..96
moves:
  - x + k for k in 1..2 if x >= y
  - x * 2 if x < y
end: a + b >= 107
questions:
  - { task: 19, when: petya_1, ask: min, answer: [87] }
  - { task: 20, when: petya_2, ask: min_max, answer: [66, 85] }
  - { task: 21, when: vanya_2, ask: min, answer: [83] }
---
version: 1
id: g927420f87c42
source: "kamni generate hard --seed 1"
family: even-odd
level: hard
start: [S]
range: 1..69
moves:
  - x + 2
  - x + x // 2 if x % 2 == 0
  - x * 3 if x % 2 == 1
end: a >= 70
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [23] }
  - { task: 20, when: petya_2, ask: two_largest, answer: [21, 44] }
  - { task: 21, when: vanya_2, ask: max, answer: [42] }
---
version: 1
id: gd7ae531a0624
source: "kamni generate hard --seed 1"
family: no-repeat
level: hard
start: [S]
range: 1..178
moves:
  - x + 1
  - x + 3
  - x * 2
no_repeat: opponent
end: a >= 179
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [89] }
  - { task: 20, when: petya_2, ask: min_max, answer: [45, 88] }
  - { task: 21, when: vanya_2, ask: min, answer: [44] }
---
version: 1
id: geb78f53a1053
source: "kamni generate hard --seed 1"
family: no-repeat-own
level: hard
start: [S]
range: 1..216
moves:
  - x + 1
  - x + 4
  - x * 3
no_repeat: own
end: a >= 217
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [72] }
  - { task: 20, when: petya_2, ask: min_max, answer: [68, 71] }
  - { task: 21, when: vanya_2, ask: min, answer: [64] }
---
version: 1
id: g4e9dc569e8c5
source: "kamni generate hard --seed 1"
family: once
level: hard
start: [S]
range: 1..190
moves:
  - x + 3
  - x + 6
  - { do: x * 4, once: true }
end: a >= 191
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [47] }
  - { task: 20, when: petya_2, ask: min_max, answer: [41, 46] }
  - { task: 21, when: vanya_2, ask: min, answer: [45] }
---
version: 1
id: g2516cdcc5743
source: "kamni generate hard --seed 1"
family: pass
level: hard
start: [S]
range: 1..118
moves:
  - x + 4
  - x * 2
  - { do: pass, once: true }
end: a >= 119
questions:
  - { task: 19, when: mistake, ask: min, answer: [30] }
  - { task: 20, when: petya_2, ask: min_max, answer: [56, 59] }
  - { task: 21, when: vanya_any, ask: max, answer: [55] }
---
version: 1
id: gc2ed4531a28b
source: "kamni generate hard --seed 1"
family: three-piles
level: hard
start: [3, 11, S]
range: 1..88
moves:
  - x + 3
  - x * 2
end: a + b + c >= 103
questions:
  - { task: 19, when: mistake, ask: min, answer: [23] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [22, 38] }
  - { task: 21, when: vanya_2, ask: min, answer: [39] }
---
version: 1
id: g7e983d689379
source: "kamni generate hard --seed 1"
family: two-unknowns
level: hard
start: [K, S]
range: 1..120
moves:
  - x + 3
  - x * 4
end: a + b >= 122
questions:
  - { task: 19, when: vanya_1, ask: count, answer: [41] }
  - { task: 20, when: petya_2, ask: min_max, start: [12, S], range: 1..109, answer: [24, 26] }
  - { task: 21, when: vanya_2, ask: min, start: [S, 17], range: 1..104, answer: [22] }
---
version: 1
id: g2113180d7f22
source: "kamni generate hard --seed 1"
family: three-moves
level: hard
start: [S]
range: 1..144
moves:
  - x + 1
  - x + 3
  - x * 3
end: a >= 145
questions:
  - { task: 19, when: vanya_2, ask: max, answer: [46] }
  - { task: 20, when: petya_3, ask: min_max, answer: [41, 43] }
  - { task: 21, when: vanya_3, ask: sum, answer: [82] }
---
version: 1
id: g1783cb6f939c
source: "kamni generate hard --seed 1"
family: any-depth
level: hard
start: [S]
range: 1..137
moves:
  - x + 3
  - x + 5
  - x * 2
end: a >= 138
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [66] }
  - { task: 20, when: vanya_any, ask: count, answer: [24] }
  - { task: 21, when: petya_any and not petya_1, ask: max, answer: [65] }
---
version: 1
id: ga254ee98f6a9
source: "kamni generate hard --seed 1"
family: missed-win
level: hard
start: [6, S]
range: 1..146
moves:
  - x + 4
  - x * 3
end: a + b >= 153
questions:
  - { task: 19, when: petya_1 and mistake, ask: max, answer: [142] }
  - { task: 20, when: petya_2 and mistake, ask: min, answer: [44] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: gf0a6a6bbbff3
source: "kamni generate hard --seed 1"
family: overshoot
level: hard
start: [S]
range: 1..78
moves:
  - x + 3
  - x * 2
end: a >= 79
win: a <= 131
questions:
  - { task: 19, when: mistake, ask: min, answer: [20] }
  - { task: 20, when: petya_2, ask: min_max, answer: [19, 72] }
  - { task: 21, when: vanya_2, ask: min, answer: [32] }
---
version: 1
id: g080bfbaf817a
source: "kamni generate hard --seed 1"
family: overshoot-two-piles
level: hard
start: [10, S]
range: 1..103
moves:
  - x + 2
  - x * 3
end: a + b >= 114
win: a + b <= 124
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [34] }
  - { task: 20, when: petya_2, ask: min_max, answer: [32, 99] }
  - { task: 21, when: vanya_2, ask: min, answer: [33] }
---
version: 1
id: gde508c96399c
source: "kamni generate hard --seed 1"
family: trap
level: hard
start: [4, S]
range: 1..65
moves:
  - x + 4
  - x * 2
end: a + b >= 70
win: a + b <= 90
questions:
  - { task: 19, when: mistake, ask: min, answer: [17] }
  - { task: 20, when: trap, ask: min, answer: [29] }
  - { task: 21, when: vanya_2, ask: min, answer: [25] }
---
version: 1
id: gdbf264907343
source: "kamni generate hard --seed 1"
family: parity
level: hard
start: [S]
range: 50..
moves:
  - x - 3
  - x - 6
  - x // 3
end: a <= 49
win: a % 2 == 1
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [54] }
  - { task: 20, when: petya_2, ask: min_max, answer: [60, 185] }
  - { task: 21, when: vanya_2, ask: max, answer: [73] }
---
version: 1
id: g6a09c02b526b
source: "kamni generate hard --seed 1"
family: misere
level: hard
start: [S]
range: 1..211
moves:
  - x + 2
  - x + 5
  - x * 3
end: a >= 212
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [203] }
  - { task: 20, when: petya_2, ask: min_max, answer: [68, 202] }
  - { task: 21, when: vanya_2, ask: two_smallest, answer: [196, 197] }
---
version: 1
id: g7c8cb4ed72e3
source: "kamni generate hard --seed 1"
family: both-piles
level: hard
start: [38, S]
range: 37..
moves:
  - x - 4 if x > 36
  - x // 2 if x > 36
end: max(a, b) <= 36
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max, answer: [73] }
  - { task: 20, when: petya_2, ask: min_max, answer: [41, 81] }
  - { task: 21, when: vanya_2, ask: min, answer: [45] }
---
version: 1
id: g1743065d4e97
source: "kamni generate hard --seed 1"
family: both-change
level: hard
start: [4, S]
range: 1..142
moves:
  - (a + 1, b)
  - (a, b + 3)
  - (a * 2, b * 2)
end: a + b >= 147
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [69] }
  - { task: 20, when: petya_2, ask: min_max, answer: [66, 68] }
  - { task: 21, when: vanya_2, ask: min, answer: [65] }
---
version: 1
id: gab4aeddbb6f3
source: "kamni generate hard --seed 1"
family: smaller-larger
level: hard
start: [14, S]
range: 1..83
moves:
  - x + k for k in 1..3 if x >= y
  - x * 3 if x < y
end: a + b >= 98
questions:
  - { task: 19, when: petya_1, ask: min, answer: [56] }
  - { task: 20, when: petya_2, ask: min_max, answer: [42, 54] }
  - { task: 21, when: vanya_2, ask: min, answer: [51] }
---
version: 1
id: g936080a9cb67
source: "kamni generate hard --seed 1"
family: even-odd
level: hard
start: [S]
range: 1..293
moves:
  - x + 4
  - x + x // 2 if x % 2 == 0
  - x * 3 if x % 2 == 1
end: a >= 294
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [95] }
  - { task: 20, when: petya_2, ask: two_largest, answer: [188, 190] }
  - { task: 21, when: vanya_2, ask: max, answer: [186] }
---
version: 1
id: g63cb2529efad
source: "kamni generate hard --seed 1"
family: no-repeat
level: hard
start: [S]
range: 1..148
moves:
  - x + 2
  - x + 4
  - x * 2
no_repeat: opponent
end: a >= 149
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [73] }
  - { task: 20, when: petya_2, ask: min_max, answer: [37, 72] }
  - { task: 21, when: vanya_2, ask: min, answer: [35] }
---
version: 1
id: gbf2d94f9f945
source: "kamni generate hard --seed 1"
family: no-repeat-own
level: hard
start: [S]
range: 1..125
moves:
  - x + 1
  - x + 3
  - x * 4
no_repeat: own
end: a >= 126
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [31] }
  - { task: 20, when: petya_2, ask: min_max, answer: [28, 30] }
  - { task: 21, when: vanya_2, ask: min, answer: [25] }
---
version: 1
id: gdb0c0c1a0386
source: "kamni generate hard --seed 1"
family: once
level: hard
start: [S]
range: 1..143
moves:
  - x + 2
  - x + 6
  - { do: x * 2, once: true }
end: a >= 144
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [70] }
  - { task: 20, when: petya_2, ask: min_max, answer: [64, 69] }
  - { task: 21, when: vanya_2, ask: min, answer: [67] }
---
version: 1
id: g6ac75eef87d8
source: "kamni generate hard --seed 1"
family: pass
level: hard
start: [S]
range: 1..218
moves:
  - x + 3
  - x * 2
  - { do: pass, once: true }
end: a >= 219
questions:
  - { task: 19, when: mistake, ask: min, answer: [55] }
  - { task: 20, when: petya_2, ask: min_max, answer: [107, 109] }
  - { task: 21, when: vanya_any, ask: max, answer: [106] }
---
version: 1
id: geaf02e1af87e
source: "kamni generate hard --seed 1"
family: three-piles
level: hard
start: [5, 11, S]
range: 1..91
moves:
  - x + 1
  - x * 3
end: a + b + c >= 108
questions:
  - { task: 19, when: mistake, ask: min, answer: [4] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [3, 27] }
  - { task: 21, when: vanya_2, ask: min, answer: [29] }
---
version: 1
id: gd746e396fa86
source: "kamni generate hard --seed 1"
family: two-unknowns
level: hard
start: [K, S]
range: 1..124
moves:
  - x + 3
  - x * 3
end: a + b >= 126
questions:
  - { task: 19, when: vanya_1, ask: count, answer: [66] }
  - { task: 20, when: petya_2, ask: min_max, start: [12, S], range: 1..113, answer: [15, 36] }
  - { task: 21, when: vanya_2, ask: min, start: [S, 18], range: 1..107, answer: [31] }
---
version: 1
id: g6bb543b7a3b6
source: "kamni generate hard --seed 1"
family: three-moves
level: hard
start: [S]
range: 1..77
moves:
  - x + 1
  - x + 6
  - x * 3
end: a >= 78
questions:
  - { task: 19, when: vanya_2, ask: max, answer: [23] }
  - { task: 20, when: petya_3, ask: min_max, answer: [6, 22] }
  - { task: 21, when: vanya_3, ask: sum, answer: [48] }
---
version: 1
id: gfe3a05350e89
source: "kamni generate hard --seed 1"
family: any-depth
level: hard
start: [S]
range: 1..51
moves:
  - x + 1
  - x + 7
  - x * 3
end: a >= 52
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [17] }
  - { task: 20, when: vanya_any, ask: count, answer: [7] }
  - { task: 21, when: petya_any and not petya_1, ask: max, answer: [16] }
---
version: 1
id: g1b49b47f4a0c
source: "kamni generate hard --seed 1"
family: missed-win
level: hard
start: [11, S]
range: 1..127
moves:
  - x + 6
  - x * 3
end: a + b >= 139
questions:
  - { task: 19, when: petya_1 and mistake, ask: max, answer: [121] }
  - { task: 20, when: petya_2 and mistake, ask: min, answer: [30] }
  - { task: 21, when: vanya_2, ask: min, answer: [37] }
---
version: 1
id: g6e91e1b3ce1b
source: "kamni generate hard --seed 1"
family: overshoot
level: hard
start: [S]
range: 1..128
moves:
  - x + 3
  - x * 2
end: a >= 129
win: a <= 179
questions:
  - { task: 19, when: mistake, ask: min, answer: [33] }
  - { task: 20, when: petya_2, ask: min_max, answer: [32, 122] }
  - { task: 21, when: vanya_2, ask: min, answer: [117] }
---
version: 1
id: g80a4ec4e978c
source: "kamni generate hard --seed 1"
family: overshoot-two-piles
level: hard
start: [15, S]
range: 1..84
moves:
  - x + 2
  - x * 3
end: a + b >= 100
win: a + b <= 120
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [53] }
  - { task: 20, when: petya_2, ask: min_max, answer: [18, 80] }
  - { task: 21, when: vanya_2, ask: min, answer: [16] }
---
version: 1
id: g87c07d0b8f76
source: "kamni generate hard --seed 1"
family: trap
level: hard
start: [8, S]
range: 1..113
moves:
  - x + 9
  - x * 2
end: a + b >= 122
win: a + b <= 162
questions:
  - { task: 19, when: mistake, ask: min, answer: [29] }
  - { task: 20, when: trap, ask: min, answer: [48] }
  - { task: 21, when: vanya_2, ask: min, answer: [40] }
---
version: 1
id: g298760c29c60
source: "kamni generate hard --seed 1"
family: parity
level: hard
start: [S]
range: 45..
moves:
  - x - 1
  - x - 9
  - x // 3
end: a <= 44
win: a % 2 == 1
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [49] }
  - { task: 20, when: petya_2, ask: min_max, answer: [55, 398] }
  - { task: 21, when: vanya_2, ask: max, answer: [150] }
---
version: 1
id: gd348e22603d3
source: "kamni generate hard --seed 1"
family: misere
level: hard
start: [S]
range: 1..196
moves:
  - x + 4
  - x + 5
  - x * 2
end: a >= 197
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [184] }
  - { task: 20, when: petya_2, ask: min_max, answer: [92, 183] }
  - { task: 21, when: vanya_2, ask: two_smallest, answer: [175, 176] }
---
version: 1
id: g7ea7383f438e
source: "kamni generate hard --seed 1"
family: both-piles
level: hard
start: [49, S]
range: 45..
moves:
  - x - 4 if x > 44
  - x // 2 if x > 44
end: max(a, b) <= 44
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max, answer: [89] }
  - { task: 20, when: petya_2, ask: min_max, answer: [45, 93] }
  - { task: 21, when: vanya_2, ask: min, answer: [49] }
---
version: 1
id: g1d7d98f8d7d7
source: "kamni generate hard --seed 1"
family: both-change
level: hard
start: [7, S]
range: 1..58
moves:
  - (a + 3, b)
  - (a, b + 3)
  - (a * 3, b * 3)
end: a + b >= 66
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [12] }
  - { task: 20, when: petya_2, ask: min_max, answer: [9, 11] }
  - { task: 21, when: vanya_2, ask: min, answer: [6] }
---
version: 1
id: ge06203c69d6d
source: "kamni generate hard --seed 1"
family: smaller-larger
level: hard
start: [25, S]
range: 1..88
moves:
  - x + k for k in 1..3 if x >= y
  - x * 2 if x < y
end: a + b >= 114
questions:
  - { task: 19, when: petya_1, ask: min, answer: [64] }
  - { task: 20, when: petya_2, ask: min_max, answer: [50, 62] }
  - { task: 21, when: vanya_2, ask: min, answer: [59] }
---
version: 1
id: g8a4e5eee5f65
source: "kamni generate hard --seed 1"
family: even-odd
level: hard
start: [S]
range: 1..270
moves:
  - x + 1
  - x + x // 2 if x % 2 == 0
  - x * 3 if x % 2 == 1
end: a >= 271
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [90] }
  - { task: 20, when: petya_2, ask: two_largest, answer: [116, 120] }
  - { task: 21, when: vanya_2, ask: max, answer: [87] }
---
version: 1
id: g49070f738ba5
source: "kamni generate hard --seed 1"
family: no-repeat
level: hard
start: [S]
range: 1..235
moves:
  - x + 2
  - x + 3
  - x * 3
no_repeat: opponent
end: a >= 236
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [78] }
  - { task: 20, when: petya_2, ask: min_max, answer: [26, 77] }
  - { task: 21, when: vanya_2, ask: min, answer: [25] }
---
version: 1
id: g86bebf6d98d0
source: "kamni generate hard --seed 1"
family: no-repeat-own
level: hard
start: [S]
range: 1..66
moves:
  - x + 1
  - x + 5
  - x * 3
no_repeat: own
end: a >= 67
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [22] }
  - { task: 20, when: petya_2, ask: min_max, answer: [17, 21] }
  - { task: 21, when: vanya_2, ask: min, answer: [12] }
---
version: 1
id: g90a2ee289388
source: "kamni generate hard --seed 1"
family: once
level: hard
start: [S]
range: 1..160
moves:
  - x + 3
  - x + 7
  - { do: x * 2, once: true }
end: a >= 161
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [78] }
  - { task: 20, when: petya_2, ask: min_max, answer: [71, 77] }
  - { task: 21, when: vanya_2, ask: min, answer: [74] }
---
version: 1
id: gb44901aace8c
source: "kamni generate hard --seed 1"
family: pass
level: hard
start: [S]
range: 1..131
moves:
  - x + 3
  - x * 4
  - { do: pass, once: true }
end: a >= 132
questions:
  - { task: 19, when: mistake, ask: min, answer: [9] }
  - { task: 20, when: petya_2, ask: min_max, answer: [30, 32] }
  - { task: 21, when: vanya_any, ask: max, answer: [29] }
---
version: 1
id: g0c56121b4df9
source: "kamni generate hard --seed 1"
family: three-piles
level: hard
start: [7, 9, S]
range: 1..142
moves:
  - x + 4
  - x * 2
end: a + b + c >= 159
questions:
  - { task: 19, when: mistake, ask: min, answer: [36] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [35, 65] }
  - { task: 21, when: vanya_2, ask: min, answer: [62] }
---
version: 1
id: g6584bcdef116
source: "kamni generate hard --seed 1"
family: two-unknowns
level: hard
start: [K, S]
range: 1..116
moves:
  - x + 3
  - x * 3
end: a + b >= 118
questions:
  - { task: 19, when: vanya_1, ask: count, answer: [60] }
  - { task: 20, when: petya_2, ask: min_max, start: [11, S], range: 1..106, answer: [16, 34] }
  - { task: 21, when: vanya_2, ask: min, start: [S, 16], range: 1..101, answer: [29] }
---
version: 1
id: g3c8704adb3e8
source: "kamni generate hard --seed 1"
family: three-moves
level: hard
start: [S]
range: 1..78
moves:
  - x + 2
  - x + 6
  - x * 3
end: a >= 79
questions:
  - { task: 19, when: vanya_2, ask: max, answer: [22] }
  - { task: 20, when: petya_3, ask: min_max, answer: [6, 16] }
  - { task: 21, when: vanya_3, ask: sum, answer: [51] }
---
version: 1
id: g4af899db4f36
source: "kamni generate hard --seed 1"
family: any-depth
level: hard
start: [S]
range: 1..155
moves:
  - x + 1
  - x + 2
  - x * 3
end: a >= 156
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [51] }
  - { task: 20, when: vanya_any, ask: count, answer: [14] }
  - { task: 21, when: petya_any and not petya_1, ask: max, answer: [50] }
---
version: 1
id: g40285c444b1c
source: "kamni generate hard --seed 1"
family: missed-win
level: hard
start: [14, S]
range: 1..75
moves:
  - x + 3
  - x * 3
end: a + b >= 90
questions:
  - { task: 19, when: petya_1 and mistake, ask: max, answer: [72] }
  - { task: 20, when: petya_2 and mistake, ask: min, answer: [22] }
  - { task: 21, when: vanya_2, ask: min, answer: [21] }
---
version: 1
id: ga723d13f9025
source: "kamni generate hard --seed 1"
family: overshoot
level: hard
start: [S]
range: 1..102
moves:
  - x + 2
  - x * 2
end: a >= 103
win: a <= 154
questions:
  - { task: 19, when: mistake, ask: min, answer: [26] }
  - { task: 20, when: petya_2, ask: min_max, answer: [49, 98] }
  - { task: 21, when: vanya_2, ask: min, answer: [95] }
---
version: 1
id: g6eb3908bb91d
source: "kamni generate hard --seed 1"
family: overshoot-two-piles
level: hard
start: [9, S]
range: 1..73
moves:
  - x + 2
  - x * 3
end: a + b >= 83
win: a + b <= 98
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [54] }
  - { task: 20, when: petya_2, ask: min_max, answer: [1, 53] }
  - { task: 21, when: vanya_2, ask: min, answer: [16] }
---
version: 1
id: gad662857fed0
source: "kamni generate hard --seed 1"
family: trap
level: hard
start: [5, S]
range: 1..100
moves:
  - x + 10
  - x * 2
end: a + b >= 106
win: a + b <= 156
questions:
  - { task: 19, when: mistake, ask: min, answer: [26] }
  - { task: 20, when: trap, ask: min, answer: [43] }
  - { task: 21, when: vanya_2, ask: min, answer: [33] }
---
version: 1
id: gcda726924bb7
source: "kamni generate hard --seed 1"
family: parity
level: hard
start: [S]
range: 8..
moves:
  - x - 1
  - x - 6
  - x // 3
end: a <= 7
win: a % 2 == 1
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [12] }
  - { task: 20, when: petya_2, ask: min_max, answer: [18, 44] }
  - { task: 21, when: vanya_2, ask: max, answer: [24] }
---
version: 1
id: g2f79fa0cbdb1
source: "kamni generate hard --seed 1"
family: misere
level: hard
start: [S]
range: 1..75
moves:
  - x + 3
  - x + 4
  - x * 2
end: a >= 76
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [66] }
  - { task: 20, when: petya_2, ask: min_max, answer: [33, 65] }
  - { task: 21, when: vanya_2, ask: two_smallest, answer: [59, 60] }
---
version: 1
id: g6c70862d59fb
source: "kamni generate hard --seed 1"
family: both-piles
level: hard
start: [43, S]
range: 40..
moves:
  - x - 4 if x > 39
  - x // 2 if x > 39
end: max(a, b) <= 39
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max, answer: [79] }
  - { task: 20, when: petya_2, ask: min_max, answer: [44, 87] }
  - { task: 21, when: vanya_2, ask: min, answer: [48] }
---
version: 1
id: g415aef235929
source: "kamni generate hard --seed 1"
family: both-change
level: hard
start: [7, S]
range: 1..116
moves:
  - (a + 3, b)
  - (a, b + 3)
  - (a * 2, b * 2)
end: a + b >= 124
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [52] }
  - { task: 20, when: petya_2, ask: min_max, answer: [23, 51] }
  - { task: 21, when: vanya_2, ask: min, answer: [46] }
---
version: 1
id: g50ee44e55523
source: "kamni generate hard --seed 1"
family: smaller-larger
level: hard
start: [23, S]
range: 1..95
moves:
  - x + k for k in 1..4 if x >= y
  - x * 2 if x < y
end: a + b >= 119
questions:
  - { task: 19, when: petya_1, ask: min, answer: [73] }
  - { task: 20, when: petya_2, ask: min_max, answer: [36, 71] }
  - { task: 21, when: vanya_2, ask: min, answer: [67] }
---
version: 1
id: g4702ed6f4475
source: "kamni generate hard --seed 1"
family: even-odd
level: hard
start: [S]
range: 1..218
moves:
  - x + 2
  - x + x // 2 if x % 2 == 0
  - x * 2 if x % 2 == 1
end: a >= 219
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [109] }
  - { task: 20, when: petya_2, ask: two_largest, answer: [107, 142] }
  - { task: 21, when: vanya_2, ask: max, answer: [140] }
---
version: 1
id: gbbf9c7b5eb90
source: "kamni generate hard --seed 1"
family: no-repeat
level: hard
start: [S]
range: 1..64
moves:
  - x + 1
  - x + 6
  - x * 2
no_repeat: opponent
end: a >= 65
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [32] }
  - { task: 20, when: petya_2, ask: min_max, answer: [16, 31] }
  - { task: 21, when: vanya_2, ask: min, answer: [15] }
---
version: 1
id: g1cda65cdca13
source: "kamni generate hard --seed 1"
family: no-repeat-own
level: hard
start: [S]
range: 1..168
moves:
  - x + 1
  - x + 2
  - x * 3
no_repeat: own
end: a >= 169
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [56] }
  - { task: 20, when: petya_2, ask: min_max, answer: [54, 55] }
  - { task: 21, when: vanya_2, ask: min, answer: [52] }
---
version: 1
id: g38926fe69df9
source: "kamni generate hard --seed 1"
family: once
level: hard
start: [S]
range: 1..182
moves:
  - x + 2
  - x + 7
  - { do: x * 3, once: true }
end: a >= 183
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [59] }
  - { task: 20, when: petya_2, ask: min_max, answer: [52, 58] }
  - { task: 21, when: vanya_2, ask: min, answer: [56] }
---
version: 1
id: g81de0aefd173
source: "kamni generate hard --seed 1"
family: pass
level: hard
start: [S]
range: 1..134
moves:
  - x + 5
  - x * 3
  - { do: pass, once: true }
end: a >= 135
questions:
  - { task: 19, when: mistake, ask: min, answer: [15] }
  - { task: 20, when: petya_2, ask: min_max, answer: [40, 44] }
  - { task: 21, when: vanya_any, ask: max, answer: [39] }
---
version: 1
id: g44cc525a3fbd
source: "kamni generate hard --seed 1"
family: three-piles
level: hard
start: [3, 5, S]
range: 1..102
moves:
  - x + 3
  - x * 2
end: a + b + c >= 111
questions:
  - { task: 19, when: mistake, ask: min, answer: [26] }
  - { task: 20, when: petya_2, ask: two_smallest, answer: [25, 47] }
  - { task: 21, when: vanya_2, ask: min, answer: [46] }
---
version: 1
id: ga787ed4163a3
source: "kamni generate hard --seed 1"
family: two-unknowns
level: hard
start: [K, S]
range: 1..53
moves:
  - x + 1
  - x * 3
end: a + b >= 55
questions:
  - { task: 19, when: vanya_1, ask: count, answer: [9] }
  - { task: 20, when: petya_2, ask: min_max, start: [5, S], range: 1..49, answer: [9, 16] }
  - { task: 21, when: vanya_2, ask: min, start: [S, 7], range: 1..47, answer: [15] }
---
version: 1
id: g41c51213bd28
source: "kamni generate hard --seed 1"
family: three-moves
level: hard
start: [S]
range: 1..182
moves:
  - x + 3
  - x + 4
  - x * 3
end: a >= 183
questions:
  - { task: 19, when: vanya_2, ask: max, answer: [53] }
  - { task: 20, when: petya_3, ask: min_max, answer: [17, 50] }
  - { task: 21, when: vanya_3, ask: sum, answer: [135] }
---
version: 1
id: ge58dfa3b93ea
source: "kamni generate hard --seed 1"
family: any-depth
level: hard
start: [S]
range: 1..68
moves:
  - x + 2
  - x + 4
  - x * 2
end: a >= 69
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [33] }
  - { task: 20, when: vanya_any, ask: count, answer: [12] }
  - { task: 21, when: petya_any and not petya_1, ask: max, answer: [32] }
---
version: 1
id: g1402e92dda75
source: "kamni generate hard --seed 1"
family: missed-win
level: hard
start: [10, S]
range: 1..163
moves:
  - x + 9
  - x * 2
end: a + b >= 174
questions:
  - { task: 19, when: petya_1 and mistake, ask: max, answer: [154] }
  - { task: 20, when: petya_2 and mistake, ask: min, answer: [69] }
  - { task: 21, when: vanya_2, ask: min, answer: [64] }
---
version: 1
id: g75fcb25bf6fe
source: "kamni generate hard --seed 1"
family: overshoot
level: hard
start: [S]
range: 1..60
moves:
  - x + 2
  - x * 2
end: a >= 61
win: a <= 81
questions:
  - { task: 19, when: mistake, ask: min, answer: [16] }
  - { task: 20, when: petya_2, ask: min_max, answer: [15, 56] }
  - { task: 21, when: vanya_2, ask: min, answer: [53] }
---
version: 1
id: gd77545095ec3
source: "kamni generate hard --seed 1"
family: overshoot-two-piles
level: hard
start: [9, S]
range: 1..60
moves:
  - x + 2
  - x * 2
end: a + b >= 70
win: a + b <= 90
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [30] }
  - { task: 20, when: petya_2, ask: min_max, answer: [15, 49] }
  - { task: 21, when: vanya_2, ask: min, answer: [23] }
---
version: 1
id: g0fd03009e926
source: "kamni generate hard --seed 1"
family: trap
level: hard
start: [4, S]
range: 1..86
moves:
  - x + 6
  - x * 2
end: a + b >= 91
win: a + b <= 131
questions:
  - { task: 19, when: mistake, ask: min, answer: [22] }
  - { task: 20, when: trap, ask: min, answer: [38] }
  - { task: 21, when: vanya_2, ask: min, answer: [33] }
---
version: 1
id: gd052cece0844
source: "kamni generate hard --seed 1"
family: parity
level: hard
start: [S]
range: 27..
moves:
  - x - 4
  - x - 5
  - x // 2
end: a <= 26
win: a % 2 == 0
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [34] }
  - { task: 20, when: petya_2, ask: min_max, answer: [38, 115] }
  - { task: 21, when: vanya_2, ask: max, answer: [75] }
---
version: 1
id: g4abc5d2b5b01
source: "kamni generate hard --seed 1"
family: misere
level: hard
start: [S]
range: 1..175
moves:
  - x + 1
  - x + 6
  - x * 2
end: a >= 176
win: false
counting: made
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [168] }
  - { task: 20, when: petya_2, ask: min_max, answer: [84, 172] }
  - { task: 21, when: vanya_2, ask: two_smallest, answer: [161, 166] }
---
version: 1
id: g8b2b91281e37
source: "kamni generate hard --seed 1"
family: both-piles
level: hard
start: [37, S]
range: 31..
moves:
  - x - 4 if x > 30
  - x // 2 if x > 30
end: max(a, b) <= 30
questions:
  - { task: 19, when: mistake and not vanya_1, ask: max, answer: [61] }
  - { task: 20, when: petya_2, ask: min_max, answer: [31, 65] }
  - { task: 21, when: vanya_2, ask: min, answer: [35] }
---
version: 1
id: gdc3bbc615221
source: "kamni generate hard --seed 1"
family: both-change
level: hard
start: [8, S]
range: 1..123
moves:
  - (a + 4, b)
  - (a, b + 4)
  - (a * 2, b * 2)
end: a + b >= 132
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [54] }
  - { task: 20, when: petya_2, ask: min_max, answer: [23, 53] }
  - { task: 21, when: vanya_2, ask: min, answer: [46] }
---
version: 1
id: g9ccce3d325c5
source: "kamni generate hard --seed 1"
family: smaller-larger
level: hard
start: [10, S]
range: 1..80
moves:
  - x + k for k in 1..3 if x >= y
  - x * 3 if x < y
end: a + b >= 91
questions:
  - { task: 19, when: petya_1, ask: min, answer: [61] }
  - { task: 20, when: petya_2, ask: min_max, answer: [20, 59] }
  - { task: 21, when: vanya_2, ask: min, answer: [56] }
---
version: 1
id: ga39e68c00206
source: "kamni generate hard --seed 1"
family: even-odd
level: hard
start: [S]
range: 1..81
moves:
  - x + 1
  - x + x // 2 if x % 2 == 0
  - x * 2 if x % 2 == 1
end: a >= 82
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [40] }
  - { task: 20, when: petya_2, ask: two_largest, answer: [36, 39] }
  - { task: 21, when: vanya_2, ask: max, answer: [38] }
---
version: 1
id: ged80a677c45b
source: "kamni generate hard --seed 1"
family: no-repeat
level: hard
start: [S]
range: 1..222
moves:
  - x + 3
  - x + 6
  - x * 2
no_repeat: opponent
end: a >= 223
questions:
  - { task: 19, when: vanya_1, ask: min, answer: [109] }
  - { task: 20, when: petya_2, ask: min_max, answer: [55, 108] }
  - { task: 21, when: vanya_2, ask: min, answer: [52] }
