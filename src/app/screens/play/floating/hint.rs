//! The hint that the player can ask for: what the tactician would do, and why.

use super::plate::Plate;
use crate::app::game::name_of;
use crate::app::screens::play::orders::{Aiming, Order};
use crate::app::screens::play::preview::Preview;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{Action, Aim, Answer, Battle, Fighter, Question};
use crate::present::narrate;
use crate::present::paint::preview::words::place_name;

/// It lasts only as long as the question that it is about.
#[derive(Resource, Default)]
pub struct Hint {
    /// The session's revision when it was asked for.
    asked: Option<u64>,
    advice: Option<Advice>,
}

pub struct Advice {
    answer: Answer,
    pub deed: String,
    pub reason: String,
    pub marks: Vec<Mark>,
}

impl Hint {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    fn toggle(&mut self, session: &Session) {
        *self = Hint { asked: self.asked.is_none().then(|| session.revision()), advice: None };
    }
}

impl Advice {
    fn new(battle: &Battle, question: &Question, answer: Answer, reason: String) -> Self {
        let (deed, marks) = match (question, &answer) {
            (Question::Prompt(prompt), &Answer::Accept(yes)) => {
                let words = narrate::prompt(battle, prompt);
                (if yes { words.yes } else { words.no }.to_owned(), Vec::new())
            }
            (&Question::Turn(who), Answer::Act(action)) => {
                (deed(battle.fighter(who), action), marks(battle.fighter(who), action))
            }
            _ => Default::default(),
        };
        Advice { answer, deed, reason, marks }
    }

    fn order(&self) -> Order {
        match &self.answer {
            Answer::Act(action) => Order::Act(action.clone()),
            other => Order::Accept(*other == Answer::Accept(true)),
        }
    }
}

/// As pointing at it would show it, but dashed and with a lamp, to tell it from whatever is pointed at.
fn marks(who: Fighter, action: &Action) -> Vec<Mark> {
    let mut marks = Preview::marks_of(who, action);
    let mut lit = who.footprint();
    for mark in &mut marks {
        match mark {
            Mark::Way { colour, dashed, .. } => (*colour, *dashed) = (palette::MAGIC, true),
            Mark::Pointing { colour, .. } if *colour != palette::WOUNDS => *colour = palette::MAGIC,
            Mark::Ring { colour, footprint } if *colour != palette::WOUNDS => {
                (*colour, lit) = (palette::MAGIC, *footprint)
            }
            _ => {}
        }
    }
    let at = Point::corner(lit.at).offset(0.12, 0.12);
    marks.push(Mark::Badge { at, glyph: "hint".into(), colour: palette::MAGIC });
    marks
}

fn deed(who: Fighter, action: &Action) -> String {
    let name = name_of(who, action.verb);
    match &action.aim {
        Aim::Nothing | Aim::Door(_) => name,
        Aim::Creature(_) | Aim::Creatures(_) => {
            format!(
                "{name} · {}",
                Vec::from_iter(action.aim.creatures().iter().map(|&it| who.other(it).name())).join(", ")
            )
        }
        Aim::Path(path) => path.last().map_or_else(|| name.clone(), |end| format!("{name} · to {end}")),
        Aim::Course(places) => {
            places.last().map_or_else(|| name.clone(), |end| format!("{name} · to {}", place_name(who.map(), *end)))
        }
        Aim::Square(square) => format!("{name} · at {square}"),
        &Aim::Above(at, height) => {
            format!("{name} · at {}", place_name(who.map(), Footprint::single(at).at_height(height.into())))
        }
        Aim::Trigger(trigger) => format!("{name} · when {}", trigger.phrase(|enemy| who.other(enemy).name())),
    }
}

/// A roll is for the dice.
fn open_question<'a>(session: &'a Session, settings: &Settings) -> Option<&'a Question> {
    session.question(settings).filter(|question| !matches!(question, Question::Roll(_)))
}

pub fn update(
    controls: Controls,
    (mut session, settings): (ResMut<Session>, Res<Settings>),
    (mut hint, aiming): (ResMut<Hint>, Res<Aiming>),
    mut orders: MessageWriter<Order>,
    mut wake: ResMut<Wake>,
) {
    if controls.just_pressed(&Control::Hint) {
        hint.toggle(&session);
    }
    let is_wanted = hint.asked == Some(session.revision()) && !controls.just_pressed(&Control::Back);
    let Some(question) = open_question(&session, &settings).filter(|_| is_wanted).cloned() else {
        return *hint = Hint::default();
    };
    // Enter belongs to an action that is being readied or confirmed.
    let is_taken = aiming.when.is_some() || aiming.unaimed(session.battle().fighter(question.who())).is_some();
    match &hint.advice {
        Some(advice) if controls.just_pressed(&Control::Confirm) && !is_taken => {
            orders.write(advice.order());
        }
        Some(_) => {}
        None => {
            wake.keep();
            hint.advice = session.hint().map(|it| Advice::new(session.battle(), &question, it.answer, it.reason));
        }
    }
}

pub fn button(ui: &mut Ui, play: &Play, hint: &mut Hint) {
    let refusal = open_question(&play.session, &play.settings).is_none().then_some("You have nothing to decide now.");
    let (key, help) = (&Control::Hint.key(), "What the tactician would do in your place, and why.");
    let selected = hint.asked.is_some();
    if (Tile { label: "Hint", glyph: "hint", key, help, selected, refusal }).icon(ui).clicked() {
        hint.toggle(&play.session);
    }
}

pub fn show(mut contexts: EguiContexts, mut play: Play, mut hint: ResMut<Hint>, view: Res<View>) {
    let (Ok(ctx), Some(_)) = (contexts.ctx_mut(), hint.asked) else { return };
    let Some(question) = open_question(&play.session, &play.settings) else { return };
    let (who, advice) = (play.session.battle().fighter(question.who()), hint.advice());
    let plate = Plate::new(&view).clear_of([who.footprint()]).clear_of_marks(advice.iter().flat_map(|it| &it.marks));
    let (mut taken, mut closed) = (None, false);
    plate.dialog(ctx, "tactician", |ui| {
        ui.label(theme::bold("HINT", 11.5).color(theme::colour(palette::MAGIC)));
        let Some(advice) = advice else { return drop(ui.label(theme::dim("The tactician is thinking…"))) };
        ui.label(theme::bold(&advice.deed, 15.0));
        ui.label(&advice.reason);
        let answer = widgets::confirmation(ui, ["Do it", "No thanks"]);
        (taken, closed) = ((answer == Some(true)).then(|| advice.order()), answer == Some(false));
    });
    play.orders.write_batch(taken);
    if closed {
        *hint = Hint::default();
    }
}
