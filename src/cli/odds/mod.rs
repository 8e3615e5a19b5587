//! `odds`: the exact outcome of an attack or a move.

mod json;
mod table;

use std::io::Write;
use std::sync::Arc;

use clap::Args;

use super::arguments::{Level, Picture, altitude, who};
use super::failure::Failure;
use crate::analysis::odds::{self, Oddsmaker};
use crate::battle::{Action, Answer, Battle, CreatureId, Fighter, Gait, Refusal, Verb, WeaponId};
use crate::content::{UnknownWord, fold};
use crate::grid::{Feet, Square};
use crate::present::paint::preview;
use crate::rules;

/// Work out the exact odds of an attack or a move
#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    level: Level,
    /// The creature that acts: its name, or a square that it covers
    who: String,
    /// The creature that it attacks
    #[arg(required_unless_present = "to")]
    target: Option<String>,
    /// Move to this top-left square instead of attacking
    #[arg(long = "move", value_name = "SQUARE", conflicts_with_all = ["target", "full", "charge", "weapon"])]
    to: Option<String>,
    /// Fly there, and end this many feet above the ground; 0 lands
    #[arg(long, value_name = "FEET", requires = "to", allow_negative_numbers = true, value_parser = altitude)]
    altitude: Option<Feet>,
    /// Make a full attack, until the target is down or out of reach
    #[arg(long, conflicts_with = "charge")]
    full: bool,
    /// Charge the target
    #[arg(long)]
    charge: bool,
    /// Use this weapon instead of the main one
    #[arg(long, value_name = "NAME")]
    weapon: Option<String>,
    /// Have this creature guarding; may be given more than once
    #[arg(long = "guard", value_name = "WHO")]
    guards: Vec<String>,
    /// Have creatures try Balance when they are knocked back
    #[arg(long)]
    balance: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: Picture,
}

/// Nobody is waiting on a frame here, so it can go further than a preview does.
const BUDGET: usize = 1_000_000;

/// The creatures that the arguments name.
struct Creatures {
    actor: CreatureId,
    target: Option<CreatureId>,
    guards: Vec<CreatureId>,
}

impl Odds {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut battle = rules::start(Arc::new(self.level.open()?)).with_everyone();
        let creatures = Creatures {
            actor: who::find(&battle, &self.who)?,
            target: self.target.as_ref().map(|target| who::find(&battle, target)).transpose()?,
            guards: self.guards.iter().map(|guard| who::find(&battle, guard)).collect::<Result<_, _>>()?,
        };
        let oddsmaker = Oddsmaker { balance: self.balance, budget: BUDGET, ..Oddsmaker::default() };
        let (action, title, odds) = self.work_out(&mut battle, &creatures, &oddsmaker)?;
        let out = &mut match &self.picture.png {
            // Its odds are worked out afresh, since one that lurks by the way would show in them.
            Some(file) => {
                let mut shown = self.picture.shown(&battle);
                let creatures = Creatures {
                    actor: shown.find(&battle, &self.who)?,
                    target: self.target.as_ref().map(|target| shown.find(&battle, target)).transpose()?,
                    guards: creatures.guards.iter().filter_map(|&guard| shown.id(guard)).collect(),
                };
                let (_, title, odds) = self.work_out(&mut shown.battle, &creatures, &oddsmaker)?;
                self.picture.save(file, &preview::odds_diagram(&shown.battle, &odds, title), out)?
            }
            None => Box::new(out),
        };
        let variations = oddsmaker.variations(&battle, &action);
        if self.json {
            writeln!(out, "{}", json::odds(&battle, &odds, &variations, &title))?;
        } else {
            table::write(out, &battle, &odds, &title)?;
            if battle.is_veiled() {
                let remarks = battle.rules().remarks(battle.fighter(odds.actor), &action);
                remarks.iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
            }
            table::write_variations(out, &battle, &variations, odds.actor)?;
        }
        Ok(())
    }

    /// Sets the scene, and gives the action with its title and its odds.
    fn work_out(
        &self,
        battle: &mut Battle,
        creatures: &Creatures,
        oddsmaker: &Oddsmaker,
    ) -> Result<(Action, String, odds::Odds), Failure> {
        let id = creatures.actor;
        creatures.guards.iter().try_for_each(|&guard| post_guard(battle, guard, id))?;
        battle.skip_to_turn(id);
        let (action, title) = match creatures.target {
            Some(target) => self.attack(battle, id, target)?,
            None => walk(battle.fighter(id), self.to.as_deref().unwrap_or_default(), self.altitude)?,
        };
        let odds = oddsmaker.action(battle, &action).map_err(|why| cannot(battle.fighter(id), "act", why))?;
        Ok((action, title, odds))
    }

    /// The attack and its title. Puts the weapon in the attacker's hand, at no cost.
    fn attack(&self, battle: &mut Battle, id: CreatureId, target: CreatureId) -> Result<(Action, String), Failure> {
        let weapon = find_weapon(battle.fighter(id), self.weapon.as_deref())?;
        if battle.fighter(id).available(Verb::Wield(weapon)).is_ok() {
            prepare(battle, id, Verb::Wield(weapon), "draw that weapon")?;
            battle.skip_to_turn(id);
        }
        let (verb, to_do, does) = match (self.full, self.charge) {
            (true, _) => (Verb::FullAttack(weapon), "make a full attack on", "makes a full attack on"),
            (_, true) => (Verb::Charge(weapon), "charge", "charges"),
            _ => (Verb::Attack(weapon), "attack", "attacks"),
        };
        let (who, other) = (battle.fighter(id), battle.fighter(target));
        let (name, weapon) = (other.name(), who.weapon(weapon).name.to_lowercase());
        who.legal(&verb.at(target)).map_err(|why| {
            let apart = who.place().distance(other.place());
            cannot(who, &format!("{to_do} {name} ({weapon}, {apart} away)"), why)
        })?;
        Ok((verb.at(target), format!("{} {does} {name} ({weapon})", who.name())))
    }
}

