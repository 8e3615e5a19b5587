//! `fifth-rescue` and `stanching`: what anyone can do for a creature that bleeds or sleeps, or that something has hold of.

use crate::content::fifth::Skill;
use crate::content::{Grasp, SpellEffect};
use crate::rules::common::bodies::stanching::{self, STANCH};
use crate::rules::fifth::prelude::*;

const RULE: RuleId = "fifth-rescue";

pub const RESCUE: &OwnVerb = &OwnVerb {
    id: "rescue",
    name: "Pull free",
    help: "Action. A Strength check frees a creature beside you from what clings to it, holds it or has engulfed it.",
    glyph: "grab",
    rule: RULE,
    group: Group::Maneuver,
    deed: "tries to pull {target} free",
    is_called_out: true,
};
pub const HEW: &OwnVerb = &OwnVerb {
    id: "cut-free",
    name: "Cut free",
    help: "One attack, at the limb that holds you or a creature within your reach.",
    glyph: "axe",
    deed: "hews at what holds {target}{result}",
    ..*RESCUE
};
pub const WAKE: &OwnVerb = &OwnVerb {
    id: "wake",
    name: "Shake awake",
    help: "Action. Wake a sleeper beside you.",
    glyph: "asleep",
    deed: "shakes {target}",
    ..*RESCUE
};
pub const VERBS: [Verb; 4] = [Verb::Own(STANCH, 0), Verb::Own(WAKE, 0), Verb::Own(RESCUE, 0), Verb::Own(HEW, 0)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rescues;

/// The first has hit the limb that holds the second, and whether critically.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hews(CreatureId, CreatureId, WeaponId, bool);

/// What has a creature: who, by which ability, and that one's effect.
#[derive(Clone, Copy)]
struct Captor<'w>(Fighter<'w>, SpellId, &'w SpellEffect);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(perform).on(hews);
}

fn captor<'w>(victim: Fighter<'w>, is_apt: fn(&SpellEffect) -> bool) -> Option<Captor<'w>> {
    let has_it = move |one: Fighter, power: &Power, effect: &SpellEffect| match effect.kind {
        EffectKind::Swallow { .. } => riding::is_inside(victim) && victim.is_aboard(one.id),
        EffectKind::Hold(Grasp::Attach) => one.is_aboard(victim.id),
        _ => grapple::holds_on(victim).iter().any(|it| (it.by, it.with) == (one.id, power.weapon.map(WeaponId))),
    };
    let holders = grapple::holds_on(victim).iter().map(|it| victim.other(it.by));
    victim.host().into_iter().chain(holders).chain(victim.riders()).find_map(|one| {
        one.creature().magic.numbered().find_map(|(number, power)| {
            let effect = power.spell.effects.iter().find(|it| is_apt(it) && has_it(one, power, it))?;
            Some(Captor(one, SpellId(number), effect))
        })
    })
}

