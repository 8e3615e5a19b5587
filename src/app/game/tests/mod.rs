mod motion;
mod playback;
mod session;
mod watcher;
