//! How the fight ended and how it went, the best result to keep, and what to do next.

use super::plate::{Plate, WIDTH};
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{Battle, Fighter, Outcome, Team};
use crate::campaign::progress::{Progress, Win};
use crate::campaign::timeline::Controller;
use crate::content::SideId;
use crate::present::narrate::{self, Episode, Tale};

pub fn show(mut contexts: EguiContexts, mut play: Play, verdict: Res<Verdict>, view: Res<View>) {
    let (Ok(ctx), Some(outcome)) = (contexts.ctx_mut(), play.session.outcome()) else { return };
    // A lesson's coach has the last word.
    if play.session.is_lesson {
        return;
    }

    let (battle, controllers) = (play.session.battle(), &play.session.controllers);
    let has_stake = controllers.contains(&Controller::Player) && controllers.iter().any(|&it| it != Controller::Player);
    let winner = outcome.winner.map(|side| usize::from(side.0));
    let headline = match winner {
        None => "A draw".into(),
        Some(side) if !has_stake => format!("Victory for {}", battle.encounter().sides[side]),
        Some(_) if play.session.is_lost(outcome.winner) => "Defeat".into(),
        Some(_) => "Victory".into(),
    };
    let standing: Vec<_> = battle.fighters().filter(|who| who.is_active()).map(Fighter::footprint).collect();
    Plate::new(&view).clear_of(standing).dialog(ctx, "result", |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        ui.label(theme::title(headline, 28.0));
        ui.label(theme::dim(format!("In round {} · seed {}", outcome.rounds, play.session.seed)));
        survivors(ui, play.session.battle());
        tell(ui, &verdict.tale, &mut play.attention.highlight);
        record(ui, &verdict);
        ui.add_space(4.0);
        ways_on(ui, &mut play, verdict.next.as_ref());
    });
}

fn ways_on(ui: &mut Ui, play: &mut Play, next: Option<&Setup>) {
    if let Some(next) = next {
        let label = theme::bold(format!("Next: {}", next.encounter.name), 15.0);
        let button = ui.add_sized([WIDTH, 36.0], Button::new(label).selected(true).truncate());
        if probe::note(ui, "Next level", button).clicked() {
            play.orders.write(Order::Offer(Box::new(next.clone())));
        }
    }
    let again = ("Play again", Order::Restart, true);
    let first = match play.session.is_on_the_road {
        true => [("Go on", Order::Leave, true), again],
        false => [again, ("Menu", Order::Leave, true)],
    };
    let back = [
        ("Undo last step", Order::Undo, play.session.can_undo()),
        ("Replay", Order::Replay, play.session.can_replay()),
    ];
    let mut is_likeliest = next.is_none();
    for row in [first, back] {
        ui.horizontal(|ui| {
            for (label, order, possible) in row {
                let button =
                    if std::mem::take(&mut is_likeliest) { widgets::primary_button } else { widgets::plain_button };
                if ui.add_enabled_ui(possible, |ui| button(ui, label, vec2(WIDTH / 2.0 - 2.0, 30.0))).inner.clicked() {
                    play.orders.write(order);
                }
            }
        });
    }
}

/// Pointing at an episode marks those who were in it.
fn tell(ui: &mut Ui, tale: &Tale, highlight: &mut Highlight) {
    let tallest = ui.ctx().viewport_rect().height() - 420.0;
    ui.separator();
    ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| {
        for Episode { heading, text, creatures } in &tale.episodes {
            let told = ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(theme::bold(heading.to_uppercase(), 10.5).color(theme::GOLD));
                ui.label(egui::RichText::new(text).size(12.5));
            });
            if told.response.contains_pointer() {
                highlight.creatures.clone_from(creatures);
            }
        }
    });
}

fn record(ui: &mut Ui, verdict: &Verdict) {
    if let Some(best) = verdict.best {
        let (lead, colour) = if verdict.is_best { ("A new best.", theme::GOLD) } else { ("Your best:", theme::DIM) };
        ui.add_space(4.0);
        ui.label(theme::dim(format!("{lead} {}.", best.description())).color(colour));
    }
    if let Some(problem) = &verdict.problem {
        ui.label(theme::dim(problem).color(theme::DANGER));
    }
}

fn survivors(ui: &mut Ui, battle: &Battle) {
    for (side, name) in battle.encounter().sides.iter().enumerate() {
        let members = battle.fighters().filter(|who| usize::from(who.side().0) == side);
        let (standing, all) = (members.clone().filter(|who| who.is_active()).count(), members.count());
        let name = widgets::side_name(name, side);
        egui::Sides::new().show(ui, |ui| ui.label(name), |ui| ui.label(format!("{standing} of {all} still fighting")));
    }
}

#[derive(Resource, Default)]
pub struct Verdict {
    /// The session's revision that it is about.
    revision: Option<u64>,
    pub tale: Tale,
    pub best: Option<Win>,
    /// Whether this fight is that best.
    pub is_best: bool,
    /// Offered after a win.
    pub next: Option<Setup>,
    /// Why the result could not be kept.
    pub problem: Option<String>,
}

pub fn update(session: Res<Session>, setup: Res<Setup>, mut verdict: ResMut<Verdict>) {
    let is_level = !(setup.is_test || session.is_on_the_road || session.is_lesson);
    let Some(outcome) = session.outcome() else { return *verdict = default() };
    if verdict.revision != Some(session.revision()) {
        let judged = if is_level { judge(&session, outcome) } else { default() };
        let tale = narrate::tale(session.battle(), session.events());
        *verdict = Verdict { revision: Some(session.revision()), tale, ..judged };
    }
}

/// The level is known by what it holds, so it does not matter how the fight was opened.
fn judge(session: &Session, outcome: Outcome) -> Verdict {
    let (levels, encounter) = (Levels::find(), session.battle().encounter());
    let Some(level) = levels.place_of(encounter) else { return Verdict::default() };
    let enemies = Team::of_sides(encounter).into_iter().zip(&session.controllers);
    let enemies = enemies.filter(|(team, _)| !team.is_first() && !team.is_neutral);
    let opponents: Option<Vec<_>> =
        enemies.map(|(_, &it)| if let Controller::Ai(opponent) = it { Some(opponent) } else { None }).collect();
    let is_earned = session.controllers[0] == Controller::Player && session.is_played_from_the_start(SideId(0));
    let opponents = opponents.filter(|_| is_earned);
    let win = opponents.and_then(|opponents| Win::of(session.battle(), outcome, opponents.into_iter()));
    let (mut progress, key) = (Progress::of_user(), levels.key(level));
    let is_best = win.is_some_and(|win| progress.record(&key, win));
    let next = levels.after(level).filter(|_| outcome.winner == Some(SideId(0))).and_then(|next| levels.setup(next));
    let next = next.map(|next| next.played_like(&session.controllers, session.real_dice));
    Verdict { best: progress.best(&key), is_best, next, problem: progress.problem, ..default() }
}
