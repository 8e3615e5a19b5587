//! `fifth-dispelling`, and what these rules add to `teleport` and `extra-moves`.

use super::caster::Caster;
use crate::content::Immunity;
use crate::rules::common::places::dispelling::{self, Dispelled};
use crate::rules::common::places::travel::Relocated;
use crate::rules::common::places::{self, Working};
use crate::rules::fifth::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[places::plugin]).on(dispelled).on(relocated);
}

pub fn working(caster: Caster, effect: usize) -> Working {
    Working {
        bearer: caster.bearer.id,
        borne: caster.borne(),
        effect,
        level: caster.level(),
        higher: caster.higher as u8,
    }
}

/// The ability that has laid an effect, unless that is an affliction, which outlasts its magic.
fn spell_behind(who: Fighter, effect: &Effect) -> Option<Borne> {
    let borne = effect.borne(who)?;
    let clings = matches!(who.borne(borne).spell.descriptor, Some(Immunity::Poison | Immunity::Disease));
    (!clings).then(|| who.root_of(borne))
}

pub fn spells_on(who: Fighter) -> Vec<Borne> {
    dispelling::spells_among(who, effects::all(who).iter().filter_map(|it| spell_behind(who, it)))
}

pub fn dispel_check(who: Fighter, with: SpellId, bonus: i32, spell: &Power) -> Option<(Terms, Terms)> {
    let (creature, own, level) = (who.creature(), &who.power(with).spell, spell.spell.level);
    let bonus = scores::ability(creature, creature.magic.ability, false).and(own.name, bonus);
    (level > own.level).then(|| (bonus, Terms::of("base", 10).and("its level", level)))
}

fn dispelled(In(Dispelled(who, spell)): In<Dispelled>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::lift(fight.lens(), &mut flow, who, |who, it| spell_behind(who, it) == Some(spell));
}

fn relocated(In(Relocated(who)): In<Relocated>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::lift(fight.lens(), &mut flow, who, |who, it| {
        it.change == Change::Status(Status::Restrained) && it.written(who).is_some_and(|it| it.escape.is_some())
    });
    flow.then(Loosen);
    flow.then(conditions::Released);
}
