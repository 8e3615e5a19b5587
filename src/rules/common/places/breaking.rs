//! `breaking`: cutting, burning and battering the walls and the webs that abilities make.
//!
//! A ruleset gives its costs [`Hacking`], takes its own price for [`Does<Hacks>`] and then queues [`Hews`], which it
//! installs [`hews`] for. It handles [`Singed`].

use bevy::ecs::prelude::Commands;

use super::Working;
use super::dispelling::Dispelled;
use crate::content::{Breaks, ByRules, DamageKinds, DamageType};
use crate::grid::{Direction, Ground, Grounds, Patch};
use crate::rules::common::abilities::picking;
use crate::rules::common::lurking::Price;
use crate::rules::common::prelude::*;

pub const RULE: RuleId = "breaking";
pub const BURNING_WEB: Dice = Dice::new(2, 4);

pub const HACK: &OwnVerb = &OwnVerb {
    id: "hack/{weapon}",
    name: "Hack with {weapon}",
    help: "One blow at a square of a conjured wall, or at the webbing on whoever is there.",
    glyph: "sword",
    rule: RULE,
    group: Group::Maneuver,
    deed: "hacks with its {weapon}",
    is_called_out: false,
};

pub const BURN: &OwnVerb = &OwnVerb {
    id: "burn",
    name: "Burn a web",
    help: "An action. Put your torch to a square of web, or to the webbing on whoever is there.",
    glyph: "torch",
    deed: "puts its torch to a web",
    ..*HACK
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hacks;

/// One weapon's blow at a thing.
pub struct Stroke {
    pub bonus: Terms,
    /// It rolls twice, and keeps the lower.
    pub is_awkward: bool,
    pub dice: Dice,
    pub plus: Terms,
    pub kinds: DamageKinds,
}

pub trait Hacking: Price {
    const HACK: Self;
    const BURN: Self;

    fn can_swing(who: Fighter, weapon: WeaponId) -> Result<(), Refusal>;

    fn stroke(who: Fighter, weapon: WeaponId) -> Stroke;
}

/// One of the two verbs has been paid for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hews(pub CreatureId, pub Action);

/// The first has set fire to a web round the second.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Singed(pub CreatureId, pub CreatureId);

/// An ability's damage fills this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Sweeps(Working, Patch);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Forgets(CreatureId);

/// The damage that has been done to what holds it. Only one that has had such a thing struck has this.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Frayed(Vec<(Borne, i32)>);

#[derive(Clone, Copy)]
enum Mark<'w> {
    Wall(&'w Area),
    Snare(Fighter<'w>, Borne),
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Frayed>("frayed").on(sweeps).on(forgets);
}

pub fn has(verb: Verb) -> bool {
    matches!(verb, Verb::Own(HACK | BURN, _))
}

/// What it is made of, and its points.
pub fn wall<'w>(anyone: Fighter<'w>, area: &Area) -> Option<(&'w Breaks, i32)> {
    let breaks = area.written(anyone).breaks.as_ref().filter(|_| area.patch.grounds.meets(Grounds::BARS))?;
    Some((breaks, points(anyone, area.borne, breaks)))
}

fn points(anyone: Fighter, borne: Borne, breaks: &Breaks) -> i32 {
    breaks.points.at(picking::caster_level(anyone.other(borne.source), anyone.borne(borne))).max(1)
}

/// What holds it, and can be broken.
pub fn snare(who: Fighter<'_>) -> Option<(Borne, &Breaks)> {
    let made = |borne| who.borne(borne).spell.effects.iter().find_map(|it| Some((borne, it.breaks.as_ref()?)));
    (who.has_breakables() && !targeting::is_out(who)).then(|| who.rules().snares(who).into_iter().find_map(made))?
}

fn mark(who: Fighter<'_>, at: Square) -> Option<(Mark<'_>, &Breaks)> {
    let walls = who.areas().iter().filter(|it| it.patch.covers(at));
    let held = who.others().chain([who]).filter(|it| it.footprint().covers(at));
    let walls = walls.filter_map(|it| Some((Mark::Wall(it), wall(who, it)?.0)));
    walls.chain(held.filter_map(|one| snare(one).map(|(borne, it)| (Mark::Snare(one, borne), it)))).next()
}

fn webs(anyone: Fighter<'_>) -> impl Iterator<Item = &Area> {
    anyone.areas().iter().filter(|it| it.patch.grounds.has(Ground::Web))
}

/// What the weapon's best type of damage does with a roll.
fn dealt(stroke: &Stroke, breaks: &Breaks, roll: i32) -> i32 {
    let types = [DamageType::Bludgeoning, DamageType::Piercing, DamageType::Slashing].into_iter().zip(0..);
    let own = types.filter(|&(_, bit)| stroke.kinds.contains(DamageKinds(1 << bit)));
    own.map(|(kind, _)| breaks.takes(kind, roll + stroke.plus.total())).max().unwrap_or(0)
}

impl<Cost: Hacking> Family<Cost> for Hacks {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        if !who.has_breakables() && who.areas().is_empty() {
            return;
        }
        let is_held = who.others().chain([who]).any(|it| snare(it).is_some());
        if is_held || who.areas().iter().any(|it| wall(who, it).is_some()) {
            verbs.extend(who.arms().filter(|it| it.1.missile.is_none()).map(|(id, _)| Verb::Own(HACK, id.0)));
        }
        verbs.extend((who.torch().is_some() && (is_held || webs(who).next().is_some())).then_some(Verb::Own(BURN, 0)));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        Profile::new(if verb.weapon().is_some() { Cost::HACK } else { Cost::BURN }, AimKind::Square, RULE)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let Some(weapon) = verb.weapon() else {
            return require(who.torch().is_some_and(|it| it.is_lit), "It carries no lit torch.");
        };
        require(who.arms().any(|(id, it)| id == weapon && it.missile.is_none()), "That takes a melee weapon.")?;
        Cost::can_swing(who, weapon)
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let at = action.aim.spot().map(|it| it.at).filter(|&it| who.map().contains(it)).ok_or(WRONG_AIM)?;
        let (map, mark) = (who.map(), mark(who, at));
        let span = match action.verb.weapon() {
            Some(weapon) => {
                let (breaks, stroke) =
                    (mark.ok_or(Refusal("There is nothing to break there."))?.1, Cost::stroke(who, weapon));
                require(dealt(&stroke, breaks, stroke.dice.most()) > 0, "That weapon cannot harm it.")?;
                Cost::span(who, weapon)
            }
            None => {
                let burns = matches!(mark, Some((Mark::Snare(..), it)) if it.burns());
                require(burns || webs(who).any(|it| it.patch.covers(at)), "There is no web there.")?;
                Span::Reach(Reach::natural(who.natural_reach().max(Feet::SQUARE)))
            }
        };
        let reaches = |there| targeting::line(who, who.footprint(), span, None, there).map(drop);
        match (mark, span) {
            (Some((Mark::Snare(one, _), _)), _) if one.id == who.id => Ok(()),
            (Some((Mark::Snare(one, _), _)), _) => reaches(one.footprint()),
            // No line goes into a wall, so it has to have one to a square before it.
            (Some((Mark::Wall(_), _)), Span::Reach(reach)) => {
                let before = Direction::STRAIGHT.map(|way| Footprint::single(at.toward(way)));
                let is_open = before.into_iter().any(|it| map.fits(it) && map.sees(who.place(), map.place(it)));
                let apart = who.place().distance(map.place(Footprint::single(at)));
                require(is_open && apart <= reach.far.max(Feet::SQUARE), "Out of reach.")
            }
            _ if who.footprint().covers(at) => Ok(()),
            _ => reaches(Footprint::single(at)),
        }
    }
}

