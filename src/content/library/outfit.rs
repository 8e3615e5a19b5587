//! What lists and forms need of a creature, whatever its ruleset: its rank, its armor and its chief figures.

use crate::content::{ByRules, Creature, Library};

const NONE: &str = "None";

fn class_name(armor_class: i32) -> String {
    format!("Armor class {armor_class}")
}

impl Creature {
    /// Such as "4+1 HD" or "level 3".
    pub fn rank(&self) -> String {
        match &self.sheet {
            ByRules::Undnd(sheet) if sheet.class.is_none() => format!("{} HD", sheet.hit_dice),
            ByRules::Undnd(_) => format!("level {}", self.hit_dice),
            ByRules::Fifth(sheet) if sheet.is_character => format!("level {}", self.hit_dice),
            _ => format!("{} HD", self.hit_dice),
        }
    }

    /// Those worth varying besides its abilities, each under its key in a file.
    pub fn figures(&self) -> Vec<(&'static str, i32)> {
        let mut figures = match &self.sheet {
            ByRules::D20(it) => {
                vec![
                    ("hit_points", it.hit_points),
                    ("base_attack", it.base_attack),
                    ("natural_armor", it.natural_armor),
                ]
            }
            ByRules::Undnd(it) => {
                let level = if it.class.is_some() { "level" } else { "hit_dice" };
                vec![(level, it.level()), ("hit_points", self.usual_hits()), ("ac_bonus", it.ac_bonus)]
            }
            ByRules::Fifth(it) => vec![("hit_points", it.hit_points), ("armor_class", it.armor_class)],
        };
        figures.extend([("speed", self.speed.0), ("reach", self.reach.0)]);
        figures
    }

    /// The names of its feats or its class.
    pub fn schooling(&self) -> Vec<&str> {
        match &self.sheet {
            ByRules::D20(sheet) => sheet.feats.iter().map(|feat| feat.name()).collect(),
            ByRules::Undnd(sheet) => sheet.class.iter().map(|class| &*class.name).collect(),
            ByRules::Fifth(_) => Vec::new(),
        }
    }

    pub fn armor_name(&self) -> String {
        match &self.sheet {
            ByRules::D20(sheet) => sheet.armor.as_ref().map_or(NONE, |armor| &armor.name).to_owned(),
            ByRules::Undnd(sheet) => sheet.armor.as_ref().map_or(NONE, |armor| &armor.name).to_owned(),
            ByRules::Fifth(sheet) => class_name(sheet.armor_class),
        }
    }

    /// What [`Creature::wearing`] takes, whether or not its class could wear it.
    pub fn armor_names(&self, library: &Library) -> Vec<String> {
        let mut names: Vec<_> = match &self.sheet {
            ByRules::D20(_) => library.armors().map(|armor| armor.name.clone()).collect(),
            ByRules::Undnd(_) => library.undnd().armors().map(|armor| armor.name.clone()).collect(),
            ByRules::Fifth(_) => return (8..=25).map(class_name).collect(),
        };
        names.sort();
        names.insert(0, NONE.to_owned());
        names
    }

    #[must_use]
    pub fn wearing(&self, name: &str, library: &Library) -> Creature {
        let mut dressed = self.clone();
        match &mut dressed.sheet {
            ByRules::D20(sheet) => sheet.armor = library.armors().find(|armor| armor.name == name).cloned(),
            ByRules::Undnd(sheet) => sheet.armor = library.undnd().armors().find(|armor| armor.name == name).cloned(),
            ByRules::Fifth(sheet) => sheet.armor_class = (1..=50).find(|&it| class_name(it) == name).unwrap_or(10),
        }
        dressed
    }
}
