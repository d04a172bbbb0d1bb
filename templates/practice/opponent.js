// The practice page's opponent. It knows no rules: each entry of `games` is compiled by kamni from the rules
// that it solved. A position is the sizes of three piles, then a number for what earlier moves bar and whose turn it is,
// and then S if the rules have it. src/render/export/script.rs writes each `Game`.
/* exported Opponent */

/**
 * @typedef {number[]} Position
 * @typedef {{ to: Position, entry: number, scalings: (string | 0)[] }} Move
 *   `scalings` has, for each pile, a label such as «×2» if the move multiplies or divides it.
 * @typedef {{ first: number, last: number | null, pairs: boolean, isFixed: boolean, at: (K: number, S: number) => Position }} Start
 * @typedef {{ kind: "sorted", order: string } | { kind: "choice", count: number, is_descending: boolean }
 *   | { kind: "position" } | { kind: "winner", words: string[][] }} KeyForm
 * @typedef {{ patterns: string[], questions: Record<number, number[]>[] }} WrongValues
 *   For each question and each wrong value: the index of a sentence, and then the numbers for its holes.
 * @typedef {{ id: string, number: number, pupils: string[], tasks: number[], keys: number[][], forms: KeyForm[],
 *   tag: number, shapes: Shape[], wrongValues: WrongValues, piles: number, isOnPlane: boolean,
 *   players: string[] | null, alwaysEnds: boolean, starts: Start[],
 *   moves: (p: Position, isUnbarred?: boolean) => Move[], ending: (p: Position) => number }} Game
 *   `tasks`, `keys`, `forms` and `shapes` have an item for each question. `isUnbarred` lets barred moves in too.
 *   `ending` is 0 while play goes on, 1 if the player to move has won, and -1 if they have lost.
 * @typedef {{ sign: number, plies: number }} Outcome
 *   For the player to move: `sign` is 1 for a win, -1 for a loss, and 0 for a draw. `plies` is the moves left.
 */

class Opponent {
  /** A game of up to so many positions is solved whole, which gives the quickest wins and finds the draws. */
  static MOST_FOR_WHOLE = 30000;
  /** The search stops once it knows so many positions. */
  static MOST_POSITIONS = 3000000;
  /** The page gets a turn after this many milliseconds of thought. */
  static SLICE = 15;

  /** @param {Game} game @param {Position} start */
  constructor(game, start) {
    this.game = game;
    this.start = start;
    /** @type {Map<string, Outcome>} */
    this.known = new Map();
    /** Whether every outcome so far is proved. */
    this.isExact = true;
    /** @type {Promise<boolean> | undefined} */
    this.isSolvedWhole = undefined;
    this.sliceEnds = 0;
    this.steps = 0;
  }

  /** @param {Position} position @returns {Promise<Outcome>} */
  async outcome(position) {
    // `search` can't take over in a game that may not end, so more of such a game is tried whole.
    const most = this.game.alwaysEnds ? Opponent.MOST_FOR_WHOLE : Opponent.MOST_POSITIONS / 8;
    this.isSolvedWhole ??= this.solveWhole(most);
    if (!(await this.isSolvedWhole)) {
      if (this.game.alwaysEnds) await this.search(position);
      this.isExact &&= this.game.alwaysEnds && this.known.has(position.join());
    }
    return this.known.get(position.join()) ?? { sign: 0, plies: 0 };
  }

  /** Whether the page is due its turn. Only every 64th call reads the clock. */
  isTired() {
    return ++this.steps % 64 === 0 && performance.now() > this.sliceEnds;
  }

  async rest() {
    await new Promise((resume) => setTimeout(resume));
    this.sliceEnds = performance.now() + Opponent.SLICE;
  }

  /**
   * Works back from the ends of the game, and says whether it met every position.
   * @param {number} most @returns {Promise<boolean>}
   */
  async solveWhole(most) {
    /** @typedef {{ position: Position, parents: Node[], movesLeft: number, outcome?: Outcome }} Node */
    /** @type {Map<string, Node>} */
    const nodes = new Map([[this.start.join(), { position: this.start, parents: [], movesLeft: 0 }]]);
    /** @type {Node[]} */
    const settled = [];
    let isWhole = true;
    // `nodes` here, and `settled` below, are queues: a loop also visits what is added while it runs.
    for (const node of nodes.values()) {
      if (this.isTired()) await this.rest();
      const ending = this.game.ending(node.position);
      // Past the limit, or where the numbers are no longer exact, a position is left with no outcome.
      if (!ending && (nodes.size > most || !node.position.every(Number.isSafeInteger))) {
        isWhole = false;
        continue;
      }
      const moves = ending ? [] : this.game.moves(node.position);
      node.movesLeft = moves.length;
      if (!moves.length) {
        // A player with no move loses, unless the ending says otherwise.
        node.outcome = { sign: ending || -1, plies: 0 };
        settled.push(node);
      }
      for (const { to } of moves) {
        const child = nodes.get(to.join()) ?? { position: to, parents: [], movesLeft: 0 };
        nodes.set(to.join(), child);
        child.parents.push(node);
      }
    }
    for (const { position, parents, outcome } of settled) {
      if (this.isTired()) await this.rest();
      if (!outcome) continue;
      this.known.set(position.join(), outcome);
      for (const parent of parents) {
        parent.movesLeft -= 1;
        // One move to a lost position wins. A position is lost once all its moves lead to won ones.
        if (!parent.outcome && (outcome.sign < 0 || !parent.movesLeft)) {
          parent.outcome = { sign: -outcome.sign, plies: outcome.plies + 1 };
          settled.push(parent);
        }
      }
    }
    return isWhole;
  }

  /**
   * For a game that always ends. One winning move settles a position, so most are never met; the win is
   * certain, though not always the quickest.
   * @param {Position} root
   */
  async search(root) {
    const stack = [root];
    for (let position = stack.at(-1); position && this.known.size < Opponent.MOST_POSITIONS; position = stack.at(-1)) {
      if (this.isTired()) await this.rest();
      const next = this.known.has(position.join()) ? undefined : this.settle(position);
      if (next) stack.push(next);
      else stack.pop();
    }
  }

  /**
   * Finds the outcome of a position, or else returns one that must be settled first.
   * @param {Position} position @returns {Position | undefined}
   */
  settle(position) {
    const ending = this.game.ending(position);
    /** @type {(to: Position) => number} */
    const boldness = (to) => Math.abs(to[0] + to[1] + to[2] - position[0] - position[1] - position[2]);
    // The boldest moves lead to the shortest games.
    const next = (ending ? [] : this.game.moves(position)).map(({ to }) => to).sort((one, other) => boldness(other) - boldness(one));
    // The first move to a lost position wins. With none, the loser holds out as long as possible.
    let outcome = { sign: ending || -1, plies: 0 };
    for (const to of next) {
      const reply = this.game.ending(to) ? { sign: this.game.ending(to), plies: 0 } : this.known.get(to.join());
      if (!reply) return to;
      outcome = { sign: -reply.sign, plies: reply.sign < 0 ? reply.plies + 1 : Math.max(outcome.plies, reply.plies + 1) };
      if (reply.sign < 0) break;
    }
    this.known.set(position.join(), outcome);
    return undefined;
  }
}
