//! `pools`: losing and regaining vitality and wounds, and what a strenuous action costs a disabled creature.

use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Vitality>("vitality", |it, _| it.max >= 0)
        .track_if::<Wounds>("wounds", |it, _| it.max > 0)
        .on(set_pool);
}

const VITALITY_PER_LEVEL: i32 = 5;

/// All of its effects that bears on the size of its pools.
#[derive(Clone, Copy, PartialEq)]
pub struct Vigor {
    constitution: Option<i32>,
    negative_levels: i32,
    withered: i32,
}

impl Vigor {
    pub fn of(who: Fighter) -> Self {
        let withered = effects::sum(who, |it| if let Change::Withered(points) = it { Some(points) } else { None });
        let constitution = scores::score(who, Ability::Constitution);
        Vigor { constitution, negative_levels: effects::negative_levels(who), withered }
    }

    /// The full pools that it leaves a creature: never less than a point of vitality for each Hit Die, and a wound.
    fn full(self, creature: &Creature) -> Pools {
        let multiplier = SizeMultiplier::of(creature.size);
        let hit_points = |score: i32| match creature.hit_dice * (score / 2) {
            listed if creature.d20().published => listed,
            rolled => multiplier.multiply(rolled),
        };
        let worth =
            |score: Option<i32>| score.map_or(Pools::ZERO, |it| Pools::new(hit_points(it), multiplier.multiply(it)));
        let plain = pools::full(creature).map(|terms| terms.map_or(0, |terms| terms.total()));
        let full = plain + worth(self.constitution) - worth(creature.abilities[Ability::Constitution as usize]);
        let vitality = (full.outer - VITALITY_PER_LEVEL * self.negative_levels).max(plain.outer.min(creature.hit_dice));
        Pools::new((vitality - self.withered).max(vitality.min(1)), full.inner.max(1))
    }
}

/// Moves both pools, and their maximums, after a change to Constitution or to its negative levels.
pub fn follow_vigor(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, was: Vigor, rule: RuleId) {
    let fighter = fight.fighter(who);
    let (now, creature) = (Vigor::of(fighter), fighter.creature());
    if now == was || fighter.life() == Life::Dead {
        return;
    }
    // What withers it has already been taken as damage.
    let (room, mut by) = (
        now.full(creature) - was.full(creature),
        Vigor { withered: was.withered, ..now }.full(creature) - was.full(creature),
    );
    let goes_negative = fighter.options().d20().health == Health::Separate && pools::of(fighter).inner.is_some();
    match fight.try_edit::<Vitality>(who) {
        Some(vitality) => {
            vitality.max = (vitality.max + room.outer).max(0);
            by.outer = if goes_negative { by.outer } else { by.outer.max(-vitality.now.max(0)) };
            by.outer = by.outer.min(vitality.max - vitality.now);
        }
        None => by.outer = 0,
    }
    match fight.try_edit::<Wounds>(who) {
        Some(wounds) => wounds.max = (wounds.max + room.inner).max(1),
        None => by.inner = 0,
    }
    let event = |left| match by.sum() > 0 {
        true => Happening::Healed { who, gained: by, left },
        false => Happening::Harmed { who, lost: by.map(i32::abs), left },
    };
    if by != Pools::ZERO {
        change(fight.lens(), flow, who, by, rule, event);
    }
}

/// Takes whatever it has left.
pub fn slay(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, rule: RuleId) {
    let fighter = fight.fighter(who);
    let lost = match pools::of(fighter) {
        Pools { inner: Some(wounds), .. } if pools::is_living(fighter) => Pools::new(0, wounds.now - dying::DEAD_AT),
        left => left.map(|pool| pool.map_or(0, |pool| pool.now)),
    };
    lose(fight.lens(), flow, who, lost, rule);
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
