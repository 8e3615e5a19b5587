//! `disarm`: opposed attack rolls, and the weapons that end up on the ground.

use crate::grid::Cover;
use crate::rules::d20::prelude::*;

/// The attempt has failed, and its target tries the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Counter(Attempt);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(counter);
}

/// The weapon that could be knocked out of its hand.
pub fn loose(who: Fighter) -> Option<WeaponId> {
    who.get::<Wielding>().weapon.filter(|&weapon| !who.weapon(weapon).handling.attached)
}

pub fn bonus(who: Fighter, swing: Swing, attacking: bool) -> Terms {
    let weapon = who.weapon(swing.weapon);
    let mut terms = weapons::attack_bonus(who, swing).and("bulk", contest::bulk(who));
    match weapon.missile {
        Some(_) => terms.add("no melee weapon", -4),
        None => terms.add("weapon size", 4 * weapon.relative_size()),
    }
    terms.add("made to disarm", weapon.handling.disarm);
    terms.add_if(attacking && scores::can_use(who, &Feat::ImprovedDisarm), "Improved Disarm", 4);
    terms
}

pub fn contest(who: Fighter, swing: Swing, target: Fighter) -> Result<Contest, Refusal> {
    let held = loose(target).ok_or(Refusal("The target holds nothing that it could lose."))?;
    let against = bonus(target, Swing::single(target, held), false);
    Ok(Contest { who: who.id, name: "Disarm", bonus: bonus(who, swing, true), against })
}

/// Whether it worked.
fn wrest(mut fight: Lens<Hands>, flow: &mut Flow, Attempt { who, target, swing, .. }: Attempt) -> Asked<bool> {
    let fighter = fight.fighter(who);
    let Ok(contest) = contest(fighter, swing, fighter.other(target)) else { return Ok(false) };
    let beside = if fighter.weapon(swing.weapon).handling.unarmed { who } else { target };
    let wins = contest.roll(flow, "disarm", ["knocks the weapon away", "the grip holds"])?;
    if wins {
        drop_weapon(fight.lens(), flow, target, beside, "disarm");
    }
    Ok(wins)
}

pub fn resolve(mut fight: Lens<Hands>, flow: &mut Flow, attempt: Attempt) -> Asked {
    if !wrest(fight.lens(), flow, attempt)? {
        flow.then(Counter(attempt));
    }
    Ok(())
}

fn counter(In(Counter(attempt)): In<Counter>, mut fight: FightMut<Hands>, mut flow: Flow) -> Asked {
    let (first, second) = (fight.fighter(attempt.who), fight.fighter(attempt.target));
    let melee = loose(second).filter(|&weapon| second.weapon(weapon).missile.is_none() && can_act(second));
    let Some(weapon) = melee.filter(|_| loose(first) == Some(attempt.swing.weapon)) else { return Ok(()) };
    let reply = Attempt { who: second.id, target: first.id, swing: Swing::single(second, weapon), ..attempt };
    flow.open("disarm", Happening::Note { who: reply.who, text: "tries to disarm it in return" });
    wrest(fight.lens(), &mut flow, reply).map(drop)
}

/// The weapon in the hand of `who` falls at the feet of `beside`.
pub fn drop_weapon(mut fight: Lens<Hands>, flow: &mut Flow, who: CreatureId, beside: CreatureId, rule: RuleId) {
    let there = fight.fighter(beside).footprint().grounded();
    if let Some(weapon) = fight.edit::<Wielding>(who).weapon.take() {
        fight.edit::<Dropped>(who).0.push((weapon, there));
        fight.edit::<Actions>(who).swings.retain(|swing| swing.weapon != weapon);
        flow.record(rule, Happening::Condition { who, word: "disarmed", on: true });
    }
}

pub fn can_pick_up(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
    let there = who.map().place(gear::where_dropped(who, weapon).ok_or(Refusal("That weapon is not on the ground."))?);
    let open = || who.map().melee_cover(who.place(), there, &|_| false) != Cover::Total;
    require(who.place().distance(there) <= Feet::SQUARE && open(), "It must be beside the weapon.")
}

pub fn pick_up(mut fight: Lens<Hands>, who: CreatureId, weapon: WeaponId) {
    fight.edit::<Dropped>(who).0.retain(|&(dropped, _)| dropped != weapon);
    fight.edit::<Wielding>(who).weapon = Some(weapon);
    fight.edit::<Actions>(who).swings.clear();
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    who.get::<Dropped>().0.iter().map(move |&(weapon, there)| Condition {
        name: format!("{} lies at {}", who.weapon(weapon).name, there.at),
        badge: Some("swap"),
        rule: "disarm",
    })
}
