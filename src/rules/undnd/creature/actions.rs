//! `undnd-turn`: one action, and movement that may be split around it.

use crate::content::undnd::modifier;
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-turn";

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actions {
    pub has_action: bool,
    /// The action went on a second move.
    pub runs: bool,
    /// What is left of the attacks that the action bought.
    pub swings: SmallVec<[Swing; 4]>,
    /// A fumble has cost it its next action.
    pub forfeits: bool,
    pub is_surprised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Action,
    /// Half of its speed.
    HalfMove,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedAction(pub Option<(Plan, Trigger)>);

/// The modifier of one of its scores, as a term.
pub fn ability(who: Fighter, ability: Ability) -> Terms {
    Terms::of(ability.name(), modifier(who.creature().abilities[ability as usize]))
}

pub fn level(who: Fighter) -> i32 {
    who.creature().undnd().level()
}

pub fn can_act(who: Fighter) -> bool {
    who.is_active() && !effects::is_helpless(who) && !who.get::<Actions>().is_surprised
}

/// On land, or in the water if it has a swim speed.
pub fn speed(who: Fighter) -> Feet {
    speed_by(who, Gait::Walk)
}

pub fn speed_by(who: Fighter, gait: Gait) -> Feet {
    let listed = match (gait, totem::body(who)) {
        (Gait::Fly, body) if body.speeds.fly == Feet(0) => return Feet(0),
        (Gait::Fly, body) => body.speeds.fly,
        (Gait::Burrow, body) => body.speeds.burrow,
        (_, body) if who.swims_at(who.footprint()) => body.speeds.swim,
        (_, body) => body.speed,
    };
    slowed(who, listed)
}

pub fn slowed(who: Fighter, listed: Feet) -> Feet {
    let feet = listed + Feet(effects::modifiers(who, Affects::Speed).total());
    Feet::from_squares(senses::groping(who, feet.squares().max(0)))
}

/// How it gets about just now.
pub fn usual_gait(who: Fighter) -> Gait {
    routes::usual_gait(who, totem::body(who))
}

/// With the second move that its action could still buy.
pub fn movement_left(who: Fighter, gait: Gait) -> Feet {
    left_at(who, speed_by(who, gait))
}

pub fn left_at(who: Fighter, speed: Feet) -> Feet {
    let actions = who.get::<Actions>();
    walk::left(who, speed * (1 + i32::from(actions.has_action || actions.runs)))
}

/// How far it can go and keep its action.
pub fn free_movement_by(who: Fighter, gait: Gait) -> Feet {
    if who.get::<Actions>().runs { movement_left(who, gait) } else { walk::left(who, speed_by(who, gait)) }
}

pub fn free_movement(who: Fighter) -> Feet {
    free_movement_by(who, usual_gait(who))
}

pub fn next_swing(who: Fighter) -> Option<Swing> {
    who.get::<Actions>().swings.first().copied()
}
