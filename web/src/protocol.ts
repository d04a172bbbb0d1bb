// Generated from the types of `src/web/`. `INSTA_UPDATE=always cargo test --lib protocol` writes it anew.

export type AddToBank = { bank: string, games: Games, count: number | null, seed: Seed, };

export type Added = {
/**
 * The whole bank, unless nothing was added.
 */
text: string | null, count: number, total: number, repeated: number, };

/**
 * Replaces the bank's `old` problem with `new`, or removes it if there is no `new`.
 */
export type Amend = { bank: string, old: string, new: string | null, };

export type Amended = { text: string, count: number, };

export type AskCatalogue = Record<symbol, never>;

export type AskLicences = Record<symbol, never>;

export type Assemble = { origin: Origin, request: Request,
/**
 * The bank that the request names.
 */
bank: Stock | null, pupils: Array<Pupil> | null,
/**
 * What the pupils had met when the set was begun, and what they have met since.
 */
met_before: History, met_since: History, swaps: Array<Swap>, };

export type Assembled = { tasks: Array<number>,
/**
 * The titles of the kinds of game in it.
 */
kinds: Array<string>,
/**
 * What the request comes to if it says nothing of the count, or of evenness.
 */
usual_count: number, is_usually_even: boolean, run: StoredRun,
/**
 * How many different variants it has.
 */
count: number,
/**
 * The fingerprint of each sheet's game.
 */
games: Array<string>, };

export type Attempt = {
/**
 * By task.
 */
points: { [key in string]: number },
/**
 * The mark of a first attempt. A retake has one here only if the teacher set it.
 */
mark: string, };

export type Booklet = "tasks" | "answers" | "solutions" | "feedback" | "lesson" | "slides" | "teacher" | "card";

export type Browse = { bank: Stock, families: Array<string>, level: Level | null, skip: number, take: number, };

export type Card = { index: number, title: string, level: Level | null, brief: string, text: string, fault: string | null, };

export type Catalogue = {
/**
 * Each of these three has all its defaults.
 */
request: Request, submission: Submission, correction: Correction, kinds: Array<KindCard>,
/**
 * The names of the kinds that are offered first.
 */
short_list: Array<string>, usual_kind: string, bank_kind: string, print_options: Array<PrintControl>,
/**
 * What the preview can show.
 */
booklets: Array<Choice>, formats: Array<FormatCard>,
/**
 * The lists of the form for a problem of one's own.
 */
choices: { [key in string]: Array<Choice> },
/**
 * The questions of that form that are about one start, and those whose numbers have an order.
 */
asks_of_one_start: Array<string>, asks_in_order: Array<string>, absent: string, seed_digits: number, most_variants: number, largest_file: number,
/**
 * The limits on the files that are brought to be marked: the size of one, and their number.
 */
largest_table: number, most_files: number, store_version: number, version: string, };

export type Check = { problem: Typed, };

/**
 * The report on the first problem of the text. Only `problems` and `faults` are about the whole text.
 */
export type Checked = { text: string, problems: number, faults: number,
/**
 * Each grammatical form of «Петя» and «Ваня», paired with the same form of the player's own name.
 */
names: Array<[string, string]>, rule_fault: RuleFault | null, questions: Array<Verdict>, unprintable: Trouble | null, reading: Opened | null, };

/**
 * One of the things that a control offers.
 */
export type Choice = { value: string, label: string, };

/**
 * Each is written as `[TABLE:]PLACE=CHOICE`: `2=skip` for a table, `C=19` for a column, `2:5=Ли Ян` for a row.
 */
export type Choices = { tables: Array<string>, columns: Array<string>, rows: Array<string>, };

export type Column = {
/**
 * The name under which the markbook keeps this column's answers.
 */
slot: string, task: string, title: string, };

export type ColumnView = { letter: string, role: string, content: string | null, };

/**
 * Two copies of one run, either of which may have gained pupils.
 */
