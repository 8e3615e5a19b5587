//! `actions`: what is left of a creature's turn, and what each thing costs.

use crate::rules::d20::prelude::*;

pub fn has_single_actions(who: Fighter) -> bool {
    who.creature().d20().specials.single_actions
        || pools::is_disabled(who)
        || timing::is_hurried(who)
        || effects::has_any(who, &[Status::Slowed, Status::Staggered, Status::Nauseated])
}

/// The cost of what takes a whole turn, however short a turn the creature has.
pub fn whole_turn(who: Fighter) -> Cost {
    if has_single_actions(who) { Cost::Standard } else { Cost::FullRound }
}

/// How many move actions it could still take.
pub fn moves_left(who: Fighter) -> i32 {
    let actions = who.get::<Actions>();
    let left = i32::from(actions.standard) + i32::from(actions.moves);
    if left > 1 && has_single_actions(who) { 1 } else { left }
}

pub fn can_pay(who: Fighter, cost: Cost) -> Result<(), Refusal> {
    match cost {
        Cost::Free => Ok(()),
        Cost::Move => require(moves_left(who) > 0, "No move action is left."),
        Cost::Standard => require(who.get::<Actions>().standard, "No standard action is left."),
        Cost::FullRound => {
            require(!has_single_actions(who), "It has only one action a turn.")?;
            let &Actions { standard, moves, .. } = who.get();
            require(standard && moves, "That takes a whole turn.")
        }
    }
}

pub fn pay(mut fight: Lens<Actions>, who: CreatureId, cost: Cost) {
    let single = has_single_actions(fight.fighter(who));
    let actions = fight.edit::<Actions>(who);
    match cost {
        Cost::Free => {}
        Cost::Move if actions.moves && !single => actions.moves = false,
        Cost::Move | Cost::Standard if !single => actions.standard = false,
        _ => (actions.standard, actions.moves) = (false, false),
    }
}
