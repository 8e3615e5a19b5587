//! The one sentence that sums up a line of the log.

use super::arithmetic::number;
use super::labels::numbered;
use super::names::{Names, points};
use super::outcome::{Outcome, is_healing};
use super::story::Story;
use super::{Tone, magic, maneuvers, sightings, travel};
use crate::battle::{
    Check, CreatureId, Gait, Group, Happening, Intervention, Life, Obstacle, Plan, Posture, Reaction, Trigger, Verb,
    When,
};
use crate::content::{Shape, SideId, capitalised, lowered};

/// The rules whose checks decide where a creature ends up.
const PUSHING: [&str; 2] = ["knockback", "balance"];

/// The rules whose saves the target makes, under a line that is about its attacker.
const TARGETS_SAVES: [&str; 5] = ["flat-footed", "load", "posture", "spell-saves", "spell-resistance"];

/// The outcomes of a roll that leave everything as it was, or that the next line tells.
const UNEVENTFUL: [&str; 4] = ["", "must wait", "bleeds on", "recovers"];

/// What a line's wording depends on besides its own events.
pub struct Setting<'a> {
    /// The last creature that the line above names.
    pub above: Option<CreatureId>,
    /// The creature that a pronoun would mean.
    pub it: Option<CreatureId>,
    /// How its attack rolls on its target went, if it has made any.
    pub blow: Option<&'a Outcome>,
    /// All that came of it is a save or the like.
    pub is_in_doubt: bool,
}

/// Whether a readied action waits for what nearly all of them do.
pub fn is_usual(trigger: &Trigger) -> bool {
    trigger.enemy.is_none() && matches!(trigger.when, When::ComesWithinReach | When::Acts)
}

