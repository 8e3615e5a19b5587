//! `undnd-damage` and `undnd-dying`: Hits soak up part of each blow, and Wounds take the rest.

use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-damage";
pub const DYING: RuleId = "undnd-dying";
pub const MORTALLY_WOUNDED: &str = "mortally wounded";
/// A minute.
const ROUNDS_TO_BLEED: u8 = 6;

/// Fatigue, wiles and scrapes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hits {
    pub now: i32,
    pub max: i32,
}

/// Real injury. The most that it can take goes with the shape that it is in.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wounds {
    pub lost: i32,
    /// The turns until it next loses a Hit, while it is mortally wounded and untreated.
    pub bleeds_in: Option<u8>,
    /// Medical skill has done what it can since it was last hurt.
    pub is_tended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Manner {
    Blow,
    /// With the most of it that may reach Wounds.
    Nonlethal(i32),
    /// Poison, a fall or a collision.
    Direct,
}

/// Damage that has got past any armor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub who: CreatureId,
    pub damage: i32,
    pub manner: Manner,
    /// The centre of what it would be knocked away from.
    pub from: Option<(i32, i32)>,
}

/// At the start of each of its turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bleeds(pub CreatureId);

/// All that a change to the pools can change.
pub type Injury = (Collapse, Hits);

/// All that changes when a creature goes down or comes to.
pub type Collapse = (Frenzy, Held, Life, Position, Posture, SavedAction, Wounds);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Knockback {
    pub who: CreatureId,
    /// What got past the armor.
    pub damage: i32,
    pub from: (i32, i32),
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Hits>("hits", |it, _| it.max > 0);
    rulebook.track_if::<Wounds>("wounds", |it, _| it.bleeds_in != Some(0));
    rulebook.on(harm).on(bleeds).on(set_pool).on(inflict);
}

pub fn pools(who: Fighter) -> Pools<Pool> {
    let (hits, most) = (who.get::<Hits>(), totem::body(who).wounds());
    Pools::new(
        Pool { name: "Hits", now: hits.now, max: hits.max },
        Pool { name: "Wounds", now: (most - who.get::<Wounds>().lost).max(0), max: most },
    )
}

pub fn left(who: Fighter) -> Pools {
    pools(who).map(|pool| pool.now)
}

fn is_living(who: Fighter) -> bool {
    !matches!(who.creature().creature_type, CreatureType::Undead | CreatureType::Construct)
}

fn absorbs_a_tenth(who: Fighter, manner: Manner) -> bool {
    manner == Manner::Direct || effects::is_helpless(who)
}

/// What each pool loses.
fn split(who: Fighter, damage: i32, manner: Manner) -> Pools {
    let Pools { outer: hits, inner: wounds } = left(who);
    let share = if absorbs_a_tenth(who, manner) { 10 } else { 2 };
    let absorbed = damage.min((hits + share - 1) / share);
    let open = match manner {
        Manner::Nonlethal(most) => most.min(wounds - 1).max(0),
        _ => wounds,
    };
    let wounding = (damage - absorbed).min(open);
    Pools::new((damage - wounding).min(hits), wounding)
}

fn harm(In(step): In<Harm>, mut fight: FightMut<(Injury, Clock, Effects)>, mut flow: Flow) {
    let Harm { who, damage, manner, from } = step;
    let fighter = fight.fighter(who);
    if fighter.life() == Life::Dead {
        return;
    }
    let (lost, is_open) = (split(fighter, damage, manner), absorbs_a_tenth(fighter, manner));
    if is_open && damage > 0 {
        let text = "Its Hits absorb only a tenth of their number";
        flow.record(RULE, detail(who, text, Terms::default()));
    }
    lose(fight.lens(), &mut flow, who, lost, RULE);
    if damage > 0 {
        fight.clock_mut().note_harm();
        effects::end(fight.lens(), &mut flow, who, &[Status::Asleep]);
        from.into_iter().for_each(|from| flow.then(Knockback { who, damage, from }));
    }
    if lost.inner > 0 {
        frenzy::feel_wound(fight.lens(), who);
    }
}

fn lose(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, lost: Pools, rule: RuleId) {
    let before = left(fight.fighter(who));
    fight.edit::<Hits>(who).now -= lost.outer;
    let wounds = fight.edit::<Wounds>(who);
    wounds.lost += lost.inner;
    wounds.is_tended &= lost == Pools::ZERO;
    flow.record(rule, Happening::Harmed { who, lost, left: left(fight.fighter(who)) });
    settle(fight.lens(), flow, who, before.inner, lost != Pools::ZERO);
}

