//! The shaded squares round the creature that is to act: where it can go, what it reaches, what enemies guard.

use std::collections::BTreeSet;

use crate::app::screens::play::orders::{Aiming, targets};
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Fighter, Gait, Plan, Verb, When};
use crate::grid::{Feet, Terrain};

#[derive(Resource, Default)]
pub struct Overlays {
    /// Apart from the rest, since it gives way to whatever else is being looked at.
    pub movement: Vec<Mark>,
    pub marks: Vec<Mark>,
    /// The squares that it covers, or could go to.
    pub range: Vec<Square>,
    /// What they were worked out from.
    source: Option<(u64, Aiming, [bool; 3])>,
}

pub fn update(
    session: Res<Session>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    aiming: Res<Aiming>,
    mut overlays: ResMut<Overlays>,
) {
    let Some(who) = session.actor(&settings) else { return *overlays = Overlays::default() };
    let shown = [settings.show_movement, settings.show_reach, settings.show_guarded];
    let source = Some((session.revision(), aiming.clone(), shown));
    if overlays.source == source || playback.frames_at_rest == 0 {
        return;
    }
    let mut marks = Vec::new();
    let reached = aiming.gait(who).map(|gait| movement(who, gait, aiming.path_so_far())).unwrap_or_default();
    let range = BTreeSet::from_iter(who.footprint().squares().chain(reached[0].iter().copied())).into_iter().collect();
    let area = |(squares, alpha)| outlined(squares, palette::MOVEMENT.with_alpha(alpha));
    let movement = reached.into_iter().zip([130, 230]).filter(|_| settings.show_movement).map(area).collect();
    if aiming.wants_destination() {
        let paths = who.rules().paths(who, Gait::Walk, &[]);
        let allowed = paths.reached().filter(|&to| who.legal(&Plan::Move(Some(to)).when(None, When::Moves)).is_ok());
        marks.push(outlined(allowed.flat_map(|to| who.footprint().moved_to(to).squares()), palette::MOVEMENT));
    }
    if settings.show_reach && !matches!(aiming.verb, Some(Verb::Cast(_))) {
        let mut squares = who.threatened_squares();
        if !squares.is_empty() {
            squares.extend(who.footprint().squares());
        }
        marks.push(outlined(squares, palette::REACH));
    }
    if settings.show_guarded {
        marks.push(hatched(who.enemies().flat_map(|enemy| guarded_by(enemy, who)), palette::GUARDED));
    }
    if let Some(verb) = aiming.verb.filter(|&verb| who.rules().aim_kind(who, verb) == AimKind::Creature) {
        marks.extend(
            targets(who, verb).map(|target| Mark::Ring { footprint: target.footprint(), colour: palette::WHITE }),
        );
    }
    for owner in who.others().chain([who]) {
        marks.extend(owner.weapons().filter_map(|(id, weapon)| {
            let at = Point::centre(owner.rules().dropped(owner, id)?).offset(-0.3, 0.3);
            Some(Mark::Badge { at, glyph: weapon.glyph.to_string(), colour: palette::TEXT })
        }));
    }
    *overlays = Overlays { movement, marks, range, source };
}

fn guarded_by(enemy: Fighter, mover: Fighter) -> Vec<Square> {
    let mut squares = enemy.squares_where(|there| enemy.rules().guards(enemy, Some(mover.id), there));
    if !squares.is_empty() {
        squares.extend(enemy.footprint().squares());
    }
    squares
}

/// The whole range, and the part that leaves it its action. With no move left, the adjustment.
fn movement(who: Fighter, gait: Gait, so_far: &[Square]) -> [Vec<Square>; 2] {
    let gaits = [gait, Gait::Onward, Gait::Adjust];
    let Some(gait) = gaits.into_iter().find(|&gait| who.available(Verb::Move(gait)).is_ok()) else { return default() };
    let (paths, budget) = (who.rules().paths(who, gait, so_far), who.rules().budget(who));
    let speed = if budget.approach > Feet(0) { budget.approach } else { who.rules().speed(who) };
    let (body, mut far) = (who.body(gait), paths.reached().collect::<Vec<_>>());
    // One that is driven may not go everywhere that its legs could take it.
    if who.rules().compulsion(who).is_some() {
        far.retain(|&to| paths.path(to).is_some_and(|path| who.legal(&gait.along([so_far, &path].concat())).is_ok()));
    }
    let near = far.iter().copied().filter(|&to| paths.cost(to).is_some_and(|cost| cost.feet() <= speed)).collect();
    let is_ground = |square: &Square| who.map().terrain(*square) != Terrain::Chasm;
    [far, near].map(|places| places.into_iter().flat_map(|at| body.moved_to(at).squares()).filter(is_ground).collect())
}
