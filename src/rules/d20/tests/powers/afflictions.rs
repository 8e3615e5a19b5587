//! What abilities do to a creature besides damage.

use super::*;
use crate::content::Ability;
use crate::rules::d20::scores;

const SECOND: Verb = Verb::Cast(SpellId(1));

/// At will, on any one creature, with no save.
pub fn abilities(all: &[&str]) -> String {
    let one = |(place, effects)| format!(r#"(name: "Gift {place}", shape: "target", dc: 15, effects: [{effects}]),"#);
    format!("special_attacks: [{}]", String::from_iter(all.iter().enumerate().map(one)))
}

fn facing(all: &[&str], victim: &str) -> Play {
    Scene::new("AX....Y").with('A', &abilities(all)).with('X', victim).begin()
}

fn again(play: &mut Play, verb: Verb, script: impl Script) {
    play.next_turn('A', []);
    play.aim('A', verb, 'X', script);
}

fn score(play: &Play, ability: Ability) -> Option<i32> {
    scores::score(play.fighter('X'), ability)
}

#[test]
fn ability_damage_to_constitution_takes_wounds_and_vitality_and_kills_at_0() {
    let mut play = facing(&[r#"(ability_drain: "1d6", to: "con")"#], "hit_dice: 4");
    play.aim('A', SPELL, 'X', [roll("Ability drain", 4)]);
    // Two points of modifier for each of four Hit Dice.
    assert_eq!(play.pools('X'), [32, 6]);
    assert!(play.is('X', "Constitution drained · 4"));
    again(&mut play, SPELL, [roll("Ability drain", 6)]);
    assert_eq!(play.fighter('X').life(), Life::Dead);
}

#[test]
fn ability_damage_to_0_leaves_a_body_helpless_and_a_mind_unconscious_until_it_is_cured() {
    for (ability, life) in [("str", Life::Active), ("dex", Life::Active), ("wis", Life::Unconscious)] {
        let mut play =
            facing(&[&format!("(ability_damage: 12, to: {ability:?})"), r#"(cures: ["ability damage"])"#], "");
        play.aim('A', SPELL, 'X', []);
        assert_eq!((scores::is_helpless(play.fighter('X')), play.fighter('X').life()), (true, life));
        again(&mut play, SECOND, []);
        assert!(scores::can_act(play.fighter('X')));
    }
}

#[test]
fn ability_damage_and_negative_levels_spare_the_undead() {
    let mut play = facing(&[r#"(ability_damage: 3, to: "str"), (negative_levels: 5)"#], r#"type: "undead""#);
    play.aim('A', SPELL, 'X', []);
    assert_eq!((score(&play, Ability::Strength), play.pools('X')[0]), (Some(10), 40));
}

#[test]
fn negative_levels_each_cost_one_from_rolls_and_five_vitality_and_kill_at_its_hit_dice() {
    let mut play = facing(&["(negative_levels: 2)"], "hit_dice: 4");
    play.aim('A', SPELL, 'X', []);
    play.attack('X', 'A', [MISS]);
    assert_eq!((play.blow().bonus, play.pools('X')), (-2, [30, 10]));
    again(&mut play, SPELL, []);
    assert_eq!(play.fighter('X').life(), Life::Dead);
}

#[test]
fn slaying_kills_whatever_is_left() {
    for victim in ["", r#"type: "construct""#] {
        let mut play = facing(&["(slay: true)"], victim);
        play.aim('A', SPELL, 'X', []);
        assert_eq!(play.fighter('X').life(), Life::Dead);
    }
}

#[test]
fn temporary_vitality_is_lost_first_and_is_no_massive_damage() {
    let mut play = facing(&["(temporary: 12)"], "");
    play.aim('A', SPELL, 'X', []);
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(15), damage(15)]);
    assert_eq!(play.pools('X'), [37, 10]);
}

#[test]
fn temporary_vitality_is_what_feeding_gives_and_withering_lowers_the_maximum() {
    let mut play = facing(&["(damage: 6, feeds: true, withers: true)", "(heal: 9)"], "");
    play.aim('A', SPELL, 'X', []);
    assert!(play.is('A', "Temporary vitality · 6"));
    again(&mut play, SECOND, []);
    assert_eq!(play.pools('X'), [34, 10]);
}

#[test]
fn grants_work_as_they_end_unless_they_are_cured_first() {
    let dose = r#"(grant: (when: "ends", descriptor: "poison", effects: [(ability_damage: 3, to: "dex")]), rounds: 2)"#;
    for (is_cured, left) in [(false, 7), (true, 10)] {
        let mut play = facing(&[dose, r#"(cures: ["poison"])"#], "");
        play.aim('A', SPELL, 'X', []);
        play.next_turn('A', []);
        if is_cured {
            play.aim('A', SECOND, 'X', []);
        }
        play.next_turn('A', []);
        assert_eq!(score(&play, Ability::Dexterity), Some(left));
    }
}

#[test]
fn grants_and_conditions_end_early_by_what_they_last_until() {
    let until = |ending: &str| {
        let mut play = facing(&[&format!(r#"(condition: "shaken", until: [{ending:?}])"#), "(heal: 1)"], "");
        play.aim('A', SPELL, 'X', []);
        assert!(play.is('X', "Shaken"));
        play
    };
    let mut plays = ["hurt", "attacks", "healed", "source falls"].map(until);
    plays[0].next_turn('A', []);
    plays[0].attack('A', 'X', [attack(15), damage(1)]);
    plays[1].attack('X', 'A', [MISS]);
    again(&mut plays[2], SECOND, []);
    plays[3].wound('X', 'A', 12, [strength(20)]);
    assert_eq!(plays.map(|play| play.is('X', "Shaken")), [false; 4]);
}

#[test]
fn escape_from_a_web_is_a_standard_action() {
    let web = r#"(condition: "entangled", escape: 12), (condition: "restrained", escape: 12)"#;
    let mut play = Scene::new("A...X").with('A', &abilities(&[web])).with('X', "abilities: (str: 14)").begin();
    play.aim('A', SPELL, 'X', []);
    assert!(!play.can('X', Verb::Move(Gait::Walk)) && !play.can('X', Verb::Move(Gait::Adjust)));
    play.act('X', Verb::SlipBonds.unaimed(), [strength(9)]);
    assert!(play.is('X', "Restrained"));
    play.next_turn('X', []);
    play.act('X', Verb::SlipBonds.unaimed(), [strength(10)]);
    assert!(!play.is('X', "Entangled") && play.can('X', Verb::Move(Gait::Walk)));
}

#[test]
fn petrification_puts_it_out_of_the_fight_and_past_harm() {
    let mut play = facing(&[r#"(condition: "petrified")"#, "(damage: 30)", r#"(cures: ["petrification"])"#], "");
    play.aim('A', SPELL, 'X', []);
    again(&mut play, SECOND, []);
    assert!(play.is('X', "Petrified") && !play.fighter('X').is_active());
    again(&mut play, Verb::Cast(SpellId(2)), []);
    assert_eq!((play.fighter('X').life(), play.pools('X')), (Life::Active, [40, 10]));

    let mut play = Scene::new("AX").with('A', &abilities(&[r#"(condition: "petrified")"#])).begin();
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.turn(), None);
}

#[test]
fn corrosion_eats_armor_and_ruins_a_weapon() {
    let mut play = facing(&[r#"(corrodes: "armor", amount: 3), (corrodes: "weapon")"#], r#"armor: "chain-shirt""#);
    play.aim('A', SPELL, 'X', []);
    assert!(!play.can('X', Verb::Attack(MAIN)) && !play.can('X', Verb::Wield(MAIN)));
    play.attack('A', 'X', [attack(15), damage(5)]);
    assert_eq!(play.pools('X')[0], 36);
}

#[test]
fn a_pull_ends_beside_its_source() {
    let mut play = Scene::new("A...X").with('A', &abilities(&["(pull: 30)"])).begin();
    play.aim('A', SPELL, 'X', []);
    assert_eq!(play.square('X'), "B1");
}

fn under(condition: &str, victim: &str) -> Play {
    let mut play = facing(&[&format!("(condition: {condition:?})")], victim);
    play.aim('A', SPELL, 'X', []);
    play
}

#[test]
fn more_conditions_change_attack_defense_and_speed_as_the_srd_says() {
    let cases = [("hasted", 1, 13, 60), ("slowed", -1, 11, 15), ("exhausted", -3, 9, 15), ("dazzled", -1, 12, 30)];
    for (condition, bonus, defense, speed) in cases {
        let mut play = under(condition, "abilities: (dex: 14)");
        play.attack('X', 'A', [MISS]);
        assert_eq!(
            (play.blow().bonus, play.stat('X', "Defense"), scores::speed(play.fighter('X')).0),
            (bonus, defense, speed)
        );
    }
    assert_eq!(under("cowering", "abilities: (dex: 14)").stat('X', "Defense"), 8);
}

#[test]
fn more_conditions_give_and_take_actions() {
    let mut play = under("hasted", "");
    play.aim('X', Verb::FullAttack(MAIN), 'A', [MISS]);
    play.aim('X', Verb::NextAttack, 'A', [MISS]);
    for condition in ["slowed", "staggered"] {
        let mut play = under(condition, "");
        play.attack('X', 'A', [MISS]);
        assert!(!play.can('X', Verb::Move(Gait::Walk)));
    }
    for condition in ["nauseated", "pacified", "gaseous"] {
        let mut play = under(condition, "");
        assert!(
            play.can('X', Verb::Move(Gait::Walk)) && !play.can('X', Verb::Attack(MAIN)) && !play.can('X', Verb::Guard)
        );
    }
    assert_eq!(under("unconscious", "").fighter('X').life(), Life::Unconscious);
}

#[test]
fn more_conditions_blindness_halves_speed_and_hides_its_enemies() {
    let mut play = under("blinded", "abilities: (dex: 14)");
    assert_eq!(scores::speed(play.fighter('X')), Feet(15));
    play.next_turn('A', []);
    play.attack('A', 'X', [MISS]);
    assert_eq!((play.blow().bonus, play.blow().defense), (2, 10));
    play.attack('X', 'A', [attack(19), roll("Miss chance", 50)]);
    assert_eq!(play.pools('A'), [40, 10]);
}

#[test]
fn more_conditions_deafness_spoils_one_spell_in_five() {
    let mut play = Scene::new("A..X")
        .with('A', &abilities(&[r#"(condition: "deafened")"#]))
        .with('X', &knows("magic-missile", 1))
        .begin();
    play.aim('A', SPELL, 'X', []);
    play.aim('X', SPELL, 'A', [roll("Spell failure", 20)]);
    assert_eq!(play.pools('A'), [40, 10]);
}

#[test]
fn more_conditions_fears_of_two_abilities_add_up() {
    let shaken = r#"(condition: "shaken")"#;
    let mut play = facing(&[shaken, shaken], "");
    play.aim('A', SPELL, 'X', []);
    again(&mut play, SPELL, []);
    assert!(!play.is('X', "Frightened"));
    again(&mut play, SECOND, []);
    assert!(play.is('X', "Frightened"));

    let mut play = facing(&[shaken, r#"(condition: "frightened")"#], "");
    play.aim('A', SPELL, 'X', []);
    again(&mut play, SECOND, []);
    assert!(play.is('X', "Panicked") && play.battle.rules().dropped(play.fighter('X'), MAIN).is_some());
}
