//! `undnd-swimming`, `undnd-underwater-combat` and `undnd-drowning`: deep water.

use crate::rules::common::water::{DROWNING, DiveCost, Gasps, Plunging, Treads};
use crate::rules::undnd::prelude::*;

/// Without a swim speed, what a square of deep water costs in squares.
pub const SLOWNESS: u8 = 5;

/// In coins.
const MOST_AFLOAT: i32 = 400;

impl DiveCost for Cost {
    const DIVE: Cost = Cost::Free;
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(treads).on(gasps);
}

/// A monster's weapons are no load to it.
fn is_too_heavy(who: Fighter) -> bool {
    let body = totem::body(who);
    body.undnd().class.is_some() && !who.has_swim_speed() && body.burdens().map(|it| it.1).sum::<i32>() > MOST_AFLOAT
}

fn constitution(who: Fighter) -> i32 {
    who.creature().abilities[Ability::Constitution as usize].unwrap_or(10)
}

/// See [`Movement::breath`].
pub fn breath(who: Fighter) -> Option<i32> {
    let body = totem::body(who);
    water::needs_air(body).then(|| constitution(who) * if body.holds_breath { 4 } else { 1 })
}

/// See [`Movement::swim_effort`].
pub fn effort(who: Fighter) -> Option<u8> {
    let gets_anywhere = actions::speed(who) * 2 >= Feet::SQUARE * SLOWNESS.into();
    if who.has_swim_speed() { Some(1) } else { (gets_anywhere && !is_too_heavy(who)).then_some(SLOWNESS) }
}

fn treads(In(Treads(who)): In<Treads>, mut fight: FightMut<(Clock, Plunging)>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let is_helpless = !fighter.is_active() || effects::is_helpless(fighter);
    let has_stirred = !fighter.get::<Actions>().has_action || fighter.get::<Moved>().spent > Feet(0);
    let (sinks, exerts) = (is_helpless || is_too_heavy(fighter), !is_helpless && has_stirred);
    water::float(fight.lens(), &mut flow, who, sinks);
    water::hold_breath(fight.lens(), &mut flow, who, exerts);
}

fn gasps(In(Gasps(who, rounds)): In<Gasps>, mut fight: FightMut<Swimmer>, mut flow: Flow) -> Asked {
    let score = constitution(fight.fighter(who));
    if !water::is_drowning(fight.fighter(who)) {
        let purpose = "Constitution";
        let (rolled, holds) = flow.roll(who, purpose, Dice::D20, |die| die + rounds - 1 <= score)?;
        let outcome = if holds { "holds on" } else { "breathes water" };
        flow.open(DROWNING, Happening::Rolls { who, purpose, rolled, outcome });
        let most = Terms::of("Constitution", score).and("further rounds", 1 - rounds);
        flow.record(DROWNING, detail(who, "The most that the die may show", most));
        if holds {
            return Ok(());
        }
    }
    let is_lost = water::drown(fight.lens(), &mut flow, who) > (score / 3).max(1);
    (0..=usize::from(is_lost)).for_each(|pool| water::drain(fight.fighter(who), &mut flow, pool, 0));
    Ok(())
}

pub fn line(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<(), Refusal> {
    let is_under = target.is_submerged() || who.is_submerged() && who.map().is_afloat(from);
    require(!is_under || who.weapon(weapon).missile.is_none(), "No missile gets through the water.")
}

pub fn remark(who: Fighter, action: &Action) -> Option<&'static str> {
    (water::is_crossed(who, action) && !who.has_swim_speed()).then(|| match is_too_heavy(who) {
        true => "Deep water: a fifth of its speed, and it is too heavy to stay up",
        false => "Swims, at a fifth of its speed",
    })
}
