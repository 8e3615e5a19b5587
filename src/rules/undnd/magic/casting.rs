//! A spell, from paying for it to what it does to each creature.

use bevy::ecs::prelude::*;

use super::{CastingPoints, POINTS, RULE, caster_level, is_proof, targets};
use crate::battle::*;
use crate::content::{EffectKind, Origin, Spell};
use crate::dice::Rolled;
use crate::rules::common::aim::Target;
use crate::rules::common::triggers::Deed;
use crate::rules::undnd::effects::{self, Change, Effects};
use crate::rules::undnd::health::{Harm, Injury, Manner};
use crate::rules::undnd::{actions, healing, saved, saves};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Cast {
    who: CreatureId,
    spell: SpellId,
    aim: Aim,
}

/// The spell comes to one creature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lands {
    who: CreatureId,
    spell: SpellId,
    target: Target,
    /// Its first damaging effect is rolled once for everyone.
    damage: Option<Rolled>,
}

/// One of its effects, by its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Works {
    lands: Lands,
    effect: usize,
    is_halved: bool,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(cast).on(lands).on(works);
}

/// The points are spent even if the caster is struck down before it is done.
pub fn begin(mut fight: Lens<CastingPoints>, flow: &mut Flow, who: CreatureId, spell: SpellId, aim: Aim) {
    let power = fight.fighter(who).power(spell);
    let (origin, level, is_limited) = (power.origin, power.spell.level, power.uses.is_some());
    if origin == Origin::Spell {
        pay(fight.lens(), flow, who, level);
        saved::invite(&fight, flow, who, Deed::Casts);
    } else if is_limited {
        fight.edit::<CastingPoints>(who).used.push(spell);
    }
    flow.then(Cast { who, spell, aim });
}

pub fn pay(mut fight: Lens<CastingPoints>, flow: &mut Flow, who: CreatureId, level: i32) {
    let points = fight.edit::<CastingPoints>(who);
    let terms = Terms::of("before", points.left).and("for the spell's level", -level);
    points.left -= level;
    flow.record(POINTS, Happening::Detail { who, text: "Casting points", rolled: None, terms });
}

fn cast(In(Cast { who, spell, aim }): In<Cast>, fight: Fight, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let can_act = require(actions::can_act(fighter), "It cannot act.");
    let caught = match can_act.and_then(|()| targets(fighter, fighter.footprint(), spell, &aim)) {
        Ok(caught) => caught,
        Err(Refusal(why)) => {
            flow.record(RULE, Happening::Interrupted { who, why });
            return Ok(());
        }
    };
    let dice = fighter.power(spell).spell.damage().filter(|_| !caught.is_empty());
    let damage = match dice.map(|amount| amount.at(caster_level(fighter, spell))) {
        Some(dice) => Some(flow.roll(who, "Damage", dice, |total| total)?.0),
        None => None,
    };
    caught.into_iter().for_each(|target| flow.then(Lands { who, spell, target, damage: damage.clone() }));
    Ok(())
}

/// Whether an effect still falls on one who has saved.
pub(super) fn outlasts_a_save(spell: &Spell, working: &EffectKind) -> bool {
    spell.half && matches!(working, EffectKind::Damage(..))
}

fn lands(In(mut lands): In<Lands>, mut fight: FightMut<(Clock, Effects)>, mut flow: Flow) -> Asked {
    let (who, other) = (lands.who, fight.fighter(lands.target.who));
    let (target, spell) = (other.id, fight.fighter(who).power(lands.spell).spell.clone());
    if other.life() == Life::Dead || other.is_gone() {
        return Ok(());
    }
    let is_proof = is_proof(&spell, other);
    let has_saved = match spell.undnd().save {
        Some(save) if !is_proof => saves::roll(&fight, &mut flow, target, save, spell.save_bonus)?,
        _ => false,
    };
    if !spell.is_kindly() {
        effects::note_hostility(fight.lens(), &mut flow, who, target);
    }
    if is_proof {
        flow.note(RULE, target, "is proof against it");
        return Ok(());
    }
    let mut damage = lands.damage.take();
    for (effect, it) in
        spell.effects.iter().enumerate().filter(|(_, it)| !has_saved || outlasts_a_save(&spell, &it.kind))
    {
        let damage = damage.take_if(|_| matches!(it.kind, EffectKind::Damage(..)));
        flow.then(Works { lands: Lands { damage, ..lands }, effect, is_halved: has_saved });
    }
    Ok(())
}

fn works(
    In(Works { lands, effect, is_halved }): In<Works>,
    mut fight: FightMut<(Injury, Effects)>,
    mut flow: Flow,
) -> Asked {
    let (caster, who) = (fight.fighter(lands.who), lands.target.who);
    let (spell, level) = (caster.power(lands.spell).spell.clone(), caster_level(caster, lands.spell));
    let effect = &spell.effects[effect];
    let mut lasting = |state| match effect.rounds.or(spell.rounds) {
        Some(rounds) => effects::roll_rounds(&fight, &mut flow, who, rounds.at(level), state).map(Some),
        None => Ok(None),
    };
    match &effect.kind {
        _ if fight.fighter(who).life() == Life::Dead => {}
        EffectKind::Damage(amount, _) => {
            let rolled = match lands.damage {
                Some(rolled) => rolled,
                None => flow.roll(lands.who, "Damage", amount.at(level), |total| total)?.0,
            };
            let damage = rolled.total().max(0) / (1 + i32::from(is_halved));
            let terms = Terms::of("for the save", if is_halved { damage - rolled.total() } else { 0 });
            flow.open(RULE, Happening::Damage { who, rolled, terms });
            flow.then(Harm { who, damage, manner: Manner::Blow, from: Some(lands.target.from) });
        }
        EffectKind::Heal(amount) => healing::cure(fight.lens(), &mut flow, lands.who, who, amount.at(level))?,
        EffectKind::Ends(statuses) => effects::end(fight.lens(), &mut flow, who, statuses),
        _ if !fight.fighter(who).is_active() => {}
        &EffectKind::Condition(status) => {
            let until = lasting(status.name())?;
            effects::begin(fight.lens(), &mut flow, who, spell.name, Change::Status(status), until, lands.who);
        }
        EffectKind::Modifier { affects, value, .. } => {
            let until = lasting("")?;
            for &affects in affects {
                effects::begin(
                    fight.lens(),
                    &mut flow,
                    who,
                    spell.name,
                    Change::Modifier(affects, value.at(level)),
                    until,
                    lands.who,
                );
            }
        }
        // The reader refuses every other effect.
        _ => {}
    }
    Ok(())
}
