//! Flying by script.

use super::*;

impl Play {
    /// The move to a top-left square and an altitude, by the way that the rules find.
    pub fn flight(&self, who: char, gait: Gait, square: &str, altitude: i32) -> Result<Action, Refusal> {
        let one = self.fighter(who);
        one.course_to(gait, &[], one.map().at_altitude(one.footprint().moved_to(at(square)), Feet(altitude)))
    }

    #[track_caller]
    pub fn fly(&mut self, who: char, square: &str, altitude: i32, script: impl Script) {
        assert!(self.can(who, Verb::Move(Gait::Fly)), "{who} cannot fly");
        self.act(who, self.flight(who, Gait::Fly, square, altitude).unwrap(), script);
    }

    /// The feet of speed that the flight would use, if it can be made.
    pub fn fare(&self, who: char, square: &str, altitude: i32) -> Option<i32> {
        let action = self.flight(who, Gait::Fly, square, altitude).ok()?;
        Some(self.battle.rules().distance(self.fighter(who), &action).0)
    }

    /// `None` on the ground.
    pub fn aloft(&self, who: char) -> Option<i32> {
        self.fighter(who).is_flying().then(|| self.fighter(who).altitude().0)
    }

    /// The log of the last script, with its arithmetic.
    pub fn told(&self) -> String {
        let mut log = crate::present::narrate::Log::default();
        self.events.iter().for_each(|event| log.push(&self.battle, event));
        log.text()
    }

    #[track_caller]
    pub fn assert_told(&self, words: &str) {
        assert!(self.told().contains(words), "{}", self.told());
    }
}
