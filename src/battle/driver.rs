//! Sets a fight up, and runs the steps on its agenda.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemState;

use super::agenda::Progress;
use super::battlefield::Battlefield;
use super::{Event, *};
use crate::content::Encounter;
use crate::dice::Generator;
use crate::grid::Map;

/// One fight, in a world of its own, so that it can be copied and run on any thread.
pub struct Battle {
    pub(super) world: World,
    pub(super) rulebook: Rulebook,
    pub(super) plugin: Plugin,
    /// A copy of what the battlefield says, since every step asks.
    pub(super) has_secrets: bool,
    /// For the fight as a side believes it. It is kept only because a new one is dear.
    pub(super) spare: Option<Box<Battle>>,
}

// Every ruleset has a system for each of these four. None of them may ask.

/// Everyone who is there from the start is ready. The system queues the step that begins the fight.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Open;

/// See [`Battle::skip_to_turn`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SkipToTurn(pub CreatureId);

/// See [`Battle::inflict`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inflict {
    pub source: CreatureId,
    pub target: CreatureId,
    pub damage: i32,
}

/// See [`Battle::set_pool`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetPool {
    pub who: CreatureId,
    pub pool: usize,
    pub now: i32,
}

/// Whoever is in the air with nothing to hold it up falls.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

impl SetPool {
    /// What the encounter says that it has left as it joins the fight.
    pub fn at_start(who: Fighter) -> impl Iterator<Item = SetPool> + use<> {
        let (who, pools) = (who.id, who.placement().start.pools.into_iter().enumerate());
        pools.filter_map(move |(pool, now)| Some(SetPool { who, pool, now: now? }))
    }
}

impl Battle {
    /// A fight that has not yet rolled initiative. `prepare` puts the creatures in the state that they come in.
    pub fn new(
        encounter: Arc<Encounter>,
        rules: &'static dyn Ruleset,
        plugin: Plugin,
        prepare: impl FnOnce(&mut Battle),
    ) -> Self {
        let cast = Cast::of(&encounter, rules);
        let mut battle = Battle::empty(encounter, cast, rules, plugin);
        battle.bring_in(|one| one.placement().arrives.is_none());
        prepare(&mut battle);
        // Old injuries are no part of this fight's story.
        *battle.progress() = Progress::default();
        battle.at_once(Open);
        battle.progress().commit();
        if battle.is_veiled() {
            battle.begin_fog();
        }
        battle
    }

    pub(super) fn empty(encounter: Arc<Encounter>, cast: Cast, rules: &'static dyn Ruleset, plugin: Plugin) -> Self {
        let (mut world, mut rulebook) = (World::new(), Rulebook::default());
        rulebook.track_if::<Position>("position", Fits::fits).track::<Posture>("posture").track::<Life>("life");
        plugin(&mut rulebook);
        world.insert_resource(rulebook.equip.expect("a ruleset's plugin says how to equip a creature"));
        world.insert_resource(Battlefield::new(encounter, rules, cast));
        world.init_resource::<Progress>();
        world.init_resource::<Clock>();
        Battle { world, rulebook, plugin, has_secrets: false, spare: None }
    }

    /// A copy in which those who are not in the fight stand as they would on joining it.
    #[must_use]
    pub fn with_everyone(&self) -> Battle {
        let mut copy = self.fork();
        copy.bring_in(|_| true);
        copy
    }

    /// The same, with the reserve too. They stand anywhere.
    #[must_use]
    pub fn with_reserve(&self) -> Battle {
        let mut copy = self.with_everyone();
        let absent = Vec::from_iter(copy.everyone().filter(|one| !one.is_here()).map(|one| one.id));
        absent.into_iter().for_each(|who| spawn(who)(&mut copy.world));
        copy
    }

    fn bring_in(&mut self, is_due: impl Fn(Fighter) -> bool) {
        let due = Fighter::all(self.field(), &self.world)
            .filter(|&one| !one.is_here() && one.calling().is_none() && is_due(one));
        let due: Vec<_> = due.map(|one| (one.id, SetPool::at_start(one))).collect();
        due.iter().for_each(|&(who, _)| spawn(who)(&mut self.world));
        due.into_iter().flat_map(|(_, pools)| pools).for_each(|step| self.at_once(step));
    }

    pub(super) fn field(&self) -> &Battlefield {
        self.world.resource()
    }

    pub(super) fn field_mut(&mut self) -> &mut Battlefield {
        self.world.resource_mut::<Battlefield>().into_inner()
    }

    pub(super) fn progress(&mut self) -> &mut Progress {
        self.world.resource_mut::<Progress>().into_inner()
    }

    pub fn encounter(&self) -> &Arc<Encounter> {
        &self.field().encounter
    }

