//! From the editor into a test fight, and back.

use bevy::prelude::*;

use super::errands::Office;
use super::{Desk, Dialog};
use crate::app::Screen;
use crate::app::board::View;
use crate::app::play::Setup;

pub fn begin(office: &mut Office) {
    let encounter = office.editor.draft().encounter(&office.editor.library).map_err(|mistakes| mistakes.render(false));
    let encounter = encounter.and_then(|encounter| {
        if encounter.has_two_sides() { Ok(encounter) } else { Err("A fight needs creatures on two sides.".into()) }
    });
    match encounter {
        Ok(encounter) => {
            office.desk.view = Some(office.view.clone());
            let draft = Some(office.editor.draft().clone());
            office.commands.insert_resource(Setup { is_test: true, draft, ..Setup::new(encounter, None) });
            office.screen.set(Screen::Play);
        }
        Err(problem) => office.desk.dialog = Some(Dialog::Problem("It cannot be played yet", problem)),
    }
}

pub fn come_back(desk: Option<ResMut<Desk>>, mut view: ResMut<View>) {
    if let Some(left) = desk.and_then(|mut desk| desk.view.take()) {
        *view = left;
    }
}
