//! From an ability that is let go, chosen or not, to each creature: its dice, and each one's attack roll or save.

use super::caster::{Caster, Casting};
use super::outcomes::{self, Reaches};
use crate::content::{Ending, Immunity, Occasion, Quality, Shape, SpellEffect};
use crate::rules::common::abilities::occasions::Befalls;
use crate::rules::common::bodies::trampling;
use crate::rules::common::places::passes_creatures_by;
use crate::rules::fifth::prelude::*;

/// It has been paid for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Release(pub Casting, pub Aim);

/// It falls on one creature, which may yet avoid it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Meet(Reaches);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Strike(Reaches);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Resist(Reaches);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(release).on(befalls).on(meet).on(strike).on(resist);
}

/// Spends what the power takes, and sets it going.
pub fn cast(mut fight: Lens<(Effects, Expended, Tally)>, flow: &mut Flow, who: CreatureId, spell: SpellId, aim: Aim) {
    let casting = Caster::new(fight.fighter(who), spell).casting();
    begin(fight.lens(), flow, casting);
    tally::spend(fight.lens(), who, casting.borne(), 0);
    interrupts::release(casting.read(&fight), flow, aim, casting);
    senses::note_casting(fight.fighter(who), flow, spell);
}

pub(super) fn begin(mut fight: Lens<(Effects, Expended)>, flow: &mut Flow, casting: Casting) {
    let power = casting.read(&fight).power;
    let concentrates = power.spell.fifth().concentration && power.origin != Origin::Potion;
    slots::spend(fight.lens(), flow, casting.who, casting.spell);
    if concentrates {
        conditions::end_concentration(fight.lens(), flow, casting.who);
    }
}

fn release(In(Release(casting, aim)): In<Release>, mut fight: FightMut<(Clock, Tally)>, mut flow: Flow) -> Asked {
    let caster = casting.read(&fight);
    let targets = caster.targets(caster.bearer.footprint(), &aim).unwrap_or_default();
    if let Some(ground) = caster.spell.fifth().counters
        && let Some(patch) = crate::rules::common::places::patch_of(caster.who, caster.id, &aim)
    {
        zones::end(caster.who, &mut flow, |area| area.patch.grounds.has(ground) && area.patch.overlaps(&patch));
    }
    if passes_creatures_by(caster.spell) {
        lay_out(caster, &mut flow, Some(&aim), &targets);
        return Ok(());
    }
    let is_harmful = caster.is_harmful() && caster.aimer().shape != Shape::Caster;
    let (targets, rolled) = roll_for_all(caster, &mut flow, targets)?;
    let shares = share_out(caster, &mut flow, &aim, &targets, rolled)?;
    for target in targets.iter().filter(|_| is_harmful) {
        goals::note_attack(fight.lens(), &mut flow, casting.who, target.who);
    }
    tally::note_reached(fight.lens(), casting.borne(), &targets);
    if casting.read(&fight).aimer().shape == Shape::Trample {
        trampling::set_off(fight.fighter(casting.bearer), &mut flow, casting.borne(), &aim);
        hiding::note_attack(fight.fighter(casting.who), &mut flow);
        return Ok(());
    }
    let_go(casting.read(&fight), &mut flow, shares);
    lay_out(casting.read(&fight), &mut flow, Some(&aim), &targets);
    if is_harmful {
        hiding::note_attack(fight.fighter(casting.who), &mut flow);
    }
    Ok(())
}

fn befalls(In(step): In<Befalls>, mut fight: FightMut<(Actions, Effects, Expended)>, mut flow: Flow) -> Asked {
    let caster = Caster::borne_by(fight.fighter(step.bearer), step.borne);
    if caster.spell.fifth().needs_advantage && !flow.waiting::<attack::Blow>().last().is_some_and(|it| it.had_advantage)
    {
        return Ok(());
    }
    let (casting, reacts) = (caster.casting(), caster.spell.reaction);
    let (targets, rolled) = roll_for_all(caster, &mut flow, step.targets)?;
    let shares = share_out(caster, &mut flow, &Aim::Nothing, &targets, rolled)?;
    if caster.power.within.is_none() {
        begin(fight.lens(), &mut flow, casting);
    }
    if reacts {
        actions::react(fight.lens(), step.bearer);
    }
    if !passes_creatures_by(casting.read(&fight).spell) {
        let_go(casting.read(&fight), &mut flow, shares);
    }
    lay_out(casting.read(&fight), &mut flow, None, &targets);
    Ok(())
}

/// Queues what it does to the place.
fn lay_out(caster: Caster, flow: &mut Flow, aim: Option<&Aim>, targets: &[Target]) {
    crate::rules::common::places::let_go(caster.aimer(), flow, super::places::working(caster, 0), aim, targets);
}

