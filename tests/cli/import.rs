use std::fs;

use super::*;

const BLOCK: &str = "Marsh Hound
Medium Animal
Hit Dice: 2d8+2 (11 hp)
Initiative: +1
Speed: 40 ft. (8 squares), swim 20 ft.
Armor Class: 13 (+1 Dex, +2 natural), touch 11, flat-footed 12
Base Attack/Grapple: +1/+2
Attack: Bite +2 melee (1d6+1)
Saves: Fort +4, Ref +4, Will –1
Abilities: Str 12, Dex 13, Con 12, Int 2, Wis 9, Cha 6
";

/// A folder with these bytes in a file, the path of that file, and a path for the output.
fn folder_with(bytes: &[u8]) -> (tempfile::TempDir, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let [block, output] = ["block", "hound.ron"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&block, bytes).unwrap();
    (folder, block, output)
}

#[test]
fn an_imported_creature_can_be_shown() {
    let utf16: Vec<_> = format!("\u{feff}{BLOCK}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (_folder, block, output) = folder_with(&utf16);
    assert!(text(&["import", &block, "-o", &output]).contains("Medium animal"));
    let sheet = json(&["show", &output]);
    assert_eq!([&sheet["vitality"], &sheet["wounds"], &sheet["defense"]], [11, 12, 13]);
    assert_eq!(sheet["speeds"], serde_json::json!({ "land": 40, "swim": 20 }));
    assert_eq!(text(&["import", &block]), fs::read_to_string(&output).unwrap());
}

#[test]
fn a_dash_reads_standard_input() {
    let mut command = assert_cmd::Command::from_std(fivefoot(&["import", "-", "-o", "-"]));
    let output = command.write_stdin(BLOCK).assert().success().get_output().clone();
    assert!(String::from_utf8(output.stdout).unwrap().contains("kind: \"marsh-hound\""));
}

#[test]
fn a_failed_import_leaves_the_files_as_they_were() {
    let faulty = BLOCK.replace("Fort +4", "Fort");
    let (_folder, block, output) = folder_with(faulty.as_bytes());
    fs::write(&output, "kept").unwrap();
    refuses(&["import", &block, "-o", &output], &["block:9:1", "Saves"]);
    refuses(&["import", &block, "-o", &block], &["would replace"]);
    assert_eq!([output, block].map(|path| fs::read_to_string(path).unwrap()), ["kept", &faulty]);
}
