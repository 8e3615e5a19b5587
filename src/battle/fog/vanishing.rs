//! A teleport leaves no trail: whoever does not see the far end has last seen the creature where it was.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::RULE;
use super::knowledge::Contact;
use super::looking::glimpse;
use crate::battle::battlefield::Battlefield;
use crate::battle::{Awareness, Fighter, Flow, Happening};
use crate::grid::Footprint;

impl Fighter<'_> {
    /// Call just before it is put `there` without crossing the ground between.
    pub fn vanish(self, flow: &mut Flow, commands: &mut Commands, there: Footprint) {
        let teams = self.field.fog.iter().filter(|fog| fog.is_true()).flat_map(|fog| fog.teams.iter().enumerate());
        for (team, known) in teams {
            let (side, who, was) = (known.lead, self.id, known.of(self.id));
            let mut eyes = self.others().filter(|it| it.team().lead == side && it.is_awake());
            let follows = |it: Fighter| it.is_aboard(who) || it.sees_from(it.footprint(), self, there);
            if was == Awareness::Unknown || side == self.team().lead || eyes.any(follows) {
                continue;
            }
            let (now, last) = (Awareness::Unknown, glimpse(self, was));
            flow.record(RULE, Happening::Sighted { side, who, was, now, glimpse: Box::new(last) });
            commands.queue(move |world: &mut World| {
                if let Some(fog) = &mut world.resource_mut::<Battlefield>().fog {
                    let contact = Contact { awareness: now, last: Some(last), has_left: true };
                    Arc::make_mut(fog).teams[team].contacts[who.index()] = contact;
                }
            });
        }
        self.riders().for_each(|rider| rider.vanish(flow, commands, there));
    }
}
