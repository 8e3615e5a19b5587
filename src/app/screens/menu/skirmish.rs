//! The quick-skirmish page: a map, two bands, and how even a fight they make.

use std::sync::Arc;

use super::pictures::Pictures;
use crate::ai::Opponent;
use crate::analysis::review::Caveats;
use crate::analysis::simulate::{Batch, Rates};
use crate::app::background::Background;
use crate::app::screens::prelude::*;
use crate::campaign::skirmish::{Band, Ground, SIDES, Skirmish, ready_made};
use crate::content::{Creature, Encounter, Land, Library, Rules, SideId};
use crate::platform::job::Cancel;
use crate::present::paint::TokenLook;

const TRIAL_FIGHTS: u64 = 60;

pub struct SkirmishPage {
    pub skirmish: Skirmish,
    /// What the menu's setup was last made from, and why none could be.
    staged: Option<Skirmish>,
    refusal: Option<String>,
    catalogue: Catalogue,
    trial: Background<Encounter, (Rates, Caveats)>,
}

fn try_out(encounter: Encounter, cancel: &Cancel) -> (Rates, Caveats) {
    let batch = Batch { versions: vec![Arc::new(encounter)], opponents: Vec::new(), runs: TRIAL_FIGHTS, seed: 1 };
    (batch.run(Some(1), cancel, |_| {}).tallies[0].rates(SideId(0)), Caveats::of(&batch.versions[0]))
}

impl SkirmishPage {
    pub fn new(skirmish: Option<Skirmish>) -> Self {
        let fresh = || Skirmish::new(Rules::default(), Ground::Generated(Land::Ruins, fresh_seed()));
        let (staged, refusal, catalogue, trial) = Default::default();
        SkirmishPage { skirmish: skirmish.unwrap_or_else(fresh), staged, refusal, catalogue, trial }
    }

    /// For when the menu's setup has gone to something else.
    pub fn forget(&mut self) {
        (self.staged, self.trial) = Default::default();
    }

    /// Makes `setup` follow the skirmish. The choices made for it stay.
    pub fn update_setup(&mut self, library: &Library, setup: &mut Option<Setup>, usual: Opponent, wake: &mut Wake) {
        if self.staged.as_ref() != Some(&self.skirmish) {
            let staged = self.skirmish.set_up(library);
            (self.staged, self.refusal) = (Some(self.skirmish.clone()), staged.as_ref().err().map(ToString::to_string));
            *setup = staged.ok().map(|(draft, mut encounter)| {
                let old = setup.take().unwrap_or_else(|| Setup::new(encounter.clone(), None).against(usual));
                encounter.options = old.encounter.options.under(encounter.rules());
                Setup { encounter, draft: Some(draft), ..old }
            });
        }
        match setup {
            Some(Setup { encounter, .. }) => self.trial.ask(encounter.clone(), wake, || {
                let encounter = encounter.clone();
                move |cancel| try_out(encounter, &cancel)
            }),
            None => self.trial = Background::default(),
        }
    }

    /// The map over the two bands.
    pub fn show(&mut self, ui: &mut Ui, library: &Library, setup: Option<&Setup>, pictures: &mut Pictures) {
        let height = (ui.available_height() - 262.0).min(ui.available_height() * 0.68).max(120.0);
        let room = widgets::space(ui, vec2(ui.available_width(), height));
        ui.painter().rect_filled(room, 8, theme::WELL);
        match (setup, &self.refusal) {
            (Some(setup), _) => pictures.paint(ui, "", &setup.encounter, room),
            (None, why) => {
                let why = egui::RichText::new(why.as_deref().unwrap_or_default()).color(theme::DANGER);
                ui.place(room.shrink(16.0), Label::new(why));
            }
        }
        ui.add_space(6.0);
        let library = library.of(self.skirmish.rules);
        ui.columns(SIDES.len(), |columns| {
            for (side, ui) in columns.iter_mut().enumerate() {
                let frame = theme::panel(12, 10).corner_radius(8);
                ui.push_id(side, |ui| frame.show(ui, |ui| self.band(ui, side, &library)));
            }
        });
    }

