//! `light`, `perceiving`, `hiding` and `torches`.

use Perception::*;

use super::*;
use crate::analysis::odds::Oddsmaker;
use crate::content::Light;
use crate::dice::Generator;
use crate::grid::Footprint;

fn miss_chance(total: i32) -> Beat {
    roll("Miss chance", total)
}

fn hides(hide: i32, quiet: i32, spot: i32) -> [Beat; 3] {
    [roll("Hide", hide), roll("Move Silently", quiet), roll("Its enemies' Spot die", spot)]
}

fn light(play: &Play, square: &str) -> Light {
    play.battle.illumination().light(Footprint::single(at(square)), false)
}

fn own(verb: &'static OwnVerb) -> Verb {
    Verb::Own(verb, 0)
}

#[test]
fn light_is_bright_for_its_feet_and_shadowy_as_far_again_where_no_wall_or_door_stops_it() {
    let lamp = r#"lights: [(at: "A1", feet: 10)]"#;
    let play = Scene::new("A.....X").keys(DARK).keys(lamp).begin();
    let along = ["C1", "D1", "E1", "F1"].map(|square| light(&play, square));
    assert_eq!(along, [Light::Bright, Light::Shadowy, Light::Shadowy, Light::Dark]);
    let lit = play.battle.illumination();
    let above = |feet| lit.light(Footprint::single(at("A1")).at_height(Feet(feet)), false);
    assert_eq!([10, 20, 25].map(above), [Light::Bright, Light::Shadowy, Light::Dark]);

    let mut play = Scene::new("A+....X").keys(DARK).keys(lamp).begin();
    assert_eq!(light(&play, "C1"), Light::Dark);
    play.act('A', Action { verb: Verb::UseDoor, aim: Aim::Door(crate::grid::Door::In(at("B1"))) }, []);
    assert_eq!(light(&play, "C1"), Light::Bright);
}

#[test]
fn perceiving_goes_by_the_range_of_each_sense() {
    // X is 30 ft off, and has just moved, so that nothing has given it away.
    let cases = [
        ("darkvision: 30", "", Seen),
        ("darkvision: 25", "", Unaware),
        ("darkvision: 30", "invisible: true", Unaware),
        ("truesight: 30", "invisible: true", Seen),
        ("blindsight: 30, blind: true", "invisible: true", Seen),
        ("blindsight: 25, blind: true", "torch: true", Unaware),
        ("blindsense: 30", "", Located),
        ("tremorsense: 30", "hidden: true", Located),
        ("scent: true", "hidden: true", Noticed),
        ("torch: true", "", Dim),
        ("torch: true, low_light: true", "", Seen),
    ];
    for (senses, other, expected) in cases {
        let play = Scene::new("A.....X").keys(DARK).with('A', senses).with('X', other).play();
        assert_eq!(play.fighter('A').perceives_unaided(play.fighter('X')), expected, "{senses} {other}");
    }
    let play = Scene::new("A.X").keys(DARK).with('A', "tremorsense: 60").play();
    let (a, x) = (play.fighter('A'), play.fighter('X'));
    assert!(a.perceives_from(a.footprint(), x, x.footprint().at_height(Feet(5))) < Located);
}

#[test]
fn light_gives_a_hit_a_miss_chance() {
    for (keys, at_most) in [(SHADOWY, 20), (DARK, 50)] {
        let scene = Scene::new("AX").keys(keys).with('X', "darkvision: 60");
        let mut play = scene.clone().begin();
        play.attack('A', 'X', [attack(20), miss_chance(at_most)]);
        assert_eq!(play.blow().result, AttackResult::Miss);
        scene.clone().begin().attack('A', 'X', [attack(10), miss_chance(at_most + 1), damage(1)]);
        scene.clone().begin().attack('A', 'X', [attack(9)]);
        scene.begin().attack('X', 'A', [attack(10), damage(1)]);
    }
}

#[test]
fn blind_fight_rolls_the_miss_chance_again_and_keeps_its_guard_in_melee() {
    let feat = r#"feats: ["Blind-Fight"], abilities: (dex: 16)"#;
    let mut play = Scene::new("AX").keys(DARK).with('A', feat).begin();
    play.attack('A', 'X', [attack(10), miss_chance(1), roll("Miss chance, again for Blind-Fight", 51), damage(1)]);
    play.attack('X', 'A', [MISS]);
    assert_eq!((play.blow().bonus, play.blow().defense), (0, 13));
}

