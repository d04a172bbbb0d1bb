//! Seeded properties of the parser, the printer, the bounds and the fingerprint.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const PILES: Scope = Scope { vars: &Var::PILES, params: &[] };

fn one_of<T: Copy>(random: &mut ChaCha8Rng, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}

fn number(random: &mut ChaCha8Rng, depth: u32) -> Expr {
    use Op::{Add, DivDown, DivUp, Max, Min, Mod, Mul, Sub};
    match random.random_range(0..if depth == 0 { 2 } else { 10 }) {
        0 => Expr::Int(random.random_range(-3..12)),
        1 => Expr::Var(one_of(random, &Var::PILES)),
        // A plain number is left bare, since `-3` is parsed back as a number and not as a negation.
        2 => match number(random, depth - 1) {
            literal @ Expr::Int(_) => literal,
            operand => Expr::unary(one_of(random, &[Unary::Neg, Unary::Abs]), operand),
        },
        3..8 => Expr::binary(
            one_of(random, &[Add, Sub, Mul, DivDown, DivUp, Mod, Min, Max]),
            number(random, depth - 1),
            number(random, depth - 1),
        ),
        8 => Expr::binary(Op::Pow, number(random, depth - 1), number(random, 0)),
        _ => {
            let test = Expr::binary(one_of(random, &[Op::Lt, Op::Eq]), number(random, depth - 1), number(random, 0));
            Expr::choice(test, number(random, depth - 1), number(random, depth - 1))
        }
    }
}

fn condition(random: &mut ChaCha8Rng, depth: u32) -> Expr {
    match random.random_range(0..if depth == 0 { 4 } else { 7 }) {
        0 => Expr::unary(Unary::IsPrime, number(random, 1)),
        1..4 => Expr::binary(
            one_of(random, &[Op::Lt, Op::Le, Op::Gt, Op::Ge, Op::Eq, Op::Ne]),
            number(random, 3),
            number(random, 1),
        ),
        4 => Expr::unary(Unary::Not, condition(random, depth - 1)),
        _ => {
            Expr::binary(one_of(random, &[Op::And, Op::Or]), condition(random, depth - 1), condition(random, depth - 1))
        }
    }
}

fn rules(end: Expr, on_plane: bool) -> Rules {
    Rules {
        piles: 3,
        on_plane,
        has_unknown: false,
        moves: vec![],
        no_repeat: None,
        end: Test { when: end, text: None },
        win: None,
        counting: Counting::Credited,
    }
}

#[test]
fn what_is_printed_parses_back_to_the_same_rule() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..3_000 {
        let test = condition(random, 3);
        assert_eq!(PILES.condition(&test.to_string()).unwrap(), test);
        let effect = Effect::Whole(vec![number(random, 3), Expr::Var(Var::Each), number(random, 1)]);
        let entry = Move {
            effect,
            each: Some([Expr::Int(-3), number(random, 2)]),
            guard: Some(test),
            once: false,
            by: None,
            text: None,
        };
        assert_eq!(parse_move(&entry.to_string(), 3, &[]).unwrap(), entry);
    }
}

#[test]
fn an_if_with_no_else_is_a_guard() {
    let read = |text: &str| parse_move(text, 2, &[]).map(|entry| entry.to_string()).map_err(|error| error.code());
    for (typed, meant) in [
        ("x + 1 if x > 2 else x + 2 if y > 3", "x + 1 if x > 2 else x + 2 if y > 3"),
        ("x + 1 if x > 2 else x + 2 if y > 3 else x * 2", "x + 1 if x > 2 else (x + 2 if y > 3 else x * 2)"),
        ("x + k for k in 1..3 if min(x, y) > 2", "x + k for k in 1..3 if min(x, y) > 2"),
        ("(a + 1, b) if a < b else (a * 2, b)", "((a + 1 if a < b else a * 2), b)"),
        ("x + 1 if (x > 2 if y > 1 else x > 5)", "x + 1 if (y > 1 and x > 2) or (not y > 1 and x > 5)"),
        ("-x² + 2 ^ 3 ^ y", "-x ** 2 + 2 ** 3 ** y"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(meant));
    }
    let doubling = (0..14).fold("x".to_owned(), |inner, _| format!("(x if 1 < {inner} < 2 else 0)"));
    assert_eq!(read(&doubling), Err("expression-too-long"));
}

#[test]
fn any_soup_of_tokens_is_parsed_or_refused() {
    let soup: Vec<&str> =
        "x y a k 0 7 999999999999 + - * ** // / % ( ) , .. < == not and or if else for in min( ceil( abs( pass × х \u{0} ' …"
            .split(' ')
            .collect();
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let mut parsed = 0;
    for _ in 0..40_000 {
        let text: Vec<&str> = (0..random.random_range(0..8)).map(|_| one_of(random, &soup)).collect();
        if let Ok(entry) = parse_move(&text.join(" "), 2, &[]) {
            assert_eq!(parse_move(&entry.to_string(), 2, &[]).unwrap().to_string(), entry.to_string());
            parsed += 1;
        }
    }
    assert!(parsed > 100, "{parsed}");
}

