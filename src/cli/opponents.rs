//! `--ai SIDE=NAME`: who plays each side.

use clap::Args;

use super::failure::Failure;
use crate::ai::Opponent;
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
        self.among(&crate::campaign::expedition::SIDES.map(String::from))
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
