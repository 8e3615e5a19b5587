//! A weapon's damage: the dice, a `critical` hit's share, and the reduction.

use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(hit).add_plugins(&[extras::plugin]);
}

fn hit(In(Hit { attack, landing, extra, exposed }): In<Hit>, fight: Fight, mut flow: Flow) -> Asked {
    let Attack { who, target, swing, manner } = attack;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    if armor::is_proof_against(victim, fighter, swing.weapon) {
        flow.note("weapons", target, "is too well covered for a whip to hurt");
        return Ok(());
    }

    let kinds = armor::kinds(fighter, swing.weapon);
    if wards::catches(victim, fighter, fighter.weapon(swing.weapon), &mut flow)?
        || bodies::passes_through(
            &mut flow,
            target,
            bodies::chance_of_a_blow(victim, fighter, Some(swing.weapon), kinds),
        )?
    {
        return Ok(());
    }
    let is_blunted = (exposed || landing != Landing::Ordinary) && wards::is_fortified(victim, &mut flow)?;
    let (landing, exposed) = if is_blunted { (Landing::Ordinary, false) } else { (landing, exposed) };
    let (weapon, specials) = (fighter.weapon(swing.weapon), &fighter.creature().d20().specials);
    let (critical, finds_gap) = (landing != Landing::Ordinary, landing == Landing::Critical { finds_gap: true });
    let (multiplier, from) = (weapon.d20().multiplier, fighter.footprint().centre());
    let is_halved = manner != Manner::Wrestling && underwater::drags(fighter, fighter.footprint(), weapon);
    let nonlethal = weapon.nonlethal || fighter.get::<Style>().pulls_blows(weapon);
    let reduction = armor::against(victim, fighter, swing.weapon, finds_gap);
    let is_harmless = weapons::is_harmless(weapon);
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
    let soak = |roll: i32| {
        let mut terms = if is_harmless { Terms::default() } else { before_reduction(roll) };
        let whole = roll + terms.total();
        let mut soaked =
            resistance::soak_blow(&mut terms, victim, fighter, kinds, whole).reduce(&mut terms, victim, &reduction);
        soaked.left = soaked.left.max(floor);
        (soaked, terms)
    };
    let (rolled, soaked) = flow.roll(who, "Damage", dice, |roll| soak(roll).0)?;
    let (net, mut terms) = (soaked.left, soak(rolled.total()).1);
    terms.at_least("no less than 0", -rolled.total());

    if finds_gap {
        flow.note("critical-protection", who, "finds a gap in the armor");
    }
    let rule = match (critical, reduction.terms.total()) {
        (true, _) => "critical",
        _ if dives => "dive",
        (false, 0) => "attack",
        (false, _) => "armor-dr",
    };
    let event = (!is_harmless).then(|| flow.record(rule, Happening::Damage { who: target, terms, rolled }));
    // With no attack roll to head what follows, the damage does.
    if let (Some(event), Manner::CoupDeGrace | Manner::Wrestling) = (event, manner) {
        flow.because(event);
    }

    soaked.settle(&mut flow, target);
    let searing = if regeneration::yields_to(victim, kinds) { net.max(0) } else { 0 };
    let blow = Harm { nonlethal, searing, ..Harm::blow(target, net.max(0), Some(from)) };
    let harm = if critical && !nonlethal { Harm { vitality: 0, wounds: net.max(0), ..blow } } else { blow };
    extras::add(fighter, &mut flow, attack, harm, more, net, critical);
    Ok(())
}
