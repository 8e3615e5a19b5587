//! A line that states its result, so that nothing that matters is folded under it.

use super::headline::{Setting, headline};
use super::names::{Names, roll_call};
use super::outcome::{Outcome, STOPPED, outcomes};
use super::story::Story;
use super::{Tone, travel};
use crate::battle::{CreatureId, Event, Gait, Happening, Verb};
use crate::content::lowered;

/// So many results of one action are spelt out, besides those of the creatures that it drops.
const TOLD: usize = 3;

/// How the ids end of the rules whose checks and remarks are not what an action was for.
const ASIDES: [&str; 7] = ["flat-footed", "load", "posture", "concentration", "guard", "ready", "opportunity"];

/// A line with all the lines under it.
pub struct Branch<'a> {
    pub story: &'a Story,
    pub below: Vec<Branch<'a>>,
}

impl<'a> Branch<'a> {
    /// In the order that they are read.
    pub fn stories(&self) -> Vec<&'a Story> {
        [self.story].into_iter().chain(self.below.iter().flat_map(Branch::stories)).collect()
    }
}

/// An action, or whatever else heads the log, apart from the reactions to it.
struct Part<'a> {
    /// Its own comes first.
    stories: Vec<&'a Story>,
    outcomes: Vec<(CreatureId, Outcome)>,
}

/// `above` is the last creature that the line above names, if there is a line above.
pub fn summary(names: &Names, branch: &Branch, is_top: bool, above: Option<CreatureId>) -> (String, Tone) {
    let mut parts = parts(names, branch, is_top);
    let tone = parts.iter().flat_map(|part| &part.outcomes).filter_map(|it| it.1.tone()).max();
    let (own, reactions) = parts.split_first_mut().expect("a branch has a story");
    let (story, actor) = (branch.story, branch.story.actor());
    let stop = travel::stop(story).filter(|_| own.blow().is_none());
    // An attack or a spell that was lost before it did anything is not told as if it had been made.
    let loss = story.echoes.first().filter(|_| story.is_aimed() && own.stories.len() == 1 && own.blow().is_none());
    let stopper = stop.or(loss).and_then(|stop| reactions.iter().position(|part| part.has(stop)));

    let (text, plain) = own.headline(names, above, None);
    let halt = stop.map(|stop| travel::halt(story, stop)).unwrap_or_default();
    let (opening, mut others) = own.tell(names, text + &halt);
    let tone = match tone.filter(|_| is_top || actor.is_some()) {
        Some(tone) => tone,
        None if !others.is_empty() => plain.max(Tone::Plain),
        None if !is_top && branch.below.is_empty() && story.is_routine_check() => Tone::Quiet,
        None => plain,
    };
    let mut sentences = Vec::from_iter(stopper.is_none().then_some(opening));
    // "It" can only be the one who acts, and only once that has been named.
    let is_alone = story.target().is_none() && others.is_empty();
    for (place, part) in reactions.iter_mut().enumerate() {
        let it = actor.filter(|_| is_alone && !sentences.is_empty());
        let (opening, rest) = match actor.filter(|_| stopper == Some(place)) {
            Some(mover) => part.stops(names, story, mover, it),
            None => {
                part.lets_on(story);
                part.tell(names, part.headline(names, None, it).0)
            }
        };
        sentences.extend([opening].into_iter().chain(rest));
    }
    // What a spell does comes straight after it, since the reactions to it would leave it unclear whose it was.
    sentences.splice(usize::from(stopper.is_none())..usize::from(stopper.is_none()), others.drain(..));
    (sentences.join(" "), tone)
}

