//! `undnd-workshop`: a mage casts from a text a spell that it has not memorized.

use super::lessons::{fluency, school};
use super::rest::counted;
use crate::content::undnd::Fluency;
use crate::content::{Amount, Shape};
use crate::rules::travel::{Deed, Offer, Party, Risk, Task, cures};
use crate::rules::undnd::prelude::*;

const RULE: RuleId = "undnd-workshop";

/// With the text.
pub const CAST: &Task = &Task { group: "Workshop", id: "cast-from-text", rule: RULE, hours: 1 };

fn healing(spell: &Spell) -> Option<Amount> {
    spell.effects.iter().find_map(|effect| if let EffectKind::Heal(amount) = effect.kind { Some(amount) } else { None })
}

/// The modifiers of a kindly spell that last for a whole fight.
fn wards(spell: &Spell, level: i32) -> impl Iterator<Item = Change> {
    let lasting = spell.effects.iter().filter(|effect| spell.is_kindly() && effect.rounds.or(spell.rounds).is_none());
    lasting.flat_map(move |effect| match &effect.kind {
        EffectKind::Modifier { affects, value, .. } => {
            affects.iter().map(|&it| Change::Modifier(it, value.at(level))).collect()
        }
        _ => Vec::new(),
    })
}

pub fn lay_wards(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId) {
    for (spell, level) in fight.fighter(who).creature().undnd().wards.clone() {
        let effects = wards(&spell, level).map(|change| Effect { name: spell.name, change, until: None, source: who });
        effects.for_each(|effect| afflictions::begin(fight.lens(), flow, who, effect));
    }
}

fn text(party: &Party, deed: Deed) -> &Spell {
    &school(party).expect("a text is offered only at a stop").texts[usize::from(deed.with[0])]
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    let mut deeds = Vec::new();
    let Some(school) = school(party).filter(|school| school.has_workshop) else { return deeds.into_iter() };
    for who in party.able().filter(|&who| fluency(who, school) == Fluency::Full) {
        for (place, spell) in (0..).zip(&school.texts) {
            let can_cast =
                who.creature().cannot_memorize(spell).is_none() && spell.level <= who.get::<CastingPoints>().left;
            let gains = |target: &Fighter| {
                let is_warded =
                    party.member(target.id).own::<State>().wards.iter().any(|(kind, _)| *kind == spell.kind);
                healing(spell).is_some() && cures::lacking(*target) != Pools::ZERO
                    || !is_warded && wards(spell, 1).next().is_some()
            };
            let reached =
                party.living().filter(|target| can_cast && (spell.shape != Shape::Caster || target.id == who.id));
            deeds.extend(reached.filter(gains).map(|target| CAST.by(who.id, target.id, place)));
        }
    }
    deeds.into_iter()
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let (spell, who) = (text(party, deed), party.fighter(deed.who));
    let level = who.creature().hit_dice;
    let mut facts = Vec::from_iter(healing(spell).map(|amount| format!("It heals {}.", amount.at(level))));
    facts.extend(wards(spell, level).filter_map(|change| match change {
        Change::Modifier(affects, value) => Some(format!("{value:+} to {} through the next fight.", affects.name())),
        _ => None,
    }));
    let mut risks: Vec<_> = facts.into_iter().map(|fact| Risk::fact(fact, RULE)).collect();
    let left = counted(who.get::<CastingPoints>().left, "casting point");
    risks.push(Risk::danger(format!("It costs {} of {}'s {left}.", spell.level, who.name()), spells::POINTS));
    Offer { name: format!("Cast {} from the text", spell.name.to_lowercase()), risks }
}

pub fn perform(party: &mut Party, deed: Deed) {
    let (spell, level) = (text(party, deed).clone(), party.fighter(deed.who).creature().hit_dice);
    party.play(|mut fight: Lens<(Injury, CastingPoints)>, flow| {
        flow.open(RULE, Happening::Note { who: deed.who, text: "works from the text" });
        casting::pay(fight.lens(), flow, deed.who, spell.level);
        healing(&spell)
            .map_or(Ok(()), |amount| healing::cure(fight.lens(), flow, deed.who, deed.target, amount.at(level)))
    });
    if wards(&spell, level).next().is_some() {
        let held = &mut party.member_mut(deed.target).own_mut::<State>().wards;
        held.retain(|(kind, _)| *kind != spell.kind);
        held.push((spell.kind, level as u8));
    }
}

/// Healing for whoever has lost Wounds, and then wards, while the caster keeps half of its points for the road.
pub fn advice(party: &Party, spare: u32) -> Option<Deed> {
    let is_affordable = |deed: &Deed| {
        let who = party.fighter(deed.who);
        spare >= CAST.hours.into()
            && 2 * (who.get::<CastingPoints>().left - text(party, *deed).level) >= who.creature().casting_points()
    };
    let heals = |deed: &Deed| healing(text(party, *deed)).is_some();
    let is_needed = |deed: &Deed| !heals(deed) || cures::lacking(party.fighter(deed.target)).inner > 0;
    deeds(party).filter(is_affordable).filter(is_needed).min_by_key(|deed| !heals(deed))
}
