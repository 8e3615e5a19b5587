//! Reading a creature's state, and the events of the last script.

use super::*;

/// One attack roll's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackSeen {
    pub who: char,
    pub bonus: i32,
    pub defense: i32,
    pub result: AttackResult,
}

impl Play {
    pub fn fighter(&self, who: char) -> Fighter<'_> {
        self.battle.fighter(self.id(who))
    }

    /// Both pools, with 0 for one that it lacks.
    pub fn pools(&self, who: char) -> [i32; 2] {
        self.fighter(who).pools().map(|pool| pool.map_or(0, |pool| pool.now)).into()
    }

    /// Its top-left square.
    pub fn square(&self, who: char) -> String {
        self.fighter(who).footprint().at.to_string()
    }

    /// Whether its card shows this condition.
    pub fn is(&self, who: char, condition: &str) -> bool {
        self.battle.rules().card(self.fighter(who)).conditions.iter().any(|shown| shown.name == condition)
    }

    pub fn perceives(&self, who: char, other: char) -> Perception {
        self.fighter(who).perceives(self.fighter(other))
    }

    /// A line of its sheet.
    #[track_caller]
    pub fn line(&self, who: char, label: &str) -> Stat {
        let mut lines = self.battle.rules().sheet(self.fighter(who)).into_iter().flat_map(|section| section.stats);
        lines.find(|line| line.label == label).expect("a line of the sheet")
    }

    #[track_caller]
    pub fn stat(&self, who: char, label: &str) -> i32 {
        self.line(who, label).number.expect("a number")
    }

    pub fn happenings(&self) -> impl Iterator<Item = &Happening> {
        self.events.iter().map(|event| &event.what)
    }

    /// The first check or save of this name.
    #[track_caller]
    pub fn check(&self, name: &str) -> &Check {
        let mut checks = self.happenings().filter_map(|what| match what {
            Happening::Checks(check) => Some(check),
            _ => None,
        });
        checks.find(|check| check.name == name).expect("that check was rolled")
    }

    #[track_caller]
    pub fn dc(&self, name: &str) -> i32 {
        self.check(name).dc.total()
    }

    /// The dice of the first roll for this purpose.
    #[track_caller]
    pub fn dice(&self, purpose: &str) -> String {
        self.rolls.iter().find(|roll| roll.purpose == purpose).expect("that roll was made").dice.to_string()
    }

    pub fn blows(&self) -> Vec<AttackSeen> {
        let blow = |what: &Happening| match what {
            &Happening::Attacks { who, ref bonus, ref defense, result, .. } => {
                Some(AttackSeen { who: self.letter(who), bonus: bonus.total(), defense: defense.total(), result })
            }
            _ => None,
        };
        self.happenings().filter_map(blow).collect()
    }

    /// The first attack roll.
    #[track_caller]
    pub fn blow(&self) -> AttackSeen {
        *self.blows().first().expect("an attack was rolled")
    }

    /// How far the first push was meant to go, in feet.
    pub fn pushed(&self) -> Option<i32> {
        self.happenings().find_map(|what| match what {
            Happening::Pushed { distance, .. } => Some(distance.0),
            _ => None,
        })
    }
}
