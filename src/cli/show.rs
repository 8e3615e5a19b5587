//! `show`: a creature's sheet under the rules.

use std::io::{self, Write};

use clap::{Args, ValueHint};
use serde_json::{Value, json};

use super::failure::Failure;
use super::{import, own_kinds};
use crate::battle::{CreatureId, Fighter, Section, Stat};
use crate::content::undnd::{MULTIPLIERS, Member, encounter_size, party_strength};
use crate::content::{Creature, Library, Rules, Save, Speeds, Surroundings};
use crate::rules;

const ONLY: CreatureId = CreatureId(0);
const PROSE_WIDTH: usize = 72;

/// Print a creature's sheet under the rules
#[derive(Args)]
pub struct Show {
    /// A kind such as hill-giant, a content file or an encounter file [default: list the kinds]
    #[arg(value_name = "KIND-OR-FILE", value_hint = ValueHint::FilePath)]
    what: Option<String>,
    /// The ruleset whose kinds are meant: d20, undnd or fifth. A file names its own
    #[arg(long, value_name = "RULESET", default_value = "d20")]
    rules: Rules,
    /// Instead, say how many of it a party meets: its levels, as in 3,3,4+,2- with + for strong and - for weak
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', requires = "what")]
    party: Vec<Member>,
    /// Print each creature as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let library = own_kinds::library().of(self.rules);
        let Some(what) = &self.what else { return Ok(self.list(out, &library)?) };
        let (creatures, own) =
            library.find_creatures(what).map_err(|found| import::comes_first(what.as_ref()).unwrap_or(found))?;
        own_kinds::tell(&own);
        for (place, creature) in creatures.into_iter().enumerate() {
            if !self.party.is_empty() {
                write_sizes(out, &creature, &self.party, self.json)?;
                continue;
            }
            let battle = rules::alone(creature);
            if self.json {
                writeln!(out, "{}", as_json(battle.fighter(ONLY)))?;
            } else {
                write!(out, "{}", if place > 0 { "\n\n" } else { "" })?;
                write_sheet(out, battle.fighter(ONLY))?;
            }
        }
        Ok(())
    }

    fn list(&self, out: &mut impl Write, library: &Library) -> io::Result<()> {
        let width = library.creatures().map(|creature| creature.kind.chars().count()).max().unwrap_or(0);
        for creature in library.creatures() {
            let Creature { kind, name, size, creature_type, .. } = &**creature;
            if self.json {
                writeln!(out, "{}", json!({ "kind": kind, "name": name, "size": size }))?;
            } else {
                writeln!(out, "{kind:width$}  {name}, {} {}", size.name(), creature_type.name().to_lowercase())?;
            }
        }
        own_kinds::tell(&library.own_among(library.creatures().map(|creature| &*creature.kind)));
        Ok(())
    }
}

fn as_json(who: Fighter) -> Value {
    let card = who.rules().card(who);
    let number = |label: &str| card.stats.iter().find(|stat| stat.label == label).and_then(|stat| stat.number);
    let pools = || who.pools().into_iter().flatten();
    let [vitality, wounds] =
        ["Vitality", "Wounds"].map(|name| pools().find(|pool| pool.name == name).map(|pool| pool.max));
    let stat = |stat: &Stat| {
        let Stat { label, text, number, derivation, rule } = stat;
        json!({ "label": label, "text": text, "number": number, "derivation": derivation, "rule": rule })
    };
    let section = |section: &Section| (section.title, section.stats.iter().map(stat).collect::<Value>());
    let sheet = who.rules().sheet(who);
    let on_land = Some(("land", who.rules().speed(who))).filter(|(_, feet)| feet.0 > 0);
    let speeds = on_land.into_iter().chain(Speeds { fly: who.fly_speed(), ..who.creature().speeds }.listed());
    let mut all = json!({
        "kind": who.creature().kind,
        "name": who.name(),
        "rules": who.creature().rules().key(),
        "size": who.size(),
        "vitality": vitality,
        "wounds": wounds,
        "pools": pools().map(|pool| (pool.name.to_lowercase(), pool.max)).collect::<Value>(),
        "defense": number("Defense").or(number("AC")),
        "dr": number("DR"),
        "speeds": speeds.map(|(key, feet)| (key, feet.0)).collect::<Value>(),
        "senses": who.creature().senses.ranges().map(|(key, feet)| (key, feet.0)).collect::<Value>(),
        "not_played": who.creature().not_played(Surroundings::ANY),
        "sheet": sheet.iter().map(section).collect::<Value>(),
    });
    if who.creature().rules() == Rules::D20 {
        let total = |save: Save| {
            sheet.iter().flat_map(|it| &it.stats).rfind(|it| it.label == save.name() && it.number.is_some())?.number
        };
        all["base_attack"] = json!(who.creature().d20().base_attack);
        all["saves"] = ["fort", "ref", "will"].into_iter().zip(Save::ALL.map(total)).collect();
    }
    all
}

fn write_sheet(out: &mut impl Write, who: Fighter) -> io::Result<()> {
    writeln!(out, "{}\n{}", who.name(), who.rules().card(who).subtitle)?;
    for Section { title, stats } in who.rules().sheet(who) {
        writeln!(out, "\n{title}")?;
        let labels = stats.iter().map(|stat| stat.label.chars().count()).max().unwrap_or(0);
        let is_prose = |derivation: &str| derivation.ends_with('.');
        let derived = stats.iter().filter(|stat| !stat.derivation.is_empty() && !is_prose(&stat.derivation));
        let texts = derived.map(|stat| stat.text.chars().count()).max().unwrap_or(0);
        for Stat { label, text, derivation, .. } in &stats {
            let (beside, below) = if is_prose(derivation) { ("", &**derivation) } else { (&**derivation, "") };
            writeln!(out, "{}", format!("  {label:labels$}  {text:texts$}  {beside}").trim_end())?;
            wrapped(below).iter().try_for_each(|line| writeln!(out, "  {:labels$}    {line}", ""))?;
        }
    }
    Ok(())
}

fn wrapped(prose: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in prose.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < PROSE_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// How many of the creature a party meets.
fn write_sizes(out: &mut impl Write, creature: &Creature, party: &[Member], as_json: bool) -> Result<(), Failure> {
    let (name, strength) = (&creature.name, party_strength(party));
    let Some(worth) = creature.xp_value() else {
        return Err(Failure::Refused(format!("--party: {name} has no XP value or challenge rating.")));
    };
    let rows = MULTIPLIERS.map(|(faces, sort, _)| (encounter_size(party, worth, *faces.start()), faces, sort));
    if as_json {
        let sizes: Value = rows.iter().map(|(count, _, sort)| (*sort, *count)).collect();
        return Ok(writeln!(out, "{}", json!({ "kind": creature.kind, "strength": strength, "sizes": sizes }))?);
    }
    writeln!(out, "{name} ({worth} XP) against a party of strength {strength}\n\n  d10  Encounter    Number")?;
    for (count, faces, sort) in rows {
        let (first, last) = faces.into_inner();
        let faces = if first == last { first.to_string() } else { format!("{first}-{last}") };
        writeln!(out, "  {faces:3}  {sort:11}  {}", if count == 0 { "a sighting".into() } else { count.to_string() })?;
    }
    Ok(())
}