/// No more than each pool lacks. Any healing is treatment enough to stop the bleeding.
pub fn regain(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, gained: Pools, rule: RuleId) {
    let before = pools(fight.fighter(who)).inner;
    fight.edit::<Hits>(who).now += gained.outer;
    if gained.inner > 0 {
        fight.edit::<Wounds>(who).lost = before.max - before.now - gained.inner;
    }
    let left = left(fight.fighter(who));
    flow.record(rule, Happening::Healed { who, gained, left });
    if fight.edit::<Wounds>(who).bleeds_in.take().is_some() && left.inner == 0 {
        flow.note(DYING, who, "stops bleeding");
    }
    settle(fight.lens(), flow, who, before.now, false);
}

/// What its pools make of it, and the word for that.
pub fn state(who: Fighter) -> (Life, &'static str) {
    match left(who) {
        Pools::ZERO => (Life::Dead, if is_living(who) { "dead" } else { "destroyed" }),
        Pools { outer: 0, .. } => (Life::Unconscious, if is_living(who) { "unconscious" } else { "inert" }),
        _ => (Life::Active, "conscious"),
    }
}

/// Call when a pool has changed. A fresh hurt undoes the treatment of a mortal wound.
pub fn settle(mut fight: Lens<Collapse>, flow: &mut Flow, who: CreatureId, wounds_before: i32, is_hurt: bool) {
    let fighter = fight.fighter(who);
    let ((life, word), is_mortal, can_bleed) = (state(fighter), left(fighter).inner == 0, is_living(fighter));
    let bleeding = &mut fight.edit::<Wounds>(who).bleeds_in;
    if !is_mortal || life == Life::Dead {
        *bleeding = None;
    } else if can_bleed && (is_hurt || wounds_before > 0) {
        bleeding.get_or_insert(ROUNDS_TO_BLEED);
    }
    if life != Life::Dead && is_mortal != (wounds_before == 0) {
        flow.record(DYING, Happening::Condition { who, word: MORTALLY_WOUNDED, on: is_mortal });
    }
    if fight.set(who, life) == life {
        return;
    }
    flow.record(DYING, Happening::Life { who, life, word });
    if life == Life::Active {
        room::make_room(fight.lens(), flow, who, None, DYING);
    } else {
        posture::set(fight.lens(), flow, who, Posture::Prone, DYING);
        *fight.edit(who) = Frenzy::default();
        *fight.edit(who) = SavedAction::default();
    }
    wrestling::loosen(fight.lens(), flow);
}

fn bleeds(In(Bleeds(who)): In<Bleeds>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let Some(turns) = &mut fight.edit::<Wounds>(who).bleeds_in else { return };
    *turns -= 1;
    if *turns == 0 {
        *turns = ROUNDS_TO_BLEED;
        bleed(fight.lens(), &mut flow, who, 1);
    }
}

pub fn bleed(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, minutes: i32) {
    flow.open(DYING, Happening::Note { who, text: "bleeds" });
    let hits = minutes.min(left(fight.fighter(who)).outer);
    lose(fight.lens(), flow, who, Pools::new(hits, 0), DYING);
}

/// Hits that are lost with no hurt, so that no wound opens.
pub fn tire(mut fight: Lens<Hits>, flow: &mut Flow, who: CreatureId, hits: i32, rule: RuleId) {
    fight.edit::<Hits>(who).now -= hits;
    flow.record(rule, Happening::Harmed { who, lost: Pools::new(hits, 0), left: left(fight.fighter(who)) });
}

fn set_pool(In(SetPool { who, pool, now }): In<SetPool>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let before = pools(fight.fighter(who))[pool];
    let (gain, mut change) = (now.clamp(0, before.max) - before.now, Pools::ZERO);
    change[pool] = gain.abs();
    match gain {
        ..0 => lose(fight.lens(), &mut flow, who, change, RULE),
        0 => {}
        1.. => regain(fight.lens(), &mut flow, who, change, "undnd-healing"),
    }
}

fn inflict(In(Inflict { source, target, damage }): In<Inflict>, fight: Fight, mut flow: Flow) {
    if damage > 0 {
        let from = Some(fight.fighter(source).footprint().centre());
        flow.then(Harm { who: target, damage, manner: Manner::Blow, from });
    }
}
