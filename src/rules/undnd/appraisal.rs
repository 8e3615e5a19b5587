//! An attack's worth before the dice, from the functions that will resolve it.

use super::prelude::*;
use crate::content::Weapon;
use crate::content::undnd::{Calling, HEALING};
use crate::dice::Mean;

/// No called shot is harder than this, which leaves only a 20 to hit with.
pub const HARDEST_CALL: i32 = 19;

/// In ten-thousandths of a point: what an ordinary hit gets past the armor on average, and what a doubled one does.
fn damage(dice: Dice, bonus: i32, protection: Protection, called: i32) -> [i64; 2] {
    // A heap of dice is taken at its middle.
    let is_heap = dice.count > 6 || dice.most() - dice.least() > 120;
    let guards = (protection.dice.least()..=protection.dice.most()).map(|roll| protection.against(roll, called));
    [1, 2].map(|times| {
        let past = |guard: i32| {
            let dealt = |roll: i32| (times * attack::damage(roll, bonus) - guard).max(0);
            match is_heap {
                true => Mean { sum: dealt(dice.middle()[0]).into(), ways: 1 },
                false => dice.mean_at_least(times, times * bonus - guard, dealt),
            }
        };
        let (sum, ways) = guards.clone().map(past).fold((0, 0), |(sum, ways), it| (sum + it.sum, ways + it.ways));
        10_000 * sum / ways
    })
}

fn twentieths(margin: i32) -> i32 {
    (1..=20).filter(|&die| to_hit::result(die, margin) != AttackResult::Miss).count() as i32
}

fn hardest(who: Fighter, weapon: WeaponId) -> i32 {
    attack::damage(who.weapon(weapon).damage.most(), attack::damage_bonus(who, weapon).total())
}

/// The hardest call that could be of any use against this creature.
pub fn hardest_call(target: Fighter) -> u8 {
    let protection = Protection::of(target);
    if protection.is_gapless { 0 } else { protection.most().min(HARDEST_CALL) as u8 }
}

/// The penalty at which its next blow gets the most past the armor on average. Of equals, the least.
pub fn best_call(who: Fighter, weapon: WeaponId, target: Fighter) -> u8 {
    let (protection, needed) = (Protection::of(target), to_hit::needed(who, target).total());
    let swing = actions::next_swing(who).unwrap_or(Swing::first(weapon));
    let margin = needed - to_hit::bonus(who, who.footprint(), swing, target, 0).total();
    let (dice, bonus) = (who.weapon(swing.weapon).damage, attack::damage_bonus(who, swing.weapon).total());
    let worth = |&called: &u8| {
        let hits = twentieths(margin + i32::from(called));
        let [plain, doubled] = damage(dice, bonus, protection, called.into());
        i64::from(hits - 1) * plain + doubled
    };
    (0..=hardest_call(target)).rev().max_by_key(worth).unwrap_or(0)
}

/// With a friend at its elbow, the next blow may well be the friend's.
fn is_safe_to_rage(who: Fighter, target: Fighter) -> bool {
    let apart = |other: Fighter| who.place().distance(other.place());
    frenzy::is_humanoid(target) && who.allies().all(|friend| apart(friend) > apart(target))
}

/// The most that the dice of one action's attacks can show.
fn best_blows(body: &Creature) -> i32 {
    let is_used = |(place, weapon): &(usize, &Weapon)| *place == 0 || weapon.off_hand || weapons::is_natural(weapon);
    body.weapons.iter().enumerate().filter(is_used).map(|(_, it)| it.damage.most() * i32::from(it.count)).sum()
}

/// By the Wounds and the best blows of each shape.
fn is_better_as_beast(who: Fighter) -> bool {
    let own = who.creature();
    let Some(beast) = own.undnd().totem.as_deref().filter(|_| !totem::is_beast(who)) else { return false };
    let is_failing = health::left(who).inner == 0 && beast.wounds() > own.wounds();
    totem::can_change(who).is_ok()
        && (is_failing || beast.wounds() + best_blows(beast) > own.wounds() + best_blows(own))
}

impl Advice for Undnd {
    fn is_fixated(&self, who: Fighter) -> bool {
        frenzy::targets(who).next().is_some()
    }

    fn talents(&self, creature: &Creature) -> Talents {
        let sheet = creature.undnd();
        let is_frail = creature.calling() == Some(Calling::Mage) && sheet.armor.is_none();
        let spells =
            if creature.magic.powers.iter().any(|power| !power.spell.is_kindly()) { 2 * sheet.level() } else { 0 };
        let menace = best_blows(creature) + sheet.level() + spells;
        let brawls = !is_frail && creature.weapons.first().is_some_and(|weapon| weapon.missile.is_none());
        Talents { menace, brawls, is_frail, heals: sheet.has_skill(HEALING), ..Talents::default() }
    }

