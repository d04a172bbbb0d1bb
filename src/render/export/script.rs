//! Compiles the solved rules to JavaScript for the practice page, which has no rules of its own.

use serde_json::json;

use super::pupil::{Shape, js_literal};
use super::wrong_values;
use crate::play::surely_ends;
use crate::question::{DRAW, Key, KeyForm, Range, Starts, Tag};
use crate::render::compose::Composed;
use crate::rules::{Dialect, Expr, Joined, Memory, Player, Rules, Var};
use crate::wording::scaling;

/// The page offers no game whose memory, which tells what earlier moves have barred, has more states than this.
const MOST_MEMORIES: usize = 5_000;
/// Stands in the table of states for a move that is barred.
const BARRED: i64 = -1;

fn expression(expr: &Expr) -> String {
    expr.text(Dialect::JavaScript)
}

/// The number of a state of the memory, which is added to `states` if it is new.
fn find_or_add(state: Memory, states: &mut Vec<Memory>) -> i64 {
    if let Some(index) = states.iter().position(|known| *known == state) {
        return index as i64;
    }
    states.push(state);
    states.len() as i64 - 1
}

/// For each state of the memory and each entry of `moves`: the next state, or [`BARRED`].
/// A row has one more item at its end: the state with the same player to move and nothing barred.
/// `None` if there are too many states.
fn memory_table(rules: &Rules) -> Option<Vec<Vec<i64>>> {
    let mut states = vec![Memory::default()];
    let mut table = Vec::new();
    // Writing a row may add states, each of which gets its own row in turn.
    while let Some(state) = states.get(table.len()).copied() {
        let mut row = Vec::new();
        for entry in 0..rules.moves.len() {
            if state.allows(rules, entry) {
                row.push(find_or_add(state.after(rules, entry), &mut states));
            } else {
                row.push(BARRED);
            }
        }
        row.push(find_or_add(state.unbarred(), &mut states));
        table.push(row);
        if states.len() > MOST_MEMORIES {
            return None;
        }
    }
    Some(table)
}

/// An expression that gives a label such as «×2» if the result multiplies or divides the pile, and 0 if not.
fn scaling_label(result: &Expr, pile: usize) -> String {
    match (result, scaling(result, pile)) {
        (Expr::If(parts), _) => {
            let [condition, then, otherwise] = &**parts;
            format!("({} ? {} : {})", expression(condition), scaling_label(then, pile), scaling_label(otherwise, pile))
        }
        (_, Some((sign, number))) => format!("\"{sign}\" + {}", expression(&number)),
        _ => "0".to_owned(),
    }
}

/// How an answer is written. For a question about the winner, it also has the words for a draw and for each player.
fn form(key: Key) -> serde_json::Value {
    let mut form = json!(key.form);
    if key.form == KeyForm::Winner {
        // The answers 1 and 2 stand for the players.
        form["words"] = (DRAW..=2).map(|answer| key.words_for(answer)).collect();
    }
    form
}

/// The JavaScript that adds the steps of the entry at `index`, on the `chosen` pile, to the list `found`.
/// It uses `next`, which is the current row of the [`memory_table`], and `add`. [`game`] defines both round it.
fn move_statement(rules: &Rules, index: usize, chosen: usize) -> String {
    let entry = &rules.moves[index];
    let successor = rules.successor(entry, chosen, &Var::PILES.map(Expr::Var));
    let on_chosen = |expr: &Expr| expression(&expr.on_pile(chosen));
    let mut scalings = ["0"; 3].map(str::to_owned);
    for (pile, result) in entry.results(chosen) {
        scalings[pile] = scaling_label(&result.on_pile(chosen), pile);
    }
    let mut statement = format!("if (next[{index}] >= 0) ");
    if let Some([first, last]) = &entry.each {
        statement += &format!("for (let k = {}; k <= {}; k++) ", on_chosen(first), on_chosen(last));
    }
    let every_need = |_| true;
    if let Some(legal) = successor.condition(every_need) {
        statement += &format!("if ({}) ", expression(&legal));
    }
    let piles: Vec<String> = successor.piles.iter().map(expression).collect();
    statement + &format!("add({index}, {}, [{}]);\n", piles.join(", "), scalings.join(", "))
}

