//! The right panel's top: whatever is selected.

use super::fields::{self, FIELD, row};
use super::sheet::{self, Form};
use super::state::{Editor, Selection, Subject};
use crate::app::screens::prelude::*;
use crate::battle::CreatureId;
use crate::content::{Behaviour, Bonds, Goal, Keys, Lamp, Light, Mirror, Note, Placement, Pose, SideId, titled};
use crate::grid::{Feet, Map, Zone};
use crate::rules;

type Command<'a> = &'a dyn Fn(&mut Editor);

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    match editor.selection {
        Selection::Creature(index) => drop(ui.push_id(index, |ui| creature(ui, editor, index))),
        Selection::Area(zone) => area(ui, editor, zone),
        Selection::Note(square) => drop(ui.push_id(square, |ui| note(ui, editor, square))),
        Selection::Light(square) => drop(ui.push_id(square, |ui| light(ui, editor, square))),
        Selection::Nothing => {
            ui.label(theme::title("Nothing selected", 19.0));
            let help =
                "With Select, click a creature or a light, or drag out an area. Drag with the right button to pan.";
            ui.label(theme::dim(help));
        }
    }
}

fn area(ui: &mut Ui, editor: &mut Editor, zone: Zone) {
    ui.label(theme::title(format!("{} to {}", zone.first, zone.last), 19.0));
    let (columns, rows) = (zone.width(), zone.height());
    ui.label(theme::dim(format!("{columns} × {rows} squares. Drag to move them, with Shift to copy.")));
    let commands: [(&str, Command); 7] = [
        ("Copy", &Editor::copy),
        ("Cut", &Editor::cut),
        ("Paste", &Editor::pick_up_clipboard),
        ("Erase", &Editor::delete),
        ("Mirror across", &|editor| editor.mirror(zone, Mirror::LeftRight)),
        ("Mirror up and down", &|editor| editor.mirror(zone, Mirror::TopBottom)),
        ("Make it the goal", &|editor| editor.edit(|draft| draft.set_goal(Goal::Reach(zone)))),
    ];
    ui.horizontal_wrapped(|ui| {
        for (label, command) in commands {
            if widgets::button(ui, label) {
                command(editor);
            }
        }
    });
}

fn note(ui: &mut Ui, editor: &mut Editor, at: Square) {
    ui.label(theme::title(format!("Note at {at}"), 19.0));
    let old = editor.draft().notes().iter().find(|note| note.at == at).cloned();
    let mut note = old.clone().unwrap_or(Note { at, text: String::new(), secret: false });
    let typed = fields::text(ui, "Note text", &note.text, 4, ui.available_width() - 12.0);
    if editor.starts_note {
        ui.memory_mut(|memory| memory.request_focus(ui.id().with("Note text")));
        // The end of that click is outside the field, which takes the focus away again.
        editor.starts_note = ui.input(|input| input.pointer.any_down());
    }
    let toggled =
        old.is_some() && widgets::toggle(ui, "For the game master only", &mut note.secret, theme::DANGER).clicked();
    if toggled || typed.is_some() {
        editor.edit_field(&format!("note {at}"), |draft| {
            draft.set_note(Note { text: typed.unwrap_or(note.text), ..note })
        });
    }
}

fn light(ui: &mut Ui, editor: &mut Editor, at: Square) {
    ui.label(theme::title(format!("Light at {at}"), 19.0));
    let now = editor.draft().lamp(at).unwrap_or(Lamp::TORCH);
    let field = |ui: &mut Ui| widgets::feet(ui, "Bright for", now, Feet::SQUARE.0..=Lamp::MAX_FEET.0);
    if let Some(feet) = fields::form(ui, "light", |ui| row(ui, "Bright for", field)) {
        editor.edit_field(&format!("light {at}"), |draft| draft.set_lamp(at, Some(feet)));
    }
    ui.label(theme::dim("It is shadowy for as far again. With Select, drag it to move it, or with Shift to copy it."));
    if editor.draft().lighting.ambient == Light::Bright {
        let help = "In bright light it adds nothing. The Encounter page can make it dark.";
        ui.label(theme::dim(help).color(theme::GOLD));
    }
    if widgets::button(ui, "Remove") {
        editor.delete();
    }
}

