//! The editor: draw a map, put creatures on it, and say what the fight is for.

mod advice;
mod compose;
mod fairness;
mod fields;
mod files;
mod gestures;
mod history;
mod inspector;
mod pages;
mod panels;
mod placements;
mod selection;
mod sheet;
mod state;
#[cfg(test)]
mod tests;
mod tools;

use serde_json::{Value, json};

use crate::app::board;
use crate::app::screens::prelude::*;
use crate::app::watch::KindsChanged;
use crate::content::Folder;
use advice::Advice;
use fairness::Fairness;
pub use files::EditorLevel;
use state::Editor;

pub fn plugin(app: &mut App) {
    probe::report_as(app, "editor", report);
    let update = (
        (selection::shortcuts, gestures::apply, advice::refresh, fairness::refresh).chain().in_set(Phase::Act),
        (compose::board, board::roam).in_set(Phase::Compose),
    );
    let panels = (panels::show.in_set(Layer::Panels), sheet::window.in_set(Layer::Floating));
    app.init_resource::<Editor>()
        .init_resource::<Advice>()
        .init_resource::<Fairness>()
        .add_plugins(files::plugin)
        .add_systems(OnEnter(Screen::Edit), (open, |mut view: ResMut<View>| view.is_plan = true))
        .add_systems(Update, open.before(Phase::Act).run_if(on_message::<KindsChanged>).run_if(in_state(Screen::Edit)))
        .add_systems(OnExit(Screen::Edit), (fairness::leave, board::clear))
        .add_systems(Update, update.run_if(in_state(Screen::Edit)))
        .add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Screen::Edit)));
}

fn open(mut editor: ResMut<Editor>, mut wake: ResMut<Wake>) {
    const BROKEN: &str = "A file of your own content has mistakes, and is left out. The bestiary says which.";
    let Folder { library, texts, broken } = Folder::of_user();
    if !broken.is_empty() {
        editor.notice = BROKEN.into();
    } else if editor.notice == BROKEN {
        editor.notice.clear();
    }
    let files = (texts, broken.len());
    if std::mem::replace(&mut editor.library_files, files.clone()) != files {
        editor.history.outdate();
    }
    (editor.library, editor.placements) = (library, default());
    editor.follow();
    wake.keep();
}

/// The draft as the probe reports it. Null on other screens.
fn report(editor: Res<Editor>, advice: Res<Advice>, fairness: Res<Fairness>, screen: Res<State<Screen>>) -> Value {
    if **screen != Screen::Edit {
        return Value::Null;
    }
    let (draft, map) = (editor.draft(), editor.draft().map());
    let letters: Vec<char> = map.squares().map(|square| map.letter(square)).collect();
    let creatures = draft.creatures().iter().map(|it| json!({ "kind": it.kind, "side": it.side, "at": it.at }));
    json!({
        "name": draft.name,
        "rules": draft.options.rules().key(),
        "map": letters.chunks(map.width() as usize).map(String::from_iter).collect::<Vec<_>>(),
        "creatures": creatures.collect::<Vec<_>>(),
        "notes": draft.notes().iter().map(|note| (note.at.to_string(), &*note.text)).collect::<Value>(),
        "light": draft.lighting.ambient.name(),
        "lights": draft.lighting.lamps.iter().map(|lamp| (lamp.at.to_string(), lamp.feet.0)).collect::<Value>(),
        "ceiling": map.ceiling,
        "warnings": advice.warnings().iter().map(|warning| &warning.text).collect::<Vec<_>>(),
        "fairness": fairness.report(),
        "own_kinds": advice.own_kinds(),
        "notice": editor.notice,
    })
}
