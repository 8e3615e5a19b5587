//! Standing effects, and creatures with no body or with many.

use super::afflictions::abilities;
use super::*;
use crate::content::{Immunity, Save};
use crate::rules::d20::scores;

const GHOST: &str = r#"type: "undead", subtypes: ["incorporeal"], abilities: (str: None, con: None)"#;

fn always(effects: &str) -> String {
    format!(r#"special_qualities: [(name: "Nature", when: "always", effects: [{effects}])]"#)
}

fn against(attacker: &str, victim: &str) -> Play {
    Scene::new("AX").with('A', attacker).with('X', victim).begin()
}

/// What a hit with the stick for 8 takes.
fn loss(attacker: &str, victim: &str) -> i32 {
    let mut play = against(attacker, victim);
    play.attack('A', 'X', [attack(19), damage(8)]);
    40 - play.pools('X')[0]
}

#[test]
fn stacking_keeps_the_best_of_a_type_between_spells_and_abilities() {
    let ring = always(
        r#"(modifier: 2, to: ["defense"], type: "deflection"), (modifier: 1, to: ["saves"], type: "resistance")"#,
    );
    let spell = r#"(modifier: 3, to: ["defense"], type: "deflection"), (modifier: 2, to: ["will"], type: "resistance"),
        (modifier: 4, to: ["saves against fear"], type: "morale")"#;
    let mut play = against(&abilities(&[spell]), &format!("deflection: 1, {ring}"));
    assert_eq!(play.stat('X', "Defense"), 12);
    play.aim('A', SPELL, 'X', []);
    let save = |save, what: &[Immunity]| scores::save_against(play.fighter('X'), save, what, None).total();
    assert_eq!(play.stat('X', "Defense"), 13);
    assert_eq!([save(Save::Reflex, &[]), save(Save::Will, &[]), save(Save::Will, &[Immunity::Fear])], [1, 2, 6]);
}

#[test]
fn stacking_sees_the_other_party_and_rolls_a_bane() {
    let bane = r#"special_qualities: [(name: "Bane", when: "always", only: ["giant"],
        effects: [(modifier: 2, to: ["attack"]), (modifier: "2d6", to: ["damage"])])]"#;
    let mut play = against(bane, r#"type: "giant""#);
    play.attack('A', 'X', [attack(15), damage(1), roll("Extra damage", 7)]);
    assert_eq!((play.blow().bonus, play.pools('X')[0]), (2, 32));
    assert_eq!(loss(bane, ""), 8);
}

#[test]
fn stacking_is_not_led_in_a_circle_by_a_proviso() {
    let odd = r#"special_qualities: [(name: "Odd", when: "always", while: ["not immune to fear"],
        effects: [(immune: ["fear"]), (modifier: 2, to: ["attack"])])]"#;
    let mut play = against(odd, "");
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 2);
}

