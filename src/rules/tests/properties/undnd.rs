//! Creatures of the `undnd` rules with more than they were shipped with.

use super::{one_in, random_spell, random_weapon};
use crate::content::undnd::{HEALING, Training};
use crate::content::{Creature, Library, Origin, Power, Rules};
use crate::dice::Generator;

pub fn varied(mut creature: Creature, chance: &mut Generator) -> Creature {
    let library = Library::shipped().of(Rules::Undnd);
    if one_in(chance, 3) {
        let mut weapon = random_weapon(Rules::Undnd, chance);
        weapon.off_hand = one_in(chance, 2);
        weapon.undnd_mut().mastery = one_in(chance, 2).then_some(Training::Rolled);
        creature.weapons.insert(chance.below(2), weapon);
    }
    if one_in(chance, 3) {
        for spell in [(); 4].map(|()| random_spell(Rules::Undnd, chance)) {
            let origins = [Origin::Special, Origin::Breath, Origin::Potion];
            let origin = origins[chance.below(if spell.is_kindly() { 3 } else { 2 })];
            let power = Power { caster_level: Some(2), ..Power::new(spell, origin, Some(2)) };
            creature.magic.powers.push(power);
        }
    }
    let sheet = creature.undnd_mut();
    sheet.skills.extend(one_in(chance, 4).then(|| HEALING.to_owned()));
    if one_in(chance, 3) {
        (sheet.berserk, sheet.experience) = (true, Some(1_000_000));
        sheet.totem = library.creature(["wolf", "black-bear", "giant-rat"][chance.below(3)]);
    }
    creature
}
