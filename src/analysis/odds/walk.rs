//! Trying every answer to every roll, until the action is over or the budget is spent.

use std::collections::hash_map::Entry;
use std::mem::discriminant;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::facts::{CreatureState, Ending, Facts, Request};
use super::outcome::{Before, Findings};
use super::tree::{Next, Tree};
use super::{Assumed, FirstAttack, Odds};
use crate::battle::*;
use crate::platform::job::Cancel;

/// How a prompt will be answered by whoever plays its creature, if that is known beforehand.
pub type Players = Arc<dyn Fn(&Battle, Prompt) -> Option<bool> + Send + Sync>;

/// Works out odds, each time on its own copy of the battle.
#[derive(Clone)]
pub struct Oddsmaker {
    /// In a fight that is being played. The usual answers are taken only for a prompt that this leaves open.
    pub players: Option<Players>,
    /// Whether a creature that is knocked back tries to keep its feet. A ruleset's own prompt has its own usual answer,
    /// and every other is answered yes.
    pub balance: bool,
    /// How many branches to follow, likeliest first. What is left over is [`Odds::unexplored`]. A branch counts once
    /// more for every eight creatures in the fight, since each is copied.
    pub budget: usize,
    /// Cancelled work returns at once, with the rest unexplored.
    pub cancel: Cancel,
}

impl Default for Oddsmaker {
    fn default() -> Self {
        Oddsmaker { players: None, balance: false, budget: 200_000, cancel: Cancel::default() }
    }
}

/// A battle that is waiting for a roll.
struct Fork {
    snapshot: Snapshot,
    facts: Facts,
    route: Route,
    roll: Roll,
}

/// Of the first branch that led to a state. It is no part of what makes two states equal.
#[derive(Clone, Default)]
struct Route {
    last_impact: Option<EventId>,
    /// See [`FirstAttack::given`]. Empty once that attack is made.
    given: Vec<&'static str>,
}

struct Walker<'a> {
    oddsmaker: &'a Oddsmaker,
    battle: &'a mut Battle,
    request: &'a Request,
    before: &'a [Before],
    /// By their number in the tree, until they are followed.
    forks: Vec<Option<Fork>>,
    numbers: FxHashMap<(Snapshot, Facts), usize>,
    endings: FxHashMap<Ending, usize>,
    assumed: Vec<Assumed>,
    first_attack: Vec<FirstAttack>,
    events: Vec<Event>,
}

impl Oddsmaker {
    /// The same, but with no for an answer to each of these prompts.
    #[must_use]
    pub fn declining(&self, declines: impl Fn(Prompt) -> bool + Send + Sync + 'static) -> Self {
        let known = self.players.clone();
        let players =
            move |battle: &Battle, prompt| if declines(prompt) { Some(false) } else { known.as_ref()?(battle, prompt) };
        Oddsmaker { players: Some(Arc::new(players)), ..self.clone() }
    }

    /// The same, but `actor` never carries its blow on into anyone but `subject`, which would multiply the branches.
    #[must_use]
    pub fn keeping_to(&self, actor: CreatureId, subject: CreatureId) -> Self {
        self.declining(move |Prompt { who, kind }| {
            who == actor && matches!(kind, PromptKind::Own { target: Some(it), .. } if it != subject && it != actor)
        })
    }

    /// How the prompt is taken to be answered.
    pub fn answer(&self, battle: &Battle, prompt: Prompt) -> bool {
        self.players.as_ref().and_then(|players| players(battle, prompt)).unwrap_or_else(|| self.accepts(prompt.kind))
    }

    /// The usual answer to a prompt.
    pub fn accepts(&self, kind: PromptKind) -> bool {
        match kind {
            PromptKind::KeepFeet { .. } => self.balance,
            PromptKind::Own { words, advised, .. } => advised || words.is_usual,
            _ => true,
        }
    }

    /// The odds of whatever the battle is in the middle of. Leaves it at the end of some branch.
    pub(super) fn walk(&self, battle: &mut Battle, request: Request) -> Odds {
        let note = |one: Fighter| one.is_here().then(|| (CreatureState::of(one), one.pools()));
        let before: Vec<_> = battle.everyone().map(note).collect();
        let budget = self.budget / (1 + battle.encounter().creatures.len().max(battle.fighters().count()) / 8);
        battle.take_events();
        let mut walker = Walker {
            oddsmaker: self,
            battle,
            request: &request,
            before: &before,
            forks: vec![None],
            numbers: FxHashMap::default(),
            endings: FxHashMap::default(),
            assumed: Vec::new(),
            first_attack: Vec::new(),
            events: Vec::new(),
        };
        let mut tree = Tree::new(unexplained(|| walker.follow(Facts::default(), Route::default())));
        while tree.size() < budget
            && !self.cancel.is_cancelled()
            && let Some(number) = tree.likeliest()
        {
            let fork = walker.forks[number].take().expect("the tree gives each roll once");
            let branches = fork.roll.branches();
            walker.look_for_first_attack(&fork, &branches[0]);
            let branches = branches.into_iter().map(|Branch { chance, rolled }| {
                walker.battle.branch(&fork.snapshot, Answer::Rolled(rolled));
                (chance, unexplained(|| walker.follow(fork.facts.clone(), fork.route.clone())))
            });
            tree.grow(number, branches);
        }

        let (chances, unexplored) = tree.settle();
        let Walker { endings, assumed, mut first_attack, .. } = walker;
        first_attack.sort_by_key(|it| (it.defense.total(), it.bonus.total()));
        let mut found: Vec<_> = endings.iter().collect();
        found.sort_unstable_by_key(|(_, number)| **number);
        let endings = found.into_iter().map(|(ending, _)| ending).zip(chances).collect();
        Findings { endings, unexplored, before }.odds(&request, assumed, first_attack)
    }
}

