//! `attack`: from raising the weapon to knowing how it landed.

use crate::rules::d20::prelude::*;

/// What an Awesome Blow does to the attack roll.
pub const AWESOME_BLOW: i32 = -4;

/// The reactions are over, and the die is rolled if the attack can still be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Strike(Attack);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(declare).on(strike);
}

pub fn provocation(who: Fighter, weapon: WeaponId) -> Option<Provocation> {
    let shoots = who.weapon(weapon).missile.is_some() || who.weapon(weapon).handling.lash;
    shoots.then_some(Provocation::Shooting).or(weapons::is_untrained_fist(who, weapon).then_some(Provocation::Unarmed))
}

fn declare(In(attack): In<Attack>, mut fight: FightMut<(Doing, Stance)>, mut flow: Flow) {
    if !concentration::goes_on(fight.fighter(attack.who)) {
        return;
    }
    if attack.manner == Manner::Charge {
        doing::edit_underway(fight.lens(), attack.who, |action| action.activity = Activity::ChargingHome);
    }
    if fight.fighter(attack.who).is_about(Occasion::Struck) || fight.fighter(attack.who).is_about(Occasion::Hurt) {
        let weapon = fight.fighter(attack.who).weapon(attack.swing.weapon);
        let bodily = (gear::is_natural(weapon) || weapon.handling.unarmed) && weapon.missile.is_none();
        fight.edit::<Stance>(attack.who).bodily = bodily;
    }
    let fighter = fight.fighter(attack.who);
    let mut opening = provocation(fighter, attack.swing.weapon).map(|why| Opening::aimed(why, Some(attack.target)));
    let fist = opening.take_if(|opening| opening.why == Provocation::Unarmed);
    cues::offer(fighter, &mut flow, Deed::Attacks, opening);
    fist.into_iter().flat_map(|fist| fist.takers(fighter)).for_each(|opportunity| flow.then(opportunity));
    before_roll(fighter, &mut flow, attack.target, Some(attack.swing.weapon));
    flow.then(Strike(attack));
}

/// Queues the abilities of both parties that an attack roll sets off.
pub fn before_roll(who: Fighter, flow: &mut Flow, target: CreatureId, weapon: Option<WeaponId>) {
    occasions::arise(who, flow, Occasion::Attacks, Some(target), weapon);
    occasions::arise(who.other(target), flow, Occasion::Attacked, Some(who.id), None);
}

/// All that making an attack roll with a weapon can change.
type Swung = (Clock, Doing, Hampered, Shots, Stance, Style, Wielding);

fn strike(In(Strike(attack)): In<Strike>, mut fight: FightMut<Swung>, mut flow: Flow) -> Asked {
    let Attack { who, target, swing, manner } = attack;
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) {
        return Ok(());
    }
    let angle = targeting::can_swing(fighter, swing.weapon)
        .and_then(|()| position::angle(fighter, fighter.footprint(), swing.weapon, can_target(fighter, target)?));
    let Angle { bonus: position, damage, defense, full, exposed, .. } = match angle {
        Ok(angle) => angle,
        Err(Refusal(why)) => {
            doing::interrupt(fight.lens(), &mut flow, who, "attack", why);
            return Ok(());
        }
    };
    let weapon = fighter.weapon(swing.weapon);
    let ranged = weapon.missile.is_some();
    if reflex_saves::before_blow(fighter.other(target), &mut flow, who, ranged) {
        flow.then(Strike(attack));
        return Ok(());
    }
    let mut bonus = weapons::attack_bonus(fighter, swing).with(&position);
    bonus.add_if(manner == Manner::Charge, "charge", 2);
    bonus.add_if(manner == Manner::Underfoot, "underfoot", trample::UNDERFOOT);
    bonus.add_if(manner == Manner::Awesome, "Awesome Blow", AWESOME_BLOW);
    let arrows = if let Manner::Manyshot(arrows) = manner { arrows } else { 0 };
    bonus.add("Manyshot", feats::manyshot_penalty(arrows));
    let threat = Some(feats::threat(fighter, swing.weapon));
    let (defense, touch) = match full {
        Some(full) => (full, Some(defense)),
        None => (defense, None),
    };
    let roll = AttackRoll { who, target, weapon: Some(swing.weapon), ranged, bonus, defense, touch, threat };
    // The roll uses these up, so their part in its damage is taken along.
    let mut damage = damage;
    for effect in effects::all(fighter).iter().filter(|effect| effect.one_attack) {
        if let Change::Modifier { affects: Affects::Damage, value, .. } = effect.change {
            damage.add(effect.name, value);
        }
    }
    let landing = roll.roll(fight.lens(), &mut flow)?;

    fight.edit::<Stance>(who).foe = Some(target);
    fight.edit::<Style>(who).attacked = true;
    weapons::unload(fight.lens(), who, swing.weapon);
    ammunition::spend(fight.lens(), &mut flow, who, swing.weapon);
    hampered::spend(fight.lens(), who, target);
    if landing.is_none() {
        riders::note_miss(fight.fighter(who), &mut flow, attack);
    }
    if let Some(landing) = landing {
        // Only the first arrow can find a weak spot.
        let more =
            (arrows > 0).then(|| Hit { attack, landing: Landing::Ordinary, extra: damage.clone(), exposed: false });
        flow.then(Hit { attack, landing, extra: damage, exposed });
        more.iter().cycle().take(arrows.into()).for_each(|hit| flow.then(feats::Arrow(hit.clone())));
    }
    Ok(())
}
