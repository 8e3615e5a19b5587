//! `fifth-abilities` and `fifth-temporary`: an ability's damage, healing and temporary hit points.

use super::caster::Caster;
use super::outcomes::{Reaches, TakesEffect};
use crate::content::{DamageType, Occasion, Quality};
use crate::rules::fifth::attacks::attack::Blow;
use crate::rules::fifth::prelude::*;

/// The effects that deal damage together, by their places, each with whether it is halved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wounds(pub Reaches, pub SmallVec<[(usize, bool); 2]>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Withers(CreatureId, i32);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(wounds).on(withers);
}

/// It has no damage of its own, and withers by that of the hit which it rides on.
pub fn takes_the_hit(caster: Caster, place: usize) -> bool {
    caster.spell.effects[place].withers && caster.dice_at(place) == Some(Dice::constant(0))
}

fn withers(In(Withers(who, by)): In<Withers>, mut fight: FightMut<Injury>, mut flow: Flow) {
    let (creature, before) = (fight.fighter(who).creature(), Health::of(fight.fighter(who)));
    let after = Health { withered: before.withered + by, ..before }.capped(creature);
    let maximum = after.maximum(creature);
    let is_husk = maximum.total() == 0;
    flow.record("fifth-temporary", detail(who, "Hit point maximum", maximum));
    fight.edit::<Health>(who).withered = after.withered;
    if is_husk {
        dying::slay(fight.lens(), &mut flow, who);
    } else if after.pools() != before.pools() {
        healing::change(fight.lens(), &mut flow, who, after, "fifth-temporary");
    }
}

pub fn damage_type(caster: Caster, place: usize) -> DamageType {
    let own = if let EffectKind::Damage(_, kind) = caster.spell.effects[place].kind { kind } else { None };
    own.unwrap_or(caster.spell.fifth().damage_type)
}

/// What is added to the dice of one effect's damage.
pub fn damage_terms(caster: Caster, on: Fighter, (place, half): (usize, bool), roll: i32, means: Means) -> Terms {
    let mut terms = caster.bonus_at(place);
    terms.at_least("for no less than 0", -roll);
    let whole = roll + terms.total();
    let left = if half { whole / 2 } else { whole };
    terms.and("for the save", left - whole).with(&resistance::reduction(on, damage_type(caster, place), left, means))
}

/// Spells that heal do nothing for these.
pub fn is_lifeless(caster: Caster, place: usize, who: Fighter) -> bool {
    matches!(caster.spell.effects[place].kind, EffectKind::Heal(_))
        && who.id != caster.who.id
        && matches!(who.creature().creature_type, CreatureType::Undead | CreatureType::Construct)
}

