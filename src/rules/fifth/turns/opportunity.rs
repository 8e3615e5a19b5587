//! `fifth-opportunity`: a blow, as a reaction, at an enemy that leaves one's reach.

use crate::content::fifth::Trait;
use crate::rules::fifth::prelude::*;

const MOVING: &Phrase = &Phrase { id: "moving", shown: "is leaving a threatened square", told: "moving" };
const REACTION: &Phrase = &Phrase { id: "reaction", shown: "uses up this round's reaction", told: "as its reaction" };

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Opportunity {
    who: CreatureId,
    target: CreatureId,
    to: Footprint,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(opportunity);
}

/// The weapon that it could strike `mover` with, standing `there`.
fn against(who: Fighter, mover: Option<CreatureId>, there: Footprint) -> Option<WeaponId> {
    // No weapon adds more than a square to its reach.
    let (x, y) = who.footprint().gap(there);
    let is_near = Feet::from_squares(x.max(y)) <= who.longest_reach().max(Feet::SQUARE) + Feet::SQUARE;
    let is_open = is_near && mover.is_none_or(|mover| !who.other(mover).get::<Stance>().disengaged);
    let is_ready = is_open && actions::can_react(who) && actions::can_fight(who).is_ok() && who.shows_its_guard();
    is_ready.then(|| weapons::melee_lines(who, mover, there).next())?.map(|(id, _)| id)
}

fn provoked(who: Fighter, mover: Fighter, from: Footprint, to: Footprint) -> Option<WeaponId> {
    let weapon = against(who, Some(mover.id), from).filter(|_| who.sees_to_strike(mover, from))?;
    // Whoever it drags along stays within reach.
    let stays =
        || against(who, Some(mover.id), to).is_some() || grapple::is_held_by(who, mover.id) || who.is_aboard(mover.id);
    let flies_by =
        || from.height.or(to.height).is_some_and(|_| !mover.map().is_buried(to)) && scores::has(mover, Trait::Flyby);
    (!stays() && !flies_by()).then_some(weapon)
}

/// Those who may strike at one step, in a preview and in play alike.
fn strikers(mover: Fighter<'_>, from: Footprint, to: Footprint) -> impl Iterator<Item = CreatureId> {
    mover.enemies().filter(move |&enemy| provoked(enemy, mover, from, to).is_some()).map(|enemy| enemy.id)
}

pub fn offer(mover: Fighter, flow: &mut Flow, to: Footprint) {
    strikers(mover, mover.footprint(), to).for_each(|who| flow.then(Opportunity { who, target: mover.id, to }));
}

fn opportunity(In(step): In<Opportunity>, mut fight: FightMut<(Actions, Heads)>, mut flow: Flow) -> Asked {
    let Opportunity { who, target, to } = step;
    let (fighter, mover) = (fight.fighter(who), fight.fighter(target));
    let Some(weapon) = provoked(fighter, mover, mover.footprint(), to).filter(|_| mover.is_active()) else {
        return Ok(());
    };
    let (provocation, payment) = (MOVING, REACTION);
    if !flow
        .prompt(who, PromptKind::Opportunity { target, provocation, payment, key: "opportunity", is_dear: false })?
    {
        flow.note("fifth-opportunity", who, "lets the chance pass");
        return Ok(());
    }
    fight.edit::<Actions>(who).reaction = bodies::lends_a_head(fight.lens(), who);
    let reaction = Reaction::Opportunity { provocation, payment };
    flow.open("fifth-opportunity", Happening::Reacts { who, target, reaction });
    flow.then(Attack { who, target, weapon });
    Ok(())
}

impl Threats for Fifth {
    fn weapon(&self, who: Fighter) -> Option<WeaponId> {
        let mut arms = who.arms().map(|(id, _)| id);
        arms.clone().find(|&id| id == weapons::next(who)).or_else(|| arms.next())
    }

    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach> {
        weapons::reach(who, weapon)
    }

    fn dice(&self, who: Fighter, verb: Verb) -> Option<Dice> {
        match verb.plainly() {
            Verb::Attack(weapon) => Some(weapons::damage(who, who.weapon(weapon))),
            Verb::Cast(spell) => caster::Caster::new(who, spell).dice(),
            _ => None,
        }
    }

    fn threatens(&self, who: Fighter, there: Footprint) -> bool {
        weapons::melee_lines(who, None, there).next().is_some()
    }

    fn has_cover(&self, who: Fighter, there: Footprint) -> bool {
        let occupant = room::occupants(who, there).next().map(|other| other.id);
        weapons::melee_lines(who, occupant, there).map(|(_, cover)| cover).min() == Some(true)
    }

    fn guards(&self, who: Fighter, mover: Option<CreatureId>, there: Footprint) -> bool {
        against(who, mover, there).is_some() && mover.is_none_or(|it| who.sees_to_strike(who.other(it), there))
    }

    fn provokes(&self, who: Fighter, action: &Action) -> Vec<(CreatureId, Square)> {
        let (mut here, mut found) = (walk::start(who, action), Vec::<(CreatureId, Square)>::new());
        for next in self.course_of(who, action) {
            for enemy in strikers(who, here, next) {
                if found.iter().all(|&(earlier, _)| earlier != enemy) {
                    found.push((enemy, here.at));
                }
            }
            here = next;
        }
        found
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        let other = who.other(other);
        grapple::is_held_by(who, other.id) || grapple::is_held_by(other, who.id) || who.is_joined_to(other)
    }
}
