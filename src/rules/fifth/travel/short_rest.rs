//! `short-rest`: an hour off its feet, and the Hit Dice that a character may then spend.

use crate::content::fifth::Trait;
use crate::rules::fifth::prelude::*;
use crate::rules::travel::{Activity, Deed, Offer, Party, Risk, Task, cures};

pub const RULE: RuleId = "short-rest";

pub const REST: &Task = &Task { group: "Rest", id: "short-rest", rule: RULE, hours: 1 };
pub const HIT_DIE: &Task = &Task { group: "Rest", id: "hit-die", rule: RULE, hours: 0 };

pub fn dice_left(who: Fighter, state: &State) -> i32 {
    (who.creature().hit_dice - i32::from(state.hit_dice)).max(0)
}

fn hit_die(who: Fighter) -> Dice {
    let plus = scores::modifier(who.creature(), Ability::Constitution) as i16;
    Dice { plus, ..Dice::new(1, who.creature().fifth().hit_die as u16) }
}

/// The names of what a short rest would give it back.
fn spent_features(who: Fighter<'_>) -> impl Iterator<Item = &str> {
    let powers = who.powers().zip(who.get::<Expended>().spent().1);
    let used = powers.filter(|((_, it), uses)| it.origin == Origin::Special && *uses > 0);
    let surge = who.get::<Stance>().has_surged.then_some(Trait::ActionSurge.name());
    used.map(|((_, power), _)| power.spell.name).chain(surge)
}

fn is_rest(activity: Activity) -> bool {
    matches!(activity, Activity::Watches | Activity::Sleeps { .. })
}

pub fn hour(party: &mut Party, who: CreatureId, activity: Activity) {
    party.member_mut(who).own_mut::<State>().has_rested = is_rest(activity);
    if is_rest(activity) && spent_features(party.fighter(who)).next().is_some() {
        party.apply(|mut fight: Lens<(Expended, Stance)>, flow| {
            let fighter = fight.fighter(who);
            *fight.edit(who) = fighter.get::<Expended>().renewed(fighter.creature(), &[Origin::Special]);
            fight.edit::<Stance>(who).has_surged = false;
            flow.record(RULE, tells(who, "has its features back after a short rest", 0));
        });
    }
}

/// It could use one.
fn is_winded(party: &Party, who: Fighter) -> bool {
    let state = party.member(who.id).own::<State>();
    !state.has_rested
        && (cures::lacking(who).outer > 0 && dice_left(who, state) > 0 || spent_features(who).next().is_some())
}

pub fn risk(party: &Party, hours: &[Vec<Activity>]) -> Option<Risk> {
    let is_camp = hours.first().is_some_and(|hour| hour.iter().copied().all(is_rest));
    let text = "The first hour is a short rest: features come back, and Hit Dice can be spent after it.";
    (is_camp && party.living().any(|who| is_winded(party, who))).then(|| Risk::fact(text.into(), RULE))
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    party.able().filter_map(|who| {
        let state = party.member(who.id).own::<State>();
        let can_spend = state.has_rested && dice_left(who, state) > 0 && cures::lacking(who) != Pools::ZERO;
        let task = if can_spend { HIT_DIE } else { is_winded(party, who).then_some(REST)? };
        Some(task.by(who.id, who.id, 0))
    })
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let (who, state) = (party.fighter(deed.who), party.member(deed.who).own::<State>());
    let (name, dice, left) = (who.name(), hit_die(who), dice_left(who, state));
    if deed.task == HIT_DIE {
        let cost = format!("{name} has {left} left. A long rest gives back half of its number.");
        let risks = vec![Risk::fact(format!("It heals {dice}."), RULE), Risk::danger(cost, RULE)];
        return Offer { name: "Spend a Hit Die".into(), risks };
    }
    let mut facts = vec![format!("Everyone rests. {name} may then spend up to {left} Hit Dice, of {dice} each.")];
    facts.extend(spent_features(who).map(|feature| format!("{name} has {feature} again.")));
    Offer { name: "Take a short rest".into(), risks: facts.into_iter().map(|fact| Risk::fact(fact, RULE)).collect() }
}

/// The hour of a short rest does all its work, so only a Hit Die is left to do.
pub fn perform(party: &mut Party, Deed { task, who, .. }: Deed) {
    if task == HIT_DIE {
        party.member_mut(who).own_mut::<State>().hit_dice += 1;
        party.play(|mut fight: Lens<Injury>, flow| {
            let (rolled, points) = flow.roll(who, "Hit Die", hit_die(fight.fighter(who)), |total| total.max(0))?;
            flow.open(RULE, Happening::Rolls { who, purpose: "Healing", rolled, outcome: "" });
            healing::heal(fight.lens(), flow, who, points, "fifth-healing");
            Ok(())
        });
    }
}

/// A die that would not be wasted, or else the rest that allows one or gives back a feature.
pub fn advice(party: &Party, spare: u32) -> Option<Deed> {
    let is_worth_it = |deed: &Deed| {
        let who = party.fighter(deed.who);
        let (lacking, die) = (cures::lacking(who).outer, hit_die(who));
        match deed.task {
            HIT_DIE => 2 * lacking >= (die.least() + die.most()).max(1),
            _ => spare >= REST.hours.into() && (lacking >= die.most() || spent_features(who).next().is_some()),
        }
    };
    deeds(party).filter(is_worth_it).min_by_key(|deed| deed.task.hours)
}
