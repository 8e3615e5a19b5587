//! The editor: draw a map, put creatures on it, and say what the fight is for.

mod advice;
mod cast;
mod compose;
mod creatures;
pub mod desk;
mod encounter;
mod fairness;
mod fields;
mod generator;
mod gestures;
mod history;
mod inspector;
mod palette;
mod panels;
mod selection;
mod sheet;
mod sheets;
mod tools;
mod weapons;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde_json::{Value, json};

use super::wake::Wake;
use super::watch::KindsChanged;
use super::widgets::Catalogue;
use super::{Layer, Phase, Screen, board};
use crate::content::{Clip, Draft, Folder, Library};
use crate::grid::Map;
use cast::Cast;
use history::History;
use selection::Selection;
use tools::Toolbox;

pub fn plugin(app: &mut App) {
    let update = (
        (selection::shortcuts, gestures::apply, advice::refresh, fairness::refresh).chain().in_set(Phase::Act),
        (compose::board, board::roam).in_set(Phase::Compose),
    );
    let panels = (panels::show.in_set(Layer::Panels), sheet::window.in_set(Layer::Floating));
    app.init_resource::<Editor>()
        .add_plugins(desk::plugin)
        .add_systems(OnEnter(Screen::Edit), open)
        .add_systems(Update, open.before(Phase::Act).run_if(on_message::<KindsChanged>).run_if(in_state(Screen::Edit)))
        .add_systems(OnExit(Screen::Edit), (fairness::leave, board::clear))
        .add_systems(Update, update.run_if(in_state(Screen::Edit)))
        .add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Screen::Edit)));
}

#[derive(Resource)]
pub struct Editor {
    history: History,
    /// The shipped content and the user's, without the draft's own kinds.
    pub library: Library,
    /// The sound files that it was made from, and how many were broken.
    library_files: (Vec<(String, String)>, usize),
    /// What came of the last thing done, if that needs saying.
    pub notice: String,
    cast: Cast,
    advice: advice::Advice,
    fairness: fairness::Fairness,
    generator: generator::Generator,
    tools: Toolbox,
    gesture: Option<gestures::Gesture>,
    selection: Selection,
    /// The Note tool has been clicked, and its field has yet to keep the keyboard.
    starts_note: bool,
    clipboard: Option<Clip>,
    page: panels::Page,
    catalogue: Catalogue,
    /// The kind that a click puts down, and the name of the side that it joins.
    kind: String,
    side: String,
    sheet: Option<sheet::Subject>,
}

impl Default for Editor {
    fn default() -> Self {
        Editor {
            history: History::new(Draft::new("Untitled", Map::new(20, 14))),
            library: Library::shipped().clone(),
            library_files: default(),
            notice: String::new(),
            cast: default(),
            advice: default(),
            fairness: default(),
            generator: default(),
            tools: default(),
            gesture: None,
            selection: Selection::Nothing,
            starts_note: false,
            clipboard: None,
            page: default(),
            catalogue: default(),
            kind: String::new(),
            side: String::new(),
            sheet: None,
        }
    }
}

impl Editor {
    pub fn draft(&self) -> &Draft {
        self.history.now()
    }

    /// One step of undo, if it changes anything.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        self.edit_field("", change)
    }

    /// Changes made one after another to the same field are one step of undo.
    fn edit_field<T>(&mut self, field: &str, change: impl FnOnce(&mut Draft) -> T) -> T {
        let result = self.history.edit(field, change);
        self.follow();
        result
    }

    /// Another document, with nothing to undo.
    pub fn load(&mut self, draft: Draft) {
        self.history.replace(draft);
        (self.selection, self.gesture, self.sheet) = (Selection::Nothing, None, None);
        self.follow();
    }

    fn undo(&mut self) {
        self.gesture = None;
        self.history.undo();
        self.follow();
    }

    fn redo(&mut self) {
        self.gesture = None;
        self.history.redo();
        self.follow();
    }

    /// Brings whatever is worked out from the draft up to date with it.
    fn follow(&mut self) {
        let draft = self.history.now();
        self.cast.follow(draft, &self.library);
        self.selection = self.selection.within(draft);
    }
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
    (editor.library, editor.cast) = (library, default());
    editor.follow();
    wake.keep();
}

/// The draft as the probe reports it. Null on other screens.
pub fn report(editor: Res<Editor>, screen: Res<State<Screen>>) -> Value {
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
        "warnings": editor.advice.warnings().iter().map(|warning| &warning.text).collect::<Vec<_>>(),
        "fairness": editor.fairness.report(),
        "own_kinds": editor.advice.own_kinds(),
        "notice": editor.notice,
    })
}
