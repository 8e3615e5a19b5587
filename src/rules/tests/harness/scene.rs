//! An encounter drawn as text.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Play, Script, at};
use crate::content::{Encounter, Library};
use crate::grid::Square;

/// In `d20`, whoever is not given a `kind`: Medium, every score 10, vitality 40, wounds 10, defense 10 and no bonus to anything.
/// Its stick rolls 1d100, so that a script can name any damage.
const DUMMY: &str = r#"
    weapons: [(kind: "stick", damage: "1d100", type: "bludgeoning")],
    creatures: [(kind: "dummy", hit_points: 40, abilities: (str: 10), weapons: ["stick"]), (
        kind: "gazer", like: "dummy", special_attacks: [(name: "Gaze", when: "near", shape: "burst", feet: 30, gaze: true,
            save: "fortitude", dc: 13, effects: [(condition: "petrified")])],
    )],
"#;

/// A dummy of another kind, with a basilisk's gaze.
pub const GAZER: &str = r#"kind: "gazer""#;

/// Wounds enough to stay conscious through any knockback.
pub const TOUGH: &str = "abilities: (con: 50)";

#[derive(Clone)]
pub struct Scene {
    rows: Vec<String>,
    /// Each creature's top-left square and placement keys.
    cast: BTreeMap<char, (Square, String)>,
    keys: String,
    dummy: &'static str,
}

/// Squares by name, with spaces between.
pub fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(at).collect()
}

impl Scene {
    /// Rows of terrain letters, with white space between rows. A capital is a creature's top-left square, on floor.
    /// `A` to `M` are one side and `N` to `Z` the other.
    pub fn new(drawing: &str) -> Self {
        let mut cast = BTreeMap::new();
        let mut rows = Vec::new();
        for (y, row) in (0..).zip(drawing.split_whitespace()) {
            let creatures = (0..).zip(row.chars()).filter(|(_, letter)| letter.is_ascii_uppercase());
            cast.extend(creatures.map(|(x, letter)| (letter, (Square::new(x, y), String::new()))));
            rows.push(row.replace(|letter: char| letter.is_ascii_uppercase(), "."));
        }
        Scene { rows, cast, keys: String::new(), dummy: DUMMY }
    }

    /// An empty floor.
    pub fn field(width: usize, height: usize) -> Self {
        Scene::new(&vec![".".repeat(width); height].join(" "))
    }

    /// Adds a creature that is not in the drawing.
    pub fn place(mut self, who: char, square: Square) -> Self {
        self.cast.insert(who, (square, String::new()));
        self
    }

    /// Keys of a creature's placement, as RON.
    pub fn with(mut self, who: char, keys: &str) -> Self {
        let (_, all) = self.cast.get_mut(&who).unwrap_or_else(|| panic!("{who} is not in the scene"));
        all.extend([keys, if keys.is_empty() { "" } else { "," }]);
        self
    }

    /// Keys of the encounter, as RON.
    pub fn keys(mut self, keys: &str) -> Self {
        self.keys.extend([keys, ","]);
        self
    }

    /// Played by another ruleset. `dummy` is the inside of a `define`, with that ruleset's creature of that kind.
    pub fn under(self, rules: &str, dummy: &'static str) -> Self {
        Scene { dummy, ..self.keys(&format!("rules: {rules:?}")) }
    }

    pub fn option(self, key: &str, value: &str) -> Self {
        self.keys(&format!("options: {{ {key:?}: {value:?} }}"))
    }

    pub fn heights(self, drawing: &str) -> Self {
        self.keys(&format!("heights: {:?}", drawing.split_whitespace().collect::<Vec<_>>()))
    }

    /// Turns go in alphabetical order, the first has begun, and nobody is flat-footed.
    pub fn begin(self) -> Play {
        let mut play = self.play();
        play.battle.skip_to_turn(crate::battle::CreatureId(0));
        play
    }

    /// Starts as a real fight does, and plays up to the first turn.
    pub fn roll_initiative(self, script: impl Script) -> Play {
        let mut play = self.play();
        play.follow(script, |battle| battle.advance().ok());
        play
    }

    /// Before initiative.
    pub fn play(self) -> Play {
        let Scene { rows, cast, keys, dummy } = self;
        let placement = |(&who, (square, keys)): (&char, &(Square, String))| {
            let kind = if keys.starts_with("kind:") { "" } else { r#"kind: "dummy","# };
            let side = if who < 'N' { "heroes" } else { "monsters" };
            format!(r#"({kind} {keys} name: "{who}", side: "{side}", at: "{square}"),"#)
        };
        let creatures: String = cast.iter().map(placement).collect();
        let text =
            format!(r#"(format: 1, name: "Scene", map: {rows:?}, {keys} define: ({dummy}), creatures: [{creatures}])"#);
        let encounter = Encounter::read("scene", &text, Library::shipped()).unwrap_or_else(|why| panic!("{why}"));
        Play::new(crate::rules::start(Arc::new(encounter)), cast.into_keys().collect())
    }
}
