//! Many fights between one kind of monster and a party whose level is its rating.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

use super::party::party;
use crate::ai::Minds;
use crate::ai::Opponent::Quick;
use crate::analysis::simulate::{came_to_blows, fight};
use crate::battle::{Battle, CreatureId, Event, Happening, SpellId, Verb, unexplained};
use crate::content::{ChallengeRating, Creature, Encounter, Library, Mistakes, Occasion, SideId, quote};
use crate::dice::Generator;
use crate::grid::Square;
use crate::rules;

const HEROES: u16 = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Trial {
    pub runs: u64,
    pub party_wins: u64,
    pub draws: u64,
    /// The draws in which the sides never came to blows.
    pub stalls: u64,
    /// In percent: the share of its health that the party loses on average. One who is out of the fight has lost it all.
    pub cost: u64,
    /// The abilities that it can use or set off, and never did.
    pub unused: Vec<&'static str>,
}

impl Trial {
    /// The text of the encounter: a bare hall, flooded for a creature that only swims, with the sides 30 ft apart.
    /// A rating under 1 takes as many as make it up, to 4. `None` if it has no rating.
    pub fn text(creature: &Creature) -> Option<String> {
        let (level, count) = match creature.challenge_rating? {
            ChallengeRating::Whole(0) => (1, 4),
            ChallengeRating::Whole(rating) => (rating.min(20).into(), 1),
            ChallengeRating::OneOver(part) => (1, i16::from(part.min(4))),
        };
        let is_flooded = creature.speed.max(creature.speeds.fly).0 == 0 && creature.speeds.swim.0 > 0;
        let (ground, swims) = if is_flooded { ("w", ", swim: 30, breathes_water: true") } else { (".", "") };
        let places = [(4, 6), (4, 8), (3, 7), (2, 6)].map(|(x, y)| Square { x, y });
        let heroes = party(creature.rules(), level).into_iter().zip(places);
        let heroes = heroes.map(|(keys, at)| format!("        (side: \"party\", at: \"{at}\", {keys}{swims}),\n"));
        let side = i16::from(creature.size.side());
        let monsters = (0..count).map(|place| {
            let at = Square { x: 10, y: 7 - count * side / 2 + place * side };
            format!("        (side: \"monsters\", at: \"{at}\", kind: {}),\n", quote(&creature.kind))
        });
        let placements: String = heroes.chain(monsters).collect();
        let (rules, map) = (creature.rules().key(), vec![ground.repeat(20); 15]);
        Some(format!(
            "(\n    format: 1, name: \"Trial\", rules: \"{rules}\", ceiling: 40,\n    map: {map:?},\n    creatures: [\n{placements}    ],\n)\n"
        ))
    }

    /// `text` is from [`Trial::text`]. Its fights are those that `simulate` plays from the same seed.
    pub fn run(text: &str, library: &Library, runs: u64, seed: u64) -> Result<Trial, Mistakes> {
        let mut battle = rules::start(Arc::new(Encounter::read("the trial", text, library)?));
        let (start, mut minds) = (battle.snapshot(), Minds::new(vec![Quick; 2]));
        battle.leave_turns_to(minds.autopilots());
        let (mut trial, mut used) = (Trial { runs, ..Trial::default() }, BTreeSet::new());
        for index in 0..runs {
            battle.restore(&start);
            let mut events = Vec::new();
            let note = |battle: &mut Battle| {
                events.extend(battle.take_events());
                Ok::<_, std::convert::Infallible>(())
            };
            let Ok(outcome) =
                unexplained(|| fight(&mut battle, &mut minds, Generator::seed_of_fight(seed, index), note));
            used.extend(events.iter().filter_map(|event| ability_used(&battle, event)));
            trial.party_wins += u64::from(outcome.winner == Some(SideId(0)));
            trial.draws += u64::from(outcome.winner.is_none());
            trial.stalls += u64::from(outcome.winner.is_none() && !came_to_blows(&battle, &events));
            trial.cost += cost(&battle);
        }
        let powers = battle.encounter().creatures[usize::from(HEROES)].creature.magic.numbered();
        let own = powers.filter(|(_, it)| it.within.is_none() && it.spell.when != Occasion::Always);
        trial.unused = BTreeSet::from_iter(own.map(|(_, it)| it.spell.name)).difference(&used).copied().collect();
        Ok(Trial { cost: trial.cost / runs.max(1), ..trial })
    }
}

fn ability_used(battle: &Battle, event: &Event) -> Option<&'static str> {
    let (who, spell): (CreatureId, SpellId) = match event.what {
        Happening::Acts { who, verb: Verb::Cast(spell), .. } | Happening::Arises { source: who, spell, .. } => {
            (who, spell)
        }
        _ => return None,
    };
    (who.0 >= HEROES).then(|| battle.fighter(who).power(spell).spell.name)
}

fn cost(battle: &Battle) -> u64 {
    let lost = (0..HEROES).map(|id| battle.fighter(CreatureId(id))).map(|hero| {
        let pools = hero.is_fighting().then(|| hero.pools()).into_iter().flatten().flatten();
        let (now, max) =
            pools.fold((0, 0), |(now, max), pool| (now + pool.now.clamp(0, pool.max.max(0)), max + pool.max));
        100 - (100 * now / max.max(1)).clamp(0, 100) as u64
    });
    lost.sum::<u64>() / u64::from(HEROES)
}
