//! Spells, potions and breath: they fly and burst as the first of their effects comes, since one that is spoiled has none.

use super::beat::{Beat, CHEST, Cue};
use super::causes::Moment;
use super::gesture::{self, Place};
use crate::battle::{Action, Aim, CreatureId, Happening, Plan, Reaction, SpellId, Verb};
use crate::content::Shape;
use crate::grid::{Footprint, Height, Square};
use crate::present::paint::{AreaStyle, Burst, Element, Mark, Missile, Point, Spot};
use crate::present::sound::Sound;

/// The seconds that an area takes to fill, from where it starts.
const SPREAD: f32 = 0.3;

/// Who casts what, and at what, if the event is of the spell's own doing.
fn cast_behind(moment: Moment) -> Option<(CreatureId, SpellId, Aim)> {
    match *moment.head()?.what() {
        Happening::Acts { who, verb: Verb::Cast(spell), target, to, height, .. } => {
            let spot = to.map(|at| Aim::onto(Footprint { height, ..Footprint::single(at) }));
            Some((who, spell, spot.or(target.map(Aim::Creature)).unwrap_or_default()))
        }
        Happening::Reacts { who, target, reaction: Reaction::Readied(Plan::Cast(spell)) } => {
            Some((who, spell, Aim::Creature(target)))
        }
        _ => None,
    }
}

pub fn element_behind(beat: &Beat, moment: Moment) -> Option<Element> {
    cast_behind(moment).map(|(who, spell, _)| Element::of(&beat.scene.battle.fighter(who).power(spell).spell))
}

/// As against what goes into casting, such as a check to keep one's mind on it.
fn is_an_effect(what: &Happening, caster: CreatureId) -> bool {
    use Happening::*;
    match what {
        Checks(check) => check.who != caster,
        Condition { on, who, .. } => *on || *who != caster,
        Attacks { .. } | Damage { .. } | Healed { .. } | Gains { .. } | Resizes { .. } | Pushed { .. } => true,
        Rolls { .. } | Note { .. } | Posture { .. } | Slides { .. } | Zone { on: true, .. } => true,
        _ => false,
    }
}

/// Ahead of a spell's first effect. One that takes an attack roll flies with each attack instead.
pub fn let_go(beat: &mut Beat) {
    let (moment, scene) = (beat.moment, beat.scene);
    let Some((who, spell, aim)) = cast_behind(moment) else { return };
    let is_first = is_an_effect(moment.what(), who) && !moment.elder_siblings().any(|what| is_an_effect(what, who));
    let caster = scene.battle.fighter(who);
    if !is_first || !caster.is_here() || caster.is_unknown() || matches!(moment.what(), Happening::Attacks { .. }) {
        return;
    }
    let action = Action { verb: Verb::Cast(spell), aim };
    let (spell, squares) = (&caster.power(spell).spell, caster.rules().affected(caster, &action).squares);
    let (element, target, hand) = (Element::of(spell), action.target().unwrap_or(who), beat.spot(who, CHEST));
    let aimed = match action.aim.spot() {
        Some(there) => Spot { at: Point::corner(there.at), ..spot(beat, there) },
        None => beat.spot(target, CHEST),
    };
    beat.face(who, aimed.at);
    beat.gesture(who, &gesture::CAST, 0.5);
    let is_thrown = matches!(spell.shape, Shape::Ray | Shape::Target | Shape::Burst(_))
        && (aimed.at, aimed.height) != (hand.at, hand.height);
    if is_thrown {
        beat.sound(Sound::Whoosh);
        beat.fly(Missile::Spell(element), hand, aimed);
    }
    if squares.is_empty() {
        burst_on(beat, element, target);
    } else {
        let height = action.aim.spot().map_or(scene.creature(target).footprint.height, |there| there.height);
        fill(
            beat,
            element,
            (squares, height),
            if is_thrown { aimed } else { hand },
            matches!(spell.shape, Shape::Line(_)),
        );
    }
}

fn spot(beat: &Beat, there: Footprint) -> Spot {
    Place::of(&beat.scene.map, there).spot(0.2)
}

fn fill(
    beat: &mut Beat,
    element: Element,
    (squares, height): (Vec<Square>, Option<Height>),
    from: Spot,
    is_line: bool,
) {
    let mut spots: Vec<Spot> =
        squares.iter().map(|&at| spot(beat, Footprint { height, ..Footprint::single(at) })).collect();
    let (burst, distance) = (Burst::Spell(element), |spot: &Spot| (spot.at - from.at).length());
    spots.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let (Some(nearest), Some(&farthest)) = (spots.first().map(distance), spots.last()) else { return };
    beat.sound(sound(element));
    beat.cue(
        SPREAD + burst.seconds(),
        Cue::Mark(Mark::Area { squares, colour: element.colour(), style: AreaStyle::Outlined }),
    );
    if is_line {
        beat.cue(SPREAD, Cue::Flight(Missile::Spell(element), [from, farthest]));
    }
    // A huge area has no more bursts than a fireball, but larger ones.
    let every = spots.len().div_ceil(48);
    for spot in spots.into_iter().step_by(every) {
        let delay = SPREAD * (distance(&spot) - nearest) / distance(&farthest).max(1.0);
        beat.cue_in(delay, burst.seconds(), Cue::Burst(burst, spot, 0.6 * (every as f32).sqrt()));
    }
    beat.time += SPREAD;
}

pub fn burst_on(beat: &mut Beat, element: Element, who: CreatureId) {
    beat.sound(sound(element));
    beat.burst(Burst::Spell(element), who, CHEST, 0.7);
}

/// A spell that heals has burst already.
pub fn heal(beat: &mut Beat, who: CreatureId) {
    if element_behind(beat, beat.moment).is_none() {
        burst_on(beat, Element::Healing, who);
    }
    beat.rest = 0.35;
}

fn sound(element: Element) -> Sound {
    match element {
        Element::Fire => Sound::Fire,
        Element::Cold => Sound::Cold,
        Element::Lightning => Sound::Lightning,
        Element::Healing => Sound::Healing,
        Element::Other => Sound::Magic,
    }
}
