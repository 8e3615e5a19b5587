//! The feats that are not in another chapter, metamagic, and magic items.

use super::*;
use crate::content::{Library, Skill};

fn feats(names: &str) -> String {
    format!("feats: {:?}", names.split(", ").collect::<Vec<_>>())
}

fn duel(map: &str, keys: &str, names: &str) -> Play {
    Scene::new(map).with('A', keys).with('A', &feats(names)).begin()
}

#[test]
fn plain_feats_add_their_bonuses_by_name_and_leave_a_fight_plain() {
    let all = "Iron Will, Improved Initiative, Alertness, Skill Focus (Listen), Acrobatic, Wingover";
    let play = duel("AX", "skills: (listen: 1, tumble: 1)", all);
    let numbers = ["Will", "Reflex", "Initiative", Skill::Listen.name(), "Tumble"].map(|it| play.stat('A', it));
    assert_eq!(numbers, [2, 0, 4, 6, 3]);
    assert!(play.line('A', "Will").derivation.contains("Iron Will"));
    assert!(!play.fighter('A').has_magic());
}

#[test]
fn the_greater_weapon_feats_add_to_the_lesser() {
    let all = "Weapon Focus (stick), Greater Weapon Focus (stick), Weapon Specialization (stick), \
               Greater Weapon Specialization (stick), Weapon Focus (stick)";
    let mut play = duel("AX", "", all);
    play.attack('A', 'X', [attack(8), damage(1)]);
    assert_eq!((play.blow().bonus, play.pools('X')), (2, [35, 10]));
}

#[test]
fn combat_expertise_counts_from_a_melee_attack_until_the_next_turn() {
    let mut play = duel("AX", "base_attack: 3", "Combat Expertise");
    assert!(!play.can('A', Verb::Own(EXPERTISE, 4)));
    play.does('A', Verb::Own(EXPERTISE, 3));
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.blow().bonus, 0);
    play.attack('X', 'A', [attack(12)]);
    assert_eq!(play.blow().defense, 13);
    play.next_turn('A', []);
    play.attack('X', 'A', [MISS]);
    assert_eq!(play.blow().defense, 10);
}

#[test]
fn the_opponent_turns_to_expertise_when_badly_hurt_and_to_manyshot_when_it_pays() {
    let advice = |play: &Play| play.battle.rules().advice(play.fighter('A'), MAIN, play.fighter('X'));
    let mut play = duel("AX", "base_attack: 5", "Combat Expertise");
    assert_eq!(advice(&play), None);
    play.set_pools('A', [20, 10]);
    assert_eq!(advice(&play), Some(Verb::Own(EXPERTISE, 5)));
    assert_eq!(advice(&duel("A..X", &format!("{BOW}, base_attack: 6"), "Manyshot")), Some(Verb::Own(MANYSHOT, 2)));
}

#[test]
fn manyshot_is_one_roll_at_a_penalty_with_armor_against_each_arrow() {
    let scene = Scene::new("A.....XY").with('A', &format!("{BOW}, base_attack: 11, {}", feats("Manyshot")));
    let mut play = scene.with('X', r#"armor: "leather""#).begin();
    assert!(!play.can('A', Verb::Own(MANYSHOT, 4)));
    play.does('A', Verb::Own(MANYSHOT, 3));
    play.attack('A', 'X', [attack(5), damage(6), damage(5), damage(2)]);
    assert_eq!((play.blow().bonus, play.pools('X')), (5, [33, 10]));
    // At 35 ft it is one arrow.
    play.next_turn('A', []);
    play.attack('A', 'Y', [attack(5), damage(6)]);
    assert_eq!(play.blow().bonus, 11);
}

#[test]
fn far_shot_makes_a_bows_increment_half_as_long_again() {
    for (names, bonus) in [("Dodge", -2), ("Far Shot", 0)] {
        // 85 ft, with a shortbow's 60.
        let mut play = duel("A................X", BOW, names);
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.blow().bonus, bonus);
    }
}

#[test]
fn shot_on_the_run_leaves_the_rest_of_one_move() {
    let mut play = duel("A..........X", BOW, "Shot on the Run");
    play.walk('A', "B1 C1", []);
    play.attack('A', 'X', [MISS]);
    assert!(!play.may('A', Gait::Onward.along(squares("D1 E1 F1 G1 H1"))));
    go(&mut play, 'A', Gait::Onward, "D1 E1 F1 G1", []);

    let mut play = duel("A..X", "", "Shot on the Run");
    play.walk('A', "B1 C1", []);
    play.attack('A', 'X', [MISS]);
    assert!(!play.can('A', Verb::Move(Gait::Onward)));
}

