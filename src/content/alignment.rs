//! `alignments`: axes of two poles each, where a side stands on them, and the stances that follow.

use super::words::{UnknownWord, choose, fold};
use super::{SideId, Stance};

/// Each is its two poles. The first axis is the one that makes friends and enemies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axes(pub Vec<[String; 2]>);

/// For each axis, the pole that a side holds to, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alignment(pub [Option<u8>; Axes::MAX]);

impl Default for Axes {
    fn default() -> Self {
        Axes([["good", "evil"], ["lawful", "chaotic"]].map(|poles| poles.map(str::to_owned)).into())
    }
}

impl Axes {
    pub const MAX: usize = 8;
    /// What may be written for holding to no pole.
    pub const MIDDLE: [&str; 3] = ["neutral", "true", "unaligned"];

    /// Poles in any order, such as "lawful good" or "neutral evil".
    pub fn read(&self, words: &str) -> Result<Alignment, UnknownWord> {
        let poles = self.0.iter().enumerate();
        let poles =
            poles.flat_map(|(axis, poles)| [0, 1].map(|pole| (poles[usize::from(pole)].as_str(), Some((axis, pole)))));
        let choices = poles.chain(Axes::MIDDLE.map(|word| (word, None)));
        let mut alignment = Alignment::default();
        for word in words.split([' ', ',']).filter(|word| !fold(word).is_empty()) {
            let Some((axis, pole)) = choose("a pole of an axis", word, choices.clone())? else { continue };
            if alignment.0[axis].replace(pole).is_some_and(|earlier| earlier != pole) {
                let [one, other] = &self.0[axis];
                return Err(UnknownWord { cause: format!("a side cannot be both {one} and {other}"), nearest: None });
            }
        }
        Ok(alignment)
    }

    /// The first axis comes last, as in "lawful good". Empty for a side that holds to no pole.
    pub fn words(&self, alignment: Alignment) -> String {
        let held = self.0.iter().zip(alignment.0).rev();
        held.filter_map(|(poles, pole)| Some(poles[usize::from(pole?)].as_str())).collect::<Vec<_>>().join(" ")
    }
}

/// Those of one pole are allies, and so enemies of the other. Whoever holds to neither is neutral.
pub(super) fn stance(alignments: &[Alignment], side: SideId) -> Stance {
    let Some(pole) = alignments.get(usize::from(side.0)).and_then(|it| it.0[0]) else { return Stance::Neutral };
    let first = (0..).map(SideId).zip(alignments).find(|(_, other)| other.0[0] == Some(pole));
    first.filter(|&(first, _)| first != side).map_or(Stance::Enemy, |(first, _)| Stance::Ally(first))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crate::battle::CreatureId;
    use crate::content::{Draft, Encounter, Library, Rules};

    fn level(rules: Rules, keys: &str, alignments: [&str; 4]) -> String {
        let library = Library::shipped().of(rules);
        let kind = &library.creatures().find(|creature| creature.size.side() == 1).unwrap().kind;
        let list = |entry: &dyn Fn(char, &str) -> String| {
            ('A'..).zip(alignments).map(|(side, it)| entry(side, it)).collect::<String>()
        };
        let sides = list(&|side, alignment| format!(r#"(name: "{side}", alignment: "{alignment}"),"#));
        let creatures = list(&|side, _| format!(r#"(kind: "{kind}", side: "{side}", at: "{side}1"),"#));
        format!(
            r#"(format: 1, name: "Four", rules: "{}", map: ["...."], {keys} sides: [{sides}], creatures: [{creatures}])"#,
            rules.key()
        )
    }

    /// How the first side stands to each of the others.
    fn relations(text: &str) -> [&'static str; 3] {
        let battle = crate::rules::start(Arc::new(Encounter::read("four", text, Library::shipped()).unwrap()));
        let me = battle.fighter(CreatureId(0));
        [1, 2, 3].map(|id| match me.other(CreatureId(id)) {
            other if me.is_ally(other) => "ally",
            other if me.is_enemy(other) => "enemy",
            _ => "neutral",
        })
    }

    const BY_ALIGNMENT: &str = r#"options: (stances: "alignment"),"#;
    const USUAL: [&str; 4] = ["Lawful Good", "chaotic good", "lawful evil", "lawful neutral"];

    #[test]
    fn alignments_make_stances_by_the_first_axis_in_every_ruleset_that_asks() {
        for rules in Rules::ALL {
            assert_eq!(relations(&level(rules, BY_ALIGNMENT, USUAL)), ["ally", "enemy", "neutral"]);
            assert_eq!(relations(&level(rules, "", USUAL)), ["enemy"; 3]);
        }
    }

    #[test]
    fn alignments_may_lie_on_axes_of_the_encounter_s_own_which_a_draft_keeps() {
        let keys = format!(r#"{BY_ALIGNMENT} axes: [["wild", "tame"], ["sun", "moon"]],"#);
        let text = level(Rules::Fifth, &keys, ["sun wild", "sun tame", "sun", "moon wild"]);
        assert_eq!(relations(&text), ["enemy", "neutral", "ally"]);
        let rewritten = Draft::read("four", &text).unwrap().over(&Draft::new("", crate::grid::Map::new(1, 1))).to_ron();
        assert_eq!(relations(&rewritten), ["enemy", "neutral", "ally"], "{rewritten}");
    }

    #[test]
    fn alignments_that_make_no_sense_are_refused() {
        let faults = [
            ("", "lawful god", "good"),
            ("", "good evil", "cannot be both good and evil"),
            (r#"axes: [["up", "down"], ["up", "left"]],"#, "up", "two poles"),
            (r#"axes: [["up"]],"#, "neutral", "two poles"),
            (r#"axes: [["far out", "near"]],"#, "near", "one word"),
        ];
        for (keys, alignment, cause) in faults {
            let text = level(Rules::D20, keys, [alignment, "neutral", "neutral", "neutral"]);
            let mistakes = Encounter::read("four", &text, Library::shipped()).unwrap_err().to_string();
            assert!(mistakes.contains(cause), "{keys} {alignment}: {mistakes}");
        }
    }
}
