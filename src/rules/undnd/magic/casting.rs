//! A spell, from paying for it to what it does to each creature.

use super::spells::{POINTS, RULE, caster_level, is_proof, targets};
use crate::rules::undnd::prelude::*;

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
    rulebook.track_if::<CastingPoints>("casting_points", |it, who| it.used.fits(who));
    rulebook.on(begins).on(cast).on(lands).on(works);
}

/// The points are spent even if the caster is struck down before it is done.
fn begins(In(Begins(who, spell, aim)): In<Begins>, mut fight: FightMut<CastingPoints>, mut flow: Flow) {
    let power = fight.fighter(who).power(spell);
    let (origin, level, is_limited) = (power.origin, power.spell.level, power.uses.is_some());
    if origin == Origin::Spell {
        pay(fight.lens(), &mut flow, who, level);
        saved::invite(fight.fighter(who), &mut flow, Deed::Casts);
    } else if is_limited {
        fight.edit::<CastingPoints>(who).used.push(spell);
    }
    flow.then(Cast { who, spell, aim });
}

pub fn pay(mut fight: Lens<CastingPoints>, flow: &mut Flow, who: CreatureId, level: i32) {
    let points = fight.edit::<CastingPoints>(who);
    let terms = Terms::of("before", points.left).and("for the spell's level", -level);
    points.left -= level;
    flow.record(POINTS, detail(who, "Casting points", terms));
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
    let dice = fighter.power(spell).spell.damage().filter(|_| !caught.is_empty() || fighter.is_veiled());
    let dice = dice.map(|amount| amount.at(caster_level(fighter, spell)));
    let damage = dice.map(|dice| flow.roll(who, "Damage", dice, |total| total)).transpose()?.map(|(rolled, _)| rolled);
    caught.into_iter().for_each(|target| flow.then(Lands { who, spell, target, damage: damage.clone() }));
    Ok(())
}

/// Whether an effect still falls on one who has saved.
pub fn outlasts_a_save(spell: &Spell, kind: &EffectKind) -> bool {
    spell.half && matches!(kind, EffectKind::Damage(..))
}

fn lands(In(mut lands): In<Lands>, mut fight: FightMut<(Clock, Effects)>, mut flow: Flow) -> Asked {
    let (who, other) = (lands.who, fight.fighter(lands.target.who));
    let (target, spell) = (other.id, fight.fighter(who).power(lands.spell).spell.clone());
    if targeting::is_out(other) {
        return Ok(());
    }
    let is_proof = is_proof(&spell, other);
    let has_saved = match spell.undnd().save {
        Some(save) if !is_proof => saves::roll(other, &mut flow, save, spell.save_bonus)?,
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
    let left = spell.effects.iter().enumerate().filter(|(_, it)| !has_saved || outlasts_a_save(&spell, &it.kind));
    for (effect, it) in left {
        let damage = damage.take_if(|_| matches!(it.kind, EffectKind::Damage(..)));
        flow.then(Works { lands: Lands { damage, ..lands }, effect, is_halved: has_saved });
    }
    Ok(())
}

fn works(In(step): In<Works>, mut fight: FightMut<(Injury, Effects)>, mut flow: Flow) -> Asked {
    let Works { lands, effect, is_halved } = step;
    let (caster, who) = (fight.fighter(lands.who), lands.target.who);
    let (spell, level) = (caster.power(lands.spell).spell.clone(), caster_level(caster, lands.spell));
    let (effect, name, source) = (&spell.effects[effect], spell.name, lands.who);
    let mut lasting = |state| match effect.rounds.or(spell.rounds) {
        Some(rounds) => afflictions::roll_rounds(fight.fighter(who), &mut flow, rounds.at(level), state).map(Some),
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
            let (change, until) = (Change::Status(status), lasting(status.name())?);
            afflictions::begin(fight.lens(), &mut flow, who, Effect { name, change, until, source });
        }
        EffectKind::Modifier { affects, value, .. } => {
            let until = lasting("")?;
            for change in affects.iter().map(|&it| Change::Modifier(it, value.at(level))) {
                afflictions::begin(fight.lens(), &mut flow, who, Effect { name, change, until, source });
            }
        }
        // The reader refuses every other effect.
        _ => {}
    }
    Ok(())
}
