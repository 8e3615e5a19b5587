//! Spells, items and breath, and a berserker's frenzy and change of shape.

use crate::rules::undnd::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wonders;

/// A saved spell is aimed at the enemy that sets it off.
fn can_be_saved(who: Fighter, spell: SpellId) -> bool {
    !who.power(spell).spell.is_kindly() && spells::aim_kind(who, spell) != AimKind::Nothing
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
            Verb::Cast(spell) => Profile::new(Cost::Action, spells::aim_kind(who, spell), spells::RULE),
            Verb::Ready(_) => Profile::new(Cost::Action, AimKind::Trigger, saved::RULE),
            Verb::Own(FRENZY, _) => Profile::new(Cost::Free, AimKind::Nothing, frenzy::RULE),
            _ => Profile::new(Cost::Action, AimKind::Nothing, totem::RULE),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        match verb {
            Verb::Cast(spell) => spells::can_use(who, spell),
            Verb::Ready(Plan::Cast(spell)) => {
                spells::can_use(who, spell)?;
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
            (Verb::Cast(spell), aim) => spells::targets(who, who.footprint(), spell, aim).map(drop),
            (Verb::Ready(_), Aim::Trigger(trigger)) => triggers::can_await_anything(who, trigger),
            _ => Err(WRONG_AIM),
        }
    }
}

pub fn perform(In(step): In<Does<Wonders>>, mut fight: FightMut<(Collapse, Shape, Style)>, mut flow: Flow) {
    let Does(_, who, action) = step;
    match (action.verb, action.aim) {
        (Verb::Cast(spell), aim) => flow.then(Begins(who, spell, aim)),
        (Verb::Ready(plan), Aim::Trigger(trigger)) => *fight.edit(who) = SavedAction(Some((plan, trigger))),
        (Verb::Own(FRENZY, _), _) => {
            fight.edit::<Style>(who).is_nonlethal = false;
            frenzy::set(fight.lens(), &mut flow, who, true);
        }
        _ => change_shape(fight.lens(), &mut flow, who),
    }
}

fn change_shape(mut fight: Lens<(Collapse, Shape)>, flow: &mut Flow, who: CreatureId) {
    let wounds = health::left(fight.fighter(who)).inner;
    let shape = fight.edit::<Shape>(who);
    shape.is_beast = !shape.is_beast;
    let now = health::pools(fight.fighter(who)).inner;
    let terms = Terms::of("in this shape", now.max).and("already lost", now.now - now.max);
    flow.record(totem::RULE, detail(who, "Wounds", terms));
    health::settle(fight.lens(), flow, who, wounds, false);
}
