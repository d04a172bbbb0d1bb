### Expressions, moves and conditions.

expression-too-long = the expression is over the limit of { $limit } characters

expression-too-deep = the expression is nested past the limit of { $limit } levels

number-too-large = { $number } is over the limit of { $limit } for a number

unexpected-character = unexpected `{ $character }` in `{ $text }`
    .hint = expressions use + - * // %, comparisons, and, or, not, min, max, abs, ceil, is_prime

numbers-are-whole = numbers are whole; a range is written `1..92`

write-logic-in-words = write `and`, `or`, `not`

unbalanced-brackets = unbalanced brackets in `{ $text }`
    .hint = inside [ ] or {"{"} {"}"} a comma ends the item, so put an expression with a comma in quotes: "(a + 1, b)"

unexpected-token = expected { $wanted } but found `{ $found }` in `{ $text }`

unexpected-end = expected { $wanted } but found nothing in `{ $text }`

wanted-sign = `{ $sign }`

wanted-end = the end

wanted-operand = a number or a name

wanted-condition = a condition such as `petya_2`

compare-with-two-signs = compare with `==`, `>=` or `<=`

name-the-pile-first = name the pile first: `x * 2`, `x + 1`

list-needs-brackets = write a list in [ ], such as `[7, S]`, or an item a line

sign-missing = is a sign missing? Twice x is `2 * x`

not-a-condition = `{ $text }` is a number, not a condition
    .hint = compare it: `a + b >= 100`

not-a-range = `{ $text }` is not a range
    .hint = write `1..92`, or `20..` for no upper end

pile-after-for = `{ $name }` names a pile and can't follow `for` in `{ $text }`
    .hint = write `for k in 1..3`

move-of-other-piles = the game has { $piles } { $piles ->
        [one] pile
       *[other] piles
    }, but there are { $found } in `{ $text }`

no-pile-named = no pile is named in `{ $text }`
    .hint = write a move as `x + 1` or `x - 2`

unclear-pile = it is unclear which pile changes in `{ $text }`
    .hint = write `x + 1` for either pile, or `(a + 1, b)` for the first one only

empty-for = the range of `for` is empty in `{ $text }`
    .hint = write the smaller end first: `1..3`

condition-for-number = a condition stands where a number should in `{ $text }`

number-for-condition = a number stands where a condition should in `{ $text }`
    .hint = compare each side: `a >= 50 or b >= 50`

bare-division = `/` doesn't say how to round in `{ $text }`
    .hint = write `x // 2` to round down or `ceil(x / 2)` to round up: they give different answers

needs-two-numbers = `{ $name }` needs two numbers or more in `{ $text }`

takes-one-number = `{ $name }` takes one number in `{ $text }`

unknown-function = unknown function `{ $name }` in `{ $text }`

one-division-only = it holds one division and nothing else: `ceil(x / 2)`, `ceil((x + 1) / 3)`

unknown-name = unknown name `{ $name }` in `{ $text }`
    .hint = a number is needed here

too-many-conditions = more than the limit of { $limit } conditions are joined in `{ $text }`

unknown-condition = unknown condition `{ $name }` in `{ $text }`

question-too-deep = the depth is over the limit of { $limit } moves in `{ $text }`

division-by-zero = division by zero

overflow = overflow (a number beyond 64 bits)

rule-fails = { $fault } in the rule `{ $rule }` at the position { $position }

guard-the-rule = guard the rule against it, as in `x // y if y > 0`

use-smaller-numbers = let the game end sooner, or use smaller numbers

start-fails = { $fault } in the start `{ $pile }` at S = { $value }

number-fails = { $fault } in `{ $text }`

too-many-moves = the rule `{ $rule }` goes over the limit of { $limit } moves from the position { $position }

choice-has-three-parts = a choice has three parts: `x + 1 if x < 9 else x * 2`

negative-power = a negative power

bad-line = `{ $text }`: `line` takes a list of the words `some` and `every`
    .hint = write it in quotes: `when: "line(some, every, some)"`

line-of-too-many-plies = `{ $text }` describes more than { $limit } plies
