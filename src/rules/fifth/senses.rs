//! `fifth-light`, `fifth-perceiving` and `fifth-hiding`: Stealth against passive Perception.

use super::prelude::*;
use crate::battle::stealth::{ATTACK_SQUARE, DOUSE_LAMP, DOUSE_TORCH, DROP_TORCH, HIDE, TAKE_TORCH};
use crate::content::fifth::{Skill, Trait};
use crate::content::{Light, Quality};
use crate::rules::common::hiding::{Appears, Hides, Searches};
use crate::rules::common::lurking::{Gropes, Lurks, Price};

pub const OPTICS: &Optics = &Optics {
    torch: Feet(20),
    glow: Feet(20),
    shroud: (Feet(15), Light::Dark),
    shroud_stops_darkvision: true,
    darkvision: Light::Shadowy,
    scent: None,
    words: ["unseen: attacks on it have disadvantage, and its own advantage", "−5 to Perception", "in plain view"],
};

/// Half of it through a wall.
const EARSHOT: Feet = Feet(60);
const KEEN_SMELL: Feet = Feet(30);

/// Somebody has lost its sight, so from here on not everyone knows where everyone is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blinds;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(hides).on(searches).on(appears).on(gropes).on(perform).on(blinds);
}

fn blinds(_: In<Blinds>, mut commands: bevy::ecs::prelude::Commands) {
    commands.queue(stealth::veil);
}

fn is_in_earshot(signs: &Signs) -> bool {
    signs.distance * (2 - i32::from(signs.has_line)) <= EARSHOT
}

/// Its passive score or its search, whichever is better. `None` if it could neither see nor hear a hider there.
fn perception(who: Fighter, signs: &Signs) -> Option<i32> {
    let smells = who.creature().senses.scent && signs.distance <= KEEN_SMELL;
    let mut test = Test::skill(who, Skill::Perception);
    test.edge.gain(smells, "");
    test.edge.lose(signs.view < Light::Bright, "");
    let (lean, passive) = (test.edge.lean(), 10 + test.bonus().total());
    let best = passive.max(signs.search.map_or(i32::MIN, |it| it.spot));
    (signs.view > Light::Dark || is_in_earshot(signs) && who.can_hear()).then_some(best + 5 * lean)
}

/// It has blindsight or truesight that reaches the other, and so no illusion fools it.
pub fn sees_through(who: Fighter, other: Fighter) -> bool {
    let range = who.senses().truesight.max(who.senses().blindsight);
    range > Feet(0) && who.place().distance(other.place()) <= range
}

/// It is blinded or looks away, and has nothing else to go by.
pub fn is_blind_to(who: Fighter, other: Fighter) -> bool {
    (effects::has(who, Status::Blinded) || gazes::looks_away_from(who, other))
        && who.place().distance(other.place()).max(Feet::SQUARE) > who.senses().blindsight
}

impl Perceiving for Fifth {
    fn optics(&self) -> &'static Optics {
        OPTICS
    }

    fn is_under(&self, who: Fighter, status: Status) -> bool {
        if status == Status::Asleep { effects::has_any(who, &effects::SENSELESS) } else { effects::has(who, status) }
    }

    fn spots(&self, who: Fighter, _: Fighter, signs: &Signs) -> bool {
        signs.hiding.zip(perception(who, signs)).is_some_and(|(checks, perception)| perception >= checks.hide)
    }

    fn hears(&self, who: Fighter, other: Fighter, signs: &Signs) -> Perception {
        let is_heard =
            is_in_earshot(signs) && who.can_hear() && (signs.hiding.is_none() || self.spots(who, other, signs));
        if is_heard { Perception::Located } else { Perception::Unaware }
    }

    fn chance_to_elude(&self, hider: Fighter, watcher: Fighter, signs: &Signs) -> i32 {
        perception(watcher, signs).map_or(100, |score| Test::skill(hider, Skill::Stealth).chance(score + 1) / 4)
    }
}

