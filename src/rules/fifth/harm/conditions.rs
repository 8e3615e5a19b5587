//! `fifth-conditions` and `fifth-concentration`: how an effect begins, and what ends it.

use crate::content::fifth::condition_name;
use crate::content::{Circumstance, Ending, Occasion, lasting};
use crate::rules::common::effects::Lasting;
use crate::rules::common::growing;
use crate::rules::fifth::prelude::*;

/// All that an effect can change as it begins.
pub type Affliction = (Effects, Grappled);

/// `who` has taken this much damage.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Concentrate {
    pub who: CreatureId,
    pub source: Option<CreatureId>,
    pub damage: i32,
}

/// A hold has ended, or somebody has fallen: ends what lasted only until then.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Released;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct ShakeOff(CreatureId, Effect);

/// It is lured, and about to set off.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Balks(pub CreatureId);

/// A modifier to one save has been added to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UsedUp(pub CreatureId, pub Effect);

/// Its size or its substance has changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Transforms(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Effects>("effects", |it, who| it.0.iter().all(|it| (it.source, it.timer).fits(who)));
    rulebook.track::<Bound>("bound").on(concentrate).on(shake_off).on(balks).on(released).on(transforms).on(used_up);
}

fn used_up(In(UsedUp(who, effect)): In<UsedUp>, mut fight: FightMut<Effects>, mut flow: Flow) {
    lift(fight.lens(), &mut flow, who, |_, it| *it == effect);
}

fn is_bodily(effect: &Effect) -> bool {
    matches!(effect.change, Change::Status(Status::Petrified) | Change::Modifier(Affects::Size, _))
}

pub fn lay(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect) {
    let fighter = fight.fighter(who);
    let is_rolled =
        matches!(effect.written(fighter).map(|it| &it.kind), Some(EffectKind::Modifier { dice: Some(_), .. }));
    let is_news = effects::all(fighter).iter().all(|old| old.name != effect.name);
    let is_delayed = effect.granted(fighter).is_some_and(|it| fighter.borne(it).spell.when == Occasion::Ends);
    let what = match effect.change {
        Change::Status(status) if effects::shrugs_off(fighter, status, Some(fighter.other(effect.source))) => {
            return flow.note(Effect::RULE, who, "is immune to that condition");
        }
        Change::Status(status) => Some(Happening::Condition { who, word: condition_name(status), on: true }),
        Change::Modifier(Affects::Size, _) => None,
        Change::Modifier(Affects::Defense, value) if !is_rolled => {
            Some(Happening::Gains { who, value, to: "armor class" })
        }
        Change::Modifier(affects, value) if !is_rolled => Some(Happening::Gains { who, value, to: affects.name() }),
        Change::Temporary(points) => Some(tells(who, "has {n} temporary hit points", points)),
        _ => (is_news && !is_delayed).then(|| tells(who, lasting(format!("is under {}", effect.name)), 0)),
    };
    // The same from another source takes its place too, so that two of a kind do not burn one victim twice.
    let is_twin = |old: &Effect| match (old.granted(fighter), effect.granted(fighter)) {
        (Some(old), Some(new)) => !is_delayed && fighter.borne(old).spell == fighter.borne(new).spell,
        _ => old.goes_with(&effect) && old.change == effect.change,
    };
    let stacks = effect.written(fighter).is_some_and(|it| it.fifth.stacks);
    let kept = effects::all(fighter).iter().copied().filter(|old| stacks || !is_twin(old));
    fight.edit::<Effects>(who).0 = kept.chain([effect]).collect();
    what.into_iter().for_each(|what| _ = flow.record(Effect::RULE, what));
    if effect.change == Change::Status(Status::Blinded) {
        flow.then(senses::Blinds);
    }
    if is_bodily(&effect) {
        flow.then(Transforms(who));
    }
    if !effects::can_act(fight.fighter(who)) {
        incapacitate(fight.lens(), flow, who);
    }
}

/// Takes away those that `ends` picks, and gives them.
pub fn lift(
    mut fight: Lens<Effects>,
    flow: &mut Flow,
    who: CreatureId,
    ends: impl Fn(Fighter, &Effect) -> bool,
) -> SmallVec<[Effect; 2]> {
    let fighter = fight.fighter(who);
    let gone: SmallVec<_> = effects::all(fighter).iter().copied().filter(|it| ends(fighter, it)).collect();
    if !gone.is_empty() {
        Effects::lift(fight.lens(), flow, who, |it| gone.contains(it));
    }
    if gone.iter().any(is_bodily) {
        flow.then(Transforms(who));
    }
    gone
}

