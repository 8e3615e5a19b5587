//! A yes-or-no question in the middle of an action, with what is at stake.

use crate::battle::{Battle, Payment, Plan, Prompt, PromptKind, Provocation, Sequel};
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
    let name = |other| who.other(other).name();
    let ask = |question: &str, stakes: &str, [yes, no]: [&'static str; 2], key| {
        let title = format!("{}: {question}", who.name());
        PromptText { title, stakes: stakes.to_owned(), yes, no, key }
    };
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
            let stakes = format!("{} {lapse}{hope}.\n{cost}", name(target));
            ask("attack of opportunity?", &stakes, ["Attack", "Let it pass"], key)
        }
        PromptKind::Readied { target, plan } => {
            let (foe, held) = (name(target), who.rules().wording().held);
            let (what, yes) = match plan {
                Plan::Attack(weapon) => (format!("{} attack", who.weapon(weapon).name.to_lowercase()), "Attack"),
                Plan::FullAttack(_) => ("full attack".to_owned(), "Attack"),
                Plan::AttacksLeft => {
                    let stakes = "Attacks are left of the readied full attack.\nAn enemy on the move gets only one.";
                    return ask(&format!("attack {foe}?"), stakes, ["Attack", "Not this one"], "readied");
                }
                Plan::Cast(spell) => (who.power(spell).spell.name.to_lowercase(), "Cast"),
                Plan::Charge(_) => ("charge".to_owned(), "Charge"),
                Plan::Move(to) => (to.map_or("move".to_owned(), |to| format!("move to {to}")), "Move"),
            };
            let stakes = format!("{foe} has set off the {held} {what}.\nIf you wait, it stays {held}.");
            ask(&format!("use the {held} action?"), &stakes, [yes, "Wait"], "readied")
        }
        PromptKind::Balance { dc, bonus, fallen, standing, hazard } => {
            let (pass, fail) = (pushed(standing, hazard[1]), pushed(fallen, hazard[0]));
            let stakes = format!(
                "Balance {bonus:+} against DC {dc}.\nPass: on your feet, {pass}.\nFail or decline: prone, {fail}."
            );
            ask("try Balance?", &stakes, ["Try Balance", "Fall prone"], "balance")
        }
        PromptKind::SpringUp { attacker, ranged, dc, bonus } => {
            let stakes = format!(
                "{} is about to attack. Reflex {bonus:+} against DC {dc} to be on your feet first.\n{}",
                name(attacker),
                if ranged { "A low target is harder to shoot." } else { "It costs no action, and provokes nobody." }
            );
            let key = if ranged { "spring-up-shot" } else { "spring-up" };
            ask("try to spring up?", &stakes, ["Spring up", "Stay down"], key)
        }
        PromptKind::Cleave { target } => {
            let stakes = "Dropping an enemy earns one more attack, for nothing.\n\
                          If not this one, any other within reach is offered.";
            ask(&format!("cleave into {}?", name(target)), stakes, ["Cleave", "Not this one"], "cleave")
        }
        PromptKind::Dive { left, diving } => {
            let stakes = format!(
                "The bottom is {left} below.\n\
                 A dive falls 2,000 ft a round instead of 1,000, and landing in one doubles the damage."
            );
            ask(if diving { "stay in the dive?" } else { "dive?" }, &stakes, ["Dive", "Fall flat"], "dive")
        }
        PromptKind::CastDefensively { dc, bonus } => {
            let stakes = format!(
                "Concentration {bonus:+} against DC {dc}.\nPass: the spell provokes nobody.\nFail: the spell is lost.\n\
                 Decline: an enemy may strike first, and damage can lose the spell."
            );
            ask("cast defensively?", &stakes, ["Cast defensively", "Take the risk"], "cast-defensively")
        }
        PromptKind::Repair { target, vitality, wounds } => {
            let (left, key) = match vitality {
                0.. => (format!("vitality {vitality}"), "repair"),
                _ => {
                    (format!("{} more pain than it has vitality for, which forces a save", -vitality), "repair-in-pain")
                }
            };
            let stakes =
                format!("Each wound costs 10 vitality.\nWith this one it would have wounds {wounds}, and {left}.");
            ask(&format!("restore another of {}'s wounds?", name(target)), &stakes, ["One more", "Stop here"], key)
        }
        PromptKind::Maneuver(Sequel::Follow { target, shove, farthest }) => {
            let stakes = format!(
                "Go with {} and it is pushed up to {farthest}. You stop short of any drop.\n\
                 Stay, and it is pushed up to {shove}.",
                name(target)
            );
            ask("follow through?", &stakes, ["Follow", "Stay"], "follow")
        }
        PromptKind::Maneuver(Sequel::Grab { target }) => {
            let stakes =
                "The hit earns a free grapple check.\nIn a grapple you threaten nobody and cannot dodge the others.";
            ask(&format!("grab {}?", name(target)), stakes, ["Grab", "Let it be"], "grab")
        }
        PromptKind::Maneuver(Sequel::LetGo(weapon)) => {
            let question = format!("let go of the {}?", who.weapon(weapon).name.to_lowercase());
            let stakes = "Your trip has been turned against you.\nDrop the weapon and you keep your feet.";
            ask(&question, stakes, ["Drop it", "Fall prone"], "let-go")
        }
        PromptKind::MidAir(spell) => {
            let stakes = "This round of the fall leaves time for one standard action.";
            ask(
                &format!("use {} on the way down?", who.power(spell).spell.name),
                stakes,
                ["Use it", "Not this"],
                "mid-air",
            )
        }
        PromptKind::Own { words, target, .. } => {
            let filled = |text: &str| text.replace("{target}", target.map_or("", name));
            ask(&filled(words.title), &filled(words.stakes), [words.yes, words.no], words.key)
        }
        PromptKind::Draw => {
            let stakes = "For ten rounds nobody has been hurt and no side has gained ground.";
            PromptText { title: "Call it a draw?".to_owned(), ..ask("", stakes, ["Call a draw", "Fight on"], "draw") }
        }
    }
}

fn pushed(distance: Feet, hazard: bool) -> String {
    match (distance, hazard) {
        (Feet(0), _) => "where you are".to_owned(),
        (_, true) => format!("pushed {distance}, into a fall or a collision"),
        (_, false) => format!("pushed {distance}"),
    }
}
