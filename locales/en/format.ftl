### Files of problems and recipes.

no-problem = the file holds no problem
    .hint = `kamni init` writes an example to edit

problem-too-large = one problem is over the limit of { $kilobytes } KB
    .hint = problems are separated by a line of `---`

too-many-items = with its aliases the problem is over the limit of { $limit } items

yaml-too-deep = the problem is nested past the limit of { $limit } levels

too-many-problems = the file has { $count } problems, which is over the limit of { $limit } for this command
    .hint = split the file, or take some of its problems with `kamni bank draw`

too-many-terms = together the problems are over the limit of { $limit } terms for this command
    .hint = split the file, or take some of its problems with `kamni bank draw`

leading-star = YAML takes a leading `*` for an alias
    .hint = name the pile first: `x * 2`

key-for-value = a key stands where YAML expects a value
    .hint = check the indentation and the line above; put text that holds `: ` in quotes

bad-yaml = bad YAML: { $detail }
    .hint = check the indentation, the quotes, and the space after each `:`

check-brackets = check the commas and the closing ] or {"}"}, here and above

item-too-deep = this item is indented deeper than the one above
    .hint = line the dashes up

item-without-dash = this item has no dash, but the next one has
    .hint = put each item on a line of its own, after `- `

tab-in-indentation = a tab in the indentation
    .hint = indent with spaces

no-space-after-colon = no space after the colon
    .hint = write `key: value`

no-space-after-dash = no space after the dash
    .hint = write `- x * 2`

no-colon = no colon after `{ $key }`
    .hint = write `{ $key }:`

value-missing = a value is missing

list-for-value = expected one value but found a list
    .hint = remove the [ ]

keys-for-value = expected one value but found keys
    .hint = remove the `:`, or add quotes

keys-expected = expected keys with values
    .hint = write `key: value`, with a space after the colon

not-whole-number = `{ $text }` is not a whole number that fits here

unknown-choice = unknown { $key } `{ $text }`

empty-list = the list is empty

unknown-key = unknown key `{ $key }`

space-after-colon = put a space after the colon

quote-the-comma = inside {"{"} {"}"} a comma ends the value, so put a value with a comma in quotes: "(a + 1, b)"

doubled-key = the key `{ $key }` is given twice
    .hint = keep one of the two; if a new problem begins here, put a line of `---` before it

missing-key = the key `{ $key }` is missing
    .hint = add `{ $key }: { $example }`

newer-version = this is format version { $version }, from a newer kamni; this one reads up to version { $newest }
    .hint = update kamni

unknown-version = unknown format version `{ $version }`
    .hint = write `version: { $newest }`

recipe-for-problem = this is a recipe, with `params` or a choice of `ask`, and not one problem
    .hint = `kamni generate FILE` makes problems from a recipe

mix-for-problem = this is a mix of recipes, not a problem
    .hint = `kamni generate FILE` makes problems from it

too-many-questions = there are more than the limit of { $limit } questions

too-many-entries = there are more than the limit of { $limit } entries in `moves`

too-many-candidates = the recipe is over the limit of { $limit } candidates

bad-parameter-name = `{ $name }` can't name a parameter
    .hint = use a word such as `add` or `goal`; a list of values needs [ ]

doubled-parameter = the parameter `{ $name }` is given twice
    .hint = keep one of the two

not-a-number = `{ $text }` is not a number
    .hint = write a range without [ ]: `add: 1..5`

bad-parameter-range = the range `{ $text }` is empty, endless or too large
    .hint = write it as `50..250`

too-many-piles = a game has one to three piles, not { $count }

start-without-unknown = the start has no S
    .hint = write `[S]`, `[7, S]` or `[K, S]`

negative-pile = a pile can't be negative

list-for-range = a range is not a list
    .hint = write `1..92`, or `20..` for no upper end

colon-for-division = `:` doesn't divide
    .hint = write `x // 2` to round down or `ceil(x / 2)` to round up

text-without-parameter = the rule varies with `{ $name }`, but its text doesn't
    .hint = write {"{"}{ $name }{"}"} where the number goes, and put the text in quotes

start-of-other-piles = the game has { $piles } { $piles ->
        [one] pile
       *[other] piles
    }, but this start has { $found }

void-condition = `{ $condition }` can't hold
    .hint = only Vanya wins in 0 moves, under `counting: made`

bad-answer = an answer is a list of whole numbers
    .hint = write `answer: [23, 42]`

unstorable = { $id } can't be stored: { $cause }

plane-needs-two = a start on the plane has two coordinates
    .hint = write `start: [-1, S]`

ask-needs-unknown = `ask: { $ask }` needs an S, and neither the start nor the rules have one
    .hint = write a start such as `[7, S]`, or ask `winner`, `length` or `winning_move`

ask-needs-one-start = `ask: { $ask }` is about one start, with no S in it or in the rules
    .hint = give the question a start of its own, such as `start: [7, 10]`, and put a number for any S in the rules

not-for-one-start = a question about one start takes no `{ $key }`

two-players-needed = there are two players, with different names
    .hint = write `players: [Паша, Валя]`

objects-on-plane = a game on the plane has a token, and no `objects`

not-a-word = `{ $text }` is not a word of up to { $limit } letters

cant-decline-name = the cases of the name `{ $name }` are not known
    .hint = give its nominative, genitive, dative and accusative: `[Джон, Джона, Джону, Джона]`

cant-decline-noun = the forms of `{ $word }` are not known
    .hint = give them so: `[одна скрепка, две скрепки, пять скрепок, все скрепки]`

newer-record = this run was saved by a newer kamni
    .hint = open it with that one

damaged-record = the record of this run is damaged at line { $line }
    .hint = restore run.json from a copy. Without that file the run still opens, but with no settings and no marks
