//! `berserker`: a frenzy hits harder, and takes the choice of target away.

use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "berserker";

const AGAINST_HUMANOIDS: i32 = 2;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Frenzy {
    pub rages: bool,
    /// It must attack one of these. Empty while it may choose.
    targets: SmallVec<[CreatureId; 4]>,
    /// It has lost Wounds since its target was last in question.
    is_stung: bool,
}

/// At the start of its turn, and between the attacks of one action.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reconsiders(pub CreatureId);

pub const FRENZY: &OwnVerb = &OwnVerb {
    id: "frenzy",
    name: "Frenzy",
    help: "Free. +2 to hit humanoids. You must keep to one target, and then turn on whoever is closest, friends too.",
    glyph: "rage",
    rule: RULE,
    group: Group::More,
    deed: "goes berserk",
    is_called_out: true,
};

pub const CALM_DOWN: &OwnPrompt = &OwnPrompt {
    key: "calm-down",
    title: "calm down?",
    stakes: "It has kept its head.\nRage on: +2 to hit humanoids, and a free choice of the next target.\n\
             Calm down: no bonus, and no risk to friends.",
    decided_by: &[],
    yes: "Calm down",
    no: "Rage on",
    assumed: ["rages on", "calms down"],
    is_usual: false,
};

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Frenzy>("frenzy", |it, who| it.targets.fits(who)).on(reconsiders);
}

pub fn rages(who: Fighter) -> bool {
    who.get::<Frenzy>().rages
}

pub fn is_humanoid(who: Fighter) -> bool {
    totem::body(who).creature_type == CreatureType::Humanoid
}

pub fn bonus(who: Fighter, target: Fighter) -> i32 {
    if rages(who) && is_humanoid(target) { AGAINST_HUMANOIDS } else { 0 }
}

/// Those of them that are still up.
pub fn targets(who: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> + Clone {
    let all = who.get::<Frenzy>().targets.iter().map(move |&id| who.other(id));
    all.filter(move |&target| is_up(who, target))
}

fn is_up(who: Fighter, other: Fighter) -> bool {
    other.is_active() && !effects::is_helpless(other) && !who.spares(other)
}

pub fn set(mut fight: Lens<Frenzy>, flow: &mut Flow, who: CreatureId, rages: bool) {
    *fight.edit(who) = Frenzy { rages, ..Frenzy::default() };
    flow.record(RULE, Happening::Condition { who, word: "in a frenzy", on: rages });
}

pub fn fix_on(mut fight: Lens<Frenzy>, who: CreatureId, target: CreatureId) {
    let frenzy = fight.edit::<Frenzy>(who);
    if frenzy.rages {
        frenzy.targets = SmallVec::from_slice(&[target]);
    }
}

pub fn feel_wound(mut fight: Lens<Frenzy>, who: CreatureId) {
    let frenzy = fight.edit::<Frenzy>(who);
    frenzy.is_stung |= !frenzy.targets.is_empty();
}

fn distance(who: Fighter, from: Footprint, other: Fighter) -> Feet {
    who.map().place(from).distance(other.place())
}

fn to_nearest_target(who: Fighter, from: Footprint) -> Option<Feet> {
    targets(who).map(|target| distance(who, from, target)).min()
}

/// Of those that it sees, friends too.
fn closest(who: Fighter) -> SmallVec<[CreatureId; 4]> {
    let seen = who.others().filter(|&other| is_up(who, other) && who.sees(other));
    let seen: Vec<_> = seen.map(|other| (distance(who, who.footprint(), other), other.id)).collect();
    let least = seen.iter().map(|&(apart, _)| apart).min();
    seen.into_iter().filter(|&(apart, _)| Some(apart) == least).map(|(_, id)| id).collect()
}

/// Why its target is in question, if it is.
fn upset(who: Fighter) -> Option<&'static str> {
    let (frenzy, here) = (who.get::<Frenzy>(), who.footprint());
    let is_closer = |apart| closest(who).first().is_some_and(|&other| distance(who, here, who.other(other)) < apart);
    match to_nearest_target(who, here) {
        _ if frenzy.targets.is_empty() => None,
        None => Some("Its target is down"),
        Some(_) if frenzy.is_stung => Some("It has been wounded"),
        Some(apart) => is_closer(apart).then_some("Another is closer than its target"),
    }
}

