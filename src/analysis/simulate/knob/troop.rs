//! The creatures of one kind on one side, and making them more or fewer.

use std::collections::{BTreeSet, VecDeque};

use super::reading::{encounter_of, first_cause};
use crate::battle::Team;
use crate::content::{Draft, Encounter, Goal, Library, MAX_CREATURES, Placement, SideId, titled};
use crate::grid::{Direction, Footprint, Square};

/// How many steps past the nearest free place are looked at for a better one.
const LEEWAY: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Troop {
    pub side: SideId,
    pub kind: String,
}

impl Troop {
    /// In the order that they first appear.
    pub fn all(encounter: &Encounter) -> Vec<Troop> {
        let mut troops: Vec<Troop> = Vec::new();
        for one in &encounter.creatures {
            if !troops.iter().any(|troop| troop.has(one)) {
                troops.push(Troop { side: one.side, kind: one.creature.kind.clone() });
            }
        }
        troops
    }

    /// Such as "Orc (raiders)".
    pub fn name(&self, encounter: &Encounter) -> String {
        format!("{} ({})", titled(&self.kind), encounter.sides[usize::from(self.side.0)])
    }

    fn has(&self, one: &Placement) -> bool {
        one.side == self.side && one.creature.kind == self.kind
    }

    /// Their places in the encounter's list.
    pub fn members(&self, encounter: &Encounter) -> Vec<usize> {
        (0..encounter.creatures.len()).filter(|&place| self.has(&encounter.creatures[place])).collect()
    }

    /// Brings them to this number. Those with a name of their own go last, and the plainest is the model for more.
    pub fn muster(&self, draft: &mut Draft, library: &Library, number: usize) -> Result<(), String> {
        let mut encounter = encounter_of(draft, library)?;
        let (mut members, quarry) = (self.members(&encounter), encounter.quarry());
        let keys = |place: usize| &draft.creatures()[place].keys;
        members.sort_by_key(|&place| (Some(place) != quarry, keys(place).get("name").is_none()));
        if let Some(leaving) = members.get(number..) {
            if quarry.is_some_and(|quarry| leaving.contains(&quarry)) {
                return Err("the goal is to defeat one of them, so one has to stay".to_owned());
            }
            leaving.iter().collect::<BTreeSet<_>>().into_iter().rev().for_each(|&place| draft.remove_creature(place));
            return Ok(());
        }
        if number - members.len() > MAX_CREATURES - encounter.creatures.len() {
            return Err(format!("the limit is {MAX_CREATURES} creatures in an encounter"));
        }
        let plainest =
            members.iter().rev().min_by_key(|&&it| (keys(it).get("name").is_some(), keys(it).iter().count()));
        let model = *plainest.ok_or("there is none of that kind to copy")?;
        let mut recruit = draft.creatures()[model].clone();
        recruit.keys.clear("name");
        let positions = Positions::new(&encounter, &members, model);
        for count in members.len()..number {
            let no_room = || format!("there is room for only {count} of them");
            recruit.at = positions.best_place(&encounter).ok_or_else(no_room)?;
            draft.add_creature(recruit.clone()).ok_or_else(no_room)?;
            encounter.creatures.push(Placement { at: recruit.at, ..encounter.creatures[model].clone() });
        }
        // Numbering more namesakes can change the name of the one that the goal is about.
        quarry
            .filter(|quarry| members.contains(quarry))
            .map_or(Ok(()), |quarry| draft.set_quarry(quarry, library).map_err(first_cause))
    }
}

/// Where a troop stands, and where its enemies do.
struct Positions {
    model: usize,
    fellows: Vec<Footprint>,
    enemies: Vec<Footprint>,
}

impl Positions {
    fn new(encounter: &Encounter, members: &[usize], model: usize) -> Self {
        let footprint = |one: &Placement| Footprint::new(one.at, one.creature.size.side());
        let teams = Team::of_sides(encounter);
        let team = |one: &Placement| teams[usize::from(one.side.0)];
        let enemies = encounter.creatures.iter().filter(|one| team(one) != team(&encounter.creatures[model]));
        let fellows = members.iter().map(|&place| footprint(&encounter.creatures[place])).collect();
        Positions { model, fellows, enemies: enemies.map(footprint).collect() }
    }

    /// A short walk from the others, and if possible no nearer the enemy than they are, nor on the brink of a drop.
    fn best_place(&self, encounter: &Encounter) -> Option<Square> {
        let (map, size) = (&encounter.map, encounter.creatures[self.model].creature.size);
        let gap = |a: Footprint, b: &Footprint| map.place(a).distance(map.place(*b)).squares();
        let to_enemy = |here: Footprint| self.enemies.iter().map(|enemy| gap(here, enemy)).min().unwrap_or(0);
        let front = self.fellows.iter().map(|&fellow| to_enemy(fellow)).min().unwrap_or(0);
        let mut open: VecDeque<_> =
            self.fellows.iter().map(|fellow| (Footprint::new(fellow.at, size.side()), 0)).collect();
        let mut seen: BTreeSet<Square> = open.iter().map(|(here, _)| here.at).collect();
        let (mut best, mut limit) = (None, i32::MAX);
        while let Some((here, steps)) = open.pop_front().filter(|&(_, steps)| steps <= limit) {
            let is_goal = matches!(encounter.goal, Goal::Reach(zone) if zone.meets(here));
            let is_taken = Placement { at: here.at, ..encounter.creatures[self.model].clone() }
                .fault(encounter.creatures.iter(), map)
                .is_some()
                || encounter.creatures.iter().any(|one| one.at == here.at);
            if !is_taken && !is_goal {
                let on_brink =
                    here.around(1).any(|square| map.contains(square) && map.ground(square) < map.elevation(here));
                let cost = steps + 2 * (front - to_enemy(here)).max(0) + 2 * i32::from(on_brink);
                let spread: i32 = self.fellows.iter().map(|fellow| gap(here, fellow)).sum();
                best = best.into_iter().chain([(cost, spread, here.at)]).min();
                limit = limit.min(steps + LEEWAY);
            }
            let ways = Direction::ALL.into_iter().filter(|&way| map.steps(here).allows(way));
            open.extend(ways.map(|way| (here.toward(way), steps + 1)).filter(|(next, _)| seen.insert(next.at)));
        }
        best.map(|(_, _, at)| at)
    }
}
