//! `spell-immunity`, `spectral-hand` and `shared-cures`: spells that change what other magic does.

use std::cmp::Reverse;

use crate::rules::d20::prelude::*;

/// The highest level of a spell that a spectral hand delivers, and what it adds to the touch.
const HAND_LEVEL: i32 = 4;
pub const HAND_BONUS: i32 = 2;
/// The caster levels that it takes to ward off each spell.
const LEVELS_A_SPELL: i32 = 4;

/// Whether this is one of the spells that its spell immunity names: the highest that its enemies have.
pub fn is_immune(who: Fighter, caster: Caster) -> bool {
    let Some(borne) = who.source_of(Quality::SpellImmunity, None, None) else { return false };
    let ward = Caster::borne_by(who, borne);
    let is_apt = |it: &Power| {
        let is_harmful = it.spell.d20().spell_resistance && !it.spell.is_kindly();
        outcomes::is_spell(it) && it.within.is_none() && it.spell.level <= ward.spell.level && is_harmful
    };
    let enemies = who.others().filter(|&it| who.is_enemy(it) && !it.is_summoned());
    let all = enemies.flat_map(|it| it.powers()).filter(|(_, it)| is_apt(it));
    let mut all = Vec::from_iter(all.map(|(_, it)| (Reverse(it.spell.level), &it.spell.kind)));
    all.sort();
    all.dedup();
    all.truncate((ward.level() / LEVELS_A_SPELL).max(1) as usize);
    outcomes::is_spell(caster.power) && all.iter().any(|it| *it.1 == caster.spell.kind)
}

/// How far its hand carries this spell, if it does.
pub fn hand(caster: Caster) -> Option<Feet> {
    let who = caster.bearer;
    let is_carried = caster.spell.shape == Shape::Touch && caster.is_cast() && caster.spell.level <= HAND_LEVEL;
    let borne = is_carried.then(|| who.source_of(Quality::SpectralHand, None, None))??;
    Some(caster::range(Caster::borne_by(who, who.root_of(borne))))
}

/// The save that it failed as it came by this effect.
fn save_against(who: Fighter, effect: &Effect) -> Option<Test> {
    let caster = effect.caster(who)?;
    Some(Test::save_against(who, caster.spell.d20().save?, caster.dc(), caster))
}

/// Takes conditions away. Of a spell that has been divided, each creature has only a new save with its share of the bonus.
pub fn end(mut fight: Lens<Affliction>, flow: &mut Flow, step: TakesEffect, statuses: &[Status]) -> Asked {
    let (who, (caster, written)) = (fight.fighter(step.who()), step.read(&fight));
    let is_among = |it: &&Effect| {
        statuses.iter().any(|&status| it.change == Change::Status(status))
            && sequels::is_laid_by(written, who.other(it.source))
    };
    let mut ended = Vec::new();
    for effect in effects::all(who).iter().filter(is_among) {
        let share = step.reaches.shared.filter(|_| is_shared(caster.spell));
        let frees = match share.map(|bonus| (bonus, save_against(who, effect))) {
            None => true,
            Some((_, None)) => false,
            Some((bonus, Some(mut save))) => {
                save.bonus.add(caster.spell.name, bonus);
                save.roll(flow, "shared-cures", ["breaks free", "is still held"])?.passed
            }
        };
        ended.extend(frees.then_some(*effect));
    }
    conditions::remove(fight.lens(), flow, step.who(), |it| ended.contains(it));
    Ok(())
}

/// It is a cure that grows weaker for being divided.
pub fn is_shared(spell: &Spell) -> bool {
    spell.divided && spell.damage().is_none()
}
