//! The parts of the sheet that give a creature's special attacks, qualities and maneuvers.

use crate::content::Poison;
use crate::rules::d20::prelude::*;

pub fn attacks(who: Fighter) -> Vec<Stat> {
    let specials = &who.creature().d20().specials;
    let dice = [
        ("Sneak attack", specials.sneak_attack, "more against a foe that is flanked or off guard", "sneak-attack"),
        ("Powerful charge", specials.powerful_charge, "with a natural weapon at the end of a charge", "charge"),
        ("Rend", specials.rend, "more when two claws hit one foe", "rend"),
    ];
    let mut stats: Vec<_> = who.weapons().filter_map(|(_, weapon)| poison(weapon)).collect();
    for (label, dice, when, rule) in dice {
        stats.extend(dice.map(|dice| Stat::new(label, format!("{dice} {when}"), rule)));
    }
    stats.extend(specials.pounce.then(|| Stat::new("Pounce", "a full attack at the end of a charge", "pounce")));
    stats.extend((specials.rages > 0).then(|| Stat::new("Rage", format!("{} a day", specials.rages), "rage")));
    stats
}

fn poison(weapon: &Weapon) -> Option<Stat> {
    let Poison { dc, ability, damage, secondary } = weapon.d20().riders.poison?;
    let later = secondary.map(|(ability, dice)| format!(", then {dice} {}", ability.name())).unwrap_or_default();
    let text = format!("Fortitude DC {dc}, {damage} {}{later}", ability.name());
    Some(Stat::new(format!("Poison ({})", weapon.name.to_lowercase()), text, "poison"))
}

pub fn qualities(who: Fighter) -> Vec<Stat> {
    let creature = who.creature();
    let specials = &creature.d20().specials;
    let regeneration = specials.regeneration.as_ref().map(|regeneration| {
        let except: Vec<_> = regeneration.except.iter().map(|energy| format!(", not {}", energy.name())).collect();
        format!("{} a round{}", regeneration.amount, except.concat())
    });
    let energies = specials.resistances.iter().map(|(energy, resistance)| match resistance {
        Resistance::Points(points) => format!("resists {} {points}", energy.name()),
        Resistance::Immune => format!("immune to {}", energy.name()),
        Resistance::Half => format!("takes half from {}", energy.name()),
        Resistance::Absorbs => format!("is healed by {}", energy.name()),
        Resistance::Vulnerable => format!("vulnerable to {}", energy.name()),
    });
    let immunities = Immunity::ALL.into_iter().filter(|&to| who.creature().is_immune(to));
    let listed = |words: Vec<String>| (!words.is_empty()).then(|| words.join(", "));
    let amount = |amount: i32, unit| (amount > 0).then(|| format!("{amount}{unit}"));
    let flag = |has: bool, text: &str| has.then(|| text.to_owned());
    let all = [
        ("Regeneration", regeneration, "regeneration"),
        ("Fast healing", amount(specials.fast_healing, " a round"), "regeneration"),
        ("Energy", listed(energies.collect()), "energy"),
        ("Immunities", listed(immunities.map(|to| to.name().to_owned()).collect()), "conditions"),
        ("Spell resistance", amount(specials.spell_resistance, ""), "spell-resistance"),
        ("Evasion", flag(specials.evasion, "no damage on a Reflex save for half"), "spell-saves"),
        ("Uncanny dodge", flag(specials.uncanny_dodge, "keeps its Dexterity while flat-footed"), "flat-footed"),
        ("Single actions", flag(specials.single_actions, "a move or a standard action, never both"), "actions"),
        ("Unkillable", flag(creature.d20().unkillable, "goes inert at vitality 0"), "no-constitution"),
    ];
    all.into_iter().filter_map(|(label, text, rule)| Some(Stat::new(label, text?, rule))).collect()
}

pub fn maneuvers(who: Fighter) -> Vec<Stat> {
    let tool = |maneuver| Swing::single(who, family::tool(who, maneuver));
    let mut stats = vec![
        Stat::bonus("Grapple", &grapple::bonus(who, 0), "grapple"),
        Stat::bonus("Bull rush", &bull_rush::bonus(who, false), "bull-rush"),
        Stat::bonus("Trip", &trip::bonus(who), "trip"),
        Stat::bonus("Disarm", &disarm::bonus(who, tool(Maneuver::Disarm), true), "disarm"),
    ];
    for (_, weapon) in who.weapons() {
        let riders = weapon.d20().riders;
        let (largest, both) = (grapple::largest_grabbed(who, weapon).name(), riders.grabs_with_both);
        let grab = format!("{}, {largest} or smaller{}", weapon.name, if both { ", if both hit" } else { "" });
        stats.extend(riders.grabs.then(|| Stat::new("Improved grab", grab, "improved-grab")));
        stats.extend(riders.trips.then(|| Stat::new("Trips on a hit", &weapon.name, "trip")));
        let light = gear::is_natural(weapon) && gear::is_light(weapon);
        stats.extend(light.then(|| Stat::new("Counts as light", &weapon.name, "natural-weapons")));
    }
    let constrict = who.creature().d20().specials.constrict;
    stats.extend(constrict.map(|dice| Stat::new("Constrict", dice.to_string(), "constrict")));
    stats
}
