//! `dispelling` and `dousing`: ending spells and fires before their time.

use bevy::ecs::prelude::Commands;

use super::{Working, zones};
use crate::content::{DamageType, Occasion, Shape, Whom, lowered};
use crate::grid::Patch;
use crate::rules::common::abilities::{picking, sequels};
use crate::rules::common::prelude::*;

const RULE: RuleId = "dispelling";

/// All that this spell has laid on the creature ends. If the spell summoned the creature, so does that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dispelled(pub CreatureId, pub Borne);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Spell(CreatureId, Borne),
    Zone(Area),
}

/// A check against the first of these, and then the rest. With `stops` they end at the first that is passed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tries {
    working: Working,
    subjects: Vec<Subject>,
    stops: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Douses(pub Working, pub Patch);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Drenches(pub Working, pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(tries).on(douses).on(drenches);
}

/// Whether what it leaves behind is magic that lasts.
pub fn is_a_spell(power: &Power) -> bool {
    matches!(power.origin, Origin::Spell | Origin::SpellLike | Origin::Potion | Origin::Item)
}

/// A wall that has no duration is plain stone.
pub fn can_dispel(anyone: Fighter, area: &Area) -> bool {
    let is_built = area.patch.grounds.meets(crate::grid::Grounds::BARS) && area.until.is_none() && !area.is_kept_up;
    is_a_spell(anyone.borne(area.borne)) && !is_built
}

/// Those of them that can be dispelled, once each.
pub fn spells_among(anyone: Fighter, all: impl Iterator<Item = Borne>) -> Vec<Borne> {
    let mut spells = Vec::new();
    for borne in all.filter(|&it| is_a_spell(anyone.borne(it))) {
        spells.extend((!spells.contains(&borne)).then_some(borne));
    }
    spells
}

fn level_of(anyone: Fighter, borne: Borne) -> i32 {
    picking::caster_level(anyone.other(borne.source), anyone.borne(borne))
}

/// Whether an ability is one for ending this spell. One that is for allies leaves their own side's alone.
fn may_end(anyone: Fighter, borne: Borne, against: Borne) -> bool {
    let (spell, source) = (&anyone.borne(borne).spell, anyone.other(against.source));
    spell.effects.iter().all(|it| sequels::is_laid_by(it, source))
        && (spell.whom != Whom::Allies || anyone.other(borne.source).is_enemy(source))
        && anyone.rules().is_against(anyone, spell, against)
}

fn is_open(anyone: Fighter, working: Working, area: &Area) -> bool {
    can_dispel(anyone, area) && may_end(anyone, working.borne, anyone.root_of(area.borne))
}

/// An area, or what is discharged by it, ends one spell on each creature, trying the strongest first.
/// Any other tries all, and the zones there.
pub(super) fn against_creature(who: Fighter, flow: &mut Flow, working: Working) {
    let spell = working.read(who).0;
    let stops = aim::is_area(spell.shape) || spell.effects.iter().any(|it| it.kind == EffectKind::Discharge);
    let mut spells = who.rules().spells_on(who);
    spells.retain(|&it| may_end(who, working.borne, it));
    spells.sort_by_key(|&it| -level_of(who, it));
    let zones = who.areas_here().filter(|area| !stops && is_open(who, working, area)).cloned().map(Subject::Zone);
    let subjects = Vec::from_iter(spells.into_iter().map(|it| Subject::Spell(who.id, it)).chain(zones));
    match subjects.is_empty() {
        true if !stops => flow.note(RULE, who.id, "has no spell on it"),
        _ => flow.then(Tries { working, subjects, stops }),
    }
}

pub(super) fn against_zones(anyone: Fighter, flow: &mut Flow, working: Working, patch: &Patch) {
    let met = anyone.areas().iter().filter(|area| is_open(anyone, working, area) && touches(patch, &area.patch));
    flow.then(Tries { working, subjects: met.cloned().map(Subject::Zone).collect(), stops: false });
}

/// No area spreads into a wall, so being next to one is enough.
pub fn touches(patch: &Patch, zone: &Patch) -> bool {
    let is_beside = |&square: &Square| Footprint::single(square).around(1).any(|it| patch.covers(it));
    let is_solid = zone.grounds.meets(crate::grid::Grounds::BARS) || zone.grounds.has(crate::grid::Ground::Locked);
    patch.overlaps(zone) || is_solid && zone.squares.iter().any(is_beside)
}

/// The bonus and the DC, unless it needs no check. Water goes by its bearer's level.
fn check(anyone: Fighter, borne: Borne, level: i32, against: Borne) -> Option<(Terms, Terms)> {
    let bonus =
        |it: &crate::content::SpellEffect| if let EffectKind::Dispel(bonus) = it.kind { Some(bonus) } else { None };
    let bonus = anyone.borne(borne).spell.effects.iter().find_map(bonus).map_or(level, |it| it.at(level));
    let (rules, spell) = (anyone.rules(), anyone.borne(against));
    (borne.source != against.source && is_a_spell(spell))
        .then(|| rules.dispel_check(anyone.other(borne.source), borne.spell, bonus, spell, level_of(anyone, against)))?
}

