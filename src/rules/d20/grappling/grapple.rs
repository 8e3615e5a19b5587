//! `grapple`, `pin`, `escape`, `improved-grab` and `constrict`: taking hold, and the checks that follow.

use crate::rules::d20::prelude::*;

const GRAB: &OwnPrompt = &OwnPrompt {
    key: "grab",
    title: "grab {target}?",
    stakes: "In a grapple you threaten nobody and cannot dodge the others.\nThe hit earns a free grapple check.",
    decided_by: &[Decider("takes hold", Whose::Target, Metric::Becomes("grappling"))],
    yes: "Grab",
    no: "Let it be",
    assumed: ["does not grab", "grabs"],
    is_usual: true,
};

const ONE_LIMB: &OwnPrompt = &OwnPrompt {
    key: "one-limb",
    title: "hold {target} with one limb?",
    stakes: "Its grapple checks against that creature are at −20.\nIt is not grappling itself, and fights on with its other weapons.",
    decided_by: &[Decider("takes hold", Whose::Target, Metric::Becomes("grappling"))],
    yes: "One limb",
    no: "Whole body",
    assumed: ["grapples with its whole body", "holds with one limb"],
    is_usual: false,
};

const LIGHT_HOLD: i32 = -20;

/// Four of a creature's own size can grapple it at once. This counts in halves of one.
const ROOM: i32 = 8;

/// A weapon with improved grab has hit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grab(pub Attempt);

/// The target has been touched, and the check is due. With `true` it is for a hold by one limb.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Seize(Attempt, bool);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Constrict(CreatureId, CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(grab).on(seize).on(constrict);
}

/// `later` is how many of the turn's attacks came before this one.
pub fn bonus(who: Fighter, later: u8) -> Terms {
    let mut terms =
        Terms::of("base attack", who.creature().d20().base_attack).with(&scores::ability(who, Ability::Strength));
    terms.add("size", contest::bulk(who));
    terms.add_if(scores::can_use(who, &Feat::ImprovedGrapple), "Improved Grapple", 4);
    terms.add_if(swimming::is_struggling(who), "in water", -2);
    terms.add("racial", who.creature().d20().grapple_bonus);
    scores::with_effects(who, terms.and("later attack", -5 * i32::from(later)), Affects::Grapple)
}

pub fn contest(who: Fighter, later: u8, target: Fighter) -> Contest {
    let side = |one: Fighter, later, other: Fighter| {
        let is_light = clinch::hold(one, other.id).is_some_and(|hold| hold.is_light);
        bonus(one, later).and("one limb", if is_light { LIGHT_HOLD } else { 0 })
    };
    Contest { who: who.id, name: "Grapple", bonus: side(who, later, target), against: side(target, 0, who) }
}

pub fn can_seize(who: Fighter, target: Fighter) -> Result<(), Refusal> {
    can_join(who, target).and_then(|()| contest::can_shift(who, target))
}

/// Unless the weapon says, a constrictor grabs whatever it could grapple, and anyone else only what is smaller.
pub fn largest_grabbed(who: Fighter, weapon: &Weapon) -> Size {
    let constricts = who.creature().d20().specials.constrict.is_some();
    weapon.d20().riders.grabs_up_to.unwrap_or(who.size().grown(if constricts { 1 } else { -1 }))
}

/// Whatever the two creatures' sizes allow.
fn can_join(who: Fighter, target: Fighter) -> Result<(), Refusal> {
    require(!is_helpless(target), "The target is past wrestling.")?;
    require(!bodies::slips_free(target) && !bodies::is_formless(who), "It can get no grip on the target.")?;
    require(!clinch::holds(who, target.id), "It already has hold of the target.")?;
    let share = |one: Fighter| 1 << ((one.size().steps() - target.size().steps()).clamp(-1, 2) + 1);
    let taken: i32 = clinch::all(target).map(|hold| share(who.other(hold.other))).sum();
    require(taken + share(who) <= ROOM, "There is no room for another in that grapple.")
}

/// Whether it can make this check against someone that it has hold of.
pub fn can_wrestle(who: Fighter, maneuver: Maneuver, target: Fighter) -> Result<(), Refusal> {
    let hold = clinch::hold(who, target.id).ok_or(Refusal("It is not grappling the target."))?;
    require(clinch::prisoner(who).is_none_or(|prisoner| prisoner == target.id), "It is busy pinning another.")?;
    match maneuver {
        Maneuver::Pin => require(!clinch::is_pinned(target), "The target is already pinned."),
        Maneuver::BreakPin => require(clinch::prisoner(target).is_some(), "The target is pinning nobody."),
        Maneuver::Release => require(hold.pins || hold.grip.is_some(), "It is the one being held, and must escape."),
        _ => Ok(()),
    }
}

