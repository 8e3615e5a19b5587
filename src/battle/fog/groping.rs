//! `groping`: an action is judged by what its side knows, and goes as far as the truth lets it.

use std::sync::Arc;

use super::Fog;
use super::ground::Ground;
use crate::battle::stealth::HIDE;
use crate::battle::*;
use crate::grid::{Door, Footprint, Square};

const RULE: RuleId = "groping";

/// A move that was cut short before it began, and what comes of that when it ends.
#[derive(Clone, Debug)]
pub struct Groping {
    who: CreatureId,
    stop: Square,
    /// The places that it would have gone on to. Empty if it stops of its own accord.
    ahead: Vec<Footprint>,
}

/// The first places of an action's course, as a move of their own.
fn part_of(me: Fighter, action: &Action, course: &[Footprint]) -> Action {
    let is_aloft = matches!(action.aim, Aim::Course(_)) || course.iter().any(|it| it.height.is_some());
    match (action.verb, is_aloft) {
        (Verb::Move(gait), true) => gait.through(me.map().ending_well(course.to_vec())),
        (Verb::Move(gait), false) => gait.along(Vec::from_iter(course.iter().map(|it| it.at))),
        (_, true) => Gait::Fly.through(me.map().ending_well(course.to_vec())),
        (_, false) => Gait::Walk.along(Vec::from_iter(course.iter().map(|it| it.at))),
    }
}

/// How many places of a walk it takes before it stops for an enemy that it had not known of. It gives up no movement.
fn until_it_sees(me: Fighter, action: &Action, course: &[Footprint]) -> Option<usize> {
    let (known, rules) = (me.knowledge().filter(|_| action.verb == Verb::Move(Gait::Walk))?, me.rules());
    let is_new = |enemy: &Fighter| known.of(enemy.id) == Awareness::Unknown;
    let sees_one = |&place: &Footprint| me.enemies().filter(is_new).any(|it| me.sees_from(place, it, it.footprint()));
    let mut counts = (course.iter().position(sees_one)? + 1..course.len()).filter(|&count| {
        let is_a_whole_move = || rules.distance(me, &part_of(me, action, &course[..=count])) > rules.speed(me);
        rules.splits_moves()
            || rules.distance(me, &part_of(me, action, &course[..count])) <= rules.speed(me) && is_a_whole_move()
    });
    counts.find(|&count| me.legal(&part_of(me, action, &course[..count])).is_ok())
}

impl Battle {
    /// Answers a turn in a fight that has secrets.
    pub(in crate::battle) fn attempt(&mut self, who: CreatureId, action: Action) -> Result<(), Refusal> {
        let course = if action.verb == Verb::EndTurn && action.aim == Aim::Nothing {
            self.fighter(who).legal(&action).map(|()| Vec::new())
        } else {
            let mut spare = self.spare.take();
            let believed = self.known_in(self.fighter(who).side(), &mut spare).fighter(who);
            let course = believed.legal(&action).map(|()| believed.rules().course_of(believed, &action));
            self.spare = spare;
            course
        }?;
        let me = self.fighter(who);
        let is_legal = |action: &Action| me.legal(action).is_ok();
        let (action, groping) = if is_legal(&action) {
            match until_it_sees(me, &action, &course) {
                Some(count) => (part_of(me, &action, &course[..count]), Some((course[count - 1].at, Vec::new()))),
                None => (action, None),
            }
        } else if let Some(count) = (1..=course.len()).rfind(|&count| is_legal(&part_of(me, &action, &course[..count])))
        {
            (part_of(me, &action, &course[..count]), Some((course[count - 1].at, course[count..].to_vec())))
        } else if let Some(nearer) = falling_short(me, &action).find(is_legal) {
            (nearer, None)
        } else if self.is_foiled(who, &action, &course) {
            return Ok(());
        } else {
            (Verb::EndTurn.unaimed(), None)
        };
        if let Some(fog) = &mut self.field_mut().fog
            && let Some((stop, ahead)) = groping
        {
            Arc::make_mut(fog).groping = Some(Groping { who, stop, ahead });
        }
        self.progress().give(Answer::Act(action));
        Ok(())
    }

    /// Call before an action in any other fight.
    pub(in crate::battle) fn heed_hiding(&mut self, action: &Action) {
        if matches!(action.verb, Verb::Own(HIDE, _)) && !self.is_veiled() && !self.has_fog() {
            self.let_fog_fall();
        }
    }

