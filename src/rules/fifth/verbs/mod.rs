//! What a creature may do, why not, and how each action starts.

mod casts;
mod chores;
pub mod contests;
mod moves;
pub mod rescues;
pub mod strikes;
pub mod words;

use super::prelude::*;
use crate::rules::common::abilities::roaming::{self, Roaming};
use crate::rules::common::places::breaking;

impl Families for Fifth {
    type Cost = Cost;
    /// The last ends with the verb that ends a turn.
    const ALL: &[&dyn Family<Cost>] = &[
        &moves::Moves,
        &water::Dives,
        &Roaming,
        &strikes::Strikes,
        &casts::Casts,
        &contests::Contests,
        &rescues::Rescues,
        &lurking::Lurks,
        &breaking::Hacks,
        &chores::Chores,
    ];

    fn family(verb: Verb) -> Option<&'static dyn Family<Cost>> {
        Some(family(verb))
    }
}

fn family(verb: Verb) -> &'static dyn Family<Cost> {
    match verb {
        Verb::Move(_) | Verb::StandUp | Verb::DropProne | Verb::Own(words::DASH | words::DISENGAGE, _) => &moves::Moves,
        Verb::Own(words::QUICK_DASH | words::QUICK_DISENGAGE, _) => &moves::Moves,
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::Ready(_) => &strikes::Strikes,
        Verb::Cast(_) => &casts::Casts,
        Verb::Own(water::DIVE | water::SURFACE, _) => &water::Dives,
        Verb::Maneuver(_) | Verb::SlipBonds => &contests::Contests,
        _ if roaming::has(verb) => &Roaming,
        _ if rescues::VERBS.contains(&verb) => &rescues::Rescues,
        _ if breaking::has(verb) => &breaking::Hacks,
        _ if lurking::has(verb) => &lurking::Lurks,
        _ => &chores::Chores,
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(casts::perform).on(chores::perform).on(moves::perform).on(strikes::perform);
    rulebook.on(contests::perform).on(contests::attempt).add_plugins(&[rescues::plugin]);
}

pub fn profile(who: Fighter, verb: Verb) -> Profile<Cost> {
    family(verb).profile(who, verb)
}

/// Announces it, pays for it, and hands it to its family.
fn perform(In(Perform(who, action)): In<Perform>, mut fight: FightMut<Actions>, mut flow: Flow) {
    let Profile { cost, rule, .. } = profile(fight.fighter(who), action.verb);
    announce(&mut flow, who, &action, rule, None);
    actions::pay(fight.lens(), who, cost);
    family(action.verb).queue(&mut flow, who, action);
}

impl Legality for Fifth {
    fn can_act(&self, who: Fighter) -> bool {
        effects::can_act(who) && !who.get::<Stance>().is_surprised
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        if !who.position().away {
            require(who.is_active(), "It is out of the fight.")?;
            require(self.can_act(who), "It cannot act.")?;
        } else if verb != Verb::Own(words::DASH, 0) || !who.roams() {
            roaming::allows(who, verb)?;
        }
        actions::can_pay(who, profile(who, verb).cost)?;
        family(verb).available(who, verb)
    }

    fn affected(&self, who: Fighter, action: &Action) -> Affected {
        caster::affected(who, action)
    }

    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8> {
        slots::uses_left(who, spell)
    }

    fn division(&self, who: Fighter, verb: Verb) -> Option<Division> {
        let Verb::Cast(spell) = verb else { return None };
        caster::Caster::new(who, spell).division()
    }

    fn charmer(&self, who: Fighter) -> Option<CreatureId> {
        who.is_here().then(|| effects::sources(who, &[Status::Charmed, Status::Pacified]).last())?.map(|it| it.id)
    }
}