pub fn hews<Cost: Hacking>(
    In(Hews(who, action)): In<Hews>,
    fight: Fight,
    mut commands: Commands,
    mut flow: Flow,
) -> Asked {
    let me = fight.fighter(who);
    let is_able = me.rules().can_act(me) && Family::<Cost>::can_aim(&Hacks, me, &action).is_ok();
    let Some(at) = action.aim.spot().map(|it| it.at).filter(|_| is_able) else { return Ok(()) };
    let (Some(weapon), Some((mark, breaks))) = (action.verb.weapon(), mark(me, at)) else {
        fight.fighters().filter(|it| it.footprint().covers(at)).for_each(|it| scorch(it, &mut flow));
        webs(me).filter(|it| it.patch.covers(at)).for_each(|it| burn(me, &mut commands, &mut flow, it, &[at]));
        return Ok(());
    };
    let stroke = Cost::stroke(me, weapon);
    if let Some(defense) = breaks.defense {
        let hits = |die: i32| die == 20 || die > 1 && die + stroke.bonus.total() >= defense;
        let mut die = flow.roll(who, "Attack", Dice::D20, hits)?.0.total();
        if stroke.is_awkward {
            die = die.min(flow.roll(who, "Second die, for disadvantage", Dice::D20, hits)?.0.total());
        }
        let (passed, bonus, dc) = (hits(die), stroke.bonus.clone(), Terms::of("to hit it", defense));
        let outcome = if passed { "hits" } else { "misses" };
        flow.record(RULE, Happening::Checks(Check { who, name: "Attack", die, bonus, dc, passed, outcome }));
        if !passed {
            hiding::note_attack(me, &mut flow);
            return Ok(());
        }
    }
    let (rolled, damage) = flow.roll(who, "Damage", stroke.dice, |roll| dealt(&stroke, breaks, roll))?;
    let terms = stroke.plus.clone().and("for what it is made of", damage - rolled.total() - stroke.plus.total());
    flow.record(RULE, Happening::Detail { who, text: "Damage", rolled: Some(rolled), terms });
    hiding::note_attack(me, &mut flow);
    match mark {
        Mark::Wall(area) => batter(me, &mut commands, &mut flow, area, &[at], damage),
        Mark::Snare(one, borne) => {
            let mut frayed = one.try_get::<Frayed>().cloned().unwrap_or_default();
            let all = frayed.0.extract_if(.., |it| it.0 == borne).fold(damage, |all, it| all.saturating_add(it.1));
            match points(me, borne, breaks).saturating_sub(all) {
                left @ 1.. => {
                    flow.record(RULE, tells(one.id, "is held by what can take {n} more damage", left));
                    frayed.0.push((borne, all));
                }
                _ => {
                    flow.note(RULE, one.id, "is cut free");
                    flow.then(Dispelled(one.id, one.root_of(borne)));
                }
            }
            commands.entity(one.entity()).insert(frayed);
        }
    }
    Ok(())
}

