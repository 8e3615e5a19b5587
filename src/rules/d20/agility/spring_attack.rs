//! `spring-attack`: a move with one blow in the middle of it, which gives its target no opening.

use crate::rules::d20::prelude::*;

/// The first part of the move is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lunge(pub Attack, pub Travelled);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(lunge);
}

pub fn can_spring(who: Fighter) -> Result<(), Refusal> {
    require(scores::can_use(who, &Feat::SpringAttack), "It needs Spring Attack, and the Dexterity for it.")?;
    let is_heavy = who.creature().d20().armor.as_ref().is_some_and(|armor| armor.weight == ArmorWeight::Heavy);
    require(!is_heavy, "It cannot spring in heavy armor.")
}

/// The shortest way to another place from which to strike, and a safe way if there is one.
pub fn path(who: Fighter, weapon: WeaponId, target: CreatureId) -> Result<Vec<Square>, Refusal> {
    let (target, start) = (can_target(who, target)?, who.footprint());
    let reach = weapons::reach(who, weapon).ok_or(Refusal("Spring Attack needs a melee weapon."))?;
    // A square of the move is kept back for afterwards.
    let paths = routes::approaches(who, routes::stride(who) - Feet::SQUARE, target.id);
    let spots = who.compass().scan(start.near(target.footprint(), reach.far.squares() as i16));
    let costs = spots.filter_map(|at| Some((paths.cost(at)?, at))).filter(|&(_, at)| {
        let there = start.moved_to(at);
        at != start.at && room::may_stop(who, there) && targeting::reaches(who, there, weapon, target).is_ok()
    });
    let best = costs.min_by_key(|&(cost, at)| (paths.is_risky(at), cost));
    best.and_then(|(_, at)| paths.path(at)).ok_or(Refusal("It cannot get there and have any of its move left."))
}

fn lunge(In(Lunge(attack, spent)): In<Lunge>, mut fight: FightMut<(Actions, Doing)>, mut flow: Flow) {
    if concentration::goes_on(fight.fighter(attack.who)) {
        fight.edit::<Actions>(attack.who).sprung = Some(Sprung { target: attack.target, spent });
        concentration::undertake(fight.lens(), &mut flow, attack.who, Activity::Attacking, attack);
    }
}
