//! Expedition files and saves.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use super::*;
use crate::content::shipped_expeditions;
use crate::platform::parallel;
use crate::present::narrate::{self, Line};
use crate::rules::tests::properties::leaves;
use crate::rules::travel::tests::Outing;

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
        let expedition = Arc::new(Expedition::shipped(name).unwrap());
        let (mut unbroken, mut resumed) = (Journey::new(expedition.clone(), 2), Journey::new(expedition.clone(), 2));
        let mut save = Save::new(&resumed);
        let lines = |journey: &mut Journey| Passage::lines(&journey.take_passages(), &expedition);
        while unbroken.end().is_none() && unbroken.fights() < 2 {
            let told = lines(&mut unbroken);
            assert!(told == lines(&mut resumed) && told.iter().all(has_every_rule), "{name}");
            save.update(&resumed, Vec::new());
            resumed = serde_json::from_str::<Save>(&serde_json::to_string(&save).unwrap())
                .unwrap()
                .journey("".as_ref())
                .unwrap();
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
        assert_eq!(unbroken.party().stored(), resumed.party().stored());
    }
}

#[test]
fn a_broken_save_says_why_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    Save::new(&Trip::new(&[""]).0).write(&path).unwrap();
    assert_eq!(Save::open(&path).unwrap().1.expedition().name, "Test");
    let good = String::from_utf8(crate::platform::files::read(&path, 1).unwrap()).unwrap();
    let bare = format!("{}}}", good.rsplit_once(",\"checksum\"").unwrap().0);
    assert!(Save::read(&path, bare.as_bytes()).is_ok());
    for (text, cause) in [
        (good.replacen("\"fights\":0", "\"fights\":1", 1), "changed since it was saved"),
        (good[..60].to_owned(), "damaged: it is cut short"),
        (good.replacen("\"format\":1", "\"format\":2", 1), "newer Fivefoot"),
        (bare.replacen("\"place\":0", "\"place\":7", 1), "does not fit"),
        (bare.replacen("club", "clob", 1), "no longer reads"),
    ] {
        crate::platform::files::write(&path, text.as_bytes()).unwrap();
        let error = Save::open(&path).err().unwrap().to_string();
        assert!(error.contains("save.json") && error.contains(cause), "{error}");
        assert_eq!(crate::platform::files::read(&path, 1).unwrap(), text.as_bytes());
    }
}

/// All that the screen asks of a journey, and its next few steps.
fn go_on(mut journey: Journey) {
    for _ in 0..3 {
        let party = journey.party();
        party.living().for_each(|who| drop(party.conditions(who.id)));
        journey.deeds().into_iter().for_each(|deed| drop(journey.risks(&Order::Do(deed))));
        match journey.end() {
            Some(_) => return,
            None if journey.is_fighting() => _ = journey.fight_it_out(&mut Minds::new(Vec::new())),
            None => {
                let order = Policy::Steady.order(&journey);
                journey.risks(&order);
                journey.obey(&order).unwrap();
            }
        }
        Passage::lines(&journey.take_passages(), journey.expedition());
    }
}

#[test]
fn a_save_with_any_one_value_changed_is_refused_or_can_be_played() {
    let mut saves = Vec::new();
    for (rules, kind, hurt) in
        [("d20", "cleric-4", "vitality"), ("undnd", "cleric-4", "hits"), ("fifth", "cleric-5", "vitality")]
    {
        let den = r#"stops: [(name: "Den", at: 1, map: [".."], party: ["A1"], foes: [(kind: "goblin", at: "B1")])]"#;
        let mut outing = Outing::new(&format!(r#"rules: "{rules}", party: [(kind: "{kind}", {hurt}: 9)]"#), den);
        outing.camp(1, 2);
        saves.push(json!(Save::new(&outing.0)));
        outing.march(1);
        saves.push(json!(Save::new(&outing.0)));
    }
    let values = [json!(0), json!(255), json!(i32::MIN), json!(i32::MAX), json!(u32::MAX), json!(true), Value::Null];
    let spots = saves.iter().flat_map(|save| leaves(save, "").into_iter().map(move |path| (save, path)));
    let edits: Vec<_> = spots.flat_map(|spot| values.iter().map(move |value| (spot.clone(), value))).collect();
    let panics = |((save, path), value): &((&Value, String), &Value)| {
        let mut edited = (*save).clone();
        let old = std::mem::replace(edited.pointer_mut(path).unwrap(), (*value).clone());
        let Some(save) = serde_json::from_value::<Save>(edited).ok().filter(|_| old != **value) else { return false };
        catch_unwind(AssertUnwindSafe(|| save.journey("".as_ref()).map(go_on))).is_err()
    };
    let check =
        |index| edits.get(index as usize).map(|edit| panics(edit).then(|| format!("{} = {}", edit.0.1, edit.1)));
    let mut failed = Vec::new();
    parallel::in_order(edits.len() as u64, None, || check, |failure| failed.extend(failure));
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn a_save_whose_party_is_dead_before_a_fight_is_refused() {
    let den = r#"(name: "Road", miles: 9, terrain: "road", stops: [(name: "Den", at: 0, foes: [(kind: "orc")])])"#;
    let mut save = json!(Save::new(&Trip::along(&[""], den, "", 0).0));
    save["members"][0]["pools"] = json!([0, -10]);
    let cause = serde_json::from_value::<Save>(save).unwrap().journey("".as_ref()).err().unwrap();
    assert!(cause.contains("damaged: nobody in the party is alive"), "{cause}");
}

#[test]
fn a_saved_journey_takes_its_tokens_wherever_it_is_saved() {
    let [home, first, second] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let file = home.path().join("road.ron");
    std::fs::write(&file, text(&[r#"token: "thora.png""#], OPEN_ROAD, "")).unwrap();
    std::fs::write(home.path().join("thora.png"), "her face").unwrap();
    let expedition = Expedition::open(file.to_str().unwrap(), Library::shipped()).unwrap();
    let mut save = Save::new(&Journey::new(Arc::new(expedition), 0));
    drop(home);
    for folder in [first, second] {
        let path = folder.path().join("save.json");
        save.write(&path).unwrap();
        let (again, journey) = Save::open(&path).unwrap();
        let token = journey.expedition().party[0].placement.creature.token.clone().unwrap();
        assert_eq!(token.file.unwrap().read().unwrap(), b"her face");
        save = again;
    }
}
