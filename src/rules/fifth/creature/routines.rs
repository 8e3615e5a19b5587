//! `fifth-multiattack`: the attacks that one action holds, and the abilities among them.

use crate::content::Missile;
use crate::content::fifth::is_called;
use crate::rules::fifth::prelude::*;

/// One thing that is done within an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// With no weapon, a shove or a grapple.
    Attack(Option<WeaponId>),
    Ability(SpellId),
}

impl Fits for Part {
    fn fits(&self, who: Fighter) -> bool {
        match self {
            Part::Attack(weapon) => weapon.fits(who),
            Part::Ability(spell) => spell.fits(who),
        }
    }
}

impl Part {
    fn is(self, who: Fighter, word: &str) -> bool {
        match self {
            Part::Attack(weapon) => weapon.is_some_and(|id| who.weapon(id).kind == word),
            Part::Ability(spell) => is_called(who.power(spell), word) && weapon_called(who, word).is_none(),
        }
    }
}

fn weapon_called(who: Fighter, word: &str) -> Option<WeaponId> {
    who.weapons().find(|(_, weapon)| weapon.kind == word && !weapon.spare).map(|(id, _)| id)
}

/// The attacks that are left of the first routine which holds all of these.
fn rest(who: Fighter, done: &[Part], next: Part) -> Option<Swings> {
    who.creature().fifth().routines().find_map(|routine| {
        let mut left: SmallVec<[&String; 8]> = routine.iter().collect();
        for part in done.iter().chain([&next]) {
            left.remove(left.iter().position(|word| part.is(who, word))?);
        }
        Some(left.into_iter().filter_map(|word| weapon_called(who, word)).map(Some).collect())
    })
}

/// The attacks that would be left of an action which began with this.
pub fn after(who: Fighter, first: Part) -> Swings {
    if effects::has(who, Status::Slowed) {
        return Swings::new();
    }
    if let (Some(heads), Part::Attack(Some(WeaponId::MAIN))) = (who.heads(), first) {
        return Swings::from_elem(Some(WeaponId::MAIN), heads.saturating_sub(1).into());
    }
    rest(who, &[], first).unwrap_or_else(|| match first {
        Part::Ability(_) => Swings::new(),
        // Loading: a crossbow shoots once in an action.
        Part::Attack(Some(id)) if matches!(who.weapon(id).missile, Some((Missile::Crossbow, _))) => Swings::new(),
        Part::Attack(_) => Swings::from_elem(None, who.creature().fifth().attacks as usize - 1),
    })
}

/// The attacks that would be left, if this can be part of an action that it has taken already.
pub fn continued(who: Fighter, next: Part) -> Option<Swings> {
    let Actions { swings, done, .. } = who.get();
    let free = || swings.iter().copied().filter(Option::is_none);
    let routine = (!done.is_empty()).then(|| rest(who, done, next)).flatten();
    routine.map(|rest| rest.into_iter().chain(free()).collect()).or_else(|| {
        let Part::Attack(weapon) = next else { return None };
        let kind = |id: WeaponId| &who.weapon(id).kind;
        let mut left = swings.clone();
        left.remove(swings.iter().position(|swing| swing.is_none() || swing.map(kind) == weapon.map(kind))?);
        Some(left)
    })
}

/// Takes it from what is left of an action, or else takes the action.
pub fn take(mut fight: Lens<Actions>, who: CreatureId, part: Part) {
    let fighter = fight.fighter(who);
    let (mut done, before) = (fighter.get::<Actions>().done.clone(), fighter.get::<Actions>().swings.clone());
    let (continued, mut fresh) = (continued(fighter, part), after(fighter, part));
    if continued.is_none() {
        done.clear();
        // What haste adds is no part of the action.
        fresh.extend(before.into_iter().filter(|it| it.is_none() && matches!(part, Part::Ability(_))));
    }
    // Only where there is a choice of routines, or an ability in one, does it matter what has been done.
    let sheet = fighter.creature().fifth();
    let matters =
        !sheet.other_routines.is_empty() || sheet.multiattack.iter().any(|it| weapon_called(fighter, it).is_none());
    let is_begun = continued.is_none() && !effects::has(fighter, Status::Slowed);
    if matters && (is_begun || !done.is_empty()) && rest(fighter, &done, part).is_some() {
        done.push(part);
    }
    if continued.is_none() {
        actions::pay(fight.lens(), who, Cost::Action);
    }
    let actions = fight.edit::<Actions>(who);
    (actions.swings, actions.done) = (continued.unwrap_or(fresh), done);
}
