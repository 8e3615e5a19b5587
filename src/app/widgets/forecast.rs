//! Exact odds, ready to show: the headline figures, the side view and the particulars.

use super::histogram;
use super::layout::{caption, space};
use super::portrait::everyone;
use super::shapes::shapes;
use crate::analysis::odds::{Fate, Odds, Variation};
use crate::app::prelude::*;
use crate::battle::Battle;
use crate::present::paint::preview::{self, words};
use crate::present::paint::{Font, Headline, Mark, Point, SideView, palette};

/// It is made beside the odds, off the render thread, and needs no battle afterwards.
#[derive(Clone)]
pub struct Forecast {
    pub odds: Odds,
    pub marks: Vec<Mark>,
    figures: Vec<Headline>,
    side_view: Option<SideView>,
    /// Each fall and collision of the subject, with its chance.
    impacts: Vec<(String, f64)>,
    /// The first attack's arithmetic, and what was assumed.
    pub small_print: Vec<String>,
    /// The other ways to make the attack, each with its name.
    pub variations: Vec<(String, Variation)>,
    /// By creature.
    names: Vec<String>,
}

/// How many creatures a note, and a comparison, have room for.
const LISTED: usize = 10;
const COMPARED: usize = 2;

impl Forecast {
    /// `battle` is as it was before.
    pub fn new(battle: &Battle, odds: Odds) -> Self {
        let impacts = odds.subject_fate().impacts.iter().map(|(it, chance)| (words::impact(battle, it), *chance));
        let (mut figures, fate) = (preview::figures(&odds), odds.subject_fate());
        // A handout has no room for this beside a fall.
        if odds.attacks > 0.0 && fate.falls_or_slams > 0.0 && fate.out > 0.0 {
            figures.push(Headline { value: words::percent(fate.out), label: "Downed".into(), colour: palette::DANGER });
        }
        Forecast {
            marks: preview::marks(battle, &odds),
            figures,
            side_view: preview::side_view(battle, &odds),
            impacts: impacts.collect(),
            small_print: [words::arithmetic(battle, &odds), words::caveats(battle, &odds)].concat(),
            variations: Vec::new(),
            names: everyone(battle).map(|who| who.name().to_owned()).collect(),
            odds,
        }
    }

    #[must_use]
    pub fn with_variations(self, battle: &Battle, all: Vec<Variation>) -> Self {
        let actor = battle.fighter(self.odds.actor);
        Forecast { variations: all.into_iter().map(|it| (words::variation(actor, &it), it)).collect(), ..self }
    }

    /// This attack's odds once `walk` has been made, with whatever may come of that.
    #[must_use]
    pub fn after(mut self, walk: Forecast) -> Self {
        if walk.is_eventful() {
            self.figures.splice(..0, walk.figures.into_iter().take(1));
            self.marks.extend(walk.marks);
            self.odds.fates.extend(walk.odds.fates);
            self.odds.unexplored = self.odds.unexplored.max(walk.odds.unexplored);
            self.small_print.push("The attack's figures are for when it has arrived.".into());
        }
        self
    }

    /// Which way to make the attack does most, and by how much.
    pub fn best_variation(&self, ui: &mut Ui) {
        let Some((name, best)) = self.variations.iter().find(|(_, it)| it.is_best) else { return };
        let (text, colour) = match self.variations.iter().find(|(_, it)| it.is_current && !it.is_best) {
            Some((_, now)) => {
                (format!("Best: {}, for {:.1} instead of {:.1}", name.to_lowercase(), best.loss, now.loss), theme::GOLD)
            }
            None => (format!("Best: {}, for {:.1}", name.to_lowercase(), best.loss), theme::TEXT),
        };
        ui.label(egui::RichText::new(text).size(12.5).color(colour));
    }

    pub fn figures(&self, ui: &mut Ui) {
        figure_row(ui, &self.figures, 22.0);
    }

    /// What the subject may lose, if anything.
    pub fn histogram(&self, ui: &mut Ui) {
        histogram::show(ui, self.odds.subject_fate());
    }

    pub fn side_view(&self, ui: &mut Ui) {
        if let Some(view) = &self.side_view {
            let rect = space(ui, vec2(ui.available_width(), 96.0));
            shapes(ui.painter(), rect.min, 1.0, view.shapes(Point::new(rect.width(), rect.height())));
        }
    }

    /// The side view in a line: the likeliest fall, or else the likeliest collision.
    pub fn worst_impact(&self, ui: &mut Ui) {
        let impacts = self.odds.subject_fate().impacts.iter().zip(&self.impacts);
        let worst = impacts.max_by_key(|((it, chance), _)| (it.is_fall(), it.is_slam(), (chance * 1e6) as u32));
        if let Some((_, (what, chance))) = worst {
            let text = egui::RichText::new(format!("{what}: {}", words::percent(*chance)));
            ui.label(text.size(12.0).color(theme::DANGER));
        }
    }

