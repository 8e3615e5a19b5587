//! The abilities that a block names, with and without its prose. Expected figures are the text's, or the SRD's formula.

use super::statblock::{has_note, line, one};
use crate::content::{Habitat, Library, Occasion, Origin, Power, Shape, Subtype};
use crate::formats::statblock::{Imported, import};
use crate::grid::Feet;

const HORROR: &str = "Fen Horror
Huge Aberration (Aquatic, Evil)
Hit Dice: 8d8+32 (68 hp)
Initiative: +1
Speed: 30 ft. (6 squares)
Armor Class: 15 (-2 size, +1 Dex, +6 natural), touch 9, flat-footed 14
Base Attack/Grapple: +6/+21
Full Attack: 2 claws +11 melee (1d8+7 plus energy drain) and bite +6 melee (2d6+3 plus poison)
Space/Reach: 15 ft./10 ft. (15 ft. with bite)
Special Attacks: Energy drain, improved grab, poison, spell-like abilities, stench, swallow whole, trample
Special Qualities: +4 turn resistance, telepathy 100 ft., sulking
Saves: Fort +6, Ref +3, Will +7
Abilities: Str 24, Dex 12, Con 18, Int 8, Wis 12, Cha 14
Environment: Warm marshes and underground
Challenge Rating: 8
Alignment: Usually chaotic evil
";

const PROSE: &str = "
It lies under the duckweed.

Combat

Energy Drain (Su): Whoever is clawed gains two negative levels. The horror gains 5 temporary hit points.

Improved Grab (Ex): It has to hit with its bite.

Poison (Ex): Injury, Fortitude DC 19, initial damage 1d6 Dex, secondary damage 2d4 Con.

Spell-Like Abilities: At will—darkness, cause fear (DC 13); 3/day—invisibility (self only), hold person (DC 15),
summon ducks; 1/day— haste. Caster level 7th. The save DCs are Charisma-based.

Stench (Ex): Anyone within 20 feet makes a DC 17 Fortitude save or is sickened for 1d6 minutes, and is then safe for 24 hours.

Swallow Whole (Ex): Its meal takes 2d8+7 points of crushing damage plus 6 points of acid damage in each round.

The meal gets out by dealing 18 points of damage to the belly (AC 13).

Trample (Ex): 3d6+10 points of damage, Reflex half. The save DC is Strength-based.

Skills: It has a +4 bonus on Hide checks in 2d4 feet of mud.
";

fn power<'a>(imported: &'a Imported, name: &str) -> &'a Power {
    let magic = &imported.creature.magic;
    let mut all = magic.powers.iter().chain(&magic.traits).chain(&magic.parts);
    all.find(|power| power.spell.name == name).unwrap_or_else(|| panic!("no {name}: {:?}", imported.notes))
}

fn assert_written(text: &str, parts: &[&str]) {
    let ron = import("block.txt", text).unwrap().ron;
    parts.iter().for_each(|part| assert!(ron.contains(part), "{part} is not in {ron}"));
}

fn with(attacks: &str, prose: &str) -> String {
    let rows = "Energy drain, improved grab, poison, spell-like abilities, stench, swallow whole, trample";
    HORROR.replace(rows, attacks).replace(" plus energy drain", "").replace(" plus poison", "") + prose
}

#[test]
fn a_block_gives_its_nature_and_each_weapon_its_reach() {
    let horror = one(HORROR).creature;
    assert_eq!(horror.subtypes, [Subtype::Evil, Subtype::Aquatic]);
    assert_eq!(horror.alignment, [Subtype::Chaotic, Subtype::Evil]);
    assert_eq!(horror.habitats, [Habitat::Marsh, Habitat::Underground]);
    assert_eq!([horror.weapons[0].reach, horror.weapons[1].reach], [None, Some(Feet(15))]);
}

