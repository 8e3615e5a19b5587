//! What enemies could do next, on small drawn maps and in random fights. `A` is the one who asks.

use super::*;
use crate::ai;
use crate::analysis::odds::Oddsmaker;
use crate::analysis::threats::{Exposure, Lookahead, Risk};
use crate::grid::Footprint;
use crate::platform::job::Cancel;
use crate::rules::tests::harness::Scene;
use crate::rules::tests::properties::{for_each_case, random_encounter};

const RULESETS: [&str; 3] = ["d20", "fifth", "undnd"];
const ASKER: CreatureId = CreatureId(0);

/// A dummy has no bonus to anything and no armor, and walks 30 ft. Its spells allow no save.
fn scene(rules: &str, drawing: &str) -> Scene {
    let typed = |text| if rules == "undnd" { "" } else { text };
    let (blunt, fire) = (typed(r#"type: "bludgeoning""#), r#"[(damage: "1d6", type: "fire")]"#);
    let burns = if rules == "fifth" { r#"[(damage: "1d6")], type: "fire""# } else { fire };
    let (armor, recharge) = if rules == "fifth" { ("armor_class: 10,", "recharge: 6") } else { ("", "") };
    let kinds = format!(
        r#"weapons: [
            (kind: "stick", damage: "1d4", {blunt}),
            (kind: "pebble", damage: "1d4", missile: "thrown", range: 10, {blunt}),
        ],
        spells: [
            (kind: "puff", shape: "cone", feet: 15, effects: {burns}, {recharge}),
            (kind: "bang", shape: "burst", feet: 10, range: 100, effects: {burns}),
        ],
        creatures: [(kind: "dummy", hit_points: 40, speed: 30, abilities: (str: 10), {armor} weapons: ["stick"])],"#
    );
    Scene::new(drawing).under(rules, kinds.leak())
}

/// The same, where `N` cannot get over a chasm. In `fifth` it would jump as many feet as its Strength.
fn across_a_gap(rules: &str, drawing: &str) -> Scene {
    scene(rules, drawing).with('N', if rules == "fifth" { "abilities: (str: 4)" } else { "speed: 30" })
}

/// The map by rows: `x` for melee, `o` for what is struck only from afar, and a dot for safety.
fn drawn(mut battle: Battle) -> String {
    let (map, ahead) = (battle.map().clone(), Lookahead::new(&battle, ASKER));
    let enemy = ahead.enemies().next().unwrap();
    let own = battle.fighter(enemy).footprint();
    let places: Vec<_> = map.squares().map(Footprint::single).collect();
    let found = ahead.zone(&mut battle, enemy, &places, &Cancel::default());
    let letter = |(&place, found): (&Footprint, _)| match found {
        _ if place == own => 'N',
        _ if !map.can_stand(place) => map.letter(place.at),
        Exposure::Melee => 'x',
        Exposure::Afar => 'o',
        Exposure::Safe => '.',
    };
    let letters: Vec<char> = places.iter().zip(found).map(letter).collect();
    letters.chunks(map.width() as usize).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

fn risk(scene: Scene, square: &str) -> Risk {
    let mut battle = scene.begin().battle;
    let (ahead, there, mut risk) = (Lookahead::new(&battle, ASKER), Footprint::single(at(square)), Risk::default());
    for enemy in ahead.enemies() {
        risk.set(enemy, ahead.threats(&mut battle, enemy, there, &Oddsmaker::default()));
    }
    assert!(risk.is_exact());
    risk
}

#[track_caller]
fn near(found: f64, wanted: f64, rules: &str) {
    assert!((found - wanted).abs() < 1e-6, "{rules}: {found} is not {wanted}");
}

#[test]
fn melee_goes_as_far_as_a_move_and_in_d20_as_a_charge() {
    for rules in RULESETS {
        let seen = |drawing| drawn(scene(rules, drawing).begin().battle);
        let open = if rules == "d20" { "Nxxxxxxxxxxxxx.." } else { "Nxxxxxxx........" };
        assert_eq!(seen("N..............A"), open, "{rules}: 30 or 60 ft, and 5 of reach");
        assert_eq!(seen("N,.............A"), "Nxxxxxx.........", "{rules}: rubble costs 10 ft, and stops a charge");
        assert_eq!(drawn(across_a_gap(rules, "N.v...A").begin().battle), "Nxv....", "{rules}: it stops at the brink");
    }
    assert_eq!(drawn(scene("fifth", "N.v...A").begin().battle), "Nxvxxxx", "Strength 10 jumps 5 ft from a stand");
}

#[test]
fn a_flier_comes_over_a_chasm_and_down_from_the_sky() {
    for rules in RULESETS {
        let flier = |keys| scene(rules, "Nvv..............A").with('N', "fly: 30").with('N', keys);
        let open = if rules == "d20" { "Nvvxxxxxxxxxxx...." } else { "Nvvxxxxx.........." };
        assert_eq!(drawn(flier("").begin().battle), open, "{rules}: 30 or 60 ft, and 5 of reach");
        assert!(risk(flier("altitude: 20"), "D1").loss() > 0.0, "{rules}");
        assert_eq!(risk(flier("altitude: 150"), "D1").loss(), 0.0, "{rules}");
    }
}

#[test]
fn a_flier_is_threatened_only_within_reach_and_with_its_fall() {
    let risk = |altitude| {
        let ogre = r#"kind: "ogre""#;
        let mut battle = Scene::new("N...A .....")
            .with('N', ogre)
            .with('A', &format!("fly: 30, altitude: {altitude}"))
            .begin()
            .battle;
        let (ahead, there, mut risk) =
            (Lookahead::new(&battle, ASKER), battle.fighter(ASKER).footprint(), Risk::default());
        risk.set(CreatureId(1), ahead.threats(&mut battle, CreatureId(1), there, &Oddsmaker::default()));
        risk
    };
    let clubs = |risk: &Risk| risk.enemies.concat().iter().any(|it| it.verb.plainly() == Verb::Attack(WeaponId::MAIN));
    assert!(clubs(&risk(15)) && risk(15).falls() > 0.0 && !clubs(&risk(20)));
}

#[test]
fn shots_carry_over_a_chasm_as_far_as_their_range_and_not_through_a_wall() {
    // From B1, with a range of 10 ft: five increments, a long range of four times as much, and just that.
    for (rules, wanted) in RULESETS.into_iter().zip(["Nxvooooooooo..", "Nxvooooooo....", "Nxvo.........."]) {
        let seen = |drawing| drawn(across_a_gap(rules, drawing).with('N', r#"weapons: ["pebble"]"#).begin().battle);
        assert_eq!(seen("N.v..........A")[2..], wanted[2..], "{rules}");
        assert_eq!(seen("N.#..A")[2..], *"#...", "{rules}");
    }
}

#[test]
fn a_breath_counts_with_its_dice_and_a_burst_gets_round_a_corner() {
    for rules in RULESETS {
        let breather = across_a_gap(rules, "N.v...A").with('N', r#"special_attacks: [(kind: "puff")]"#);
        assert_eq!(drawn(breather.clone().begin().battle), "Nxvoo..", "{rules}: 15 ft from B1");
        let risk = risk(breather, "E1");
        let [threat] = &risk.enemies[0][..] else { panic!("{rules}: {risk:?}") };
        assert_eq!((threat.verb, threat.dice, threat.chance), (Verb::Cast(SpellId(0)), "1d6".parse().ok(), 1.0));
        near(risk.loss(), 3.5, rules);

        // It cannot see past the second square of the side passage, but can aim at the corner of the first.
        let bomber = across_a_gap(rules, "Nv..... ######. ######. ######. ######A");
        let seen = drawn(bomber.with('N', r#"special_attacks: [(kind: "bang")]"#).begin().battle);
        assert!(seen.starts_with("Nvooooo ######o ######o") && seen.ends_with('.'), "{rules}: {seen}");
    }
}

#[test]
fn a_breath_that_may_recharge_is_a_threat() {
    let mut play = across_a_gap("fifth", "N.v.A").with('N', r#"special_attacks: [(kind: "puff")]"#).begin();
    play.next_turn('N', []);
    play.battle.answer(Answer::Act(Verb::Cast(SpellId(0)).toward(at("B1")))).unwrap();
    play.next_turn('A', []);
    assert_eq!(play.battle.rules().uses_left(play.battle.fighter(CreatureId(1)), SpellId(0)), Some(0));
    assert_eq!(drawn(play.battle), "Nxvoo");
}

#[test]
fn the_way_that_the_asker_bars_now_is_open_once_it_steps_back() {
    for rules in RULESETS {
        assert_eq!(drawn(scene(rules, "NA,............").begin().battle), "Nxxxxxx........", "{rules}");
    }
}

#[test]
fn it_stands_up_opens_a_door_and_jumps_down_on_its_way() {
    // Each leaves it a 5-ft step in `d20`, and otherwise half its move. In `fifth` a door is free.
    let prone = ["Nxx.......", "Nxxxx.....", "Nxxxx....."];
    let doors = ["Nxx.......", "Nxxxxxxx..", "Nxxxx....."];
    for ((rules, prone), door) in RULESETS.into_iter().zip(prone).zip(doors) {
        let lying = drawn(scene(rules, "N........A").with('N', r#"posture: "prone""#).begin().battle);
        assert_eq!(lying, prone, "{rules}");
        assert_eq!(drawn(scene(rules, "N+.......A").begin().battle)[2..], door[2..], "{rules}");
    }
    // 10 ft to the edge, 5 to jump, and half of its 30 to stand up again leave it no more. Whoever stands where it
    // would land is out of its reach.
    let cliff = scene("undnd", "N........A").heights("2220000000");
    assert_eq!(drawn(cliff.begin().battle), "Nxx.x.....");
}

#[test]
fn the_odds_are_those_of_the_blow_and_add_up_over_enemies() {
    // The d20 must show 10, 8 or 9, and in the last two a 20 doubles the 1d4.
    let wanted = [(0.55, None), (0.65, Some(0.6 * 2.5 + 0.05 * 5.0)), (0.6, Some(0.55 * 2.5 + 0.05 * 5.0))];
    for (rules, (hit, loss)) in RULESETS.into_iter().zip(wanted) {
        let risk = risk(scene(rules, "N,,.O#A"), "D1");
        assert_eq!(risk.enemies.len(), 2, "{rules}");
        let far = risk.enemies.iter().find(|threats| threats[0].enemy == CreatureId(2)).unwrap();
        assert_eq!((far[0].verb, far[0].dice), (Verb::Attack(WeaponId::MAIN), "1d4".parse().ok()));
        near(far[0].chance, hit, rules);
        loss.into_iter().for_each(|loss| near(risk.loss(), 2.0 * loss, rules));
        assert_eq!(risk.falls(), 0.0);
        assert_eq!(self::risk(scene(rules, "N,,.O#A"), "G1"), Risk::default(), "{rules}: behind the wall");
    }
    let charged = risk(scene("d20", "N.........A"), "K1");
    assert_eq!(charged.enemies[0][0].verb, Verb::Charge(WeaponId::MAIN));
    near(charged.enemies[0][0].chance, 0.65, "a charge adds 2");
}

#[test]
fn each_enemy_gets_behind_the_victim_to_shove_it_off() {
    // A shove wins 190 of the 400 pairs of d20s.
    let brink = scene("fifth", "N....v .....v O..A.v");
    near(risk(brink.clone(), "E2").falls(), 1.0 - 0.525 * 0.525, "at the edge");
    assert_eq!(risk(brink, "D2").falls(), 0.0, "a shove is only 5 ft");
}

/// The enemies that an action attacks, or catches with a spell.
fn victims(battle: &Battle, who: CreatureId, action: &Action) -> Vec<CreatureId> {
    let actor = battle.fighter(who);
    let is_hostile = match action.verb {
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Charge(_) => true,
        Verb::Own(..) => action.verb.weapon().is_some(),
        Verb::Maneuver(maneuver) => {
            use Maneuver::*;
            matches!(maneuver, BullRush | ChargingRush | Trip | Disarm | Grapple | Crush | SendFlying)
        }
        Verb::Cast(spell) => !actor.power(spell).spell.is_kindly(),
        _ => false,
    };
    let caught = battle.rules().affected(actor, action).creatures.into_iter();
    caught.filter(|&it| is_hostile && actor.enemies().any(|enemy| enemy.id == it)).collect()
}

#[test]
fn whoever_is_attacked_or_caught_stood_on_a_square_marked_for_that_enemy() {
    let checked = std::sync::atomic::AtomicUsize::new(0);
    for_each_case(12, |ruleset, chance| {
        let mut battle = rules::start(random_encounter(ruleset, chance));
        let others = |battle: &Battle, who| {
            battle.fighter(who).others().map(|it| (it.id, it.footprint(), it.is_active())).collect::<Vec<_>>()
        };
        // As the last turn was ended, until the next creature has ended its own.
        let (mut before, mut scratch) = (None, battle.fork());
        while let Ok(question) = battle.advance_rolling(chance)
            && battle.clock().round <= 4
        {
            // The turn that a surprised creature loses is still its next one.
            let is_lost = |what| matches!(what, Happening::Note { text, .. } if text.ends_with("loses its turn"));
            if battle.take_events().any(|event| is_lost(event.what)) {
                before = None;
            }
            let answer = ai::decide(&battle, &question);
            match (&question, &answer, &before) {
                (_, Answer::Act(Action { verb: Verb::EndTurn, .. }), _) => before = Some(battle.snapshot()),
                (&Question::Turn(who), Answer::Act(action), Some(before)) => {
                    for victim in victims(&battle, who, action) {
                        scratch.restore(before);
                        let known = scratch.snapshot_known_to(scratch.fighter(victim).side());
                        scratch.restore(&known);
                        let (place, ahead) = (scratch.fighter(victim).footprint(), Lookahead::new(&scratch, victim));
                        if others(&scratch, who) == others(&battle, who) && ahead.enemies().any(|it| it == who) {
                            let found = ahead.zone(&mut scratch, who, &[place], &Cancel::default());
                            assert_ne!(found, [Exposure::Safe], "{ruleset:?}: {who:?} takes {action:?} at {victim:?}");
                            checked.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
                        }
                    }
                }
                _ => {}
            }
            battle.obey(answer);
        }
    });
    assert!(checked.into_inner() > 0);
}
