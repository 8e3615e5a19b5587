//! A write that goes wrong leaves the old file whole. Every file is written by the one function that these reach.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Output;

use super::*;

const OLD: &str = "the old file";
const PROGRAM: &str = env!("CARGO_BIN_EXE_fivefoot");
const NOBODY: u32 = 65534;

/// Has the program write a picture of several kilobytes over an old file, and checks that the old one is still there.
fn write_over(mut program: Command, folder: &Path, prepare: impl FnOnce()) -> (Output, String) {
    fs::write(folder.join("map.png"), OLD).unwrap();
    prepare();
    program.args(["export", "bridge", "-o", "map.png", "--square", "8", "--force"]).current_dir(folder);
    let output = program.env("FIVEFOOT_HOME", folder).output().unwrap();
    assert_eq!(fs::read_to_string(folder.join("map.png")).unwrap(), OLD);
    let said = String::from_utf8_lossy(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
    (output, said)
}

/// Files may hold one block. Writing past that kills the program, unless the signal is trapped.
fn with_little_room(trap: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{trap} ulimit -c 0; ulimit -f 1; exec \"$0\" \"$@\""), PROGRAM]);
    shell
}

#[test]
fn being_killed_in_the_middle_of_a_write_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (output, said) = write_over(with_little_room(""), folder.path(), || ());
    assert!(output.status.signal().is_some(), "{said}");
}

#[test]
fn running_out_of_room_leaves_the_old_file_alone_in_its_folder_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let (output, said) = write_over(with_little_room("trap '' XFSZ;"), folder.path(), || ());
    assert!(
        output.status.code() == Some(1) && said.contains("map.png") && said.contains("no file that large"),
        "{said}"
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_folder_leaves_the_old_file_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = Command::new(PROGRAM);
    // Nothing is read-only to root, and nobody else may be able to reach root's build.
    if folder.path().metadata().unwrap().uid() == 0 {
        let copy = folder.path().join("fivefoot");
        assert!(Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap().success());
        program = Command::new(copy);
        program.uid(NOBODY);
    }
    let allow = |mode| fs::set_permissions(folder.path(), Permissions::from_mode(mode)).unwrap();
    let (output, said) = write_over(program, folder.path(), || allow(0o555));
    allow(0o755);
    assert!(
        output.status.code() == Some(1) && said.contains("map.png") && said.contains("permission denied"),
        "{said}"
    );
}

const GENERATE: [&str; 8] = ["generate", "--terrain", "road", "--monsters", "orc", "--seed", "1", "-o"];

#[test]
fn a_link_is_written_through_and_a_file_keeps_its_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let [link, real] = ["link.ron", "real.ron"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("real.ron", &link).unwrap();
    let command = [&GENERATE[..], &[link.to_str().unwrap()]].concat();
    text(&command);
    let written = fs::read(&real).unwrap();
    fs::write(&real, OLD).unwrap();
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    refuses(&command, &["--force"]);
    text(&[&command[..], &["--force"]].concat());
    assert!(link.is_symlink() && fs::read(&real).unwrap() == written);
    assert_eq!(real.metadata().unwrap().mode() & 0o777, 0o640);
    fs::remove_file(&real).unwrap();
    std::os::unix::fs::symlink("link.ron", &real).unwrap();
    refuses(&command, &["link.ron", "circle"]);
}

#[test]
fn a_pipe_stays_a_pipe_and_gets_only_the_file() {
    let to = |path: &str| text(&[&GENERATE[..], &[path]].concat());
    let (folder, ron) = (tempfile::tempdir().unwrap(), to("-"));
    let [pipe, link] = ["pipe", "out"].map(|name| folder.path().join(name));
    // By way of a link, so that a fault here could not harm the real one.
    std::os::unix::fs::symlink("/dev/stdout", &link).unwrap();
    assert_eq!(to(link.to_str().unwrap()), ron);
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let name = pipe.to_str().unwrap().to_owned();
    let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
    to(&name);
    assert!(!Path::new(&name).is_file());
    assert_eq!(reader.join().unwrap(), ron);
}
