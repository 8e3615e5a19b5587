//! Where a creature's enemies could strike it in melee on their next turns, found by giving each of them a turn.

use std::collections::BTreeSet;

use crate::battle::{Battle, CreatureId, Fighter, Gait, Verb};
use crate::grid::{Footprint, Square};
use crate::platform::job::Cancel;

/// Each enemy is tried alone, with everyone else where they are now.
pub fn squares(mut battle: Battle, victim: CreatureId, cancel: &Cancel) -> Vec<Square> {
    let enemies: Vec<CreatureId> = battle.fighter(victim).enemies().map(|enemy| enemy.id).collect();
    let (start, mut found) = (battle.snapshot(), BTreeSet::new());
    for enemy in enemies.into_iter().take_while(|_| !cancel.is_cancelled()) {
        battle.restore(&start);
        battle.skip_to_turn(enemy);
        if !battle.rules().can_act(battle.fighter(enemy)) {
            continue;
        }
        let staged = battle.snapshot();
        for stand in stands(battle.fighter(enemy)) {
            if battle.put(enemy, stand).is_ok() {
                let who = battle.fighter(enemy);
                let new = who.squares_where(|there| !found.contains(&there.at) && who.rules().threatens(who, there));
                found.extend(new);
            }
        }
        battle.restore(&staged);
        add_charges(&mut battle, enemy, victim, &mut found);
    }
    found.into_iter().collect()
}

/// The top-left squares that it can get to with an action left to strike with.
fn stands(who: Fighter) -> Vec<Square> {
    let (rules, mut stands) = (who.rules(), vec![who.footprint().at]);
    if who.available(Verb::Move(Gait::Adjust)).is_ok() {
        stands.extend(rules.paths(who, Gait::Adjust, &[]).reached());
    }
    let (approach, paths) = (rules.budget(who).approach, rules.paths(who, Gait::Walk, &[]));
    if who.available(Verb::Move(Gait::Walk)).is_ok() {
        stands.extend(paths.reached().filter(|&at| paths.cost(at).is_some_and(|cost| cost.feet() <= approach)));
    }
    stands
}

/// Puts the victim on each square that a charge might get to, and asks the rules.
fn add_charges(battle: &mut Battle, enemy: CreatureId, victim: CreatureId, found: &mut BTreeSet<Square>) {
    let (rules, who) = (battle.rules(), battle.fighter(enemy));
    let Some(weapon) = rules.weapon(who).filter(|&weapon| who.available(Verb::Charge(weapon)).is_ok()) else { return };
    let reach = rules.reach(who, weapon).map_or(0, |reach| reach.far.squares());
    let body = who.other(victim).footprint();
    let range = (rules.pace(who, Gait::Walk).limit.squares() + reach) as i16 + i16::from(body.side);
    for at in who.footprint().around(range) {
        let there = body.moved_to(at);
        if there.squares().all(|square| !found.contains(&square))
            && battle.put(victim, at).is_ok()
            && battle.fighter(enemy).legal(&Verb::Charge(weapon).at(victim)).is_ok()
        {
            // One square of it is enough to show: the one that the charge meets.
            let charger = battle.fighter(enemy).place();
            let away = |square: &Square| charger.distance(battle.map().place(Footprint::single(*square)));
            found.extend(there.squares().min_by_key(away));
        }
    }
}
