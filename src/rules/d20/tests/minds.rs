//! Fear, charm, sleep and holding.

use super::magic::{SPELL, knows, will};
use crate::rules::tests::harness::*;

#[test]
fn fear_charm_dc_moves_by_half_the_difference_in_power() {
    let large = r#"size: "large", hit_dice: 2"#;
    let published = r#"size: "large", hit_dice: 2, published: true"#;
    for (caster, target, dc) in [(6, "", 13), (1, "hit_dice: 4", 10), (30, "", 16), (2, large, 10), (2, published, 11)]
    {
        let scene = Scene::new("A.X. ....").with('A', &knows("cause-fear", 1)).with('X', target);
        let mut play = scene.with('A', &format!("hit_dice: {caster}")).begin();
        play.aim('A', SPELL, 'X', [will(20)]);
        assert_eq!(play.dc("Will"), dc, "{caster} against {target}");
        assert!(play.is('X', "Shaken"));
    }
}

#[test]
fn fear_charm_the_frightened_flee_unless_cornered() {
    for (drawing, ends) in [("A.X...............", "O1"), ("A.X", "C1")] {
        let mut play = Scene::new(drawing).with('A', &knows("cause-fear", 1)).begin();
        play.aim('A', SPELL, 'X', [will(2), Beat::Roll("Rounds", 2)]);
        play.next_turn('X', []);
        assert_eq!((play.square('X').as_str(), play.can('X', Verb::TotalDefense)), (ends, ends == "C1"));
    }
}

#[test]
fn fear_charm_the_charmed_spare_the_casters_side_until_it_attacks() {
    let mut play = Scene::new("ABX..Y").with('A', &knows("charm-person", 1)).begin();
    play.aim('A', SPELL, 'X', [will(5)]);
    let blow = Verb::Attack(MAIN).at(play.id('B'));
    assert!(!play.may('X', blow.clone()));
    play.attack('B', 'X', [MISS]);
    assert!(play.may('X', blow));
}

#[test]
fn fear_charm_charming_the_last_enemy_wins() {
    let mut play = Scene::new("A.X").with('A', &knows("charm-person", 1)).begin();
    play.aim('A', SPELL, 'X', [will(5)]);
    assert_eq!(play.turn(), None);
    assert_eq!(play.battle.clock().outcome.unwrap().winner, Some(play.fighter('A').side()));
}

#[test]
fn templates_with_a_limit_take_the_fewest_hit_dice_first() {
    let scene = Scene::new("A....WX. .....YZ.").with('A', &knows("sleep", 1)).with('W', "hit_dice: 3");
    let mut play = scene.with('X', "hit_dice: 2").with('Z', r#"type: "undead""#).begin();
    play.act('A', SPELL.toward(at("G2")), [will(2), will(2)]);
    assert_eq!(['W', 'X', 'Y', 'Z'].map(|who| play.is(who, "Asleep")), [false, true, true, false]);
}

#[test]
fn spell_saves_come_again_each_turn_for_hold_person() {
    let mut play = Scene::new("A.X").with('A', &knows("hold-person", 5)).begin();
    play.aim('A', SPELL, 'X', [will(11)]);
    play.next_turn('A', [will(11)]);
    assert!(play.is('X', "Paralyzed"));
    play.next_turn('X', [will(12)]);
    assert!(!play.is('X', "Paralyzed") && !play.can('X', Verb::TotalDefense));
}
