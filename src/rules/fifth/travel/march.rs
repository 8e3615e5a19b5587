//! `fifth-march`: a save for each hour of a forced march.

use crate::rules::fifth::prelude::*;
use crate::rules::travel::{Activity, Party, Risk};

const RULE: RuleId = "fifth-march";

fn save(who: CreatureId, hour: i32) -> Save {
    let dc = Terms::of("forced march", 10).and("for the hours past the eighth", hour);
    Save::new(who, None, Ability::Constitution, dc)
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

pub fn hour(party: &mut Party, who: CreatureId, activity: Activity) {
    let Some(hour) = party.member_mut(who).own_mut::<State>().marched.count(activity) else { return };
    party.play(|mut fight: Lens<Injury>, flow| {
        let after = worn(fight.fighter(who));
        let keeps_up = save(who, hour).roll(&fight, flow, RULE, ["keeps up", "is worn down"])?;
        if !keeps_up && after != Health::of(fight.fighter(who)) {
            healing::change(fight.lens(), flow, who, after, RULE);
        }
        Ok(())
    });
}

pub fn risk(party: &Party, hours: &[Vec<Activity>]) -> Option<Risk> {
    let forced = |who: Fighter| {
        let mut marched = party.member(who.id).own::<State>().marched;
        hours.iter().filter_map(|hour| marched.count(hour[who.id.index()])).collect::<Vec<_>>()
    };
    let most = party.able().map(forced).max_by_key(Vec::len)?;
    let [first, last] = [most.first()?, most.last()?].map(|&hour| save(CreatureId(0), hour).dc.total());
    let saves = match most.len() {
        1 => format!("a Constitution save at DC {first}"),
        count => format!("{count} Constitution saves each, at DC {first} to {last}"),
    };
    let toll =
        if party.able().any(|who| Health::of(who).vitality.is_some()) { "1 vitality" } else { "1 hit point a level" };
    Some(Risk::danger(format!("A forced march: {saves}. A failure costs {toll}."), RULE))
}
