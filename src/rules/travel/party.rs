//! The party between fights. It stands in a battle of its own, so that the road's rules can use those of combat.

use std::sync::Arc;

use super::{Activity, Member, TravelRules};
use crate::battle::*;
use crate::content::{Encounter, Expedition, Placement, SideId, Stop, Time};
use crate::dice::Generator;
use crate::grid::{Map, Square};
use crate::rules::common::turns::Perform;

/// Squares each way for each member: room for the largest, and another of that size beside it.
const PLOT: i16 = 12;

pub struct Party {
    pub expedition: Arc<Expedition>,
    /// By [`CreatureId`]. The dead leave only between one order and the next.
    pub members: Vec<Member>,
    pub fallen: Vec<Member>,
    pub now: Time,
    /// Among the expedition's, while the party is at one.
    pub stop: Option<usize>,
    /// Whether that stop's lock still holds.
    pub is_barred: bool,
    pub dice: Generator,
    battle: Battle,
}

impl Party {
    pub const SIDE: &str = "party";

    /// At the start of the route.
    pub fn new(expedition: Arc<Expedition>) -> Self {
        let fresh = |(place, pack)| Member { place, pack, ..Member::default() };
        let members = expedition.party.iter().map(|traveller| traveller.pack).enumerate().map(fresh).collect();
        Party::of(expedition, members)
    }

    pub fn of(expedition: Arc<Expedition>, members: Vec<Member>) -> Self {
        let (battle, now, dice) = (camp(&expedition, &members), expedition.start, Generator::new(0));
        Party { expedition, members, fallen: Vec::new(), now, stop: None, is_barred: false, dice, battle }
    }

