//! A spell as it happens: its dice, each target's attack roll or save, and its effects.

use super::caster::{Caster, Casting};
use crate::grid::push_direction;
use crate::rules::fifth::prelude::*;

/// It has been paid for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Release(Casting, Aim);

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
struct Lasts(Casting, Target, usize);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(release).on(meet).on(resist).on(land).on(lasts);
}

pub fn is_healing(caster: Caster) -> bool {
    caster.spell.effects.iter().any(|effect| matches!(effect.kind, EffectKind::Heal(_)))
}

/// Spells that heal do nothing for these.
pub fn is_lifeless(caster: Caster, who: Fighter) -> bool {
    who.id != caster.who.id && matches!(who.creature().creature_type, CreatureType::Undead | CreatureType::Construct)
}

/// What is added to the dice of its damage.
pub fn damage_terms(caster: Caster, who: Fighter, total: i32, saved: bool) -> Terms {
    let total = total.max(0);
    let left = if saved { total / 2 } else { total };
    let reduction = damage::reduction(who, caster.spell.fifth().damage_type, left);
    Terms::of("for the save", left - total).with(&reduction)
}

fn roll(caster: Caster, flow: &mut Flow, dice: Dice) -> Asked<Rolled> {
    let purpose = if is_healing(caster) { "Healing" } else { "Damage" };
    Ok(flow.roll(caster.who.id, purpose, dice, |total| total)?.0)
}

/// Spends what the power takes, and sets it going.
pub fn cast(mut fight: Lens<(Effects, Expended)>, flow: &mut Flow, who: CreatureId, spell: SpellId, aim: Aim) {
    let caster = Caster::new(fight.fighter(who), spell);
    let (slot, counts) = (slots::slot(caster.who, caster.power), caster.power.uses.is_some());
    let sheet = caster.spell.fifth().clone();
    let (casting, is_higher) = (Casting { who, spell, higher: caster.higher }, slot > slots::lowest(caster.power));
    let expended = fight.edit::<Expended>(who);
    slot.into_iter().for_each(|slot| expended.slots[slot] += 1);
    let (spent, is_waiting) = &mut expended.powers[usize::from(spell.0)];
    (*spent, *is_waiting) = (*spent + u8::from(counts), sheet.recharge.is_some());
    if let Some(slot) = slot.filter(|_| is_higher) {
        let terms = Terms::of("the lowest that it has left", slot as i32 + 1);
        flow.record("fifth-spells", detail(who, "Slot of level", terms));
    }
    if sheet.concentration {
        conditions::end_concentration(fight.lens(), flow, who);
    }
    flow.then(Release(casting, aim));
    senses::note_casting(fight.fighter(who), flow, spell);
}

fn release(In(Release(casting, aim)): In<Release>, mut fight: FightMut<Clock>, mut flow: Flow) -> Asked {
    let caster = casting.read(&fight);
    let (targets, rays) = (caster.targets(caster.who.footprint(), &aim).unwrap_or_default(), caster.rays());
    let (is_harmful, is_area) = (caster.is_harmful(), aim::is_area(caster.aimer().shape));
    let may_catch = !targets.is_empty() || caster.who.is_veiled();
    let shared = caster.dice().filter(|_| is_area && may_catch);
    let rolled = shared.map(|dice| roll(caster, &mut flow, dice)).transpose()?;
    if !may_catch {
        flow.note("fifth-spells", casting.who, "catches nobody");
    }
    for target in targets {
        if is_harmful {
            goals::note_attack(fight.lens(), &mut flow, casting.who, target.who);
        }
        (0..rays).for_each(|_| flow.then(Meet { casting, target, rolled: rolled.clone() }));
    }
    if is_harmful {
        hiding::note_attack(fight.fighter(casting.who), &mut flow);
    }
    Ok(())
}

fn meet(In(meet): In<Meet>, mut fight: FightMut<Stance>, mut flow: Flow) -> Asked {
    let (caster, other) = (meet.casting.read(&fight), fight.fighter(meet.target.who));
    if targeting::is_out(other) {
        return Ok(());
    }
    let attack = caster.attack(caster.who.footprint(), meet.target);
    match attack.map(|attack| attack.roll(fight.lens(), &mut flow)).transpose()? {
        Some(AttackResult::Miss) => {}
        result => flow.then(Resist(meet, result.unwrap_or(AttackResult::Miss))),
    }
    Ok(())
}

