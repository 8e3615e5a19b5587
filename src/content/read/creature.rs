//! A creature's keys, which are the same in its definition and where an encounter places it.

use super::definition::Definition;
use super::terms::{abilities, creature_type, glyph, size};
use super::weapon::wielded;
use super::{figure, ruleset_keys};
use crate::content::{
    ByRules, Creature, CreatureType, Habitat, Library, Maneuverability, Node, Record, Rules, Senses, Size, Speeds,
    Subtype, Weapon, choose,
};
use crate::grid::Feet;

const MAX_NOTES: usize = 100;

impl Definition for Creature {
    fn required(rules: Rules) -> &'static [&'static str] {
        ruleset_keys::of(rules).required
    }

    fn blank(rules: Rules) -> Self {
        Creature {
            kind: String::new(),
            name: String::new(),
            glyph: String::new(),
            appearance: Default::default(),
            token: None,
            size: Size::Medium,
            creature_type: CreatureType::Humanoid,
            subtypes: Vec::new(),
            alignment: Vec::new(),
            habitats: Vec::new(),
            heads: None,
            tall: true,
            reach: Size::Medium.reach(true),
            speed: Feet(30),
            speeds: Speeds::default(),
            breathes_water: false,
            holds_breath: false,
            senses: Senses::default(),
            invisible: false,
            hit_dice: 1,
            challenge_rating: None,
            abilities: [Some(10); 6],
            weapons: Vec::new(),
            magic: Default::default(),
            as_written: Default::default(),
            unmodelled: Vec::new(),
            sheet: ByRules::blank(rules),
        }
    }

    fn edit(&mut self, record: &mut Record, library: &Library) {
        self.as_written.note(record);
        // Size comes first, so that the other keys have the last word on what it changes.
        if let Some(size) = record.take("size").and_then(size) {
            *self = self.resized_with(size, library);
        }
        if record.set("tall", &mut self.tall, Node::flag) {
            self.reach = self.size.reach(self.tall);
        }
        record.set("name", &mut self.name, Node::word);
        record.set("type", &mut self.creature_type, creature_type);
        nature(self, record);
        record.set("reach", &mut self.reach, |node| node.feet(0..=60));
        record.set("speed", &mut self.speed, |node| node.feet(0..=300));
        speeds(&mut self.speeds, record);
        record.set("breathes_water", &mut self.breathes_water, Node::flag);
        record.set("holds_breath", &mut self.holds_breath, Node::flag);
        senses(&mut self.senses, record);
        record.set("invisible", &mut self.invisible, Node::flag);
        record.set("unmodelled", &mut self.unmodelled, |node| node.each(MAX_NOTES, "notes", Node::word));
        record.take("abilities").and_then(|node| abilities(node, &mut self.abilities));

        // Its glyph is its main weapon's, unless it has one of its own.
        let shows_weapon = self.weapons.first().is_none_or(|weapon| weapon.glyph == self.glyph);
        record.set("weapons", &mut self.weapons, |node| weapons(node, self.size, library));
        if let Some(weapon) = self.weapons.first().filter(|_| shows_weapon) {
            self.glyph.clone_from(&weapon.glyph);
        }
        record.set("glyph", &mut self.glyph, glyph);
        (ruleset_keys::of(self.rules()).creature)(self, record, library);
        figure::edit(self, record, library);
        self.drop_stale_notes();
        if !self.magic.unfold(&self.weapons) {
            record.node.refuse::<()>("the limit is 256 abilities in a creature, counting those within others");
        }
        super::d20::natures::check_names(self, record, library);
    }
}

fn nature(creature: &mut Creature, record: &mut Record) {
    let subtype = |node: Node| node.choice("a subtype", Subtype::NAMED);
    record.set("subtypes", &mut creature.subtypes, |node| node.each(Subtype::ALL.len(), "subtypes", subtype));
    record.set("alignment", &mut creature.alignment, |node| {
        let parts =
            Subtype::NAMED[..4].iter().map(|&(name, it)| (name, Some(it))).chain([("neutral", None), ("true", None)]);
        let part = |word| node.known(choose("a part of an alignment", word, parts.clone()));
        Some(node.word()?.split(' ').filter_map(part).flatten().collect())
    });
    let habitat = |node: Node| node.choice("a terrain", Habitat::NAMED);
    record.set("terrain", &mut creature.habitats, |node| node.each(Habitat::ALL.len(), "terrains", habitat));
    record.set_or_clear("heads", &mut creature.heads, |node| Some(node.number(2..=12)? as u8));
}

fn speeds(speeds: &mut Speeds, record: &mut Record) {
    let Speeds { fly, swim, climb, burrow, maneuverability, wingless } = speeds;
    for (key, speed) in [("fly", fly), ("swim", swim), ("climb", climb), ("burrow", burrow)] {
        record.set(key, speed, |node| node.feet(0..=300));
    }
    record.set("maneuverability", maneuverability, |node| node.choice("a maneuverability", Maneuverability::NAMED));
    record.set("wingless", wingless, Node::flag);
}

fn senses(senses: &mut Senses, record: &mut Record) {
    let Senses { darkvision, blindsense, blindsight, tremorsense, truesight, low_light, scent, blind, .. } = senses;
    let keys = ["darkvision", "blindsense", "blindsight", "tremorsense", "truesight"];
    for (key, range) in keys.into_iter().zip([darkvision, blindsense, blindsight, tremorsense, truesight]) {
        record.set(key, range, |node| node.feet(0..=1000));
    }
    for (key, has) in [("low_light", low_light), ("scent", scent), ("blind", blind)] {
        record.set(key, has, Node::flag);
    }
}

fn weapons(node: Node, size: Size, library: &Library) -> Option<Vec<Weapon>> {
    let listed = node.list(Creature::MAX_WEAPONS, "weapons")?;
    if listed.is_empty() {
        return node.refuse("a creature needs at least one weapon, which may be a natural one such as \"slam\"");
    }
    Some(listed.into_iter().filter_map(|node| wielded(node, size, library)).collect())
}
