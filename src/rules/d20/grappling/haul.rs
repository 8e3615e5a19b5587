//! `haul`: moving a whole grapple, forward or back along the line between two who are in it.

use crate::rules::d20::prelude::*;

/// Everyone in its grapple, itself first.
fn knot(who: Fighter) -> Vec<CreatureId> {
    let (mut members, mut next) = (vec![who.id], 0);
    while let Some(&member) = members.get(next) {
        let more: Vec<_> = clinch::all(who.other(member)).filter(|hold| !members.contains(&hold.other)).collect();
        members.extend(more.iter().map(|hold| hold.other));
        next += 1;
    }
    members
}

/// Which way the grapple goes, and how many squares: half its speed, or until any of them could not walk on.
pub fn course(who: Fighter, maneuver: Maneuver, target: Fighter) -> Result<(Direction, usize), Refusal> {
    let (own, other) = (who.footprint().centre(), target.footprint().centre());
    let way = if maneuver == Maneuver::Drag { push_direction(other, own) } else { push_direction(own, other) };
    require(knot(who).iter().all(|&it| who.other(it).berth().is_none()), "One of them is attached to another.")?;
    let way = way.ok_or(Refusal("There is no line to move along."))?;
    let (members, speed) = (knot(who), D20.speed(who));
    let pace = Pace::walk(speed).swimming(u8::from(who.has_swim_speed()));
    let tows = who.is_afloat() && target.size() <= who.size() && who.has_quality(Quality::Tows);
    let squares = |member: Fighter| {
        let step = |&(here, so_far): &(Footprint, Travelled)| {
            let so_far = pace.step(who.map(), here, way, so_far)?;
            let free = room::occupants(member, here.toward(way)).all(|other| members.contains(&other.id));
            (free && so_far.feet() * if tows { 1 } else { 2 } <= speed).then_some((here.toward(way), so_far))
        };
        std::iter::successors(Some((member.footprint(), who.get::<Actions>().remainder)), step).count() - 1
    };
    let squares = members.iter().map(|&member| squares(who.other(member))).min().unwrap_or(0);
    require(squares > 0, "There is no room to move the grapple that way.")?;
    Ok((way, squares))
}

pub fn contests(who: Fighter) -> Vec<Contest> {
    let members = knot(who);
    let pins_alone = members.len() == 2 && clinch::prisoner(who).is_some();
    let foes = members.into_iter().map(|member| who.other(member)).filter(|&member| who.is_enemy(member));
    let mut contests: Vec<_> = foes.map(|foe| grapple::contest(who, 0, foe)).collect();
    contests.iter_mut().for_each(|contest| contest.bonus.add_if(pins_alone, "pinning", 4));
    contests
}

pub fn resolve(mut fight: Lens<(Actions, Clinch, Position)>, flow: &mut Flow, attempt: Attempt) -> Asked {
    let Attempt { who, target, maneuver, .. } = attempt;
    let fighter = fight.fighter(who);
    let Ok((way, squares)) = course(fighter, maneuver, fighter.other(target)) else { return Ok(()) };
    let members = knot(fighter);
    if Contest::roll_all(flow, contests(fighter), "haul", ["moves the grapple", "cannot shift it"])? {
        for member in members {
            for _ in 0..squares {
                let here = fight.fighter(member).footprint();
                if member == who {
                    routes::count_step(fight.lens(), who, here, way, 0);
                }
                let there = fight.map().alighted(here.toward(way));
                clinch::carry(fight.lens(), member, there);
                flow.open("haul", Happening::steps(member, here, there));
                zones::enter(fight.fighter(member), flow, here);
            }
        }
    }
    Ok(())
}