    pub fn rules(&self) -> &'static dyn Ruleset {
        self.field().rules
    }

    /// The map with its doors as they are now. The `Arc` changes only when the map does.
    pub fn map(&self) -> &Arc<Map> {
        &self.field().map
    }

    pub fn clock(&self) -> &Clock {
        self.world.resource()
    }

    pub fn fighter(&self, id: CreatureId) -> Fighter<'_> {
        Fighter::new(id, self.field(), &self.world)
    }

    /// Everyone who is here, the dead too, in the encounter's order.
    pub fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        Fighter::all(self.field(), &self.world).filter(|one| one.is_here())
    }

    /// Runs until something must be answered, or the fight is over. Calling it again gives the same question.
    pub fn advance(&mut self) -> Result<Question, Outcome> {
        self.run(false).ok_or_else(|| self.clock().outcome.expect("the agenda empties only when the fight ends"))
    }

    /// Like [`Battle::advance`], but rolls the dice itself, so the question is never a roll.
    pub fn advance_rolling(&mut self, dice: &mut Generator) -> Result<Question, Outcome> {
        self.progress().dice = Some(dice.clone());
        let next = self.advance();
        *dice = self.progress().dice.take().expect("the dice were lent above");
        next
    }

    /// By side. Most turns of a side that has one are then played without a question. Copies have none, and
    /// nor has a fight with fog, since an autopilot would see through it.
    pub fn leave_turns_to(&mut self, autopilots: Vec<Option<Autopilot>>) {
        self.progress().autopilots = if self.has_fog() { Vec::new() } else { autopilots };
    }

    /// Like [`Battle::advance`], but stops with `None` once the action under way, and all it caused, is over.
    pub fn resolve(&mut self) -> Option<Question> {
        self.run(true)
    }

    fn run(&mut self, within_action: bool) -> Option<Question> {
        let mut progress = self.progress();
        while progress.question.is_none() && !(within_action && progress.is_between_actions()) {
            let step = progress.begin()?;
            let ending = self.rulebook.run(&*step, &mut self.world);
            let looks = self.has_secrets;
            progress = self.progress();
            match ending {
                Err(_) => progress.pause(),
                Ok(()) if !looks => progress.finish(),
                Ok(()) => {
                    let has_recorded = progress.has_recorded();
                    progress.finish();
                    if has_recorded || progress.is_between_actions() {
                        self.look_round();
                        progress = self.progress();
                    }
                }
            }
        }
        progress.question.clone().filter(|_| !(within_action && progress.is_between_actions()))
    }

    /// Answers the question that [`Battle::advance`] gives. A refused answer changes nothing. In fog, an action is
    /// refused only for what its side knows.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        match (&self.advance().map_err(|_| Refusal("The fight is over."))?, &answer) {
            (Question::Turn(who), Answer::Act(action)) if self.has_secrets => {
                return self.attempt(*who, action.clone());
            }
            (Question::Turn(who), Answer::Act(action)) => {
                self.fighter(*who).legal(action)?;
                self.heed_hiding(action);
            }
            (Question::Roll(roll), Answer::Rolled(rolled)) => {
                let possible = rolled.dice == roll.dice
                    && rolled.faces.len() == usize::from(roll.dice.count)
                    && rolled.faces.iter().all(|face| (1..=roll.dice.sides).contains(face));
                require(possible, "Those dice cannot show that.")?;
            }
            (Question::Prompt(_), Answer::Accept(_)) => {}
            _ => return Err(Refusal("That does not answer the question.")),
        }
        self.progress().give(answer);
        Ok(())
    }

    /// Like [`Battle::answer`], for an answer that has already been found legal.
    pub fn obey(&mut self, answer: Answer) {
        if cfg!(debug_assertions)
            || self.has_secrets
            || matches!(answer, Answer::Act(Action { verb: Verb::Own(stealth::HIDE, _), .. }))
        {
            return self.answer(answer).expect("the answer was found legal");
        }
        self.progress().give(answer);
    }

    /// The events since this was last called, or since the last restore.
    pub fn take_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.progress().events.drain(..)
    }

    /// Skips initiative and gives `who` a fresh turn, with nobody flat-footed: the set-up of `odds` and the Lab.
    /// Before the fight has begun, it brings in those who would arrive later. Any fog is lifted.
    pub fn skip_to_turn(&mut self, who: CreatureId) {
        if self.clock().round == 0 {
            self.bring_in(|_| true);
        }
        self.progress().clear();
        self.set_fog(None);
        self.give_everyone_away_to(who);
        self.at_once(SkipToTurn(who));
        self.progress().commit();
    }

    /// Puts damage from `source` on the agenda, as if a blow had dealt it past any armor. Call it between actions.
    pub fn inflict(&mut self, source: CreatureId, target: CreatureId, damage: i32) {
        self.progress().question = None;
        self.at_once(Inflict { source, target, damage });
        if self.fighter(target).is_flying() {
            self.progress().queue(Settle);
        }
        self.progress().commit();
    }

    /// Runs a step's system ahead of the agenda.
    pub fn at_once(&mut self, step: impl Step) {
        self.rulebook.run(&step, &mut self.world).expect("this step never asks");
    }

    /// Runs a rule that is no step's system.
    pub fn set_up<W, T>(&mut self, rule: impl FnOnce(Lens<W>, &mut Flow) -> T) -> T {
        let mut state = SystemState::<(Fight, Flow)>::new(&mut self.world);
        let (mut fight, mut flow) = state.get_mut(&mut self.world).expect("a battle has all its resources");
        rule(Lens::new(&mut fight), &mut flow)
    }

    /// For the rules of the road and the camp. Drops whatever is on the agenda, runs `rule`, and then all that it queues.
    /// `rule` may roll, but not prompt.
    pub fn aside<W, T>(
        &mut self,
        dice: &mut Generator,
        rule: impl FnOnce(Lens<W>, &mut Flow) -> Asked<T>,
        mut accepts: impl FnMut(&Prompt) -> bool,
    ) -> T {
        self.progress().start_afresh();
        self.progress().dice = Some(dice.clone());
        let result = self.set_up(rule).expect("with dice at hand, only a prompt would pause");
        self.progress().carry_on();
        while let Some(question) = self.run(false) {
            let Question::Prompt(prompt) = question else { unreachable!("nobody has a turn, and dice are at hand") };
            self.progress().give(Answer::Accept(accepts(&prompt)));
        }
        *dice = self.progress().dice.take().expect("the dice were lent above");
        result
    }

    /// Runs `rule` between two actions, and leaves what it queues on the agenda.
    pub fn interrupt<W>(&mut self, rule: impl FnOnce(Lens<W>, &mut Flow)) {
        self.progress().question = None;
        self.set_up(rule);
        self.progress().commit();
        self.look_round();
    }
}
