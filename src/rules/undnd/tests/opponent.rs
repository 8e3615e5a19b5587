//! The opponent makes use of these rules.

use super::*;
use crate::ai;

/// What it does first on the turn of `A`.
fn choice(play: &mut Play) -> Verb {
    let question = play.battle.advance().unwrap();
    let Answer::Act(action) = ai::decide(&play.battle, &question) else { panic!("it is asked to act") };
    action.verb
}

#[test]
fn it_calls_its_shots_against_plate_and_then_attacks() {
    let mut play = scene("AX").with('A', r#"weapons: ["dagger"]"#).with('X', r#"armor: "plate-mail""#).begin();
    let call = choice(&mut play);
    assert!(matches!(call, Verb::Own(CALLED_SHOT, 1..)), "{call:?}");
    play.does('A', call);
    assert_eq!(choice(&mut play), Verb::Attack(MAIN));
}

#[test]
fn it_goes_berserk_against_humanoids_unless_a_friend_is_beside_it() {
    let rages = |drawing| choice(&mut scene(drawing).with('A', "berserk: true").begin()) == Verb::Own(FRENZY, 0);
    assert_eq!(["AX.B", "BAX."].map(rages), [true, false]);
}

#[test]
fn it_takes_a_stronger_shape_while_the_enemy_is_far() {
    let mut play = scene("A..............X").with('A', r#"kind: "berserker-4""#).begin();
    assert_eq!(choice(&mut play), Verb::Own(CHANGE_SHAPE, 0));
}

#[test]
fn it_heals_a_badly_hurt_friend_by_magic_or_by_skill() {
    let healer = |keys| scene("AB#X").with('A', keys).with('B', "hits: 5, wounds: 0").begin();
    let mut cleric = healer(r#"kind: "cleric-4", barred: ["bless"]"#);
    assert_eq!(choice(&mut cleric), magic::spell(&cleric, 'A', "Cure light wounds"));
    assert_eq!(choice(&mut healer(r#"skills: ["Healing"]"#)), Verb::Maneuver(Maneuver::FirstAid));
}

#[test]
fn it_casts_at_a_crowd() {
    let mut play = scene("A.......XY ........ZW").with('A', r#"kind: "mage-3""#).begin();
    assert!(matches!(choice(&mut play), Verb::Cast(_)));
}

#[test]
fn it_pins_whom_it_cannot_hurt_and_struggles_when_it_is_pinned() {
    let [won, lost] = [20, 1].map(|die| Beat::Roll("Wrestling", die));
    let weak = r#"weapons: [(kind: "stick", damage: "1")]"#;
    let mut play = scene("AXB").with('A', weak).with('X', "armor_class: 0, gapless: true").begin();
    for maneuver in [Maneuver::Grapple, Maneuver::Pin] {
        assert_eq!(choice(&mut play), Verb::Maneuver(maneuver));
        play.aim('A', Verb::Maneuver(maneuver), 'X', [won, lost]);
        play.next_turn('A', in_order(3));
    }
    play.next_turn('X', []);
    assert_eq!(choice(&mut play), Verb::Maneuver(Maneuver::Escape));
}
