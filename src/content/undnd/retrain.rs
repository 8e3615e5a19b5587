//! A creature in another class, without whatever that class forbids.

use std::sync::Arc;

use super::{Class, HitDice, Mastery, Training};
use crate::content::{Creature, Library};

impl Creature {
    /// `None` makes a monster of it. Its spells and items are listed, but not yet among its powers.
    #[must_use]
    pub fn retrained(&self, class: Option<Arc<Class>>, library: &Library) -> Creature {
        let mut new = self.clone();
        let sheet = new.undnd_mut();
        let level = sheet.level().clamp(1, class.as_ref().map_or(i32::MAX, |class| class.max_level));
        (sheet.hit_dice, sheet.experience) = (HitDice { count: level, plus: 0 }, None);
        sheet.class.clone_from(&class);
        sheet.totem = sheet.totem.clone().filter(|_| sheet.can_frenzy());
        if let Some(class) = &class {
            new.fit(class, library);
        }
        for spell in std::mem::take(&mut new.undnd_mut().memorized) {
            if new.cannot_memorize(&spell).is_none() && new.memorized_levels() + spell.level <= new.casting_points() {
                new.undnd_mut().memorized.push(spell);
            }
        }
        new
    }

    fn fit(&mut self, class: &Class, library: &Library) {
        for (score, least) in self.abilities.iter_mut().zip(class.requisites) {
            *score = least.max(*score);
        }
        self.weapons.retain(|weapon| class.forbids(weapon).is_none());
        if self.weapons.is_empty() {
            self.weapons.extend(library.weapons().find(|it| it.kind == "club" && class.forbids(it).is_none()).cloned());
        }
        for weapon in self.weapons.iter_mut().skip(class.weapons.proficiencies.map_or(usize::MAX, |most| most as usize))
        {
            weapon.undnd_mut().mastery = Some(Training::Known(Mastery::Unskilled));
        }
        let sheet = self.undnd_mut();
        sheet.armor.take_if(|armor| !class.may_wear(armor));
        sheet.shield &= class.shields;
        sheet.items.retain(|item| class.may_use(item));
        sheet.skills.truncate(class.skills.at(sheet.level()) as usize);
        while sheet.slots_free() < 0 && sheet.partial_languages.pop().or_else(|| sheet.languages.pop()).is_some() {}
    }
}
