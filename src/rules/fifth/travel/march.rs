//! `fifth-march`: a save for each hour of a forced march.

use crate::battle::*;
use crate::content::Ability;
use crate::rules::fifth::checks::Save;
use crate::rules::fifth::harm;
use crate::rules::fifth::harm::Injury;
use crate::rules::fifth::vitality::Health;
use crate::rules::travel::{Activity, Party, Risk};

const RULE: RuleId = "fifth-march";

fn save(who: CreatureId, hour: i32) -> Save {
    let dc = Terms::of("forced march", 10).and("for the hours past the eighth", hour);
    Save { who, source: None, ability: Ability::Constitution, dc, cover: false }
}

/// It never takes the last point of either pool.
fn worn(who: Fighter) -> Health {
    let (creature, health) = (who.creature(), Health::of(who));
    let less = |now: i32, toll: i32| (now - toll).max(now.min(1));
    match health.vitality {
        Some(now) => Health { vitality: Some(less(now, 1)), ..health }.capped(creature),
        None => Health { hit_points: less(health.hit_points, creature.hit_dice), ..health },
    }
}

pub fn hour(company: &mut Party, who: CreatureId, activity: Activity) {
    let Some(hour) = company.member_mut(who).fifth.marched.count(activity) else { return };
    company.play(|mut fight: Lens<Injury>, flow| {
        let after = worn(fight.fighter(who));
        if !save(who, hour).roll(&fight, flow, RULE, ["keeps up", "is worn down"])?
            && after != Health::of(fight.fighter(who))
        {
            harm::change(fight.lens(), flow, who, after, RULE);
        }
        Ok(())
    });
}

pub fn risk(company: &Party, hours: &[Vec<Activity>]) -> Option<Risk> {
    let forced = |who: Fighter| {
        let mut marched = company.member(who.id).fifth.marched;
        hours.iter().filter_map(|hour| marched.count(hour[who.id.index()])).collect::<Vec<_>>()
    };
    let most = company.able().map(forced).max_by_key(Vec::len)?;
    let [first, last] = [most.first()?, most.last()?].map(|&hour| save(CreatureId(0), hour).dc.total());
    let saves = match most.len() {
        1 => format!("a Constitution save at DC {first}"),
        count => format!("{count} Constitution saves each, at DC {first} to {last}"),
    };
    let toll =
        if company.able().any(|who| Health::of(who).vitality.is_some()) { "1 vitality" } else { "1 hit point a level" };
    Some(Risk::danger(format!("A forced march: {saves}. A failure costs {toll}."), RULE))
}