fn creature(ui: &mut Ui, editor: &mut Editor, index: usize) {
    let figure = editor.draft().creatures()[index].clone();
    ui.label(theme::title(format!("{} at {}", titled(&figure.kind), figure.at), 19.0));
    ui.horizontal_wrapped(|ui| {
        if widgets::button(ui, "Sheet…") {
            editor.sheet = Some(Subject::Placed(index));
        }
        if widgets::button(ui, "Make it the goal") {
            editor.make_goal(index);
        }
        if widgets::button(ui, "Remove") {
            editor.delete();
        }
    });
    // It may just have been removed.
    if editor.selection != Selection::Creature(index) {
        return;
    }
    let mut form = Form::new(editor.draft().creatures()[index].keys.clone());
    sheet::faults(ui, editor.placements.faults(index));
    if let Some(placed) = editor.placements.placed(index).cloned() {
        fields::form(ui, "creature", |ui| {
            let name = row(ui, "Name", |ui| fields::text(ui, "Name", &placed.name, 1, FIELD - 12.0));
            form.word("name", name);
            let sides = editor.draft().sides().iter().map(|side| capitalised(&side.name)).collect::<Vec<_>>();
            let choices = sides.iter().cloned().zip((0..).map(SideId));
            let now = &sides[usize::from(figure.side.0)];
            if let Some(side) = row(ui, "Side", |ui| widgets::pick(ui, "Side", now, FIELD, choices)) {
                editor.edit(|draft| draft.edit_creature(index, |figure| figure.side = side));
            }
            if placed.creature.speeds.fly > Feet(0) || placed.start.altitude != Feet(0) {
                let field = |ui: &mut Ui| widgets::feet(ui, "Altitude", placed.start.altitude, 0..=Map::MAX_ALTITUDE.0);
                row(ui, "Altitude", field).into_iter().for_each(|altitude| editor.set_altitude(index, altitude));
            }
            sheet::gear(ui, &mut form, &placed.creature, editor.placements.library());
            start(ui, &mut form, &placed);
        });
    }
    form.apply(editor, &Subject::Placed(index));
    if let Some(placed) = editor.placements.placed(index)
        && let Some(round) = ui.horizontal(|ui| arrival(ui, placed.arrives)).inner
    {
        editor.edit_field(&format!("{index} arrives"), |draft| draft.set_arrival(index, round));
    }
}

/// One of some words. The first is the default, and is left out of the file.
fn word<T: PartialEq + Copy>(ui: &mut Ui, form: &mut Form, key: &str, now: T, named: [(&str, T); 3], shown: [&str; 3]) {
    let place = named.iter().position(|(_, value)| *value == now).unwrap_or(0);
    let choices = shown.into_iter().map(String::from).zip(0..);
    let label = capitalised(key);
    if let Some(place) = row(ui, &label, |ui| widgets::pick(ui, &label, shown[place], FIELD, choices)) {
        form.set(key, (place > 0).then(|| Keys::quote(named[place].0)));
    }
}

fn start(ui: &mut Ui, form: &mut Form, placed: &Placement) {
    let start = placed.start;
    let behaviours = ["Attacks", "Holds its post", "Waits for an enemy"];
    word(ui, form, "behaviour", placed.behaviour, Behaviour::NAMED, behaviours);
    word(ui, form, "posture", start.pose, Pose::NAMED, ["Standing", "Seated", "Prone"]);
    let ruleset = placed.creature.rules();
    if sheet::fields_of(ruleset).has_bonds {
        word(ui, form, "bound", start.bonds, Bonds::NAMED, ["Free", "Bound", "Heavily bound"]);
    }
    let pools = rules::alone(placed.creature.clone()).fighter(CreatureId(0)).pools();
    for ((pool, now), key) in pools.zip(start.pools).zip(ruleset.pool_keys()) {
        let Some(pool) = pool else { continue };
        let field = |ui: &mut Ui| {
            let now = fields::number(ui, pool.name, now.unwrap_or(pool.max), 0..=pool.max);
            ui.label(theme::dim(format!("of {}", pool.max)));
            now
        };
        if let Some(now) = row(ui, pool.name, |ui| ui.horizontal(field).inner) {
            form.set(key, (now < pool.max).then(|| now.to_string()));
        }
    }
    let flags = [
        ("Surprised", "surprised", start.surprised),
        ("Hidden", "hidden", start.hidden),
        ("Carries a torch", "torch", start.torch),
    ];
    for (label, key, mut on) in flags {
        if row(ui, "", |ui| widgets::toggle(ui, label, &mut on, theme::GOLD)).clicked() {
            form.set(key, on.then(|| "true".to_owned()));
        }
    }
}

/// Gives the round, or none, when that has been changed.
fn arrival(ui: &mut Ui, now: Option<u32>) -> Option<Option<u32>> {
    if widgets::toggle(ui, "Arrives in round", &mut now.is_some(), theme::GOLD).clicked() {
        return Some(now.xor(Some(2)));
    }
    let round = fields::number(ui, "Round of arrival", now? as i32, 2..=Placement::LAST_ARRIVAL as i32)?;
    Some(Some(round as u32))
}
