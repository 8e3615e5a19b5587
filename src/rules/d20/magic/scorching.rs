//! `scorching`: what fire and lightning do to doors, walls of ice, webs and lights. Also the flame that a spell may need.

use bevy::ecs::prelude::Commands;

use super::caster::Casting;
use crate::grid::{Cover, Door, Ground, Map, Template, around_corner};
use crate::rules::common::log::tells;
use crate::rules::common::places::breaking::{self, BURNING_WEB, Singed};
use crate::rules::common::places::zones;
use crate::rules::d20::prelude::*;

const RULE: RuleId = "scorching";

/// A simple wooden door's hardness and hit points, together.
const DOOR: i32 = 5 + 10;

/// It is let go, and meets what stands in its way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Batters(pub Casting, pub Aim);

/// It fills what is now open to it, with the damage that it has rolled if it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Spreads(Casting, Aim, Option<i32>);

/// The flame that it has come from goes out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snuffs(pub CreatureId, pub LightSource);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(batters).on(spreads).on(singed).on(snuffs);
}

fn template<'m>(map: &'m Map, caster: Caster, aim: &Aim) -> Option<Template<'m>> {
    let (from, spot) = (caster.bearer.footprint(), aim.spot()?);
    match caster.shape() {
        Shape::Burst(radius) => {
            map.burst(from, spot, radius).map(|it| if caster.spell.spreads { it.spreading() } else { it })
        }
        Shape::Cone(length) => map.cone(from, spot, length),
        Shape::Line(length) => map.line(from, spot, length),
        _ => None,
    }
}

fn covers(template: &Template, square: Square) -> bool {
    template.cover(Footprint::single(square)) != Cover::Total
}

/// The doors and the squares of wall that this much damage breaks. What one shelters is reached once it has gone.
fn broken(caster: Caster, aim: &Aim, roll: i32) -> (Vec<Door>, Vec<(Area, Vec<Square>)>) {
    let (me, map, damage) = (caster.bearer, caster.bearer.map(), caster.sized(roll));
    let kind = |it: &SpellEffect| if let EffectKind::Damage(_, kind) = it.kind { kind } else { None };
    let kind = caster.spell.effects.iter().find_map(kind).unwrap_or(DamageType::Force);
    let is_weak = |area: &&Area| breaking::wall(me, area).is_some_and(|(it, points)| it.takes(kind, damage) >= points);
    let (walls, rest): (Vec<_>, Vec<_>) = me.areas().iter().partition(is_weak);
    let mut doors = Vec::new();
    if damage / 2 >= DOOR && map.with_doors_open().is_some() {
        doors.extend(map.doors().filter(|&door| map.is_open(door) == Some(false) && !map.is_secret(door)));
    }
    if doors.is_empty() && walls.is_empty() {
        return Default::default();
    }
    let mut opened = map.clone();
    doors.iter().for_each(|&door| opened.set_open(door, true));
    opened.set_patches(rest.iter().map(|area| area.patch.clone()).collect());
    let Some(template) = template(&opened, caster, aim) else { return Default::default() };
    doors.retain(|&door| match door {
        Door::In(square) => covers(&template, square),
        Door::On(edge) => edge.squares().into_iter().all(|square| covers(&template, square)),
    });
    (doors, walls.into_iter().filter_map(|wall| part_of(wall, &template)).collect())
}

fn part_of(area: &Area, template: &Template) -> Option<(Area, Vec<Square>)> {
    let squares = Vec::from_iter(area.patch.squares.iter().copied().filter(|&it| covers(template, it)));
    (!squares.is_empty()).then(|| (area.clone(), squares))
}

fn batters(
    In(Batters(casting, aim)): In<Batters>,
    mut fight: FightMut<Map>,
    mut commands: Commands,
    mut flow: Flow,
) -> Asked {
    let (who, caster) = (casting.who, casting.read(&fight));
    let could_break = |dice: &Dice| broken(caster, &aim, dice.most()) != Default::default();
    let mut shared = None;
    if let Some(dice) = caster.spell.damage().map(|it| it.at(caster.level())).filter(could_break) {
        let total = landing::roll_for_all(caster, &mut flow, dice)?;
        let (doors, walls) = broken(caster, &aim, total);
        for (wall, squares) in walls {
            flow.record(RULE, tells(who, "blasts a gap in a wall", 0));
            zones::shrink(caster.bearer, &mut commands, &mut flow, wall, &squares);
        }
        for door in doors {
            flow.record(RULE, tells(who, "blasts a door", 0));
            fight.map_mut().set_open(door, true);
            flow.record(RULE, Happening::Door { who, open: true });
        }
        shared = Some(total);
    }
    flow.then(Spreads(casting, aim, shared));
    Ok(())
}