/// Of those whom it has not put out already, the weakest first, for as long as the pool covers their hit points.
pub fn within_pool(caster: Caster, mut targets: Vec<Target>, mut pool: i32) -> Vec<Target> {
    let points = |it: &Target| Health::of(caster.who.other(it.who)).hit_points;
    targets.retain(|it| caster.who.other(it.who).is_awake() && proof(caster, caster.who.other(it.who)).is_none());
    targets.sort_by_key(points);
    targets.retain(|it| {
        pool -= points(it);
        pool >= 0
    });
    targets
}

/// An area rolls its dice once for everyone in it: these are by the place of their effect.
fn roll_for_all(
    caster: Caster,
    flow: &mut Flow,
    mut targets: Vec<Target>,
) -> Asked<(Vec<Target>, Vec<(usize, Rolled)>)> {
    let (who, mut all) = (caster.bearer.id, Vec::new());
    if let Some(dice) = caster.pool() {
        let (rolled, kept) = flow.roll(who, "Hit points", dice, |total| within_pool(caster, targets.clone(), total))?;
        flow.record("fifth-spells", Happening::Rolls { who, purpose: "Hit points affected", rolled, outcome: "" });
        targets = kept;
    }
    if targets.is_empty() && !caster.bearer.is_veiled() {
        if !caster.spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Zone(..))) {
            flow.note("fifth-spells", who, "catches nobody");
        }
    } else if aim::is_area(caster.aimer().shape) && caster.spell.when != Occasion::Near {
        for (place, effect) in caster.spell.effects.iter().enumerate().filter(|(_, it)| !it.on_self) {
            if let Some(dice) = caster.dice_at(place) {
                all.push((place, flow.roll(who, outcomes::purpose(&effect.kind), dice, |total| total)?.0));
            }
        }
    }
    Ok((targets, all))
}

/// It falls on the bearer once, whatever becomes of the rest.
pub fn is_certain(effect: &SpellEffect) -> bool {
    effect.on_self && effect.no_save
}

/// How it falls on each target, and how many times. The darts that go to one creature are one blow.
fn share_out(
    caster: Caster,
    flow: &mut Flow,
    aim: &Aim,
    targets: &[Target],
    rolled: Vec<(usize, Rolled)>,
) -> Asked<Vec<(Reaches, i32)>> {
    let mut all = Vec::new();
    for &target in targets {
        let (share, mut rolled) = (aim.share(target.who, caster.shots()), rolled.clone());
        if let Some((place, dice)) = caster.darts(share).filter(|_| aim.creatures().len() > 1) {
            let purpose = outcomes::purpose(&caster.spell.effects[place].kind);
            rolled.push((place, flow.roll(caster.bearer.id, purpose, dice, |total| total)?.0));
        }
        let reaches = Reaches { casting: caster.casting(), target, rolled, result: AttackResult::Miss };
        all.push((reaches, share.min(caster.rays())));
    }
    Ok(all)
}

fn let_go(caster: Caster, flow: &mut Flow, shares: Vec<(Reaches, i32)>) {
    let (casting, bearer) = (caster.casting(), caster.bearer);
    let reaches = |target| Reaches { casting, target, rolled: Vec::new(), result: AttackResult::Miss };
    for (reaches, times) in shares {
        (0..times).for_each(|_| flow.then(Meet(reaches.clone())));
        blame::lay(bearer, flow, reaches.target.who, None);
    }
    let own = Target { who: bearer.id, cover: false, from: bearer.footprint().centre() };
    let certain = caster.spell.effects.iter().enumerate().filter(|(_, it)| is_certain(it));
    outcomes::queue(caster, flow, &reaches(own), certain.map(|(place, _)| (place, false)));
}

/// For one that has been paid for, and falls on its targets one by one.
pub fn reach(caster: Caster, flow: &mut Flow, target: Target) {
    flow.then(Meet(Reaches { casting: caster.casting(), target, rolled: Vec::new(), result: AttackResult::Miss }));
    blame::lay(caster.bearer, flow, target.who, None);
}

/// The dead and the gone are past everything but what comes of their death.
pub fn is_beyond(caster: Caster, who: Fighter) -> bool {
    let is_for_the_dead = || caster.spell.revives() || sequels::occasion(who, caster.borne()) == Occasion::Kills;
    !who.is_here() || targeting::is_out(who) && !is_for_the_dead()
}

/// Why it does nothing at all to a creature, if it does nothing.
pub fn proof(caster: Caster, who: Fighter) -> Option<&'static str> {
    let is_immune = |to| effects::is_immune(who, to, Some(caster.who));
    let is_ward = |name: &str| caster.spell.stopped_by.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name));
    // Whoever is never poisoned can still be hurt by poison.
    let descriptor = caster.spell.descriptor.filter(|&it| it != Immunity::Poison || caster.spell.damage().is_none());
    match caster.is_harmful() && who.id != caster.who.id {
        _ if super::places::is_kept_out(caster, who) => Some("is in a globe that keeps out such a spell"),
        false => None,
        _ if descriptor.is_some_and(is_immune) => Some("is immune to that"),
        _ if caster.is_spell() && caster.spell.level <= 6 && is_immune(Immunity::Magic) => {
            Some("is immune to such magic")
        }
        _ if effects::all(who).iter().any(|it| is_ward(it.name)) => Some("is warded against that"),
        _ if caster.spell.gaze && !gazes::meets(who, caster.bearer) => Some("does not meet its eyes"),
        _ => None,
    }
}

