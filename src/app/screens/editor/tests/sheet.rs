//! Changing a creature's keys.

use crate::app::screens::editor::sheet::undnd::retrain;
use crate::app::screens::editor::sheet::weapons::list;
use crate::app::screens::editor::sheet::{Form, fields_of};
use crate::app::screens::editor::state::{Editor, Selection, Subject};
use crate::app::screens::editor::{compose, inspector};
use crate::app::screens::prelude::*;
use crate::battle::CreatureId;
use crate::content::{Draft, Figure, Keys, Library, Rules, SideId};
use crate::rules;

/// With one placed creature of a shipped kind, and two kinds of the draft's own, of which `bad` is faulty.
fn editor_with(rules: Rules, kind: &str) -> Editor {
    let text = format!(
        r#"(format: 1, name: "Yard", rules: "{}", map: ["..."], creatures: [(kind: "{kind}", side: "a", at: "A1")],
        define: (creatures: [(kind: "good", like: "{kind}"), (kind: "bad", like: "{kind}", speed: "far")]))"#,
        rules.key()
    );
    let mut editor = Editor::default();
    editor.load(Draft::read("yard", &text).unwrap());
    editor
}

#[test]
fn a_faulty_key_costs_a_sheet_only_that_key_and_no_other_sheet_anything() {
    let faulty = [
        ("spells", r#"["frobnicate"]"#),
        ("weapons", r#"["spork"]"#),
        ("weapons", "[]"),
        ("class", r#""jester""#),
        ("armor", r#""tin""#),
        ("abilities", "(str: 900)"),
    ];
    for rules in Rules::ALL {
        let library = Library::shipped().of(rules);
        let caster = library.creatures().find(|it| it.kind.contains("cleric")).unwrap();
        let editor = editor_with(rules, &caster.kind);
        for subject in [Subject::Placed(0), Subject::Kind("good".into())] {
            let mut keys = subject.keys(editor.draft()).unwrap().clone();
            assert_eq!(subject.read(&keys, &editor).1.errors, 0);
            keys.set("speed", "45").unwrap();
            for (key, ron) in faulty {
                let mut keys = keys.clone();
                keys.set(key, ron).unwrap();
                let (creature, mistakes) = subject.read(&keys, &editor);
                let battle = rules::alone(creature.unwrap());
                let who = battle.fighter(CreatureId(0));
                assert_eq!((who.creature().speed.0, mistakes.errors), (45, 1), "{key}: {mistakes}");
                assert!(!battle.rules().sheet(who).is_empty());
            }
        }
    }
}

/// Changing one weapon writes out all the others, which must lose nothing by it.
#[test]
fn every_shipped_creature_s_weapons_are_written_as_they_are() {
    let libraries = Rules::ALL.map(|rules| Library::shipped().of(rules));
    for (library, creature) in libraries.iter().flat_map(|library| library.creatures().map(move |it| (library, it))) {
        let mut figure = Figure::new(&creature.kind, SideId(0), Square::new(0, 0));
        figure.keys.set("weapons", &list(&creature.weapons, creature, library, fields_of(creature.rules()))).unwrap();
        assert_eq!(figure.resolve(library).unwrap().creature.weapons, creature.weapons, "{}", creature.kind);
    }
}

#[test]
fn any_shipped_creature_can_be_given_any_class_and_is_then_within_its_limits() {
    let library = Library::shipped().of(Rules::Undnd);
    for creature in library.creatures() {
        for class in library.undnd().classes().map(Some).chain([None]) {
            let mut form = Form::new(Keys::default());
            retrain(&mut form, creature, class, &library);
            let figure = Figure { keys: form.keys, ..Figure::new(&creature.kind, SideId(0), Square::new(0, 0)) };
            let placed = figure.resolve(&library).unwrap_or_else(|why| panic!("{}: {why}", creature.kind));
            assert_eq!(placed.creature.undnd().class.as_ref(), class);
        }
    }
}

#[test]
fn the_inspector_makes_a_creature_arrive_later_and_the_board_says_when() {
    let text = r#"(format: 1, name: "Yard", map: [".."], creatures: [
        (kind: "orc", side: "a", at: "A1"), (kind: "orc", side: "b", at: "B1")])"#;
    let (mut editor, ctx) = (Editor::default(), Context::default());
    editor.load(Draft::read("yard", text).unwrap());
    editor.selection = Selection::Creature(1);
    ctx.set_fonts(theme::font_definitions());
    let frame = |editor: &mut Editor, events| {
        let input = egui::RawInput { events, ..default() };
        ctx.run_ui(input, |ui| inspector::show(ui, editor)).drop_without_applying_deltas();
    };
    for (arrives, labels) in [(Some(2), &["Round 2"][..]), (None, &[])] {
        // A grid is measured before it shows.
        (0..3).for_each(|_| frame(&mut editor, Vec::new()));
        let (pos, button) = (probe::find(&ctx, "Arrives in round").unwrap().center(), egui::PointerButton::Primary);
        let click =
            [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers: default() });
        frame(&mut editor, click.into());
        assert_eq!(editor.placements.placed(1).unwrap().arrives, arrives);
        assert_eq!(editor.draft().to_ron().contains("arrives: 2"), arrives.is_some());
        let label = |mark| if let Mark::Label { text, .. } = mark { Some(text) } else { None };
        assert_eq!(compose::fixtures(&editor).into_iter().filter_map(label).collect::<Vec<_>>(), labels);
    }
}
