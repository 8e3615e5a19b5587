//! The fine print of spells, with the SRD's own figures.

use super::*;

const CON: &str = "Constitution save";
const DEX: &str = "Dexterity save";

/// Its DC is 14, and its spell attack +6.
fn knows(slots: &str, spells: &str) -> String {
    format!(r#"level: 5, abilities: (wis: 16), casting_ability: "wis", slots: [{slots}], spells: [{spells}]"#)
}

/// With two slots, of this level.
fn with_slot(level: usize, spell: &str) -> String {
    knows(&format!("{}2", "0, ".repeat(level - 1)), &format!("{spell:?}"))
}

fn caster(drawing: &str, level: usize, spell: &str) -> Scene {
    scene(drawing).with('A', &with_slot(level, spell))
}

fn among(play: &Play, picks: &str) -> Action {
    Action { verb: FIRST, aim: Aim::Creatures(picks.chars().map(|who| play.id(who)).collect()) }
}

#[test]
fn dividing_four_darts_and_three_rays() {
    let mut play = caster("A..XY", 2, "magic-missile").begin();
    assert!(!play.may('A', among(&play, "XXXXY")));
    play.act('A', among(&play, "XY"), [damage(9), damage(4)]);
    assert_eq!(Vec::from_iter(play.rolls.iter().map(|it| it.dice.to_string())), ["3d4+3", "1d4+1"]);
    assert_eq!(['X', 'Y'].map(|who| play.pools(who)[0]), [96, 91]);

    let mut play = caster("A..X ...Y", 2, "scorching-ray").begin();
    play.act('A', among(&play, "XY"), [attack(15), damage(4), MISS, attack(15), damage(9)]);
    assert_eq!(['X', 'Y'].map(|who| play.pools(who)[0]), [91, 96]);
}

#[test]
fn dividing_a_higher_hold_person_picks_its_second_target() {
    let mut play = caster("A..XYZ", 3, "hold-person").begin();
    assert!(!play.may('A', among(&play, "XYZ")));
    play.act('A', among(&play, "XZ"), [roll("Wisdom save", 2), roll("Wisdom save", 2)]);
    assert_eq!(['X', 'Y', 'Z'].map(|who| play.is(who, "Paralyzed")), [true, false, true]);
}

#[test]
fn fifth_spells_eldritch_blast_has_two_beams_at_level_5() {
    let mut play = caster("A..X", 1, "eldritch-blast").begin();
    play.aim('A', FIRST, 'X', [attack(15), damage(10), attack(15), damage(3)]);
    assert_eq!((&*play.dice("Damage"), play.pools('X')[0]), ("1d10", 87));
}

#[test]
fn fifth_spells_by_slot_grow_as_they_say() {
    let mut play = caster("A..X", 8, "disintegrate").begin();
    play.aim('A', FIRST, 'X', [roll(DEX, 2), damage(60)]);
    assert_eq!(play.dice("Damage"), "16d6+40");
    let mut play = caster("AX", 5, "flame-blade").begin();
    play.does('A', FIRST);
    play.aim('A', SECOND, 'X', [attack(15), damage(4)]);
    assert_eq!(play.dice("Damage"), "4d6");
}

#[test]
fn fifth_interrupts_counterspell_stops_a_third_level_spell_and_checks_against_a_fifth() {
    let duel = |level, spell| caster("A.......X", level, spell).with('X', &with_slot(3, "counterspell")).begin();
    let mut play = duel(3, "lightning-bolt");
    play.act('A', FIRST.toward(at("I1")), [yes('X')]);
    assert_logs(&play, "countered");
    assert_eq!(play.battle.rules().uses_left(play.fighter('A'), SpellId(0)), Some(1));

    duel(5, "cone-of-cold").act('A', FIRST.toward(at("I1")), [yes('X'), roll("Counter", 12)]);
    let mut play = duel(5, "cone-of-cold");
    play.act('A', FIRST.toward(at("I1")), [yes('X'), roll("Counter", 11), damage(8), roll(CON, 2)]);
    assert_eq!((play.dc("Counter"), play.pools('X')[0]), (15, 92));
}

#[test]
fn fifth_interrupts_a_countered_counterspell_lets_the_first_spell_through() {
    let scene = scene("A...X").with('A', &knows("0, 0, 2", r#""lightning-bolt", "counterspell""#));
    let mut play = scene.with('X', &with_slot(3, "counterspell")).begin();
    play.act('A', FIRST.toward(at("E1")), [yes('X'), yes('A'), damage(8), roll(DEX, 2)]);
    assert_eq!((play.pools('X')[0], play.battle.rules().uses_left(play.fighter('A'), SpellId(0))), (92, Some(0)));
}

#[test]
fn fifth_interrupts_feather_fall_is_offered_as_a_friend_falls() {
    let scene = || caster("A.B..X", 1, "feather-fall").with('B', "fly: 60, altitude: 30").begin();
    let mut play = scene();
    play.act('B', Verb::DropProne.unaimed(), [yes('A')]);
    assert_eq!((play.aloft('B'), play.pools('B')[0]), (None, 100));
    scene().act('B', Verb::DropProne.unaimed(), [no('A'), falling(7)]);
}

#[test]
fn fifth_interrupts_a_death_ward_leaves_1_hit_point_once() {
    let mut play = caster("AB.X", 4, "death-ward").begin();
    play.aim('A', FIRST, 'B', []);
    play.wound('X', 'B', 500, []);
    assert_eq!(play.pools('B')[0], 1);
    play.wound('X', 'B', 1, []);
    assert_eq!(play.fighter('B').life(), Life::Dead);
}

#[test]
fn fifth_interrupts_revivify_is_for_the_dead_who_then_take_their_turns() {
    let mut play = caster("AB.X", 3, "revivify").begin();
    assert!(!play.may('A', FIRST.at(play.id('B'))));
    play.wound('X', 'B', 100, []);
    let advice = play.battle.advance().map(|question| crate::ai::decide(&play.battle, &question));
    assert_eq!(advice.ok(), Some(Answer::Act(FIRST.at(play.id('B')))));
    play.aim('A', FIRST, 'B', []);
    play.next_turn('B', []);
    assert_eq!((play.pools('B')[0], play.turn()), (1, Some('B')));
}

fn with_a_dying_friend(level: usize, spell: &str) -> Play {
    let mut play = caster("AB.X", level, spell).option("vitality", "off").with('B', HERO).begin();
    play.wound('X', 'B', 100, []);
    play
}

#[test]
fn death_saves_end_with_spare_the_dying_and_have_advantage_by_a_beacon() {
    let mut play = with_a_dying_friend(1, "spare-the-dying");
    play.aim('A', FIRST, 'B', []);
    assert!(play.is('B', "Stable"));
    let mut play = with_a_dying_friend(3, "beacon-of-hope");
    play.does('A', FIRST);
    play.next_turn('X', [roll("Death save", 2), roll(HIGHER, 20)]);
    assert_eq!(play.pools('B')[0], 1);
}

#[test]
fn fifth_healing_is_at_its_greatest_by_a_beacon() {
    let scene = scene("AB.X").with('A', &knows("1, 0, 1", r#""beacon-of-hope", "cure-wounds""#));
    let mut play = scene.with('B', "hit_points_left: 50").begin();
    play.does('A', FIRST);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'B', [roll("Healing", 1)]);
    assert_eq!(play.pools('B')[0], 50 + 8 + 3);
}

#[test]
fn fifth_conditions_enfeeblement_halves_a_blow_until_a_later_save() {
    let mut play = caster("A.X .B.", 2, "ray-of-enfeeblement").begin();
    play.aim('A', FIRST, 'X', [attack(15)]);
    play.attack('X', 'B', [attack(15), damage(9)]);
    play.next_turn('X', [roll(CON, 14)]);
    play.attack('X', 'B', [attack(15), damage(9)]);
    assert_eq!(play.pools('B')[0], 100 - 4 - 9);
}

#[test]
fn fifth_conditions_contagion_takes_three_saves_either_way() {
    for (saves, stays) in [([14, 2, 14, 14], false), ([2, 14, 2, 2], true)] {
        let mut play = caster("AX", 5, "contagion").begin();
        play.aim('A', FIRST, 'X', [attack(15)]);
        for die in saves {
            assert!(play.is('X', "Blinded"));
            play.next_turn('A', [roll(CON, die)]);
        }
        play.next_turn('A', []);
        assert_eq!(play.is('X', "Blinded"), stays);
    }
}

#[test]
fn fifth_attack_acid_splashes_on_a_miss_and_lightning_has_advantage_on_metal() {
    let mut play = caster("A.X", 2, "acid-arrow").begin();
    play.aim('A', FIRST, 'X', [MISS, damage(11)]);
    play.next_turn('A', []);
    assert_eq!(play.pools('X')[0], 95);
    let mut play = caster("AX", 1, "shocking-grasp").with('X', "armored: true").begin();
    play.aim('A', FIRST, 'X', [MISS, roll(HIGHER, 15), damage(5)]);
}

#[test]
fn fifth_abilities_a_dismissal_ends_dispel_evil_and_good() {
    let mut play = caster("AX.Y", 5, "dispel-evil-and-good").with('X', r#"type: "undead""#).begin();
    play.does('A', FIRST);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [attack(15), roll("Charisma save", 2)]);
    play.next_turn('A', []);
    assert!(play.fighter('X').is_gone() && !play.can('A', SECOND));
}

#[test]
fn fifth_wards_a_bond_passes_half_until_the_two_are_over_60_feet_apart() {
    let mut play = caster("AB............... ................X", 2, "warding-bond").begin();
    play.aim('A', FIRST, 'B', []);
    play.wound('X', 'B', 8, []);
    assert_eq!(['A', 'B'].map(|who| play.pools(who)[0]), [96, 96]);
    for (path, armor_class) in [("C1 D1 E1 F1 G1 H1", 11), ("I1 J1 K1 L1 M1", 11), ("N1", 10)] {
        play.walk('B', path, []);
        play.next_turn('A', []);
        assert_eq!(play.stat('B', "Armor class"), armor_class);
    }
}

#[test]
fn fifth_modifiers_barkskin_is_a_floor_and_resistance_is_for_one_save() {
    for (listed, with) in [(11, 16), (18, 18)] {
        let mut play = caster("AB.X", 2, "barkskin").with('B', &format!("armor_class: {listed}")).begin();
        play.aim('A', FIRST, 'B', []);
        assert_eq!(play.stat('B', "Armor class"), with);
    }
    let mut play = caster("AB.X", 1, "resistance").with('X', &with_slot(1, "sacred-flame")).begin();
    play.aim('A', FIRST, 'B', []);
    play.aim('X', FIRST, 'B', [roll("Resistance", 4), roll(DEX, 10)]);
    play.next_turn('X', []);
    play.aim('X', FIRST, 'B', [roll(DEX, 14)]);
}

#[test]
fn fifth_temporary_harm_leaves_a_point_and_a_vampiric_touch_feeds_by_half() {
    let mut play = caster("AX", 6, "harm").with('X', "hit_points_left: 20").begin();
    play.aim('A', FIRST, 'X', [roll(CON, 2), damage(50)]);
    assert_eq!(play.pools('X')[0], 1);
    let mut play = caster("AX", 3, "vampiric-touch").with('A', "hit_points_left: 20").begin();
    play.aim('A', FIRST, 'X', [attack(15), damage(11)]);
    assert_eq!(play.pools('A')[0], 25);
}

#[test]
fn fifth_spells_destroying_water_clears_a_fog() {
    let scene = caster("A.......X", 1, "create-or-destroy-water").with('X', &with_slot(1, "fog-cloud"));
    let mut play = scene.begin();
    play.act('X', FIRST.toward(at("H1")), []);
    assert_eq!(play.battle.areas().len(), 1);
    play.act('A', FIRST.toward(at("B1")), []);
    assert_eq!(play.battle.areas().len(), 0);
}
