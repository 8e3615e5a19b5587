//! `hiding`: who has found whom, what gives a creature away, and who is surprised. Only a veiled fight has these steps.
//!
//! A ruleset rolls for [`Hides`] and [`Searches`], and handles [`Appears`].

use super::torches;
use crate::content::{Light, Occasion};
use crate::rules::common::prelude::*;

/// It rolls, and [`hide`] keeps what it rolled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hides {
    pub who: CreatureId,
    /// The encounter has hidden it.
    pub is_placed: bool,
}

/// It rolls, and [`search`] keeps what it rolled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Searches(pub CreatureId);

/// The invisibility that magic has given it ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Appears(pub CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct LiesInWait(CreatureId);

/// Its turn starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Collects(pub CreatureId);

/// Comes before an action.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stirs(pub CreatureId, pub Action);

/// Comes after an action, which may have taken it along `course`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Settles {
    who: CreatureId,
    course: Vec<Footprint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Betrays {
    who: CreatureId,
    attacks: bool,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Stealth>("stealth", Fits::fits).track::<Flame>("flame");
    rulebook.on(lies_in_wait).on(collects).on(stirs).on(settles).on(betrays);
}

/// As the fight opens, or as one that comes late joins it.
pub fn lie_in_wait<'a>(newcomers: impl Iterator<Item = Fighter<'a>>, flow: &mut Flow) {
    newcomers.filter(|one| one.is_hidden()).for_each(|one| flow.then(LiesInWait(one.id)));
}

fn lies_in_wait(In(LiesInWait(who)): In<LiesInWait>, mut flow: Flow) {
    flow.open("hiding", Happening::Note { who, text: "lies in wait" });
    flow.then(Hides { who, is_placed: true });
}

/// Whether an ambush has caught it: it notices no enemy, though some are hiding, and it is not lying in wait for others.
pub fn is_ambushed(who: Fighter) -> bool {
    is_unwarned(who) && who.hive().all(is_unwarned)
}

fn is_unwarned(who: Fighter) -> bool {
    who.is_veiled()
        && who.enemies().any(Fighter::is_hidden)
        && (!who.is_hidden() || who.enemies().all(Fighter::is_hidden))
        && who.enemies().all(|enemy| who.perceives(enemy) == Perception::Unaware)
}

pub fn hide(mut fight: Lens<Stealth>, flow: &mut Flow, Hides { who, is_placed }: Hides, checks: HideChecks) {
    let stealth = fight.edit::<Stealth>(who);
    let lair = stealth.hiding.take().and_then(|hiding| hiding.lair);
    stealth.hiding = Some(Hiding { checks: Some(checks), lair, found_by: Vec::new() });
    (stealth.given_away, stealth.lately.moved, stealth.lately.ran) = (None, Feet(0), false);
    if !is_placed {
        flow.record("hiding", Happening::Condition { who, word: "hidden", on: true });
    }
    look_about(fight.lens(), flow, who, &[]);
}

pub fn search(mut fight: Lens<Stealth>, flow: &mut Flow, who: CreatureId, checks: SearchChecks) {
    fight.edit::<Stealth>(who).lately.search = Some(checks);
    look_about(fight.lens(), flow, who, &[]);
}

/// Rolls a d20 whose total is kept, and records it under the event that is open.
pub fn roll(flow: &mut Flow, who: CreatureId, name: &'static str, bonus: Terms) -> Asked<i32> {
    let (rolled, total) = flow.roll(who, name, Dice::D20, |die| die + bonus.total())?;
    flow.record("hiding", Happening::Detail { who, text: name, rolled: Some(rolled), terms: bonus });
    Ok(total)
}

/// Everyone knows where it is, until it moves.
pub fn give_away(mut fight: Lens<Stealth>, who: CreatureId) {
    let there = fight.fighter(who).footprint();
    fight.edit::<Stealth>(who).given_away = Some(there);
}

/// Call for every attack, whether or not it lands.
pub fn note_attack(who: Fighter, flow: &mut Flow) {
    zones::note_attack(who, flow);
    if who.is_veiled() {
        flow.then(Betrays { who: who.id, attacks: true });
    }
}

fn betrays(In(Betrays { who, attacks }): In<Betrays>, mut fight: FightMut<Stealth>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let is_new = fighter.get::<Stealth>().given_away != Some(fighter.footprint());
    let is_obscure = || fighter.illumination().light(fighter.footprint(), false) == Light::Dark;
    if is_new && (fighter.is_hidden() || fighter.is_invisible() || is_obscure()) {
        flow.record("perceiving", detail(who, "The noise gives its place away", Terms::default()));
    }
    if attacks
        && fighter.rules().is_under(fighter, Status::Invisible)
        && !fighter.has_quality(crate::content::Quality::StaysInvisible)
    {
        flow.then(Appears(who));
    }
    give_away(fight.lens(), who);
    if attacks {
        fight.edit::<Stealth>(who).lately.attacked = true;
        come_out(fight.lens(), &mut flow, who);
    }
}

