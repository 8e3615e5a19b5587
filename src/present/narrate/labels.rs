//! The names of actions and triggers, for buttons and menus.

use super::{magic, maneuvers, manual};
use crate::battle::{Battle, Description, Fighter, Gait, Group, Label, Plan, Trigger, Verb, WeaponId};
use crate::content::lowered;

pub fn verb(who: Fighter, verb: Verb) -> Label {
    let mut label = plain(who, who.rules().renames(verb).map_or(verb, |own| Verb::Own(own, 0)));
    who.rules().relabel(who, verb, &mut label);
    if let Verb::Cast(spell) | Verb::Ready(Plan::Cast(spell)) = verb {
        let Description { effect, particulars } = who.rules().describe(who, spell);
        label.help = format!("{effect}.\n{}\n{}", particulars.join("\n"), label.help);
    }
    Label { rule: manual::section(who.rules().name(), label.rule), ..label }
}

/// Fills the blanks that a ruleset's own verb leaves for its number.
pub(super) fn numbered<'a>(text: &str, number: u8, weapon: impl FnOnce(WeaponId) -> &'a str) -> String {
    let text = text.replace("{n}", &number.to_string());
    if text.contains("{weapon}") { text.replace("{weapon}", &weapon(WeaponId(number)).to_lowercase()) } else { text }
}

fn plain(who: Fighter, verb: Verb) -> Label {
    let armed = |name: &str, weapon| format!("{name}: {}", who.weapon(weapon).name.to_lowercase());
    let (name, glyph, rule, group) = match verb {
        Verb::Move(Gait::Walk) => ("Move".into(), "move", "move", Group::Move),
        Verb::Move(Gait::Adjust) => ("Step".into(), "step", "adjustment", Group::Move),
        Verb::Move(Gait::Withdraw) => ("Withdraw".into(), "withdraw", "withdraw", Group::Move),
        Verb::Move(Gait::Run) => ("Run".into(), "run", "run", Group::Move),
        Verb::Move(Gait::Squeeze) => ("Squeeze".into(), "wall", "squeezing", Group::Move),
        Verb::Move(Gait::Evade) => ("Tumble".into(), "redo", "tumbling", Group::Move),
        Verb::Move(Gait::Climb) => ("Climb".into(), "grab", "climbing", Group::Move),
        Verb::Move(Gait::Jump) => ("Jump down".into(), "fall", "jumping-down", Group::Move),
        Verb::Move(Gait::Onward) => ("Spring away".into(), "withdraw", "spring-attack", Group::Move),
        Verb::Move(Gait::Fly) => ("Fly".into(), "bird", "flight", Group::Move),
        Verb::Move(Gait::Burrow) => ("Burrow".into(), "earth", "climb-burrow", Group::Move),
        Verb::Attack(id) => {
            let weapon = who.weapon(id);
            let rule = if weapon.missile.is_some() { "ranged" } else { "attack" };
            (armed("Attack", id), &*weapon.glyph, rule, Group::Attack)
        }
        Verb::FullAttack(id) => (armed("Full attack", id), "full-attack", "full-attack", Group::FullAttack),
        Verb::NextAttack => ("Next attack".into(), "attack", "full-attack", Group::FullAttack),
        Verb::Choose { nonlethal } => {
            (if nonlethal { "Strike to subdue" } else { "Strike to kill" }.into(), "fist", "nonlethal", Group::Weapons)
        }
        Verb::Charge(id) => (armed("Charge", id), "charge", "charge", Group::Charge),
        Verb::Cast(id) => {
            let power = who.power(id);
            let left = who.rules().uses_left(who, id).map(|left| format!(" ×{left}")).unwrap_or_default();
            (magic::name(power) + &left, magic::glyph(power), magic::rule(power), Group::Magic)
        }
        Verb::Ready(Plan::Cast(id)) => {
            (format!("Ready: {}", lowered(who.power(id).spell.name)), "ready", "ready", Group::Ready)
        }
        Verb::Maneuver(maneuver) => return maneuvers::label(who, maneuver),
        Verb::Guard => ("Guard".into(), "guard", "guard", Group::Guard),
        Verb::Ready(Plan::Attack(id)) => (armed("Ready", id), "ready", "ready", Group::Ready),
        Verb::Ready(Plan::FullAttack(_)) => ("Ready a full attack".into(), "ready", "ready-passing", Group::Ready),
        Verb::Ready(Plan::AttacksLeft) => ("Ready the attacks left".into(), "ready", "ready-passing", Group::Ready),
        Verb::Ready(Plan::Charge(_)) => ("Ready a charge".into(), "ready", "ready", Group::Ready),
        Verb::Ready(Plan::Move(to)) => {
            (to.map_or("Ready a move".into(), |to| format!("Ready a move to {to}")), "ready", "ready", Group::Ready)
        }
        Verb::TotalDefense => ("Total defense".into(), "defend", "total-defense", Group::More),
        Verb::Delay => ("Delay".into(), "ready", "delay", Group::More),
        Verb::SlipBonds => ("Escape the bonds".into(), "grab", "bonds", Group::Move),
        Verb::DropBurden => ("Drop the burden".into(), "fall", "load", Group::Move),
        Verb::StandUp => ("Stand up".into(), "stand", "stand-up", Group::Move),
        Verb::DropProne => ("Drop prone".into(), "prone", "stand-up", Group::More),
        Verb::Wield(id) => (armed("Draw", id), &*who.weapon(id).glyph, "weapons", Group::Weapons),
        Verb::Reload => ("Reload".into(), "swap", "weapons", Group::Weapons),
        Verb::UseDoor => ("Open or shut a door".into(), "door", "doors", Group::More),
        Verb::EndTurn => ("End turn".into(), "done", "actions", Group::EndTurn),
        Verb::Own(own, number) => {
            (numbered(own.name, number, |id| &who.weapon(id).name), own.glyph, own.rule, own.group)
        }
    };
    Label { name, help: help(who, verb).to_owned(), glyph: glyph.to_owned(), rule, group }
}

