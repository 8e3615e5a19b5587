//! `dodge`: the feat, and whom its points are given to.

use crate::content::DodgeOption;
use crate::rules::d20::prelude::*;

/// Whom it has given points of the Dodge feat to, a point each, the oldest first.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dodging(SmallVec<[CreatureId; 4]>);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Dodging>("dodging", |it, who| it.0.fits(who));
}

fn points(who: Fighter) -> usize {
    if scores::can_use(who, &Feat::Dodge) { who.creature().times_taken(&Feat::Dodge) as usize } else { 0 }
}

pub fn is_assigned(who: Fighter) -> bool {
    who.options().d20().dodge == DodgeOption::Assigned && who.creature().has(&Feat::Dodge)
}

/// The points that it has given to enemies who are still fighting.
fn given(who: Fighter<'_>) -> impl Iterator<Item = CreatureId> {
    who.get::<Dodging>().0.iter().copied().filter(move |&enemy| who.other(enemy).is_active())
}

/// What the feat is worth against `attacker`. Points that it has given to nobody go to its present foe.
pub fn bonus(who: Fighter, attacker: Option<CreatureId>) -> i32 {
    let points = points(who);
    if points == 0 || who.options().d20().dodge == DodgeOption::All {
        return points as i32;
    }
    let spare = std::iter::repeat(who.get::<Stance>().foe);
    given(who).map(Some).chain(spare).take(points).filter(|&enemy| enemy.is_some() && enemy == attacker).count() as i32
}

/// With no foe left standing, it watches the nearest enemy.
pub fn find_foe(mut fight: Lens<Stance>, who: CreatureId) {
    let fighter = fight.fighter(who);
    if is_assigned(fighter) && fighter.get::<Stance>().foe.is_none_or(|foe| !fighter.other(foe).is_active()) {
        let nearest = fighter
            .enemies()
            .filter(|&it| fighter.locates(it))
            .min_by_key(|enemy| fighter.place().distance(enemy.place()));
        fight.edit::<Stance>(who).foe = nearest.map(|enemy| enemy.id);
    }
}

pub fn can_assign(who: Fighter) -> Result<(), Refusal> {
    require(who.options().d20().dodge == DodgeOption::Assigned, "Dodge already counts against everyone.")?;
    require(points(who) > 0, "That needs the Dodge feat, and the Dexterity to use it.")
}

pub fn can_assign_to(who: Fighter, enemy: CreatureId) -> Result<(), Refusal> {
    let target = can_target(who, enemy)?;
    require(who.is_enemy(target) && target.is_active(), "Pick an enemy that is still fighting.")?;
    require(given(who).filter(|&other| other == enemy).count() < points(who), "That enemy has every point already.")
}

/// Gives `enemy` a spare point, or else the one that has been with another the longest.
pub fn assign(mut fight: Lens<Dodging>, who: CreatureId, enemy: CreatureId) {
    let fighter = fight.fighter(who);
    let mut given: SmallVec<_> = given(fighter).collect();
    if let Some(oldest) = given.iter().position(|&other| other != enemy).filter(|_| given.len() >= points(fighter)) {
        given.remove(oldest);
    }
    given.push(enemy);
    *fight.edit(who) = Dodging(given);
}

/// For the card: each enemy that it has points against.
pub fn describe(who: Fighter<'_>) -> impl Iterator<Item = String> {
    let shares = who.enemies().filter(move |_| is_assigned(who)).map(move |enemy| (enemy, bonus(who, Some(enemy.id))));
    shares.filter(|&(_, points)| points > 0).map(|(enemy, points)| format!("Dodge +{points} against {}", enemy.name()))
}
