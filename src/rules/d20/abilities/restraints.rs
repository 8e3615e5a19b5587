//! `more-conditions`: what a creature's conditions and qualities forbid it.

use crate::rules::d20::prelude::*;

/// Whether it can make any attack at all.
pub fn can_strike(who: Fighter) -> Result<(), Refusal> {
    let bar = |effect: &Effect| match effect.change {
        Change::Status(Status::Nauseated) => Some("It is too sick to do more than move."),
        Change::Status(Status::Pacified) => Some("It has no will to fight."),
        Change::Status(Status::Panicked) => Some("It is too panicked to fight."),
        Change::Status(Status::Gaseous) => Some("A mist can strike nobody."),
        _ => None,
    };
    effects::all(who).iter().find_map(bar).map_or(Ok(()), |why| Err(Refusal(why)))
}

pub fn allows(who: Fighter, verb: Verb, cost: Cost) -> Result<(), Refusal> {
    use Maneuver::*;
    let runs = verb == Verb::Move(Gait::Run);
    require(!runs || !who.has_quality(Quality::CannotRun) && !effects::has(who, Status::Gaseous), "It cannot run.")?;
    if let Verb::Guard | Verb::Ready(_) = verb {
        require(!who.has_quality(Quality::CannotReact), "It cannot react just now.")?;
    }
    if effects::all(who).is_empty() {
        return Ok(());
    }
    let is_hostile = match verb {
        Verb::Maneuver(maneuver) => !matches!(maneuver, Escape | Release | PickUp(_) | FirstAid),
        Verb::Cast(spell) => spell.fits(who) && !who.power(spell).spell.is_kindly(),
        _ => verb == Verb::Guard,
    };
    let is_taxing = matches!(cost, Cost::Standard | Cost::FullRound) || matches!(verb, Verb::Cast(_));
    if is_hostile || is_taxing && effects::has(who, Status::Nauseated) {
        can_strike(who)?;
    }
    match verb {
        Verb::Wield(weapon) => require(!effects::is_ruined(who, weapon), "That weapon is ruined."),
        Verb::Maneuver(BullRush | Drag | Drive | Overrun) => {
            require(!effects::has(who, Status::Restrained), "It is held fast.")
        }
        _ => Ok(()),
    }
}

/// One that cannot hear itself gets a spell wrong one time in five.
pub fn miscasts(caster: Caster, flow: &mut Flow) -> Asked<bool> {
    let (who, purpose) = (caster.bearer.id, "Spell failure");
    if caster.power.origin != Origin::Spell
        || caster.power.within.is_some()
        || !effects::has(caster.bearer, Status::Deafened)
    {
        return Ok(false);
    }
    let (rolled, fails) = flow.roll(who, purpose, Dice::new(1, 100), |total| total <= 20)?;
    let outcome = if fails { "loses the spell" } else { "gets the words right" };
    flow.record("more-conditions", Happening::Rolls { who, purpose, rolled, outcome });
    Ok(fails)
}
