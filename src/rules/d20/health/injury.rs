//! `pools`: losing and regaining vitality and wounds, and what a strenuous action costs a disabled creature.

use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Vitality>("vitality", |it, _| it.max >= 0)
        .track_if::<Wounds>("wounds", |it, _| it.max > 0)
        .on(set_pool);
}

/// Moves both pools, and their maximums, after a change to Constitution.
pub fn follow_constitution(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, was: Option<i32>, rule: RuleId) {
    let fighter = fight.fighter(who);
    let scores = was.zip(scores::score(fighter, Ability::Constitution));
    let Some((before, now)) = scores.filter(|(before, now)| before != now && fighter.life() != Life::Dead) else {
        return;
    };
    let (creature, multiplier) = (fighter.creature(), SizeMultiplier::of(fighter.creature().size));
    let hit_points = |score: i32| match creature.hit_dice * (score / 2) {
        listed if creature.d20().published => listed,
        rolled => multiplier.multiply(rolled),
    };
    let full = |score| Pools::new(hit_points(score), multiplier.multiply(score));
    let mut by = full(now) - full(before);
    let overflows = fighter.options().d20().health == Health::Overflow;
    if let Some(vitality) = fight.try_edit::<Vitality>(who) {
        vitality.max += by.outer;
        by.outer = if overflows { by.outer.max(-vitality.now.max(0)) } else { by.outer };
    }
    if let Some(wounds) = fight.try_edit::<Wounds>(who) {
        wounds.max += by.inner;
    }
    let event = |left| match now > before {
        true => Happening::Healed { who, gained: by, left },
        false => Happening::Harmed { who, lost: by.map(i32::abs), left },
    };
    change(fight.lens(), flow, who, by, rule, event);
}

/// Takes from the pools with no check of any kind, and settles what state that leaves the creature in.
pub fn lose(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, lost: Pools, rule: RuleId) {
    change(fight.lens(), flow, who, lost.map(|lost| -lost), rule, |left| Happening::Harmed { who, lost, left });
}

/// Adds to the pools, as far as they have room.
pub fn gain(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, amounts: Pools, rule: RuleId) {
    let pools = pools::of(fight.fighter(who));
    let gained = pools.zip(amounts).map(|(pool, amount)| pool.map_or(0, |pool| amount.min(pool.max - pool.now)));
    change(fight.lens(), flow, who, gained, rule, |left| Happening::Healed { who, gained, left });
}

fn change(
    mut fight: Lens<Injury>,
    flow: &mut Flow,
    who: CreatureId,
    by: Pools,
    rule: RuleId,
    event: impl FnOnce(Pools) -> Happening,
) {
    let states = |who: Fighter| [("fatigued", effects::is_fatigued(who)), ("disabled", pools::is_disabled(who))];
    let before = states(fight.fighter(who));
    let mut left = Pools::ZERO;
    if let Some(vitality) = fight.try_edit::<Vitality>(who) {
        vitality.now += by.outer;
        left.outer = vitality.now;
    }
    if let Some(wounds) = fight.try_edit::<Wounds>(who) {
        wounds.now += by.inner;
        left.inner = wounds.now;
    }
    flow.record(rule, event(left));
    dying::after_change(fight.lens(), flow, who, by.inner < 0);

    let fighter = fight.fighter(who);
    if fighter.life() == Life::Active {
        let after = states(fighter);
        for ((word, on), _) in after.into_iter().zip(before).filter(|(after, before)| after != before) {
            flow.record("overflow", Happening::Condition { who, word, on });
        }
    }
}

fn set_pool(In(SetPool { who, pool, now }): In<SetPool>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let Some(before) = pools::of(fighter).into_iter().nth(pool).flatten() else { return };
    let goes_negative = pools::is_living(fighter) && (pool == 1 || fighter.options().d20().health == Health::Separate);
    let now = now.min(before.max).max(if goes_negative { -9999 } else { 0 });
    let mut amounts = Pools::ZERO;
    amounts[pool] = (now - before.now).abs();
    if now != before.now {
        let apply = if now < before.now { lose } else { gain };
        apply(fight.lens(), &mut flow, who, amounts, "pools");
    }
}

/// A disabled creature has begun something strenuous, with this much in its two pools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strain(i32);

fn reserves(who: Fighter) -> i32 {
    pools::of(who).iter().flatten().map(|pool| pool.now).sum()
}

pub fn strain(who: Fighter, activity: Activity) -> Option<Strain> {
    let strenuous = !matches!(activity, Activity::Moving | Activity::StandingUp | Activity::Chore);
    (strenuous && pools::is_disabled(who)).then(|| Strain(reserves(who)))
}

/// The action is over. It costs a wound, unless it has left the creature better off.
pub fn pay_for_strain(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, Strain(before): Strain) {
    let fighter = fight.fighter(who);
    if fighter.is_active() && reserves(fighter) <= before {
        flow.note("pools", who, "strains its wounds");
        lose(fight.lens(), flow, who, Pools::new(0, 1), "pools");
    }
}
