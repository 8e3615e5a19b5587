//! Mirroring or rotating a map changes no result.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SIDE: i16 = 8;

/// One of the eight ways to lay a square map down, as bits: flip east to west, flip north to south, swap the axes.
#[derive(Clone, Copy)]
struct Turn(u8);

impl Turn {
    fn square(self, Square { x, y }: Square) -> Square {
        let flip = |value, bit| if self.0 & bit == 0 { value } else { SIDE - 1 - value };
        let (x, y) = (flip(x, 1), flip(y, 2));
        if self.0 & 4 == 0 { Square::new(x, y) } else { Square::new(y, x) }
    }

    fn footprint(self, footprint: Footprint) -> Footprint {
        footprint.moved_to(footprint.squares().map(|square| self.square(square)).min().unwrap())
    }

    fn direction(self, direction: Direction) -> Direction {
        self.square(at("B2")).direction_to(self.square(at("B2").toward(direction))).unwrap()
    }
}

/// A square's terrain, its level, and perhaps a thin wall on one side.
type Plot = (Terrain, i32, Option<Direction>);

fn plots() -> impl Strategy<Value = Vec<Plot>> {
    let terrain = prop_oneof![3 => Just(Terrain::Floor), 1 => (0..9_usize).prop_map(|i| Terrain::LEGEND[i].0)];
    let level = prop_oneof![8 => Just(0), 1 => 1..4];
    let wall = prop::option::weighted(0.08, prop::sample::select(&Direction::STRAIGHT[..]));
    prop::collection::vec((terrain, level, wall), (SIDE * SIDE) as usize)
}

fn footprints() -> impl Strategy<Value = Footprint> {
    prop_oneof![4 => Just(1_i16), 2 => Just(2), 1 => Just(3)].prop_flat_map(|side| {
        (0..=SIDE - side, 0..=SIDE - side).prop_map(move |(x, y)| Footprint::new(Square::new(x, y), side as u8))
    })
}

fn build(plots: &[Plot], turn: Turn) -> Map {
    let mut map = Map::new(SIDE, SIDE);
    for (square, &(terrain, level, wall)) in map.squares().map(|square| turn.square(square)).zip(plots) {
        map.set_terrain(square, terrain);
        map.set_ground(square, Feet::from_squares(level));
        if let Some(edge) = wall.and_then(|side| Edge::beside(square, turn.direction(side))) {
            map.set_barrier(edge, Some(Barrier::Wall));
        }
    }
    map
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn distance_cover_flanking_and_pushes_stay_the_same(
        plots in plots(), a in footprints(), b in footprints(), c in footprints()
    ) {
        let results = |turn: Turn| {
            let map = build(&plots, turn);
            let [a, b, c] = [a, b, c].map(|footprint| turn.footprint(footprint));
            let (from, target, screened) = (map.place(a), map.place(b), |square| c.covers(square));
            let push = push_direction(a.centre(), b.centre());
            (
                from.distance(target),
                [map.cover(from, target, &screened), map.melee_cover(from, target, &screened)],
                [map.sees(from, target), flanks(a, c, b), map.can_stand(a)],
                Direction::ALL.map(|way| (push == Some(turn.direction(way)), map.shove(b, turn.direction(way)))),
            )
        };
        let plain = results(Turn(0));
        for turn in 1..8 {
            prop_assert_eq!(results(Turn(turn)), plain, "turn {}", turn);
        }
    }

    #[test]
    fn path_costs_and_straight_lines_stay_the_same(plots in plots(), start in footprints(), turn in 1..8_u8) {
        let results = |turn: Turn| -> Vec<_> {
            let (map, from) = (build(&plots, turn), turn.footprint(start));
            let paths = walks(&map, from);
            let goals = map.squares().map(|square| turn.footprint(start.moved_to(square)).at);
            goals.map(|goal| (paths.cost(goal), line(&map, from, goal).is_some())).collect()
        };
        prop_assert_eq!(results(Turn(turn)), results(Turn(0)));
    }

    #[test]
    fn a_step_between_places_on_firm_ground_can_be_walked_back(plots in plots(), side in 1..4_u8) {
        let map = build(&plots, Turn(0));
        let is_firm = |place: Footprint| map.fits(place) && map.support(place) == place.squares().count();
        for from in map.squares().map(|square| Footprint::new(square, side)).filter(|&from| is_firm(from)) {
            for way in Direction::ALL.into_iter().filter(|&way| is_firm(from.toward(way))) {
                let back = Turn(3).direction(way);
                prop_assert_eq!(map.steps(from).allows(way), map.steps(from.toward(way)).allows(back));
            }
        }
    }
}

#[test]
fn each_sees_its_own_ways_and_squares_as_the_plain_one_sees_the_map_s() {
    let seen = |compass: Compass| compass.ways().map(|way| compass.read((way.delta().0.into(), way.delta().1.into())));
    for compass in Compass::all() {
        assert_eq!(seen(compass), seen(Compass::default()));
        let squares: Vec<_> = compass.scan(Zone::new(Square::new(1, 2), Square::new(3, 6))).collect();
        assert_eq!(squares.len(), 15);
        assert!(squares.is_sorted_by_key(|&at| compass.rank(Footprint::single(at))));
    }
}
