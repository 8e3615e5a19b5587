//! `import` and `export`, of maps.

use std::fs;

use super::{LEDGE, exits, json_lines, refuses, text};

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn with(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }
}

#[test]
fn a_level_goes_out_as_a_dd2vtt_and_comes_back_with_its_picture() {
    let folder = Folder::new();
    let [table, level, picture, pdf] = ["a.dd2vtt", "b.ron", "b-background.png", "b.PDF"].map(|name| folder.path(name));
    text(&["export", LEDGE, "-o", &table, "--square", "8"]);
    assert!(text(&["import", &table, "-o", &level]).contains(&picture));
    assert!(text(&["check", &level]).contains("no errors, 1 warning"));
    assert!(text(&["export", &level, "-o", &pdf, "--paper", "letter", "--square", "8"]).contains("Letter"));
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF"));
    refuses(&["export", &level, "-o", &picture], &["choose another name"]);
    assert!(text(&["import", &picture, "-o", &level, "--columns", "3"]).starts_with("A picture, 3 x "));
}

#[test]
fn creatures_in_two_imported_rooms_meet_through_the_door() {
    let folder = Folder::new();
    let rooms = folder
        .with("rooms.txt", "\t\t\t\t\t\t\n\tF\tF\t\tF\tF\t\n\tF\tF\t\tF\tF\t\n\tF\tF\tDL\tF\tF\t\n\t\t\t\t\t\t\n");
    let pair = r#"creatures: [(kind: "orc", side: "red", at: "C2"), (kind: "orc", side: "blue", at: "E2")]"#;
    let level = folder.with("rooms.ron", text(&["import", &rooms]).replace("creatures: []", pair));
    let events = json_lines(&["run", &level, "--seed", "1"]);
    assert!(events.last().unwrap()["winner"].is_string());
    assert!(events.iter().any(|event| event["event"].as_str().unwrap().contains("door")));
}

#[test]
fn a_refusal_leaves_the_output_as_it_was() {
    let folder = Folder::new();
    let [level, picture, other] = ["a.ron", "a.png", "a.gif"].map(|name| folder.with(name, "mine"));
    for (bytes, cause) in [(&b""[..], "empty"), (b"{\"rects\": [", "cut short"), (b"Dear all,", "not a map")] {
        refuses(&["import", &folder.with("in", bytes), "-o", &level], &[cause]);
    }
    fs::File::create(folder.path("in")).unwrap().set_len((256 << 20) + 1).unwrap();
    refuses(&["import", &folder.path("in"), "-o", &level], &["256 MiB"]);
    refuses(&["import", &folder.with("in", "F\tF"), "-o", &level, "--square", "9"], &["only for a plain picture"]);
    refuses(&["import", &folder.path("in"), "-o", &picture], &["end the output's name in .ron"]);
    refuses(&["export", LEDGE, "-o", &picture, "--square", "9000"], &["512"]);
    refuses(&["export", LEDGE, "-o", &other], &[".png, .pdf or .dd2vtt"]);
    assert_eq!([level, picture, other].map(|path| fs::read_to_string(path).unwrap()), ["mine"; 3]);
}

#[test]
fn a_map_given_as_a_level_is_sent_to_import() {
    let folder = Folder::new();
    let map = folder.with("cell.json", r#"{"rects": [{"x": 0, "y": 0, "w": 2, "h": 2}]}"#);
    for command in ["run", "show", "check"] {
        assert!(exits(1, &[command, &map]).1.contains("`fivefoot import` will make one"));
    }
}

#[test]
fn check_tells_of_a_background_that_is_missing_or_outside_the_folder() {
    let folder = Folder::new();
    let level = r#"(format: 1, name: "A", map: ["."], creatures: [], background: (picture: "a.png", square: 9))"#;
    let level = folder.with("a.ron", level);
    assert!(exits(0, &["check", &level]).1.contains("no such file"));
    fs::create_dir(folder.path("a.png")).unwrap();
    assert!(exits(0, &["check", &level]).1.contains("not an ordinary file"));
    fs::remove_dir(folder.path("a.png")).unwrap();
    #[cfg(unix)]
    {
        let elsewhere = Folder::new();
        std::os::unix::fs::symlink(elsewhere.with("b.png", ""), folder.path("a.png")).unwrap();
        assert!(exits(0, &["check", &level]).1.contains("leads out of the encounter's folder"));
    }
}
