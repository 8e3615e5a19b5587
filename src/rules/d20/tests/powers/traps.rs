//! Locks, traps, spikes, and spells for the dead and the hidden. The spells are the SRD's.

use super::*;
use crate::grid::Door;

fn casts(drawing: &str, spell: &str) -> Scene {
    Scene::new(drawing).with('A', &format!("caster_level: 9, spell_like: [{spell:?}]"))
}

fn door() -> Action {
    Action { verb: Verb::UseDoor, aim: Aim::Door(Door::In(at("B1"))) }
}

fn is_open(play: &Play) -> bool {
    play.battle.map().is_open(Door::In(at("B1"))) == Some(true)
}

#[test]
fn locked_doors_a_held_portal_gives_to_strength_at_dc_23_once_a_turn() {
    let mut play = casts("A+X", "hold-portal").with('X', "abilities: (str: 18)").begin();
    play.act('A', SPELL.toward(at("B1")), []);
    play.act('X', door(), [strength(18)]);
    assert!(!is_open(&play) && !play.may('X', door()));
    play.next_turn('X', []);
    play.act('X', door(), [strength(19)]);
    assert!(is_open(&play) && play.battle.areas().is_empty());
}

#[test]
fn locked_doors_an_arcane_lock_opens_to_its_caster_and_to_the_opponent_s_knock() {
    let scene = || casts("A+..X", "arcane-lock").with('X', r#"spell_like: ["knock"]"#).begin();
    let mut play = scene();
    play.act('A', SPELL.toward(at("B1")), []);
    play.act('A', door(), []);
    assert!(is_open(&play));
    let mut play = scene();
    play.act('A', SPELL.toward(at("B1")), []);
    // No check of its own can make DC 28, and the lock outlasts these rounds.
    while let Some(question) = play.battle.advance().ok().filter(|_| !is_open(&play) && play.battle.clock().round < 9) {
        let answer = match question {
            Question::Turn(who) if who == play.id('A') => Answer::Act(Verb::EndTurn.unaimed()),
            _ => crate::ai::decide(&play.battle, &question),
        };
        play.battle.answer(answer).unwrap();
    }
    assert!(is_open(&play) && play.battle.areas().is_empty());
}

#[test]
fn zones_spikes_hurt_for_each_square_and_spare_one_that_stands_still() {
    let spikes = r#"special_attacks: [(name: "Spikes", shape: "burst", feet: 30, range: 0,
        effects: [(zone: [(effects: [(damage: 1)])], each_square: true)])]"#;
    let mut play = Scene::new("A....X").with('A', spikes).begin();
    play.act('A', SPELL.unaimed(), []);
    play.next_turn('X', []);
    play.next_turn('X', []);
    assert_eq!(play.pools('X')[0], 40);
    play.walk('X', "E1 D1", [concentration(20), concentration(20)]);
    assert_eq!(play.pools('X')[0], 38);
}

#[test]
fn zones_a_symbol_of_pain_tries_each_enemy_within_60_ft_once() {
    let scene = Scene::new("B............X A.............").with('B', r#"spells: ["symbol-of-pain"]"#);
    let mut play = scene.begin();
    play.walk('X', "M1", [fortitude(2)]);
    assert_eq!(play.dc("Fortitude"), 15);
    play.next_turn('X', []);
    assert_eq!(play.battle.rules().spells_on(play.fighter('X')).len(), 1);
}

#[test]
fn zones_explosive_runes_give_their_reader_no_save_and_hurt_it_once() {
    let mut play = Scene::new("B...X ..... ..... ..... A....").with('B', r#"spells: ["explosive-runes"]"#).begin();
    play.walk('B', "A2 A3 A4", []);
    play.walk('X', "D1 C1 B1", [damage(6), concentration(20)]);
    assert_eq!((play.dice("Damage"), play.pools('X')[0]), ("6d6".to_owned(), 34));
}

#[test]
fn spawn_animate_dead_needs_a_corpse_and_raises_a_zombie() {
    let slayer = r#"special_attacks: [(name: "Slay", shape: "target", effects: [(slay: true)])]"#;
    let mut play = casts("AX..Y B....", "animate-dead").with('B', slayer).begin();
    assert!(!play.can('A', SPELL));
    play.aim('B', SPELL, 'X', []);
    play.act('A', SPELL.unaimed(), []);
    play.next_turn('A', []);
    assert_eq!(play.fighter('A').allies().filter(|it| it.creature().kind == "zombie").count(), 1);
}

#[test]
fn domination_magic_jar_puts_its_caster_inside_the_host() {
    let mut play = casts("A....X...Y", "magic-jar").begin();
    play.aim('A', SPELL, 'X', []);
    play.next_turn('A', [will(1)]);
    assert!(!play.fighter('A').is_enemy(play.fighter('X')) && play.fighter('A').is_aboard(play.id('X')));
    assert!(!play.can('A', SPELL));
}

#[test]
fn arcane_sight_senses_only_one_that_has_a_spell_on_it() {
    let mut play = casts("A.....X", "arcane-sight").with('X', r#"spell_like: ["mage-armor"]"#).begin();
    play.act('A', SPELL.unaimed(), []);
    let sense = |play: &Play| play.fighter('A').best(0, crate::content::Affects::Blindsense, Some(play.fighter('X')));
    assert_eq!(sense(&play), 0);
    play.aim('X', SPELL, 'X', []);
    assert_eq!(sense(&play), 120);
}

#[test]
fn breaking_free_of_some_flames_takes_a_whole_turn() {
    for (whole_turn, can_go_on) in [(false, true), (true, false)] {
        let burn = format!(
            r#"special_attacks: [(name: "Burn", shape: "target", effects: [(escape: 1, whole_turn: {whole_turn},
                grant: (when: "turn ends", effects: [(damage: 1, type: "fire")]))])]"#
        );
        let mut play = Scene::new("AX").with('A', &burn).begin();
        play.aim('A', SPELL, 'X', []);
        play.act('X', Verb::SlipBonds.unaimed(), [strength(10)]);
        assert_eq!(play.can('X', Verb::TotalDefense), can_go_on);
    }
}

#[test]
fn zones_each_shipped_trap_is_laid_as_its_maker_s_first_turn_starts() {
    let library = crate::content::Library::shipped();
    let traps = Vec::from_iter(library.spells().filter(|it| it.when == crate::content::Occasion::TurnStarts));
    assert!(traps.len() >= 12);
    for trap in traps {
        let mut play = Scene::new("A..............X").with('A', &format!("spells: [{:?}]", trap.kind)).begin();
        play.next_turn('A', []);
        assert_eq!(play.battle.areas().len(), 1, "{}", trap.kind);
    }
}

#[test]
fn a_fireball_spreads_round_a_corner() {
    let play = casts("A.......... #########.# #########.# ########X.#", "fireball").begin();
    let ahead = |corner| play.battle.rules().affected(play.fighter('A'), &SPELL.toward(at(corner))).creatures;
    assert_eq!(ahead("J2"), [play.id('X')]);
}
