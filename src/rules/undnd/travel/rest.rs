//! `undnd-sleep` and `undnd-march`: what each hour gives back or takes.

use crate::content::undnd::NIGHT;
use crate::rules::travel::{Activity, Party, Risk, cures};
use crate::rules::undnd::prelude::*;

const SLEEP: RuleId = "undnd-sleep";
const MARCH: RuleId = "undnd-march";
pub const NAP: u8 = 2;

/// What comes of some hours, before the limits of the pools.
#[derive(Clone, Copy, Default)]
struct Gains {
    points: i32,
    hits: i32,
    wounds: i32,
    /// Hits lost to a forced march.
    toll: i32,
}

impl Gains {
    fn add_hour(&mut self, who: Fighter, state: &mut State, activity: Activity) {
        let creature = who.creature();
        if state.marched.count(activity).is_some() {
            self.toll += creature.hit_dice;
        }
        let Activity::Sleeps { armored } = activity else { return };
        // Each hour's share is a difference of running totals, so that no fraction is lost.
        let before = i32::from(state.slept) % NIGHT;
        let share = |whole: i32| whole * (before + 1) / NIGHT - whole * before / NIGHT;
        self.points += creature.points_after_sleep(0, before + 1) - creature.points_after_sleep(0, before);
        self.hits +=
            if armored && creature.undnd().armor.is_some() { 0 } else { share((creature.usual_hits() + 1) / 2) };
        self.wounds += share(1);
        state.slept = ((before + 1) % NIGHT) as u8;
    }

    fn within_limits(self, who: Fighter) -> Gains {
        let Pools { outer: hits, inner: wounds } = cures::lacking(who);
        Gains {
            points: self.points.min(who.creature().casting_points() - who.get::<CastingPoints>().left),
            hits: self.hits.min(hits),
            wounds: self.wounds.min(wounds),
            toll: self.toll.min(health::left(who).outer - 1).max(0),
        }
    }
}

pub fn hour(party: &mut Party, who: CreatureId, activity: Activity) {
    let (mut state, mut change) = (party.member(who).own::<State>().clone(), Gains::default());
    change.add_hour(party.fighter(who), &mut state, activity);
    let Gains { points, hits, wounds, toll } = change.within_limits(party.fighter(who));
    *party.member_mut(who).own_mut::<State>() = state;
    party.apply(|mut fight: Lens<(Injury, CastingPoints)>, flow| {
        if points > 0 {
            fight.edit::<CastingPoints>(who).left += points;
            let (text, n) = ("sleeps, and has casting points again: {n} in all", fight.edit::<CastingPoints>(who).left);
            flow.record(spells::POINTS, tells(who, text, n));
        }
        if hits + wounds > 0 {
            health::regain(fight.lens(), flow, who, Pools::new(hits, wounds), SLEEP);
        }
        if toll > 0 {
            health::tire(fight.lens(), flow, who, toll, MARCH);
        }
    });
}

pub fn risks(party: &Party, hours: &[Vec<Activity>]) -> Vec<Risk> {
    let (mut gains, mut tolls, mut is_cramped) = (Vec::new(), Vec::new(), false);
    for who in party.living() {
        let (mut state, mut change) = (party.member(who.id).own::<State>().clone(), Gains::default());
        for activity in hours.iter().map(|hour| hour[who.id.index()]) {
            change.add_hour(who, &mut state, activity);
            is_cramped |= activity == Activity::Sleeps { armored: true } && who.creature().undnd().armor.is_some();
        }
        let Gains { points, hits, wounds, toll } = change.within_limits(who);
        let parts = [(hits, "Hit"), (wounds, "Wound"), (points, "casting point")].into_iter().filter(|it| it.0 > 0);
        let parts: Vec<_> = parts.map(|(count, unit)| counted(count, unit)).collect();
        let text = format!("{} regains {}.", who.name(), parts.join(", "));
        gains.extend((!parts.is_empty()).then(|| Risk::fact(text, SLEEP)));
        tolls.extend((toll > 0).then(|| format!("{} {toll}", who.name())));
    }
    gains.extend(is_cramped.then(|| Risk::danger("Sleep in armor restores no Hits.".into(), SLEEP)));
    let text = format!("A forced march costs Hits: {}.", tolls.join(", "));
    gains.extend((!tolls.is_empty()).then(|| Risk::danger(text, MARCH)));
    gains
}

pub fn counted(count: i32, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

pub fn status(who: Fighter) -> Option<Condition> {
    let (left, most) = (who.get::<CastingPoints>().left, who.creature().casting_points());
    (most > 0).then(|| Condition::new(&format!("{left} of {most} casting points"), None, spells::POINTS))
}

/// A caster with under a quarter of its points.
pub fn needs_a_nap(who: Fighter) -> bool {
    4 * who.get::<CastingPoints>().left < who.creature().casting_points()
}
