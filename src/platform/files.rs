//! The only module that touches the disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use super::clock::SystemTime;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: String,
}

impl FileError {
    fn new(path: &Path, verb: &str, error: &io::Error) -> Self {
        let cause = match error.kind() {
            _ if path.is_dir() && verb != "list" => "it is a folder".to_owned(),
            io::ErrorKind::NotFound => "no such file or folder".to_owned(),
            io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
            io::ErrorKind::NotADirectory => "one of its folders is a file".to_owned(),
            io::ErrorKind::StorageFull => "the disk is full".to_owned(),
            io::ErrorKind::QuotaExceeded => "your share of the disk is full".to_owned(),
            io::ErrorKind::FileTooLarge => "the system allows no file that large".to_owned(),
            io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
            _ => error.to_string(),
        };
        FileError { path: path.to_owned(), cause: format!("cannot {verb} it: {cause}") }
    }
}

/// Whether there is something to read there. A folder does not count, and a pipe does.
pub fn exists(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_dir())
}

/// Whether it is an ordinary file, which can be read again and again.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Whether both paths lead to one file that is there.
pub fn are_same(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// A whole file, or a refusal as soon as it proves longer than `limit_mib`.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, FileError> {
    let limit = limit_mib << 20;
    let failed = |error| FileError::new(path, "read", &error);
    let file = File::open(path).map_err(failed)?;
    let listed = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    if listed <= limit {
        // A pipe lists no length, so the read is bounded too.
        file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    }
    if listed.max(bytes.len() as u64) > limit {
        return Err(FileError { path: path.to_owned(), cause: format!("it is over the limit of {limit_mib} MiB") });
    }
    Ok(bytes)
}

/// How an ordinary file begins. Anything else has no head, since a pipe can be read only once.
pub fn head(path: &Path, length: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    file.and_then(|file| file.take(length).read_to_end(&mut bytes).ok()).map(|_| bytes).unwrap_or_default()
}

/// Whether it is a pipe or a device, which keeps nothing and can be read only once.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_dir() && !found.is_file())
}

/// Whether anything has that name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// Whether it is this program's own standard output, under a name such as `/dev/stdout`.
#[cfg(unix)]
pub fn is_standard_output(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    identity(path).is_some_and(|it| Some(it) == identity(Path::new("/dev/stdout")))
}

#[cfg(not(unix))]
pub fn is_standard_output(_: &Path) -> bool {
    false
}

/// Whether writing these bytes there would lose anything.
pub fn holds_other(path: &Path, bytes: &[u8]) -> bool {
    stamp(path).is_some_and(|(_, length)| length > 0 && (length != bytes.len() as u64 || head(path, length) != bytes))
}

/// Replaces the file in one step, so that a failure leaves the old one as it was. Makes its folder if need be.
/// A link is written through, a pipe or a device is written to, and a file keeps its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    const MOST_LINKS: usize = 40;
    let attempt = || {
        // The rename would fail too, but only after leaving its temporary file behind.
        if path.is_dir() {
            return Err(std::io::ErrorKind::IsADirectory.into());
        }
        if is_stream(path) {
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        // `canonicalize` cannot follow a link to a file that is yet to be made.
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let target = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).find(|it| !it.is_symlink());
        let target = target.ok_or_else(|| io::Error::other("its links lead round in a circle"))?;
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().map_err(|error| {
        let mut failure = FileError::new(path, "write", &error);
        failure.cause += if path.is_file() { "; the old file is unchanged" } else { "" };
        failure
    })
}

/// A name as part of a file's, which any system takes.
pub fn stem(name: &str) -> String {
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(40).collect();
    if stem.is_empty() { "unnamed".into() } else { stem }
}

/// The visible files in a folder that have this extension, by name. A folder that is not there has none.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, FileError> {
    let failed = |error| FileError::new(folder, "list", &error);
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(failed)?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry.map_err(failed)?;
        let (path, hidden) = (entry.path(), entry.file_name().as_encoded_bytes().starts_with(b"."));
        if !hidden && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) && path.is_file() {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// The file at a relative path from another's folder, unless links lead it out of that folder.
pub fn file_beside(file: &Path, relative: &str) -> Result<PathBuf, FileError> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let path = folder.join(relative);
    let real = |of: &Path| fs::canonicalize(of).map_err(|error| FileError::new(&path, "read", &error));
    let cause = match real(&path)?.starts_with(real(folder)?) {
        false => "it is a link that leads out of the encounter's folder",
        // Reading a pipe could wait for ever.
        true if !is_file(&path) => "it is not an ordinary file",
        true => return Ok(path),
    };
    Err(FileError { path, cause: cause.to_owned() })
}

/// The folders in a folder, by name. One that cannot be listed has none.
pub fn folders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    let mut folders: Vec<PathBuf> = folders.map(|entry| entry.path()).collect();
    folders.sort();
    folders
}

pub fn make_folder(folder: &Path) -> Result<(), FileError> {
    fs::create_dir_all(folder).map_err(|error| FileError::new(folder, "make", &error))
}

/// A file, or a folder with all that is in it. It need not be there.
pub fn remove(path: &Path) -> Result<(), FileError> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileError::new(path, "remove", &error)),
        _ => Ok(()),
    }
}

/// Renames a file that cannot be used, beside itself, and over no other. Gives its new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("broken-{number}")));
    let aside = names.find(|name| !is_taken(name)).expect("the numbers do not run out");
    fs::rename(path, &aside).map(|()| aside).map_err(|error| FileError::new(path, "rename", &error))
}

/// When a file was written, and its length.
pub type Stamp = (SystemTime, u64);

pub fn stamp(path: &Path) -> Option<Stamp> {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((found.modified().ok()?, found.len()))
}

/// Held until it is dropped, or until the program ends in any way.
pub struct Lock {
    _file: File,
}

/// Makes the file if need be. `None` if another holds the lock.
pub fn lock(path: &Path) -> Option<Lock> {
    make_folder(path.parent()?).ok()?;
    let file = File::options().create(true).write(true).truncate(false).open(path).ok()?;
    // Where the system has no locks, everybody gets one.
    (!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(Lock { _file: file })
}

/// Where the user's own files live: `FIVEFOOT_HOME`, or else the system's place for a program's data.
pub fn user_folder() -> Option<PathBuf> {
    home_or(ProjectDirs::data_dir)
}

/// `FIVEFOOT_HOME`, or else the system's place for a program's settings.
pub fn settings_folder() -> Option<PathBuf> {
    home_or(ProjectDirs::config_dir)
}

pub fn temporary_folder() -> PathBuf {
    std::env::temp_dir().join("fivefoot")
}

fn home_or(place: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    match std::env::var_os("FIVEFOOT_HOME") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => ProjectDirs::from("", "", "fivefoot").map(|folders| place(&folders).to_owned()),
    }
}
