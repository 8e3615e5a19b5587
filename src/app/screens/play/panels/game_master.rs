//! The signs of a fight, and what the game master can do in a test of it: move, set pools and enter dice.

use crate::app::focus::stops::STRIP;
use crate::app::game::signs;
use crate::app::screens::play::orders::Aiming;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{CreatureId, Refusal};
use crate::campaign::timeline::Input;
use crate::present::paint;

#[derive(Resource, Default)]
pub struct GameMaster {
    /// Whether the fight came from the editor.
    is_test: bool,
    /// With how many of the encounter's notes lay on known ground.
    signs: Option<(usize, Vec<Mark>)>,
    /// While this is on, clicks on the board are the game master's.
    adjusting: bool,
    chosen: Option<CreatureId>,
    pointed: Option<Square>,
    /// A pool's place and value, while it is being dragged or typed.
    pending: Option<(usize, i32)>,
    refusal: Option<Refusal>,
}

impl GameMaster {
    pub fn new(setup: &Setup) -> Self {
        GameMaster { is_test: setup.is_test, ..default() }
    }

    fn read_signs(&mut self, session: &Session) {
        let (battle, encounter) = (session.on_show(), session.on_show().encounter());
        let known = session.viewer().and_then(|side| battle.knowledge(side));
        let is_known = |square| known.is_none_or(|known| known.has_explored(square));
        let count = encounter.notes.iter().filter(|note| is_known(note.at)).count();
        if self.signs.as_ref().is_none_or(|it| it.0 != count) {
            self.signs = Some((count, signs(encounter, is_known)));
        }
    }

    pub fn marks(&self, playback: &Playback) -> Vec<Mark> {
        let mut marks = self.signs.iter().flat_map(|it| &it.1).cloned().collect::<Vec<_>>();
        if let Some(footprint) = self.chosen.map(|who| playback.scene.creature(who).footprint) {
            let there = self.pointed.map(|square| footprint.moved_to(square));

            marks.push(Mark::Ring { footprint, colour: palette::MAGIC });
            marks.push(outlined(there.into_iter().flat_map(Footprint::squares), palette::MAGIC));
        }
        marks
    }
}

/// It runs before the player's orders are read, and keeps the pointer from them while the game master has it.
pub fn act(
    controls: Controls,
    mut pointer: ResMut<Pointer>,
    (mut session, settings): (ResMut<Session>, Res<Settings>),
    (mut master, mut aiming): (ResMut<GameMaster>, ResMut<Aiming>),

    mut screen: ResMut<NextState<Screen>>,
) {
    let master = &mut *master;
    master.read_signs(&session);
    master.chosen.take_if(|&mut who| session.on_show().fighter(who).is_gone());
    if master.is_test && controls.just_pressed(&Control::Test) {
        screen.set(Screen::Edit);
    }
    if pointer.backed_out || controls.just_pressed(&Control::Back) {
        master.adjusting &= master.chosen.take().is_some();
    }
    if !master.adjusting || session.actor(&settings).is_none() {
        (master.chosen, master.pointed, master.refusal) = (None, None, None);
        return;
    }
    (master.pointed, *aiming) = (pointer.at.take().map(paint::Point::square), Aiming::default());
    let Some(square) = master.pointed.filter(|_| std::mem::take(&mut pointer.clicked)) else { return };
    let there = session.on_show().fighters().filter(|who| !who.is_gone() && who.footprint().covers(square));
    let there = there
        .filter(|who| Some(who.id) != master.chosen)
        .max_by_key(|who| (who.is_active(), pointer.body == Some(who.footprint())))
        .map(|who| who.id);
    master.refusal = None;
    match (there, master.chosen) {
        (None, Some(who)) if session.on_show().fighter(who).footprint().at != square => {
            master.refusal = session.overrule(Input::Put { who, at: square }).err();
        }
        _ => (master.chosen, master.pending) = (there, None),
    }
}

/// Only a test has one.
pub fn strip(ctx: &Context, room: Rect, play: &mut Play, master: &mut GameMaster) -> Option<Rect> {
    let place = |size| Align2::CENTER_TOP.align_size_within_rect(size, room).min;
    master.is_test.then(|| {
        widgets::float(ctx, STRIP, true, place, |ui| {
            theme::glass().inner_margin(egui::Margin::symmetric(12, 5)).show(ui, |ui| {
                ui.set_width(room.width().min(640.0) - 26.0);
                ui.horizontal(|ui| switches(ui, play, master));
                // The row is always there, so that the board stays where it is.
                ui.horizontal(|ui| {
                    ui.set_min_height(27.0);
                    adjustments(ui, play, master);
                });
            });
        })
    })
}

fn switches(ui: &mut Ui, play: &mut Play, master: &mut GameMaster) {
    let back = ui.add(Button::new("Edit").shortcut_text(Control::Test.key()));
    if probe::note(ui, "Back to the editor", back).on_hover_text("Back to the editor, as you left it.").clicked() {
        play.tabs.go(Screen::Edit);
    }
    widgets::toggle(ui, "Enter dice", &mut play.session.dice_by_hand, accent())
        .on_hover_text("From the next decision on, the fight stops at every roll and asks what it shows.");
    widgets::toggle(ui, "Adjust", &mut master.adjusting, accent());
    if play.session.has_fog() {
        widgets::toggle(ui, "Lift the fog", &mut play.session.lifts_fog, accent())
            .on_hover_text("Shows everything. Each side still acts only on what it knows.");
    }
}

fn accent() -> Color32 {
    theme::colour(palette::MAGIC)
}

fn adjustments(ui: &mut Ui, play: &mut Play, master: &mut GameMaster) {
    let Some(who) = master.chosen.map(|who| play.playback.scene.creature(who)).filter(|who| !who.gone) else {
        ui.label(theme::dim(match (master.adjusting, play.session.actor(&play.settings)) {
            (false, _) => "With Adjust on, you can move any creature or set its pools.",
            (true, Some(_)) => "Click a creature.",
            (true, None) => "This waits for a turn that you play.",
        }));
        return;
    };
    let (id, pools) = (who.id, who.pools);
    for (place, pool) in pools.into_iter().enumerate().filter_map(|(place, pool)| Some((place, pool?))) {
        let mut now = master.pending.filter(|pending| pending.0 == place).map_or(pool.now, |pending| pending.1);
        ui.label(theme::dim(capitalised(pool.name)));
        let field = egui::DragValue::new(&mut now).range(-999..=pool.max).speed(0.25).update_while_editing(false);
        let field = probe::add(ui, &format!("Set {}", pool.name.to_lowercase()), field);
        // One drag is one line of the log.
        if field.dragged() {
            master.pending = Some((place, now));
        } else if now != pool.now {
            master.pending = None;
            let set = play.session.overrule(Input::Pool { who: id, pool: place, now });
            master.refusal = set.err();
        }
    }
    let words = match master.refusal {
        Some(Refusal(why)) => theme::dim(why).color(theme::DANGER),
        None => theme::dim("Click a square to move it."),
    };
    ui.add(Label::new(words).truncate());
}
