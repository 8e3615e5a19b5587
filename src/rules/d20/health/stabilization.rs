//! `stabilization`: the turn of a creature that is dying or has fainted.

use crate::rules::d20::prelude::*;

/// The turn of a creature that is not conscious.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Linger(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(linger);
}

/// Magical healing or first aid: the bleeding stops, and whoever was out until healed comes round.
pub fn stabilize(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, rule: RuleId) {
    dying::alter(fight.lens(), flow, who, rule, |state| {
        state.dying = None;
        state.faint.take_if(|faint| *faint == Faint::UntilHealed);
    });
}

fn linger(In(Linger(who)): In<Linger>, mut fight: FightMut<Injury>, mut flow: Flow) -> Asked {
    let Consciousness { dying, faint } = *fight.fighter(who).get();
    if effects::has(fight.fighter(who), Status::Petrified) {
        return Ok(());
    }
    let mut bleeds = dying.is_some();
    if dying == Some(Dying::Begun) {
        let (rolled, stable) = flow.roll(who, "Stabilization", Dice::new(1, 100), |total| total <= 10)?;
        let outcome = if stable { "stops bleeding" } else { "bleeds on" };
        flow.open("stabilization", Happening::Rolls { who, purpose: "Stabilization", rolled, outcome });
        bleeds = !stable;
        dying::alter(fight.lens(), &mut flow, who, "stabilization", |it| it.dying = bleeds.then_some(Dying::Bleeding));
    }
    if bleeds {
        injury::lose(fight.lens(), &mut flow, who, Pools::new(0, 1), "stabilization");
    }
    if let Some(Faint::Rounds(rounds)) = faint {
        dying::alter(fight.lens(), &mut flow, who, "pain", |it| it.faint = rounds.checked_sub(1).map(Faint::Rounds));
    }
    Ok(())
}
