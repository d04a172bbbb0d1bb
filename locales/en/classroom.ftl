### Class lists, answers and marks.

empty-file = the file is empty

damaged-spreadsheet = this is not a spreadsheet that can be read: { $detail }
    .hint = save it as xlsx or csv

too-many-cells = the table is over the limit of { $limit } cells

far-cell = with its empty cells the table is over the limit of { $limit } cells: some cell stands far from the rest
    .hint = Ctrl+End goes to that cell; delete it, or copy the list to a new file

too-much-text = the text in the table's cells is over the limit of { $megabytes } MB
    .hint = has a long text been filled down a column? Copy the list to a new file

workbook-too-large = unpacked, the workbook is over the limit of { $megabytes } MB
    .hint = copy the list to a new file

crowded-row = row { $row } seems to hold more than one pupil
    .hint = write a pupil a row, in one column headed ФИО

doubled-pupil = rows { $first } and { $second } both name { $name }
    .hint = remove one, or tell namesakes apart by a patronymic or a number

name-too-long = the name in row { $row } is over the limit of { $limit } characters

no-pupils = no pupil's name was found
    .hint = write a name a line, or a column headed ФИО

too-many-pupils = the roster is over the limit of { $limit } pupils

roster-variants-ignored = the variants in { $file } are ignored: pupils get theirs in the list's order

roster-of-many-sheets = { $file } has { $count } sheets; only the first list of names is read

row-not-a-pupil = row { $row } of { $file } is not taken for a pupil: { $text }

row-not-marked = row { $row } of { $file } is not taken for a pupil's work: { $text }

head-the-columns = head the columns: ФИО (or Вариант); { $tasks }

header-without-names = the header in row { $row } has no column of names or variants

no-column-for-task = the header in row { $row } has no column for task { $task }, which needs { $parts }

wrong-columns-for-task = the header in row { $row } has the columns { $titles } for task { $task }, which needs { $parts }

no-header = no header was found, and no row is a name with an answer for each task

cells-shifted = its cells don't line up with the header; a comma or a semicolon in an answer may have split it

wrong-number-of-answers = it has { $answers } { $answers ->
        [one] answer
       *[other] answers
    } for { $tasks } { $tasks ->
        [one] task
       *[other] tasks
    }; { $hint }

date-cell = the cell is a date, which a spreadsheet made of the answer; type the numbers with a space

date-text = `{ $cell }` is a date, which a spreadsheet made of the answer; type the numbers with a space

numbers-among-signs = `{ $cell }` holds the right numbers among other signs; leave only the numbers

maybe-decimal = `{ $cell }` may be { $as_shown }, or { $as_typed } made into a decimal; type it with a space

no-such-variant = the run has no variant `{ $variant }`

no-variant-given = no variant is given, and the run has no such pupil to go by

other-variant = this pupil has variant { $own }, but the row says { $given }

no-such-pupil = no such pupil is in the run

no-such-pupil-but = no such pupil is in the run; is it { $name }?

work-missing = missing from the answers

work-doubled = doubled; keep one row

work-blank = no answers; left out of the class's averages

row-number = row { $row }

row-numbers = rows { $rows }

variant-number = variant { $variant }

task-number = task { $task }

too-many-answer-rows = the table is over the limit of { $limit } rows of answers

more-rows-to-settle = more rows need a look, { $count } in all; the journal has a note for each
