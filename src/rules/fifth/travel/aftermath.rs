//! `fifth-aftermath`: the dying when the fight is over, and those who are left with no hit points.

use std::cmp::Reverse;

use crate::content::fifth::Skill;
use crate::rules::fifth::prelude::*;
use crate::rules::travel::{Activity, Party};

const RULE: RuleId = "fifth-aftermath";
const HOURS: Dice = Dice::new(1, 4);

fn the_dying(party: &Party) -> Vec<CreatureId> {
    party.living().filter(|&who| dying::is_dying(who)).map(|who| who.id).collect()
}

/// Round by round: everyone who is up tries first aid, the best at it first, and the dying roll their saves.
pub fn see_to_the_dying(party: &mut Party) {
    while !the_dying(party).is_empty() {
        let mut helpers: Vec<_> = party.living().filter(|who| who.is_active()).collect();
        helpers.sort_by_key(|who| Reverse(scores::skill(who.creature(), Skill::Medicine).total()));
        for helper in helpers.into_iter().map(|who| who.id).collect::<Vec<_>>() {
            if let Some(&patient) = the_dying(party).first() {
                party.play(|fight, flow| dying::give_first_aid(fight, flow, helper, patient));
            }
        }
        for who in the_dying(party) {
            party.apply(|_: Lens, flow| flow.then(Linger(who)));
        }
    }
}

pub fn hour(party: &mut Party, who: CreatureId, _: Activity) {
    let waiting = party.member_mut(who).own_mut::<State>().rallies_in.take();
    if Health::of(party.fighter(who)).hit_points > 0 {
        return;
    }
    party.member_mut(who).own_mut::<State>().rallies_in = party.play(|mut fight: Lens<Injury>, flow| {
        let hours = match waiting {
            Some(hours) => hours,
            None => {
                let (rolled, hours) = flow.roll(who, "Hours", HOURS, |total| total as u8)?;
                let purpose = "The hours until it has 1 hit point";
                flow.record(RULE, Happening::Rolls { who, purpose, rolled, outcome: "" });
                hours
            }
        };
        if hours <= 1 {
            healing::heal(fight.lens(), flow, who, 1, "fifth-healing");
        }
        Ok((hours > 1).then(|| hours - 1))
    });
}
