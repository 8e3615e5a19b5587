//! Stands in for a player: looks about with the pointer, and then gives the order that the quick opponent would.

use std::sync::mpsc::Sender;
use std::time::Duration;

use bevy::math::Vec2;
use bevy::window::WindowEvent;

use crate::ai::{self, Opponent};
use crate::app::board::View;
use crate::app::game::{Playback, Session};
use crate::app::prelude::*;
use crate::app::screens::Order;
use crate::app::settings::Settings;
use crate::battle::{Answer, Fighter, Question};
use crate::campaign::timeline::Controller;
use crate::present::paint::Point;

/// These open the window and paint the map, and are not timed.
const OPENING: usize = 20;
/// The fight is taken up here, when the sides have met and the log is long.
const ROUND: u32 = 2;
/// How many frames it looks about before an order, and how many of them it rests on one place.
const LOOKING: usize = 16;
const RESTING: usize = 2;

#[derive(Resource)]
pub struct Script {
    frame: usize,
    last_frame: usize,
    /// The frames spent on the open question, and on all of them.
    looked: usize,
    looked_in_all: usize,
    orders: usize,
    /// How many had happened when the timing began.
    events: usize,
    told: Sender<String>,
}

pub fn plugin(app: &mut App, frames: usize, told: Sender<String>) {
    let last_frame = OPENING + frames;
    app.insert_resource(Script { frame: 0, last_frame, looked: 0, looked_in_all: 0, orders: 0, events: 0, told });
}

impl Script {
    pub fn is_timed(&self) -> bool {
        (OPENING + 1..=self.last_frame).contains(&self.frame)
    }
}

pub fn play(
    mut script: ResMut<Script>,
    (mut session, mut playback): (ResMut<Session>, ResMut<Playback>),
    (settings, view, mut wake): (Res<Settings>, Res<View>, ResMut<Wake>),
    window: Single<(Entity, &Window)>,
    (mut orders, mut events, mut exit): (MessageWriter<Order>, MessageWriter<WindowEvent>, MessageWriter<AppExit>),
) {
    wake.keep();
    script.frame += 1;
    if script.frame == 1 {
        lead_in(&mut session, &settings);
        (*playback, script.events) = (Playback::new(&session), session.events().len());
    }
    let battle = session.battle();
    if script.frame > script.last_frame {
        let (Script { looked_in_all, orders, .. }, (_, window)) = (&*script, *window);
        let (width, height) = (window.physical_width(), window.physical_height());
        let (events, standing) =
            (session.events().len() - script.events, battle.fighters().filter(|it| it.is_active()));
        let account = format!(
            "At {width} x {height}: {orders} orders after {looked_in_all} frames of looking about, and {events} \
             events. {} creatures still fight.",
            standing.count()
        );
        script.told.send(account).unwrap_or_default();
        exit.write(AppExit::Success);
        return;
    }
    let Some(who) = playback.scene.current.map(|who| battle.fighter(who)) else { return };
    let at = view.to_screen(glance(who, script.frame));
    let moved = CursorMoved { window: window.0, position: Vec2::new(at.x, at.y), delta: None };
    events.write(WindowEvent::CursorMoved(moved));

    let Some(question) = session.question(&settings).filter(|_| script.is_timed()) else { return };
    (script.looked, script.looked_in_all) = ((script.looked + 1) % LOOKING, script.looked_in_all + 1);
    if script.looked == 0 {
        script.orders += 1;
        orders.write(match (question, ai::decide(battle, question)) {
            (Question::Turn(_), Answer::Act(action)) => Order::Act(action),
            (_, answer) => Order::Accept(answer == Answer::Accept(true)),
        });
    }
}

fn lead_in(session: &mut Session, settings: &Settings) {
    let controllers = session.controllers.clone();
    session.controllers.fill(Controller::Ai(Opponent::Quick));
    while session.battle().clock().round < ROUND && session.answer_unasked(settings, Duration::from_secs(60)) {
        while session.unshown().is_some() {
            session.show_next();
        }
    }
    session.controllers = controllers;
}

/// By turns on one of the three nearest enemies, and on the ground within a move or two.
fn glance(who: Fighter, frame: usize) -> Point {
    let look = frame / RESTING;
    let mut enemies: Vec<Fighter> = who.enemies().filter(|enemy| enemy.is_active()).collect();
    enemies.sort_by_key(|enemy| who.place().distance(enemy.place()));
    match enemies.get(look / 2 % 3).filter(|_| look.is_multiple_of(2)) {
        Some(enemy) => Point::centre(enemy.footprint()).offset(0.1 * (frame % RESTING) as f32, 0.0),
        None => {
            let ((down, across), squares) = ((frame as f32).sin_cos(), (2 + frame % 9) as f32);
            Point::centre(who.footprint()).offset(across * squares, down * squares)
        }
    }
}
