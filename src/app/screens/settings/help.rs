//! The help: the keys that work on this screen, as they are bound, and what the board's marks mean.

use super::legend;
use crate::app::input::{Binding, Keymap, Places, SECTIONS};
use crate::app::screens::prelude::*;

const KEYS: f32 = 92.0;

const MOUSE: [(&str, &str); 4] = [
    ("Point, click", "See what it would do, do it"),
    ("Shift click", "Set a waypoint, or divide a spell"),
    ("Right-click", "Back out"),
    ("Wheel, drag", "Zoom, pan"),
];

pub fn page(ui: &mut Ui, keymap: &Keymap, screen: Screen) {
    let places = match screen {
        Screen::Lab => Places::LAB,
        Screen::Edit => Places::EDITOR,
        Screen::Simulate => Places::REPLAY,
        _ => Places::FIGHT.and(Places::REPLAY),
    };
    let mut sections: Vec<(&str, Vec<(String, &str)>)> =
        SECTIONS.iter().map(|&(title, bindings)| (title, lines(bindings, keymap, places))).collect();
    let is_relevant = |line: &&(&str, &str)| places.meets(Places::FIGHT) || line.0 == "Wheel, drag";
    sections.push(("Mouse", MOUSE.iter().filter(is_relevant).map(|&(key, what)| (key.into(), what)).collect()));
    sections.retain(|section| !section.1.is_empty());
    ui.columns(4, |columns| {
        // Each section goes under the shortest column so far.
        for (title, lines) in sections {
            let shortest = columns[..3].iter_mut().min_by_key(|ui| ui.cursor().top() as i32).expect("there are three");
            shortest.spacing_mut().item_spacing.y = 2.0;
            widgets::caption(shortest, title);
            shortest.add_space(3.0);
            lines.iter().for_each(|(keys, what)| line(shortest, keys, what));
        }
        columns[3].spacing_mut().item_spacing.y = 2.0;
        widgets::caption(&mut columns[3], "The board in a fight");
        legend::marks(&mut columns[3]);
    });
}

/// The numbered keys after the fourth share a line, and so do the four arrows.
fn lines(bindings: &[Binding], keymap: &Keymap, places: Places) -> Vec<(String, &'static str)> {
    let mut lines: Vec<(String, &str)> = Vec::new();
    for binding in bindings.iter().filter(|binding| binding.places.meets(places)) {
        let keys: Vec<String> =
            keymap.chords(binding).iter().map(|chord| chord.label().replace(' ', "\u{a0}")).collect();
        let keys = keys.into_iter().filter(|key| !key.starts_with("Pad") || keymap.chords(binding) != binding.usual);
        let keys = Some(keys.collect::<Vec<_>>().join(" or ")).filter(|it| !it.is_empty()).unwrap_or("No key".into());
        let what = match binding.control {
            Control::Up | Control::Down | Control::Left | Control::Right => "Move the cursor, or go between buttons",
            Control::Slot(_) if !places.meets(Places::FIGHT) => "The tools, in order",
            Control::Slot(4..) => "The rest, in order",
            _ => binding.label,
        };
        match lines.last_mut().filter(|last| last.1 == what) {
            Some(last) => last.0 += &format!(", {keys}"),
            None => lines.push((keys, what)),
        }
    }
    lines
}

fn line(ui: &mut Ui, keys: &str, what: &str) {
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(KEYS, 20.0), Layout::top_down(Align::Min), |ui| {
            ui.set_min_size(vec2(KEYS, 20.0));
            let label = ui.add(Label::new(theme::bold(keys, 13.0).color(theme::GOLD)).wrap());
            probe::note(ui, &format!("{keys}: {what}"), label);
        });
        ui.add(Label::new(theme::dim(what).color(theme::TEXT)).wrap());
    });
}
