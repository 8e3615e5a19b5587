//! `fifth-spells`: slots, uses and recharging.

use smallvec::smallvec;

use crate::content::Quality;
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
    let takes_one = power.origin == Origin::Spell || power.spell.fifth().takes_slot;
    (takes_one && power.within.is_none() && power.uses.is_none() && power.spell.level > 0)
        .then(|| power.spell.level as usize - 1)
}

/// The place of the slot that it would use.
pub fn slot(who: Fighter, power: &Power) -> Option<usize> {
    let (lowest, left) = (lowest(power)?, slots_left(who));
    (lowest..9).find(|&level| left[level] > 0)
}

pub fn uses_left(who: Fighter, id: SpellId) -> Option<u8> {
    let (power, state) = (who.power(id), who.get::<Expended>().powers.get(usize::from(id.0)));
    match (lowest(power), state) {
        (_, Some((_, true))) => Some(0),
        (_, Some(_)) if !occasions::is_granted(who, id) => Some(0),
        (Some(lowest), _) => Some(slots_left(who)[lowest..].iter().sum()),
        (None, Some((spent, _))) => {
            power.uses.map(|uses| uses.saturating_sub(spent.saturating_add(tally::count(who, id))))
        }
        (None, None) => tally::uses_left(who, id),
    }
}

/// The face of a d6 that makes it ready again, with all that share with it.
fn face(who: Fighter, spell: SpellId) -> Option<i32> {
    tally::sharers(who, spell).iter().find_map(|&place| who.power(SpellId(place as u8)).spell.fifth().recharge)
}

/// Takes its slot or its use, and has it wait to recharge.
pub fn spend(mut fight: Lens<Expended>, flow: &mut Flow, who: CreatureId, spell: SpellId) {
    let (fighter, power) = (fight.fighter(who), fight.fighter(who).power(spell));
    let (slot, lowest, uses) = (slot(fighter, power), lowest(power), power.uses);
    let (places, waits) = (tally::sharers(fighter, spell), face(fighter, spell).is_some());
    let expended = fight.edit::<Expended>(who);
    slot.into_iter().for_each(|slot| expended.slots[slot] += 1);
    for place in places {
        expended.powers[place] = (uses.map_or(0, |all| all.min(expended.powers[place].0 + 1)), waits);
    }
    if let Some(slot) = slot.filter(|_| slot > lowest) {
        let terms = Terms::of("the lowest that it has left", slot as i32 + 1);
        flow.record("fifth-spells", detail(who, "Slot of level", terms));
    }
}

/// Whether it could cast this, if it is a spell.
pub fn can_utter(who: Fighter, power: &Power) -> Result<(), Refusal> {
    let is_stopped = || {
        effects::has(who, Status::Silenced) || who.is_hushed_at(who.footprint()) || who.has_quality(Quality::CannotCast)
    };
    require(!caster::is_cast(power) || !is_stopped(), "It cannot cast spells just now.")
}

/// Whatever it needs besides an action and an aim.
pub fn can_cast(who: Fighter, id: SpellId) -> Result<(), Refusal> {
    let (_, power) = who.powers().find(|it| it.0 == id).ok_or(Refusal("It knows no such spell."))?;
    require(!who.get::<Expended>().powers[usize::from(id.0)].1, "It has yet to recharge.")?;
    actions::can_fight(who)?;
    can_utter(who, power)?;
    occasions::can_choose(who, id)?;
    let none_left =
        if lowest(power).is_some() { "It has no slot left for that." } else { "It has no use of that left." };
    require(uses_left(who, id) != Some(0), none_left)
}

pub fn recharge(who: Fighter, flow: &mut Flow) {
    let waiting = (0..).zip(&who.get::<Expended>().powers).filter(|(_, (_, is_waiting))| *is_waiting);
    let first = waiting.filter(|&(place, _)| tally::sharers(who, SpellId(place))[0] == usize::from(place));
    first.for_each(|(place, _)| flow.then(Recharge(who.id, SpellId(place))));
}

fn roll_recharge(In(Recharge(who, spell)): In<Recharge>, mut fight: FightMut<Expended>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some(needs) = face(fighter, spell).filter(|_| fighter.is_active() || fighter.roams()) else {
        return Ok(());
    };
    let (rolled, is_ready) = flow.roll(who, "Recharge", Dice::new(1, 6), |die| die >= needs)?;
    for place in tally::sharers(fighter, spell) {
        fight.edit::<Expended>(who).powers[place].1 = !is_ready;
    }
    let outcome = if is_ready { "is ready again" } else { "must wait" };
    flow.record("fifth-spells", Happening::Rolls { who, purpose: "Recharge", rolled, outcome });
    Ok(())
}
