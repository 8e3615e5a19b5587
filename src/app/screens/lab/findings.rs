//! What the rules make of the scenario, worked out in the background after each change.

use super::scenario::{ActionKind, Role, Scenario};
use crate::analysis::odds::{CurvePoint, Odds, Oddsmaker};
use crate::app::game::name_of;
use crate::app::screens::prelude::*;
use crate::app::widgets::everyone;
use crate::battle::{Battle, Fighter, Maneuver, Pool, Pools, Refusal, Verb, Wording};
use crate::content::Handout;
use crate::present::paint::preview::{self, ReachMap, Victim};
use crate::present::paint::{Diagram, Piece};

/// The plot has this many steps, from no wounds up.
const PLOTTED: i32 = 40;
/// The most victims beside the target, and the branches that each gets.
const BESIDE: usize = 7;
const BRANCHES_BESIDE: usize = 30_000;

#[derive(Clone)]
pub struct Findings {
    pub title: String,
    pub forecast: Result<Forecast, Refusal>,
    /// The odds of the blow at the target, and then at each other enemy in reach. Empty if it cannot be made.
    pub blows: Vec<Odds>,
    pub victims: Vec<Victim>,
    pub reach: Vec<Mark>,
    pub landings: Vec<Mark>,
    /// What the attacker knows how to do.
    pub verbs: Vec<Verb>,
    /// Of those, the ones for a [`ActionKind::Other`], with their names.
    pub others: Vec<(String, Verb)>,
    pub wording: Wording,
    /// Whether the target could be asked to try Balance.
    pub has_balance: bool,
    /// These two are by creature.
    pub pieces: Vec<Piece>,
    pub pools: Vec<Pools<Option<Pool>>>,
}

pub fn work_out(scenario: &Scenario, oddsmaker: &Oddsmaker) -> Findings {
    let battle = scenario.battle();
    let (attacker, target) = (scenario.id(Role::Attacker), scenario.id(Role::Target));
    let (action, actor) = (scenario.action(&battle, target), battle.fighter(attacker));
    let odds = match &action {
        Some(action) => oddsmaker.action_on(&battle, action, target),
        None => Ok(oddsmaker.wounds(&battle, attacker, target, scenario.wounds)),
    };
    let (rules, variations) = (battle.rules(), action.map(|action| oddsmaker.variations(&battle, &action)));
    let mut stats = rules.sheet(battle.fighter(target)).into_iter().flat_map(|section| section.stats);
    let is_other = |verb: &Verb| match *verb {
        Verb::Cast(spell) => !actor.power(spell).spell.is_kindly(),
        _ => *verb == Verb::Maneuver(Maneuver::BullRush),
    };
    let blows: Vec<_> = match &odds {
        Ok(first) => [first.clone()].into_iter().chain(at_the_others(scenario, &battle, oddsmaker)).collect(),
        Err(_) => Vec::new(),
    };
    Findings {
        victims: Victim::all(&battle, &blows),
        landings: preview::victim_marks(&battle, &blows),
        blows,
        title: scenario.title(&battle),
        forecast: odds
            .map(|odds| Forecast::new(&battle, odds).with_variations(&battle, variations.unwrap_or_default())),
        others: rules.verbs(actor).into_iter().filter(is_other).map(|verb| (name_of(actor, verb), verb)).collect(),
        verbs: rules.verbs(actor),
        wording: rules.wording(),
        has_balance: stats.any(|stat| stat.rule == "balance"),
        reach: ReachMap::of(battle.fighter(attacker)).marks(),
        pieces: everyone(&battle).map(preview::piece).collect(),
        pools: everyone(&battle).map(|who| who.pools()).collect(),
    }
}

/// The same blow at each of the attacker's other enemies within its reach. A charge or an area has only the one aim.
fn at_the_others(scenario: &Scenario, battle: &Battle, oddsmaker: &Oddsmaker) -> Vec<Odds> {
    let (attacker, target) = (battle.fighter(scenario.id(Role::Attacker)), scenario.id(Role::Target));
    let oddsmaker =
        |victim| Oddsmaker { budget: BRANCHES_BESIDE, ..scenario.oddsmaker_at(victim, oddsmaker.cancel.clone()) };
    let is_beside = |other: &Fighter| other.id != target && battle.rules().threatens(attacker, other.footprint());
    let at = |other: Fighter| match scenario.action(battle, other.id) {
        None => Some(oddsmaker(other.id).wounds(battle, attacker.id, other.id, scenario.wounds)),
        Some(action) if action.target().is_none() || scenario.kind == ActionKind::Charge => None,
        Some(action) => oddsmaker(other.id).action(battle, &action).ok(),
    };
    attacker.enemies().filter(is_beside).filter_map(at).take(BESIDE).collect()
}

pub fn curve(scenario: &Scenario, oddsmaker: &Oddsmaker) -> Vec<CurvePoint> {
    let (battle, target) = (scenario.battle(), scenario.id(Role::Target));
    // It takes more to move a big creature, so the axis grows with it.
    let step = (battle.fighter(target).size().multiplier_in_eighths() / 8).max(1);
    oddsmaker.curve(&battle, scenario.id(Role::Attacker), target, (0..=PLOTTED).map(|point| point * step))
}

/// The handout: the odds with the attacker's reach, or only its reach if it cannot strike.
pub fn picture(scenario: &Scenario, findings: &Findings) -> Vec<u8> {
    let battle = scenario.battle();
    let diagram = if findings.blows.is_empty() {
        preview::reach_diagram(&battle, scenario.id(Role::Attacker))
    } else {
        let diagram = preview::victims_diagram(&battle, &findings.blows, findings.title.clone());
        Diagram { marks: [&findings.reach[..], &diagram.marks].concat(), ..diagram }
    };
    let Handout { encounter, places, .. } = crate::rules::handout(&scenario.encounter);
    // Those that it is about are drawn even if they lurk.
    let is_victim = |place| findings.victims.iter().any(|victim| victim.fate.who.index() == place);
    let is_shown = |place| places.contains(&place) || scenario.roles.contains(&place) || is_victim(place);
    let tokens = diagram.tokens.iter().enumerate().filter(|&(place, _)| is_shown(place)).map(|(_, it)| it.clone());
    Diagram { map: &encounter.map, tokens: tokens.collect(), ..diagram }.png(72)
}
