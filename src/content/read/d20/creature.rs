//! The keys of a creature.

use super::gear::damage_kinds;
use super::magic::magic;
use super::special::specials;
use crate::content::read::definition::carried;
use crate::content::read::power::{Entry, power};
use crate::content::{
    Creature, Feat, Library, Load, Node, Origin, Record, Reduction, Save, Saves, Skill, Weapon, choose, fold, quoted,
};

const MAX_FEATS: usize = 100;

pub fn creature(creature: &mut Creature, record: &mut Record, library: &Library) {
    record.set("hit_dice", &mut creature.hit_dice, |node| node.number(1..=200));
    record.set_or_clear("challenge_rating", &mut creature.challenge_rating, Node::parsed);
    magic(record, &mut creature.magic, library);
    let mut listed = Vec::new();
    let mut read = |node: Node| {
        if node.entries().is_none() && library.shelf().feats.get(node.key()).is_none() {
            return feat(node, &creature.unmodelled, library);
        }
        listed.extend(power(node, Entry::of(Origin::Feat), library));
        None
    };
    let mut feats = |key| record.take(key)?.each(MAX_FEATS, "feats", &mut read);
    let (feats, extra_feats) = (feats("feats"), feats("extra_feats"));
    match feats {
        Some(_) => creature.magic.replace(Origin::Feat, listed),
        None => creature.magic.extend(listed),
    }

    let sheet = creature.d20_mut();
    feats.into_iter().for_each(|feats| sheet.feats = feats);
    sheet.feats.extend(extra_feats.unwrap_or_default());
    record.set("hit_points", &mut sheet.hit_points, |node| node.number(1..=10_000));
    record.set("published", &mut sheet.published, Node::flag);
    record.set("base_attack", &mut sheet.base_attack, |node| node.number(0..=100));
    record.set("grapple_bonus", &mut sheet.grapple_bonus, |node| node.number(-100..=100));
    record.set("natural_armor", &mut sheet.natural_armor, |node| node.number(0..=100));
    record.set("deflection", &mut sheet.deflection, |node| node.number(0..=100));
    record.set_or_clear("reduction", &mut sheet.reduction, reduction);
    specials(record, &mut sheet.specials);
    record.set("load", &mut sheet.load, |node| node.choice("a load", Load::NAMED));
    record.set("unkillable", &mut sheet.unkillable, Node::flag);
    record.take("saves").and_then(|node| saves(node, &mut sheet.saves));
    record.take("skills").and_then(|node| skills(node, &mut sheet.skills, &mut sheet.open_lock));
    record.set_or_clear("armor", &mut sheet.armor, |node| carried(node, library, |it, _| it));
    record.set_or_clear("shield", &mut sheet.shield, |node| carried(node, library, |it, _| it));
}

fn saves(node: Node, bonuses: &mut Saves) -> Option<()> {
    let mut record = node.record("the saves")?;
    for (save, short) in Save::ALL.into_iter().zip(["fort", "ref", "will"]) {
        for key in [short, save.name()] {
            record.set(key, &mut bonuses[save as usize], |node| node.number(-100..=100));
        }
    }
    record.finish();
    Some(())
}

fn skills(node: Node, ranks: &mut Vec<(Skill, i32)>, open_lock: &mut Option<i32>) -> Option<()> {
    let mut record = node.record("the skills")?;
    record.set_or_clear("open_lock", open_lock, |node| node.number(-100..=100));
    for skill in Skill::ALL {
        let mut given = ranks.extract_if(.., |(known, _)| *known == skill).next().map(|(_, given)| given);
        record.set_or_clear(skill.key(), &mut given, |node| node.number(-100..=100));
        ranks.extend(given.map(|given| (skill, given)));
    }
    record.finish();
    Some(())
}

/// As a stat block writes it: `5/bludgeoning`, `10/magic and silver`, `3/-`.
pub fn reduction(node: Node) -> Option<Reduction> {
    let text = node.word()?.to_lowercase();
    let parts = text.split_once('/').and_then(|(amount, except)| Some((amount.trim().parse().ok()?, except)));
    let Some((amount @ 1..=1000, except)) = parts else {
        return node.refuse("damage reduction is from 1 to 1000, written like \"5/bludgeoning\" or \"3/-\"");
    };
    let needs_all = except.contains(" and ");
    if needs_all && except.contains(" or ") {
        return node.refuse("damage reduction takes \"and\" or \"or\", not both");
    }
    node.known(damage_kinds(except.trim_matches([' ', '-', '–', '—']))).map(|except| Reduction {
        amount,
        except,
        needs_all,
    })
}

/// `Dodge`, or `Weapon Focus (greatclub)`. One that the creature lists as unmodelled is passed over.
fn feat(node: Node, unmodelled: &[String], library: &Library) -> Option<Feat> {
    let text = node.word()?;
    let (name, weapon) = Feat::split(&text);
    let mut feat =
        match choose("a feat that this version plays", name.trim(), Feat::all().map(|feat| (feat.name(), feat))) {
            Ok(feat) => feat,
            Err(_) if unmodelled.iter().any(|note| fold(note) == fold(&text)) => return None,
            Err(mut unknown) => {
                unknown.cause += "; to keep it on the sheet, list it under \"unmodelled\"";
                return node.unknown(unknown);
            }
        };
    let name = feat.name();
    match (feat.weapon_mut(), weapon) {
        (None, None) => {}
        (None, Some(_)) => return node.suggest(format!("{} takes nothing in brackets", quoted(name)), Some(name)),
        (Some(_), None) => return node.refuse(format!("this feat needs its weapon, as in \"{name} (longsword)\"")),
        (Some(kind), Some(weapon)) => match library.shelf().weapons.get(weapon) {
            Some(weapon) => kind.clone_from(&weapon.kind),
            None if node.wants_advice() => return node.unknown(library.unknown::<Weapon>("a weapon", weapon)),
            None => return node.refuse("unknown weapon"),
        },
    }
    Some(feat)
}
