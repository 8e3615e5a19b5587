//! Cover and line of sight.

use super::*;

fn cover(map: &Map, from: Footprint, target: Footprint) -> Cover {
    map.cover(map.place(from), map.place(target), &nobody)
}

fn melee(map: &Map, from: Footprint, target: Footprint) -> Cover {
    map.melee_cover(map.place(from), map.place(target), &nobody)
}

#[test]
fn a_wall_behind_the_target_gives_no_cover() {
    let solid = map(&["....#"; 5]);
    let mut thin = Map::new(5, 5);
    (0..5).for_each(|y| thin.set_barrier(Edge::WestOf(Square::new(4, y)), Some(Barrier::Wall)));
    for room in [solid, thin] {
        for from in room.squares().filter(|&square| square.x < 4 && square != at("D3")).map(Footprint::single) {
            assert_eq!(
                [cover(&room, from, medium("D3")), melee(&room, from, medium("D3"))],
                [Cover::None; 2],
                "{from:?}"
            );
        }
    }
}

#[test]
fn the_walls_of_a_corridor_give_no_cover_along_it() {
    assert_eq!(cover(&map(&["#####", ".....", "#####"]), medium("A2"), medium("E2")), Cover::None);
}

#[test]
fn a_corner_gives_cover_in_melee_and_two_leave_no_gap() {
    assert_eq!(melee(&map(&[".#", ".."]), medium("A1"), medium("B2")), Cover::Partial);
    let pinch = map(&[".#", "#."]);
    assert_eq!(
        [melee(&pinch, medium("A1"), medium("B2")), cover(&pinch, medium("A1"), medium("B2"))],
        [Cover::Total; 2]
    );
}

#[test]
fn a_creature_in_between_gives_cover_but_hides_nothing() {
    let open = Map::new(5, 1);
    let (from, target) = (open.place(medium("A1")), open.place(medium("E1")));
    assert_eq!(open.cover(from, target, &|square| square == at("C1")), Cover::Partial);
}

#[test]
fn cover_uses_the_whole_footprint() {
    let room = map(&["..#..", "..#..", "....."]);
    assert_eq!(cover(&room, medium("B1"), medium("D1")), Cover::Total);
    assert_eq!(cover(&room, large("A2"), medium("E3")), Cover::None);
    assert_eq!(cover(&room, medium("A3"), large("D2")), Cover::None);
}

#[test]
fn high_ground_in_between_blocks_sight() {
    let sees = |row| {
        let ridge = map(&[row]);
        ridge.sees(ridge.place(medium("A1")), ridge.place(medium("E1")))
    };
    assert_eq!(["..3..", "..v..", "3.3.3"].map(sees), [false, true, true]);
}

#[test]
fn thin_walls_leak_neither_sight_nor_steps_nor_pushes() {
    // A room with a ragged outline, so that it has corners that point both in and out.
    let plan = map(&[".......", "..,,...", ".,,,,..", ".,,,,,.", "...,,..", "......."]);
    let inside = |square| plan.terrain(square) == Terrain::Difficult;
    for barrier in [Barrier::Wall, Barrier::Door] {
        let mut walled = Map::new(plan.width(), plan.height());
        for square in plan.squares().filter(|&square| inside(square)) {
            for side in Direction::STRAIGHT.into_iter().filter(|&side| !inside(square.toward(side))) {
                walled.set_barrier(Edge::beside(square, side).unwrap(), Some(barrier));
            }
        }
        let places = plan.squares().flat_map(|square| [1, 2].map(|side| Footprint::new(square, side)));
        let places: Vec<Footprint> = places.filter(|&place| walled.fits(place)).collect();
        for &from in &places {
            assert!(from.squares().all(|square| inside(square) == inside(from.at)), "{from:?} straddles the wall");
            assert!(walks(&walled, from).reached().all(|square| inside(square) == inside(from.at)), "{from:?}");
            for &target in places.iter().filter(|target| inside(target.at) != inside(from.at)) {
                assert_eq!(
                    [cover(&walled, from, target), melee(&walled, from, target)],
                    [Cover::Total; 2],
                    "{from:?} {target:?}"
                );
                if let Some(direction) = from.at.direction_to(target.at) {
                    assert_eq!(walled.shove(from, direction), Shove::Blocked);
                }
            }
        }
    }
}
