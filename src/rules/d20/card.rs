//! A creature's state at a glance.

use super::actions::Actions;
use super::armor::ArmorDR;
use super::defense::{self, Stance, Threat};
use super::opportunity::{self, Opportunities};
use super::ready::ReadiedAction;
use super::size::SizeMultiplier;
use super::{dying, health, legality, routes, scores, weapons};
use crate::battle::*;

pub fn card(who: Fighter) -> Card {
    let reach = weapons::at_hand(who).find_map(|weapon| weapons::reach(who, weapon));
    let reach = reach.map_or(String::new(), |reach| format!(" · reach {}", reach.far));
    let actions = who.get::<Actions>();
    let adjustment = routes::pace(who, Gait::Adjust).limit;
    let mut budget = vec![
        ("Standard action".to_owned(), actions.standard),
        (format!("Move action · {}", scores::speed(who)), actions.moves),
        (format!("Adjustment · {adjustment}"), legality::available(who, Verb::Move(Gait::Adjust)).is_ok()),
    ];
    if !actions.swings.is_empty() {
        budget.push((format!("Attacks left · {}", actions.swings.len()), true));
    }
    Card {
        subtitle: format!("{} {}{reach}", who.size().name(), who.get::<SizeMultiplier>()),
        stats: defenses(who).into(),
        budget,
        conditions: conditions(who),
    }
}

fn defenses(who: Fighter) -> [Stat; 3] {
    let armor = who.try_get::<ArmorDR>();
    let suit = who.creature().armor.as_ref().map_or("", |armor| &armor.name);
    let own = who.creature().reduction;
    let mut sources: Vec<_> = armor.iter().map(|armor| format!("{}/– from {suit}", armor.amount)).collect();
    sources.extend(own.map(|own| {
        let except = own.except.names().collect::<Vec<_>>().join(if own.needs_all { " and " } else { " or " });
        format!("{}/{} of its own", own.amount, if except.is_empty() { "–" } else { &except })
    }));
    let best = armor.map(|armor| armor.amount).max(own.map(|own| own.amount));
    let protection = armor.map(|armor| armor.critical_protection);
    let text = |number: Option<i32>, sign| number.map_or("–".to_owned(), |number| format!("{sign}{number}"));
    [
        Stat::sum("Defense", &defense::defense(who, Threat::default()), "defense"),
        Stat { number: best, derivation: sources.join(", "), ..Stat::new("DR", text(best, ""), "armor-dr") },
        Stat {
            number: protection,
            derivation: suit.to_owned(),
            ..Stat::new("Crit. prot.", text(protection, "+"), "critical-protection")
        },
    ]
}

fn conditions(who: Fighter) -> Vec<Condition> {
    let condition = |name: &str, badge, rule| Condition { name: name.to_owned(), badge, rule };
    if who.is_gone() {
        return vec![condition("Fallen into the chasm", None, "ledge")];
    }
    if let (life @ (Life::Unconscious | Life::Dead), word) = dying::state(who) {
        let name = word[..1].to_uppercase() + &word[1..];
        return vec![condition(&name, Some(if life == Life::Dead { "skull" } else { "asleep" }), "pools")];
    }
    let (stance, readied) = (who.get::<Stance>(), who.get::<ReadiedAction>());
    let guarding = *readied == ReadiedAction::Guard;
    let all = [
        (guarding, "Guarding", Some("guard"), "guard"),
        (!guarding && opportunity::is_alert(who), "Combat Reflexes ready", Some("guard"), "combat-reflexes"),
        (matches!(readied, ReadiedAction::Waiting { .. }), "Action readied", Some("ready"), "ready"),
        (who.posture() == Posture::Prone, "Prone", Some("prone"), "posture"),
        (stance.total_defense, "Total defense", Some("defend"), "total-defense"),
        (health::is_disabled(who), "Disabled", Some("warning"), "overflow"),
        (health::is_fatigued(who), "Fatigued", None, "overflow"),
        (stance.flat_footed, "Flat-footed", None, "flat-footed"),
        (stance.charged, "Charged", None, "charge"),
        (stance.ran, "Ran", None, "run"),
        (who.get::<Opportunities>().owes_move, "Owes its next move action", None, "combat-reflexes"),
    ];
    all.into_iter().filter(|(holds, ..)| *holds).map(|(_, name, badge, rule)| condition(name, badge, rule)).collect()
}
