use serde_json::json;

use crate::support::{Desk, data, problem};

#[test]
fn the_parity_game_has_the_tiers_of_the_tutorial() {
    let desk = Desk::with("p.yaml", data("tutorials.yaml"));
    for options in ["", "--depth 4"] {
        let report = &desk.ok(&format!("analyze p.yaml --id parity --json {options}")).json()[0];
        assert_eq!(report["tiers"][1], json!({ "tier": 2, "values": [25, 26] }));
        assert_eq!(report["tiers"][2], json!({ "tier": 3, "values": [30, 31, 75, 76, 77, 78, 79, 80] }));
        assert_eq!(report["tiers"][3], json!({ "tier": 4, "values": [32, 36, 81, 82] }));
    }
    desk.ok("analyze p.yaml --id parity --depth 4")
        .says("30, 31, 75..80")
        .says("V, Vanya wins: 25, 26, 32, 36, 81, 82");
}

#[test]
fn a_position_gets_its_group_and_its_winning_moves() {
    let desk = Desk::with("p.yaml", problem("[3, S]", "1..16", &["x + 1", "x * 2"], "a + b >= 20", "petya_1", "min"));
    let at = |position: &str| desk.ok(&format!("analyze p.yaml --json --position {position}")).json().remove(0);
    assert_eq!((&at("3,8")["group"], &at("3,8")["winning_moves"]), (&json!("П1"), &json!([])));
    assert_eq!((&at("2,10")["group"], &at("2,10")["winning_moves"][0]), (&json!("В1"), &json!([2, 20])));
    assert_eq!(at("6,6")["group"], "П1");
    desk.run("analyze p.yaml --position 5").exits(2).complains("the game has 2");
}

#[test]
fn the_chart_is_coloured_only_where_colour_is_wanted() {
    let desk = Desk::with("p.yaml", data("tutorials.yaml"));
    let plain = desk.ok("analyze p.yaml --id two-piles").says(">    7").says("П1");
    assert!(!plain.stdout.contains('\u{1b}'));
    let forced = desk.command("analyze p.yaml", &[]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(forced.stdout.contains(&0x1b));
}
