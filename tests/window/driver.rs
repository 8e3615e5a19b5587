//! Runs the real program, works its mouse and keys with xdotool, and reads its probe.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(25);

/// There is one mouse.
static DISPLAY: Mutex<()> = Mutex::new(());

pub struct Game {
    process: Child,
    home: TempDir,
    window: String,
    _display: MutexGuard<'static, ()>,
}

impl Game {
    /// With `level` in the user's folder, in a window of 1280 x 720.
    pub fn open(level: &str, arguments: &[&str]) -> Game {
        let display = DISPLAY.lock().unwrap_or_else(PoisonError::into_inner);
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("levels")).unwrap();
        fs::write(home.path().join("levels/own.ron"), level).unwrap();
        let mut game = Game { process: spawn(&home, arguments), home, window: String::new(), _display: display };
        game.place_window();
        game
    }

    /// As after a crash, with the same user's folder.
    pub fn restart(&mut self, arguments: &[&str]) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        fs::remove_file(self.path("probe.json")).unwrap();
        self.process = spawn(&self.home, arguments);
        self.place_window();
    }

    fn place_window(&mut self) {
        self.wait("the window to open", |_| true);
        self.window = xdotool(&["search", "--sync", "--onlyvisible", "--pid", &self.process.id().to_string()]);
        let window = &self.window;
        xdotool(&["windowsize", window, "1280", "720", "windowmove", window, "0", "0"]);
        self.wait("the window to shrink", |state| state["window"] == json!([1280, 720]));
        xdotool(&["windowfocus", "--sync", &self.window]);
    }

    /// The probe's state, once the window is at rest and `holds` for it.
    #[track_caller]
    pub fn wait(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let (started, mut state) = (Instant::now(), Value::Null);
        while started.elapsed() < PATIENCE {
            if let Ok(text) = fs::read_to_string(self.home.path().join("probe.json")) {
                state = serde_json::from_str(&text).unwrap();
                if state["settled"] == true && holds(&state) {
                    return state;
                }
            }
            if let Some(status) = self.process.try_wait().unwrap() {
                panic!("the program ended ({status}) while waiting for {what}");
            }
            sleep(POLL);
        }
        panic!("gave up waiting for {what}: {state:#}");
    }

    #[track_caller]
    pub fn fight(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        self.wait(what, |state| state["fight"].is_object() && holds(&state["fight"]))["fight"].take()
    }

    #[track_caller]
    pub fn point_at(&mut self, x: f64, y: f64) -> Value {
        let (x, y) = (x.round(), y.round());
        xdotool(&["mousemove", "--window", &self.window, &x.to_string(), &y.to_string()]);
        self.wait("the cursor to arrive", |state| state["cursor"] == json!([x, y]))
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let state = self.wait(&format!("the button {label}"), |state| state["buttons"][label].is_array());
        let [x, y, width, height] = [0, 1, 2, 3].map(|part| state["buttons"][label][part].as_f64().unwrap());
        self.point_at(x + width / 2.0, y + height / 2.0);
        xdotool(&["click", "1"]);
    }

    /// Gives the state with the cursor there. Columns go up to Z.
    #[track_caller]
    pub fn hover(&mut self, square: &str) -> Value {
        let state = self.wait(&format!("{square} on the board"), |state| state["squares"][square].is_array());
        let [x, y] = [0, 1].map(|axis| state["squares"][square][axis].as_f64().unwrap());
        self.point_at(x, y)
    }

    /// At the figure that is at this altitude over the square.
    #[track_caller]
    pub fn hover_figure(&mut self, square: &str, altitude: i32) -> Value {
        let pixel = |state: &Value| {
            let is_it = |it: &&Value| it["at"] == square && it["altitude"].as_i64().unwrap_or(0) == i64::from(altitude);
            Some(state["figures"].as_array()?.iter().find(is_it)?["pixel"].clone())
        };
        let pixel = pixel(&self.wait(&format!("a figure over {square}"), |state| pixel(state).is_some())).unwrap();
        self.point_at(pixel[0].as_f64().unwrap(), pixel[1].as_f64().unwrap())
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        self.hover(from);
        xdotool(&["mousedown", "1"]);
        self.hover(to);
        xdotool(&["mouseup", "1"]);
    }

    /// In the user's folder.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.home.path().join(relative)
    }

    #[track_caller]
    pub fn click(&mut self, square: &str) {
        self.hover(square);
        xdotool(&["click", "1"]);
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // It may have ended by itself.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn spawn(home: &TempDir, arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_fivefoot"))
        .args(arguments)
        .current_dir(home.path())
        .env("FIVEFOOT_HOME", home.path())
        .env("FIVEFOOT_PROBE", home.path().join("probe.json"))
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .spawn()
        .unwrap()
}

/// Each key goes down and up with no pause, far quicker than a frame.
pub fn tap(keys: &[&str]) {
    xdotool(&[&["key", "--delay", "0"], keys].concat());
}

pub fn xdotool(arguments: &[&str]) -> String {
    let output = Command::new("xdotool").args(arguments).output().expect("xdotool is installed");
    assert!(output.status.success(), "xdotool {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}
