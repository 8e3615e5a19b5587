//! Many fights between one kind of monster and a party whose level is its rating.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use super::party::party;
use crate::ai::Opponent::Quick;
use crate::ai::{Disuse, Minds};
use crate::analysis::simulate::{came_to_blows, fight};
use crate::battle::{Battle, CreatureId, Event, Happening, Question, SpellId, Verb, unexplained};
use crate::content::{ChallengeRating, Creature, Encounter, Library, Mistakes, Occasion, SideId, Spell, quote};
use crate::dice::Generator;
use crate::grid::Square;
use crate::rules;

const HEROES: u16 = 4;

/// The fights that are played again, to see why abilities went unused.
const WATCHED: u64 = 4;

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
    /// For each of those.
    pub why: Reasons,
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
            let record = |battle: &mut Battle| {
                events.extend(battle.take_events());
                Ok::<_, std::convert::Infallible>(())
            };
            let Ok(outcome) =
                unexplained(|| fight(&mut battle, &mut minds, Generator::seed_of_fight(seed, index), record));
            used.extend(events.iter().filter_map(|event| ability_used(&battle, event)));
            trial.party_wins += u64::from(outcome.winner == Some(SideId(0)));
            trial.draws += u64::from(outcome.winner.is_none());
            trial.stalls += u64::from(outcome.winner.is_none() && !came_to_blows(&battle, &events));
            trial.cost += cost(&battle);
        }
        battle.restore(&start);
        let mut why = first_reasons(&battle, &used);
        battle.leave_turns_to(Vec::new());
        for index in 0..runs.min(WATCHED) {
            battle.restore(&start);
            unexplained(|| watch(&mut battle, &mut minds, Generator::seed_of_fight(seed, index), &mut why));
        }
        Ok(Trial { cost: trial.cost / runs.max(1), unused: why.keys().copied().collect(), why, ..trial })
    }
}

type Reasons = BTreeMap<&'static str, Disuse>;

fn note(why: &mut Reasons, name: &'static str, reason: Disuse) {
    let known = why.entry(name).or_insert(Disuse::NoTurn);
    *known = reason.max(known.clone());
}

fn first_reasons(battle: &Battle, used: &BTreeSet<&str>) -> Reasons {
    let (monster, mut why) = (battle.fighter(CreatureId(HEROES)), Reasons::new());
    for (_, power) in monster.creature().magic.numbered() {
        if power.within.is_none() && power.spell.when != Occasion::Always && !used.contains(power.spell.name) {
            note(&mut why, power.spell.name, Disuse::at_first(monster, power));
        }
    }
    why
}

/// Plays a fight for as long as one of the monsters' choices could tell more.
fn watch(battle: &mut Battle, minds: &mut Minds, seed: u64, why: &mut Reasons) {
    let is_open = |why: &Reasons, spell: &Spell| why.get(spell.name).is_some_and(|it| *it != Disuse::Outweighed);
    let (encounter, mut dice) = (battle.encounter().clone(), Generator::new(seed));
    let powers = &encounter.creatures[usize::from(HEROES)].creature.magic.powers;
    while powers.iter().any(|it| is_open(why, &it.spell))
        && let Ok(question) = battle.advance_rolling(&mut dice)
    {
        if let Question::Turn(who) = question
            && (usize::from(HEROES)..encounter.creatures.len()).contains(&who.0.into())
        {
            let believed = battle.has_secrets().then(|| battle.as_known_to(battle.fighter(who).side()));
            let me = believed.as_ref().unwrap_or(battle).fighter(who);
            Disuse::now(me, |it| is_open(why, it)).into_iter().for_each(|(name, reason)| note(why, name, reason));
        }
        minds.play(battle, &question);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_says_why_each_unused_ability_went_unused() {
        let ogre = Library::shipped().known_creature("ogre").unwrap();
        let powers = r#"kind: "ogre", hit_points: 300, saves: (fort: 30, ref: 30, will: 30), special_attacks: [
            (name: "Blast", shape: "burst", feet: 100, whom: "enemies", effects: [(damage: "200", type: "force")]),
            (name: "Prick", shape: "target", range: 100, effects: [(damage: "1", type: "force")]),
            (name: "Bane", shape: "target", range: 100, types: ["undead"], effects: [(slay: true)]),
            (name: "Feast", shape: "target", range: 100, only: ["asleep"], effects: [(slay: true)]),
            (name: "Drown", shape: "target", range: 100, while: ["in water"], effects: [(slay: true)]),
            (name: "Burst", when: "dies", shape: "burst", feet: 10, effects: [(damage: "1")]),
            (name: "Shine", shape: "self", effects: [(condition: "glowing")]),
            (name: "Alert", shape: "self", effects: [(modifier: 2, to: ["initiative"])]),
        ]"#;
        let text = Trial::text(&ogre).unwrap().replace(r#"kind: "ogre""#, powers);
        let trial = Trial::run(&text, Library::shipped(), 2, 1).unwrap();
        let waits = |what: &str| Disuse::Waits(what.into());
        let expected = [
            ("Prick", Disuse::Outweighed),
            ("Bane", Disuse::NoVictim),
            ("Feast", waits("on one who is asleep")),
            ("Drown", waits("while in water")),
            ("Burst", waits("when it dies")),
            ("Shine", Disuse::NoCall("the dark")),
            ("Alert", Disuse::Unvalued),
        ];
        assert_eq!(trial.why, Reasons::from(expected));
        assert!(trial.unused.iter().eq(trial.why.keys()));
    }
}
