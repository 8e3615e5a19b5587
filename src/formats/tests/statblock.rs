//! Small blocks with the quirks of real ones. Each expected figure is the block's own, or follows from a rule.

use crate::battle::{CreatureId, Stat};
use crate::content::{DamageType, Grip, Immunity, Library, Maneuverability, Origin, Resistance, Shape, Size};
use crate::formats::statblock::*;
use crate::grid::Feet;
use crate::rules;

const BRUTE: &str = "Bog Brute
Large Giant (Aquatic)
Hit Dice: 4d8+8 plus 2d12+4 (43 hp)
Initiative: –1
Speed: 30 ft. in hide armor (6 squares), swim 20 ft.; base speed 40 ft.
Armor Class: 17 (–1 size, –1 Dex, +4 natural, +4 +1 hide armor, ring of protection +1), touch 9, flat-footed 17
Base Attack/Grapple: +6/+14
Attack: +1 greataxe +11 melee (3d6+7/×3) or gore +9 melee (1d8+4) or javelin +5 ranged (1d8+4)
Full Attack: +1 greataxe +11/+6 melee (3d6+7/×3) and gore +4 melee (1d8+2); or javelin +5 ranged (1d8+4)
Space/Reach: 10 ft./10 ft.
Special Attacks: Rage 2/day, powerful charge 2d8+6
Special Qualities: Darkvision 60 ft., regeneration 3
Saves: Fort +9, Ref +0, Will +3
Abilities: Str 19, Dex 8, Con 15, Int 6, Wis 10, Cha 7
Skills: Climb +6, Spot +2
Feats: Iron Will, TrackB, Weapon Focus (greataxe)
Possessions: A sack of eels
Challenge Rating: 5
";

const PAIR: &str = "Creepers
\tMoss Creeper\tTomb Creeper
Size/Type:\tTiny Vermin\tMedium Undead
Hit Dice:\t½ d8 (2 hp)\t4d12 (26 hp)
Initiative:\t+3\t+1
Speed:\t20 ft (4 squares), climb 10 ft.\tFly 40 ft. (good) (8 squares)
Armor Class:\t15 (+2 size, +3 Dex), touch 15\t14 (+1 Dex, +3 natural), touch 11
Base Attack/Grapple:\t+0/-11\t+2/+4
Full Attack:\tSting +5 melee (1d3-3 plus poison)\t2 claws +4 melee (1d4+2 plus paralysis) and bite -1 melee (1d6+1 plus 1d4 cold)
Space/Reach:\t2-1/2 ft./0 ft.\t5 ft./5 ft.
Special Attacks:\t—\tImproved grab, paralysis, rend 2d4+3
Special Qualities:\t\tDamage reduction 5/silver or good, immunity to cold, acid, and petrification, resistance to fire 10 and sonic 5, spell resistance 13
Saves:\tFort +2, Ref +3, Will +0\tFort +1, Ref +2, Will +5
Abilities:\tStr 4, Dex 17, Con 10, Int Ø, Wis 10, Cha 2\tStr 15, Dex 12, Con —,Int 6, Wis 12, Cha 14
Feats:\tWeapon Finesse B\t—
Challenge Rating:\t¼\t3 (see text)
";

pub fn one(text: &str) -> Imported {
    import("block.txt", text).unwrap().creatures.remove(0)
}

pub fn line(imported: &Imported, label: &str) -> Stat {
    let battle = rules::alone(imported.creature.clone());
    let who = battle.fighter(CreatureId(0));
    who.rules().sheet(who).into_iter().flat_map(|section| section.stats).find(|stat| stat.label == label).unwrap()
}

pub fn has_note(imported: &Imported, words: &str) -> bool {
    imported.notes.iter().any(|note| note.contains(words))
}

