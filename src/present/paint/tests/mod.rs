mod angled;
mod backdrop;
mod palette;
mod pictures;
mod preview;
mod terrain;
mod text;
