//! `march`: walking on at full speed when tired.

use super::state::{Due, Weariness};
use crate::rules::d20::prelude::*;
use crate::rules::travel::Party;

pub const STRAIN: Dice = Dice::new(1, 6);

pub fn test(who: Fighter, dc: Terms) -> Test {
    feats::endure(who, dc)
}

pub fn hour(party: &mut Party, who: CreatureId, due: &Due) {
    let Some(dc) = due.forced.clone() else { return };
    let strain = party.play(|fight: Lens, flow| {
        if !test(fight.fighter(who), dc).fails(flow, "march", ["keeps up the pace", "flags"])? {
            return Ok(0);
        }
        let (rolled, strain) = flow.roll(who, "Forced march", STRAIN, |total| total)?;
        flow.open("march", Happening::Damage { who, rolled, terms: Terms::default() });
        flow.then(Harm { nonlethal: true, source: Source::Impact, ..Harm::blow(who, strain, None) });
        Ok(strain)
    });
    let state = party.member_mut(who).own_mut::<State>();
    state.sore = state.sore.saturating_add(strain as u16);
    if strain > 0 && state.weariness == Weariness::Fatigued {
        state.weary(Weariness::Exhausted);
    }
}
