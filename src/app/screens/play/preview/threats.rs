//! What enemies could do next to the creature that is to act: worked out in the background, and kept for the position.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::forecasts::Answerers;
use super::{Forecasts, Overlays, Preview};
use crate::analysis::odds::Oddsmaker;
use crate::analysis::threats::{Lookahead, Risk};
use crate::app::background::Background;
use crate::app::screens::play::orders::{Aiming, Spot};
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Awareness, Battle, CreatureId, Fighter, Verb};
use crate::platform::job::Reporter;
use crate::present::paint::preview::threats::{arc, pips};

/// The branches of the first look at each attack.
const ROUGH: usize = 3_000;
/// So many of the worst enemies get an arc.
const ARCS: usize = 3;
/// Work reports after so many enemies or squares, which in most fights is only at its end.
const ENEMIES_AT_ONCE: usize = 8;
const SQUARES_AT_ONCE: usize = 800;

/// What the pointer asks about.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pointed {
    #[default]
    Nothing,
    /// Its own square, or one that it could go to.
    Square,
    Enemy(CreatureId),
}

/// Where one enemy could go and strike, and with what.
#[derive(Clone)]
pub struct Sweep {
    marks: Vec<Mark>,
    pub verbs: Vec<Verb>,
}

#[derive(Resource, Default)]
pub struct ThreatPreview {
    /// With the session's revision, and the answers that were assumed.
    position: Option<(u64, Answerers, Arc<Lookahead>)>,
    /// Whom the pointer is on in a panel.
    pub listed: Vec<CreatureId>,
    pub pointed: Pointed,
    /// Where the creature stands, or would after the click.
    pub there: Option<Footprint>,
    pips: Kept<Vec<Footprint>, [Mark; 2]>,
    sweeps: Kept<CreatureId, Sweep>,
    /// From one enemy, or from all.
    risks: Kept<(Footprint, Option<CreatureId>), Risk>,
}

impl ThreatPreview {
    /// As far as it is known, and whether that is all.
    pub fn risk(&self) -> Option<(&Risk, bool)> {
        self.risks.best()
    }

    pub fn sweep(&self) -> Option<&Sweep> {
        self.sweeps.best().map(|(sweep, _)| sweep)
    }

    /// What lies on the ground: the ground of the enemy pointed at, or else the pips where the creature can go.
    pub fn areas(&self) -> &[Mark] {
        match self.pointed {
            Pointed::Enemy(_) => self.sweep().map_or(&[], |sweep| &sweep.marks),
            _ => self.pips.best().map_or(&[], |(pips, _)| pips),
        }
    }

    pub fn arcs(&self, battle: &Battle) -> Vec<Mark> {
        let shown = self.risk().zip(self.there).filter(|_| self.pointed != Pointed::Nothing);
        let Some(((risk, _), there)) = shown else { return Vec::new() };
        let worst = risk.enemies.iter().take(ARCS).map(|threats| &threats[0]);
        worst.map(|threat| arc(battle.fighter(threat.enemy).footprint(), there, threat)).collect()
    }

    fn point(&mut self, who: Fighter, preview: &Preview, place: Option<Footprint>) {
        let is_under = |it: &Fighter| place == Some(it.footprint()) || self.listed == [it.id];
        let intent = preview.intent.as_ref().filter(|intent| intent.action.is_ok());
        let destination = intent.filter(|intent| matches!(intent.verb, Verb::Move(_))).map(|intent| intent.place);
        let end = preview
            .path
            .last()
            .filter(|_| intent.is_some())
            .map(|&end| Footprint { side: who.footprint().side, ..end });
        self.there = destination.or(end).or(Some(who.footprint()));
        self.pointed = match who.enemies().filter(|it| it.awareness() == Awareness::Seen).find(is_under) {
            Some(enemy) => Pointed::Enemy(enemy.id),
            None if destination.is_some() || is_under(&who) => Pointed::Square,
            None => Pointed::Nothing,
        };
    }
}