#[test]
fn the_sheet_gives_back_the_figures_of_the_block() {
    let brute = one(BRUTE);
    // Armor class 17 is defense 13 and DR 4. Wounds are Constitution 15, doubled for a Large creature.
    let figures = [("Vitality", 43), ("Wounds", 30), ("Defense", 13), ("DR", 4), ("Initiative", -1), ("Climb", 6)];
    for (label, figure) in figures.into_iter().chain([("Fortitude", 9), ("Reflex", 0), ("Will", 3)]) {
        assert_eq!(line(&brute, label).number, Some(figure), "{label}");
    }
    let texts = [("+1 Greataxe", "+11/+6, 3d6+7,"), ("Gore", "+9, 1d8+4,"), ("Javelin", "+5, 1d8+4,")];
    for (label, text) in texts.into_iter().chain([("Speed", "30 ft"), ("Challenge rating", "5"), ("Rage", "2")]) {
        assert!(line(&brute, label).text.starts_with(text), "{:?}", line(&brute, label));
    }
    assert_eq!((brute.creature.hit_dice, brute.creature.speed), (6, Feet(40)));
    let guess = "True figures of its regeneration (guessed: a troll's weakness to fire and acid)";
    assert_eq!(brute.creature.unmodelled, ["Track", guess]);
}

