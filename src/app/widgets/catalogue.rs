//! A searchable list of creatures. Only the rows in sight are read and painted, and a search is done in the background.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::inputs::pick;
use super::pictures::token;
use crate::app::prelude::*;
use crate::battle::Stat;
use crate::campaign::bestiary::{Filter, abilities};
use crate::content::{ChallengeRating, Creature, CreatureType, Habitat, Library, Rules, capitalised, fold, titled};
use crate::platform::job::Job;
use crate::present::paint::{Font, TokenLook};

const ROW: f32 = 44.0;
/// A search that is as quick as this costs no extra frame.
const PATIENCE: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Catalogue {
    search: String,
    filter: Filter,
    index: Arc<Index>,
    /// What `found` is for, or will be once the job is over.
    asked: Option<(String, Filter)>,
    job: Option<Job<Vec<usize>>>,
    /// Places in the index.
    found: Vec<usize>,
}

#[derive(Default)]
struct Index {
    library: Library,
    /// Each with its abilities, once those have been searched.
    kinds: Vec<(String, OnceLock<Vec<Stat>>)>,
}

/// Whether each word searched for is in its name, kind, size, type, subtypes, class, weapons or feats.
pub fn matches(creature: &Creature, search: &str) -> bool {
    let own = [&*creature.kind, &creature.name, creature.size.name(), creature.creature_type.name()];
    let subtypes = creature.subtypes.iter().map(|subtype| subtype.name());
    let weapons = creature.weapons.iter().map(|weapon| &*weapon.name);
    let words: Vec<_> = own.into_iter().chain(subtypes).chain(weapons).chain(creature.schooling()).map(fold).collect();
    search.split_whitespace().map(fold).all(|wanted| words.iter().any(|word| word.contains(&wanted)))
}

impl Catalogue {
    /// The fields that narrow it by rating, type, terrain and ability.
    pub fn filters(&mut self, ui: &mut Ui, rules: Rules) {
        let filter = &mut self.filter;
        let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        if rules == Rules::Undnd {
            (filter.lowest, filter.highest, filter.habitat) = default();
        } else {
            let parts = [8, 4, 3, 2].map(ChallengeRating::OneOver);
            let ratings = || parts.into_iter().chain((1..=24).chain([30]).map(ChallengeRating::Whole));
            ui.horizontal_top(|ui| {
                any_or(ui, "Lowest rating", half, &mut filter.lowest, ratings(), |it| format!("From CR {it}"));
                any_or(ui, "Highest rating", half, &mut filter.highest, ratings(), |it| format!("Up to CR {it}"));
            });
        }
        ui.horizontal_top(|ui| {
            any_or(ui, "Type", half, &mut filter.creature_type, CreatureType::ALL, |it| it.name().into());
            if rules != Rules::Undnd {
                any_or(ui, "Terrain", half, &mut filter.habitat, Habitat::ALL, |it| capitalised(it.name()));
            }
        });
        search_field(ui, "Ability", &mut filter.ability, "An ability, or what it does");
    }

