//! Everything that the player can tell the fight, whether by button, key or click, and the one place that obeys.

use super::aiming::{Aiming, Spot};
use crate::analysis::odds::Approach;
use crate::app::game::{Request, transport};
use crate::app::screens::prelude::*;
use crate::battle::{Action, AimKind, Answer, Question, Verb};
use crate::grid::Feet;
use crate::present::narrate::{self, Group};

#[derive(Message, Clone)]
pub enum Order {
    /// Starts to aim a verb or shows what it would do, or does it if it needs neither.
    Pick(Verb),
    Act(Action),
    Approach(Approach),
    Accept(bool),
    Skip,
    Undo,
    Redo,
    /// Opens the replay.
    Replay,
    Transport(Request),
    Saves(SaveRequest),
    Restart,
    /// Goes on to another fight.
    Begin(Box<Setup>),
    /// Opens the menu at another level, where its briefing is.
    Offer(Box<Setup>),
    Leave,
}

pub fn read_keys(
    controls: Controls,
    (session, settings, aiming): (Res<Session>, Res<Settings>, Res<Aiming>),
    mut orders: MessageWriter<Order>,
) {
    orders.write_batch(controls.get_just_pressed().into_iter().filter_map(|control| match control {
        Control::Undo => Some(Order::Undo),
        Control::Redo => Some(Order::Redo),
        Control::Yes => Some(Order::Accept(true)),
        Control::No => Some(Order::Accept(false)),
        Control::Back => Some(Order::Skip),
        Control::Confirm => aiming.readied(None).or_else(|| aiming.unaimed(session.actor(&settings)?)).map(Order::Act),
        _ => None,
    }));
}

pub fn read_board(
    controls: Controls,
    pointer: Res<Pointer>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut aiming: ResMut<Aiming>,
    mut orders: MessageWriter<Order>,
) {
    if pointer.backed_out || controls.just_pressed(&Control::Back) {
        aiming.back_out();
    }
    if let Some(who) = session.actor(&settings).filter(|_| pointer.lift != 0) {
        let wanted = aiming.altitude(who) + Feet::from_squares(pointer.lift);
        aiming.set_altitude(who, wanted);
    }
    if !pointer.clicked {
        return;
    }
    let Some(who) = session.actor(&settings) else {
        orders.write(Order::Skip);
        return;
    };
    if let Some(action) = aiming.unaimed(who) {
        orders.write(Order::Act(action));
        return;
    }
    let Some(spot) = Spot::pointed_at(who, &pointer) else { return };
    if let Some(ruler) = &mut aiming.ruler {
        ruler.from = Some(spot.place(who));
    } else if controls.pressed(&Control::Extend) && !aiming.gaits(who).is_empty() {
        aiming.add_waypoint(who, spot);
    } else if controls.pressed(&Control::Extend) && aiming.can_divide(who) {
        let pick = aiming.intent(who, spot).and_then(|intent| intent.action.ok()?.target());
        aiming.picks.extend(pick);
    } else if let Some(intent) = aiming.intent(who, spot) {
        let order =
            |action: Action| if aiming.wants_destination() { Order::Pick(action.verb) } else { Order::Act(action) };
        orders.write_batch(intent.action.ok().map(order));
    } else if aiming.when.is_some() {
        aiming.toggle_watched(spot.square);
    }
}

pub fn obey(
    (mut orders, mut saves): (MessageReader<Order>, MessageWriter<SaveRequest>),
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut aiming: ResMut<Aiming>,
    mut setup: ResMut<Setup>,
    settings: Res<Settings>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for order in orders.read() {
        let revision = session.revision();
        match order {
            Order::Pick(verb) => pick(*verb, &mut session, &settings, &mut aiming),
            Order::Act(action) if session.actor(&settings).is_some() => {
                decide(&mut session, Answer::Act(action.clone()))
            }
            Order::Approach(approach) if session.actor(&settings).is_some() => {
                session.approach(approach).unwrap_or_default()
            }
            Order::Accept(yes) if matches!(session.question(&settings), Some(Question::Prompt(_))) => {
                decide(&mut session, Answer::Accept(*yes));
            }
            // The question has gone by.
            Order::Act(_) | Order::Approach(_) | Order::Accept(_) => {}
            Order::Skip => playback.skipping = session.is_busy(&settings) && !session.is_replaying(),
            Order::Undo => session.undo(),
            Order::Redo => session.redo(),
            Order::Replay => session.begin_replay(),
            Order::Transport(Request::Cue(cue)) => transport::obey(*cue, &mut session, &mut playback),
            Order::Transport(Request::Close) => session.end_replay(),
            Order::Transport(Request::TakeOver) => session.take_over(),
            Order::Saves(request) => drop(saves.write(request.clone())),
            Order::Restart => {
                setup.controllers.clone_from(&session.controllers);
                setup.real_dice = session.real_dice;
                screen.set(Screen::Play);
            }
            Order::Begin(next) => {
                *setup = (**next).clone();
                screen.set(Screen::Play);
            }
            Order::Offer(next) => {
                *setup = (**next).clone();
                screen.set(Screen::Menu);
            }
            Order::Leave => {
                session.end_replay();
                screen.set(if session.is_on_the_road { Screen::Road } else { Screen::Menu });
            }
        }
        if session.revision() != revision {
            *aiming = Aiming::default();
            if matches!(
                order,
                Order::Undo | Order::Redo | Order::Replay | Order::Transport(Request::Close | Request::TakeOver)
            ) {
                *playback = Playback::new(&session);
            }
        }
    }
}

fn pick(verb: Verb, session: &mut Session, settings: &Settings, aiming: &mut Aiming) {
    let Some(who) = session.actor(settings).filter(|who| who.available(verb).is_ok()) else { return };
    match who.rules().aim_kind(who, verb) {
        AimKind::Nothing if verb == Verb::EndTurn && who.would_stall(&verb.unaimed()) => {
            if std::mem::replace(aiming, Aiming { is_stalling: true, ..default() }).is_stalling {
                session.end_turn(false).unwrap_or_default();
            }
        }
        AimKind::Nothing if verb == Verb::EndTurn => {
            // A coach knows best, and one that guards or has readied an action has chosen to wait.
            let warns = aiming.spared.is_none() && !session.is_lesson && !who.rules().budget(who).is_waiting;
            match warns.then(|| Approach::quarry(who)).flatten() {
                Some(quarry) => *aiming = Aiming { spared: Some(quarry.id), ..default() },
                None => session.end_turn(settings.guard_at_end).unwrap_or_default(),
            }
        }
        AimKind::Nothing if aiming.verb == Some(verb) || !is_previewed(narrate::verb(who, verb).group) => {
            decide(session, Answer::Act(verb.unaimed()));
        }
        _ if aiming.verb == Some(verb) => *aiming = Aiming::default(),
        _ => *aiming = aiming.pick(who, verb),
    }
}

/// Spells and abilities are shown before they are used, even if they need no aim.
fn is_previewed(group: Group) -> bool {
    matches!(group, Group::Magic | Group::Charge | Group::Senses | Group::More)
}

/// A refusal changes nothing, and was on show before the order was given.
fn decide(session: &mut Session, answer: Answer) {
    session.decide(answer).unwrap_or_default();
}
