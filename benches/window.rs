//! How long the window's frames take in a fight of 100 creatures on 64 x 64 squares, with every overlay on.
//!
//! `cargo bench --bench window`. It needs a display, which may be `xvfb-run`'s. Add `-- 300` for fewer frames.

use std::process::{Command, ExitCode};
use std::sync::Mutex;
use std::time::Instant;

use cpu_time::ThreadTime;

const LEVEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/crowd.ron");
const SETTINGS: &str = "(format: 1, scale: 100, volume: 0)";
const FRAMES: usize = 1500;
/// In milliseconds: the most that our own systems may take at the 99th percentile.
const TARGET: f64 = 4.0;
/// The parts of a frame that are not our own systems.
const BEVY: &str = "Bevy's systems";
const RENDERING: &str = "rendering";

/// A part of a frame, and the wall and thread CPU milliseconds at which it ended or that it took.
type Lap = (&'static str, [f64; 2]);

static LAPS: Mutex<Vec<Lap>> = Mutex::new(Vec::new());

/// The median, the 99th percentile and the most.
fn summary(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1])
}

/// Prints what the parts that `count` took together, and gives the 99th percentile of their CPU time.
fn row(label: &str, frames: &[&[Lap]], counts: impl Fn(&str) -> bool) -> f64 {
    let sum = |frame: &[Lap], clock: usize| frame.iter().filter(|lap| counts(lap.0)).map(|lap| lap.1[clock]).sum();
    let [wall, cpu] = [0, 1].map(|clock| summary(frames.iter().map(|frame| sum(frame, clock)).collect()));
    let columns: String = cpu.iter().chain(&wall).map(|time| format!("{time:9.2}")).collect();
    println!("{label:18}{columns}");
    cpu[1]
}

fn measure(frames: usize) -> ExitCode {
    let started = Instant::now();
    let rehearsed = fivefoot::rehearse(LEVEL, frames, move |part| {
        let times = [started.elapsed(), ThreadTime::now().as_duration()];
        LAPS.lock().unwrap().push((part, times.map(|time| time.as_secs_f64() * 1e3)));
    });
    match rehearsed {
        Ok(account) => println!("{account}"),
        Err(problem) => {
            eprintln!("{problem}");
            return ExitCode::FAILURE;
        }
    }
    let ends = LAPS.lock().unwrap();
    let took = |[before, lap]: &[Lap; 2]| (lap.0, [0, 1].map(|clock| lap.1[clock] - before.1[clock]));
    let laps: Vec<Lap> = ends.array_windows().map(took).collect();
    let frames: Vec<&[Lap]> = laps.split_inclusive(|lap| lap.0 == RENDERING).collect();
    let is_ours = |part: &str| part != BEVY && part != RENDERING;

    println!("{:18}{:>27}{:>27}", format!("{} frames", frames.len()), "thread CPU, ms", "wall, ms");
    println!("{:18}{}", "", "   median     99th     most".repeat(2));
    let ours = row("Our systems", &frames, is_ours);
    let mut shown = Vec::new();
    for &(name, _) in frames[0].iter().filter(|lap| is_ours(lap.0)) {
        if !shown.contains(&name) {
            row(&format!("  {name}"), &frames, |part| part == name);
            shown.push(name);
        }
    }
    row(BEVY, &frames, |part| part == BEVY);
    row("Rendering", &frames, |part| part == RENDERING);
    // An unoptimised build, as `cargo test --benches` makes, has no target to meet.
    if ours < TARGET || cfg!(debug_assertions) {
        return ExitCode::SUCCESS;
    }
    eprintln!("Our systems must take under {TARGET} ms of CPU time a frame at the 99th percentile.");
    ExitCode::FAILURE
}

/// It runs itself again in a folder of its own, so that it neither uses nor touches the player's settings and saves.
fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.iter().any(|argument| argument == "--in-its-folder") {
        return measure(arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(FRAMES).max(1));
    }
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), SETTINGS).unwrap();
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(arguments).arg("--in-its-folder").env("FIVEFOOT_HOME", home.path()).env_remove("FIVEFOOT_PROBE");
    if again.status().unwrap().success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
