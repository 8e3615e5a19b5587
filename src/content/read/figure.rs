//! A creature's `figure` and `token`.

use std::sync::Arc;

use crate::content::figures::catalogue::{self, colours, extras, heads, plans};
use crate::content::figures::stock::Clues;
use crate::content::{Appearance, Creature, CreatureType, Grip, Library, Node, PictureFile, Record, Token, quoted};

const MAX_EXTRAS: usize = 12;

/// After the creature's other keys, since without a figure of its own they decide which it gets.
pub fn edit(creature: &mut Creature, record: &mut Record, library: &Library) {
    record.set_or_clear("token", &mut creature.token, |node| token(node, library));
    let node = record.take("figure");
    let is_stock = node.is_some_and(|node| node.entries().is_none());
    if !creature.appearance.is_chosen && !is_stock {
        creature.appearance = Arc::new(Appearance::guess(&clues(creature)));
    }
    let read = |node| if is_stock { stock(node) } else { changed(node, &creature.appearance) };
    if let Some(figure) = node.and_then(read) {
        creature.appearance = Arc::new(Appearance { is_chosen: true, ..figure });
    }
}

fn token(node: Node, library: &Library) -> Option<Token> {
    let typed = node.text()?;
    let Some(picture) = PictureFile::inside(&typed) else {
        let example = "such as \"tokens/thora.png\"";
        return node.refuse(format!("{} is not a path inside this file's own folder, {example}", quoted(&typed)));
    };
    let elsewhere = || library.whereabouts.as_ref()?.find(&picture);
    let file = node.file().map_or_else(elsewhere, |file| PictureFile::new(file, &picture));
    Some(Token { picture, file: file.map(Arc::new) })
}

fn clues(creature: &Creature) -> Clues<'_> {
    let is_armed = creature.weapons.first().is_some_and(|weapon| !matches!(weapon.grip, Grip::Natural { .. }));
    Clues {
        kind: &creature.kind,
        name: &creature.name,
        glyph: &creature.glyph,
        creature_type: creature.creature_type.name(),
        is_tall: creature.tall,
        needs_hands: is_armed && creature.creature_type == CreatureType::Humanoid,
    }
}

fn one_of(node: Node, what: &str, names: impl Iterator<Item = &'static str> + Clone) -> Option<&'static str> {
    node.choice(what, names.map(|name| (name, name)))
}

fn stock(node: Node) -> Option<Appearance> {
    Appearance::stock(one_of(node, "a figure", Appearance::stock_names())?)
}

fn changed(node: Node, before: &Appearance) -> Option<Appearance> {
    let mut record = node.record("a figure")?;
    let like = record.take("like").and_then(stock);
    let plan = record.take("plan").and_then(|node| one_of(node, "a body plan", plans()));
    // A new body brings a head and colours that suit it.
    let suiting = || plan.filter(|&plan| plan != before.plan).and_then(Appearance::of_plan);
    let mut figure = like.or_else(suiting).unwrap_or_else(|| before.clone());
    figure.plan = plan.unwrap_or(figure.plan);
    record.set("head", &mut figure.head, |node| one_of(node, "a head", heads()));
    for (role, rgb) in Appearance::ROLES.into_iter().zip(&mut figure.colours) {
        record.set(role, rgb, colour);
    }
    let extra = |node| one_of(node, "an extra of a figure", extras());
    if let Some(listed) = record.take("with").and_then(|list| list.each(MAX_EXTRAS, "extras", extra)) {
        figure.extras.clear();
        listed.into_iter().for_each(|extra| figure.add(extra));
    }
    record.finish();
    Some(figure)
}

fn colour(node: Node) -> Option<u32> {
    catalogue::colour(&node.word()?)
        .or_else(|| node.choice("a colour's name or \"#rrggbb\"", colours().iter().copied()))
}
