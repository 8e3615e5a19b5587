//! A creature's feats, and the abilities that it has by them.

use std::sync::Arc;

use strum::IntoEnumIterator;

use crate::content::d20::Subject;
use crate::content::read::metamagic::Metamagic;
use crate::content::read::power::{Entry, powers};
use crate::content::{
    Creature, EffectKind, Feat, Library, Node, Origin, Power, Record, Shape, SpellEffect, Weapon, choose, fold,
    is_same_word, lasting, quoted,
};
use crate::grid::Feet;

const MAX_FEATS: usize = 100;

/// Call once its weapons and its other abilities have been read.
pub fn feats(creature: &mut Creature, record: &mut Record, library: &Library) {
    let mut list = |key| record.take(key)?.each(MAX_FEATS, "feats", |node| feat(node, creature, library));
    let (feats, extra_feats) = (list("feats"), list("extra_feats"));
    let sheet = creature.d20_mut();
    feats.into_iter().for_each(|feats| sheet.feats = feats);
    sheet.feats.extend(extra_feats.unwrap_or_default());

    // They are worked out anew each time, since they follow its level, its weapons and its spell-like abilities.
    creature.magic.powers.retain(|power| !power.is_by_feat);
    creature.magic.traits.retain(|power| !power.is_by_feat);
    for feat in creature.d20().feats.clone() {
        let given = given_by(&feat, creature).unwrap_or_default();
        creature.magic.extend(given.into_iter().map(|power| Power { is_by_feat: true, ..power }));
    }
}

/// `Dodge`, or `Weapon Focus (greatclub)`. One that the creature lists as unmodelled is passed over.
fn feat(node: Node, creature: &Creature, library: &Library) -> Option<Feat> {
    let written = |entry| Some(Feat::written(entry, powers(node, Entry::of(Origin::Feat), library)?));
    if node.entries().is_some() {
        return written(node.ron().to_owned());
    }
    let text = node.word()?;
    if let Some(listed) = library.shelf().feats.get(&text) {
        return written(listed.0.entry());
    }
    let (name, word) = Feat::split(&text);
    let is_owned_up_to = || creature.unmodelled.iter().any(|note| fold(note) == fold(&text));
    let Some(feat) = Feat::iter().find(|feat| is_same_word(feat.name(), name)) else {
        if is_owned_up_to() {
            return None;
        }
        let names = Feat::offered(creature, library).into_iter().chain(Feat::iter()).map(|feat| (feat.name(), ()));
        let mut unknown = choose("a feat that this version plays", name.trim(), names.collect::<Vec<_>>()).err();
        unknown.iter_mut().for_each(|it| it.cause += "; to keep it on the sheet, list it under \"unmodelled\"");
        return unknown.map_or_else(|| takes_nothing(node, name.trim()), |unknown| node.unknown(unknown));
    };
    let name = feat.name();
    match (feat.subject().map(|it| it.0), word) {
        (None, None) => Some(feat),
        (Some(Subject::Weapon), Some(weapon)) if let Some(known) = library.shelf().weapons.get(weapon) => {
            Some(feat.about(known.kind.clone()))
        }
        (Some(subject), Some(word)) if subject != Subject::Weapon => {
            let choices = subject.choices(creature);
            match choose("something that this feat can be for", word, choices.iter().map(|it| (&**it, it))) {
                Ok(chosen) => Some(feat.about(chosen.clone())),
                Err(_) if is_owned_up_to() => None,
                Err(unknown) => node.unknown(unknown),
            }
        }
        _ if is_owned_up_to() => None,
        (None, Some(_)) => takes_nothing(node, name),
        (Some(Subject::Weapon), None) => {
            node.refuse(format!("this feat needs its weapon, as in \"{name} (longsword)\""))
        }
        (Some(_), None) => node.refuse("this feat needs what it is for after it, in brackets"),
        (_, Some(weapon)) if node.wants_advice() => node.unknown(library.unknown::<Weapon>("a weapon", weapon)),
        _ => node.refuse("unknown weapon"),
    }
}

fn takes_nothing(node: Node, name: &str) -> Option<Feat> {
    node.suggest(format!("{} takes nothing in brackets", quoted(name)), Some(name))
}

fn given_by(feat: &Feat, creature: &mut Creature) -> Option<Vec<Power>> {
    let special = |kind| Library::shipped().shelf().specials.get(kind)?.0.powers(Origin::Feat).pop();
    let power = match feat {
        Feat::Written(feat) => return Some(feat.powers.clone()),
        Feat::EmpowerSpellLike(name) => spell_like(creature, name, Metamagic::Empower)?,
        Feat::QuickenSpellLike(name) => spell_like(creature, name, Metamagic::Quicken)?,
        Feat::StunningFist => Power { uses: Some((creature.hit_dice / 4).max(1) as u8), ..special("stunning-fist")? },
        Feat::Snatch => {
            let grabbers = creature.weapons.iter_mut().filter(|it| ["bite", "claw", "talon"].contains(&&*it.kind));
            grabbers.for_each(|weapon| weapon.d20_mut().riders.grabs = true);
            special("snatch-and-fling")
                .filter(|it| creature.magic.powers.iter().all(|own| own.spell.kind != it.spell.kind))?
        }
        Feat::WhirlwindAttack => {
            let weapon = creature.weapons.iter().find(|weapon| weapon.missile.is_none())?;
            let mut power = special("whirlwind-attack")?;
            let spell = Arc::make_mut(&mut power.spell);
            // A square more, since a reach of 10 ft takes in corners that a burst does not.
            spell.shape = Shape::Burst(creature.reach * if weapon.reach_weapon { 2 } else { 1 } + Feet::SQUARE);
            spell.effects = vec![SpellEffect::new(EffectKind::Attack(weapon.kind.clone(), 1))];
            power
        }
        _ => return None,
    };
    Some(vec![power])
}

/// Three times a day, or as often as it can use the ability at all.
fn spell_like(creature: &mut Creature, name: &str, metamagic: Metamagic) -> Option<Power> {
    let is_it = |it: &&mut Power| it.origin == Origin::SpellLike && it.spell.name.eq_ignore_ascii_case(name);
    let plain = creature.magic.powers.iter_mut().find(is_it)?;
    let is_scarce = plain.uses.is_some_and(|uses| uses <= 3);
    if is_scarce {
        plain.shares.get_or_insert_with(|| lasting(name.to_owned()));
    }
    let mut power = if is_scarce { plain.clone() } else { Power { uses: Some(3), shares: None, ..plain.clone() } };
    metamagic.apply(&mut power).ok().map(|()| power)
}
