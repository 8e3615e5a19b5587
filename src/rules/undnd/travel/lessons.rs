//! `undnd-learning` and `undnd-skills`: spells, skills and languages from the teachers and texts of a stop.

use super::rest::counted;
use crate::content::undnd::{Fluency, HEALING, School};
use crate::rules::travel::{Deed, Offer, Party, Risk, Task};
use crate::rules::undnd::prelude::*;

const RULE: RuleId = "undnd-learning";
const SKILLS: RuleId = "undnd-skills";

/// Each is with a place in one of the school's lists.
pub const FROM_TEACHER: &Task = &Task { group: "Learn", id: "learn-from-teacher", rule: RULE, hours: 2 };
pub const FROM_TEXT: &Task = &Task { group: "Learn", id: "learn-from-text", rule: RULE, hours: 4 };
pub const SKILL: &Task = &Task { group: "Learn", id: "learn-skill", rule: SKILLS, hours: 8 };
pub const LANGUAGE: &Task = &Task { group: "Learn", id: "learn-language", rule: SKILLS, hours: 8 };

/// That of the stop where the party is, unless it is behind a locked door.
pub fn school(party: &Party) -> Option<&School> {
    party.stop().filter(|stop| stop.lock.is_none() || !party.is_barred).map(|stop| &stop.school)
}

pub fn fluency(who: Fighter, school: &School) -> Fluency {
    school.language.as_ref().map_or(Fluency::Full, |language| who.creature().undnd().fluency(language))
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    school(party).into_iter().flat_map(|school| party.able().flat_map(move |who| open_to(who, school)))
}

fn open_to(who: Fighter, school: &School) -> Vec<Deed> {
    let (creature, fluency, mut deeds) = (who.creature(), fluency(who, school), Vec::new());
    let mut offer = |task: &'static Task, place: usize| deeds.push(task.by(who.id, who.id, place as u8));
    let sources = [(FROM_TEACHER, &school.teacher, Fluency::Partial), (FROM_TEXT, &school.texts, Fluency::Full)];
    for (task, spells, needs) in sources {
        let new =
            spells.iter().enumerate().filter(|(_, spell)| fluency >= needs && creature.cannot_learn(spell).is_none());
        new.for_each(|(place, _)| offer(task, place));
    }
    if creature.undnd().slots_free() > 0 {
        let new = school.skills.iter().enumerate().filter(|(_, skill)| !creature.undnd().has_skill(skill));
        new.filter(|_| fluency >= Fluency::Partial).for_each(|(place, _)| offer(SKILL, place));
        if fluency < Fluency::Full && !(school.teacher.is_empty() && school.skills.is_empty()) {
            offer(LANGUAGE, 0);
        }
    }
    deeds
}

enum Subject<'a> {
    Spell(&'a Spell),
    Skill(&'a str),
    Language(&'a str),
}

fn subject(party: &Party, deed: Deed) -> Subject<'_> {
    let (school, place) = (school(party).expect("a lesson is offered only at a stop"), usize::from(deed.with[0]));
    match deed.task {
        FROM_TEACHER => Subject::Spell(&school.teacher[place]),
        FROM_TEXT => Subject::Spell(&school.texts[place]),
        SKILL => Subject::Skill(&school.skills[place]),
        _ => Subject::Language(school.language.as_deref().unwrap_or_default()),
    }
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let creature = party.fighter(deed.who).creature();
    let slot = || {
        Risk::danger(format!("It fills 1 of {}.", counted(creature.undnd().slots_free(), "free skill slot")), SKILLS)
    };
    match subject(party, deed) {
        Subject::Spell(spell) => {
            let source = if deed.task == FROM_TEXT { "the text" } else { "the teacher" };
            let (levels, most) = (creature.memorized_levels() + spell.level, creature.casting_points());
            let text = format!(
                "Its spells will come to {levels} of the {most} levels that it can hold. None can be forgotten."
            );
            let name = format!("Learn {} from {source}", spell.name.to_lowercase());
            Offer { name, risks: vec![Risk::danger(text, RULE)] }
        }
        Subject::Skill(skill) => Offer { name: format!("Learn the {skill} skill"), risks: vec![slot()] },
        Subject::Language(language) => {
            let (degree, gain) = match creature.undnd().next_fluency(language) {
                Fluency::Full => ("full", "It will follow teachers and read texts in that language."),
                _ => ("partial", "It will follow teachers in that language, but not read its texts."),
            };
            let name = format!("Learn {language}, to {degree} fluency");
            Offer { name, risks: vec![Risk::fact(gain.into(), SKILLS), slot()] }
        }
    }
}

pub fn perform(party: &mut Party, deed: Deed) {
    let mut state = party.member(deed.who).own::<State>().clone();
    match subject(party, deed) {
        Subject::Spell(spell) => state.spells.push(spell.kind.clone()),
        Subject::Skill(skill) => state.skills.push(skill.to_owned()),
        Subject::Language(language) => state.languages.push(language.to_owned()),
    }
    *party.member_mut(deed.who).own_mut::<State>() = state;
}

/// The highest spell, Healing if nobody has it, or the language that stands between a mage and a new spell.
pub fn advice(party: &Party, spare: u32) -> Option<Deed> {
    let worth = |deed: Deed| match subject(party, deed) {
        Subject::Spell(spell) => Some(1 + spell.level),
        Subject::Skill(skill) => (skill == HEALING && !party.living().any(healing::is_healer)).then_some(1),
        Subject::Language(_) => {
            let (school, creature) = (school(party)?, party.fighter(deed.who).creature());
            let has_more = school.teacher.iter().any(|spell| creature.cannot_learn(spell).is_none());
            (has_more && fluency(party.fighter(deed.who), school) == Fluency::None).then_some(0)
        }
    };
    let affordable = deeds(party).filter(|deed| u32::from(deed.task.hours) <= spare);
    let worthwhile = affordable.filter_map(|deed| Some((worth(deed)?, deed)));
    worthwhile.min_by_key(|&(worth, deed)| (-worth, deed.task.hours)).map(|it| it.1)
}