#[test]
fn resistances_of_protection_from_energy_wear_out_before_any_other() {
    let ward = r#"(grant: (effects: [(resist: ["fire"], amount: "immune")]), points: 12)"#;
    let mut play = against(&abilities(&[ward, r#"(damage: 10, type: "fire")"#]), "resistances: (fire: 5)");
    play.aim('A', SPELL, 'X', []);
    for left in [40, 37, 32] {
        play.next_turn('A', []);
        play.aim('A', Verb::Cast(SpellId(1)), 'X', []);
        assert_eq!(play.pools('X')[0], left);
    }
}

#[test]
fn resistances_of_stoneskin_stop_ten_a_blow_until_its_points_are_gone() {
    let mut play = against(&abilities(&[r#"(grant: (effects: [(reduction: "10/adamantine")]), points: 15)"#]), "");
    play.aim('A', SPELL, 'X', []);
    for left in [40, 39, 31] {
        play.next_turn('A', []);
        play.attack('A', 'X', [attack(15), damage(8)]);
        assert_eq!(play.pools('X')[0], left);
    }
}

#[test]
fn resistances_and_reductions_give_way_to_what_a_blow_counts_as() {
    let (holy, fiend) = (always(r#"(strikes_as: "good")"#), always(r#"(reduction: "5/good")"#));
    assert_eq!([loss("", &fiend), loss(&holy, &fiend), loss(r#"subtypes: ["good"]"#, &fiend)], [3, 8, 8]);
    let hide = always(r#"(resist: ["bludgeoning"], amount: "half", except: "good")"#);
    assert_eq!([loss("", &hide), loss(&holy, &hide)], [4, 8]);
}

#[test]
fn resistances_let_armor_reduce_a_bodily_ability_and_a_golem_absorb() {
    let mut play = against(&abilities(&[r#"(damage: 9, type: "piercing")"#]), r#"armor: "chain-shirt""#);
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.pools('X')[0], 35);

    let golem = always(r#"(resist: ["fire"], amount: "absorbs", one_in: 3)"#);
    let mut play = against(&abilities(&[r#"(damage: 18, type: "fire")"#]), &golem);
    play.set_pools('X', [20, 10]);
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.pools('X')[0], 26);
}

#[test]
fn qualities_improved_evasion_halves_a_failed_save() {
    let blast = r#"special_attacks: [(name: "Blast", shape: "target", save: "reflex", half: true, dc: 15, effects: [(damage: 8)])]"#;
    for (die, left) in [(2, 36), (19, 40)] {
        let mut play = against(blast, &always(r#"(quality: "improved evasion")"#));
        play.aim('A', SPELL, 'X', [reflex(die)]);
        assert_eq!(play.pools('X')[0], left);
    }
}

#[test]
fn qualities_ferocity_fights_on_while_it_bleeds() {
    let mut play = against("", &always(r#"(quality: "ferocity")"#));
    play.set_pools('X', [0, -3]);
    play.next_turn('X', [stabilization(50)]);
    assert!(play.can('X', Verb::Attack(MAIN)));
    assert_eq!(play.pools('X'), [0, -4]);
}

#[test]
fn qualities_freedom_of_movement_keeps_off_grapples_and_paralysis() {
    let free = always(r#"(quality: "freedom of movement")"#);
    let mut play = against(&abilities(&[r#"(condition: "paralyzed")"#]), &free);
    assert!(!play.may('A', by(Maneuver::Grapple).at(play.id('X'))));
    play.aim('A', SPELL, 'X', []);
    assert!(play.can('X', Verb::Attack(MAIN)));
}

#[test]
fn granted_flight_holds_it_up_until_it_ends() {
    let mut play = Scene::new("A...X").with('A', &abilities(&[r#"(modifier: 60, to: ["fly"], rounds: 1)"#])).begin();
    assert!(!play.can('A', Verb::Move(Gait::Fly)));
    play.aim('A', SPELL, 'A', []);
    play.fly('A', "b1", 10, []);
    play.next_turn('A', [falling(3)]);
    assert_eq!((play.aloft('A'), play.pools('A')[0]), (None, 37));
}

#[test]
fn granted_senses_and_reach_count() {
    let sees =
        |keys: &str| Scene::new("A.X").keys(DARK).with('A', keys).begin().perceives('A', 'X') == Perception::Seen;
    assert_eq!(
        ["", &always(r#"(modifier: 60, to: ["darkvision"])"#), &always(r#"(quality: "sees in darkness")"#)].map(sees),
        [false, true, true]
    );
    assert_eq!(
        against(&always(r#"(quality: "sees invisible")"#), "invisible: true").perceives('A', 'X'),
        Perception::Seen
    );
    let mut play = Scene::new("A.X").with('A', &always(r#"(modifier: 5, to: ["reach"])"#)).begin();
    play.attack('A', 'X', [MISS]);
}

#[test]
fn a_miss_chance_is_rolled_for_a_hit_unless_the_attacker_sees_truly() {
    let blur = always(r#"(modifier: 20, to: ["miss chance"])"#);
    let mut play = against("", &blur);
    play.attack('A', 'X', [attack(15), roll("Miss chance", 20)]);
    assert_eq!((play.pools('X')[0], loss("blindsight: 30", &blur)), (40, 8));
}

#[test]
fn mirror_images_draw_attacks_and_are_gone_when_hit() {
    let mut play =
        against(&abilities(&[r#"(grant: (effects: [(quality: "mirror images")]), points: 2)"#]), "natural_armor: 5");
    play.aim('A', SPELL, 'X', []);
    for dice in ["1d3", "1d2"] {
        play.next_turn('A', []);
        play.attack('A', 'X', [roll("Mirror images", 2), attack(10)]);
        assert_eq!((play.dice("Mirror images").as_str(), play.blow().defense), (dice, 10));
    }
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(15), damage(1)]);
}

#[test]
fn sanctuary_takes_one_save_for_as_long_as_it_lasts() {
    for (die, dares) in [(14, false), (15, true)] {
        let mut play = against(&abilities(&[r#"(quality: "sanctuary")"#]), "");
        play.aim('A', SPELL, 'A', []);
        play.attack('X', 'A', [will(die)].into_iter().chain(dares.then_some(MISS)));
        play.next_turn('X', []);
        assert_eq!(play.may('X', Verb::Attack(MAIN).at(play.id('A'))), dares);
    }
}

#[test]
fn catching_turns_aside_one_arrow_a_round() {
    let archer = r#"base_attack: 6, weapons: ["shortbow"]"#;
    let mut play = Scene::new("A..X").with('A', archer).with('X', &always(r#"(quality: "deflects arrows")"#)).begin();
    play.aim('A', Verb::FullAttack(MAIN), 'X', [attack(15)]);
    play.aim('A', Verb::NextAttack, 'X', [attack(15), damage(3)]);
    assert_eq!(play.pools('X')[0], 37);
}

#[test]
fn incorporeal_ignores_plain_steel_and_half_of_magic_but_not_force_or_ghost_touch() {
    let mut play = against("", GHOST);
    assert!(
        [Maneuver::Trip, Maneuver::Grapple, Maneuver::BullRush]
            .iter()
            .all(|&it| !play.may('A', by(it).at(play.id('X'))))
    );
    play.attack('A', 'X', [attack(19)]);
    for (die, left) in [(51, 40), (50, 35)] {
        let mut play = against(&always(r#"(strikes_as: "magic")"#), GHOST);
        play.attack(
            'A',
            'X',
            [attack(19), roll("Incorporeal", die)].into_iter().chain((die == 50).then_some(damage(5))),
        );
        assert_eq!(play.pools('X')[0], left);
    }
    assert_eq!(loss(&always(r#"(quality: "ghost touch")"#), GHOST), 8);
    let mut play =
        against(&abilities(&[r#"(damage: 4, type: "force"), (damage: 3, type: "fire"), (push: 10)"#]), GHOST);
    play.aim('A', SPELL, 'X', [roll("Incorporeal", 99)]);
    assert_eq!((play.pools('X')[0], play.pushed()), (36, None));
}

#[test]
fn incorporeal_touch_passes_armor_and_hide_but_not_force() {
    let wraith = format!(r#"{GHOST}, weapons: [(kind: "claw", damage: "1d8")]"#);
    let mut play = against(&wraith, r#"armor: "chain-shirt", natural_armor: 5"#);
    play.attack('A', 'X', [attack(10), damage(8)]);
    assert_eq!((play.blow().defense, play.pools('X')[0]), (10, 32));
    assert_eq!(loss(&wraith, &always(r#"(modifier: 4, to: ["armor"])"#)), 4);
}

#[test]
fn a_touch_of_no_damage_deals_none_and_sets_off_its_specials() {
    let shadow = r#"abilities: (str: 18), weapons: [(kind: "claw", damage: "0", touch: true,
        specials: [(name: "Chill", effects: [(ability_damage: "1d6", to: "str")])])]"#;
    let mut play = against(shadow, r#"armor: "chain-shirt""#);
    play.attack('A', 'X', [attack(10), roll("Ability loss", 4)]);
    assert_eq!(
        (play.pools('X'), scores::score(play.fighter('X'), crate::content::Ability::Strength)),
        ([40, 10], Some(6))
    );
}

#[test]
fn swarms_part_before_weapons_by_their_size_and_suffer_from_areas() {
    let swarm = |size: &str| format!(r#"published: true, subtypes: ["swarm"], size: {size:?}"#);
    let blade = r#"weapons: [(kind: "stick", type: "slashing")]"#;
    assert_eq!([loss("", &swarm("tiny")), loss(blade, &swarm("tiny")), loss("", &swarm("diminutive"))], [8, 4, 0]);

    let mut play = against(&abilities(&["(damage: 8)"]), &swarm("tiny"));
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.pools('X'), [40, 0]);
    let nova = r#"special_attacks: [(name: "Nova", shape: "burst", feet: 10, range: 0, whom: "enemies", effects: [(damage: 28, type: "fire")])]"#;
    let mut play = against(nova, &swarm("fine"));
    play.does('A', SPELL);
    assert!(play.is('X', "Dispersed"));
}

#[test]
fn qualities_a_cursed_wound_lets_a_cure_through_only_on_a_check() {
    let curse = r#"special_qualities: [(name: "Rot", when: "always", dc: 20, effects: [(quality: "hard to heal")])]"#;
    for (die, left) in [(14, 20), (15, 25)] {
        let mut play = against(&format!("caster_level: 5, {}", abilities(&["(heal: 5)"])), curse);
        play.set_pools('X', [20, 10]);
        play.aim('A', SPELL, 'X', [roll("Caster level", die)]);
        assert_eq!(play.pools('X')[0], left);
    }
}

#[test]
fn qualities_an_outline_undoes_darkness_invisibility_and_blur() {
    let lit = always(r#"(quality: "outlined"), (modifier: 20, to: ["miss chance"])"#);
    let mut play = Scene::new("AX").keys(DARK).with('X', &format!("invisible: true, {lit}")).begin();
    play.attack('A', 'X', [attack(15), damage(1)]);
}

#[test]
fn qualities_the_sure_footed_pay_nothing_for_difficult_ground() {
    let feet = |keys: &str| {
        let play = Scene::new("A,,.X").with('A', keys).begin();
        play.battle.rules().distance(play.fighter('A'), &Gait::Walk.along(squares("B1 C1"))).0
    };
    assert_eq!([feet(""), feet(&always(r#"(quality: "sure-footed")"#))], [20, 10]);
}

#[test]
fn resistances_harm_leaves_the_last_point() {
    let mut play = against(&abilities(&["(damage: 110, leaves: 1)"]), "abilities: (con: None)");
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.pools('X')[0], 1);
}

#[test]
fn regeneration_gives_way_to_the_weapons_that_it_names() {
    let devil = r#"regeneration: (amount: 2, weapons: "good")"#;
    for (attacker, wounds) in [("", 10), (r#"subtypes: ["good"]"#, 9)] {
        let mut play = against(attacker, devil);
        play.attack('A', 'X', [attack(15), damage(10), strength(20)]);
        assert_eq!(play.pools('X'), [30, wounds]);
    }
}