export type Compare = { own: StoredRun, brought: StoredRun, };

export type Contents = {
/**
 * The problems, and how many they are.
 */
text: string, count: number,
/**
 * The file as a set, if all its problems have variant numbers and the page can hold them.
 */
set: MadeSet | null, };

/**
 * The teacher's word on one work. It outlasts any change of the answers.
 */
export type Correction = {
/**
 * That of somebody who has neither a place in the list nor answers.
 */
name: string,
/**
 * By task.
 */
points: { [key in string]: number },
/**
 * Any short text, such as `4+`. It is empty unless she has set the mark.
 */
mark: string, remark: string,
/**
 * The answers as they were when she made it.
 */
answers: { [key in string]: string }, };

/**
 * It is stored as `2026-12-25`, and shown as `25.12.2026`.
 */
export type Day = string;

export type Download = { run: StoredRun,
/**
 * If no part is named, the whole run is saved as an archive.
 */
only: Wish | null, };

/**
 * One pupil's attempts at the work, other than this retake.
 */
export type Earlier = {
/**
 * What their work goes by in the work's own run, and in this retake if they write it.
 */
key: string, key_here: string | null, name: string | null, first: Attempt,
/**
 * By the id of each other retake that has been marked.
 */
retakes: { [key in string]: Attempt },
/**
 * The keys of the sheets that they have had, each with its task's number.
 */
keys_had: [number, number[]][], };

export type Enclosure = { name: string, size: number, is_in_folder: boolean, };

/**
 * How one question went.
 */
export type Exercise = { variant: number, game: number | null,
/**
 * Its index among the game's questions.
 */
question: number, task: number, is_solved: boolean, tries: number,
/**
 * Hints open in order, so these are the first ones.
 */
hints: number,
/**
 * The solution was opened before the question was solved.
 */
saw_solution: boolean, };

/**
 * Gives the text of the plain or Word file that comes with the request.
 */
export type ExtractText = { name: string, };

export type Family = { name: string, title: string, count: number, };

export type Fate = { "kind": "header" } | { "kind": "left_out", why: string, is_notable: boolean, } | { "kind": "taken", pupil: string, variant: number | null, } | { "kind": "unmatched", why: string, likely: string | null, variant: number | null, };

/**
 * A problem that is to be corrected or finished.
 */
export type FillIn = { text: string,
/**
 * The parts of a statement that could not be read. The text has stand-ins for them, which the form leaves empty.
 */
gaps: Gaps | null, };

export type FilledIn = {
/**
 * There is no form if the problem has something that the form can't say.
 */
form: Form | null,
/**
 * The problem's text without what would go stale with the first change: its id, its source and its answers.
 */
text: string, };

/**
 * The page's form for a problem of one's own. Its numbers are text, as they were typed.
 */
export type Form = { players: string[], objects: string,
/**
 * The grammatical forms of the teacher's own word for what is in the piles.
 */
own_objects: string, unknown: string,
/**
 * The piles before the last.
 */
known_piles: Array<string>,
/**
 * The last pile, unless it is S.
 */
last_pile: string,
/**
 * The ends of the range of S. Either may be empty.
 */
first: string, last: string, moves: Array<FormMove>, measure: string, relation: string,
/**
 * The game ends when the `measure` of the piles has the `relation` to this number.
 */
threshold: string, winner: string,
/**
 * If an overshoot loses, the most that the last move may reach and still win.
 */
overshoot: string, repeats: string, questions: Array<FormQuestion>, };

export type FormChange = { "ask": { ask: string, } } | { "question": { when: string, ask: string, } } | { "range": { first: string, last: string, } } | { "ending": { relation: string, } };

export type FormMove = { action: string, number: string,
/**
 * A token's shift along the second axis, or the stones to take where the guard is `Otherwise`.
 */
second_number: string, pile: string, guard: string, owner: string, };