/// The branch's own part, and for a top line that of each reaction under it.
fn parts<'a>(names: &Names, branch: &Branch<'a>, is_top: bool) -> Vec<Part<'a>> {
    fn gather<'a>(branch: &Branch<'a>, part: usize, parts: &mut Vec<Vec<&'a Story>>, with_reactions: bool) {
        parts[part].push(branch.story);
        for below in &branch.below {
            if below.story.actor().is_none() || below.story.presses_on() {
                gather(below, part, parts, with_reactions);
            } else if with_reactions {
                parts.push(Vec::new());
                gather(below, parts.len() - 1, parts, true);
            }
        }
    }
    let mut parts = vec![Vec::new()];
    if is_top || branch.story.actor().is_some() {
        gather(branch, 0, &mut parts, is_top);
    } else {
        parts[0].push(branch.story);
    }
    let part = |stories: Vec<&'a Story>| {
        // A line that is no action or attack tells its own events in its own words.
        let told = usize::from(stories[0].actor().is_none() && stories[0].attack().is_none());
        Part { outcomes: outcomes(names, &stories[told..]), stories }
    };
    parts.into_iter().map(part).collect()
}

impl Part<'_> {
    fn story(&self) -> &Story {
        self.stories[0]
    }

    fn has(&self, event: &Event) -> bool {
        self.stories.iter().any(|story| story.events.iter().any(|it| it.id == event.id))
    }

    fn take(&mut self, who: Option<CreatureId>) -> Option<(CreatureId, Outcome)> {
        self.outcomes.iter().position(|it| Some(it.0) == who).map(|place| self.outcomes.remove(place))
    }

    /// How its attack rolls on its target went, if it has made any.
    fn blow(&self) -> Option<&Outcome> {
        self.outcomes.iter().find(|it| Some(it.0) == self.story().target() && it.1.attacks > 0).map(|it| &it.1)
    }

    fn headline(&self, names: &Names, above: Option<CreatureId>, it: Option<CreatureId>) -> (String, Tone) {
        let is_idle = self.outcomes.iter().all(|(who, it)| it.phrases(names, *who, true).is_empty());
        let is_in_doubt = is_idle && self.verdict().is_some();
        headline(names, self.story(), &Setting { above, it, blow: self.blow(), is_in_doubt })
    }

    /// The headline with what became of its target, and then a sentence for each thing that became of others.
    fn tell(&mut self, names: &Names, headline: String) -> (String, Vec<String>) {
        let story = self.stories[0];
        let (actor, is_missed) = (story.actor(), self.blow().is_some_and(|blow| blow.hits == 0));
        let (mut lost, tells_damage) = (None, self.blow().is_some());
        if let Some((_, own)) = self.outcomes.iter_mut().find(|it| Some(it.0) == actor) {
            lost = own.lost.take().filter(|_| travel::stop(story).is_none());
            own.states.retain(|state| !story.goes_without_saying(state));
        }
        if let Happening::Acts { who, verb: Verb::Cast(spell), .. } = *story.head()
            && let spell = &names.power(who, spell).spell
            && spell.is_kindly()
        {
            // That a blessing takes hold goes without saying.
            let taken = format!("under {}", spell.name);
            self.outcomes.iter_mut().for_each(|it| it.1.states.retain(|state| !state.eq_ignore_ascii_case(&taken)));
        }
        let is_aimless = story.target().is_none() && self.outcomes.len() == 1 && travel::stop(story).is_none();
        let main = self.take(story.target().or(actor.filter(|_| is_aimless)));
        let mut phrases = main.as_ref().map_or(Vec::new(), |(who, it)| it.phrases(names, *who, !tells_damage));
        phrases.extend(lost.map(Into::into));
        let others = self.others(names);
        if phrases.is_empty() && others.is_empty() && !is_missed && main.is_none_or(|it| it.1.damage.is_none()) {
            phrases.extend(self.verdict().map(Into::into));
        }
        (if story.actor().is_some() || !phrases.is_empty() { with(&headline, &phrases) } else { headline }, others)
    }

    /// For a reaction that ends an action, which is then not worth a sentence of its own.
    fn stops(
        &mut self,
        names: &Names,
        way: &Story,
        mover: CreatureId,
        it: Option<CreatureId>,
    ) -> (String, Vec<String>) {
        let (by, mut outcome) = (self.story().actor(), self.take(Some(mover)).unwrap_or((mover, Outcome::default())).1);
        outcome.lost.take_if(|lost| *lost == STOPPED);
        let what = match (way.head(), way.path().last()) {
            (&Happening::Acts { verb: Verb::Cast(spell), .. }, _) => {
                format!("{}'s {}", names.creature(mover), lowered(names.power(mover, spell).spell.name))
            }
            (_, Some(at)) => format!("{} at {at}", names.object(mover, it)),
            _ => names.object(mover, it).to_owned(),
        };
        let text = format!("{} stops {what}", names.creature(by.unwrap_or(mover)));
        (with(&text, &outcome.phrases(names, mover, true)), self.others(names))
    }

    /// For a reaction to a move that got where it was going: only a second move can have made up for a lost one.
    fn lets_on(&mut self, way: &Story) {
        let is_resumed = way.last_action().id > self.story().events[0].id;
        if let Happening::Acts { who, verb: Verb::Move(_), .. } = *way.head()
            && let Some((_, mover)) = self.outcomes.iter_mut().find(|it| it.0 == who)
        {
            mover.lost = mover.lost.and(is_resumed.then_some("one move lost"));
        }
    }

    /// Those who fared alike share a sentence. Whoever is dropped is always named, and first.
    fn others(&self, names: &Names) -> Vec<String> {
        let is_crowd = self.outcomes.iter().filter(|it| it.1.is_down).count() > 1;
        let mut groups: Vec<(bool, Vec<String>, Vec<&str>)> = Vec::new();
        for (who, outcome) in &self.outcomes {
            let phrases = outcome.phrases(names, *who, !(is_crowd && outcome.is_down));
            match groups.iter_mut().find(|group| group.1 == phrases) {
                Some(group) => group.2.push(names.creature(*who)),
                None if phrases.is_empty() => {}
                None => groups.push((outcome.is_down, phrases, vec![names.creature(*who)])),
            }
        }
        groups.sort_by_key(|group| !group.0);
        let told = groups.iter().filter(|group| group.0).count() + TOLD;
        let untold: usize = groups.iter().skip(told + 1).map(|group| group.2.len()).sum();
        let sentence = |(is_down, phrases, who): &(bool, Vec<String>, Vec<&str>)| {
            with(&roll_call(who, if *is_down { usize::MAX } else { TOLD }), phrases)
        };
        let rest = (untold > 0).then(|| format!("And {} more.", untold + groups[told].2.len()));
        groups.iter().take(told + usize::from(rest.is_none())).map(sentence).chain(rest).collect()
    }

    /// How the contest or the save went, for an action that has nothing else to show.
    fn verdict(&self) -> Option<&'static str> {
        let is_spell = match self.story().head() {
            Happening::Acts { verb: Verb::Cast(_), .. } | Happening::Arises { .. } => true,
            Happening::Acts { verb: Verb::Maneuver(_) | Verb::SlipBonds | Verb::Move(Gait::Climb), .. } => false,
            _ => return None,
        };
        let is_to_the_point = |story: &&&Story| !ASIDES.iter().any(|id| story.events[0].rule.ends_with(id));
        let mut verdicts = self.stories.iter().filter(is_to_the_point).filter_map(|story| match story.head() {
            Happening::Checks(check) => Some(check.outcome),
            Happening::Note { text, .. } if is_spell => Some(*text),
            Happening::Rolls { outcome, .. } if story.events[0].rule.ends_with("gazes") => Some(*outcome),
            _ => None,
        });
        // What follows a lost contest is the other's answer to it, and what follows a failed save is an immunity.
        if is_spell { verdicts.next_back() } else { verdicts.next() }
    }
}

/// `Ogre hits Orc for 13: pushed 10 ft, prone.`
fn with(sentence: &str, phrases: &[String]) -> String {
    let colon = if phrases.is_empty() { "" } else { ": " };
    format!("{}{colon}{}.", sentence.strip_suffix('.').unwrap_or(sentence), phrases.join(", "))
}
