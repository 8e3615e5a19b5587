//! The action bar: a button for each group of verbs, which opens a menu when there is a choice.

use std::collections::BTreeMap;

use bevy_egui::egui::RectAlign;

use super::altitude;
use crate::app::focus::stops::{ACTIONS, ALTITUDE};
use crate::app::game::name_of;
use crate::app::screens::play::orders::{Order, targets};
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Fighter, Posture, Refusal, Verb};
use crate::content::Origin;
use crate::grid::Feet;
use crate::present::narrate::{self, Group, Label};

pub const HEIGHT: f32 = 52.0;
/// In which ten buttons can be read.
pub const LEAST_WIDTH: f32 = 660.0;
const GAP: f32 = 4.0;
const WIDEST: f32 = 78.0;
/// A menu with more rows than this has columns. So many fit in the smallest window.
const LONGEST_COLUMN: usize = 16;

/// A verb as it is offered.
struct Offer {
    verb: Verb,
    label: Label,
    refusal: Option<Refusal>,
    /// The help, and a warning if doing it would provoke.
    help: String,
}

/// How a group shows in the bar.
struct Face {
    name: &'static str,
    control: Control,
    /// A group of unlike verbs has a glyph of its own, and always opens its menu.
    glyph: Option<&'static str>,
}

fn face(group: Group) -> Face {
    let (name, control, glyph) = match group {
        Group::Attack => ("Attack", Control::Slot(0), None),
        Group::Aim => ("Called shot", Control::Slot(1), Some("pin")),
        Group::FullAttack => ("Full attack", Control::Slot(1), None),
        Group::Charge => ("Charge", Control::Slot(2), None),
        Group::Magic => ("Magic", Control::Slot(3), Some("spell")),
        Group::Guard => ("Guard", Control::Guard, None),
        Group::Ready => ("Ready", Control::Ready, None),
        Group::Maneuver => ("Maneuver", Control::Maneuver, Some("maneuver")),
        Group::Move => ("Move", Control::Move, Some("move")),
        Group::Weapons => ("Weapons", Control::Weapons, Some("swap")),
        Group::Senses => ("Senses", Control::Senses, Some("hide")),
        Group::More => ("More", Control::More, Some("more")),
        Group::EndTurn => ("End turn", Control::EndTurn, None),
    };
    Face { name, control, glyph }
}

/// At the bottom of `room`, and in the middle of the window if it can be. Gives its place, unless it has nothing to say.
pub fn show(ctx: &Context, room: Rect, play: &mut Play, keys: &[Control]) -> Option<Rect> {
    let middle = ctx.viewport_rect().center().x;
    let place = |size: Vec2, floor: f32| {
        pos2((middle - size.x / 2.0).min(room.right() - size.x).max(room.left()), floor - size.y)
    };
    let at_the_bottom = |size| place(size, room.bottom());
    let Some(who) = play.session.actor(&play.settings) else {
        let is_busy = play.session.is_busy(&play.settings);
        return is_busy.then(|| widgets::float(ctx, ACTIONS, true, at_the_bottom, |ui| waiting(ui, play)));
    };
    let words = guidance(who, play);
    let mut bar = widgets::float(ctx, ACTIONS, true, at_the_bottom, |ui| buttons(ui, room.width(), play, keys));
    if let Some(who) = play.session.actor(&play.settings).filter(|&who| play.aiming.altitudes(who).is_some()) {
        let above = |size| place(size, bar.top() - 6.0);
        bar = bar.union(widgets::float(ctx, ALTITUDE, true, above, |ui| altitude::show(ui, who, &mut play.aiming)));
    }
    let Some((lead, colour, rest)) = words else { return Some(bar) };
    let guide = widgets::float(
        ctx,
        "guide",
        false,
        |size| place(size, bar.top() - 6.0),
        |ui| {
            theme::glass().inner_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.horizontal(|ui| {
                    ui.label(theme::bold(lead, 13.5).color(colour));
                    ui.label(egui::RichText::new(rest).size(13.5));
                });
            });
        },
    );
    Some(bar.union(guide))
}

