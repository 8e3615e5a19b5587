//! Casting, damage, healing, size, and the spells of the mind.

use super::*;
use crate::content::{Library, Size};

const UNDEAD: &str = r#"type: "undead", abilities: (con: None)"#;

pub(super) fn caster(drawing: &str, spell: &str, caster_level: i32) -> Scene {
    Scene::new(drawing).with('A', &knows(spell, caster_level))
}

#[test]
fn case_20_a_fireball_after_two_reflex_saves() {
    let scene = Scene::new("ABC.....X").with('C', "abilities: (cha: 12)");
    let mut play = "ABC".chars().fold(scene, |scene, who| scene.with(who, &knows("fireball", 5))).begin();
    for who in ['A', 'B', 'C'] {
        play.act(who, SPELL.toward(at("I1")), [damage(6), reflex(20)]);
    }
    assert_eq!(play.dc("Reflex"), 18);
}

#[test]
fn case_21_a_cure_rolls_23() {
    for (before, after) in [([10, 5], [33, 7]), ([35, 5], [40, 7])] {
        let mut play = caster("AB..X", "cure-serious-wounds", 5).begin();
        play.set_pools('B', before);
        play.aim('A', SPELL, 'B', [healing(23)]);
        assert_eq!((play.pools('B'), play.dice("Healing")), (after, "3d8+5".to_owned()));
    }
}

#[test]
fn magic_healing_stops_bleeding() {
    let mut play = caster("AB..X", "cure-minor-wounds", 1).begin();
    play.set_pools('B', [0, -3]);
    assert!(play.is('B', "Dying"));
    play.aim('A', SPELL, 'B', []);
    assert!(play.is('B', "Stable") && play.pools('B') == [1, -3]);
}

#[test]
fn magic_healing_hurts_the_undead_and_inflicting_heals_them() {
    let mut play = caster("AX", "cure-light-wounds", 9).with('X', UNDEAD).begin();
    play.aim('A', SPELL, 'X', [attack(10), will(11), damage(13)]);
    assert_eq!((play.pools('X')[0], play.dice("Damage")), (34, "1d8+5".to_owned()));

    let mut play = caster("AB..X", "inflict-light-wounds", 1).with('B', UNDEAD).begin();
    play.set_pools('B', [20, 0]);
    play.aim('A', SPELL, 'B', [healing(9)]);
    assert_eq!(play.pools('B')[0], 29);
}

#[test]
fn repair_costs_10_vitality_a_wound_and_the_caster_may_stop() {
    let mut play = caster("AB..X", "repair-light-damage", 1).begin();
    play.set_pools('B', [40, 2]);
    play.aim('A', SPELL, 'B', [roll("Repair", 6), yes('A'), yes('A'), no('A')]);
    assert_eq!(play.pools('B'), [10, 5]);
}

#[test]
fn repair_past_vitality_0_forces_the_save_for_pain() {
    for (health, left) in [("overflow", 0), ("separate", -6)] {
        let mut play = caster("AB..X", "mending", 1).option("health", health).begin();
        play.set_pools('B', [4, 2]);
        play.aim('A', SPELL, 'B', [fortitude(20)]);
        assert_eq!((play.pools('B'), play.dc("Fortitude")), ([left, 3], 16));
    }
}