pub fn headline(names: &Names, story: &Story, setting: &Setting) -> (String, Tone) {
    let Setting { above, blow, .. } = *setting;
    let tone = if blow.is_some_and(|blow| blow.hits == 0 || blow.is_harmless()) { Tone::Dim } else { Tone::Plain };
    let says = |who: CreatureId, phrase: &str, tone| (format!("{} {phrase}.", names.creature(who)), tone);
    let hurt = story.damage().filter(|&damage| damage > 0);
    let taking = hurt.map(|damage| format!(" and takes {damage}")).unwrap_or_default();
    let (landing, rule) = (story.path().last().copied(), story.events[0].rule);
    match *story.head() {
        Happening::Initiative { .. } => {
            let tone = if names.rolls_initiative_each_round() { Tone::Quiet } else { Tone::Dim };
            ("Initiative is rolled.".to_owned(), tone)
        }
        Happening::Heading { text } => (text.to_owned(), Tone::Dim),
        Happening::Round { round } => (format!("Round {round}"), Tone::Round),
        Happening::Arrives { who, at, height } => {
            says(who, &format!("arrives at {}", names.spot(who, at, height)), Tone::Plain)
        }
        Happening::Turn { who } => (format!("{}'s turn.", names.creature(who)), Tone::Turn),
        Happening::Acts { who, verb, target, ref trigger, .. } => {
            let unusual = trigger.as_ref().filter(|trigger| !is_usual(trigger));
            let when = unusual.map(|it| format!(" for when {}", it.phrase(|enemy| names.creature(enemy))));
            // What it has chosen shows in the arithmetic of its attacks.
            let is_style = matches!(verb, Verb::Own(own, _) if matches!(own.group, Group::Aim | Group::Weapons));
            let deed = deed(names, story, setting, who, verb, target) + &when.unwrap_or_default();
            says(who, &deed, if is_style { Tone::Quiet } else { tone })
        }
        Happening::Reacts { who, target, reaction } => {
            says(who, &reacts(names, story, setting, who, target, reaction), tone)
        }
        Happening::Arises { who, source, name, target, .. } => {
            let object = target.filter(|&it| it != who).map(|it| format!(" on {}", names.creature(it)));
            let (bearer, name) = (names.creature(who), name.to_lowercase());
            match object {
                None if (source != who || rule == "zones") && target.is_some() => {
                    (format!("The {name} works on {bearer}."), tone)
                }
                Some(_) if setting.is_in_doubt => {
                    (format!("{bearer}'s {name} reaches {}.", names.creature(target.unwrap_or(who))), tone)
                }
                _ => (format!("{bearer}'s {name} takes effect{}.", object.unwrap_or_default()), tone),
            }
        }
        Happening::Attacks { who, target, .. } => {
            says(who, &strikes(names, setting, target), blow.and_then(Outcome::tone).unwrap_or(tone))
        }
        Happening::Confirms { who, confirmed: true, .. } => says(who, "confirms the critical hit", Tone::Harm),
        Happening::Confirms { who, .. } => says(who, "does not confirm the critical hit", Tone::Dim),
        Happening::Steps { who, height: None, .. } if matches!(rule, "flight" | "stalling") => {
            says(who, "lands", Tone::Plain)
        }
        Happening::Steps { who, to, .. } => says(who, &format!("moves to {}", landing.unwrap_or(to)), Tone::Plain),
        Happening::Squeezes { who, squeezed: true, .. } => says(who, "draws itself in", Tone::Quiet),
        Happening::Squeezes { who, .. } => says(who, "spreads out again", Tone::Quiet),
        Happening::Damage { who, .. } => match hurt {
            Some(damage) => {
                let more = match rule {
                    "sneak-attack" => " more from the sneak attack",
                    "energy" => " more from the weapon's energy",
                    "extra-damage" => " more",
                    _ => "",
                };
                says(who, &format!("takes {damage}{more}"), Tone::Harm)
            }
            None if matches!(rule, "sneak-attack" | "energy" | "extra-damage") => {
                says(who, "takes no extra damage", Tone::Dim)
            }
            None => says(who, "is unhurt", Tone::Dim),
        },
        Happening::Harmed { who, lost, .. } if rule == "stabilization" => {
            says(who, &format!("bleeds for {}", points(names, who, lost)), Tone::Quiet)
        }
        Happening::Harmed { who, lost, .. } => says(who, &format!("loses {}", points(names, who, lost)), Tone::Harm),
        Happening::Healed { who, gained, .. } => {
            let gains = if is_healing(rule) { "regains" } else { "gains" };
            says(who, &format!("{gains} {}", points(names, who, gained)), Tone::Plain)
        }
        Happening::Checks(ref check) => {
            // The line above has just named whoever a blow forces to check.
            let first = &story.events[0];
            let is_named = above == Some(check.who) && !TARGETS_SAVES.contains(&first.rule);
            let whose = if is_named { String::new() } else { format!("{}'s ", names.creature(check.who)) };
            (whose + &checks(check), if PUSHING.contains(&first.rule) { Tone::Push } else { Tone::Plain })
        }
        Happening::Rolls { who, purpose: "Rounds", ref rolled, outcome } => {
            let rounds = format!("{} round{}", rolled.total().max(1), if rolled.total() > 1 { "s" } else { "" });
            match outcome {
                "" => (format!("It will last {rounds}."), Tone::Dim),
                state => says(who, &format!("will be {state} for {rounds}"), Tone::Dim),
            }
        }
        Happening::Rolls { who, purpose: "Ability damage", ref rolled, outcome } => {
            says(who, &format!("loses {} {outcome}", rolled.total().max(0)), Tone::Harm)
        }
        Happening::Rolls { who, purpose, ref rolled, outcome } => {
            let tone = if UNEVENTFUL.contains(&outcome) { Tone::Quiet } else { Tone::Plain };
            let and = if outcome.is_empty() { String::new() } else { format!(", and {outcome}") };
            says(who, &format!("rolls {} for {}{and}", rolled.total(), purpose.to_lowercase()), tone)
        }
        Happening::Pushed { who, direction, .. } => says(who, &travel::push(names, story, direction), Tone::Push),
        Happening::Slides { who, to, height, .. } if rule == "teleport" => {
            says(who, &format!("vanishes, and appears at {}", names.spot(who, to, height)), Tone::Plain)
        }
        Happening::Zone { name, squares, on: true, .. } => (
            format!("The {} fills {squares} square{}.", name.to_lowercase(), if squares == 1 { "" } else { "s" }),
            Tone::Plain,
        ),
        Happening::Zone { who, name, .. } if rule == "fog" => {
            says(who, &format!("finds the {} gone", name.to_lowercase()), Tone::Dim)
        }
        Happening::Zone { name, .. } => (format!("The {} is gone.", name.to_lowercase()), Tone::Dim),
        Happening::Slides { who, to, .. } => says(who, &format!("has no room there, and ends up at {to}"), Tone::Plain),
        Happening::Collides { who, with, .. } => {
            let phrase = match with {
                Obstacle::Wall => "slams into a wall".to_owned(),
                Obstacle::Bulk(other) => format!("slams into {}", names.creature(other)),
                Obstacle::Creature(other) => format!("is stopped by {}", names.creature(other)),
                Obstacle::MapEdge => "stops at the edge of the map".to_owned(),
            };
            says(who, &(phrase + &taking), Tone::Push)
        }
        Happening::Falls { who, depth, chasm: true } => {
            says(who, &format!("falls {depth} into the chasm{taking}"), Tone::Grave)
        }
        Happening::Falls { who, depth, .. } => says(who, &format!("falls {depth}{taking}"), Tone::Push),
        Happening::Posture { who, posture: Posture::Prone } => says(who, "falls prone", Tone::Push),
        Happening::Posture { who, posture: Posture::Seated } => says(who, "sits down", Tone::Plain),
        Happening::Posture { who, posture: Posture::Standing } if rule == "stalling" => {
            says(who, "rights itself", Tone::Plain)
        }
        Happening::Posture { who, posture: Posture::Standing } => says(who, "is on its feet", Tone::Plain),
        Happening::Life { who, life, word } => says(
            who,
            &format!("is {word}"),
            if life == Life::Active || word == "stable" { Tone::Plain } else { Tone::Grave },
        ),
        Happening::Condition { who, word, on: true } => says(who, &format!("is {word}"), Tone::Plain),
        // That it comes into sight has a line of its own.
        Happening::Condition { who, word: "hidden", .. } => says(who, "is no longer hidden", Tone::Quiet),
        Happening::Condition { who, word, .. } => says(who, &format!("is no longer {word}"), Tone::Dim),
        Happening::Gains { who, value, to } => {
            says(who, &format!("has {value:+} to {to}").replace('-', "−"), Tone::Plain)
        }
        Happening::Transforms { who, form: 0, .. } => says(who, "takes its own form again", Tone::Plain),
        Happening::Transforms { who, name, .. } => says(who, &format!("takes another form: {name}"), Tone::Plain),
        Happening::Vanishes { who } => says(who, "vanishes", Tone::Plain),
        Happening::Resizes { who, size, at } => says(who, &format!("is now {}, at {at}", size.name()), Tone::Plain),
        Happening::WearsOff { who, name } => {
            (format!("{} wears off {}.", capitalised(name), names.creature(who)), Tone::Dim)
        }
        Happening::Interrupted { who, why } => (format!("{} is stopped. {why}", names.creature(who)), Tone::Plain),
        Happening::Door { who, open } => says(who, door(Some(open)), Tone::Plain),
        Happening::Flame { who, at, deed } => says(who, &format!("{}, at {at}", deed.phrase()), Tone::Plain),
        Happening::Note { who, text } if rule == "combat-reflexes" => says(who, text, Tone::Quiet),
        Happening::Note { who, text } => says(who, text, Tone::Dim),
        Happening::Tells { who, text, target, n } => {
            let tone = if rule == "hiding" { Tone::Quiet } else { Tone::Plain };
            let text = text.replace("{n}", &number(n));
            says(who, &text.replace("{target}", target.map_or("", |target| names.creature(target))), tone)
        }
        Happening::Detail { who, text, .. } => (format!("{}: {text}.", names.creature(who)), Tone::Dim),
        Happening::Offended { who, by } => {
            (format!("That makes enemies of {} and {}.", names.side_of(who), names.side_of(by)), Tone::Plain)
        }
        Happening::Sighted { side, who, was, now, ref glimpse } => {
            sightings::sentence(names, story, side, who, [was, now], glimpse.footprint)
        }
        Happening::Unseen { target, hit } => sightings::blow(names, story, target.zip(hit)),
        Happening::Goal { met: true } => (format!("The goal is met: {}.", names.goal()), Tone::Plain),
        Happening::Goal { .. } => (format!("The goal for {}: {}.", names.side(SideId(0)), names.goal()), Tone::Plain),
        Happening::GameMaster { who, ref deed } => {
            (format!("The game master {}.", intervenes(names, who, deed)), Tone::Plain)
        }
        Happening::End { winner, rounds } => {
            let result = winner.map_or("A draw".to_owned(), |side| format!("Victory for {}", names.side(side)));
            (format!("{result} after {rounds} round{}.", if rounds == 1 { "" } else { "s" }), Tone::Turn)
        }
    }
}

