// The engine's requests and replies, as `src/web/` defines them.

export type Level = "basic" | "exam" | "hard";
export type Booklet = "tasks" | "answers" | "solutions";

export interface Kind {
  name: string;
  title: string;
  level: Level;
  description: string;
  games: number;
  example: string;
}

export interface Choice {
  value: string;
  label: string;
}

export interface Catalogue {
  kinds: Kind[];
  choices: Record<"objects" | "unknown" | "action" | "pile" | "guard" | "owner" | "measure" | "relation" | "winner" | "repeats" | "when" | "ask", Choice[]>;
  most_variants: number;
  largest_file: number;
  version: string;
}

export type Stock = { ready: Level } | { text: string };

export type Supplier =
  | { from: "kinds"; names: string[] }
  | { from: "like" | "problems" | "kept"; text: string }
  | { from: "bank"; bank: Stock; families: string[]; level: Level | null };

export interface Swap {
  index: number;
  seed: number;
}

export interface Pupil {
  name: string;
  level: Level | null;
}

export interface Assemble {
  source: Supplier;
  count: number;
  seed: number;
  exclude: string[];
  allow_similar: boolean;
  even: boolean;
  demands?: { by_hand: boolean; max_answer: number | null };
  pupils: Pupil[] | null;
  shared: boolean;
  swaps: Swap[];
}

export interface Contents {
  text: string;
  count: number;
  tasks: number[];
  is_run: boolean;
  pupils: string[];
}

/** What changes the pages but not the run. */
export interface Look {
  title: string;
  school: string;
  class: string;
  date: string;
  words: boolean;
  layout: { two_per_page: boolean; grid: boolean; large_print: boolean; duplex: boolean };
  split: boolean;
  worksheet: boolean;
  short_solutions: boolean;
  notation: "outcomes" | "players";
  statements: boolean;
}

export interface PageOptions extends Look {
  tasks: number[];
  first_variant: number | null;
}

export interface Pictured {
  pages: string[];
  text: string;
}

export interface Opened {
  statement: string;
  questions: string[];
  groups: string;
  solution: string;
  keys: string[];
  text: string;
}

export interface FormMove {
  action: string;
  number: string;
  second_number: string;
  pile: string;
  guard: string;
  owner: string;
}

export interface FormQuestion {
  task: string;
  when: string;
  ask: string;
  is_descending: boolean;
  start: string;
}

export interface Form {
  players: string[];
  objects: string;
  own_objects: string;
  unknown: string;
  known_piles: string[];
  last_pile: string;
  first: string;
  last: string;
  moves: FormMove[];
  measure: string;
  relation: string;
  threshold: string;
  winner: string;
  overshoot: string;
  repeats: string;
  questions: FormQuestion[];
}

export interface Trouble {
  text: string;
  code: string;
  line: number | null;
}

export interface Verdict {
  task: number;
  answer: string | null;
  values: { first: number; last: number }[];
  has_more: boolean;
  fault: string | null;
  remedy: { text: string; change: { when?: string; ask: string } | null } | null;
}

export interface Checked {
  text: string;
  problems: number;
  faults: number;
  questions: Verdict[];
  unprintable: Trouble | null;
  reading: Opened | null;
}

export interface Shelf {
  passing: number;
  families: { name: string; title: string; count: number }[];
  cards: { index: number; title: string; level: Level | null; brief: string }[];
}

export type Addition = { from: "kinds"; names: string[]; count: number; seed: number } | { from: "problems"; name: string; text: string };

export interface GridRow {
  variant: number;
  name: string;
  answers: string[];
  /** The teacher or a table has said which variant was written. */
  is_confirmed?: boolean;
}

export interface RowResult {
  /** The variant that may have been written instead. */
  other_variant: number | null;
  score: number | null;
  /** As it goes into a journal: a digit, «н» or nothing. */
  mark: string;
  held: number[];
  tasks: { task: number; score: number; key: string; slips: string[] }[];
  note: string | null;
}

export interface Marks {
  columns: { task: number; title: string }[];
  empty: GridRow[];
  unsettled: number;
  results: (RowResult | null)[];
  marked: number;
  success: { task: number; right: number; all: number }[];
  /** By variant, whether it has each column. */
  asks: Record<number, boolean[]>;
  scale: number[];
  most_points: number;
}

export interface Marked {
  run: string;
  rows: GridRow[];
  /** The least points for a 3, a 4 and a 5; empty for the usual ones. */
  scale: number[];
}

export interface Test extends Marked {
  name: string;
  date: string;
}

/** What the teacher has settled, each as `TABLE:PLACE=CHOICE`. */
export interface Choices {
  tables: string[];
  columns: string[];
  rows: string[];
}

export type Fate =
  | { kind: "header" }
  | { kind: "left_out"; why: string; is_notable: boolean }
  | { kind: "taken"; pupil: string; variant: number | null }
  | { kind: "unmatched"; why: string; likely: string | null; variant: number | null };

export interface TableView {
  number: number;
  sheet: string | null;
  left_out: string | null;
  columns: { letter: string; role: string; content: string | null }[];
  rows: { number: number; cells: string[]; fate: Fate }[];
  unshown_rows: number;
}

export interface Reading {
  tables: TableView[];
  roles: (Choice & { is_many: boolean })[];
  trouble: Trouble | null;
}

export interface Roster extends Reading {
  pupils: Pupil[];
  list: string;
}

export interface Imported extends Reading {
  rows: GridRow[];
  pupils: string[];
  variants: number[];
  doubled: string[];
  unclear: string[];
  unknown: number;
}

export type Repeats = "first" | "last" | "best";

/** For each operation, its request and the value of its reply. */
export interface Operations {
  catalogue: [object, Catalogue];
  assemble: [Assemble, Contents];
  preview: [{ problems: string; options: PageOptions; booklet: Booklet; index: number }, Pictured];
  download: [
    { problems: string; options: PageOptions; formats: string[]; only: string | null },
    { run: string; extension: string; names: string[] },
  ];
  open: [{ name: string }, Contents];
  /** Of the `text`, or else of the file. */
  roster: [{ name: string; text?: string; choices: Choices }, Roster];
  check: [{ problem: { form: Form } | { text: string } }, Checked];
  browse: [{ bank: Stock; families: string[]; level: Level | null; skip: number; take: number }, Shelf];
  read: [{ bank: Stock; index: number }, Opened];
  add: [{ bank: string; source: Addition }, { text: string | null; count: number; total: number; repeated: number }];
  mark: [Marked, Marks];
  journal: [Test, null];
  feedback: [Test, number];
  retake: [Marked & { seed: number; exclude: string[] }, { run: string; count: number }];
  progress: [{ tests: Test[] }, null];
  import: [{ run: string; name: string; choices: Choices; repeats: Repeats | null }, Imported];
}

export type Reply<Op extends keyof Operations> = { notes: string[] } & ({ value: Operations[Op][1] } | { error: Trouble });
