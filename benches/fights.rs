//! How fast fights are simulated, and how well the opponents play. It fails if a target is missed.
//!
//! `cargo bench --no-default-features --bench fights`. Add `--` and any of `speed`, `crowds`, `memory`, `quick` and
//! `tactician` to run only those.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use cpu_time::ThreadTime;
use fivefoot::Bout;

const FOUR_A_SIDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/levels/four-a-side.ron");
const MIRRORS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mirrors");

/// On each mirror map. Each seed is fought twice, with the sides swapped.
const SEEDS: u64 = 85;

fn simulate(level: &Path, runs: u32, threads: u32) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fivefoot"));
    command.arg("simulate").arg(level).args(["--json", "--seed", "1", "--runs", &runs.to_string()]);
    command.args(["--threads", &threads.to_string()]).stderr(Stdio::null());
    command
}

/// The wall time of the whole command, and what it printed.
fn timed(level: &Path, runs: u32, threads: u32) -> (f64, Vec<u8>) {
    let started = Instant::now();
    let output = simulate(level, runs, threads).output().expect("the program starts");
    assert!(output.status.success(), "simulate failed on {}", level.display());
    (started.elapsed().as_secs_f64(), output.stdout)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn speed() -> bool {
    const RUNS: u32 = 20_000;
    let pairs: Vec<_> = (0..5).map(|_| [1, 2].map(|threads| timed(FOUR_A_SIDE.as_ref(), RUNS, threads))).collect();
    let [one, two] = [0, 1].map(|which| median(pairs.iter().map(|pair| f64::from(RUNS) / pair[which].0).collect()));
    let are_alike = pairs.iter().flatten().all(|(_, printed)| *printed == pairs[0][0].1);
    println!("Four a side: {one:.0} fights a second on one thread, {two:.0} on two ({:.2} times)", two / one);
    println!("  the results are {}", if are_alike { "identical" } else { "DIFFERENT" });
    one >= 3000.0 && two >= 1.8 * one && are_alike
}

/// The floor of four-a-side over and over, with orcs and hobgoblins at these columns and rows.
fn crowd(folder: &Path, name: &str, (width, height): (usize, usize), orcs: &[(usize, usize)], gap: usize) -> PathBuf {
    let text = fs::read_to_string(FOUR_A_SIDE).expect("the level is there");
    let rows: Vec<_> = text.lines().filter_map(|line| line.trim().strip_prefix("\"#")).map(str::as_bytes).collect();
    let letter = |x: usize, y: usize| match x == 0 || y == 0 || x == width - 1 || y == height - 1 {
        true => '#',
        false => char::from(rows[1 + (y - 1) % 10][(x - 1) % 18]),
    };
    let map: Vec<String> = (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect();
    let one = |kind: &str, x: usize, y: usize| {
        let column: String =
            (x >= 26).then(|| x / 26 - 1).into_iter().chain([x % 26]).map(|it| char::from(b'A' + it as u8)).collect();
        format!("(kind: {kind:?}, side: {kind:?}, at: \"{column}{}\"),", y + 1)
    };
    let creatures: String = orcs.iter().map(|&(x, y)| one("orc", x, y) + &one("hobgoblin", x + gap, y)).collect();
    let path = folder.join(format!("{name}.ron"));
    let text = format!("(format: 1, name: {name:?}, chasm_depth: 30, map: {map:?}, creatures: [{creatures}])");
    fs::write(&path, text).expect("the folder can be written to");
    path
}

fn open(level: &Path) -> Bout {
    Bout::open(&level.to_string_lossy()).expect("the level is sound")
}

/// In microseconds.
fn cost_of_a_turn(level: &Path, fights: u64) -> f64 {
    let (mut bout, mut turns) = (open(level), 0);
    let started = ThreadTime::now();
    for seed in 0..fights {
        bout.fight(&[], seed, || Duration::ZERO, |_, _| turns += 1).expect("it names no opponent");
    }
    started.elapsed().as_secs_f64() * 1e6 / f64::from(turns)
}

fn crowds() -> bool {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let ranks: Vec<_> = (9..29).flat_map(|y| [(2, y), (3, y)]).collect();
    let bands: Vec<_> = (0..10).flat_map(|tile| [3, 5, 6, 8].map(|y| (2 + tile % 4 * 18, y + tile / 4 * 10))).collect();
    let small = cost_of_a_turn(FOUR_A_SIDE.as_ref(), 10_000);
    println!("A turn costs {small:.1} microseconds in four a side");
    let levels = [("two armies", (63, 38), ranks, 58), ("ten skirmishes", (75, 32), bands, 15)];
    let holds = levels.map(|(name, size, orcs, gap)| {
        let large = cost_of_a_turn(&crowd(folder.path(), name, size, &orcs, gap), 300);
        println!("  {large:.1} ({:.1} times) with 80 creatures on 2,400 squares, as {name}", large / small);
        large <= 4.0 * small
    });
    holds == [true; 2]
}

/// In megabytes. Only Linux tells.
fn peak_memory(runs: u32) -> Option<f64> {
    let mut child = simulate(FOUR_A_SIDE.as_ref(), runs, 2).stdout(Stdio::null()).spawn().expect("the program starts");
    let (status, mut peak) = (format!("/proc/{}/status", child.id()), None);
    while child.try_wait().expect("it can be waited for").is_none() {
        let text = fs::read_to_string(&status).unwrap_or_default();
        let kilobytes =
            text.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak = kilobytes.map(|kilobytes: f64| kilobytes / 1000.0).or(peak);
        thread::sleep(Duration::from_millis(10));
    }
    peak
}

fn memory() -> bool {
    let Some((few, many)) = peak_memory(1000).zip(peak_memory(1_000_000)) else {
        println!("Memory is not measured on this system");
        return true;
    };
    println!("Memory at its peak: {few:.1} MB for a thousand fights, {many:.1} MB for a million");
    // The allocator's own leeway.
    many < 100.0 && many <= few + 1.0
}

/// The wins, losses and draws of `better`, and the milliseconds that each of its turns took.
fn mirror_match(level: &Path, better: &str, worse: &str) -> ([usize; 3], Vec<f64>) {
    let (mut bout, mut counts, mut turns) = (open(level), [0; 3], Vec::new());
    for (seed, side) in (0..SEEDS).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let opponents = if side == 0 { [better, worse] } else { [worse, better] };
        let note = |whose, spent: Duration| turns.extend((whose == side).then_some(spent.as_secs_f64() * 1e3));
        let winner = bout.fight(&opponents, seed, || ThreadTime::now().as_duration(), note);
        counts[winner.expect("the opponents exist").map_or(2, |winner| usize::from(winner != side))] += 1;
    }
    (counts, turns)
}

/// Whether `better` wins at least this share of the decided fights, with few draws and no long thinking.
fn mirror_matches(better: &str, worse: &str, share: f64) -> bool {
    let mut levels: Vec<_> = fs::read_dir(MIRRORS).expect("the maps are there").flatten().map(|it| it.path()).collect();
    levels.sort();
    println!("{better} against {worse}");
    let (mut all, mut all_turns) = ([0; 3], Vec::new());
    thread::scope(|scope| {
        let matches: Vec<_> = levels.iter().map(|level| scope.spawn(|| mirror_match(level, better, worse))).collect();
        for (level, played) in levels.iter().zip(matches) {
            let (counts, turns) = played.join().expect("the fights end");
            all = [0, 1, 2].map(|result| all[result] + counts[result]);
            all_turns.extend(&turns);
            report(&level.file_stem().unwrap_or_default().to_string_lossy(), counts, turns);
        }
    });
    let (won, slow) = report("all", all, all_turns);
    won >= share && 100 * all[2] < all.iter().sum() && slow < 200.0
}

/// Gives the share won, and the 95th percentile of the turns.
fn report(name: &str, [won, lost, drawn]: [usize; 3], mut turns: Vec<f64>) -> (f64, f64) {
    turns.sort_by(f64::total_cmp);
    let (share, slow) = (100.0 * won as f64 / (won + lost) as f64, turns[turns.len() * 95 / 100]);
    println!(
        "  {name:10} {share:5.1}%   won {won}, lost {lost}, drawn {drawn}   95th percentile of a turn {slow:.2} ms"
    );
    (share, slow)
}

fn main() -> ExitCode {
    let parts = [
        ("speed", speed as fn() -> bool),
        ("crowds", crowds),
        ("memory", memory),
        ("quick", || mirror_matches("quick", "brute", 60.0)),
        ("tactician", || mirror_matches("tactician", "brute", 70.0) & mirror_matches("tactician", "quick", 55.0)),
    ];
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name));
    let missed: Vec<_> = wanted.filter(|(_, measure)| !measure()).map(|(name, _)| name).collect();
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    println!("Targets missed: {}", missed.join(", "));
    ExitCode::FAILURE
}