fn reconsiders(In(Reconsiders(who)): In<Reconsiders>, mut fight: FightMut<Frenzy>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let may_attack = fighter.get::<Actions>().has_action || actions::next_swing(fighter).is_some();
    let Some(why) = upset(fighter).filter(|_| may_attack && fighter.enemies().next().is_some()) else { return Ok(()) };
    let (wisdom, targets) = (fighter.creature().abilities[Ability::Wisdom as usize].unwrap_or(0), closest(fighter));
    let has_no_use = !fighter.enemies().any(is_humanoid);
    let (rolled, passed) = flow.roll(who, "Wisdom", Dice::D20, |die| die <= wisdom)?;
    let outcome = if passed { "keeps its head" } else { "turns on whoever is closest" };
    flow.open(RULE, Happening::Rolls { who, purpose: "Wisdom", rolled, outcome });
    flow.record(RULE, detail(who, why, Terms::default()));
    let (text, terms) = ("It needs at most", Terms::of("Wisdom", wisdom));
    flow.record(RULE, detail(who, text, terms));
    if passed && flow.prompt(who, CALM_DOWN.about(None, &[], has_no_use))? {
        set(fight.lens(), &mut flow, who, false);
    } else {
        let targets = if passed { SmallVec::new() } else { targets };
        *fight.edit(who) = Frenzy { rages: true, targets, is_stung: false };
    }
    Ok(())
}

pub fn allows_attacking(who: Fighter, target: CreatureId) -> Result<(), Refusal> {
    let is_free = targets(who).next().is_none();
    require(is_free || targets(who).any(|bound| bound.id == target), "Its frenzy holds it to another target.")
}

/// It goes only toward a target that it sees, or round one that it has reached.
pub fn allows_going(who: Fighter, there: Footprint) -> Result<(), Refusal> {
    let is_nearer = to_nearest_target(who, there) < to_nearest_target(who, who.footprint());
    let is_allowed = !targets(who).any(|target| who.sees(target)) || is_nearer || reaches_a_target(who, there);
    require(is_allowed, "Its frenzy drives it toward its target.")
}

/// It may not spend its action on a second move while it could spend it on its target.
pub fn allows_running(who: Fighter) -> Result<(), Refusal> {
    if targets(who).next().is_none() {
        return Ok(());
    }
    let (here, paths) = (who.footprint(), who.rules().paths(who, Gait::Walk, &[]));
    let is_near = |&at: &Square| paths.cost(at).is_some_and(|cost| cost.feet() <= actions::free_movement(who));
    let places = paths.reached().filter(is_near).map(|at| here.moved_to(at));
    let mut places = places.filter(|&there| who.rules().has_room(who, there)).chain([here]);
    require(!places.any(|there| reaches_a_target(who, there)), "Its frenzy keeps its action for its target.")
}

fn reaches_a_target(who: Fighter, from: Footprint) -> bool {
    targets(who).any(|target| {
        targeting::line(who, from, weapons::span(who, weapons::main(who)), Some(target.id), target.footprint()).is_ok()
    })
}

/// What it does if it is told to do nothing: strike its target, an enemy for choice, or get to it.
pub fn compulsion(who: Fighter) -> Option<Action> {
    targets(who).next()?;
    let mut victims: SmallVec<[_; 4]> = targets(who).collect();
    victims.sort_by_key(|&victim| !who.is_enemy(victim));
    let blows = [Verb::NextAttack, Verb::Attack(weapons::main(who))];
    let attacks = victims.iter().flat_map(|victim| blows.map(|verb| verb.at(victim.id)));
    let mut urges = [Verb::StandUp.unaimed()].into_iter().chain(attacks);
    urges.find(|urge| who.legal(urge).is_ok()).or_else(|| approach(who))
}

fn approach(who: Fighter) -> Option<Action> {
    let here = who.footprint();
    who.available(Verb::Move(Gait::Walk)).ok().filter(|()| who.get::<Actions>().has_action)?;
    let (paths, now) = (who.rules().paths(who, Gait::Walk, &[]), to_nearest_target(who, here));
    let free = paths.reached().map(|at| here.moved_to(at)).filter(|&there| who.rules().has_room(who, there));
    let nearer = free.filter(|&there| to_nearest_target(who, there) < now);
    let rank = |&there: &Footprint| {
        let short = to_nearest_target(who, there).filter(|_| !reaches_a_target(who, there));
        (short, paths.cost(there.at).map(|cost| cost.feet()), who.compass().rank(there))
    };
    Some(Gait::Walk.along(paths.path(nearer.min_by_key(rank)?.at)?)).filter(|walk| who.legal(walk).is_ok())
}
