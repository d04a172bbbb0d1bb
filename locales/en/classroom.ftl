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
    .hint = write a pupil a row; if only one column has pupils, name it, as with --column B=name

doubled-pupil = rows { $first } and { $second } both name { $name }
    .hint = remove one, or tell namesakes apart by a patronymic or a number

name-too-long = the name in row { $row } is over the limit of { $limit } characters

no-pupils = no pupil's name was found
    .hint = write a name a line, or a column headed ФИО

too-many-pupils = the roster is over the limit of { $limit } pupils

roster-variants-ignored = the variants in { $file } are ignored: pupils get theirs in the list's order

roster-of-many-sheets = { $file } has { $count } lists; only one is read, and --table chooses another

row-not-a-pupil = row { $row } of { $file } is not taken for a pupil: { $text }

row-not-marked = row { $row } of { $file } is not taken for a pupil's work: { $text }

head-the-columns = head the columns: ФИО (or Вариант); { $tasks }. Or say what each holds, as with --column B=name --column C=19

no-column-for-task = the header in row { $row } has no column for task { $task }, and no column holds its answers for certain

wrong-columns-for-task = the header in row { $row } has the columns { $titles } for task { $task }, which has { $parts } parts

no-header = no header was found, and which columns hold the answers can't be told

cells-shifted = its cells don't line up with the header; a stray separator may have split an answer

date-cell = the cell is a date, which a spreadsheet made of the answer; type the numbers with a space

date-text = `{ $cell }` is a date, which a spreadsheet made of the answer; type the numbers with a space

numbers-among-signs = `{ $cell }` may be the right answer, but has other signs too; leave only the numbers

maybe-decimal = `{ $cell }` may be { $as_shown }, or { $as_typed } made into a decimal; type it with a space

no-such-variant = the run has no variant `{ $variant }`

no-variant-given = no variant is given, and the run has no such pupil to go by

other-variant = this pupil has variant { $own }, but the row says { $given }

no-such-pupil = no such pupil is in the run

no-such-pupil-but = no such pupil is in the run; is it { $name }?

work-doubled = answered more than once, with different marks; choose with --repeats first, last or best

work-blank = no answers; left out of the class's averages

row-number = row { $row }

row-numbers = rows { $rows }

variant-number = variant { $variant }

task-number = task { $task }

too-many-answer-rows = the table is over the limit of { $limit } rows of answers

more-rows-to-settle = there are more notes, { $count } in all; the journal has each
more-marks-changed = more marks have changed, { $count } in all

not-a-table = this is a document that kamni can't read a table from
    .hint = paste the list into Excel or Notepad, or save it as docx

archive-of-many-files = this archive doesn't hold just one table
    .hint = unpack it, and give the table itself

too-many-sheets = the file is over the limit of { $limit } sheets

too-many-columns = the table is over the limit of { $limit } filled columns

garbled-names = the names are not readable (`{ $text }`): the file is in an old encoding, such as that of DOS
    .hint = save it as xlsx, or as text in UTF-8

unknown-pupil-level = row { $row } has the unknown level `{ $cell }`
    .hint = write простой, экзамен or сложный (or 1, 2, 3), or skip the column, as with --column C=skip

numbers-run-together = `{ $cell }` has the digits of the key, { $key }, but spaced otherwise; type the numbers as the pupil meant them

number-in-words = `{ $cell }` seems to be a number in words; type it in digits

spreadsheet-error = `{ $cell }` is a spreadsheet's error, not an answer

in-doubt = the answer is in doubt; check it against the pupil's work, and take the `?` away

remark-for-answers = the row has `{ $cell }` and no number; write н if the pupil was away, or 0 for a wrong answer

several-answers = several columns answer it, and not alike: { $cells }

columns-reversed = its two columns seem to hold the greater number first; swap them if the form asked for that order

fits-other-variant = the answers fit variant { $other }, not this pupil's own, { $own }; say which was written, with --row ROW={ $other }

