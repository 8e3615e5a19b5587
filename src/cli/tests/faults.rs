use std::path::Path;

use crate::cli::trials::ALL;

#[test]
fn files_that_once_crashed_a_reader_no_longer_do() {
    for (reader, trial) in ALL {
        for case in std::fs::read_dir(Path::new("tests/faults").join(reader)).into_iter().flatten() {
            let path = case.unwrap().path();
            let bytes = std::fs::read(&path).unwrap();
            assert!(std::panic::catch_unwind(|| trial(&bytes)).is_ok(), "{}", path.display());
        }
    }
}