fn help(who: Fighter, verb: Verb) -> &'static str {
    match verb {
        Verb::Move(Gait::Walk) => "Move action. Go up to your speed, or twice as far for the whole turn.",
        Verb::Move(Gait::Adjust) => "Free. A short step that provokes nobody, in a turn with no other movement.",
        Verb::Move(Gait::Withdraw) => "Whole turn. Go up to twice your speed; leaving the first square is safe.",
        Verb::Move(Gait::Run) => "Whole turn. Go a long way in a straight line, and be easier to hit.",
        Verb::Move(Gait::Squeeze) => {
            "Move action. Go at half your width and half your speed, at −4 to attack and defense."
        }
        Verb::Move(Gait::Evade) => {
            "Move action at half speed. Tumble DC 15 to pass an enemy safely, or 25 to go through it."
        }
        Verb::Move(Gait::Climb) if who.speeds().climb.0 > 0 => {
            "Move action. Go up or down a cliff at your climb speed."
        }
        Verb::Move(Gait::Climb) => "Move action. A Climb check takes you a quarter of your speed up or down a cliff.",
        Verb::Move(Gait::Jump) => {
            "Move action. Drop off a cliff beside you. Jump or Tumble DC 15 takes 10 ft off the fall."
        }
        Verb::Move(Gait::Onward) => "Free. Use the rest of your move, without provoking the enemy that you struck at.",
        Verb::Move(Gait::Fly) => "Move action. Go up to your fly speed. Climbing costs double, and diving half.",
        Verb::Move(Gait::Burrow) => "Go through the earth, up to your burrow speed, and stay under or come up.",
        Verb::Attack(id) if who.weapon(id).missile.is_some() => {
            "Standard action. One shot. It provokes any enemy that guards your square."
        }
        Verb::Attack(_) => "Standard action. One blow at an enemy within reach.",
        Verb::FullAttack(_) => "Whole turn. Every attack that you have, each at a target of your choice.",
        Verb::NextAttack => "Go on with the full attack, at the same target or another.",
        Verb::Choose { .. } => "Free. Blows meant to subdue are at −4 and never wound.",
        Verb::Charge(_) => "Whole turn. Rush straight at an enemy and strike at +2, for −2 to your defense.",
        Verb::Cast(id) => magic::help(who.power(id)),
        Verb::Ready(Plan::Cast(_)) => "Standard action. Hold this spell for the enemy that does what you name.",
        Verb::Maneuver(maneuver) => maneuvers::help(maneuver),
        Verb::Guard => "Move action. Hold one attack of opportunity until your next turn.",
        Verb::Ready(Plan::Attack(_)) => "Standard action. Hold an attack until an enemy does what you name.",
        Verb::Ready(Plan::FullAttack(_)) => {
            "Whole turn. Hold every attack: one for each enemy that goes by, and all for one that stops."
        }
        Verb::Ready(Plan::AttacksLeft) => "Free. Hold the rest of this full attack until an enemy does what you name.",
        Verb::Ready(Plan::Charge(_)) => "Whole turn. Charge the enemy that does what you name, if the line is clear.",
        Verb::Ready(Plan::Move(_)) => "Move action. Go to a square of your choice when an enemy does what you name.",
        Verb::TotalDefense => "Standard action. +4 to defense until your next turn, and no attacks of opportunity.",
        Verb::Delay => "Take this turn, and every later one, after the creature that you pick.",
        Verb::SlipBonds => "Whole turn. Escape Artist against DC 20 or Strength against DC 23, whichever is easier.",
        Verb::DropBurden => "Free. Let go of what you are lifting or dragging.",
        Verb::StandUp => "Move action. Get to your feet. It provokes any enemy that guards your square.",
        Verb::DropProne => "Free. Harder to shoot, and much easier to strike.",
        Verb::Wield(_) => "Move action, or free with Quick Draw. Take this weapon in hand.",
        Verb::Reload => "Move action. Load for the next shot. It provokes any enemy that guards your square.",
        Verb::UseDoor => "Move action. Open or shut a door beside you.",
        Verb::EndTurn => "Let the next creature act.",
        Verb::Own(own, _) => own.help,
    }
}

/// A phrase that follows "when", such as "any enemy comes within reach".
pub fn trigger(battle: &Battle, trigger: &Trigger) -> String {
    trigger.phrase(|enemy| battle.fighter(enemy).name())
}
