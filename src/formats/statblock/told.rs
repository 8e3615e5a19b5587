//! The figures that a passage tells of one ability.

use super::figures::{ABILITY_KEYS, number};
use super::qualities::energy;
use crate::content::{Entries, Status};
use crate::dice::Dice;

/// More rounds than a fight has.
const HOURS: &str = "600";

/// Each list is in the order of the passage.
#[derive(Default)]
pub struct Told {
    /// In lower case.
    pub text: String,
    /// These three are effects, as a file writes them.
    pub damage: Vec<Entries>,
    pub scores: Vec<Entries>,
    pub levels: Vec<Entries>,
    pub rounds: Vec<String>,
    pub recharge: Vec<String>,
    /// Those of damage and of durations, as they are written here.
    pub dice: Vec<String>,
}

fn count(word: &str) -> Option<Dice> {
    let named = ["one once", "two twice", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match named.iter().position(|words| words.split(' ').any(|it| it == word)) {
        Some(place) => (place + 1).to_string().parse().ok(),
        None => word.replace(' ', "").parse().ok().filter(|dice: &Dice| (1..=5000).contains(&dice.most())),
    }
}

impl Told {
    pub fn read(text: &str) -> Told {
        let mut told = Told { text: text.to_lowercase(), ..Told::default() };
        // What a victim must deal to get free, and when a disease shows, are not what the ability does.
        let idle = pattern!(r"deal\w* \d+ points of damage to the|incubation period \w+ \w+|24 hours|temporary hit");
        let text = idle.replace_all(&told.text, "; ").into_owned();
        let amount = pattern!(r"\b(\d+d\d+(?: ?[+-] ?\d+\b)?|\d+|one|two|three|four|five|ten)\b");
        let unit = pattern!(r"^ ?(?:extra )?(points? of )?(?:permanent |temporary |extra )?([a-z]*) ?([a-z]*)");
        for found in amount.find_iter(&text) {
            let (Some(dice), Some(unit)) = (count(found.as_str()), unit.captures(&text[found.end()..])) else {
                continue;
            };
            let (before, word, mut effect) = (&text[..found.start()], &unit[2], Entries::default());
            let is_points = dice.count > 0 || unit.get(1).is_some();
            let ability =
                pattern!(r"^(str(ength)?|dex(terity)?|con(stitution)?|int(elligence)?|wis(dom)?|cha(risma)?)$");
            if ability.is_match(word) && !before.ends_with(['+', '-']) && !before.ends_with("dc ") {
                let key = if &unit[3] == "drain" { "ability_drain" } else { "ability_damage" };
                told.scores.push(effect.text(key, dice).text("to", &word[..3]).clone());
            } else if word == "negative" && unit[3].starts_with("level") && !before.ends_with("each ") {
                told.levels.push(effect.text("negative_levels", dice).clone());
            } else if let Some(rounds) = in_rounds(dice, word) {
                let list = if before.ends_with("every ") { &mut told.recharge } else { &mut told.rounds };
                list.extend((dice.count > 0 || pattern!("(every|for|lasts) $").is_match(before)).then_some(rounds));
                continue;
            } else if is_points {
                effect.text("damage", dice);
                let kind = energy(&word.replace("crushing", "bludgeoning"));
                kind.iter().for_each(|kind| _ = effect.text("type", kind.name()));
                effect.set_unless("nonlethal", word == "nonlethal", false);
                told.damage.push(effect);
            } else {
                continue;
            }
            told.dice.extend((dice.count > 0).then(|| dice.to_string()));
        }
        told
    }

    /// The first group that matched, each time that the pattern does, if it is a number from 1 to `most`.
    fn numbers(&self, pattern: &regex_lite::Regex, most: i32) -> Vec<i32> {
        let first = |found: regex_lite::Captures| count(found.iter().skip(1).flatten().next()?.as_str());
        let mut all: Vec<_> = pattern.captures_iter(&self.text).filter_map(first).map(|it| it.most()).collect();
        all.retain(|&number| number <= most);
        all.dedup();
        all
    }

    pub fn dcs(&self) -> Vec<i32> {
        // Neither a skill's DC nor one that starts a formula.
        let other = pattern!(r"dc \d+ (\+|heal|spot|listen|escape|strength|caster|survival|search)|check \(dc \d+");
        let rest = Told { text: other.replace_all(&self.text, "").into_owned(), ..Told::default() };
        rest.numbers(pattern!(r"\bdc(?: is)?:? ?(\d+)"), 100)
    }

    pub fn escape(&self) -> Vec<i32> {
        self.numbers(pattern!(r"dc (\d+) escape artist|escape artist check \(dc (\d+)"), 100)
    }

    pub fn cut_out(&self) -> Vec<i32> {
        self.numbers(pattern!(r"deal\w* (\d+) points of damage to the"), 1000)
    }

    pub fn defense(&self) -> Vec<i32> {
        self.numbers(pattern!(r"\b(?:ac|armor class) (\d+)"), 100)
    }

    pub fn bonus(&self) -> Vec<i32> {
        self.numbers(pattern!(r"(?:^| )\+(\d+)\b"), 100)
    }

    pub fn caster_level(&self) -> Vec<i32> {
        self.numbers(pattern!(r"(?:caster|manifester) level:? (\d+)"), 100)
    }

    /// In a day, or in an hour, which is as often in one fight.
    pub fn uses(&self) -> Vec<i32> {
        self.numbers(pattern!(r"(\d+) ?/ ?day|(\w+)(?: times)? (?:per|a|each) (?:day|hour|week)"), 100)
    }

    /// Of an area, or else of a range.
    pub fn feet(&self) -> Vec<i32> {
        let area = pattern!(concat!(
            r"(\d+)[ -]?(?:foot|feet|ft\.?)[ -](?:cone|line|radius|spread|burst|cube|long)|",
            r"(?:cone|line|radius)\b[a-z ]{0,30} (\d+) (?:feet|ft)"
        ));
        let found = squares(self.numbers(area, 400));
        if found.is_empty() { self.range() } else { found }
    }

    pub fn range(&self) -> Vec<i32> {
        squares(self.numbers(pattern!(r"(?:within|range|range of|up to|out to) (\d+) (?:feet|ft)"), 400))
    }

    pub fn increment(&self) -> Vec<i32> {
        squares(self.numbers(pattern!(r"increment (?:is |of )?(\d+) (?:feet|ft)"), 1000))
    }

    pub fn shape(&self) -> Option<&str> {
        let area = pattern!(r"\b(cone|cube)\b|\b(line)\b(?: of [^s]|[^ ]| [^o])").captures(&self.text);
        let area = area.and_then(|found| found.get(1).or(found.get(2))).map(|word| word.as_str());
        area.or(pattern!(r"radius|spread|burst|within \d").is_match(&self.text).then_some("burst"))
    }

    pub fn save(&self) -> Option<&str> {
        let found = pattern!(r"\b(fortitude|reflex|will) (?:sav|dc|half|neg|\()").captures(&self.text)?;
        Some(found.get(1)?.as_str())
    }

    /// The place of the ability behind its DC.
    pub fn basis(&self) -> Option<usize> {
        let found = pattern!(r"\b(str|dex|con|int|wis|cha)[a-z]+[ -]based").captures(&self.text)?;
        ABILITY_KEYS.iter().position(|key| *key == &found[1])
    }

    /// What befalls whoever fails the save.
    pub fn condition(&self) -> Option<Status> {
        let mut named = pattern!(r"\bor (?:be|become|fall)s? (?:permanently )?(\w+)").captures_iter(&self.text);
        let status = named.find_map(|found| Status::ALL.into_iter().find(|it| it.name() == &found[1]));
        status.or(pattern!(r"turn\w* (\w+ )?to stone").is_match(&self.text).then_some(Status::Petrified))
    }

    pub fn attack_bonus(&self) -> Option<i32> {
        number(&pattern!(r"attack bonus ([+-]\d\d?)\b").captures(&self.text)?[1]).filter(|&bonus| bonus > -50)
    }
}

fn squares(feet: Vec<i32>) -> Vec<i32> {
    feet.into_iter().map(|feet| (feet / 5 * 5).max(5)).collect()
}

fn in_rounds(dice: Dice, unit: &str) -> Option<String> {
    match unit.trim_end_matches('s') {
        "round" => Some(dice.to_string()),
        "minute" if dice.most() < 60 && dice.count <= 10 => {
            Some(Dice { count: dice.count * 10, plus: dice.plus.checked_mul(10)?, ..dice }.to_string())
        }
        "minute" | "hour" | "day" | "week" => Some(HOURS.to_owned()),
        _ => None,
    }
}