/// Ends what lasts only until this has happened to it.
pub fn end_on(fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, ending: Ending) {
    lift(fight, flow, who, |who, effect| effect.ends_with(who, ending));
}

/// They run their course, which sets off those that wait for that.
fn run_out(mut fight: Lens<Effects>, flow: &mut Flow, ends: impl Fn(&Effect) -> bool) {
    let under = fight.fighters().filter(|&who| effects::all(who).iter().any(&ends)).map(|who| who.id);
    for who in under.collect::<SmallVec<[_; 4]>>() {
        let gone = lift(fight.lens(), flow, who, |_, effect| ends(effect));
        let fighter = fight.fighter(who);
        let due = gone.iter().filter_map(|it| it.granted(fighter));
        for borne in due.filter(|&it| fighter.borne(it).spell.when == Occasion::Ends) {
            flow.then(Arises { bearer: who, borne, other: None });
        }
    }
}

pub fn end_concentration(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId) {
    run_out(fight.lens(), flow, |effect| effect.needs_concentration && effect.source == who);
    zones::end(fight.fighter(who), flow, |area| area.is_kept_up && area.borne.source == who);
}

/// Whoever cannot act keeps up no spell and no hold.
pub fn incapacitate(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId) {
    end_concentration(fight.lens(), flow, who);
    grapple::loosen(fight.lens(), flow);
    check_sources(fight.lens(), flow);
}

/// Whether what it lasts until has come about.
pub fn has_lapsed(who: Fighter, effect: &Effect) -> bool {
    let source = who.other(effect.source);
    let is_held = || [Circumstance::Held, Circumstance::Swallowed].iter().any(|&it| Fifth.is_in(who, it, Some(source)));
    effect.ends_with(who, Ending::SourceFalls) && !source.is_active()
        || effect.ends_with(who, Ending::Released) && !is_held()
        || effect.ends_with(who, Ending::OutOfRange)
            && effect.borne(who).is_some_and(|it| sequels::is_out_of_range(who, it))
}

pub fn check_sources(mut fight: Lens<Effects>, flow: &mut Flow) {
    let lapsing = fight.fighters().filter(|&who| effects::all(who).iter().any(|it| has_lapsed(who, it)));
    for who in lapsing.map(|who| who.id).collect::<SmallVec<[_; 4]>>() {
        lift(fight.lens(), flow, who, has_lapsed);
    }
}

fn released(_: In<Released>, mut fight: FightMut<Effects>, mut flow: Flow) {
    check_sources(fight.lens(), &mut flow);
}

/// What is timed by one that takes no more turns ends a round late.
pub fn expire(mut fight: Lens<Effects>, flow: &mut Flow, starting: CreatureId) {
    let round = fight.clock().round;
    run_out(fight.lens(), flow, |it| it.until < round + u32::from(it.timer.unwrap_or(it.source) == starting));
    check_sources(fight.lens(), flow);
}

pub fn turn_ends(who: Fighter, flow: &mut Flow) {
    let shakable = || effects::all(who).iter().filter(|it| it.shaken_off_by.is_some());
    for (place, &effect) in shakable().enumerate() {
        if !shakable().take(place).any(|earlier| earlier.goes_with(&effect)) {
            flow.then(ShakeOff(who.id, effect));
        }
    }
}

/// A new save against a lure that allows them, unless it is that of `by`.
pub fn jolt(who: Fighter, flow: &mut Flow, by: Option<CreatureId>) {
    let lures =
        effects::all(who).iter().filter(|it| it.change == Change::Status(Status::Lured) && Some(it.source) != by);
    lures.for_each(|&effect| flow.then(ShakeOff(who.id, effect)));
}

fn balks(In(Balks(who)): In<Balks>, fight: Fight, mut flow: Flow) {
    if crate::rules::common::abilities::urges::is_lured_into_harm(fight.fighter(who)) {
        jolt(fight.fighter(who), &mut flow, None);
    }
}

