//! The tutorial's strip over the board, and its pointer to the square or the button that it means.

use bevy_egui::egui::LayerId;
use serde_json::{Value, json};

use crate::ai::Opponent;
use crate::app::focus::stops::STRIP;
use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{Event, Plan, Verb, WeaponId};
use crate::campaign::progress::Progress;
use crate::campaign::timeline::Controller;
use crate::campaign::tutorial::{Advice, Coach, Deed, Sign, lessons};
use crate::present::narrate;

const SIZE: Vec2 = vec2(680.0, 92.0);
const BUTTON: Vec2 = vec2(124.0, 36.0);

/// It is there only in a lesson.
#[derive(Resource)]
pub struct Coaching {
    /// The lesson's place among them all.
    number: usize,
    coach: Coach,
    /// What it is saying and pointing at, and where that is: on the board, or a button.
    words: String,
    sign: Option<Sign>,
    place: Option<Footprint>,
    button: Option<String>,
    /// Once the lesson has been noted as finished: what went wrong with that, if anything.
    noted: Option<Option<String>>,
}

impl Coaching {
    pub fn new(number: usize) -> Self {
        let (words, sign, place, button, noted) = Default::default();
        Coaching { number, coach: Coach::new(&lessons()[number]), words, sign, place, button, noted }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let Some(place) = self.place else { return Vec::new() };
        let tip = Point::centre(place).offset(0.0, -0.56);
        vec![
            outlined(place.squares(), palette::GOLD),
            Mark::Arrow { points: vec![tip.offset(0.0, -0.75), tip], colour: palette::GOLD, dashed: false },
        ]
    }

    /// For the probe.
    pub fn report(&self) -> Value {
        let (lesson, square) = (&self.coach.lesson.key, self.place.map(|it| it.at));
        json!({ "lesson": lesson, "says": self.words, "square": square, "button": self.button })
    }

    fn is_last(&self) -> bool {
        self.number + 1 == lessons().len()
    }

    /// To the next lesson, or after the last to the first level, with a gentler opponent than the usual one.
    fn onward(&self) -> Order {
        match Setup::of_lesson(self.number + 1) {
            Some(lesson) => Order::Begin(Box::new(lesson)),
            None => Levels::find().setup(0).map_or(Order::Leave, |level| {
                Order::Offer(Box::new(level.played_like(&[Controller::Player, Controller::Ai(Opponent::Quick)], false)))
            }),
        }
    }

    fn note_finished(&mut self) -> Option<&String> {
        let note = || {
            let mut progress = Progress::of_user();
            progress.finish(&self.coach.lesson.key);
            progress.problem
        };
        self.noted.get_or_insert_with(note).as_ref()
    }
}

fn seen(session: &Session) -> &[Event] {
    let events = session.events();
    &events[..session.unshown().map_or(events.len(), |next| events.partition_point(|event| event.id < next.id))]
}

pub fn strip(ctx: &Context, room: Rect, play: &mut Play, coaching: &mut Coaching) -> Option<Rect> {
    coaching.sign = None;
    if play.session.is_replaying() {
        return None;
    }
    let question = play.session.question(&play.settings);
    let advice = coaching.coach.advise(play.session.battle(), seen(&play.session), question);
    let (words, sign) = match advice {
        Advice::Tell(step) => (step.words(), step.sign()),
        Advice::Ask(step) => (step.words(), question.and(step.sign())),
        Advice::Aside => ("The fight has a question for you first. Either answer will do.".to_owned(), None),
        Advice::Astray(why) => (format!("This has left the lesson. {why} Undo, try again, or play on."), None),
        Advice::Finished => {
            let words = match coaching.is_last() {
                true => "That is all that you need. In any fight, the lamp at the top gives a hint, and Undo is free.",
                false => "Lesson finished. Go on when you like, or stay and try things out.",
            };
            (coaching.note_finished().map_or(words, String::as_str).to_owned(), None)
        }
    };
    let place = |size| Align2::CENTER_TOP.align_size_within_rect(size, room).min;
    let shown = widgets::float(ctx, STRIP, true, place, |ui| {
        theme::glass().stroke(Stroke::new(1.0, theme::GOLD.gamma_multiply(0.6))).show(ui, |ui| {
            ui.set_width(SIZE.x.min(room.width() - 2.0 * theme::GLASS_MARGIN));
            ui.set_height(SIZE.y);
            heading(ui, coaching, play);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                way_on(ui, &advice, coaching, play);
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    let size = if ui.available_width() < 480.0 { 13.0 } else { 14.5 };
                    ui.add(Label::new(egui::RichText::new(&words).size(size)).wrap());
                });
            });
        });
    });
    (coaching.words, coaching.sign) = (words, sign);
    Some(shown)
}

