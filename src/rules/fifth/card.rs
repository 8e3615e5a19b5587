//! A creature's state at a glance.

use super::dying::{self, Dying};
use super::effects::{self, Change};
use super::ready::Readied;
use super::turn::{self, Actions, Stance};
use super::{grapple, magic, movement, scores, weapons};
use crate::battle::*;
use crate::content::fifth::condition_name;
use crate::rules::common::squeezing::is_squeezed;

pub fn card(who: Fighter) -> Card {
    let (creature, actions) = (who.creature(), who.get::<Actions>());
    let rank = match creature.challenge_rating {
        _ if scores::is_character(who) => format!(" · level {}", creature.hit_dice),
        rating => rating.map_or(String::new(), |rating| format!(" · CR {rating}")),
    };
    let left = movement::left(who, 0);
    let mut budget = vec![
        match actions.swings.len() {
            0 => ("Action".to_owned(), actions.action),
            left => (format!("Attacks left · {left}"), true),
        },
        ("Bonus action".to_owned(), actions.bonus),
        ("Reaction".to_owned(), actions.reaction),
        (format!("Movement · {left}"), left.0 > 0),
    ];
    let levels = creature.fifth().slots.iter().rposition(|&slots| slots > 0).map_or(0, |last| last + 1);
    if let slots @ [_, ..] = &magic::slots_left(who)[..levels] {
        let counts: Vec<_> = slots.iter().map(u8::to_string).collect();
        budget.push((format!("Spell slots · {}", counts.join(" / ")), slots.iter().any(|&left| left > 0)));
    }
    Card {
        subtitle: format!("{}{rank}", who.size().name()),
        stats: stats(who).into(),
        budget,
        conditions: conditions(who),
    }
}

pub fn stats(who: Fighter) -> [Stat; 3] {
    let weapon = who.weapon(weapons::next(who));
    let mut attack = Stat::bonus("To hit", &weapons::attack_bonus(who, weapon), "fifth-attack");
    attack.derivation = format!("{}: {}", weapon.name, attack.derivation);
    let speed = Stat {
        number: Some(scores::speed(who).0),
        ..Stat::new("Speed", scores::speed(who).0.to_string(), "fifth-move")
    };
    [Stat::sum("AC", &scores::armor_class(who, false), "fifth-attack"), attack, speed]
}

pub fn conditions(who: Fighter) -> Vec<Condition> {
    let Dying { successes, failures, is_stable, .. } = *who.get();
    let down = |name: &str, badge| vec![Condition::new(name, Some(badge), "death-saves")];
    match who.life() {
        _ if who.is_gone() => return vec![Condition::new("Fallen into the chasm", None, "ledge")],
        Life::Dead => return down("Dead", "skull"),
        _ if dying::is_dying(who) => return down(&format!("Dying: {successes} saved, {failures} failed"), "asleep"),
        Life::Unconscious => return down(if is_stable { "Stable" } else { "Down, and regenerating" }, "asleep"),
        Life::Active => {}
    }
    let (stance, name) = (who.get::<Stance>(), |id| who.other(id).name());
    let flag = |holds: bool, name: &str| holds.then(|| name.to_owned());
    let readied = who.get::<Readied>().held.as_ref().filter(|_| turn::can_react(who));
    let all = [
        (flag(stance.is_surprised, "Surprised"), Some("warning"), "fifth-initiative"),
        (flag(who.posture() == Posture::Prone, "Prone"), Some("prone"), "fifth-prone"),
        (flag(who.posture() == Posture::Seated, "Seated"), Some("prone"), "fifth-prone"),
        (flag(is_squeezed(who), "Squeezing"), Some("wall"), "fifth-squeezing"),
        (flag(effects::is_restrained(who), "Restrained"), Some("grab"), "fifth-conditions"),
        (grapple::grappler(who).map(|id| format!("Grappled by {}", name(id))), Some("grab"), "fifth-grapple"),
        (grapple::held(who).map(|other| format!("Holding {}", other.name())), None, "fifth-grapple"),
        (flag(Stance::is_dodging(who), "Dodging"), Some("defend"), "fifth-dodge"),
        (flag(stance.disengaged, "Disengaged"), None, "fifth-opportunity"),
        (Stance::distracter(who).map(|other| format!("Distracted by {}", other.name())), Some("warning"), "fifth-help"),
        (readied.map(|(_, trigger)| format!("Ready for when {}", trigger.phrase(name))), Some("ready"), "fifth-ready"),
        (
            effects::concentration(who).map(|spell| format!("Concentrating on {spell}")),
            Some("spell"),
            "fifth-concentration",
        ),
        (
            flag(who.pools()[0].is_some_and(|pool| pool.now == 0), "Living on its vitality"),
            Some("warning"),
            "fifth-zero",
        ),
    ];
    let mut conditions: Vec<_> =
        all.into_iter().filter_map(|(name, badge, rule)| Some(Condition::new(&name?, badge, rule))).collect();
    for effect in effects::all(who) {
        let condition = match effect.change {
            Change::Status(status) => {
                let badge = if effects::can_act(who) { "warning" } else { "asleep" };
                Condition::new(condition_name(status), Some(badge), "fifth-conditions")
            }
            Change::Modifier(..) => Condition::new(effect.name, Some("star"), "fifth-spells"),
        };
        conditions.extend(Some(condition).filter(|it| !conditions.contains(it)));
    }
    conditions
}
