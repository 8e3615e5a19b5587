//! Spells, items and breath, and a berserker's frenzy and change of shape.

use bevy::ecs::prelude::*;

use super::begin_action;
use crate::battle::*;
use crate::rules::common::triggers;
use crate::rules::common::verbs::Does;
use crate::rules::common::verbs::{Family, Profile, WRONG_AIM};
use crate::rules::common::walk::Moved;
use crate::rules::undnd::actions::{Actions, Cost};
use crate::rules::undnd::attack::Style;
use crate::rules::undnd::health::Collapse;
use crate::rules::undnd::magic::CastingPoints;
use crate::rules::undnd::saved::{self, SavedAction};
use crate::rules::undnd::totem::Shape;
use crate::rules::undnd::words::{CHANGE_SHAPE, FRENZY};
use crate::rules::undnd::{frenzy, magic, totem};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wonders;

/// A saved spell is aimed at the enemy that sets it off.
fn can_be_saved(who: Fighter, spell: SpellId) -> bool {
    !who.power(spell).spell.is_kindly() && magic::aim_kind(who, spell) != AimKind::Nothing
}

impl Family<Cost> for Wonders {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        let (sheet, spells) = (who.creature().undnd(), who.powers().map(|(spell, _)| spell));
        verbs.extend(spells.clone().map(Verb::Cast));
        verbs.extend(spells.filter(|&spell| can_be_saved(who, spell)).map(|spell| Verb::Ready(Plan::Cast(spell))));
        verbs.extend(sheet.can_frenzy().then_some(Verb::Own(FRENZY, 0)));
        verbs.extend(sheet.totem.as_ref().map(|_| Verb::Own(CHANGE_SHAPE, 0)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Cast(spell) => Profile::new(Cost::Action, magic::aim_kind(who, spell), magic::RULE),
            Verb::Ready(_) => Profile::new(Cost::Action, AimKind::Trigger, saved::RULE),
            Verb::Own(FRENZY, _) => Profile::new(Cost::Free, AimKind::Nothing, frenzy::RULE),
            _ => Profile::new(Cost::Action, AimKind::Nothing, totem::RULE),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Cast(spell) => magic::can_use(who, spell),
            Verb::Ready(Plan::Cast(spell)) => {
                magic::can_use(who, spell)?;
                require(can_be_saved(who, spell), "Only what is aimed at an enemy can be saved.")?;
                saved::is_worth_saving(who)
            }
            Verb::Own(FRENZY, _) => {
                require(who.creature().undnd().can_frenzy(), "Only a berserker can do that.")?;
                require(!frenzy::rages(who), "It is in a frenzy already.")?;
                require(who.get::<SavedAction>().0.is_none(), "It is waiting to use its saved action.")
            }
            _ => totem::can_change(who),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        match (action.verb, &action.aim) {
            (Verb::Cast(spell), aim) => magic::targets(who, who.footprint(), spell, aim).map(drop),
            (Verb::Ready(_), Aim::Trigger(trigger)) => triggers::can_await_anything(who, trigger),
            _ => Err(WRONG_AIM),
        }
    }
}

pub fn perform(
    In(Does(_, who, action)): In<Does<Wonders>>,
    mut fight: FightMut<(Collapse, Actions, CastingPoints, Moved, Shape, Style)>,
    mut flow: Flow,
) {
    begin_action(fight.lens(), &mut flow, who, &action);
    match (action.verb, action.aim) {
        (Verb::Cast(spell), aim) => magic::begin(fight.lens(), &mut flow, who, spell, aim),
        (Verb::Ready(plan), Aim::Trigger(trigger)) => *fight.edit(who) = SavedAction(Some((plan, trigger))),
        (Verb::Own(FRENZY, _), _) => {
            fight.edit::<Style>(who).is_nonlethal = false;
            frenzy::set(fight.lens(), &mut flow, who, true);
        }
        _ => totem::change(fight.lens(), &mut flow, who),
    }
}
