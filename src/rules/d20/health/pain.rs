//! `pain`: a creature whose vitality has run out may pass out.

use crate::rules::d20::prelude::*;

/// Each so much by which the save fails makes the faint a worse one.
pub const BAND: i32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pain {
    pub who: CreatureId,
    pub deficit: i32,
}

/// With the `wound_stun` option, any wound may stun.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stun {
    pub who: CreatureId,
    pub wounds: i32,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(pain).on(stun);
}

fn stun(In(Stun { who, wounds }): In<Stun>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if !fighter.is_active() || effects::shrugs_off(fighter, Status::Stunned) {
        return Ok(());
    }
    let save = Test::save(fighter, Save::Fortitude, size::damage_dc(fighter, 5, "wounds", wounds));
    if save.fails(&mut flow, "wound-stun", ["keeps its wits", "reels"])? {
        let stunned = Effect::status(Status::Stunned, who, Moment::NEVER, "wound-stun");
        conditions::afflict(fight.lens(), &mut flow, who, stunned, Dice::new(1, 4))?;
    }
    Ok(())
}

pub fn test(who: Fighter, deficit: i32) -> Test {
    Test::save(who, Save::Fortitude, size::damage_dc(who, 10, "vitality below 0", deficit))
}

fn pain(In(Pain { who, deficit }): In<Pain>, mut fight: FightMut<Collapse>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    if fighter.life() == Life::Dead {
        return Ok(());
    }
    let can_die = !pools::regenerates(fighter);
    let save = test(fighter, deficit).roll_in_bands(&mut flow, "pain", BAND, |bands| match bands {
        None => "bears the pain",
        Some(0) => "passes out",
        Some(1) => "passes out until healed",
        Some(_) => "goes into shock",
    })?;
    flow.because(save.event);
    let faint = match save.bands {
        _ if save.passed => return Ok(()),
        0 => {
            let (rolled, rounds) = flow.roll(who, "Rounds unconscious", Dice::new(1, 4), |total| total as u8)?;
            flow.record("pain", Happening::Rolls { who, purpose: "Rounds", rolled, outcome: "unconscious" });
            Faint::Rounds(rounds)
        }
        1 => Faint::UntilHealed,
        _ => Faint::Deep,
    };
    dying::alter(fight.lens(), &mut flow, who, "pain", |state| {
        state.faint = state.faint.max(Some(faint));
        if faint == Faint::Deep && can_die {
            state.dying.get_or_insert(Dying::Begun);
        }
    });
    Ok(())
}