fn wounds(In(Wounds(reaches, parts)): In<Wounds>, mut fight: FightMut<Actions>, mut flow: Flow) -> Asked {
    let (caster, who) = (reaches.casting.read(&fight), reaches.target.who);
    let (other, bearer) = (fight.fighter(who), caster.bearer.id);
    if targeting::is_out(other) {
        return Ok(());
    }
    if takes_the_hit(caster, parts[0].0) {
        let dealt = flow.waiting::<attack::Dealt>().last().map_or(0, |it| it.0);
        flow.then(Withers(who, dealt));
        return Ok(());
    }
    let when = sequels::occasion(other, caster.borne());
    let blow = flow.waiting::<Blow>().last().filter(|it| (it.attack.who, it.attack.target) == (bearer, who)).copied();
    let blow = blow.filter(|_| matches!(when, Occasion::Hits | Occasion::Criticals));
    let source = Some(if bearer == who { caster.who.id } else { bearer });
    let means = blow.map_or(Means { source, weapon: None }, |it| Means::weapon(caster.bearer, it.attack.weapon));
    let critical = reaches.result == AttackResult::Critical;
    let dodges = reaches.result != AttackResult::Miss && attack::would_dodge(other, &mut flow, bearer)?;

    let mut harm = Harm { critical, ..Harm::plain(who, source, 0, damage_type(caster, parts[0].0)) };
    let (mut rolls, mut fed) = (SmallVec::<[_; 2]>::new(), 0);
    for &(place, half) in &parts {
        let (effect, kind) = (&caster.spell.effects[place], damage_type(caster, place));
        // Dice that ride on a critical hit are doubled, unless a save stands between.
        let rides = when == Occasion::Hits && (effect.no_save || caster.spell.fifth().save.is_none());
        let dice = caster.dice_at(place).expect("damage has dice");
        let dice = attack::doubled(dice, critical || rides && blow.is_some_and(|it| it.critical));
        let rolled = TakesEffect { reaches: reaches.clone(), place }.roll(&mut flow, "Damage", dice)?;
        let terms = damage_terms(caster, other, (place, half), rolled.total(), means);
        let dealt = rolled.total() + terms.total();
        harm.absorb(other, kind, if half { rolled.total() / 2 } else { rolled.total() });
        (harm.damage, harm.types[1]) = (harm.damage + dealt, kind);
        harm.withers += if effect.withers { dealt } else { 0 };
        fed += if effect.feeds { dealt / (1 + i32::from(caster.spell.fifth().feeds_half)) } else { 0 };
        rolls.push((kind, rolled, terms));
    }
    (harm.is_rider, harm.is_gentle) = (blow.is_some(), caster.spell.fifth().stabilizes);
    let (_, rolled, mut terms) = rolls.remove(0);
    for (kind, rolled, more) in &rolls {
        terms = terms.and(kind.fifth_name(), rolled.total()).with(more);
    }
    if dodges {
        terms.append(&attack::dodge(fight.lens(), who, harm.damage));
    }
    if let Some(left) = parts.iter().filter_map(|it| reaches.casting.read(&fight).spell.effects[it.0].leaves).max() {
        let most = (Health::of(fight.fighter(who)).hit_points - left).max(0) + effects::temporary(fight.fighter(who));
        terms.add("it leaves some", (most - rolled.total() - terms.total()).min(0));
        harm.withers = harm.withers.min(most);
    }
    harm.damage = rolled.total() + terms.total();
    flow.open("fifth-damage", Happening::Damage { who, rolled, terms });
    for (_, rolled, _) in rolls {
        let (text, terms) = ("Extra damage", Terms::default());
        flow.record("fifth-damage", Happening::Detail { who: bearer, text, rolled: Some(rolled), terms });
    }
    flow.then(harm);
    if fed > 0 {
        flow.then(healing::Mends(bearer, fed, "fifth-temporary"));
    }
    Ok(())
}

fn points(fight: &Fight, flow: &mut Flow, step: &TakesEffect, text: &'static str, rule: RuleId) -> Asked<i32> {
    let caster = step.read(fight).0;
    let (dice, mut terms) = (caster.dice_at(step.place).expect("points have dice"), caster.bonus_at(step.place));
    let rolled = step.roll(flow, text, dice)?;
    let heals = !matches!(step.read(fight).1.kind, EffectKind::Temporary(_));
    let is_full = heals && fight.fighter(step.who()).has_quality(Quality::HealsFully);
    terms.add_if(is_full, "at its greatest", dice.most() - rolled.total());
    let amount = (rolled.total() + terms.total()).max(0);
    flow.record(rule, Happening::Detail { who: step.who(), text, rolled: Some(rolled), terms });
    Ok(amount)
}

pub fn heal(mut fight: Lens<Injury>, flow: &mut Flow, step: &TakesEffect) -> Asked {
    let who = step.who();
    if is_lifeless(step.read(&fight).0, step.place, fight.fighter(who)) {
        flow.note("fifth-healing", who, "has no life to heal");
        return Ok(());
    }
    let caster = step.read(&fight).0;
    let is_magic = caster.is_spell() || caster.power.origin == Origin::Potion || caster.spell.fifth().magical;
    if !is_magic && fight.fighter(who).has_quality(crate::content::Quality::HardToHeal) {
        flow.note("fifth-healing", who, "can be healed only by magic");
        return Ok(());
    }
    let amount = points(&fight, flow, step, "Healing", "fifth-healing")?;
    healing::heal(fight.lens(), flow, who, amount, "fifth-healing");
    Ok(())
}

/// Temporary hit points do not add up: it keeps the greater.
pub fn fortify(mut fight: Lens<Affliction>, flow: &mut Flow, step: &TakesEffect) -> Asked {
    let (who, amount) = (step.who(), points(&fight, flow, step, "Temporary hit points", "fifth-temporary")?);
    let effect = step.lasting(&fight, flow, Change::Temporary(amount))?;
    if amount > effects::temporary(fight.fighter(who)) {
        fight.edit::<Effects>(who).0.retain(|it| !matches!(it.change, Change::Temporary(_)));
        conditions::lay(fight.lens(), flow, who, effect);
    }
    Ok(())
}