fn move_statements(rules: &Rules) -> String {
    let mut statements = String::new();
    for (index, entry) in rules.moves.iter().enumerate() {
        for chosen in entry.choices(rules.piles) {
            statements += &move_statement(rules, index, chosen);
        }
    }
    statements
}

/// One set of starts as a JavaScript object. A position is an array: three piles, the state of the memory, and then
/// the `unknown`, which is `, S` or nothing.
fn starts_object(starts: &Starts, range: &Range, unknown: &str) -> String {
    let piles = [0, 1, 2].map(|pile| starts.piles.get(pile).map_or("0".to_owned(), expression));
    format!(
        "{{ first: {first}, last: {last}, pairs: {pairs}, isFixed: {is_fixed}, at: (K, S) => [{piles}, 0{unknown}] }}",
        first = range.first,
        last = js_literal(&range.last),
        pairs = starts.is_pairs(),
        is_fixed = starts.is_fixed(),
        piles = Joined(&piles, ", "),
    )
}

/// The variant as a `Game` of `opponent.js`, and whether the page can play it against the pupil.
///
/// Its `ending` gives 0 while play goes on, 1 if the player to move has won, and -1 if they have lost. Its `moves`
/// looks up the position's row of the [`memory_table`], or with `isUnbarred` the row in which nothing is barred.
pub fn game(composed: &Composed, pupils: &[&str]) -> (String, bool) {
    let problem = composed.variant;
    let rules = &problem.rules;
    let table = memory_table(rules);
    // A position carries S only if the rules have it.
    let unknown = if rules.has_unknown { ", S" } else { "" };
    let starts: Vec<String> =
        composed.starts.iter().map(|(starts, range)| starts_object(starts, range, unknown)).collect();
    let script = format!(
        "{{ id: {id}, number: {number}, pupils: {pupils}, tasks: {tasks}, alwaysEnds: {always_ends},\n\
         piles: {piles}, isOnPlane: {on_plane}, players: {players},\n\
         tag: {tag}, shapes: {shapes}, wrongValues: {wrong_values},\n\
         keys: {keys}, forms: {forms}, starts: [{starts}],\n\
         ending: ([a, b, c, , S]) => {end} ? ({win} ? -1 : 1) : 0,\n\
         moves: (table => ([a, b, c, memory, S], isUnbarred) => {{\n\
         const next = table[isUnbarred ? table[memory].at(-1) : memory], found = [];\n\
         const add = (entry, p, q, r, scalings) => found.push({{ entry, scalings, to: [p, q, r, next[entry]{unknown}] }});\n\
         {statements}return found;\n}})({table}) }}",
        on_plane = rules.on_plane,
        players =
            js_literal(&problem.cast.players.as_ref().map(|_| Player::BOTH.map(|player| problem.cast.name(player)))),
        forms = js_literal(&problem.keys().map(form).collect::<Vec<_>>()),
        tag = js_literal(&Tag::of_game(problem)),
        shapes = js_literal(&(0..problem.questions.len()).map(|index| Shape::of(problem, index)).collect::<Vec<_>>()),
        wrong_values = js_literal(&wrong_values::packed(&composed.questions)),
        id = js_literal(&problem.fingerprint().short_id()),
        number = js_literal(&problem.label()),
        pupils = js_literal(&pupils),
        tasks = js_literal(&problem.questions.iter().map(|question| question.task).collect::<Vec<_>>()),
        always_ends = surely_ends(rules, &problem.least_piles()),
        piles = rules.piles,
        keys = js_literal(&problem.questions.iter().map(|question| question.key()).collect::<Vec<_>>()),
        starts = starts.join(", "),
        end = expression(&rules.end.when),
        win = rules.win.as_ref().map_or("true".to_owned(), |win| expression(&win.when)),
        statements = move_statements(rules),
        table = js_literal(&table),
    );
    (script, table.is_some())
}