/// It runs after everything else is laid out, since it looks for their buttons.
pub fn point(mut contexts: EguiContexts, play: Play, coaching: Option<ResMut<Coaching>>) {
    let (Ok(ctx), Some(mut coaching)) = (contexts.ctx_mut(), coaching) else { return };
    let sign = coaching.sign;
    let (place, button) = (sign.and_then(|it| place_of(it, &play)), sign.and_then(|it| button_of(it, ctx, &play)));
    if let Some((_, rect)) = &button {
        let painter = ctx.layer_painter(LayerId::new(egui::Order::Debug, Id::new("coach")));
        let margin = if matches!(sign, Some(Sign::Card | Sign::Log)) { 2.0 } else { 1.0 };
        painter.rect_stroke(rect.expand(margin), 10, Stroke::new(3.0, theme::GOLD), StrokeKind::Outside);
    }
    (coaching.place, coaching.button) = (place, button.map(|(label, _)| label));
}

/// The lesson, a dot for each step, and the ways out.
fn heading(ui: &mut Ui, coaching: &Coaching, play: &mut Play) {
    ui.horizontal(|ui| {
        let title = format!("LESSON {} OF {}", coaching.number + 1, lessons().len());
        ui.label(theme::bold(title, 11.5).color(theme::GOLD));
        let place = coaching.coach.place(seen(&play.session));
        for step in 0..coaching.coach.lesson.steps.len() {
            let dot = widgets::space(ui, vec2(4.0, 12.0)).center();
            ui.painter().circle_filled(dot, 3.5, if step <= place { theme::GOLD } else { theme::HOVERED });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let mut pressed = |label| probe::add(ui, label, Button::selectable(false, theme::dim(label))).clicked();
            let orders = [
                pressed("Leave").then_some(Order::Leave),
                pressed("Skip lesson").then(|| coaching.onward()),
                pressed("Restart").then_some(Order::Restart),
            ];
            play.orders.write_batch(orders.into_iter().flatten());
        });
    });
}

fn way_on(ui: &mut Ui, advice: &Advice, coaching: &mut Coaching, play: &mut Play) {
    let label = match advice {
        Advice::Tell(_) => "Next",
        Advice::Astray(_) => "Try again",
        Advice::Finished if coaching.is_last() => "First level",
        Advice::Finished => "Next lesson",
        Advice::Ask(_) | Advice::Aside => return,
    };
    if widgets::primary_button(ui, label, BUTTON).clicked() {
        match advice {
            Advice::Tell(_) => coaching.coach.go_on(seen(&play.session)),
            Advice::Finished => drop(play.orders.write(coaching.onward())),
            _ => drop(play.orders.write(Order::Restart)),
        }
    }
}

fn place_of(sign: Sign, play: &Play) -> Option<Footprint> {
    match sign {
        Sign::Square(square) => Some(Footprint::single(square)),
        _ => sign.creature().map(|who| play.playback.scene.creature(who).footprint),
    }
}

/// Where a deed takes several presses, it is the last of them that is on show.
fn button_of(sign: Sign, ctx: &Context, play: &Play) -> Option<(String, Rect)> {
    let ready = |who| narrate::verb(who, Verb::Ready(Plan::Attack(WeaponId::MAIN))).name;
    let ready = play.session.actor(&play.settings).map(ready).unwrap_or_default();
    let labels: &[&str] = match sign {
        Sign::Card => &["Card"],
        Sign::Log => &["Log"],
        Sign::Button(Deed::Guard) => &["Guard"],
        Sign::Button(Deed::Ready) => &["Ready it", &ready, "Ready…", "Ready"],
        Sign::Button(Deed::EndTurn) => &["End turn"],
        Sign::Button(Deed::Accept) => &["Yes"],
        _ => &[],
    };
    labels.iter().find_map(|&label| Some((label.to_owned(), probe::find(ctx, label)?)))
}