#[test]
fn without_prose_a_dc_is_by_the_formula_and_each_guess_is_on_the_sheet() {
    let horror = one(HORROR);
    // 10 and half of 8 Hit Dice, with Strength +7 or Constitution +4.
    assert_eq!([power(&horror, "Trample").dc, power(&horror, "Stench").dc], [Some(21), Some(18)]);
    assert_eq!(power(&horror, "Energy drain").weapon, Some(0));
    let notes = &horror.creature.unmodelled;
    for name in ["energy drain", "poison", "stench", "swallow whole", "trample"] {
        assert!(notes.iter().any(|note| note.starts_with(&format!("True figures of its {name} (guessed"))), "{name}");
        assert!(has_note(&horror, &format!("Assumed for its {name}")));
    }
    assert!(notes.contains(&"Spell-like abilities".into()) && notes.contains(&"Sulking".into()));
    assert_written(HORROR, &["modifier: 4, to: [\"turn resistance\"]", "\"telepathy\""]);
}

#[test]
fn prose_gives_the_figures() {
    let text = format!("{HORROR}{PROSE}");
    let horror = one(&text);
    assert_eq!(horror.creature.unmodelled, ["Summon ducks", "Sulking"]);
    assert_eq!(line(&horror, "Poison (bite)").text, "Fortitude DC 19, 1d6 Dexterity, then 2d4 Constitution");
    assert_eq!(horror.creature.weapons.iter().map(|it| it.d20().riders.grabs).collect::<Vec<_>>(), [false, true]);
    let (stench, trample) = (power(&horror, "Stench"), power(&horror, "Trample"));
    assert_eq!((stench.dc, stench.spell.shape), (Some(17), Shape::Burst(Feet(20))));
    assert_eq!((trample.dc, trample.spell.damage().unwrap().dice), (Some(21), "3d6+10".parse().unwrap()));
    let gullet = r#"[(damage: "2d8+7", type: "bludgeoning"), (damage: "6", type: "acid")]"#;
    assert_written(&text, &["negative_levels: \"2\"", "rounds: \"10d6\"", "cut_out: 18, defense: 13", gullet]);
}

#[test]
fn spell_like_abilities_have_their_uses_and_dcs() {
    let horror = one(&format!("{HORROR}{PROSE}"));
    let figures =
        ["Darkness", "Cause fear", "Hold person", "Haste"].map(|it| power(&horror, it)).map(|it| (it.uses, it.dc));
    assert_eq!(figures, [(None, None), (None, Some(13)), (Some(3), Some(15)), (Some(1), None)]);
    let unseen = power(&horror, "Invisibility");
    assert_eq!((unseen.origin, unseen.spell.shape), (Origin::SpellLike, Shape::Caster));
    assert_eq!(horror.creature.magic.caster_level, Some(7));
}

#[test]
fn marks_wrapping_and_gaps_in_prose_change_nothing() {
    let ron = |prose: &str| import("block.txt", &format!("{HORROR}{prose}")).unwrap().ron;
    let marked = PROSE.replace("Poison (Ex):", "**Poison (Ex):**").replace("darkness", "_darkness_");
    for other in [marked, PROSE.replace("\n\n", "\n"), PROSE.replace(" points", "\npoints"), PROSE.to_uppercase()] {
        assert_eq!(ron(&other), ron(PROSE));
    }
}

#[test]
fn an_attack_that_nothing_has_is_made_from_its_paragraph() {
    let prose = "Breath Weapon (Su): 40-foot line, once every 2d4 rounds, damage 5d6 acid, Reflex DC 18 half.
Croak (Su): Twice per day, all in a 30-foot cone make a DC 16 Will save or be stunned for 2 rounds.";
    let horror = one(&with("Breath weapon, croak", prose));
    let (breath, croak) = (power(&horror, "Breath"), power(&horror, "Croak"));
    assert_eq!((breath.spell.shape, breath.dc, breath.recharge), (Shape::Line(Feet(40)), Some(18), "2d4".parse().ok()));
    assert_eq!((croak.spell.shape, croak.dc, croak.uses), (Shape::Cone(Feet(30)), Some(16), Some(2)));
    assert_written(&with("Croak", prose), &["(condition: \"stunned\", rounds: 2)", "save: \"will\""]);
    assert!(horror.creature.unmodelled.contains(&"Whatever is told of its croak besides figures".into()));
}

