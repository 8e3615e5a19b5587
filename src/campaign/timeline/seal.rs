//! The checksum that tells a save which was damaged or edited from one that the rules have outgrown.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

const KEY: &str = "checksum";

/// A struct as JSON, with a last key that vouches for the rest.
pub fn seal(contents: &impl Serialize) -> Value {
    let mut sealed = serde_json::to_value(contents).expect("a save is plain data");
    sealed.as_object_mut().and_then(|keys| keys.shift_remove(KEY));
    sealed[KEY] = checksum(&sealed).into();
    sealed
}

/// The JSON of a save whose format is `newest` or an earlier one. The error is a whole sentence but for its capital.
pub fn parse(bytes: &[u8], newest: u64) -> Result<Value, String> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let unreadable =
        |error: serde_json::Error| if error.is_eof() { damaged("it is cut short") } else { damaged(error) };
    let sealed: Value = serde_json::from_slice(bytes).map_err(unreadable)?;
    match sealed["format"].as_u64() {
        None | Some(0) => Err(damaged("its format is not a number from 1 up")),
        Some(format) if format > newest => {
            Err(format!("format {format} is from a newer Fivefoot; this version reads format {newest}"))
        }
        Some(_) => Ok(sealed),
    }
}

pub fn damaged(cause: impl std::fmt::Display) -> String {
    format!("this save is damaged: {cause}")
}

pub fn is_sealed(value: &Value) -> bool {
    value.get(KEY).is_some()
}

/// The error says what is wrong.
pub fn unseal<T: DeserializeOwned>(mut sealed: Value) -> Result<T, String> {
    let stated = sealed.as_object_mut().and_then(|keys| keys.shift_remove(KEY)).ok_or("it has no checksum")?;
    if stated != checksum(&sealed) {
        return Err("it has been changed since it was saved, and its checksum no longer matches".into());
    }
    serde_json::from_value(sealed).map_err(|error| error.to_string())
}

/// Of the JSON without spaces, so that indenting it or changing its line breaks does no harm.
fn checksum(contents: &Value) -> String {
    format!("{:08x}", crc32fast::hash(contents.to_string().as_bytes()))
}
