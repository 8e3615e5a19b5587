//! `--ai SIDE=NAME`: who plays each side. `--policy`: how an expedition travels.

use clap::Args;

use crate::ai::Opponent;
use crate::campaign::expedition::{Policy, SIDES};
use crate::cli::failure::Failure;
use crate::content::{Encounter, UnknownWord, choose};

#[derive(Args)]
pub struct Opponents {
    #[arg(long = "ai", value_name = "SIDE=NAME", value_parser = side_and_name)]
    #[arg(help = "Have brute, quick or tactician play a side", long_help = help())]
    chosen: Vec<(String, String)>,
}

impl Opponents {
    /// By side, where one was named.
    pub fn named(&self, encounter: &Encounter) -> Result<Vec<Option<Opponent>>, Failure> {
        self.among(&encounter.sides)
    }

    pub fn are_named(&self) -> bool {
        !self.chosen.is_empty()
    }

    fn among(&self, sides: &[String]) -> Result<Vec<Option<Opponent>>, Failure> {
        let refused = |unknown: UnknownWord| Failure::Refused(format!("--ai: {unknown}"));
        let mut opponents = vec![None; sides.len()];
        for (side, name) in &self.chosen {
            let side = choose("a side in this level", side, sides.iter().map(String::as_str).zip(0..));
            opponents[side.map_err(refused)?] = Some(Opponent::named(name).map_err(refused)?);
        }
        Ok(opponents)
    }

    /// For an expedition's party and for its foes, where one was named.
    pub fn on_the_road(&self) -> Result<Vec<Option<Opponent>>, Failure> {
        self.among(&SIDES.map(String::from))
    }

    pub fn quick_on_the_road(&self) -> Result<Vec<Opponent>, Failure> {
        Ok(self.on_the_road()?.into_iter().map(|named| named.unwrap_or(Opponent::Quick)).collect())
    }

    /// By side, for a fight with no person in it.
    pub fn or_quick(&self, encounter: &Encounter) -> Result<Vec<Opponent>, Failure> {
        Ok(self.named(encounter)?.into_iter().map(|named| named.unwrap_or(Opponent::Quick)).collect())
    }
}

fn side_and_name(text: &str) -> Result<(String, String), &'static str> {
    let (side, name) = text.rsplit_once('=').ok_or("write it as SIDE=NAME, such as orcs=brute")?;
    Ok((side.to_owned(), name.to_owned()))
}

fn help() -> String {
    let opponents = Opponent::ALL.map(|opponent| format!("{}\n    {}", opponent.name(), opponent.description()));
    let defaults = "The default is quick, but in `play` the first side is yours and the others are the tactician's.";
    format!("Have this opponent play a side; may be given for each side. {defaults}\n\n{}", opponents.join("\n"))
}

#[derive(Args)]
pub struct Orders {
    #[arg(long, value_name = "NAME", help = "How an expedition marches and rests: steady, push or rest", long_help = policy_help())]
    policy: Option<String>,
}

impl Orders {
    pub fn policy(&self) -> Result<Policy, Failure> {
        let named = self.policy.as_deref().map(Policy::named).transpose();
        Ok(named.map_err(|unknown| Failure::Refused(format!("--policy: {unknown}")))?.unwrap_or_default())
    }

    /// For a level that is one encounter.
    pub fn refuse_any(&self) -> Result<(), Failure> {
        let cause = "--policy: it is for an expedition, and this level is one encounter";
        self.policy.as_ref().map_or(Ok(()), |_| Err(Failure::Refused(cause.into())))
    }
}

fn policy_help() -> String {
    let policies = Policy::ALL.map(|policy| format!("{}\n    {}", policy.name(), policy.description()));
    format!("How an expedition marches and rests. The default is steady.\n\n{}", policies.join("\n"))
}
