// The practice page. It knows no rules: each entry of `games` is compiled by kamni from the rules
// that it solved. A position is the sizes of three piles, then a number for what earlier moves bar.
"use strict";

/**
 * @typedef {number[]} Position
 * @typedef {{ to: Position, entry: number }} Move
 * @typedef {{ first: number, last: number | null, pairs: boolean, at: (K: number, S: number) => Position }} Start
 * @typedef {{ id: string, number: number, piles: number, hasMemory: boolean, keys: number[][], starts: Start[],
 *   moves: (p: Position) => Move[], ending: (p: Position) => number }} Game
 *   `ending` is 0 while play goes on, 1 if the player to move has won, and -1 if they have lost.
 * @typedef {{ sign: number, plies: number }} Outcome
 * @typedef {{ typed: string, checked: boolean, opened: number }} Attempt
 * @typedef {{ start: number, k: number, s: number, side: number, choices: number[] }} Match
 * @typedef {{ attempts: Attempt[], match?: Match }} Progress
 */

const MOST_POSITIONS = 400000;
/** @type {Outcome} */
const UNDECIDED = { sign: 0, plies: 0 };

/** @type {(key: string, values?: Record<string, string | number>) => string} */
const say = (key, values = {}) => labels[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {<T extends Element = HTMLElement>(parent: ParentNode, selector: string) => T} */
const find = (parent, selector) => {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {never} */ (element);
};

// Storage may be forbidden, as in a private window; the page then just forgets.
/** @type {(key: string) => unknown} */
const recall = (key) => {
  try {
    return JSON.parse(localStorage.getItem(`kamni:${key}`) ?? "null");
  } catch {
    return null;
  }
};

/** @type {(key: string, value: unknown) => void} */
const remember = (key, value) => {
  try {
    localStorage.setItem(`kamni:${key}`, JSON.stringify(value));
  } catch {
    // See `recall`.
  }
};

/** @type {(game: Game) => string} */
const storageKey = (game) => `${game.id}:${game.keys.join(";")}`;

const progress = games.map(
  (game) =>
    /** @type {Progress | null} */ (recall(storageKey(game))) ?? {
      attempts: game.keys.map(() => ({ typed: "", checked: false, opened: 0 })),
    },
);

/**
 * Solves the game back from its ends, for every position that `start` leads to.
 * @type {(game: Game, start: Position) => { outcome: (p: Position) => Outcome, whole: boolean }}
 */
function solve(game, start) {
  /** @typedef {{ position: Position, parents: Node[], open: number, outcome?: Outcome }} Node */
  /** @type {Map<string, Node>} */
  const nodes = new Map([[start.join(), { position: start, parents: [], open: 0 }]]);
  /** @type {Node[]} */
  const settled = [];
  let whole = true;
  for (const node of nodes.values()) {
    const ending = game.ending(node.position);
    if (!ending && (nodes.size > MOST_POSITIONS || !node.position.every(Number.isSafeInteger))) {
      whole = false;
      continue;
    }
    const moves = ending ? [] : game.moves(node.position);
    node.open = moves.length;
    if (!moves.length) {
      node.outcome = { sign: ending || -1, plies: 0 };
      settled.push(node);
    }
    for (const { to } of moves) {
      const child = nodes.get(to.join()) ?? { position: to, parents: [], open: 0 };
      nodes.set(to.join(), child);
      child.parents.push(node);
    }
  }
  for (const { parents, outcome = UNDECIDED } of settled) {
    for (const parent of parents) {
      parent.open -= 1;
      if (!parent.outcome && (outcome.sign < 0 || !parent.open)) {
        parent.outcome = { sign: -outcome.sign, plies: outcome.plies + 1 };
        settled.push(parent);
      }
    }
  }
  return { outcome: (position) => nodes.get(position.join())?.outcome ?? UNDECIDED, whole };
}

/** @type {(typed: string, key: number[]) => string} */
function verdictOn(typed, key) {
  if (!/^[\d\s,;]+$/.test(typed)) return "not_numbers";
  const numbers = (typed.match(/\d+/g) ?? []).map(Number);
  if (numbers.join() === key.join()) return "right";
  return numbers.sort((left, right) => left - right).join() === key.join() ? "wrong_order_hint" : "wrong";
}

function showProgress() {
  const solved = games.map((game, index) =>
    progress[index].attempts.map(({ typed, checked }, task) => checked && verdictOn(typed, game.keys[task]) === "right"),
  );
  const all = solved.flat();
  find(document, "#progress").textContent = say("solved", { solved: all.filter(Boolean).length, all: all.length });
  document.querySelectorAll("#variant option").forEach((option, index) => {
    option.textContent = `${games[index].number}${solved[index].every(Boolean) ? " ✓" : ""}`;
  });
}

/** @type {(section: Element, key: number[], attempt: Attempt, save: () => void) => void} */
function setUpQuestion(section, key, attempt, save) {
  /** @type {HTMLInputElement} */
  const input = find(section, "input");
  const verdict = find(section, ".verdict");
  const steps = [...section.querySelectorAll("details")];
  const show = () => {
    const result = attempt.checked ? verdictOn(attempt.typed, key) : "";
    verdict.textContent = result && say(result);
    verdict.className = `verdict ${result === "right" ? "right" : "wrong"}`;
    steps.forEach((step, index) => (step.hidden = index > attempt.opened));
  };
  /** @type {(change: Partial<Attempt>) => void} */
  const update = (change) => {
    Object.assign(attempt, change);
    show();
    save();
  };
  input.value = attempt.typed;
  input.addEventListener("input", () => update({ typed: input.value, checked: false }));
  find(section, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    update({ checked: true });
  });
  steps.forEach((step, index) => {
    step.open = index < attempt.opened;
    step.addEventListener("toggle", () => step.open && update({ opened: Math.max(attempt.opened, index + 1) }));
  });
  show();
}