export type FormQuestion = { task: string, when: string, ask: string, is_descending: boolean,
/**
 * The numbers of a start of its own, for a question about one start.
 */
start: string, };

export type FormatCard = { name: OutputFormat, label: string,
/**
 * The documents of this format that can be saved one at a time. If there are none, it is saved whole.
 */
booklets: Array<Choice>,
/**
 * The title of each lesson, if this is the format of the lessons.
 */
lessons: Array<string>, };

export type Games = { "from": "kinds", kinds: Array<Kind>, } | { "from": "bank", name: string, families: Array<string>, } | { "from": "given" };

/**
 * The parts of a problem that could not be read.
 */
export type Gaps = { moves: boolean, ending: boolean, start: boolean, };

export type GridRow = {
/**
 * What the row goes by in the markbook.
 */
key: string,
/**
 * The name of a pupil of the list.
 */
name: string | null,
/**
 * The variant that was dealt, if the row is a sheet's and not one that was added.
 */
variant: number | null, result: RowResult | null, };

/**
 * The fingerprints of games that have been handed out.
 */
export type History = Array<string>;

export type Import = { marked: Marked,
/**
 * The files' bytes come with the request, one file after another.
 */
files: Array<Enclosure>, choices: Choices, repeats: Repeats | null, };

export type Imported = {
/**
 * The run's markbook with the file taken in.
 */
marks: Markbook,
/**
 * How many works the file brings.
 */
count: number,
/**
 * How many reports of practice.
 */
reports: number,
/**
 * The codes and the files that are of no use, each with the reason.
 */
refused: Array<string>,
/**
 * The pupils of the list who still have no work.
 */
missing: Array<string>,
/**
 * The marks that the file changes.
 */
changes: Array<string>, doubled: Array<string>, unclear: Array<string>,
/**
 * How many of its rows are nobody's.
 */
unknown: number,
/**
 * The pupils and the variants that the teacher may assign a row to.
 */
pupils: Array<string>, variants: Array<number>, tables: Array<TableView>,
/**
 * What a column may be taken for.
 */
roles: Array<RoleChoice>, trouble: Trouble | null, };

export type Item = { version: number, id: string, name: string,
/**
 * In milliseconds since 1970.
 */
created: number,
/**
 * For each part of the item that has been changed, when that was last done on each computer. From these the page
 * sees which of two copies of a part is the later, or that both were changed independently.
 */
stamps: { [key in string]: { [key in string]: number } }, } & ({ "kind": "class", pupils: Array<Pupil>, } | { "kind": "set", class_id: string | null,
/**
 * The bank that it was drawn from.
 */
bank_id: string | null, run: StoredRun,
/**
 * How many different variants it has.
 */
count: number,
/**
 * The fingerprint of each sheet's game.
 */
games: Array<string>, } | { "kind": "handout", games: Array<string>, class_id: string | null, } | { "kind": "bank", text: string, count: number, });

export type Kind = string | { name: string, file: string, text: string, };

export type KindCard = { name: string, title: string, level: Level | null, description: string, games: number, example: string, };

/**
 * From the easiest up.
 */
export type Level = "basic" | "exam" | "hard";

/**
 * Templates get it as `look`.
 */
export type Look = { title: string, class: string, school: string, date: string, two_per_page: boolean, large_print: boolean,
/**
 * Squared space for working.
 */
grid: boolean,
/**
 * Each sheet and each solution begins on the front of a leaf.
 */
duplex: boolean,
/**
 * The problems go from easy to hard in one text, for nobody in particular.
 */
worksheet: boolean, style: Style, solutions: Solutions, notation: Notation,
/**
 * Each pupil also has a file of their own: a test if the run has one, and a PDF unless it has only the test.
 */
split: boolean,
/**
 * The time limit of the test at the computer, which is then written.
 */
minutes: number | null,
/**
 * The key's workbook, which is then written, also has the statements.
 */
statements: boolean, };

