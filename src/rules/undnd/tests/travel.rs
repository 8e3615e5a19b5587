//! Each rule of the road by its id. Expected values come from the rules.

use super::*;
use crate::campaign::expedition::{Order, Policy};
use crate::content::Affects;
use crate::content::undnd::Fluency;
use crate::rules::travel::tests::Outing;
use crate::rules::undnd::prelude::{CastingPoints, effects};

const SALVE: &str = r#"define: (spells: [
    (kind: "salve", lists: ["mage"], level: 2, shape: "touch", whom: "allies", effects: [(heal: "3")]),
])"#;

fn outing(party: &str, stop: &str) -> Outing {
    let keys = format!(r#"rules: "undnd", {SALVE}, party: [{party}]"#);
    Outing::new(&keys, &format!(r#"stops: [(name: "Here", at: 0, {stop})]"#))
}

fn points(outing: &Outing, place: u16) -> i32 {
    outing.who(place).get::<CastingPoints>().left
}

fn spells(outing: &Outing, place: u16) -> Vec<String> {
    outing.who(place).powers().map(|(_, power)| power.spell.kind.clone()).collect()
}

#[test]
fn casting_points_come_back_in_proportion_to_sleep_and_naps_add_up() {
    // Intelligence 16 at level 3 is 12 points, or 1½ an hour.
    let mut party = outing(r#"(kind: "mage-3", points_spent: 12)"#, "");
    assert!(party.risks(&party.night(0, 2, false)).contains("Mage regains 3 casting points."));
    for (awake, asleep, expected) in [(4, 0, 0), (0, 1, 1), (2, 1, 3), (0, 2, 6), (0, 4, 12), (0, 8, 12)] {
        party.camp(awake, asleep);
        assert_eq!(points(&party, 0), expected);
    }
    assert!(party.log().contains("has casting points again: 12 in all"));
}

#[test]
fn casting_points_send_a_spent_caster_to_nap_while_the_rest_keep_watch() {
    let party = outing(r#"(kind: "fighter-4"), (kind: "mage-3", points_spent: 10)"#, "");
    let Order::Camp(nap) = Policy::Steady.order(&party.0) else { panic!("no nap") };
    assert_eq!((nap.hours, nap.berths[0].is_awake[0], nap.berths[1].is_awake[0]), (2, true, false));
}

#[test]
fn undnd_sleep_restores_half_of_the_hits_and_a_wound_but_no_hits_in_armor() {
    // Hits 24 and Wounds 6.
    for (armored, expected) in [(false, [14, 3]), (true, [2, 3])] {
        let mut party = outing(r#"(kind: "fighter-4", hits: 2, wounds: 2)"#, "");
        party.0.obey(&party.night(0, 8, armored)).unwrap();
        assert_eq!(party.pools(0), expected);
    }
}

#[test]
fn undnd_march_costs_a_hit_a_level_for_each_hour_past_the_eighth_but_never_the_last() {
    let mut party = outing(r#"(kind: "fighter-4")"#, "");
    for (hours, hits) in [(8, 24), (2, 16), (6, 1)] {
        party.march(hours);
        assert_eq!(party.pools(0), [hits, 6]);
    }
}

#[test]
fn undnd_healing_by_skill_mends_hits_first_and_once_until_the_morning() {
    let mut party = outing(r#"(kind: "scholar-3"), (kind: "fighter-4", hits: 10, wounds: 2)"#, "");
    party.does("Medical treatment", 0, 1);
    assert!(matches!(party.pools(1), [11..=13, 2]) && party.deed("Medical treatment", 0, 1).is_none());
    party.camp(24, 0);
    assert!(party.deed("Medical treatment", 0, 1).is_some() && party.deed("Medical treatment", 1, 1).is_none());
}

#[test]
fn undnd_healing_by_magic_mends_wounds_first_and_its_points_and_potions_stay_spent() {
    let mut party = outing(r#"(kind: "cleric-4"), (kind: "fighter-4", hits: 1, wounds: 4)"#, "");
    party.does("Cure light wounds", 0, 1);
    assert_eq!((party.pools(1)[1], points(&party, 0)), (6, 7));
    party.does("Potion of cure light wounds", 1, 1);
    party.camp(0, 1);
    assert!(party.deed("Potion of cure light wounds", 1, 1).is_none());
}

#[test]
fn undnd_aftermath_kills_whoever_is_left_to_bleed() {
    let mut party = outing(r#"(kind: "thief-4"), (kind: "fighter-4", hits: 9, wounds: 0)"#, "");
    assert!(party.risks(&party.night(1, 0, false)).contains("Fighter is bleeding, and will die in 9 minutes"));
    party.camp(1, 0);
    assert_eq!((party.0.party().members.len(), party.0.party().fallen.len()), (1, 1));
}

#[test]
fn undnd_aftermath_takes_a_minute_for_each_try_and_a_bound_wound_stays_bound() {
    let bleeder = r#"(kind: "dwarf-3", hits: 9, wounds: 0)"#;
    let mut party = outing(&format!(r#"(kind: "thief-4", abilities: (wis: 20)), {bleeder}, {bleeder}"#), "");
    party.does("Bind the wound", 0, 1);
    assert_eq!([party.pools(1), party.pools(2)], [[9, 0], [8, 0]]);
    let Order::Do(advised) = Policy::Push.order(&party.0) else { panic!("it walks on") };
    assert_eq!(Some(advised), party.deed("Bind the wound", 0, 2));
    party.does("Bind the wound", 0, 2);
    party.march(3);
    assert_eq!([party.pools(1), party.pools(2)], [[9, 0], [8, 0]]);
}

#[test]
fn undnd_experience_is_shared_evenly_whatever_the_scores_and_brings_a_level_with_its_spells() {
    let cleric = |wisdom| format!(r#"(kind: "cleric-4", level: 5, experience: 23900, abilities: (wis: {wisdom}))"#);
    let foe = r#"foes: [(kind: "giant-rat", xp_value: 300, weapons: [(kind: "bite", damage: "0")])]"#;
    let mut party = outing(&format!(r#"{}, {}, (kind: "fighter-4", hit_points: 30)"#, cleric(9), cleric(18)), foe);
    assert!(!spells(&party, 0).contains(&"striking".into()));
    party.fight();
    let standing =
        [0, 1, 2].map(|place| (party.who(place).creature().experience(), party.who(place).creature().hit_dice));
    assert_eq!(standing, [(24_000, 6), (24_000, 6), (8_100, 4)]);
    // Level 6 opens the third level of spell, and has 11 / 4 × 5 points and 6 × 5 Hits.
    let risen = party.who(0).creature();
    let seen = (spells(&party, 0).contains(&"striking".into()), risen.casting_points(), risen.usual_hits());
    assert_eq!(seen, (true, 14, 30));
    assert!(party.log().contains("reaches level 6"));
}

#[test]
fn undnd_experience_raises_every_class_as_far_as_level_36() {
    let library = Library::shipped().of(Rules::Undnd);
    for class in library.undnd().classes() {
        let mut one = creature("hit_points: 7").retrained(Some(class.clone()), &library);
        assert!((1..36).all(|level| one.threshold(level) < one.threshold(level + 1)), "{}", class.kind);
        one.gain_levels(99);
        let hits = 7 + 8 * (class.hit_die / 2 + 1) + 27 * class.later_hits;
        assert_eq!((one.hit_dice, one.usual_hits()), (36, hits), "{}", class.kind);
    }
}

#[test]
fn undnd_learning_keeps_to_the_level_and_the_points_and_takes_its_hours() {
    // The elf has 10 points and spells of up to level 2, and the mage has 3 points, all taken.
    let full = r#"(kind: "mage-3", level: 1, abilities: (int: 12), spells: ["sleep", "shield", "charm-person"])"#;
    let school = r#"teacher: ["web", "fireball", "magic-missile"], texts: ["sleep"]"#;
    let mut party = outing(&format!(r#"(kind: "elf-3"), {full}, (kind: "cleric-4")"#), school);
    let offered: Vec<_> = party.0.deeds().into_iter().map(|deed| (deed.who.0, party.0.describe(deed).name)).collect();
    assert_eq!(offered, [(0, "Learn web from the teacher".into()), (0, "Learn sleep from the text".into())]);
    assert_eq!(Policy::Steady.order(&party.0), Order::Do(party.0.deeds()[0]));
    party.does("Learn web from the teacher", 0, 0);
    party.does("Learn sleep from the text", 0, 0);
    assert_eq!(spells(&party, 0), ["magic-missile", "shield", "sleep", "web"]);
    assert_eq!((party.0.party().now.hour(), party.0.deeds().len()), (12, 0));
}

#[test]
fn undnd_workshop_casts_what_is_not_memorized_for_its_points() {
    let (members, texts) =
        (r#"(kind: "mage-3"), (kind: "dwarf-3", hits: 5, wounds: 5)"#, r#"texts: ["salve", "protection-from-evil"]"#);
    assert!(outing(members, texts).deed("Cast salve from the text", 0, 1).is_none());
    let mut party = outing(members, &format!("{texts}, workshop: true"));
    party.does("Cast salve from the text", 0, 1);
    party.does("Cast protection from evil from the text", 0, 0);
    assert_eq!((party.pools(1), points(&party, 0)), ([6, 7], 9));
    assert!(
        effects::modifiers(party.who(0), Affects::Defense).total() > 0 && !spells(&party, 0).contains(&"salve".into())
    );
}

#[test]
fn undnd_skills_price_each_language_and_refuse_those_of_alignments() {
    let elf = |keys: &str| format!(r#"class: "elf", abilities: (int: 18), {keys}"#);
    let filled = |keys| creature(&elf(keys)).undnd().slots_filled();
    assert_eq!(filled(r#"languages: ["Giant"]"#), 0);
    assert_eq!(filled(r#"languages: ["Common", "elvish"], skills: ["Ambidexterity"]"#), 2);
    assert_eq!(filled(r#"languages: ["Common", "Giant"], partial_languages: ["Goblin"]"#), 3);
    refused(
        &elf(r#"languages: ["Common", "Giant", "Goblin", "Orc"]"#),
        "has 4 skill slots at level 1, and its skills and languages take 5",
    );
    refused(&elf(r#"languages: ["Common", "Lawful"]"#), "no alignment languages");
}

#[test]
fn undnd_skills_and_languages_are_learned_a_slot_at_a_time_and_open_teachers_and_then_texts() {
    let school = r#"language: "Elvish", teacher: ["charm-person"], texts: ["salve"], skills: ["Healing", "Lore"]"#;
    let mut party = outing(r#"(kind: "mage-3", hits: 1, skills: ["Riding"])"#, school);
    let offered = |party: &Outing| party.0.deeds().into_iter().map(|deed| deed.task.id).collect::<Vec<_>>();
    assert_eq!(offered(&party), ["learn-language"]);
    party.does("Learn Elvish, to partial fluency", 0, 0);
    assert_eq!(offered(&party), ["learn-from-teacher", "learn-skill", "learn-skill", "learn-language"]);
    party.does("Learn Elvish, to full fluency", 0, 0);
    party.does("Learn the Healing skill", 0, 0);
    assert_eq!(offered(&party), ["treat", "learn-from-teacher", "learn-from-text"]);
    assert_eq!(party.who(0).creature().undnd().fluency("elvish"), Fluency::Full);
}

#[test]
fn magic_weight_follows_the_table_and_only_a_special_power_lightens_arms() {
    let forms = crate::content::undnd::Form::NAMED.map(|(_, form)| form.coins());
    assert_eq!(forms, [2, 5, 5, 30, 50, 1, 0]);
    let one = creature(
        r#"armor: (kind: "plate-mail", enhancement: 2, lightened: true), items: ["staff-of-healing"], potions: ["bless"],
        weapons: [(kind: "sword", enhancement: 3), (kind: "sword", enhancement: 1, attack_bonus: 2, lightened: true)]"#,
    );
    assert_eq!(one.burdens().map(|(_, coins)| coins).collect::<Vec<_>>(), [300, 60, 48, 30, 2]);
}

#[test]
fn magic_weight_and_a_pack_slow_a_character_until_another_takes_some() {
    // The physician has 265 cn of gear, 5 of them its wand, so 54 lb more is 5 cn too many.
    let mut party = outing(r#"(kind: "scholar-3", pack: 54), (kind: "mage-3")"#, "");
    assert_eq!(party.who(0).creature().speed, Feet(20));
    assert_eq!(Some(Policy::Push.order(&party.0)), party.deed("Carry 1 lb of the pack", 1, 0).map(Order::Do));
    party.does("Carry 1 lb of the pack", 1, 0);
    assert_eq!(party.who(0).creature().speed, Feet(30));
}

#[test]
fn ambush_finds_an_undnd_sleeper_asleep_and_out_of_armor() {
    let leg = r#"camp_chance: 100, encounters: [(kind: "orc", most: 1)]"#;
    let mut party = Outing::new(r#"rules: "undnd", party: [(kind: "fighter-4")]"#, leg);
    party.camp(0, 8);
    let battle = party.0.fight().unwrap().battle;
    let sleeper = battle.fighter(CreatureId(0));
    assert!(sleeper.life() == Life::Active && effects::has(sleeper, Status::Asleep));
    assert!(sleeper.creature().undnd().armor.is_none());
}

#[test]
fn undnd_totem_talks_its_own_animals_out_of_a_fight_and_no_others() {
    for (totem, fights) in [("wolf", false), ("boar", true)] {
        let keys = format!(r#"rules: "undnd", party: [(kind: "berserker-4", totem: "{totem}")]"#);
        let mut party = Outing::new(&keys, r#"road_chance: 100, encounters: [(kind: "wolf")]"#);
        party.march(3);
        assert_eq!((party.0.is_fighting(), party.log().contains("they let the party be")), (fights, !fights));
    }
}
