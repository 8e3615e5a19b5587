//! Hits and Wounds, dying, healing and knockback.

use super::*;

#[test]
fn undnd_wounds_of_a_character_go_by_hit_die_and_constitution_and_are_its_first_hits() {
    let of = |(class, con)| creature(&format!(r#"class: {class:?}, abilities: (con: {con}), weapons: ["club"]"#));
    let all = [("mage", 10), ("cleric", 10), ("fighter", 10), ("berserker", 18), ("thief", 3)].map(of);
    assert_eq!(all.each_ref().map(|it| it.wounds()), [3, 4, 5, 9, 1]);
    assert!(all.iter().all(|it| it.usual_hits() == it.wounds()));
}

#[test]
fn undnd_wounds_count_nothing_for_a_minus_or_a_fraction() {
    assert_eq!(["1-1", "1/2"].map(|dice| creature(&format!("hit_dice: {dice:?}")).wounds()), [5, 4]);
}

#[test]
fn undnd_wounds_of_a_monster_character_are_its_average_hits_up_to_a_normal_monster_s() {
    let wounds = |dice| creature(&format!("hit_dice: {dice}, normal_hit_dice: 3")).wounds();
    assert_eq!([1, 2, 3, 6].map(wounds), [5, 9, 14, 14]);
}

#[test]
fn undnd_wounds_a_monster_s_hits_are_rolled_as_the_fight_begins() {
    let script = [Beat::Roll("Hits", 7)].into_iter().chain(in_order(2));
    let play = scene("A.X").with('X', r#"hit_dice: "2+1", hit_points: None"#).roll_initiative(script);
    assert_eq!((play.dice("Hits"), play.pools('X')), ("2d8+1".into(), [7, 6]));
}

#[test]
fn undnd_damage_that_wounds_cannot_take_returns_to_hits() {
    let mut play = scene("AX").with('X', "hit_points: 10").begin();
    play.wound('A', 'X', 13, []);
    assert_eq!(play.pools('X'), [2, 0]);
}

#[test]
fn undnd_damage_from_poison_is_absorbed_by_a_tenth_and_never_pushes() {
    let biter = r#"weapons: [(kind: "stick", poison: "1d20")]"#;
    let mut play = scene("AX...").with('A', biter).with('X', "hit_points: 21").begin();
    let poisoned = [Beat::Roll("Save vs poison", 11), Beat::Roll("Poison damage", 6)];
    play.attack('A', 'X', [attack(15), damage(1)].into_iter().chain(poisoned));
    assert_eq!((play.pools('X'), play.pushed()), ([18, 1], None));
}

#[test]
fn undnd_dying_no_hits_is_unconscious_and_neither_is_dead() {
    let mut play = scene("AXYZ").with('X', "hit_points: 1").with('Y', "hit_points: 2").begin();
    play.wound('A', 'X', 2, []);
    play.wound('Y', 'Y', 50, []);
    assert_eq!((play.pools('X'), play.fighter('X').life()), ([0, 4], Life::Unconscious));
    assert_eq!((play.pools('Y'), play.fighter('Y').life()), ([0, 0], Life::Dead));
}

#[test]
fn undnd_dying_the_mortally_wounded_act_and_lose_a_hit_every_sixth_round_until_treated() {
    let mut play = scene("AB.X").with('A', r#"skills: ["Healing"]"#).with('B', "wounds: 0").begin();
    let hits_after = |play: &mut Play, rounds| {
        (0..rounds).for_each(|_| play.next_turn('A', in_order(3)));
        play.pools('B')[0]
    };
    assert_eq!([hits_after(&mut play, 5), hits_after(&mut play, 1)], [40, 39]);
    play.aim('A', Verb::Maneuver(Maneuver::FirstAid), 'B', [Beat::Roll("Healing", 1)]);
    play.battle.interrupt(|mut fight: Lens<Clock>, _| fight.clock_mut().note_harm());
    assert_eq!((hits_after(&mut play, 7), play.is('B', "Mortally wounded")), (40, true));
    assert!(play.can('B', Verb::Attack(MAIN)));
}

#[test]
fn undnd_healing_by_magic_mends_wounds_first() {
    let mut play = scene("AB.X").with('A', r#"kind: "cleric-4""#).with('B', "hits: 30, wounds: 1").begin();
    play.aim('A', magic::spell(&play, 'A', "Cure light wounds"), 'B', [Beat::Roll("Healing", 6)]);
    assert_eq!(play.pools('B'), [32, 5]);
}

#[test]
fn undnd_healing_by_skill_mends_hits_first_and_only_once() {
    let mut play = scene("AB.X").with('A', r#"skills: ["healing"]"#).with('B', "hits: 39, wounds: 1").begin();
    let aid = Verb::Maneuver(Maneuver::FirstAid);
    play.aim('A', aid, 'B', [Beat::Roll("Healing", 3)]);
    assert_eq!(play.pools('B'), [40, 3]);
    play.next_turn('A', in_order(3));
    assert!(!play.may('A', aid.at(play.id('B'))) && !play.can('B', aid));
}

#[test]
fn undnd_knockback_needs_more_than_the_maximum_wounds() {
    let pushed = |blow| {
        let mut play = scene("AX....").with('X', "wounds: 1").begin();
        play.attack('A', 'X', [attack(15), damage(blow)]);
        play.pushed()
    };
    assert_eq!([5, 6].map(pushed), [None, Some(5)]);
}

#[test]
fn undnd_collision_with_a_wall_ignores_armor_and_does_not_push_again() {
    let mut play = scene("AX.#").with('X', "armor_class: 8").begin();
    // 10 past armor is five squares, of which four are left: 2d6, and a tenth of 30 Hits absorbs 3.
    play.attack('A', 'X', [attack(15), damage(11), falling(7)]);
    assert_eq!((play.dice("Falling damage"), play.pools('X'), play.square('X')), ("2d6".into(), [27, 1], "C1".into()));
}

#[test]
fn undnd_ledge_drops_the_pushed_for_at_most_20d6_whatever_the_size() {
    let mut play = scene("AX.vv ...vv").keys("chasm_depth: 900").with('X', r#"size: "large""#).begin();
    play.attack('A', 'X', [attack(15), damage(8), falling(20)]);
    assert_eq!((play.dice("Falling damage"), play.fighter('X').is_gone()), ("20d6".into(), true));
}

#[test]
fn undnd_poison_needs_damage_past_armor_and_a_failed_save() {
    let bitten = |script: Vec<Beat>| {
        let biter = r#"weapons: [(kind: "stick", poison: "1d20")]"#;
        let mut play = scene("AX").with('A', biter).with('X', "armor_class: 8").begin();
        play.attack('A', 'X', script);
        play.pools('X')
    };
    assert_eq!(bitten(vec![attack(15), damage(1)]), [40, 5]);
    assert_eq!(bitten(vec![attack(15), damage(2), Beat::Roll("Save vs poison", 12)]), [39, 5]);
}

#[test]
fn undnd_damage_a_paralyzed_creature_absorbs_a_tenth_and_adds_no_level() {
    let mut play = scene("AX").with('X', "hit_dice: 8, hit_points: 9").begin();
    afflict(&mut play, 'X', 'A', "paralysis", Status::Paralyzed);
    play.attack('A', 'X', [attack(8), damage(10)]);
    // Of Hits 9 and Wounds 12, Hits absorb 1. The number needed is 9, less the attacker's level.
    assert_eq!((play.pools('X'), play.blow().defense), ([8, 3], 8));
}
