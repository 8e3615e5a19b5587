//! What the rules make of the bench, worked out in the background after each change.

use bevy::prelude::*;

use super::Lab;
use super::bench::{Bench, Blow, Role};
use crate::analysis::odds::{CurvePoint, Oddsmaker};
use crate::app::play::name_of;
use crate::app::wake::Wake;
use crate::app::widgets::Forecast;
use crate::battle::{Maneuver, Pool, Refusal, Verb, Wording};
use crate::content::Handout;
use crate::present::paint::preview::{self, ReachMap};
use crate::present::paint::{Diagram, Mark, Piece};

/// The plot has this many steps, from no wounds up.
const PLOTTED: i32 = 40;

#[derive(Clone)]
pub struct Findings {
    pub title: String,
    pub forecast: Result<Forecast, Refusal>,
    pub reach: Vec<Mark>,
    /// What the attacker knows how to do.
    pub verbs: Vec<Verb>,
    /// Of those, the ones for a [`Blow::Other`], with their names.
    pub others: Vec<(String, Verb)>,
    pub wording: Wording,
    /// Whether the target could be asked to try Balance.
    pub has_balance: bool,
    /// These two are by creature.
    pub pieces: Vec<Piece>,
    pub pools: Vec<[Option<Pool>; 2]>,
}

fn findings(bench: &Bench, oddsmaker: &Oddsmaker) -> Findings {
    let battle = bench.stage();
    let (attacker, target) = (bench.id(Role::Attacker), bench.id(Role::Target));
    let (action, actor) = (bench.action(&battle), battle.fighter(attacker));
    let odds = match &action {
        Some(action) => oddsmaker.action_on(&battle, action, target),
        None => Ok(oddsmaker.wounds(&battle, attacker, target, bench.wounds)),
    };
    let (rules, variations) = (battle.rules(), action.map(|action| oddsmaker.variations(&battle, &action)));
    let mut stats = rules.sheet(battle.fighter(target)).into_iter().flat_map(|section| section.stats);
    let is_other = |verb: &Verb| match *verb {
        Verb::Cast(spell) => !actor.power(spell).spell.is_kindly(),
        _ => *verb == Verb::Maneuver(Maneuver::BullRush),
    };
    Findings {
        title: bench.title(&battle),
        forecast: odds
            .map(|odds| Forecast::new(&battle, odds).with_variations(&battle, variations.unwrap_or_default())),
        others: rules.verbs(actor).into_iter().filter(is_other).map(|verb| (name_of(actor, verb), verb)).collect(),
        verbs: rules.verbs(actor),
        wording: rules.wording(),
        has_balance: stats.any(|stat| stat.rule == "balance"),
        reach: ReachMap::of(battle.fighter(attacker)).marks(),
        pieces: battle.fighters().map(preview::piece).collect(),
        pools: battle.fighters().map(|who| who.pools()).collect(),
    }
}

fn curve(bench: &Bench, oddsmaker: &Oddsmaker) -> Vec<CurvePoint> {
    let (battle, target) = (bench.stage(), bench.id(Role::Target));
    // It takes more to move a big creature, so the axis grows with it.
    let step = (battle.fighter(target).size().multiplier_in_eighths() / 8).max(1);
    oddsmaker.curve(&battle, bench.id(Role::Attacker), target, (0..=PLOTTED).map(|point| point * step))
}

pub fn refresh(mut lab: ResMut<Lab>, mut wake: ResMut<Wake>) {
    let lab = &mut *lab;
    let oddsmaker = |cancel| Oddsmaker { balance: lab.bench.balance, cancel, ..default() };
    lab.findings.ask(lab.bench.clone(), &mut wake, |cancel| {
        let (bench, oddsmaker) = (lab.bench.clone(), oddsmaker(cancel));
        move || findings(&bench, &oddsmaker)
    });
    // The plot does not depend on the blow.
    lab.curve.ask(Bench::with_blow(&lab.bench, Blow::Wounds), &mut wake, |cancel| {
        let (bench, oddsmaker) = (lab.bench.clone(), oddsmaker(cancel));
        move || curve(&bench, &oddsmaker)
    });
}

impl Bench {
    fn with_blow(&self, blow: Blow) -> Bench {
        let mut bench = self.clone();
        (bench.blow, bench.wounds, bench.style) = (blow, 0, None);
        bench
    }
}

/// The handout: the odds with the attacker's reach, or only its reach if it cannot strike.
pub fn picture(bench: &Bench, findings: &Findings) -> Vec<u8> {
    let battle = bench.stage();
    let diagram = match &findings.forecast {
        Ok(forecast) => {
            let diagram = preview::odds_diagram(&battle, &forecast.odds, findings.title.clone());
            Diagram { marks: [&findings.reach[..], &diagram.marks].concat(), ..diagram }
        }
        Err(_) => preview::reach_diagram(&battle, bench.id(Role::Attacker)),
    };
    let Handout { encounter, places, .. } = bench.encounter.handout();
    // The two that it is about are drawn even if they lurk.
    let is_shown = |place| {
        places.contains(&place) || [Role::Attacker, Role::Target].iter().any(|&role| bench.index(role) == place)
    };
    let tokens = diagram.tokens.iter().enumerate().filter(|&(place, _)| is_shown(place)).map(|(_, it)| it.clone());
    Diagram { map: &encounter.map, tokens: tokens.collect(), ..diagram }.png(72)
}