    fn band(&mut self, ui: &mut Ui, side: usize, library: &Library) {
        ui.set_min_size(ui.available_size());
        ui.spacing_mut().interact_size.y = 27.0;
        let (band, name) = (&mut self.skirmish.bands[side], SIDES[side]);
        ui.horizontal(|ui| {
            ui.label(widgets::side_name(name, side));
            let now = ready_made(library.rules()).find(|(_, made)| made == band).map_or("Your own", |(name, _)| name);
            let bands = ready_made(library.rules()).chain([("Nobody", Band::default())]);
            let bands = bands.map(|(name, band)| (name.to_owned(), band));
            if let Some(picked) = widgets::pick(ui, &format!("{name}: Band"), now, ui.available_width(), bands) {
                *band = picked;
            }
        });
        ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - 36.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (kind, count) in band.members().to_vec() {
                // A kind of the user's that has since gone leaves the band.
                band.set_count(&kind, library.creature(&kind).map_or(0, |it| member(ui, &it, side, count)));
            }
        });
        let is_full = band.everyone().count() >= Band::MOST;
        let size = vec2(ui.available_width(), 28.0);
        let add =
            ui.add_enabled_ui(!is_full, |ui| widgets::plain_button(ui, &format!("Add to the {name}…"), size)).inner;
        let add = add.on_disabled_hover_text(format!("A side holds {} at most.", Band::MOST));
        let popup = Popup::from_toggle_button_response(&add).align(egui::RectAlign::TOP_START).gap(4.0);
        popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(280.0);
            ui.set_height(380.0);
            self.catalogue.show(ui, library, "", |creature, row| {
                if row.clicked() {
                    band.set_count(&creature.kind, band.count(&creature.kind) + 1);
                    Popup::close_all(&row.ctx);
                }
            });
        });
    }

    /// The rules, the map and the odds, for the panel beside it.
    pub fn details(&mut self, ui: &mut Ui, levels: &Levels) {
        ui.add_space(-10.0);
        widgets::caption(ui, "Rules");
        if let Some(rules) = widgets::ruleset(ui, self.skirmish.rules) {
            self.skirmish.change_rules(rules);
        }
        widgets::caption(ui, "Map");
        ui.horizontal(|ui| self.ground(ui, levels));
        if self.refusal.is_none() {
            widgets::caption(ui, &format!("The {}' odds, in {TRIAL_FIGHTS} quick fights", SIDES[0]));
            ui.vertical(|ui| {
                // The buttons below must not move when the figures come in.
                ui.set_min_height(134.0);
                self.odds(ui);
            });
        }
    }

    fn ground(&mut self, ui: &mut Ui, levels: &Levels) {
        let name = |ground: &Ground| match ground {
            Ground::Level(level) => level.name.clone(),
            Ground::Generated(land, _) => format!("{}, generated", land.title()),
        };
        let ground = &mut self.skirmish.ground;
        let grounds = Land::ALL.into_iter().map(|land| Ground::Generated(land, fresh_seed()));
        let grounds = grounds.chain(levels.encounters.iter().map(|level| Ground::Level(Arc::new(level.clone()))));
        let width = ui.available_width() - if matches!(ground, Ground::Generated(..)) { 98.0 } else { 0.0 };
        if let Some(picked) = widgets::pick(ui, "Map", &name(ground), width, grounds.map(|it| (name(&it), it))) {
            *ground = picked;
        }
        if let Ground::Generated(_, seed) = ground
            && widgets::plain_button(ui, "Another", vec2(90.0, 27.0)).clicked()
        {
            *seed += 1;
        }
    }

    fn odds(&self, ui: &mut Ui) {
        let Some((rates, caveats)) = self.trial.answer() else {
            ui.allocate_exact_size(vec2(1.0, 14.0), Sense::hover());
            return drop(ui.label(theme::dim("Playing it through…")));
        };
        widgets::summary(ui, *rates, caveats, 2);
    }
}

/// A row for one kind. Gives how many there are to be.
fn member(ui: &mut Ui, creature: &Creature, side: usize, count: usize) -> usize {
    let (look, label) = (TokenLook::of_creature(creature, side), format!("{}: {}", SIDES[side], creature.kind));
    let row = ui.horizontal(|ui| {
        widgets::token_in(ui, vec2(28.0, 30.0), &look, 30.0);
        let room = vec2(ui.available_width() - 112.0, 30.0);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            ui.add(Label::new(&creature.name).truncate());
            ui.add(Label::new(theme::dim(creature.rank()).size(12.0)).truncate());
        });
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::stepper(ui, &label, count, 1, 0..=Band::MOST)
    });
    row.inner
}
