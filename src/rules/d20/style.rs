//! How a creature has chosen to fight: `power-attack`, `nonlethal` blows, `two-weapons`, and `rage`.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::actions::{Actions, Cost};
use super::cliffs::Climbing;
use super::effects::{self, Affliction, Effect, Moment};
use super::verbs::{Family, Profile, WRONG_AIM};
use super::{health, scores, weapons};
use crate::battle::*;
use crate::content::{Ability, Feat, Grip, Status, Weapon};
use crate::rules::common::verbs::Does;
use crate::rules::d20::verbs::begin_action;

/// The choices stand until they are changed. The rest is counted by the round.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Style {
    pub power_attack: u8,
    pub nonlethal: bool,
    /// It leaves its second weapon, or Rapid Shot, out of a full attack, to spare the others the penalty.
    pub steady: bool,
    pub rages_used: i32,
    pub attacked: bool,
    pub cleaved: bool,
    /// Whom one of a pair of claws or arms has hit, with the other still to come.
    pub clawed: Option<CreatureId>,
}

impl Style {
    pub fn new_round(&mut self) {
        (self.attacked, self.cleaved, self.clawed) = (false, false, None);
    }

    /// Notes a hit by one of a pair, and says whether the other has hit the same target this turn.
    pub fn pairs_up(&mut self, target: CreatureId) -> bool {
        let is_second = self.clawed == Some(target);
        self.clawed = Some(target).filter(|_| !is_second);
        is_second
    }

    /// Whether it is striking to subdue with a weapon that is made to kill.
    pub fn pulls_blows(&self, weapon: &Weapon) -> bool {
        self.nonlethal && !weapon.nonlethal && weapon.missile.is_none()
    }

    /// What Power Attack takes from the attack roll, and what it adds to damage.
    pub fn power(&self, weapon: &Weapon) -> (i32, i32) {
        let points = if weapon.missile.is_none() { i32::from(self.power_attack) } else { 0 };
        match weapon.grip {
            _ if weapons::is_light(weapon) => (points, 0),
            Grip::TwoHanded => (points, 2 * points),
            _ => (points, points),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Styles;

fn has_extra_attack(who: Fighter) -> bool {
    who.creature().has(&Feat::RapidShot) || who.weapons().any(|(_, weapon)| weapon.off_hand)
}

impl Family<Cost> for Styles {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let (creature, style) = (who.creature(), who.get::<Style>());
        let mut choices = Vec::new();
        choices.extend((creature.d20().specials.rages > 0).then_some(Choice::Rage));
        if creature.has(&Feat::PowerAttack) {
            // Any number up to the base attack bonus is legal. These keep a giant's menu short.
            let most = creature.d20().base_attack as u8;
            let offered = |&points: &u8| points <= 4 || points == most || points.is_multiple_of(most.div_ceil(4));
            choices.extend((0..=most).filter(offered).map(Choice::PowerAttack));
        }
        choices.extend(has_extra_attack(who).then_some(Choice::Steady(!style.steady)));
        if weapons::at_hand(who).any(|id| who.weapon(id).missile.is_none()) {
            choices.push(Choice::Nonlethal(!style.nonlethal));
        }
        verbs.extend(choices.into_iter().map(Verb::Choose));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile {
        let rule = match verb {
            Verb::Choose(Choice::PowerAttack(_)) => "power-attack",
            Verb::Choose(Choice::Nonlethal(_)) => "nonlethal",
            Verb::Choose(Choice::Steady(_)) => "two-weapons",
            _ => "rage",
        };
        Profile::new(Cost::Free, AimKind::Nothing, rule)
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        const ALREADY: &str = "It is already fighting that way.";
        let (creature, style) = (who.creature(), who.get::<Style>());
        match verb {
            Verb::Choose(Choice::PowerAttack(points)) => {
                require(creature.has(&Feat::PowerAttack), "That needs the Power Attack feat.")?;
                require(i32::from(points) <= creature.d20().base_attack, "That is more than its base attack bonus.")?;
                require(points != style.power_attack, ALREADY)?;
                require(!style.attacked, "Power Attack is chosen before the turn's first attack.")
            }
            Verb::Choose(Choice::Nonlethal(on)) => require(on != style.nonlethal, ALREADY),
            Verb::Choose(Choice::Steady(on)) => {
                require(has_extra_attack(who), "It has no extra attack to leave out.")?;
                require(on != style.steady, ALREADY)
            }
            _ => {
                require(!effects::has(who, Status::Raging), "It is already raging.")?;
                require(creature.d20().specials.rages > 0, "It cannot rage.")?;
                require(style.rages_used == 0, "It can rage only once in a fight.")?;
                require(!health::is_fatigued(who), "It is too tired to rage.")
            }
        }
    }

    fn can_aim(&self, _: Fighter, _: &Action) -> Result<(), Refusal> {
        Err(WRONG_AIM)
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Styles>>,
    mut fight: FightMut<(Affliction, Actions, Climbing, Style)>,
    mut flow: Flow,
) {
    begin_action(fight.lens(), &mut flow, who, &action);
    let style = fight.edit::<Style>(who);
    match action.verb {
        Verb::Choose(Choice::PowerAttack(points)) => style.power_attack = points,
        Verb::Choose(Choice::Nonlethal(on)) => style.nonlethal = on,
        Verb::Choose(Choice::Steady(on)) => style.steady = on,
        _ => {
            style.rages_used += 1;
            // Three rounds plus the Constitution modifier, which the rage itself raises by 2.
            let rounds = (3 + scores::modifier(fight.fighter(who), Ability::Constitution) + 2).max(1);
            let until = Moment::after(&fight, rounds as u32);
            effects::add(fight.lens(), &mut flow, who, Effect::status(Status::Raging, who, until, "rage"));
        }
    }
}
