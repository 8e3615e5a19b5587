//! Words and options, as people type them.

use crate::content::words::nearest;
use crate::content::*;

#[test]
fn case_and_spacing_do_not_make_another_word() {
    assert_eq!(fold(" Hill  GIANT\u{a0}"), fold("hill-giant"));
    assert_eq!(fold("GROSSE ÉPÉE"), fold("große_épée"));
    assert_eq!(hyphenated(" Hill  GIANT "), "hill-giant");
    assert_eq!(titled("élan-vital"), "Élan vital");
    assert_eq!(lowered("Summon Monster III"), "summon monster III");
}

#[test]
fn the_nearest_word_is_offered_only_when_it_is_near() {
    let kinds = ["orc", "ogre", "goblin", "hobgoblin", "hill-giant"];
    for (typed, meant) in [("ork", "orc"), ("orge", "ogre"), ("hobgobiln", "hobgoblin"), ("giant", "hill-giant")] {
        assert_eq!(nearest(typed, kinds), Some(meant));
    }
    assert_eq!(nearest("unicorn", kinds), None);
}

#[test]
fn each_option_starts_at_its_first_value_and_changes_alone() {
    for plain in Rules::ALL.map(Options::of) {
        for (changed, value) in plain.offered().flat_map(|it| it.values.iter().map(move |&value| (it, value))) {
            let mut options = plain;
            options.set(changed.key, value).unwrap();
            for option in plain.offered() {
                let expected = if option.key == changed.key { value } else { option.values[0] };
                assert_eq!(options.get(option.key), Some(expected));
            }
            options.set(changed.key, changed.values[0]).unwrap();
            assert_eq!(options, plain);
        }
    }
}

#[test]
fn switches_take_true_and_false_and_slips_get_the_nearest_word() {
    let mut options = Options::default();
    options.set(" Wound-Stun", "TRUE").unwrap();
    options.set("skillful_criticals", "false").unwrap();
    assert!(options.d20().wound_stun && !options.d20().skillful_criticals);
    assert_eq!(options.set("helth", "separate").unwrap_err().nearest.as_deref(), Some("health"));
    assert_eq!(options.set("health", "seperate").unwrap_err().nearest.as_deref(), Some("separate"));
    assert!(options.set("health", "true").unwrap_err().to_string().ends_with("overflow, separate"));
}

#[test]
fn each_option_reaches_the_rules_under_its_own_name() {
    for plain in Rules::ALL.map(Options::of) {
        let read = |options: Options| match options.rules() {
            Rules::D20 => format!("{:?}", options.d20()),
            Rules::Undnd => format!("{:?}", options.undnd()),
            Rules::Fifth => format!("{:?}", options.fifth()),
        };
        for option in plain.offered().filter(|option| option.key != "stances") {
            let mut options = plain;
            options.set(option.key, option.values[1]).unwrap();
            let (before, after) = (read(plain), read(options));
            let changed: Vec<_> = after.split(',').filter(|field| !before.split(',').any(|it| it == *field)).collect();
            assert!(matches!(changed[..], [field] if field.contains(option.key)), "{}: {after}", option.key);
        }
    }
}