fn intervenes(names: &Names, who: CreatureId, deed: &Intervention) -> String {
    let name = names.creature(who);
    match *deed {
        Intervention::Put { from, to, height } => {
            format!("moves {name} from {from} to {}", names.spot(who, to, height))
        }
        Intervention::Pool { pool, now } => {
            format!("sets {name}'s {} to {}", names.pools(who)[pool].unwrap_or_default().to_lowercase(), number(now))
        }
        Intervention::Dice { purpose, ref rolled } => {
            format!("enters {} for {name}'s {} roll", rolled.total(), purpose.to_lowercase())
        }
    }
}

/// What follows the name of a creature that acts.
fn deed(
    names: &Names,
    story: &Story,
    setting: &Setting,
    who: CreatureId,
    verb: Verb,
    target: Option<CreatureId>,
) -> String {
    let (foe, blow) = (target.map_or("an enemy", |target| names.object(target, setting.it)), setting.blow);
    let shoots = |weapon| names.weapon(who, weapon).missile.is_some();
    let outcome = blow.map(|blow| format!(" and {}", result(blow, ""))).unwrap_or_default();
    match (names.verb(verb), blow) {
        (Verb::Maneuver(maneuver), _) => maneuvers::deed(names, story, blow, who, maneuver, foe),
        (Verb::Charge(_), _) => format!("charges {foe}{outcome}"),
        (Verb::Cast(spell), _) => {
            let creature = target.map(|target| if target == who { "itself" } else { foe }.to_owned());
            let object = creature.or_else(|| story.destination().map(|square| square.to_string()));
            magic::deed(names.power(who, spell), object.as_deref()) + &outcome
        }
        (Verb::Own(own, _), Some(blow)) if !own.deed.contains("{result}") => result(blow, &format!(" {foe}")),
        (Verb::Own(own, number), _) => {
            let deed = numbered(own.deed, number, |id| &names.weapon(who, id).name);
            deed.replace("{result}", &outcome).replace("{target}", foe)
        }
        (_, Some(blow)) => result(blow, &format!(" {foe}")),
        (Verb::Move(gait), _) => {
            let goes = match gait {
                Gait::Walk if story.destination().is_some_and(|end| names.is_afloat(who, end)) => "swims",
                Gait::Walk => "moves",
                Gait::Adjust => "steps",
                Gait::Withdraw => "withdraws",
                Gait::Run => "runs",
                Gait::Squeeze => "squeezes through",
                Gait::Evade => "tumbles",
                Gait::Climb => "climbs",
                Gait::Jump => "jumps",
                Gait::Onward => "springs away",
                Gait::Fly => "flies",
                Gait::Burrow => "burrows",
            };
            goes.to_owned() + &travel::whither(story) + &travel::how_high(names, story, gait)
        }
        (Verb::Attack(weapon) | Verb::FullAttack(weapon), _) if shoots(weapon) => format!("takes aim at {foe}"),
        (Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack, _) => format!("attacks {foe}"),
        (Verb::Choose { nonlethal }, _) => format!("strikes to {}", if nonlethal { "subdue" } else { "kill" }),
        (Verb::Guard, _) => "guards".to_owned(),
        (Verb::Ready(Plan::Attack(weapon)), _) if shoots(weapon) => "readies a shot".to_owned(),
        (Verb::Ready(Plan::Attack(_)), _) => "readies an attack".to_owned(),
        (Verb::Ready(Plan::FullAttack(_)), _) => "readies a full attack".to_owned(),
        (Verb::Ready(Plan::AttacksLeft), _) => "readies the rest of its attacks".to_owned(),
        (Verb::Ready(Plan::Cast(spell)), _) => format!("readies {}", lowered(names.power(who, spell).spell.name)),
        (Verb::Ready(Plan::Charge(_)), _) => "readies a charge".to_owned(),
        (Verb::Ready(Plan::Move(to)), _) => to.map_or("readies a move".into(), |to| format!("readies a move to {to}")),
        (Verb::TotalDefense, _) => "goes on total defense".to_owned(),
        (Verb::Delay, _) => format!("delays until {foe} has acted"),
        (Verb::SlipBonds, _) if story.is_a_formality() => "beats at the flames".to_owned(),
        (Verb::SlipBonds, _) => "struggles with its bonds".to_owned(),
        (Verb::DropBurden, _) => "drops its burden".to_owned(),
        (Verb::StandUp, _) if story.interrupted() => "tries to stand".to_owned(),
        (Verb::StandUp, _) => "stands up".to_owned(),
        (Verb::DropProne, _) => "drops prone".to_owned(),
        (Verb::Wield(weapon), _) => format!("draws its {}", names.weapon(who, weapon).name.to_lowercase()),
        (Verb::Reload, _) if story.interrupted() => "tries to reload".to_owned(),
        (Verb::Reload, _) => "reloads".to_owned(),
        (Verb::UseDoor, _) => door(story.door_opened()).to_owned(),
        (Verb::EndTurn, _) => "ends its turn".to_owned(),
    }
}

