//! `against`: abilities that answer only some of the spells and abilities that reach their bearer.

use crate::content::{Circumstance, Criterion, fold};
use crate::rules::d20::prelude::*;

/// Whether the word describes what the caster is using.
fn describes(word: &str, caster: Caster) -> bool {
    let spell = caster.spell;
    let is_heard = || spell.only.iter().any(|it| !it.not && it.any == [Criterion::Circumstance(Circumstance::Hearing)]);
    let gives = |it: &SpellEffect| match it.kind {
        EffectKind::Damage(_, Some(kind)) => kind.name() == word,
        EffectKind::Condition(status) => status.name() == word,
        _ => false,
    };
    match (word, caster.shape()) {
        ("ray", Shape::Ray) | ("line", Shape::Line(_)) | ("cone", Shape::Cone(_)) => true,
        ("magic", _) => outcomes::is_spell(caster.power),
        ("sonic", _) if is_heard() => true,
        _ => {
            fold(word) == fold(&spell.kind)
                || spell.descriptor.is_some_and(|it| it.name() == word)
                || spell.d20().school.is_some_and(|it| it.name().eq_ignore_ascii_case(word))
                || spell.effects.iter().any(gives)
        }
    }
}

/// One of its words must fit, if it has any, and none of those that follow `not`.
pub fn answers(spell: &Spell, caster: Caster) -> bool {
    let mut wanted = spell.against().iter().filter(|it| !it.starts_with("not ")).peekable();
    (wanted.peek().is_none() || wanted.any(|it| describes(it, caster)))
        && !spell.against().iter().filter_map(|it| it.strip_prefix("not ")).any(|it| describes(it, caster))
}

/// What it always has against this.
fn guards<'w>(who: Fighter<'w>, caster: Caster<'w>) -> impl Iterator<Item = (Caster<'w>, &'w EffectKind)> {
    let all = who.bearing(Occasion::Always).into_iter().map(move |borne| Caster::borne_by(who, borne));
    all.filter(move |it| {
        !it.spell.against().is_empty() && answers(it.spell, caster) && who.meets(&it.spell.during, None)
    })
    .flat_map(|guard| guard.spell.effects.iter().map(move |it| (guard, &it.kind)))
}

pub fn has(who: Fighter, caster: Caster, quality: Quality) -> bool {
    who.is_heard_of(Topic::Quality(quality))
        && guards(who, Caster::borne_by(who.other(caster.bearer.id), caster.borne()))
            .any(|(_, it)| *it == EffectKind::Quality(quality))
}

pub fn add_to_save(bonus: &mut Terms, who: Fighter, save: Save, caster: Caster) {
    for (guard, effect) in guards(who, Caster::borne_by(who.other(caster.bearer.id), caster.borne())) {
        if let EffectKind::Modifier { affects, value, .. } = effect
            && (affects.contains(&Affects::Saves) || affects.contains(&Affects::Save(save)))
        {
            bonus.add(guard.spell.name, value.at(guard.level()));
        }
    }
}

/// Queues what it has for being `targeted` by this.
pub fn set_off(who: Fighter, flow: &mut Flow, caster: Caster) {
    let other = Some(caster.bearer.id).filter(|&it| it != who.id);
    let due = who.bearing(Occasion::Targeted).into_iter().filter(|&it| answers(&who.borne(it).spell, caster));
    due.filter(|_| other.is_some()).for_each(|borne| flow.then(occasions::Arises { bearer: who.id, borne, other }));
}
