//! Nothing is lost: not to a second run, a kill, a full disk or two commands at once.

use std::process::{Child, Stdio};

use crate::support::{Desk, documents};

fn spawn(desk: &Desk, line: &str) -> Child {
    desk.command(line, &[]).stdout(Stdio::null()).spawn().unwrap()
}

/// Waits until `ready`, which must come while the command still runs.
fn when(child: &mut Child, ready: impl Fn() -> bool) {
    while !ready() {
        assert!(child.try_wait().unwrap().is_none(), "the command ended before it could be stopped");
        std::thread::yield_now();
    }
}

fn start_long_run(desk: &Desk) -> Child {
    desk.ok("generate -n 1 --format md --out run");
    let mut child = spawn(desk, "generate two-piles -n 3000 --format md --out run --force");
    when(&mut child, || desk.list(".").iter().any(|name| desk.path(&format!("{name}/run/pictures")).exists()));
    child
}

#[test]
fn a_run_is_replaced_only_when_forced_and_other_files_stay() {
    let desk = Desk::new();
    desk.ok("generate -n 2 --format md --out run");
    desk.write("run/мои заметки.txt", "важно");
    let key = desk.read("run/variants.yaml");
    desk.run("generate -n 1 --format yaml --out run").exits(1).complains("--force");
    assert_eq!(desk.read("run/variants.yaml"), key);
    desk.ok("generate -n 1 --format yaml --out run --force");
    assert_eq!(
        (desk.list("run"), desk.list(".")),
        (vec!["variants.yaml".into(), "мои заметки.txt".into()], vec!["run".into()])
    );
    desk.ok("generate -n 1 --format md --out run --force");
    desk.write("run/tasks.md", "правка");
    desk.write("run/pictures/мой.png", "рисунок");
    desk.ok("generate -n 1 --format md --out run --force").complains("tasks.old-1.md");
    assert_eq!([desk.read("run/tasks.old-1.md"), desk.read("run/pictures/мой.png")], ["правка", "рисунок"]);
    desk.write("documents/letter.txt", "");
    desk.run("generate --out documents --force").exits(1).complains("other files");
}

#[test]
fn a_killed_run_leaves_the_earlier_one_whole_and_is_swept_by_the_next() {
    let desk = Desk::new();
    let mut child = start_long_run(&desk);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((desk.variants("run").len(), desk.read("run/tasks.md").matches("Вариант").count()), (1, 1));
    desk.ok("generate -n 1 --format yaml --out next");
    assert_eq!(desk.list("."), ["next", "run"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_cleans_up_after_itself() {
    let desk = Desk::new();
    let mut child = start_long_run(&desk);
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!((desk.list("."), desk.variants("run").len()), (vec!["run".to_owned()], 1));
}

/// A limit on file size stands for a full disk, and with `trap` unset it is a kill in mid-write.
#[cfg(unix)]
#[test]
fn a_bank_write_that_stops_partway_loses_nothing() {
    for trap in ["trap '' XFSZ;", ""] {
        let desk = Desk::new();
        desk.ok("bank add bank.yaml -n 5");
        let before = desk.read("bank.yaml");
        let script = format!("{trap} ulimit -c 0; ulimit -f 16; exec \"$0\" bank add bank.yaml -n 200");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_kamni")]).current_dir(desk.path(".")).output().unwrap();
        assert_eq!(output.status.code(), (!trap.is_empty()).then_some(1));
        assert_eq!(desk.read("bank.yaml"), before);
        desk.ok("bank add bank.yaml -n 1").says("now holds 6");
        assert_eq!(desk.list("."), [".bank.yaml.lock", "bank.yaml"]);
    }
}

#[test]
fn commands_that_add_at_once_all_get_their_turn() {
    let desk = Desk::new();
    let children: Vec<Child> = (0..6).map(|_| spawn(&desk, "bank add bank.yaml two-piles -n 50 --seed 1")).collect();
    children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    let ids: std::collections::HashSet<String> =
        documents(&desk.read("bank.yaml")).iter().map(|problem| problem["id"].to_string()).collect();
    assert_eq!(ids.len(), 300);
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Desk::new().command("recipes", &[]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