#[test]
fn only_what_the_rules_do_not_derive_is_written() {
    let ron = import("block.txt", BRUTE).unwrap().ron;
    // The javelin's +5 is one more than base attack 6, Dexterity -1 and size -1.
    assert!(ron.contains(r#"(kind: "greataxe", enhancement: 1)"#), "{ron}");
    assert!(ron.contains(r#"(kind: "javelin", attack_bonus: 1)"#), "{ron}");
    assert!(ron.contains("saves: (fort: 7, ref: 1, will: 1)"), "{ron}");
}

#[test]
fn columns_give_a_creature_each() {
    let [moss, tomb] = import("block.txt", PAIR).unwrap().creatures.try_into().unwrap();
    assert_eq!((moss.creature.size, moss.creature.hit_dice, moss.creature.reach), (Size::Tiny, 1, Feet(0)));
    assert_eq!(line(&moss, "Challenge rating").text, "1/4");
    assert!(line(&moss, "Sting").text.starts_with("+5, 1d3-3,"));
    assert_eq!((tomb.creature.kind.as_str(), tomb.creature.speed), ("tomb-creeper", Feet(0)));
    assert!(line(&tomb, "Bite").text.starts_with("-1, 1d6+1,"));
    assert_eq!(tomb.creature.weapons[1].grip, Grip::Natural { secondary: true });
}

#[test]
fn abilities_are_played_or_listed() {
    use {DamageType::*, Resistance::*};
    let [moss, tomb] = import("block.txt", PAIR).unwrap().creatures.try_into().unwrap();
    let (specials, claw) = (&tomb.creature.d20().specials, tomb.creature.weapons[0].d20().riders);
    assert_eq!(specials.resistances, [(Acid, Immune), (Cold, Immune), (Fire, Points(10)), (Sonic, Points(5))]);
    assert_eq!((specials.spell_resistance, specials.rend), (13, "2d4+3".parse().ok()));
    assert_eq!(line(&tomb, "DR").derivation, "5/silver or good of its own");
    assert_eq!(tomb.creature.weapons[1].d20().riders.energy, Some(("1d4".parse().unwrap(), Cold)));
    assert_eq!(tomb.creature.unmodelled, ["True figures of its paralysis (guessed: 1d4+1 rounds)"]);
    assert!(tomb.creature.is_immune(crate::content::Immunity::Petrification));
    // 10 and half the Hit Dice, with Constitution, or Charisma for the undead.
    assert_eq!((claw.grabs, claw.paralysis.unwrap().dc), (true, 14));
    assert_eq!(moss.creature.weapons[0].d20().riders.poison.unwrap().dc, 10);
    assert!(has_note(&moss, "Assumed for its poison: 1d4 Strength") && has_note(&tomb, "Assumed: improved grab"));
}

#[test]
fn speeds_are_read_out_of_armor_with_their_maneuverability() {
    let speed = "30 ft. in hide armor (6 squares), swim 20 ft.; base speed 40 ft.";
    let with = |row: &str| one(&BRUTE.replace(speed, row));
    let barded = with("30 ft., fly 40 ft. (Poor) in hide armor; base land speed 40 ft., base fly speed 60 ft. (poor)");
    assert_eq!((barded.creature.speed, barded.creature.speeds.fly), (Feet(40), Feet(60)));
    assert_eq!(barded.creature.speeds.maneuverability, Maneuverability::Poor);
    let digger = with("20 ft., burrow 10 ft., climb 15 ft., fly 30 ft.");
    assert_eq!([line(&digger, "Burrow speed").text, line(&digger, "Climb speed").text], ["10 ft", "15 ft"]);
    assert!(has_note(&digger, "Assumed: its maneuverability is average"));
    // Strength +4, the swim speed's +8, and twice the -2 of +1 hide armor.
    assert_eq!(line(&one(BRUTE), "Swim").number, Some(8));
}

#[test]
fn wings_senses_and_breath_go_by_the_block_and_by_the_type() {
    let tomb = |from: &str, to: &str| import("block.txt", &PAIR.replace(from, to)).unwrap().creatures.remove(1);
    assert!(has_note(&tomb("", ""), "Assumed: it flies on wings") && !tomb("", "").creature.speeds.wingless);
    for (from, to) in
        [("Undead", "Undead (Incorporeal)"), ("Undead", "Elemental (Air)"), ("spell resistance 13", "flight")]
    {
        assert!(tomb(from, to).creature.speeds.wingless, "{to}");
    }
    let senses = |to: &str| line(&tomb("spell resistance 13", to), "Senses").text;
    assert_eq!(senses("scent, tremorsense 30 ft."), "darkvision 60 ft, tremorsense 30 ft, scent");
    assert_eq!(senses("blindsight 40 ft., immunities"), "blindsight 40 ft, blind");
    assert!(tomb("spell resistance 13", "natural invisibility").creature.invisible);
    assert_eq!(line(&one(BRUTE), "Senses").text, "darkvision 60 ft, low-light vision");
    assert!(one(BRUTE).creature.breathes_water && !tomb("", "").creature.breathes_water);
}

#[test]
fn a_skill_has_its_listed_total_whatever_size_and_feats_add() {
    let block =
        BRUTE.replace("Spot +2", "Hide +3*, Spot +2").replace("TrackB", "Alertness, Skill Focus (Hide), Stealthy");
    let sly = one(&block.replace(", regeneration 3", ""));
    assert_eq!(["Hide", "Spot", "Listen"].map(|skill| line(&sly, skill).number), [3, 2, 2].map(Some));
    assert!(sly.creature.unmodelled.is_empty());
}

#[test]
fn a_breath_weapon_is_played_only_with_its_figures() {
    let with = |attack| one(&BRUTE.replace("Rage 2/day", attack).replace("regeneration 3", "immunity to sleep"));
    let drake = with("Breath weapon (30 ft. cone of sleep or 60 ft. line of lightning 4d8, DC 15)").creature;
    let breath = &drake.magic.powers[0];
    assert_eq!((breath.origin, breath.spell.shape, breath.dc), (Origin::Breath, Shape::Line(Feet(60)), Some(15)));
    assert_eq!(drake.d20().specials.immunities, [Immunity::Sleep]);
    assert!(drake.unmodelled.contains(&"Breath weapon (30 ft cone of sleep)".into()));
    assert!(with("Breath weapon").creature.unmodelled.contains(&"Breath weapon".into()));
}

#[test]
fn spacing_dashes_and_line_ends_change_nothing() {
    let ron = |text: &str| import("block.txt", text).unwrap().ron;
    let spaced = PAIR.replace("\t\t", "\t-\t").replace('\t', "   ");
    assert_eq!(ron(&spaced), ron(PAIR));
    let wrapped = BRUTE.replace(" and gore", "\n    and gore");
    let windows = format!("\u{feff}{}", BRUTE.replace('\n', "\r\n"));
    for other in [BRUTE.replace('–', "−"), BRUTE.replace(": ", ":\t"), BRUTE.replace(' ', "\u{a0}"), wrapped, windows]
    {
        assert_eq!(ron(&other), ron(BRUTE));
    }
}

#[test]
fn blocks_may_follow_each_other_and_share_a_name() {
    let all = import("block.txt", &format!("{BRUTE}{PAIR}\nSome prose.\n\n{BRUTE}")).unwrap();
    let kinds: Vec<_> = all.creatures.iter().map(|it| it.creature.kind.as_str()).collect();
    assert_eq!(kinds, ["bog-brute", "moss-creeper", "tomb-creeper", "bog-brute-2"]);
    assert_eq!(Library::shipped().read_creatures("all.ron", &all.ron).unwrap().len(), 4);
}

#[test]
fn a_figure_that_a_house_rule_changes_is_explained() {
    // Hide armor allows a Dexterity bonus of 4, so `max-dex` takes 2 off this Reflex save.
    let quick = one(&BRUTE.replace("Dex 8", "Dex 22").replace("17 (–1 size, –1 Dex", "22 (–1 size, +4 Dex"));
    assert!(has_note(&quick, "Reflex is -2, not the listed 0: its armor lowers its Dexterity (`max-dex`)"));
    assert_eq!(line(&quick, "Defense").number, Some(18));
    let statue = one(&BRUTE.replace("Giant", "Construct").replace("Wis 10", "Wis 14"));
    assert!(has_note(&statue, "Will is 1, not the listed 3: a construct has no Wisdom"));
}

#[test]
fn a_missing_base_attack_comes_from_type_and_hit_dice() {
    for (creature_type, bonus) in [("Outsider", 6), ("Giant", 4), ("Fey", 3)] {
        let brute = one(&BRUTE.replace("+6/+14", "/").replace("Giant", creature_type));
        assert_eq!(brute.creature.d20().base_attack, bonus);
        assert!(has_note(&brute, &format!("Assumed: its base attack is +{bonus}")));
    }
}

#[test]
fn having_no_dexterity_explains_a_higher_defense() {
    let rooted = one(&BRUTE.replace("Dex 8", "Dex -").replace("17 (–1 size, –1 Dex", "13 (–1 size, –5 Dex"));
    assert!(has_note(&rooted, "Defense plus armor is 18, not the listed 13: it has no Dexterity score"));
    assert_eq!(rooted.creature.d20().natural_armor, 4);
}

#[test]
fn a_list_of_immunities_goes_on_past_one_that_is_not_played() {
    let brute = one(&BRUTE.replace("regeneration 3", "immunity to poison, hiccups, and cold, sulking")).creature;
    assert_eq!(brute.d20().specials.resistances, [(DamageType::Cold, Resistance::Immune)]);
    assert!(brute.unmodelled.ends_with(&["Immunity to hiccups".into(), "Sulking".into()]));
}

#[test]
fn a_name_stays_text() {
    let name = r#"Brute"), (kind: "x\"#;
    assert_eq!(one(&BRUTE.replace("Bog Brute", name)).creature.name, name);
    assert_eq!(one(&BRUTE.replace("Bog Brute", "Bog\u{1b}[2J")).creature.name, "Bog\u{fffd}[2J");
}

#[test]
fn an_error_names_its_line() {
    let faults = [
        ("Large Giant", "Biggish Giant", "block.txt:2:1: Size/Type"),
        ("(43 hp)", "(0 hp)", "block.txt:3:1: Hit Dice: 0 is outside"),
        ("Speed: 30", "Pace: 30", "block.txt:3:1: the block with these Hit Dice gives nothing for \"Speed\""),
        ("(1d8+2)", "(1d+2)", "block.txt:9:1: Full Attack"),
        ("Will +3", "", "block.txt:13:1: Saves"),
        ("Str 19", "Str 99999999999", "block.txt:14:1: Abilities"),
        ("Hit Dice", "Dice", "block.txt:1:1: this is not a stat block"),
    ];
    for (good, bad, error) in faults {
        let told = import("block.txt", &BRUTE.replace(good, bad)).unwrap_err().to_string();
        assert!(told.starts_with(error), "{told}");
    }
    let told = import("block.txt", &PAIR.replace("+3\t+1", "+3\t+1\t+2")).unwrap_err().to_string();
    assert!(told.starts_with("block.txt:5:1: Initiative: 2 columns are needed, not 3"), "{told}");
}

#[test]
fn a_damaged_block_loads_or_names_a_line() {
    for block in [BRUTE, PAIR] {
        for (cut, letter) in block.char_indices().step_by(29) {
            let damaged = format!("{}{}", &block[..cut], &block[cut + letter.len_utf8()..]);
            match import("block.txt", &damaged) {
                Ok(import) => assert!(Library::shipped().read_creatures("out.ron", &import.ron).is_ok()),
                Err(mistakes) => assert!(mistakes.list[0].spot.is_some()),
            }
        }
    }
}
