//! The shipped creatures against their stat blocks, and the shipped levels.

use super::*;

#[test]
fn every_shipped_level_is_free_of_errors_and_warnings() {
    assert_eq!(shipped_levels()[..3], ["bridge", "pike-line", "giants-cliff"]);
    for name in shipped_levels() {
        assert_eq!(check(name, Library::shipped()).to_string(), "");
        assert!(!Encounter::open(name, Library::shipped()).unwrap().briefing.is_empty());
    }
}
