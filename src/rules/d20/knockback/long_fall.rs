//! `long-fall`: a fall that takes time, and what the faller can do about it.

use crate::rules::d20::prelude::*;

pub const DIVE: &OwnPrompt = &OwnPrompt {
    key: "dive",
    title: "dive?",
    stakes: "The bottom is {0} below.\n\
             A dive falls 2,000 ft a round instead of 1,000, and landing in one doubles the damage.",
    decided_by: &[Decider::KILLS_YOU, Decider::COSTS_YOU],
    yes: "Dive",
    no: "Fall flat",
    assumed: ["does not dive", "dives"],
    is_usual: false,
};

const DIVE_ON: &OwnPrompt = &OwnPrompt { title: "stay in the dive?", ..*DIVE };

pub const IN_A_ROUND: Feet = Feet(1000);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Descend(Plunge);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .track_if::<Airborne>("airborne", |it, who| it.0.is_none_or(|(due, plunge)| (due, plunge.who).fits(who)))
        .on(plunge)
        .on(descend);
}

/// Only a flier is still in the fight while it does.
pub fn is_falling(who: Fighter) -> bool {
    who.speeds().fly > Feet(0) && aloft::plunge_of(who).is_some()
}

/// Goes on with every fall whose round has come. Call it as each turn starts.
pub fn go_on(fight: &Fight, flow: &mut Flow) {
    let now = Moment::after(fight.clock(), 0);
    let falls = fight.fighters().filter_map(|fighter| fighter.get::<Airborne>().0);
    for (_, plunge) in falls.filter(|&(due, _)| due <= now) {
        flow.then(plunge);
    }
}

/// The round's one standard action, if there is time for it.
fn plunge(In(mut plunge): In<Plunge>, mut fight: FightMut<Airborne>, mut flow: Flow) -> Asked {
    let Plunge { who, left, diving, .. } = plunge;
    let mut spell = None;
    if left >= aloft::TIME_TO_ACT && !is_helpless(fight.fighter(who)) {
        plunge.diving =
            flow.prompt(who, if diving { DIVE_ON } else { DIVE }.about(None, &[Blank::Distance(left)], false))?;
        if plunge.diving == diving {
            spell = mid_air::choose(fight.fighter(who), &mut flow)?;
        } else {
            flow.note("long-fall", who, if diving { "pulls out of its dive" } else { "dives" });
        }
    }
    *fight.edit(who) = Airborne(Some((Moment::NEVER, plunge)));
    if let Some(spell) = spell {
        flow.then(mid_air::OnItself(who, spell));
    }
    flow.then(Descend(plunge));
    Ok(())
}

fn descend(In(Descend(plunge)): In<Descend>, mut fight: FightMut<(Airborne, Knockdown)>, mut flow: Flow) -> Asked {
    let Plunge { who, depth, left, diving } = plunge;
    let fallen = IN_A_ROUND * (1 + i32::from(diving));
    if left > fallen {
        flow.note("long-fall", who, "is still falling");
        *fight.edit(who) = Airborne(Some((Moment::after(fight.clock(), 1), Plunge { left: left - fallen, ..plunge })));
        return Ok(());
    }
    if left < depth {
        flow.open("long-fall", Happening::Note { who, text: "hits the bottom" });
    }
    falling::impact(fight.lens(), &mut flow, who, depth, diving, "falling")?;
    *fight.edit(who) = Airborne(None);
    Ok(())
}
