//! Edits to a draft's creatures, sides and kinds. An index or a side that is not there changes nothing.

use std::sync::Arc;

use super::data::Side;
use crate::content::read::level::goal::MAX_SIDES;
use crate::content::syntax::write::tidy_word;
use crate::content::{
    Alignment, Axes, Draft, Figure, Goal, Keys, Library, MAX_CREATURES, Mistakes, Placement, SideId, Stance, fold,
};
use crate::grid::Square;

impl Draft {
    pub fn creatures(&self) -> &[Figure] {
        &self.figures
    }

    /// Returns its index, unless it is off the map, its side is unknown or the encounter is full.
    pub fn add_creature(&mut self, figure: Figure) -> Option<usize> {
        let mut figure =
            self.admitted(figure).filter(|it| self.map.contains(it.at) && self.figures.len() < MAX_CREATURES)?;
        // Namesakes are numbered, and then the goal would name neither.
        if figure.is_quarry(&self.goal) && self.figures.iter().any(|other| other.is_quarry(&self.goal)) {
            figure.keys.clear("name");
        }
        Arc::make_mut(&mut self.figures).push(figure);
        Some(self.figures.len() - 1)
    }

    fn admitted(&self, mut figure: Figure) -> Option<Figure> {
        figure.kind = tidy_word(&figure.kind);
        Figure::OWN_KEYS.iter().for_each(|key| figure.keys.clear(key));
        (usize::from(figure.side.0) < self.sides.len()).then_some(figure)
    }

    pub fn copy_creature(&mut self, index: usize, to: Square) -> Option<usize> {
        self.add_creature(Figure { at: to, ..self.figures.get(index)?.clone() })
    }

    /// Changes its kind, side, square or keys. It stays on the map, and a goal that names it follows a new name.
    pub fn edit_creature(&mut self, index: usize, edit: impl FnOnce(&mut Figure)) {
        let Some(old) = self.figures.get(index) else { return };
        let mut new = old.clone();
        edit(&mut new);
        let Some(mut new) = self.admitted(new) else { return };
        if new.at != old.at {
            new.at = self.map.zone().nearest(new.at);
        }
        if old.is_quarry(&self.goal) && !new.is_quarry(&self.goal) {
            self.set_goal(new.keys.text("name").map_or(Goal::DefeatAll, Goal::Defeat));
        }
        Arc::make_mut(&mut self.figures)[index] = new;
    }

    pub fn move_creature(&mut self, index: usize, to: Square) {
        self.edit_creature(index, |figure| figure.at = to);
    }

    /// `None` clears the key.
    pub fn set_override(&mut self, index: usize, key: &str, ron: Option<&str>) -> Result<(), Mistakes> {
        let mut result = Ok(());
        self.edit_creature(index, |figure| match ron {
            Some(ron) => result = figure.keys.set(key, ron),
            None => figure.keys.clear(key),
        });
        result
    }

    /// The round in which it joins the fight. `None` and the first round both mean that it is there from the start.
    pub fn set_arrival(&mut self, index: usize, round: Option<u32>) {
        let round = round.filter(|&round| round > 1).map(|round| round.min(Placement::LAST_ARRIVAL).to_string());
        // Only a creature at the limit of keys can refuse a number, and it stays as it is.
        let _ = self.set_override(index, "arrives", round.as_deref());
    }

    pub fn remove_creature(&mut self, index: usize) {
        let mut indices = 0..;
        self.retain_figures(|_| indices.next() != Some(index));
    }

    /// A goal goes with the creature that it names.
    pub(super) fn retain_figures(&mut self, keep: impl FnMut(&Figure) -> bool) {
        let has_quarry = |draft: &Draft| draft.figures.iter().any(|figure| figure.is_quarry(&draft.goal));
        let had_quarry = has_quarry(self);
        Arc::make_mut(&mut self.figures).retain(keep);
        if had_quarry && !has_quarry(self) {
            self.goal = Goal::DefeatAll;
        }
    }

    /// Makes it the goal to defeat this creature, giving it a name of its own if it has none or shares it.
    pub fn set_quarry(&mut self, index: usize, library: &Library) -> Result<(), Mistakes> {
        let library = self.library(library).0;
        let Some(figure) = self.figures.get(index) else { return Ok(()) };
        let mut name = figure.resolve(&library)?.name;
        let others = self.figures.iter().enumerate().filter(|(other, _)| *other != index);
        let taken: Vec<_> = others.filter_map(|(_, other)| Some(fold(&other.resolve(&library).ok()?.name))).collect();
        while taken.contains(&fold(&name)) {
            name += " leader";
        }
        self.set_override(index, "name", Some(&Keys::quote(&name)))?;
        self.set_goal(Goal::Defeat(name));
        Ok(())
    }

