//! `fifth-spells`: slots, uses and recharging, and the verb that spends them.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::workings::Release;
use super::{Caster, Casting};
use crate::battle::*;
use crate::content::{Creature, Origin, Power};
use crate::dice::Dice;
use crate::rules::common::aim;
use crate::rules::common::triggers::Deed;
use crate::rules::common::verbs::Does;
use crate::rules::common::verbs::{Family, UNKNOWN};
use crate::rules::fifth::effects::Effects;
use crate::rules::fifth::turn::{Actions, Cost};
use crate::rules::fifth::verbs::Profile;
use crate::rules::fifth::verbs::begin_action;
use crate::rules::fifth::{effects, ready};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casts;

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Expended {
    /// From the first level up.
    slots: [u8; 9],
    /// By [`SpellId`]: the uses spent, and whether it waits to recharge.
    powers: SmallVec<[(u8, bool); 8]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Recharge(CreatureId, SpellId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Expended>("expended", |it, who| {
            let has_slots = it.slots.iter().zip(who.creature().fifth().slots).all(|(&spent, all)| spent <= all);
            has_slots && who.could_have_spent(it.powers.iter().map(|power| power.0))
        })
        .on(roll_recharge);
}

impl Expended {
    pub fn nothing(creature: &Creature) -> Self {
        Expended { slots: [0; 9], powers: smallvec![(0, false); creature.magic.powers.len()] }
    }

    /// With as much of these slots and uses spent as it has.
    pub fn of(creature: &Creature, slots: [u8; 9], uses: &[u8]) -> Self {
        let mut expended = Expended::nothing(creature);
        expended.slots = std::array::from_fn(|level| slots[level].min(creature.fifth().slots[level]));
        for ((spent, _), (power, &uses)) in expended.powers.iter_mut().zip(creature.magic.powers.iter().zip(uses)) {
            *spent = uses.min(power.uses.unwrap_or(0));
        }
        expended
    }

    /// What [`Expended::of`] takes.
    pub fn spent(&self) -> ([u8; 9], Vec<u8>) {
        (self.slots, self.powers.iter().map(|&(uses, _)| uses).collect())
    }

    /// With its powers of these origins as good as new. Slots go with spells.
    #[must_use]
    pub fn renewed(&self, creature: &Creature, origins: &[Origin]) -> Self {
        let uses = creature.magic.powers.iter().zip(&self.powers);
        let uses: Vec<_> =
            uses.map(|(power, &(spent, _))| if origins.contains(&power.origin) { 0 } else { spent }).collect();
        Expended::of(creature, if origins.contains(&Origin::Spell) { [0; 9] } else { self.slots }, &uses)
    }
}

pub fn slots_left(who: Fighter) -> [u8; 9] {
    std::array::from_fn(|level| who.creature().fifth().slots[level] - who.get::<Expended>().slots[level])
}

/// The place among the slots of the lowest that would do, for a power that takes one.
fn lowest(power: &Power) -> Option<usize> {
    (power.origin == Origin::Spell && power.uses.is_none() && power.spell.level > 0)
        .then(|| power.spell.level as usize - 1)
}

/// The place of the slot that it would use.
pub(super) fn slot(who: Fighter, power: &Power) -> Option<usize> {
    (lowest(power)?..9).find(|&level| slots_left(who)[level] > 0)
}

pub fn uses_left(who: Fighter, id: SpellId) -> Option<u8> {
    let (power, (spent, is_waiting)) = (who.power(id), who.get::<Expended>().powers[usize::from(id.0)]);
    match lowest(power) {
        _ if is_waiting => Some(0),
        Some(lowest) => Some(slots_left(who)[lowest..].iter().sum()),
        None => power.uses.map(|uses| uses - spent),
    }
}

/// Whatever it needs besides an action and an aim.
pub fn can_cast(who: Fighter, id: SpellId) -> Result<(), Refusal> {
    let (_, power) = who.powers().nth(id.0.into()).ok_or(Refusal("It knows no such spell."))?;
    require(!who.get::<Expended>().powers[usize::from(id.0)].1, "It has yet to recharge.")?;
    let none_left =
        if lowest(power).is_some() { "It has no slot left for that." } else { "It has no use of that left." };
    require(uses_left(who, id) != Some(0), none_left)
}

/// Spends what the power takes, and sets it going.
pub fn cast(mut fight: Lens<(Effects, Expended)>, flow: &mut Flow, who: CreatureId, spell: SpellId, aim: Aim) {
    let caster = Caster::new(fight.fighter(who), spell);
    let (slot, sheet, counts) =
        (slot(caster.who, caster.power), caster.spell.fifth().clone(), caster.power.uses.is_some());
    let (casting, is_higher) = (Casting { who, spell, higher: caster.higher }, slot > lowest(caster.power));
    let expended = fight.edit::<Expended>(who);
    slot.into_iter().for_each(|slot| expended.slots[slot] += 1);
    let (spent, is_waiting) = &mut expended.powers[usize::from(spell.0)];
    (*spent, *is_waiting) = (*spent + u8::from(counts), sheet.recharge.is_some());
    if let Some(slot) = slot.filter(|_| is_higher) {
        let terms = Terms::of("the lowest that it has left", slot as i32 + 1);
        flow.record("fifth-spells", Happening::Detail { who, text: "Slot of level", rolled: None, terms });
    }
    if sheet.concentration {
        effects::end_concentration(fight.lens(), flow, who);
    }
    flow.then(Release(casting, aim));
}

pub fn recharge(fight: &Fight, flow: &mut Flow, who: CreatureId) {
    let waiting = (0..).zip(&fight.fighter(who).get::<Expended>().powers).filter(|(_, (_, is_waiting))| *is_waiting);
    for spell in waiting.map(|(place, _)| SpellId(place)).collect::<SmallVec<[_; 2]>>() {
        flow.then(Recharge(who, spell));
    }
}

fn roll_recharge(In(Recharge(who, spell)): In<Recharge>, mut fight: FightMut<Expended>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some(needs) = fighter.power(spell).spell.fifth().recharge.filter(|_| fighter.is_active()) else {
        return Ok(());
    };
    let (rolled, is_ready) = flow.roll(who, "Recharge", Dice::new(1, 6), |die| die >= needs)?;
    fight.edit::<Expended>(who).powers[usize::from(spell.0)].1 = !is_ready;
    let outcome = if is_ready { "is ready again" } else { "must wait" };
    flow.record("fifth-spells", Happening::Rolls { who, purpose: "Recharge", rolled, outcome });
    Ok(())
}

/// Whether it is a spell that takes a bonus action, and whether it is any but a cantrip of one action.
fn haste(power: &Power) -> (bool, bool) {
    let (is_spell, is_quick) = (power.origin == Origin::Spell, power.spell.fifth().bonus_action);
    (is_spell && is_quick, is_spell && (is_quick || power.spell.level > 0))
}

impl Family<Cost> for Casts {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(who.powers().map(|(id, _)| Verb::Cast(id)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let known = who.powers().find(|&(id, _)| verb == Verb::Cast(id));
        let Some((id, power)) = known else { return Profile::new(Cost::Free, AimKind::Nothing, "fifth-spells") };
        let is_quick = power.spell.fifth().bonus_action && power.origin != Origin::Potion;
        let aimer = Caster::new(who, id).aimer();
        Profile::new(
            if is_quick { Cost::Bonus } else { Cost::Action },
            aim::kind(aimer.shape, aimer.range),
            "fifth-spells",
        )
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let Verb::Cast(spell) = verb else { return Err(UNKNOWN) };
        can_cast(who, spell)?;
        let (actions, (is_quick, is_heavy)) = (who.get::<Actions>(), haste(who.power(spell)));
        let clashes = is_quick && actions.cast_heavily || is_heavy && actions.cast_quickly;
        require(!clashes, "Only a cantrip can share a turn with a spell cast as a bonus action.")
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let Verb::Cast(spell) = action.verb else { return Err(UNKNOWN) };
        Caster::new(who, spell).targets(who.footprint(), &action.aim).map(drop)
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Casts>>,
    mut fight: FightMut<(Actions, Effects, Expended)>,
    mut flow: Flow,
) {
    begin_action(fight.lens(), &mut flow, who, &action);
    let Verb::Cast(spell) = action.verb else { return };
    let power = fight.fighter(who).power(spell);
    let (is_spell, (is_quick, is_heavy)) = (power.origin == Origin::Spell, haste(power));
    let actions = fight.edit::<Actions>(who);
    actions.cast_quickly |= is_quick;
    actions.cast_heavily |= is_heavy;
    cast(fight.lens(), &mut flow, who, spell, action.aim);
    ready::offer(&fight, &mut flow, who, if is_spell { &[Deed::Casts] } else { &[] });
}
