//! Random encounters: every terrain, heights, thin walls and doors, ceilings and darkness, and shipped creatures at every
//! size, some of them with wings, fins or other senses.

use std::sync::Arc;

use super::{one_in, pick, pick_kind, random_spell, random_weapon};
use crate::content::{
    Alignment, Behaviour, Bonds, Creature, EffectKind, Encounter, Feat, Goal, Lamp, Library, Light, Lighting, Load,
    MAX_POWERS, Maneuverability, Options, Origin, Placement, Pools, Pose, Power, Rules, SideId, Size, Skill, Stance,
    Start, Subtype,
};
use crate::dice::Generator;
use crate::grid::{Barrier, Direction, Edge, Feet, Footprint, Map, Square, Terrain, Zone};

/// With at least two sides, and everyone on ground of their own.
pub fn random_encounter(rules: Rules, chance: &mut Generator) -> Arc<Encounter> {
    loop {
        let map = random_map(chance);
        let sides = if one_in(chance, 6) { 3 } else { 2 };
        let creatures = random_placements(rules, chance, &map, sides);
        if creatures.len() >= sides {
            let mut options = Options::of(rules);
            for option in options.offered() {
                options
                    .set(option.key, option.values[chance.below(option.values.len())])
                    .expect("an option's own value");
            }
            let third = [Stance::Enemy, Stance::Neutral, Stance::Ally(SideId(0)), Stance::Ally(SideId(1))];
            let stances = [Stance::Enemy, Stance::Enemy, third[chance.below(4)]][..sides].to_vec();
            let goal = match chance.below(9) {
                0 => Goal::Defeat(creatures[creatures.len() - 1].name.clone()),
                1 => Goal::Reach(Zone::new(random_square(chance, &map), random_square(chance, &map))),
                2 => Goal::HoldOut(1 + chance.below(5) as u16),
                _ => Goal::DefeatAll,
            };
            let mut alignments = vec![Alignment::default(); sides];
            for (alignment, pole) in
                alignments.iter_mut().zip([Some(0), Some(1), [None, Some(0), Some(1)][chance.below(3)]])
            {
                alignment.0[0] = pole;
            }
            let sides = (1..=sides).map(|side| format!("side {side}")).collect();
            return Arc::new(Encounter {
                options,
                stances,
                alignments,
                goal,
                sides,
                creatures,
                lighting: random_lighting(chance, &map),
                ..Encounter::new("Random", map)
            });
        }
    }
}

pub fn random_square(chance: &mut Generator, map: &Map) -> Square {
    Square::new(chance.below(map.width() as usize) as i16, chance.below(map.height() as usize) as i16)
}

fn random_lighting(chance: &mut Generator, map: &Map) -> Lighting {
    let ambient = if one_in(chance, 8) { Light::NAMED[chance.below(2)].1 } else { return Lighting::default() };
    let lamps = (0..chance.below(3)).map(|_| Lamp { at: random_square(chance, map), feet: Feet(10) });
    Lighting { ambient, lamps: lamps.collect() }
}

fn random_map(chance: &mut Generator) -> Map {
    let mut map = Map::new(3 + chance.below(12) as i16, 3 + chance.below(10) as i16);
    map.chasm_depth = Feet::from_squares(1 + chance.below(20) as i32);
    if map.chasm_depth > Feet(85) {
        map.chasm_depth = map.chasm_depth * 25;
    }
    map.ceiling = one_in(chance, 3).then(|| Feet::from_squares(1 + chance.below(8) as i32));
    // Patches, not single squares, so that there are cliffs to stand on and room for giants.
    for _ in 0..chance.below(3) {
        let height = Feet::from_squares(1 + chance.below(3) as i32);
        for square in Footprint::new(random_square(chance, &map), 2 + chance.below(5) as u8).squares() {
            map.set_ground(square, height);
        }
    }
    let area = (map.width() * map.height()) as usize;
    for _ in 0..chance.below(2 + area / 5) {
        let terrain = Terrain::LEGEND[chance.below(Terrain::LEGEND.len())].0;
        for square in Footprint::new(random_square(chance, &map), 1 + u8::from(one_in(chance, 4))).squares() {
            map.set_terrain(square, terrain);
        }
    }
    for _ in 0..chance.below(2 + area / 8) {
        let edge = Edge::beside(random_square(chance, &map), Direction::STRAIGHT[chance.below(4)]);
        let barrier = pick(chance, &[Barrier::Wall, Barrier::Wall, Barrier::Door, Barrier::OpenDoor]);
        map.set_barrier(edge.expect("a straight side has an edge"), barrier);
    }
    map
}

