//! A spell as it happens: its dice, each target's attack roll or save, and its effects.

use bevy::ecs::prelude::*;

use super::{Caster, Casting};
use crate::battle::*;
use crate::content::{CreatureType, EffectKind};
use crate::dice::{Dice, Rolled};
use crate::grid::{Feet, push_direction};
use crate::rules::common::aim::{self, Target};
use crate::rules::common::push::Push;
use crate::rules::common::{goals, posture};
use crate::rules::fifth::effects::{self, Change, Effect, Effects};
use crate::rules::fifth::grapple::Grappled;
use crate::rules::fifth::harm::{self, Harm, Injury};
use crate::rules::fifth::turn::{Actions, Stance};
use crate::rules::fifth::{attack, grapple};

/// It has been paid for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Release(pub Casting, pub Aim);

/// It falls on one creature, which may yet avoid it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Meet {
    casting: Casting,
    target: Target,
    /// An area rolls its dice once for all.
    rolled: Option<Rolled>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Resist(Meet, AttackResult);

/// It takes effect, or only half of its damage does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Land {
    meet: Meet,
    /// `Miss` if there was no attack roll.
    result: AttackResult,
    saved: bool,
}

/// One effect besides damage and healing, by its place in the spell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Linger(Casting, Target, usize);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(release).on(meet).on(resist).on(land).on(linger);
}

pub(super) fn is_healing(caster: Caster) -> bool {
    caster.spell.effects.iter().any(|effect| matches!(effect.kind, EffectKind::Heal(_)))
}

/// Spells that heal do nothing for these.
pub(super) fn is_lifeless(caster: Caster, who: Fighter) -> bool {
    who.id != caster.who.id && matches!(who.creature().creature_type, CreatureType::Undead | CreatureType::Construct)
}

/// What is added to the dice of its damage.
pub(super) fn damage_terms(caster: Caster, who: Fighter, total: i32, saved: bool) -> Terms {
    let total = total.max(0);
    let left = if saved { total / 2 } else { total };
    Terms::of("for the save", left - total).with(&harm::reduction(
        who.creature(),
        caster.spell.fifth().damage_type,
        left,
    ))
}

fn roll(fight: &Fight, flow: &mut Flow, casting: Casting, dice: Dice) -> Asked<Rolled> {
    let purpose = if is_healing(casting.read(fight)) { "Healing" } else { "Damage" };
    Ok(flow.roll(casting.who, purpose, dice, |total| total)?.0)
}

fn release(In(Release(casting, aim)): In<Release>, mut fight: FightMut<Clock>, mut flow: Flow) -> Asked {
    let caster = casting.read(&fight);
    let (targets, rays) = (caster.targets(caster.who.footprint(), &aim).unwrap_or_default(), caster.rays());
    let (is_harmful, is_area) = (caster.is_harmful(), aim::is_area(caster.aimer().shape));
    let rolled = caster
        .dice()
        .filter(|_| is_area && !targets.is_empty())
        .map(|dice| roll(&fight, &mut flow, casting, dice))
        .transpose()?;
    if targets.is_empty() {
        flow.note("fifth-spells", casting.who, "catches nobody");
    }
    for target in targets {
        if is_harmful {
            goals::note_attack(fight.lens(), &mut flow, casting.who, target.who);
        }
        (0..rays).for_each(|_| flow.then(Meet { casting, target, rolled: rolled.clone() }));
    }
    Ok(())
}

fn meet(In(meet): In<Meet>, mut fight: FightMut<Stance>, mut flow: Flow) -> Asked {
    let (caster, other) = (meet.casting.read(&fight), fight.fighter(meet.target.who));
    if other.life() == Life::Dead || other.is_gone() {
        return Ok(());
    }
    match caster
        .attack(caster.who.footprint(), meet.target)
        .map(|attack| attack.roll(fight.lens(), &mut flow))
        .transpose()?
    {
        Some(AttackResult::Miss) => {}
        result => flow.then(Resist(meet, result.unwrap_or(AttackResult::Miss))),
    }
    Ok(())
}

fn resist(In(Resist(meet, result)): In<Resist>, fight: Fight, mut flow: Flow) -> Asked {
    let caster = meet.casting.read(&fight);
    let half = caster.spell.half && caster.dice().is_some();
    let outcomes = [if half { "takes half" } else { "is unaffected" }, "takes the full effect"];
    let saved =
        caster.save(meet.target).map(|save| save.roll(&fight, &mut flow, "fifth-saves", outcomes)).transpose()?
            == Some(true);
    if half || !saved {
        flow.then(Land { meet, result, saved });
    }
    Ok(())
}

