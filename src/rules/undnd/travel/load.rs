//! `magic-weight`: loads on the road, and sharing them out.

use crate::battle::*;
use crate::content::Creature;
use crate::content::undnd::COINS_PER_POUND;
use crate::grid::Feet;
use crate::rules::travel::{Deed, Offer, Party, Risk, Task};

const RULE: RuleId = "magic-weight";

/// With the pounds.
pub const SHOULDER: &Task = &Task { group: "Packs", id: "take-pack", rule: RULE, hours: 0 };

pub fn coins(creature: &Creature, pack: i32) -> i32 {
    creature.burdens().map(|(_, coins)| coins).sum::<i32>().saturating_add(pack.saturating_mul(COINS_PER_POUND))
}

/// With so many more pounds in its pack.
fn speed_with(company: &Party, who: CreatureId, pounds: i32) -> Feet {
    let member = company.member(who);
    let unladen = &company.expedition.party[member.place].placement.creature;
    unladen.speed_under(coins(unladen, member.pack.saturating_add(pounds)))
}

/// For each who is slowed by its pack: anyone may take the least part of it that would let it go faster.
pub fn deeds(company: &Party) -> impl Iterator<Item = Deed> {
    let relief = |giver: Fighter| {
        let (most, speed) = (company.member(giver.id).pack.clamp(0, 255), speed_with(company, giver.id, 0));
        let helps = |pounds: &i32| speed_with(company, giver.id, -pounds) > speed;
        Some((giver.id, (1..=Some(most).filter(helps)?).find(helps)? as u8))
    };
    company.living().filter_map(relief).flat_map(|(target, pounds)| {
        let bearers = company.able().filter(move |who| who.id != target && who.creature().undnd().class.is_some());
        bearers.map(move |who| Deed { task: SHOULDER, who: who.id, target, with: [pounds, 0] })
    })
}

pub fn describe(company: &Party, deed: Deed) -> Offer {
    let pounds = i32::from(deed.with[0]);
    let change = |(who, pounds): (CreatureId, i32)| {
        let (name, before, after) =
            (company.fighter(who).name(), speed_with(company, who, 0), speed_with(company, who, pounds));
        let text = if before == after {
            format!("{name} stays at {before}.")
        } else {
            format!("{name} goes from {before} to {after}.")
        };
        Risk { text, rule: RULE, is_danger: after < before }
    };
    Offer {
        name: format!("Carry {pounds} lb of the pack"),
        risks: [(deed.target, -pounds), (deed.who, pounds)].map(change).into(),
    }
}

pub fn perform(company: &mut Party, deed: Deed) {
    company.member_mut(deed.target).pack -= i32::from(deed.with[0]);
    company.member_mut(deed.who).pack += i32::from(deed.with[0]);
}

/// Whatever speeds up one member and slows down nobody.
pub fn advice(company: &Party) -> Option<Deed> {
    deeds(company).find(|deed| speed_with(company, deed.who, deed.with[0].into()) == speed_with(company, deed.who, 0))
}

pub fn status(company: &Party, who: Fighter) -> Option<Condition> {
    let member = company.member(who.id);
    let unladen = &company.expedition.party[member.place].placement.creature;
    let (coins, speed) = (coins(unladen, member.pack), speed_with(company, who.id, 0));
    (speed < unladen.speed)
        .then(|| Condition::new(&format!("{} lb slows it to {speed}", coins.unsigned_abs().div_ceil(10)), None, RULE))
}