fn random_placements(rules: Rules, chance: &mut Generator, map: &Map, sides: usize) -> Vec<Placement> {
    let wanted = sides + chance.below(5);
    let mut placed: Vec<Placement> = Vec::new();
    for _ in 0..4 * wanted {
        // Dice of its own, so that a change to one kind leaves the others as they were.
        let chance = &mut Generator::new(chance.seed());
        if placed.len() == wanted {
            continue;
        }
        let mut creature = match rules {
            Rules::D20 => random_creature(chance),
            Rules::Undnd => super::undnd::varied(stock(rules, chance), chance),
            Rules::Fifth => super::fifth::varied(stock(rules, chance), chance),
        };
        // What it was given may have taken it past the limits.
        creature.weapons.truncate(Creature::MAX_WEAPONS);
        creature.magic.powers.truncate(MAX_POWERS);
        assert!(creature.magic.unfold(&creature.weapons));
        endow(&mut creature, chance);
        let mut start = random_start(chance);
        if creature.speeds.fly > Feet(0) && one_in(chance, 2) {
            (start.altitude, start.pose) = (Feet::from_squares(chance.below(7) as i32), Pose::Standing);
        }
        let one = Placement {
            behaviour: if one_in(chance, 5) { Behaviour::NAMED[chance.below(3)].1 } else { Behaviour::Attack },
            name: format!("{} {}", creature.name, placed.len() + 1),
            creature: Arc::new(creature),
            side: SideId((placed.len() % sides) as u16),
            at: random_square(chance, map),
            start,
            arrives: (!placed.is_empty() && one_in(chance, 8)).then(|| 2 + chance.below(3) as u32),
        };
        let is_taken = placed.iter().any(|other| map.clash(other.footprint(map), one.footprint(map)));
        if !is_taken && one.fault(placed.iter(), map).is_none() {
            placed.push(one);
        }
    }
    placed
}

/// Sometimes with other ways to move and to perceive.
fn endow(creature: &mut Creature, chance: &mut Generator) {
    let (speeds, senses) = (&mut creature.speeds, &mut creature.senses);
    if one_in(chance, 4) {
        speeds.fly = Feet(10 + 10 * chance.below(9) as i32);
        (speeds.maneuverability, speeds.wingless) = (Maneuverability::NAMED[chance.below(5)].1, one_in(chance, 4));
    }
    let ranges = [&mut senses.darkvision, &mut senses.blindsight, &mut senses.tremorsense];
    for feet in [&mut speeds.swim, &mut speeds.climb, &mut speeds.burrow].into_iter().chain(ranges) {
        if one_in(chance, 10) {
            *feet = Feet(10 + 10 * chance.below(4) as i32);
        }
    }
    creature.invisible |= one_in(chance, 80);
}

/// Mostly fresh and on its feet.
fn random_start(chance: &mut Generator) -> Start {
    if !one_in(chance, 4) {
        return Start::default();
    }
    let (pose, bonds) = (Pose::NAMED[chance.below(3)].1, Bonds::NAMED[chance.below(3)].1);
    let pools = Pools::new(0, 1).map(|least| one_in(chance, 3).then(|| least + chance.below(10) as i32));
    Start {
        pose,
        bonds,
        surprised: one_in(chance, 2),
        pools,
        hidden: one_in(chance, 12),
        torch: one_in(chance, 4),
        altitude: Feet(0),
    }
}

/// A shipped creature, sometimes at another size.
fn stock(rules: Rules, chance: &mut Generator) -> Creature {
    let library = Library::shipped().of(rules);
    // Few have such a body, and much can go wrong with one.
    let is_odd = |it: &Creature| {
        let carries = |kind: &EffectKind| matches!(kind, EffectKind::Swallow { .. } | EffectKind::Hold(_));
        it.heads.is_some() || it.subtypes.contains(&Subtype::Swarm) || it.magic.effects().any(carries)
    };
    let is_any = rules == Rules::Undnd || !one_in(chance, 8);
    let stock = loop {
        let one = pick_kind(chance, library.creatures().filter(|it| is_any || is_odd(it)), |it| &it.kind);
        // The mightiest make long fights, so they come up less often.
        if one.hit_dice <= 20 || one_in(chance, 4) {
            break one;
        }
    };
    stock.resized(if one_in(chance, 3) { Size::ALL[chance.below(Size::ALL.len())] } else { stock.size })
}

/// Of `d20`: sometimes with another weapon, or with more feats, holds or magic.
fn random_creature(chance: &mut Generator) -> Creature {
    let mut creature = stock(Rules::D20, chance);
    let size = creature.size;
    if one_in(chance, 3) {
        creature.weapons.insert(0, random_weapon(Rules::D20, chance).resized(size.steps()));
    }
    creature.d20_mut().feats.extend(Feat::all().filter(|_| one_in(chance, 6)));
    if let Some(weapon) = creature.weapons.first_mut() {
        weapon.d20_mut().riders.grabs |= one_in(chance, 8);
    }
    if one_in(chance, 3) {
        creature.magic.powers.extend((0..4).map(|_| random_power(chance)));
    }
    creature.d20_mut().specials.pounce |= one_in(chance, 8);
    if one_in(chance, 4) {
        creature.d20_mut().skills.push((Skill::Tumble, 1 + chance.below(20) as i32));
    }
    if one_in(chance, 6) {
        creature.d20_mut().load = Load::ALL[chance.below(Load::ALL.len())];
    }
    creature
}

/// Any shipped spell, cast, drunk or breathed.
fn random_power(chance: &mut Generator) -> Power {
    let spell = random_spell(Rules::D20, chance);
    let origins = [Origin::Spell, Origin::Spell, Origin::Breath, Origin::Potion];
    let origin = origins[chance.below(if spell.is_kindly() { 4 } else { 3 })];
    let caster_level = Some(1 + chance.below(8) as i32);
    Power { caster_level, ..Power::new(spell, origin, Some(2)) }
}
