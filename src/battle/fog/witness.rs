//! The events of a fight as one side perceived them. It needs nothing but the events, since those say who is perceived.

use rustc_hash::FxHashMap;

use super::RULE;
use crate::battle::stealth::HITS_NOTHING;
use crate::battle::{Awareness::*, *};
use crate::content::SideId;
use crate::dice::{Dice, Rolled};

const PERCEIVING: RuleId = "perceiving";

/// What became of an event, as far as those that it causes need to know.
#[derive(Clone, Copy, Default)]
struct Fate {
    /// Its own told event, or else that of its nearest cause which was told.
    told: Option<EventId>,
    /// It has to do with someone unseen, and so have the figures that come straight of it.
    is_obscure: bool,
    /// The action that it is part of, and whose that is, if none of it has been told yet.
    untold: Option<(EventId, CreatureId)>,
}

#[derive(Clone)]
pub struct Witness {
    lead: SideId,
    is_own: Vec<bool>,
    aware: Vec<Awareness>,
    /// Until it is, everything is told as it is.
    is_foggy: bool,
    fates: FxHashMap<EventId, Fate>,
    /// By creature: the last of its actions that was not told.
    unnoticed: Vec<Option<EventId>>,
    /// The abilities that are aimed at where their bearers mean to go.
    journeys: Vec<(CreatureId, SpellId)>,
    told: u32,
}

/// The total, without the reasons.
fn blur(terms: &mut Terms) {
    *terms = Terms::of("unseen", terms.total());
}

impl Witness {
    /// Until there is an event under this rule, a fight that began without fog is told as it is.
    pub const RULE: RuleId = RULE;

    /// Of the events that the battle has yet to give out. The told ones are numbered from 0.
    pub fn new(battle: &Battle, side: SideId) -> Self {
        let lead = Team::of_sides(battle.encounter())[usize::from(side.0)].lead;
        let is_own: Vec<_> = battle.everyone().map(|one| one.team().lead == lead).collect();
        let known = battle.knowledge(side);
        let aware = |(who, &is_own): (CreatureId, &bool)| match known {
            Some(known) => known.of(who),
            None if is_own || battle.fighter(who).is_here() => Seen,
            None => Unknown,
        };
        let (aware, unnoticed) = ((0..).map(CreatureId).zip(&is_own).map(aware).collect(), vec![None; is_own.len()]);
        let journeys = battle.everyone().flat_map(|one| {
            let powers = one.creature().magic.numbered().filter(|(_, it)| it.spell.journey().is_some());
            powers.map(move |(number, _)| (one.id, SpellId(number)))
        });
        let (is_foggy, journeys) = (known.is_some(), journeys.collect());
        Witness { lead, is_own, aware, is_foggy, fates: FxHashMap::default(), unnoticed, journeys, told: 0 }
    }

    pub fn side(&self) -> SideId {
        self.lead
    }

    /// By creature, after the events so far.
    pub fn awareness(&self) -> &[Awareness] {
        &self.aware
    }

    fn of(&self, who: CreatureId) -> Awareness {
        self.aware[who.index()]
    }

    /// Adds what the side makes of the fight's next event, which may be nothing.
    pub fn tell(&mut self, event: &Event, out: &mut Vec<Event>) {
        self.is_foggy |= event.rule == RULE;
        let mut above = event.cause.and_then(|cause| self.fates.get(&cause)).copied().unwrap_or_default();
        // The action may have been owned up to since.
        if let Some(head) = above.untold.map(|(head, _)| self.fates[&head]).filter(|head| head.untold.is_none()) {
            above = Fate { is_obscure: above.is_obscure, ..head };
        }
        let [who, other] = event.what.involved();
        let is_obscure = who.is_some_and(|it| self.of(it) < Seen) || other.is_some_and(|it| self.of(it) == Unknown);
        let what = if self.is_foggy { self.perceived(event, above) } else { Some(event.what.clone()) };
        let Some(what) = what else {
            let actor = who.filter(|_| matches!(event.what, Happening::Acts { .. } | Happening::Reacts { .. }));
            actor.into_iter().for_each(|who| self.unnoticed[who.index()] = Some(event.id));
            let actor = actor.or(who.filter(|_| matches!(event.what, Happening::Arises { .. })));
            let untold = actor.map(|who| (event.id, who)).or(above.untold);
            self.fates.insert(event.id, Fate { told: above.told, is_obscure: is_obscure || above.is_obscure, untold });
            return;
        };
        if let Some((head, actor)) = above.untold
            && self.of(actor) < Seen
            && !matches!(what, Happening::Unseen { .. } | Happening::Acts { .. } | Happening::Reacts { .. })
            && who != Some(actor)
        {
            above.told = Some(self.add(above.told, RULE, Happening::Unseen { target: None, hit: None }, out));
            self.fates.insert(head, Fate { told: above.told, is_obscure: true, untold: None });
        }
        // An event's rule, and what hangs under it, could tell what it stands for.
        let (rule, is_a_leaf) = match what {
            Happening::Unseen { .. } => (RULE, false),
            Happening::Note { text: HITS_NOTHING, .. } => (PERCEIVING, true),
            _ => (event.rule, false),
        };
        let told = Some(self.add(above.told, rule, what, out));
        self.fates.insert(event.id, Fate { told: if is_a_leaf { above.told } else { told }, is_obscure, untold: None });
        match event.what {
            Happening::Sighted { who, now, .. } => {
                self.aware[who.index()] = now;
                // The rest of a move that began unperceived follows on from this.
                if let Some(head) = self.unnoticed[who.index()].take().filter(|it| self.fates[it].untold.is_some()) {
                    self.fates.insert(head, Fate { told, is_obscure: now < Seen, untold: None });
                }
            }
            Happening::Arrives { who, .. } => self.aware[who.index()] = Seen,
            Happening::Attacks { who, .. } => self.unnoticed[who.index()] = None,
            _ => {}
        }
    }