together = { $parts }

several-pupils = the name fits several pupils: { $names }

shared-variant-without-name = several pupils have this variant, and the row has no name

work-absent = was away

seems-another-run = hardly any answer is right; check that the answers are to this run, and not to another of the same class

bad-scale = the scale `{ $scale }` must be the least points for a 3, a 4 and a 5, ascending, and at most { $tasks }

date-wanted = a date such as 25.12.2026 is needed

unsettled-in-retake = { $count } { $count ->
        [one] work is
       *[other] works are
    } not settled yet, and got no new tasks for mistakes

nobody-retakes = Nobody has a task to do again, so no retake was made

nobody-gets-feedback = No work is marked yet, so there is no feedback

bad-points = row { $row } has `{ $cell }` for a task's points, which are 0 or 1

journal-without-names = the journal has no names, so its works can't be joined with others

too-few-cells = the row is shorter than the rest, so which answer is to which task can't be told

goes-on-below = the answer may go on in the next row, which has no name

answer-to-unasked-task = the row answers task { $task }, which this variant doesn't have; its answers may be in the wrong columns

answers-in-one-cell = all the answers seem to be in one cell; put each under its task

sheet-is-anothers = variant { $own } is also given as written by another pupil: { $name }; if the two swapped sheets, say so with --row ROW={ $other }, and if not, with --row ROW={ $own }

not-a-winner = `{ $cell }` is not plainly a player's name

namesakes = rows { $first } and { $second } both name { $name }; they are taken for namesakes, and get a number after the name

renamed = { $to } is taken for { $from }, and keeps that variant and those marks; if it is somebody new, add --rename "={ $to }"

may-be-renamed = { $from } has left the list and { $to } has come, but other names fit too
    .hint = add --rename "{ $from }={ $to }" if they are one pupil, or --rename "={ $to }" if that is somebody new

nobody-to-rename = no pupil is called { $name }
    .hint = write --rename "OLD NAME=NEW NAME", with the old name as the run has it and the new one as the roster does

other-class = the row is of class { $other }, and this run is for { $own }

sent-from-two-classes = sent more than once, from different classes; leave the other class's row out with --row

day-order-unknown = answered more than once, and the dates don't show whether the day or the month comes first; leave a row out with --row

not-an-answer = `{ $cell }` is not an answer; write 0 for a wrong one, or set the point or the mark in the journal

letter-or-absence = `{ $cell }` may be a player's letter, or say that the pupil was away; write the name in full, or `не был`

anothers-key = the answers are the key of variant { $other }

sent-late = sent on { $sent }, and the test was on { $day }

changed-under-correction = the answers have changed since the teacher's correction, which still holds

same-name-twice = another work has the same name; they are marked apart

mark-changed = { $name }: the mark was { $before }, and { $after ->
        [none] now there is none
       *[other] is now { $after }
    }

journal-not-read = any corrections in the earlier journal were not read: { $cause }

journal-of-other-run = this journal is of another run

work-missing = no answers have come in

not-a-journal = this is not a journal that kamni wrote, or the titles of its columns have been changed

nothing-to-revise = this pupil has no unsolved task in the last works

games-come-back = no new games of this kind are left, so some that the class has had come back

table-of-codes = Files and codes from the pupils

damaged-code = the code has a typo in it, so it is not marked; ask the pupil to copy it again, or to send the file

code-of-other-work = the code belongs to another work, so it is not marked here

no-codes = there is no pupil's work here: no file or code from test.html or practice.html
    .hint = a table of answers is read only if it is given by itself, and not in a folder or a zip of several files

files-without-codes = these files hold no work, and are passed over: { $names }

too-many-codes = there are too many codes, or too much that looks like them
    .hint = take only the part of the text that has this work's codes

too-many-files = too many files: at most { $limit } are read at once

handed-in-again = handed in { $count } times, with different answers

practised = { $name }: practice, { $solved } of { $all } solved
