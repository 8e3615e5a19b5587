//! `magic-weight`: loads on the road, and sharing them out.

use crate::content::undnd::COINS_PER_POUND;
use crate::rules::travel::{Deed, Offer, Party, Risk, Task};
use crate::rules::undnd::prelude::*;

const RULE: RuleId = "magic-weight";

/// With the pounds.
pub const SHOULDER: &Task = &Task { group: "Packs", id: "take-pack", rule: RULE, hours: 0 };

pub fn coins(creature: &Creature, pack: i32) -> i32 {
    creature.burdens().map(|(_, coins)| coins).sum::<i32>().saturating_add(pack.saturating_mul(COINS_PER_POUND))
}

/// With so many more pounds in its pack.
fn speed_with(party: &Party, who: CreatureId, pounds: i32) -> Feet {
    let member = party.member(who);
    let unladen = &party.expedition.party[member.place].placement.creature;
    unladen.speed_under(coins(unladen, member.pack.saturating_add(pounds)))
}

/// For each who is slowed by its pack: anyone may take the least part of it that would let it go faster.
pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    let relief = |giver: Fighter| {
        let (most, speed) = (party.member(giver.id).pack.clamp(0, 255), speed_with(party, giver.id, 0));
        let helps = |pounds: &i32| speed_with(party, giver.id, -pounds) > speed;
        Some((giver.id, (1..=Some(most).filter(helps)?).find(helps)? as u8))
    };
    party.living().filter_map(relief).flat_map(|(target, pounds)| {
        let bearers = party.able().filter(move |who| who.id != target && who.creature().undnd().class.is_some());
        bearers.map(move |who| SHOULDER.by(who.id, target, pounds))
    })
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let pounds = i32::from(deed.with[0]);
    let change = |(who, pounds): (CreatureId, i32)| {
        let (before, after) = (speed_with(party, who, 0), speed_with(party, who, pounds));
        let change =
            if before == after { format!("stays at {before}") } else { format!("goes from {before} to {after}") };
        Risk { text: format!("{} {change}.", party.fighter(who).name()), rule: RULE, is_danger: after < before }
    };
    let risks = [(deed.target, -pounds), (deed.who, pounds)].map(change).into();
    Offer { name: format!("Carry {pounds} lb of the pack"), risks }
}

pub fn perform(party: &mut Party, deed: Deed) {
    party.member_mut(deed.target).pack -= i32::from(deed.with[0]);
    party.member_mut(deed.who).pack += i32::from(deed.with[0]);
}

/// Whatever speeds up one member and slows down nobody.
pub fn advice(party: &Party) -> Option<Deed> {
    deeds(party).find(|deed| speed_with(party, deed.who, deed.with[0].into()) == speed_with(party, deed.who, 0))
}

pub fn status(party: &Party, who: Fighter) -> Option<Condition> {
    let member = party.member(who.id);
    let unladen = &party.expedition.party[member.place].placement.creature;
    let (coins, speed) = (coins(unladen, member.pack), speed_with(party, who.id, 0));
    (speed < unladen.speed)
        .then(|| Condition::new(&format!("{} lb slows it to {speed}", coins.unsigned_abs().div_ceil(10)), None, RULE))
}
