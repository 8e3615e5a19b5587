//! One side of a skirmish, and those that come ready made.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::content::Rules;

/// Each kind, with how many there are of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Band(Vec<(String, usize)>);

#[derive(Deserialize)]
struct Listed {
    rules: String,
    name: String,
    members: Vec<(String, usize)>,
}

pub fn ready_made(rules: Rules) -> impl Iterator<Item = (&'static str, Band)> {
    static LISTED: LazyLock<Vec<Listed>> =
        LazyLock::new(|| ron::from_str(include_str!("../../../assets/bands.ron")).expect("the bands are sound"));
    LISTED.iter().filter(move |it| it.rules == rules.key()).map(|it| (&*it.name, Band(it.members.clone())))
}

impl Band {
    pub const MOST: usize = 30;

    pub fn members(&self) -> &[(String, usize)] {
        &self.0
    }

    /// The kind of each creature.
    pub fn everyone(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|(kind, count)| std::iter::repeat_n(&**kind, *count))
    }

    pub fn count(&self, kind: &str) -> usize {
        self.everyone().filter(|&other| other == kind).count()
    }

    /// As far as the band has room. None takes the kind off the list.
    pub fn set_count(&mut self, kind: &str, count: usize) {
        let count = count.min(Band::MOST + self.count(kind) - self.everyone().count());
        match self.0.iter_mut().find(|(other, _)| other == kind) {
            Some(member) => member.1 = count,
            None => self.0.push((kind.to_owned(), count)),
        }
        self.0.retain(|&(_, count)| count > 0);
    }
}
