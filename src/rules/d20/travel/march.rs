//! `march`: walking on at full speed when tired.

use super::state::{Due, Weariness};
use crate::battle::*;
use crate::content::Ability;
use crate::dice::Dice;
use crate::rules::d20::checks::Test;
use crate::rules::d20::health::{Harm, Source};
use crate::rules::travel::Party;

pub const STRAIN: Dice = Dice::new(1, 6);

pub fn test(who: Fighter, dc: Terms) -> Test {
    Test::ability(who, Ability::Constitution, dc)
}

pub fn hour(company: &mut Party, who: CreatureId, due: &Due) {
    let Some(dc) = due.forced.clone() else { return };
    let strain = company.play(|fight: Lens, flow| {
        let check = test(fight.fighter(who), dc).roll(flow, "march", ["keeps up the pace", "flags"])?;
        if check.passed {
            return Ok(0);
        }
        flow.because(check.event);
        let (rolled, strain) = flow.roll(who, "Forced march", STRAIN, |total| total)?;
        flow.open("march", Happening::Damage { who, rolled, terms: Terms::default() });
        flow.then(Harm { nonlethal: true, source: Source::Impact, ..Harm::blow(who, strain, None) });
        Ok(strain)
    });
    let state = &mut company.member_mut(who).d20;
    state.sore = state.sore.saturating_add(strain as u16);
    if strain > 0 && state.weariness == Weariness::Fatigued {
        state.weary(Weariness::Exhausted);
    }
}
