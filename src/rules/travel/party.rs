//! The party between fights. It stands in a battle of its own, so that the road's rules can use those of combat.

use std::sync::Arc;

use super::{Activity, Deed, Member, Offer, Pace, Risk, StoredMember};
use crate::battle::*;
use crate::content::{Creature, Encounter, Expedition, Miles, Placement, SideId, Stop, Time};
use crate::dice::Generator;
use crate::grid::{Map, Square};
use crate::rules::common::bodies::ammunition;
use crate::rules::common::turns::Perform;

/// Squares each way for each member: room for the largest, and another of that size beside it.
const PLOT: i16 = 12;

/// Starts a fight under its ruleset, once the second argument has prepared it.
type Start = fn(Arc<Encounter>, &dyn Fn(&mut Battle)) -> Battle;

pub struct Party {
    pub expedition: Arc<Expedition>,
    /// By [`CreatureId`]. The dead leave only between one order and the next.
    pub members: Vec<Member>,
    pub fallen: Vec<StoredMember>,
    pub now: Time,
    /// Among the expedition's, while the party is at one.
    pub stop: Option<usize>,
    /// Whether that stop's lock still holds.
    pub is_barred: bool,
    pub dice: Generator,
    battle: Battle,
    travel: &'static dyn TravelRules,
    start: Start,
}

impl Party {
    pub const SIDE: &str = "party";

    /// At the start of the route.
    pub(in crate::rules) fn new(
        expedition: Arc<Expedition>,
        members: Vec<Member>,
        travel: &'static dyn TravelRules,
        start: Start,
    ) -> Self {
        let (battle, now, dice) = (camp(&expedition, &members, travel, start), expedition.start, Generator::new(0));
        let fallen = Vec::new();
        Party { expedition, members, fallen, now, stop: None, is_barred: false, dice, battle, travel, start }
    }

    pub fn travel(&self) -> &'static dyn TravelRules {
        self.travel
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
        self.travel.undress(&mut bare);
        bare != *self.fighter(who).placement()
    }

    /// Those on its card that mean anything outside a fight, and those of the road.
    pub fn conditions(&self, who: CreatureId) -> Vec<Condition> {
        let mut conditions = self.battle.rules().card(self.fighter(who)).conditions;
        conditions.retain(|condition| condition.badge != Some("prone") && self.travel.shows(condition));
        conditions.extend(self.travel.status(self, who));
        conditions
    }

    pub fn member(&self, who: CreatureId) -> &Member {
        &self.members[who.index()]
    }

    pub fn stored(&self) -> Vec<StoredMember> {
        self.members.iter().map(|member| member.stored(self.expedition.rules())).collect()
    }

    pub fn member_mut(&mut self, who: CreatureId) -> &mut Member {
        &mut self.members[who.index()]
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.stop.map(|stop| &self.expedition.stops[stop])
    }

    /// Runs a rule, and the steps that it queues, with the party's dice. Any prompt among those is declined.
    pub fn play<W, T>(&mut self, rule: impl FnOnce(Lens<W>, &mut Flow) -> Asked<T>) -> T {
        self.battle.aside(&mut self.dice, rule, |_| false)
    }

    /// The same, for a rule that rolls nothing itself.
    pub fn apply<W, T>(&mut self, rule: impl FnOnce(Lens<W>, &mut Flow) -> T) -> T {
        self.play(|fight, flow| Ok(rule(fight, flow)))
    }

    /// Has `who` take an action as it would in a fight, on a fresh turn and with its target beside it.
    pub fn act(&mut self, who: CreatureId, verb: Verb, target: CreatureId, answer: impl FnMut(&Prompt) -> bool) {
        self.battle.skip_to_turn(who);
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

    /// A morning has come.
    pub fn wake(&mut self) {
        for who in self.roll_call() {
            self.apply(|fight, _| ammunition::regrow(fight, who));
        }
        self.travel.morning(self);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.battle.take_events().collect()
    }

    /// The members as they would walk into a fight, or be found by one. Their squares are yet to be chosen.
    pub fn placements(&self, activities: &[Activity]) -> Vec<Placement> {
        let mut party = placements(&self.expedition, &self.members, self.travel);
        for (placement, activity) in party.iter_mut().zip(activities) {
            if *activity == (Activity::Sleeps { armored: false }) {
                self.travel.undress(placement);
            }
        }
        party
    }

    /// A fight whose first creatures are [`Party::placements`]. Sleepers wake when `slumber` rounds are over.
    pub fn take_the_field(&self, encounter: Arc<Encounter>, activities: &[Activity], slumber: u32) -> Battle {
        (self.start)(encounter, &|battle| {
            restore(battle, self.travel, &self.members);
            for (who, activity) in (0..).map(CreatureId).zip(activities) {
                if matches!(activity, Activity::Sleeps { .. }) && battle.fighter(who).is_active() {
                    self.travel.fall_asleep(battle, who, slumber);
                }
            }
        })
    }

    /// Stands in a fight that has ended, until [`Party::regroup`].
    pub fn hold_the_field(&mut self, fight: &Battle) {
        self.battle = fight.fork();
        let members = self.members.len() as u16;
        self.apply(|mut fight: Lens<Position>, flow| {
            // Whoever lived through a fall into a chasm climbs out, and whoever is under water or earth is pulled out.
            for who in (0..members).map(CreatureId) {
                let Position { footprint, size, form, .. } = fight.fighter(who).position();
                if form != 0 {
                    flow.then(crate::rules::common::abilities::forms::Reshapes(who, 0));
                }
                fight.set(
                    who,
                    Position {
                        footprint: footprint.grounded(),
                        size,
                        gone: false,
                        submerged: false,
                        aboard: None,
                        away: false,
                        form,
                    },
                );
            }
        });
    }

    /// Writes down what has become of each member, and starts a new battle from that alone, as loading a save does.
    pub fn regroup(&mut self) {
        for (mut member, who) in std::mem::take(&mut self.members).into_iter().zip(self.battle.fighters()) {
            member.pools = who.pools().map(|pool| pool.map(|pool| pool.now));
            member.shots = ammunition::used(who);
            self.travel.keep(who, &mut member);
            match who.life() {
                Life::Dead => self.fallen.push(member.stored(self.expedition.rules())),
                _ => self.members.push(member),
            }
        }
        self.battle = camp(&self.expedition, &self.members, self.travel, self.start);
    }
}