fn total(who: Fighter, flow: &mut Flow, skill: Skill) -> Asked<i32> {
    let test = Test::skill(who, skill);
    let (die, terms, kept) = test.throw(flow, |total| total)?;
    let (total, rolled) = (die + terms.total(), Dice::D20.showing(die));
    flow.record("fifth-hiding", Happening::Detail { who: who.id, text: skill.name(), rolled, terms });
    test.edge.explain(flow, who.id, kept);
    Ok(total)
}

fn hides(In(step): In<Hides>, mut fight: FightMut<Stealth>, mut flow: Flow) -> Asked {
    let hide = total(fight.fighter(step.who), &mut flow, Skill::Stealth)?;
    hiding::hide(fight.lens(), &mut flow, step, HideChecks { hide, quiet: hide, spot_die: 10 });
    Ok(())
}

fn searches(In(Searches(who)): In<Searches>, mut fight: FightMut<Stealth>, mut flow: Flow) -> Asked {
    let spot = total(fight.fighter(who), &mut flow, Skill::Perception)?;
    hiding::search(fight.lens(), &mut flow, who, SearchChecks { spot, listen: spot });
    Ok(())
}

fn appears(In(Appears(who)): In<Appears>, mut fight: FightMut<Effects>, mut flow: Flow) {
    if !fight.fighter(who).has_quality(Quality::StaysInvisible) {
        conditions::lift(fight.lens(), &mut flow, who, |_, effect| effect.change == Change::Status(Status::Invisible));
    }
}

/// Any spell ends its caster's invisibility. One that attacks does so as it strikes, and so still comes unseen.
pub fn note_casting(who: Fighter, flow: &mut Flow, spell: SpellId) {
    let power @ Power { spell, .. } = who.power(spell);
    let renews = spell.effects.iter().any(|it| it.kind == EffectKind::Condition(Status::Invisible));
    if who.is_veiled() && caster::is_cast(power) && !renews {
        flow.then(Appears(who.id));
    }
}

/// The one free use of an object in a turn will do for these.
fn is_handy(verb: &OwnVerb) -> bool {
    matches!(verb, DOUSE_TORCH | DOUSE_LAMP | TAKE_TORCH)
}

impl Price for Cost {
    fn of(who: Fighter, verb: &'static OwnVerb) -> Self {
        let actions = who.get::<Actions>();
        let is_nimble = scores::has(who, Trait::CunningAction)
            || scores::has(who, Trait::NimbleEscape)
            || scores::has(who, Trait::ShadowStealth)
                && who.illumination().light(who.footprint(), false) < Light::Bright;
        match verb {
            HIDE if is_nimble && actions.bonus => Cost::Bonus,
            ATTACK_SQUARE => Cost::Swing,
            DROP_TORCH => Cost::Free,
            _ if is_handy(verb) && actions.interaction => Cost::Free,
            _ => Cost::Action,
        }
    }

    fn words(self) -> &'static str {
        ["Free", "Action", "Bonus action", "Part of the Attack action"][self as usize]
    }

    fn span(who: Fighter, weapon: WeaponId) -> Span {
        weapons::span(who, weapon)
    }
}

fn perform(
    In(Does(_, who, action)): In<Does<Lurks>>,
    mut fight: FightMut<Actions>,
    mut commands: bevy::ecs::prelude::Commands,
    mut flow: Flow,
) {
    fight.edit::<Actions>(who).interaction &= !matches!(action.verb, Verb::Own(own, _) if is_handy(own));
    lurking::carry_out(fight.fighter(who), &mut commands, &mut flow, &action);
}

fn gropes(In(Gropes { who, weapon, target }): In<Gropes>, mut fight: FightMut<(Actions, Wielding)>, mut flow: Flow) {
    verbs::strikes::draw(fight.lens(), who, weapon);
    weapons::take_swing(fight.lens(), who, Some(weapon));
    match target {
        Some(target) => flow.then(Attack { who, target, weapon }),
        None => lurking::hit_nothing(fight.fighter(who), &mut flow),
    }
    ready::offer(fight.fighter(who), &mut flow, &[Deed::Attacks]);
}