/// A flier keeps its altitude unless it is given another, and takes off only if it cannot walk there.
fn walk(who: Fighter, to: &str, altitude: Option<Feet>) -> Result<(Action, String), Failure> {
    let square = to.parse::<Square>().ok().filter(|&square| who.map().contains(square));
    let to = square.ok_or_else(|| {
        let last = Square::new(who.map().width() - 1, who.map().height() - 1);
        Failure::Refused(format!("--move: {to:?} is not a square of this map, which runs from A1 to {last}."))
    })?;
    let (name, from, ground) = (who.name(), who.footprint().at, who.footprint().grounded().moved_to(to));
    let on_foot = who.course_to(Gait::Walk, &[], ground).map_err(|why| cannot(who, &format!("move to {to}"), why));
    if altitude.is_none() && (on_foot.is_ok() || who.fly_speed() == Feet(0)) {
        return Ok((on_foot?, format!("{name} moves from {from} to {to}")));
    }
    let altitude = altitude.unwrap_or(who.altitude().max(Feet(0)));
    let end = if altitude == Feet(0) { to.to_string() } else { format!("{to} at an altitude of {altitude}") };
    let flight = who.course_to(Gait::Fly, &[], who.map().at_altitude(ground, altitude));
    let flight = flight.map_err(|why| cannot(who, &format!("fly to {end}"), why))?;
    let warning = if who.would_stall(&flight) { ", and will stall unless it flies on" } else { "" };
    Ok((flight, format!("{name} flies from {from} to {end}{warning}")))
}

fn find_weapon(who: Fighter, typed: Option<&str>) -> Result<WeaponId, Failure> {
    let Some(typed) = typed else {
        return who.rules().weapon(who).ok_or_else(|| cannot(who, "attack", Refusal("It has no weapon.")));
    };
    let found =
        who.weapons().find(|(_, weapon)| [&weapon.name, &weapon.kind].iter().any(|name| fold(name) == fold(typed)));
    found.map(|(id, _)| id).ok_or_else(|| {
        let names = who.weapons().map(|(_, weapon)| &*weapon.name);
        Failure::Refused(format!(
            "--weapon: {}",
            UnknownWord::new(&format!("a weapon of {}", who.name()), typed, names)
        ))
    })
}

fn post_guard(battle: &mut Battle, guard: CreatureId, actor: CreatureId) -> Result<(), Failure> {
    if guard == actor {
        return Err(cannot(battle.fighter(guard), "guard", Refusal("It is the one that acts.")));
    }
    prepare(battle, guard, Verb::Guard, "guard")
}

/// Gives a creature a turn of its own for something that needs no roll.
fn prepare(battle: &mut Battle, who: CreatureId, verb: Verb, to_do: &str) -> Result<(), Failure> {
    battle.skip_to_turn(who);
    battle.answer(Answer::Act(verb.unaimed())).map_err(|why| cannot(battle.fighter(who), to_do, why))?;
    while battle.resolve().is_some() {
        battle.answer(Answer::Accept(false)).map_err(|why| cannot(battle.fighter(who), to_do, why))?;
    }
    Ok(())
}

fn cannot(who: Fighter, to_do: &str, why: Refusal) -> Failure {
    Failure::Refused(format!("{} cannot {to_do}. {why}", who.name()))
}
