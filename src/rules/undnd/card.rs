//! A creature's state at a glance.

use super::prelude::*;
use crate::content::{Pools, Size};

/// Such as "Level 3 fighter" or "4+1 Hit Dice".
fn standing(who: Fighter) -> String {
    let sheet = who.creature().undnd();
    match &sheet.class {
        Some(class) => format!("Level {} {}", sheet.level(), class.name.to_lowercase()),
        None if sheet.level() <= 1 => format!("{} Hit Die", sheet.hit_dice),
        None => format!("{} Hit Dice", sheet.hit_dice),
    }
}

impl Sheets for Undnd {
    fn pools(&self, who: Fighter) -> Pools<Option<Pool>> {
        health::pools(who).map(Some)
    }

    fn outfit<'w>(&self, who: Fighter<'w>) -> Outfit<'w> {
        let (body, held) = (totem::body(who), weapons::held(who));
        let [weapon, second] = [held, held.and_then(|id| weapons::second(who, id))].map(|id| Some(who.weapon(id?)));
        Outfit { body, weapon, second, has_shield: body.undnd().shield && weapons::has_free_arm(who) }
    }

    fn conditions(&self, who: Fighter) -> Vec<Condition> {
        if who.is_gone() {
            return vec![Condition::new("fallen into the chasm", None, "undnd-ledge")];
        }
        if let (life @ (Life::Unconscious | Life::Dead), word) = health::state(who) {
            let badge = if life == Life::Dead { "skull" } else { "asleep" };
            return std::iter::once(Condition::new(word, Some(badge), health::DYING))
                .chain(water::condition(who))
                .collect();
        }
        let mut all = Vec::new();
        let mut add =
            |holds: bool, name: &str, badge, rule| all.extend(holds.then(|| Condition::new(name, badge, rule)));
        let (style, actions) = (who.get::<Style>(), who.get::<Actions>());
        add(health::left(who).inner == 0, health::MORTALLY_WOUNDED, Some("warning"), health::DYING);
        if let Some(turns) = who.get::<Wounds>().bleeds_in {
            add(true, &format!("bleeds in {turns} round{}", if turns == 1 { "" } else { "s" }), None, health::DYING);
        }
        add(is_squeezed(who), "squeezing", Some("wall"), "undnd-squeezing");
        let bound: Vec<_> = frenzy::targets(who).map(Fighter::name).collect();
        add(frenzy::rages(who), "frenzy", Some("rage"), frenzy::RULE);
        add(!bound.is_empty(), &format!("must attack {}", bound.join(" or ")), None, frenzy::RULE);
        add(totem::is_beast(who), &format!("{} shape", totem::body(who).name), None, totem::RULE);
        if let Some(master) = &who.creature().undnd().companion_of {
            add(true, &format!("companion of {master}"), None, totem::RULE);
        }
        if let Some((_, trigger)) = &who.get::<SavedAction>().0 {
            let when = trigger.phrase(|enemy| who.other(enemy).name());
            add(true, &format!("action saved for when {when}"), Some("ready"), saved::RULE);
        }
        if let Some(holder) = wrestling::holder(who) {
            let hold = if wrestling::is_pinned(who) { "pinned" } else { "held" };
            add(true, &format!("{hold} by {}", who.other(holder).name()), Some("grab"), wrestling::RULE);
        }
        for prisoner in wrestling::prisoners(who) {
            add(true, &format!("holding {}", prisoner.name()), None, wrestling::RULE);
        }
        for &(weapon, there) in &who.get::<Hands>().dropped {
            add(true, &format!("{} lies at {}", who.weapon(weapon).name, there.at), None, weapons::RULE);
        }
        add(actions.is_surprised, "surprised", Some("warning"), actions::RULE);
        add(actions.forfeits, "loses its next action", Some("warning"), fumble::RULE);
        add(who.posture() == Posture::Prone, "prone", Some("prone"), actions::RULE);
        add(who.posture() == Posture::Seated, "seated", Some("prone"), actions::RULE);
        add(style.called > 0, &format!("called shot −{}", style.called), None, "called-shot");
        add(style.is_nonlethal, "striking to subdue", None, "undnd-nonlethal");
        all.extend(hiding::conditions(who));
        all.extend(water::condition(who).into_iter().chain(flight::condition(who)));
        for effect in effects::all(who) {
            let condition = match effect.change {
                Change::Status(status) if status.is_optical() => Condition::new(status.name(), Some("star"), "light"),
                Change::Status(status) => {
                    let badge = if effects::is_helpless(who) { "asleep" } else { "warning" };
                    Condition::new(status.name(), Some(badge), effects::RULE)
                }
                _ => Condition::new(effect.name, Some("star"), effects::RULE),
            };
            all.extend(Some(condition).filter(|it| !all.contains(it)));
        }
        all
    }

    fn describe(&self, who: Fighter, spell: SpellId) -> Description {
        spells::describe(who, spell)
    }

    fn card(&self, who: Fighter) -> Card {
        let (actions, left) = (who.get::<Actions>(), actions::free_movement(who));
        let mut budget =
            vec![("Action".to_owned(), actions.has_action), (format!("Movement · {left}"), left > Feet(0))];
        if !actions.swings.is_empty() {
            budget.push((format!("Attacks left · {}", actions.swings.len()), true));
        }
        let size = if who.size() == Size::Medium { String::new() } else { format!(" · {}", who.size().name()) };
        let subtitle = standing(who) + &size;
        Card { subtitle, stats: sheet::chief(who), budget, conditions: self.conditions(who) }
    }

    fn sheet(&self, who: Fighter) -> Vec<Section> {
        sheet::sheet(who)
    }

    fn likeness(&self, who: Fighter) -> Creature {
        muster::as_rolled(who)
    }

    fn renames(&self, verb: Verb) -> Option<&'static OwnVerb> {
        labels::renames(verb)
    }

    fn relabel(&self, who: Fighter, verb: Verb, label: &mut Label) {
        labels::relabel(who, verb, label);
        lurking::relabel::<Cost>(who, verb, label);
    }

    fn remarks(&self, who: Fighter, action: &Action) -> Vec<&'static str> {
        let runs = matches!(action.verb, Verb::Move(gait) if routes::strain(who, action) > actions::free_movement_by(who, gait));
        runs.then_some("A second move, which takes its action")
            .into_iter()
            .chain(swimming::remark(who, action))
            .chain(senses::remarks(who, action))
            .collect()
    }
}
