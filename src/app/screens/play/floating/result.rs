//! How the fight ended, the best result to keep, and what to do next.

use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::app::widgets::everyone;
use crate::battle::{Battle, Outcome, Team};
use crate::campaign::progress::{Progress, Win};
use crate::campaign::timeline::Controller;
use crate::content::SideId;

const WIDTH: f32 = 496.0;

pub fn show(mut contexts: EguiContexts, mut play: Play, verdict: Res<Verdict>, view: Res<View>) {
    let (Ok(ctx), Some(outcome)) = (contexts.ctx_mut(), play.session.outcome()) else { return };
    // A lesson's coach has the last word.
    if play.session.is_lesson {
        return;
    }

    let (battle, controllers) = (play.session.battle(), &play.session.controllers);
    let has_stake = controllers.contains(&Controller::Player) && controllers.iter().any(|&it| it != Controller::Player);
    let winner = outcome.winner.map(|side| usize::from(side.0));
    let is_ours = |side: usize| {
        let mut ours = everyone(battle).filter(|one| controllers[usize::from(one.side().0)] == Controller::Player);
        ours.any(|one| everyone(battle).any(|other| usize::from(other.side().0) == side && other.team() == one.team()))
    };
    let headline = match winner {
        None => "A draw".into(),
        Some(side) if !has_stake => format!("Victory for {}", battle.encounter().sides[side]),
        Some(side) if is_ours(side) => "Victory".into(),
        Some(_) => "Defeat".into(),
    };
    let area = egui::Area::new("result".into()).pivot(Align2::CENTER_CENTER).default_pos(view.frame.center());
    area.fade_in(false).show(ctx, |ui| {
        theme::plate().inner_margin(22).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| {
                ui.label(theme::title(headline, 32.0));
                ui.label(theme::dim(format!("In round {} · seed {}", outcome.rounds, play.session.seed)));
            });
            ui.add_space(8.0);
            survivors(ui, battle);
            record(ui, &verdict);
            ui.add_space(12.0);
            let next = verdict.next.as_ref();
            if let Some(next) = next {
                let label = theme::bold(format!("Next level: {}", next.encounter.name), 15.0);
                let button = ui.add_sized([WIDTH, 42.0], Button::new(label).selected(true).truncate());
                if probe::note(ui, "Next level", button).clicked() {
                    play.orders.write(Order::Offer(Box::new(next.clone())));
                }
            }
            ui.horizontal(|ui| {
                let size = vec2((WIDTH - 24.0) / 4.0, 38.0);
                let (first, last) = match play.session.is_on_the_road {
                    true => (("Go on", Order::Leave), ("Play again", Order::Restart, true)),
                    false => (("Play again", Order::Restart), ("Menu", Order::Leave, true)),
                };
                let button = if next.is_some() { widgets::plain_button } else { widgets::primary_button };
                if button(ui, first.0, size).clicked() {
                    play.orders.write(first.1);
                }
                let others = [
                    ("Undo last step", Order::Undo, play.session.can_undo()),
                    ("Replay", Order::Replay, play.session.can_replay()),
                    last,
                ];
                for (label, order, possible) in others {
                    let button = ui.add_enabled_ui(possible, |ui| ui.add_sized(size, Button::new(label))).inner;
                    if probe::note(ui, label, button).clicked() {
                        play.orders.write(order);
                    }
                }
            });
        });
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
    let Some(outcome) = session.outcome().filter(|_| is_level) else { return *verdict = default() };
    if verdict.revision != Some(session.revision()) {
        *verdict = Verdict { revision: Some(session.revision()), ..judge(&session, outcome) };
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
    Verdict { revision: None, best: progress.best(&key), is_best, next, problem: progress.problem }
}