    fn add(&mut self, cause: Option<EventId>, rule: RuleId, what: Happening, out: &mut Vec<Event>) -> EventId {
        out.push(Event { id: EventId(self.told), cause, rule, what });
        self.told += 1;
        EventId(self.told - 1)
    }

    fn perceived(&self, event: &Event, above: Fate) -> Option<Happening> {
        use Happening::*;
        let ([who, other], mut what) = (event.what.involved(), event.what.clone());
        let (of_who, of_other) = (who.map_or(Seen, |it| self.of(it)), other.map_or(Seen, |it| self.of(it)));
        let is_own = who.is_some_and(|who| self.is_own[who.index()]);
        match &mut what {
            Sighted { side, .. } => return (*side == self.lead).then_some(what),
            &mut Attacks { target, result, .. } if of_who < Seen => {
                let hit = Some(result != AttackResult::Miss);
                return (of_other == Seen).then_some(Unseen { target: Some(target), hit });
            }
            // The end of another's zone is told when one of their own finds it gone.
            &mut Zone { on, .. } => return (is_own || on && of_who == Seen).then_some(what),
            _ if of_who == Unknown => return None,
            // A tie would tell of whoever else rolled.
            Rolls { purpose: "Initiative tie", .. } => return None,
            // Its coming into sight has said as much.
            Tells { .. } if is_own && other.is_some() && event.rule == "hiding" => return None,
            Arises { target, .. } if of_who == Seen => _ = target.take_if(|_| of_other == Unknown),
            Acts { verb, target, to, height, trigger, .. } => {
                if of_who == Located && !matches!(verb, Verb::Move(_)) {
                    return None;
                }
                target.take_if(|_| of_other == Unknown);
                // Nobody sees where another means to go, or what it is waiting for.
                if !is_own {
                    *trigger = None;
                    match verb {
                        Verb::Cast(spell) if !who.is_some_and(|who| self.journeys.contains(&(who, *spell))) => {}
                        Verb::Ready(Plan::Move(to)) => *to = None,
                        _ => (*to, *height) = (None, None),
                    }
                }
            }
            &mut Attacks { who, result, .. } if of_other == Unknown => {
                let text = if result == AttackResult::Miss { HITS_NOTHING } else { "hits something unseen" };
                return Some(Note { who, text });
            }
            &mut Collides { who, .. } if of_other == Unknown => {
                return Some(Note { who, text: "is stopped by something unseen" });
            }
            _ if of_other == Unknown => return None,
            Detail { .. } if is_own && event.rule == PERCEIVING => {}
            Detail { .. } | Rolls { .. } if above.is_obscure => return None,
            Damage { rolled, terms, .. } if above.is_obscure => {
                let total = (rolled.total() + terms.total()).clamp(0, i16::MAX.into()) as i16;
                (*rolled, *terms) =
                    (Rolled { dice: Dice::constant(total), faces: Default::default() }, Terms::default());
            }
            Damage { terms, .. } if of_who == Located => blur(terms),
            Steps { .. }
            | Slides { .. }
            | Squeezes { .. }
            | Resizes { .. }
            | Vanishes { .. }
            | Pushed { .. }
            | Collides { .. } => {}
            Falls { .. } | Life { .. } | Posture { .. } | Door { .. } | Flame { .. } | GameMaster { .. } => {}
            _ if of_who == Located => return None,
            Attacks { bonus, defense_roll: true, .. } if of_other == Located => blur(bonus),
            Attacks { defense, .. } | Confirms { defense, .. } if of_other == Located => blur(defense),
            Checks(check) if above.is_obscure => blur(&mut check.dc),
            _ => {}
        }
        Some(what)
    }
}