fn land(
    In(Land { meet: Meet { casting, target, rolled }, result, saved }): In<Land>,
    mut fight: FightMut<(Injury, Actions)>,
    mut flow: Flow,
) -> Asked {
    let (caster, who, critical) = (casting.read(&fight), target.who, result == AttackResult::Critical);
    let (is_healing, kind, count) = (is_healing(caster), caster.spell.fifth().damage_type, caster.spell.effects.len());
    match caster.dice() {
        Some(_) if is_healing && is_lifeless(caster, fight.fighter(who)) => {
            flow.note("fifth-healing", who, "has no life to heal");
        }
        Some(dice) if is_healing => {
            let terms = caster.healing_bonus();
            let rolled = rolled.map_or_else(|| roll(&fight, &mut flow, casting, dice), Ok)?;
            let amount = (rolled.total() + terms.total()).max(0);
            flow.record("fifth-healing", Happening::Detail { who, text: "Healing", rolled: Some(rolled), terms });
            harm::heal(fight.lens(), &mut flow, who, amount, "fifth-healing");
        }
        Some(dice) => {
            let dodges = result != AttackResult::Miss && attack::would_dodge(&fight, &mut flow, who, casting.who)?;
            let rolled =
                rolled.map_or_else(|| roll(&fight, &mut flow, casting, attack::doubled(dice, critical)), Ok)?;
            let mut terms = damage_terms(casting.read(&fight), fight.fighter(who), rolled.total(), saved);
            if dodges {
                terms.append(&attack::dodge(fight.lens(), who, rolled.total() + terms.total()));
            }
            let harm = Harm { critical, ..Harm::plain(who, Some(casting.who), rolled.total() + terms.total(), kind) };
            let dealt = flow.record("fifth-damage", Happening::Damage { who, rolled, terms });
            flow.because(dealt);
            flow.then(harm);
        }
        None => {}
    }
    let is_lasting = |&place: &usize| {
        !matches!(casting.read(&fight).spell.effects[place].kind, EffectKind::Damage(..) | EffectKind::Heal(_))
    };
    for place in (0..count).filter(|_| !saved).filter(is_lasting).collect::<smallvec::SmallVec<[_; 4]>>() {
        flow.then(Linger(casting, target, place));
    }
    Ok(())
}

fn linger(
    In(Linger(casting, target, place)): In<Linger>,
    mut fight: FightMut<(Effects, Grappled, Posture)>,
    mut flow: Flow,
) -> Asked {
    let (caster, who, other) = (casting.read(&fight), target.who, fight.fighter(target.who));
    let (spell, level) = (caster.power.spell.clone(), caster.level());
    let (effect, sheet) = (&spell.effects[place], spell.fifth());
    if other.life() == Life::Dead || other.is_gone() || other.size() > effect.largest {
        return Ok(());
    }
    let direction = push_direction(target.from, other.footprint().centre());
    let shaken_off_by = sheet.save.filter(|_| spell.save_each_turn).map(|ability| (ability, caster.dc().total()));
    let rounds =
        effect.rounds.or(spell.rounds).map(|rounds| flow.roll(casting.who, "Rounds", rounds.at(level), |it| it.max(1)));
    let until = rounds.transpose()?.map_or(u32::MAX, |(_, rounds)| fight.clock().round + rounds as u32);
    let mut lay = |change| {
        let (name, source, needs_concentration) = (spell.name, casting.who, sheet.concentration);
        effects::lay(
            fight.lens(),
            &mut flow,
            who,
            Effect { name, source, change, until, needs_concentration, shaken_off_by },
            "fifth-conditions",
        );
    };
    match &effect.kind {
        &EffectKind::Condition(status) => lay(Change::Status(status)),
        EffectKind::Modifier { affects, value, .. } => {
            affects.iter().for_each(|&it| lay(Change::Modifier(it, value.at(level))))
        }
        EffectKind::Ends(statuses) => effects::Effects::lift(fight.lens(), &mut flow, who, |held| {
            statuses.iter().any(|&it| held.change == Change::Status(it))
        }),
        EffectKind::Prone => _ = posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-prone"),
        EffectKind::Push(feet) => {
            direction
                .into_iter()
                .for_each(|direction| flow.then(Push { who, direction, distance: Feet(feet.at(level)) }));
            flow.then(grapple::Loosen);
        }
        _ => {}
    }
    Ok(())
}
