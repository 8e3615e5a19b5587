//! A creature's keys, which are the same in its definition and where an encounter places it.

use super::definitions::Definition;
use super::gear::{self, carried, damage_kinds, wielded};
use super::node::Node;
use super::record::Record;
use crate::content::library::{Library, Table};
use crate::content::words::{choose, fold, quoted};
use crate::content::{
    Abilities, Ability, Creature, CreatureType, Feat, Load, Reduction, Save, Saves, Size, Skill, Weapon,
};
use crate::grid::Feet;

const MAX_FEATS: usize = 100;

impl Definition for Creature {
    const LIST: &str = "creatures";
    const WHAT: &str = "a creature";
    const REQUIRED: &[&str] = &["hit_points", "abilities", "weapons"];

    fn blank() -> Self {
        Creature {
            kind: String::new(),
            name: String::new(),
            glyph: String::new(),
            size: Size::Medium,
            creature_type: CreatureType::Humanoid,
            tall: true,
            reach: Size::Medium.reach(true),
            speed: Feet(30),
            hit_dice: 1,
            hit_points: 1,
            published: false,
            challenge_rating: None,
            abilities: [Some(10); 6],
            base_attack: 0,
            saves: [0; 3],
            skills: Vec::new(),
            natural_armor: 0,
            deflection: 0,
            armor: None,
            shield: None,
            weapons: Vec::new(),
            feats: Vec::new(),
            reduction: None,
            specials: Default::default(),
            magic: Default::default(),
            load: Load::Light,
            unkillable: false,
            unmodelled: Vec::new(),
        }
    }

    fn rename(&mut self, kind: String, name: String) {
        (self.kind, self.name) = (kind, name);
    }

    fn edit(&mut self, record: &mut Record, library: &Library) {
        // Size comes first, so that the other keys have the last word on what it changes.
        if let Some(size) = record.take("size").and_then(gear::size) {
            *self = self.resized_with(size, library);
        }
        if record.set("tall", &mut self.tall, Node::flag) {
            self.reach = self.size.reach(self.tall);
        }
        record.set("name", &mut self.name, Node::word);
        record.set("type", &mut self.creature_type, creature_type);
        record.set("reach", &mut self.reach, |node| node.feet(0..=60));
        record.set("speed", &mut self.speed, |node| node.feet(0..=300));
        record.set("hit_dice", &mut self.hit_dice, |node| node.number(1..=200));
        record.set("hit_points", &mut self.hit_points, |node| node.number(1..=10_000));
        record.set("published", &mut self.published, Node::flag);
        record.set_or_clear("challenge_rating", &mut self.challenge_rating, Node::parsed);
        record.set("base_attack", &mut self.base_attack, |node| node.number(0..=100));
        record.set("natural_armor", &mut self.natural_armor, |node| node.number(0..=100));
        record.set("deflection", &mut self.deflection, |node| node.number(0..=100));
        record.set_or_clear("reduction", &mut self.reduction, reduction);
        super::special::specials(record, &mut self.specials);
        super::spell::magic(record, &mut self.magic, library);
        record.set("load", &mut self.load, |node| node.choice("a load", Load::ALL.map(|it| (it.name(), it))));
        record.set("unkillable", &mut self.unkillable, Node::flag);
        record.set("unmodelled", &mut self.unmodelled, |node| node.each(MAX_FEATS, "notes", Node::word));
        record.take("abilities").and_then(|node| abilities(node, &mut self.abilities));
        record.take("saves").and_then(|node| saves(node, &mut self.saves));
        record.take("skills").and_then(|node| skills(node, &mut self.skills));
        record.set_or_clear("armor", &mut self.armor, |node| carried(node, library, |it, _| it));
        record.set_or_clear("shield", &mut self.shield, |node| carried(node, library, |it, _| it));

        let feats = |node: Node| node.each(MAX_FEATS, "feats", |node| feat(node, &self.unmodelled, library));
        record.set("feats", &mut self.feats, feats);
        self.feats.extend(record.take("extra_feats").and_then(feats).unwrap_or_default());

        // A token shows the main weapon unless the creature has a glyph of its own.
        let shows_weapon = self.weapons.first().is_none_or(|weapon| weapon.glyph == self.glyph);
        record.set("weapons", &mut self.weapons, |node| weapons(node, self.size, library));
        if let Some(weapon) = self.weapons.first().filter(|_| shows_weapon) {
            self.glyph.clone_from(&weapon.glyph);
        }
        record.set("glyph", &mut self.glyph, gear::glyph);
    }

