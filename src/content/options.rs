//! The rule options that an encounter can set.

use super::{OptionInfo, Rules, UnknownWord, choose, d20, fifth, fold, undnd};

/// A ruleset and its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    rules: Rules,
    /// For each of the ruleset's own options, the place of the value that it has. `d20` has the most.
    chosen: [u8; d20::OPTIONS.len()],
    /// This one holds in every ruleset.
    pub stances_by_alignment: bool,
}

const STANCES: OptionInfo = OptionInfo {
    key: "stances",
    values: &["stated", "alignment"],
    description: "Sides are friends and enemies as the encounter states, or by the first axis of their alignments.",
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

    /// These three panic under another ruleset.
    #[track_caller]
    pub fn d20(&self) -> d20::Options {
        d20::Options::chosen(self.chosen_under(Rules::D20))
    }

    #[track_caller]
    pub fn undnd(&self) -> undnd::Options {
        undnd::Options::chosen(self.chosen_under(Rules::Undnd))
    }

    #[track_caller]
    pub fn fifth(&self) -> fifth::Options {
        fifth::Options::chosen(self.chosen_under(Rules::Fifth))
    }

    #[track_caller]
    fn chosen_under(&self, rules: Rules) -> &[u8] {
        if self.rules == rules { &self.chosen } else { self.rules.mistaken_for(rules) }
    }

    /// With its place among those offered.
    pub(super) fn info(&self, key: &str) -> Result<(usize, OptionInfo), UnknownWord> {
        let find = |rules| choose("an option", key, Options::of(rules).offered().enumerate().map(|it| (it.1.key, it)));
        find(self.rules).map_err(|unknown| match Rules::ALL.into_iter().find(|&other| find(other).is_ok()) {
            Some(owner) => self.rules.lacks("an option", key, owner),
            None => unknown,
        })
    }

    /// The option's value, or `None` if there is no such option.
    pub fn get(&self, key: &str) -> Option<&'static str> {
        let (place, option) = self.info(key).ok()?;
        let chosen = if option.key == STANCES.key { self.stances_by_alignment.into() } else { self.chosen[place] };
        Some(option.values[usize::from(chosen)])
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), UnknownWord> {
        let (place, option) = self.info(key)?;
        let value = match fold(value).as_str() {
            "true" if option.values.contains(&"on") => "on",
            "false" if option.values.contains(&"off") => "off",
            _ => value,
        };
        let what = format!("a value of {}", option.key);
        match choose(&what, value, option.values.iter().copied().zip(0..))? {
            chosen if option.key == STANCES.key => self.stances_by_alignment = chosen == 1,
            chosen => self.chosen[place] = chosen,
        }
        Ok(())
    }
}
