//! Creatures of the `fifth` rules with more than they were shipped with.

use super::{one_in, pick};
use crate::content::fifth::{CONDITIONS, Rider, Trait};
use crate::content::{Ability, Creature, Library, Origin, Power, Rules};
use crate::dice::Generator;

pub fn varied(mut creature: Creature, chance: &mut Generator) -> Creature {
    let library = Library::shipped().of(Rules::Fifth);
    if one_in(chance, 3) {
        let mut weapon = pick(chance, &library.weapons().collect::<Vec<_>>()).expect("weapons are shipped").clone();
        let (save, condition) = (Ability::ALL[chance.below(6)], CONDITIONS.get(chance.below(4)).copied());
        weapon.fifth_mut().on_hit = one_in(chance, 2).then_some(Rider { save, dc: 13, condition, spares: None });
        creature.weapons.insert(0, weapon);
    }
    if one_in(chance, 3) {
        let spells: Vec<_> = library.spells().cloned().collect();
        for spell in (0..4).filter_map(|_| pick(chance, &spells)).collect::<Vec<_>>() {
            let origins = [Origin::Spell, Origin::Spell, Origin::Special, Origin::Potion];
            let origin = origins[chance.below(if spell.is_kindly() { 4 } else { 3 })];
            let uses = (origin != Origin::Spell).then_some(2);
            creature.magic.powers.push(Power::new(spell, origin, uses));
        }
        creature.fifth_mut().slots[..4].fill(1);
    }
    let sheet = creature.fifth_mut();
    sheet.traits.extend(Trait::ALL.into_iter().filter(|_| one_in(chance, 8)));
    sheet.is_character |= one_in(chance, 3);
    sheet.attacks += i32::from(one_in(chance, 5));
    creature
}