impl Walker<'_> {
    /// Runs the battle to its next roll, or to the end of the action.
    fn follow(&mut self, mut facts: Facts, mut route: Route) -> Next {
        let roll = self.next_roll();
        self.events.clear();
        self.events.extend(self.battle.take_events());
        facts.note(&self.events, self.battle, self.request.actor, &mut route.last_impact);
        if facts.attacked {
            route.given = Vec::new();
        } else {
            route.given.extend(self.events.iter().filter_map(|event| match &event.what {
                Happening::Checks(check) if check.who == self.request.subject => Some(check.outcome),
                _ => None,
            }));
        }

        let Some(roll) = roll else {
            let now = self.battle.fighters().map(|fighter| (fighter.id, CreatureState::of(fighter)));
            let differs = |(who, state): &(CreatureId, _)| self.before[who.index()].is_some_and(|it| it.0 != *state);
            let changed = now.filter(differs).collect();
            let number = self.endings.len();
            return Next::End(*self.endings.entry(Ending { facts, changed }).or_insert(number));
        };
        Next::Roll(match self.numbers.entry((self.battle.snapshot(), facts)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let (snapshot, facts) = new.key().clone();
                self.forks.push(Some(Fork { snapshot, facts, route, roll }));
                *new.insert(self.forks.len() - 1)
            }
        })
    }

    /// Tries one branch with its arithmetic kept, which is too dear to keep on all of them.
    fn look_for_first_attack(&mut self, fork: &Fork, branch: &Branch) {
        let actor = self.request.actor;
        if fork.facts.attacked || fork.roll.who != actor || self.request.subject == actor {
            return;
        }
        self.battle.branch(&fork.snapshot, Answer::Rolled(branch.rolled.clone()));
        self.next_roll();
        let found = self.battle.take_events().find_map(|event| match event.what {
            Happening::Attacks { who, bonus, defense, defense_roll: false, .. } if who == actor => {
                Some(FirstAttack { bonus, defense, given: fork.route.given.clone() })
            }
            _ => None,
        });
        let totals = |it: &FirstAttack| (it.bonus.total(), it.defense.total());
        let new = found.filter(|found| self.first_attack.iter().all(|known| totals(known) != totals(found)));
        self.first_attack.extend(new);
    }

    fn next_roll(&mut self) -> Option<Roll> {
        loop {
            let answer = match self.battle.resolve() {
                Some(Question::Roll(roll)) if self.is_lucky(roll.who) => {
                    Answer::Rolled(roll.dice.showing(roll.dice.most())?)
                }
                Some(Question::Roll(roll)) => return Some(roll),
                Some(Question::Prompt(prompt)) => Answer::Accept(self.assume(prompt)),
                Some(Question::Turn(_)) | None => Answer::Act(self.next_attack()?),
            };
            self.battle.answer(answer).ok()?;
        }
    }

    /// One that has reacted is rolling against the actor, which matters to everyone.
    fn is_lucky(&self, who: CreatureId) -> bool {
        let reacts =
            |prompt: Prompt| matches!(prompt.kind, PromptKind::Opportunity { .. } | PromptKind::Readied { .. });
        self.request.lucky.contains(&who) && !self.assumed.iter().any(|it| it.prompt.who == who && reacts(it.prompt))
    }

    fn next_attack(&self) -> Option<Action> {
        let Request { actor, subject, presses_on, .. } = *self.request;
        let goes_on = presses_on && self.battle.fighter(subject).is_active();
        goes_on.then(|| Verb::NextAttack.at(subject)).filter(|next| self.battle.fighter(actor).legal(next).is_ok())
    }

    fn assume(&mut self, prompt: Prompt) -> bool {
        let accepted = self.oddsmaker.answer(self.battle, prompt);
        let own = |kind| if let PromptKind::Own { words, .. } = kind { Some(words.assumed) } else { None };
        let sort = |prompt: Prompt| (prompt.who, discriminant(&prompt.kind), own(prompt.kind));
        match self.assumed.iter_mut().find(|earlier| sort(earlier.prompt) == sort(prompt)) {
            Some(earlier) => earlier.varies |= earlier.accepted != accepted,
            None => self.assumed.push(Assumed { prompt, accepted, varies: false }),
        }
        accepted
    }
}
