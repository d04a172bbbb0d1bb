//! The limits on input and on work. `docs/format.md` lists them for users.

/// A file of problems or recipes, or a run's record.
pub const FILE_BYTES: u64 = 256 << 20;
/// A text of statements in words, some 6,000 of them.
pub const STATEMENTS_BYTES: u64 = 16 << 20;
pub const WORDS_IN_SENTENCE: usize = 300;
pub const TEMPLATE_BYTES: u64 = 1 << 20;
pub const TABLE_FILE_BYTES: u64 = 16 << 20;
pub const TABLE_CELLS: usize = 2_000_000;
/// A workbook is an archive, so the size of its file says little about the size of its content.
pub const TABLE_UNPACKED_BYTES: u64 = 128 << 20;
/// The text of all the cells. A workbook stores a repeated text once, so this can exceed the unpacked size.
pub const TABLE_TEXT_BYTES: u64 = 64 << 20;
/// The cells, empty ones too, of the rectangles that enclose an xls's data. calamine allocates them all, then copies
/// them.
pub const XLS_AREA: usize = 10_000_000;
pub const SHEETS: usize = 200;
/// The columns of one table that have anything in them.
pub const COLUMNS: usize = 1_000;
/// The rows of all the tables that are marked together.
pub const ANSWER_ROWS: usize = 100_000;
/// The files of a folder or a zip with the pupils' works. Their bytes are limited as a workbook's are.
pub const DELIVERED_FILES: usize = 5_000;
/// The length of one code, which is the text in which a pupil hands in a work.
pub const CODE_SYMBOLS: usize = 20_000;
/// The symbols that are tried in one file, in the search for codes.
pub const CODE_SEARCH_WORK: usize = 30_000_000;
/// A test's time limit.
pub const MINUTES: u32 = 1_440;
/// A pupil's name.
pub const NAME_CHARS: usize = 1_000;
/// A player's name, or the noun for what is in the piles.
pub const WORD_CHARS: usize = 30;
pub const PROBLEM_BYTES: usize = 64 << 10;
/// Nodes are counted with aliases expanded, which is what stops an alias bomb.
pub const YAML_NODES: usize = 20_000;
/// The depth of an expression, and of YAML.
pub const NESTING: usize = 32;
pub const EXPRESSION_CHARS: usize = 1_000;
/// The largest number that may be written in an expression.
pub const NUMBER: i64 = 1_000_000_000_000;
/// A position keeps one bit for each entry of `moves`.
pub const MOVE_ENTRIES: usize = 64;
pub const MOVES_FROM_POSITION: u64 = 10_000;
pub const QUESTIONS: usize = 30;
pub const CONDITIONS_IN_QUESTION: usize = 8;
/// The n of `petya_n`. It also bounds the recursion of the depth-limited search.
pub const QUESTION_DEPTH: u32 = 50;
/// The plies of a `line(…)` condition, which keeps one bit for each.
pub const LINE_PLIES: usize = 32;
/// The answers that Moodle is told to accept for one question. With about twice that number, Moodle's
/// pattern for a gap fails, and it shows the gap to the pupils as text.
pub const MOODLE_ANSWERS: usize = 1_000;
/// The starting positions in the range of one question.
pub const STARTS: i64 = 1_000_000;
/// Positions of a game that may have cycles, which is held as a graph.
pub const GRAPH_POSITIONS: usize = 500_000;
pub const GRAPH_MOVES: usize = 10_000_000;
/// Positions of a game that is proved to end, which is held as a table.
pub const TABLE_POSITIONS: usize = 10_000_000;
/// The positions on the stack of the depth-first solver: one line of play, and the moves from it not yet tried.
pub const PENDING_POSITIONS: usize = 2_000_000;
/// The steps that the solver may take for one problem. Examining a move is one step.
pub const WORK: u64 = 60_000_000;
/// A smaller allowance of steps, for a search that may be given up, such as the next part of a solution after one
/// part has met a limit.
pub const SPARE_WORK: u64 = 5_000_000;
/// The steps for one candidate. A candidate that needs more is nothing like an exam task.
pub const CANDIDATE_WORK: u64 = 20_000_000;
/// The moves that may be examined to prove that no larger S fits a question. After that the answer is "unknown".
pub const PROOF_WORK: u64 = 1_000_000;
/// The candidates of one recipe: all the combinations of its parameters' values.
pub const CANDIDATES: u64 = 1_000_000_000_000;
/// A recipe is given up after this many of its candidates in a row are rejected.
pub const FRUITLESS_CANDIDATES: u64 = 200_000;
/// A recipe is also given up once the candidates rejected in a row have cost this much effort, a few seconds of it.
pub const FRUITLESS_WORK: u64 = 80_000_000;
/// The games of one run, over all its variants, and also the pupils of one list.
pub const VARIANTS: usize = 500_000;
/// The games of one variant.
pub const GAMES_EACH: usize = 20;
pub const RECIPES: usize = 100_000;
/// The terms of expressions in all the problems or recipes that are held at once. A term takes about 32 bytes.
pub const TERMS: usize = 36_000_000;
