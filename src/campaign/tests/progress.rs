//! The best results, as a file.

use super::*;
use crate::campaign::progress::{FILE, Progress, Win};

const WIN: Win = Win { opponent: Opponent::Quick, fallen: 1, rounds: 5 };

fn home_with(bytes: &[u8]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    files::write(&home.path().join(FILE), bytes).unwrap();
    home
}

#[test]
fn only_a_better_win_is_kept() {
    let home = tempfile::tempdir().unwrap();
    assert!(Progress::read(home.path()).is_blank());
    let wins = [
        (WIN, true),
        (WIN, false),
        (Win { rounds: 4, ..WIN }, true),
        (Win { fallen: 2, rounds: 1, ..WIN }, false),
        (Win { fallen: 0, rounds: 9, ..WIN }, true),
        (Win { opponent: Opponent::Brute, fallen: 0, rounds: 1 }, false),
        (Win { opponent: Opponent::Tactician, fallen: 3, rounds: 20 }, true),
    ];
    for (win, is_best) in wins {
        let before = Progress::read(home.path()).best("bridge");
        assert_eq!(Progress::read(home.path()).record("bridge", win), is_best, "{win:?}");
        assert_eq!(Progress::read(home.path()).best("bridge"), if is_best { Some(win) } else { before });
    }
}

#[test]
fn the_first_format_still_opens() {
    let home = home_with(include_bytes!("../../../tests/fixtures/format-1/best-results.json"));
    let progress = Progress::read(home.path());
    assert_eq!((progress.best("bridge"), progress.best("barrow"), &progress.problem), (Some(WIN), None, &None));
    assert_eq!(progress.best("toll gate.ron").map(|win| win.opponent), Some(Opponent::Tactician));
    assert!(progress.has_finished("moving") && !progress.has_finished("knockback"));
}

#[test]
fn each_broken_file_is_set_aside_whole_with_a_message() {
    let home = tempfile::tempdir().unwrap();
    for (number, text) in (1..).zip(["{\"format\": 1, \"lev", "[]", ""]) {
        files::write(&home.path().join(FILE), text.as_bytes()).unwrap();
        let (mut progress, aside) = (Progress::read(home.path()), format!("best-results.json.broken-{number}"));
        assert!(progress.problem.as_ref().is_some_and(|it| it.contains(&aside)), "{:?}", progress.problem);
        progress.finish("moving");
        assert_eq!(files::read(&home.path().join(aside), 1).unwrap(), text.as_bytes());
        assert!(Progress::read(home.path()).has_finished("moving"));
    }
}

#[test]
fn a_later_format_is_never_overwritten() {
    let text = br#"{"format": 2, "medals": []}"#;
    let home = home_with(text);
    let mut progress = Progress::read(home.path());
    progress.record("bridge", WIN);
    assert!(progress.problem.unwrap().contains("later version"));
    assert_eq!(files::read(&home.path().join(FILE), 1).unwrap(), text);
}
