//! A click on an enemy that is out of reach: the move and the attack together, once the best square has been found.

use super::aiming::{Aiming, Spot};
use super::obey::Order;
use crate::analysis::odds::{Approach, Oddsmaker};
use crate::app::background::Background;
use crate::app::screens::prelude::*;
use crate::battle::Action;
use crate::grid::Feet;

/// The branches for each square: enough to tell them apart.
const BUDGET: usize = 6_000;

#[derive(Resource, Default)]
pub struct Approaching {
    search: Background<(u64, Action, Vec<Footprint>, Option<Feet>), Option<Approach>>,
    is_wanted: bool,
    /// A click that came before the answer did, with the session's revision.
    clicked: Option<(u64, Spot)>,
}

impl Approaching {
    pub fn is_searching(&self) -> bool {
        self.is_wanted && self.search.answer().is_none()
    }

    /// To the enemy that is pointed at.
    pub fn found(&self) -> Option<&Approach> {
        self.search.answer().filter(|_| self.is_wanted)?.as_ref()
    }
}

/// It runs before the other orders are read, and keeps such a click from them.
pub fn read(
    controls: Controls,
    (session, settings, aiming): (Res<Session>, Res<Settings>, Res<Aiming>),
    (mut pointer, mut approaching): (ResMut<Pointer>, ResMut<Approaching>),
    mut orders: MessageWriter<Order>,
    mut wake: ResMut<Wake>,
) {
    let (approaching, revision) = (&mut *approaching, session.revision());
    let mut clicked = approaching.clicked.take().filter(|it| it.0 == revision && !pointer.backed_out).map(|it| it.1);
    // A search for an enemy that the pointer has left would only hold up the odds that are wanted now.
    if !std::mem::take(&mut approaching.is_wanted) && approaching.search.is_running() {
        approaching.search = default();
    }
    let Some(who) = session.actor(&settings) else { return };
    let Some(spot) = clicked.or(Spot::pointed_at(who, &pointer)) else { return };
    let Some(attack) = aiming.attack_out_of_reach(who, spot) else { return };
    approaching.is_wanted = true;
    if !controls.pressed(&Control::Extend) && std::mem::take(&mut pointer.clicked) {
        clicked = Some(spot);
    }
    let (so_far, altitude) = (aiming.path_so_far().to_vec(), aiming.altitude);
    approaching.search.ask((revision, attack.clone(), so_far.clone(), altitude), &mut wake, || {
        let (battle, players) = (session.battle().fork_later(), Some(session.players(&settings)));
        move |cancel| {
            Oddsmaker { players, budget: BUDGET, cancel, ..default() }.approach(&battle(), &attack, &so_far, altitude)
        }
    });
    match (clicked, approaching.search.answer()) {
        (None, _) => {}
        (Some(spot), None) => approaching.clicked = Some((revision, spot)),
        (Some(_), Some(Some(approach))) => drop(orders.write(Order::Approach(approach.clone()))),
        // It may still charge.
        (Some(spot), Some(None)) => {
            orders.write_batch(aiming.intent(who, spot).and_then(|intent| intent.action.ok()).map(Order::Act));
        }
    }
}
