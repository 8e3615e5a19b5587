//! Something of a library's that may be read only when it is first wanted.

use std::sync::{Arc, OnceLock};

use crate::content::Rules;

#[derive(Debug)]
pub enum Lazy<T> {
    Read(Arc<T>),
    Unread { rules: Rules, ron: Box<str>, reader: fn(Rules, &str) -> T, read: OnceLock<Arc<T>> },
}

impl<T: Default> Default for Lazy<T> {
    fn default() -> Self {
        Lazy::Read(Arc::default())
    }
}

impl<T> Lazy<T> {
    pub fn get(&self) -> &Arc<T> {
        match self {
            Lazy::Read(it) => it,
            // Reading one reads others, so no lock is held meanwhile. If two threads both read it, the first is kept.
            Lazy::Unread { rules, ron, reader, read } => read.get().unwrap_or_else(|| {
                let it = Arc::new(reader(*rules, ron));
                read.get_or_init(|| it)
            }),
        }
    }
}
