//! `undnd-light`, `undnd-perceiving` and `undnd-hiding`: infravision, a thief's skills, and the roll for surprise.

use super::prelude::*;
use crate::battle::stealth::{DOUSE_LAMP, DOUSE_TORCH, DROP_TORCH, TAKE_TORCH};
use crate::content::Light;
use crate::rules::common::hiding::{Appears, Hides, Searches};
use crate::rules::common::lurking::{Gropes, Price};

pub const OPTICS: &Optics = &Optics {
    torch: Feet(15),
    glow: Feet(10),
    shroud: (Feet(15), Light::Dark),
    shroud_stops_darkvision: false,
    darkvision: Light::Bright,
    scent: Some(Feet(30)),
    words: ["−4 to hit, and a third of one's speed", "no penalty, but a thief can hide", "in plain view"],
};

const RULE: RuleId = "undnd-hiding";
/// Twice as far for one that has listened well, and half as far through a wall.
const EARSHOT: Feet = Feet(30);
const UNSEEN_TARGET: i32 = -4;
const BACKSTAB: i32 = 4;
/// On a d6, or less.
const SURPRISED_ON: i32 = 2;
const D6: Dice = Dice::new(1, 6);

/// Each side that an ambush has caught rolls for surprise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ambush;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(hides).on(searches).on(appears).on(gropes).on(ambush);
}

fn is_thief(who: Fighter) -> bool {
    who.creature().undnd().class.as_ref().is_some_and(|class| class.sneaks)
}

/// In percent: to hide in shadows, and to move silently.
fn skills(who: Fighter) -> [i32; 2] {
    [6, 16].map(|base| if is_thief(who) { (base + 4 * actions::level(who)).min(95) } else { 0 })
}

