//! `undnd-initiative`, which is rolled each round, and what happens when a creature's turn starts.

use std::cmp::Reverse;

use crate::rules::undnd::prelude::*;

const RULE: RuleId = "undnd-initiative";
const DIE: Dice = Dice::new(1, 6);
/// Dice that are entered by hand could tie for ever.
const MOST_TIES: usize = 10;

/// By the Dexterity modifier, from −3 up.
const MODIFIED: [&str; 7] = ["takes off 3", "takes off 2", "takes off 1", "", "adds 1", "adds 2", "adds 3"];

/// After any bleeding: the turn proper.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refresh(CreatureId);

/// All that a new turn gives back.
type FreshTurn = (Actions, Moved, SavedAction);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(round_starts).on(turn_starts).on(refresh).on(skip_to_turn).ignore::<TurnEnds>();
}

/// Those who are down roll nothing, and come last.
fn round_starts(
    _: In<RoundStarts>,
    mut fight: FightMut<(Actions, Clock, Effects, SavedAction)>,
    mut flow: Flow,
) -> Asked {
    let (up, down): (Vec<_>, Vec<_>) =
        fight.cast().filter(|one| !one.is_expected()).map(|one| one.id).partition(|&id| fight.fighter(id).is_active());
    let order = [rank(&fight, &mut flow, &up, 0)?, down].concat();
    let round = fight.clock().round;
    for who in order.iter().copied().filter(|&who| fight.fighter(who).is_here()).collect::<Vec<_>>() {
        fight.edit::<Actions>(who).is_surprised &= round == 1;
        fight.edit::<SavedAction>(who).0 = None;
        effects::expire(fight.lens(), &mut flow, who);
    }
    fight.clock_mut().order = order;
    Ok(())
}

/// Those who tie roll again among themselves.
fn rank(fight: &Fight, flow: &mut Flow, rivals: &[CreatureId], ties: usize) -> Asked<Vec<CreatureId>> {
    if ties > 0 && rivals.len() == 1 || ties > MOST_TIES {
        return Ok(rivals.to_vec());
    }
    let purpose = if ties == 0 { "Initiative" } else { "Initiative tie" };
    let mut totals = Vec::with_capacity(rivals.len());
    for &who in rivals {
        let bonus = actions::ability(fight.fighter(who), Ability::Dexterity);
        let (rolled, die) = flow.roll(who, purpose, DIE, |die| die)?;
        totals.push((Reverse(die + bonus.total()), who));
        let what = match ties {
            0 => Happening::Initiative { who, die, bonus },
            _ => Happening::Rolls { who, purpose, rolled, outcome: MODIFIED[(bonus.total() + 3) as usize] },
        };
        flow.record(RULE, what);
    }
    totals.sort_unstable();
    let mut order = Vec::with_capacity(rivals.len());
    for tied in totals.chunk_by(|a, b| a.0 == b.0) {
        order.extend(rank(fight, flow, &tied.iter().map(|&(_, who)| who).collect::<Vec<_>>(), ties + 1)?);
    }
    Ok(order)
}

fn turn_starts(In(TurnStarts(who)): In<TurnStarts>, mut flow: Flow) {
    flow.then(Bleeds(who));
    flow.then(Refresh(who));
}

fn refresh(In(Refresh(who)): In<Refresh>, mut fight: FightMut<(FreshTurn, Position)>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    if fighter.is_active() && fighter.get::<Actions>().is_surprised {
        flow.note(actions::RULE, who, "is surprised, and loses its turn");
    } else if actions::can_act(fighter) {
        flow.record(actions::RULE, Happening::Turn { who });
        squeezing::spread_out(fight.lens(), &mut flow, who);
        let forfeits = fight.fighter(who).get::<Actions>().forfeits;
        if forfeits {
            flow.note(fumble::RULE, who, "has lost this turn's action to its fumble");
        }
        give_turn(fight.lens(), who, !forfeits);
        flow.then(Reconsiders(who));
    }
}

fn give_turn(mut fight: Lens<FreshTurn>, who: CreatureId, has_action: bool) {
    *fight.edit(who) = Actions { has_action, ..Actions::default() };
    *fight.edit(who) = Moved::default();
    *fight.edit(who) = SavedAction::default();
}

fn skip_to_turn(In(SkipToTurn(who)): In<SkipToTurn>, mut fight: FightMut<(FreshTurn, Clock)>, mut flow: Flow) {
    give_turn(fight.lens(), who, true);
    turns::skip_to_turn(fight.lens(), &mut flow, who);
}
