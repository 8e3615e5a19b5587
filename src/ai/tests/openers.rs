//! First steps that are worth what they open, and getting an ability to where it tells.

use super::*;

const SPELL: Verb = Verb::Cast(SpellId(0));

#[test]
fn it_grapples_for_the_sake_of_what_it_does_to_one_that_it_holds() {
    let drain = r#"special_attacks: [(name: "Drain", when: "grapples", effects: [(negative_levels: 2)])],"#;
    for (special, grapples) in [(drain, true), ("", false)] {
        let keys = format!(r#"{special} weapons: [(kind: "slam", damage: "1d6")], base_attack: 10"#);
        let mut battle = staged(&FIELD, "", &[("orc", "us", "C3", &keys), ("fighter-4", "them", "D3", "")]);
        assert_eq!(verbs(&mut battle).contains(&Verb::Maneuver(Maneuver::Grapple)), grapples);
    }
}

#[test]
fn of_two_hindrances_it_picks_the_one_that_another_ability_needs() {
    let hex = |status| format!(r#"(name: "{status}", shape: "target", effects: [(condition: "{status}")])"#);
    for (needed, pick) in [("shaken", 0), ("sickened", 1)] {
        let doom = format!(r#"(name: "Doom", shape: "target", only: ["{needed}"], effects: [(slay: true)])"#);
        let keys = format!("special_attacks: [{}, {}, {doom}]", hex("shaken"), hex("sickened"));
        let mut battle = staged(&FIELD, "", &[("orc", "us", "C3", &keys), ("ogre", "them", "F3", "")]);
        assert_eq!(verbs(&mut battle)[0], Verb::Cast(SpellId(pick)));
    }
}

#[test]
fn it_walks_into_range_of_a_ray() {
    let keys = r#"special_attacks: [(name: "Ray", shape: "ray", range: 35, effects: [(damage: "30", type: "force")])]"#;
    let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", keys), ("ogre", "them", "K3", "")]);
    assert_eq!(verbs(&mut battle)[..2], [Verb::Move(Gait::Walk), SPELL]);
}

#[test]
fn it_does_not_send_its_last_enemy_away_for_a_while() {
    let keys = r#"special_attacks: [(name: "Exile", shape: "target", rounds: 10, effects: [(condition: "ethereal")])]"#;
    let all = [("orc", "us", "A3", keys), ("ogre", "them", "D3", ""), ("ogre", "them", "Z3", "")];
    assert_eq!([2, 3].map(|count| verbs(&mut staged(&FIELD, "", &all[..count])).contains(&SPELL)), [false, true]);
}

#[test]
fn it_feeds_on_one_that_it_has_charmed() {
    let keys = r#"special_attacks: [
        (name: "Charm", shape: "target", range: 5, uses: 1, effects: [(condition: "charmed")]),
        (name: "Kiss", shape: "touch", only: ["charmed"], effects: [(damage: "40", type: "force")]),
    ], base_attack: 30"#;
    let all = [("orc", "us", "A3", keys), ("fighter-4", "them", "B3", ""), ("ogre", "them", "Z3", "")];
    let done = unopposed(&mut staged(&FIELD, "", &all), 2);
    assert!(done.contains(&SPELL) && done.contains(&Verb::Cast(SpellId(1))), "{done:?}");
}

#[test]
fn it_takes_a_mixed_blessing_before_it_strikes_if_that_gains_more_than_it_costs() {
    for (penalty, is_taken) in [(-2, true), (-20, false)] {
        let keys = format!(
            r#"special_attacks: [(name: "Frenzy", when: "free action", shape: "self",
                effects: [(modifier: 4, to: ["strength"]), (modifier: {penalty}, to: ["defense"])])]"#
        );
        let done = verbs(&mut staged(&FIELD, "", &[("orc", "us", "A3", &keys), ("ogre", "them", "B3", "")]));
        assert_eq!(done.iter().position(|&it| it == SPELL), is_taken.then_some(0), "{done:?}");
        assert!(has_attacked(&done));
    }
}

#[test]
fn it_makes_darkness_that_blinds_only_its_enemy() {
    let gloom = r#"blindsight: 60, special_qualities: [(name: "Gloom", when: "free action", shape: "self",
        effects: [(condition: "shrouded"), (ends: ["glowing"])])]"#;
    for (foe, is_made) in [("", true), ("blindsight: 60", false)] {
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", gloom), ("ogre", "them", "B3", foe)]);
        assert_eq!(verbs(&mut battle).contains(&SPELL), is_made, "{foe}");
    }
}

#[test]
fn it_hurls_an_enemy_farther_than_that_can_walk_back() {
    for (feet, is_hurled) in [(60, true), (10, false)] {
        let keys = format!(
            r#"special_attacks: [(name: "Gust", when: "free action", shape: "target", effects: [(push: {feet})])]"#
        );
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", &keys), ("ogre", "them", "B3", SWORD_ONLY)]);
        assert_eq!(verbs(&mut battle).contains(&SPELL), is_hurled, "{feet}");
    }
}

#[test]
fn an_aura_is_worth_what_it_does_to_all_within_it() {
    let keys = r#"weapons: [(kind: "slam", damage: "1")], special_attacks: [
        (name: "Halo", shape: "self", rounds: 2,
            effects: [(grant: (when: "near", shape: "burst", feet: 15, effects: [(damage: "8", type: "force")]))]),
        (name: "Bolt", shape: "target", effects: [(damage: "12", type: "force")]),
    ]"#;
    let all = [("orc", "us", "A3", keys), ("ogre", "them", "B3", ""), ("ogre", "them", "B1", "")];
    let first = [2, 3].map(|count| verbs(&mut staged(&FIELD, "", &all[..count]))[0]);
    assert_eq!(first, [Verb::Cast(SpellId(1)), SPELL]);
}

#[test]
fn it_wards_itself_only_against_what_an_enemy_has() {
    let ward =
        r#"special_qualities: [(name: "Ward", when: "free action", shape: "self", effects: [(immune: ["death"])])]"#;
    let curse = r#"special_attacks: [(name: "Doom", shape: "touch", descriptor: "death", effects: [(slay: true)])]"#;
    for (foe, wards) in [(curse, true), ("", false)] {
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", ward), ("ogre", "them", "B3", foe)]);
        assert_eq!(verbs(&mut battle).contains(&SPELL), wards);
    }
}

#[test]
fn it_tries_no_hold_on_one_that_nothing_holds() {
    let pin = r#"special_attacks: [(name: "Pin", when: "free action", shape: "target", effects: [(hold: "pin")])]"#;
    let free = r#"special_qualities: [(name: "Oil", when: "always", effects: [(quality: "freedom of movement")])]"#;
    for (foe, tries) in [("", true), (free, false)] {
        let mut battle = staged(&FIELD, "", &[("orc", "us", "A3", pin), ("fighter-4", "them", "B3", foe)]);
        assert_eq!(verbs(&mut battle).contains(&SPELL), tries);
    }
}
