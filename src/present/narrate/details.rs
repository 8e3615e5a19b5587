//! What a line of the log opens to: every die and modifier.

use std::cmp::Reverse;

use super::Detail;
use super::arithmetic::{added, d20, dice, number, sum};
use super::headline::is_usual;
use super::names::{Names, points};
use super::story::Story;
use crate::battle::{AttackResult, CreatureId, Event, Happening, Pools, Reaction, Verb};
use crate::content::capitalised;

pub fn details(names: &Names, story: &Story) -> Vec<Detail> {
    let mut events: Vec<&Event> = story.events.iter().collect();
    events.sort_by_key(|event| match &event.what {
        Happening::Initiative { die, bonus, .. } => Reverse(die + bonus.total()),
        _ => Reverse(i32::MIN),
    });
    let told = |event: &Event| {
        let rule = names.rule(event.rule);
        lines(names, &event.what, event.id == story.events[0].id).into_iter().map(move |text| Detail { text, rule })
    };
    // Only where a full attack is a rule of its own is it worth a remark.
    events.retain(|event| !matches!(event.what, Happening::Acts { trigger: None, .. }) || event.rule == "full-attack");
    events.into_iter().flat_map(told).collect()
}

/// `heads` is whether the line's own sentence already tells of this event.
fn lines(names: &Names, what: &Happening, heads: bool) -> Vec<String> {
    match *what {
        Happening::Initiative { who, die: 0, ref bonus } => vec![sum(&format!("{}:", names.creature(who)), bonus)],
        Happening::Initiative { who, die, ref bonus } => {
            let (total, rolled) = (number(die + bonus.total()), names.wording().initiative_die);
            vec![format!("{}: {total} = {rolled} ({die}){}", names.creature(who), added(bonus))]
        }
        Happening::Acts { trigger: Some(ref trigger), .. } if is_usual(trigger) => {
            vec![format!("For when {}", trigger.phrase(|enemy| names.creature(enemy)))]
        }
        Happening::Acts { verb: Verb::FullAttack(_), .. } => vec!["Begins a full attack".to_owned()],
        Happening::Acts { verb: Verb::NextAttack, .. } => vec!["Goes on with its full attack".to_owned()],
        Happening::Reacts { reaction: Reaction::Opportunity { provocation, payment }, .. } => {
            vec![format!("Attack of opportunity for {}, {}", provocation.told, payment.told)]
        }
        Happening::Attacks { who, target, weapon, die, ref bonus, ref defense, result, defense_roll: true, .. } => {
            let attack = weapon.map_or("attack".to_owned(), |weapon| names.weapon(who, weapon).name.to_lowercase());
            let remark = match (result, die) {
                (AttackResult::Critical, _) => "; a critical hit",
                (AttackResult::Miss, 20) => "; a 20 always avoids the blow",
                _ => "",
            };
            let roll = d20(&format!("{}'s defense roll", names.creature(target)), die, bonus);
            vec![roll + remark, sum(&format!("Against the {attack}, DC"), defense)]
        }
        Happening::Detail { text, ref rolled, ref terms, .. } => vec![match rolled {
            Some(rolled) if terms.parts().is_empty() => format!("{text}: {}", dice(rolled)),
            Some(rolled) => {
                format!("{text} {} = {}{}", number(rolled.total() + terms.total()), dice(rolled), added(terms))
            }
            None if terms.parts().is_empty() => text.to_owned(),
            None => sum(text, terms),
        }],
        Happening::Attacks { who, weapon, die, ref bonus, ref defense, result, .. } => {
            let name = weapon.map_or("Attack", |weapon| &names.weapon(who, weapon).name);
            let remark = match (result, die) {
                (AttackResult::Critical, _) => &format!("; {}", names.wording().critical),
                (AttackResult::Threat, _) => "; threatens a critical hit",
                (AttackResult::Miss, 1) => "; a 1 always misses",
                _ => "",
            };
            let (total, against) = (number(die + bonus.total()), number(defense.total()));
            let attack = format!("{name} {total} vs {against}: d20 ({die}){}{remark}", added(bonus));
            vec![attack, sum(names.wording().defense, defense)]
        }
        Happening::Confirms { die, ref bonus, ref defense, confirmed, .. } => {
            let verdict = if confirmed { "confirmed" } else { "an ordinary hit" };
            vec![format!("{} vs {}: {verdict}", d20("To confirm", die, bonus), number(defense.total()))]
        }
        Happening::Damage { ref rolled, ref terms, .. } => {
            vec![format!("Damage {} = {}{}", number(rolled.total() + terms.total()), dice(rolled), added(terms))]
        }
        Happening::Harmed { who, lost, left } if !heads => {
            vec![format!("Loses {}; {}", points(names, who, lost), remaining(names, who, left))]
        }
        Happening::Harmed { who, left, .. } | Happening::Healed { who, left, .. } => {
            vec![capitalised(&remaining(names, who, left))]
        }
        Happening::Checks(ref check) => {
            vec![d20(&capitalised(check.name), check.die, &check.bonus), sum("DC", &check.dc)]
        }
        Happening::Rolls { who, purpose, ref rolled, outcome } if !heads => {
            let and = if outcome.is_empty() { "" } else { ", and " };
            vec![format!("{purpose}: {} rolls {}{and}{outcome}", names.creature(who), dice(rolled))]
        }
        Happening::Note { who, text } if !heads => vec![format!("{} {text}", names.creature(who))],
        Happening::Rolls { ref rolled, .. } => vec![format!("{} = {}", rolled.total(), dice(rolled))],
        Happening::Pushed { distance, .. } => vec![format!("The push is good for {distance}")],
        Happening::Collides { left, with, .. } if with.is_unmovable() => vec![format!("{left} of the push was left")],
        Happening::Condition { word, on: true, .. } if !heads => vec![capitalised(word)],
        Happening::Condition { word, .. } if !heads => vec![format!("No longer {word}")],
        _ => Vec::new(),
    }
}

fn remaining(names: &Names, who: CreatureId, left: Pools) -> String {
    let part = |(pool, left): (Option<&str>, i32)| Some(format!("{} {}", pool?.to_lowercase(), number(left)));
    let parts: Vec<_> = names.pools(who).into_iter().zip(left).filter_map(part).collect();
    format!("now at {}", parts.join(", "))
}
