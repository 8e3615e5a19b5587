//! `stanching`: a Heal check to stop a wound from bleeding.

pub use crate::rules::common::bodies::stanching::STANCH;
use crate::rules::common::bodies::stanching::{self as common, OUTCOMES};
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stanching;

/// The first tends the second, after whatever that provoked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tends(CreatureId, CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(tends);
}

pub fn rallies(who: Fighter) -> Vec<(Action, i32)> {
    common::rallies(who, |dc| Test::skill(who, Skill::Heal, Terms::of("", dc)).chance())
}

impl Family<Cost> for Stanching {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(common::patients(who).next().map(|_| Verb::Own(STANCH, 0)));
    }

    fn profile(&self, _: Fighter, _: Verb) -> Profile {
        Profile::new(Cost::Standard, AimKind::Creature, STANCH.rule)
    }

    fn available(&self, who: Fighter, _: Verb) -> Result<(), Refusal> {
        aid::knows_first_aid(who)
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        common::can_tend(who, action)
    }
}

fn perform(In(Does(_, who, action)): In<Does<Stanching>>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let finish = concentration::begin(fight.lens(), who, Activity::Other);
    cues::offer(fight.fighter(who), &mut flow, Deed::Other, chores::provocation(action.verb).map(Opening::from));
    flow.then(Tends(who, action.target().unwrap_or(who)));
    flow.then(finish);
}

fn tends(In(Tends(who, target)): In<Tends>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let goes_on =
        concentration::goes_on(fighter) && common::can_tend(fighter, &Verb::Own(STANCH, 0).at(target)).is_ok();
    let Some((wound, dc)) = common::wounds(fighter.other(target)).next().filter(|_| goes_on) else { return Ok(()) };
    let name = fighter.borne(wound).spell.name;
    let check = Test::skill(fighter, Skill::Heal, Terms::of(name, dc)).roll(&mut flow, STANCH.rule, OUTCOMES)?;
    if check.passed {
        flow.because(check.event);
        conditions::remove(fight.lens(), &mut flow, target, |it| (it.name, it.source) == (name, wound.source));
    }
    Ok(())
}
