//! `undnd-healing`: magic mends Wounds first, and medical skill Hits first.

use crate::content::undnd::HEALING;
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-healing";
pub const TREATMENT: Dice = Dice::new(1, 3);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Treat {
    pub who: CreatureId,
    pub patient: CreatureId,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(treat);
}

fn lacking(who: Fighter) -> Pools {
    health::pools(who).map(|pool| pool.max - pool.now)
}

/// What each pool gains.
pub fn by_magic(who: Fighter, points: i32) -> Pools {
    let (Pools { outer: hits, inner: wounds }, points) = (lacking(who), points.max(0));
    Pools::new((points - points.min(wounds)).min(hits), points.min(wounds))
}

pub fn cure(mut fight: Lens<Injury>, flow: &mut Flow, caster: CreatureId, who: CreatureId, dice: Dice) -> Asked {
    let (rolled, points) = flow.roll(caster, "Healing", dice, |total| total)?;
    flow.record(RULE, Happening::Detail { who, text: "Healing", rolled: Some(rolled), terms: Terms::default() });
    let gained = by_magic(fight.fighter(who), points);
    health::regain(fight.lens(), flow, who, gained, RULE);
    Ok(())
}

pub fn is_healer(who: Fighter) -> bool {
    who.creature().undnd().has_skill(HEALING)
}

pub fn can_treat(who: Fighter, from: Footprint, patient: CreatureId) -> Result<(), Refusal> {
    require(is_healer(who) && !totem::is_beast(who), "That takes the Healing skill, and hands.")?;
    if patient != who.id {
        let there = targeting::can_pick(who, patient)?.footprint();
        targeting::line(who, from, Span::Reach(Reach::natural(who.creature().reach)), Some(patient), there)?;
    }
    needs_treatment(who.other(patient))
}

pub fn needs_treatment(patient: Fighter) -> Result<(), Refusal> {
    require(lacking(patient) != Pools::ZERO, "It is not hurt.")?;
    require(!patient.get::<Wounds>().is_tended, "It has been treated since it was last hurt.")
}

fn treat(In(Treat { who, patient }): In<Treat>, mut fight: FightMut<Injury>, mut flow: Flow) -> Asked {
    let (rolled, points) = flow.roll(who, "Healing", TREATMENT, |total| total)?;
    flow.record(RULE, Happening::Detail { who, text: "Healing", rolled: Some(rolled), terms: Terms::default() });
    let Pools { outer: hits, inner: wounds } = lacking(fight.fighter(patient));
    let gained = Pools::new(points.min(hits), (points - points.min(hits)).min(wounds));
    health::regain(fight.lens(), &mut flow, patient, gained, RULE);
    fight.edit::<Wounds>(patient).is_tended = true;
    Ok(())
}