    /// Calls `each` with the rows in sight, which sense clicks and drags. `chosen` is the kind to show as selected.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        chosen: &str,
        mut each: impl FnMut(&Arc<Creature>, Response),
    ) {
        search_field(ui, "Search", &mut self.search, "Name, size, type, weapon or feat");
        let is_new = self.follow(library);
        let mut count = format!("{} of {} creatures", self.found.len(), self.index.kinds.len());
        if self.job.is_some() {
            count += ", and still looking…";
            ui.ctx().request_repaint();
        }
        ui.horizontal(|ui| {
            let label = ui.label(theme::dim(&count).size(12.0));
            probe::note(ui, &count, label);
            let is_narrowed = !self.search.is_empty() || self.filter != Filter::default();
            if is_narrowed
                && probe::add(ui, "Show all", egui::Link::new(egui::RichText::new("Show all").size(12.0))).clicked()
            {
                (self.search, self.filter) = default();
            }
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().id_salt("catalogue").auto_shrink(false);
        let list = if is_new { list.vertical_scroll_offset(0.0) } else { list };
        list.show_rows(ui, ROW, self.found.len(), |ui, rows| {
            for creature in self.found[rows].iter().filter_map(|&place| library.creature(&self.index.kinds[place].0)) {
                each(&creature, row(ui, &creature, creature.kind == chosen));
            }
        });
    }

    /// Brings `found` up to date. Says whether something else is being looked for.
    fn follow(&mut self, library: &Library) -> bool {
        let wanted = (self.search.clone(), self.filter.clone());
        let is_new = self.asked.as_ref().is_some_and(|asked| *asked != wanted);
        if !self.index.library.has_creatures_of(library) {
            let kinds = library.creature_kinds().map(|kind| (kind.to_owned(), OnceLock::new())).collect();
            (self.index, self.asked, self.found) = (Arc::new(Index { library: library.clone(), kinds }), None, vec![]);
        }
        if self.asked.replace(wanted.clone()).is_none() || is_new {
            self.job = (wanted != default()).then(|| look(self.index.clone(), wanted));
            if self.job.is_none() {
                self.found = (0..self.index.kinds.len()).collect();
            }
        }
        if let Some(found) = self.job.as_ref().and_then(|job| job.poll_within(PATIENCE)) {
            self.found = found;
        }
        self.job.take_if(|job| job.is_over());
        is_new
    }
}

fn look(index: Arc<Index>, (search, filter): (String, Filter)) -> Job<Vec<usize>> {
    Job::start(
        || {},
        move |reporter| {
            let mut found = Vec::new();
            for (place, (kind, lines)) in index.kinds.iter().enumerate() {
                let Some(creature) = index.library.creature(kind).filter(|_| !reporter.cancel.is_cancelled()) else {
                    break;
                };
                if matches(&creature, &search)
                    && filter.admits(&creature, || lines.get_or_init(|| abilities(&creature)))
                {
                    found.push(place);
                    reporter.progress(|| found.clone());
                }
            }
            found
        },
    )
}

fn search_field(ui: &mut Ui, label: &str, text: &mut String, hint: &str) {
    let field = egui::TextEdit::singleline(text).id_salt(label).hint_text(hint);
    probe::add(ui, label, field.margin(vec2(8.0, 5.0)).desired_width(f32::INFINITY));
}

fn any_or<T: Copy>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    chosen: &mut Option<T>,
    all: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let choices = std::iter::once(("Any".to_owned(), None)).chain(all.into_iter().map(|it| (name(it), Some(it))));
    *chosen = pick(ui, label, &chosen.map_or(label.to_owned(), &name), width, choices).unwrap_or(*chosen);
}

fn row(ui: &mut Ui, creature: &Creature, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click_and_drag());
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    if selected || response.hovered() {
        painter.rect_filled(rect, 8, if selected { theme::SELECTED } else { theme::HOVERED });
    }
    let look = TokenLook::of_creature(creature, 0);
    token(&painter, &look, rect.left_center() + vec2(22.0, 0.0), 36.0);
    let (name, sort) = (titled(&creature.kind), creature.creature_type.name().to_lowercase());
    let rank = creature.challenge_rating.map_or_else(|| creature.rank(), |rating| format!("CR {rating}"));
    let about = format!("{} {sort} · {rank}", creature.size.name());
    let write = |down, text: &str, size, ink| {
        let at = rect.left_center() + vec2(48.0, down);
        painter.text(at, Align2::LEFT_CENTER, text, theme::font(Font::Sans, size), ink)
    };
    write(-9.0, &name, 14.0, theme::TEXT);
    write(9.0, &about, 12.0, theme::TEXT.gamma_multiply(0.65));
    probe::note(ui, &name, response)
}
