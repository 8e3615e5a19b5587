//! What stands between a spell and one creature: `touch-attacks`, `spell-resistance` and `spell-saves`.
//!
//! Each target has steps of its own, so that the odds can merge what is alike before going on to the next.

use bevy::ecs::prelude::*;

use super::aim::{self, Target};
use super::workings::{self, Works};
use super::{Caster, Casting, growth, minds};
use crate::battle::*;
use crate::content::{Ability, Affects, ArmorWeight, Immunity, Save, Shape};
use crate::dice::Dice;
use crate::grid::Footprint;
use crate::rules::d20::checks::Test;
use crate::rules::d20::defense::{self, Threat};
use crate::rules::d20::maneuvers::Hampered;
use crate::rules::d20::to_hit::{AttackRoll, Landing};
use crate::rules::d20::{attack, effects, long_fall, maneuvers, reflex_saves, scores, targeting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reaches {
    pub casting: Casting,
    pub target: Target,
    /// The damage rolled for everyone in an area.
    pub shared: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Resists {
    reaches: Reaches,
    critical: bool,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(reaches).on(resists);
}

/// A friend accepts whatever does it no harm, with no roll of any kind.
pub fn is_unwilling(caster: Caster, other: Fighter) -> bool {
    let harms = caster.spell.effects.iter().any(|effect| workings::harms(&effect.kind, other));
    harms || caster.fighter.is_enemy(other)
}

/// Why the spell can do nothing to it, as a phrase that follows its name.
pub fn proof(caster: Caster, other: Fighter) -> Option<&'static str> {
    let spell = caster.spell;
    let immune = spell.descriptor.is_some_and(|descriptor| effects::is_immune(other, descriptor))
        || spell.d20().spell_resistance && effects::is_immune(other, Immunity::Magic);
    let warded = |ward: &String| effects::all(other).iter().any(|effect| effect.name.eq_ignore_ascii_case(ward));
    [
        (immune, "is immune"),
        (spell.stopped_by.as_ref().is_some_and(warded), "is shielded from it"),
        (growth::is_cramped(spell, other), "has no room to change size"),
    ]
    .into_iter()
    .find_map(|(holds, why)| holds.then_some(why))
}

pub fn attack(caster: Caster, from: Footprint, target: Target) -> Option<AttackRoll> {
    let (me, other, ranged) = (caster.fighter, caster.fighter.other(target.who), caster.shape() == Shape::Ray);
    let dodges = ranged || caster.shape() == Shape::Touch && me.is_enemy(other) && !effects::is_helpless(other);
    if !dodges || other.id == me.id {
        return None;
    }
    // A ray has no range increments, so its one increment is longer than its range.
    let increment = ranged.then(|| aim::range(caster) * 2);
    let angle = targeting::angle_for(me, from, increment, other, target.cover);
    let nimble = ranged || scores::score(me, Ability::Strength).is_none();
    let key = if nimble { Ability::Dexterity } else { Ability::Strength };
    let bonus = Terms::of("base attack", me.creature().d20().base_attack)
        .and(key.name(), scores::modifier(me, key))
        .and("size", me.size().modifier())
        .with(&effects::modifiers(me, Affects::Attack))
        .with(&angle.bonus);
    let touch = defense::defense(other, Threat { attacker: Some(me.id), ranged, cover: target.cover, touch: true });
    let wounds = caster.spell.effects.iter().any(|effect| workings::hurts(&effect.kind, other));
    let (defense, touch, threat) = (angle.defense, Some(touch), wounds.then_some(20));
    Some(AttackRoll { who: me.id, target: other.id, weapon: None, ranged, bonus, defense, touch, threat })
}

/// The spell resistance that the caster has to beat.
pub fn resistance(caster: Caster, other: Fighter) -> Option<i32> {
    let resistance = other.creature().d20().specials.spell_resistance;
    (resistance > 0 && caster.spell.d20().spell_resistance && is_unwilling(caster, other)).then_some(resistance)
}

pub fn save(caster: Caster, other: Fighter, cover: bool) -> Option<Test> {
    let save = caster.spell.d20().save.filter(|_| is_unwilling(caster, other))?;
    let mut test = Test::save(other, save, caster.dc().and("relative power", minds::sway(caster, other)));
    test.bonus.add(caster.spell.name, caster.spell.save_bonus);
    test.bonus.add_if(cover && save == Save::Reflex, "cover", 2);
    Some(test)
}

/// Whether passing the save still leaves it half the damage.
pub fn takes_half(caster: Caster, other: Fighter) -> bool {
    let evades = caster.spell.d20().save == Some(Save::Reflex)
        && other.creature().d20().specials.evasion
        && scores::armor_weight(other) <= ArmorWeight::Light
        && !effects::is_helpless(other);
    caster.spell.half && !evades
}

/// Whether it has died, or gone into a chasm, since the spell was let go. A faller can still work magic on itself.
pub fn is_beyond(caster: Caster, other: Fighter) -> bool {
    let falls_with_it = other.id == caster.fighter.id && long_fall::under_way(other).is_some();
    other.life() == Life::Dead || other.is_gone() && !falls_with_it
}

fn reaches(In(reaches): In<Reaches>, mut fight: FightMut<(Clock, Hampered)>, mut flow: Flow) -> Asked {
    let (who, caster) = (reaches.casting.who, reaches.casting.read(&fight));
    let other = caster.fighter.other(reaches.target.who);
    if is_beyond(caster, other) {
        return Ok(());
    }
    let (target, threatens) = (other.id, caster.spell.effects.iter().any(|it| workings::harms(&it.kind, other)));
    let landing = match attack(caster, caster.fighter.footprint(), reaches.target) {
        Some(roll) if reflex_saves::before_blow(&fight, &mut flow, who, target, roll.ranged) => {
            flow.then(reaches);
            return Ok(());
        }
        Some(roll) => {
            let landing = roll.roll(fight.lens(), &mut flow)?;
            maneuvers::spend_aid(fight.lens(), who, target);
            landing
        }
        None => Some(Landing::Ordinary),
    };
    if threatens {
        attack::note_hostility(fight.lens(), &mut flow, who, target);
    }
    if let Some(landing) = landing {
        flow.then(Resists { reaches, critical: landing != Landing::Ordinary });
    }
    Ok(())
}

fn resists(In(Resists { reaches, critical }): In<Resists>, fight: Fight, mut flow: Flow) -> Asked {
    let Reaches { casting, target, .. } = reaches;
    let (caster, other) = (casting.read(&fight), fight.fighter(target.who));
    if let Some(text) = proof(caster, other) {
        flow.note("spells", target.who, text);
        return Ok(());
    }
    let (level, resistance, save) = (caster.level(), resistance(caster, other), save(caster, other, target.cover));
    let (halved, spell) = (takes_half(caster, other), caster.power.spell.clone());

    if let Some(resistance) = resistance {
        let (who, name) = (casting.who, "Caster level");
        let (rolled, passed) = flow.roll(who, name, Dice::D20, |die| die + level >= resistance)?;
        let (bonus, dc) = (Terms::of("caster level", level), Terms::of("spell resistance", resistance));
        let outcome = if passed { "beats spell resistance" } else { "the spell is resisted" };
        let check = Check { who, name, die: rolled.total(), bonus, dc, passed, outcome };
        flow.record("spell-resistance", Happening::Checks(check));
        if !passed {
            return Ok(());
        }
    }
    let mut saved = false;
    if let Some(save) = save {
        let outcomes = match (halved, spell.half) {
            (true, _) => ["half damage", "full damage"],
            (false, true) => ["evades it all", "full damage"],
            (false, false) => ["resists", "succumbs"],
        };
        let save = save.roll(&mut flow, "spell-saves", outcomes)?;
        flow.because(save.event);
        saved = save.passed;
    }
    for (place, effect) in spell.effects.iter().enumerate() {
        let other = fight.fighter(target.who);
        if let Some(half) = workings::share(effect, other, saved, halved) {
            flow.then(Works { reaches, place, half, critical });
        }
    }
    Ok(())
}
