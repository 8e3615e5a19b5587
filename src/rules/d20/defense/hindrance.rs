//! `bonds` and `load`: what ties a creature up or weighs it down, and getting rid of it.

use crate::rules::common::stalemate;
use crate::rules::d20::prelude::*;

const SLIP_DC: i32 = 20;
const BURST_DC: i32 = 23;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Struggle(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Hindrance>("hindrance").on(perform).on(struggle);
}

/// It slips its bonds or bursts them, whichever it is better at.
fn struggle(In(Struggle(who)): In<Struggle>, mut fight: FightMut<(Clock, Hindrance)>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let slip = Test::skill(fighter, Skill::EscapeArtist, Terms::of("slipping bonds", SLIP_DC));
    let burst = Test::ability(fighter, Ability::Strength, Terms::of("bursting bonds", BURST_DC));
    let test = std::cmp::min_by_key(slip, burst, |test| test.dc() - test.bonus.total());
    let is_heavy = gear::bonds(fighter) == Bonds::Heavy;
    let (left, outcome) = if is_heavy { (Bonds::Bound, "loosens its bonds") } else { (Bonds::Free, "is free") };
    let has_hope = test.chance() > 0;
    let passed = test.roll(&mut flow, "bonds", [outcome, "the bonds hold"])?.passed;
    if has_hope {
        stalemate::note_effort(fight.lens());
    }
    if passed {
        fight.edit::<Hindrance>(who).bonds = left;
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Riddances;

impl Family<Cost> for Riddances {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend([Verb::SlipBonds, Verb::DropBurden].into_iter().filter(|&verb| self.available(who, verb).is_ok()));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        match verb {
            Verb::SlipBonds => match escape::snare(who) {
                Some((effect, _)) => Profile::new(escape::cost(who, effect).0, AimKind::Nothing, "breaking-free"),
                None => Profile::new(actions::whole_turn(who), AimKind::Nothing, "bonds"),
            },
            _ => Profile::new(Cost::Free, AimKind::Nothing, "load"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::SlipBonds => {
                require(gear::bonds(who) != Bonds::Free || escape::snare(who).is_some(), "It is not bound.")
            }
            _ => require(scores::load(who) == Load::Over, "It has no burden to drop."),
        }
    }
}

fn perform(In(Does(_, who, action)): In<Does<Riddances>>, mut fight: FightMut<(Doing, Hindrance)>, mut flow: Flow) {
    match action.verb {
        Verb::SlipBonds if escape::snare(fight.fighter(who)).is_some() => {
            concentration::undertake(fight.lens(), &mut flow, who, Activity::Other, escape::Escape(who))
        }
        Verb::SlipBonds => concentration::undertake(fight.lens(), &mut flow, who, Activity::Other, Struggle(who)),
        _ => fight.edit::<Hindrance>(who).unburdened = true,
    }
}
