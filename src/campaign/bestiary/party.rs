//! A fighter, a rogue, a cleric and a wizard of any level, by the SRDs' class tables and with the gear that is usual by then.

use crate::content::Rules;

/// By their level, from the first.
const PRAYERS: [&str; 9] = [
    "cure-light-wounds",
    "hold-person",
    "searing-light",
    "cure-critical-wounds",
    "flame-strike",
    "heal",
    "destruction",
    "fire-storm",
    "mass-heal",
];
const SPELLS: [&str; 9] = [
    "magic-missile",
    "scorching-ray",
    "fireball",
    "enervation",
    "cone-of-cold",
    "disintegrate",
    "finger-of-death",
    "polar-ray",
    "meteor-swarm",
];
const FIFTH_PRAYERS: [&str; 7] =
    ["cure-wounds", "hold-person", "spirit-guardians", "banishment", "flame-strike", "heal", "fire-storm"];
const FIFTH_SPELLS: [&str; 9] = [
    "magic-missile",
    "scorching-ray",
    "fireball",
    "blight",
    "cone-of-cold",
    "disintegrate",
    "finger-of-death",
    "sunburst",
    "power-word-kill",
];

/// What a wizard knows besides, by level of spell: an answer to swarms, and one to the unseen.
const STANDBYS: [&str; 2] = ["burning-hands", "see-invisibility"];
/// In `d20` an arrow of acid passes spell resistance, and so a golem's immunity too.
const ACID: [&str; 3] = ["burning-hands", "see-invisibility", "acid-arrow"];
/// What a cleric knows besides: how to free a friend.
const REMEDIES: [&str; 2] = ["remove-fear", "remove-paralysis"];

/// The answer to a swarm of those who have no spells.
const FLASKS: &str = r#"(kind: "dart", name: "Flask of acid", damage: "0", touch: true, range: 10, ammunition: 2, energy: (damage: "1d6", type: "acid"))"#;

/// The keys of each one's placement, from its kind on. `level` is from 1 to 20.
pub fn party(rules: Rules, level: i32) -> [String; 4] {
    if rules == Rules::Fifth { fifth(level) } else { d20(level) }
}

/// A full first die, and the average of the rest.
fn hit_points(level: i32, die: i32, constitution: i32) -> i32 {
    die + (level - 1) * (die + 1) / 2 + level * ((constitution - 10) / 2)
}

/// `slots` gives those of a level of spell, from how many levels it has had them for.
fn magic(level: i32, cantrip: &str, spells: &[&str], more: &[&str], slots: impl Fn(i32, i32) -> i32) -> String {
    let levels = 1..=((level + 1) / 2).min(9);
    let known = &spells[..levels.clone().count().min(spells.len())];
    let more = &more[..known.len().min(more.len())];
    let slots: Vec<_> = levels.map(|spell| slots(spell, level + 1 - 2 * spell)).collect();
    format!("caster_level: {level}, slots: {slots:?}, spells: {:?}", [&[cantrip], known, more].concat())
}