fn resist(In(Resist(meet, result)): In<Resist>, fight: Fight, mut flow: Flow) -> Asked {
    let caster = meet.casting.read(&fight);
    let half = caster.spell.half && caster.dice().is_some();
    let outcomes = [if half { "takes half" } else { "is unaffected" }, "takes the full effect"];
    let save = caster.save(meet.target);
    let saved = save.map_or(Ok(false), |save| save.roll(&fight, &mut flow, "fifth-saves", outcomes))?;
    if half || !saved {
        flow.then(Land { meet, result, saved });
    }
    Ok(())
}

fn land(In(step): In<Land>, mut fight: FightMut<(Injury, Actions)>, mut flow: Flow) -> Asked {
    let Land { meet: Meet { casting, target, rolled }, result, saved } = step;
    let (caster, who, critical) = (casting.read(&fight), target.who, result == AttackResult::Critical);
    let (other, is_healing, kind) = (fight.fighter(who), is_healing(caster), caster.spell.fifth().damage_type);
    match caster.dice() {
        Some(_) if is_healing && is_lifeless(caster, other) => flow.note("fifth-healing", who, "has no life to heal"),
        Some(dice) if is_healing => {
            let terms = caster.healing_bonus();
            let rolled = rolled.map_or_else(|| roll(caster, &mut flow, dice), Ok)?;
            let amount = (rolled.total() + terms.total()).max(0);
            flow.record("fifth-healing", Happening::Detail { who, text: "Healing", rolled: Some(rolled), terms });
            healing::heal(fight.lens(), &mut flow, who, amount, "fifth-healing");
        }
        Some(dice) => {
            let dodges = result != AttackResult::Miss && attack::would_dodge(other, &mut flow, casting.who)?;
            let rolled = rolled.map_or_else(|| roll(caster, &mut flow, attack::doubled(dice, critical)), Ok)?;
            let mut terms = damage_terms(caster, other, rolled.total(), saved);
            if dodges {
                terms.append(&attack::dodge(fight.lens(), who, rolled.total() + terms.total()));
            }
            let harm = Harm { critical, ..Harm::plain(who, Some(casting.who), rolled.total() + terms.total(), kind) };
            flow.open("fifth-damage", Happening::Damage { who, rolled, terms });
            flow.then(harm);
        }
        None => {}
    }
    for (place, effect) in casting.read(&fight).spell.effects.iter().enumerate() {
        if !saved && !matches!(effect.kind, EffectKind::Damage(..) | EffectKind::Heal(_)) {
            flow.then(Lasts(casting, target, place));
        }
    }
    Ok(())
}

fn lasts(In(step): In<Lasts>, mut fight: FightMut<(Affliction, Posture)>, mut flow: Flow) -> Asked {
    let Lasts(casting, target, place) = step;
    let (caster, who, other) = (casting.read(&fight), target.who, fight.fighter(target.who));
    let (spell, level) = (caster.power.spell.clone(), caster.level());
    let (effect, sheet) = (&spell.effects[place], spell.fifth());
    if targeting::is_out(other) || other.size() > effect.largest {
        return Ok(());
    }
    let direction = push_direction(target.from, other.footprint().centre());
    let shaken_off_by = sheet.save.filter(|_| spell.save_each_turn).map(|ability| (ability, caster.dc().total()));
    let rounds =
        effect.rounds.or(spell.rounds).map(|rounds| flow.roll(casting.who, "Rounds", rounds.at(level), |it| it.max(1)));
    let until = rounds.transpose()?.map_or(u32::MAX, |(_, rounds)| fight.clock().round + rounds as u32);
    let mut lay = |change| {
        let (name, source, needs_concentration) = (spell.name, casting.who, sheet.concentration);
        let effect = Effect { name, source, change, until, needs_concentration, shaken_off_by };
        conditions::lay(fight.lens(), &mut flow, who, effect);
    };
    match &effect.kind {
        &EffectKind::Condition(status) => lay(Change::Status(status)),
        EffectKind::Modifier { affects, value, .. } => {
            affects.iter().for_each(|&it| lay(Change::Modifier(it, value.at(level))))
        }
        EffectKind::Ends(statuses) => Effects::lift(fight.lens(), &mut flow, who, |held| {
            statuses.iter().any(|&it| held.change == Change::Status(it))
        }),
        EffectKind::Prone => _ = posture::set(fight.lens(), &mut flow, who, Posture::Prone, "fifth-prone"),
        EffectKind::Push(feet) => {
            let distance = Feet(feet.at(level));
            direction.into_iter().for_each(|direction| flow.then(Push { who, direction, distance }));
            flow.then(Loosen);
        }
        _ => {}
    }
    Ok(())
}