    /// The first is the player's.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    fn side_named(&self, name: &str) -> Option<SideId> {
        (0..).zip(&self.sides).find(|(_, side)| fold(&side.name) == fold(name)).map(|(index, _)| SideId(index))
    }

    /// The side of that name, which is added if it is new. Past the limit it is the last one.
    pub fn side(&mut self, name: &str) -> SideId {
        let name = tidy_word(name);
        self.side_named(&name).unwrap_or_else(|| {
            if self.sides.len() < MAX_SIDES {
                self.sides.push(Side { name, stance: Stance::Enemy, alignment: Alignment::default() });
            }
            SideId(self.sides.len() as u16 - 1)
        })
    }

    /// A name that another side has is passed over.
    pub fn rename_side(&mut self, side: SideId, name: &str) {
        let name = tidy_word(name);
        let is_free = self.side_named(&name).is_none_or(|named| named == side);
        if let Some(side) = self.sides.get_mut(usize::from(side.0)).filter(|_| is_free) {
            side.name = name;
        }
    }

    pub fn set_stance(&mut self, side: SideId, stance: Stance) {
        let is_known = !matches!(stance, Stance::Ally(friend) if usize::from(friend.0) >= self.sides.len());
        if let Some(side) = self.sides.get_mut(usize::from(side.0)).filter(|_| is_known) {
            side.stance = stance;
        }
    }

    pub fn axes(&self) -> &Axes {
        &self.axes
    }

    pub fn set_alignment(&mut self, side: SideId, alignment: Alignment) {
        if let Some(side) = self.sides.get_mut(usize::from(side.0)) {
            side.alignment = alignment;
        }
    }

    /// Changes their order. Each keeps its creatures and its allies.
    pub fn swap_sides(&mut self, a: SideId, b: SideId) {
        if usize::from(a.max(b).0) < self.sides.len() {
            self.sides.swap(a.0.into(), b.0.into());
            self.renumber_sides(|side| {
                if side == a {
                    b
                } else if side == b {
                    a
                } else {
                    side
                }
            });
        }
    }

    /// With its creatures. Its allies are left on their own.
    pub fn remove_side(&mut self, gone: SideId) {
        if usize::from(gone.0) < self.sides.len() {
            self.sides.remove(gone.0.into());
            self.retain_figures(|figure| figure.side != gone);
            let bereft = self.sides.iter_mut().filter(|side| side.stance == Stance::Ally(gone));
            bereft.for_each(|side| side.stance = Stance::Enemy);
            self.renumber_sides(|side| SideId(side.0 - u16::from(side > gone)));
        }
    }

    fn renumber_sides(&mut self, new: impl Fn(SideId) -> SideId) {
        Arc::make_mut(&mut self.figures).iter_mut().for_each(|figure| figure.side = new(figure.side));
        for side in &mut self.sides {
            if let Stance::Ally(friend) = &mut side.stance {
                *friend = new(*friend);
            }
        }
    }

    /// The creatures that this encounter defines. Each has a `kind` among its keys.
    pub fn kinds(&self) -> &[Keys] {
        self.kinds.iter().find(|(list, _)| fold(list) == "creatures").map_or(&[], |(_, kinds)| kinds)
    }

    fn kind_index(&self, kind: &str) -> Option<usize> {
        self.kinds().iter().position(|keys| keys.text("kind").is_some_and(|known| fold(&known) == fold(kind)))
    }

    /// Defines a kind of creature, or changes the one of that name. `keys` holds `like` and the rest.
    pub fn define(&mut self, kind: &str, keys: &Keys) {
        let index = self.kind_index(kind);
        let rest =
            keys.iter().filter(|(key, _)| fold(key) != "kind").map(|(key, ron)| (key.to_owned(), ron.to_owned()));
        let keys = Keys::of([("kind".to_owned(), Keys::quote(&tidy_word(kind)))].into_iter().chain(rest).collect());
        match (Arc::make_mut(&mut self.kinds).iter_mut().find(|(list, _)| fold(list) == "creatures"), index) {
            (Some((_, kinds)), Some(index)) => kinds[index] = keys,
            _ => self.add_definition("creatures", keys),
        }
    }

    /// Creatures of that kind stay where they are.
    pub fn undefine(&mut self, kind: &str) {
        let Some(index) = self.kind_index(kind) else { return };
        let lists = Arc::make_mut(&mut self.kinds).iter_mut();
        lists.filter(|(list, _)| fold(list) == "creatures").for_each(|(_, kinds)| drop(kinds.remove(index)));
    }
}
