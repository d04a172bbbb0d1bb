//! The limits on input and on work. `docs/format.md` lists them for users.

pub const FILE_BYTES: u64 = 256 << 20;
pub const TEMPLATE_BYTES: u64 = 1 << 20;
pub const TABLE_FILE_BYTES: u64 = 16 << 20;
pub const TABLE_CELLS: usize = 2_000_000;
pub const PROBLEM_BYTES: usize = 64 << 10;
/// Counted with aliases expanded, which is what stops an alias bomb.
pub const YAML_NODES: usize = 20_000;
pub const NESTING: usize = 32;
pub const EXPRESSION_CHARS: usize = 1_000;
pub const NUMBER: i64 = 1_000_000_000_000;
/// A position keeps one bit for each entry of `moves`.
pub const MOVE_ENTRIES: usize = 64;
pub const MOVES_FROM_POSITION: usize = 10_000;
pub const QUESTIONS: usize = 30;
pub const CONDITIONS_IN_QUESTION: usize = 8;
/// The n of `petya_n`. It also bounds the recursion of the depth-limited search.
pub const QUESTION_DEPTH: u32 = 50;
pub const STARTS: i64 = 1_000_000;
/// Positions of a game that may have cycles, which is held as a graph.
pub const GRAPH_POSITIONS: usize = 500_000;
pub const GRAPH_MOVES: usize = 10_000_000;
/// Positions of a game that is proved to end, which is held as a table.
pub const TABLE_POSITIONS: usize = 10_000_000;
/// Positions that wait while one line of play is followed to its end.
pub const PENDING_POSITIONS: usize = 2_000_000;
/// Moves that the solver may examine for one problem.
pub const WORK: u64 = 60_000_000;
/// A candidate that needs more is nothing like an exam task.
pub const CANDIDATE_WORK: u64 = 20_000_000;
/// Moves that one proof that values stop may examine before it answers "unknown".
pub const PROOF_WORK: u64 = 1_000_000;
pub const CANDIDATES: u64 = 1_000_000_000_000;
/// Candidates of one recipe that are tried in a row, all in vain, before it is given up.
pub const FRUITLESS_CANDIDATES: u64 = 200_000;
pub const VARIANTS: usize = 500_000;
