//! What `d20` adds to `dispelling`, `teleport` and `extra-moves`.

use crate::rules::common::places::Working;
use crate::rules::common::places::dispelling::{self, Dispelled};
use crate::rules::common::places::travel::Relocated;
use crate::rules::common::walk::Leaves;
use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[crate::rules::common::places::plugin]).on(dispelled).on(relocated).on(leaves);
}

pub fn working(caster: Caster, effect: usize) -> Working {
    Working { bearer: caster.bearer.id, borne: caster.borne(), effect, level: caster.level(), higher: 0 }
}

/// The ability that has laid an effect, unless that is an injury or an affliction, which outlast their magic.
fn spell_behind(who: Fighter, effect: &Effect) -> Option<Borne> {
    let borne = Borne { source: effect.source, spell: effect.power? };
    let clings =
        matches!(who.borne(borne).spell.descriptor, Some(Immunity::Poison | Immunity::Disease | Immunity::Curse));
    let lasts = match effect.change {
        Change::Status(status) => status != Status::Petrified,
        Change::Modifier { .. } | Change::Granted { .. } | Change::Temporary(_) => true,
        _ => false,
    };
    (lasts && !clings).then(|| who.root_of(borne))
}

pub fn spells_on(who: Fighter) -> Vec<Borne> {
    dispelling::spells_among(who, effects::all(who).iter().filter_map(|it| spell_behind(who, it)))
}

fn dispelled(In(Dispelled(who, spell)): In<Dispelled>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let laid =
        Vec::from_iter(effects::all(fighter).iter().copied().filter(|it| spell_behind(fighter, it) == Some(spell)));
    conditions::remove(fight.lens(), &mut flow, who, |effect| laid.contains(effect));
}

fn relocated(In(Relocated(who)): In<Relocated>, mut fight: FightMut<(Affliction, Clinch, Climbing)>, mut flow: Flow) {
    clinch::loosen(fight.lens(), &mut flow);
    *fight.edit(who) = Climbing::default();
    let is_a_snare = |it: &Effect| {
        it.escape.is_some() && matches!(it.change, Change::Status(Status::Entangled | Status::Restrained))
    };
    conditions::remove(fight.lens(), &mut flow, who, is_a_snare);
    conditions::check_sources(&fight, &mut flow);
    if doing::end_all(fight.lens(), who, Underway::is_movement) {
        flow.record("teleport", Happening::Interrupted { who, why: "It is no longer on its way." });
    }
}

fn leaves(In(Leaves { who, .. }): In<Leaves>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let finish =
        doing::underway(fight.fighter(who)).is_none().then(|| concentration::begin(fight.lens(), who, Activity::Chore));
    cues::offer(fight.fighter(who), &mut flow, Deed::Leaves, Some(Provocation::Moving.into()));
    finish.into_iter().for_each(|it| flow.then(it));
}
