//! Shows what a click would do before it is made: the path, its cost, and who would get an attack where.

use super::{light, ruler};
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
    /// The places that the action moves through, and how much of its speed that takes.
    pub path: Vec<Footprint>,
    pub distance: Feet,
    /// Whether it would stall if its turn ended after this.
    pub stalls: bool,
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
    let spot = Spot::pointed_at(who, &pointer).filter(|_| !approaching.is_searching());
    let source = Some((session.revision(), aiming.clone(), spot));
    if preview.source != source || preview.approach.as_ref() != approaching.found() {
        *preview = Preview { source, ..Preview::new(who, &aiming, spot, approaching.found()) };
    }
}

impl Preview {
    fn new(who: Fighter, aiming: &Aiming, spot: Option<Spot>, approach: Option<&Approach>) -> Self {
        if let Some(ruler) = aiming.ruler {
            return Preview { marks: ruler::marks(who, ruler.from, spot.map(|spot| spot.place(who))), ..default() };
        }
        if let Some(approach) = approach {
            let (rules, Approach { walk, attack, provokes, .. }) = (who.rules(), approach);
            let preview = Preview {
                intent: Some(Intent::of(who, attack)),
                approach: Some(approach.clone()),
                path: rules.course_of(who, walk),
                stalls: who.would_stall(walk) && !who.talents().flies_by,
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
            preview.path = who.rules().course_of(who, action);
            preview.stalls = who.would_stall(action);
            preview.distance = who.rules().distance(who, action);
            preview.provokes = who.rules().provokes(who, action);
            preview.affected = who.rules().affected(who, action);
        }
        preview.intent = intent;
        preview.marks = preview.marks(who, aiming);
        preview
    }

    fn marks(&self, who: Fighter, aiming: &Aiming) -> Vec<Mark> {
        let start = aiming.gaits(who).first().map_or(who.footprint(), |&gait| who.body(gait));
        let colour = if self.provokes.is_empty() { palette::WHITE } else { palette::GOLD };
        let colour = if self.stalls { palette::DANGER } else { colour };
        let mut marks = vec![hatched(aiming.watched().to_vec(), palette::GOLD)];
        marks.push(hatched(self.affected.squares.clone(), palette::THREAT));
        marks.extend(aiming.verb.into_iter().flat_map(|verb| light::marks(who, verb)));
        let caught = self.affected.creatures.iter().map(|&id| who.other(id).footprint());
        marks.extend(caught.map(|footprint| Mark::Ring { footprint, colour: palette::GOLD }));

        if let Some(&footprint) = self.path.last() {
            marks.push(Mark::Ring { footprint, colour });
            marks.push(Mark::Way { places: [&[start], &self.path[..]].concat(), colour, dashed: false });
        }
        if let Some(Verb::Ready(Plan::Move(Some(to)))) = aiming.verb {
            marks.push(Mark::Ring { footprint: start.moved_to(to), colour: palette::WHITE });
            marks.extend(pointing(who, start, start.moved_to(to), palette::WHITE));
        }
        for (place, &pick) in aiming.picks.iter().enumerate() {
            let earlier = aiming.picks[..place].iter().filter(|&&it| it == pick).count();
            let at = Point::centre(who.other(pick).footprint()).offset(0.2 * earlier as f32, 0.0);
            marks.push(Mark::Badge { at, glyph: "pin".into(), colour: palette::WHITE });
        }
        for &waypoint in aiming.waypoints.iter().filter_map(|path| path.last()) {
            marks.push(Mark::Badge { at: Point::centre(waypoint), glyph: "pin".into(), colour: palette::WHITE });
        }
        // A place in the air that nobody is in needs a stalk to say where it is.
        let empty = self.intent.as_ref().filter(|it| it.target.is_none() && self.path.last() != Some(&it.place));
        let empty = empty.filter(|it| it.place.height.is_some() && it.place != start);
        marks.extend(empty.map(|it| Mark::Way { places: vec![it.place], colour: palette::DIM, dashed: false }));
        match &self.intent {
            Some(Intent { verb, place, action, .. }) if is_burst(who, *verb) => {
                let colour = if action.is_ok() { palette::MAGIC } else { palette::DIM };
                marks.push(Mark::Badge { at: Point::corner(place.at), glyph: "spell".into(), colour });
            }
            Some(Intent { action: Err(_), place, .. }) => {
                marks.push(Mark::Ring { footprint: *place, colour: palette::DIM });
            }
            Some(Intent { verb, place, target, .. }) if !matches!(verb, Verb::Move(_)) => {
                let from = self.path.last().copied().unwrap_or(start);
                marks.push(Mark::Ring { footprint: *place, colour: palette::GOLD });
                marks.extend(target.and_then(|_| pointing(who, from, *place, palette::GOLD)));
            }
            _ => {}
        }
        for &(enemy, square) in &self.provokes {
            let (footprint, colour) = (who.other(enemy).footprint(), palette::WOUNDS);
            let places = || [&start].into_iter().chain(&self.path).copied().filter(|place| place.at == square);
            let there = places().find(|&place| who.rules().threatens(who.other(enemy), place)).or(places().next());
            let there = there.unwrap_or(start.moved_to(square));
            marks.push(Mark::Ring { footprint, colour });
            marks.extend(pointing(who, footprint, there, colour));
            marks.push(Mark::Badge { at: Point::centre(there), glyph: "attack".into(), colour });
        }
        marks
    }
}

/// A dashed arrow between two bodies, unless they are too near for one.
fn pointing(who: Fighter, from: Footprint, to: Footprint, colour: Colour) -> Option<Mark> {
    let rise = (who.map().elevation(to) - who.map().elevation(from)).squares() as f32;
    let length = (Point::centre(to) - Point::centre(from)).length().hypot(rise / 2.0);
    (length > 1.5).then_some(Mark::Pointing { ends: [from, to], colour })
}