fn captor_for(verb: Verb, victim: Fighter<'_>) -> Option<Captor<'_>> {
    captor(victim, if verb == Verb::Own(HEW, 0) { |it| it.fifth.limb.is_some() } else { |it| it.fifth.rescue })
}

/// Those whom it could pull or cut free, wherever they are. To pull itself free it has Escape.
fn captives(who: Fighter<'_>, verb: Verb) -> impl Iterator<Item = (Fighter<'_>, Captor<'_>)> {
    let everyone = who.has_magic().then(|| who.others().chain((verb == Verb::Own(HEW, 0)).then_some(who)));
    let there = everyone.into_iter().flatten().filter(|&it| !targeting::is_out(it));
    there.filter_map(move |it| Some((it, captor_for(verb, it).filter(|captor| captor.0.id != who.id)?)))
}

fn is_sleep(who: Fighter, effect: &Effect) -> bool {
    effect.change == Change::Status(Status::Asleep)
        || effect.change == Change::Status(Status::Unconscious) && effect.written(who).is_some_and(|it| it.fifth.rescue)
}

fn sleepers(who: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> {
    let everyone = who.has_magic().then(|| who.others()).into_iter().flatten();
    everyone.filter(|&one| one.is_active() && effects::all(one).iter().any(|it| is_sleep(one, it)))
}

fn heave(who: Fighter) -> Test {
    Test::of(who, "Strength", scores::ability(who.creature(), Ability::Strength, false), Ability::Strength, &[])
}

fn swing(who: Fighter, Captor(holder, _, effect): Captor) -> AttackRoll {
    let id = weapons::next(who);
    let mut roll =
        AttackRoll::new(who, who.footprint(), holder, (Some(id), weapons::skill(who, who.weapon(id))), None, false);
    roll.armor_class = Terms::of("the limb", effect.fifth.limb.map_or(10, |(_, armor)| armor));
    roll.critical = who.creature().fifth().critical;
    roll
}

pub fn rallies(who: Fighter) -> Vec<(Action, i32)> {
    let mut all = stanching::rallies(who, |dc| Test::skill(who, Skill::Medicine).chance(dc) / 4);
    all.extend(sleepers(who).filter(|&it| who.is_ally(it)).map(|it| (Verb::Own(WAKE, 0).at(it.id), 100)));
    for verb in VERBS.into_iter().skip(2) {
        for (friend, captor @ Captor(_, _, effect)) in captives(who, verb).filter(|it| who.is_ally(it.0)) {
            let chance = match (effect.fifth.limb.filter(|_| verb == Verb::Own(HEW, 0)), effect.escape) {
                (Some((points, _)), _) => {
                    let cuts = weapons::damage(who, who.weapon(weapons::next(who))).mean() / points;
                    swing(who, captor).chance(who) / 4 * cuts.clamp(0, 100) / 100
                }
                (_, Some(dc @ 2..)) => heave(who).chance(dc) / 4,
                _ => 100,
            };
            // One that is only held or clung to still fights.
            all.push((verb.at(friend.id), if riding::is_inside(friend) { chance } else { chance / 4 }));
        }
    }
    all
}

fn is_wanted(who: Fighter, verb: Verb) -> bool {
    match verb {
        Verb::Own(STANCH, _) => stanching::patients(who).next().is_some(),
        Verb::Own(WAKE, _) => sleepers(who).next().is_some(),
        _ => captives(who, verb).next().is_some(),
    }
}

impl Family<Cost> for Rescues {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(VERBS.into_iter().filter(|&it| is_wanted(who, it)));
    }

    fn profile(&self, _: Fighter, verb: Verb) -> Profile<Cost> {
        match verb {
            Verb::Own(STANCH, _) => Profile::new(Cost::Action, AimKind::Creature, STANCH.rule),
            Verb::Own(HEW, _) => Profile::new(Cost::Swing, AimKind::Creature, RULE),
            _ => Profile::new(Cost::Action, AimKind::Creature, RULE),
        }
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        require(is_wanted(who, verb), "Nobody needs that.")?;
        actions::can_fight(who)?;
        match verb {
            Verb::Own(HEW, _) => {
                require(weapons::reach(who, weapons::next(who)).is_some(), "That takes a melee weapon in hand.")?;
                weapons::has_swing(who, Some(weapons::next(who)))
            }
            _ => require(who.creature().abilities[Ability::Intelligence as usize] >= Some(3), "It has not the wits."),
        }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        if let Verb::Own(STANCH, _) = action.verb {
            return stanching::can_tend(who, action);
        }
        if let Verb::Own(WAKE, _) = action.verb {
            let sleeper =
                sleepers(who).find(|it| Some(it.id) == action.target()).ok_or(Refusal("It is not asleep."))?;
            return grapple::can_touch(who, who.footprint(), sleeper);
        }
        let found = captives(who, action.verb).find(|it| Some(it.0.id) == action.target());
        let (victim, Captor(holder, ..)) = found.ok_or(Refusal("That would not free that creature."))?;
        let reached = if riding::is_inside(victim) { holder } else { victim };
        require(!riding::is_inside(who), targeting::WALLED)?;
        let span = match action.verb {
            _ if victim.id == who.id => return Ok(()),
            Verb::Own(HEW, _) => weapons::span(who, weapons::next(who)),
            _ => Span::Reach(Reach::natural(Feet::SQUARE)),
        };
        targeting::line(who, who.footprint(), span, Some(reached.id), reached.footprint()).map(drop)
    }
}

fn perform(
    In(Does(_, who, action)): In<Does<Rescues>>,
    mut fight: FightMut<(Actions, Effects, Grappled, Stance)>,
    mut flow: Flow,
) -> Asked {
    let (fighter, target) = (fight.fighter(who), action.target().unwrap_or(who));
    if let Verb::Own(WAKE, _) = action.verb {
        conditions::lift(fight.lens(), &mut flow, target, is_sleep);
        return Ok(());
    }
    let victim = fighter.other(target);
    let wound = stanching::wounds(victim).next().filter(|_| action.verb == Verb::Own(STANCH, 0));
    if let Some((wound, dc)) = wound {
        let name = victim.borne(wound).spell.name;
        if Test::skill(fighter, Skill::Medicine).meets(
            &mut flow,
            Terms::of(name, dc),
            STANCH.rule,
            stanching::OUTCOMES,
        )? {
            conditions::lift(fight.lens(), &mut flow, target, |_, it| (it.name, it.source) == (name, wound.source));
        }
        return Ok(());
    }
    let Some(captor @ Captor(holder, spell, effect)) = captor_for(action.verb, victim) else { return Ok(()) };
    if let Verb::Own(HEW, _) = action.verb {
        let (weapon, roll) = (weapons::next(fighter), swing(fighter, captor));
        let result = roll.roll(fight.lens(), &mut flow)?;
        weapons::take_swing(fight.lens(), who, Some(weapon));
        if result != AttackResult::Miss {
            flow.then(Hews(who, target, weapon, result == AttackResult::Critical));
        }
        hiding::note_attack(fight.fighter(who), &mut flow);
        return Ok(());
    }
    let (dc, outcomes) = (effect.escape.unwrap_or(1), ["pulls it free", "the hold is too strong"]);
    let is_free = dc <= 1 || heave(fighter).meets(&mut flow, Terms::of("the hold", dc), RULE, outcomes)?;
    match effect.kind {
        EffectKind::Swallow { .. } => {
            is_free.then(|| flow.then(riding::Alights(target)));
            reach_into(caster::Caster::new(holder, spell), &mut flow, fighter);
        }
        _ if !is_free => {}
        EffectKind::Hold(Grasp::Attach) => flow.then(riding::Alights(holder.id)),
        _ => {
            let holder = holder.id;
            grapple::release(fight.lens(), &mut flow, target, holder);
        }
    }
    Ok(())
}

/// It takes the damage of the ability that swallowed its friend, with no save.
fn reach_into(caster: caster::Caster, flow: &mut Flow, who: Fighter) {
    let target = Target { who: who.id, cover: false, from: caster.bearer.footprint().centre() };
    let reaches =
        outcomes::Reaches { casting: caster.casting(), target, rolled: Vec::new(), result: AttackResult::Miss };
    let harms = caster.spell.effects.iter().enumerate().filter(|(_, it)| matches!(it.kind, EffectKind::Damage(..)));
    outcomes::queue(caster, flow, &reaches, harms.map(|(place, _)| (place, false)));
}

fn hews(In(Hews(who, target, weapon, critical)): In<Hews>, mut fight: FightMut<Grappled>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let Some(Captor(holder, _, effect)) = captor_for(Verb::Own(HEW, 0), fighter.other(target)) else { return Ok(()) };
    let (holder, points, weapon) = (holder.id, effect.fifth.limb.map_or(1, |it| it.0), fighter.weapon(weapon));
    let terms = weapons::damage_bonus(fighter, weapon, None);
    let dealt = |roll: i32| (roll + terms.total()).clamp(0, points);
    let (rolled, damage) = flow.roll(who, "Damage", attack::doubled(weapon.damage, critical), dealt)?;
    flow.record(RULE, Happening::Detail { who, text: "Damage to the limb", rolled: Some(rolled), terms });
    let Some(hold) = fight.edit::<Grappled>(target).0.iter_mut().find(|it| it.by == holder) else { return Ok(()) };
    hold.cut += damage;
    if hold.cut >= points {
        flow.open(RULE, Happening::Note { who: holder, text: "has the limb cut through" });
        grapple::release(fight.lens(), &mut flow, target, holder);
    }
    Ok(())
}