fn meet(In(Meet(reaches)): In<Meet>, fight: Fight, mut flow: Flow) -> Asked {
    let (caster, other) = (reaches.casting.read(&fight), fight.fighter(reaches.target.who));
    if is_beyond(caster, other) {
        return Ok(());
    }
    if let Some(text) = proof(caster, other) {
        flow.note("fifth-abilities", other.id, text);
        return Ok(());
    }
    let is_aimed = matches!(caster.aimer().shape, Shape::Ray | Shape::Touch | Shape::Target);
    // Where it calls for an attack, that meets the wards itself.
    let is_direct = !caster.spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Attack(..)));
    let is_picked = is_aimed && is_direct && caster.spell.when.is_chosen() && caster.is_harmful();
    if is_picked
        && (guards::is_turned_away(caster.bearer, other, &mut flow)? || guards::wards(caster, other, &mut flow)?)
    {
        return Ok(());
    }
    if matches!(caster.aimer().shape, Shape::Ray | Shape::Touch) && caster.is_harmful() {
        guards::arise(other, &mut flow, caster.bearer.id);
        flow.then(Strike(reaches));
    } else {
        flow.then(Resist(reaches));
    }
    Ok(())
}

fn strike(In(Strike(reaches)): In<Strike>, mut fight: FightMut<(Effects, Stance)>, mut flow: Flow) -> Asked {
    let (caster, who) = (reaches.casting.read(&fight), reaches.casting.bearer);
    let is_there = !is_beyond(caster, fight.fighter(reaches.target.who));
    let Some(attack) = caster.attack(caster.bearer.footprint(), reaches.target).filter(|_| is_there) else {
        return Ok(());
    };
    let (is_close, target) = (caster.aimer().shape == Shape::Touch, attack.target);
    let result = attack.roll(fight.lens(), &mut flow)?;
    conditions::end_on(fight.lens(), &mut flow, who, Ending::Attacks);
    if result != AttackResult::Miss {
        flow.then(Resist(Reaches { result, ..reaches }));
        if is_close {
            occasions::arise(fight.fighter(target), &mut flow, Occasion::Struck, Some(who), None);
        }
    } else if reaches.casting.read(&fight).splashes() {
        let caster = reaches.casting.read(&fight);
        let halved = |(place, it)| Some((place, share(caster, it, fight.fighter(target), None).filter(|&it| it)?));
        outcomes::queue(caster, &mut flow, &reaches, caster.spell.effects.iter().enumerate().filter_map(halved));
    }
    Ok(())
}

/// Whether an effect falls on a creature, and if so whether at half strength. `missed` is how much it failed by, if it did.
pub fn share(caster: Caster, effect: &SpellEffect, on: Fighter, missed: Option<i32>) -> Option<bool> {
    let is_halved = caster.spell.half && matches!(effect.kind, EffectKind::Damage(..)) && !effect.if_saved;
    let evades = || {
        caster.spell.fifth().save == Some(Ability::Dexterity)
            && effects::can_act(on)
            && (on.has_quality(Quality::Evasion) || on.has_quality(Quality::ImprovedEvasion))
    };
    match missed {
        _ if is_certain(effect) => None,
        _ if effect.no_save => Some(false),
        None if is_halved => (!evades()).then_some(true),
        None => effect.if_saved.then_some(false),
        Some(by) => (!effect.if_saved && effect.fails_by.is_none_or(|it| by >= it)).then(|| is_halved && evades()),
    }
}

fn resist(In(Resist(reaches)): In<Resist>, fight: Fight, mut flow: Flow) -> Asked {
    let (caster, other) = (reaches.casting.read(&fight), fight.fighter(reaches.target.who));
    let all = || caster.spell.effects.iter().enumerate();
    let passing = match all().find_map(|(_, it)| share(caster, it, other, None)) {
        Some(true) => "takes half",
        Some(false) => "saves",
        None => "is unaffected",
    };
    let (outcomes, band) = ([passing, "takes the full effect"], sequels::band(caster.spell));
    let save = caster.save(reaches.target).filter(|_| !targeting::is_out(other));
    let missed = save.map_or(Ok(Some(i32::MAX)), |save| save.throw(other, &mut flow, "fifth-saves", outcomes, band))?;
    if missed.is_none() {
        tally::note_saved(other, &mut flow, caster.borne());
    }
    let shares = all().filter_map(|(place, it)| Some((place, share(caster, it, other, missed)?)));
    outcomes::queue(caster, &mut flow, &reaches, shares);
    Ok(())
}