/// What its damage comes from: the weapon that grabbed, or else its bare hands.
pub fn crushing_weapon(who: Fighter, target: CreatureId) -> WeaponId {
    clinch::hold(who, target).and_then(|hold| hold.grip).unwrap_or(WeaponId::UNARMED)
}

/// Its check to get away from one holder. Escape Artist takes a whole standard action, so it cannot be a later attack.
pub fn wriggling(who: Fighter, later: u8, holder: Fighter) -> Contest {
    let (wriggle, contest) = (scores::skill(who, Skill::EscapeArtist), contest(who, later, holder));
    match later == 0 && wriggle.total() > contest.bonus.total() {
        _ if bodies::slips_free(who) => Contest { bonus: Terms::of("nothing can hold it", 100), ..contest },
        true => Contest { name: Skill::EscapeArtist.name(), bonus: wriggle, ..contest },
        false => contest,
    }
}

/// What it has to beat: the highest DC of those holds that list one, and the rest of its holders.
fn obstacles(who: Fighter, later: u8) -> (Option<Test>, Vec<Contest>) {
    let pinner = clinch::pinner(who);
    let holds = || clinch::all(who).filter(|hold| pinner.is_none_or(|pinner| pinner == hold.other));
    let dc = holds().filter_map(|hold| hold.escape).max().filter(|_| !bodies::slips_free(who));
    let contests =
        holds().filter(|hold| hold.escape.is_none()).map(|hold| wriggling(who, later, who.other(hold.other)));
    (dc.map(|dc| gullet::struggle(who, dc)), contests.collect())
}

/// In percent. `None` if there is nothing to escape from.
pub fn chance_to_escape(who: Fighter, later: u8) -> Option<i32> {
    if gullet::is_for_escape(who) {
        return gullet::chance_to_escape(who, later);
    }
    let (test, contests) = obstacles(who, later);
    Some(contests.iter().fold(test.map_or(100, |test| test.chance()), |chance, it| chance * it.chance() / 100))
}

pub fn start(mut fight: Lens<(Clock, Hampered)>, flow: &mut Flow, attempt: Attempt) -> Asked {
    // Nobody can miss a creature that is already held.
    if clinch::is_grappling(fight.fighter(attempt.target)) || touch::roll(fight.lens(), flow, attempt)? {
        flow.then(Seize(attempt, false));
    }
    Ok(())
}

fn grab(In(Grab(attempt)): In<Grab>, fight: Fight, mut flow: Flow) -> Asked {
    let Attempt { who, target, swing, .. } = attempt;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    // A grapple leaves it open to the target's friends, which only one that gains by it will put up with.
    let is_near = |enemy: Fighter| enemy.id != target && enemy.place().distance(fighter.place()) <= Feet::SQUARE;
    let gains =
        || fighter.creature().d20().specials.constrict.is_some() || !fighter.bearing(Occasion::Grapples).is_empty();
    let mut light = contest(fighter, 0, victim);
    light.bonus.add("one limb", LIGHT_HOLD);
    // It is offered only where it has a fair chance, and advised where there are others to fight and no more to be got.
    let may_be_light = light.chance() >= 25 && !clinch::is_grappling(fighter);
    let is_better_light = may_be_light && light.chance() >= 50 && !gains() && fighter.enemies().nth(1).is_some();
    let is_wise = || is_better_light || gains() || !fighter.enemies().any(is_near);
    if victim.size() <= largest_grabbed(fighter, fighter.weapon(swing.weapon))
        && can_join(fighter, victim).is_ok()
        && flow.prompt(who, GRAB.about(Some(target), &[], is_wise()))?
    {
        let is_light = may_be_light && flow.prompt(who, ONE_LIMB.about(Some(target), &[], is_better_light))?;
        flow.then(Seize(Attempt { swing: Swing { later: 0, ..swing }, ..attempt }, is_light));
    }
    Ok(())
}

fn seize(In(Seize(attempt, is_light)): In<Seize>, mut fight: FightMut<clinch::Seizure>, mut flow: Flow) -> Asked {
    let Attempt { who, target, swing, .. } = attempt;
    let bare_handed = swing.weapon == WeaponId::UNARMED;
    let mut contest = contest(fight.fighter(who), swing.later, fight.fighter(target));
    contest.bonus.add_if(is_light, "one limb", LIGHT_HOLD);
    if contest.roll(&mut flow, if bare_handed { "grapple" } else { "improved-grab" }, ["takes hold", "gets no hold"])? {
        clinch::join(fight.lens(), &mut flow, who, target, swing.weapon);
        if is_light {
            clinch::lighten(fight.lens(), who, target);
            flow.note("one-limb", who, "holds it with one limb, and fights on");
        }
        if bare_handed {
            hurt(fight.fighter(who), &mut flow, target);
        }
        squeeze(fight.fighter(who), &mut flow, target);
    }
    Ok(())
}

