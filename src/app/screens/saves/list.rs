//! The list of saved games, and the file browsers for saving and loading anywhere else.

use std::path::PathBuf;

use bevy_egui::egui::UiBuilder;

use super::notice::Notice;
use crate::app::game;
use crate::app::screens::prelude::*;
use crate::app::widgets::Browser;
use crate::campaign::save::{Listing, SaveFolder};
use crate::platform::clock::SystemTime;
use crate::platform::files;

const WIDTH: f32 = 620.0;
const ROW: f32 = 54.0;

#[derive(Resource, Default)]
pub enum Dialog {
    #[default]
    Shut,
    List {
        saves: Vec<Listing>,
        /// The one whose Delete has been pressed once.
        doomed: Option<usize>,
    },
    Browse(Box<Browser>, fn(PathBuf) -> SaveRequest),
}

enum Pressed {
    Load(usize),
    Delete(usize),
    Browse,
    Close,
}

impl Dialog {
    pub fn list() -> Self {
        Dialog::List { saves: game::home().iter().flat_map(|home| Listing::all(home)).collect(), doomed: None }
    }
}

pub fn read_keys(controls: Controls, screen: Res<State<Screen>>, mut requests: MessageWriter<SaveRequest>) {
    requests.write_batch(controls.get_just_pressed().into_iter().filter_map(|control| match (control, **screen) {
        (Control::Save, Screen::Play) => Some(SaveRequest::Save(None)),
        (Control::SaveAs, Screen::Play) => Some(SaveRequest::SaveAs),
        (Control::Open, Screen::Play | Screen::Menu | Screen::Road) => Some(SaveRequest::List),
        _ => None,
    }));
}

pub fn show(
    mut contexts: EguiContexts,
    mut dialog: ResMut<Dialog>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<SaveRequest>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (saves, doomed) = match &mut *dialog {
        Dialog::Shut => return,
        Dialog::List { saves, doomed } => (saves, doomed),
        Dialog::Browse(browser, request) => {
            if let Some(picked) = browser.show(ctx) {
                requests.write_batch(picked.map(*request));
                *dialog = Dialog::Shut;
            }
            return;
        }
    };
    let modal = egui::Modal::new("saved games".into()).frame(theme::plate().inner_margin(20));
    let modal = modal.show(ctx, |ui| list(ui, saves, *doomed));
    let is_dismissed = modal.should_close();
    match modal.inner.or(is_dismissed.then_some(Pressed::Close)) {
        None => {}
        Some(Pressed::Close) => *dialog = Dialog::Shut,
        Some(Pressed::Load(place)) => {
            requests.write(SaveRequest::Load(saves[place].path.clone()));
            *dialog = Dialog::Shut;
        }
        Some(Pressed::Delete(place)) if doomed.replace(place) != Some(place) => {}
        Some(Pressed::Delete(place)) => {
            if let Err(error) = files::remove(&saves[place].path) {
                notice.warn("It was not deleted", &error.to_string());
            }
            *dialog = Dialog::list();
        }
        Some(Pressed::Browse) => {
            let folder = SaveFolder::Fights.path(&game::home().unwrap_or_default());
            *dialog = Dialog::Browse(Browser::open("Load", &folder).into(), SaveRequest::Load);
        }
    }
}

fn list(ui: &mut Ui, saves: &[Listing], doomed: Option<usize>) -> Option<Pressed> {
    let (mut pressed, height) = (None, (ui.ctx().content_rect().height() - 240.0).min(8.0 * ROW));
    ui.set_width(WIDTH);
    ui.label(theme::title("Saved games", 23.0));
    if saves.is_empty() {
        ui.label(theme::dim("There are none yet. A fight saves itself as you play."));
    }
    let rows = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    rows.show_rows(ui, ROW, saves.len(), |ui, places| {
        for place in places {
            pressed = row(ui, place, &saves[place], doomed == Some(place)).or(pressed.take());
        }
    });
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(vec2(WIDTH, 34.0), Layout::right_to_left(Align::Center), |ui| {
        for (label, meaning) in [("Close", Pressed::Close), ("Open a file…", Pressed::Browse)] {
            if widgets::plain_button(ui, label, vec2(130.0, 34.0)).clicked() {
                pressed = Some(meaning);
            }
        }
    });
    pressed
}

fn row(ui: &mut Ui, place: usize, save: &Listing, is_doomed: bool) -> Option<Pressed> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
    ui.painter().rect_filled(rect, 8, if response.hovered() { theme::HOVERED } else { theme::WELL });
    let (kind, glyph) = match save.folder {
        _ if save.standing.is_err() => ("Cannot be read", "warning"),
        SaveFolder::Fights => ("Saved", "save"),
        SaveFolder::Autosaves => ("Autosave", "attack"),
        SaveFolder::Expeditions => ("Expedition", "pin"),
    };
    widgets::glyph(ui.painter(), glyph, rect.left_center() + vec2(26.0, 0.0), 22.0, theme::DIM);
    let part = |ui: &mut Ui, from: f32, to: f32, align| {
        let room = Rect::from_x_y_ranges(from..=to, rect.y_range().shrink(7.0));
        let mut part = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(align)));
        part.spacing_mut().item_spacing.y = 0.0;
        part
    };
    let mut words = part(ui, rect.left() + 50.0, rect.right() - 190.0, Align::Min);
    words.add(Label::new(theme::title(&save.name, 16.0)).truncate());
    let standing = match &save.standing {
        Ok(standing) => theme::dim(standing),
        Err(cause) => theme::dim(capitalised(cause)).color(theme::DANGER),
    };
    words.add(Label::new(standing).truncate());
    let mut when = part(ui, rect.right() - 185.0, rect.right() - 50.0, Align::Max);
    when.add_space(2.0);
    when.label(theme::dim(kind).color(theme::TEXT));
    when.label(if is_doomed {
        theme::dim("Click again to delete").color(theme::DANGER)
    } else {
        theme::dim(age(save.written))
    });
    let file = save.path.file_name().unwrap_or_default().to_string_lossy();
    let mut corner = part(ui, rect.right() - 42.0, rect.right(), Align::Min);
    corner.add_space(3.0);
    let delete =
        Tile { label: &format!("Delete {file}"), glyph: "trash", selected: is_doomed, ..default() }.icon(&mut corner);
    let response = probe::note(ui, &format!("{kind}: {file}"), response);
    delete.clicked().then_some(Pressed::Delete(place)).or(response.clicked().then_some(Pressed::Load(place)))
}

fn age(written: SystemTime) -> String {
    let minutes = written.elapsed().unwrap_or_default().as_secs() / 60;
    match [(24 * 60, "day"), (60, "hour"), (1, "minute")].into_iter().find(|unit| minutes >= unit.0) {
        Some((length, unit)) => {
            format!("{} {unit}{} ago", minutes / length, if minutes / length == 1 { "" } else { "s" })
        }
        None => "Just now".into(),
    }
}
