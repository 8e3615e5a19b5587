//! The fine print of spells, with the SRD's own figures.

use super::magic::caster;
use super::*;
use crate::rules::d20::magic::appeals::{DISMISS, ORDER, WAKE};

fn among(play: &Play, picks: &str) -> Action {
    Action { verb: SPELL, aim: Aim::Creatures(picks.chars().map(|who| play.id(who)).collect()) }
}

fn special(keys: &str) -> String {
    format!(r#"special_attacks: [(name: "Trick", dc: 15, {keys})]"#)
}

#[test]
fn dividing_five_missiles_gives_one_to_each_pick_and_the_rest_to_the_last() {
    let mut play = caster("A..XY..Z", "magic-missile", 9).begin();
    // Z is 20 ft from X and 15 ft from Y.
    let legal = ["XY", "YZ", "XZ", "XXXXY", "XXXXXY", ""].map(|picks| play.may('A', among(&play, picks)));
    assert_eq!(legal, [true, true, false, true, false, false]);
    play.act('A', among(&play, "XXY"), [damage(9), damage(4)]);
    assert_eq!(Vec::from_iter(play.rolls.iter().map(|it| it.dice.to_string())), ["3d4+3", "2d4+2"]);
    assert_eq!(['X', 'Y'].map(|who| play.pools(who)[0]), [36, 31]);
}

#[test]
fn dividing_three_rays_takes_an_attack_roll_for_each() {
    let mut play = caster("A..X ...Y", "scorching-ray", 11).begin();
    play.act('A', among(&play, "XY"), [attack(15), damage(4), MISS, attack(15), damage(9)]);
    assert_eq!(['X', 'Y'].map(|who| play.pools(who)[0]), [31, 36]);
    let mut play = caster("A..X ...Y", "scorching-ray", 6).begin();
    assert!(!play.may('A', among(&play, "XY")));
}

#[test]
fn dividing_a_spell_with_targets_reaches_each_once() {
    let hex = special(r#"shape: "target", targets: 2, effects: [(condition: "shaken")]"#);
    let mut play = Scene::new("A.XYZ").with('A', &hex).begin();
    assert_eq!(["XXY", "XYZ", "XX"].map(|picks| play.may('A', among(&play, picks))), [false; 3]);
    play.act('A', among(&play, "XZ"), []);
    assert_eq!(['X', 'Y', 'Z'].map(|who| play.is(who, "Shaken")), [true, false, true]);
}

#[test]
fn casting_time_sleep_follows_its_mark_and_leaves_the_next_turn_free() {
    let mut play = caster("A......X........ ................ ...............Y", "sleep", 1).begin();
    play.act('A', SPELL.toward(at("H2")), []);
    assert!(play.is('A', "Casting sleep") && !play.is('X', "Asleep"));
    play.walk('X', "I1 J1 K1 L1", []);
    play.next_turn('A', [will(1)]);
    assert!(play.is('X', "Asleep") && play.can('A', SPELL));
}

#[test]
fn casting_time_damage_in_between_can_lose_the_spell() {
    for (die, grows) in [(14, true), (13, false)] {
        let mut play = caster("B..A.X ......", "enlarge-person", 1).begin();
        play.aim('A', SPELL, 'B', []);
        play.walk('X', "E1", []);
        // DC 10 + 3 damage + the spell's level.
        play.attack('X', 'A', [attack(15), damage(3), concentration(die)]);
        play.next_turn('A', []);
        assert_eq!(play.fighter('B').size() == crate::content::Size::Large, grows);
    }
}

#[test]
fn lesser_cures_take_three_rounds_and_give_back_a_d4() {
    let sap = special(r#"shape: "target", effects: [(ability_damage: "6", to: "str")]"#);
    let mut play = caster("AB..X", "lesser-restoration", 3).with('X', &sap).begin();
    play.aim('X', SPELL, 'B', []);
    play.aim('A', SPELL, 'B', []);
    for _ in 0..2 {
        play.next_turn('A', [yes('A')]);
        assert!(!play.can('A', SPELL));
    }
    play.next_turn('A', [roll("Points cured", 4)]);
    assert_eq!(play.battle.rules().score(play.fighter('B'), crate::content::Ability::Strength), Some(8));
}

#[test]
fn waking_takes_a_standard_action_beside_the_sleeper() {
    let lull = special(r#"shape: "target", effects: [(condition: "asleep")]"#);
    let mut play = Scene::new("A..XY.Z").with('A', &lull).begin();
    play.aim('A', SPELL, 'X', []);
    assert!(!play.may('Z', Verb::Own(WAKE, 0).at(play.id('X'))));
    play.aim('Y', Verb::Own(WAKE, 0), 'X', []);
    assert!(!play.is('X', "Asleep") && play.is('X', "Prone") && !play.can('Y', Verb::Attack(MAIN)));
}

#[test]
fn orders_take_one_opposed_charisma_check() {
    for (by, obeys) in [(1, true), (-1, false)] {
        let mut play = caster("A..X...Y", "charm-person", 1).begin();
        play.aim('A', SPELL, 'X', [will(1)]);
        play.next_turn('A', []);
        play.aim('A', Verb::Own(ORDER, 0), 'X', [lead(by)]);
        assert_eq!((play.fighter('X').is_enemy(play.fighter('Y')), play.is('X', "Charmed")), (obeys, !obeys));
        play.next_turn('A', []);
        assert!(!play.can('A', Verb::Own(ORDER, 0)));
    }
}

#[test]
fn scorching_30_points_of_lightning_blast_a_door_and_go_on() {
    let mut play = caster("A.+.X", "lightning-bolt", 10).with('X', TOUGH).begin();
    play.act('A', SPELL.toward(at("E1")), [damage(29)]);
    assert_eq!(play.battle.map().is_open(crate::grid::Door::In(at("C1"))), Some(false));
    let before = play.pools('X')[0];
    play.next_turn('A', []);
    play.act('A', SPELL.toward(at("E1")), [damage(30), reflex(20), strength(20)]);
    assert_eq!(before - play.pools('X')[0], 15);
}

#[test]
fn scorching_burns_a_web_and_breaches_ice() {
    let mut play = caster("AB..........X...", "web", 3).with('B', &knows("fireball", 5)).begin();
    play.act('A', SPELL.toward(at("M1")), [reflex(1)]);
    play.act('B', SPELL.toward(at("M1")), [damage(5), reflex(1), roll("Burning web", 3)]);
    assert!(play.battle.areas().is_empty() && !play.is('X', "Entangled"));
    assert_eq!(play.pools('X')[0], 32);

    // At caster level 7 it has 21 hit points.
    for (rolled, stands) in [(20, true), (21, false)] {
        let mut play = caster("AB......................X", "wall-of-ice", 7).with('B', &knows("fireball", 5)).begin();
        play.act('A', SPELL.toward(at("J1")), []);
        play.act('B', SPELL.toward(at("I1")), [damage(rolled)]);
        assert_eq!(play.battle.map().is_solid(at("J1")), stands);
    }
}

#[test]
fn scorching_pyrotechnics_needs_a_flame_and_puts_it_out_and_fire_lights_it_again() {
    let scene = Scene::field(60, 1).place('A', at("A1")).place('X', crate::grid::Square::new(59, 0));
    let scene = scene.keys(r#"lights: [(at: "Z1", feet: 20)]"#);
    let mut play = scene.with('A', r#"caster_level: 5, spell_like: ["pyrotechnics", "fireball"]"#).begin();
    let is_lit = |play: &Play| play.battle.illumination().sources[0].is_lit;
    assert!(!play.may('A', SPELL.toward(at("X1"))));
    play.act('A', SPELL.toward(crate::grid::Square::new(26, 0)), []);
    assert!(!is_lit(&play));
    play.next_turn('A', []);
    play.act('A', Verb::Cast(SpellId(1)).toward(at("Z1")), []);
    assert!(is_lit(&play));
}

#[test]
fn feeblemind_is_at_4_worse_only_for_an_arcane_caster() {
    let priest = r#"spells: ["bless"], casting_ability: "wis""#;
    for (keys, bonus) in [(r#"spells: ["shield"]"#, -4), (priest, 0), (r#"spell_like: ["shield"]"#, 0)] {
        let mut play = caster("A.X", "feeblemind", 9).with('X', keys).begin();
        play.aim('A', SPELL, 'X', [will(20)]);
        assert_eq!(play.check("Will").bonus.total(), bonus);
    }
}

#[test]
fn holy_word_goes_by_caster_level_and_dismissal_by_hit_dice() {
    let scene = caster("A.XYZ", "holy-word", 13).with('X', "hit_dice: 3").with('Y', "hit_dice: 13");
    let mut play = scene.with('Z', "hit_dice: 14").begin();
    play.act('A', SPELL.unaimed(), [1, 1, 2].map(|rounds| roll("Rounds", rounds)));
    assert_eq!(play.fighter('X').life(), Life::Dead);
    assert_eq!([play.is('Y', "Deafened"), play.is('Y', "Blinded"), play.is('Z', "Deafened")], [true, false, false]);

    let mut play = caster("A.X", "dismissal", 9).with('X', r#"hit_dice: 6, subtypes: ["extraplanar"]"#).begin();
    play.aim('A', SPELL, 'X', [will(20)]);
    assert_eq!(play.dc("Will"), 10 + 5 + 9 - 6);
}

#[test]
fn a_ray_of_enfeeblement_takes_at_most_11() {
    let mut play = caster("A.X", "ray-of-enfeeblement", 20).with('X', "abilities: (str: 30)").begin();
    play.aim('A', SPELL, 'X', [attack(15), roll("Modifier", -6)]);
    assert_eq!(play.battle.rules().score(play.fighter('X'), crate::content::Ability::Strength), Some(19));
}

#[test]
fn spoiling_ruins_every_potion() {
    let foul = special(r#"shape: "target", save: "will", effects: [(corrodes: "potions")]"#);
    let mut play = Scene::new("A.X").with('A', &foul).with('X', r#"potions: ["bulls-strength", "aid"]"#).begin();
    play.aim('A', SPELL, 'X', [will(14)]);
    assert_eq!(play.fighter('X').powers_left().count(), 0);
}

#[test]
fn blinking_halves_areas_eludes_spells_and_spoils_its_own_blows() {
    let spells = r#"caster_level: 5, spell_like: ["doom", "fireball", "magic-missile"]"#;
    let mut play = caster("AB......X", "blink", 9).with('X', spells).begin();
    play.does('A', SPELL);
    play.aim('X', SPELL, 'A', [roll("Blinking", 50)]);
    play.next_turn('X', []);
    play.act('X', Verb::Cast(SpellId(1)).toward(at("A1")), [damage(9), reflex(1), reflex(1)]);
    assert_eq!(['A', 'B'].map(|who| play.pools(who)[0]), [36, 31]);
    play.next_turn('X', []);
    play.aim('X', Verb::Cast(SpellId(2)), 'A', [damage(6)]);
    play.attack('A', 'B', [attack(15), roll("Miss chance", 20)]);
}

#[test]
fn an_enlarged_creature_throws_a_javelin_of_the_old_size() {
    let mut play =
        caster("B..A....X .........", "enlarge-person", 1).with('B', r#"weapons: ["javelin", "club"]"#).begin();
    play.aim('A', SPELL, 'B', []);
    play.next_turn('A', []);
    assert_eq!([0, 1].map(|id| play.fighter('B').weapon(WeaponId(id)).damage.to_string()), ["1d6", "1d8"]);
}

#[test]
fn levitation_goes_straight_up_and_each_attack_is_shakier() {
    let mut play = caster("A.....X", "levitate", 3).with('A', BOW).begin();
    play.does('A', SPELL);
    let up = |play: &Play, square, feet| {
        let (who, there) = (play.fighter('A'), crate::grid::Footprint::single(at(square)));
        who.course_to(Gait::Fly, &[], there.at_height(crate::grid::Feet(feet)))
    };
    assert!(up(&play, "B1", 10).is_err() && up(&play, "A1", 45).is_err());
    play.act('A', up(&play, "A1", 20).unwrap(), []);
    for penalty in [-1, -2, -3, -4, -5, -5] {
        play.next_turn('A', []);
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.blow().bonus, penalty);
    }
}

#[test]
fn dismissing_tree_shape_is_free() {
    let mut play = caster("AX", "tree-shape", 3).begin();
    play.does('A', SPELL);
    play.next_turn('A', []);
    assert!(!play.may('A', Verb::Attack(MAIN).at(play.id('X'))));
    play.does('A', Verb::Own(DISMISS, 0));
    play.attack('A', 'X', [MISS]);
}

#[test]
fn a_wall_of_fire_is_hot_on_its_far_side() {
    let mut play = caster("AW.X..Y.Z ......... .........", "wall-of-fire", 7).begin();
    play.act('A', SPELL.toward(at("C1")), [damage(8), damage(4)]);
    assert_eq!(Vec::from_iter(play.rolls.iter().map(|it| it.dice.to_string())), ["2d4", "1d4"]);
    assert_eq!(['W', 'X', 'Y', 'Z'].map(|who| play.pools(who)[0]), [40, 32, 36, 40]);
}

#[test]
fn mud_that_turns_to_rock_traps_whoever_is_in_it() {
    let scene = caster("AB............X", "transmute-rock-to-mud", 9);
    let mut play = scene.with('B', &knows("transmute-mud-to-rock", 9)).begin();
    play.act('A', SPELL.toward(at("M1")), []);
    play.act('B', SPELL.toward(at("M1")), [reflex(1)]);
    assert!(play.is('X', "Restrained") && play.battle.areas().is_empty());
}
