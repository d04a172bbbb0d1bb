### The form for a problem of one's own, and whatever else only the page asks for.

number-wanted = { $field }: a whole number is needed

field-pile = Pile { $number }

field-move = Move { $number }

field-question = The task of question { $number }

field-end = The end of the game

field-overshoot = The overshoot

field-range = The range of S

needs-two-piles = Move { $number }: this move needs a game of two piles

ask-instead = Ask instead: { $when }; { $ask }. The answer is { $answer }.

no-replacement = no other game of this kind differs from its neighbours in every answer

no-run-in-archive = the archive holds no variants.yaml, or those of several runs
    .hint = unpack it, and give one run
damaged-archive = the archive is damaged, or was copied only in part
    .hint = copy or download it again

more-notes = there are more notes of this kind

own-family = own problems

move-changes-nothing = Move { $number } doesn't change the pile: give it another number

signed-number-wanted = { $field }: enter a whole number, with no spaces

field-start = The start of question { $number }

ask-this-instead = This can be asked instead: { $ask }.

## The choices of the form, each under `choice-`, its list and its name.

choice-action-add = add a number of stones
choice-action-take = take a number of stones
choice-action-multiply = multiply
choice-action-divide-down = divide, rounding down
choice-action-divide-up = divide, rounding up
choice-action-divide-exactly = divide, if it divides evenly
choice-action-add-up-to = add from 1 to a number of stones
choice-action-take-up-to = take from 1 to a number of stones
choice-action-add-other = add as many as the other pile holds
choice-action-pass = pass
choice-action-power = raise to a power
choice-action-shift = shift the token by…
choice-pile-any = in any pile
choice-pile-first = in the first pile
choice-pile-second = in the second pile
choice-pile-third = in the third pile
choice-guard-always = always
choice-guard-even = if the pile is even
choice-guard-odd = if the pile is odd
choice-guard-once = once a game
choice-guard-otherwise = or if it doesn't divide, take…
choice-measure-sum = the sum of the piles
choice-measure-product = the product of the piles
choice-measure-some = some pile
choice-measure-every = every pile
choice-measure-distance = the distance from the origin
choice-relation-at-least = at least
choice-relation-at-most = at most
choice-relation-exactly = exactly
choice-relation-more-than = more than
choice-winner-last = wins
choice-winner-misere = loses
choice-winner-overshoot = wins, unless the stones are more than…
choice-repeats-allowed = allowed
choice-repeats-opponent = not the opponent's last move
choice-repeats-own = not one's own last move
choice-when-mistake = Vanya wins at once after Petya's bad move
choice-when-mistake-and-not-petya-1 = the same, and Petya can't win at once
choice-when-mistake-and-not-vanya-1 = Vanya wins with his first move after an unlucky move of Petya's, but not after every move
choice-when-line-some-some = Vanya wins with his first move in some play
choice-when-petya-1 = Petya wins with his first move
choice-when-vanya-1 = Vanya wins with his first move
choice-when-petya-2 = Petya wins with his second move
choice-when-vanya-2 = Vanya wins with his first or second move, but not always the first
choice-when-petya-3 = Petya wins within three moves, and not two
choice-when-vanya-3 = Vanya wins within three moves, and not two
choice-when-petya-any = Petya wins, however long it takes
choice-when-vanya-any = Vanya wins, however long it takes
choice-when-line-some-some-some = Petya won with his second move in some play
choice-when-line-every-some-every-some = Vanya wins with exactly his second move, whatever Petya does
choice-when-vanya-2-and-line-some-some = Vanya wins in two moves, or in one if Petya blunders
choice-ask-min = the least S
choice-ask-max = the greatest S
choice-ask-two-smallest = the two least S
choice-ask-two-largest = the two greatest S
choice-ask-min-max = the least and the greatest S
choice-ask-one = the only S
choice-ask-two = both values of S
choice-ask-three = all three values of S
choice-ask-all = all values of S
choice-ask-sum = the sum of the values
choice-ask-product = the product of the values
choice-ask-middle = the median value
choice-ask-two-middle = the two median values
choice-ask-count = how many values there are
choice-ask-three-smallest = the three smallest S
choice-ask-any-one = any S that fits
choice-ask-any-two = any two S
choice-ask-any-three = any three S
choice-ask-winner = who wins
choice-ask-length = how many moves the winner needs
choice-ask-winning-move = the winning first move
choice-objects-stones = stones
choice-objects-matches = matches
choice-objects-coins = coins
choice-objects-sweets = sweets
choice-objects-own = other things…
choice-objects-numbers = numbers on a board
choice-objects-plane = a token on a plane
choice-unknown-pile = in the start
choice-unknown-threshold = in the ending
choice-unknown-none = none: the questions are about one start
choice-owner-both = both players have it
choice-owner-petya = only the first player has it
choice-owner-vanya = only the second player has it

## The documents of a run, under `choice-booklet-`.

choice-booklet-tasks = Sheets
choice-booklet-answers = Key
choice-booklet-solutions = Solutions
choice-booklet-lesson = Handout
choice-booklet-slides = Slides
choice-booklet-teacher = For the teacher
choice-lesson-1 = Lesson 1. One pile
choice-lesson-2 = Lesson 2. Two piles
choice-lesson-3 = Lesson 3. By program

no-replacement-in-bank = the bank has no other problem that could take this place

bank-not-at-hand = the set was drawn from a bank that is not here, so there is nothing to take a replacement from

one-problem-wanted = only one problem can take the place of another

end-otherwise = Perhaps the game should end at «{ $relation }».

range-instead = The fields «S from» and «S to» cut off the values that fit. With all values of S the answer is { $answer }.

form-wants-name-forms = type four forms of the name in the player's field, with commas: who, at whose place, to whom, for whom

form-wants-noun-forms = type four forms in «Forms of the word», as the grey sample there shows

form-wants-two-names = type different names in «First player» and «Second player»

form-wants-start = a question about one position needs its numbers in «From the position»

form-wants-unknown = this question needs an unknown: choose where it is in «Unknown S»

form-range-is-empty = «S from» is more than «S to»

move-needs-larger-number = Move { $number }: type a number from 2 up