fn reacts(
    names: &Names,
    story: &Story,
    setting: &Setting,
    who: CreatureId,
    target: CreatureId,
    reaction: Reaction,
) -> String {
    let does = |verb, target| deed(names, story, setting, who, verb, target);
    match reaction {
        Reaction::Opportunity { .. } => strikes(names, setting, target),
        Reaction::Own(own) => format!("{}, and {}", own.told, strikes(names, setting, target)),
        Reaction::Readied(plan) => {
            let does = match plan {
                Plan::Move(_) => does(Verb::Move(Gait::Walk), None),
                Plan::Cast(spell) => {
                    does(Verb::Cast(spell), (names.power(who, spell).spell.shape != Shape::Caster).then_some(target))
                }
                Plan::Charge(weapon) => does(Verb::Charge(weapon), Some(target)),
                _ => strikes(names, setting, target),
            };
            format!("is ready, and {does}")
        }
    }
}

fn strikes(names: &Names, setting: &Setting, target: CreatureId) -> String {
    let object = format!(" {}", names.object(target, setting.it));
    setting.blow.map_or_else(|| format!("attacks{object}"), |blow| result(blow, &object))
}

/// `object` is empty, or a name with a space before it.
fn result(blow: &Outcome, object: &str) -> String {
    let hits = if blow.critical { "critically hits" } else { "hits" };
    let count = if blow.attacks > 1 { format!(" ({} of {})", blow.hits, blow.attacks) } else { String::new() };
    match (blow.hits, blow.attacks, blow.damage) {
        (0, 1, _) => format!("misses{object}"),
        (0, 2, _) => format!("misses{object} twice"),
        (0, attacks, _) => format!("misses{object} {attacks} times"),
        _ if blow.is_harmless() => format!("{hits}{object}{count}, but does no harm"),
        (.., None | Some(0)) => format!("{hits}{object}{count}"),
        (.., Some(damage)) => format!("{hits}{object} for {damage}{count}"),
    }
}

fn checks(check: &Check) -> String {
    let (total, dc) = (number(check.die + check.bonus.total()), number(check.dc.total()));
    format!("{} {total} vs {dc}: {}.", capitalised(check.name), check.outcome)
}

fn door(opened: Option<bool>) -> &'static str {
    match opened {
        Some(true) => "opens a door",
        Some(false) => "shuts a door",
        None => "reaches for a door",
    }
}
