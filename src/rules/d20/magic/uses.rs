//! `limits` and `holding-the-charge`: what is left of the abilities that a creature chooses to use.

use super::caster::Casting;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Recharge(Casting);

/// Its touch has missed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Keeps(pub Casting);

/// `spoiling`: its potions are ruined.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spoils(pub CreatureId);

/// `negative-levels`: it loses the highest spell that it has left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Forgets(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Expended>("expended", |it, who| who.could_have_spent(it.0.iter().map(|power| power.0)));
    rulebook.on(recharge).on(keeps).on(spoils).on(forgets);
}

fn state(who: Fighter, spell: SpellId) -> (u8, Readiness) {
    who.get::<Expended>().0[usize::from(spell.0)]
}

/// Whether the spell has been cast, and waits in its hand.
pub fn is_held(who: Fighter, spell: SpellId) -> bool {
    spell.fits(who) && state(who, spell).1 == Readiness::Held
}

/// `None` is at will.
pub fn left(who: Fighter, spell: SpellId) -> Option<u8> {
    if !spell.fits(who) {
        return tally::uses_left(who, spell);
    }
    if !occasions::is_granted(who, spell) {
        return Some(0);
    }
    let (all, spent) = (who.power(spell).uses?, state(who, spell).0.saturating_add(tally::count(who, spell)));
    Some(all.saturating_sub(spent) / who.power(spell).spell.cost as u8 + u8::from(is_held(who, spell)))
}

pub fn can_use(who: Fighter, spell: SpellId) -> Result<(), Refusal> {
    occasions::can_choose(who, spell)?;
    bonds::has_enough(Caster::new(who, spell))?;
    let caster = Caster::new(who, spell);
    if caster.shape() == Shape::Held {
        aim::targets(caster, who.footprint(), &Aim::Nothing)?;
    }
    // An action that begins with an attack would be wasted without the weapon.
    if let Some(EffectKind::Attack(kind, _)) = caster.spell.effects.first().map(|it| &it.kind)
        && let Some((weapon, _)) = who.weapons().find(|(_, it)| it.kind == *kind && it.missile.is_some())
    {
        targeting::can_swing(who, weapon)?;
    }
    require(left(who, spell) != Some(0), "It has none left.")?;
    require(matches!(state(who, spell).1, Readiness::Ready | Readiness::Held), "It cannot do that again yet.")
}

pub fn expend(mut fight: Lens<Expended>, casting: Casting) {
    let caster = casting.read(&fight);
    let (uses, recharges, is_cast) = (caster.power.uses, caster.power.recharge.is_some(), caster.is_cast());
    let (places, is_held) = (tally::sharers(caster.fighter, casting.spell), is_held(caster.fighter, casting.spell));
    let cost = caster.spell.cost as u8;
    let powers = &mut fight.edit::<Expended>(casting.who).0;
    // Casting anything lets a charge go.
    powers.iter_mut().filter(|it| is_cast && it.1 == Readiness::Held).for_each(|it| it.1 = Readiness::Ready);
    for place in places.into_iter().filter(|_| !is_held) {
        let used = uses.map_or(0, |all| all.min(powers[place].0 + cost));
        powers[place] = (used, if recharges { Readiness::Spent } else { Readiness::Ready });
    }
}

fn keeps(In(Keeps(Casting { who, spell, .. })): In<Keeps>, mut fight: FightMut<Expended>, mut flow: Flow) {
    if state(fight.fighter(who), spell).1 == Readiness::Ready {
        fight.edit::<Expended>(who).0[usize::from(spell.0)].1 = Readiness::Held;
        flow.note("holding-the-charge", who, "holds the charge");
    }
}

pub fn recharge_all(who: Fighter, flow: &mut Flow) {
    let powers = (0..).map(SpellId).zip(who.try_get::<Expended>().into_iter().flat_map(|powers| &powers.0));
    for (spell, _) in powers.filter(|(_, (_, charge))| matches!(charge, Readiness::Spent | Readiness::Waiting(_))) {
        if tally::sharers(who, spell)[0] == usize::from(spell.0) {
            flow.then(Recharge(Casting::own(who.id, spell)));
        }
    }
}

fn recharge(In(Recharge(casting)): In<Recharge>, mut fight: FightMut<Expended>, mut flow: Flow) -> Asked {
    let (who, caster) = (casting.who, casting.read(&fight));
    let rounds = match (state(caster.fighter, casting.spell).1, caster.power.recharge) {
        (Readiness::Waiting(rounds), _) => rounds,
        (_, Some(dice)) => {
            let (rolled, rounds) = flow.roll(who, "Recharge", dice, |total| total)?;
            let purpose = "Rounds between uses";
            flow.record("special-attacks", Happening::Rolls { who, purpose, rolled, outcome: "" });
            rounds
        }
        (_, None) => 0,
    };
    let charge = if rounds > 1 { Readiness::Waiting(rounds - 1) } else { Readiness::Ready };
    for place in tally::sharers(caster.fighter, casting.spell) {
        fight.edit::<Expended>(who).0[place].1 = charge;
    }
    Ok(())
}

fn forgets(In(Forgets(who)): In<Forgets>, mut fight: FightMut<Expended>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let spells = fighter
        .powers_left()
        .filter(|&(id, it)| it.origin == Origin::Spell && it.uses.is_some() && !is_held(fighter, id));
    if let Some((spell, power)) = spells.max_by_key(|(_, it)| it.spell.level).filter(|_| fighter.life() != Life::Dead) {
        let text = crate::content::lasting(format!("loses a use of {}", power.spell.name));
        flow.note("negative-levels", who, text);
        expend(fight.lens(), Casting::own(who, spell));
    }
}

/// Those that it has not drunk.
pub fn potions(who: Fighter) -> impl Iterator<Item = (SpellId, u8)> {
    who.powers_left().filter(|(_, it)| it.origin == Origin::Potion).filter_map(|(id, it)| Some((id, it.uses?)))
}

fn spoils(In(Spoils(who)): In<Spoils>, mut fight: FightMut<Expended>, mut flow: Flow) {
    let all = Vec::from_iter(potions(fight.fighter(who)));
    flow.note("spoiling", who, if all.is_empty() { "has no potion to spoil" } else { "has its potions ruined" });
    for (spell, uses) in all {
        fight.edit::<Expended>(who).0[usize::from(spell.0)].0 = uses;
    }
}
