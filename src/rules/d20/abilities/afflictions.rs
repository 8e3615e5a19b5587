//! `ability-damage`, `negative-levels`, `temporary`, `corrosion` and `cures`, and one condition on top of another.

use bevy::ecs::prelude::Commands;

use crate::content::{Gear, lasting};
use crate::rules::common::log::tells;
use crate::rules::d20::prelude::*;

pub const GAINS_TEMPORARY: &str = "gains {n} temporary vitality";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Corrodes(pub TakesEffect);

/// It has lost its sight, so that from now on something in the fight can go unperceived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blind;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Panic(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(corrode).on(blind).on(panic);
}

/// How the card shows an effect that has a figure.
pub fn label(who: Fighter, effect: &Effect) -> Option<String> {
    let all = |each: fn(Change) -> Option<i32>| effects::sum(who, each);
    let lost = |is_drain, ability| {
        effects::sum(who, |change| match (change, is_drain) {
            (Change::AbilityDamage(which, lost), false) | (Change::AbilityDrain(which, lost), true) => {
                (which == ability).then_some(lost)
            }
            _ => None,
        })
    };
    Some(match effect.change {
        Change::AbilityDamage(ability, _) => format!("{} damage · {}", ability.name(), lost(false, ability)),
        Change::AbilityDrain(ability, _) => format!("{} drained · {}", ability.name(), lost(true, ability)),
        Change::NegativeLevels(..) => format!("Negative levels · {}", effects::negative_levels(who)),
        Change::Temporary(_) => format!("Temporary vitality · {}", all(temporary_points)),
        Change::Withered(_) => "Withered".to_owned(),
        Change::Granted { points: Some(points), .. } => format!("{} · {points}", effect.name),
        Change::Corroded(Some(what), _) if effect.escape.is_some() => format!("{} stuck", who.weapon(what).name),
        Change::Corroded(what, _) => {
            let (gear, points) = (what.map_or("Armor", |it| &who.weapon(it).name), effects::corrosion(who, what));
            if points >= effects::RUINED { format!("{gear} ruined") } else { format!("{gear} corroded · {points}") }
        }
        _ => return None,
    })
}

fn temporary_points(change: Change) -> Option<i32> {
    if let Change::Temporary(points) = change { Some(points) } else { None }
}

/// A second casting of one spell replaces the first, if it is better. All others add up.
pub fn temporary(mut fight: Lens<Affliction>, flow: &mut Flow, step: TakesEffect, amount: Amount) -> Asked {
    let (who, points) = (step.who(), step.roll(&fight, flow, amount, "Temporary vitality", "temporary")?);
    let effect = step.lasting(&fight, flow, "temporary", Change::Temporary(points))?;
    let (caster, written) = step.read(&fight);
    let overlaps = outcomes::is_spell(caster.power) && !written.on_self;
    let rival = |it: &Effect| temporary_points(it.change).filter(|_| overlaps && it.name == effect.name);
    if points > effects::all(fight.fighter(who)).iter().filter_map(rival).sum() {
        fight.edit::<Effects>(who).0.retain(|it| rival(it).is_none());
        flow.record("temporary", tells(who, GAINS_TEMPORARY, points));
        conditions::add(fight.lens(), flow, who, effect);
    }
    Ok(())
}

/// Takes what it can of this much damage from temporary vitality, the oldest first, and says how much that was.
pub fn spend_temporary(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, damage: i32) -> i32 {
    let spent = effects::sum(fight.fighter(who), temporary_points).min(damage);
    if spent > 0 {
        let mut left = spent;
        fight.edit::<Effects>(who).0.retain_mut(|effect| {
            let Change::Temporary(points) = &mut effect.change else { return true };
            let taken = left.min(*points);
            (left, *points) = (left - taken, *points - taken);
            *points > 0
        });
        flow.record("temporary", tells(who, "loses {n} temporary vitality", spent));
    }
    spent
}