/**
 * A run as the page keeps it.
 */
export type MadeSet = { run: StoredRun,
/**
 * How many different variants it has.
 */
count: number,
/**
 * The fingerprint of each sheet's game.
 */
games: Array<string>, };

export type MakeFeedback = { marked: Marked, };

export type MakeJournal = { marked: Marked, };

export type MakeNextSheet = { term: Term, pupil: string, seed: Seed, met: History, };

export type MakeProgress = { term: Term, };

export type MakeRetake = { marked: Marked, seed: Seed, met: History, };

export type Mark = { marked: Marked,
/**
 * The class as it is now, if the set has one.
 */
list: Array<Pupil> | null, };

export type Markbook = {
/**
 * The least points for a 3, a 4 and a 5. With none, the usual ones.
 */
scale: Array<number> | null, repeats: Repeats | null,
/**
 * The day of the test, if the teacher has said.
 */
date: Day | null,
/**
 * The day on which it was first marked, for want of any other.
 */
marked_on: Day | null,
/**
 * By the pupil's id. Somebody who is not in the list has a key of another kind, such as `variant-3`.
 */
works: { [key in string]: Submission },
/**
 * By the same keys.
 */
corrections: { [key in string]: Correction },
/**
 * The hash of each journal whose corrections have been taken, so that an old one can't undo a later word.
 */
journals_read: Array<string>, retake_of: RetakeOf | null,
/**
 * It grows with each change, so that of two copies of a run the later one can be told.
 */
revision: number,
/**
 * By the pupil's id, the names that they have had. Sheets and forms with those may be out.
 */
former_names: { [key in string]: Array<string> },
/**
 * By the key of a work, the hash of the row that it came from.
 */
rows_read: { [key in string]: string },
/**
 * The reports from the practice page, by the pupil's id.
 */
practice: { [key in string]: Practice }, };

/**
 * A run with all that its marks depend on.
 */
export type Marked = { run: StoredRun,
/**
 * The other runs of the same test: the original, and the retakes.
 */
related: Array<StoredRun>, today: Day, };

export type Marks = { columns: Array<Column>, rows: Array<GridRow>,
/**
 * By variant, whether it has each column.
 */
asks: { [key in number]: Array<boolean> }, marked: number, unsettled: number, success: Array<Success>,
/**
 * The least points for a 3, a 4 and a 5.
 */
scale: Array<number>, most_points: number, day: Day,
/**
 * A line for each pupil of the whole class, to paste into an electronic journal.
 */
to_paste: Array<string>, practice: Array<PracticeView>, };

export type NamedRun = { name: string, run: StoredRun, };

/**
 * What the letters of the groups stand for: В a win and П a loss, or П Петя and В Ваня.
 */
export type Notation = "outcomes" | "players";

/**
 * Opens the file that comes with the request.
 */
export type Open = { name: string, today: Day, };

export type Opened = {
/**
 * The answer to each question.
 */
keys: Array<string>,
/**
 * The problem by itself, in the problem format.
 */
text: string, statement: string, questions: Array<string>,
/**
 * The part of the solution that sorts the starts into groups.
 */
groups: string, solution: string, };

export type Origin = { "from": "new" } | { "from": "problems", text: string, } | { "from": "run", marked: Marked, late_seed: Seed | null, };

export type OutputFormat = "pdf" | "md" | "docx" | "html" | "test" | "practice" | "lesson" | "spreadsheet" | "py" | "png" | "moodle" | "gift" | "xlsx" | "csv" | "yaml";

export type Paste = { text: string, };

export type Pasted = { sentences: Array<PastedSentence>,
/**
 * What was assumed, mended or found to differ.
 */
notes: Array<string>,
/**
 * In the problem format. `None` if it was refused.
 */
text: string | null, is_faulty: boolean, refusal: Unfinished | null, };

