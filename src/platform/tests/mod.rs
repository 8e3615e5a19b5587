mod files;
#[cfg(feature = "gui")]
mod speaker;
mod work;
