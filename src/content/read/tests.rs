//! The reader, as someone who types files meets it.
