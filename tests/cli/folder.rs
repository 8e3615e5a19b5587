//! The user's own content, and what it may and may not change.

use std::fs;

use super::*;

const STRONG_ORC: &str = r#"(format: 1, creatures: [(kind: "orc", like: "orc", hit_points: 99)])"#;

struct Home(tempfile::TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        fs::create_dir(home.0.path().join("content")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(home.0.path().join("content").join(name), text).unwrap());
        home
    }

    /// Run from inside it.
    #[track_caller]
    fn exits(&self, code: i32, arguments: &[&str]) -> (String, String) {
        let output = fivefoot(arguments).env("FIVEFOOT_HOME", self.0.path()).current_dir(&self.0).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{arguments:?}: {out}{error}");
        (out, error)
    }

    /// Two creatures of a kind, in `level.ron`.
    fn level(&self, kind: &str, more: &str) -> &'static str {
        let pair = format!(r#"(kind: "{kind}", side: "a", at: "A1"), (kind: "{kind}", side: "b", at: "B1")"#);
        let text = format!(r#"(format: 1, name: "A", map: [".."], creatures: [{pair}], {more})"#);
        fs::write(self.0.path().join("level.ron"), text).map(|()| "level.ron").unwrap()
    }
}

#[test]
fn what_is_shipped_uses_shipped_kinds() {
    let kinds = json_lines(&["show"]).into_iter().map(|it| format!("(kind: {0}, like: {0}, speed: 5)", it["kind"]));
    let slow = format!("(format: 1, creatures: [{}])", kinds.collect::<Vec<_>>().join(","));
    let home = Home::with(&[("slow.ron", &slow), ("broken.ron", "(")]);
    for command in [
        &["run", "ford", "--seed", "1"][..],
        &["run", "fever-road", "--seed", "1", "--brief"],
        &["simulate", "ford", "--seed", "1", "--runs", "2", "--compare", "health=overflow,separate", "--csv"],
    ] {
        assert!(home.exits(0, command) == exits(0, command), "{command:?}");
    }
}

#[test]
fn the_output_says_which_kinds_are_the_user_s() {
    let maul = r#"(format: 1, weapons: [(kind: "maul", like: "club")])"#;
    let home = Home::with(&[("mine.ron", STRONG_ORC), ("gear.ron", maul)]);
    let level = home.level("orc", "");
    for command in [
        &["simulate", level, "--runs", "1", "--seed", "1", "--json"][..],
        &["show", "orc", "--json"],
        &["check", level, "--json"],
        &["reach", level, "A1", "--json"],
    ] {
        let (out, said) = home.exits(0, command);
        let report: Value = serde_json::from_str(&out).unwrap();
        assert!(command[0] != "simulate" || report["own_kinds"][0] == "\"orc\" in mine.ron");
        assert_eq!(said, "From your content folder: \"orc\" in mine.ron.\n", "{command:?}");
    }
    let generated = home.exits(0, &["generate", "--terrain", "road", "--monsters", "orc", "--seed", "1"]);
    assert!(generated.1.contains("\"orc\" in mine.ron"));
    let own = r#"define: (creatures: [(kind: "orc", like: "goblin", weapons: ["maul"])])"#;
    assert_eq!(home.exits(0, &["show", home.level("orc", own)]).1, "From your content folder: \"maul\" in gear.ron.\n");
    assert_eq!(home.exits(0, &["show", home.level("goblin", "")]).1, "");
}

#[test]
fn a_broken_file_stops_what_needs_it_and_nothing_else() {
    let cook = r#"(format: 1, creatures: [(kind: "cook", like: "goblin")])"#;
    let chief = r#"(format: 1, creatures: [(kind: "chief", like: "orc")])"#;
    for (good, bad) in [("])", ""), ("99", "\"many\""), ("creatures", "creaturs"), ("\"orc\",", "\"orc,")] {
        let home = Home::with(&[("a.ron", &STRONG_ORC.replacen(good, bad, 1)), ("b.ron", cook), ("c.ron", chief)]);
        let level = home.level("cook", "");
        assert!(home.exits(0, &["run", level, "--seed", "1"]).1.contains("a.ron:1:"));
        if bad.is_empty() {
            home.exits(0, &["check", level]);
            home.exits(0, &["show", "orc", "--rules", "fifth"]);
        }
        for (command, kind) in [(["run", home.level("orc", "")], "orc"), (["show", "chief"], "chief")] {
            let said = home.exits(1, &command).1;
            assert!(said.contains(&format!("\"{kind}\" is in a file of yours that has a mistake")), "{said}");
        }
    }
}

#[test]
fn a_broken_table_stops_what_goes_by_it() {
    let (fumbles, table) = (r#"(format: 1, rules: "undnd", fumbles: [7"#, r#"(format: 1, encounters: [(kind: "orc""#);
    let home = Home::with(&[("a.ron", fumbles), ("b.ron", table)]);
    assert!(home.exits(1, &["run", home.level("orc", r#"rules: "undnd""#)]).1.contains("the table of fumbles"));
    assert!(home.exits(1, &["generate", "--terrain", "road"]).1.contains("the table of encounters"));
    home.exits(0, &["generate", "--terrain", "road", "--monsters", "orc"]);
}

#[test]
fn a_file_in_the_folder_is_checked_once_by_whatever_path() {
    let home = Home::with(&[("mine.ron", &STRONG_ORC.replace("99", "\"many\""))]);
    assert_eq!(home.exits(1, &["check", "content/mine.ron"]).0, "Checked 1 file: 1 error, no warnings.\n");
    let level = home.level("ork-chief", "");
    assert_eq!(home.exits(1, &["check", level, "./level.ron"]).0, "Checked 2 files: 2 errors, 1 warning.\n");
}
