//! `undnd-wrestling`: one win holds, a second pins, and a loss undoes one.

use std::cmp::Ordering;

use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-wrestling";

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Held {
    pub by: Option<CreatureId>,
    pub is_pinned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wrestle {
    pub who: CreatureId,
    pub rival: CreatureId,
}

/// Someone may have been knocked out of a hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loosen;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Held>("held", |it, who| it.by.fits(who)).on(wrestle).on(loosens);
}

fn loosens(_: In<Loosen>, mut fight: FightMut<Held>, mut flow: Flow) {
    loosen(fight.lens(), &mut flow);
}

pub fn holder(who: Fighter) -> Option<CreatureId> {
    who.get::<Held>().by
}

pub fn is_pinned(who: Fighter) -> bool {
    who.get::<Held>().is_pinned
}

pub fn prisoners(who: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> {
    who.others().filter(move |&other| holder(other) == Some(who.id))
}

pub fn lets_move(who: Fighter) -> Result<(), Refusal> {
    require(holder(who).is_none(), "It is held in place.")?;
    require(prisoners(who).next().is_none(), "It has to let go first.")
}

pub fn bonus(who: Fighter) -> Terms {
    Terms::of("level", actions::level(who)).with(&actions::ability(who, Ability::Strength))
}

fn can_touch(who: Fighter, from: Footprint, other: Fighter) -> Result<(), Refusal> {
    targeting::line(who, from, Span::Reach(Reach::natural(Feet::SQUARE)), Some(other.id), other.footprint()).map(drop)
}

/// Whom the maneuver is against, if it can be tried from `from`.
pub fn rival(who: Fighter, from: Footprint, action: &Action) -> Result<CreatureId, Refusal> {
    let (Verb::Maneuver(maneuver), Some(target)) = (action.verb, action.target()) else {
        let escapes = action.verb == Verb::Maneuver(Maneuver::Escape);
        return holder(who).filter(|_| escapes).ok_or(Refusal("It is not held."));
    };
    let other = targeting::can_pick(who, target)?;
    let has_hold = holder(other) == Some(who.id);
    match maneuver {
        Maneuver::Grapple => {
            require(targeting::can_target(who, target)?.is_active(), "The target is out of the fight.")?;
            require(holder(other).is_none(), "Someone has hold of it already.")?;
            lets_move(who).map_err(|_| Refusal("It is wrestling already."))?;
            can_touch(who, from, other)?;
        }
        Maneuver::Pin => require(has_hold && !is_pinned(other), "That is for one that it holds and has yet to pin.")?,
        Maneuver::Release => require(has_hold, "It has no hold on that one.")?,
        _ => return Err(UNKNOWN),
    }
    Ok(target)
}

pub fn prospect(who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
    let rival = who.other(rival(who, from, action).ok()?);
    let lead = bonus(who).total() - bonus(rival).total();
    let wins: i32 = (1..=20).map(|die| (die + lead - 1).clamp(0, 20)).sum();
    let is_sure = action.verb == Verb::Maneuver(Maneuver::Release) || effects::is_helpless(rival);
    Some(Prospect { chance: if is_sure { 100 } else { wins / 4 }, damage: 0 })
}

fn wrestle(In(step): In<Wrestle>, mut fight: FightMut<(Clock, Effects, Held)>, mut flow: Flow) -> Asked {
    let Wrestle { who, rival } = step;
    let (fighter, other) = (fight.fighter(who), fight.fighter(rival));
    if !actions::can_act(fighter) || !other.is_active() || can_touch(fighter, fighter.footprint(), other).is_err() {
        flow.record(RULE, Happening::Interrupted { who, why: "It can no longer get a grip." });
        return Ok(());
    }
    let (own, theirs, is_limp) = (bonus(fighter), bonus(other), effects::is_helpless(other));
    let mut margin = Ordering::Greater;
    if !is_limp {
        let (_, die) = flow.roll(who, "Wrestling", Dice::D20, |die| die)?;
        let against = |answer: i32| (die + own.total()).cmp(&(answer + theirs.total()));
        let (answer, outcome) = flow.roll(rival, "Wrestling", Dice::D20, against)?;
        margin = outcome;
        let outcome = ["loses", "a tie", "wins"][(margin as i8 + 1) as usize];
        let (dc, passed) = (Terms::of("on the rival's d20", answer.total()).with(&theirs), margin.is_gt());
        flow.open(RULE, Happening::Checks(Check { who, name: "Wrestling", die, bonus: own, dc, passed, outcome }));
    }
    effects::note_hostility(fight.lens(), &mut flow, who, rival);
    match margin {
        Ordering::Greater => win(fight.lens(), &mut flow, who, rival),
        Ordering::Less => win(fight.lens(), &mut flow, rival, who),
        Ordering::Equal => {}
    }
    Ok(())
}

fn win(mut fight: Lens<Held>, flow: &mut Flow, winner: CreatureId, loser: CreatureId) {
    let (own, theirs) = (*fight.fighter(winner).get::<Held>(), *fight.fighter(loser).get::<Held>());
    if own.by == Some(loser) {
        set(fight.lens(), flow, winner, Held { by: own.by.filter(|_| own.is_pinned), is_pinned: false });
    } else if theirs.by.is_none_or(|by| by == winner) {
        set(fight.lens(), flow, loser, Held { by: Some(winner), is_pinned: theirs.by.is_some() });
    }
    loosen(fight.lens(), flow);
}

pub fn set(mut fight: Lens<Held>, flow: &mut Flow, who: CreatureId, now: Held) {
    let before = fight.set(who, now);
    let changes = [("pinned", before.is_pinned, now.is_pinned), ("held", before.by.is_some(), now.by.is_some())];
    for (word, _, on) in changes.into_iter().filter(|(_, was, is)| was != is) {
        if fight.fighter(who).is_active() {
            flow.record(RULE, Happening::Condition { who, word, on });
        }
    }
}

/// Ends each hold that can no longer be kept up.
pub fn loosen(mut fight: Lens<Held>, flow: &mut Flow) {
    let slips = |one: &Fighter| {
        holder(*one).map(|by| one.other(by)).is_some_and(|by| {
            let can_hold = actions::can_act(by) && !is_pinned(by) && can_touch(by, by.footprint(), *one).is_ok();
            !one.is_active() || !can_hold
        })
    };
    let freed: Vec<_> = fight.fighters().filter(slips).map(|one| one.id).collect();
    freed.into_iter().for_each(|who| set(fight.lens(), flow, who, Held::default()));
}
