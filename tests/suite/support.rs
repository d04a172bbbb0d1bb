//! A scratch folder to run kamni in.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use serde_json::Value;

pub const MANIFEST: &str = ".kamni-manifest";

pub const TWO_PILES: &str = "start: [7, S]
range: 1..92
moves:
  - x + 3
  - x * 2
end: a + b >= 100
questions:
  - { task: 19, when: mistake, ask: min }
  - { task: 20, when: petya_2, ask: two_smallest }
  - { task: 21, when: vanya_2, ask: min }
";

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn data(name: &str) -> String {
    fs::read_to_string(project_file("tests/data").join(name)).unwrap()
}

/// Each YAML document of the text.
pub fn documents(text: &str) -> Vec<Value> {
    let all = serde_yaml::Deserializer::from_str(text).map(|document| Value::deserialize(document).unwrap());
    all.filter(|document| !document.is_null()).collect()
}

pub fn numbers(list: &Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|number| number.as_i64().unwrap()).collect()
}

/// A problem's answers, a list for each question.
pub fn key(problem: &Value) -> Vec<Vec<i64>> {
    problem["questions"].as_array().unwrap().iter().map(|question| numbers(&question["answer"])).collect()
}

/// Each answer as a pupil writes it.
pub fn written_key(problem: &Value) -> Vec<String> {
    let written = |question: &Value| match (question["ask"].as_str(), &numbers(&question["answer"])[..]) {
        (Some("winner"), [0]) => "ничья".to_owned(),
        (Some("winner"), &[winner]) => {
            let player = winner as usize - 1;
            let name = &problem["players"][player];
            name.as_str().or(name[0].as_str()).unwrap_or(["Петя", "Ваня"][player]).to_owned()
        }
        (_, answer) => spaced(answer),
    };
    problem["questions"].as_array().unwrap().iter().map(written).collect()
}

pub fn spaced(answer: &[i64]) -> String {
    answer.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "expected `{text}` in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "expected `{text}` in:\n{}", self.stdout);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub struct Desk(tempfile::TempDir);

impl Desk {
    /// Its path has a space and Cyrillic in it, as a teacher's would.
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("Мои работы ").tempdir().unwrap())
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, content);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// With no-break spaces as plain ones.
    pub fn prose(&self, name: &str) -> String {
        self.read(name).replace('\u{a0}', " ")
    }

    pub fn unzipped(&self, archive: &str, member: &str) -> String {
        let mut text = String::new();
        let mut archive = zip::ZipArchive::new(fs::File::open(self.path(archive)).unwrap()).unwrap();
        archive.by_name(member).unwrap().read_to_string(&mut text).unwrap();
        text
    }

    /// Without a run's manifest.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != MANIFEST);
        names.sort();
        names
    }

    /// Every file under the folder with its bytes, and every folder with none.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, Option<Vec<u8>>> {
        let mut tree = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", entry.file_name().to_str().unwrap());
            let is_folder = entry.path().is_dir();
            tree.extend(if is_folder { self.tree(&name) } else { BTreeMap::new() });
            tree.insert(name.clone(), (!is_folder).then(|| self.bytes(&name)));
        }
        tree
    }

    /// Runs a command after some lines of `sh`, such as a `ulimit`.
    #[cfg(unix)]
    pub fn run_after(&self, setup: &str, line: &str) -> Ran {
        let script = format!("{setup}; exec \"$0\" {line} --lang en");
        Ran::of(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_kamni")]).current_dir(self.0.path()))
    }

    pub fn variants(&self, run: &str) -> Vec<Value> {
        documents(&self.read(&format!("{run}/variants.yaml")))
    }

    /// `line` is split at spaces; `more` arguments are passed whole.
    pub fn command(&self, line: &str, more: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kamni"));
        command.current_dir(self.0.path()).args(line.split_whitespace()).args(more).env_remove("CLICOLOR_FORCE");
        command.env("KAMNI_LANG", "en");
        command
    }

    pub fn run_with(&self, line: &str, more: &[&str]) -> Ran {
        Ran::of(&mut self.command(line, more))
    }

    pub fn run(&self, line: &str) -> Ran {
        self.run_with(line, &[])
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        self.run(line).exits(0)
    }
}

/// The verdicts of `kamni solve --json` on the first problem of the text.
pub fn solve(text: &str) -> Vec<Value> {
    let ran = Desk::with("p.yaml", text).run("solve p.yaml --json");
    assert!(ran.code < 2, "{}", ran.stderr);
    ran.json()[0]["questions"].as_array().unwrap().clone()
}

/// A problem with one question, from its keys written on one line each.
pub fn problem(start: &str, range: &str, moves: &[&str], end: &str, when: &str, ask: &str) -> String {
    let moves: String = moves.iter().map(|entry| format!("  - {entry}\n")).collect();
    format!(
        "start: {start}\nrange: {range}\nmoves:\n{moves}end: {end}\nquestions:\n  - {{ task: 19, when: {when}, ask: {ask} }}\n"
    )
}

pub fn recipe_names() -> Vec<String> {
    Desk::new().ok("recipes --json").json().iter().map(|recipe| recipe["name"].as_str().unwrap().to_owned()).collect()
}

/// The first of these programs that runs. A test that needs it is skipped without one, unless `KAMNI_REQUIRE_TOOLS` is set.
pub fn tool(names: &[&'static str]) -> Option<&'static str> {
    let flag = |name: &str| if name == "pdftotext" { "-v" } else { "--version" };
    let works = |name: &&str| Command::new(name).arg(flag(name)).output().is_ok_and(|output| output.status.success());
    let found = names.iter().copied().find(works);
    if found.is_none() {
        assert!(std::env::var_os("KAMNI_REQUIRE_TOOLS").is_none(), "{} is required, and was not found", names[0]);
        // Written past the test harness, which hides what a passing test prints.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped a test: {} was not found\n", names[0]).as_bytes(),
        )
        .unwrap();
    }
    found
}
