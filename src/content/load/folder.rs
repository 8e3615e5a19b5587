//! The user's `content` folder. A file with a mistake is left out, and so are the kinds that it was to define.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::content::library::claims::Claims;
use crate::content::library::outline::outline;
use crate::content::mistakes::Severity;
use crate::content::read::content_file::content_files;
use crate::content::read::top::is_encounter;
use crate::content::syntax::source::LIMIT_MIB;
use crate::content::{Library, Mistakes, Source, printable};
use crate::platform::files;

pub struct Folder {
    /// The shipped kinds, and those of the sound files.
    pub library: Library,
    /// The name and the text of each sound file.
    pub texts: Vec<(String, String)>,
    pub broken: Vec<BrokenFile>,
}

pub struct BrokenFile {
    pub path: PathBuf,
    pub mistakes: Mistakes,
}

impl BrokenFile {
    fn first_error(&self) -> String {
        let first = self.mistakes.list.iter().find(|mistake| mistake.severity == Severity::Error);
        first.map_or_else(|| self.path.to_string_lossy().into_owned(), ToString::to_string)
    }
}

impl fmt::Display for BrokenFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a file of yours is left out until it is mended: {}", self.first_error())
    }
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

impl Folder {
    pub fn of_user() -> Folder {
        files::user_folder().map_or_else(Folder::empty, |home| Folder::read(&home.join("content")))
    }

    fn empty() -> Folder {
        Folder { library: Library::shipped().clone(), texts: Vec::new(), broken: Vec::new() }
    }

    pub(in crate::content) fn read(folder: &Path) -> Folder {
        let (mut read, mut barred, mut sound) = (Folder::empty(), Claims::default(), Vec::new());
        let paths = files::list(folder, "ron").unwrap_or_else(|error| {
            read.broken.push(BrokenFile { path: folder.to_owned(), mistakes: error.into() });
            Vec::new()
        });
        for path in paths {
            match Source::open(&path) {
                // An encounter kept beside the creatures that it uses defines nothing for others.
                Ok(source) if is_encounter(&source) => {}
                Ok(source) => sound.push((path, source)),
                Err(mistakes) => {
                    let bytes = files::head(&path, LIMIT_MIB << 20);
                    let text = encoding_rs::UTF_8.decode(&bytes).0.replace('\u{fffd}', "");
                    read.bar(BrokenFile { path, mistakes }, &text, &mut barred);
                }
            }
        }
        // Leaving a file out can break another that uses its kinds, so the rest are read again.
        loop {
            read.library = Library::shipped().clone();
            read.library.claims = barred.clone();
            let (paths, sources): (Vec<_>, Vec<_>) = std::mem::take(&mut sound).into_iter().unzip();
            content_files(&sources, &mut read.library);
            let known = read.broken.len();
            for (path, source) in paths.into_iter().zip(sources) {
                match source.verdict(Some(())) {
                    Ok(()) => sound.push((path, source)),
                    Err(mistakes) => read.bar(BrokenFile { path, mistakes }, source.text(), &mut barred),
                }
            }
            if read.broken.len() == known {
                break;
            }
        }
        let mut claims = Claims::default();
        for (path, source) in &sound {
            claims.add(&outline(source.text()), &name_of(path), None);
            read.texts.push((name_of(path), source.text().to_owned()));
        }
        claims.extend(barred);
        read.library.honour(claims);
        read
    }

    fn bar(&mut self, file: BrokenFile, text: &str, barred: &mut Claims) {
        let mut outline = outline(text);
        // Its name is all that there is to go by.
        if outline.lists.is_empty() {
            let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
            outline.lists.push(("creatures".into(), vec![stem.into_owned()]));
        }
        barred.add(&outline, &name_of(&file.path), Some(file.first_error()));
        self.broken.push(file);
    }

    /// The mistakes of all the broken files, as a terminal would show them.
    pub fn problem(&self) -> Option<String> {
        (!self.broken.is_empty()).then(|| self.broken.iter().map(|file| file.mistakes.render(false)).collect())
    }
}