export type PastedSentence = {
/**
 * Its text in pieces, of which every second was not understood.
 */
pieces: Array<string>,
/**
 * The facts that were taken from the sentence.
 */
taken: Array<string>, };

/**
 * The pages as they will print.
 */
export type Pictured = {
/**
 * SVG, in which letters are outlines.
 */
pages: Array<string>,
/**
 * Their words, for a screen reader.
 */
text: string, };

/**
 * All that one pupil has reported of one run.
 */
export type Practice = { name: string, sent: Day | null,
/**
 * In the order of the games and their questions.
 */
exercises: Array<Exercise>, };

/**
 * One pupil's report from the practice page.
 */
export type PracticeView = {
/**
 * The pupil's name, or on their own card, the set's.
 */
title: string, day: Day | null, solved: number,
/**
 * A line for each question of the games that were begun.
 */
lines: Array<string>, };

export type Preview = { run: StoredRun,
/**
 * The look comes apart from the run, so that the games needn't be drawn again for each letter of a heading.
 */
look: Look, booklet: Booklet, index: number, };

export type PrintControl = { name: keyof Look, label: string, section: Section,
/**
 * If there are no choices, the option is a flag, a text or a number, as its default value shows.
 */
choices: Array<Choice>, conflicts: (keyof Look)[], };

export type Pupil = {
/**
 * Tells the pupil from the rest of the class, namesakes too, and outlives a corrected name.
 * It is empty for a name that has only just been read.
 */
id: string, name: string,
/**
 * With none, the pupil gets the set's own games.
 */
level: Level | null, };

export type PupilView = { name: string,
/**
 * A result for each work.
 */
results: Array<ResultView | null>, success: Array<Success>, weak_tasks: Array<number>,
/**
 * Each slip comes with the number of works that had it.
 */
recurring_slips: Array<[string, number]>, practice: Array<PracticeView>, };

export type Read = { bank: Stock, index: number, };

export type ReadRoster = { name: string,
/**
 * The list as it was typed. If there is no text, the file that comes with the request is read.
 */
text: string | null, choices: Choices,
/**
 * The class as it was before this edit, and what the teacher has said of its changed names.
 */
earlier: Array<Pupil>, renames: Array<Rename>, };

export type Remedy = { text: string,
/**
 * What it sets in the form.
 */
change: FormChange | null, };

/**
 * A pupil's earlier name and their present one. With an empty `from`, the pupil is somebody new.
 */
export type Rename = { from: string, to: string, };

/**
 * Gives the run's pupils the names that they now have in their class.
 */
export type RenamePupils = { run: StoredRun, pupils: Array<Pupil>, };

/**
 * Which answer counts, of a pupil who gave several to one task.
 */
export type Repeats = "first" | "last" | "best";

/**
 * All that a teacher may choose about a run. A field that a stored request lacks has its default,
 * so adding one breaks nothing.
 */
export type Request = { games: Games, level: Level | null,
/**
 * How many different variants to make. If it is not given, [`Request::count_for`] decides.
 */
count: number | null,
/**
 * How many games each variant has, if more than one. They are one work, with one mark.
 */
each: number | null,
/**
 * A front end picks a seed before it draws. Problems that were given as they stand have no seed.
 */
seed: Seed | null,
/**
 * Whether the variants must take about the same effort. If it is not given, [`Request::evenness`] decides.
 */
even: boolean | null,
/**
 * Only games that can be done on paper in the exam's time.
 */
by_hand: boolean, max_answer: number | null,
/**
 * If too few games have different answers, variants may share them.
 */
allow_similar: boolean,
/**
 * A faulty problem is printed with its true answer, if it has one.
 */
allow_faults: boolean,
/**
 * If there are more pupils than variants, the variants are dealt again from the first.
 */
shared: boolean,
/**
 * The tasks to keep. An empty list keeps them all.
 */
tasks: Array<number>, first_variant: number | null, formats: Array<OutputFormat>, templates: { [key in string]: string }, look: Look, };

