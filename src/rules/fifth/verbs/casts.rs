//! The verb that casts a spell, drinks a potion or makes a special attack.

use crate::rules::fifth::magic::caster::Caster;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casts;

/// Whether it is a spell that takes a bonus action, and whether it is any but a cantrip of one action.
fn haste(power: &Power) -> (bool, bool) {
    let (is_spell, is_quick) = (power.origin == Origin::Spell, power.spell.fifth().bonus_action);
    (is_spell && is_quick, is_spell && (is_quick || power.spell.level > 0))
}

impl Family<Cost> for Casts {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(who.powers().map(|(id, _)| Verb::Cast(id)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost> {
        let known = who.powers().find(|&(id, _)| verb == Verb::Cast(id));
        let Some((id, power)) = known else { return Profile::new(Cost::Free, AimKind::Nothing, "fifth-spells") };
        let is_quick = power.spell.fifth().bonus_action && power.origin != Origin::Potion;
        let aimer = Caster::new(who, id).aimer();
        let cost = if is_quick { Cost::Bonus } else { Cost::Action };
        Profile::new(cost, aim::kind(aimer.shape, aimer.range), "fifth-spells")
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let Verb::Cast(spell) = verb else { return Err(UNKNOWN) };
        slots::can_cast(who, spell)?;
        crate::rules::common::abilities::occasions::can_choose(who, spell)?;
        let (actions, (is_quick, is_heavy)) = (who.get::<Actions>(), haste(who.power(spell)));
        let clashes = is_quick && actions.cast_heavily || is_heavy && actions.cast_quickly;
        require(!clashes, "Only a cantrip can share a turn with a spell cast as a bonus action.")
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let Verb::Cast(spell) = action.verb else { return Err(UNKNOWN) };
        Caster::new(who, spell).targets(who.footprint(), &action.aim).map(drop)
    }
}

pub fn perform(In(step): In<Does<Casts>>, mut fight: FightMut<(Actions, Effects, Expended)>, mut flow: Flow) {
    let Does(_, who, action) = step;
    let Verb::Cast(spell) = action.verb else { return };
    let power = fight.fighter(who).power(spell);
    let (is_spell, (is_quick, is_heavy)) = (power.origin == Origin::Spell, haste(power));
    let actions = fight.edit::<Actions>(who);
    actions.cast_quickly |= is_quick;
    actions.cast_heavily |= is_heavy;
    casting::cast(fight.lens(), &mut flow, who, spell, action.aim);
    ready::offer(fight.fighter(who), &mut flow, if is_spell { &[Deed::Casts] } else { &[] });
}
