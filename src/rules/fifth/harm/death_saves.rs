//! `death-saves` and `fifth-regeneration`: the start of a turn, for one who is down or who regenerates.

use crate::rules::fifth::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Linger(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Dying>("dying", |it, _| it.successes.max(it.failures) < 10).on(linger);
}

fn linger(In(Linger(who)): In<Linger>, mut fight: FightMut<Injury>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if dying::is_dying(fighter) {
        return death_save(fight.lens(), &mut flow, who);
    }
    let (amount, health) = (dying::regeneration(fighter), Health::of(fighter));
    let is_hurt = health.healed(fighter.creature(), amount) != health;
    match (std::mem::take(&mut fight.edit::<Dying>(who).is_seared), is_hurt) {
        (_, false) => {}
        (true, _) if health.is_spent() => {
            dying::set_life(fight.lens(), &mut flow, who, Life::Dead, "dead, with its wounds seared")
        }
        (true, _) => flow.note("fifth-regeneration", who, "is seared, and does not regenerate"),
        (false, _) => healing::heal(fight.lens(), &mut flow, who, amount, "fifth-regeneration"),
    }
    Ok(())
}

fn death_save(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId) -> Asked {
    let edge = modifiers::of(fight.fighter(who), &[Affects::SavesAgainst(crate::content::Immunity::Death)]).edge(None);
    let kept = advantage::roll(flow, who, "Death save", edge.lean(), |die| (die > 1, die >= 10, die == 20))?;
    let die = kept.die;
    let outcome = match die {
        1 => "two failures",
        2..10 => "a failure",
        10..20 => "a success",
        _ => "back in the fight",
    };
    let (bonus, dc) = (Terms::default(), Terms::of("death save", 10));
    let check = Check { who, name: "Death save", die, bonus, dc, passed: die >= 10, outcome };
    flow.open(dying::RULE, Happening::Checks(check));
    edge.explain(flow, who, Some(kept));
    match die {
        ..10 => dying::fail(fight.lens(), flow, who, 1 + u8::from(die == 1)),
        20 => healing::heal(fight.lens(), flow, who, 1, "fifth-healing"),
        _ if fight.edit::<Dying>(who).successes + 1 == dying::ENOUGH => dying::stabilize(fight.lens(), flow, who),
        _ => fight.edit::<Dying>(who).successes += 1,
    }
    Ok(())
}
