//! `guard`, `combat-reflexes`, `improved-reflexes` and `quick-reflexes`: attacks of opportunity, and their price.

use crate::content::ImprovedReflexes;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opportunity {
    pub who: CreatureId,
    pub target: CreatureId,
    pub provocation: Provocation,
}

/// What an action leaves open, and to whom. The attacks that are offered, and those that are foreseen, both go by this.
#[derive(Clone, Copy)]
pub struct Opening {
    pub why: Provocation,
    whom: Whom,
}

#[derive(Clone, Copy)]
enum Whom {
    Only(Option<CreatureId>),
    AllBut(Option<CreatureId>),
}

impl Opening {
    pub fn sparing(why: Provocation, spared: Option<CreatureId>) -> Self {
        Opening { why, whom: Whom::AllBut(spared) }
    }

    /// An untrained fist or a maneuver provokes its target, and nobody else. Anything else provokes everyone.
    pub fn aimed(why: Provocation, target: Option<CreatureId>) -> Self {
        let is_close = matches!(why, Provocation::Unarmed | Provocation::Maneuver);
        Opening { why, whom: if is_close { Whom::Only(target) } else { Whom::AllBut(None) } }
    }

    fn is_for(self, guard: CreatureId) -> bool {
        match self.whom {
            Whom::Only(target) => target == Some(guard),
            Whom::AllBut(spared) => spared != Some(guard),
        }
    }

    /// A fist or a maneuver is answered after every readied action, by those of these who are in reach by then.
    pub fn takers(self, actor: Fighter) -> Vec<Opportunity> {
        // Even a friend may hit back at a fist.
        let minds = |who| self.why == Provocation::Unarmed || actor.is_enemy(actor.other(who));
        let takers = actor.clock().order.iter().filter(|&&who| self.is_for(who) && minds(who));
        takers.map(|&who| Opportunity { who, target: actor.id, provocation: self.why }).collect()
    }

    /// Whether it gives `guard` an attack on `actor` standing `there`.
    pub fn provokes(self, guard: Fighter, actor: CreatureId, there: Footprint) -> bool {
        self.is_for(guard.id) && against(guard, Some(actor), there).is_some()
    }
}

impl From<Provocation> for Opening {
    fn from(why: Provocation) -> Self {
        Opening::sparing(why, None)
    }
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track::<Opportunities>("opportunities").on(opportunity);
}

/// How many it may make in a round with this weapon.
fn allowance(who: Fighter, weapon: WeaponId) -> i32 {
    if !scores::can_use(who, &Feat::ImprovedCombatReflexes) || !gear::is_light(who.weapon(weapon)) {
        return 1;
    }
    let dexterity = scores::modifier(who, Ability::Dexterity);
    match who.options().d20().improved_reflexes {
        ImprovedReflexes::Additional => 1 + dexterity.max(0),
        ImprovedReflexes::Total => dexterity.max(1),
    }
}

pub fn has_any_left(who: Fighter) -> bool {
    weapons::at_hand(who).any(|weapon| who.get::<Opportunities>().taken < allowance(who, weapon))
}

/// Whether taking one now cannot leave it short for any other enemy this round.
pub fn has_one_for_every_enemy(who: Fighter) -> bool {
    let wanted = who.get::<Opportunities>().taken + who.enemies().count() as i32;
    weapons::at_hand(who).any(|weapon| wanted <= allowance(who, weapon))
}

/// What an attack of opportunity with this weapon would cost, if it can make one.
fn price(who: Fighter, weapon: WeaponId) -> Option<Payment> {
    let (account, stance, readied) = (who.get::<Opportunities>(), who.get::<Stance>(), who.get());
    let reflexes = scores::can_use(who, &Feat::CombatReflexes);
    let allowed = account.taken < allowance(who, weapon);
    // What it holds that could be given up for one.
    let barter = match readied {
        ReadiedAction::Waiting { plan: Plan::Move(_), .. } if reflexes => Some(Payment::ReadiedMove),
        ReadiedAction::Waiting { plan: Plan::FullAttack(_) | Plan::AttacksLeft, .. } if reflexes => {
            Some(Payment::ReadiedAttack)
        }
        _ => None,
    };
    if stance.total_defense || stance.flat_footed && !reflexes {
        None
    } else if allowed && scores::can_use(who, &Feat::QuickCombatReflexes) && gear::is_light(who.weapon(weapon)) {
        Some(Payment::Free)
    } else if barter == Some(Payment::ReadiedAttack) {
        barter
    } else if !allowed {
        None
    } else if account.taken > 0 {
        (!account.sprang).then_some(Payment::AlreadyPaid)
    } else if matches!(readied, ReadiedAction::Guard) {
        Some(Payment::Guard)
    } else {
        barter.or((reflexes && !account.owes_move).then_some(Payment::NextMove))
    }
}

