//! Which of the things that the engine leaves out of a creature could change a fight.

use crate::content::{ByRules, Creature, Encounter, Light, Placement, fold};
use crate::grid::Map;

/// How the notes begin that never can: nothing is made, said or sought in a fight.
#[rustfmt::skip]
const IDLE: &[&str] = &[
    "track", "swift tracker", "trapfinding", "trap sense", "diligent", "investigator",
    "negotiator", "persuasive", "deceitful", "language", "speaks", "speak with", "telepathy", "tongues", "sound imitation",
    "wild empathy", "craft", "brew potion", "forge ring", "scribe scroll", "item creation", "eschew materials",
    "skill focus (craft", "skill focus (survival", "skill focus (knowledge", "skill focus (profession",
    "skill focus (perform",
];
/// Those that can only where somebody may go unseen.
#[rustfmt::skip]
const OF_SENSES: &[&str] = &[
    "darkvision", "infravision", "low-light vision", "see in darkness", "keen senses", "keen scent", "keen hearing",
    "keen sight", "keen smell", "scent", "alertness", "blind-fight", "stealthy", "stone camouflage", "hide bonus",
    "skill focus (hide", "skill focus (move silently", "skill focus (listen", "skill focus (spot",
];
const KEEN_PAIRS: [&str; 3] = ["keen hearing and sight", "keen hearing and smell", "keen sight and smell"];
/// And those that can only in deep water.
const OF_WATER: &[&str] = &["endurance", "hold breath", "water breathing", "amphibious"];

/// What a fight has that gives more of a creature's notes a bearing on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    /// It is not brightly lit, or somebody is hidden or invisible.
    pub has_unseen: bool,
    pub has_deep_water: bool,
}

impl Surroundings {
    /// For a creature that is in no fight, and might be put in any.
    pub const ANY: Surroundings = Surroundings { has_unseen: true, has_deep_water: true };

    pub fn new(light: Light, map: &Map, creatures: &[Placement]) -> Self {
        let is_unseen = |placed: &Placement| placed.starts_hidden() || placed.creature.invisible;
        Surroundings {
            has_unseen: light != Light::Bright || creatures.iter().any(is_unseen),
            has_deep_water: map.has_deep_water(),
        }
    }

    pub fn of(encounter: &Encounter) -> Self {
        Surroundings::new(encounter.lighting.ambient, &encounter.map, &encounter.creatures)
    }

    /// It begins with whole words of a list, and goes on to no second thing.
    fn idles(self, note: &str) -> bool {
        let note = note.to_lowercase();
        let is_one_list = note.starts_with("language") || KEEN_PAIRS.contains(&&*note);
        let is_single = !note.contains([',', ';', ':']) && !note.contains(" and ") || is_one_list;
        let lists = [(IDLE, true), (OF_SENSES, !self.has_unseen), (OF_WATER, !self.has_deep_water)];
        let idle = lists.into_iter().filter(|&(_, is_idle)| is_idle).flat_map(|(list, _)| list);
        let mut rests = idle.filter_map(|idle| note.strip_prefix(idle));
        is_single && rests.any(|rest| !rest.trim_start_matches('s').starts_with(char::is_alphabetic))
    }
}

impl Creature {
    /// Its own, and then those of its spells. Whatever is not known to be idle there is listed.
    pub fn not_played(&self, around: Surroundings) -> Vec<String> {
        let mut all: Vec<_> = self.unmodelled.iter().filter(|note| !around.idles(note)).cloned().collect();
        if self.subtypes.contains(&crate::content::Subtype::Incorporeal) && self.speeds.fly.0 == 0 {
            all.extend(all.iter().all(|note| !note.contains("wall")).then(|| "Passing through walls".to_owned()));
        }
        let specials = self.weapons.iter().flat_map(|weapon| &weapon.specials);
        let spells = self.magic.powers.iter().chain(&self.magic.traits).chain(specials).map(|power| &power.spell);
        for spell in spells.filter(|spell| !spell.unmodelled.is_empty()) {
            let note = format!("{} ({})", spell.name, spell.unmodelled.join("; ").to_lowercase());
            all.extend((!all.contains(&note)).then_some(note));
        }
        all
    }

    /// An older file may call a speed, a sense or a feat unplayed that its keys, or the kind that it is like, now give it.
    pub(in crate::content) fn drop_stale_notes(&mut self) {
        if self.unmodelled.is_empty() {
            return;
        }
        let ranges = self.speeds.listed().chain(self.senses.ranges());
        let mut played: Vec<_> = ranges.map(|(key, feet)| fold(&format!("{key} {feet}"))).collect();
        let flags = [("lowlightvision", self.senses.low_light), ("scent", self.senses.scent)];
        let breath = [("holdbreath", self.holds_breath), ("waterbreathing", self.breathes_water)];
        played.extend(flags.into_iter().chain(breath).filter(|&(_, has)| has).map(|(note, _)| note.to_owned()));
        if let ByRules::D20(sheet) = &self.sheet {
            played.extend(sheet.feats.iter().map(|feat| fold(&feat.entry())));
        }
        self.unmodelled.retain(|note| !played.contains(&fold(note)));
    }
}