pub fn wrestle(mut fight: Lens<Clinch>, flow: &mut Flow, Attempt { who, target, maneuver, swing }: Attempt) -> Asked {
    let (rule, outcomes) = match maneuver {
        Maneuver::Pin => ("pin", ["holds it down", "cannot hold it down"]),
        Maneuver::BreakPin => ("pin", ["breaks the pin", "the pin holds"]),
        _ => ("grapple", ["hurts it", "gets no purchase"]),
    };
    if contest(fight.fighter(who), swing.later, fight.fighter(target)).roll(flow, rule, outcomes)? {
        match maneuver {
            Maneuver::Pin => clinch::set_pin(fight.lens(), flow, who, target, true),
            Maneuver::BreakPin => clinch::end_pins_by(fight.lens(), flow, target),
            _ => hurt(fight.fighter(who), flow, target),
        }
        squeeze(fight.fighter(who), flow, target);
    }
    Ok(())
}

pub fn escape(mut fight: Lens<Clinch>, flow: &mut Flow, Attempt { who, swing, .. }: Attempt) -> Asked {
    let fighter = fight.fighter(who);
    let (pinner, holds): (_, Vec<_>) = (clinch::pinner(fighter), clinch::all(fighter).collect());
    let won = if pinner.is_some() { "throws off the pin" } else { "breaks free" };
    let ((test, contests), outcomes) = (obstacles(fighter, swing.later), [won, "is still held"]);
    let passes = test.map_or(Ok(true), |test| test.roll(flow, "escape", outcomes).map(|it| it.passed))?;
    if passes && Contest::roll_all(flow, contests, "escape", outcomes)? {
        match pinner {
            Some(pinner) => clinch::set_pin(fight.lens(), flow, pinner, who, false),
            None => holds.into_iter().for_each(|hold| clinch::part(fight.lens(), flow, who, hold.other)),
        }
    }
    Ok(())
}

fn hurt(who: Fighter, flow: &mut Flow, target: CreatureId) {
    let swing = Swing::single(who, crushing_weapon(who, target));
    let attack = Attack { who: who.id, target, swing, manner: Manner::Wrestling };
    flow.then(Hit { attack, landing: Landing::Ordinary, extra: Terms::default(), exposed: false });
}

fn squeeze(who: Fighter, flow: &mut Flow, target: CreatureId) {
    if who.creature().d20().specials.constrict.is_some() {
        flow.then(Constrict(who.id, target));
    }
    if clinch::holds(who, target) {
        // Swallowing and raking wait for a turn that it begins with the hold.
        let waits = |it: &SpellEffect| matches!(it.kind, EffectKind::Swallow { .. } | EffectKind::Attack(..));
        let is_fresh = clinch::hold(who, target).is_some_and(|hold| hold.is_fresh);
        for borne in occasions::due(who, Occasion::Grapples, Some(crushing_weapon(who, target))) {
            if !is_fresh || !who.borne(borne).spell.effects.iter().any(waits) {
                flow.then(occasions::Arises { bearer: who.id, borne, other: Some(target) });
            }
        }
    }
    blame::lay(who, flow, target, Some(crushing_weapon(who, target)));
}

/// In hundredths of a point: what a check to do damage deals on average, if it is won.
pub fn crushing_damage(who: Fighter, target: Fighter) -> i32 {
    let blow = appraisal::appraise(who, who.footprint(), crushing_weapon(who, target.id), target);
    let reduction = armor::reduction(target, who, armor::bodily(who, DamageKinds::BLUDGEONING), false).terms.total();
    let coils = who.creature().d20().specials.constrict.map(|dice| dice.mean() + 100 * reduction);
    blow.map_or(0, |blow| blow.damage) + coils.unwrap_or(0).max(0)
}

fn constrict(In(Constrict(who, target)): In<Constrict>, fight: Fight, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let dice = fighter.creature().d20().specials.constrict.filter(|_| clinch::holds(fighter, target));
    let Some(dice) = dice else { return Ok(()) };
    flow.open("constrict", Happening::Note { who, text: "constricts" });
    let coils = Mauling { who: fighter, target, dice, kinds: DamageKinds::BLUDGEONING, from: None };
    coils.roll(&mut flow, "constrict", "Constrict")
}
