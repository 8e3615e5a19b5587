mod log;
mod manual;
mod search;
