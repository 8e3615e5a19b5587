//! `teleport`: by way of trees or through a wall, and with companions.

use bevy::ecs::prelude::Commands;

use super::travel::{Journey, Relocated};
use crate::content::{Light, Quality, Size, Via};
use crate::grid::{Land, Walls};
use crate::rules::common::prelude::*;

const RULE: RuleId = "teleport";

/// A teleport that goes no farther than this goes only to a place in sight.
const HOP: Feet = Feet(120);

/// Where movement is counted in feet, what stepping into a tree and out of another takes.
const INTO_A_TREE: Feet = Feet(10);

const TAKE_ALONG: &OwnPrompt = &OwnPrompt {
    key: "take-along",
    title: "take {target} along?",
    stakes: "It arrives in a free space beside the one that takes it.",
    decided_by: &[],
    yes: "Take it",
    no: "Leave it",
    assumed: ["leaves its friends", "takes its friends along"],
    is_usual: false,
};

/// The first goes to a free place beside the second.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Follows(CreatureId, CreatureId);

pub(super) fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(follows);
}

/// In a forest every square of wall is one.
fn is_by_a_tree(map: &Map, there: Footprint) -> bool {
    map.land == Some(Land::Forest) && there.height.is_none() && map.is_by_a_wall(there)
}

impl Journey<'_> {
    pub(super) fn can_teleport(self) -> Result<(), Refusal> {
        let who = self.who;
        require(!who.has_quality(Quality::Anchored), "Something anchors it to this place.")?;
        match self.effect.via {
            Some(Via::Trees) => {
                require(is_by_a_tree(who.map(), who.footprint()), "It is not beside a tree.")?;
                let has_feet = || walk::left(who, who.rules().speed(who)) >= INTO_A_TREE;
                require(who.try_get::<Moved>().is_none() || has_feet(), "That takes 10 ft of movement.")
            }
            Some(Via::Walls) => self.can_walk(),
            None => Ok(()),
        }
    }

    pub(super) fn can_arrive(self, from: Footprint, to: Footprint) -> Result<(), Refusal> {
        let (who, map) = (self.who, self.who.map());
        match self.effect.via {
            Some(Via::Trees) => require(is_by_a_tree(map, to), "Pick a place beside a tree."),
            Some(Via::Walls) => {
                let sees = |map: &Map| map.has_line(map.place(from), map.place(to));
                require(!sees(map) && sees(map.with_only(Walls::None)), "Pick a place just behind a wall.")
            }
            None => {
                let is_seen = || who.illumination().view(from, &who.creature().senses, to) > Light::Dark;
                require(self.feet() > HOP || is_seen(), "It has to see the place.")
            }
        }
    }

    /// Those of its friends that it picks.
    fn companions(self, flow: &mut Flow) -> Asked<Vec<CreatureId>> {
        let (who, mut picked) = (self.who, Vec::new());
        let room = self.effect.carries.map_or(0, |it| it.at(self.level).max(0)) as usize;
        let can_go = |it: &Fighter| {
            who.is_ally(*it)
                && !targeting::is_out(*it)
                && it.size() <= who.size().max(Size::Medium)
                && it.berth().is_none()
                && !it.has_quality(Quality::Anchored)
                && who.place().distance(it.place()) <= Feet::SQUARE
                && who.map().has_line(who.place(), it.place())
        };
        for friend in who.others().filter(|_| room > 0).filter(can_go) {
            // One that fights as it does is better off where it is going.
            let advised = friend.is_active() && friend.talents().brawls == who.talents().brawls;
            if picked.len() < room && flow.prompt(who.id, TAKE_ALONG.about(Some(friend.id), &[], advised))? {
                picked.push(friend.id);
            }
        }
        Ok(picked)
    }

    /// Each square between halves its chance of staying ethereal for long enough.
    fn gets_through(self, flow: &mut Flow, to: Footprint) -> Asked<bool> {
        let (who, purpose) = (self.who.id, "Through the wall");
        let chance = 100 >> (self.who.footprint().steps_to(to) - 1).clamp(1, 6);
        let (rolled, passes) = flow.roll(who, purpose, Dice::new(1, 100), |total| total <= chance)?;
        let outcome = if passes { "gets through" } else { "turns solid in it, and is thrown back" };
        flow.record(RULE, Happening::Rolls { who, purpose, rolled, outcome });
        if !passes {
            flow.then(Collision { who, left: Feet(10) });
        }
        Ok(passes)
    }

    /// Asks all that has to be asked. Gives those who go with it, if it goes.
    pub(super) fn party(self, flow: &mut Flow, to: Footprint) -> Asked<Option<Vec<CreatureId>>> {
        if self.effect.via == Some(Via::Walls) && !self.gets_through(flow, to)? {
            return Ok(None);
        }
        self.companions(flow).map(Some)
    }
}

pub(super) fn go(
    mut fight: Lens<(Moved, Position)>,
    flow: &mut Flow,
    commands: &mut Commands,
    (who, party): (CreatureId, Vec<CreatureId>),
    (to, via): (Footprint, Option<Via>),
) {
    if via == Some(Via::Trees) && fight.fighter(who).try_get::<Moved>().is_some() {
        walk::spend(fight.lens(), who, INTO_A_TREE);
    }
    fight.fighter(who).vanish(flow, commands, to);
    room::put(fight.lens(), flow, who, to, RULE);
    squeezing::spread_out(fight.lens(), flow, who);
    party.into_iter().for_each(|friend| flow.then(Follows(friend, who)));
    flow.then(Relocated(who));
}

fn follows(
    In(Follows(who, leader)): In<Follows>,
    mut fight: FightMut<(Moved, Position)>,
    mut commands: Commands,
    mut flow: Flow,
) {
    let (friend, leader) = (fight.fighter(who), fight.fighter(leader));
    let (map, body) = (friend.map(), friend.footprint().grounded());
    let near = body.near(leader.footprint(), 1).within(map.zone());
    let places = near.into_iter().flat_map(|zone| friend.compass().scan(zone)).map(|at| body.moved_to(at));
    let is_free = |&it: &Footprint| {
        map.can_stand(it) && room::may_stop(friend, it) && map.has_line(leader.place(), map.place(it))
    };
    match places.filter(is_free).min_by_key(|&it| map.is_afloat(it)) {
        Some(to) => go(fight.lens(), &mut flow, &mut commands, (who, Vec::new()), (to, None)),
        None => flow.note(RULE, who, "has no room there, and is left behind"),
    }
}
