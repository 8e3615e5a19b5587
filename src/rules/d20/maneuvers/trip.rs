//! `trip`: a touch, then strength against strength or agility, and a chance to be tripped in turn.

use crate::rules::d20::prelude::*;

const LET_GO: &OwnPrompt = &OwnPrompt {
    key: "let-go",
    title: "let go of the {0}?",
    stakes: "Your trip has been turned against you. Drop the weapon and you keep your feet.",
    decided_by: &[Decider("you end up prone", Whose::Asker, Metric::Prone)],
    yes: "Drop it",
    no: "Fall prone",
    assumed: ["keeps hold of its weapon", "lets go of its weapon"],
    is_usual: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    Chosen,
    /// It comes free with a bite or the like, and is not answered.
    Hit,
}

/// The target has been touched, and the check is due.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Topple(pub Attempt, pub Occasion);

/// The attempt has failed, and its target tries the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Counter(Attempt);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(topple).on(counter);
}

pub fn can_trip(who: Fighter, target: Fighter) -> Result<(), Refusal> {
    require(target.posture() != Posture::Prone, "The target is already down.")?;
    require(!scores::is_immune(target, Immunity::Tripping), "It cannot be tripped.")?;
    require(!flight::floats(target), "It needs no wings, and cannot be knocked out of the air.")?;
    contest::can_shift(who, target)
}

pub fn bonus(who: Fighter) -> Terms {
    let mut terms = scores::ability(who, Ability::Strength).and("size", contest::bulk(who));
    terms.add_if(scores::can_use(who, &Feat::ImprovedTrip), "Improved Trip", 4);
    terms
}

/// What it keeps its feet with, before any stability.
pub fn footing(who: Fighter) -> Terms {
    let nimbler = scores::modifier(who, Ability::Dexterity) > scores::modifier(who, Ability::Strength);
    scores::ability(who, if nimbler { Ability::Dexterity } else { Ability::Strength }).and("size", contest::bulk(who))
}

pub fn contest(who: Fighter, target: Fighter) -> Contest {
    let against = footing(target).and("stability", contest::stability(target));
    Contest { who: who.id, name: "Trip", bonus: bonus(who), against }
}

pub fn resolve(mut fight: Lens<(Clock, Hampered)>, flow: &mut Flow, attempt: Attempt) -> Asked {
    if touch::roll(fight.lens(), flow, attempt)? {
        flow.then(Topple(attempt, Occasion::Chosen));
    }
    Ok(())
}

fn topple(In(Topple(attempt, occasion)): In<Topple>, mut fight: FightMut<Knockdown>, mut flow: Flow) -> Asked {
    let Attempt { who, target, swing, .. } = attempt;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    if can_trip(fighter, victim).is_err() {
        return Ok(());
    }
    let chosen = occasion == Occasion::Chosen;
    let answered = chosen && can_act(victim) && can_trip(victim, fighter).is_ok();
    // Improved Trip earns a melee attack on whoever goes down.
    let is_earned = chosen && scores::can_use(fighter, &Feat::ImprovedTrip);
    let blow = weapons::melee(fighter).find(|&id| is_earned && targeting::can_attack(fighter, id, target).is_ok());
    let blow = blow.map(|weapon| Swing { later: swing.later, ..Swing::single(fighter, weapon) });

    if contest(fighter, victim).roll(&mut flow, "trip", ["takes its legs away", "cannot bring it down"])? {
        falling::knock_prone(fight.lens(), &mut flow, target, "trip");
        if fight.fighter(target).is_flying() {
            flow.then(Settle);
        }
        if let Some(swing) = blow {
            flow.then(Attack { who, target, swing, manner: Manner::Plain });
        }
    } else if answered {
        flow.then(Counter(attempt));
    }
    Ok(())
}

fn counter(In(Counter(attempt)): In<Counter>, mut fight: FightMut<(Hands, Knockdown)>, mut flow: Flow) -> Asked {
    let Attempt { who, target, swing, .. } = attempt;
    let fighter = fight.fighter(who);
    let (contest, can_let_go) = (contest(fighter.other(target), fighter), disarm::loose(fighter) == Some(swing.weapon));
    flow.open("trip", Happening::Note { who: target, text: "tries a trip of its own" });
    if contest.roll(&mut flow, "trip", ["turns the tables", "nothing comes of it"])? {
        if can_let_go && flow.prompt(who, LET_GO.about(None, &[Blank::Weapon(swing.weapon)], false))? {
            disarm::drop_weapon(fight.lens(), &mut flow, who, who, "trip");
        } else {
            falling::knock_prone(fight.lens(), &mut flow, who, "trip");
        }
    }
    Ok(())
}
