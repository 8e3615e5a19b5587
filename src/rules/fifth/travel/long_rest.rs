//! `long-rest` and `fifth-recovery`: what a night in camp gives back, once a day.

use super::state::Night;
use crate::rules::fifth::prelude::*;
use crate::rules::travel::{Activity, Party, Risk};

const RULE: RuleId = "long-rest";
pub const RECOVERY: RuleId = "fifth-recovery";
/// In hours: of the rest, of the sleep in it, and from the end of one to the end of the next.
const LENGTH: u8 = 8;
const SLEEP: u8 = 6;
const INTERVAL: u8 = 24;

impl Night {
    /// Counts an hour. If that ends a long rest, gives whether it was slept in armor.
    fn count(&mut self, who: Fighter, activity: Activity) -> Option<bool> {
        let wait = self.wait.saturating_sub(1);
        let (slept, armored) = match activity {
            Activity::Sleeps { armored } => {
                (1, armored && scores::unarmored(who.creature()) < who.creature().fifth().armor_class)
            }
            _ => (0, false),
        };
        let rests = matches!(activity, Activity::Sleeps { .. } | Activity::Watches) && Health::of(who).hit_points > 0;
        let (hours, slept) = (self.hours.saturating_add(1), self.slept.saturating_add(slept));
        let was_armored = self.was_armored || armored;
        let is_over = rests && hours >= LENGTH && slept >= SLEEP && wait == 0;
        *self = match is_over {
            true => Night { wait: INTERVAL, ..Night::default() },
            false if rests => Night { hours, slept, was_armored, wait },
            false => Night { wait, ..Night::default() },
        };
        is_over.then_some(was_armored)
    }
}

/// Vitality comes first, since it raises the maximum.
fn rested(who: Fighter) -> Health {
    let (creature, health) = (who.creature(), Health::of(who));
    let vitality = health.vitality.map(|now| (now + vitality::rested(creature)).min(vitality::full_vitality(creature)));
    Health { hit_points: creature.fifth().hit_points, vitality, withered: 0 }.capped(creature)
}

fn dice_regained(party: &Party, who: Fighter, was_armored: bool) -> u8 {
    let half = if was_armored { 0 } else { (who.creature().hit_dice / 2).max(1) as u8 };
    half.min(party.member(who.id).own::<State>().hit_dice)
}

pub fn hour(party: &mut Party, who: CreatureId, activity: Activity) {
    let mut night = party.member(who).own::<State>().night;
    let ended = night.count(party.fighter(who), activity);
    party.member_mut(who).own_mut::<State>().night = night;
    let Some(was_armored) = ended else { return };
    let dice = dice_regained(party, party.fighter(who), was_armored);
    party.member_mut(who).own_mut::<State>().hit_dice -= dice;
    party.apply(|mut fight: Lens<(Injury, Expended)>, flow| {
        let text =
            if dice > 0 { "finishes a long rest, and regains {n} of its Hit Dice" } else { "finishes a long rest" };
        flow.open(RULE, tells(who, text, dice.into()));
        let fighter = fight.fighter(who);
        let (before, after) = (Health::of(fighter), rested(fighter));
        let renewed = fighter.get::<Expended>().renewed(fighter.creature(), &[Origin::Spell, Origin::Special]);
        *fight.edit(who) = renewed;
        if after != before {
            healing::change(fight.lens(), flow, who, after, RECOVERY);
        }
    });
}

pub fn risks(party: &Party, hours: &[Vec<Activity>]) -> Vec<Risk> {
    let (mut risks, mut rested_at_last, mut restless) = (Vec::new(), Vec::new(), Vec::new());
    for who in party.living() {
        let mut night = party.member(who.id).own::<State>().night;
        let plan = hours.iter().map(|hour| hour[who.id.index()]);
        let Some(was_armored) = plan.clone().find_map(|activity| night.count(who, activity)) else {
            restless.extend(plan.clone().any(|it| matches!(it, Activity::Sleeps { .. })).then_some(who.name()));
            continue;
        };
        rested_at_last.push(who.name());
        let gained = rested(who).pools() - Health::of(who).pools();
        let dice = dice_regained(party, who, was_armored);
        let gains = [(gained.outer, "hit points"), (gained.inner, "vitality"), (dice.into(), "Hit Dice")];
        let gains: Vec<_> =
            gains.iter().filter(|gain| gain.0 > 0).map(|(count, unit)| format!("+{count} {unit}")).collect();
        let text = format!("{}: {}.", who.name(), gains.join(", "));
        risks.extend((!gains.is_empty()).then(|| Risk::fact(text, RECOVERY)));
        risks.extend(was_armored.then(|| Risk::danger(format!("In armor, {} regains no Hit Dice.", who.name()), RULE)));
    }
    if !rested_at_last.is_empty() {
        let whom = if restless.is_empty() { "everyone who sleeps".to_owned() } else { rested_at_last.join(", ") };
        risks.insert(0, Risk::fact(format!("A long rest for {whom}, with all spell slots back."), RULE));
    }
    if !restless.is_empty() {
        let needs = format!("It takes 1 hit point, {LENGTH} hours with {SLEEP} asleep, and {INTERVAL} since the last");
        risks.push(Risk::danger(format!("No long rest for {}. {needs}.", restless.join(", ")), RULE));
    }
    risks
}
