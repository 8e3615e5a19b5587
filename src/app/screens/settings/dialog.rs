//! The dialog that holds the settings and the help, over any screen, and the notice of trouble with the file.

use serde_json::{Value, json};

use super::{answers, general, help, keys};
use crate::app::focus::Focus;
use crate::app::input::Paced;
use crate::app::screens::prelude::*;
use crate::app::settings::{self, Page, Store};

#[derive(Resource, Default)]
pub struct Dialog {
    page: Option<Page>,
    waiting: Option<keys::Slot>,
    /// The trouble that the player has read already.
    told: Option<String>,
}

pub fn read_keys(controls: Controls, mut dialog: ResMut<Dialog>, mut focus: ResMut<Focus>) {
    if controls.just_pressed(&Control::Help) {
        dialog.page = (dialog.page != Some(Page::Help)).then_some(Page::Help);
    } else if controls.just_pressed(&Control::Settings) {
        dialog.page = dialog.page.is_none_or(|page| page == Page::Help).then_some(Page::General);
        if dialog.page.is_some() {
            focus.enter_next_dialog();
        }
    }
}

pub fn show(
    mut contexts: EguiContexts,
    (mut dialog, mut paced): (ResMut<Dialog>, ResMut<Paced>),
    (mut settings, store): (ResMut<Settings>, Res<Store>),
    (screen, window): (Res<State<Screen>>, Single<&Window>),
) {
    let (Ok(ctx), dialog) = (contexts.ctx_mut(), &mut *dialog) else { return };
    dialog.page = settings::take_opened(ctx).or(dialog.page);
    // The Esc that cancels a rebinding does not close the dialog too.
    let was_waiting = dialog.waiting.is_some();
    if let Some(chord) = paced.heard.take() {
        dialog.waiting.take().into_iter().for_each(|slot| keys::assign(&mut settings.keys, slot, chord));
    }
    if let Some(page) = dialog.page {
        let room = ctx.content_rect().size() - vec2(72.0, 72.0);
        let size = if page == Page::Help { vec2(1180.0, 620.0) } else { vec2(760.0, 560.0) }.min(room);
        let shown = modal(if page == Page::Help { "help" } else { "settings" }).show(ctx, |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            dialog.heading(ui, page);
            if page == Page::Keys {
                keys::heading(ui, &mut settings.keys, dialog.waiting);
            }
            // A bar that shows at rest says that the list goes on.
            ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
            let list = ScrollArea::vertical().id_salt(page as u8).auto_shrink(false);
            list.max_height(ui.available_height() - 26.0).show(ui, |ui| match page {
                Page::General => general::page(ui, &mut settings, window.size()),
                Page::Prompts => answers::page(ui, &mut settings.policies),
                Page::Keys => keys::page(ui, &mut settings.keys, &mut dialog.waiting),
                Page::Help => help::page(ui, &settings.keys, **screen),
            });
            footing(ui, page, &store);
        });
        if !was_waiting && shown.should_close() {
            dialog.page = None;
        }
    }
    dialog.waiting.take_if(|_| dialog.page != Some(Page::Keys));
    paced.is_listening = dialog.waiting.is_some();
    if store.trouble.as_ref().is_none_or(|trouble| dialog.told.as_ref() != Some(trouble) && tell(ctx, trouble)) {
        dialog.told.clone_from(&store.trouble);
    }
}

fn modal(name: &str) -> egui::Modal {
    egui::Modal::new(Id::new(name)).frame(theme::plate().inner_margin(20))
}

impl Dialog {
    fn heading(&mut self, ui: &mut Ui, page: Page) {
        ui.horizontal(|ui| {
            ui.set_min_height(34.0);
            ui.allocate_ui_with_layout(vec2(142.0, 34.0), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(142.0);
                ui.label(theme::title(if page == Page::Help { "Help" } else { "Settings" }, 24.0));
            });
            ui.scope(|ui| {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (3.0, vec2(16.0, 6.0));
                let pages = [Page::General, Page::Prompts, Page::Keys, Page::Help];
                widgets::choices(ui, "Page", &mut self.page, pages.map(|it| (format!("{it:?}"), Some(it))));
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::plain_button(ui, "Close", vec2(84.0, 31.0)).clicked() {
                    self.page = None;
                }
            });
        });
        ui.separator();
    }
}

fn footing(ui: &mut Ui, page: Page, store: &Store) {
    let words = match (&store.trouble, store.file()) {
        _ if page == Page::Help => theme::dim("Point at any button, figure or rule to read what it means."),
        (Some(trouble), _) => theme::dim(trouble.replace('\n', " · ")).color(theme::DANGER),
        (None, file) => theme::dim(file.map(|file| format!("Kept in {}", file.display())).unwrap_or_default()),
    };
    ui.add(Label::new(words).truncate());
}

/// Says whether the player has put it away.
fn tell(ctx: &Context, trouble: &str) -> bool {
    let shown = modal("settings trouble").show(ctx, |ui| {
        ui.set_width(520.0);
        ui.label(theme::title("Trouble with the settings", 21.0));
        trouble.lines().for_each(|line| drop(ui.label(line)));
        ui.add_space(8.0);
        let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter));
        widgets::primary_button(ui, "Go on", vec2(120.0, 34.0)).clicked() || is_entered
    });
    shown.inner || shown.should_close()
}

/// For the probe.
pub fn report(dialog: Res<Dialog>, settings: Res<Settings>, store: Res<Store>) -> Value {
    json!({
        "page": dialog.page.map(|page| format!("{page:?}").to_lowercase()),
        "waiting": dialog.waiting.map(|(binding, _)| binding.id),
        "trouble": store.trouble,
        "values": *settings,
    })
}
