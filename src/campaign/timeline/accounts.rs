//! A timeline's events as each team has perceived them.

use crate::battle::{Battle, Event, Team, Witness};
use crate::content::SideId;

#[derive(Clone)]
pub struct Accounts {
    /// By side.
    teams: Vec<Team>,
    accounts: Vec<Account>,
    has_had_fog: bool,
    /// How many of the events have been looked at.
    followed: usize,
}

#[derive(Clone)]
struct Account {
    first: Witness,
    witness: Witness,
    told: Vec<Event>,
    /// For each true event, how many had been told by the end of it.
    counts: Vec<usize>,
}

impl Accounts {
    pub fn open(battle: &Battle) -> Self {
        let teams = Team::of_sides(battle.encounter());
        let leads = (0..).map(SideId).zip(&teams).filter(|(side, team)| *side == team.lead);
        let account = |(side, _)| Account::new(Witness::new(battle, side));
        Accounts { accounts: leads.map(account).collect(), teams, has_had_fog: battle.has_fog(), followed: 0 }
    }

    pub fn teams(&self) -> impl Iterator<Item = SideId> {
        self.accounts.iter().map(|account| account.first.side())
    }

    fn of(&self, side: SideId) -> &Account {
        let lead = self.teams[usize::from(side.0)].lead;
        self.accounts.iter().find(|it| it.first.side() == lead).expect("every team has one")
    }

    /// As it was before any event.
    pub fn first_witness(&self, side: SideId) -> &Witness {
        &self.of(side).first
    }

    /// Of the first `count` of the events that it has followed.
    pub fn told<'a>(&'a self, side: Option<SideId>, events: &'a [Event], count: usize) -> &'a [Event] {
        match side.filter(|_| self.has_had_fog).map(|side| self.of(side)) {
            Some(account) => &account.told[..count.checked_sub(1).map_or(0, |last| account.counts[last])],
            None => &events[..count],
        }
    }

    /// Call whenever events have been added, or taken away.
    pub fn follow(&mut self, events: &[Event]) {
        let new = events.get(self.followed..).unwrap_or_default();
        self.has_had_fog |= new.iter().any(|event| event.rule == Witness::RULE);
        self.followed = events.len();
        for account in self.accounts.iter_mut().filter(|_| self.has_had_fog) {
            if account.counts.len() > events.len() {
                *account = Account::new(account.first.clone());
            }
            for event in &events[account.counts.len()..] {
                account.witness.tell(event, &mut account.told);
                account.counts.push(account.told.len());
            }
        }
    }
}

impl Account {
    fn new(first: Witness) -> Self {
        Account { witness: first.clone(), first, told: Vec::new(), counts: Vec::new() }
    }
}
