//! Watching a fight again: where the replay stands, and the ways to move it.

use super::session::{Replay, Session};
use crate::campaign::timeline::{Controller, Pause};
use crate::content::SideId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    PlayOrPause,
    Forward,
    Back,
    NextTurn,
    /// To the start of this turn, or from there to that of the one before.
    LastTurn,
    /// To a place among the stops.
    Seek(usize),
}

impl Session {
    pub fn can_replay(&self) -> bool {
        self.timeline.stops(self.live_point()).nth(1).is_some()
    }

    /// From the start.
    pub fn begin_replay(&mut self) {
        if self.can_replay() && self.replay.is_none() {
            let end = self.timeline.at();
            let (stops, is_of_a_whole_fight) = (self.stops_to_show(end), self.timeline.next().is_err());
            self.replay = Some(Replay { end, goal: end, runs_on: false, is_of_a_whole_fight, stops });
            self.cue(Cue::Seek(0));
            self.cue(Cue::PlayOrPause);
        }
    }

    /// In a fog, those in the enemies' turns would tell how many there are, and how they fare.
    fn stops_to_show(&self, end: usize) -> Vec<Pause> {
        let mut stops: Vec<Pause> = self.timeline.stops(end).collect();
        if self.viewer().is_some() {
            let (first, last) = (stops[0].at, stops[stops.len() - 1].at);
            let is_own = |who| self.is_with_the_viewer(self.battle().fighter(who).side());
            stops.retain(|stop| stop.turn.is_some_and(is_own) || stop.at == first || stop.at == last);
            stops.iter_mut().for_each(|stop| stop.someone_dropped = false);
        }
        stops
    }

    /// Back to the fight as it was left.
    pub fn end_replay(&mut self) {
        if let Some(replay) = self.replay.take() {
            self.go_to(replay.end);
        }
    }

    /// The side that [`Session::take_over`] would give to the player, where no side is a player's yet.
    pub fn side_to_take(&self) -> Option<SideId> {
        let asked = self.timeline.next().ok().filter(|_| !self.controllers.contains(&Controller::Player));
        asked.map(|question| self.battle().fighter(question.who()).side())
    }

    /// Plays on from where the replay stands. What came after stays in the autosave, and a new one is begun.
    pub fn take_over(&mut self) {
        let (Some(replay), at) = (self.replay.take(), self.timeline.at()) else { return };
        if let Some(side) = self.side_to_take() {
            self.controllers[usize::from(side.0)] = Controller::Player;
        }
        if at < replay.end {
            self.undo.retain(|&decision| decision < at);
            self.redo.clear();
            self.follow_up = None;
            self.timeline.forget_the_future();
            (self.autosave, self.edition) = (None, self.edition + 1);
        }
        self.go_to(at);
    }

    /// Whether a person has played since the round of the side's first turn, and did not take over later.
    pub fn is_played_from_the_start(&self, side: SideId) -> bool {
        let is_its = |stop: &Pause| stop.turn.is_some_and(|who| self.battle().fighter(who).side() == side);
        let first_turn = self.timeline.stops(self.live_point()).find(is_its);
        let first_decision = self.undo.first().map(|&at| self.timeline.stops(at).last().map_or(0, |stop| stop.round));
        first_turn.zip(first_decision).is_some_and(|(turn, round)| round <= turn.round)
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Of a replay: its stops, and the place among them where it stands.
    pub fn stops(&self) -> (&[Pause], usize) {
        let stops = self.replay.as_ref().map_or(&[][..], |replay| &replay.stops);
        (stops, stops.partition_point(|stop| stop.at <= self.timeline.at()).saturating_sub(1))
    }

    pub fn is_playing(&self) -> bool {
        let has_more = |replay: &Replay| self.timeline.at() < replay.goal || self.unshown().is_some();
        self.replay.as_ref().is_some_and(|replay| replay.runs_on && has_more(replay))
    }

    /// Says whether it jumped, so that the board has to be set afresh.
    pub fn cue(&mut self, cue: Cue) -> bool {
        let (Some(replay), (stops, here), is_playing) = (&self.replay, self.stops(), self.is_playing()) else {
            return false;
        };
        let last = stops.len() - 1;
        let awaited = if is_playing { here } else { stops.partition_point(|stop| stop.at < replay.goal) };
        let (jump, goal) = match cue {
            Cue::PlayOrPause if is_playing => (None, here),
            Cue::PlayOrPause => ((here == last).then_some(0), last),
            Cue::Forward => (None, awaited + 1),
            Cue::Back => (Some(here.saturating_sub(1)), 0),
            Cue::NextTurn => (Some((here + 1..last).find(|&place| stops[place].starts_turn).unwrap_or(last)), 0),
            Cue::LastTurn => (Some((0..here).rfind(|&place| stops[place].starts_turn).unwrap_or(0)), 0),
            Cue::Seek(place) => (Some(place), 0),
        };
        let point = |place: usize| stops[place.min(last)].at;
        let (jump, goal) = (jump.map(point), point(goal).max(jump.map_or(0, point)));
        if let Some(replay) = &mut self.replay {
            (replay.goal, replay.runs_on) = (goal, cue == Cue::PlayOrPause && !is_playing);
        }
        jump.map(|at| self.go_to(at)).is_some()
    }

    /// Goes on to the next stop, leaving its events to be shown, unless the replay is where it was told to be.
    pub(super) fn replay_on(&mut self) -> bool {
        let (at, (stops, here)) = (self.timeline.at(), self.stops());
        let next = stops.get(here + 1).filter(|_| self.replay.as_ref().is_some_and(|replay| at < replay.goal));
        let Some(next) = next.map(|stop| stop.at) else { return false };
        self.timeline.go_to(next);
        self.keep_up();
        self.revision += 1;
        true
    }

    pub(super) fn live_point(&self) -> usize {
        self.replay.as_ref().map_or(self.timeline.at(), |replay| replay.end)
    }
}
