//! The numbers and words that float up from a figure as an event lands.

use super::beat::{Beat, Cue};
use super::causes::Moment;
use crate::battle::{AttackResult, Check, CreatureId, Happening, Life, Plan, Reaction, Verb};
use crate::content::Pools;
use crate::present::narrate::{self, capitalised};
use crate::present::paint::palette::{DANGER, DIM, GOLD, MAGIC, TEXT, VITALITY};
use crate::present::paint::{Colour, Spot, Word};

const SECONDS: f32 = 1.4;

pub fn say(beat: &mut Beat) {
    let fighter = |who| beat.scene.battle.fighter(who);
    // With the least rest that it takes to read.
    let (who, text, colour, rest): (_, String, _, _) = match *beat.moment.what() {
        Happening::Harmed { who, lost: Pools::ZERO, .. } => (who, "No harm".into(), TEXT, 0.0),
        Happening::Harmed { who, lost, .. } => return count(beat, who, '−', lost),
        Happening::Healed { who, gained, .. } => return count(beat, who, '+', gained),
        Happening::Attacks { target, result: AttackResult::Miss, .. } => (target, "Miss".into(), TEXT, 0.0),
        Happening::Unseen { target: Some(target), hit: Some(false) } => (target, "Miss".into(), TEXT, 0.38),
        Happening::Unseen { target: Some(target), .. } => (target, "From nowhere".into(), GOLD, 0.3),
        Happening::Attacks { target, result: AttackResult::Critical, .. }
        | Happening::Confirms { target, confirmed: true, .. } => (target, "Critical!".into(), GOLD, 0.0),
        Happening::Tells { who, .. } if beat.moment.is_a_stall() => (who, "Stalls".into(), DANGER, 0.1),
        Happening::Checks(ref check) if check.passed && beat.moment.is_a_stall() => {
            (check.who, check.outcome.into(), TEXT, 0.3)
        }
        Happening::Checks(ref check) if is_saved(check, beat.moment) => (check.who, "Saves".into(), TEXT, 0.0),
        Happening::Acts { who, verb: Verb::Cast(spell), .. }
        | Happening::Reacts { who, reaction: Reaction::Readied(Plan::Cast(spell)), .. } => {
            (who, fighter(who).power(spell).spell.name.into(), MAGIC, 0.35)
        }
        Happening::Arises { who, name, .. } => (who, name.into(), MAGIC, 0.3),
        Happening::Acts { who, verb, .. } if is_announced(verb) && fighter(who).is_here() => {
            (who, narrate::verb(fighter(who), verb).name, TEXT, 0.45)
        }
        Happening::Reacts { who, reaction: Reaction::Readied(_), .. } => (who, "Reacts".into(), GOLD, 0.3),
        Happening::Reacts { who, reaction: Reaction::Own(own), .. } => (who, own.shown.into(), GOLD, 0.3),
        Happening::Reacts { who, .. } => (who, "Opportunity".into(), GOLD, 0.3),
        Happening::Interrupted { who, .. } => (who, "Stopped".into(), GOLD, 0.25),
        Happening::Life { who, word, life } if life != Life::Active => (who, word.into(), DANGER, 0.25),
        Happening::Condition { who, word, on: true } => (who, word.into(), GOLD, 0.2),
        Happening::Gains { who, value, to } => (who, format!("{value:+} {to}"), MAGIC, 0.2),
        Happening::WearsOff { who, name } => (who, format!("{name} ends"), DIM, 0.0),
        _ => return,
    };
    beat.rest = beat.rest.max(rest);
    over(beat, who, "", &capitalised(&text), colour);
}

/// A save that only readies the creature for a weapon's blow is not worth a word.
fn is_saved(check: &Check, moment: Moment) -> bool {
    let is_a_save =
        matches!(check.name, "Reflex" | "Will") || check.outcome == "saved" || check.name.ends_with(" save");
    let precedes_a_blow = moment.head().is_some_and(|head| match *head.what() {
        Happening::Acts { verb, .. } => !matches!(verb, Verb::Cast(_)),
        _ => matches!(head.what(), Happening::Reacts { reaction: Reaction::Opportunity { .. }, .. }),
    });
    check.passed && is_a_save && !precedes_a_blow
}

/// Whether the verb has no motion of its own to tell it by.
fn is_announced(verb: Verb) -> bool {
    match verb {
        Verb::Own(own, _) => own.is_called_out,
        _ => matches!(verb, Verb::Maneuver(_) | Verb::Delay | Verb::TotalDefense),
    }
}

/// A pool is named where the creature has two.
fn count(beat: &mut Beat, who: CreatureId, sign: char, change: Pools) {
    let pools = beat.scene.creature(who).pools;
    let has_two = pools.into_iter().all(|pool| pool.is_some());
    for ((pool, points), outer) in pools.zip(change).zip(Pools::new(true, false)) {
        if let Some(pool) = pool.filter(|_| points != 0) {
            let name = if points == 1 { pool.name.trim_end_matches('s') } else { pool.name };
            let name = if has_two { name.to_lowercase() } else { String::new() };
            let colour = if sign == '+' || outer && has_two { VITALITY } else { DANGER };
            over(beat, who, &format!("{sign}{points}"), &name, colour);
        }
    }
}

/// Of one that is down a chasm, the fall has said it all.
fn over(beat: &mut Beat, who: CreatureId, number: &str, text: &str, colour: Colour) {
    if !beat.scene.creature(who).gone {
        float(beat, who, beat.spot(who, 1.0), number, text, colour);
    }
}

pub fn float(beat: &mut Beat, who: CreatureId, head: Spot, number: &str, text: &str, colour: Colour) {
    let side = beat.place(who).side;
    let word = Word { head, side, number: number.into(), text: text.into(), colour, share: 0.0, rises: true };
    beat.cue(SECONDS, Cue::Word(word));
}
