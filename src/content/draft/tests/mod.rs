//! Drafts, as an editor uses them.

mod edits;
mod random;
mod saving;

use std::sync::Arc;

use super::data::Origin;
use crate::content::*;
use crate::grid::sketch::at;
use crate::grid::{Barrier, Direction, Door, Edge, Feet, Map, Square, Terrain, Zone};

/// Every key, in as many odd spellings as the reader allows.
const ODD: &str = r##"// c01 before (the file
(
    format: 1, Name: r#"The "odd" // one"#, // c02
    rules: "d20",
    briefing: "Two
        lines.",
    options: { "Health": "overflow" /* c03 /* nested */ */, "dodge": all },
    background: Some((picture: "art/odd.png", /* c04 */ square: 70.5, left: -3)),
    map: [
        "..?...vv", // c05
        // c06
        "......vv",
        "........", "........" // c07
    ],
    heights: ["00000000", "00000000", "00000000", "00000000"],
    depths: [(at: "G1-H2", feet: 80), /* c08 */ (at: "H1", feet: 20)],
    walls: ["A3-D3 south" /* c09 */],
    doors: ["B3 south open", "B3 south secret", // c10
    ],
    notes: [(at: "A2", text: "Mind the step", secret: false)], // c11
    Light: dark, ceiling: 40, lights: [(at: "B1" /* c21 */), (feet: 35, at: "E4")], // c22
    sides: ["heroes", (name: "militia", stance: "ally"), (name: "Wolves", stance: neutral)],
    goal: (reach /* c12 */ : "E3-F4"),
    define: (weapons: [(kind: "stick", like: "club")], creatures: [
        (kind: "chief", like: "orc", weapons: [ /* c13 */ "stick"]), // c14
    ]),
    creatures: [
        // c15
        (kind: "fighter-4", side: "HEROES", at: "a1", HitPoints: Some(30)), // c16
        { "kind": "ogre", "side": "orcs", "at": "E1", "behaviour": "hold" }, // c17
        (
            kind: "chief", side: "orcs", // c18
            at: "H4", name: "Grak" // c19
        ),
    ],
) // c20
"##;

fn odd() -> Draft {
    Draft::read("odd.ron", ODD).unwrap()
}

fn zone(first: &str, last: &str) -> Zone {
    Zone::new(at(first), at(last))
}

#[track_caller]
fn reopened(draft: &Draft) -> Draft {
    let text = draft.to_ron();
    Draft::read("saved.ron", &text).unwrap_or_else(|mistakes| panic!("{mistakes}\n{text}"))
}