/// In percent: that one of its abilities would end a spell.
pub fn chance(who: Fighter, spell: SpellId, against: Borne) -> i32 {
    let borne = Borne { source: who.id, spell };
    if !may_end(who, borne, who.root_of(against)) {
        return 0;
    }
    let check = check(who, borne, level_of(who, borne), who.root_of(against));
    check.map_or(100, |(bonus, dc)| 5 * (21 + bonus.total() - dc.total()).clamp(0, 20))
}

fn tries(In(Tries { working, mut subjects, stops }): In<Tries>, fight: Fight, mut flow: Flow) -> Asked {
    let (who, bearer) = (working.bearer, fight.fighter(working.bearer));
    let Some(subject) = (!subjects.is_empty()).then(|| subjects.remove(0)) else { return Ok(()) };
    let against = bearer.root_of(match &subject {
        Subject::Spell(_, borne) => *borne,
        Subject::Zone(area) => area.borne,
    });
    let spell = lowered(bearer.borne(against).spell.name);
    let mut passed = true;
    if let Some((bonus, dc)) = check(bearer, working.borne, working.level, against) {
        let (rolled, passes) = flow.roll(who, "Dispel", Dice::D20, |die| die + bonus.total() >= dc.total())?;
        let outcome = crate::content::lasting(format!("{spell} {}", if passes { "ends" } else { "holds" }));
        passed = passes;
        flow.record(
            RULE,
            Happening::Checks(Check { who, name: "Dispel", die: rolled.total(), bonus, dc, passed, outcome }),
        );
    } else {
        flow.record(RULE, tells(who, crate::content::lasting(format!("ends {spell}, with no check")), 0));
    }
    match subject {
        Subject::Spell(on, _) if passed => flow.then(Dispelled(on, against)),
        Subject::Zone(area) if passed => flow.then(zones::Ends(area)),
        _ => {}
    }
    if !(subjects.is_empty() || stops && passed) {
        flow.then(Tries { working, subjects, stops });
    }
    Ok(())
}

fn burns(spell: &Spell) -> bool {
    spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Damage(_, Some(DamageType::Fire))))
}

pub fn is_a_fire(anyone: Fighter, area: &Area) -> bool {
    area.bearing(anyone, Occasion::Near).iter().any(|&it| burns(&anyone.borne(it).spell))
}

/// The grants by which it is on fire.
pub fn fires_on(who: Fighter<'_>) -> impl Iterator<Item = Borne> {
    let is_a_fire = |it: &Spell| it.shape == Shape::Caster && it.when != Occasion::Always && burns(it);
    who.rules().granted(who).into_iter().filter(move |&it| is_a_fire(&who.borne(it).spell))
}

fn drenches(In(Drenches(working, who)): In<Drenches>, mut fight: FightMut<Stealth>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    fires_on(fighter).for_each(|it| flow.then(Dispelled(who, fighter.root_of(it))));
    if !aim::is_area(working.read(fighter).0.shape) {
        let (here, place) = (fighter.footprint(), fighter.place());
        flow.then(Douses(working, Patch::new(here.squares().collect(), place.elevation, place.top())));
    }
    let at = fighter.footprint().at;
    if let Some(Stealth { torch: Some(Torch { is_lit: is_lit @ true }), .. }) = fight.try_edit::<Stealth>(who) {
        *is_lit = false;
        flow.record("dousing", Happening::Flame { who, at, deed: FlameDeed::LosesLight });
    }
}

fn douses(In(Douses(working, patch)): In<Douses>, fight: Fight, mut commands: Commands, mut flow: Flow) {
    let (who, bearer) = (working.bearer, fight.fighter(working.bearer));
    for light in bearer.illumination().sources.into_iter().filter(|it| it.is_lit && patch.covers(it.at.at)) {
        let at = light.at.at;
        match light.kind {
            LightKind::Lamp(index) => commands.queue(swap_flame(None, Some(Flame::DousedLamp(index)))),
            LightKind::Lying(zone) => commands.queue(swap_flame(Some(zone), Some(Flame::Torch { at, is_lit: false }))),
            _ => continue,
        }
        flow.record("dousing", Happening::Flame { who, at, deed: FlameDeed::DousesLamp });
    }
    let is_a_flood = working.read(bearer).0.level > 0;
    let fires =
        bearer.areas().iter().filter(|area| is_a_flood && is_a_fire(bearer, area) && patch.overlaps(&area.patch));
    flow.then(Tries { working, subjects: fires.cloned().map(Subject::Zone).collect(), stops: false });
}
