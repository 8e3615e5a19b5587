//! The rule options that an encounter can set.

use super::words::{UnknownWord, choose, fold};
use super::{Rules, d20, fifth, undnd};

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

/// A ruleset and its options. Those of the other rulesets stay at their defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    rules: Rules,
    pub health: Health,
    pub wound_stun: bool,
    pub skillful_criticals: bool,
    pub improved_reflexes: ImprovedReflexes,
    pub dodge: DodgeOption,
    pub size_scales_effects: bool,
    /// This one holds in every ruleset.
    pub stances_by_alignment: bool,
    pub players_roll: fifth::PlayersRoll,
    pub vitality: fifth::VitalityFor,
    pub ac_modifiers: undnd::AcModifiers,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            rules: Rules::default(),
            health: Health::default(),
            wound_stun: false,
            skillful_criticals: true,
            improved_reflexes: ImprovedReflexes::default(),
            dodge: DodgeOption::default(),
            size_scales_effects: false,
            stances_by_alignment: false,
            players_roll: fifth::PlayersRoll::default(),
            vitality: fifth::VitalityFor::default(),
            ac_modifiers: Default::default(),
        }
    }
}

/// One option, as files, `--option` and the window name it.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    pub key: &'static str,
    /// The default is first.
    pub values: &'static [&'static str],
    pub description: &'static str,
    /// The place of its value among `values`.
    pub(super) get: fn(&Options) -> usize,
    pub(super) set: fn(&mut Options, usize),
}

const STANCES: OptionInfo = OptionInfo {
    key: "stances",
    values: &["stated", "alignment"],
    description: "Sides are friends and enemies as the encounter states, or by the first axis of their alignments.",
    get: |options| usize::from(options.stances_by_alignment),
    set: |options, place| options.stances_by_alignment = place == 1,
};

impl Options {
    /// Every option at its default.
    pub fn of(rules: Rules) -> Options {
        Options { rules, ..Options::default() }
    }

    /// Those of another ruleset, keeping the ones that all share.
    #[must_use]
    pub fn under(&self, rules: Rules) -> Options {
        Options { stances_by_alignment: self.stances_by_alignment, ..Options::of(rules) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Those that its ruleset has.
    pub fn offered(&self) -> impl Iterator<Item = OptionInfo> + Clone + use<> {
        let own = match self.rules {
            Rules::D20 => d20::OPTIONS,
            Rules::Undnd => undnd::OPTIONS,
            Rules::Fifth => fifth::OPTIONS,
        };
        own.iter().copied().chain([STANCES])
    }

    pub(super) fn info(&self, key: &str) -> Result<OptionInfo, UnknownWord> {
        let find = |rules| choose("an option", key, Options::of(rules).offered().map(|option| (option.key, option)));
        find(self.rules).map_err(|unknown| match Rules::ALL.into_iter().find(|&other| find(other).is_ok()) {
            Some(owner) => UnknownWord::of_other_rules("an option", key, owner, self.rules),
            None => unknown,
        })
    }

    /// The option's value, or `None` if there is no such option.
    pub fn get(&self, key: &str) -> Option<&'static str> {
        self.info(key).ok().map(|option| option.values[(option.get)(self)])
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), UnknownWord> {
        let option = self.info(key)?;
        let value = match fold(value).as_str() {
            "true" if option.values.contains(&"on") => "on",
            "false" if option.values.contains(&"off") => "off",
            _ => value,
        };
        let what = format!("a value of {}", option.key);
        (option.set)(self, choose(&what, value, option.values.iter().copied().zip(0..))?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_option_starts_at_its_first_value_and_changes_alone() {
        for plain in Rules::ALL.map(Options::of) {
            for (changed, value) in plain.offered().flat_map(|it| it.values.iter().map(move |&value| (it, value))) {
                let mut options = plain;
                options.set(changed.key, value).unwrap();
                for option in plain.offered() {
                    let expected = if option.key == changed.key { value } else { option.values[0] };
                    assert_eq!(options.get(option.key), Some(expected));
                }
                options.set(changed.key, changed.values[0]).unwrap();
                assert_eq!(options, plain);
            }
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
