//! Maneuvers: ways to fight other than a plain blow. The rest of the ruleset calls only what is named here.

mod aid;
mod bull_rush;
mod clinch;
mod contest;
mod disarm;
mod family;
mod grapple;
mod haul;
mod heavy_blows;
mod touch;
mod trip;

use bevy::ecs::prelude::*;

pub use aid::{Hampered, give_first_aid, knows_first_aid, spend as spend_aid};
pub use bull_rush::run_up;
pub use clinch::{
    Clinch, allows, can_fight_with, holds, is_exposed, is_grappling, is_pinned, line_within, loosen, shares_centre,
};
pub use disarm::{Dropped, where_dropped};
pub use family::{Maneuvers, perform, prospect, spares};
pub use heavy_blows::after_damage;

use super::attack::{self, Attack};
use super::opportunity::Opportunity;
use super::weapons::{self, Swing};
use super::{effects, scores};
use crate::battle::*;
use crate::content::Feat;

/// One try at a maneuver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Attempt {
    who: CreatureId,
    target: CreatureId,
    maneuver: Maneuver,
    /// What it is done with, and which attack of the turn it stands in for.
    swing: Swing,
}

pub fn equip(entity: &mut EntityWorldMut) {
    entity.insert((clinch::Clinch::default(), disarm::Dropped::default(), aid::Hampered::default()));
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<clinch::Clinch>("clinch", Fits::fits)
        .track_if::<disarm::Dropped>("dropped", |it, who| it.0.fits(who))
        .track_if::<aid::Hampered>("hampered", Fits::fits);
    for install in
        [family::plugin, bull_rush::plugin, trip::plugin, disarm::plugin, grapple::plugin, heavy_blows::plugin]
    {
        install(rulebook);
    }
}

/// Ends what lasted until this creature's next turn.
pub fn new_turn(mut fight: Lens<(Clinch, Hampered)>, flow: &mut Flow, who: CreatureId) {
    loosen(fight.lens(), flow);
    clinch::end_pins_by(fight.lens(), flow, who);
    aid::lapse(fight.lens(), who);
}

/// Adds what a grapple, and a friend's aid, do to an attack roll.
pub fn add_to_attack(who: Fighter, target: Fighter, terms: &mut Terms) {
    terms.add("aid", aid::attack_bonus(who, target));
    terms.add_if(is_grappling(who), "grappling", -4);
}

/// Adds what being pinned, and a friend's aid, do to defense.
pub fn add_to_defense(who: Fighter, attacker: Option<CreatureId>, terms: &mut Terms) {
    terms.add("aid", attacker.map_or(0, |attacker| aid::defense_bonus(who, who.other(attacker))));
    terms.add_if(is_pinned(who) && clinch::pinner(who) != attacker, "held down", -4);
}

/// `improved-grab` and a wolf's `trip`: what a hit may go on to do, if the target is still within reach.
/// `is_second` is whether the other of the pair has hit too.
pub fn after_hit(fight: &Fight, flow: &mut Flow, Attack { who, target, swing, .. }: Attack, is_second: bool) {
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let riders = fighter.weapon(swing.weapon).d20().riders;
    if (riders.trips || riders.grabs)
        && effects::can_act(fighter)
        && victim.is_active()
        && attack::can_attack(fighter, swing.weapon, target).is_ok()
    {
        let attempt = |maneuver| Attempt { who, target, maneuver, swing };
        if riders.trips {
            flow.then(trip::Topple(attempt(Maneuver::Trip), trip::Occasion::Hit));
        }
        if riders.grabs && (is_second || !riders.grabs_with_both) {
            flow.then(grapple::Grab(attempt(Maneuver::Grapple)));
        }
    }
}

/// Whether the weapon is a bare hand that its owner is not trained to fight with.
pub fn is_untrained_fist(who: Fighter, weapon: WeaponId) -> bool {
    who.weapon(weapon).handling.unarmed && !scores::can_use(who, &Feat::ImprovedUnarmedStrike)
}

/// Whether a weapon at hand threatens the squares that it reaches.
pub fn can_threaten(who: Fighter, weapon: WeaponId) -> bool {
    !is_untrained_fist(who, weapon) && !who.weapon(weapon).handling.lash && !is_grappling(who)
}

/// `unarmed`: an untrained fist provokes its target, and nobody else.
pub fn bare_hands_provoke(fight: &Fight, flow: &mut Flow, Attack { who, target, swing, .. }: Attack) {
    if is_untrained_fist(fight.fighter(who), swing.weapon) {
        flow.then(Opportunity { who: target, target: who, provocation: Provocation::Unarmed });
    }
}

/// A whip does nothing through any armor, or through a thick hide.
pub fn is_proof_against(target: Fighter, who: Fighter, weapon: WeaponId) -> bool {
    who.weapon(weapon).handling.lash
        && (target.creature().d20().armor.is_some() || target.creature().d20().natural_armor >= 3)
}

/// The lines of the card.
pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    clinch::conditions(who).chain(disarm::conditions(who)).chain(aid::conditions(who))
}

/// The lines of the sheet.
pub fn stats(who: Fighter) -> Vec<Stat> {
    let tool = |maneuver| Swing::single(who, family::tool(who, maneuver));
    let mut stats = vec![
        Stat::bonus("Grapple", &grapple::bonus(who, 0), "grapple"),
        Stat::bonus("Bull rush", &bull_rush::bonus(who, false), "bull-rush"),
        Stat::bonus("Trip", &trip::bonus(who), "trip"),
        Stat::bonus("Disarm", &disarm::bonus(who, tool(Maneuver::Disarm), true), "disarm"),
    ];
    for (_, weapon) in who.weapons() {
        let riders = weapon.d20().riders;
        let (largest, both) = (grapple::largest_grabbed(who, weapon).name(), riders.grabs_with_both);
        let grab = format!("{}, {largest} or smaller{}", weapon.name, if both { ", if both hit" } else { "" });
        stats.extend(riders.grabs.then(|| Stat::new("Improved grab", grab, "improved-grab")));
        stats.extend(weapon.d20().riders.trips.then(|| Stat::new("Trips on a hit", &weapon.name, "trip")));
        let light = weapons::is_natural(weapon) && weapons::is_light(weapon);
        stats.extend(light.then(|| Stat::new("Counts as light", &weapon.name, "natural-weapons")));
    }
    let constrict = who.creature().d20().specials.constrict;
    stats.extend(constrict.map(|dice| Stat::new("Constrict", dice.to_string(), "constrict")));
    stats
}
