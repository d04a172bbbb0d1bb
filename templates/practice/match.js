// A game against the page's opponent.
/* global Opponent, element, one, say */
/* exported setUpMatch */

/**
 * @typedef {{ start: number, k: number, s: number, side: number, choices: number[] }} Match
 *   `side` is the pupil's: 0 for Петя and 1 for Ваня, as a `turn` is. Each choice is an index into the game's moves.
 * @typedef {{ log: { text: string, remark: string }[], position: Position, moves: Move[], verdict: string }} Played
 */

/** The buttons rest this many milliseconds after a tap, or a double tap would press the one that comes under it. */
const TAP_PAUSE = 400;

/** @type {(game: Game, position: Position) => string} */
const positionName = (game, position) =>
  (game.piles > 1 ? `(${position.slice(0, game.piles).join(", ")})` : `${position[0]}`).replace(/-/g, "−");

/** @type {(game: Game, turn: number) => string} */
const playerName = (game, turn) => game.players?.[turn] ?? say(turn ? "vanya" : "petya");

/**
 * As the solutions name it: +5, ×4, «пропуск».
 * @type {(game: Game, from: Position, move: Move) => string}
 */
function moveName(game, from, { to, scalings }) {
  const changed = [0, 1, 2].filter((pile) => to[pile] !== from[pile]);
  // On the plane a move names both coordinates, as in (+3, 0).
  const named = game.isOnPlane && changed.length ? [0, 1] : changed;
  const names = named.map((pile) => {
    const gain = to[pile] - from[pile];
    if (!gain) return "0";
    return scalings[pile] || `${gain > 0 ? "+" : "−"}${Math.abs(gain)}`;
  });
  return names.length > 1 ? `(${names.join(", ")})` : (names[0] ?? say("pass"));
}

/**
 * A sentence that names the moves which the earlier ones forbid, if they forbid any.
 * @type {(game: Game, position: Position, label: string) => string}
 */
function barredAt(game, position, label) {
  // Memory 0 is that of the start, where nothing is barred.
  const memory = position[3];
  if (game.ending(position) || !memory) return "";
  const allowed = game.moves(position).map(({ entry }) => entry);
  const barred = game.moves(position, /* isUnbarred */ true).filter(({ entry }) => !allowed.includes(entry));
  const names = new Set(barred.map((move) => moveName(game, position, move)));
  return barred.length ? ` ${say(label, { moves: [...names].join(", ") })}` : "";
}

/**
 * Who has won and why, in a position where the player whose `turn` it is makes no move.
 * @type {(game: Game, position: Position, turn: number, side: number) => string}
 */
function finalVerdict(game, position, turn, side) {
  const ending = game.ending(position);
  const values = { position: positionName(game, position) };
  const hasMoverWon = ending > 0;
  const hasPupilWon = turn === side ? hasMoverWon : !hasMoverWon;
  const result = say(hasPupilWon ? "you_won" : "you_lost", values);
  if (hasMoverWon) return `${result} ${say("lost_by_ending", { ...values, player: playerName(game, 1 - turn) })}`;
  return ending < 0 ? result : `${result} ${say("lost_by_no_move", { player: playerName(game, turn) })}`;
}

/**
 * Replays a match: the pupil's choices, each answered by the best move.
 * @type {(game: Game, match: Match, opponent: Opponent) => Promise<Played>}
 */
async function replayMatch(game, match, opponent) {
  const choices = [...match.choices];
  const log = [];
  let position = game.starts[match.start].at(match.k, match.s);
  // The start's outcome is Петя's, so a win there is a loss for a pupil who plays Ваня.
  const wasLostFromStart = (await opponent.outcome(position)).sign === (match.side ? 1 : -1);
  for (let turn = 0; ; turn = 1 - turn) {
    const moves = game.ending(position) ? [] : game.moves(position);
    const isPupilsTurn = turn === match.side;
    if (!moves.length) {
      const hasMoverWon = game.ending(position) > 0;
      const hasPupilLost = isPupilsTurn ? !hasMoverWon : hasMoverWon;
      const comfort = hasPupilLost && wasLostFromStart ? ` ${say("never_had_a_win")}` : "";
      return { log, position, moves, verdict: finalVerdict(game, position, turn, match.side) + comfort };
    }
    // When the stored choices run out, nothing is chosen, and the pupil is asked.
    const chosen = isPupilsTurn ? moves[choices.shift() ?? -1] : undefined;
    if (isPupilsTurn && !chosen) {
      const request = say("your_move", { position: positionName(game, position) });
      return { log, position, moves, verdict: request + barredAt(game, position, "now_barred") };
    }
    // A win has a merit above 0 and a loss below it. A quicker win is better, and so is a slower loss.
    // Each outcome is the next player's, hence the minus. `MOST_POSITIONS` serves as more plies than any game lasts.
    const merits = [];
    for (const { to } of moves) {
      const { sign, plies } = await opponent.outcome(to);
      merits.push(-sign * (Opponent.MOST_POSITIONS - plies));
    }
    const highest = merits.reduce((most, merit) => Math.max(most, merit));
    const best = moves[merits.indexOf(highest)];
    const move = chosen ?? best;
    const hasSlipped = opponent.isExact && Math.sign(merits[moves.indexOf(move)]) < Math.sign(highest);
    const better = { move: moveName(game, position, best), to: positionName(game, best.to) };
    log.push({
      text: say("moved_by", {
        player: playerName(game, turn),
        from: positionName(game, position),
        to: positionName(game, move.to),
        move: moveName(game, position, move),
      }),
      remark: hasSlipped
        ? say(highest > 0 ? "better_move" : "better_draw_move", better) + barredAt(game, best.to, "then_barred")
        : "",
    });
    position = move.to;
  }
}

