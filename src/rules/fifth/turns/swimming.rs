//! `fifth-swimming`, `fifth-underwater-combat` and `fifth-drowning`: deep water.

use crate::content::DamageType;
use crate::content::{Missile, Quality, Weapon};
use crate::rules::common::water::{DiveCost, Gasps, Plunging, Treads};
use crate::rules::fifth::prelude::*;

/// Without a swim speed, what a square of deep water costs in squares.
pub const SLOWNESS: u8 = 2;

const MINUTE: i32 = 10;

/// A weapon whose kind has one of these words is no worse in water. The first two only in melee.
const POINTED: [&str; 7] = ["dagger", "shortsword", "javelin", "spear", "trident", "dart", "net"];

impl DiveCost for Cost {
    const DIVE: Cost = Cost::Free;
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(treads).on(gasps);
}

fn hardiness(who: Fighter) -> i32 {
    scores::modifier(who.creature(), Ability::Constitution)
}

/// See [`Movement::breath`].
pub fn breath(who: Fighter) -> Option<i32> {
    let minutes = if who.creature().holds_breath { 15 } else { 1 + hardiness(who) };
    let has_gills = who.has_quality(Quality::BreathesWater) && !water::is_stranded(who);
    (water::needs_air(who.creature()) && !has_gills).then_some((minutes * MINUTE).max(MINUTE / 2))
}

fn treads(In(Treads(who)): In<Treads>, mut fight: FightMut<(Clock, Plunging)>, mut flow: Flow) {
    let sinks = !effects::can_act(fight.fighter(who));
    if fight.fighter(who).is_afloat() {
        water::float(fight.lens(), &mut flow, who, sinks);
        if fight.fighter(who).has_quality(Quality::CannotBreatheAir) {
            *fight.edit(who) = Swimmer::default();
        }
    }
    water::hold_breath(fight.lens(), &mut flow, who, false);
}

fn gasps(In(Gasps(who, rounds)): In<Gasps>, mut fight: FightMut<Swimmer>, mut flow: Flow) {
    let left = hardiness(fight.fighter(who)).max(1) - rounds;
    if left >= 0 {
        flow.record(water::DROWNING, tells(who, "is out of breath; rounds left: {n}", left));
    } else if water::drown(fight.lens(), &mut flow, who) == 1 {
        [0, 1].into_iter().for_each(|pool| water::drain(fight.fighter(who), &mut flow, pool, 0));
    }
}

/// Whether it has drowned so far that nothing heals or steadies it, which it then says.
pub fn is_past_help(who: Fighter, flow: &mut Flow) -> bool {
    let is_drowning = water::is_drowning(who);
    if is_drowning {
        flow.note(water::DROWNING, who.id, "cannot recover until it breathes");
    }
    is_drowning
}

pub fn resists(who: Fighter, kind: DamageType) -> bool {
    kind == DamageType::Fire && who.is_submerged()
}

/// For an attack with a weapon, as if from `from`.
pub fn hinder(edge: &mut Edge, who: Fighter, from: Footprint, weapon: &Weapon, target: Fighter) -> Result<(), Refusal> {
    if !who.has_deep_water() {
        return Ok(());
    }
    let is_among = |words: &[&str]| weapon.kind.split('-').any(|word| words.contains(&word));
    let swims = who.map().is_afloat(from) && !who.walks_on_water();
    match weapons::ranges(weapon) {
        None => {
            let is_slowed = swims && !who.has_swim_speed() && !is_among(&POINTED);
            edge.lose(is_slowed, "The attack has disadvantage: the water drags at the weapon");
        }
        Some([normal, _]) if swims || target.is_submerged() => {
            require(who.map().place(from).distance(target.place()) <= normal, "In water it has no long range.")?;
            let is_true = matches!(weapon.missile, Some((Missile::Crossbow, _))) || is_among(&POINTED[2..]);
            edge.lose(!is_true, "The attack has disadvantage: the shot goes through water");
        }
        Some(_) => {}
    }
    Ok(())
}

pub fn remark(who: Fighter, action: &Action) -> Option<&'static str> {
    (water::is_crossed(who, action) && !who.has_swim_speed()).then_some("Swims, at double cost")
}
