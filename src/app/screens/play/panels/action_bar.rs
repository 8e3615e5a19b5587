//! The action bar: a button for each group of verbs, which opens a menu when there is a choice.

use std::collections::BTreeMap;

use bevy_egui::egui::RectAlign;

use crate::app::screens::play::orders::Order;
use crate::app::screens::play::state::Play;
use crate::app::screens::prelude::*;
use crate::battle::{AimKind, Fighter, Refusal, Verb};
use crate::present::narrate::{self, Group, Label};

const GAP: f32 = 6.0;
const WIDEST: f32 = 116.0;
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
        Group::More => ("More", Control::More, Some("more")),
        Group::EndTurn => ("End turn", Control::EndTurn, None),
    };
    Face { name, control, glyph }
}

pub fn show(ui: &mut Ui, play: &mut Play, keys: &[Control]) {
    let Some(who) = play.session.actor(&play.settings) else { return waiting(ui, play) };
    let mut groups: BTreeMap<Group, Vec<Offer>> = BTreeMap::new();
    for verb in who.rules().verbs(who) {
        let offer = Offer::new(who, verb, play.settings.guard_at_end);
        groups.entry(offer.label.group).or_default().push(offer);
    }
    let (count, room) = (groups.len() as f32, ui.available_size());
    let width = ((room.x + GAP) / count - GAP).min(WIDEST).floor();
    // While a menu is open the digits are its own.
    let open = groups.keys().copied().find(|&group| Popup::is_id_open(ui.ctx(), Id::new(group)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.add_space(((room.x + GAP - count * (width + GAP)) / 2.0).floor());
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
                selected: offers.iter().any(|offer| Some(offer.verb) == play.aiming.verb),
                refusal: first.refusal.filter(|_| !has_menu).map(|refusal| refusal.0),
            };
            let button = tile.upright(ui, vec2(width, room.y));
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
        let rows = offers.len().div_ceil(offers.len().div_ceil(LONGEST_COLUMN));
        let numbered: Vec<_> = (0..=u8::MAX).map(Control::Slot).zip(offers).collect();
        ui.horizontal_top(|ui| {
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
        });
        picked
    });
    shown?.inner
}

impl Offer {
    fn new(who: Fighter, verb: Verb, guard_at_end: bool) -> Self {
        let (label, refusal) = (narrate::verb(who, verb), who.available(verb).err());
        let mut help = label.help.to_owned();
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

/// What the bar says while it is nobody's turn to give orders.
fn waiting(ui: &mut Ui, play: &mut Play) {
    let scene = &play.playback.scene;
    let text = match scene.current {
        _ if play.session.outcome().is_some() => "The fight is over.".into(),
        // A question's own plate may lie over the bar.
        Some(who) if play.session.question(&play.settings).is_none() => {
            format!("{} is acting.", scene.creature(who).name)
        }
        _ => String::new(),
    };
    let room = ui.available_rect_before_wrap();
    ui.painter().text(room.center(), Align2::CENTER_CENTER, text, theme::font(Font::Sans, 15.0), theme::DIM);
    if play.session.is_busy(&play.settings) {
        ui.horizontal(|ui| {
            ui.add_space(room.width() - WIDEST);
            let (key, help) = (&Control::Back.key(), "Jump to your next decision.");
            let skip = Tile { label: "Skip", glyph: "play", key, help, ..Tile::default() };
            if skip.upright(ui, vec2(WIDEST, room.height())).clicked() {
                play.orders.write(Order::Skip);
            }
        });
    }
}
