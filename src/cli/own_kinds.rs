//! What the commands say about the user's own content. It goes to standard error, so that JSON and CSV stay whole.

use super::failure;
use crate::content::{Folder, Library, OwnKinds};

/// With the user's sound files, and a word about each of the others.
pub fn library() -> Library {
    let folder = Folder::of_user();
    folder.broken.iter().for_each(failure::warn);
    folder.library
}

pub fn tell(kinds: &OwnKinds) {
    kinds.sentence().iter().for_each(|sentence| failure::tell(&format!("{sentence}\n")));
}
