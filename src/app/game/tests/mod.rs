mod playback;
mod session;
