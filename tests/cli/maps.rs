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
    assert!(text(&["import", &picture, "-o", &level, "--columns", "3", "--force"]).starts_with("A picture, 3 x "));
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

#[test]
fn no_command_replaces_other_content_without_force() {
    let folder = Folder::new();
    let map = folder.with("cell.tsv", "F\tF");
    for (command, name) in [
        (&["import", &map, "-o"][..], "a.ron"),
        (&["generate", "--terrain", "road", "--monsters", "orc", "--seed", "1", "-o"], "b.ron"),
        (&["export", LEDGE, "--square", "4", "-o"], "c.pdf"),
        (&["odds", LEDGE, "B2", "Grak", "--png"], "d.png"),
        (&["reach", LEDGE, "Grak", "--png"], "e.png"),
    ] {
        let path = folder.with(name, "mine");
        let command = [command, &[&path]].concat();
        refuses(&command, &[name, "--force"]);
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        text(&[&command[..], &["--force"]].concat());
        assert_ne!(fs::read(&path).unwrap(), b"mine");
        text(&command);
    }
}

#[test]
fn a_refused_import_writes_no_picture() {
    let folder = Folder::new();
    refuses(&["import", "tests/pictures/red-blue.jpg", "-o", &folder.with("a.ron", "mine")], &["--force"]);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
}

#[test]
fn a_handout_is_angled_on_request_and_only_as_a_png() {
    let folder = Folder::new();
    let png = folder.path("a.png");
    assert!(text(&["export", "bridge", "--angled", "--width", "300", "-o", &png]).contains("from an angle"));
    let width = u32::from_be_bytes(fs::read(&png).unwrap()[16..20].try_into().unwrap());
    assert!((240..=300).contains(&width), "{width}");
    refuses(&["export", "bridge", "--angled", "-o", &folder.path("a.pdf")], &["only a PNG can be angled"]);
}

#[test]
fn no_picture_shows_the_secret_room_unless_it_is_asked_for() {
    const SECRET: &str = "tests/levels/secret-room.ron";
    let (folder, level) = (Folder::new(), fs::read_to_string(SECRET).unwrap());
    let rock = level.lines().filter(|line| !line.contains("bugbear")).collect::<Vec<_>>().join("\n");
    // Without a goal, a level with one side would be over before anyone moved.
    let rock = rock.replace("format: 1,", "format: 1, goal: (reach: \"F2\"),");
    let rock = folder.with("rock.ron", rock.replace("#...#", "#####").replace("?...#", "#####"));
    let png = folder.path("a.png");
    for command in [
        &["export", "--square", "9", "-o", &png][..],
        &["reach", "B3", "--png", &png],
        &["odds", "B3", "--move", "F3", "--png", &png],
    ] {
        let picture = |level: &str, more: &[&str]| {
            text(&[&[command[0], level, "--force"], &command[1..], more].concat());
            fs::read(&png).unwrap()
        };
        let safe = picture(SECRET, &[]);
        assert!(safe == picture(&rock, &[]) && safe != picture(SECRET, &["--secrets"]), "{command:?}");
    }
    refuses(&["reach", SECRET, "bugbear", "--png", &folder.path("b.png")], &["--secrets"]);
}

#[test]
fn a_name_that_no_font_can_draw_is_told_of() {
    let folder = Folder::new();
    let level = fs::read_to_string("tests/levels/far-names.ron").unwrap().replace("勇者", "\u{378}");
    let (_, said) = exits(0, &["export", &folder.with("a.ron", level), "-o", &folder.path("a.png"), "--square", "9"]);
    assert!(said.contains("no font") && said.contains("U+0378"), "{said}");
}