/// A thief's blow at one that has no idea where it is.
pub fn backstabs(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> bool {
    who.is_veiled()
        && is_thief(who)
        && who.weapon(weapon).missile.is_none()
        && target.is_awake()
        && target.perceives_from(target.footprint(), who, from) < Perception::Located
}

/// What seeing and being seen add to an attack.
pub fn to_hit(who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Terms {
    let mut terms = Terms::default();
    terms.add_if(who.sight_of(from, target, target.footprint()) == Light::Dark, "unseen target", UNSEEN_TARGET);
    terms.add_if(backstabs(who, from, weapon, target), "backstab", BACKSTAB);
    terms
}

pub fn remarks(who: Fighter, action: &Action) -> Vec<&'static str> {
    let next = actions::next_swing(who).map(|it| it.weapon).filter(|_| action.verb == Verb::NextAttack);
    let Some((weapon, target)) = action.verb.weapon().or(next).zip(action.target()) else { return Vec::new() };
    let (here, target) = (who.footprint(), who.other(target));
    let all = [
        (who.sight_of(here, target, target.footprint()) == Light::Dark, "−4 to hit: the target is unseen"),
        (backstabs(who, here, weapon, target), "Backstab: +4 to hit, and double damage"),
    ];
    all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

/// Its speed, in squares, when it may be unable to see where it treads.
pub fn groping(who: Fighter, squares: i32) -> i32 {
    if who.stealth().is_some_and(|it| it.gropes) { (squares / 3).max(squares.min(1)) } else { squares }
}

// A check that was passed is kept as 1, and one that was failed as 0.
impl Perceiving for Undnd {
    fn optics(&self) -> &'static Optics {
        OPTICS
    }

    fn is_under(&self, who: Fighter, status: Status) -> bool {
        effects::has(who, status)
    }

    fn spots(&self, _: Fighter, _: Fighter, signs: &Signs) -> bool {
        signs.view > Light::Dark && signs.hiding.is_some_and(|checks| checks.hide == 0)
    }

    fn hears(&self, _: Fighter, other: Fighter, signs: &Signs) -> Perception {
        let is_keen = signs.search.is_some_and(|it| it.listen == 1);
        let is_silent = signs.hiding.is_some_and(|it| it.quiet == 1 || other.lately().moved == Feet(0));
        let is_near = signs.distance * (2 - i32::from(signs.has_line)) <= EARSHOT * (1 + i32::from(is_keen));
        if is_near && (is_keen || !is_silent) { Perception::Located } else { Perception::Unaware }
    }

    fn chance_to_elude(&self, hider: Fighter, _: Fighter, signs: &Signs) -> i32 {
        if signs.view == Light::Dark && is_thief(hider) { 100 } else { skills(hider)[0] }
    }
}

/// Rolls for `at_most` or less. It is 1 for a success.
fn check(flow: &mut Flow, who: CreatureId, purpose: &'static str, dice: Dice, at_most: i32) -> Asked<i32> {
    if at_most == 0 {
        return Ok(0);
    }
    let (rolled, passes) = flow.roll(who, purpose, dice, |total| total <= at_most)?;
    flow.record(RULE, Happening::Rolls { who, purpose, rolled, outcome: if passes { "succeeds" } else { "fails" } });
    flow.record(RULE, detail(who, "It needed at most", Terms::of("for its skill", at_most)));
    Ok(passes.into())
}

fn hides(In(step): In<Hides>, mut fight: FightMut<Stealth>, mut flow: Flow) -> Asked {
    let (who, [hide, quiet], percent) = (step.who, skills(fight.fighter(step.who)), Dice::new(1, 100));
    let hide = if step.is_placed { 1 } else { check(&mut flow, who, "Hide in shadows", percent, hide)? };
    let quiet = check(&mut flow, who, "Move silently", percent, quiet)?;
    hiding::hide(fight.lens(), &mut flow, step, HideChecks { hide, quiet, spot_die: 0 });
    Ok(())
}

fn searches(In(Searches(who)): In<Searches>, mut fight: FightMut<Stealth>, mut flow: Flow) -> Asked {
    let listen = check(&mut flow, who, "Hear noise", D6, 2 + i32::from(is_thief(fight.fighter(who))))?;
    hiding::search(fight.lens(), &mut flow, who, SearchChecks { spot: 0, listen });
    Ok(())
}

/// The ambusher throws the die, so that nobody learns of it by being asked to.
fn ambush(_: In<Ambush>, mut fight: FightMut<Actions>, mut flow: Flow) -> Asked {
    let caught: Vec<_> = fight.fighters().filter(|&one| hiding::is_ambushed(one)).collect();
    let (mut teams, mut surprised) = (Vec::new(), Vec::new());
    for one in &caught {
        let Some(who) = one.enemies().find(|it| it.is_hidden() && !teams.contains(&one.team())) else { continue };
        let (rolled, works) = flow.roll(who.id, "Surprise", D6, |die| die <= SURPRISED_ON)?;
        let outcome = if works { "takes its enemies by surprise" } else { "does not take its enemies by surprise" };
        flow.record(RULE, Happening::Rolls { who: who.id, purpose: "Surprise", rolled, outcome });
        teams.push(one.team());
        surprised.extend(caught.iter().filter(|it| works && it.is_ally(*one)).map(|it| it.id));
    }
    surprised.into_iter().for_each(|who| fight.edit::<Actions>(who).is_surprised = true);
    Ok(())
}

fn appears(In(Appears(who)): In<Appears>, mut fight: FightMut<Effects>, mut flow: Flow) {
    effects::end(fight.lens(), &mut flow, who, &[Status::Invisible]);
}

impl Price for Cost {
    fn of(_: Fighter, verb: &'static OwnVerb) -> Self {
        match verb {
            DROP_TORCH => Cost::Free,
            DOUSE_TORCH | DOUSE_LAMP | TAKE_TORCH => Cost::HalfMove,
            _ => Cost::Action,
        }
    }

    fn words(self) -> &'static str {
        ["Free", "Action", "Half of your movement"][self as usize]
    }

    fn span(who: Fighter, weapon: WeaponId) -> Span {
        weapons::span(who, weapon)
    }

    fn can_hide(who: Fighter) -> bool {
        is_thief(who)
    }
}

fn gropes(In(Gropes { who, weapon, target }): In<Gropes>, mut fight: FightMut<Actions>, mut flow: Flow) {
    fight.edit::<Actions>(who).swings =
        weapons::routine(fight.fighter(who), weapon).into_iter().take(target.iter().len()).collect();
    saved::invite(fight.fighter(who), &mut flow, Deed::Attacks);
    match target {
        Some(target) => flow.then(Strike { who, target }),
        None => lurking::hit_nothing(fight.fighter(who), &mut flow),
    }
}
