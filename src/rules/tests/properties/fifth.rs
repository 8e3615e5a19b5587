//! Creatures of the `fifth` rules with more than they were shipped with.

use super::{one_in, random_spell, random_weapon};
use crate::content::fifth::{CONDITIONS, Rider, Trait};
use crate::content::{Ability, Creature, Origin, Power, Rules};
use crate::dice::Generator;

pub fn varied(mut creature: Creature, chance: &mut Generator) -> Creature {
    if one_in(chance, 3) {
        let mut weapon = random_weapon(Rules::Fifth, chance);
        let (save, condition) = (Ability::ALL[chance.below(6)], CONDITIONS.get(chance.below(4)).copied());
        weapon.fifth_mut().on_hit = one_in(chance, 2).then_some(Rider { save, dc: 13, condition, spares: None });
        creature.weapons.insert(0, weapon);
    }
    if one_in(chance, 3) {
        for spell in [(); 4].map(|()| random_spell(Rules::Fifth, chance)) {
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