export type ResultView = {
/**
 * After any retakes.
 */
mark: string, score: number | null,
/**
 * The mark before them, if there were any.
 */
first_mark: string | null, failed: Array<string>, slips: Array<string>, };

/**
 * What a retake knows of its work. It is brought up to date whenever that run is at hand.
 */
export type RetakeOf = {
/**
 * The id of the work's own run, also in a retake of a retake.
 */
run: string,
/**
 * That run's scale, if it is not the usual one, and the points that it is out of.
 */
scale: Array<number> | null, most_points: number,
/**
 * That of the markbook which the first attempts were last taken from.
 */
revision: number,
/**
 * The whole class, in that run's order.
 */
pupils: Array<Earlier>, };

export type RoleChoice = { value: string, label: string,
/**
 * Several columns may have it.
 */
is_many: boolean, };

export type Roster = {
/**
 * The pupils of the earlier list keep their ids, and their levels if the list gives none.
 */
pupils: Array<Pupil>,
/**
 * The new names that may be corrections of earlier ones, for the teacher to settle.
 */
doubts: Array<Rename>, tables: Array<TableView>,
/**
 * What a column may be taken for.
 */
roles: Array<RoleChoice>, trouble: Trouble | null, };

export type RowResult = { score: number | null, mark: string, tasks: Array<TaskResult>, held: Array<string>,
/**
 * What the teacher should look into.
 */
notes: Array<string>, is_unsettled: boolean,
/**
 * The variant that may have been written instead.
 */
other_variant: number | null,
/**
 * By task, the time that a test at the computer took.
 */
seconds: { [key in string]: number }, };

export type RowView = { number: number, cells: Array<string>, fate: Fate, };

export type RuleFault = { text: string, remedy: Remedy, };

export type RunRecord = { version: number,
/**
 * The id is empty if the problems came with no record, until they have been solved.
 */
id: string, request: Request,
/**
 * The pupils are in the order of their sheets.
 */
pupils: Array<Seat>, marks: Markbook,
/**
 * The fingerprints of [`Run::excluded`].
 */
excluded: Array<string>, };

/**
 * A pupil, and the number of the variant that they were dealt.
 */
export type Seat = { variant: number,
/**
 * Tells the pupil from the rest of the class, namesakes too, and outlives a corrected name.
 * It is empty for a name that has only just been read.
 */
id: string, name: string,
/**
 * With none, the pupil gets the set's own games.
 */
level: Level | null, };

/**
 * Where an option stands among the rest.
 */
export type Section = "heading" | "page" | "files" | "test";

/**
 * What the games of a run are drawn by. It is stored as text, since JavaScript would round a long number.
 */
export type Seed = string;

export type Shelf = {
/**
 * How many problems pass the filter.
 */
passing: number, families: Array<Family>, cards: Array<Card>, };

export type Side = "own" | "brought";

/**
 * With samples, the first variant of each form of game has a full solution, and the rest have short ones.
 */
export type Solutions = "samples" | "full" | "short";

/**
 * A ready bank, or the text of the teacher's own.
 */
export type Stock = { "ready": Level } | { "text": string };

export type StoredRun = {
/**
 * The text of `variants.yaml`.
 */
problems: string, record: RunRecord, };

/**
 * Consecutive numbers, both ends included.
 */
export type Stretch = { first: number, last: number, };

/**
 * How the numbers in moves are written.
 */
export type Style = "digits" | "words";

/**
 * One pupil's answers.
 */
