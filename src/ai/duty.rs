//! What a creature is there to do: its behaviour, and its part for or against the encounter's goal.

use crate::battle::{Action, CreatureId, Fighter, Gait, Plan, Verb};
use crate::content::{Behaviour, Goal};
use crate::grid::{Feet, Footprint, Zone};

/// In percent of any other attack: one on the creature that the fight turns on.
const MARKED: i32 = 200;

/// Whether it lets its turn go by.
pub fn is_idle(me: Fighter) -> bool {
    me.is_at_peace() && !me.team().is_first() || me.is_waiting() && !me.sees_an_enemy()
}

#[derive(Clone, Copy, Default)]
pub struct Duty {
    /// The creature to attack before others.
    pub mark: Option<CreatureId>,
    /// Where it was placed, and how far from there it will go.
    post: Option<(Footprint, Feet)>,
    /// Where it has to get to.
    pub errand: Option<Zone>,
    /// Time is on the enemy's side.
    pub is_hurried: bool,
}

impl Duty {
    /// `is_stalled` is whether nothing has happened for so long that caution is no use.
    pub fn of(me: Fighter, is_stalled: bool) -> Duty {
        let post = |leash| Some((home(me), leash));
        let (is_for, none) = (me.team().is_first(), Duty::default());
        let duty = match *me.goal() {
            Goal::DefeatAll => none,
            Goal::Defeat(_) if is_for => {
                Duty { mark: me.quarry().filter(|it| !me.is_ally(*it) && !it.is_unknown()).map(|it| it.id), ..none }
            }
            Goal::Defeat(_) => {
                let hangs_back = me.quarry().is_some_and(|it| it.id == me.id) && me.allies().next().is_some();
                Duty { post: post(me.rules().speed(me)).filter(|_| hangs_back && !is_stalled), ..none }
            }
            Goal::Reach(zone) if is_for => Duty { errand: Some(zone), ..none },
            Goal::Reach(zone) => {
                let runners = me.enemies().filter(|enemy| enemy.team().is_first());
                Duty { mark: runners.min_by_key(|it| squares_to(zone, it.footprint())).map(|it| it.id), ..none }
            }
            Goal::HoldOut(_) if is_for => Duty { post: post(me.rules().speed(me)), ..none },
            Goal::HoldOut(_) => Duty { is_hurried: true, ..none },
        };
        Duty::of_behaviour(me, duty)
    }

    /// `duty`, and whatever the encounter tells this creature besides.
    pub fn of_behaviour(me: Fighter, duty: Duty) -> Duty {
        match me.placement().behaviour {
            Behaviour::Hold => {
                let has_strayed = apart(home(me), me.footprint()) > Feet::SQUARE;
                Duty { post: Some((home(me), Feet::SQUARE)), errand: has_strayed.then(|| home(me).zone()), ..duty }
            }
            Behaviour::Attack | Behaviour::Wait => duty,
        }
    }

    /// What an attack on this creature counts for, in percent.
    pub fn share(&self, target: CreatureId) -> i32 {
        if self.mark == Some(target) { MARKED } else { 100 }
    }

    /// Whether its post lets it stand there.
    pub fn allows_place(&self, there: Footprint) -> bool {
        self.post.is_none_or(|(post, leash)| apart(post, there) <= leash)
    }

    /// Whether the action keeps it by its post, or at least takes it nearer.
    pub fn allows(&self, me: Fighter, action: &Action) -> bool {
        let Some((post, leash)) = self.post else { return true };
        let body = if let Verb::Move(gait) = action.verb { me.body(gait) } else { me.footprint() };
        let off = |at| apart(post, body.moved_to(at));
        // The way back may lead away at first.
        let is_going_back = self.errand.is_some() && matches!(action.verb, Verb::Move(gait) if gait != Gait::Adjust);
        let stays = |&end| off(end) <= leash || off(end) < apart(post, me.footprint()) || is_going_back;
        !matches!(action.verb, Verb::Ready(Plan::Charge(_) | Plan::Move(_)))
            && me.rules().path_of(me, action).last().is_none_or(stays)
    }
}

fn home(me: Fighter) -> Footprint {
    Footprint::new(me.placement().at, me.placement().creature.size.side())
}

/// Between centres, since a creature may have changed its size. A diagonal counts as one.
fn apart(one: Footprint, other: Footprint) -> Feet {
    let (one, other) = (one.centre(), other.centre());
    Feet::from_squares((one.0 - other.0).abs().max((one.1 - other.1).abs()) / 2)
}

/// A diagonal counts as one.
pub fn squares_to(zone: Zone, from: Footprint) -> i32 {
    from.steps_to(Footprint::single(zone.nearest(from.at)))
}
