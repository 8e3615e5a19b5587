use crate::{exits, refuses, text};

#[test]
fn what_it_writes_passes_check_under_each_ruleset() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rolled.ron");
    let file = file.to_str().unwrap();
    for (rules, terrain) in [("d20", "caves"), ("undnd", "Forest"), ("fifth", "ruins")] {
        let report = text(&["generate", "--rules", rules, "--terrain", terrain, "--seed", "4", "-o", file, "--force"]);
        assert!(report.starts_with("An encounter: ") && report.contains("d10"), "{report}");
        assert_eq!(text(&["check", file]), "Checked 1 file: no errors, no warnings.\n");
    }
    refuses(&["generate", "--terrain", "road", "--party", file, "-o", file], &["replace the party's file"]);
}

#[test]
fn a_level_lends_its_first_side_and_monsters_can_be_named() {
    let order = ["generate", "--terrain", "hills", "--party", "giants-cliff", "--monsters", "Orc,orc", "--seed", "1"];
    let ron = text(&order);
    assert!(ron.contains("name: \"Veteran\"") && !ron.contains("giant"), "{ron}");
    assert_eq!((ron.matches("kind: \"orc\"").count(), &ron), (2, &text(&order)));
}

#[test]
fn slips_are_named() {
    refuses(&["generate", "--terrain", "road", "--party", "figther-4"], &["--party", "fighter-4"]);
    assert!(exits(2, &["generate", "--terrain", "forrest"]).1.contains("forest"));
}
