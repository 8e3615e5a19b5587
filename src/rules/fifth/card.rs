//! A creature's state at a glance.

use super::prelude::*;
use crate::content::fifth::condition_name;

fn stats(who: Fighter) -> [Stat; 3] {
    let weapon = who.weapon(weapons::next(who));
    let mut attack = Stat::bonus("To hit", &weapons::attack_bonus(who, weapon), "fifth-attack");
    attack.derivation = format!("{}: {}", weapon.name, attack.derivation);
    let Feet(feet) = actions::speed(who);
    let speed = Stat { number: Some(feet), ..Stat::new("Speed", feet.to_string(), "fifth-move") };
    [Stat::sum("AC", &scores::armor_class(who, false), "fifth-attack"), attack, speed]
}

impl Sheets for Fifth {
    fn pools(&self, who: Fighter) -> Pools<Option<Pool>> {
        let (creature, health) = (who.creature(), Health::of(who));
        Pools::new(
            Some(Pool { name: "Hit points", now: health.hit_points, max: health.maximum(creature).total() }),
            health.vitality.map(|now| Pool { name: "Vitality", now, max: vitality::full_vitality(creature) }),
        )
    }

    fn outfit<'w>(&self, who: Fighter<'w>) -> Outfit<'w> {
        Outfit { weapon: Some(who.weapon(who.get::<Wielding>().0)), ..Outfit::at_first(who.creature()) }
    }

    fn conditions(&self, who: Fighter) -> Vec<Condition> {
        let Dying { successes, failures, is_stable, .. } = *who.get();
        let down = |name: &str, badge| {
            [Some(Condition::new(name, Some(badge), "death-saves")), water::condition(who)]
                .into_iter()
                .flatten()
                .chain(riding::conditions(who))
                .collect()
        };
        match who.life() {
            _ if let Some(away) = crate::rules::common::abilities::comings::whereabouts(who) => return vec![away],
            _ if who.is_gone() => return vec![Condition::new("Fallen into the chasm", None, "ledge")],
            Life::Dead => return down("Dead", "skull"),
            _ if effects::has(who, Status::Petrified) => return down("Petrified", "asleep"),
            _ if dying::is_dying(who) => {
                return down(&format!("Dying: {successes} saved, {failures} failed"), "asleep");
            }
            Life::Unconscious => return down(if is_stable { "Stable" } else { "Down, and regenerating" }, "asleep"),
            Life::Active => {}
        }
        let (stance, name) = (who.get::<Stance>(), |id| who.other(id).name());
        let flag = |holds: bool, name: &str| holds.then(|| name.to_owned());
        let readied = who.get::<Readied>().held.as_ref().filter(|_| actions::can_react(who));
        let spell = effects::concentration(who).map(|spell| format!("Concentrating on {spell}"));
        let is_at_zero = Health::of(who).hit_points == 0;
        let distracted = Stance::distracter(who).map(|other| format!("Distracted by {}", other.name()));
        let ready = readied.map(|(_, trigger)| format!("Ready for when {}", trigger.phrase(name)));
        let all = [
            (flag(stance.is_surprised, "Surprised"), Some("warning"), "fifth-initiative"),
            (flag(who.posture() == Posture::Prone, "Prone"), Some("prone"), "fifth-prone"),
            (flag(who.posture() == Posture::Seated, "Seated"), Some("prone"), "fifth-prone"),
            (flag(is_squeezed(who), "Squeezing"), Some("wall"), "fifth-squeezing"),
            (flag(effects::is_bound(who), "Restrained"), Some("grab"), "fifth-conditions"),
            (flag(stance.averts, "Looking away"), Some("warning"), "fifth-gazes"),
            (flag(Stance::is_dodging(who), "Dodging"), Some("defend"), "fifth-dodge"),
            (flag(stance.disengaged, "Disengaged"), None, "fifth-opportunity"),
            (distracted, Some("warning"), "fifth-help"),
            (ready, Some("ready"), "fifth-ready"),
            (spell, Some("spell"), "fifth-concentration"),
            (flag(is_at_zero, "Living on its vitality"), Some("warning"), "fifth-zero"),
        ];
        let mut conditions: Vec<_> =
            all.into_iter().filter_map(|(name, badge, rule)| Some(Condition::new(&name?, badge, rule))).collect();
        let holders =
            grapple::holds_on(who).iter().map(|hold| (format!("Grappled by {}", name(hold.by)), Some("grab")));
        let captives = grapple::captives(who).map(|other| (format!("Holding {}", other.name()), None));
        conditions.extend(holders.chain(captives).map(|(name, badge)| Condition::new(&name, badge, "fifth-grapple")));
        conditions.extend(crate::rules::common::bodies::conditions(who));
        conditions.extend(hiding::conditions(who));
        conditions.extend(water::condition(who).into_iter().chain(flight::condition(who)));
        for effect in effects::all(who) {
            let condition = match effect.change {
                Change::Status(status) if status.is_optical() => Condition::new(status.name(), Some("star"), "light"),
                Change::Status(status) => {
                    let badge = if effects::can_act(who) { "warning" } else { "asleep" };
                    Condition::new(condition_name(status), Some(badge), "fifth-conditions")
                }
                Change::Temporary(points) => {
                    Condition::new(&format!("{points} temporary hit points"), Some("star"), "fifth-temporary")
                }
                _ => Condition::new(effect.name, Some("star"), "fifth-spells"),
            };
            conditions.extend(Some(condition).filter(|it| !conditions.contains(it)));
        }
        conditions
    }

    fn describe(&self, who: Fighter, spell: SpellId) -> Description {
        listing::describe(who, spell)
    }

    fn card(&self, who: Fighter) -> Card {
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
        if creature.magic.legendary_actions > 0 {
            budget.push((format!("Legendary actions · {}", legendary::left(who)), legendary::left(who) > 0));
        }
        let levels = creature.fifth().slots.iter().rposition(|&slots| slots > 0).map_or(0, |last| last + 1);
        if let slots @ [_, ..] = &slots::slots_left(who)[..levels] {
            let counts: Vec<_> = slots.iter().map(u8::to_string).collect();
            budget.push((format!("Spell slots · {}", counts.join(" / ")), slots.iter().any(|&left| left > 0)));
        }
        let subtitle = format!("{}{rank}", who.size().name());
        Card { subtitle, stats: stats(who).into(), budget, conditions: self.conditions(who) }
    }

    fn sheet(&self, who: Fighter) -> Vec<Section> {
        sheet::sheet(who)
    }

    fn renames(&self, verb: Verb) -> Option<&'static OwnVerb> {
        words::renames(verb)
    }

    fn relabel(&self, who: Fighter, verb: Verb, label: &mut Label) {
        label.rule = verbs::profile(who, verb).rule;
        words::relabel(who, verb, label);
        lurking::relabel::<Cost>(who, verb, label);
    }

    fn remarks(&self, who: Fighter, action: &Action) -> Vec<&'static str> {
        let weapon = match action.verb {
            Verb::Move(gait) => {
                let said = |cost| {
                    if cost == Cost::Bonus {
                        "Takes a Dash, as its bonus action"
                    } else {
                        "Takes a Dash, as its action"
                    }
                };
                let crawls =
                    (who.posture() == Posture::Prone).then_some("Crawls, at double cost. Stand up is under Move.");
                return movement::dashes_for(who, gait, routes::strain(who, action))
                    .map(said)
                    .chain(crawls)
                    .chain(swimming::remark(who, action))
                    .collect();
            }
            Verb::Cast(spell) => return caster::remarks(who, spell, &action.aim),
            Verb::Attack(weapon) | Verb::FullAttack(weapon) => weapon,
            Verb::NextAttack => weapons::next(who),
            _ => return Vec::new(),
        };
        let Some(target) = action.target().map(|id| who.other(id)) else { return Vec::new() };
        let Ok(roll) = attack::attack_roll(who, who.footprint(), weapon, target) else { return Vec::new() };
        roll.edge
            .reasons()
            .chain(attack::extras(who, weapon, target, &roll).into_iter().map(|(name, _)| name))
            .collect()
    }
}