#[test]
fn two_weapon_feats_give_a_third_off_hand_attack_and_a_shield_bonus() {
    let keys = r#"base_attack: 11, weapons: ["longsword", (kind: "dagger", off_hand: true)]"#;
    let all = "Multiweapon Fighting, Improved Two-Weapon Fighting, Greater Two-Weapon Fighting, Two-Weapon Defense";
    let mut play = duel("AX", keys, all);
    let routine = crate::rules::full_attack(play.fighter('A'), MAIN);
    assert_eq!(routine.iter().map(|blow| blow.bonus).collect::<Vec<_>>(), [9, 9, 4, 4, -1, -1]);
    assert_eq!(play.stat('A', "Defense"), 11);
    play.does('A', Verb::TotalDefense);
    assert_eq!(play.stat('A', "Defense"), 16);
}

#[test]
fn whirlwind_attack_strikes_each_enemy_in_reach_once() {
    let mut play = duel("XAY.Z .B...", "base_attack: 6", "Whirlwind Attack");
    play.act('A', SPELL.unaimed(), [MISS, MISS]);
    assert_eq!(play.blows().iter().map(|blow| blow.bonus).collect::<Vec<_>>(), [6, 6]);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn stunning_fist_goes_by_level_and_wisdom() {
    let keys = r#"hit_dice: 8, abilities: (wis: 16), weapons: ["unarmed-strike"]"#;
    let mut play = duel("AX", keys, "Improved Unarmed Strike, Stunning Fist");
    play.attack('A', 'X', [attack(15), damage(1), fortitude(16)]);
    assert_eq!((play.dc("Fortitude"), play.is('X', "Stunned")), (17, true));
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(15), damage(1), fortitude(17)]);
    play.next_turn('A', []);
    play.attack('A', 'X', [attack(15), damage(1)]);
}

#[test]
fn diehard_is_stable_and_disabled_below_0_and_pays_for_each_attack() {
    let mut play = duel("AX", "", "Diehard");
    play.wound('X', 'A', 13, [strength(20)]);
    assert_eq!((play.pools('A')[1], play.is('A', "Disabled")), (-3, true));
    play.next_turn('A', []);
    play.attack('A', 'X', [MISS]);
    assert_eq!(play.pools('A')[1], -4);
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
}

#[test]
fn endurance_adds_4_to_holding_its_breath_and_marching_on() {
    let play = duel("AX", "", "Endurance");
    let test = crate::rules::d20::abilities::feats::endure(play.fighter('A'), Terms::of("base", 10));
    assert_eq!(test.bonus.total(), 4);
}

#[test]
fn deflect_arrows_needs_a_free_hand() {
    for (gear, rest) in [("", None), (r#"shield: "heavy-wooden-shield""#, Some(damage(1)))] {
        let mut play = Scene::new("A..X").with('A', BOW).with('X', gear).with('X', &feats("Deflect Arrows")).begin();
        play.attack('A', 'X', [attack(15)].into_iter().chain(rest));
    }
}

#[test]
fn snatch_lets_claws_grab_and_gives_a_fling() {
    let play = duel("AX", r#"weapons: ["claw", "slam"]"#, "Snatch");
    let creature = play.fighter('A').creature();
    assert_eq!(creature.weapons.iter().map(|it| it.d20().riders.grabs).collect::<Vec<_>>(), [true, false]);
    assert_eq!(creature.magic.powers[0].spell.name, "Snatch");
}

#[test]
fn focus_raises_a_dc_of_its_own_school_or_special_unless_that_is_listed() {
    let trick = |dc| {
        format!(r#"special_attacks: [(name: "Trick", {dc} shape: "target", save: "will", effects: [(prone: true)])]"#)
    };
    let fear = || r#"spells: [(kind: "cause-fear", school: "necromancy")]"#.to_owned();
    let cases = [
        (fear(), "Spell Focus (necromancy), Greater Spell Focus (necromancy)", 13),
        (fear(), "Spell Focus (enchantment)", 11),
        (trick(""), "Ability Focus (trick)", 12),
        (trick("dc: 15,"), "Ability Focus (trick)", 15),
    ];
    for (keys, names, dc) in cases {
        let mut play = duel("A..X", &keys, names);
        play.aim('A', SPELL, 'X', [will(20)]);
        assert_eq!(play.dc("Will"), dc, "{names}");
    }
}

#[test]
fn spell_penetration_adds_to_the_check_against_resistance() {
    let scene = Scene::new("A..X").with('A', &knows("magic-missile", 1)).with('X', "spell_resistance: 15");
    let mut play = scene.with('A', &feats("Spell Penetration, Greater Spell Penetration")).begin();
    play.aim('A', SPELL, 'X', [roll("Caster level", 10), damage(2)]);
    assert_eq!(play.check("Caster level").bonus.total(), 5);
}

#[test]
fn metamagic_takes_a_higher_slot_and_a_whole_turn_of_a_caster_with_slots() {
    let spells = r#"caster_level: 3, slots: [1, 1, 2, 1], spells: [(kind: "magic-missile", metamagic: "empower"),
        (kind: "magic-missile", metamagic: "maximize"), "lightning-bolt"]"#;
    let mut play = Scene::new("A..X").with('A', spells).with('X', TOUGH).begin();
    play.aim('A', SPELL, 'X', [damage(5)]);
    assert_eq!((play.dice("Damage"), play.pools('X')[0]), ("2d4+2".into(), 33));
    assert!(!play.can('A', Verb::Move(Gait::Walk)));
    assert_eq!([1, 2].map(|id| play.battle.rules().uses_left(play.fighter('A'), SpellId(id))), [Some(1), Some(1)]);
    play.next_turn('A', []);
    play.aim('A', Verb::Cast(SpellId(1)), 'X', [strength(20)]);
    assert_eq!(play.pools('X')[0], 23);
}

#[test]
fn a_spell_like_ability_is_quickened_three_times_a_day() {
    let keys = r#"spell_like: ["magic-missile"]"#;
    let mut play = duel("A..X", keys, "Quicken Spell-Like Ability (magic missile)");
    play.aim('A', Verb::Cast(SpellId(1)), 'X', [damage(2)]);
    play.aim('A', SPELL, 'X', [damage(2)]);
    assert_eq!([0, 1].map(|id| play.battle.rules().uses_left(play.fighter('A'), SpellId(id))), [None, Some(2)]);
}

#[test]
fn a_hide_bonus_holds_only_in_its_country() {
    let keys = r#"skills: (hide: 1), special_qualities: [(name: "Stripes", when: "always",
        while: ["in forest or in marsh"], effects: [(modifier: 4, to: ["hide"])])]"#;
    for (land, bonus) in [("marsh", 5), ("hills", 1)] {
        assert_eq!(
            Scene::new("AX").keys(&format!("terrain: {land:?}")).with('A', keys).begin().stat('A', "Hide"),
            bonus
        );
    }
}

