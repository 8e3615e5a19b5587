//! `ready`, for a spell: it is cast at whoever sets it off.

use crate::rules::d20::prelude::*;

/// What takes only a standard action and is for an enemy, or for the caster alone.
pub fn readiable(who: Fighter) -> impl Iterator<Item = SpellId> {
    let quick = who.powers().filter(|(_, power)| power.origin != Origin::Potion && !power.spell.whole_turn);
    let quick =
        quick.filter(move |&(id, power)| power.spell.when == Occasion::Action && occasions::is_granted(who, id));
    quick.filter(|(_, power)| !power.spell.is_kindly() || power.spell.shape == Shape::Caster).map(|(id, _)| id)
}

/// A way to cast it on `target` just now. For an area, that is the one which catches fewest of the caster's side.
pub fn aimed_at(who: Fighter, spell: SpellId, target: Fighter) -> Option<Aim> {
    let caster = Caster::new(who, spell);
    let onto = |at| Aim::onto(target.footprint().moved_to(at));
    let aims = match (aim::kind(caster), caster.shape()) {
        (_, Shape::Caster) => return Some(Aim::Nothing),
        (AimKind::Square, Shape::Burst(radius)) => {
            let corners = Footprint::new(target.footprint().at, target.footprint().side + 1);
            let near = Footprint::single(corners.at).near(corners, radius.squares().clamp(1, 4) as i16 - 1);
            who.compass().scan(near).map(onto).collect()
        }
        (AimKind::Square, _) => who.compass().scan(target.footprint().zone()).map(onto).collect(),
        (AimKind::Creature, _) => vec![Aim::Creature(target.id)],
        _ => vec![Aim::Nothing],
    };
    let rated = aims.into_iter().filter_map(|aim| {
        let caught = aim::targets(caster, who.footprint(), &aim).ok()?;
        let friends = caught.iter().filter(|it| !who.is_enemy(who.other(it.who))).count();
        caught.iter().any(|it| it.who == target.id).then_some(((friends, std::cmp::Reverse(caught.len())), aim))
    });
    rated.min_by_key(|(rating, _)| *rating).map(|(_, aim)| aim)
}
