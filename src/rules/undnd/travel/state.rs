//! What a character carries from fight to fight besides its pools, and how its sheet follows from that.

use serde::{Deserialize, Serialize};

use super::{load, workshop};
use crate::battle::*;
use crate::content::{Creature, Expedition};
use crate::rules::travel::{Marched, Member};
use crate::rules::undnd::effects::Affliction;
use crate::rules::undnd::health::{self, Wounds};
use crate::rules::undnd::magic::{self, CastingPoints};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// `None` until it has set out.
    points: Option<u16>,
    /// As [`magic::used`] gives them.
    used: Vec<u8>,
    is_bleeding: bool,
    is_tended: bool,
    /// Toward the next full night.
    pub(super) slept: u8,
    pub(super) marched: Marched,
    /// The rest are what it has gained since it set out. Spells go by their kinds.
    pub(super) experience: u32,
    pub(super) levels: u8,
    pub(super) spells: Vec<String>,
    pub(super) skills: Vec<String>,
    /// Once for each slot.
    pub(super) languages: Vec<String>,
    /// Cast on it in a workshop, each with its caster's level.
    pub(super) wards: Vec<(String, u8)>,
}

pub fn dress(creature: &mut Creature, member: &Member, expedition: &Expedition) {
    let state = &member.undnd;
    let spell = |kind: &String| {
        let mut spells = expedition.stops.iter().flat_map(|stop| stop.school.teacher.iter().chain(&stop.school.texts));
        spells.find(|spell| spell.kind == *kind).cloned()
    };
    let experience = creature.experience().saturating_add_unsigned(state.experience);
    // An animal's Hits are not rolled anew for each fight.
    let hits = creature.rolled_hits().map(|_| creature.usual_hits());
    creature.gain_levels(state.levels.into());
    for spell in state.spells.iter().filter_map(spell) {
        if creature.cannot_learn(&spell).is_none() {
            creature.undnd_mut().memorized.push(spell);
        }
    }
    creature.list_spells();
    let sheet = creature.undnd_mut();
    (sheet.experience, sheet.hit_points) = (Some(experience), sheet.hit_points.or(hits));
    sheet.skills.extend(state.skills.iter().cloned());
    state.languages.iter().for_each(|language| sheet.study(language));
    sheet.wards = state.wards.iter().filter_map(|(kind, level)| Some((spell(kind)?, i32::from(*level)))).collect();
    creature.speed = creature.speed_under(load::coins(creature, member.pack));
}

pub fn restore(battle: &mut Battle, who: CreatureId, member: &Member) {
    let state = &member.undnd;
    member.restore_pools(battle, who);
    battle.set_up(|mut fight: Lens<(Affliction, CastingPoints, Wounds)>, flow| {
        workshop::lay_wards(fight.lens(), flow, who);
        let Some(points) = state.points else { return };
        fight.edit::<CastingPoints>(who).left = fight.fighter(who).creature().casting_points().min(points.into());
        magic::set_used(fight.lens(), who, &state.used);
        let wounds = fight.edit::<Wounds>(who);
        (wounds.bleeds_in, wounds.is_tended) = (wounds.bleeds_in.filter(|_| state.is_bleeding), state.is_tended);
    });
}

pub fn keep(who: Fighter, member: &mut Member) {
    let (state, wounds) = (&mut member.undnd, who.get::<Wounds>());
    (state.points, state.used) = (Some(who.get::<CastingPoints>().left as u16), magic::used(who));
    (state.is_bleeding, state.is_tended) = (wounds.bleeds_in.is_some(), wounds.is_tended);
    // A berserker goes on in its own shape, and the change back does not kill it.
    member.pools[1] = Some((who.creature().wounds() - wounds.lost).max(health::left(who)[1].min(1)));
}
