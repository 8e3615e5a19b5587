//! `magic-healing` and `repair`: the one gives back vitality, and the other buys wounds with it.

use crate::content::Ending;
use crate::rules::d20::prelude::*;

const REPAIR: &OwnPrompt = &OwnPrompt {
    key: "repair",
    title: "restore another of {target}'s wounds?",
    stakes: "Each wound costs 10 vitality. With this one it would have wounds {0}, and vitality {1}.",
    decided_by: &[Decider("wounds it will have", Whose::Target, Metric::OneMore)],
    yes: "One more",
    no: "Stop here",
    assumed: ["restores no further wound", "restores every wound that it can"],
    is_usual: true,
};

const REPAIR_IN_PAIN: &OwnPrompt = &OwnPrompt {
    key: "repair-in-pain",
    stakes: "Each wound costs 10 vitality. \
             With this one it would have wounds {0}, and {1} more pain than it has vitality for, which forces a save.",
    ..*REPAIR
};

/// The vitality that a wound is worth, in either direction.
pub const VITALITY_PER_WOUND: i32 = 10;

/// What this much healing has for each pool.
pub fn healing(amount: i32) -> Pools {
    Pools::new(amount, amount / VITALITY_PER_WOUND)
}

pub fn can_heal(who: Fighter) -> bool {
    !who.has_quality(Quality::CannotHeal) && !effects::has(who, Status::Petrified)
}

fn roll(caster: Caster, flow: &mut Flow, amount: Amount, purpose: &'static str, rule: RuleId) -> Asked<i32> {
    let (who, dice) = (caster.fighter.id, amount.at(caster.level()));
    let (rolled, total) = flow.roll(who, purpose, dice, |total| total.max(0))?;
    if dice.count > 0 {
        flow.record(rule, Happening::Rolls { who, purpose, rolled, outcome: "" });
    }
    Ok(caster.sized(caster.empowered(total)))
}

pub fn heal(mut fight: Lens<Affliction>, flow: &mut Flow, step: TakesEffect, amount: Amount) -> Asked {
    let TakesEffect { reaches: Reaches { casting, target, .. }, half, .. } = step;
    if !can_heal(fight.fighter(target.who)) {
        flow.note("qualities", target.who, "cannot be healed");
        return Ok(());
    }
    let (caster, patient) = (casting.read(&fight), fight.fighter(target.who));
    if let Some(curse) = patient.source_of(Quality::HardToHeal, None, None).map(|it| Caster::borne_by(patient, it)) {
        let level = Terms::of("caster level", caster.level());
        let test = Test::new(caster.bearer, "Caster level", level, Terms::of(curse.spell.name, curse.dc().total()));
        if !test.roll(flow, "qualities", ["gets past the curse", "the healing fails"])?.passed {
            return Ok(());
        }
    }
    let amount = roll(casting.read(&fight), flow, amount, "Healing", "magic-healing")? / if half { 2 } else { 1 };
    injury::gain(fight.lens(), flow, target.who, healing(amount), "magic-healing");
    stabilization::stabilize(fight.lens(), flow, target.who, "magic-healing");
    conditions::lift(fight.lens(), flow, target.who, Ending::Healed);
    Ok(())
}

pub fn repair(mut fight: Lens<Injury>, flow: &mut Flow, step: TakesEffect, amount: Amount) -> Asked {
    let (casting, who) = (step.reaches.casting, step.reaches.target.who);
    let rolled = roll(casting.read(&fight), flow, amount, "Repair", "repair")? / if step.half { 2 } else { 1 };
    let Pools { outer: vitality, inner: wounds } = pools::of(fight.fighter(who));
    let most = wounds.map_or(0, |wounds| wounds.max - wounds.now).min(rolled);

    // Without vitality there is no price, and so no reason to hold back.
    let mut restored = if vitality.is_some() { most.min(1) } else { most };
    while let Some((vitality, wounds)) = vitality.zip(wounds).filter(|_| restored < most) {
        let (vitality, wounds) = (vitality.now - VITALITY_PER_WOUND * (restored + 1), wounds.now + restored + 1);
        let words = if vitality < 0 { REPAIR_IN_PAIN } else { REPAIR };
        // Pain is worth bearing only to bring a friend back from dying.
        let offer = words.about(Some(who), &[wounds, vitality.abs()].map(Blank::Number), vitality > 0 || wounds <= 1);
        if !flow.prompt(casting.who, offer)? {
            break;
        }
        restored += 1;
    }
    mend(fight.lens(), flow, who, restored);
    Ok(())
}