    /// False for a stroll, or anything else that the dice have no say in.
    pub fn is_eventful(&self) -> bool {
        let odds = &self.odds;
        let may_stop = odds.journey.as_ref().is_some_and(|way| way.arrives < 1.0);
        odds.attacks > 0.0
            || may_stop
            || odds.subject_fate().pushed + odds.subject_fate().falls > 0.0
            || self.touched().next().is_some()
    }

    fn touched(&self) -> impl Iterator<Item = &Fate> {
        // That a blessing takes hold goes without saying.
        self.odds
            .fates
            .iter()
            .filter(|fate| words::fate(fate).len() > usize::from(fate.conditions == [("affected", 1.0)]))
    }

    /// A line for each creature that something may happen to.
    pub fn fates(&self, ui: &mut Ui) {
        for fate in self.touched().take(LISTED) {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
                ui.label(theme::bold(&self.names[fate.who.index()], 12.0));
                ui.label(egui::RichText::new(words::fate(fate).join(", ")).size(12.0));
            });
        }
        if let more @ 1.. = self.touched().count().saturating_sub(LISTED) {
            ui.label(theme::dim(format!("And {more} more.")).size(12.0));
        }
    }

    /// Two columns with the same figures in each, for the creatures that the choice matters to.
    pub fn compare(ui: &mut Ui, choices: [&Forecast; 2]) {
        let all = preview::comparison(choices.map(|choice| &choice.odds));
        for (who, sides) in all.into_iter().take(COMPARED) {
            caption(ui, &choices[0].names[who.index()]);
            let top = ui.cursor().top();
            ui.columns_const(|columns: &mut [Ui; 2]| {
                columns.iter_mut().zip(sides).for_each(|(ui, figures)| figure_row(ui, &figures, 17.0));
            });
            ui.painter().vline(ui.max_rect().center().x - 4.0, top..=ui.min_rect().bottom(), (1.0, theme::DIM));
        }
        if choices.iter().all(|choice| choice.side_view.is_some()) {
            ui.columns_const(|columns: &mut [Ui; 2]| {
                columns.iter_mut().zip(choices).for_each(|(ui, choice)| choice.side_view(ui));
            });
        }
        // Two columns would be too narrow for sentences.
        let [first, second] = choices.map(|choice| &choice.small_print);
        for line in first.iter().chain(second.iter().filter(|line| !first.contains(line))) {
            ui.label(theme::dim(line).size(11.5));
        }
    }

    /// What becomes of the subject: its state, and each pool's mean loss.
    pub fn summary(&self) -> Vec<(String, String)> {
        let fate = self.odds.subject_fate();
        let states = [("Prone", fate.prone), ("Unconscious", fate.unconscious), ("Dead", fate.dead)];
        let states = states.map(|(state, chance)| (state.to_owned(), words::percent(chance)));
        let losses =
            fate.losses.iter().flatten().map(|loss| (format!("{} lost", loss.pool), format!("{:.1}", loss.mean)));
        states.into_iter().chain(losses).collect()
    }

    /// Each landing square, fall and collision, and how much each pool may lose.
    pub fn particulars(&self, ui: &mut Ui) {
        let fate = self.odds.subject_fate();
        let lands = fate.lands.iter().map(|(at, chance)| (format!("Ends at {at}"), *chance));
        for (what, chance) in lands.chain(self.impacts.iter().cloned()) {
            ui.horizontal_top(|ui| {
                ui.add_sized(vec2(48.0, 16.0), Label::new(theme::bold(words::percent_to(chance, 1), 13.0)));
                ui.add(Label::new(egui::RichText::new(what).size(13.0)).wrap());
            });
        }
    }

    pub fn caveats(&self, ui: &mut Ui) {
        for line in &self.small_print {
            ui.label(theme::dim(line).size(11.5));
        }
    }
}

fn figure_row(ui: &mut Ui, figures: &[Headline], size: f32) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = (ui.available_width() / figures.len() as f32).min(76.0);
        let fitting = |font: Font, text: &str, size: f32| ((width - 9.0) / font.width(text, 1.0)).floor().min(size);
        let size = figures.iter().fold(size, |size, figure| fitting(Font::Bold, &figure.value, size));
        for figure in figures {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = -2.0;
                ui.label(theme::bold(&figure.value, size).color(theme::colour(figure.colour)));
                ui.label(theme::dim(&figure.label).size(fitting(Font::Sans, &figure.label, 12.0)));
            });
        }
    });
}