/// What the next click or key is for, while an order is half given or the ruler is out.
fn guidance(who: Fighter, play: &Play) -> Option<(String, Color32, String)> {
    if let Some(quarry) = play.aiming.spared {
        let lead = format!("{} can still attack {}.", who.name(), who.other(quarry).name());
        return Some((lead, theme::GOLD, format!("{} again ends the turn.", Control::EndTurn.key())));
    }
    if who.is_flying() && who.owed() > Feet(0) && play.aiming.verb.is_none() && play.aiming.ruler.is_none() {
        let needs = format!("It has to fly {} more this turn, or land.", who.owed());
        return Some(match play.aiming.is_stalling {
            true => (
                format!("{} would stall.", who.name()),
                theme::DANGER,
                format!("{needs} {} again ends the turn.", Control::EndTurn.key()),
            ),
            false => ("It cannot hover.".into(), theme::GOLD, needs),
        });
    }
    let next = |click: &str| format!("{click} {} goes to the next.", Control::NextTarget.key());
    let wanted = match play.aiming.verb.map(|verb| (verb, who.rules().aim_kind(who, verb))) {
        None => play.aiming.ruler.map(|_| "Click to measure from somewhere else.".to_owned())?,
        Some((Verb::Attack(_), _)) => next("Click an enemy."),
        Some((verb, AimKind::Creature)) if play.aiming.can_divide(who) && targets(who, verb).nth(1).is_some() => {
            "Click a creature. Shift click gives one a share, and lets you pick another.".into()
        }
        Some((verb, AimKind::Creature)) if targets(who, verb).next().is_some() => {
            next("Click a creature in a white ring.")
        }
        Some((_, AimKind::Creature)) => "There is no target for it. Point at a creature to see why.".into(),
        Some((_, AimKind::Nothing)) => format!("Click the board or press {} to go ahead.", Control::Confirm.key()),
        Some((_, AimKind::Square)) => "Click a square to aim at.".into(),
        Some((_, AimKind::Door)) => "Click a door.".into(),
        Some((_, AimKind::Trigger)) if !play.aiming.wants_destination() => return None,
        Some(_) => "Click the square to go to.".into(),
    };
    let lead = play.aiming.verb.map_or("Ruler".into(), |verb| name_of(who, verb));
    Some((lead, theme::TEXT, format!("{wanted} {} cancels.", Control::Back.key())))
}

fn buttons(ui: &mut Ui, room: f32, play: &mut Play, keys: &[Control]) {
    let Some(who) = play.session.actor(&play.settings) else { return };
    let mut groups: BTreeMap<Group, Vec<Offer>> = BTreeMap::new();
    for verb in who.rules().verbs(who) {
        let offer = Offer::new(who, verb, play.settings.guard_at_end);
        // By day there is only hiding, which is not worth a button.
        let group = Some(offer.label.group).filter(|&it| it != Group::Senses || who.is_veiled()).unwrap_or(Group::More);
        groups.entry(group).or_default().push(offer);
    }
    // What is its own comes before the spells that any caster has, and so gets the digits.
    for offers in groups.values_mut() {
        offers.sort_by_key(|offer| match offer.verb {
            Verb::Cast(spell) => !matches!(who.power(spell).origin, Origin::Breath | Origin::Special | Origin::Quality),
            _ => true,
        });
    }
    let rising = groups.values().flatten().find(|it| it.verb == Verb::StandUp && who.posture() != Posture::Standing);
    let count = (groups.len() + usize::from(rising.is_some())) as f32;
    let size = vec2(((room + GAP) / count - GAP).min(WIDEST).floor(), HEIGHT);
    let picked =
        play.aiming.verb.or((play.aiming.spared.is_some() || play.aiming.is_stalling).then_some(Verb::EndTurn));
    // While a menu is open the digits are its own.
    let open = groups.keys().copied().find(|&group| Popup::is_id_open(ui.ctx(), Id::new(group)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        if let Some(Offer { verb, label, refusal, help }) = rising {
            let (key, refusal) = (&Control::StandUp.key(), refusal.map(|refusal| refusal.0));
            let tile =
                Tile { label: &label.name, glyph: &label.glyph, key, help, selected: refusal.is_none(), refusal };
            if tile.compact(ui, size).clicked() || keys.contains(&Control::StandUp) {
                play.orders.write(Order::Pick(*verb));
            }
        }
        for (&group, offers) in &groups {
            let face = face(group);
            let pressed = keys.contains(&face.control) && !(open.is_some() && matches!(face.control, Control::Slot(_)));
            let usable: Vec<&Offer> = offers.iter().filter(|offer| offer.refusal.is_none()).collect();
            let last_level = |offer: &&Offer| offer.verb.weapon() == who.rules().weapon(who);
            let first = usable.first().copied().or(offers.iter().find(last_level)).unwrap_or(&offers[0]);
            let has_menu = face.glyph.is_some() || usable.len() > 1;
            // A ruleset's own verb that is alone in its place goes by its own name.
            let is_own = matches!(first.verb, Verb::Own(..)) || who.rules().renames(first.verb).is_some();
            let is_named = first.verb == Verb::NextAttack || is_own && offers.len() == 1 && !has_menu;
            let name = if is_named { &first.label.name } else { face.name };
            let tile = Tile {
                label: &format!("{name}{}", if has_menu { "…" } else { "" }),
                glyph: face.glyph.unwrap_or(&first.label.glyph),
                key: &face.control.key(),
                help: if has_menu { "" } else { &first.help },
                selected: offers.iter().any(|offer| Some(offer.verb) == picked),
                refusal: first.refusal.filter(|_| !has_menu).map(|refusal| refusal.0),
            };
            let button = tile.compact(ui, size);
            let chosen = button.clicked() || pressed;
            let verb = if has_menu {
                menu(&button, group, offers, chosen, if open == Some(group) { keys } else { &[] })
            } else {
                chosen.then_some(first.verb)
            };
            if let Some(verb) = verb {
                Popup::close_all(ui.ctx());
                play.orders.write(Order::Pick(verb));
            }
        }
    });
}