#[test]
fn a_sure_answer_about_a_region_holds_at_each_of_its_positions() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    let mut sure = 0;
    for _ in 0..20_000 {
        let test = condition(random, 1);
        let first = one_of(random, &[-1_000_000_000_000, -40, -3, 0, 1, 5, 60, 1_000_000_000_000]);
        let modulus = one_of(random, &[1, 2, 6]);
        let remainder = random.random_range(0..6) % modulus;
        let rising = Bounds::rising_from(first).with_remainder(modulus, remainder);
        let piles = [rising, rising.apply(Op::DivDown, Bounds::exactly(3)), Bounds::at_least(2)];
        let truth = test.truth(&env_of(&piles, 0, Bounds::ANY));
        if truth == Truth::Unknown {
            continue;
        }
        sure += 1;
        let near_and_far = (first..first + 24).chain([first.abs() * 2 + 1_000]);
        for a in near_and_far.filter(|a| a.rem_euclid(modulus) == remainder) {
            let holds = test.holds(&env_of(&[a, a.div_euclid(3), one_of(random, &[2, 3, 17, 5_000])], 0, 0));
            assert!(holds.is_err() || holds == Ok(truth == Truth::True), "{test} at a = {a}");
        }
    }
    assert!(sure > 4_000, "{sure}");
}

#[test]
fn endings_with_one_fingerprint_are_one_ending() {
    let random = &mut ChaCha8Rng::seed_from_u64(4);
    let start = [Expr::Int(1), Expr::Int(2), Expr::Var(Var::S)];
    let mut seen = std::collections::HashMap::new();
    let mut respelt = 0;
    for _ in 0..30_000 {
        let test = condition(random, 1);
        let on_plane = random.random_bool(0.5);
        let sizes = if on_plane { -7..7 } else { 0..14 };
        let earlier: &Expr = seen.entry(rules(test.clone(), on_plane).fingerprint(&start)).or_insert(test.clone());
        respelt += usize::from(*earlier != test);
        for _ in 0..8 {
            let piles = std::array::from_fn(|_| random.random_range(sizes.clone()));
            let env = env_of(&piles, 0, 0);
            if let Ok(left) = earlier.holds(&env)
                && let Ok(right) = test.holds(&env)
            {
                assert_eq!(left, right, "`{earlier}` and `{test}` at {env:?}");
            }
        }
    }
    assert!(respelt > 1_000, "{respelt}");
}

fn random_move(random: &mut ChaCha8Rng) -> Move {
    let effect = match random.random_range(0..8) {
        0 => Effect::Pass,
        1..4 => Effect::Whole((0..3).map(|_| number(random, 1)).collect()),
        _ => {
            let name_for_a = one_of(random, &[Var::X, Var::Each]);
            Effect::AnyPile(number(random, 2).substitute(|var| (var == Var::A).then_some(Expr::Var(name_for_a))))
        }
    };
    let first = random.random_range(-2..3);
    let each = Some([Expr::Int(first), Expr::Int(first + 2)]);
    let guard = random.random_bool(0.3).then(|| condition(random, 1));
    Move { effect, each, guard, once: false, by: None, text: None }
}

/// The piles after each legal move, by the expressions that the printers are given.
fn piles_by_successors(rules: &Rules, from: &Position) -> Vec<[i64; 3]> {
    let entry = &rules.moves[0];
    let mut reached = Vec::new();
    for chosen in entry.choices(3) {
        let next = rules.successor(entry, chosen, &rules.pile_names());
        let legal = next.condition(|_| true).unwrap_or(Expr::Bool(true));
        for each in entry.fixed_each().unwrap() {
            let mut env = from.env(chosen);
            env[Var::Each as usize] = each;
            // A move that is refused for one pile may not be computable for a later one.
            if legal.holds(&env) == Ok(true) {
                reached.push([0, 1, 2].map(|pile| next.piles[pile].eval(&env).unwrap()));
            }
        }
    }
    reached
}

#[test]
fn a_move_is_legal_by_its_expressions_just_where_it_is_legal_in_play() {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let mut legal = 0;
    let mut illegal = 0;
    for _ in 0..3_000 {
        let rules = Rules {
            piles: 3,
            on_plane: random.random_bool(0.2),
            has_unknown: false,
            moves: vec![random_move(&mut random)],
            no_repeat: None,
            end: Test { when: Expr::Bool(false), text: None },
            win: None,
            counting: Counting::Credited,
        };
        let from = Position::new([0; 3].map(|_| random.random_range(0..6)));
        let Ok(steps) = rules.steps(&from) else { continue };
        let in_play: Vec<[i64; 3]> = steps.iter().map(|step| step.to.piles).collect();
        assert_eq!(piles_by_successors(&rules, &from), in_play, "{} from {from:?}", rules.moves[0]);
        legal += in_play.len();
        let values_of_k = 3;
        illegal += values_of_k * rules.moves[0].choices(3).len() - in_play.len();
    }
    assert!(legal > 2_000 && illegal > 2_000, "{legal} legal and {illegal} illegal moves");
}
