//! The editor's dealings with the disk.

use std::fs;
use std::path::Path;

use crate::app::screens::editor::files::backup::Backup;
use crate::app::screens::editor::files::document::{Document, Opened, bring_picture};
use crate::app::screens::editor::files::recent::Recent;
use crate::app::screens::editor::files::recovery::{Recovered, RecoveryFolder};
use crate::content::Draft;
use crate::grid::Map;
use crate::present::paint::{Backdrop, Pixmap};

const CELL: &str = "(\n    format: 1,\n    name: \"Cell\",\n    map: [\"..\"],\n    creatures: [],\n)\n";

fn cell(folder: &Path) -> (Document, Draft) {
    fs::write(folder.join("cell.ron"), CELL).unwrap();
    let opened = Opened::read(&folder.join("cell.ron"), folder).unwrap();
    (Document::of(&opened), opened.draft)
}

fn imported_picture(folder: &Path, scratch: &Path) -> Draft {
    fs::write(folder.join("mill 4x2.png"), Pixmap::new(40, 20).unwrap().encode_png().unwrap()).unwrap();
    let opened = Opened::read(&folder.join("mill 4x2.png"), scratch).unwrap();
    assert!(opened.is_unsaved && opened.is_unaligned && opened.file.is_none());
    opened.draft
}

#[test]
fn a_draft_has_changed_only_while_it_differs_from_what_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut document, original) = cell(folder.path());
    let mut renamed = original.clone();
    renamed.name = "Vault".into();
    let mut changed = |draft: &Draft| document.look_at(draft) && document.is_changed;
    assert_eq!([&original, &renamed, &original].map(&mut changed), [false, true, false]);
    document.save(&renamed, &folder.path().join("cell.ron")).unwrap();
    assert!(document.read_again().is_none(), "our own save is not news");
    assert!(document.look_at(&original) && document.is_changed);
}

#[test]
fn a_broken_file_gives_its_mistake_and_a_mended_one_its_draft() {
    let folder = tempfile::tempdir().unwrap();
    let (mut document, _) = cell(folder.path());
    fs::write(folder.path().join("cell.ron"), CELL.replace("..", ".x.")).unwrap();
    assert!(document.read_again().is_none());
    assert!(document.broken.as_ref().unwrap().contains("cell.ron:4"), "{:?}", document.broken);
    fs::write(folder.path().join("cell.ron"), CELL.replace("..", ".##.")).unwrap();
    assert_eq!(document.read_again().unwrap().map().width(), 4);
    assert!(document.broken.is_none());
}

#[test]
fn a_comment_typed_while_the_editor_is_open_outlasts_the_next_save() {
    let folder = tempfile::tempdir().unwrap();
    let ((mut document, mut draft), file) = (cell(folder.path()), folder.path().join("cell.ron"));
    fs::write(&file, format!("// Damp.\n{CELL}")).unwrap();
    assert!(document.read_again().is_none());
    draft.name = "Vault".into();
    document.save(&draft, &file).unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), format!("// Damp.\n{}", CELL.replace("Cell", "Vault")));
}

#[test]
fn a_picture_goes_along_to_each_folder_that_its_draft_is_saved_in() {
    let folder = tempfile::tempdir().unwrap();
    let mut draft = imported_picture(folder.path(), &folder.path().join("scratch"));
    for (from, to) in [("scratch", "one"), ("one", "two")] {
        let file = folder.path().join(to).join("mill.ron");
        bring_picture(&mut draft, &file).unwrap();
        Document::default().save(&draft, &file).unwrap();
        fs::remove_dir_all(folder.path().join(from)).unwrap();
        let background = Draft::open(&file).unwrap().background.unwrap();
        assert_eq!(Backdrop::of(&background).unwrap().picture.header.width, 40);
    }
}

#[test]
fn a_kept_draft_is_offered_only_once_its_run_has_gone_and_brings_its_picture() {
    let home = tempfile::tempdir().unwrap();
    let mut scratch = RecoveryFolder::new(home.path());
    let draft = imported_picture(home.path(), &scratch.folder);
    scratch.keep(&draft, None).unwrap();
    assert!(Recovered::find(home.path()).is_empty());
    drop(scratch);
    let recovered = Recovered::find(home.path()).pop().unwrap();
    let opened = recovered.open(&home.path().join("next")).unwrap();
    recovered.discard().unwrap();
    assert!(opened.is_unsaved && opened.draft.map() == draft.map());
    assert!(Backdrop::of(&opened.draft.background.unwrap()).is_ok());
    assert!(Recovered::find(home.path()).is_empty());
}

#[test]
fn the_backup_leaves_a_draft_behind_only_if_it_was_unsaved_at_the_end() {
    let draft = Draft::new("Cell", Map::new(2, 1));
    for last in [Some(draft.clone()), None] {
        let home = tempfile::tempdir().unwrap();
        let mut backup = Backup::new(home.path());
        backup.note(None, Some(draft.clone()));
        backup.write_if_due(|| ()).unwrap();
        backup.note(None, last.clone());
        drop(backup);
        assert_eq!(
            Recovered::find(home.path()).pop().map(|recovered| recovered.open(home.path()).unwrap().draft),
            last
        );
    }
}

#[test]
fn recent_files_come_latest_first_and_once_each_while_they_exist() {
    let home = tempfile::tempdir().unwrap();
    let [a, b, gone] = ["a.ron", "b.ron", "gone.ron"].map(|name| home.path().join(name));
    let mut recent = Recent::read(home.path());
    for file in [&a, &gone, &b, &a] {
        fs::write(file, CELL).unwrap();
        recent.add(file).unwrap();
    }
    fs::remove_file(gone).unwrap();
    assert_eq!(Recent::read(home.path()).files, [a, b]);
    fs::write(home.path().join("recent.json"), "{\"format\":").unwrap();
    assert!(Recent::read(home.path()).files.is_empty());
}

#[test]
fn the_recent_files_and_a_recovered_draft_of_format_1_open() {
    let (home, fixtures) = (tempfile::tempdir().unwrap(), Path::new("tests/fixtures/format-1"));
    let scratch = home.path().join("recovery/1-1");
    fs::create_dir_all(&scratch).unwrap();
    fs::write(scratch.join("lock"), "").unwrap();
    fs::copy(fixtures.join("recovered-draft.json"), scratch.join("draft.json")).unwrap();
    fs::copy(fixtures.join("recent.json"), home.path().join("recent.json")).unwrap();
    assert_eq!(Recent::read(home.path()).files, [fixtures.join("encounter.ron")]);
    let draft = Recovered::find(home.path()).pop().unwrap().open(home.path()).unwrap().draft;
    assert_eq!((draft.name.as_str(), draft.creatures().len()), ("The Toll Gate", 2));
}