#[test]
fn a_ward_against_missiles_stops_a_shot_from_close_by_and_not_a_long_arm() {
    let ward = r#"special_qualities: [(name: "Ward", when: "always", only: ["ranged attacker"], effects: [(reduction: "5/-")])]"#;
    for (keys, left) in [(BOW, 39), ("reach: 10", 34)] {
        let mut play = Scene::new("A.X").with('A', keys).with('X', ward).begin();
        play.attack('A', 'X', [attack(15), damage(6)]);
        assert_eq!(play.pools('X')[0], left);
    }
}

#[test]
fn a_wand_has_its_own_level_dc_and_charges() {
    let keys = r#"caster_level: 12, abilities: (cha: 20), items: ["wand-of-inflict-critical-wounds"]"#;
    let mut play = Scene::new("AX").with('A', keys).begin();
    play.aim('A', SPELL, 'X', [attack(15), will(16), damage(12)]);
    assert_eq!((play.dice("Damage"), play.dc("Will")), ("4d8+7".into(), 16));
    assert_eq!(play.battle.rules().uses_left(play.fighter('A'), SpellId(0)), Some(49));
}

#[test]
fn a_staffs_spells_share_its_charges_and_go_by_its_wielder() {
    let keys = r#"caster_level: 12, abilities: (cha: 20), items: [(kind: "staff-of-charming", uses: 3)]"#;
    let mut play = Scene::new("A..X").with('A', keys).begin();
    play.aim('A', Verb::Cast(SpellId(1)), 'X', [will(20)]);
    assert_eq!(play.dc("Will"), 19);
    assert_eq!([0, 1].map(|id| play.battle.rules().uses_left(play.fighter('A'), SpellId(id))), [Some(1), Some(0)]);
    assert!(play.line('A', "Charm person (staff of charming)").derivation.contains("Caster level 12"));
}

#[test]
fn keen_doubles_the_threat_range_once() {
    for names in ["Dodge", "Improved Critical (longsword)"] {
        let mut play = duel("AX", r#"weapons: [(kind: "longsword", specials: ["keen"])]"#, names);
        play.attack('A', 'X', [attack(17), confirm(1), damage(1)]);
        play.next_turn('A', []);
        play.attack('A', 'X', [attack(16), damage(1)]);
    }
}

#[test]
fn light_fortification_turns_a_quarter_of_critical_hits_into_plain_ones() {
    for (percent, rest, pools) in [(25, None, [37, 10]), (26, Some(strength(20)), [40, 7])] {
        let mut play = Scene::new("AX").with('X', r#"items: ["light-fortification"]"#).begin();
        play.attack(
            'A',
            'X',
            [attack(20), confirm(15), roll("Fortification", percent), damage(3)].into_iter().chain(rest),
        );
        assert_eq!(play.pools('X'), pools);
    }
}

#[test]
fn every_feat_that_is_offered_can_be_taken() {
    let keys = r#"weapons: ["longsword"], spell_like: ["fireball"], special_attacks: ["stunning-fist"]"#;
    let plain = Scene::new("AX").with('A', keys).begin();
    let offered = crate::content::Feat::offered(plain.fighter('A').creature(), Library::shipped());
    for some in offered.chunks(50) {
        let entries: Vec<_> = some.iter().map(|feat| feat.entry()).collect();
        let play = duel("AX", keys, &entries.join(", "));
        assert_eq!(play.fighter('A').creature().d20().feats, some);
        assert!(!play.line('A', some[0].to_string().as_str()).label.is_empty());
    }
}
