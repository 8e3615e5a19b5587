//! `waking`, `orders` and `dismissing`: what anyone can do about a spell that is already at work.

use crate::content::Ending;
use crate::rules::d20::prelude::*;

/// A charm under this rule has had its one order.
pub const ORDERS: RuleId = "orders";

pub const WAKE: &OwnVerb = &OwnVerb {
    id: "wake",
    name: "Shake awake",
    help: "Standard action. Wake a sleeper within reach.",
    glyph: "asleep",
    rule: "waking",
    group: Group::More,
    deed: "shakes {target}",
    is_called_out: false,
};

pub const ORDER: &OwnVerb = &OwnVerb {
    id: "order",
    name: "Give an order",
    help: "Standard action. Win an opposed Charisma check, and one that you have charmed fights for you. One try.",
    glyph: "spell",
    rule: ORDERS,
    deed: "urges {target} to take its side",
    ..*WAKE
};

pub const DISMISS: &OwnVerb = &OwnVerb {
    id: "dismiss",
    name: "Dismiss a spell",
    help: "Free. End those of your spells that last until they are dismissed.",
    rule: "dismissing",
    deed: "dismisses its spell",
    ..*ORDER
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Appeals;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform);
}

fn is_untried_charm(effect: &Effect, of: CreatureId) -> bool {
    effect.change == Change::Status(Status::Charmed) && effect.source == of && effect.rule != ORDERS
}

fn is_dismissible(effect: &Effect, by: CreatureId) -> bool {
    effect.source == by && effect.endings.has(Ending::Dismissed)
}

/// Those whom the verb is for, wherever they are.
fn subjects<'w>(who: Fighter<'w>, verb: Verb) -> impl Iterator<Item = Fighter<'w>> {
    let suits = move |other: &Fighter| match verb {
        Verb::Own(WAKE, _) => effects::has(*other, Status::Asleep),
        Verb::Own(DISMISS, _) => effects::all(*other).iter().any(|it| is_dismissible(it, who.id)),
        _ => effects::all(*other).iter().any(|it| is_untried_charm(it, who.id)) && can_act(*other),
    };
    who.has_magic().then(|| who.others().chain([who])).into_iter().flatten().filter(|it| it.is_active()).filter(suits)
}

fn contest(who: Fighter, other: Fighter) -> Contest {
    let [bonus, against] = [who, other].map(|it| scores::ability(it, Ability::Charisma));
    Contest { who: who.id, name: "Charisma", bonus, against }
}

pub fn rallies(who: Fighter) -> Vec<(Action, i32)> {
    let (wake, order) = (Verb::Own(WAKE, 0), Verb::Own(ORDER, 0));
    let sleepers = subjects(who, wake).filter(|&it| who.is_ally(it)).map(|it| (wake.at(it.id), 100));
    sleepers.chain(subjects(who, order).map(|it| (order.at(it.id), contest(who, it).chance()))).collect()
}

impl Family<Cost> for Appeals {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(
            [WAKE, ORDER, DISMISS].map(|it| Verb::Own(it, 0)).into_iter().filter(|&it| self.available(who, it).is_ok()),
        );
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile {
        match verb {
            Verb::Own(DISMISS, _) => Profile::new(Cost::Free, AimKind::Nothing, DISMISS.rule),
            Verb::Own(WAKE, _) => Profile::new(Cost::Standard, AimKind::Creature, WAKE.rule),
            _ => Profile::new(Cost::Standard, AimKind::Creature, ORDERS),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        require(subjects(who, verb).next().is_some(), "There is nobody to try that on.")
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        let target = can_pick(who, action.target().ok_or(WRONG_AIM)?)?;
        require(subjects(who, action.verb).any(|it| it.id == target.id), "It does not work on that creature.")?;
        match action.verb {
            Verb::Own(WAKE, _) => targeting::reaches(who, who.footprint(), WeaponId::UNARMED, target),
            _ => require(target.sees(who), "The target has to see who is asking."),
        }
    }
}

fn perform(In(Does(_, who, action)): In<Does<Appeals>>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    let Some(target) = action.target() else {
        for other in fight.ids() {
            conditions::remove(fight.lens(), &mut flow, other, |it| is_dismissible(it, who));
        }
        return Ok(());
    };
    if let Verb::Own(WAKE, _) = action.verb {
        conditions::remove(fight.lens(), &mut flow, target, |it| it.change == Change::Status(Status::Asleep));
        return Ok(());
    }
    let obeys =
        contest(fight.fighter(who), fight.fighter(target)).roll(&mut flow, ORDERS, ["is obeyed", "is refused"])?;
    if obeys {
        let charms = conditions::remove(fight.lens(), &mut flow, target, |it| is_untried_charm(it, who));
        let change = Change::Status(Status::Dominated);
        charms
            .last()
            .into_iter()
            .for_each(|&it| flow.then(conditions::Lay(target, Effect { change, rule: ORDERS, ..it })));
    } else {
        let effects = fight.edit::<Effects>(target).0.iter_mut();
        effects.filter(|it| is_untried_charm(it, who)).for_each(|it| it.rule = ORDERS);
    }
    Ok(())
}

/// Whether it fights for the side of `other` only for being asked to.
pub fn obeys(who: Fighter, other: Fighter) -> bool {
    let is_an_order = |it: &Effect| it.rule == ORDERS && it.change == Change::Status(Status::Dominated);
    effects::all(who).iter().any(is_an_order) && who.is_ally(other) && who.id != other.id
}
