//! Shows what a click would do before it is made: the path, its cost, and who would get an attack where.

use super::ruler;
use crate::analysis::odds::Approach;
use crate::app::screens::play::orders::{Aiming, Approaching, Intent, Spot, is_burst};
use crate::app::screens::prelude::*;
use crate::battle::{Action, Affected, CreatureId, Fighter, Plan, Verb};
use crate::grid::Feet;
use crate::present::paint::Colour;

#[derive(Resource, Default)]
pub struct Preview {
    pub intent: Option<Intent>,
    /// If the intent is an attack that it has to move for.
    pub approach: Option<Approach>,
    /// The squares that the action moves through, and how far that is.
    pub path: Vec<Square>,
    pub distance: Feet,
    pub provokes: Vec<(CreatureId, Square)>,
    /// A spell's template, and whom it would catch.
    pub affected: Affected,
    pub marks: Vec<Mark>,
    /// What it was worked out from.
    source: Option<(u64, Aiming, Option<Spot>)>,
}

pub fn update(
    session: Res<Session>,
    settings: Res<Settings>,
    (aiming, approaching): (Res<Aiming>, Res<Approaching>),
    pointer: Res<Pointer>,
    mut preview: ResMut<Preview>,
) {
    let Some(who) = session.actor(&settings) else { return *preview = Preview::default() };
    // Until it is known whether there is a way to an enemy, nothing is said of it.
    let spot = pointer.at.filter(|_| !approaching.is_searching()).map(|point| Spot::new(who, point));
    let source = Some((session.revision(), aiming.clone(), spot));
    if preview.source != source || preview.approach.as_ref() != approaching.found() {
        *preview = Preview { source, ..Preview::new(who, &aiming, spot, approaching.found()) };
    }
}

impl Preview {
    fn new(who: Fighter, aiming: &Aiming, spot: Option<Spot>, approach: Option<&Approach>) -> Self {
        if let Some(ruler) = aiming.ruler {
            return Preview { marks: ruler::marks(who, ruler.from, spot.map(|spot| spot.square)), ..default() };
        }
        if let Some(approach) = approach {
            let (rules, Approach { walk, attack, provokes, .. }) = (who.rules(), approach);
            let preview = Preview {
                intent: Some(Intent::of(who, attack)),
                approach: Some(approach.clone()),
                path: rules.path_of(who, walk),
                distance: rules.distance(who, walk),
                provokes: provokes.clone(),
                ..default()
            };
            return Preview { marks: preview.marks(who, aiming), ..preview };
        }
        let unaimed = aiming.unaimed(who).map(|action| Intent::of(who, &action));
        Preview::of(who, aiming, unaimed.or_else(|| aiming.intent(who, spot?)))
    }

    /// For a legal action that nobody is pointing at.
    pub fn marks_of(who: Fighter, action: &Action) -> Vec<Mark> {
        let aiming = Aiming { verb: Some(action.verb), when: action.trigger().map(|it| it.when.clone()), ..default() };
        Preview::of(who, &aiming, Some(Intent::of(who, action))).marks
    }

    fn of(who: Fighter, aiming: &Aiming, intent: Option<Intent>) -> Self {
        let mut preview = Preview { path: aiming.path_so_far().to_vec(), ..default() };
        if let Some(Ok(action)) = intent.as_ref().map(|intent| &intent.action) {
            preview.path = who.rules().path_of(who, action);
            preview.distance = who.rules().distance(who, action);
            preview.provokes = who.rules().provokes(who, action);
            preview.affected = who.rules().affected(who, action);
        }
        preview.intent = intent;
        preview.marks = preview.marks(who, aiming);
        preview
    }

    fn marks(&self, who: Fighter, aiming: &Aiming) -> Vec<Mark> {
        let start = aiming.gait(who).map_or(who.footprint(), |gait| who.body(gait));
        let centre = |square| Point::centre(start.moved_to(square));
        let colour = if self.provokes.is_empty() { palette::WHITE } else { palette::GOLD };
        let mut marks = vec![hatched(aiming.watched().to_vec(), palette::GOLD)];
        marks.push(hatched(self.affected.squares.clone(), palette::THREAT));
        let caught = self.affected.creatures.iter().map(|&id| who.other(id).footprint());
        marks.extend(caught.map(|footprint| Mark::Ring { footprint, colour: palette::GOLD }));

        if let Some(&end) = self.path.last() {
            let points = [start.at].iter().chain(&self.path).copied().map(centre).collect();
            marks.push(Mark::Ring { footprint: start.moved_to(end), colour });
            marks.push(Mark::Arrow { points, colour, dashed: false });
        }
        if let Some(Verb::Ready(Plan::Move(Some(to)))) = aiming.verb {
            marks.push(Mark::Ring { footprint: start.moved_to(to), colour: palette::WHITE });
            marks.extend(pointing(centre(start.at), centre(to), palette::WHITE));
        }
        for &waypoint in aiming.waypoints.iter().filter_map(|path| path.last()) {
            marks.push(Mark::Badge { at: centre(waypoint), glyph: "pin".into(), colour: palette::WHITE });
        }
        match &self.intent {
            Some(Intent { verb, place, action, .. }) if is_burst(who, *verb) => {
                let colour = if action.is_ok() { palette::MAGIC } else { palette::DIM };
                marks.push(Mark::Badge { at: Point::corner(place.at), glyph: "spell".into(), colour });
            }
            Some(Intent { action: Err(_), place, .. }) => {
                marks.push(Mark::Ring { footprint: *place, colour: palette::DIM });
            }
            Some(Intent { verb, place, target, .. }) if !matches!(verb, Verb::Move(_)) => {
                let from = centre(self.path.last().copied().unwrap_or(start.at));
                marks.push(Mark::Ring { footprint: *place, colour: palette::GOLD });
                marks.extend(target.and_then(|_| pointing(from, Point::centre(*place), palette::GOLD)));
            }
            _ => {}
        }
        for &(enemy, square) in &self.provokes {
            let (footprint, colour) = (who.other(enemy).footprint(), palette::WOUNDS);
            marks.push(Mark::Ring { footprint, colour });
            marks.extend(pointing(Point::centre(footprint), centre(square), colour));
            marks.push(Mark::Badge { at: centre(square), glyph: "attack".into(), colour });
        }
        marks
    }
}

/// A dashed arrow between two tokens, unless they are too near for one.
fn pointing(from: Point, to: Point, colour: Colour) -> Option<Mark> {
    let length = (to - from).length();
    let clear = (to - from) * (0.5 / length);
    (length > 1.5).then(|| Mark::Arrow { points: vec![from + clear, to - clear], colour, dashed: true })
}
