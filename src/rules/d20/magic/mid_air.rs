//! The magic that a creature can work on itself during a `long-fall`.

use super::caster::Casting;
use crate::rules::d20::prelude::*;

pub const MID_AIR: &OwnPrompt = &OwnPrompt {
    key: "mid-air",
    title: "use {0} on the way down?",
    stakes: "This round of the fall leaves time for one standard action.",
    decided_by: &[Decider::KILLS_YOU, Decider::COSTS_YOU],
    yes: "Use it",
    no: "Not this",
    assumed: ["uses no magic as it falls", "uses magic as it falls"],
    is_usual: false,
};

/// Nobody is near enough to react.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OnItself(pub CreatureId, pub SpellId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(on_itself);
}

/// Offers each of its potions, personal spells and healing touches that take a standard action.
pub fn choose(who: Fighter, flow: &mut Flow) -> Asked<Option<SpellId>> {
    let suits = |&spell: &SpellId| {
        let (caster, verb) = (Caster::new(who, spell), Verb::Cast(spell));
        let heals = caster.spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Heal(_)));
        (caster.shape() == Shape::Caster || caster.shape() == Shape::Touch && heals)
            && casting::Casts.profile(who, verb).cost == Cost::Standard
            && casting::Casts.available(who, verb).is_ok()
    };
    for spell in who.powers().map(|(spell, _)| spell).filter(suits) {
        if flow.prompt(who.id, MID_AIR.about(None, &[Blank::Spell(spell)], false))? {
            return Ok(Some(spell));
        }
    }
    Ok(None)
}

fn on_itself(In(OnItself(who, spell)): In<OnItself>, mut fight: FightMut<Expended>, mut flow: Flow) {
    let (casting, from) = (Casting::own(who, spell), fight.fighter(who).footprint().centre());
    flow.open(
        "long-fall",
        Happening::Acts { who, verb: Verb::Cast(spell), target: None, to: None, height: None, trigger: None },
    );
    uses::expend(fight.lens(), casting);
    flow.then(Reaches { casting, target: Target { who, cover: false, from }, shared: None });
}
