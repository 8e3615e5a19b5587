mod background;
mod board;
mod input;
mod settings;
mod widgets;
