//! Stalking from the ethereal plane, and lying in wait for one that does.

use crate::ai::standing::health;
use crate::ai::{Idea, duty};
use crate::battle::ether::{COME_BACK, ROAM};
use crate::battle::{Action, Fighter, Gait, Plan, Verb, When};
use crate::content::Status;
use crate::grid::{Feet, Footprint, Reach};

/// With the fight quiet for this many rounds it comes back wherever it is, long before a draw is due.
const PATIENCE: u32 = 4;

/// No ethereal move is longer, in squares.
const FARTHEST: i16 = 24;

/// For one that roams: it goes up to an enemy, and comes back there while it still has its action.
pub fn stalk(me: Fighter) -> Option<Idea> {
    if !me.rules().budget(me).can_act {
        return None;
    }
    let is_patient = me.clock().quiet_rounds() < PATIENCE;
    let back = || Some(Verb::Own(COME_BACK, 0).unaimed()).filter(|it| me.legal(it).is_ok());
    match ambush(me).filter(|&there| there != me.footprint() && is_patient) {
        Some(_) if me.available(Verb::Own(ROAM, 0)).is_err() => None,
        Some(there) if let Some(action) = toward(me, there) => Some(Idea { action, motive: "steal up on an enemy" }),
        _ => back().map(|action| Idea { action, motive: "come back and strike" }),
    }
}

/// The nearest free place from which it would reach an enemy, for choice one that it can hurt and that has least left.
fn ambush(me: Fighter) -> Option<Footprint> {
    let (map, here, rules) = (me.map(), me.footprint(), me.rules());
    let reach = Reach::natural(me.natural_reach().max(Feet::SQUARE));
    let places = me.enemies().filter(|&foe| !me.spares(foe)).flat_map(|foe| {
        let near = here.near(foe.footprint(), reach.far.squares() as i16).within(map.zone());
        let near = near.into_iter().flat_map(move |zone| me.compass().scan(zone));
        let grounded = near.map(move |at| here.grounded().moved_to(at));
        let open = grounded.filter(move |&it| map.can_stand(it) && (!map.is_afloat(it) || me.has_swim_speed()));
        let serves = move |&there: &Footprint| {
            let place = map.place(there);
            reach.covers(place, foe.place()) && map.sees(place, foe.place()) && rules.has_room(me, there)
        };
        let (is_proof, left) = (!rules.can_hurt(me, foe), health(foe).0);
        let own = Some(here).filter(|it| it.height.is_some());
        own.into_iter().chain(open).filter(serves).map(move |there| ((is_proof, apart(here, there), left), there))
    });
    places.min_by_key(|it| it.0).map(|it| it.1)
}

fn apart(one: Footprint, other: Footprint) -> i32 {
    i32::from(one.at.x - other.at.x).pow(2) + i32::from(one.at.y - other.at.y).pow(2)
}

/// The move that takes it nearest to a place, if any takes it nearer than it is.
fn toward(me: Fighter, goal: Footprint) -> Option<Action> {
    let here = me.footprint();
    let places = me.compass().scan(here.near(here, FARTHEST).within(me.map().zone())?).map(|at| goal.moved_to(at));
    let mut nearer = Vec::from_iter(places.filter(|&it| it == goal || apart(it, goal) < apart(here, goal)));
    nearer.sort_by_key(|&it| apart(it, goal));
    nearer.into_iter().map(|there| Verb::Own(ROAM, 0).onto(there)).find(|action| me.legal(action).is_ok())
}

/// With no enemy on the map and one that roams, it closes in on that one and readies a blow for when it strikes.
pub fn await_return(me: Fighter) -> Option<Idea> {
    if !me.may_be(Status::Ethereal) || me.enemies().next().is_some() || duty::is_idle(me) {
        return None;
    }
    let (map, rules) = (me.map(), me.rules());
    let lurkers = me.others().filter(|&it| me.is_enemy(it) && it.roams());
    let lurker = lurkers.min_by_key(|it| me.place().distance(it.place()))?;
    let (weapon, budget) = (rules.weapon(me)?, rules.budget(me));
    let close_in = |reach: Reach| {
        let gap = |there| map.place(there).distance(lurker.place()).max(reach.far);
        let paths = rules.paths(me, Gait::Walk, &[]);
        let places = paths.reached().filter_map(|at| Some((me.footprint().moved_to(at), paths.cost(at)?.feet())));
        let free = places.filter(|&(there, far)| {
            far <= budget.approach && rules.has_room(me, there) && !there.overlaps(lurker.footprint())
        });
        let (there, _) = free.min_by_key(|&(there, far)| (gap(there), far, me.compass().rank(there)))?;
        Some(Gait::Walk.along(paths.path(there.at)?)).filter(|_| gap(there) < gap(me.footprint()))
    };
    let walk = rules.reach(me, weapon).filter(|_| budget.approach > Feet(0) && !me.is_flying()).and_then(close_in);
    let action =
        walk.into_iter().chain([Plan::Attack(weapon).when(None, When::Attacks)]).find(|it| me.legal(it).is_ok());
    action.map(|action| Idea { action, motive: "be ready for the one that is ethereal" })
}