/// The wounds that a yes would leave the target with, if the prompt is a repair's.
pub fn wounds_offered(prompt: &Prompt) -> Option<i32> {
    match prompt.kind {
        PromptKind::Own { words: REPAIR | REPAIR_IN_PAIN, blanks: [Some(Blank::Number(wounds)), _], .. } => {
            Some(wounds)
        }
        _ => None,
    }
}

/// Restores wounds, by spell or by surgery, and takes their price.
pub fn mend(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, restored: i32) {
    let vitality = pools::of(fight.fighter(who)).outer;
    injury::gain(fight.lens(), flow, who, Pools::new(0, restored), "repair");
    let Some(vitality) = vitality.filter(|_| restored > 0) else { return };
    let price = VITALITY_PER_WOUND * restored;
    let overflows = fight.encounter().options.d20().health == Health::Overflow;
    let paid = if overflows { price.min(vitality.now.max(0)) } else { price };
    stabilization::stabilize(fight.lens(), flow, who, "repair");
    injury::lose(fight.lens(), flow, who, Pools::new(paid, 0), "repair");
    if let deficit @ 1.. = price - vitality.now {
        flow.then(pain::Pain { who, deficit });
    }
}

/// `lesser-cures`: the worst of what lowers one of its abilities is made less.
pub fn ease(mut fight: Lens<Affliction>, flow: &mut Flow, step: TakesEffect, points: Amount) -> Asked {
    const RULE: RuleId = "lesser-cures";
    let (who, fighter) = (step.who(), fight.fighter(step.who()));
    let damage = |ability| {
        effects::sum(fighter, |it| {
            if let Change::AbilityDamage(its, lost) = it { (its == ability).then_some(lost) } else { None }
        })
    };
    let penalty = |it: &Effect| match it.change {
        Change::Modifier { affects: Affects::Ability(_), value: value @ ..0, .. } => {
            let is_malign = |caster: Caster| outcomes::is_spell(caster.power) && caster.fighter.is_enemy(fighter);
            it.caster(fighter).filter(|&caster| is_malign(caster) && it.until != Moment::NEVER).map(|_| (value, *it))
        }
        _ => None,
    };
    let worst = Ability::ALL.iter().map(|&it| (damage(it), it)).max_by_key(|it| it.0).filter(|it| it.0 > 0);
    let weariness = effects::all(fighter).iter().copied().find(|it| it.change == Change::Status(Status::Exhausted));
    if let Some((_, spell)) = effects::all(fighter).iter().filter_map(penalty).min_by_key(|it| it.0) {
        conditions::remove(fight.lens(), flow, who, |it| *it == spell);
    } else if let Some((lost, ability)) = worst {
        let value = step.roll(&fight, flow, points, "Points cured", RULE)?.min(lost);
        flow.record(RULE, Happening::Gains { who, value, to: ability.name() });
        let (vigor, mut left) = (injury::Vigor::of(fighter), value);
        fight.edit::<Effects>(who).0.retain_mut(|effect| {
            let Change::AbilityDamage(its, lost) = &mut effect.change else { return true };
            let cured = if *its == ability { left.min(*lost) } else { 0 };
            (left, *lost) = (left - cured, *lost - cured);
            *lost > 0
        });
        injury::follow_vigor(fight.lens(), flow, who, vigor, RULE);
        dying::alter(fight.lens(), flow, who, RULE, |_| {});
    }
    if let Some(effect) = weariness {
        conditions::remove(fight.lens(), flow, who, |it| it.change == effect.change);
        conditions::add(fight.lens(), flow, who, Effect { change: Change::Status(Status::Fatigued), ..effect });
    }
    Ok(())
}