#[test]
fn a_monsters_ability_is_lent_without_its_dc_and_unread_dice_are_named() {
    let horror = one(&with("Create spawn, babble", ""));
    // An allip's DC is from Charisma, and the horror's is +2.
    assert_eq!((power(&horror, "Babble").dc, power(&horror, "Create spawn").spell.when), (Some(16), Occasion::Kills));
    assert!(has_note(&horror, "its babble works as that of the built-in \"allip\""));
    assert_written(&with("Create spawn", ""), &["spawn: \"fen-horror\""]);
    let odd = one(&with("Stench", "Stench (Ex): Within 5 feet, for 2 rounds, and it burns for 3d4 fire damage."));
    assert!(odd.creature.unmodelled.contains(&"The 3d4 of its stench".into()));
}

#[test]
fn a_touch_and_a_rake_get_their_weapons() {
    let attacks = "2 claws +11 melee (1d8+7) and bite +6 melee (2d6+3)";
    let shade = one(&with("Strength damage", "").replace(attacks, "Incorporeal touch +5 melee (1d8 Str)"));
    assert!(shade.creature.weapons[0].touch && shade.creature.weapons[0].specials.len() == 1);
    assert_eq!(shade.creature.unmodelled, ["Reach of 15 ft with bite", "Sulking"]);
    let cat = one(&with("Rake 1d6+3", "Rake (Ex): Attack bonus +9 melee, damage 1d6+3."));
    let rake = crate::rules::alone(cat.creature.clone());
    let blow = crate::rules::single_attack(rake.fighter(crate::battle::CreatureId(0)), crate::battle::WeaponId(2));
    assert_eq!((cat.creature.weapons[2].spare, blow.bonus, blow.damage), (true, 9, "1d6+3".parse().unwrap()));
}

#[test]
fn a_shipped_monsters_block_gets_its_abilities_and_keeps_what_was_changed() {
    let block = "Allip
Medium Undead (Incorporeal)
Hit Dice: 4d12 (26 hp)
Initiative: +5
Speed: Fly 30 ft. (perfect)
Armor Class: 15 (+1 Dex, +4 deflection)
Base Attack/Grapple: +2/-
Attack: Incorporeal touch +3 melee (1d4 Wisdom drain)
Special Attacks: Babble, Wisdom drain, sulking
Saves: Fort +1, Ref +4, Will +4
Abilities: Str -, Dex 12, Con -, Int 11, Wis 11, Cha 18
";
    let (allip, shipped) = (one(block), Library::shipped().creature("allip").unwrap());
    assert_eq!(allip.creature.magic, shipped.magic);
    assert_eq!(allip.creature.unmodelled, [&shipped.unmodelled[..], &["Sulking".into()]].concat());
    let louder = one(&format!("{block}Babble (Su): It mutters (Will DC 23)."));
    assert!(power(&louder, "Babble").dc == Some(23) && has_note(&louder, "DC 23, not 16"));
    assert!(!has_note(&one(&block.replace("26 hp", "40 hp")), "has the figures of the built-in"));
}

#[test]
fn each_creature_of_a_table_takes_the_paragraph_that_names_it() {
    let twice = |row: &str| row.split_once(": ").map(|(label, cell)| format!("{label}:\t{cell}\t{cell}\n"));
    let rows: String = with("Stench", "").lines().filter_map(twice).collect();
    let prose = "Stench (Ex): A fen horror's has DC 12.\nStench (Ex): A bog horror's has DC 25.\nSkills: None.";
    let text = format!("Fen Horror\tBog Horror\nHuge Aberration\tHuge Aberration\n{rows}{prose}");
    let both = import("block.txt", &text).unwrap().creatures;
    assert_eq!([power(&both[0], "Stench").dc, power(&both[1], "Stench").dc], [Some(12), Some(25)]);
}

#[test]
fn wild_figures_in_prose_never_lose_the_creature() {
    for wild in ["0", "99999999999", "4000", "999d999"] {
        let prose = regex_lite::Regex::new(r"\d+").unwrap().replace_all(PROSE, wild);
        assert_eq!(one(&format!("{HORROR}{prose}")).creature.kind, "fen-horror");
    }
}
