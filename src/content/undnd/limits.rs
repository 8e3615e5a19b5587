//! What a sheet may not have. The reader refuses it, and the sheet editor does not offer it.

use super::{Armor, Calling, Class, Mastery, Training};
use crate::content::{Ability, Bonds, Creature, Grip, Placement, Spell, Weapon, fold, quoted};

impl Creature {
    /// Each limit of the `undnd` rules that it breaks.
    pub fn broken_limits(&self) -> Vec<String> {
        let sheet = self.undnd();
        let mut broken = sheet.class.as_deref().map_or(Vec::new(), |class| self.limits_of_class(class));
        broken.extend(sheet.memorized.iter().filter_map(|spell| self.cannot_memorize(spell)));
        let (levels, points) = (self.memorized_levels(), self.casting_points());
        if levels > points && self.calling() == Some(Calling::Mage) {
            broken.push(format!("its spells come to {levels} levels, and it has only {points} casting points"));
        }
        if sheet.totem.is_some() && !sheet.can_frenzy() {
            broken.push("only a berserker has a totem".to_owned());
        }
        broken
    }

    fn limits_of_class(&self, class: &Class) -> Vec<String> {
        let (sheet, level) = (self.undnd(), self.undnd().level());
        let mut broken = Vec::new();
        let mut unless = |holds: bool, limit: String| broken.extend((!holds).then_some(limit));
        unless((1..=class.max_level).contains(&level), format!("has levels 1 to {}", class.max_level));
        for ability in Ability::ALL {
            let least = class.requisites[ability as usize];
            unless(
                self.abilities[ability as usize] >= least,
                format!("needs {} {}", ability.name(), least.unwrap_or(0)),
            );
        }
        if let Some(armor) = &sheet.armor {
            let most = match class.best_armor {
                Armor::NONE => "armor".to_owned(),
                best => format!("{}: its best is armor class {best}", armor.name.to_lowercase()),
            };
            unless(class.may_wear(armor), format!("may not wear {most}"));
        }
        unless(class.shields || !sheet.shield, "may not carry a shield".to_owned());
        for (weapon, sort) in self.weapons.iter().filter_map(|weapon| Some((weapon, class.forbids(weapon)?))) {
            unless(false, format!("may not use {sort}, such as the {}", weapon.name.to_lowercase()));
        }
        if let Some(most) = class.weapons.proficiencies {
            let trained =
                self.weapons.iter().filter(|weapon| self.training(weapon) != Training::Known(Mastery::Unskilled));
            let trained = trained.filter(|weapon| !matches!(weapon.grip, Grip::Natural { .. })).count() as i32;
            unless(trained <= most, format!("is trained in {most} weapons at most; mark the rest unskilled"));
        }
        for item in &sheet.items {
            unless(class.may_use(item), format!("cannot use the {}", item.name.to_lowercase()));
        }
        let (slots, filled) = (class.skills.at(level), sheet.slots_filled());
        unless(
            filled <= slots,
            format!("has {slots} skill slots at level {level}, and its skills and languages take {filled}"),
        );
        let least = self.threshold(level);
        unless(self.experience() >= least, format!("needs {least} experience for level {level}"));
        broken.into_iter().map(|limit| format!("the {} class {limit}", class.name.to_lowercase())).collect()
    }

    pub fn training(&self, weapon: &Weapon) -> Training {
        let is_natural = matches!(weapon.grip, Grip::Natural { .. });
        weapon.undnd().mastery.unwrap_or(if is_natural { Training::default() } else { self.undnd().mastery })
    }

    pub fn memorized_levels(&self) -> i32 {
        self.undnd().memorized.iter().map(|spell| spell.level).sum()
    }

    /// Why it could not memorize the spell, however many casting points it had.
    pub fn cannot_memorize(&self, spell: &Spell) -> Option<String> {
        let (name, level) = (spell.name.to_lowercase(), self.undnd().level());
        match Calling::Mage.highest_spell(level) {
            _ if self.calling() != Some(Calling::Mage) => Some(format!("only a mage or an elf can memorize {name}")),
            _ if !spell.undnd().lists.contains(&Calling::Mage) => Some(format!("{name} is not a mage's spell")),
            highest if spell.level > highest => {
                Some(format!("{name} is of level {}, and at level {level} the highest is {highest}", spell.level))
            }
            _ => None,
        }
    }
}

impl Placement {
    /// The place in `cast` of the berserker that it follows.
    pub fn master(&self, cast: &[Placement]) -> Option<usize> {
        let name = fold(self.creature.undnd().companion_of.as_ref()?);
        cast.iter().position(|other| fold(&other.name) == name)
    }
}

/// What follows the name of one of the cast who cannot be played as it is placed.
pub fn placement_fault(index: usize, cast: &[Placement]) -> Option<String> {
    let is_bound = cast[index].start.bonds != Bonds::Free;
    is_bound.then(|| "is bound, and the undnd rules have no bonds".to_owned()).or_else(|| companion_fault(index, cast))
}

fn companion_fault(index: usize, cast: &[Placement]) -> Option<String> {
    let (animal, sheet) = (&cast[index], cast[index].creature.undnd());
    let named = sheet.companion_of.as_ref()?;
    let Some(place) = animal.master(cast) else {
        return Some(format!("follows {}, and no creature has that name", quoted(named)));
    };
    let Placement { creature: master, name, side, .. } = &cast[place];
    let followers = cast[..=index].iter().filter(|other| other.master(cast) == Some(place)).count() as i32;
    let (most, retainers) = (master.companion_hits(), master.retainers());
    match &master.undnd().totem {
        None => Some(format!("cannot follow {name}, who has no totem")),
        Some(totem) if totem.kind != animal.creature.kind => {
            Some(format!("cannot follow {name}, whose totem is the {}", totem.name.to_lowercase()))
        }
        _ if *side != animal.side => Some(format!("cannot follow {name}, who is on another side")),
        _ if sheet.hit_points.unwrap_or(1) > most => Some(format!("may have at most {most} Hits, half of {name}'s")),
        _ if followers > retainers => Some(format!("is one more than the {retainers} retainers that {name} can have")),
        _ => None,
    }
}
