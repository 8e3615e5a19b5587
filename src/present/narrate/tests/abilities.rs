//! What a top line says of an ability.

use super::*;

/// Those of a fight between an orc with these keys and one that cannot hurt it.
fn top_lines(keys: &str) -> Vec<String> {
    let text = format!(
        r#"(format: 1, name: "Pair", map: [".."], creatures: [
        (kind: "orc", name: "A", side: "a", at: "A1", base_attack: 5, hit_points: 900, {keys}),
        (kind: "orc", name: "X", side: "b", at: "B1", hit_dice: 9, saves: (will: 90), reduction: "50/magic")])"#
    );
    let mut battle = rules::start(Arc::new(Encounter::read("pair", &text, Library::shipped()).unwrap()));
    let mut events = Vec::new();
    let keep = |battle: &mut Battle| {
        events.extend(battle.take_events());
        Ok::<(), ()>(())
    };
    simulate::fight(&mut battle, &mut crate::ai::Minds::new(Vec::new()), 1, keep).unwrap();
    log_of(&battle, &events).roots().map(|line| line.text.clone()).collect()
}

#[test]
fn a_hit_that_only_drains_is_not_called_harmless() {
    let lines = top_lines(r#"special_attacks: [(name: "Chill", when: "hits", effects: [(negative_levels: 1)])]"#);
    assert!(lines.iter().any(|line| line.starts_with("A hits X: takes a negative level")), "{lines:#?}");
    assert!(!lines.iter().any(|line| line.starts_with("A hits X, but does no harm")), "{lines:#?}");
}

#[test]
fn an_aura_that_is_resisted_says_so() {
    let lines = top_lines(
        r#"special_qualities: [(name: "Reek", when: "near", shape: "burst", feet: 10, save: "will", effects: [(condition: "shaken")])]"#,
    );
    assert!(lines.iter().any(|line| line == "A's reek reaches X: resists."), "{lines:#?}");
}
