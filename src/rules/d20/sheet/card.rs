//! A creature's state at a glance.

use crate::rules::common::water;
use crate::rules::d20::prelude::*;

pub fn card(who: Fighter) -> Card {
    let reach = weapons::at_hand(who).find_map(|weapon| weapons::reach(who, weapon));
    let reach = reach.map_or(String::new(), |reach| format!(" · reach {}", reach.far));
    let actions = who.get::<Actions>();
    let adjustment = routes::pace(who, Gait::Adjust).limit;
    let mut budget = vec![
        ("Standard action".to_owned(), actions.standard),
        (format!("Move action · {}", flight::present_speed(who)), actions.moves),
        (format!("Adjustment · {adjustment}"), who.available(Verb::Move(Gait::Adjust)).is_ok()),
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
    let armor = armor::in_force(who);
    let worn = who.creature().d20().armor.as_ref().filter(|_| armor.as_ref() == who.try_get::<ArmorDR>());
    let suit = worn.map_or(if armor.is_some() { "magic" } else { "" }, |armor| &armor.name);
    let own = armor::reductions(who, None).map(|it| it.0).max_by_key(|it| it.amount);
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

pub fn conditions(who: Fighter) -> Vec<Condition> {
    let condition = Condition::new;
    if let Some(fall) = aloft::plunge_of(who) {
        let name = format!("{}, {} to go", if fall.diving { "Diving" } else { "Falling" }, fall.left);
        return vec![condition(&name, Some("fall"), "long-fall")];
    }
    if who.is_gone() {
        let away = crate::rules::common::abilities::comings::whereabouts(who);
        return vec![away.unwrap_or_else(|| condition("Fallen into the chasm", None, "ledge"))];
    }
    if let (life @ (Life::Unconscious | Life::Dead), word) = dying::state(who) {
        let down = condition(word, Some(if life == Life::Dead { "skull" } else { "asleep" }), "pools");
        return std::iter::once(down).chain(water::condition(who)).chain(riding::conditions(who)).collect();
    }
    let (stance, readied) = (who.get::<Stance>(), who.get::<ReadiedAction>());
    let style = who.get::<Style>();
    let power = (style.power_attack > 0).then(|| format!("Power Attack {}", style.power_attack));
    let climb = cliffs::progress(who).map(|(done, height)| format!("Climbing, {done} of {height}"));
    let guarding = *readied == ReadiedAction::Guard;

    let (bonds, load) = (gear::bonds_limit(who), scores::load(who));
    let burden = match load {
        Load::Light => String::new(),
        Load::Over => "Overloaded".to_owned(),
        _ => format!("{} load", load.name()),
    };
    let fatigue = Some(who.get::<ReflexSaves>().fatigue()).filter(|&by| by > 0).map(|by| format!("Reflex DCs +{by}"));
    let all = [
        (timing::is_surprised(who), "Surprised", Some("warning"), "surprise"),
        (timing::is_delaying(who), "Delaying", None, "delay"),
        (who.posture() == Posture::Seated, "Seated", Some("prone"), "posture"),
        (bonds.is_some(), bonds.map_or("", |(name, _)| name), Some("grab"), "bonds"),
        (load > Load::Light, burden.as_str(), None, "load"),
        (defense::tumbled(who, stance).is_some(), "Tumbling", Some("defend"), "tumble-defense"),
        (fatigue.is_some(), fatigue.as_deref().unwrap_or_default(), None, "reflex-fatigue"),
        (guarding, "Guarding", Some("guard"), "guard"),
        (!guarding && opportunity::is_alert(who), "Combat Reflexes ready", Some("guard"), "combat-reflexes"),
        (who.posture() == Posture::Prone, "Prone", Some("prone"), "posture"),
        (stance.total_defense, "Total defense", Some("defend"), "total-defense"),
        (pools::is_disabled(who), "Disabled", Some("warning"), "overflow"),
        (effects::is_fatigued(who), "Fatigued", None, "overflow"),
        (stance.flat_footed, "Flat-footed", None, "flat-footed"),
        (stance.defensive, "Fighting defensively", Some("defend"), "fighting-defensively"),
        (power.is_some(), power.as_deref().unwrap_or_default(), None, "power-attack"),
        (style.nonlethal, "Striking to subdue", None, "nonlethal"),
        (squeezing::is_squeezed(who), "Squeezed", Some("wall"), "squeezing"),
        (climb.is_some(), climb.as_deref().unwrap_or_default(), Some("grab"), "climbing"),
        (swimming::is_off_balance(who), "Off balance", Some("warning"), "underwater-combat"),
        (stance.charged, "Charged", None, "charge"),
        (stance.ran, "Ran", None, "run"),
        (who.get::<Opportunities>().owes_move, "Owes its next move action", None, "combat-reflexes"),
    ];
    let held = all.into_iter().filter(|(holds, ..)| *holds);
    let mut conditions: Vec<_> = held.map(|(_, name, badge, rule)| condition(name, badge, rule)).collect();
    conditions.extend(water::condition(who).into_iter().chain(flight::condition(who)).chain(flight::debt(who)));
    conditions.extend(dodge::describe(who).map(|share| condition(&share, None, "dodge")));
    if let Some([held, trigger]) = ready::describe(who) {
        conditions.splice(..0, [condition(&held, Some("ready"), "ready"), condition(&trigger, None, "ready")]);
    }
    conditions.extend(clinch::conditions(who).chain(disarm::conditions(who)).chain(aid::conditions(who)));
    conditions.extend(long_casting::condition(who));
    conditions.extend(hiding::conditions(who));
    conditions.extend(crate::rules::common::bodies::conditions(who));
    for effect in effects::all(who) {
        let (name, badge) = match effect.change {
            Change::Status(Status::Fatigued) | Change::Awed(true) => continue,
            Change::Status(Status::Raging) => ("raging", "rage"),
            Change::Status(status) if status.is_optical() => (status.name(), "star"),
            Change::Status(status) => (status.name(), if can_act(who) { "warning" } else { "asleep" }),
            Change::Modifier { .. } | Change::Granted { .. } | Change::Temporary(_) => (effect.name, "star"),
            _ => (effect.name, "poison"),
        };
        let name = afflictions::label(who, effect).unwrap_or_else(|| name.to_owned());
        let condition = condition(&name, Some(badge), effect.rule);
        if conditions.iter().all(|shown| shown.name != condition.name) {
            conditions.push(condition);
        }
    }
    conditions
}
