mod angled;
mod backdrop;
mod effects;
mod palette;
mod pictures;
mod preview;
mod terrain;
mod text;
