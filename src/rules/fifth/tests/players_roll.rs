//! Players make all rolls.

use super::*;
use crate::analysis::odds::Oddsmaker;

const OPTIONS: [&str; 3] = ["off", "as_written", "same_odds"];

/// `A` is a monster that attacks at this bonus, and `X` a character of this armor class.
fn attacked(option: &str, armor_class: i32, bonus: i32, extra: [&str; 2]) -> Play {
    let attacker = format!(r#"weapons: [(kind: "stick", damage: "1", attack_bonus: {})]"#, bonus - 2);
    let duel = scene("AX").with('A', &attacker).with('X', HERO).with('X', &format!("armor_class: {armor_class}"));
    duel.with('A', extra[0]).with('X', extra[1]).option("players_roll", option).begin()
}

/// In hundredths of a percent: a hit, and a critical hit.
fn hits(play: &Play) -> [i64; 2] {
    let odds = Oddsmaker::default().action(&play.battle, &Verb::Attack(MAIN).at(play.id('X'))).unwrap();
    [odds.hit, odds.critical].map(|chance| (chance * 10_000.0).round() as i64)
}

/// `A` is a character whose spell has this DC, and `X` a monster with this modifier to its Dexterity save.
fn forced(option: &str, dc: i32, modifier: i32, extra: &str) -> Play {
    let spell = format!(r#"spells: [(kind: "sacred-flame", dc: {dc}, effects: [(damage: "1")])]"#);
    let target = format!("abilities: (dex: {})", 10 + 2 * modifier + i32::from(modifier == -5));
    let duel = scene("AX").with('A', HERO).with('A', &spell).with('X', &target).with('X', extra);
    duel.option("players_roll", option).begin()
}

fn takes_effect(play: &Play) -> i64 {
    let odds = Oddsmaker::default().action(&play.battle, &FIRST.at(play.id('X'))).unwrap();
    (odds.subject_fate().hurt * 10_000.0).round() as i64
}

#[test]
fn case_1_ac_16_attacked_at_plus_5() {
    assert_eq!(OPTIONS.map(|option| hits(&attacked(option, 16, 5, ["", ""]))[0]), [5000, 4500, 5000]);
}

#[test]
fn case_2_dc_13_against_a_plus_2_save() {
    assert_eq!(OPTIONS.map(|option| takes_effect(&forced(option, 13, 2, ""))), [5000, 6500, 5000]);
}

#[test]
fn same_odds_equals_ordinary_attacks_and_as_written_is_5_points_kinder() {
    for (armor_class, bonus) in (5..=30).flat_map(|armor_class| (-2..=17).map(move |bonus| (armor_class, bonus))) {
        let [off, as_written, same] = OPTIONS.map(|option| hits(&attacked(option, armor_class, bonus, ["", ""])));
        let needs = i64::from(armor_class - bonus);
        assert_eq!(off, [500 * (21 - needs.clamp(2, 20)), 500], "AC {armor_class}, {bonus:+}");
        assert_eq!(same, off, "AC {armor_class}, {bonus:+}");
        let kinder = if (2..20).contains(&needs) { 500 } else { 0 };
        assert_eq!(as_written, [off[0] - kinder, 500], "AC {armor_class}, {bonus:+}");
    }
}

#[test]
fn same_odds_equals_ordinary_saves_and_as_written_is_15_points_kinder() {
    for (dc, modifier) in (5..=30).flat_map(|dc| (-5..=14).map(move |modifier| (dc, modifier))) {
        let [off, as_written, same] = OPTIONS.map(|option| takes_effect(&forced(option, dc, modifier, "")));
        let failing_faces = i64::from(dc - modifier - 1);
        assert_eq!(off, 500 * failing_faces.clamp(0, 20), "DC {dc}, {modifier:+}");
        assert_eq!(same, off, "DC {dc}, {modifier:+}");
        assert_eq!(as_written, 500 * (failing_faces + 3).clamp(0, 20), "DC {dc}, {modifier:+}");
    }
}

#[test]
fn same_odds_holds_with_advantage_disadvantage_and_a_wider_critical_range() {
    for (extra, ordinary) in
        [(["", PRONE], [7500, 975]), ([PRONE, ""], [2500, 25]), (["critical: 19", ""], [5000, 1000])]
    {
        let seen = ["off", "same_odds"].map(|option| hits(&attacked(option, 16, 5, extra)));
        assert_eq!(seen, [ordinary; 2], "{extra:?}");
    }
    assert_eq!(["off", "same_odds"].map(|option| takes_effect(&forced(option, 13, 2, "bound: true"))), [7500; 2]);
}

#[test]
fn defense_roll_is_the_character_s_with_ac_less_10_against_the_bonus_plus_11() {
    let mut play = attacked("as_written", 16, 5, ["", ""]);
    play.attack('A', 'X', [roll("Defense", 10)]);
    assert_eq!((play.letter(play.rolls[0].who), play.blow().result), ('X', AttackResult::Miss));
    assert_logs(&play, "X's defense roll 16 = d20 (10) + 16 armor class − 10 for a defense roll");
    play.next_turn('A', []);
    play.attack('A', 'X', [roll("Defense", 9)]);
    assert_eq!((play.blow().defense, play.pools('X')[0]), (16, 99));
}

#[test]
fn defense_roll_of_1_is_a_critical_hit_and_of_20_always_avoids() {
    let result = |armor_class, bonus, die, extra| {
        let mut play = attacked("as_written", armor_class, bonus, [extra, ""]);
        play.attack('A', 'X', [roll("Defense", die)]);
        play.blow().result
    };
    assert_eq!([1, 2].map(|die| result(40, 0, die, "")), [AttackResult::Critical, AttackResult::Miss]);
    assert_eq!([2, 3].map(|die| result(10, 5, die, "critical: 19")), [AttackResult::Critical, AttackResult::Hit]);
    assert_eq!([19, 20].map(|die| result(5, 30, die, "")), [AttackResult::Hit, AttackResult::Miss]);
}

#[test]
fn defense_roll_has_disadvantage_where_the_attack_would_have_advantage() {
    let mut play = attacked("as_written", 16, 5, ["", PRONE]);
    play.attack('A', 'X', [roll("Defense", 18), roll(LOWER, 4)]);
    assert_eq!(play.blow().result, AttackResult::Hit);
}

#[test]
fn defense_roll_leaves_a_character_s_own_attacks_alone() {
    let mut play = attacked("as_written", 16, 5, ["", ""]);
    play.attack('X', 'A', [attack(7), damage(4)]);
    assert_eq!(play.pools('A')[0], 96);
}

#[test]
fn save_check_is_the_caster_s_with_dc_less_8_against_11_plus_the_save() {
    let mut play = forced("as_written", 13, 2, "");
    play.aim('A', FIRST, 'X', [roll("Check against Dexterity", 7)]);
    let check = play.check("Check against Dexterity");
    assert_eq!((play.letter(check.who), check.bonus.total(), check.dc.total(), play.pools('X')[0]), ('A', 5, 13, 100));
    let mut play = forced("as_written", 13, 2, "bound: true");
    play.aim('A', FIRST, 'X', [roll("Check against Dexterity", 7), roll(HIGHER, 8)]);
    assert_eq!(play.pools('X')[0], 98, "a cantrip of level 5 has its dice twice");
}

#[test]
fn save_check_leaves_a_character_to_roll_its_own_saves() {
    let duel = scene("AX").with('A', r#"spells: ["sacred-flame"]"#).with('X', HERO);
    let mut play = duel.option("players_roll", "as_written").begin();
    play.aim('A', FIRST, 'X', [roll("Dexterity save", 10)]);
    assert_eq!((play.letter(play.rolls[0].who), play.pools('X')[0]), ('X', 100));
}

#[test]
fn passive_monsters_take_10_for_initiative() {
    let duel = scene("AX").with('A', HERO).with('X', "abilities: (dex: 14)").option("players_roll", "same_odds");
    assert_eq!([11, 13].map(|die| duel.clone().roll_initiative([initiative(die)]).turn()), [Some('X'), Some('A')]);
    let told = log(&duel.roll_initiative([initiative(1)]));
    assert!(told.contains("X: 12 = 10 passive + 2 Dexterity"), "{told}");
}

#[test]
fn passive_monsters_take_10_in_a_contest_and_5_more_with_advantage() {
    let duel = scene("AX.. B...").with('A', "abilities: (str: 14)").with('X', HERO).option("players_roll", "same_odds");
    let (shove, help) = (SHOVE, Verb::Maneuver(Maneuver::AidAttack));
    let mut play = duel.begin();
    play.aim('A', shove, 'X', [roll("Athletics", 12)]);
    assert_eq!((play.dc("Athletics"), play.pushed()), (12, None), "a tie changes nothing");
    play.aim('B', help, 'X', []);
    play.aim('X', shove, 'A', [roll("Athletics", 12)]);
    assert_eq!((play.dc("Athletics"), play.pushed()), (13, None));
    play.aim('A', shove, 'X', [roll("Athletics", 16)]);
    assert_eq!((play.dc("Athletics"), play.pushed()), (17, Some(5)));
}

#[test]
fn passive_monsters_take_5_less_with_disadvantage() {
    let sting = r#"weapons: [(kind: "stick", on_hit: (save: "con", dc: 10, condition: "poisoned"))]"#;
    let mut play = scene("AX").with('A', HERO).with('A', sting).option("players_roll", "same_odds").begin();
    play.attack('A', 'X', [attack(10), damage(1), roll("Check against Constitution", 20)]);
    play.aim('X', Verb::Maneuver(Maneuver::Trip), 'A', [roll("Athletics", 5)]);
    assert_eq!(play.dc("Athletics"), 5);
}

#[test]
fn passive_monsters_roll_no_d20_in_a_whole_fight() {
    use crate::battle::{Answer, Question};
    let mut level = crate::content::Encounter::open("thunder-pass", crate::content::Library::shipped()).unwrap();
    level.options.set("players_roll", "as_written").unwrap();
    let (mut battle, mut dice) = (crate::rules::start(level.into()), crate::dice::Generator::new(1));
    let mut defenses = 0;
    while let Ok(question) = battle.advance() {
        let answer = match &question {
            Question::Roll(roll) => {
                let is_monster = !battle.fighter(roll.who).creature().fifth().is_character;
                assert!(!(is_monster && roll.dice.sides == 20), "{}", roll.purpose);
                defenses += usize::from(roll.purpose == "Defense");
                Answer::Rolled(dice.roll(roll.dice))
            }
            _ => crate::ai::decide(&battle, &question),
        };
        battle.answer(answer).unwrap();
    }
    assert!(defenses > 0);
}
