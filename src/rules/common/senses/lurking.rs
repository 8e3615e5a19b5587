//! The verbs of the dark, which every ruleset has at its own prices: hiding, searching, lights and blind blows.

use bevy::ecs::prelude::Commands;

use super::hiding::{Hides, Searches};
use super::torches::{self, Tends};
use crate::battle::stealth::{ATTACK_SQUARE, HIDE, HITS_NOTHING, SEARCH, VERBS};
use crate::rules::common::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lurks;

/// A ruleset's kind of cost.
pub trait Price: Copy {
    fn of(who: Fighter, verb: &'static OwnVerb) -> Self;

    /// Such as "Move action".
    fn words(self) -> &'static str;

    fn span(who: Fighter, weapon: WeaponId) -> Span;

    fn can_hide(_who: Fighter) -> bool {
        true
    }
}

/// It strikes at a square. A ruleset makes its usual attack on `target`, or spends what that would have spent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gropes {
    pub who: CreatureId,
    pub weapon: WeaponId,
    pub target: Option<CreatureId>,
}

/// Whatever was in the square cries out if it now has less left than this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Winces(CreatureId, i32);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(winces).add_plugins(&[hiding::plugin, torches::plugin]);
}

pub fn has(verb: Verb) -> bool {
    matches!(verb, Verb::Own(own, _) if VERBS.contains(&own))
}

pub fn relabel<Cost: Price>(who: Fighter, verb: Verb, label: &mut Label) {
    if let Verb::Own(own, _) = verb
        && has(verb)
    {
        label.help = format!("{}. {}", Cost::of(who, own).words(), own.help);
    }
}

/// It goes by the enemies that it knows of, so that a refusal tells it nothing.
fn can_hide(who: Fighter) -> Result<(), Refusal> {
    require(who.torch().is_none_or(|it| !it.is_lit), "Nobody can hide with a lit torch.")?;
    let mut known = who.enemies().filter(|&enemy| who.locates(enemy)).peekable();
    let has_a_chance = known.peek().is_none() || !known.all(|enemy| enemy.sees_plainly(who));
    require(has_a_chance, "It is in plain view of every enemy. It needs cover or shadow.")
}

impl<Cost: Price> Family<Cost> for Lurks {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(Cost::can_hide(who).then_some(Verb::Own(HIDE, 0)));
        if who.is_veiled() {
            verbs.push(Verb::Own(SEARCH, 0));
            verbs.extend(who.rules().weapon(who).map(|weapon| Verb::Own(ATTACK_SQUARE, weapon.0)));
            let lights = VERBS.into_iter().filter(|own| own.rule == "torches" && torches::is_of_use(who, own));
            verbs.extend(lights.map(|own| Verb::Own(own, 0)));
        }
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost> {
        let Verb::Own(own, _) = verb else { unreachable!("a family is asked only of its own verbs") };
        Profile::new(
            Cost::of(who, own),
            if own == ATTACK_SQUARE { AimKind::Square } else { AimKind::Nothing },
            own.rule,
        )
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Own(HIDE, _) => {
                require(Cost::can_hide(who), "It has no skill at hiding.").and_then(|()| can_hide(who))
            }
            _ if !who.is_veiled() => Err(Refusal("It is broad day, and nobody is hiding.")),
            Verb::Own(SEARCH, _) => Ok(()),
            Verb::Own(ATTACK_SQUARE, weapon) => who.available(Verb::Attack(WeaponId(weapon))),
            Verb::Own(own, _) => torches::subject(who, own).map(drop),
            _ => Err(UNKNOWN),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let (weapon, there) = action.verb.weapon().zip(action.aim.spot()).ok_or(WRONG_AIM)?;
        let map = who.map();
        require(map.fits(there), "Pick an open square.")?;
        let there = if there.height.is_some() { there } else { map.at_altitude(there, Feet(0)) };
        targeting::line(who, who.footprint(), Cost::span(who, weapon), None, there).map(drop)
    }
}

fn left(who: Fighter) -> i32 {
    who.pools().iter().flatten().map(|pool| pool.now).sum()
}

/// A ruleset in which something comes first has its own system for [`Does<Lurks>`], which ends in this.
pub fn carry_out(who: Fighter, commands: &mut Commands, flow: &mut Flow, action: &Action) {
    match (action.verb, action.aim.spot()) {
        (Verb::Own(HIDE, _), _) => {
            commands.queue(stealth::veil);
            flow.then(Hides { who: who.id, is_placed: false });
        }
        (Verb::Own(SEARCH, _), _) => flow.then(Searches(who.id)),
        (Verb::Own(_, weapon), Some(there)) => {
            let weapon = WeaponId(weapon);
            // Aimed at the ground, it finds whatever is in reach above that too.
            let meets = |it: Footprint| it.covers(there.at) && (there.height.is_none() || who.map().clash(it, there));
            let is_there = |it: &Fighter| meets(it.footprint()) && it.is_active() && !who.spares(*it);
            let in_reach = |it: &Fighter| who.rules().appraise(who, who.footprint(), weapon, *it).is_ok();
            let target = who.others().filter(is_there).filter(in_reach).min_by_key(|&it| who.is_ally(it));
            flow.then(Gropes { who: who.id, weapon, target: target.map(|it| it.id) });
            target.into_iter().for_each(|it| flow.then(Winces(it.id, left(it))));
        }
        (Verb::Own(own, _), _) => flow.then(Tends(who.id, own)),
        _ => {}
    }
}

fn perform(In(Does(_, who, action)): In<Does<Lurks>>, fight: Fight, mut commands: Commands, mut flow: Flow) {
    carry_out(fight.fighter(who), &mut commands, &mut flow, &action);
}

/// For a ruleset's [`Gropes`] that has no target.
pub fn hit_nothing(who: Fighter, flow: &mut Flow) {
    flow.note("perceiving", who.id, HITS_NOTHING);
    hiding::note_attack(who, flow);
}

fn winces(In(Winces(who, had)): In<Winces>, mut fight: FightMut<Stealth>) {
    if left(fight.fighter(who)) < had {
        hiding::give_away(fight.lens(), who);
    }
}
