//! `fifth-spells`: slots, uses and recharging.

use smallvec::smallvec;

use crate::rules::fifth::prelude::*;

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Expended {
    /// From the first level up.
    pub(super) slots: [u8; 9],
    /// By [`SpellId`]: the uses spent, and whether it waits to recharge.
    pub(super) powers: SmallVec<[(u8, bool); 8]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Recharge(CreatureId, SpellId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(roll_recharge).track_if::<Expended>("expended", |it, who| {
        let has_slots = it.slots.iter().zip(who.creature().fifth().slots).all(|(&spent, all)| spent <= all);
        has_slots && who.could_have_spent(it.powers.iter().map(|power| power.0))
    });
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
    let (all, spent) = (who.creature().fifth().slots, who.get::<Expended>().slots);
    std::array::from_fn(|level| all[level] - spent[level])
}

/// The place among the slots of the lowest that would do, for a power that takes one.
pub fn lowest(power: &Power) -> Option<usize> {
    (power.origin == Origin::Spell && power.uses.is_none() && power.spell.level > 0)
        .then(|| power.spell.level as usize - 1)
}

/// The place of the slot that it would use.
pub fn slot(who: Fighter, power: &Power) -> Option<usize> {
    let (lowest, left) = (lowest(power)?, slots_left(who));
    (lowest..9).find(|&level| left[level] > 0)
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

pub fn recharge(who: Fighter, flow: &mut Flow) {
    let waiting = (0..).zip(&who.get::<Expended>().powers).filter(|(_, (_, is_waiting))| *is_waiting);
    waiting.for_each(|(place, _)| flow.then(Recharge(who.id, SpellId(place))));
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