/// Ability damage or drain.
pub fn sap(
    mut fight: Lens<(Affliction, Clock)>,
    flow: &mut Flow,
    step: TakesEffect,
    amount: Amount,
    ability: Ability,
    is_drain: bool,
) -> Asked {
    const RULE: RuleId = "ability-damage";
    let (who, fighter) = (step.who(), fight.fighter(step.who()));
    let Some(score) = scores::score(fighter, ability).filter(|_| !scores::is_immune(fighter, Immunity::AbilityDamage))
    else {
        flow.note(RULE, who, "is immune");
        return Ok(());
    };
    let rolled = step.roll(&fight, flow, amount, if is_drain { "Ability drain" } else { "Ability loss" }, RULE)?;
    // Armor may hide some of its Dexterity, but no score goes below 0.
    let lost = (rolled * (1 + i32::from(step.critical))).min(scores::full_score(fighter, ability).unwrap_or(score));
    let change = if is_drain { Change::AbilityDrain(ability, lost) } else { Change::AbilityDamage(ability, lost) };
    let effect = step.lasting(&fight, flow, RULE, change)?;
    if lost > 0 {
        flow.record(RULE, Happening::Gains { who, value: -lost, to: ability.name() });
        conditions::add(fight.lens(), flow, who, Effect { name: "ability damage", ..effect });
        fight.clock_mut().note_harm();
    }
    Ok(())
}

pub fn drain_levels(mut fight: Lens<(Affliction, Clock)>, flow: &mut Flow, step: TakesEffect, amount: Amount) -> Asked {
    const RULE: RuleId = "negative-levels";
    let who = step.who();
    if scores::is_immune(fight.fighter(who), Immunity::EnergyDrain) {
        flow.note(RULE, who, "is immune");
        return Ok(());
    }
    let levels = step.roll(&fight, flow, amount, "Negative levels", RULE)? * (1 + i32::from(step.critical));
    let change = Change::NegativeLevels(levels, Some(step.read(&fight).0.dc().total()));
    let effect = step.lasting(&fight, flow, RULE, change)?;
    if levels > 0 {
        let text = if levels == 1 { "takes a negative level" } else { "takes {n} negative levels" };
        flow.record(RULE, tells(who, text, levels));
        (0..levels.min(40)).for_each(|_| flow.then(uses::Forgets(who)));
        conditions::add(fight.lens(), flow, who, effect);
        fight.clock_mut().note_harm();
    }
    Ok(())
}

/// What a status comes to on top of those that it has from other abilities, and when the first of those ends.
fn worsened(who: Fighter, status: Status, name: Word) -> Option<(Status, Moment)> {
    use Status::*;
    let worse = |effect: &Effect| match (effect.change, status) {
        _ if effect.name == name => None,
        (Change::Status(Shaken), Shaken) => Some((Frightened, effect.until)),
        (Change::Status(Shaken | Frightened), Shaken | Frightened) => Some((Panicked, effect.until)),
        (Change::Status(Fatigued), Fatigued) => Some((Exhausted, effect.until)),
        _ => None,
    };
    effects::all(who).iter().filter_map(worse).max_by_key(|&(status, until)| (status == Panicked, until))
}

pub fn condition(mut fight: Lens<Affliction>, flow: &mut Flow, step: TakesEffect, status: Status) -> Asked {
    use Status::*;
    let rule = match status {
        Frightened | Charmed => "fear-charm",
        Petrified => "petrification",
        Blinded | Cowering | Dazzled | Deafened | Exhausted | Fascinated | Gaseous | Hasted | Nauseated | Pacified
        | Panicked | Restrained | Silenced | Slowed | Staggered | Unconscious => "more-conditions",
        _ => "conditions",
    };
    let effect = step.lasting(&fight, flow, rule, Change::Status(status))?;
    let (who, fighter) = (step.who(), fight.fighter(step.who()));
    if effects::shrugs_off(fighter, status) {
        flow.note(rule, who, "is immune");
        return Ok(());
    }
    let opposite =
        [(Hasted, Slowed), (Slowed, Hasted)].into_iter().find(|it| it.0 == status && effects::has(fighter, it.1));
    if let Some((_, opposite)) = opposite {
        conditions::remove(fight.lens(), flow, who, |it| it.change == Change::Status(opposite));
        return Ok(());
    }
    let worse = worsened(fighter, status, effect.name);
    conditions::add(fight.lens(), flow, who, effect);
    if let Some((status, until)) = worse {
        let (change, until) = (Change::Status(status), until.min(effect.until));
        conditions::add(fight.lens(), flow, who, Effect { change, until, rule: "more-conditions", ..effect });
    }
    if worse.map_or(status, |it| it.0) == Panicked {
        flow.then(Panic(who));
    }
    if fight.fighter(who).is_flying() {
        flow.then(Settle);
    }
    Ok(())
}