pub fn update(
    (session, settings, playback): (Res<Session>, Res<Settings>, Res<Playback>),
    (preview, overlays, aiming): (Res<Preview>, Res<Overlays>, Res<Aiming>),
    (pointer, forecasts): (Res<Pointer>, Res<Forecasts>),
    mut threats: ResMut<ThreatPreview>,
    mut wake: ResMut<Wake>,
) {
    let Some(who) = session.actor(&settings).filter(|_| settings.show_threats) else { return *threats = default() };
    let (revision, players) = (session.revision(), &forecasts.players);
    if threats.position.as_ref().is_some_and(|known| (known.0, &known.1) != (revision, players)) {
        *threats = default();
    }
    // The panels have the first frame after a change, and the overlays the second.
    if playback.frames_at_rest < 2 {
        return;
    }
    let new = || (revision, players.clone(), Arc::new(Lookahead::new(session.battle(), who.id)));
    let ahead = threats.position.get_or_insert_with(new).2.clone();
    let copy = || (session.battle().fork_later(), ahead.clone());

    // A template, the ruler and the squares to attack from each need the board to themselves.
    let is_aiming = aiming.verb.is_some_and(|verb| who.rules().aim_kind(who, verb) == AimKind::Square);
    let spot =
        Spot::pointed_at(who, &pointer).filter(|_| !is_aiming && forecasts.quarry.is_none() && aiming.ruler.is_none());
    threats.point(who, &preview, spot.map(|spot| spot.place(who)));
    let enemy = if let Pointed::Enemy(enemy) = threats.pointed { Some(enemy) } else { None };

    threats.pips.ask(Some(overlays.range.clone()), &mut wake, |places| {
        let (battle, ahead) = copy();
        move |reporter: &mut Reporter<_>| pips(&places, &ahead.exposures(&mut battle(), &places, &reporter.cancel))
    });
    threats.sweeps.ask(enemy, &mut wake, |enemy| {
        let (battle, ahead) = copy();
        move |reporter: &mut Reporter<_>| sweep(&mut battle(), &ahead, enemy, reporter)
    });
    let question = threats.there.map(|there| (there, enemy));
    threats.risks.ask(question, &mut wake, |(there, only)| {
        let ((battle, ahead), players) = (copy(), Some(session.players(&settings)));
        move |reporter: &mut Reporter<_>| {
            let enemies: Vec<_> = ahead.enemies().filter(|&enemy| only.is_none_or(|only| only == enemy)).collect();
            let oddsmaker = Oddsmaker { players, cancel: reporter.cancel.clone(), ..default() };
            risk(&mut battle(), &ahead, &enemies, there, &oddsmaker, reporter)
        }
    });
}

/// The nearest squares first.
fn sweep(battle: &mut Battle, ahead: &Lookahead, enemy: CreatureId, reporter: &mut Reporter<Sweep>) -> Sweep {
    let (map, body) = (battle.map().clone(), battle.fighter(enemy).footprint());
    let mut places: Vec<_> = map.squares().map(Footprint::single).collect();
    places.retain(|&place| map.can_stand(place) && !place.overlaps(body));
    places.sort_by_key(|place| place.steps_to(body));
    let turn = ahead.next_turn(battle, enemy);
    let mut ground: Vec<_> = turn.places().flat_map(Footprint::squares).collect();
    ground.sort();
    ground.dedup();
    ground.retain(|&square| map.can_stand(Footprint::single(square)));
    let so_far = |found: &[_]| {
        let marks = [outlined(ground.clone(), palette::MENACE)].into_iter().chain(pips(&places, found)).collect();
        Sweep { marks, verbs: turn.verbs().collect() }
    };
    let mut found = Vec::new();
    for some in places.chunks(SQUARES_AT_ONCE) {
        if !found.is_empty() {
            reporter.progress(|| so_far(&found));
        }
        found.extend(ahead.zone(battle, enemy, some, &reporter.cancel));
    }
    so_far(&found)
}

/// A quick look at every enemy, and then a long one at each that needs it.
fn risk(
    battle: &mut Battle,
    ahead: &Lookahead,
    enemies: &[CreatureId],
    there: Footprint,
    oddsmaker: &Oddsmaker,
    reporter: &mut Reporter<Risk>,
) -> Risk {
    let (mut risk, rough) = (Risk::default(), Oddsmaker { budget: ROUGH, ..oddsmaker.clone() });
    let is_wanted = |_: &_| !oddsmaker.cancel.is_cancelled();
    for (done, enemy) in enemies.iter().copied().take_while(is_wanted).enumerate() {
        if done >= ENEMIES_AT_ONCE {
            reporter.progress(|| risk.clone());
        }
        risk.set(enemy, ahead.threats(battle, enemy, there, &rough));
    }
    let unsure: Vec<_> = risk.enemies.iter().filter(|threats| threats.iter().any(|it| it.unexplored > 0.0)).collect();
    let unsure: Vec<_> = unsure.into_iter().map(|threats| threats[0].enemy).collect();
    for enemy in unsure.into_iter().take_while(is_wanted) {
        reporter.report(risk.clone());
        risk.set(enemy, ahead.threats(battle, enemy, there, oddsmaker));
    }
    risk
}

/// Background work whose finished answers are kept, so that pointing back at something shows it at once.
struct Kept<K, T> {
    question: Option<K>,
    work: Background<K, T>,
    answers: FxHashMap<K, T>,
}

impl<K, T> Default for Kept<K, T> {
    fn default() -> Self {
        Kept { question: None, work: default(), answers: default() }
    }
}

impl<K: Clone + Eq + Hash, T: Clone + Send + 'static> Kept<K, T> {
    fn ask<W>(&mut self, question: Option<K>, wake: &mut Wake, prepare: impl FnOnce(K) -> W)
    where
        W: FnOnce(&mut Reporter<T>) -> T + Send + 'static,
    {
        self.question = question;
        let Some(question) = self.question.as_ref().filter(|&it| !self.answers.contains_key(it)) else {
            return self.work = default();
        };
        self.work.follow(question.clone(), wake, || prepare(question.clone()));
        self.answers.extend(self.work.answer().map(|answer| (question.clone(), answer.clone())));
    }

    /// With whether it is the last.
    fn best(&self) -> Option<(&T, bool)> {
        let kept = self.answers.get(self.question.as_ref()?).map(|answer| (answer, true));
        kept.or(self.work.latest().map(|report| (report, false)))
    }
}
