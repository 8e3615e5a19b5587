//! What a move costs and where it can go.

use super::*;

#[test]
fn diagonals_cost_5_10_5() {
    let open = Map::new(6, 6);
    assert_eq!(["B2", "C3", "D4", "E5", "E3"].map(|to| cost(&open, medium("A1"), to)), [5, 15, 20, 30, 25].map(Some));
}

#[test]
fn four_diagonals_cost_30_ft_wherever_the_waypoints_are() {
    let open = Map::new(5, 5);
    for waypoints in 0..8 {
        let (mut from, mut spent) = (medium("A1"), Travelled::default());
        for stop in (1..=4).filter(|stop| (waypoints | 8) >> (stop - 1) & 1 == 1) {
            let stop = Square::new(stop, stop);
            spent = Paths::search(&open, from, spent, Pace::walk(Feet(30)), &nobody).cost(stop).unwrap();
            from = from.moved_to(stop);
        }
        assert_eq!(spent.feet(), Feet(30), "waypoints {waypoints:03b}");
    }
}

#[test]
fn what_is_left_of_a_move_depends_on_the_count_of_diagonals() {
    let open = Map::new(3, 3);
    let after = |first| {
        let spent = Travelled::default().step(Diagonals::Alternating, first, 0);
        Paths::search(&open, medium("B2"), spent, Pace::walk(Feet(10)), &nobody).reached().count() - 1
    };
    assert_eq!((after(Direction::East), after(Direction::SouthEast)), (8, 4));
}

/// Tries every route, counting diagonals as the rule is worded.
fn least_by_trial(map: &Map, from: Footprint, feet: i32, diagonals: i32, found: &mut Vec<(Square, i32)>) {
    found.push((from.at, feet));
    for direction in Direction::ALL.into_iter().filter(|&direction| map.steps(from).allows(direction)) {
        let to = from.toward(direction);
        let (price, counted) = match (direction.is_diagonal(), map.terrain(to.at).is_difficult()) {
            (false, false) => (5, 0),
            (false, true) => (10, 0),
            (true, false) => (5 + 5 * (diagonals % 2), 1),
            (true, true) => (15, 0),
        };
        if feet + price <= 30 {
            least_by_trial(map, to, feet + price, diagonals + counted, found);
        }
    }
}

#[test]
fn the_search_finds_what_trying_every_route_finds() {
    let rough = map(&["..,...", ".#..,.", "..,.#.", ",.....", "..#.,."]);
    for start in ["A1", "D2", "F5"].map(medium) {
        let mut found = Vec::new();
        least_by_trial(&rough, start, 0, 0, &mut found);
        let paths = Paths::search(&rough, start, Travelled::default(), Pace::walk(Feet(30)), &nobody);
        for square in rough.squares() {
            let least = found.iter().filter(|entry| entry.0 == square).map(|entry| Feet(entry.1)).min();
            assert_eq!(paths.cost(square).map(Travelled::feet), least, "{} to {square}", start.at);
        }
    }
}

#[test]
fn a_diagonal_may_pass_a_chasm_but_not_the_corner_of_a_wall_or_a_cliff() {
    let round = |corner| cost(&map(&[corner, ".."]), medium("A1"), "B2");
    assert_eq!([".v", ".#", ".2"].map(round), [5, 10, 10].map(Some));
}

#[test]
fn only_stairs_join_different_heights() {
    assert_eq!(cost(&map(&["..1"]), medium("A1"), "C1"), None);
    let mut flight = map(&[".s2"]);
    flight.set_ground(at("B1"), Feet(5));
    assert_eq!([cost(&flight, medium("A1"), "C1"), cost(&flight, medium("C1"), "A1")], [Some(10); 2]);
}

#[test]
fn a_large_creature_passes_a_corridor_both_ways_or_neither() {
    let bend = map(&["....##", "....##", "##..##", "##....", "##...."]);
    assert_eq!([cost(&bend, large("A1"), "E4"), cost(&bend, large("E4"), "A1")], [Some(35); 2]);
    let narrow = map(&["..#..", "....."]);
    assert_eq!([cost(&narrow, large("A1"), "D1"), cost(&narrow, large("D1"), "A1")], [None; 2]);
}

#[test]
fn difficult_ground_under_any_square_slows_a_large_creature() {
    assert_eq!(cost(&map(&["...", "..,"]), large("A1"), "B1"), Some(10));
}

#[test]
fn a_door_opens_the_way_as_soon_as_it_is_opened() {
    let mut hall = map(&[".+.."]);
    hall.set_barrier(Edge::WestOf(at("D1")), Some(Barrier::Door));
    for door in [Door::In(at("B1")), Door::On(Edge::WestOf(at("D1")))] {
        assert_eq!(cost(&hall, medium("A1"), "D1"), None);
        hall.set_open(door, true);
    }
    assert_eq!(cost(&hall, medium("A1"), "D1"), Some(15));
}

#[test]
fn a_path_goes_round_guarded_squares_when_the_move_allows() {
    struct Guarding(Square);
    impl Obstacles for Guarding {
        fn blocks(&self, _: Square) -> bool {
            false
        }
        fn is_guarded(&self, at: Square) -> bool {
            at == self.0
        }
    }
    let open = Map::new(3, 2);
    let within =
        |limit| Paths::search(&open, medium("A1"), Travelled::default(), Pace::walk(Feet(limit)), &Guarding(at("B1")));
    assert_eq!(within(15).path(at("C1")), Some(vec![at("B2"), at("C1")]));
    assert!(!within(15).is_risky(at("C1")) && within(10).is_risky(at("C1")));
}

#[test]
fn a_straight_line_goes_round_nothing() {
    let room = map(&[".....", "..#..", "....."]);
    assert_eq!(line(&room, medium("A1"), at("D1")), Some(["B1", "C1", "D1"].map(at).to_vec()));
    assert_eq!(line(&room, medium("A2"), at("E2")), None);
}

#[test]
fn even_diagonals_are_five_feet_each_on_foot_and_by_eye() {
    let mut map = Map::new(9, 9);
    map.diagonals = Diagonals::Even;
    let [from, to] = ["A1", "G7"].map(|name| Footprint::single(at(name)));
    let paths = Paths::search(&map, from, Travelled::default(), Pace::walk(Feet(30)), &|_| false);
    assert_eq!((paths.cost(to.at).map(Travelled::feet), paths.reached().count()), (Some(Feet(30)), 49));
    assert_eq!(map.place(from).distance(map.place(to)), Feet(30));
}