fn placements(expedition: &Expedition, members: &[Member], travel: &dyn TravelRules) -> Vec<Placement> {
    let placed = |(member, plot): (&Member, i16)| {
        let traveller = expedition.party[member.place].placement.clone();
        let mut placement = Placement { side: SideId(0), at: Square::new(plot * PLOT, 0), ..traveller };
        // The file says how it sets out, which is soon out of date.
        if member.pools != Pools::default() {
            placement.start = Default::default();
        }
        travel.dress(&mut placement, member, expedition);
        placement
    };
    members.iter().zip(0..).map(placed).collect()
}

fn restore(battle: &mut Battle, travel: &dyn TravelRules, members: &[Member]) {
    for (who, member) in (0..).map(CreatureId).zip(members) {
        travel.restore(battle, who, member);
        battle.set_up(|fight, _| ammunition::set_used(fight, who, &member.shots));
    }
}

fn camp(expedition: &Expedition, members: &[Member], travel: &dyn TravelRules, start: Start) -> Battle {
    let encounter = Encounter {
        options: expedition.options,
        sides: vec![Party::SIDE.to_owned()],
        creatures: placements(expedition, members, travel),
        ..Encounter::new(&expedition.name, Map::new(PLOT * members.len().max(1) as i16, PLOT))
    };
    let mut battle = start(Arc::new(encounter), &|battle| restore(battle, travel, members));
    if !members.is_empty() {
        battle.skip_to_turn(CreatureId(0));
    }
    battle.take_events();
    battle
}

/// A ruleset's rules for the road and the camp. The methods with a default are for what it may lack.
pub trait TravelRules: Sync {
    /// Changes a member's sheet, before each battle that it stands in, to what the road has made of it.
    fn dress(&self, _placement: &mut Placement, _member: &Member, _expedition: &Expedition) {}

    /// Takes off what nobody sleeps in.
    fn undress(&self, _placement: &mut Placement) {}

    /// Gives a fresh creature what the member carries over. Nothing that it records is told.
    fn restore(&self, battle: &mut Battle, who: CreatureId, member: &Member);

    /// The other way. Its pools are kept already.
    fn keep(&self, who: Fighter, member: &mut Member);

    /// Before a fight begins. It wakes once this many rounds are over, if not sooner.
    fn fall_asleep(&self, _battle: &mut Battle, _who: CreatureId, _rounds: u32) {}

    /// Slowest first.
    fn paces(&self) -> &'static [Pace] {
        &[Pace::Half, Pace::Full]
    }

    /// How far it walks along a road in an hour, at full pace.
    fn speed(&self, who: Fighter) -> Miles {
        Miles(who.rules().speed(who).0.max(0) as u32 * Miles::ONE.0 / 10)
    }

    /// An hour has passed, with an activity for each member. The clock shows its end.
    fn hour(&self, party: &mut Party, activities: &[Activity]);

    /// Comes once a day: as soon after dawn as the party breaks camp or walks, and at noon at the latest.
    fn morning(&self, _party: &mut Party) {}

    /// Creatures of this kind have been met by chance. Whether the party talks its way past them.
    fn parleys(&self, _party: &mut Party, _met: &Creature) -> bool {
        false
    }

    /// The party has held the field. It still stands in that fight's battle, with its foes.
    fn after_fight(&self, _party: &mut Party) {}

    /// What these hours would cost and give. `morning` is how many of them come before the next morning, if it comes.
    fn risks(&self, party: &Party, hours: &[Vec<Activity>], morning: Option<usize>) -> Vec<Risk>;

    /// All that anyone could do just now.
    fn deeds(&self, party: &Party) -> Vec<Deed>;

    fn describe(&self, party: &Party, deed: Deed) -> Offer;

    /// One of [`TravelRules::deeds`], once its hours have passed undisturbed.
    fn perform(&self, party: &mut Party, deed: Deed);

    /// The deed that a sensible party would do next. `spare` is the hours that it can afford to spend.
    fn advice(&self, party: &Party, spare: u32) -> Option<Deed>;

    /// The hours that a sensible party would stay where it is before it walks on.
    fn breather(&self, _party: &Party) -> u8 {
        0
    }

    /// Whether it would sleep through those hours.
    fn naps(&self, _who: Fighter) -> bool {
        false
    }

    /// The hours that would finish a broken night, where it matters that it is finished.
    fn sleep_owed(&self, _party: &Party, _who: CreatureId) -> u8 {
        0
    }

    /// Whether a condition on a card means anything between fights.
    fn shows(&self, _condition: &Condition) -> bool {
        true
    }

    /// What the road has done to it, beyond what its card shows.
    fn status(&self, party: &Party, who: CreatureId) -> Vec<Condition>;
}
