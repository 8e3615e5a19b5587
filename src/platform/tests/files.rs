use std::fs;

use crate::platform::files::{list, read, write};

#[test]
fn a_write_replaces_the_file_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saves/one.ron");
    write(&path, b"a long first draft").unwrap();
    write(&path, b"second").unwrap();
    assert_eq!(read(&path, 1).unwrap(), b"second");
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_read_stops_at_its_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big.ron");
    write(&path, &vec![b' '; 1 << 20]).unwrap();
    assert_eq!(read(&path, 1).unwrap().len(), 1 << 20);
    write(&path, &vec![b' '; (1 << 20) + 1]).unwrap();
    assert!(read(&path, 1).unwrap_err().to_string().ends_with("big.ron: it is over the limit of 1 MiB"));
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let missing = read(&folder.path().join("gone.ron"), 1).unwrap_err().to_string();
    assert!(missing.ends_with("gone.ron: cannot read it: no such file or folder"), "{missing}");
    assert_eq!(read(folder.path(), 1).unwrap_err().cause, "cannot read it: it is a folder");
    assert_eq!(write(folder.path(), b"").unwrap_err().cause, "cannot write it: it is a folder");
}

#[test]
fn a_listing_is_sorted_and_skips_hidden_and_other_files() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["b.RON", "a.ron", "._a.ron", "notes.txt"] {
        write(&folder.path().join(name), b"").unwrap();
    }
    assert_eq!(list(folder.path(), "ron").unwrap(), ["a.ron", "b.RON"].map(|name| folder.path().join(name)));
    assert!(list(&folder.path().join("absent"), "ron").unwrap().is_empty());
}
