//! `bestiary`: the monsters that suit, with what is not played of each, and how each fares against a party of its rating.

use std::collections::BTreeSet;
use std::io::Write;
use std::num::NonZero;

use clap::Args;
use serde_json::json;

use super::failure::Failure;
use super::own_kinds;
use crate::campaign::bestiary::{Filter, Trial, abilities};
use crate::content::{ChallengeRating, Creature, CreatureType, Habitat, Rules, Surroundings, UnknownWord, choose};
use crate::platform::parallel;

/// List the monsters that suit, or try each against a party of its rating
#[derive(Args)]
pub struct Bestiary {
    /// Only these kinds [default: all that have a challenge rating]
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    /// The ruleset whose kinds are meant: d20 or fifth
    #[arg(long, value_name = "RULESET", default_value = "d20")]
    rules: Rules,
    /// A challenge rating, or a range such as 1/2-4
    #[arg(long, value_parser = ratings)]
    rating: Option<[ChallengeRating; 2]>,
    /// Such as undead or "magical beast"
    #[arg(long = "type", value_name = "TYPE", value_parser = |word: &str| named("a type", word, &CreatureType::NAMED))]
    creature_type: Option<CreatureType>,
    /// Such as forest or underground
    #[arg(long, value_parser = |word: &str| named("a terrain", word, &Habitat::NAMED))]
    terrain: Option<Habitat>,
    /// Part of an ability's name, or of what it does
    #[arg(long, value_name = "WORDS", default_value = "", hide_default_value = true)]
    ability: String,
    /// Fight so many times with each
    #[arg(long, value_name = "RUNS", value_parser = clap::value_parser!(u64).range(1..=100_000))]
    trial: Option<u64>,
    /// Instead, print the encounter of the first one's trial, to run or to play
    #[arg(long, conflicts_with_all = ["trial", "json"])]
    encounter: bool,
    /// For the trials
    #[arg(long, default_value = "1")]
    seed: u64,
    /// For the trials [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<u8>>,
    /// Print each creature as a line of JSON
    #[arg(long)]
    json: bool,
}

fn named<T: Copy>(what: &str, word: &str, all: &[(&str, T)]) -> Result<T, UnknownWord> {
    choose(what, word, all.iter().copied())
}

fn ratings(text: &str) -> Result<[ChallengeRating; 2], &'static str> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    let ends: [ChallengeRating; 2] = [lowest.trim().parse()?, highest.trim().parse()?];
    if ends[0].thousandths() > ends[1].thousandths() { Err("the lower rating comes first") } else { Ok(ends) }
}

impl Bestiary {
    pub fn run(self, out: &mut (impl Write + Send)) -> Result<(), Failure> {
        if self.rules == Rules::Undnd {
            return Err(Failure::Refused(
                "undnd has no challenge ratings. `show --rules undnd` lists its kinds.".into(),
            ));
        }
        let library = own_kinds::library().of(self.rules);
        let [lowest, highest] = self.rating.map_or([Some(ChallengeRating::Whole(0)), None], |ends| ends.map(Some));
        let filter =
            Filter { lowest, highest, creature_type: self.creature_type, habitat: self.terrain, ability: self.ability };
        let named =
            self.kinds.iter().map(|kind| library.known_creature(kind).map_err(|it| Failure::Refused(it.to_string())));
        let mut creatures = named.collect::<Result<Vec<_>, _>>()?;
        if creatures.is_empty() {
            creatures.extend(library.creatures().cloned());
        }
        creatures.retain(|creature| filter.admits(creature, || abilities(creature)));
        creatures.sort_by_key(|creature| creature.challenge_rating.map(ChallengeRating::thousandths));
        own_kinds::tell(&library.own_among(creatures.iter().map(|creature| &*creature.kind)));
        let Some(first) = creatures.first().and_then(|first| Trial::text(first)) else {
            return Err(Failure::Refused("No monster with a challenge rating is like that.".into()));
        };
        if self.encounter {
            return Ok(write!(out, "{first}")?);
        }

        let (creatures, library, mut written) = (&creatures, &library, Ok(()));
        let try_one = move |index: u64| {
            let creature = &creatures[index as usize];
            let trial =
                self.trial.zip(Trial::text(creature)).map(|(runs, text)| Trial::run(&text, library, runs, self.seed));
            Some((creature, trial.transpose()))
        };
        let threads = self.threads.map(|threads| threads.get().into());
        parallel::in_order(
            creatures.len() as u64,
            threads,
            || try_one,
            |(creature, trial)| {
                if written.is_ok() {
                    written = trial.map_err(Failure::from).and_then(|trial| {
                        writeln!(out, "{}", line(creature, trial, self.json))
                            .and_then(|()| out.flush())
                            .map_err(Failure::from)
                    });
                }
            },
        );
        written
    }
}

fn line(creature: &Creature, trial: Option<Trial>, as_json: bool) -> String {
    let Creature { kind, name, creature_type, .. } = creature;
    let rating = creature.challenge_rating.map(|it| it.to_string()).unwrap_or_default();
    let (sort, not_played) = (creature_type.name().to_lowercase(), creature.not_played(Surroundings::ANY));
    if as_json {
        return json!({ "kind": kind, "name": name, "rating": rating, "type": sort, "not_played": not_played, "trial": trial })
            .to_string();
    }
    let mut line = format!("{rating:>4}  {kind:32}  {sort:18}");
    if let Some(Trial { runs, party_wins, draws, cost, why, .. }) = trial {
        line += &format!("  the party wins {party_wins} of {runs}, at {cost}% of its health");
        line.extend((draws > 0).then(|| format!("; {draws} drawn")));
        for reason in BTreeSet::from_iter(why.values()) {
            let names = Vec::from_iter(why.iter().filter(|it| it.1 == reason).map(|it| *it.0));
            line += &format!("\n      Never used: {} ({reason})", names.join(", "));
        }
    }
    line.truncate(line.trim_end().len());
    line.extend((!not_played.is_empty()).then(|| format!("\n      Not played: {}", not_played.join("; "))));
    line
}
