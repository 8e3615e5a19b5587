//! `fifth-aftermath`: the dying when the fight is over, and those who are left with no hit points.

use std::cmp::Reverse;

use crate::battle::*;
use crate::content::fifth::Skill;
use crate::dice::Dice;
use crate::rules::fifth::dying::{self, Dying, Linger};
use crate::rules::fifth::harm::Injury;
use crate::rules::fifth::vitality::Health;
use crate::rules::fifth::{harm, scores};
use crate::rules::travel::{Activity, Party};

const RULE: RuleId = "fifth-aftermath";
const HOURS: Dice = Dice::new(1, 4);

fn the_dying(company: &Party) -> Vec<CreatureId> {
    company.living().filter(|&who| dying::is_dying(who)).map(|who| who.id).collect()
}

/// Round by round: everyone who is up tries first aid, the best at it first, and the dying roll their saves.
pub fn see_to_the_dying(company: &mut Party) {
    while !the_dying(company).is_empty() {
        let mut helpers: Vec<_> = company.living().filter(|who| who.is_active()).collect();
        helpers.sort_by_key(|who| Reverse(scores::skill(who.creature(), Skill::Medicine).total()));
        for helper in helpers.into_iter().map(|who| who.id).collect::<Vec<_>>() {
            if let Some(&patient) = the_dying(company).first() {
                company.play(|mut fight: Lens<Dying>, flow| dying::give_first_aid(fight.lens(), flow, helper, patient));
            }
        }
        for who in the_dying(company) {
            company.play(|_: Lens, flow| {
                flow.then(Linger(who));
                Ok(())
            });
        }
    }
}

pub fn hour(company: &mut Party, who: CreatureId, _: Activity) {
    let waiting = company.member_mut(who).fifth.rallies_in.take();
    if Health::of(company.fighter(who)).hit_points > 0 {
        return;
    }
    company.member_mut(who).fifth.rallies_in = company.play(|mut fight: Lens<Injury>, flow| {
        let hours = match waiting {
            Some(hours) => hours,
            None => {
                let (rolled, hours) = flow.roll(who, "Hours", HOURS, |total| total as u8)?;
                flow.record(
                    RULE,
                    Happening::Rolls { who, purpose: "The hours until it has 1 hit point", rolled, outcome: "" },
                );
                hours
            }
        };
        if hours <= 1 {
            harm::heal(fight.lens(), flow, who, 1, "fifth-healing");
        }
        Ok((hours > 1).then(|| hours - 1))
    });
}
