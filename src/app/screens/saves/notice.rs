//! Says how a save or a load went, over whichever screen is open.

use std::io::Write;

use bevy_egui::egui::Order;

use crate::app::screens::prelude::*;
use crate::content::printable;

#[derive(Resource, Default)]
pub struct Notice(Option<Words>);

struct Words {
    title: &'static str,
    text: String,
    /// It then stays until it is dismissed. Good news goes with the next click or key.
    is_bad: bool,
}

impl Notice {
    pub fn tell(&mut self, title: &'static str, text: &str) {
        self.say(title, text, false);
    }

    /// On the command line too, since the window may be closing.
    pub fn warn(&mut self, title: &'static str, text: &str) {
        self.say(title, text, true);
        writeln!(std::io::stderr(), "{}", self.text().unwrap_or_default()).unwrap_or_default();
    }

    fn say(&mut self, title: &'static str, text: &str, is_bad: bool) {
        self.0 = Some(Words { title, text: text.lines().map(printable).collect::<Vec<_>>().join("\n"), is_bad });
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_ref().map(|words| format!("{}: {}", words.title, words.text))
    }
}

pub fn show(mut contexts: EguiContexts, mut notice: ResMut<Notice>, session: Option<ResMut<Session>>) {
    if let Some(mut session) = session.filter(|session| !session.warnings.is_empty()) {
        notice.warn("Not quite as it was saved", &std::mem::take(&mut session.warnings).join("\n"));
    }
    let (Ok(ctx), Some(Words { title, text, is_bad })) = (contexts.ctx_mut(), &notice.0) else { return };
    let is_press = |event: &egui::Event| {
        matches!(
            event,
            egui::Event::Key { pressed: true, repeat: false, .. } | egui::Event::PointerButton { pressed: true, .. }
        )
    };
    let mut is_read = !is_bad && ctx.input(|input| input.events.iter().any(is_press));
    let area = egui::Area::new(Id::new(("saves", text))).order(Order::Tooltip).fade_in(false).interactable(*is_bad);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 76.0)).show(ctx, |ui| {
        theme::plate().show(ui, |ui| {
            ui.set_max_width(520.0);
            ui.label(theme::bold(*title, 15.0).color(if *is_bad { theme::DANGER } else { theme::TEXT }));
            if !text.is_empty() {
                ui.label(theme::dim(text).color(if *is_bad { theme::TEXT } else { theme::DIM }));
            }
            is_read |= *is_bad && widgets::plain_button(ui, "Dismiss", vec2(96.0, 28.0)).clicked();
        });
    });
    if is_read {
        notice.clear();
    }
}
