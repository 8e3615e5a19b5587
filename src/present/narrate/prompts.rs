//! A yes-or-no question in the middle of an action, with what is at stake.

use crate::battle::{Battle, Blank, Fighter, Plan, Prompt, PromptKind};
use crate::content::lowered;
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PromptText {
    pub title: String,
    /// A few sentences, one a line. The first is what a player must know besides the odds.
    pub stakes: String,
    pub yes: &'static str,
    pub no: &'static str,
    /// The same for all prompts that one standing answer should settle.
    pub key: &'static str,
}

pub fn prompt(battle: &Battle, prompt: &Prompt) -> PromptText {
    let who = battle.fighter(prompt.who);
    let name = |other| who.name_for(other);
    let ask = |question: &str, stakes: &str, [yes, no]: [&'static str; 2], key| {
        let title = format!("{}: {question}", who.name());
        PromptText { title, stakes: stakes.to_owned(), yes, no, key }
    };
    match prompt.kind {
        PromptKind::Opportunity { target, provocation, payment, key, .. } => {
            let stakes = format!("{} {}. The attack {}.", name(target), provocation.shown, payment.shown);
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
                Plan::Cast(spell) => (lowered(who.power(spell).spell.name), "Cast"),
                Plan::Charge(_) => ("charge".to_owned(), "Charge"),
                Plan::Move(to) => (to.map_or("move".to_owned(), |to| format!("move to {to}")), "Move"),
            };
            let stakes = format!("{foe} has set off the {held} {what}. If you wait, it stays {held}.");
            ask(&format!("use the {held} action?"), &stakes, [yes, "Wait"], "readied")
        }
        PromptKind::KeepFeet { dc, bonus, fallen, standing, hazard } => {
            let (pass, fail) = (pushed(standing, hazard[1]), pushed(fallen, hazard[0]));
            let stakes =
                format!("Pass: on your feet, {pass}. Otherwise: prone, {fail}.\nBalance {bonus:+} against DC {dc}.");
            ask("try Balance?", &stakes, ["Try Balance", "Fall prone"], "balance")
        }
        PromptKind::Own { words, target, blanks, .. } => {
            let [first, second] = blanks.map(|blank| blank.map(|it| spelled(who, it)).unwrap_or_default());
            let target = target.map_or("", name);
            let filled = |text: &str| text.replace("{0}", &first).replace("{1}", &second).replace("{target}", target);
            ask(&filled(words.title), &filled(words.stakes), [words.yes, words.no], words.key)
        }
        PromptKind::Draw => {
            let stakes = "For ten rounds nobody has been hurt and no side has gained ground.";
            PromptText { title: "Call it a draw?".to_owned(), ..ask("", stakes, ["Call a draw", "Fight on"], "draw") }
        }
    }
}

fn spelled(who: Fighter, blank: Blank) -> String {
    match blank {
        Blank::Number(number) => number.to_string(),
        Blank::Bonus(bonus) => format!("{bonus:+}"),
        Blank::Distance(feet) => feet.to_string(),
        Blank::Weapon(weapon) => who.weapon(weapon).name.to_lowercase(),
        Blank::Spell(spell) => who.power(spell).spell.name.to_owned(),
    }
}

fn pushed(distance: Feet, hazard: bool) -> String {
    match (distance, hazard) {
        (Feet(0), _) => "where you are".to_owned(),
        (_, true) => format!("pushed {distance}, into a fall or a collision"),
        (_, false) => format!("pushed {distance}"),
    }
}
