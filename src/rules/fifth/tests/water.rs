//! Deep water, climb speeds and burrowing.

use super::*;
use crate::battle::water::DIVE;
use crate::rules::fifth::harm::healing;
use crate::rules::travel::tests::Outing;

fn moved(play: &Play, who: char) -> i32 {
    play.fighter(who).get::<crate::rules::common::routes::Moved>().spent.0
}

#[test]
fn fifth_swimming_costs_double_without_a_swim_speed() {
    let mut play = scene("Awwww.X").begin();
    play.walk('A', "B1 C1 D1", []);
    assert!(moved(&play, 'A') == 30 && play.is('A', "Swimming") && play.can('A', Verb::Attack(MAIN)));
    play.walk('A', "E1 F1", []);
    assert!(moved(&play, 'A') == 45 && !play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn fifth_swimming_takes_what_it_has_moved_off_either_speed() {
    let start = || scene("Awwwwww.. ........X").with('A', "speed: 20, swim: 30").begin();
    let mut play = start();
    play.walk('A', "B1 C1 D1 E1 F1 G1", []);
    assert!(play.can('A', Verb::Attack(MAIN)));
    let mut play = start();
    let ashore = Gait::Walk.along(squares("B1 C1 D1 E1 F2"));
    assert_eq!(play.battle.rules().remarks(play.fighter('A'), &ashore), ["Takes a Dash, as its action"]);
    play.act('A', ashore, []);
    assert!(!play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn fifth_underwater_combat_hinders_all_but_a_few_weapons() {
    let cases = [
        ("longsword", "", true),
        ("longsword", "swim: 30,", false),
        ("spear", "", false),
        ("shortbow", "swim: 30,", true),
        ("light-crossbow", "", false),
    ];
    for (weapon, keys, is_hindered) in cases {
        let bank = if weapon.contains("bow") { "w.X" } else { "wX" };
        let mut play = scene(bank).place('A', at("A1")).with('A', &format!("{keys} weapons: [{weapon:?}]")).begin();
        play.attack('A', 'X', [attack(15)].into_iter().chain([if is_hindered { roll(LOWER, 2) } else { damage(1) }]));
    }
    let mut play = scene("w.......X").place('A', at("A1")).with('A', r#"weapons: ["javelin"]"#).begin();
    assert!(!play.may('A', Verb::Attack(MAIN).at(play.id('X'))), "40 ft is past its normal range");
}

#[test]
fn fifth_underwater_combat_resists_fire_under_water() {
    let mut play = scene("wX")
        .place('A', at("A1"))
        .with('A', "swim: 30")
        .with('X', r#"weapons: [(kind: "stick", type: "fire")]"#)
        .begin();
    play.does('A', Verb::Own(DIVE, 0));
    assert_eq!(moved(&play, 'A'), 5);
    play.attack('X', 'A', [attack(15), damage(9)]);
    assert_eq!(play.pools('A')[0], 96);
}

#[test]
fn fifth_drowning_follows_the_minutes_of_breath_and_then_nothing_heals() {
    let diver = |keys: &str| scene("w.XB").place('A', at("A1")).with('A', &format!("{HERO}, swim: 30, {keys}")).begin();
    let breath = |keys| diver(keys).fighter('A').breath_left();
    assert_eq!(
        ["abilities: (con: 14)", "holds_breath: true", "breathes_water: true"].map(breath),
        [Some(30), Some(150), None]
    );
    // Five rounds of breath, and one without.
    let mut play = diver("abilities: (con: 8)");
    play.does('A', Verb::Own(DIVE, 0));
    (0..6).for_each(|_| play.next_turn('A', []));
    play.next_turn('B', []);
    assert_eq!((play.pools('A'), play.fighter('A').life()), ([0, 0], Life::Unconscious));
    play.next_turn('B', [roll("Death save", 20)]);
    assert_eq!(play.fighter('A').life(), Life::Unconscious);
    assert_logs(&play, "cannot recover until it breathes");

    // On an expedition its friends pull it out.
    let outing = Outing::new(r#"rules: "fifth", party: [(kind: "fighter-5")]"#, "");
    let mut party = crate::rules::gather(outing.0.party().expedition.clone(), &outing.0.party().stored()).unwrap();
    party.hold_the_field(&play.battle);
    party.apply(|fight, flow| healing::heal(fight, flow, CreatureId(0), 5, "fifth-healing"));
    assert_eq!(party.fighter(CreatureId(0)).life(), Life::Active);
}

#[test]
fn fifth_climb_burrow() {
    for (keys, cost) in [("", 45), ("climb: 30", 25), ("climb: 20", 35)] {
        let mut play = scene("A.X").heights("044").with('A', keys).begin();
        play.act('A', Gait::Climb.along(squares("B1")), []);
        assert_eq!(moved(&play, 'A'), cost, "{keys}");
    }
    let mut play = scene("A..X...").with('A', "burrow: 25").begin();
    play.act('A', play.flight('A', Gait::Burrow, "D1", -5).unwrap(), []);
    assert!(play.is('A', "Under ground") && !play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
    play.act('A', play.flight('A', Gait::Burrow, "E1", 0).unwrap(), []);
    assert!(moved(&play, 'A') == 20 && play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
}
