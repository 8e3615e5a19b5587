//! Which of the things that the engine leaves out of a creature could change a fight.

use crate::content::Creature;

/// How the notes begin that cannot: a fight is lit, nobody in it hides, and nothing is made, said or sought in it.
#[rustfmt::skip]
const IDLE: &[&str] = &[
    "darkvision", "low-light vision", "see in darkness", "keen senses", "keen scent", "scent", "alertness", "blind-fight",
    "stealthy", "track", "swift tracker", "trapfinding", "trap sense", "endurance", "diligent", "investigator",
    "negotiator", "persuasive", "deceitful", "language", "speaks", "speak with", "telepathy", "tongues", "sound imitation",
    "wild empathy", "craft", "brew potion", "forge ring", "scribe scroll", "item creation", "eschew materials",
    "skill focus (hide", "skill focus (move silently", "skill focus (listen", "skill focus (spot", "skill focus (craft",
    "skill focus (survival", "skill focus (knowledge", "skill focus (profession", "skill focus (perform",
];

/// It begins with whole words of the list, and goes on to no second thing.
fn is_idle(note: &str) -> bool {
    let note = note.to_lowercase();
    let is_single = !note.contains([',', ';', ':']) && !note.contains(" and ") || note.starts_with("language");
    let mut rests = IDLE.iter().filter_map(|idle| note.strip_prefix(idle));
    is_single && rests.any(|rest| !rest.trim_start_matches('s').starts_with(char::is_alphabetic))
}

impl Creature {
    /// Its own, and then those of its spells. Whatever is not known to be idle is listed.
    pub fn not_played(&self) -> Vec<String> {
        let mut all: Vec<_> = self.unmodelled.iter().filter(|note| !is_idle(note)).cloned().collect();
        for spell in self.magic.powers.iter().map(|power| &power.spell).filter(|spell| !spell.unmodelled.is_empty()) {
            let note = format!("{} ({})", spell.name, spell.unmodelled.join("; ").to_lowercase());
            all.extend((!all.contains(&note)).then_some(note));
        }
        all
    }
}