fn spreads(
    In(Spreads(casting, aim, shared)): In<Spreads>,
    fight: Fight,
    mut commands: Commands,
    mut flow: Flow,
) -> Asked {
    let (caster, me) = (casting.read(&fight), fight.fighter(casting.bearer));
    let targets = aim::targets(caster, me.footprint(), &aim).unwrap_or_default();
    landing::let_go_with(caster, &mut flow, Some(&aim), &targets, shared)?;
    let Some(template) = template(me.map(), caster, &aim) else { return Ok(()) };
    let webs = me.areas().iter().filter(|area| area.patch.grounds.has(Ground::Web));
    for (web, squares) in webs.filter_map(|web| part_of(web, &template)) {
        breaking::burn(me, &mut commands, &mut flow, &web, &squares);
    }
    for LightSource { at, kind, .. } in me.illumination().sources.into_iter().filter(|it| !it.is_lit) {
        let (old, new) = match kind {
            _ if template.cover(at) == Cover::Total => continue,
            LightKind::Lamp(index) => (me.zone_of(Flame::DousedLamp(index)), None),
            LightKind::Lying(zone) if !me.map().terrain(at.at).is_water() => {
                (Some(zone), Some(Flame::Torch { at: at.at, is_lit: true }))
            }
            _ => continue,
        };
        commands.queue(swap_flame(old, new));
        flow.record(RULE, Happening::Flame { who: me.id, at: at.at, deed: FlameDeed::LightsLamp });
    }
    Ok(())
}

fn singed(In(Singed(by, who)): In<Singed>, fight: Fight, mut flow: Flow) -> Asked {
    let victim = fight.fighter(who);
    if victim.life() == Life::Dead || victim.is_gone() {
        return Ok(());
    }
    let terms = |roll| {
        let (mut terms, kinds) = (Terms::default(), DamageKinds::default());
        (resistance::soak(&mut terms, victim, None, DamageType::Fire, kinds, roll), terms)
    };
    let (rolled, soaked) = flow.roll(by, "Burning web", BURNING_WEB, |roll| terms(roll).0)?;
    let (terms, damage) = (terms(rolled.total()).1, soaked.left);
    flow.open(RULE, Happening::Damage { who, rolled, terms });
    soaked.settle(&mut flow, who);
    flow.then(Harm::blow(who, damage, None));
    Ok(())
}

/// The torch or the lamp that burns at the middle of its area.
pub fn flame_at(caster: Caster, aim: &Aim) -> Option<LightSource> {
    let middle = around_corner(aim.spot()?.at);
    let is_a_flame =
        |it: &LightSource| matches!(it.kind, LightKind::Lamp(_) | LightKind::Lying(_) | LightKind::Carried(_));
    caster.bearer.illumination().sources.into_iter().find(|it| it.is_lit && is_a_flame(it) && it.at.overlaps(middle))
}

fn snuffs(In(Snuffs(who, flame)): In<Snuffs>, mut fight: FightMut<Stealth>, mut commands: Commands, mut flow: Flow) {
    let at = flame.at.at;
    match flame.kind {
        LightKind::Lamp(index) => commands.queue(swap_flame(None, Some(Flame::DousedLamp(index)))),
        LightKind::Lying(zone) => commands.queue(swap_flame(Some(zone), Some(Flame::Torch { at, is_lit: false }))),
        LightKind::Carried(bearer) => match fight.try_edit::<Stealth>(bearer) {
            Some(stealth) => stealth.torch = Some(Torch { is_lit: false }),
            None => return,
        },
        _ => return,
    }
    flow.record(RULE, Happening::Flame { who, at, deed: FlameDeed::DousesLamp });
}