/// Those others who are under this effect of an ability, if they are the `most` that can be.
pub fn crowd(on: Fighter, borne: Borne, place: usize) -> SmallVec<[CreatureId; 4]> {
    let Some(most) = on.borne(borne).spell.effects[place].fifth.most else { return SmallVec::new() };
    let is_it = |it: &Effect| it.borne(on) == Some(borne) && it.power.is_some_and(|it| usize::from(it.place) == place);
    let under = on.others().filter(|&it| !targeting::is_out(it) && effects::all(it).iter().any(is_it));
    Some(SmallVec::from_iter(under.map(|it| it.id))).filter(|all| all.len() as i32 >= most).unwrap_or_default()
}

fn shake_off(In(ShakeOff(who, effect)): In<ShakeOff>, mut fight: FightMut<Effects>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let is_held = effects::all(fighter).contains(&effect) && !targeting::is_out(fighter);
    let Some((ability, dc)) = effect.shaken_off_by.filter(|_| is_held) else { return Ok(()) };
    let sheet = effect.borne(fighter).map(|it| fighter.borne(it).spell.fifth());
    let source = Some(fighter.other(effect.source)).filter(|it| it.is_here());
    if sheet.is_some_and(|it| !fighter.meets(&it.save_again_if, source)) {
        return Ok(());
    }
    let needed = sheet.and_then(|it| it.saves_needed);
    let mut save = Save::new(who, Some(effect.source), ability, Terms::of(effect.name, dc));
    (save.against, save.is_repeated) = (effect.borne(fighter), true);
    save.condition = if let Change::Status(status) = effect.change { Some(status) } else { None };
    let outcomes =
        if needed.is_some() { ["a success", "a failure"] } else { ["shakes it off", "does not shake it off"] };
    let passed = save.roll(&fight, &mut flow, "fifth-conditions", outcomes)?;
    if needed.map_or(passed, |needed| count_save(fight.lens(), &mut flow, who, effect, passed, needed)) {
        lift(fight.lens(), &mut flow, who, |_, held| held.goes_with(&effect));
        effect
            .borne(fight.fighter(who))
            .into_iter()
            .for_each(|it| tally::note_saved(fight.fighter(who), &mut flow, it));
    }
    Ok(())
}

/// Whether that is the last of the successes that end it.
fn count_save(
    mut fight: Lens<Effects>,
    flow: &mut Flow,
    who: CreatureId,
    of: Effect,
    passed: bool,
    needed: u8,
) -> bool {
    let mut saves = of.power.map_or([0; 2], |it| it.saves);
    saves[usize::from(!passed)] = saves[usize::from(!passed)].saturating_add(1);
    for effect in fight.edit::<Effects>(who).0.iter_mut().filter(|it| it.goes_with(&of)) {
        effect.power.iter_mut().for_each(|it| it.saves = saves);
        effect.shaken_off_by.take_if(|_| saves[1] >= needed);
    }
    if saves[1] >= needed {
        flow.note("fifth-conditions", who, "has no more saves against it");
    }
    saves[0] >= needed
}

fn concentrate(In(step): In<Concentrate>, mut fight: FightMut<Effects>, mut flow: Flow) -> Asked {
    let Concentrate { who, source, damage } = step;
    if effects::concentration(fight.fighter(who)).is_none() {
        return Ok(());
    }
    let dc = if damage / 2 > 10 { Terms::of("half the damage", damage / 2) } else { Terms::of("at the least", 10) };
    let save = Save::new(who, source, Ability::Constitution, dc);
    if !save.roll(&fight, &mut flow, "fifth-concentration", ["keeps its concentration", "loses its concentration"])? {
        end_concentration(fight.lens(), &mut flow, who);
    }
    Ok(())
}

fn transforms(In(Transforms(who)): In<Transforms>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let steps = modifiers::of(fighter, &[Affects::Size]).terms().total().clamp(-1, 1);
    let (size, is_whole) = (fighter.own_size().grown(steps), !Health::of(fighter).is_spent());
    match (effects::has(fighter, Status::Petrified), fighter.life()) {
        (true, Life::Active) => dying::set_life(fight.lens(), &mut flow, who, Life::Unconscious, "turned to stone"),
        (false, Life::Unconscious) if is_whole => dying::wake(fight.lens(), &mut flow, who),
        _ => {}
    }
    growing::resize(fight.lens(), &mut flow, who, size, "fifth-modifiers");
}
