//! `overrun`: going through a creature's space, and over it if it stands its ground.

use crate::grid::Shove;
use crate::rules::d20::prelude::*;

const RULE: RuleId = "overrun";

const BLOCK: &OwnPrompt = &OwnPrompt {
    key: "block",
    title: "block {target}?",
    stakes: "Block, and whoever loses the contest may be knocked prone.\nStep aside, and it passes for only a move action.",
    decided_by: &[Decider("you end up prone", Whose::Asker, Metric::Prone)],
    yes: "Block",
    no: "Step aside",
    assumed: ["steps aside", "blocks the way"],
    is_usual: true,
};

/// The contest is due: that of the overrun, or with `false` the answer to one that has failed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Blocks(CreatureId, CreatureId, bool);

/// It goes on through these places. With `true` it was let by, and has used only a move action.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Passes(CreatureId, Vec<Footprint>, bool);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(blocks).on(passes);
}

/// The places that it enters, straight through the target to the first one beyond.
pub fn course(who: Fighter, from: Footprint, target: Fighter) -> Result<Vec<Footprint>, Refusal> {
    const NO_ROOM: Refusal = Refusal("There is no clear way through to the far side.");
    bull_rush::can_rush(who, from, target)?;
    require(target.is_active() && !target.is_flying() && target.berth().is_none(), "The target is not in the way.")?;
    let (map, body) = (who.map(), target.footprint());
    let way = push_direction(from.centre(), body.centre()).ok_or(NO_ROOM)?;
    let (mut here, mut travelled, mut places) = (from, Travelled::default(), Vec::new());
    while places.is_empty() || here.overlaps(body) {
        let there = map.alighted(here.toward(way));
        let is_clear = room::occupants(who, there).all(|it| it.id == target.id || who.may_pass(it));
        require(map.shove(here, way) == Shove::Slides && is_clear && !map.is_afloat(there), NO_ROOM.0)?;
        (here, travelled) = (there, travelled.step(map.diagonals, way, 0));
        places.push(there);
    }
    require(places.len() > 1 && room::may_stop(who, here), NO_ROOM.0)?;
    require(travelled.feet() <= scores::speed(who), "It is too slow to get through.").map(|()| places)
}

/// Whoever answers an overrun that has failed adds only its size.
pub fn contest(who: Fighter, target: Fighter, is_first: bool) -> Contest {
    let mut bonus = scores::ability(who, Ability::Strength).and("size", contest::bulk(who));
    bonus.add_if(is_first && who.creature().has(&Feat::ImprovedOverrun), "Improved Overrun", 4);
    let against = trip::footing(target).and("stability", if is_first { contest::stability(target) } else { 0 });
    Contest { who: who.id, name: "Overrun", bonus, against }
}

pub fn resolve(who: Fighter, flow: &mut Flow, Attempt { target, .. }: Attempt) -> Asked {
    let other = who.other(target);
    let may_avoid = can_act(other) && !who.creature().has(&Feat::ImprovedOverrun);
    if may_avoid && !flow.prompt(target, BLOCK.about(Some(who.id), &[], true))? {
        flow.note(RULE, target, "steps aside");
        flow.then(Passes(who.id, course(who, who.footprint(), other).unwrap_or_default(), true));
    } else {
        flow.then(Blocks(who.id, target, true));
    }
    Ok(())
}

fn blocks(In(Blocks(who, target, is_first)): In<Blocks>, mut fight: FightMut<Knockdown>, mut flow: Flow) -> Asked {
    let (fighter, other) = (fight.fighter(who), fight.fighter(target));
    let outcomes =
        if is_first { ["runs it down", "is stopped short"] } else { ["knocks it down", "nothing comes of it"] };
    if contest(fighter, other, is_first).roll(&mut flow, RULE, outcomes)? {
        if is_first {
            flow.then(Passes(who, course(fighter, fighter.footprint(), other).unwrap_or_default(), false));
        }
        if !scores::is_immune(other, Immunity::Tripping) {
            falling::knock_prone(fight.lens(), &mut flow, target, RULE);
        }
    } else if is_first && can_act(other) {
        flow.then(Blocks(target, who, false));
    }
    Ok(())
}

fn passes(In(Passes(who, places, is_let_by)): In<Passes>, mut fight: FightMut<(Actions, Position)>, mut flow: Flow) {
    for there in places {
        cues::arrive(fight.lens(), &mut flow, who, there, RULE, &[]);
    }
    let actions = fight.edit::<Actions>(who);
    if is_let_by && actions.moves {
        (actions.standard, actions.moves) = (true, false);
    }
}
