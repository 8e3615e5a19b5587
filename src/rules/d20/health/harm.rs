//! Taking damage: `overflow`, `separate`, `massive-damage`, `no-wisdom`, `no-constitution` and `nonlethal`.

use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(harm).on(inflict);
}

/// What harm takes from vitality and from wounds, and how many of those wounds are for massive damage.
pub fn losses(who: Fighter, ordinary: i32, critical: i32) -> (Pools, i32) {
    let Some(vitality) = who.try_get::<Vitality>() else { return (Pools::new(0, ordinary + critical), 0) };
    if who.try_get::<Wounds>().is_none() {
        return (Pools::new((ordinary + critical).min(vitality.now), 0), 0);
    }
    let (absorbed, mirror) = match who.options().d20().health {
        Health::Overflow => (ordinary.min(vitality.now.max(0)), 0),
        Health::Separate => (ordinary, critical),
    };
    let massive = absorbed / 10;
    (Pools::new(absorbed + mirror, critical + (ordinary - absorbed) + massive), massive)
}

fn harm(In(harm): In<Harm>, mut fight: FightMut<(Affliction, Clock)>, mut flow: Flow) {
    let harm = bonds::share(fight.fighter(harm.who), &mut flow, harm);
    let Harm { who, vitality, wounds, searing, nonlethal, source } = harm;
    let fighter = fight.fighter(who);
    if vitality + wounds == 0 || fighter.life() == Life::Dead || effects::has(fighter, Status::Petrified) {
        return;
    }
    if nonlethal && (!pools::is_living(fighter) || fighter.try_get::<Vitality>().is_none()) {
        return flow.note("nonlethal", who, "does not feel a nonlethal blow");
    }
    aloft::when_hurt(fighter, &mut flow);
    if searing > 0 && fighter.heads().is_some() {
        flow.then(sunder::Sears(who, searing));
    }
    let vitality = vitality - afflictions::spend_temporary(fight.lens(), &mut flow, who, vitality);
    let (fighter, damage, felt) = (fight.fighter(who), vitality + wounds, harm.vitality + wounds);
    let searing = searing.min(damage);
    let (health, regenerates) = (fighter.options().d20().health, pools::regenerates(fighter));
    let stamina = fighter.try_get::<Vitality>().map_or(0, |vitality| vitality.now);
    let (lethal, massive) = losses(fighter, vitality, wounds);
    let (lost, rule) = match (pools::of(fighter), health) {
        (Pools { outer: None, .. }, _) => (lethal, "no-wisdom"),
        (Pools { inner: None, .. }, _) if bodies::is_swarm(fighter) => (lethal, "swarms"),
        (Pools { inner: None, .. }, _) => (lethal, "no-constitution"),
        (_, Health::Overflow) if nonlethal && !regenerates => (Pools::new(damage.min(stamina), 0), "nonlethal"),
        _ if nonlethal => (Pools::new(damage, 0), "nonlethal"),
        _ if regenerates && searing < damage => {
            (losses(fighter, searing, 0).0 + Pools::new(damage - searing, 0), "regeneration")
        }
        _ if massive > 0 => (lethal, "massive-damage"),
        (_, Health::Overflow) => (lethal, "overflow"),
        (_, Health::Separate) => (lethal, "separate"),
    };
    let stuns = fighter.options().d20().wound_stun && lost.inner > 0;
    if damage > 0 {
        injury::lose(fight.lens(), &mut flow, who, lost, rule);
    }
    fight.clock_mut().note_harm();
    conditions::lift(fight.lens(), &mut flow, who, crate::content::Ending::Hurt);

    // Under `overflow` nonlethal damage past vitality 0 is not kept, but it still hurts.
    if let deficit @ 1.. = if nonlethal { damage } else { lost.outer } - stamina
        && damage > 0
    {
        flow.then(pain::Pain { who, deficit });
    }
    if stuns {
        flow.then(pain::Stun { who, wounds: lost.inner });
    }
    if let Source::Blow(from) = source {
        flow.then(concentration::Concentrate { who, damage: felt });
        // A regenerating creature is knocked about by the wounds that it would have taken.
        if lethal.inner > 0 && !nonlethal {
            flow.then(knockback::Knockback { who, wounds: lethal.inner, from });
        }
    }
    blame::hurt(fight.fighter(who), &mut flow);
    if fight.fighter(who).is_flying() {
        flow.then(Settle);
    }
}

fn inflict(In(Inflict { source, target, damage }): In<Inflict>, fight: Fight, mut flow: Flow) {
    let from = Some(fight.fighter(source).footprint().centre());
    flow.then(Harm { wounds: damage, ..Harm::blow(target, 0, from) });
}

/// Damage that is listed whole and needs no attack roll, as for `rend` and `constrict`. Only the reduction alters it.
pub struct Mauling<'w> {
    pub who: Fighter<'w>,
    pub target: CreatureId,
    pub dice: Dice,
    pub kinds: DamageKinds,
    /// The centre that it pushes away from.
    pub from: Option<(i32, i32)>,
}

impl Mauling<'_> {
    pub fn roll(self, flow: &mut Flow, rule: RuleId, purpose: &'static str) -> Asked {
        let Mauling { who, target, dice, kinds, from } = self;
        let (victim, kinds) = (who.other(target), armor::bodily(who, kinds));
        if bodies::passes_through(flow, target, bodies::chance_of_a_blow(victim, who, None, kinds))? {
            return Ok(());
        }
        let reduced = armor::reduction(victim, who, kinds, false);
        let soak = |terms: &mut Terms, roll| {
            let mut soaked = resistance::soak_blow(terms, victim, who, kinds, roll).reduce(terms, victim, &reduced);
            soaked.left = soaked.left.max(0);
            soaked
        };
        let (rolled, soaked) = flow.roll(who.id, purpose, dice, |roll| soak(&mut Terms::default(), roll))?;
        let mut terms = Terms::default();
        let damage = soak(&mut terms, rolled.total()).left;
        terms.at_least("no less than 0", -rolled.total());
        flow.open(rule, Happening::Damage { who: target, rolled, terms });
        soaked.settle(flow, target);
        flow.then(Harm::blow(target, damage, from));
        Ok(())
    }
}
