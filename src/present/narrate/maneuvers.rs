//! The words for maneuvers: their buttons, and their lines in the log.

use super::names::Names;
use super::outcome::Outcome;
use super::story::Story;
use super::{Group, Label};
use crate::battle::Maneuver::{self, *};
use crate::battle::{CreatureId, Fighter};

pub fn label(who: Fighter, maneuver: Maneuver) -> Label {
    let (name, glyph) = match maneuver {
        BullRush => ("Bull rush".into(), "push"),
        ChargingRush => ("Charge and bull rush".into(), "charge"),
        Trip => ("Trip".into(), "prone"),
        Disarm => ("Disarm".into(), "swap"),
        PickUp(id) => (format!("Pick up: {}", who.weapon(id).name.to_lowercase()), &*who.weapon(id).glyph),
        Grapple => ("Grapple".into(), "grab"),
        Crush => ("Do damage".into(), "fist"),
        Pin => ("Pin".into(), "grab"),
        BreakPin => ("Break a pin".into(), "maneuver"),
        Escape => ("Escape".into(), "withdraw"),
        Release => ("Let go".into(), "done"),
        Drive => ("Drive forward".into(), "push"),
        Drag => ("Drag back".into(), "move"),
        SendFlying => ("Awesome Blow".into(), "hammer"),
        AidAttack => ("Aid a friend's attack".into(), "attack"),
        AidDefense => ("Aid a friend's defense".into(), "defend"),
        CoupDeGrace => ("Coup de grace".into(), "skull"),
        FirstAid => ("First aid".into(), "heal"),
        Sunder => ("Sunder".into(), "axe"),
        Overrun => ("Overrun".into(), "run"),
    };
    Label {
        name,
        help: help(maneuver).to_owned(),
        glyph: glyph.to_owned(),
        rule: maneuver.rule(),
        group: Group::Maneuver,
    }
}

pub fn help(maneuver: Maneuver) -> &'static str {
    match maneuver {
        BullRush => "Standard action. Win a contest of Strength to push a creature beside you straight back.",
        ChargingRush => "Whole turn. Charge up to a creature and bull rush it at +2, for −2 to your defense.",
        Sunder => {
            "One attack. Beat its attack roll to damage the weapon in its hand, or to sever a tentacle or a hydra's head."
        }
        Overrun => "Standard action. Win a contest of Strength to knock down a creature beside you, and go on past it.",
        Trip => "One attack. A touch and a contest knock it prone. If you lose, it may trip you.",
        Disarm => "One attack. Beat its attack roll and its weapon falls. If you lose, it may disarm you.",
        PickUp(_) => "Move action. Take back the weapon beside you. It provokes any enemy that guards your square.",
        Grapple => "One attack. A touch and a grapple check lock the two of you together.",
        Crush => "One attack. Win a grapple check to hurt whoever you hold.",
        Pin => "One attack. Win a grapple check to hold it still until your next turn.",
        BreakPin => "One attack. Win a grapple check to free whoever it is pinning.",
        Escape => "One attack. Beat everyone who holds you. If you are pinned, this only ends the pin.",
        Release => "Free. End a grapple that you started, or with someone that you have pinned.",
        Drive => "Standard action. Win a grapple check to walk the grapple forward, half your speed.",
        Drag => "Standard action. Win a grapple check to walk the grapple backward, half your speed.",
        SendFlying => "Standard action. A blow at −4 that sends a smaller creature flying, unless it saves.",
        AidAttack => "Standard action. Pick an enemy and hit defense 10: the next friend to attack it gets +2.",
        AidDefense => "Standard action. Pick an enemy and hit defense 10: the next friend it attacks gets +2 defense.",
        CoupDeGrace => "Whole turn. A sure critical hit on a helpless creature, which must then save or die.",
        FirstAid => "Standard action. A Heal check at DC 15 stops a creature from dying.",
    }
}

/// What follows the name of whoever tries it.
pub fn deed(
    names: &Names,
    story: &Story,
    blow: Option<&Outcome>,
    who: CreatureId,
    maneuver: Maneuver,
    foe: &str,
) -> String {
    let tries = match maneuver {
        BullRush => format!("bull rushes {foe}"),
        ChargingRush => format!("charges {foe} for a bull rush"),
        Trip => format!("tries to trip {foe}"),
        Disarm => format!("tries to disarm {foe}"),
        PickUp(weapon) => {
            let picks = if story.interrupted() { "reaches for" } else { "picks up" };
            format!("{picks} its {}", names.weapon(who, weapon).name.to_lowercase())
        }
        Grapple => format!("grabs at {foe}"),
        Sunder => format!("hews at {foe} to sunder"),
        Overrun => format!("tries to overrun {foe}"),
        Crush => format!("wrestles with {foe}"),
        Pin => format!("tries to pin {foe}"),
        BreakPin => format!("tries to break {foe}'s pin"),
        Escape => "struggles to get free".to_owned(),
        Release => format!("lets go of {foe}"),
        Drive => format!("tries to drive {foe} back"),
        Drag => format!("tries to drag {foe} away"),
        SendFlying => format!("swings an awesome blow at {foe}"),
        AidAttack => format!("distracts {foe} for a friend"),
        AidDefense => format!("hinders {foe} for a friend"),
        CoupDeGrace => format!("gives {foe} a coup de grace"),
        FirstAid => format!("gives {foe} first aid"),
    };
    match blow {
        Some(Outcome { hits: 0, .. }) if matches!(maneuver, AidAttack | AidDefense) => tries + ", to no effect",
        Some(Outcome { hits: 0, .. }) => tries + ", and misses",
        Some(Outcome { damage: Some(damage), .. }) => format!("{tries}, and hits for {damage}"),
        _ => tries,
    }
}
