//! A weapon's damage: the dice, a `critical` hit's share, and the reduction.

use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(hit).add_plugins(&[extras::plugin]);
}

/// What resistance, immunity or vulnerability does to this much energy damage.
pub fn against_energy(target: Fighter, energy: DamageType, damage: i32) -> Terms {
    match target.creature().d20().specials.resistances.iter().find(|(kind, _)| *kind == energy) {
        Some((_, Resistance::Points(points))) => Terms::of("resistance", -damage.min(*points)),
        Some((_, Resistance::Half)) => Terms::of("resistance", damage / 2 - damage),
        Some((_, Resistance::Immune | Resistance::Absorbs)) => Terms::of("immunity", -damage),
        Some((_, Resistance::Vulnerable)) => Terms::of("vulnerability", damage / 2),
        None => Terms::default(),
    }
}

fn hit(In(Hit { attack, landing, extra, exposed }): In<Hit>, fight: Fight, mut flow: Flow) -> Asked {
    let Attack { who, target, swing, manner } = attack;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    if armor::is_proof_against(victim, fighter, swing.weapon) {
        flow.note("weapons", target, "is too well covered for a whip to hurt");
        return Ok(());
    }
    let (weapon, specials) = (fighter.weapon(swing.weapon), &fighter.creature().d20().specials);
    let (critical, finds_gap) = (landing != Landing::Ordinary, landing == Landing::Critical { finds_gap: true });
    let (multiplier, from) = (weapon.d20().multiplier, fighter.footprint().centre());
    let is_halved = manner != Manner::Wrestling && underwater::drags(fighter, fighter.footprint(), weapon);
    let nonlethal = weapon.nonlethal || fighter.get::<Style>().pulls_blows(weapon);
    let reduction = armor::reduction(victim, armor::kinds(fighter, weapon), finds_gap);
    let more = extras::of(fighter, attack, critical, exposed);
    let (dice, bonus) = match specials.powerful_charge {
        Some(dice) if manner == Manner::Charge && gear::is_natural(weapon) => (dice, extra),
        _ => (weapon.damage, weapons::damage_bonus(fighter, swing).with(&extra)),
    };

    let dives = manner == Manner::Charge && fighter.get::<Stance>().dived && flight::is_claw(weapon);

    let before_reduction = |roll: i32| {
        let mut terms = bonus.clone();
        terms.at_least("minimum", 1 - roll);
        terms.add_if(manner == Manner::Braced, "set against a charge", roll + terms.total());
        terms.add_if(dives, "dive", roll + terms.total());
        terms.add_if(is_halved, "in water", ((roll + terms.total()) / 2).max(1) - roll - terms.total());
        let whole = roll + terms.total();
        terms.add_if(critical, "critical multiplier", whole * multiplier / 2 - whole);
        terms
    };
    // The reduction comes off the weapon's own dice first. What they cannot use up is left for a sneak attack's.
    let floor = if more.iter().any(|it| it.is_bodily()) { i32::MIN } else { 0 };
    let net = |roll: i32| (roll + before_reduction(roll).total() + reduction.total()).max(floor);
    let (rolled, net) = flow.roll(who, "Damage", dice, net)?;
    let mut terms = before_reduction(rolled.total()).with(&reduction);
    terms.at_least("no less than 0", -rolled.total());

    if finds_gap {
        flow.note("critical-protection", who, "finds a gap in the armor");
    }
    let rule = match (critical, reduction.total()) {
        (true, _) => "critical",
        _ if dives => "dive",
        (false, 0) => "attack",
        (false, _) => "armor-dr",
    };
    let event = flow.record(rule, Happening::Damage { who: target, terms, rolled });
    // With no attack roll to head what follows, the damage does.
    if matches!(manner, Manner::CoupDeGrace | Manner::Wrestling) {
        flow.because(event);
    }

    let blow = Harm { nonlethal, ..Harm::blow(target, net.max(0), Some(from)) };
    let harm = if critical && !nonlethal { Harm { vitality: 0, wounds: net.max(0), ..blow } } else { blow };
    extras::add(fighter, &mut flow, attack, harm, more, net, critical);
    Ok(())
}