/** @type {(game: Game, match: Match) => boolean} */
function canBegin(game, { start, k, s }) {
  const { first, last, pairs, isFixed, at } = game.starts[start];
  /** @type {(value: number) => boolean} */
  const inRange = (value) => Number.isSafeInteger(value) && value >= first && value <= (last ?? value);
  const exists = game.isOnPlane || at(k, s).every((size) => size >= 0);
  return (isFixed || inRange(s)) && (!pairs || inRange(k)) && exists && !game.ending(at(k, s));
}

/** @type {(section: Element, game: Game, stored: Match | undefined, save: (match: Match) => void) => void} */
function setUpMatch(section, game, stored, save) {
  /** @type {HTMLSelectElement} */
  const startField = one(section, "[name=start]");
  /** @type {HTMLSelectElement} */
  const sideField = one(section, "[name=side]");
  /** @type {HTMLInputElement} */
  const kField = one(section, "[name=k]");
  /** @type {HTMLInputElement} */
  const sField = one(section, "[name=s]");
  const log = one(section, ".log");
  const verdict = one(section, ".verdict");
  const buttons = one(section, ".moves");
  /** @type {HTMLButtonElement} */
  const undo = one(section, ".undo");
  const range = element("span", "");
  range.className = "range";
  sField.after(range);
  /** @type {{ match: Match, opponent: Opponent } | undefined} */
  let current;

  /**
   * `cause` is what the pupil did; a stored match has none. A later call takes over, and this one then stops.
   * @type {(match: Match, opponent: Opponent, cause?: Event) => Promise<void>}
   */
  const show = async (match, opponent, cause) => {
    const shown = (current = { match, opponent });
    // `detail` counts the clicks, and is 0 if the button was pressed from the keyboard.
    const isTap = cause instanceof MouseEvent && cause.detail > 0;
    const pause = new Promise((resume) => setTimeout(resume, isTap ? TAP_PAUSE : 0));
    if (cause) save(match);
    section.setAttribute("aria-busy", "true");
    [undo, ...buttons.querySelectorAll("button")].forEach((button) => (button.disabled = true));
    verdict.textContent = say("thinking");
    const played = await replayMatch(game, match, opponent);
    if (current !== shown) return;
    const entries = played.log.map(({ text, remark }) => {
      const entry = element("li", text);
      if (remark) entry.append(element("strong", remark));
      return entry;
    });
    const choices = played.moves.flatMap((move, index) => {
      const repeatsEarlierMove = played.moves.findIndex(({ to }) => to.join() === move.to.join()) < index;
      if (repeatsEarlierMove) return [];
      const button = element("button", say("named_move", { move: moveName(game, played.position, move), to: positionName(game, move.to) }));
      button.disabled = true;
      button.addEventListener("click", (event) => show({ ...match, choices: [...match.choices, index] }, opponent, event));
      return [button];
    });
    log.replaceChildren(...entries);
    buttons.replaceChildren(...choices);
    verdict.textContent = played.verdict + (opponent.isExact ? "" : ` ${say("too_large")}`);
    undo.hidden = !match.choices.length;
    await pause;
    if (current !== shown) return;
    [undo, ...choices].forEach((button) => (button.disabled = false));
    section.removeAttribute("aria-busy");
    // A second Enter on «Вернуть ход» must take back another move, and never make one.
    if (cause?.target === undo) (undo.hidden ? verdict : undo).focus();
    else if (cause) (choices[0] ?? verdict).focus();
  };

  /** @type {(match: Match, cause?: Event) => void} */
  const begin = (match, cause) => {
    [log, buttons].forEach((list) => list.replaceChildren());
    undo.hidden = true;
    current = undefined;
    section.removeAttribute("aria-busy");
    if (canBegin(game, match)) void show(match, new Opponent(game, game.starts[match.start].at(match.k, match.s)), cause);
    else verdict.textContent = say("bad_start");
  };

  const showFields = () => {
    const { first, last, pairs, isFixed } = game.starts[startField.selectedIndex];
    sField.parentElement?.toggleAttribute("hidden", isFixed);
    sField.required = !isFixed;
    // A phone's numeric keyboard has no minus.
    [kField, sField].forEach((field) => (field.inputMode = first < 0 ? "text" : "numeric"));
    kField.parentElement?.toggleAttribute("hidden", !pairs);
    range.textContent = last === null ? say("open_range", { first }) : say("range", { first, last });
  };
  startField.addEventListener("change", showFields);
  /** @type {(cause: Event) => void} */
  const beginAsShown = (cause) =>
    begin(
      {
        start: startField.selectedIndex,
        side: sideField.selectedIndex,
        k: Number(kField.value),
        s: Number(sField.value),
        choices: [],
      },
      cause,
    );
  const sideNote = element("p", "", "muted");
  one(section, "form").after(sideNote);
  sideField.addEventListener("change", (event) => {
    if (current?.match.choices.length === 0) beginAsShown(event);
    else sideNote.textContent = current && current.match.side !== sideField.selectedIndex ? say("side_changed") : "";
  });
  undo.addEventListener("click", (event) => {
    if (current) show({ ...current.match, choices: current.match.choices.slice(0, -1) }, current.opponent, event);
  });
  one(section, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    sideNote.textContent = "";
    beginAsShown(event);
  });
  if (stored && game.starts[stored.start]) {
    startField.selectedIndex = stored.start;
    sideField.selectedIndex = stored.side;
    kField.value = String(stored.k);
    sField.value = String(stored.s);
    begin(stored);
  }
  showFields();
}