    fn budget(&self, who: Fighter) -> Budget {
        let (actions, stride) = (who.get::<Actions>(), self.pace(who, Gait::Walk).limit);
        let (can_act, has_attacks_left) = (actions.has_action, !actions.swings.is_empty());
        let approach = if can_act { actions::free_movement(who).min(stride) } else { Feet(0) };
        let (remainder, is_waiting) = (who.get::<Moved>().remainder, who.get::<SavedAction>().0.is_some());
        Budget { can_act, approach, stride, remainder, has_attacks_left, is_waiting, ..Budget::default() }
    }

    fn airtime(&self, who: Fighter) -> Airtime {
        let before = if who.get::<Actions>().has_action { actions::free_movement_by(who, Gait::Fly) } else { Feet(0) };
        Airtime { before, after: before }
    }

    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal> {
        require(weapons::owns(who, weapon), "It cannot use that in this shape.")?;
        frenzy::allows_attacking(who, target.id)?;
        targeting::line(who, from, weapons::span(who, weapon), Some(target.id), target.footprint())?;
        swimming::line(who, from, weapon, target)?;
        let protection = Protection::of(target);
        let called = to_hit::called(who, protection);
        let (bonus, defense) =
            (to_hit::bonus(who, from, Swing::first(weapon), target, called), to_hit::needed(who, target));
        let means = damage(who.weapon(weapon).damage, attack::damage_bonus(who, weapon).total(), protection, called);
        let mean = means[usize::from(senses::backstabs(who, from, weapon, target))];
        Ok(Appraisal {
            hits: twentieths(defense.total() - bonus.total()),
            damage: (mean / 100) as i32,
            can_push: knockback::squares(target, hardest(who, weapon) - protection.against(1, called)).total() > 0,
            bonus,
            defense,
        })
    }

    fn foregone(&self, who: Fighter, kind: PromptKind) -> Option<bool> {
        let (PromptKind::Readied { target, plan }, SavedAction(Some((_, trigger)))) = (kind, who.get()) else {
            return None;
        };
        foregone::is_awaited(who, plan, trigger, target).then_some(true)
    }

    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool {
        let protection = Protection::of(target);
        let least = protection.against(protection.dice.least(), HARDEST_CALL);
        who.powers_left().any(|(_, power)| power.spell.damage().is_some())
            || who.weapons().any(|(id, _)| hardest(who, id) > least)
    }

    fn advice(&self, who: Fighter, weapon: WeaponId, target: Fighter) -> Option<Verb> {
        if attack::can_attack(who, weapon, target.id).is_err() {
            // An action that could only have gone on running is the time to change.
            let is_far = who.place().distance(target.place()) > actions::free_movement(who) + who.creature().reach;
            return (is_far && is_better_as_beast(who)).then_some(Verb::Own(CHANGE_SHAPE, 0));
        }
        if who.creature().undnd().can_frenzy() && !frenzy::rages(who) && is_safe_to_rage(who, target) {
            return Some(Verb::Own(FRENZY, 0));
        }
        let best = best_call(who, weapon, target);
        let is_called = i32::from(best) == to_hit::called(who, Protection::of(target));
        (!is_called && who.get::<Style>().called != best).then_some(Verb::Own(CALLED_SHOT, best))
    }

    /// Each penalty that would make a difference to this attack.
    fn variations(&self, who: Fighter, action: &Action) -> Vec<Verb> {
        let is_blow = matches!(action.verb, Verb::Attack(_) | Verb::NextAttack);
        let target = action.target().filter(|&target| is_blow && who.knows(target));
        let hardest = target.map(|target| hardest_call(who.other(target))).filter(|&hardest| hardest > 0);
        hardest.into_iter().flat_map(|hardest| 0..=hardest).map(|penalty| Verb::Own(CALLED_SHOT, penalty)).collect()
    }

    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal> {
        forecast::forecast(who, from, spell, aim)
    }

    fn prospect(&self, who: Fighter, from: Footprint, action: &Action) -> Option<Prospect> {
        match action.verb {
            Verb::Maneuver(Maneuver::FirstAid) => {
                healing::can_treat(who, from, action.target()?).ok().map(|()| Prospect { chance: 100, damage: 0 })
            }
            _ => wrestling::prospect(who, from, action),
        }
    }
}
