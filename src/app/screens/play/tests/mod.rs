mod layout;
mod threats;