#[test]
fn repair_is_free_for_a_construct() {
    let mut play = caster("AB..X", "make-whole", 3).with('B', r#"type: "construct""#).begin();
    play.set_pools('B', [0, 5]);
    play.aim('A', SPELL, 'B', []);
    assert_eq!(play.pools('B'), [0, 35]);
}

#[test]
fn spells_scale_with_caster_level_up_to_their_caps() {
    for (level, dice) in [(1, "1d4+1"), (2, "1d4+1"), (3, "2d4+2"), (9, "5d4+5"), (20, "5d4+5")] {
        let play = caster("A.X", "magic-missile", level).begin();
        assert!(play.line('A', "Magic missile").text.contains(dice), "level {level}");
    }
    let mut play = caster("A.X", "scorching-ray", 7).begin();
    play.aim('A', SPELL, 'X', [MISS, attack(10), damage(9)]);
    assert_eq!(play.pools('X'), [31, 10]);
}

#[test]
fn spells_pass_armor_but_shield_stops_magic_missile() {
    let scene = caster("A.X", "magic-missile", 1).with('X', r#"armor: "full-plate", spells: ["shield"]"#);
    let mut play = scene.begin();
    play.aim('A', SPELL, 'X', [damage(5)]);
    play.does('X', SPELL);
    play.aim('A', SPELL, 'X', []);
    assert_eq!((play.pools('X')[0], play.stat('X', "Defense")), (35, 14));
}

#[test]
fn spells_that_are_shipped_can_each_be_cast() {
    assert!(Library::shipped().spells().count() >= 28);
    let mut refused = Vec::new();
    // One that is laid beforehand is no action.
    for spell in Library::shipped().spells().filter(|it| it.when.is_chosen()) {
        let mut play = caster("...... ....+. ...AX. ...#B. ......", &spell.kind, 9).begin();
        let aims = [
            SPELL.unaimed(),
            SPELL.at(play.id('X')),
            SPELL.at(play.id('B')),
            SPELL.toward(at("F3")),
            SPELL.toward(at("C3")),
            SPELL.toward(at("E2")),
        ];
        let Some(action) = aims.into_iter().find(|action| play.may('A', action.clone())) else {
            // Nobody here is an animal, undead, dying or dead, and no torch burns.
            let lacks_a_thing = spell.d20().needs_flame || spell.effects.iter().any(|it| !it.corpse.is_empty());
            refused.extend((spell.types.is_empty() && spell.only.is_empty() && !lacks_a_thing).then_some(&spell.kind));
            continue;
        };
        play.battle.answer(Answer::Act(action)).unwrap();
        // It plays on until a spell that takes rounds has taken effect.
        let is_over = |battle: &Battle| battle.clock().round > 1 + spell.d20().casting_time as u32;
        while let Some(question) = play.battle.advance().ok().filter(|_| !is_over(&play.battle)) {
            let answer = match question {
                Question::Turn(_) => Answer::Act(Verb::EndTurn.unaimed()),
                _ => crate::ai::decide(&play.battle, &question),
            };
            play.battle.answer(answer).unwrap();
        }
        // In another form it has other powers.
        let is_itself = !spell.effects.iter().any(|it| matches!(it.kind, crate::content::EffectKind::Form { .. }));
        let is_spent = || play.battle.rules().uses_left(play.fighter('A'), SpellId(0)) == Some(2);
        refused.extend((is_itself && !is_spent()).then_some(&spell.kind));
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn spell_saves_halve_a_fireball_with_evasion_and_resistance() {
    let scene = caster("A......WXYZ ...........", "fireball", 5).with('Z', "evasion: true");
    let mut play = scene.with('Y', "resistances: (fire: 5)").begin();
    play.act('A', SPELL.toward(at("H2")), [damage(9), reflex(13), reflex(12), reflex(13), reflex(12)]);
    assert_eq!((play.dice("Damage"), play.dc("Reflex")), ("5d6".to_owned(), 13));
    assert_eq!(['W', 'X', 'Y', 'Z'].map(|who| play.pools(who)[0]), [31, 36, 36, 40]);
}

#[test]
fn spell_saves_gain_from_cover() {
    // Cover is no help against a spread.
    let burst = r#"caster_level: 5, spells: [(kind: "fireball", spreads: false)]"#;
    let mut play = Scene::new("A....... ........ ........ ......#X").with('A', burst).begin();
    play.act('A', SPELL.toward(at("F3")), [damage(8), reflex(11)]);
    assert_eq!((play.check("Reflex").bonus.total(), play.pools('X')[0]), (2, 36));
}

#[test]
fn spell_resistance_must_be_met_by_a_caster_level_check() {
    let check = |total| roll("Caster level", total);
    let mut play = caster("A.X", "magic-missile", 2).with('X', "spell_resistance: 15").begin();
    play.aim('A', SPELL, 'X', [check(12)]);
    play.next_turn('A', []);
    play.aim('A', SPELL, 'X', [check(13), damage(2)]);
    assert_eq!(play.pools('X')[0], 38);
}

#[test]
fn templates_knock_away_from_their_middle_and_only_floor_what_is_on_it() {
    let blast = [damage(20), reflex(1), strength(1), no('X')];
    let mut play = caster("A......X... ...........", "fireball", 5).begin();
    play.set_pools('X', [12, 10]);
    play.act('A', SPELL.toward(at("G1")), blast);
    assert_eq!(play.square('X'), "J1");

    let mut play = caster("A......X... ...........", "fireball", 5).with('X', r#"size: "large""#).begin();
    play.set_pools('X', [1, 20]);
    play.act('A', SPELL.toward(at("I2")), blast);
    assert!(play.is('X', "Prone") && play.square('X') == "H1");
}

#[test]
fn templates_are_previewed_as_they_fall() {
    let play = caster("A.XB#Y", "lightning-bolt", 5).begin();
    let affected = play.battle.rules().affected(play.fighter('A'), &SPELL.toward(at("B1")));
    assert_eq!(affected, Affected { squares: squares("B1 C1 D1"), creatures: vec![play.id('B'), play.id('X')] });
    let me = play.fighter('A');
    let forecasts = me.rules().forecast(me, me.footprint(), SpellId(0), &Aim::Square(at("B1"))).unwrap();
    assert_eq!(forecasts[0].chance, 60);
}

#[test]
fn push_by_a_spell_goes_straight_away_from_the_caster() {
    let mut play = caster("AX.......", "gust-of-wind", 3).with('X', r#"size: "tiny""#).begin();
    play.act('A', SPELL.toward(at("B1")), [fortitude(2)]);
    assert!(play.is('X', "Prone") && play.square('X') == "G1");
}

#[test]
fn touch_attacks_ignore_natural_armor_but_confirm_against_it() {
    for (confirmation, pools) in [(14, [37, 10]), (15, [40, 7])] {
        let mut play = caster("A.X", "ray-of-frost", 1).with('X', "natural_armor: 5").begin();
        let knockback = (confirmation == 15).then_some(strength(20));
        play.aim('A', SPELL, 'X', [attack(20), confirm(confirmation), damage(3)].into_iter().chain(knockback));
        assert_eq!((play.blow().defense, play.pools('X')), (10, pools));
    }
}

#[test]
fn skillful_critical_halves_true_strike_which_lasts_for_one_attack() {
    for (option, bonus) in [("on", 10), ("off", 20)] {
        let mut play = caster("AX", "true-strike", 1).option("skillful_criticals", option).begin();
        play.does('A', SPELL);
        for bonus in [bonus, 0] {
            play.next_turn('A', []);
            play.attack('A', 'X', [MISS]);
            assert_eq!(play.blow().bonus, bonus);
        }
    }
}

fn guarded(keys: &str) -> Play {
    on_guard(Scene::new("AX").with('A', keys), 'X')
}

#[test]
fn casting_provokes_and_damage_can_lose_the_spell() {
    let mut play = guarded(&knows("scorching-ray", 3));
    play.aim('A', SPELL, 'X', [no('A'), yes('X'), attack(10), damage(4), concentration(15)]);
    assert_eq!(play.dc("Concentration"), 16);
    assert!(play.line('A', "Scorching ray").derivation.contains("Uses left: 2."));
}

#[test]
fn casting_defensively_provokes_nobody() {
    let keys = knows("magic-missile", 1) + r#", feats: ["Combat Casting"]"#;
    guarded(&keys).aim('A', SPELL, 'X', [yes('A'), concentration(11)]);
    guarded(&keys).aim('A', SPELL, 'X', [yes('A'), concentration(12), damage(2)]);
}

#[test]
fn casting_is_impossible_in_a_rage() {
    let mut play = caster("A.X", "magic-missile", 1).with('A', r#"rages: 1, potions: ["cure-light-wounds"]"#).begin();
    play.does('A', Verb::Own(RAGE, 0));
    assert!(!play.can('A', SPELL) && play.can('A', Verb::Cast(SpellId(1))));
}

#[test]
fn ready_a_spell_to_spoil_another() {
    let mut play = caster("A..X", "magic-missile", 1).with('X', &knows("magic-missile", 1)).begin();
    play.act('A', Plan::Cast(SpellId(0)).when(None, When::Casts), []);
    play.aim('X', SPELL, 'A', [yes('A'), damage(5), concentration(15)]);
    assert_eq!((play.dc("Concentration"), play.pools('A')[0], play.pools('X')[0]), (16, 40, 35));
}

#[test]
fn potions_provoke_and_are_kept_until_drunk() {
    let mut play = guarded(r#"potions: ["cure-moderate-wounds"]"#);
    play.act('A', SPELL.unaimed(), [yes('X'), attack(10), damage(9), concentration(1)]);
    play.next_turn('A', []);
    play.act('A', SPELL.unaimed(), [healing(5)]);
    assert_eq!((play.pools('A')[0], play.dice("Healing")), (36, "2d8+3".to_owned()));
    play.next_turn('A', []);
    assert!(!play.can('A', SPELL));
}

const BREATH: &str = r#"breath: (shape: "cone", feet: 15, dc: 14, effects: [(damage: "2d6", type: "fire")])"#;

#[test]
fn special_attacks_do_not_provoke_and_must_recharge() {
    let mut play = guarded(BREATH);
    play.act('A', SPELL.toward(at("B1")), [damage(7), reflex(14)]);
    assert_eq!((play.dc("Reflex"), play.pools('X')[0]), (14, 37));
    play.next_turn('A', [roll("Recharge", 2)]);
    assert!(!play.can('A', SPELL));
    play.next_turn('A', []);
    assert!(play.can('A', SPELL));
}

#[test]
fn size_effects_multiply_spells_but_not_a_published_breath() {
    let large = |keys: &str, option| {
        let scene = Scene::new("A.X ...").with('A', r#"size: "large", published: true"#).with('A', keys);
        scene.option("size_scales_effects", option).begin()
    };
    for (option, left) in [("off", 36), ("on", 32)] {
        let mut play = large(&knows("magic-missile", 1), option);
        play.aim('A', SPELL, 'X', [damage(4)]);
        assert_eq!(play.pools('X')[0], left);
    }
    let mut play = large(BREATH, "on");
    play.act('A', SPELL.toward(at("C1")), [damage(4), reflex(1)]);
    assert_eq!(play.pools('X')[0], 36);
}

#[test]
fn size_change_alters_space_reach_dice_and_pools_and_is_undone() {
    let mut play = caster("AB..X .....", "enlarge-person", 1).with('B', r#"weapons: ["longsword"]"#).begin();
    play.set_pools('B', [25, 7]);
    play.aim('A', SPELL, 'B', []);
    play.next_turn('A', []);
    assert_eq!((play.fighter('B').size(), play.pools('B'), play.stat('B', "Defense")), (Size::Large, [50, 14], 8));
    play.attack('B', 'X', [attack(10), damage(2)]);
    assert_eq!((play.dice("Damage"), play.pools('X')[0]), ("2d6".to_owned(), 37));
    (0..10).for_each(|_| play.next_turn('A', []));
    assert_eq!((play.fighter('B').footprint().side, play.pools('B'), play.stat('B', "Vitality")), (1, [25, 7], 40));
}

#[test]
fn size_change_needs_room() {
    for drawing in ["AB..X #####", "ABC.X .....", "AB..X .#..."] {
        let mut play = caster(drawing, "enlarge-person", 1).begin();
        play.aim('A', SPELL, 'B', []);
        play.next_turn('A', []);
        assert_eq!((play.fighter('B').size(), play.stat('B', "Strength")), (Size::Medium, 10), "{drawing}");
    }
}

#[test]
fn fear_charm_dc_moves_by_half_the_difference_in_power() {
    let large = r#"size: "large", hit_dice: 2"#;
    let published = r#"size: "large", hit_dice: 2, published: true"#;
    for (caster, target, dc) in [(6, "", 13), (1, "hit_dice: 4", 10), (30, "", 16), (2, large, 10), (2, published, 11)]
    {
        let scene = Scene::new("A.X. ....").with('A', &knows("cause-fear", 1)).with('X', target);
        let mut play = scene.with('A', &format!("hit_dice: {caster}")).begin();
        play.aim('A', SPELL, 'X', [will(20)]);
        assert_eq!(play.dc("Will"), dc, "{caster} against {target}");
        assert!(play.is('X', "Shaken"));
    }
}

#[test]
fn fear_charm_the_frightened_flee_unless_cornered() {
    for (drawing, ends) in [("A.X...............", "O1"), ("A.X", "C1")] {
        let mut play = Scene::new(drawing).with('A', &knows("cause-fear", 1)).begin();
        play.aim('A', SPELL, 'X', [will(2), roll("Rounds", 2)]);
        play.next_turn('X', []);
        assert_eq!((play.square('X').as_str(), play.can('X', Verb::TotalDefense)), (ends, ends == "C1"));
    }
}

#[test]
fn fear_charm_the_charmed_spare_the_casters_side_until_it_attacks() {
    let mut play = Scene::new("ABX..Y").with('A', &knows("charm-person", 1)).begin();
    play.aim('A', SPELL, 'X', [will(5)]);
    let blow = Verb::Attack(MAIN).at(play.id('B'));
    assert!(!play.may('X', blow.clone()));
    play.attack('B', 'X', [MISS]);
    assert!(play.may('X', blow));
}

#[test]
fn fear_charm_charming_the_last_enemy_wins() {
    let mut play = Scene::new("A.X").with('A', &knows("charm-person", 1)).begin();
    play.aim('A', SPELL, 'X', [will(5)]);
    assert_eq!(play.turn(), None);
    assert_eq!(play.battle.clock().outcome.unwrap().winner, Some(play.fighter('A').side()));
}

#[test]
fn templates_with_a_limit_take_the_fewest_hit_dice_first() {
    let scene = Scene::new("A....WX. .....YZ.").with('A', &knows("sleep", 1)).with('W', "hit_dice: 3");
    let mut play = scene.with('X', "hit_dice: 2").with('Z', r#"type: "undead""#).begin();
    play.act('A', SPELL.toward(at("G2")), []);
    play.next_turn('A', [will(2), will(2)]);
    assert_eq!(['W', 'X', 'Y', 'Z'].map(|who| play.is(who, "Asleep")), [false, true, true, false]);
}

#[test]
fn spell_saves_come_again_each_turn_for_hold_person() {
    let mut play = Scene::new("A.X").with('A', &knows("hold-person", 5)).begin();
    play.aim('A', SPELL, 'X', [will(11)]);
    play.next_turn('A', [will(11)]);
    assert!(play.is('X', "Paralyzed"));
    play.next_turn('X', [will(12)]);
    assert!(!play.is('X', "Paralyzed") && !play.can('X', Verb::TotalDefense));
}
