//! The keys that a stop of an expedition has under these rules.

use super::creature::{language, skill};
use crate::content::read::definition::look_up;
use crate::content::undnd::{Calling, School};
use crate::content::{Library, Node, Record, Spell};

const MAX_LESSONS: usize = 20;

pub fn school_keys(stop: &mut Record, library: &Library) -> School {
    let spell = |node: Node| match look_up::<Spell>(node, library)? {
        spell if spell.undnd().lists.contains(&Calling::Mage) => Some(spell),
        spell => node.refuse(format!("{} is not a mage's spell, and no other is learned", spell.name.to_lowercase())),
    };
    let mut school = School::default();
    stop.set("teacher", &mut school.teacher, |list| list.each(MAX_LESSONS, "spells", spell));
    stop.set("texts", &mut school.texts, |list| list.each(MAX_LESSONS, "spells", spell));
    stop.set("workshop", &mut school.has_workshop, Node::flag);
    stop.set("skills", &mut school.skills, |list| list.each(MAX_LESSONS, "skills", skill));
    stop.set_or_clear("language", &mut school.language, language);
    school
}