/// Deals so much to each of these squares of a wall.
fn batter(me: Fighter, commands: &mut Commands, flow: &mut Flow, area: &Area, squares: &[Square], damage: i32) {
    let Some((_, points)) = wall(me, area).filter(|_| damage > 0) else { return };
    let (mut dented, mut lost) = (area.clone(), Vec::new());
    for &at in squares {
        let all = dented.dents.extract_if(.., |it| it.0 == at).fold(damage, |all, it| all.saturating_add(it.1));
        if all < points { dented.dents.push((at, all)) } else { lost.push(at) }
    }
    let left = points.saturating_sub(dented.dents.last().map_or(0, |it| it.1));
    let text = if lost.is_empty() { "damages a wall, which can take {n} more there" } else { "breaks through a wall" };
    flow.record(RULE, tells(me.id, text, left));
    let (old, new) = (area.clone(), dented.clone());
    commands
        .queue(change_areas(move |areas| areas.iter_mut().filter(|it| **it == old).for_each(|it| *it = new.clone())));
    if !lost.is_empty() {
        zones::shrink(me, commands, flow, dented, &lost);
    }
}

/// These squares of a web go up in flames, and let go of whoever is in them.
pub fn burn(me: Fighter, commands: &mut Commands, flow: &mut Flow, web: &Area, squares: &[Square]) {
    flow.record(RULE, tells(me.id, "sets a web alight", 0));
    let is_in_it = |it: &Fighter| web.holds(*it, it.footprint()) && squares.iter().any(|&at| it.footprint().covers(at));
    for one in me.others().chain([me]).filter(|it| !targeting::is_out(*it)).filter(is_in_it) {
        flow.then(Singed(me.id, one.id));
        flow.then(Dispelled(one.id, me.root_of(web.borne)));
    }
    zones::shrink(me, commands, flow, web.clone(), squares);
}