fn come_out(mut fight: Lens<Stealth>, flow: &mut Flow, who: CreatureId) {
    if fight.edit::<Stealth>(who).hiding.take().is_some() && fight.fighter(who).is_active() {
        flow.record("hiding", Happening::Condition { who, word: "hidden", on: false });
    }
}

fn collects(In(Collects(who)): In<Collects>, mut fight: FightMut<Stealth>, mut flow: Flow) {
    fight.edit::<Stealth>(who).lately = Lately::default();
    torches::soak(fight.lens(), &mut flow);
    look_about(fight.lens(), &mut flow, who, &[]);
}

fn stirs(In(Stirs(who, action)): In<Stirs>, mut fight: FightMut<Stealth>, mut flow: Flow) {
    let (fighter, rules) = (fight.fighter(who), fight.fighter(who).rules());
    let course = rules.course_of(fighter, &action);
    let distance = if course.is_empty() { Feet(0) } else { rules.distance(fighter, &action) };
    let runs = matches!(action.verb, Verb::Move(Gait::Run) | Verb::Charge(_) | Verb::Maneuver(Maneuver::ChargingRush));
    let speaks = matches!(action.verb, Verb::Cast(spell) if fighter.power(spell).origin == Origin::Spell);
    let Stealth { hiding, lately, .. } = fight.edit::<Stealth>(who);
    hiding.iter_mut().for_each(|it| it.lair = it.lair.filter(|_| course.is_empty()));
    (lately.moved, lately.ran) = (lately.moved + distance, lately.ran || runs);
    if speaks {
        give_away(fight.lens(), who);
    }
    flow.then(Perform(who, action));
    flow.then(Settles { who, course });
}

fn settles(In(Settles { who, course }): In<Settles>, mut fight: FightMut<Stealth>, mut flow: Flow) {
    let here = fight.fighter(who).footprint().at;
    let gone = &course[..course.iter().rposition(|place| place.at == here).unwrap_or(0)];
    torches::soak(fight.lens(), &mut flow);
    look_about(fight.lens(), &mut flow, who, gone);
    let mover = fight.fighter(who);
    if !course.is_empty() && mover.is_about(Occasion::StumbledOn) {
        let is_near = |it: &Fighter| {
            it.place().distance(mover.place()) <= Feet::SQUARE && it.map().sees(it.place(), mover.place())
        };
        for lurker in mover.enemies().filter(|it| it.hides_from(mover)).filter(is_near) {
            crate::rules::common::abilities::occasions::arise(lurker, &mut flow, Occasion::StumbledOn, Some(who), None);
        }
    }
}

/// Makes lasting whatever has come to light, now or while `mover` went through `course`. It rolls nothing.
fn look_about(mut fight: Lens<Stealth>, flow: &mut Flow, mover: CreatureId, course: &[Footprint]) {
    for who in fight.ids() {
        let hider = fight.fighter(who);
        let (here, gropes) = (hider.footprint(), hider.is_in_the_dark());
        let finds = |watcher: &Fighter| {
            let on_the_way = |&place: &Footprint| match mover {
                _ if mover == who => watcher.finds(watcher.footprint(), hider, place),
                _ => mover == watcher.id && watcher.finds(place, hider, here),
            };
            watcher.finds(watcher.footprint(), hider, here) || course.iter().any(on_the_way)
        };
        let watchers = hider.others().filter(|&it| hider.hides_from(it));
        let finders: Vec<_> = watchers.filter(finds).map(|it| it.id).collect();
        let stealth = fight.edit::<Stealth>(who);
        (stealth.gropes, stealth.given_away) = (gropes, stealth.given_away.filter(|&it| it == here));
        let Some(hiding) = &mut stealth.hiding else { continue };
        hiding.lair = hiding.lair.filter(|&lair| lair == here.at);
        hiding.found_by.extend(&finders);
        // Its only enemies may be still to come.
        let is_found = !hiding.found_by.is_empty();
        let hider = fight.fighter(who);
        let is_out = is_found && !hider.others().any(|it| it.is_active() && hider.hides_from(it));
        // Once everyone has found it, one name is enough.
        for finder in finders.into_iter().take(if is_out { 1 } else { usize::MAX }) {
            flow.record("hiding", Happening::Tells { who: finder, text: "finds {target}", target: Some(who), n: 0 });
        }
        if is_out {
            come_out(fight.lens(), flow, who);
        }
    }
}

/// For its card. What a spell has done is among its effects.
pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    let (torch, gropes) = (who.torch(), who.stealth().is_some_and(|it| it.gropes));
    let all = [
        (who.is_hidden(), "Hidden", Some("hide"), "hiding"),
        (who.creature().invisible, "Invisible", Some("unseen"), "perceiving"),
        (torch.is_some_and(|it| it.is_lit), "Carries a torch", Some("torch"), "torches"),
        (torch.is_some_and(|it| !it.is_lit), "Carries an unlit torch", None, "torches"),
        (gropes, "In the dark", None, "light"),
    ];
    all.into_iter().filter(|it| it.0).map(|(_, name, badge, rule)| Condition::new(name, badge, rule))
}
