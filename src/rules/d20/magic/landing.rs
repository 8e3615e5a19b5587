//! From an ability that is let go, chosen or not, to each creature and each effect.

use super::caster::Casting;
use crate::rules::common::abilities::occasions::Befalls;
use crate::rules::common::places::passes_creatures_by;
use crate::rules::d20::prelude::*;

/// An effect that may not happen, or that leads on to more.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Leads(TakesEffect);

/// An attack that an ability calls for, if it can be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lashes(pub Attack);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(befalls).on(leads).on(lashes);
}

fn befalls(In(Befalls { bearer, borne, targets }): In<Befalls>, fight: Fight, mut flow: Flow) -> Asked {
    let caster = Caster::borne_by(fight.fighter(bearer), borne);
    let_go(caster, &mut flow, None, &aim::by_hit_dice(caster, caster.bearer.footprint(), targets))
}

/// There is no `aim` if nobody chose it.
pub fn let_go(caster: Caster, flow: &mut Flow, aim: Option<&Aim>, targets: &[Target]) -> Asked {
    let_go_with(caster, flow, aim, targets, None)
}

/// `shared` is the damage, if that has been rolled already.
pub fn let_go_with(
    caster: Caster,
    flow: &mut Flow,
    aim: Option<&Aim>,
    targets: &[Target],
    shared: Option<i32>,
) -> Asked {
    if !passes_creatures_by(caster.spell) {
        fall_on(caster, flow, aim.unwrap_or(&Aim::Nothing), targets, shared)?;
    }
    crate::rules::common::places::let_go(aim::aimer(caster), flow, places::working(caster, 0), aim, targets);
    Ok(())
}

pub fn roll_for_all(caster: Caster, flow: &mut Flow, dice: Dice) -> Asked<i32> {
    let who = caster.bearer.id;
    let (rolled, total) = flow.roll(who, "Damage", dice, |total| total)?;
    let rule = if aim::is_area(caster) { "templates" } else { "dividing" };
    flow.record(rule, Happening::Rolls { who, purpose: "Damage", rolled, outcome: "" });
    Ok(total)
}

fn fall_on(caster: Caster, flow: &mut Flow, aimed: &Aim, targets: &[Target], mut shared: Option<i32>) -> Asked {
    let who = caster.bearer.id;
    let casting = Casting { who: caster.fighter.id, spell: caster.id, bearer: who };
    if turning::of(caster.spell).is_some() {
        flow.then(turning::Turns(casting, targets.iter().map(|target| target.who).collect()));
        if caster.spell.effects.len() == 1 {
            return Ok(());
        }
    }
    let may_catch = !targets.is_empty() || caster.bearer.is_veiled();
    // An area's damage is rolled once for everyone in it.
    let is_area = aim::is_area(caster) && may_catch && caster.spell.when != Occasion::Near;
    if let Some(amount) = caster.spell.damage().filter(|_| is_area && shared.is_none()) {
        shared = Some(roll_for_all(caster, flow, amount.at(caster.level()))?);
    }
    if !may_catch {
        flow.note("templates", who, "catches nobody");
    }
    if super::succor::is_shared(caster.spell) && targets.len() > 1 {
        shared = Some(caster.spell.save_bonus / targets.len() as i32);
    }
    for &target in targets {
        let share = aimed.share(target.who, aim::shots(caster));
        if let Some(amount) = caster.spell.damage().filter(|_| caster.spell.divided && aimed.creatures().len() > 1) {
            let missiles = Amount { times: crate::content::Scale::fixed(share), ..amount };
            shared = Some(roll_for_all(caster, flow, missiles.at(caster.level()))?);
        }
        let reaches = Reaches { casting, target, shared };
        for _ in 0..share.min(caster.rays()) {
            if resisting::takes_a_roll(caster, caster.bearer.other(target.who)) {
                attack::before_roll(caster.bearer, flow, target.who, None);
            }
            if caster.spell.gaze { flow.then(gazes::Meets(reaches)) } else { flow.then(reaches) }
        }
    }
    Ok(())
}

pub fn queue(flow: &mut Flow, effect: &SpellEffect, step: TakesEffect) {
    let leads = effect.chance.is_some()
        || sequels::is_judged_late(effect)
        || sequels::is_sequel(&effect.kind)
        || matches!(effect.kind, EffectKind::Attack(..));
    if leads { flow.then(Leads(step)) } else { flow.then(step) }
}

fn leads(In(Leads(step)): In<Leads>, mut fight: FightMut<tally::Tally>, mut flow: Flow) -> Asked {
    let Reaches { casting, target, .. } = step.reaches;
    let (caster, who) = (casting.read(&fight), casting.bearer);
    let effect = &caster.spell.effects[step.place];
    if !sequels::happens(&mut flow, effect, fight.fighter(target.who), caster.bearer)? {
        return Ok(());
    }
    match &effect.kind {
        EffectKind::Attack(kind, count) => {
            if let Some((weapon, _)) = caster.bearer.weapons().find(|(_, weapon)| weapon.kind == *kind) {
                let swing = Swing::single(caster.bearer, weapon);
                let manner = if caster.bearer.get::<Stance>().charged { Manner::Charge } else { Manner::Plain };
                (0..*count).for_each(|_| flow.then(Lashes(Attack { who, target: target.who, swing, manner })));
            } else {
                flow.note("sequels", who, "has no weapon of the kind that this calls for");
            }
        }
        kind if sequels::is_sequel(kind) => {
            sequels::follow(fight.lens(), &mut flow, (who, casting.borne()), step.place, target)?;
        }
        _ => flow.then(step),
    }
    Ok(())
}

fn lashes(In(Lashes(attack)): In<Lashes>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let (who, weapon) = (fight.fighter(attack.who), attack.swing.weapon);
    if can_act(who) && targeting::can_attack(who, weapon, attack.target).is_ok() {
        concentration::undertake(fight.lens(), &mut flow, attack.who, Activity::Attacking, attack);
    }
}