/// Call when fire has reached a creature.
pub fn scorch(who: Fighter, flow: &mut Flow) {
    if let Some((borne, _)) = snare(who).filter(|it| it.1.burns()) {
        flow.note(RULE, who.id, "is burnt free");
        flow.then(Dispelled(who.id, who.root_of(borne)));
    }
}

/// Call for an ability that is let go. One that `scorches` has dealt with all this already.
pub(super) fn sweep(me: Fighter, flow: &mut Flow, working: Working, patch: impl FnOnce() -> Patch) {
    let spell = &*me.borne(working.borne).spell;
    let is_frail = |it: &Area| it.patch.grounds.has(Ground::Web) || wall(me, it).is_some();
    if me.areas().iter().any(is_frail)
        && !matches!(&spell.sheet, ByRules::D20(sheet) if sheet.scorches)
        && let Some(effect) = spell.effects.iter().position(|it| matches!(it.kind, EffectKind::Damage(..)))
    {
        flow.then(Sweeps(Working { effect, ..working }, patch()));
    }
}

fn sweeps(In(Sweeps(working, patch)): In<Sweeps>, fight: Fight, mut commands: Commands, mut flow: Flow) -> Asked {
    let me = fight.fighter(working.bearer);
    let (spell, effect) = working.read(me);
    let usual = if let ByRules::Fifth(sheet) = &spell.sheet { Some(sheet.damage_type) } else { None };
    let EffectKind::Damage(amount, kind) = effect.kind else { return Ok(()) };
    let Some(kind) = kind.or(usual) else { return Ok(()) };
    let met = |area: &Area, margin: i32| {
        let is_met = |at: &Square| {
            patch.covers(*at) || margin > 0 && Direction::STRAIGHT.into_iter().any(|way| patch.covers(at.toward(way)))
        };
        let is_level = patch.low < area.patch.high && area.patch.low < patch.high;
        Vec::from_iter(area.patch.squares.iter().copied().filter(|it| is_level && is_met(it)))
    };
    let walls = me.areas().iter().filter_map(|it| Some((it, wall(me, it)?.0, met(it, 1))));
    let dice = amount.at(working.level);
    let walls = Vec::from_iter(walls.filter(|it| !it.2.is_empty() && it.1.takes(kind, dice.most()) > 0));
    if aim::is_area(spell.shape) && !walls.is_empty() {
        let (rolled, total) = flow.roll(me.id, "Damage", dice, |total| total)?;
        flow.record(RULE, Happening::Rolls { who: me.id, purpose: "Damage to the wall", rolled, outcome: "" });
        for (area, breaks, squares) in walls {
            batter(me, &mut commands, &mut flow, area, &squares, breaks.takes(kind, total));
        }
    }
    for (web, squares) in webs(me).map(|it| (it, met(it, 0))).filter(|it| kind == DamageType::Fire && !it.1.is_empty())
    {
        burn(me, &mut commands, &mut flow, web, &squares);
    }
    Ok(())
}

/// Call as its turn ends, so that fresh webbing is whole.
pub(super) fn forget(who: Fighter, flow: &mut Flow) {
    if who.has_breakables() && who.try_get::<Frayed>().is_some() && snare(who).is_none() {
        flow.then(Forgets(who.id));
    }
}

fn forgets(In(Forgets(who)): In<Forgets>, fight: Fight, mut commands: Commands) {
    commands.entity(fight.fighter(who).entity()).remove::<Frayed>();
}
