//! The encounter that a draft stands for.

use std::borrow::Cow;

use crate::content::read::content_file::define_all;
use crate::content::read::level::placements::ruleset_fault;
use crate::content::syntax::write::Ron;
use crate::content::{
    Draft, Encounter, Figure, Goal, Library, Mistakes, Source, Whereabouts, late_start, number_namesakes,
};
use crate::grid::Square;

impl Draft {
    /// What opening the saved file would give.
    pub fn encounter(&self, library: &Library) -> Result<Encounter, Mistakes> {
        let encounter = Encounter::read(&self.name, &self.to_ron(), &self.kinds_from(library))?;
        Ok(Encounter { background: self.background.clone(), ..encounter })
    }

    /// The encounter without whatever stops it being fought, and each such fault, with its square if it has one.
    pub fn sound_part(&self, library: &Library) -> (Encounter, Vec<(Option<Square>, String)>) {
        let (library, mistakes) = self.library(library);
        let mut faults: Vec<_> = mistakes.errors().map(|error| (None, format!("in \"define\": {error}"))).collect();
        let mut placed = Vec::new();
        for figure @ Figure { kind, at, .. } in self.figures.iter() {
            match figure.resolve(&library) {
                Ok(placement) => placed.push(placement),
                Err(mistakes) => {
                    faults.extend(mistakes.errors().map(|it| (Some(*at), format!("{kind} at {at}: {it}"))))
                }
            }
        }
        number_namesakes(&mut placed);
        faults.extend((0..placed.len()).filter_map(|it| Some((Some(placed[it].at), ruleset_fault(it, &placed)?))));
        let (sides, stances) = self.sides.iter().map(|side| (side.name.clone(), side.stance)).unzip();
        let mut sound = Encounter {
            briefing: self.briefing.clone(),
            options: self.options,
            map: self.map.clone(),
            lighting: self.lighting.clone(),
            sides,
            stances,
            axes: self.axes.clone(),
            alignments: self.sides.iter().map(|side| side.alignment).collect(),
            goal: self.goal.clone(),
            creatures: placed,
            notes: self.notes.to_vec(),
            background: self.background.clone(),
            name: self.name.clone(),
            warnings: Vec::new(),
            own_kinds: library.taken(),
        };
        if let (Goal::Defeat(name), None) = (&self.goal, sound.quarry()) {
            faults.push((None, format!("the goal is to defeat {name}, and no creature has that name")));
        }
        for one in std::mem::take(&mut sound.creatures) {
            let others = sound.creatures.iter().filter(|other| other.arrives == one.arrives);
            match one.fault(others, &self.map) {
                Some(fault) => faults.push((Some(one.at), format!("{} at {} {fault}", one.name, one.at))),
                None => sound.creatures.push(one),
            }
        }
        if let Some(fault) = late_start(&sound.creatures) {
            faults.push((None, fault.to_owned()));
            // A fight needs someone to begin it, so the first to come are there already.
            let first = sound.creatures.iter().filter_map(|one| one.arrives).min();
            sound.creatures.iter_mut().filter(|one| one.arrives == first).for_each(|one| one.arrives = None);
        }
        (sound, faults)
    }

    /// The library, open at this draft's ruleset, with its own kinds added, and what is wrong with them.
    pub fn library(&self, library: &Library) -> (Library, Mistakes) {
        let mut library = self.kinds_from(library).of(self.options.rules());
        let define = |kinds: Ron| {
            let source = Source::new("define", &kinds.written(""))?;
            define_all(source.root().record("the definitions").into_iter().collect(), &mut library);
            Ok(source.mistakes())
        };
        let (Ok(mistakes) | Err(mistakes)) = self.kinds_tree().filled().map_or(Ok(Mistakes::default()), define);
        (library, mistakes)
    }

    fn kinds_from<'l>(&self, library: &'l Library) -> Cow<'l, Library> {
        let library = if self.origin.is_shipped { Library::shipped() } else { library };
        let beside = self.file().map(|file| Whereabouts { beside: file.to_owned(), copies: Default::default() });
        beside.map_or(Cow::Borrowed(library), |whereabouts| Cow::Owned(library.with_tokens(whereabouts)))
    }
}
