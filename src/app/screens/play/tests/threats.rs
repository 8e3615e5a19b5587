//! Where enemies could strike next.

use std::sync::Arc;

use crate::app::screens::play::preview::threats::squares;
use crate::battle::CreatureId;
use crate::content::{Encounter, Library};
use crate::platform::job::Cancel;

/// The farthest square of a corridor that an orc at its west end can strike.
fn farthest(corridor: &str) -> String {
    let level = format!(
        r#"(format: 1, name: "Corridor", map: ["{corridor}"], creatures: [
            (kind: "orc", side: "blue", at: "T1"),
            (kind: "orc", side: "red", at: "A1", armor: None, weapons: ["dagger"]),
        ])"#
    );
    let battle = crate::rules::start(Arc::new(Encounter::read("test.ron", &level, Library::shipped()).unwrap()));
    squares(battle, CreatureId(0), &Cancel::default()).last().unwrap().to_string()
}

#[test]
fn a_clear_line_is_threatened_as_far_as_a_charge_and_rough_ground_as_far_as_a_move() {
    assert_eq!(farthest("...................."), "N1", "60 ft and 5 of reach");
    assert_eq!(farthest(".,.................."), "G1", "10 ft for the rubble, 20 more and 5 of reach");
    assert_eq!(farthest("..v................."), "B1", "it stops at the brink, and nobody can stand in the chasm");
}
