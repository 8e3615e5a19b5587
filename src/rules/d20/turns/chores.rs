//! The small verbs: getting up and down, weapons, doors, and ending the turn.

use crate::grid::Map;
use crate::rules::common::doors;
use crate::rules::common::verbs::UNKNOWN;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chores;

/// A chore takes effect, after whatever it provoked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Complete(CreatureId, Action);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(complete);
}

/// What it takes to load the weapon in hand, if that is ever loaded.
fn loading(who: Fighter) -> Option<Cost> {
    weapons::loading(who, who.weapon(who.get::<Wielding>().weapon?))
}

pub fn provocation(verb: Verb) -> Option<Provocation> {
    match verb {
        Verb::StandUp => Some(Provocation::Standing),
        Verb::Reload => Some(Provocation::Loading),
        Verb::Own(stanching::STANCH, _) => Some(Provocation::Stooping),
        _ => None,
    }
}

impl Family<Cost> for Chores {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let in_hand = who.get::<Wielding>().weapon;
        let stowed = who.arms().filter(|(id, weapon)| !gear::is_natural(weapon) && Some(*id) != in_hand);
        verbs.extend(stowed.map(|(id, _)| Verb::Wield(id)));
        verbs.extend(loading(who).map(|_| Verb::Reload));
        verbs.extend([Verb::StandUp, Verb::DropProne, Verb::UseDoor, Verb::EndTurn]);
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let unaimed = |cost, rule| Profile::new(cost, AimKind::Nothing, rule);
        let draws_free = || who.get::<Actions>().paired == Some(Paired::Draw) || scores::can_use(who, &Feat::QuickDraw);
        match verb {
            Verb::StandUp => unaimed(Cost::Move, "stand-up"),
            Verb::DropProne => unaimed(Cost::Free, "stand-up"),
            Verb::Wield(_) => unaimed(if draws_free() { Cost::Free } else { Cost::Move }, "weapons"),
            Verb::Reload => unaimed(loading(who).unwrap_or(Cost::Move), "weapons"),
            Verb::UseDoor if doors::is_barred(who) => Profile::new(Cost::Standard, AimKind::Door, "locked-doors"),
            Verb::UseDoor => Profile::new(Cost::Move, AimKind::Door, "doors"),
            _ => unaimed(Cost::Free, "actions"),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::StandUp => require(who.posture() != Posture::Standing, "It is already standing."),
            Verb::DropProne if flight::floats(who) => Err(Refusal("It has to land first.")),
            Verb::DropProne => require(who.posture() != Posture::Prone, "It is already prone."),
            Verb::Wield(weapon) => {
                let carried = who.weapons().any(|(id, carried)| id == weapon && !gear::is_natural(carried));
                require(carried, "It carries no such weapon.")?;
                require(gear::where_dropped(who, weapon).is_none(), "That weapon is on the ground.")?;
                require(who.get::<Wielding>().weapon != Some(weapon), "That weapon is already in hand.")
            }
            Verb::Reload => require(loading(who).is_some() && !who.get::<Wielding>().loaded, "Nothing needs loading."),
            Verb::UseDoor => doors::available(who),
            Verb::Own(..) => Err(UNKNOWN),
            _ => Ok(()),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        doors::can_aim(who, action)
    }
}

fn perform(In(Does(_, who, action)): In<Does<Chores>>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let opening = provocation(action.verb).map(Opening::from);
    let activity = if action.verb == Verb::StandUp { Activity::StandingUp } else { Activity::Chore };
    let finish = concentration::begin(fight.lens(), who, activity);
    cues::offer(fight.fighter(who), &mut flow, Deed::Other, opening);
    flow.then(Complete(who, action));
    flow.then(finish);
}

fn complete(In(Complete(who, action)): In<Complete>, mut fight: FightMut<(Hands, Knockdown, Map)>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) {
        return;
    }
    if let Err(Refusal(why)) = clinch::allows(fighter, action.verb) {
        return doing::interrupt(fight.lens(), &mut flow, who, "grappling", why);
    }
    match (action.verb, action.aim) {
        (Verb::StandUp, _) => {
            *fight.edit(who) = Posture::Standing;
            flow.record("stand-up", Happening::Posture { who, posture: Posture::Standing });
        }
        (Verb::DropProne, _) => falling::knock_prone(fight.lens(), &mut flow, who, "stand-up"),
        (Verb::Wield(weapon), _) => {
            fight.edit::<Wielding>(who).weapon = Some(weapon);
            fight.edit::<Actions>(who).swings.clear();
        }
        (Verb::Reload, _) => fight.edit::<Wielding>(who).loaded = true,
        (_, Aim::Door(door)) => doors::swing(fight.lens(), &mut flow, who, door),
        _ => {}
    }
}
