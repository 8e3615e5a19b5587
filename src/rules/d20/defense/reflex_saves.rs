//! The Reflex saves that come before a blow (`flat-footed`, `load`, `posture`), and `reflex-fatigue`.

use crate::rules::d20::prelude::*;

pub const SPRING_UP: &OwnPrompt = &OwnPrompt {
    key: "spring-up",
    title: "try to spring up?",
    stakes: "{target} is about to attack. Reflex {0} against DC {1} to be on your feet first.\n\
             It costs no action, and provokes nobody.",
    decided_by: &[Decider::DROPS_YOU, Decider::HURTS_YOU],
    yes: "Spring up",
    no: "Stay down",
    assumed: ["stays down", "tries to spring up"],
    is_usual: false,
};

const SPRING_UP_SHOT: &OwnPrompt = &OwnPrompt {
    key: "spring-up-shot",
    stakes: "{target} is about to attack. Reflex {0} against DC {1} to be on your feet first.\n\
             A low target is harder to shoot.",
    ..*SPRING_UP
};

/// `who` makes the next save that it is due, and then the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct NextSave {
    who: CreatureId,
    attacker: CreatureId,
    ranged: bool,
}

pub fn plugin(rulebook: &mut Rulebook) {
    let fits = |it: &ReflexSaves, who: Fighter| it.noticed.fits(who) && it.tried.iter().all(|tried| tried.1.fits(who));
    rulebook.track_if::<ReflexSaves>("wariness", fits).on(next_save).on(tire);
}

/// Queues whatever saves `target` is due against any attack roll, and says whether there are any. They can change its
/// defense, so the roll belongs in a step queued after this.
pub fn before_blow(target: Fighter, flow: &mut Flow, attacker: CreatureId, ranged: bool) -> bool {
    let is_due = next_peril(target, attacker).is_some();
    if is_due {
        flow.then(NextSave { who: target.id, attacker, ranged });
    }
    is_due
}

fn sees_coming(who: Fighter, attacker: CreatureId) -> bool {
    !is_helpless(who)
        && !timing::is_surprised(who)
        && scores::score(who, Ability::Wisdom).is_some()
        && who.sees(who.other(attacker))
}

fn next_peril(who: Fighter, attacker: CreatureId) -> Option<Peril> {
    let is_in = |peril| match peril {
        Peril::FlatFooted => defense::is_flat_footed(who, Some(attacker)),
        Peril::Missile => false,
        Peril::Burdened => scores::load(who) == Load::Over && can_act(who),
        Peril::Down => {
            who.posture() != Posture::Standing
                && can_act(who)
                && gear::bonds(who) != Bonds::Heavy
                && clinch::allows(who, Verb::StandUp).is_ok()
        }
    };
    let is_due = |&peril: &Peril| is_in(peril) && !who.get::<ReflexSaves>().tried.contains(&(peril, attacker));
    [Peril::FlatFooted, Peril::Burdened, Peril::Down].into_iter().find(is_due).filter(|_| sees_coming(who, attacker))
}

fn next_save(In(step): In<NextSave>, mut fight: FightMut<(Hindrance, Posture, ReflexSaves)>, mut flow: Flow) -> Asked {
    let NextSave { who, attacker, ranged } = step;
    let fighter = fight.fighter(who);
    let Some(peril) = next_peril(fighter, attacker) else { return Ok(()) };
    let base = Terms::of("base", 10);
    match peril {
        Peril::FlatFooted => {
            let save = Test::save(fighter, Save::Reflex, base);
            if save.roll(&mut flow, "flat-footed", ["is on its guard in time", "is caught flat-footed"])?.passed {
                fight.edit::<ReflexSaves>(who).noticed.push(attacker);
            }
        }
        Peril::Missile => {}
        Peril::Burdened => {
            let save = Test::save(fighter, Save::Reflex, base);
            if save.roll(&mut flow, "load", ["drops its burden", "is caught under its burden"])?.passed {
                fight.edit::<Hindrance>(who).unburdened = true;
            }
        }
        Peril::Down => {
            let (posture, most) = defense::posture_limit(fighter.posture()).expect("it is not standing");
            let mut save = Test::save(fighter, Save::Reflex, base.and(posture, -most));
            save.bonus.add("load", gear::load_penalty(scores::load(fighter).min(Load::Heavy)));
            let blanks = [Blank::Bonus(save.bonus.total()), Blank::Number(save.dc())];
            let offer = if ranged { SPRING_UP_SHOT } else { SPRING_UP }.about(Some(attacker), &blanks, !ranged);
            if flow.prompt(who, offer)? && save.roll(&mut flow, "posture", ["springs up", "stays down"])?.passed {
                *fight.edit(who) = Posture::Standing;
                flow.record("posture", Happening::Posture { who, posture: Posture::Standing });
            }
        }
    }
    fight.edit::<ReflexSaves>(who).tried.push((peril, attacker));
    before_blow(fight.fighter(who), &mut flow, attacker, ranged);
    Ok(())
}

fn tire(In(Tire(who)): In<Tire>, mut fight: FightMut<ReflexSaves>) {
    fight.edit::<ReflexSaves>(who).passed += 1;
}