#[test]
fn an_unseen_attacker_has_2_and_a_sneak_attack_unless_its_target_is_concealed() {
    let scene = Scene::new("AX").with('A', r#"invisible: true, sneak_attack: "1d6""#).with('X', "abilities: (dex: 16)");
    let mut play = scene.clone().begin();
    play.attack('A', 'X', [attack(8), damage(1), roll("Sneak attack", 3)]);
    assert_eq!((play.blow().bonus, play.blow().defense), (2, 10));
    scene.keys(SHADOWY).begin().attack('A', 'X', [attack(8), miss_chance(99), damage(1)]);
}

#[test]
fn nobody_gets_a_save_an_opening_or_a_readied_blow_against_what_it_does_not_see() {
    let scene = Scene::new("AX ..").keys(DARK).with('A', "darkvision: 60");
    scene.clone().roll_initiative([initiative(20), initiative(1)]).attack('A', 'X', [MISS]);
    on_guard(scene.clone(), 'X').walk('A', "A2", []);
    let mut play = scene.begin();
    play.act('X', Plan::Attack(MAIN).when(None, When::Moves), []);
    play.walk('A', "A2", []);
}

#[test]
fn a_spell_that_picks_its_target_has_to_see_it() {
    for (keys, may) in [(SHADOWY, true), (DARK, false)] {
        let mut play = Scene::new("A.X").keys(keys).with('A', &knows("magic-missile", 1)).begin();
        assert_eq!(play.may('A', SPELL.at(play.id('X'))), may);
    }
}

#[test]
fn in_the_dark_a_creature_moves_at_half_speed_and_does_not_run() {
    for (keys, speed) in [("", 15), (r#"feats: ["Blind-Fight"]"#, 20), ("darkvision: 5", 30)] {
        let mut play = Scene::new("A......X").keys(DARK).with('A', keys).begin();
        assert_eq!(play.battle.rules().speed(play.fighter('A')), Feet(speed));
        assert_eq!(play.can('A', Verb::Move(Gait::Run)), speed == 30);
    }
}

#[test]
fn an_attack_on_a_square_finds_what_is_there_or_is_wasted() {
    let scene = Scene::new("AX ..").with('X', "invisible: true");
    let mut play = scene.clone().play();
    play.battle.skip_to_turn(play.id('X'));
    assert_eq!(play.perceives('A', 'X'), Noticed);
    play.act('A', own(stealth::ATTACK_SQUARE).toward(at("B1")), [attack(10), miss_chance(51), damage(3)]);
    assert_eq!((play.pools('X'), play.perceives('A', 'X')), ([37, 10], Located));

    let mut play = scene.begin();
    play.act('A', own(stealth::ATTACK_SQUARE).toward(at("A2")), []);
    assert!(!play.can('A', Verb::Attack(MAIN)));
}

#[test]
fn an_attack_on_a_square_can_be_aimed_at_a_height() {
    let scene = Scene::new("A..X").with('A', BOW).with('X', "invisible: true, fly: 30, altitude: 20");
    let aim = |feet| own(stealth::ATTACK_SQUARE).onto(Footprint::single(at("D1")).at_height(Feet(feet)));
    scene.clone().begin().act('A', aim(20), [MISS]);
    scene.begin().act('A', aim(10), []);
}

#[test]
fn nobody_cleaves_into_what_it_has_not_found() {
    let scene = Scene::new("YAX").with('A', r#"feats: ["Cleave"]"#).with('X', "vitality: 1, wounds: 1");
    let script = hides(20, 20, 1).into_iter().chain([20, 2, 1].map(initiative));
    let mut play = scene.with('Y', "hidden: true").roll_initiative(script);
    play.attack('A', 'X', [reflex(1), attack(15), damage(3), strength(20)]);
    assert!(!play.fighter('X').is_active());
}

#[test]
fn an_ambush_waits_for_enemies_that_are_still_to_come() {
    let scene = Scene::new("A..X").with('A', "hidden: true").with('X', "arrives: 2");
    assert!(scene.roll_initiative(hides(20, 20, 1).into_iter().chain([initiative(1)])).is('A', "Hidden"));
}

#[test]
fn invisibility_lasts_until_an_attack_which_gives_the_square_away() {
    let mut play = Scene::new("A. .X").with('A', r#"potions: ["invisibility"]"#).begin();
    play.does('A', SPELL);
    assert_eq!(play.perceives('X', 'A'), Noticed);
    play.next_turn('A', []);
    play.attack('A', 'X', [MISS]);
    assert_eq!((play.blow().bonus, play.perceives('X', 'A')), (2, Seen));

    let mut play = Scene::new("A.. .X.").with('A', "invisible: true").begin();
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.perceives('X', 'A'), Located);
    // The noise of battle is DC −10, so taking 10 beats it by 20 only within 10 ft, and only for a round.
    play.walk('A', "B1", []);
    assert_eq!(play.perceives('X', 'A'), Located);
    play.next_turn('A', []);
    assert_eq!(play.perceives('X', 'A'), Noticed);
}

#[test]
fn the_spells_light_and_darkness_go_with_their_bearer() {
    let mut play = Scene::new("A.....X").keys(DARK).with('A', &knows("light", 1)).begin();
    play.aim('A', SPELL, 'A', []);
    assert_eq!([light(&play, "E1"), light(&play, "F1")], [Light::Bright, Light::Shadowy]);
    let mut play = Scene::new("A.....X").with('A', &knows("darkness", 3)).with('X', "darkvision: 60").begin();
    play.aim('A', SPELL, 'A', []);
    assert_eq!((light(&play, "F1"), play.perceives('X', 'A')), (Light::Bright, Dim));
}

#[test]
fn hiding_is_hide_against_spot_less_1_for_each_10_ft() {
    let scene = Scene::new("A...X").keys(SHADOWY);
    for (spot, is_hidden) in [(11, true), (12, false)] {
        let mut play = scene.clone().begin();
        // It eludes whenever its die is more than the other less 2: 229 times in 400.
        assert_eq!(play.fighter('A').chance_to_hide(play.fighter('A').footprint()), 57);
        play.act('A', HIDE.unaimed(), hides(10, 20, spot));
        assert_eq!((play.is('A', "Hidden"), play.perceives('X', 'A') == Unaware), (is_hidden, is_hidden));
    }
    let mut play = scene.clone().begin();
    play.act('A', HIDE.unaimed(), hides(10, 20, 11));
    play.walk('X', "D1", []);
    assert_eq!(play.perceives('X', 'A'), Dim);

    let mut play = scene.begin();
    play.act('A', HIDE.unaimed(), hides(10, 20, 1));
    play.act('X', SEARCH.unaimed(), [roll("Spot", 12), roll("Listen", 1)]);
    assert!(!play.is('A', "Hidden"));
}

#[test]
fn hiding_is_5_harder_at_over_half_speed_and_20_after_a_shot() {
    for (path, is_hidden) in [("A2 A3 A4", true), ("A2 A3 A4 A5", false)] {
        let mut play = Scene::field(3, 5).place('A', at("A1")).place('X', at("C3")).keys(SHADOWY).begin();
        play.act('A', HIDE.unaimed(), hides(15, 20, 11));
        play.walk('A', path, []);
        assert_eq!(play.is('A', "Hidden"), is_hidden);
    }
    for (die, is_hidden) in [(20, true), (19, false)] {
        let mut play = Scene::new("A...X").keys(SHADOWY).with('A', BOW).with('A', "hidden: true").begin();
        play.attack('A', 'X', [MISS]);
        assert_eq!((play.blow().bonus, play.is('A', "Hidden")), (2, false));
        play.act('A', HIDE.unaimed(), hides(die, 20, 1));
        assert_eq!(play.is('A', "Hidden"), is_hidden);
    }
}

#[test]
fn hiding_by_day_needs_cover_all_the_way_and_can_be_undone() {
    assert!(!Scene::new("A..X").begin().can('A', HIDE));
    let mut play = Scene::new("A#.. .#.. .... .... .#.. .#..").place('X', at("D3")).begin();
    assert!(play.can('A', HIDE));
    let before = play.battle.snapshot();
    play.act('A', HIDE.unaimed(), hides(20, 20, 1));
    assert!(play.battle.is_veiled() && play.perceives('X', 'A') == Unaware);
    play.walk('A', "A2 A3 A4 A5 A6", []);
    assert!(!play.is('A', "Hidden"));
    play.battle.restore(&before);
    assert!(!play.battle.is_veiled());
}

#[test]
fn whoever_neither_spots_nor_hears_an_ambush_is_surprised() {
    // From 10 ft, a listener that takes 10 makes 9.
    let scene = Scene::new("A.X").with('X', "hidden: true");
    for (rolls, first) in [(hides(10, 10, 10), 'X'), (hides(10, 9, 10), 'A'), (hides(10, 10, 11), 'A')] {
        let mut play = scene.clone().roll_initiative(rolls.into_iter().chain([initiative(20), initiative(1)]));
        assert_eq!((play.turn(), play.is('A', "Surprised")), (Some(first), first == 'X'));
    }
}

#[test]
fn torches_are_dropped_picked_up_and_doused_and_saves_and_undo_follow() {
    let mut play = Scene::new("AB~........X").keys(DARK).with('A', "torch: true").begin();
    assert!(!play.can('A', HIDE) && play.is('A', "Carries a torch"));
    play.does('A', own(stealth::DROP_TORCH));
    let (dropped, saved) = (play.battle.snapshot(), play.battle.state());
    play.does('B', own(stealth::DOUSE_LAMP));
    assert_eq!(light(&play, "A1"), Light::Dark);
    play.battle.restore(&dropped);
    assert_eq!([light(&play, "E1"), light(&play, "F1")], [Light::Bright, Light::Shadowy]);

    play.battle = crate::rules::start(play.battle.encounter().clone());
    crate::rules::resume(&mut play.battle, &saved).unwrap();
    play.does('B', own(stealth::TAKE_TORCH));
    assert_eq!((play.fighter('A').torch(), light(&play, "F1")), (None, Light::Bright));
    play.walk('B', "C1", []);
    play.does('B', own(stealth::DROP_TORCH));
    assert_eq!(light(&play, "C1"), Light::Dark);
}

#[test]
fn torches_burn_on_where_their_bearers_fall_and_lamps_are_lit_again() {
    let mut play = Scene::new("AXY").keys(DARK).with('X', "torch: true").begin();
    assert!(!play.can('A', own(stealth::TAKE_TORCH)));
    play.set_pools('X', [0, -10]);
    assert_eq!(light(&play, "A1"), Light::Bright);
    play.does('A', own(stealth::TAKE_TORCH));
    assert!(play.is('A', "Carries a torch"));

    let mut play = Scene::new("A..X").keys(DARK).keys(r#"lights: [(at: "B1")]"#).begin();
    play.does('A', own(stealth::DOUSE_LAMP));
    assert!(light(&play, "B1") == Light::Dark && !play.can('A', own(stealth::LIGHT_LAMP)));
    play.next_turn('A', []);
    play.does('A', own(stealth::LIGHT_LAMP));
    assert_eq!(light(&play, "B1"), Light::Bright);
}

#[test]
fn torches_are_held_above_deep_water_and_go_out_under_it() {
    for (die, expected) in [(6, Light::Bright), (5, Light::Dark)] {
        let mut play = Scene::new("Aww.X").keys(DARK).with('A', "torch: true").begin();
        play.walk('A', "B1", [roll("Swim", die)]);
        assert_eq!(light(&play, "B1"), expected);
        play.next_turn('A', []);
        assert!(!play.can('A', own(stealth::LIGHT_TORCH)));
    }
}

#[test]
fn a_burrower_perceives_only_by_tremorsense_and_ear() {
    let play = Scene::new("A.X").keys(SHADOWY).with('A', "blindsight: 60").with('X', "tremorsense: 60").play();
    let (a, x) = (play.fighter('A'), play.fighter('X'));
    let below = |it: Fighter| it.footprint().at_height(Feet(-5));
    assert_eq!(a.perceives_from(below(a), x, x.footprint()), Unaware);
    assert_eq!(x.perceives_from(below(x), a, a.footprint()), Located);
}

#[test]
fn the_odds_with_concealment_agree_with_the_appraisal_and_with_sampling() {
    let cases =
        [(SHADOWY, "", 0.55 * 0.8, 9), (DARK, "", 0.55 * 0.5, 6), (DARK, r#"feats: ["Blind-Fight"]"#, 0.55 * 0.75, 8)];
    for (light, keys, expected, twentieths) in cases {
        let scene = Scene::new("AX").keys(light).with('A', r#"weapons: ["club"]"#).with('A', keys);
        let mut play = scene.with('X', "darkvision: 60").begin();
        let (action, _) = (Verb::Attack(MAIN).at(play.id('X')), play.turn());
        assert!((Oddsmaker::default().action(&play.battle, &action).unwrap().hit - expected).abs() < 1e-9);
        let (a, x) = (play.fighter('A'), play.fighter('X'));
        assert_eq!(a.rules().appraise(a, a.footprint(), MAIN, x).unwrap().hits, twentieths);

        let (start, mut dice, mut hits) = (play.battle.snapshot(), Generator::new(7), 0);
        for _ in 0..2000 {
            play.battle.restore(&start);
            play.battle.answer(Answer::Act(action.clone())).unwrap();
            play.battle.advance_rolling(&mut dice).ok();
            let lands =
                |it: Event| matches!(it.what, Happening::Attacks { result, .. } if result != AttackResult::Miss);
            hits += i32::from(play.battle.take_events().any(lands));
        }
        assert!((f64::from(hits) / 2000.0 - expected).abs() < 0.04, "{hits}");
    }
}
