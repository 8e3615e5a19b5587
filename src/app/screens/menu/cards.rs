//! A page of lessons or levels, each a card with its map and its best result.

use super::pictures::Pictures;
use crate::app::game::LevelGroup;
use crate::app::screens::prelude::*;
use crate::battle::Team;
use crate::campaign::progress::{Progress, Win};
use crate::campaign::tutorial::lessons;
use crate::content::{Encounter, idea_of};

const GAP: f32 = 12.0;
/// The three lines under the picture.
const CAPTION: f32 = 68.0;
const PICTURE_SHAPE: f32 = 0.66;
const WIDTHS: std::ops::RangeInclusive<f32> = 150.0..=420.0;

pub struct Card {
    /// Its place among the levels, unless it is a lesson.
    pub level: Option<usize>,
    pub encounter: Encounter,
    /// Where the page has an order.
    number: Option<usize>,
    pub idea: String,
    /// What it asks for, or once it has been won, how that went.
    standing: String,
    /// Once it has been won: a glyph, and the result in words.
    pub medal: Option<(&'static str, String)>,
}

impl Card {
    pub fn of_lesson(place: usize, progress: &Progress) -> Self {
        let lesson = &lessons()[place];
        let medal = progress.has_finished(&lesson.key).then(|| ("done", "Finished".to_owned()));
        let standing = medal.clone().map_or_else(|| format!("{} steps", lesson.steps.len()), |(_, words)| words);
        let (encounter, idea) = (lesson.encounter(), lesson.idea.clone());
        Card { level: None, encounter, number: Some(place + 1), idea, standing, medal }
    }

    pub fn of_level(levels: &Levels, level: usize, progress: &Progress) -> Self {
        let (encounter, key) = (levels.encounters[level].clone(), levels.key(level));
        let plain = || format!("{} · {}", encounter.rules().title(), forces(&encounter));
        Card {
            level: Some(level),
            number: levels.on(LevelGroup::Main).position(|other| other == level).map(|place| place + 1),
            idea: idea_of(&key).map_or_else(plain, str::to_owned),
            standing: progress.best(&key).map_or_else(|| encounter.goal.description(), Win::summary),
            medal: progress.best(&key).map(|win| (if win.fallen == 0 { "star" } else { "done" }, win.description())),
            encounter,
        }
    }
}

/// The fewest columns that show every card at once, or else as many as fit. Gives them with a card's size.
fn grid(cards: usize, room: Vec2) -> (usize, Vec2) {
    let size = |columns: usize| {
        let width = ((room.x + GAP) / columns as f32 - GAP).min(*WIDTHS.end()).floor();
        vec2(width, (width * PICTURE_SHAPE).floor() + CAPTION)
    };
    let most = (((room.x + GAP) / (WIDTHS.start() + GAP)) as usize).max(1);
    let fits = |&columns: &usize| cards.div_ceil(columns) as f32 * (size(columns).y + GAP) - GAP <= room.y;
    let columns = (2..most).find(fits).unwrap_or(most);
    (columns, size(columns))
}

/// Gives the card that is clicked. `problems` are those of the files that have no card.
pub fn show(ui: &mut Ui, cards: &[Card], chosen: usize, problems: &[String], pictures: &mut Pictures) -> Option<usize> {
    let ((columns, size), mut clicked) = (grid(cards.len(), ui.available_size()), None);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        mistakes(ui, problems);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (row, cards) in cards.chunks(columns).enumerate() {
            ui.horizontal(|ui| {
                for (place, one) in (row * columns..).zip(cards) {
                    if card(ui, one, size, place == chosen, pictures) {
                        clicked = Some(place);
                    }
                }
            });
        }
    });
    clicked
}

fn card(ui: &mut Ui, card: &Card, size: Vec2, is_chosen: bool, pictures: &mut Pictures) -> bool {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let (painter, rest) = (ui.painter(), if response.hovered() { theme::HOVERED } else { theme::PANEL });
    let (fill, border) = if is_chosen { (theme::SELECTED, theme::ACCENT) } else { (rest, theme::BORDER) };
    painter.rect(rect, 8, fill, Stroke::new(1.0, border), StrokeKind::Inside);
    let room = Rect::from_min_max(rect.min + vec2(5.0, 5.0), rect.max - vec2(5.0, CAPTION));
    painter.rect_filled(room, 5, theme::WELL);
    pictures.paint(ui, &format!("{:?} {:?}", card.level, card.number), &card.encounter, room);

    let write = |up: f32, text: &str, font, ink: Color32| {
        let mut line = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, ink);
        line.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 14.0);
        let line = painter.layout_job(line);
        painter.galley(rect.left_bottom() + vec2(8.0, -up - line.size().y / 2.0), line, ink);
    };
    write(53.0, &card.encounter.name, theme::font(Font::Serif, 15.0), theme::TEXT);
    let (small, soft) = (theme::font(Font::Sans, 12.0), theme::TEXT.gamma_multiply(0.7));
    write(34.0, &card.idea, small.clone(), theme::TEXT);
    write(15.0, &card.standing, small, if card.medal.is_some() { theme::GOLD } else { soft });
    if let Some(number) = card.number {
        let centre = room.left_top() + vec2(14.0, 14.0);
        painter.circle(centre, 11.0, theme::PANEL, Stroke::new(1.0, theme::DIM));
        painter.text(centre, Align2::CENTER_CENTER, number, theme::font(Font::Bold, 12.0), theme::TEXT);
    }
    let response = probe::note(ui, &card.encounter.name, response);
    let Some((glyph, words)) = &card.medal else { return response.clicked() };
    let centre = room.right_top() + vec2(-14.0, 14.0);
    painter.circle(centre, 11.0, theme::GOLD, Stroke::new(1.0, theme::WELL));
    widgets::glyph(painter, glyph, centre, 17.0, theme::WELL);
    response.on_hover_text(words).clicked()
}

fn mistakes(ui: &mut Ui, problems: &[String]) {
    for problem in problems {
        let summary = problem.lines().map(|line| line.trim_matches([' ', '×', '╭', '─', '[', ']']));
        let summary = summary.filter(|line| !line.is_empty()).take(2);
        let summary = theme::dim(summary.collect::<Vec<_>>().join("\n")).color(theme::DANGER);
        ui.label(summary).on_hover_ui(|ui| {
            ui.set_max_width(720.0);
            ui.monospace(problem);
        });
        ui.add_space(4.0);
    }
}

/// How many creatures each team has, the neutral apart. In a fog only the first is counted.
pub fn forces(encounter: &Encounter) -> String {
    let mut teams = Team::of_everyone(encounter);
    if encounter.is_veiled() {
        return format!("{} against the unknown", teams.iter().filter(|team| team.is_first()).count());
    }
    teams.retain(|team| !team.is_neutral);
    teams.sort();
    teams.chunk_by(PartialEq::eq).map(|team| team.len().to_string()).collect::<Vec<_>>().join(" against ")
}