export type Submission = {
/**
 * That of somebody who is not in the list.
 */
name: string,
/**
 * The one that was written.
 */
variant: number,
/**
 * A table or the teacher has said which variant it was, so it is not doubted.
 */
is_confirmed: boolean,
/**
 * By the name of the slot, such as `19`.
 */
answers: { [key in string]: string },
/**
 * It was handed in with no answer. Without this, empty answers are no work at all.
 */
is_blank: boolean, sent: Day | null,
/**
 * If it came in parts, the slots that each answered.
 */
parts: Array<Array<string>>,
/**
 * If it was written at the computer: each code that the pupil has handed in, and by task, the time spent.
 */
codes: Array<string>,
/**
 * The code that the answers came from, if they have stayed while later codes came.
 */
first_code?: string, seconds: { [key in string]: number }, };

/**
 * How many times a task was solved, and how many times it was marked.
 */
export type Success = { task: string, right: number, all: number, };

export type Swap = {
/**
 * The fingerprint of the game to replace. If the run lacks that game the swap is passed over, so the page can
 * keep its list of swaps however the request changes.
 */
game: string, seed: Seed, };

export type TableView = { number: number,
/**
 * What it is called among several.
 */
title: string,
/**
 * It lists the pupils' codes, so it has no columns to settle, and each row's variant is certain.
 */
is_of_codes: boolean, left_out: string | null, columns: Array<ColumnView>, rows: Array<RowView>, unshown_rows: number, };

export type TaskResult = { task: string, score: number, key: string, slips: Array<string>, };

export type Term = {
/**
 * The oldest first.
 */
sets: Array<NamedRun>, whose: Whose, today: Day, };

export type TermView = { works: Array<WorkView>, pupils: Array<PupilView>, success: Array<Success>, };

export type Trouble = { text: string, code: string, line: number | null, };

export type Typed = { "form": Form } | { "text": string };

export type Unfinished = { cause: string,
/**
 * What was read, with a question mark for each of the `gaps`.
 */
text: string,
/**
 * The same with a stand-in for each gap, so that the form can be filled in from it.
 */
patched: string | null, gaps: Gaps, };

/**
 * Converts stored items of any version to the present version.
 */
export type Upgrade = { items: unknown[], today: Day, };

export type Verdict = { task: number, answer: string | null, values: Array<Stretch>, has_more: boolean, fault: string | null, remedy: Remedy | null, };

export type ViewTerm = { term: Term,
/**
 * The name of the pupil whose slips are wanted.
 */
slips_of: string | null, };

export type Whose = { "class": { name: string, pupils: Array<Pupil>, } } | { "writers_of": string };

/**
 * One format of a run, or one document of it.
 */
export type Wish = { format: OutputFormat, booklet: Booklet | null,
/**
 * Of the lessons, only the one with this number.
 */
lesson?: number,
/**
 * Only the sheet at this index, with its full solution.
 */
sheet?: number, };

export type WorkView = {
/**
 * The id of the work's run.
 */
id: string, name: string, day: Day, success: Array<Success>, };

/** For each operation, its request and its value. */
export interface Operations {
  catalogue: [AskCatalogue, Catalogue];
  licences: [AskLicences, string];
  assemble: [Assemble, Assembled];
  preview: [Preview, Pictured];
  download: [Download, string];
  open: [Open, Contents];
  compare: [Compare, Side | null];
  upgrade: [Upgrade, Array<Item | null>];
  roster: [ReadRoster, Roster];
  rename: [RenamePupils, StoredRun];
  check: [Check, Checked];
  fill_in: [FillIn, FilledIn];
  paste: [Paste, Array<Pasted>];
  extract_text: [ExtractText, string];
  browse: [Browse, Shelf];
  read: [Read, Opened];
  add: [AddToBank, Added];
  amend: [Amend, Amended];
  mark: [Mark, Marks];
  import: [Import, Imported];
  journal: [MakeJournal, null];
  feedback: [MakeFeedback, null];
  retake: [MakeRetake, MadeSet];
  term: [ViewTerm, TermView];
  progress: [MakeProgress, number];
  next_sheet: [MakeNextSheet, MadeSet];
}

export type Reply<Op extends keyof Operations> = { notes: string[] } & ({ value: Operations[Op][1] } | { error: Trouble });
