//! Expedition files and saves.

use super::*;
use crate::content::shipped_expeditions;
use crate::narrate::{self, Line};

#[track_caller]
fn says(legs: &str, words: &str) {
    let mistakes = read(&text(&[""], legs, "")).map(drop).expect_err(words);
    assert!(mistakes.list.len() == 1 && mistakes.to_string().contains(words), "wanted: {words}\ngot: {mistakes}");
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_the_nearest_word() {
    let leg = |keys: &str| format!(r#"(name: "Road", miles: 9, terrain: "road", {keys})"#);
    says(r#"(name: "Road", miles: 9, terrain: "forrest")"#, "test.ron:4");
    says(r#"(name: "Road", miles: 9, terrain: "forrest")"#, "\"forest\"");
    says(r#"(name: "Road", miles: -2, terrain: "road")"#, "not a number of miles from 0.1 to 1000");
    says("", "may not be empty");
    says(&leg("road_chanse: 3"), "\"road_chance\"");
    says(&leg(r#"stops: [(name: "Far", at: 12)]"#), "from 0 to 9");
    says(&leg(r#"stops: [(name: "Den", foes: [(kind: "orgre")])]"#), "\"ogre\"");
    says(&leg(r##"stops: [(name: "Den", map: ["#."], party: ["A1"], foes: [(kind: "orc", at: "B1")])]"##), "in a wall");
    says(&leg(r#"stops: [(name: "Den", map: [".."], party: [], foes: [(kind: "orc", at: "B1")])]"#), "one for each");
    says(&leg(r#"camp_chance: 1, encounters: [(kind: "orc", terrain: ["caves"])]"#), "nothing that lives on the road");
}

fn has_every_rule(line: &Line) -> bool {
    assert!(narrate::rule(&line.rule).is_some(), "{line:?}");
    line.children.iter().all(has_every_rule)
}

#[test]
fn each_shipped_expedition_goes_on_from_a_save_at_every_step_as_it_would_have() {
    for name in shipped_expeditions() {
        let expedition = Arc::new(Expedition::shipped(name, Library::shipped()).unwrap());
        let (mut unbroken, mut resumed) = (Journey::new(expedition.clone(), 2), Journey::new(expedition.clone(), 2));
        let mut save = Save::new(&resumed);
        let lines = |journey: &mut Journey| -> Vec<_> {
            journey.take_passages().iter().flat_map(|passage| passage.lines(&expedition)).collect()
        };
        while unbroken.end().is_none() && unbroken.fights() < 2 {
            let told = lines(&mut unbroken);
            assert!(told == lines(&mut resumed) && told.iter().all(has_every_rule), "{name}");
            save.update(&resumed, Vec::new());
            resumed = serde_json::from_str::<Save>(&serde_json::to_string(&save).unwrap()).unwrap().journey().unwrap();
            for journey in [&mut unbroken, &mut resumed] {
                if journey.is_fighting() {
                    journey.fight_it_out(&mut Minds::new(Vec::new()));
                } else {
                    let order = Policy::Steady.order(journey);
                    assert!(journey.risks(&order).iter().all(|risk| narrate::rule(risk.rule).is_some()));
                    journey.obey(&order).unwrap();
                }
            }
        }
        assert_eq!(unbroken.company().members, resumed.company().members);
    }
}

#[test]
fn a_broken_save_says_why_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    Save::new(&Trip::new(&[""]).0).write(&path).unwrap();
    assert_eq!(Save::open(&path).unwrap().1.expedition().name, "Test");
    let good = String::from_utf8(crate::files::read(&path, 1).unwrap()).unwrap();
    for (text, cause) in [
        (good[..60].to_owned(), "damaged: EOF"),
        (good.replacen("\"format\":1", "\"format\":2", 1), "newer Fivefoot"),
        (good.replacen("\"place\":0", "\"place\":7", 1), "does not fit"),
        (good.replacen("club", "clob", 1), "no longer reads"),
    ] {
        crate::files::write(&path, text.as_bytes()).unwrap();
        let error = Save::open(&path).err().unwrap().to_string();
        assert!(error.contains("save.json") && error.contains(cause), "{error}");
        assert_eq!(crate::files::read(&path, 1).unwrap(), text.as_bytes());
    }
}
