//! Standing answers for prompts.

use std::collections::BTreeMap;

use crate::app::screens::prelude::*;
use crate::app::settings::Policy;
use crate::content::printable;

/// By the prompt's key. Any other kind is listed once it has been given an answer in a fight.
const KINDS: [(&str, &str); 19] = [
    ("opportunity", "Take an attack of opportunity"),
    ("opportunity-on-credit", "Take one that costs next turn's move action"),
    ("opportunity-for-readied", "Take one that costs a readied action"),
    ("readied", "Use a readied action"),
    ("balance", "Try Balance when pushed"),
    ("cleave", "Cleave"),
    ("spring-up", "Spring up before a blow"),
    ("spring-up-shot", "Spring up before a shot"),
    ("cast-defensively", "Cast defensively"),
    ("follow", "Follow through a bull rush"),
    ("grab", "Grab after a hit"),
    ("let-go", "Drop a weapon rather than be tripped"),
    ("repair", "Restore another wound"),
    ("repair-in-pain", "Restore another wound, at the risk of the pain"),
    ("dive", "Dive in a long fall"),
    ("mid-air", "Use magic in a long fall"),
    ("uncanny-dodge", "Use Uncanny Dodge"),
    ("calm-down", "Calm down from a frenzy"),
    ("draw", "Call a stalled fight a draw"),
];

pub fn page(ui: &mut Ui, policies: &mut BTreeMap<String, Policy>) {
    ui.label(theme::dim(
        "A fight stops when one of your creatures has a real choice. Here you can answer once and for all.",
    ));
    let others = policies.keys().filter(|key| KINDS.iter().all(|kind| kind.0 != *key));
    let others: Vec<_> = others.map(|key| (key.clone(), capitalised(&printable(key).replace('-', " ")))).collect();
    for (key, label) in KINDS.into_iter().chain(others.iter().map(|(key, label)| (key.as_str(), label.as_str()))) {
        widgets::labelled(ui, label, 380.0, |ui| Policy::choose(ui, key, policies));
    }
}