/// Whether it has an attack of opportunity in hand.
pub fn is_alert(who: Fighter) -> bool {
    might_react(who) && weapons::melee(who).any(|id| price(who, id).is_some())
}

/// A quick first test for [`is_alert`].
pub fn might_react(who: Fighter) -> bool {
    who.is_active()
        && (who.creature().has(&Feat::CombatReflexes) || matches!(who.get(), ReadiedAction::Guard))
        && can_act(who)
        && !who.has_quality(Quality::CannotReact)
}

/// The weapon and the price of an attack of opportunity on `target` standing `there`. Cover prevents one.
pub fn against(who: Fighter, target: Option<CreatureId>, there: Footprint) -> Option<(WeaponId, Payment)> {
    if !targeting::might_reach(who, there)
        || !might_react(who)
        || !who.shows_its_guard()
        || target.is_some_and(|target| {
            who.spares(who.other(target)) || !minds::heeds(who, target) || !who.sees_to_strike(who.other(target), there)
        })
    {
        return None;
    }
    let mut clear = targeting::melee_lines(who, target, there).filter(|&(_, cover)| !cover);
    clear.find_map(|(weapon, _)| Some((weapon, price(who, weapon)?)))
}

/// All that taking one can change.
type Reacting = (Doing, Opportunities, ReadiedAction);

fn opportunity(In(step): In<Opportunity>, mut fight: FightMut<Reacting>, mut flow: Flow) -> Asked {
    let Opportunity { who, target, provocation } = step;
    let (fighter, actor) = (fight.fighter(who), fight.fighter(target));
    let fresh = doing::underway(actor).is_some_and(|action| !action.provoked.contains(&who));
    let chance = against(fighter, Some(target), actor.footprint()).filter(|_| fresh && actor.is_active());
    let Some((weapon, price)) = chance else { return Ok(()) };
    let manner = if provocation == Provocation::Trampling { Manner::Underfoot } else { Manner::Plain };
    let attack = Attack { who, target, swing: Swing::single(fighter, weapon), manner };
    let heads = fighter.heads().filter(|_| weapon == WeaponId::MAIN && scores::can_use(fighter, &Feat::CombatReflexes));

    let (rule, key) = match price {
        Payment::Guard => ("guard", "opportunity"),
        Payment::NextMove => ("combat-reflexes", "opportunity-on-credit"),
        Payment::ReadiedMove | Payment::ReadiedAttack => ("combat-reflexes", "opportunity-for-readied"),
        Payment::AlreadyPaid => ("improved-reflexes", "opportunity"),
        Payment::Free => ("quick-reflexes", "opportunity"),
    };
    let (provocation, payment, is_dear) = (provocation.phrase(), price.phrase(), price == Payment::NextMove);
    let takes = flow.prompt(who, PromptKind::Opportunity { target, provocation, payment, key, is_dear })?;
    doing::edit_underway(fight.lens(), target, |action| action.provoked.push(who));
    if !takes {
        flow.note("guard", who, "lets the opening pass");
        return Ok(());
    }
    let account = fight.edit::<Opportunities>(who);
    // Each attack given up after the first payment buys one more than the allowance.
    account.taken += i32::from(price != Payment::ReadiedAttack || account.taken == 0);
    account.owes_move |= price == Payment::NextMove;
    match price {
        Payment::Guard | Payment::ReadiedMove | Payment::AlreadyPaid => *fight.edit(who) = ReadiedAction::Nothing,
        Payment::ReadiedAttack => _ = fight.edit::<ReadiedAction>(who).take_swings(|held| held.saturating_sub(1)..held),
        Payment::NextMove | Payment::Free => {}
    }
    flow.open(rule, Happening::Reacts { who, target, reaction: Reaction::Opportunity { provocation, payment } });
    concentration::undertake(fight.lens(), &mut flow, who, Activity::Attacking, attack);
    (1..heads.unwrap_or(1)).for_each(|_| flow.then(landing::Lashes(attack)));
    Ok(())
}
