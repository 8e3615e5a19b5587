//! What a creature can be told to do, what it costs, and whether it may.

mod holds;
mod moves;
mod strikes;
mod wonders;

use super::prelude::*;
use crate::battle::Maneuver::{Escape, FirstAid, Grapple, PickUp, Pin, Release};

impl Families for Undnd {
    type Cost = Cost;
    const ALL: &[&dyn Family<Cost>] =
        &[&strikes::Strikes, &wonders::Wonders, &holds::Holds, &lurking::Lurks, &water::Dives, &moves::Moves];

    fn family(verb: Verb) -> Option<&'static dyn Family<Cost>> {
        Some(match verb {
            Verb::Attack(_) | Verb::NextAttack | Verb::Ready(Plan::Attack(_)) => &strikes::Strikes,
            Verb::Choose { .. } | Verb::Own(CALLED_SHOT, _) => &strikes::Strikes,
            Verb::Cast(_) | Verb::Ready(Plan::Cast(_)) | Verb::Own(FRENZY | CHANGE_SHAPE, 0) => &wonders::Wonders,
            Verb::Maneuver(Grapple | Pin | Escape | Release | FirstAid) => &holds::Holds,
            Verb::Move(_) | Verb::StandUp | Verb::UseDoor | Verb::EndTurn => &moves::Moves,
            Verb::Wield(_) | Verb::Maneuver(PickUp(_)) => &moves::Moves,
            _ if lurking::has(verb) => &lurking::Lurks,
            Verb::Own(water::DIVE | water::SURFACE, _) => &water::Dives,
            _ => return None,
        })
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(holds::perform).on(moves::perform).on(strikes::perform).on(wonders::perform);
}

/// Announces it, pays for it, and hands it to its family.
fn perform(In(Perform(who, action)): In<Perform>, mut fight: FightMut<(Actions, Moved)>, mut flow: Flow) {
    let Some(family) = Undnd::family(action.verb) else { return };
    let Profile { cost, rule, .. } = family.profile(fight.fighter(who), action.verb);
    announce(&mut flow, who, &action, rule, None);
    movement::pay(fight.lens(), who, cost);
    family.queue(&mut flow, who, action);
}

impl Legality for Undnd {
    fn can_act(&self, who: Fighter) -> bool {
        actions::can_act(who)
    }

    fn compulsion(&self, who: Fighter) -> Option<Action> {
        frenzy::compulsion(who)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let family = Undnd::family(verb).ok_or(UNKNOWN)?;
        if verb == Verb::EndTurn {
            return Ok(());
        }
        require(actions::can_act(who), "It cannot act.")?;
        let escapes = verb == Verb::Maneuver(Escape);
        require(escapes || !wrestling::is_pinned(who), "It is pinned, and can only try to escape.")?;
        let takes_care = matches!(verb, Verb::Choose { nonlethal: true } | Verb::Maneuver(Grapple | Pin | FirstAid));
        let takes_thought = takes_care || matches!(verb, Verb::Cast(_) | Verb::Ready(_) | Verb::Own(stealth::HIDE, _));
        require(!(takes_thought && frenzy::rages(who)), "Not in a frenzy.")?;
        let is_bound = verb == Verb::Own(CHANGE_SHAPE, 0) && frenzy::targets(who).next().is_some();
        require(!is_bound, "Its frenzy holds it to its target.")?;
        family.available(who, verb)?;
        movement::can_pay(who, family.profile(who, verb).cost)
    }

    fn affected(&self, who: Fighter, action: &Action) -> Affected {
        spells::affected(who, action)
    }

    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8> {
        spells::uses_left(who, spell)
    }

    fn charmer(&self, who: Fighter) -> Option<CreatureId> {
        effects::all(who)
            .iter()
            .find(|effect| effect.change == Change::Status(Status::Charmed))
            .map(|effect| effect.source)
    }
}
