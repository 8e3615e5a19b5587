//! The verb that casts a spell, drinks a potion or makes a special attack.

use crate::content::Occasion;
use crate::rules::fifth::magic::caster::Caster;
use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casts;

/// Whether it is a spell that takes a bonus action, and whether it is any but a cantrip of one action.
fn haste(power: &Power) -> (bool, bool) {
    let (is_spell, is_quick) = (caster::is_cast(power), caster::is_quick(power));
    (is_spell && is_quick, is_spell && (is_quick || power.spell.level > 0))
}

impl Family<Cost> for Casts {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let own = who
            .powers()
            .filter(|&(id, power)| power.spell.when != Occasion::LegendaryAction && occasions::is_granted(who, id));
        verbs.extend(own.map(|(id, _)| Verb::Cast(id)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost> {
        let known = who.powers().find(|&(id, _)| verb == Verb::Cast(id));
        let Some((id, power)) = known else { return Profile::new(Cost::Free, AimKind::Nothing, "fifth-spells") };
        let aimer = Caster::new(who, id).aimer();
        // An action is paid for as it is used, since it may be part of a multiattack.
        let cost = if caster::is_quick(power) { Cost::Bonus } else { Cost::Free };
        Profile::new(cost, aimer.kind(), "fifth-spells")
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let Verb::Cast(spell) = verb else { return Err(UNKNOWN) };
        slots::can_cast(who, spell)?;
        require(who.power(spell).spell.when != Occasion::LegendaryAction, "That is for the end of another's turn.")?;
        if !caster::is_quick(who.power(spell)) && routines::continued(who, Part::Ability(spell)).is_none() {
            actions::can_pay(who, Cost::Action)?;
        }
        let (actions, (is_quick, is_heavy)) = (who.get::<Actions>(), haste(who.power(spell)));
        let clashes = is_quick && actions.cast_heavily || is_heavy && actions.cast_quickly;
        require(!clashes, "Only a cantrip can share a turn with a spell cast as a bonus action.")
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let Verb::Cast(spell) = action.verb else { return Err(UNKNOWN) };
        Caster::new(who, spell).targets(who.footprint(), &action.aim).map(drop)
    }
}

pub fn perform(In(step): In<Does<Casts>>, mut fight: FightMut<(Actions, Effects, Expended, Tally)>, mut flow: Flow) {
    let Does(_, who, action) = step;
    let Verb::Cast(spell) = action.verb else { return };
    let power = fight.fighter(who).power(spell);
    let (is_spell, (is_quick, is_heavy)) = (caster::is_cast(power), haste(power));
    if !caster::is_quick(power) {
        routines::take(fight.lens(), who, Part::Ability(spell));
    }
    let actions = fight.edit::<Actions>(who);
    actions.cast_quickly |= is_quick;
    actions.cast_heavily |= is_heavy;
    casting::cast(fight.lens(), &mut flow, who, spell, action.aim);
    ready::offer(fight.fighter(who), &mut flow, if is_spell { &[Deed::Casts] } else { &[] });
}