/** @type {(game: Game, position: Position) => string} */
const nameOf = (game, position) => (game.piles > 1 ? `(${position.slice(0, game.piles).join(", ")})` : `${position[0]}`);

/**
 * Replays a match: the pupil's choices, each answered by the best move.
 * @type {(game: Game, match: Match, outcome: (p: Position) => Outcome) =>
 *   { log: { text: string, remark: string }[], moves: Move[], verdict: string }}
 */
function replay(game, match, outcome) {
  /** @type {(move: Move) => number} */
  const merit = ({ to }) => -outcome(to).sign * (MOST_POSITIONS * 2 - outcome(to).plies);
  const choices = [...match.choices];
  const log = [];
  let position = game.starts[match.start].at(match.k, match.s);
  for (let turn = 0; ; turn = 1 - turn) {
    const isPupil = turn === match.side;
    const moves = game.ending(position) ? [] : game.moves(position);
    const values = { position: nameOf(game, position) };
    if (!moves.length) {
      const won = game.ending(position) > 0 === isPupil;
      const excuse = won || log.some(({ remark }) => remark) ? "" : ` ${say("never_had_a_win")}`;
      return { log, moves, verdict: say(won ? "you_won" : "you_lost", values) + excuse };
    }
    if (isPupil && !choices.length) return { log, moves, verdict: say("your_move", values) };
    const best = moves.reduce((better, move) => (merit(move) > merit(better) ? move : better));
    const { to } = isPupil ? moves[choices.shift() ?? 0] : best;
    const slipped = -outcome(to).sign < outcome(position).sign;
    const remark = outcome(position).sign > 0 ? "lost_here" : "lost_draw_here";
    log.push({
      text: say("moved", { player: say(turn ? "vanya" : "petya"), from: values.position, to: nameOf(game, to) }),
      remark: slipped ? say(remark, { better: nameOf(game, best.to) }) : "",
    });
    position = to;
  }
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, text: string) => HTMLElementTagNameMap[K]} */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @type {(section: Element, game: Game, state: Progress, save: () => void) => void} */
function setUpGame(section, game, state, save) {
  /** @type {HTMLSelectElement[]} */
  const [startField, sideField] = [find(section, "[name=start]"), find(section, "[name=side]")];
  /** @type {HTMLInputElement[]} */
  const [kField, sField] = [find(section, "[name=k]"), find(section, "[name=s]")];
  const [log, verdict, buttons, undo] = [".log", ".verdict", ".moves", ".undo"].map((name) => find(section, name));
  let solution = { outcome: /** @type {(p: Position) => Outcome} */ (() => UNDECIDED), whole: true };

  /** @type {(match: Match, takeFocus: boolean) => void} */
  const show = (match, takeFocus) => {
    const played = replay(game, match, solution.outcome);
    log.replaceChildren(
      ...played.log.map(({ text, remark }) => {
        const item = element("li", text);
        if (remark) item.append(element("strong", remark));
        return item;
      }),
    );
    verdict.textContent = played.verdict + (solution.whole ? "" : ` ${say("too_large")}`);
    const choices = played.moves.map((move, index) => {
      const action = game.hasMemory ? ` (${say("action", { number: move.entry + 1 })})` : "";
      const button = element("button", `→ ${nameOf(game, move.to)}${action}`);
      button.addEventListener("click", () => show({ ...match, choices: [...match.choices, index] }, true));
      return button;
    });
    buttons.replaceChildren(...choices);
    undo.hidden = !match.choices.length;
    undo.onclick = () => show({ ...match, choices: match.choices.slice(0, -1) }, true);
    if (takeFocus) (choices[0] ?? verdict).focus();
    state.match = match;
    save();
  };

  /** @type {(match: Match, takeFocus: boolean) => void} */
  const begin = (match, takeFocus) => {
    const { first, last, pairs, at } = game.starts[match.start];
    /** @type {(value: number) => boolean} */
    const inRange = (value) => Number.isSafeInteger(value) && value >= first && value <= (last ?? value);
    const position = at(match.k, match.s);
    if (!inRange(match.s) || (pairs && !inRange(match.k)) || position.some((size) => size < 0) || game.ending(position)) {
      [log, buttons].forEach((list) => list.replaceChildren());
      undo.hidden = true;
      verdict.textContent = say("bad_start");
      return;
    }
    solution = solve(game, position);
    show(match, takeFocus);
  };

  const showFields = () => kField.parentElement?.toggleAttribute("hidden", !game.starts[startField.selectedIndex].pairs);
  startField.addEventListener("change", showFields);
  find(section, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    const [start, side] = [startField.selectedIndex, sideField.selectedIndex];
    begin({ start, side, k: Number(kField.value), s: Number(sField.value), choices: [] }, true);
  });
  if (state.match) {
    [startField.selectedIndex, sideField.selectedIndex] = [state.match.start, state.match.side];
    [kField.value, sField.value] = [String(state.match.k), String(state.match.s)];
    begin(state.match, false);
  }
  showFields();
}

/** @type {(index: number) => void} */
function showVariant(index) {
  const [game, state, main] = [games[index], progress[index], find(document, "main")];
  const save = () => {
    remember(storageKey(game), state);
    showProgress();
  };
  main.replaceChildren(document.querySelectorAll("template")[index].content.cloneNode(true));
  main.querySelectorAll(".question").forEach((section, task) => setUpQuestion(section, game.keys[task], state.attempts[task], save));
  main.querySelectorAll(".game").forEach((section) => setUpGame(section, game, state, save));
  remember(`open:${storageKey(games[0])}`, index);
}

/** @type {HTMLSelectElement} */
const chooser = find(document, "#variant");
chooser.append(...games.map(() => element("option", "")));
chooser.selectedIndex = Math.min(Number(recall(`open:${storageKey(games[0])}`)), games.length - 1);
chooser.addEventListener("change", () => showVariant(chooser.selectedIndex));
showVariant(chooser.selectedIndex);
showProgress();