fn blind(_: In<Blind>, mut commands: Commands) {
    commands.queue(stealth::veil);
}

fn panic(In(Panic(who)): In<Panic>, mut fight: FightMut<Hands>, mut flow: Flow) {
    if disarm::loose(fight.fighter(who)).is_some() {
        disarm::drop_weapon(fight.lens(), &mut flow, who, who, "more-conditions");
    }
}

/// What has to be cured to end an effect. Curing a poison or a disease does not undo what it has done.
fn remedy(who: Fighter, effect: &Effect) -> [Option<Immunity>; 2] {
    let own = match effect.change {
        Change::AbilityDamage(..) => return [Some(Immunity::AbilityDamage), None],
        Change::AbilityDrain(..) | Change::NegativeLevels(..) | Change::Withered(_) => {
            return [Some(Immunity::EnergyDrain), None];
        }
        Change::Poisoned(_) => Some(Immunity::Poison),
        Change::Diseased { .. } => Some(Immunity::Disease),
        Change::Status(status) => effects::descriptor(status),
        Change::Granted { spell, .. } => who.other(effect.source).power(spell).spell.descriptor,
        _ => None,
    };
    [own, effect.caster(who).and_then(|caster| caster.spell.descriptor)]
}

pub fn is_cured_by(who: Fighter, effect: &Effect, descriptors: &[Immunity]) -> bool {
    remedy(who, effect).iter().flatten().any(|it| descriptors.contains(it))
}

pub fn cure(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, descriptors: &[Immunity]) {
    for &descriptor in descriptors {
        let fighter = fight.fighter(who);
        let cured: Vec<_> =
            effects::all(fighter).iter().copied().filter(|it| is_cured_by(fighter, it, &[descriptor])).collect();
        if !cured.is_empty() {
            flow.record("cures", tells(who, lasting(format!("is cured of {}", descriptor.name())), 0));
            conditions::remove(fight.lens(), flow, who, |it| cured.contains(it));
        }
    }
}

fn corrode(In(Corrodes(step)): In<Corrodes>, mut fight: FightMut<(Effects, Hands)>, mut flow: Flow) -> Asked {
    let (who, fighter) = (step.who(), fight.fighter(step.who()));
    let EffectKind::Corrodes(gear, points) = step.read(&fight).1.kind else { return Ok(()) };
    let held = fighter.get::<Wielding>().weapon.filter(|&it| !fighter.weapon(it).handling.unarmed);
    let (what, worth, texts) = match (gear, held, fighter.try_get::<ArmorDR>()) {
        (Gear::Weapon, Some(weapon), _) => {
            (held, fighter.weapon(weapon).damage.most(), ["has its weapon corroded by {n}", "has its weapon ruined"])
        }
        (Gear::Armor, _, Some(suit)) => (None, suit.amount, ["has its armor corroded by {n}", "has its armor ruined"]),
        _ => return Ok(()),
    };
    if let Some(dice) = step.read(&fight).1.points {
        let damage = step.roll(&fight, &mut flow, dice, "Damage to the weapon", "corrosion")?;
        flow.then(sunder::Notch(step.reaches.casting.bearer, who, damage));
        return Ok(());
    }
    let before = effects::corrosion(fighter, what);
    let points = points.filter(|points| before + points < worth).unwrap_or(effects::RUINED);
    let effect = step.lasting(&fight, &mut flow, "corrosion", Change::Corroded(what, points))?;
    if before >= effects::RUINED {
        return Ok(());
    }
    let text = if what.is_some() && effect.escape.is_some() {
        "has its weapon stuck fast"
    } else {
        texts[usize::from(points == effects::RUINED)]
    };
    flow.record("corrosion", tells(who, text, points));
    fight.edit::<Effects>(who).0.push(effect);
    if what.is_some() && points == effects::RUINED {
        fight.edit::<Wielding>(who).weapon = None;
        fight.edit::<Actions>(who).swings.retain(|swing| Some(swing.weapon) != what);
    }
    Ok(())
}
