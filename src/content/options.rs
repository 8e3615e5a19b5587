//! The rule options that an encounter can set.

use super::words::{UnknownWord, choose, fold};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Overflow,
    Separate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ImprovedReflexes {
    #[default]
    Additional,
    Total,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DodgeOption {
    #[default]
    Assigned,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub health: Health,
    pub wound_stun: bool,
    pub skillful_criticals: bool,
    pub improved_reflexes: ImprovedReflexes,
    pub dodge: DodgeOption,
    pub size_scales_effects: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            health: Health::default(),
            wound_stun: false,
            skillful_criticals: true,
            improved_reflexes: ImprovedReflexes::default(),
            dodge: DodgeOption::default(),
            size_scales_effects: false,
        }
    }
}

/// One option, as files, `--option` and the window name it.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    pub key: &'static str,
    /// The default is first.
    pub values: [&'static str; 2],
    pub description: &'static str,
    /// Whether it has the second of its values.
    is_changed: fn(&Options) -> bool,
    change: fn(&mut Options, bool),
}

impl Options {
    pub const ALL: [OptionInfo; 6] = [
        OptionInfo {
            key: "health",
            values: ["overflow", "separate"],
            description: "Damage past vitality 0 goes to wounds, or takes vitality below 0 and forces saves against pain.",
            is_changed: |options| options.health == Health::Separate,
            change: |options, changed| options.health = if changed { Health::Separate } else { Health::Overflow },
        },
        OptionInfo {
            key: "wound_stun",
            values: ["off", "on"],
            description: "Wound damage forces a Fortitude save against being stunned.",
            is_changed: |options| options.wound_stun,
            change: |options, changed| options.wound_stun = changed,
        },
        OptionInfo {
            key: "skillful_criticals",
            values: ["on", "off"],
            description: "An attack that beats defense by 20 is a critical hit with no roll to confirm.",
            is_changed: |options| !options.skillful_criticals,
            change: |options, changed| options.skillful_criticals = !changed,
        },
        OptionInfo {
            key: "improved_reflexes",
            values: ["additional", "total"],
            description: "Improved Combat Reflexes gives the Dexterity modifier in extra attacks, or in attacks in all.",
            is_changed: |options| options.improved_reflexes == ImprovedReflexes::Total,
            change: |options, changed| {
                options.improved_reflexes = if changed { ImprovedReflexes::Total } else { ImprovedReflexes::Additional }
            },
        },
        OptionInfo {
            key: "dodge",
            values: ["assigned", "all"],
            description: "Each point of the Dodge feat counts against one chosen enemy, or against all.",
            is_changed: |options| options.dodge == DodgeOption::All,
            change: |options, changed| options.dodge = if changed { DodgeOption::All } else { DodgeOption::Assigned },
        },
        OptionInfo {
            key: "size_scales_effects",
            values: ["off", "on"],
            description: "Healing and damage that is not from a weapon are multiplied by their source's size.",
            is_changed: |options| options.size_scales_effects,
            change: |options, changed| options.size_scales_effects = changed,
        },
    ];

    fn info(key: &str) -> Result<OptionInfo, UnknownWord> {
        choose("an option", key, Options::ALL.map(|option| (option.key, option)))
    }

    /// The option's value, or `None` if there is no such option.
    pub fn get(&self, key: &str) -> Option<&'static str> {
        Options::info(key).ok().map(|option| option.values[usize::from((option.is_changed)(self))])
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), UnknownWord> {
        let option = Options::info(key)?;
        let value = match fold(value).as_str() {
            "true" if option.values.contains(&"on") => "on",
            "false" if option.values.contains(&"off") => "off",
            _ => value,
        };
        let what = format!("a value of {}", option.key);
        (option.change)(self, choose(&what, value, option.values.into_iter().zip([false, true]))?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_option_starts_at_its_first_value_and_changes_alone() {
        for changed in Options::ALL {
            let mut options = Options::default();
            options.set(changed.key, changed.values[1]).unwrap();
            for option in Options::ALL {
                assert_eq!(options.get(option.key), Some(option.values[usize::from(option.key == changed.key)]));
            }
            options.set(changed.key, changed.values[0]).unwrap();
            assert_eq!(options, Options::default());
        }
    }

    #[test]
    fn switches_take_true_and_false_and_slips_get_the_nearest_word() {
        let mut options = Options::default();
        options.set(" Wound-Stun", "TRUE").unwrap();
        options.set("skillful_criticals", "false").unwrap();
        assert!(options.wound_stun && !options.skillful_criticals);
        assert_eq!(options.set("helth", "separate").unwrap_err().nearest.as_deref(), Some("health"));
        assert_eq!(options.set("health", "seperate").unwrap_err().nearest.as_deref(), Some("separate"));
        assert!(options.set("health", "true").unwrap_err().to_string().ends_with("overflow, separate"));
    }
}
