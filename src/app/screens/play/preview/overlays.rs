//! The shaded squares round the creature that is to act: where it can go, what it reaches, what enemies guard.

use crate::app::screens::play::orders::{Aiming, speed, targets};
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Awareness, Fighter, Gait, Plan, Verb, When};
use crate::grid::{Feet, Terrain};
use crate::present::paint::AreaStyle;

#[derive(Resource, Default)]
pub struct Overlays {
    /// Apart from the rest, since it gives way to whatever else is being looked at.
    pub movement: Vec<Mark>,
    pub marks: Vec<Mark>,
    /// The squares that it covers, or could go to, each at the height that it would be at.
    pub range: Vec<Footprint>,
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
    let (reached, body) = (movement(who, &aiming), who.footprint());
    let own = body.squares().map(|at| Footprint { side: 1, ..body.moved_to(at) });
    let mut range: Vec<Footprint> = reached[0].iter().copied().chain(own).collect();
    // Pips all over a chasm would make it look like ground.
    range.retain(|place| who.map().terrain(place.at) != Terrain::Chasm);
    range.sort_by_key(|place| place.at);
    range.dedup_by_key(|place| place.at);
    let style = if aiming.gaits(who).contains(&Gait::Fly) { AreaStyle::Rimmed } else { AreaStyle::Outlined };
    let area = |(places, alpha): (Vec<Footprint>, u8)| {
        let squares = places.into_iter().map(|place| place.at).collect();
        Mark::Area { squares, colour: palette::MOVEMENT.with_alpha(alpha), style }
    };
    let movement = reached.into_iter().zip([130, 230]).filter(|_| settings.show_movement).map(area).collect();
    if who.roams() {
        let places = who.map().squares().map(|at| body.grounded().moved_to(at));
        let open = places.filter(|&it| who.legal(&Verb::Own(crate::battle::ether::ROAM, 0).onto(it)).is_ok());
        marks.push(outlined(open.flat_map(Footprint::squares), palette::MOVEMENT));
        marks.push(Mark::Ring { footprint: body, colour: palette::GOLD });
    }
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
        let seen = who.enemies().filter(|enemy| enemy.awareness() == Awareness::Seen);
        marks.push(hatched(seen.flat_map(|enemy| guarded_by(enemy, who, &aiming)), palette::GUARDED));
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

/// At the altitude that the mover is to go at.
fn guarded_by(enemy: Fighter, mover: Fighter, aiming: &Aiming) -> Vec<Square> {
    let gait = aiming.gaits(mover).first().copied().filter(|_| aiming.altitude(mover) != Feet(0));
    let raised = |there| gait.map_or(there, |gait| aiming.over(mover, gait, there));
    let mut squares = enemy.squares_where(|there| enemy.rules().guards(enemy, Some(mover.id), raised(there)));
    if !squares.is_empty() {
        squares.extend(enemy.footprint().squares());
    }
    squares
}

/// Square by square: the whole range, and the part that leaves it its action. With no move left, the adjustment.
fn movement(who: Fighter, aiming: &Aiming) -> [Vec<Footprint>; 2] {
    let (mut gaits, is_open) = (aiming.gaits(who), |gait: &Gait| who.available(Verb::Move(*gait)).is_ok());
    let wanted = !gaits.is_empty();
    gaits.retain(is_open);
    gaits.extend([Gait::Onward, Gait::Adjust].into_iter().find(is_open).filter(|_| wanted && gaits.is_empty()));
    let mut all = [Vec::new(), Vec::new()];
    for gait in gaits {
        let one_move = speed(who, gait);
        for (there, cost) in on_foot(who, aiming, gait).into_iter().chain(off_the_ground(who, aiming, gait)) {
            let squares = there.squares().map(|at| Footprint { side: 1, ..there.moved_to(at) });
            let squares = squares.filter(|it| it.height.is_some() || who.map().terrain(it.at) != Terrain::Chasm);
            all[1].extend(squares.clone().filter(|_| cost <= one_move));
            all[0].extend(squares);
        }
    }
    all
}

fn on_foot(who: Fighter, aiming: &Aiming, gait: Gait) -> Vec<(Footprint, Feet)> {
    if aiming.altitude(who) != Feet(0) || aiming.path_so_far().iter().any(|place| place.height.is_some()) {
        return Vec::new();
    }
    let so_far: Vec<Square> = aiming.path_so_far().iter().map(|place| place.at).collect();
    let paths = who.rules().paths(who, gait, &so_far);
    let mut far: Vec<_> = paths.reached().collect();
    // One that is driven may not go everywhere that its legs could take it.
    if who.rules().compulsion(who).is_some() {
        far.retain(|&to| {
            paths.path(to).is_some_and(|path| who.legal(&gait.along([&so_far[..], &path].concat())).is_ok())
        });
    }
    far.into_iter().filter_map(|to| Some((who.body(gait).moved_to(to).grounded(), paths.cost(to)?.feet()))).collect()
}

fn off_the_ground(who: Fighter, aiming: &Aiming, gait: Gait) -> Vec<(Footprint, Feet)> {
    let Some(courses) = who.courses(gait, aiming.path_so_far()) else { return Vec::new() };
    let mut found = courses.at_altitude(aiming.altitude(who));
    if aiming.altitude(who) < Feet(0) && gait != Gait::Burrow {
        found.extend(courses.at_altitude(Feet(0)).into_iter().filter(|(there, _)| there.height.is_none()));
    }
    found.into_iter().map(|(there, cost)| (there, cost.feet())).collect()
}
