### How a table was read: its columns, its rows, and what is in doubt.

sheet-of-file = { $file }, sheet `{ $sheet }`

numbered-table = Table { $number } ({ $place })

table-read = { $table }: { $count } { $count ->
        [one] pupil's row
       *[other] pupils' rows
    }{ $lines }

table-left-out = { $table } is left out: { $why }

bare-column = column { $letter }

titled-column = column { $letter } `{ $title }`

role-name = names

role-variant = variants

role-level = levels

role-task = task { $task }

role-skip = skipped

role-skip-as = skipped ({ $content })

content-dates = dates

content-other-people = other people

content-keys = keys

content-points = points

content-row-numbers = row numbers

row-left-out = row { $row } `{ $text }` is left out: { $why }

row-matched = row { $row }: `{ $typed }` is { $pupil }

more-such-rows = and { $count } more such { $count ->
        [one] row
       *[other] rows
    }

left-out-by-choice = as you chose

hidden-sheet = the sheet is hidden

other-sheet = the list is taken from another sheet

sheet-without-works = it has no works of this run's pupils

above-header = it stands above the header

title-or-total = a title, a total or a signature

nobodys-and-empty = it has no answers, and no pupil of the run

no-name-in-row = it is unlike the names round it

no-column-of-names = no column of names or variants was found

no-column-of-variants = no column of variants was found, and the run has no pupils to go by

points-for-answers = column { $letter } holds points for task { $task }, and no column holds its answers

column-of-other-task = column { $letter } is taken for task { $task }, but holds the answers to task { $other }

second-header = another table begins in row { $row }, with its tasks in other columns
    .hint = put each table on a sheet of its own, or give them the same order of columns

bad-choice = `{ $choice }` names no table, column or row that is there, or nothing that it can be
    .hint = write as in --column C=19, --row "5=Ли Ян" or --table 2=skip; in a second table, 2:C=19

table-in-doubt = { $table } can't be read for certain{ $lines }

answers-elsewhere = the answers to task { $task } seem to be in column { $letter }, which no title gives to it

has-left = the pupil is said to have left

role-class = class
