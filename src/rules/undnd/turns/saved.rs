//! `undnd-ready`: an action that is saved, and used later in the round as an interrupt.

use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-ready";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Offer {
    who: CreatureId,
    target: CreatureId,
}

/// The rest of a saved action's attacks go at the same enemy, while they can.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PressOn(Strike);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<SavedAction>("saved_action", |it, who| it.0.fits(who));
    rulebook.on(offer).on(press_on).on(leaves).on(enters);
}

pub fn is_worth_saving(who: Fighter) -> Result<(), Refusal> {
    let clock = who.clock();
    let mut later = clock.order.iter().skip(clock.turn + 1).map(|&other| who.other(other));
    require(later.any(|other| other.is_active() && who.is_enemy(other)), "No enemy has a turn left in this round.")
}

fn reaches(who: Fighter, plan: Plan, target: Fighter, there: Footprint) -> bool {
    match plan {
        Plan::Attack(weapon) => {
            targeting::line(who, who.footprint(), weapons::span(who, weapon), Some(target.id), there).is_ok()
        }
        Plan::Cast(spell) => spells::reaches(who, spell, there),
        _ => false,
    }
}

/// Queues an offer to each enemy whose saved action this sets off, in the order of turns.
pub fn invite(actor: Fighter, flow: &mut Flow, deed: Deed) {
    for who in actor.clock().order.iter().map(|&id| actor.other(id)).filter(|who| who.is_enemy(actor)) {
        if let Some((plan, trigger)) = &who.get::<SavedAction>().0
            && triggers::is_set_off(trigger, who, actor, deed, |there| reaches(who, *plan, actor, there))
        {
            flow.then(Offer { who: who.id, target: actor.id });
        }
    }
}

fn offer(In(Offer { who, target }): In<Offer>, mut fight: FightMut<(Actions, SavedAction)>, mut flow: Flow) -> Asked {
    let (fighter, actor) = (fight.fighter(who), fight.fighter(target));
    let Some((plan, _)) = fighter.get::<SavedAction>().0 else { return Ok(()) };
    let is_possible = match plan {
        Plan::Attack(weapon) => {
            weapons::is_at_hand(fighter, weapon) && attack::can_attack(fighter, weapon, target).is_ok()
        }
        Plan::Cast(spell) => spells::aim_at(fighter, spell, actor).is_some(),
        _ => false,
    };
    let is_free = actions::can_act(fighter) && !wrestling::is_pinned(fighter);
    if !(is_possible && is_free && actor.is_active() && flow.prompt(who, PromptKind::Readied { target, plan })?) {
        return Ok(());
    }
    fight.edit::<SavedAction>(who).0 = None;
    flow.open(RULE, Happening::Reacts { who, target, reaction: Reaction::Readied(plan) });
    if let Plan::Attack(weapon) = plan {
        fight.edit::<Actions>(who).swings = weapons::routine(fight.fighter(who), weapon);
        flow.then(PressOn(Strike { who, target }));
    } else if let Plan::Cast(spell) = plan
        && let Some(aim) = spells::aim_at(fight.fighter(who), spell, fight.fighter(target))
    {
        flow.then(Begins(who, spell, aim));
    }
    Ok(())
}

fn press_on(In(PressOn(strike)): In<PressOn>, mut fight: FightMut<Actions>, mut flow: Flow) {
    let (fighter, target) = (fight.fighter(strike.who), fight.fighter(strike.target));
    let can_strike = |swing: Swing| attack::can_attack(fighter, swing.weapon, target.id).is_ok();
    if fighter.is_active() && target.is_active() && actions::next_swing(fighter).is_some_and(can_strike) {
        flow.then(strike.clone());
        flow.then(PressOn(strike));
    } else {
        fight.edit::<Actions>(strike.who).swings.clear();
    }
}

fn leaves(In(Leaves { who, .. }): In<Leaves>, fight: Fight, mut flow: Flow) {
    invite(fight.fighter(who), &mut flow, Deed::Leaves);
}

fn enters(In(Enters { who, from, .. }): In<Enters>, fight: Fight, mut flow: Flow) {
    invite(fight.fighter(who), &mut flow, Deed::Arrives { from });
}

impl Threats for Undnd {
    fn weapon(&self, who: Fighter) -> Option<WeaponId> {
        Some(weapons::main(who))
    }

    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach> {
        weapons::reach(who, weapon)
    }

    fn dice(&self, who: Fighter, verb: Verb) -> Option<Dice> {
        match verb.plainly() {
            Verb::Attack(weapon) => Some(attack::dice(who, weapon)),
            Verb::Cast(spell) => who.power(spell).spell.damage().map(|it| it.at(spells::caster_level(who, spell))),
            _ => None,
        }
    }

    fn threatens(&self, who: Fighter, there: Footprint) -> bool {
        let weapon = weapons::main(who);
        let reaches = || targeting::line(who, who.footprint(), weapons::span(who, weapon), None, there).is_ok();
        actions::can_act(who) && weapons::reach(who, weapon).is_some() && reaches()
    }

    /// Whether it has saved a blow that `mover` would set off by coming to stand there.
    fn guards(&self, who: Fighter, mover: Option<CreatureId>, there: Footprint) -> bool {
        let Some((Plan::Attack(weapon), Trigger { enemy, when })) = &who.get::<SavedAction>().0 else { return false };
        matches!(when, When::ComesWithinReach | When::Moves | When::Acts)
            && who.shows_its_guard()
            && enemy.zip(mover).is_none_or(|(enemy, mover)| enemy == mover)
            && weapons::reach(who, *weapon).is_some()
            && targeting::line(who, who.footprint(), weapons::span(who, *weapon), mover, there).is_ok()
    }

    fn holds(&self, who: Fighter, other: CreatureId) -> bool {
        wrestling::holder(who) == Some(other) || wrestling::holder(who.other(other)) == Some(who.id)
    }

    fn dropped(&self, who: Fighter, weapon: WeaponId) -> Option<Footprint> {
        weapons::where_dropped(who, weapon)
    }
}