    fn table(library: &Library) -> &Table<Self> {
        &library.creatures
    }

    fn table_mut(library: &mut Library) -> &mut Table<Self> {
        &mut library.creatures
    }
}

pub fn creature_type(node: Node) -> Option<CreatureType> {
    node.choice("a type of creature", CreatureType::ALL.map(|it| (it.name(), it)))
}

fn weapons(node: Node, size: Size, library: &Library) -> Option<Vec<Weapon>> {
    let listed = node.list(Creature::MAX_WEAPONS, "weapons")?;
    if listed.is_empty() {
        return node.refuse("a creature needs at least one weapon, which may be a natural one such as \"slam\"");
    }
    Some(listed.into_iter().filter_map(|node| wielded(node, size, library)).collect())
}

fn abilities(node: Node, scores: &mut Abilities) -> Option<()> {
    let mut record = node.record("the abilities")?;
    for (ability, short) in Ability::ALL.into_iter().zip(["str", "dex", "con", "int", "wis", "cha"]) {
        for key in [short, ability.name()] {
            record.set_or_clear(key, &mut scores[ability as usize], |node| node.number(1..=100));
        }
    }
    record.finish();
    Some(())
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

fn skills(node: Node, ranks: &mut Vec<(Skill, i32)>) -> Option<()> {
    let mut record = node.record("the skills")?;
    for skill in Skill::ALL {
        let mut given = ranks.extract_if(.., |(known, _)| *known == skill).next().map(|(_, given)| given);
        record.set_or_clear(skill.key(), &mut given, |node| node.number(-100..=100));
        ranks.extend(given.map(|given| (skill, given)));
    }
    record.finish();
    Some(())
}

/// As a stat block writes it: `5/bludgeoning`, `10/magic and silver`, `3/-`.
fn reduction(node: Node) -> Option<Reduction> {
    let text = node.word()?.to_lowercase();
    let parts = text.split_once('/').and_then(|(amount, except)| Some((amount.trim().parse().ok()?, except)));
    let Some((amount @ 1..=1000, except)) = parts else {
        return node.refuse("damage reduction is from 1 to 1000, written like \"5/bludgeoning\" or \"3/-\"");
    };
    let needs_all = except.contains(" and ");
    if needs_all && except.contains(" or ") {
        return node.refuse("damage reduction takes \"and\" or \"or\", not both");
    }
    match damage_kinds(except.trim_matches([' ', '-', '–', '—'])) {
        Ok(except) => Some(Reduction { amount, except, needs_all }),
        Err(unknown) => node.unknown(unknown),
    }
}

/// `Dodge`, or `Weapon Focus (greatclub)`. One that the creature lists as unmodelled is passed over.
fn feat(node: Node, unmodelled: &[String], library: &Library) -> Option<Feat> {
    let text = node.word()?;
    let (name, weapon) = match text.split_once('(') {
        Some((name, rest)) => (name.trim(), Some(rest.trim_end_matches(')').trim())),
        None => (text.as_str(), None),
    };
    let mut feat = match choose("a feat that this version plays", name, Feat::ALL.map(|feat| (feat.name(), feat))) {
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
        (Some(kind), Some(weapon)) => match library.weapons.get(weapon) {
            Some(weapon) => kind.clone_from(&weapon.kind),
            None if node.wants_advice() => return node.unknown(library.weapons.unknown(Weapon::WHAT, weapon)),
            None => return node.refuse("unknown weapon"),
        },
    }
    Some(feat)
}