    /// The creature finds out why its action cannot even begin. If it learns anything, that costs it nothing.
    fn is_foiled(&mut self, who: CreatureId, action: &Action, course: &[Footprint]) -> bool {
        let me = self.fighter(who);
        let (here, side) = (me.footprint(), me.side());
        let aim = action.aim.spot().or(action.target().map(|it| me.other(it).footprint()));
        let line = aim.into_iter().flat_map(|aim| here.at.line_to(aim.at)).chain([here.at]);
        let mut squares: Vec<_> = line.flat_map(|at| here.moved_to(at).around(1)).collect();
        squares.retain(|_| course.is_empty());
        let mut felt = me.knowledge().map(|known| felt_ahead(me, known, course)).unwrap_or_default();
        felt.extend(here.around(1).filter(|_| course.is_empty()).map(Footprint::single));
        let before = self.snapshot_known_to(side);
        let Some(mut fog) = self.field_mut().fog.take() else { return false };
        Arc::make_mut(&mut fog).feel(self, who, &felt, &squares);
        self.field_mut().fog = Some(fog);
        self.progress().question = None;
        self.look_round();
        let has_learnt = self.snapshot_known_to(side) != before;
        if !has_learnt {
            self.tell(RULE, Happening::Note { who, text: "cannot tell why, and loses the rest of its turn" });
        }
        has_learnt
    }
}

/// An area that cannot get to where it is aimed goes off against whatever is in the way.
fn falling_short(me: Fighter, action: &Action) -> impl Iterator<Item = Action> + use<> {
    let (verb, here) = (action.verb, me.footprint().at);
    let spot = action.aim.spot().filter(|_| matches!(verb, Verb::Cast(_)));
    spot.into_iter().flat_map(move |spot| spot.at.line_to(here).map(move |at| verb.onto(spot.moved_to(at))))
}

/// Up to the first place where it knew of nobody, since it could not stop short among its friends.
fn felt_ahead(me: Fighter, known: &Knowledge, ahead: &[Footprint]) -> Vec<Footprint> {
    let is_known = |it: Fighter| known.of(it.id) > Awareness::Unknown;
    let is_taken =
        |there: &&Footprint| me.others().any(|it| it.is_active() && is_known(it) && it.footprint().overlaps(**there));
    ahead.iter().take(ahead.iter().take_while(is_taken).count() + 1).copied().collect()
}

impl Fog {
    pub(super) fn finish_groping(&mut self, battle: &mut Battle) {
        let Some(Groping { who, stop, ahead }) = self.groping.take() else { return };
        let me = battle.fighter(who);
        if !me.is_active() || me.footprint().at != stop {
            return;
        }
        match self.teams.iter().find(|it| it.lead == me.team().lead).filter(|_| !ahead.is_empty()) {
            Some(known) => {
                let felt = felt_ahead(me, known, &ahead);
                self.feel(battle, who, &felt, &[]);
            }
            None => battle.tell(RULE, Happening::Note { who, text: "stops short" }),
        }
    }

    /// It learns the ground of these places and squares, and runs into whoever is in the places.
    fn feel(&mut self, battle: &mut Battle, who: CreatureId, places: &[Footprint], squares: &[Square]) {
        let (me, map) = (battle.fighter(who), battle.map());
        let Some(known) = self.teams.iter_mut().find(|it| it.lead == me.team().lead) else { return };
        let squares: Vec<_> = places.iter().flat_map(|it| it.squares()).chain(squares.iter().copied()).collect();
        squares.iter().for_each(|&square| Ground::explore(&mut known.ground, square));
        for &door in self.doors.iter() {
            let is_felt = match door {
                Door::In(square) => squares.contains(&square),
                Door::On(edge) => edge.squares().iter().any(|it| squares.contains(it)),
            };
            if is_felt && known.ground.mistakes(door, &self.start, map) {
                Ground::see_door(&mut known.ground, door, map);
            }
        }
        let is_met = |it: &Fighter| !it.is_gone() && places.iter().any(|&place| map.clash(place, it.footprint()));
        let met = me.others().filter(|it| known.of(it.id) == Awareness::Unknown).filter(is_met);
        let met: Vec<_> = met.filter_map(|it| Some((it.role.entity?, it.footprint()))).collect();
        let text = if met.is_empty() { "finds the way blocked" } else { "bumps into something" };
        for (entity, there) in met {
            battle.world.get_mut::<Stealth>(entity).into_iter().for_each(|mut it| it.given_away = Some(there));
        }
        battle.tell(RULE, Happening::Note { who, text });
    }
}
