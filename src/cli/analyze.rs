//! `kamni analyze`.

use std::path::PathBuf;

use super::terminal::{Finding, Terminal, ranges};
use super::{chart, disk, values};
use crate::app::analyze::{Analysed, GameReport, Inquiry, PositionReport, Standing, Tier, Unknowns, analyze};
use crate::message::Message;
use crate::question::Player;
use crate::rules::Piles;
use crate::{Result, limits};

const MOST_TIERS_PRINTED: usize = 60;
const MOST_PAIRS_PRINTED: usize = 12;
/// The least width of the column that says who wins a tier, and in how many moves.
const LEAST_FATE_WIDTH: usize = 12;

#[derive(clap::Args)]
pub struct AnalyzeArgs {
    file: PathBuf,
    #[arg(long)]
    id: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::whole(1..=2 * limits::QUESTION_DEPTH))]
    depth: Option<u32>,
    #[arg(long, value_name = "S", value_parser = values::whole(0..=i64::MAX))]
    to: Option<i64>,
    #[arg(long, value_delimiter = ',', value_name = "PILES", value_parser = values::pile, allow_hyphen_values = true)]
    position: Vec<i64>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: AnalyzeArgs, terminal: &Terminal) -> Result<Finding> {
    let inquiry =
        Inquiry { id: args.id, depth: args.depth, to: args.to, position: args.position, with_chart: !args.json };
    let mut failed = false;
    analyze(disk::problems(&args.file, terminal)?, &inquiry, terminal, |analysed| match analysed {
        // A game comes with no chart only under `--json`.
        Analysed::Game(game, None) => terminal.json(&game),
        Analysed::Game(game, Some(game_chart)) => terminal.result(format_args!(
            "{}\n{}",
            describe_game(&game, terminal),
            chart::draw(&game_chart, game.last, terminal)
        )),
        Analysed::Position(position) if args.json => terminal.json(&position),
        Analysed::Position(position) => terminal.result(describe_position(&position, terminal)),
        Analysed::TooLarge(error) => {
            terminal.error(&error);
            failed = true;
            Ok(())
        }
    })?;
    Ok(Finding::faults_if(failed))
}

/// The values of S as ranges, or the first few pairs (K, S) and how many there are in all.
fn listing(values: &[Unknowns]) -> Message {
    let mut singles = Vec::new();
    let mut pairs = Vec::new();
    for value in values {
        match value {
            Unknowns::One(s) => singles.push(*s),
            Unknowns::Pair([k, s]) if pairs.len() < MOST_PAIRS_PRINTED => pairs.push(format!("({k}, {s})")),
            Unknowns::Pair(_) => return Message::InAll { values: pairs.join(" "), count: values.len() },
        }
    }
    if pairs.is_empty() { ranges(&singles) } else { Message::verbatim(pairs.join(" ")) }
}

fn describe_game(game: &GameReport, terminal: &Terminal) -> String {
    let say = |message| terminal.say(&message);
    let heading = say(Message::GameHeading { start: game.start.clone(), first: game.first, last: game.last });
    let cut = if game.cut { format!(" {}", say(Message::RangeGoesOn)) } else { String::new() };
    let mut text = format!("{}: {heading}{cut}\n", console::style(&game.id).bold());
    let fate = |Tier { tier, .. }: &Tier| {
        let player = if tier % 2 == 1 { Player::Petya } else { Player::Vanya };
        say(Message::TierFate { player: player.to_string(), moves: tier.div_ceil(2) })
    };
    let fates: Vec<String> = game.tiers.iter().take(MOST_TIERS_PRINTED).map(fate).collect();
    let width = fates.iter().map(|fate| fate.chars().count()).fold(LEAST_FATE_WIDTH, usize::max);
    for (Tier { tier, values }, fate) in game.tiers.iter().zip(fates) {
        text += &format!("  R{tier:<3} {fate:<width$} {}\n", say(listing(values)));
    }
    if game.tiers.len() > MOST_TIERS_PRINTED
        && let Some(deepest) = game.tiers.last()
    {
        text += &format!("  {}\n", say(Message::MoreTiers { deepest: deepest.tier }));
    }
    let mut totals = vec![(Message::PetyaWins, &game.petya), (Message::VanyaWins, &game.vanya)];
    if !game.drawn.is_empty() {
        totals.push((Message::Drawn, &game.drawn));
    }
    if !game.deeper.is_empty() {
        totals.push((Message::Deeper, &game.deeper));
    }
    for (name, values) in totals {
        text += &format!("  {}\n", say(listing(values).about(name)));
    }
    text
}

fn describe_position(report: &PositionReport, terminal: &Terminal) -> String {
    let Standing { position, tier, winner, moves, group, drawn } = &report.standing;
    let position = Piles(position).to_string();
    // With no winner, Vanya is only a placeholder: the messages for a drawn or undecided position have no fate.
    let fate = Box::new(Message::MoverFate { player: winner.unwrap_or(Player::Vanya).to_string() });
    if report.over {
        return format!("{}: {}", report.id, terminal.say(&Message::PositionOver { position, fate }));
    }
    let standing = match (group.clone(), *tier, *moves) {
        (Some(group), Some(tier), Some(moves)) => Message::PositionDecided { position, group, tier, fate, moves },
        _ if *drawn => Message::PositionDrawn { position },
        _ => Message::PositionUndecided { position },
    };
    let winning_moves = if report.winning_moves.is_empty() {
        Message::NoWinningMoves
    } else {
        let positions: Vec<String> = report.winning_moves.iter().map(|to| Piles(to).to_string()).collect();
        Message::WinningMoves { positions: positions.join(", ") }
    };
    format!("{}: {}\n  {}", report.id, terminal.say(&standing), terminal.say(&winning_moves))
}
