//! `conditions`: what spells, poison and the like leave on a creature for a while.

use crate::rules::d20::prelude::*;

/// Puts an effect on a creature, unless it is proof against it. Only a status is announced.
pub fn add(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect) {
    if let Change::Status(status) = effect.change {
        let fighter = fight.fighter(who);
        if effects::shrugs_off(fighter, status) {
            return flow.note(effect.rule, who, "is immune");
        }
        if !effects::has(fighter, status) {
            flow.record(effect.rule, Happening::Condition { who, word: status.name(), on: true });
        }
    }
    let constitution = scores::score(fight.fighter(who), Ability::Constitution);
    fight.edit::<Effects>(who).0.push(effect);
    injury::follow_constitution(fight.lens(), flow, who, constitution, effect.rule);
    if effect.change == Change::Status(Status::Asleep) {
        falling::knock_prone(fight.lens(), flow, who, effect.rule);
    } else if is_helpless(fight.fighter(who)) {
        aloft::when_hurt(fight.fighter(who), flow);
    }
    if !can_act(fight.fighter(who)) {
        doing::abandon(fight.lens(), who);
        *fight.edit(who) = ReadiedAction::Nothing;
    }
}

/// Rolls how many rounds an effect lasts, and puts it on. Nothing may be asked after this.
pub fn afflict(fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect, rounds: Dice) -> Asked {
    let (rolled, rounds) = flow.roll(who, "Rounds", rounds, |total| total.max(1) as u32)?;
    flow.record(effect.rule, Happening::Rolls { who, purpose: "Rounds", rolled, outcome: effect.name });
    let until = Moment::after(fight.clock(), rounds);
    add(fight, flow, who, Effect { until, ..effect });
    Ok(())
}

/// Takes off the effects that `ends` picks, and gives them back.
pub fn remove(
    mut fight: Lens<Affliction>,
    flow: &mut Flow,
    who: CreatureId,
    ends: impl Fn(&Effect) -> bool,
) -> Vec<Effect> {
    if effects::all(fight.fighter(who)).is_empty() {
        return Vec::new();
    }
    let constitution = scores::score(fight.fighter(who), Ability::Constitution);
    let ended: Vec<_> = fight.edit::<Effects>(who).0.extract_if(.., |effect| ends(effect)).collect();
    for (place, effect) in ended.iter().enumerate() {
        let fighter = fight.fighter(who);
        let first_of_its_name = ended[..place].iter().all(|earlier| earlier.name != effect.name);
        let happening = match effect.change {
            _ if fighter.life() == Life::Dead || fighter.is_gone() => continue,
            Change::Status(status) if !effects::has(fighter, status) => {
                Happening::Condition { who, word: status.name(), on: false }
            }
            Change::Modifier { .. } if first_of_its_name => Happening::WearsOff { who, name: effect.name },
            _ => continue,
        };
        flow.record(effect.rule, happening);
    }
    injury::follow_constitution(fight.lens(), flow, who, constitution, "conditions");
    ended
}

/// Ends whatever has run its time, on everyone. Call it as each turn starts.
pub fn expire(mut fight: Lens<Affliction>, flow: &mut Flow) {
    let now = Moment::after(fight.clock(), 0);
    let due = |one: Fighter| effects::all(one).iter().any(|effect| effect.until <= now).then_some(one.id);
    for who in Vec::from_iter(fight.fighters().filter_map(due)) {
        for effect in remove(fight.lens(), flow, who, |effect| effect.until <= now) {
            flow.then(Ended { who, effect });
        }
    }
}

/// An effect has run its time. Some leave something behind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Ended {
    who: CreatureId,
    effect: Effect,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Effects>("effects", |it, who| it.0.fits(who)).on(ended);
}

fn ended(In(Ended { who, effect }): In<Ended>, mut fight: FightMut<Transformation>, mut flow: Flow) {
    match effect.change {
        _ if fight.fighter(who).life() == Life::Dead => {}
        Change::Status(Status::Raging) => {
            add(fight.lens(), &mut flow, who, Effect::status(Status::Fatigued, who, Moment::NEVER, "rage"))
        }
        Change::Poisoned(dose) => flow.then(dose),
        Change::Modifier { affects: Affects::Size, .. } => growth::fit_size(fight.lens(), &mut flow, who),
        _ => {}
    }
}

impl Conditions for D20 {
    fn has_status(&self, who: Fighter, status: Status) -> bool {
        effects::has(who, status)
    }

    fn is_immune(&self, who: Fighter, to: Immunity) -> bool {
        who.creature().is_immune(to)
    }
}
