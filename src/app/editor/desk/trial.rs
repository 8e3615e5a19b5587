//! From the editor into a test fight, and back.

use bevy::prelude::*;

use super::document::Opened;
use super::errands::Office;
use super::{Desk, Dialog, Errand};
use crate::app::Screen;
use crate::app::board::View;
use crate::app::play::Setup;

/// Goes back to the fight in progress, unless the draft has changed since it began.
pub fn begin(office: &mut Office) {
    let encounter = office.editor.draft().encounter(&office.editor.library).map_err(|mistakes| mistakes.render(false));
    let encounter = encounter.and_then(|encounter| {
        if encounter.has_two_sides() { Ok(encounter) } else { Err("A fight needs creatures on two sides.".into()) }
    });
    match encounter {
        Ok(encounter) => {
            office.desk.view = Some(office.view.clone());
            let (draft, (setup, session)) = (Some(office.editor.draft().clone()), &office.fight);
            let is_same = setup.as_ref().is_some_and(|it| it.is_test && it.draft == draft && it.encounter == encounter);
            if !is_same || session.as_ref().is_none_or(|session| session.outcome().is_some()) {
                let plain = Setup::new(encounter, None).against(office.settings.opponent);
                office.commands.insert_resource(Setup { is_test: true, draft, ..plain });
            }
            office.screen.set(Screen::Play);
        }
        Err(problem) => office.desk.dialog = Some(Dialog::Problem("It cannot be played yet", problem)),
    }
}

/// A test fight that was loaded before the editor had anything open brings its draft along.
pub fn come_back(desk: Option<ResMut<Desk>>, setup: Option<Res<Setup>>, mut view: ResMut<View>) {
    let Some(mut desk) = desk else { return };
    if let Some(left) = desk.view.take() {
        *view = left;
    }
    let is_free = desk.document.is_blank() && desk.errands.is_empty();
    if let Some(draft) = setup.filter(|setup| setup.is_test && is_free).and_then(|setup| setup.draft.clone()) {
        desk.ask(Errand::Adopt(Box::new(Opened::of(draft, None))));
    }
}
