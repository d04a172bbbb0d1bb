//! A program written against the first release, using every public item. NEVER EDIT THIS FILE: if
//! it stops compiling or passing, a promise to users is broken.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use kamni::solver::{Game, Outcome, Solution, Status, solve};
use kamni::{Error, Fault, Problem, Result, Verdict};

fn is_plain_data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_small_value<T: Copy + Eq>() {}
fn is_error<T: std::error::Error + Display + From<std::io::Error>>() {}

#[test]
fn the_types_keep_their_traits() {
    is_plain_data::<(Problem, Verdict, Error, Fault, Status, Outcome)>();
    is_small_value::<(Fault, Status, Outcome)>();
    is_error::<Error>();
    let other_error: Result<u8, ()> = Err(());
    assert_eq!(other_error, std::result::Result::Err(()));
}

#[test]
fn problems_are_read_and_solved() -> Result<()> {
    let text = "id: demo\nstart: [S]\nmoves: [x + 1, x * 2]\nend: a >= 29\nquestions:\n\
                - { task: 20, when: petya_2, ask: two }\n- { task: 21, when: petya_2, ask: three }\n";
    let problems: Vec<Problem> = Problem::from_yaml(text)?;
    let id: String = problems[0].id();
    let verdicts: Vec<Verdict> = problems[0].solve()?;
    let found: Vec<(u32, Option<&[i64]>, Option<Fault>)> =
        verdicts.iter().map(|verdict| (verdict.task(), verdict.answer(), verdict.fault())).collect();
    assert_eq!(id, "demo");
    assert_eq!(found, [(20, Some(&[7, 13][..]), None), (21, None, Some(Fault::NoAnswer))]);
    assert!(Problem::from_yaml("")?.is_empty());

    let error: Error = Problem::from_yaml(&text.replace("moves", "movs")).unwrap_err();
    assert!(error.to_string().starts_with("input:3: unknown key `movs`"), "{error}");
    Ok(())
}

#[test]
fn faults_keep_their_names_and_their_order() {
    use Fault::{Ambiguous, NoAnswer, NotUnique, Unbounded, Undecided, WrongKey};
    let faults = BTreeSet::from([Undecided, WrongKey, Ambiguous, Unbounded, NotUnique, NoAnswer]);
    let names: Vec<&'static str> = faults.into_iter().map(Fault::name).collect();
    assert_eq!(names, ["no-answer", "not-unique", "unbounded", "ambiguous", "wrong-key", "undecided"]);
}

/// Only the required method.
struct Countdown;

impl Game for Countdown {
    type Position = u8;

    fn moves(&self, left: &u8, next: &mut Vec<u8>) -> Result<()> {
        next.extend([1, 2].iter().filter_map(|taken| left.checked_sub(*taken)));
        Ok(())
    }
}

/// Every method.
struct Climb;

impl Game for Climb {
    type Position = i64;

    fn moves(&self, height: &i64, next: &mut Vec<i64>) -> Result<()> {
        if *height < 0 {
            return Err(Error::new(String::from("underground")));
        }
        next.push(height + 1);
        Ok(())
    }

    fn status(&self, height: &i64) -> Result<Status> {
        Ok(match height {
            2 => Status::Lost,
            4 => Status::Won,
            _ => Status::Going,
        })
    }

    fn cannot_lose(&self, height: &i64) -> bool {
        *height > 4
    }
}

#[test]
fn any_game_is_solved() -> Result<()> {
    // These matches have no `_`, so neither enum may gain a variant.
    let plies = |outcome: Outcome| match outcome {
        Outcome::Win { plies } => i64::from(plies),
        Outcome::Loss { plies } => -i64::from(plies),
        Outcome::Draw => 0,
    };
    let is_over = |status: Status| match status {
        Status::Going => false,
        Status::Lost | Status::Won => true,
    };
    let countdown: Solution<u8> = solve::<Countdown>(&Countdown, [4])?;
    assert_eq!([3, 4, 9].map(|left| countdown.outcome(&left).map(plies)), [Some(-2), Some(3), None]);
    assert!(!is_over(Countdown.status(&0)?) && !Countdown.cannot_lose(&0));
    assert!(format!("{countdown:?}").starts_with("Solution"));

    let climb = solve(&Climb, vec![1, 3, 5])?;
    let tiers: [Option<u32>; 3] = [1, 3, 5].map(|height| climb.outcome(&height).and_then(Outcome::tier));
    assert_eq!((tiers, climb.outcome(&5)), ([Some(1), Some(2), None], Some(Outcome::Draw)));
    assert_eq!(solve(&Climb, [-1]).unwrap_err().to_string(), Error::new("underground").to_string());
    Ok(())
}

#[test]
fn the_command_is_run() {
    assert_eq!(kamni::run(["kamni", "--version"]), ExitCode::SUCCESS);
    assert_eq!(
        kamni::run(vec![OsString::from("kamni"), "solve".into(), "no such file.yaml".into()]),
        ExitCode::from(2)
    );
}
