//! `sanctuary`, `mirror-images` and `catching`: what keeps an attack from reaching a creature at all.

use crate::rules::d20::prelude::*;

/// It has had this round's chance at a missile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Caught(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(caught);
}

/// The sanctuary that `target` has against `who`, and how the save against it went, if it has been made.
fn sanctuary(who: Fighter, target: Fighter) -> Option<(Borne, Option<bool>)> {
    let borne = target.source_of(Quality::Sanctuary, Some(target.other(who.id)), None)?;
    let saved = |it: &Effect| if let Change::Awed(passed) = it.change { Some(passed) } else { None };
    Some((borne, effects::all(who).iter().filter(|it| it.source == target.id).find_map(saved)))
}

/// Whether it has failed that save.
pub fn is_awed(who: Fighter, target: Fighter) -> bool {
    who.is_heard_of(Topic::Quality(Quality::Sanctuary)) && sanctuary(who, target).is_some_and(|it| it.1 == Some(false))
}

/// Whether it can bring itself to attack. One save settles that for as long as the sanctuary lasts.
pub fn dares(who: Fighter, target: Fighter, flow: &mut Flow) -> Asked<bool> {
    let (borne, saved) = match sanctuary(who, target) {
        Some((borne, saved)) if who.id != target.id => (borne, saved),
        _ => return Ok(true),
    };
    if let Some(passed) = saved {
        return Ok(passed);
    }
    let caster = Caster::borne_by(target, borne);
    let save = Test::save_against(who, Save::Will, caster.dc(), caster);
    let passed = save.roll(flow, "sanctuary", ["presses on", "cannot bring itself to attack"])?.passed;
    let until = effects::all(target).iter().find(|it| it.granted() == Some(borne)).map_or(Moment::NEVER, |it| it.until);
    let awe = Effect::lasting("held off by a sanctuary", "sanctuary", target.id, Change::Awed(passed));
    flow.then(conditions::Lay(who.id, Effect { until, ..awe }));
    Ok(passed)
}

/// Rolls for which of its figures an attack is aimed at. If that is a double, gives the grant that made it.
pub fn draw(who: Fighter, target: Fighter, flow: &mut Flow) -> Asked<Option<Borne>> {
    let is_fooled = || who.sees(target) && !senses::sees_truly(who, who.footprint(), target);
    let Some(borne) = target.source_of(Quality::MirrorImages, None, None).filter(|_| is_fooled()) else {
        return Ok(None);
    };
    let (doubles, purpose) = (effects::points_left(target, borne).unwrap_or(1).clamp(0, 99), "Mirror images");
    let (rolled, is_true) = flow.roll(who.id, purpose, Dice::new(1, doubles as u16 + 1), |face| face == 1)?;
    let outcome = if is_true { "picks out the true one" } else { "aims at a double" };
    flow.record("mirror-images", Happening::Rolls { who: who.id, purpose, rolled, outcome });
    Ok((!is_true).then_some(borne))
}

pub fn defense_of_a_double(who: Fighter) -> Terms {
    Terms::of("a double", 10)
        .and("size", who.size().modifier())
        .and("Dexterity", scores::modifier(who, Ability::Dexterity))
}

/// `fortification`: whether a critical hit or a sneak attack comes to no more than a plain hit.
pub fn is_fortified(target: Fighter, flow: &mut Flow) -> Asked<bool> {
    let chance @ 1.. = target.best(0, Affects::Fortification, None) else { return Ok(false) };
    let (who, purpose) = (target.id, "Fortification");
    let (rolled, holds) = flow.roll(who, purpose, Dice::new(1, 100), |total| total <= chance)?;
    let outcome = if holds { "its vitals are shielded" } else { "no help" };
    flow.record("fortification", Happening::Rolls { who, purpose, rolled, outcome });
    Ok(holds)
}

/// Whether it catches a rock that would have hit it, or turns aside any other made missile.
pub fn catches(target: Fighter, who: Fighter, weapon: &Weapon, flow: &mut Flow) -> Asked<bool> {
    let is_rock = weapon.glyph == "rock";
    let quality = if is_rock { Quality::CatchesRocks } else { Quality::DeflectsArrows };
    let is_open = weapon.missile.is_some() && (is_rock || !gear::is_natural(weapon) && !weapon.touch);
    let is_ready = || {
        let is_spent = target.get::<ReflexSaves>().tried.contains(&(Peril::Missile, target.id));
        can_act(target) && target.sees(who) && !defense::is_flat_footed(target, Some(who.id)) && !is_spent
    };
    let Some(borne) = is_open.then(|| target.source_of(quality, None, None)).flatten().filter(|_| is_ready()) else {
        return Ok(false);
    };
    flow.then(Caught(target.id));
    if !is_rock {
        flow.note("catching", target.id, "knocks the missile aside");
        return Ok(true);
    }
    // A Large giant throws Small rocks, and so on up.
    let dc = Terms::of("base", 15).and("size of the rock", 5 * (who.size().steps() - 1).clamp(0, 2));
    let (mut save, spell) = (Test::save(target, Save::Reflex, dc), &target.borne(borne).spell);
    save.bonus.add(spell.name, spell.save_bonus);
    Ok(save.roll(flow, "catching", ["catches the rock", "fumbles the catch"])?.passed)
}

fn caught(In(Caught(who)): In<Caught>, mut fight: FightMut<ReflexSaves>) {
    fight.edit::<ReflexSaves>(who).tried.push((Peril::Missile, who));
}
