//! A yes-or-no question in the middle of an action, with what is at stake.

use crate::battle::{Battle, Fighter, Payment, Plan, Prompt, PromptKind, Provocation};
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PromptText {
    pub title: String,
    /// A few sentences, one a line.
    pub stakes: String,
    pub yes: &'static str,
    pub no: &'static str,
    /// The same for all prompts that one standing answer should settle.
    pub key: &'static str,
}

pub fn prompt(battle: &Battle, prompt: &Prompt) -> PromptText {
    let who = battle.fighter(prompt.who);
    let name = who.name();
    match prompt.kind {
        PromptKind::Opportunity { target, provocation, payment } => {
            let lapse = match provocation {
                Provocation::Moving => "is leaving a threatened square",
                Provocation::Shooting => "is about to shoot",
                Provocation::Standing => "is getting up",
                Provocation::Loading => "is reloading",
                Provocation::Casting => "is casting a spell",
                Provocation::Drinking => "is drinking a potion",
                Provocation::Maneuver => "is closing in for a maneuver",
                Provocation::Unarmed => "is striking bare-handed",
                Provocation::Stooping => "is stooping",
            };
            let (cost, key) = match payment {
                Payment::Guard => ("The attack uses up the guard.", "opportunity"),
                Payment::NextMove => ("The attack costs next turn's move action.", "opportunity-on-credit"),
                Payment::ReadiedMove => ("The attack costs the readied move.", "opportunity-for-readied"),
                Payment::ReadiedAttack => ("The attack costs the last readied attack.", "opportunity-for-readied"),
                Payment::AlreadyPaid => ("The attack is already paid for.", "opportunity"),
                Payment::Reaction => ("The attack uses up this round's reaction.", "opportunity"),
                Payment::Free => ("The attack costs nothing.", "opportunity"),
            };
            let hope = if payment == Payment::Reaction { "" } else { ", and a wounding blow may stop it" };
            PromptText {
                title: format!("{name}: attack of opportunity?"),
                stakes: format!("{} {lapse}{hope}.\n{cost}", who.other(target).name()),
                yes: "Attack",
                no: "Let it pass",
                key,
            }
        }
        PromptKind::Readied { target, plan } => readied(who, who.other(target).name(), plan),
        PromptKind::Balance { dc, bonus, fallen, standing, hazard } => PromptText {
            title: format!("{name}: try Balance?"),
            stakes: format!(
                "Balance {bonus:+} against DC {dc}.\nPass: on your feet, {}.\nFail or decline: prone, {}.",
                pushed(standing, hazard[1]),
                pushed(fallen, hazard[0])
            ),
            yes: "Try Balance",
            no: "Fall prone",
            key: "balance",
        },
        PromptKind::SpringUp { attacker, ranged, dc, bonus } => PromptText {
            title: format!("{name}: try to spring up?"),
            stakes: format!(
                "{} is about to attack. Reflex {bonus:+} against DC {dc} to be on your feet first.\n{}",
                who.other(attacker).name(),
                if ranged { "A low target is harder to shoot." } else { "It costs no action, and provokes nobody." }
            ),
            yes: "Spring up",
            no: "Stay down",
            key: if ranged { "spring-up-shot" } else { "spring-up" },
        },
        PromptKind::Cleave { target } => PromptText {
            title: format!("{name}: cleave into {}?", who.other(target).name()),
            stakes: "Dropping an enemy earns one more attack, for nothing.\nIf not this one, any other within reach is offered.".to_owned(),
            yes: "Cleave",
            no: "Not this one",
            key: "cleave",
        },
        PromptKind::Dive { left, diving } => PromptText {
            title: format!("{name}: {}?", if diving { "stay in the dive" } else { "dive" }),
            stakes: format!(
                "The bottom is {left} below.\nA dive falls 2,000 ft a round instead of 1,000, and landing in one doubles the damage."
            ),
            yes: "Dive",
            no: "Fall flat",
            key: "dive",
        },
        PromptKind::CastDefensively { dc, bonus } => super::magic::defensively(name, dc, bonus),
        PromptKind::Repair { target, vitality, wounds } => {
            super::magic::repair(name, who.other(target).name(), vitality, wounds)
        }
        PromptKind::Maneuver(sequel) => super::maneuvers::prompt(who, sequel),
        PromptKind::MidAir(spell) => PromptText {
            title: format!("{name}: use {} on the way down?", who.power(spell).spell.name),
            stakes: "This round of the fall leaves time for one standard action.".to_owned(),
            yes: "Use it",
            no: "Not this",
            key: "mid-air",
        },
        PromptKind::Own { words, target, .. } => {
            let filled = |text: &str| text.replace("{target}", target.map_or("", |target| who.other(target).name()));
            let title = format!("{name}: {}", filled(words.title));
            PromptText { title, stakes: filled(words.stakes), yes: words.yes, no: words.no, key: words.key }
        }
        PromptKind::Draw => PromptText {
            title: "Call it a draw?".to_owned(),
            stakes: "For ten rounds nobody has been hurt and no side has gained ground.".to_owned(),
            yes: "Call a draw",
            no: "Fight on",
            key: "draw",
        },
    }
}

fn readied(who: Fighter, foe: &str, plan: Plan) -> PromptText {
    let (what, yes) = match plan {
        Plan::Attack(weapon) => (format!("{} attack", who.weapon(weapon).name.to_lowercase()), "Attack"),
        Plan::FullAttack(_) => ("full attack".to_owned(), "Attack"),
        Plan::AttacksLeft => {
            return PromptText {
                title: format!("{}: attack {foe}?", who.name()),
                stakes: "Attacks are left of the readied full attack.\nAn enemy on the move gets only one.".to_owned(),
                yes: "Attack",
                no: "Not this one",
                key: "readied",
            };
        }
        Plan::Cast(spell) => (who.power(spell).spell.name.to_lowercase(), "Cast"),
        Plan::Charge(_) => ("charge".to_owned(), "Charge"),
        Plan::Move(to) => (to.map_or("move".to_owned(), |to| format!("move to {to}")), "Move"),
    };
    let held = who.rules().wording().held;
    PromptText {
        title: format!("{}: use the {held} action?", who.name()),
        stakes: format!("{foe} has set off the {held} {what}.\nIf you wait, it stays {held}."),
        yes,
        no: "Wait",
        key: "readied",
    }
}

fn pushed(distance: Feet, hazard: bool) -> String {
    match (distance, hazard) {
        (Feet(0), _) => "where you are".to_owned(),
        (_, true) => format!("pushed {distance}, into a fall or a collision"),
        (_, false) => format!("pushed {distance}"),
    }
}
