//! Abilities that work of themselves, their limits, and the abilities within them.

use super::*;

/// With a DC of 15.
fn special(keys: &str) -> String {
    format!(r#"special_attacks: [(name: "Trick", dc: 15, {keys})]"#)
}

fn pair(who: char, keys: &str) -> Play {
    Scene::new("AX.").with(who, &special(keys)).begin()
}

const HIT: [Beat; 2] = [Beat::Roll("Attack", 15), Beat::Roll("Damage", 1)];

fn hit_then(rest: impl Script) -> impl Script {
    HIT.into_iter().chain(rest)
}

fn extra(total: i32) -> Beat {
    roll("Energy damage", total)
}

#[test]
fn a_hit_sets_off_an_ability_with_its_own_save() {
    for (die, is_shaken) in [(14, true), (15, false)] {
        let mut play = pair('A', r#"when: "hits", save: "will", effects: [(condition: "shaken")]"#);
        play.attack('A', 'X', hit_then([will(die)]));
        assert_eq!(play.is('X', "Shaken"), is_shaken);
        play.assert_told("A's trick takes effect on X");
        play.attack('X', 'A', HIT);
        play.attack('A', 'X', [MISS]);
    }
}

#[test]
fn armor_dr_that_stops_a_hit_stops_poison_and_paralysis_but_not_energy_or_energy_drain() {
    let cases = [
        (r#"descriptor: "poison", save: "fortitude", effects: [(ability_damage: "1", to: "str")]"#, None),
        (r#"save: "fortitude", effects: [(condition: "paralyzed")]"#, None),
        (r#"descriptor: "energy drain", save: "fortitude", effects: [(negative_levels: "1")]"#, Some(fortitude(20))),
        (r#"effects: [(damage: "1d6", type: "fire")]"#, Some(extra(3))),
    ];
    for (keys, rest) in cases {
        let scene = Scene::new("AX").with('A', &special(&format!(r#"when: "hits", {keys}"#)));
        scene.with('X', r#"armor: "leather""#).begin().attack('A', 'X', hit_then(rest));
    }
}

#[test]
fn extra_damage_is_part_of_the_blow_and_is_not_multiplied() {
    let mut play = pair('A', r#"when: "hits", effects: [(damage: "1d6", type: "fire")]"#);
    // 6 and 4 make one source of 10, which is a wound by `massive-damage`.
    play.attack('A', 'X', [attack(15), damage(6), extra(4), strength(20)]);
    assert_eq!(play.pools('X'), [30, 9]);

    let mut play = pair('A', r#"when: "criticals", effects: [(damage: "1d10", type: "fire")]"#);
    play.attack('A', 'X', HIT);
    play.attack('X', 'A', [MISS]);
    play.attack('A', 'X', [attack(20), confirm(15), damage(2), extra(7), strength(20)]);
    assert_eq!(play.pools('X'), [32, 8]);
}

#[test]
fn a_smite_lasts_through_the_damage_of_its_one_attack() {
    let smite = r#"when: "attacks", shape: "self", uses: 1, effects: [(modifier: 3, to: ["attack", "damage"], one_attack: true)]"#;
    let mut play = pair('A', smite);
    play.attack('A', 'X', [attack(7), damage(1)]);
    play.next_turn('A', []);
    play.attack('A', 'X', HIT);
    assert_eq!((play.pools('X'), play.blow().bonus), ([35, 10], 0));
}

#[test]
fn the_second_hit_of_a_turn_on_one_creature_sets_it_off() {
    let rends = special(r#"when: "hits twice", with: ["claw"], effects: [(attack: "bite")]"#);
    let weapons = r#"weapons: [(kind: "claw", damage: "1d4", count: 2), (kind: "bite", damage: "1d4")]"#;
    let mut play = Scene::new("AX").with('A', &rends).with('A', weapons).begin();
    play.attack('A', 'X', HIT);
    play.next_turn('A', []);
    play.aim('A', Verb::FullAttack(MAIN), 'X', HIT);
    play.aim('A', Verb::NextAttack, 'X', hit_then(HIT));
    play.aim('A', Verb::NextAttack, 'X', HIT);
    assert_eq!(play.pools('X'), [35, 10]);
}

#[test]
fn a_fire_shield_burns_whoever_strikes_its_bearer_by_the_casters_level() {
    let shield = r#"shape: "touch", caster_level: 4, effects: [(grant: (when: "struck",
        effects: [(damage: "1d6", plus: (max: 15), type: "fire")]))]"#;
    let mut play = Scene::new("ABX.Y").with('A', &special(shield)).with('Y', BOW).begin();
    play.aim('A', SPELL, 'B', []);
    play.attack('X', 'B', hit_then([damage(7), concentration(20)]));
    assert_eq!((play.pools('X'), play.rolls[2].dice.to_string()), ([33, 10], "1d6+4".into()));
    play.attack('Y', 'B', [attack(19), damage(1)]);
}

#[test]
fn two_that_hurt_whoever_hurts_them_do_so_once_each() {
    let thorns = special(r#"when: "hurt", effects: [(damage: "1d4", type: "force")]"#);
    let mut play = Scene::new("AX").with('A', &thorns).with('X', &thorns).begin();
    play.attack('A', 'X', hit_then([damage(2), concentration(20), damage(3)]));
    assert_eq!([play.pools('A'), play.pools('X')], [[38, 10], [36, 10]]);
}

#[test]
fn damage_of_a_type_sets_it_off_although_it_is_immune() {
    let golem = special(r#"when: "hurt", by: ["fire"], shape: "self", effects: [(condition: "shaken")]"#);
    for (kind, is_set_off) in [("fire", true), ("cold", false)] {
        let bolt = special(&format!(r#"shape: "target", effects: [(damage: "1d4", type: "{kind}")]"#));
        let scene = Scene::new("A.X").with('A', &bolt).with('X', &golem);
        let mut play = scene.with('X', r#"resistances: (fire: "immune")"#).begin();
        play.aim('A', SPELL, 'X', [damage(2)]);
        assert_eq!(play.is('X', "Shaken"), is_set_off);
    }
}

#[test]
fn a_death_sets_off_the_killer_and_then_the_dead() {
    let throes = special(r#"when: "dies", shape: "burst", feet: 5, effects: [(damage: "1d6", type: "fire")]"#);
    let gloats = special(r#"when: "kills", effects: [(modifier: 2, to: ["attack"], on_self: true)]"#);
    let scene = Scene::new("AXB.Y").with('A', &gloats).with('X', &throes);
    let mut play = scene.with('X', r#"type: "undead", abilities: (con: None)"#).begin();
    play.attack('A', 'X', [attack(15), damage(40), damage(5), concentration(20)]);
    assert_eq!(['A', 'B', 'Y'].map(|who| play.pools(who)[0]), [35, 35, 40]);
    play.assert_told("A's trick takes effect on X");
    assert!(play.is('A', "Trick"));
}

#[test]
fn a_stench_works_on_who_starts_a_turn_near_until_it_saves_even_from_the_fallen() {
    let stench = r#"when: "near", shape: "burst", feet: 10, save: "fortitude", limit: "until it saves",
        descriptor: "poison", effects: [(condition: "sickened", rounds: 2)]"#;
    let mut play = Scene::new("A.XY B...").with('A', &special(stench)).with('B', r#"immunities: ["poison"]"#).begin();
    play.set_pools('A', [0, -1]);
    play.next_turn('X', [fortitude(14)]);
    assert!(play.is('X', "Sickened"));
    play.next_turn('X', [stabilization(1)]);
    play.next_turn('X', [fortitude(15)]);
    play.next_turn('X', []);
    assert!(!play.is('X', "Sickened"));
}

#[test]
fn frightful_presence_falls_on_the_weaker_as_it_attacks() {
    let presence = r#"when: "attacks", shape: "burst", feet: 30, whom: "enemies", only: ["fewer hit dice"], save: "will",
        descriptor: "fear", limit: "until it saves", effects: [(condition: "shaken")]"#;
    let scene = Scene::new("AXYZ").with('A', &special(presence)).with('A', "hit_dice: 2").with('Z', "hit_dice: 2");
    let mut play = scene.begin();
    play.attack('A', 'X', [will(20), will(1), MISS]);
    assert_eq!(['X', 'Y', 'Z'].map(|who| play.is(who, "Shaken")), [true, false, false]);
    play.next_turn('A', []);
    play.attack('A', 'X', [MISS]);
}

#[test]
fn turns_start_and_end_within_uses_and_provisos() {
    let mends = special(r#"when: "turn starts", while: ["bloodied"], uses: 1, effects: [(heal: "1d4")]"#);
    let glows = special(r#"when: "turn ends", shape: "burst", feet: 5, recharge: "2", effects: [(damage: "1d4")]"#);
    let mut play = Scene::new("AX").with('A', &mends).with('X', &glows).begin();
    play.set_pools('A', [23, 10]);
    play.next_turn('A', [damage(2)]);
    play.next_turn('A', []);
    play.next_turn('A', [damage(4), healing(1)]);
    play.next_turn('A', []);
    assert_eq!(play.pools('A'), [18, 10]);
}

#[test]
fn once_a_round_and_once_a_creature() {
    for (limit, rounds) in [("once a round", [true, true]), ("once a creature", [true, false])] {
        let keys = format!(r#"when: "attacked", limit: "{limit}", save: "will", effects: [(condition: "dazzled")]"#);
        let mut play = Scene::new("AX").with('A', "base_attack: 6").with('X', &special(&keys)).begin();
        for works in rounds {
            play.aim('A', Verb::FullAttack(MAIN), 'X', works.then(|| will(20)).into_iter().chain([MISS]));
            play.aim('A', Verb::NextAttack, 'X', [MISS]);
            play.next_turn('A', []);
        }
    }
}

#[test]
fn each_effect_has_its_own_terms() {
    let effects = r#"shape: "target", save: "will", effects: [(condition: "shaken"), (condition: "dazzled", no_save: true),
        (condition: "stunned", fails_by: 5), (condition: "deafened", only: ["undead"]),
        (condition: "sickened", on_self: true, chance: 30)]"#;
    let all = ["Shaken", "Dazzled", "Stunned", "Deafened"];
    let cases = [
        (vec![will(15)], [false, true, false, false], false),
        (vec![will(11), roll("Chance", 31)], [true, true, false, false], false),
        (vec![will(10), roll("Chance", 30)], [true, true, true, false], true),
    ];
    for (script, expected, is_sickened) in cases {
        let mut play = pair('A', effects);
        play.aim('A', SPELL, 'X', script);
        assert_eq!((all.map(|it| play.is('X', it)), play.is('A', "Sickened")), (expected, is_sickened));
    }
}

#[test]
fn a_sequel_has_its_own_save_and_sees_what_came_before() {
    let keys = r#"shape: "target", effects: [(ability_damage: "10", to: "str"),
        (then: (only: ["at most 0 strength"], save: "fortitude", effects: [(slay: true)]))]"#;
    let mut play = Scene::new("AXY").with('A', &special(keys)).with('Y', "abilities: (str: 11)").begin();
    play.aim('A', SPELL, 'Y', []);
    play.next_turn('A', []);
    play.aim('A', SPELL, 'X', [fortitude(14)]);
    assert_eq!((play.dc("Fortitude"), play.fighter('X').life()), (15, Life::Dead));
}

#[test]
fn a_shadow_slays_what_it_brings_to_strength_0() {
    let keys =
        r#"shape: "target", effects: [(ability_damage: "10", to: "str"), (slay: true, only: ["at most 0 strength"])]"#;
    for (strength, dies) in [(10, true), (11, false)] {
        let mut play =
            Scene::new("AX").with('A', &special(keys)).with('X', &format!("abilities: (str: {strength})")).begin();
        play.aim('A', SPELL, 'X', []);
        assert_eq!(play.fighter('X').life() == Life::Dead, dies);
    }
}

#[test]
fn sunlight_takes_open_country_and_a_bright_day() {
    let shy = r#"special_qualities: [(name: "Shy", when: "always", while: ["in sunlight"], effects: [(modifier: -1, to: ["attack"])])]"#;
    let cases = [
        (r#"terrain: "hills""#, -1),
        (r#"terrain: "caves""#, 0),
        (r#"terrain: "hills", ceiling: 20"#, 0),
        (r#"light: "bright""#, 0),
    ];
    for (keys, bonus) in cases {
        let mut play = Scene::new("AX").keys(keys).with('A', shy).begin();
        play.attack('A', 'X', [MISS]);
        assert_eq!(play.blow().bonus, bonus, "{keys}");
    }
}

#[test]
fn one_of_several_spreads_from_its_victim() {
    let keys = r#"shape: "target", effects: [(one_of: [(effects: [(prone: true)]),
        (name: "Flash", shape: "burst", feet: 5, effects: [(condition: "dazzled")])])]"#;
    let mut play = Scene::new("A.XYZ").with('A', &special(keys)).begin();
    play.aim('A', SPELL, 'X', [roll("Which", 2)]);
    assert_eq!(['A', 'X', 'Y', 'Z'].map(|who| play.is(who, "Dazzled")), [false, true, true, false]);
    play.assert_told("A's flash");
}

#[test]
fn an_area_takes_its_nearest_targets_that_meet_its_provisos() {
    let keys =
        r#"shape: "burst", feet: 30, range: 0, targets: 1, only: ["not armored"], effects: [(condition: "shaken")]"#;
    let scene = Scene::new("AXYZ").with('A', &special(keys)).with('X', r#"armor: "chainmail""#);
    let mut play = scene.with('Y', r#"armor: "leather""#).begin();
    play.does('A', SPELL);
    assert_eq!(['X', 'Y', 'Z'].map(|who| play.is(who, "Shaken")), [false, true, false]);
}

#[test]
fn a_grapple_sets_one_off_and_another_falls_on_the_held() {
    let both = r#"special_attacks: [(name: "Drain", shape: "held", effects: [(damage: "1d4", type: "acid")]),
        (name: "Chill", when: "grapples", effects: [(condition: "shaken")])]"#;
    let mut play = Scene::new("AX").with('A', both).with('A', GRABBER).with('X', r#"size: "small""#).begin();
    assert!(!play.may('A', SPELL.unaimed()));
    play.attack('A', 'X', hit_then([yes('A'), lead(5)]));
    assert!(play.is('X', "Shaken"));
    play.next_turn('A', []);
    play.act('A', SPELL.unaimed(), [damage(3)]);
}

const SECOND: Verb = Verb::Cast(SpellId(1));

#[test]
fn a_turn_has_room_for_one_free_ability_and_two_that_are_move_actions() {
    let boon = |when| format!(r#"(name: "Boon", when: "{when}", shape: "self", effects: [(heal: "1")])"#);
    let keys = format!("special_attacks: [{}, {}]", boon("free action"), boon("move action"));
    let mut play = Scene::new("A.X").with('A', &keys).begin();
    play.does('A', SPELL);
    play.does('A', SECOND);
    assert!(!play.can('A', SPELL) && play.can('A', Verb::TotalDefense));
    play.does('A', SECOND);
    assert!(!play.can('A', SECOND));
    play.next_turn('A', []);
    assert!(play.can('A', SPELL));
}

#[test]
fn two_breaths_share_one_recharge_and_spells_share_slots() {
    let breath = |more| format!(r#"(name: "Puff", shape: "self", shares: "breath", {more} effects: [(heal: "1")])"#);
    let keys = format!("special_attacks: [{}, {}]", breath(r#"recharge: "1d4","#), breath(""));
    let mut play = Scene::new("A.X").with('A', &keys).begin();
    play.does('A', SECOND);
    play.next_turn('A', [roll("Recharge", 2)]);
    assert!(!play.can('A', SPELL) && !play.can('A', SECOND));
    play.next_turn('A', []);
    assert!(play.can('A', SPELL) && play.can('A', SECOND));

    let mut play = Scene::new("A..X").with('A', r#"slots: [2], spells: ["shield", "true-strike"]"#).begin();
    for left in [1, 0] {
        play.does('A', SPELL);
        assert_eq!(play.battle.rules().uses_left(play.fighter('A'), SpellId(1)), Some(left));
        play.next_turn('A', []);
    }
}

#[test]
fn a_spell_like_ability_provokes_as_a_spell_does_and_an_item_does_not() {
    let mut play = on_guard(Scene::new("AX").with('A', r#"spell_like: ["shield"]"#), 'X');
    play.act('A', SPELL.unaimed(), [no('A'), yes('X'), attack(15), damage(3), concentration(13)]);
    assert_eq!((play.dc("Concentration"), play.is('A', "Shield")), (14, false));
    let ring = r#"items: [(name: "Ring", shape: "self", effects: [(modifier: 1, to: ["attack"])])]"#;
    on_guard(Scene::new("AX").with('A', ring), 'X').does('A', SPELL);
}

#[test]
fn a_granted_action_can_be_used_while_the_grant_lasts() {
    let keys = r#"shape: "self", rounds: 2, effects: [(grant: (when: "action", shape: "target", effects: [(damage: "1d4")]))]"#;
    let mut play = pair('A', keys);
    assert!(!play.can('A', SECOND));
    play.does('A', SPELL);
    play.next_turn('A', []);
    play.aim('A', SECOND, 'X', [damage(4)]);
    play.next_turn('A', []);
    assert!(!play.can('A', SECOND));
}

#[test]
fn what_a_potion_grants_keeps_its_own_shape() {
    let potion =
        r#"potions: [(kind: "shield", effects: [(grant: (when: "struck", effects: [(condition: "shaken")]))])]"#;
    let mut play = Scene::new("AX").with('A', potion).begin();
    play.does('A', SPELL);
    play.attack('X', 'A', HIT);
    assert!(play.is('X', "Shaken") && !play.is('A', "Shaken"));
}

#[test]
fn typeless_extra_damage_meets_what_is_left_of_the_reduction() {
    let bane = special(r#"when: "hits", only: ["humanoid"], effects: [(damage: "2d6")]"#);
    let mut play = Scene::new("AX").with('A', &bane).with('X', r#"type: "humanoid", armor: "chainmail""#).begin();
    play.attack('A', 'X', hit_then([roll("Extra damage", 7)]));
    assert_eq!(play.pools('X'), [37, 10]);
}

#[test]
fn a_spell_like_ability_takes_concentration_in_a_grapple_and_a_spell_cannot_be_cast() {
    let magic = r#"size: "small", spells: ["shield"], spell_like: ["true-strike"]"#;
    let mut play = Scene::new("AX").with('A', GRABBER).with('X', magic).begin();
    play.attack('A', 'X', hit_then([yes('A'), lead(5)]));
    assert!(!play.can('X', SPELL));
    play.act('X', SECOND.unaimed(), [concentration(20)]);
    assert_eq!(play.dc("Concentration"), 21);
}

#[test]
fn holding_the_charge_keeps_a_touch_until_it_lands_or_another_spell_is_cast() {
    let scene = Scene::new("AX").with('A', r#"spells: ["inflict-light-wounds", "shield"]"#);
    let mut play = scene.clone().begin();
    play.aim('A', SPELL, 'X', [MISS]);
    play.does('X', Verb::Guard);
    play.aim('A', SPELL, 'X', [attack(15), will(1), damage(5)]);
    play.next_turn('A', []);
    assert!(!play.can('A', SPELL));

    let mut play = scene.begin();
    play.aim('A', SPELL, 'X', [MISS]);
    play.next_turn('A', []);
    play.does('A', SECOND);
    play.next_turn('A', []);
    assert!(!play.can('A', SPELL));
}

#[test]
fn modifiers_raise_a_spells_dc_and_caster_level() {
    let focus = r#"special_qualities: [(name: "Focus", when: "always", effects: [(modifier: 2, to: ["spell dc", "caster level"])])]"#;
    let mut play = Scene::new("A......X").with('A', &knows("fireball", 5)).with('A', focus).begin();
    play.act('A', SPELL.toward(at("H1")), [damage(7), reflex(1)]);
    assert_eq!((play.dc("Reflex"), play.rolls[0].dice.to_string()), (15, "7d6".into()));
}
