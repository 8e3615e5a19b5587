//! Standing answers for prompts.

use std::collections::BTreeMap;

use bevy_egui::egui::Ui;
use serde::{Deserialize, Serialize};

use super::dialog::row;
use crate::app::{theme, widgets};
use crate::content::printable;
use crate::present::narrate::capitalised;

/// How one kind of prompt is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Policy {
    #[default]
    Ask,
    Always,
    Never,
    /// As the quick opponent would.
    Best,
}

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

impl Policy {
    /// A row of buttons, for the kind of prompt that has this key.
    pub fn choose(ui: &mut Ui, key: &str, policies: &mut BTreeMap<String, Policy>) {
        let mut chosen = policies.get(key).copied().unwrap_or_default();
        ui.spacing_mut().item_spacing.x = 3.0;
        for (policy, label, help) in [
            (Policy::Ask, "Ask", "Stop and ask each time."),
            (Policy::Always, "Always", "Say yes without asking."),
            (Policy::Never, "Never", "Say no without asking."),
            (Policy::Best, "Best", "Answer as the quick opponent would."),
        ] {
            if widgets::choice(ui, key, label, &mut chosen, policy).on_hover_text(help).clicked() {
                policies.insert(key.to_owned(), policy);
            }
        }
    }
}

pub fn page(ui: &mut Ui, policies: &mut BTreeMap<String, Policy>) {
    ui.label(theme::dim("A fight stops when one of your creatures may choose. Here you can answer once and for all."));
    let others = policies.keys().filter(|key| KINDS.iter().all(|kind| kind.0 != *key));
    let others: Vec<_> = others.map(|key| (key.clone(), capitalised(&printable(key).replace('-', " ")))).collect();
    for (key, label) in KINDS.into_iter().chain(others.iter().map(|(key, label)| (key.as_str(), label.as_str()))) {
        row(ui, label, 380.0, |ui| Policy::choose(ui, key, policies));
    }
}
