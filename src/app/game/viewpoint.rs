//! Fog of war: whose knowledge the window shows. Outside this folder, nothing can get at the fight itself.

use super::session::{Session, Viewpoint};
use crate::app::settings::{Policy, Settings};
use crate::battle::{Battle, Event, Question, Team};
use crate::campaign::timeline::Controller;
use crate::content::SideId;
use crate::present::paint::Lookout;

impl Session {
    /// As the person at the window believes it, for orders and previews. It runs ahead of what has been shown.
    pub fn battle(&self) -> &Battle {
        let Viewpoint { side, known, .. } = &self.viewpoint;
        known.as_deref().filter(|_| side.is_some()).unwrap_or(self.timeline.battle())
    }

    /// For the board and the log: the same, unless the game master has lifted the fog.
    pub fn on_show(&self) -> &Battle {
        if self.viewer().is_some() { self.battle() } else { self.timeline.battle() }
    }

    /// All that have happened, as far as they are for showing.
    pub fn events(&self) -> &[Event] {
        self.timeline.events_for(self.viewer())
    }

    /// The side to whose knowledge the board and the log are kept.
    pub fn viewer(&self) -> Option<SideId> {
        self.viewpoint.side.filter(|_| !self.viewpoint.is_lifted)
    }

    pub(super) fn lookout(&self) -> Option<Lookout> {
        Lookout::of(self.timeline.battle(), self.viewer().map(|side| (side, self.battle())))
    }

    /// Whether a person could be kept from knowing something.
    pub fn has_fog(&self) -> bool {
        self.viewpoint.side.is_some()
    }

    pub(super) fn is_with_the_viewer(&self, side: SideId) -> bool {
        let lead = |side: SideId| Team::of_sides(self.battle().encounter())[usize::from(side.0)].lead;
        self.viewpoint.side.is_some_and(|own| lead(own) == lead(side))
    }

    /// Whether [`Session::battle`] is the one to answer it by.
    pub(super) fn is_in_view(&self, question: &Question) -> bool {
        let is_the_masters = self.dice_by_hand && matches!(question, Question::Roll(_));
        is_the_masters || !self.timeline.battle().has_fog() || self.is_with_the_viewer(self.side_of(question))
    }

    /// Turns to the person who is asked, once all has been shown, and lifts the fog when the fight is over.
    pub fn look(&mut self, settings: &Settings) {
        if self.timeline.battle().has_fog() {
            let is_shown = self.unshown().is_none();
            let asked = self.open_question().filter(|it| is_shown && self.policy(it, settings) == Policy::Ask);
            let (side, is_lifted) = (self.side_for(asked, is_shown), self.lifts_fog || self.dice_by_hand);
            if (side, is_lifted) != (self.viewpoint.side, self.viewpoint.is_lifted) {
                self.turn_to(side, is_lifted);
                self.show_all();
            }
        }
    }

    /// After a jump to another point.
    pub(super) fn look_afresh(&mut self) {
        self.turn_to(self.side_for(self.open_question(), true), self.viewpoint.is_lifted);
    }

    /// After the fight has gone on. What was shown before a fog fell is the same for everyone.
    pub(super) fn keep_up(&mut self) {
        if self.viewpoint.side.is_none() && !self.viewpoint.had_fog {
            self.viewpoint.side = self.side_for(None, false);
        }
        self.viewpoint.had_fog = self.timeline.battle().has_fog();
        if let Some(side) = self.viewpoint.side {
            self.timeline.battle().known_in(side, &mut self.viewpoint.known);
        }
    }

    /// With several people, it stays with the last who was asked.
    fn side_for(&self, asked: Option<&Question>, is_shown: bool) -> Option<SideId> {
        let is_over =
            self.replay.as_ref().map_or(is_shown && self.timeline.next().is_err(), |it| it.is_of_a_whole_fight);
        let everyone = (0..self.controllers.len() as u16).map(SideId);
        let last = self.viewpoint.side.or_else(|| {
            let battle = self.timeline.battle();
            battle.clock().current().map(|who| battle.fighter(who).side())
        });
        let mut sides = asked.map(|it| self.side_of(it)).into_iter().chain(last).chain(everyone);
        let played = sides.find(|side| self.controllers[usize::from(side.0)] == Controller::Player);
        played.filter(|_| self.timeline.battle().has_fog() && !is_over)
    }

    fn turn_to(&mut self, side: Option<SideId>, is_lifted: bool) {
        let before = self.viewer();
        (self.viewpoint.side, self.viewpoint.is_lifted, self.viewpoint.had_fog) = (side, is_lifted, true);
        self.keep_up();
        self.revision += 1;
        if self.viewer() != before {
            (self.log, self.shown) = (self.timeline.empty_log_for(self.viewer()), 0);
            self.viewpoint.changes += 1;
        }
    }
}
