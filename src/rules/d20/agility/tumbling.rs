//! `tumbling`: rolling past enemies, or through them, without giving them an opening.

use crate::rules::d20::prelude::*;

/// The check against one enemy, which holds for one move action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tumble {
    who: CreatureId,
    pub enemy: CreatureId,
    /// The places in the path at which that move action starts, and before which the check is rolled.
    pub begun: usize,
    pub place: usize,
    /// Where it stands when it rolls.
    pub from: Footprint,
    pub through: bool,
    /// How many enemies come before this one in the move action.
    earlier: i32,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(tumble);
}

pub fn is_trained(who: Fighter) -> bool {
    who.creature().d20().skills.iter().any(|&(skill, ranks)| skill == Skill::Tumble && ranks > 0)
}

pub fn can_tumble(who: Fighter) -> Result<(), Refusal> {
    require(is_trained(who), "It has no ranks in Tumble.")?;
    require(gear::bonds(who) == Bonds::Free, "It cannot tumble while bound.")?;
    require(scores::armor_weight(who) == ArmorWeight::Light, "It cannot tumble while its armor or load slows it.")
}

/// The checks along a path, in order. `further` holds the places at which further move actions start.
pub fn checks(who: Fighter, path: &[Square], further: &[usize]) -> Vec<Tumble> {
    let body = who.footprint();
    let leaving = |place: usize| place.checked_sub(1).map_or(body, |last| body.moved_to(path[last]));
    let starts = std::iter::once(0).chain(further.iter().copied());
    let mut all = Vec::new();
    for (begun, end) in starts.zip(further.iter().copied().chain([path.len()])) {
        let check = |enemy: Fighter| {
            let is_in = |there: Footprint| who.map().clash(there, enemy.footprint());
            let enters = |&place: &usize| is_in(leaving(place + 1)) && !is_in(leaving(place));
            let through = (begun..end).find(enters).filter(|_| !who.may_pass(enemy));
            let provokes = |&place: &usize| opportunity::against(enemy, Some(who.id), leaving(place)).is_some();
            Some((through.or_else(|| (begun..end).find(provokes))?, enemy.id, through.is_some()))
        };
        let mut met: Vec<_> = who.enemies().filter_map(check).collect();
        met.sort_unstable();
        for (earlier, (place, enemy, through)) in (0..).zip(met) {
            all.push(Tumble { who: who.id, enemy, begun, place, from: leaving(place), through, earlier });
        }
    }
    all
}

impl Tumble {
    fn test(&self, who: Fighter) -> Test {
        let dc = if self.through { Terms::of("through an enemy", 25) } else { Terms::of("past an enemy", 15) };
        Test::skill(who, Skill::Tumble, dc.and("further enemies", 2 * self.earlier))
    }

    /// Whether the check can fail, and the enemy could then strike.
    pub fn is_risky(&self, who: Fighter) -> bool {
        let test = self.test(who);
        1 + test.bonus.total() < test.dc()
            && opportunity::against(who.other(self.enemy), Some(who.id), self.from).is_some()
    }
}

fn tumble(In(tumble): In<Tumble>, mut fight: FightMut<Doing>, mut flow: Flow) -> Asked {
    let Tumble { who, enemy, through, .. } = tumble;
    let fighter = fight.fighter(who);
    if !concentration::goes_on(fighter) || !fighter.other(enemy).is_active() {
        return Ok(());
    }
    let outcomes = if through { ["rolls through", "finds no gap"] } else { ["slips past", "leaves an opening"] };
    let passed = tumble.test(fighter).roll(&mut flow, "tumbling", outcomes)?.passed;
    doing::edit_underway(fight.lens(), who, |action| {
        action.provoked.retain(|other| *other != enemy);
        action.provoked.extend(passed.then_some(enemy));
    });
    if through && !passed {
        doing::interrupt(fight.lens(), &mut flow, who, "tumbling", "An enemy bars the way.");
    }
    Ok(())
}
