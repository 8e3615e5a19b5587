//! Choosing who plays, and whose dice are thrown.

use crate::ai::Opponent;
use crate::app::prelude::*;
use crate::app::widgets;
use crate::campaign::timeline::Controller;
use crate::content::Encounter;
use crate::present::narrate::capitalised;

/// A row for each side: a person's, or an opponent's. `usual` becomes the opponent that is chosen for any side but the
/// first, which is mostly handed over only to watch.
pub fn choose_controllers(ui: &mut Ui, encounter: &Encounter, controllers: &mut [Controller], usual: &mut Opponent) {
    let mut choices = vec![("Player".to_owned(), "A person at this window.", Controller::Player)];
    choices.extend(Opponent::ALL.map(|it| (capitalised(it.name()), it.description(), Controller::Ai(it))));
    if let Some((1.., Controller::Ai(chosen))) = widgets::choose_by_side(ui, &encounter.sides, controllers, &choices) {
        *usual = chosen;
    }
}

pub fn choose_real_dice(ui: &mut Ui, on: &mut bool) {
    widgets::toggle(ui, "Real dice", on, theme::ACCENT).on_hover_text(
        "Throw your own dice. The fight stops at each roll of a player's creature, and asks what it shows.",
    );
}
