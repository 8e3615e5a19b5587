//! An encounter as its players know it, for pictures that are safe to hand them.

use std::sync::Arc;

use crate::content::{Behaviour, Encounter, Goal, Note, Placement, SideId, Stance, number_namesakes};
use crate::grid::{Footprint, Square, Terrain, Zone};

/// Two encounters that differ only in their secrets have the same one.
pub struct Handout {
    pub encounter: Encounter,
    /// The place of each of its creatures among those of the whole encounter.
    pub places: Vec<usize>,
    /// How many squares have turned to rock.
    pub hidden: usize,
}

fn body(placed: &Placement) -> Footprint {
    Footprint::new(placed.at, placed.creature.size.side())
}

impl Encounter {
    /// By daylight.
    pub fn handout(&self) -> Handout {
        self.handout_without(&[])
    }

    /// `unseen` are the places among its creatures of those that the dark keeps from the party.
    pub fn handout_without(&self, unseen: &[usize]) -> Handout {
        let first = self.creatures.iter().filter(|placed| placed.side == SideId(0) && placed.arrives.is_none());
        // A lone side may as well be the monsters', so it knows of one area at most, and of no creature that waits.
        let (party, lone): (Vec<_>, Vec<_>) = first.partition(|_| self.has_two_sides());
        let lone = lone.into_iter().filter(|placed| placed.behaviour != Behaviour::Wait).map(|placed| placed.at);
        let party: Vec<_> = party.into_iter().map(body).collect();
        let hidden = self.map.behind_secret_doors(&Vec::from_iter(party.iter().map(|it| it.at)), &Vec::from_iter(lone));
        let map = self.map.with_rock_in(&hidden);
        let is_seen = |it| party.iter().any(|&eye| eye == it || map.sees(map.place(eye), map.place(it)));
        let is_shown = |&(place, placed): &(usize, &Placement)| {
            let is_there = placed.arrives.is_none() && !hidden.contains(&placed.at);
            let is_elusive = (placed.starts_hidden() || placed.creature.invisible) && !party.contains(&body(placed));
            is_there
                && !is_elusive
                && !unseen.contains(&place)
                && (placed.behaviour != Behaviour::Wait || is_seen(body(placed)))
        };
        let (places, shown): (Vec<_>, Vec<_>) = self.creatures.iter().enumerate().filter(is_shown).unzip();

        // A gap in the sides' colours or in the creatures' numbers would tell of those that are left out.
        let mut order = Vec::new();
        let all = (0..self.sides.len() as u16).map(SideId);
        for side in all.clone().take(1).chain(shown.iter().map(|placed| placed.side)).chain(all) {
            order.extend((!order.contains(&side)).then_some(side));
        }
        let new = |side| SideId(order.iter().position(|&it| it == side).unwrap_or_default() as u16);
        let unnumbered =
            |it: &Placement| Placement { name: it.creature.name.clone(), side: new(it.side), ..it.clone() };
        let mut creatures: Vec<_> = shown.into_iter().map(unnumbered).collect();
        number_namesakes(&mut creatures);
        let stance = |&side: &SideId| match self.stated_stance(side) {
            Stance::Ally(friend) => Stance::Ally(new(friend)),
            other => other,
        };

        let is_secret_wall = |at: Square| {
            let around = || Footprint::single(at).around(1).filter(|&square| map.contains(square));
            around().all(|it| map.terrain(it) == Terrain::Wall) && around().any(|it| hidden.contains(&it))
        };
        let is_public = |note: &&Note| !note.secret && !hidden.contains(&note.at) && !is_secret_wall(note.at);
        let encounter = Encounter {
            notes: self.notes.iter().filter(is_public).cloned().collect(),
            sides: order.iter().filter_map(|it| self.sides.get(usize::from(it.0)).cloned()).collect(),
            stances: order.iter().map(stance).collect(),
            alignments: order
                .iter()
                .map(|it| self.alignments.get(usize::from(it.0)).copied().unwrap_or_default())
                .collect(),
            // Never met, so that the fight goes on when all the enemies are unseen.
            goal: Goal::Reach(Zone::new(Square::new(-1, -1), Square::new(-1, -1))),
            creatures,
            map: Arc::new(map),
            ..self.clone()
        };
        Handout { encounter, places, hidden: hidden.len() }
    }
}
