//! The choices of an export, and the work that makes it.

use std::path::PathBuf;

use crate::app::board::Scenery;
use crate::app::screens::editor::state::Editor;
use crate::app::screens::prelude::*;
use crate::content::{Draft, Light, printable};
use crate::formats::export::{self, Format, Paper, Settings};
use crate::platform::files;
use crate::present::paint::MAX_SQUARE;

const FORMATS: [(Format, &str, &str); 4] = [
    (Format::Png, "PNG", "One picture, for a screen or a handout."),
    (Format::Pdf(Paper::A4), "PDF, A4", "Pages to tape together, at one inch a square."),
    (Format::Pdf(Paper::Letter), "PDF, Letter", "Pages to tape together, at one inch a square."),
    (Format::Dd2vtt, "dd2vtt", "The picture with its walls and doors, for Foundry, Roll20 and MapTool."),
];

#[derive(Clone, Copy)]
pub struct Choices {
    settings: Settings,
    background: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Choices { settings: Settings::new(Format::Png), background: true }
    }
}

impl Choices {
    pub fn extension(&self) -> &'static str {
        match self.settings.format {
            Format::Png => "png",
            Format::Pdf(_) => "pdf",
            Format::Dd2vtt => "dd2vtt",
        }
    }
}

pub fn choose(ui: &mut Ui, Choices { settings, background }: &mut Choices, draft: &Draft) {
    let (mut format, map) = (settings.format, draft.map());
    ui.horizontal(|ui| widgets::choices(ui, "Format", &mut format, FORMATS.map(|(it, label, _)| (label, it))));
    if format != settings.format {
        *settings = Settings::new(format);
    }
    ui.label(theme::dim(FORMATS.iter().find(|it| it.0 == format).map_or("", |it| it.2)));
    widgets::caption(ui, "Show");
    if format == Format::Png {
        widgets::toggle(ui, "From an angle, as in play", &mut settings.angled, theme::ACCENT);
    }
    if format == Format::Png && draft.lighting.ambient != Light::Bright {
        widgets::toggle(ui, "Darkness and light", &mut settings.light, theme::ACCENT);
    }
    widgets::toggle(ui, "Grid", &mut settings.grid, theme::ACCENT);
    widgets::toggle(ui, "Creatures", &mut settings.creatures, theme::ACCENT);
    widgets::toggle(ui, "Secrets: doors, rooms, notes and lurkers", &mut settings.secrets, theme::ACCENT);
    if draft.background.is_some() {
        widgets::toggle(ui, "Background picture", background, theme::ACCENT);
        if *background {
            widgets::toggle(ui, "Walls, doors and terrain over it", &mut settings.tracing, theme::ACCENT);
        }
    }
    widgets::caption(ui, "Size");
    let square = settings.square(map);
    let mut pixels = square.clone().ok().or(settings.pixels_per_square).unwrap_or(1);
    ui.horizontal(|ui| {
        if probe::add(ui, "Pixels a square", egui::DragValue::new(&mut pixels).range(1..=MAX_SQUARE)).changed() {
            settings.pixels_per_square = Some(pixels);
        }
        let [width, height] = settings.extent(map).map(|squares| squares * pixels);
        ui.label(format!("pixels a square, and up to {width} x {height} in all"));
    });
    if let Err(refusal) = square {
        ui.colored_label(theme::DANGER, crate::present::narrate::capitalised(&refusal));
    }
}

/// Gives the slow part, which writes the file and reports on it.
pub fn prepare(
    editor: &Editor,
    scenery: &Scenery,
    choices: Choices,
    mut path: PathBuf,
) -> Result<impl FnOnce() -> Result<Vec<String>, String> + Send + use<>, String> {
    let (draft, library) = (editor.draft().clone(), editor.library.clone());
    let refusal = |path: &PathBuf, cause| Err(format!("{}: {cause}", printable(&path.to_string_lossy())));
    if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case(choices.extension())) {
        path.add_extension(choices.extension());
        if files::exists(&path) {
            return refusal(&path, "it is there already; choose it by its full name to replace it");
        }
    }
    let picture = draft.background.as_ref().and_then(|background| background.path(background.file()?).ok());
    if picture.is_some_and(|picture| files::are_same(&picture, &path)) {
        return refusal(&path, "it is the map's background, so choose another name");
    }
    let backdrop = scenery.backdrop().filter(|_| choices.background).cloned();
    Ok(move || {
        let encounter = draft.encounter(&library).map_err(|mistakes| mistakes.render(false))?;
        let export::Export { bytes, mut report, warning } =
            export::export(&encounter, backdrop.as_ref(), choices.settings)?;
        files::write(&path, &bytes).map_err(|error| printable(&error.to_string()))?;
        report.extend(warning.as_deref().map(crate::present::narrate::capitalised));
        report.push(format!("Wrote {}.", printable(&path.to_string_lossy())));
        Ok(report)
    })
}