fn d20(level: i32) -> [String; 4] {
    // The bonus of its weapon, armor and cloak; what its best score and its Constitution have gained.
    let (plus, gain, constitution) = ((level + 1) / 4, level / 4 + level / 6 * 2, 14 + level / 8 * 2);
    let [good, poor] = [2 + level / 2 + plus, level / 3 + plus];
    let one = |class: &str, die, attack: i32, [fort, reflex, will]: [i32; 3], best: &str, rest: String| {
        let bracers = (class == "wizard" && plus > 0).then(|| format!("bracers-of-armor-{plus}"));
        // By then its price is about an eighth of a character's wealth.
        let ring = (level >= 17).then(|| "ring-of-freedom-of-movement".to_owned());
        let items = Vec::from_iter(bracers.into_iter().chain(ring));
        format!(
            "kind: \"{class}-{}\", hit_dice: {level}, hit_points: {}, base_attack: {attack}, deflection: {}, \
             saves: (fort: {fort}, ref: {reflex}, will: {will}), abilities: ({best}: {}, con: {constitution}), \
             items: {items:?}, unmodelled: [], {rest}",
            [1, 4, 8][(level as usize / 4).min(2)],
            hit_points(level, die, constitution),
            level / 5,
            16 + gain,
        )
    };
    let piece = |kind: &str| format!("(kind: \"{kind}\", enhancement: {plus})");
    let made = |kind: &str, of: &str| format!("(kind: \"{kind}\", enhancement: {plus}, type: \"{of}\")");
    // Between them they have each metal that damage reduction gives way to, and a blade for a grapple or a gullet.
    let sword = if level < 9 { "slashing and cold iron" } else { "slashing and adamantine" };
    let arms = |armor: &str, melee: String, missile: &str, spare: &str| {
        let (armor, missile) = (piece(armor), made(missile, "piercing and cold iron"));
        let flasks = if level < 5 { FLASKS } else { "" };
        format!("armor: {armor}, weapons: [{melee}, {missile}, {spare}{flasks}]")
    };
    let heavy = if level < 4 { "scale-mail" } else { "full-plate" };
    let shield = format!("shield: {}", piece("heavy-steel-shield"));
    let slots = |_, since: i32| (2 + (since + 1) / 2).min(5);
    let casts = |cantrip, spells, more| {
        format!("skills: (concentration: {}), {}", level + 3, magic(level, cantrip, spells, more, slots))
    };
    let spares = r#"(kind: "warhammer", type: "bludgeoning and silver", damage_bonus: -1), "dagger", "#;
    let fighter = format!("{}, {shield}", arms(heavy, made("longsword", sword), "composite-longbow", spares));
    let rogue = arms("studded-leather", made("short-sword", "piercing and cold iron"), "shortbow", "");
    let rogue = format!("{rogue}, sneak_attack: \"{}d6\", evasion: {}", (level + 1) / 2, level >= 2);
    let cleric = arms(heavy, piece("morningstar"), "light-crossbow", r#""dagger", "#);
    let cleric = format!("{cleric}, {shield}, {}", casts("cure-minor-wounds", &PRAYERS, &REMEDIES));
    [
        one("fighter", 10, level, [good, poor, poor], "str", fighter),
        one("rogue", 6, level * 3 / 4, [poor, good, poor], "dex", rogue),
        one("cleric", 8, level * 3 / 4, [good, poor, good], "wis", cleric),
        one("wizard", 4, level / 2, [poor, poor, good], "int", casts("ray-of-frost", &SPELLS, &ACID)),
    ]
}

fn fifth(level: i32) -> [String; 4] {
    let (plus, best) = (level / 6, (16 + level / 4 * 2).min(20));
    let one = |class: &str, die, armor_class: i32, score: &str, rest: String| {
        format!(
            "kind: \"{class}-5\", level: {level}, hit_points: {}, armor_class: {}, abilities: ({score}: {best}), \
             unmodelled: [], {rest}",
            hit_points(level, die, 14),
            armor_class + plus,
        )
    };
    let arms = |melee: &str, style: i32, missile: &str| {
        let melee = format!("(kind: \"{melee}\", enhancement: {plus}, damage_bonus: {style})");
        format!("weapons: [{melee}, (kind: \"{missile}\", enhancement: {plus})]")
    };
    let slots = |spell, since: i32| match spell {
        1 => (2 + since).min(4),
        2 | 3 => (2 + since).min(3),
        4 | 5 => (1 + since).min(3),
        _ => 1,
    };
    let attacks = 1 + [5, 11, 20].iter().filter(|&&at| level >= at).count();
    let gained = |all: &[(i32, &'static str)]| Vec::from_iter(all.iter().filter(|it| level >= it.0).map(|it| it.1));
    // A champion, with the Dueling style.
    let critical = 20 - gained(&[(3, "Improved Critical"), (15, "Superior Critical")]).len();
    let (sword, surge) = (arms("longsword", 2, "longbow"), gained(&[(2, "Action Surge")]));
    let fighter = format!("{sword}, attacks: {attacks}, critical: {critical}, traits: {surge:?}");
    let rogue = format!(
        "{}, sneak_attack: \"{}d6\", traits: {:?}, special_qualities: {:?}",
        arms("rapier", 0, "shortbow"),
        (level + 1) / 2,
        gained(&[(2, "Cunning Action"), (5, "Uncanny Dodge")]),
        gained(&[(7, "evasion")]),
    );
    // Its armor class comes of mage armor, which is not metal.
    let wizard = format!("armored: false, {}", magic(level, "fire-bolt", &FIFTH_SPELLS, &STANDBYS, slots));
    [
        one("fighter", 10, 18, "str", fighter),
        one("rogue", 8, 7 + best / 2, "dex", rogue),
        one("cleric", 8, 18, "wis", magic(level, "sacred-flame", &FIFTH_PRAYERS, &[], slots)),
        one("wizard", 6, 15, "int", wizard),
    ]
}

#[test]
fn the_wizard_has_an_answer_to_swarms_and_from_third_level_to_the_unseen() {
    for rules in [Rules::D20, Rules::Fifth] {
        let knows = |level| STANDBYS.map(|spell| party(rules, level)[3].contains(spell));
        assert_eq!([2, 3].map(knows), [[true, false], [true, true]]);
    }
}

#[test]
fn the_party_has_a_spell_for_its_highest_slots_and_from_ninth_level_every_metal() {
    let [fighter, _, cleric, wizard] = party(Rules::D20, 17);
    assert!(["silver", "cold iron", "adamantine", "dagger"].iter().all(|it| fighter.contains(it)));
    assert!(cleric.contains("mass-heal") && wizard.contains("meteor-swarm"));
    assert!(fighter.contains("freedom-of-movement") && !party(Rules::D20, 16)[0].contains("freedom-of-movement"));
    assert!(!party(Rules::D20, 8)[0].contains("adamantine"));
}

#[test]
fn the_party_loads_at_every_level() {
    for (rules, level) in [Rules::D20, Rules::Fifth].into_iter().flat_map(|it| (1..=20).map(move |level| (it, level))) {
        let placed = party(rules, level).into_iter().zip(["A1", "B1", "C1", "D1"]);
        let list: String = placed.map(|(keys, at)| format!("(side: {at:?}, at: {at:?}, {keys}),")).collect();
        let text =
            format!(r#"(format: 1, name: "Test", rules: {:?}, map: ["...."], creatures: [{list}])"#, rules.key());
        crate::content::Encounter::read("test.ron", &text, crate::content::Library::shipped()).unwrap();
    }
}

#[test]
fn in_fifth_a_class_feature_comes_at_its_level() {
    for (who, feature, level) in [(0, "Action Surge", 2), (1, "Uncanny Dodge", 5), (1, "evasion", 7)] {
        assert_eq!([level - 1, level].map(|it| party(Rules::Fifth, it)[who].contains(feature)), [false, true]);
    }
}