fn menu(button: &Response, group: Group, offers: &[Offer], toggle: bool, keys: &[Control]) -> Option<Verb> {
    if toggle {
        Popup::toggle_id(&button.ctx, Id::new(group));
    }
    let width = offers.iter().map(|offer| Font::Sans.width(&offer.label.name, 14.0)).fold(100.0, f32::max) + 70.0;
    let popup = Popup::menu(button).id(Id::new(group)).open_memory(None).align(RectAlign::TOP_START).gap(6.0);
    let shown = popup.show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut picked = None;
        // What does not fit across the window scrolls.
        let fitting = ((ui.ctx().viewport_rect().width() - 60.0) / (width + 8.0)).max(1.0) as usize;
        let rows = offers.len().div_ceil(offers.len().div_ceil(LONGEST_COLUMN).min(fitting));
        let height = LONGEST_COLUMN as f32 * 28.0;
        let list = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        let numbered: Vec<_> = (0..=u8::MAX).map(Control::Slot).zip(offers).collect();
        let columns = |ui: &mut Ui| {
            for column in numbered.chunks(rows) {
                ui.vertical(|ui| {
                    for (control, Offer { verb, label, refusal, help }) in column {
                        let (key, refusal) = (&control.key(), refusal.map(|refusal| refusal.0));
                        let tile =
                            Tile { label: &label.name, glyph: &label.glyph, key, help, selected: false, refusal };
                        if tile.row(ui, width).clicked() || (keys.contains(control) && refusal.is_none()) {
                            picked = Some(*verb);
                        }
                    }
                });
            }
        };
        if rows > LONGEST_COLUMN {
            list.show(ui, |ui| ui.horizontal_top(columns));
        } else {
            ui.horizontal_top(columns);
        }
        picked
    });
    shown?.inner
}

impl Offer {
    fn new(who: Fighter, verb: Verb, guard_at_end: bool) -> Self {
        let (label, refusal) = (narrate::verb(who, verb), who.available(verb).err());
        let mut help = label.help.clone();
        if verb == Verb::EndTurn && guard_at_end && who.available(Verb::Guard).is_ok() {
            help += " Guards first, with the unspent move action.";
        }
        if refusal.is_none() && who.rules().aim_kind(who, verb) == AimKind::Nothing {
            for (enemy, _) in who.rules().provokes(who, &verb.unaimed()) {
                help += &format!("\nProvokes {}.", who.other(enemy).name());
            }
        }
        Offer { verb, label, refusal, help }
    }
}

/// What the bar says while the fight goes on without the player.
fn waiting(ui: &mut Ui, play: &mut Play) {
    let scene = &play.playback.scene;
    theme::glass().inner_margin(egui::Margin::symmetric(12, 5)).show(ui, |ui| {
        ui.set_width(340.0);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let (key, help) = (&Control::Back.key(), "Jump to your next decision.");
                if (Tile { label: "Skip", glyph: "play", key, help, ..Tile::default() }).row(ui, 106.0).clicked() {
                    play.orders.write(Order::Skip);
                }
                let doing = scene
                    .current
                    .map_or("The fight goes on.".into(), |who| format!("{} is acting.", scene.creature(who).name));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(doing).truncate()));
            });
        });
    });
}