    pub fn travel(&self) -> &'static dyn TravelRules {
        crate::rules::travel(self.expedition.rules())
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn fighter(&self, who: CreatureId) -> Fighter<'_> {
        self.battle.fighter(who)
    }

    /// The members who are alive.
    pub fn living(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        self.battle.fighters().take(self.members.len()).filter(|one| one.life() != Life::Dead)
    }

    /// The same, to go through while changing them.
    pub fn roll_call(&self) -> Vec<CreatureId> {
        self.living().map(|one| one.id).collect()
    }

    /// Those who can walk and work.
    pub fn able(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        self.living().filter(|one| self.is_able(one.id))
    }

    pub fn is_able(&self, who: CreatureId) -> bool {
        let who = self.fighter(who);
        who.is_active() && who.rules().can_act(who)
    }

    /// Whether it wears anything that it would take off to sleep.
    pub fn has_armor(&self, who: CreatureId) -> bool {
        let mut bare = self.fighter(who).placement().clone();
        self.travel().undress(&mut bare);
        bare != *self.fighter(who).placement()
    }

    /// Those on its card that mean anything outside a fight, and those of the road.
    pub fn conditions(&self, who: CreatureId) -> Vec<Condition> {
        let mut conditions = self.battle.rules().card(self.fighter(who)).conditions;
        conditions.retain(|condition| condition.badge != Some("prone") && self.travel().shows(condition));
        conditions.extend(self.travel().status(self, who));
        conditions
    }

    pub fn member(&self, who: CreatureId) -> &Member {
        &self.members[who.index()]
    }

    pub fn member_mut(&mut self, who: CreatureId) -> &mut Member {
        &mut self.members[who.index()]
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.stop.map(|stop| &self.expedition.stops[stop])
    }

    /// Runs a rule, and the steps that it queues, with the company's dice. Any prompt among those is declined.
    pub fn play<W, T>(&mut self, rule: impl FnOnce(Lens<W>, &mut Flow) -> Asked<T>) -> T {
        self.battle.aside(&mut self.dice, rule, |_| false)
    }

    /// Has `who` take an action as it would in a fight, on a fresh turn and with its target beside it.
    pub fn act(&mut self, who: CreatureId, verb: Verb, target: CreatureId, answer: impl FnMut(&Prompt) -> bool) {
        self.battle.stage(who);
        let fighter = self.fighter(who);
        let is_aimed = fighter.rules().aim_kind(fighter, verb) != AimKind::Nothing;
        let action = Action { verb, aim: if is_aimed { Aim::Creature(target) } else { Aim::Nothing } };
        let (here, there) = (fighter.footprint(), self.fighter(target).footprint());
        let beside = Square::new(here.at.x, here.at.y + i16::from(fighter.size().side()));
        let deed = |mut fight: Lens<Position>, flow: &mut Flow| {
            if target != who {
                fight.move_to(target, there.moved_to(beside));
            }
            match fight.fighter(who).legal(&action) {
                Ok(()) => flow.then(Perform(who, action)),
                Err(Refusal(why)) => drop(flow.record("expedition", Happening::Interrupted { who, why })),
            }
            Ok(())
        };
        self.battle.aside(&mut self.dice, deed, answer);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.battle.take_events().collect()
    }

    /// The members as they would walk into a fight, or be found by one. Their squares are yet to be chosen.
    pub fn placements(&self, activities: &[Activity]) -> Vec<Placement> {
        let mut party = placements(&self.expedition, &self.members);
        for (placement, activity) in party.iter_mut().zip(activities) {
            if *activity == (Activity::Sleeps { armored: false }) {
                self.travel().undress(placement);
            }
        }
        party
    }

    /// A fight whose first creatures are [`Party::placements`]. Sleepers wake when `slumber` rounds are over.
    pub fn take_the_field(&self, encounter: Arc<Encounter>, activities: &[Activity], slumber: u32) -> Battle {
        crate::rules::start_with(encounter, |battle| {
            restore(battle, self.travel(), &self.members);
            for (who, activity) in (0..).map(CreatureId).zip(activities) {
                if matches!(activity, Activity::Sleeps { .. }) && battle.fighter(who).is_active() {
                    self.travel().fall_asleep(battle, who, slumber);
                }
            }
        })
    }

    /// Stands in a fight that has ended, until [`Party::regroup`].
    pub fn hold_the_field(&mut self, fight: &Battle) {
        self.battle = fight.fork();
        let members = self.members.len() as u16;
        self.play(|mut fight: Lens<Position>, _| {
            // Whoever lived through a fall into a chasm climbs out.
            for who in (0..members).map(CreatureId) {
                fight.set(who, Position { gone: false, ..fight.fighter(who).position() });
            }
            Ok(())
        });
    }

    /// Writes down what has become of each member, and starts a new battle from that alone, as loading a save does.
    pub fn regroup(&mut self) {
        let travel = self.travel();
        for (mut member, who) in std::mem::take(&mut self.members).into_iter().zip(self.battle.fighters()) {
            member.pools = who.pools().map(|pool| pool.map(|pool| pool.now));
            travel.keep(who, &mut member);
            if who.life() == Life::Dead { &mut self.fallen } else { &mut self.members }.push(member);
        }
        self.battle = camp(&self.expedition, &self.members);
    }
}

fn placements(expedition: &Expedition, members: &[Member]) -> Vec<Placement> {
    let placed = |(member, plot): (&Member, i16)| {
        let traveller = expedition.party[member.place].placement.clone();
        let mut placement = Placement { side: SideId(0), at: Square::new(plot * PLOT, 0), ..traveller };
        // The file says how it sets out, which is soon out of date.
        if member.pools != [None; 2] {
            placement.start = Default::default();
        }
        crate::rules::travel(expedition.rules()).dress(&mut placement, member, expedition);
        placement
    };
    members.iter().zip(0..).map(placed).collect()
}

fn restore(battle: &mut Battle, travel: &dyn TravelRules, members: &[Member]) {
    (0..).map(CreatureId).zip(members).for_each(|(who, member)| travel.restore(battle, who, member));
}

fn camp(expedition: &Expedition, members: &[Member]) -> Battle {
    let encounter = Encounter {
        options: expedition.options,
        sides: vec![Party::SIDE.to_owned()],
        creatures: placements(expedition, members),
        ..Encounter::new(&expedition.name, Map::new(PLOT * members.len().max(1) as i16, PLOT))
    };
    let travel = crate::rules::travel(expedition.rules());
    let mut battle = crate::rules::start_with(Arc::new(encounter), |battle| restore(battle, travel, members));
    if !members.is_empty() {
        battle.stage(CreatureId(0));
    }
    battle.take_events();
    battle
}
