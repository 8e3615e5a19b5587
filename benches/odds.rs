//! How long one attack's exact odds take on one core, over pairs of shipped creatures at a wall and at a ledge.
//!
//! `cargo bench --no-default-features --bench odds`. Add `-- all` for samples of separate pools and full attacks.

use std::process::ExitCode;
use std::time::Instant;

use cpu_time::ThreadTime;
use fivefoot::Matchup;

/// In milliseconds: the most that the median and the 99th percentile of a single attack may take.
const TARGETS: [f64; 2] = [5.0, 50.0];

/// The median, the 99th percentile and the most.
fn summary(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1])
}

/// Prints the times of one family of matchups, and gives whether their CPU time is within the targets.
fn measure(health: &str, full: bool, one_in: usize) -> bool {
    let (mut wall, mut cpu, mut unexplored) = (Vec::new(), Vec::new(), Vec::new());
    let mut slowest = (0.0, String::new());
    for matchup in Matchup::all(health, full).step_by(one_in) {
        let started = (Instant::now(), ThreadTime::now());
        let left = matchup.solve();
        let spent = started.1.elapsed().as_secs_f64() * 1e3;
        wall.push(started.0.elapsed().as_secs_f64() * 1e3);
        cpu.push(spent);
        unexplored.extend((left > 0.0).then_some(left));
        if spent > slowest.0 {
            slowest = (spent, matchup.name);
        }
    }
    println!("{}, health={health}: {} matchups", if full { "Full attack" } else { "One attack" }, cpu.len());
    let (cpu, wall) = (summary(cpu), summary(wall));
    for (clock, [median, high, most]) in [("CPU ", cpu), ("wall", wall)] {
        println!("  {clock}  median {median:.2} ms   99th percentile {high:.1} ms   most {most:.1} ms");
    }
    println!("  slowest: {}", slowest.1);
    let worst = unexplored.iter().copied().fold(0.0, f64::max);
    println!("  out of budget: {}, leaving at most {:.3}% unexplored", unexplored.len(), worst * 100.0);
    cpu[0] <= TARGETS[0] && cpu[1] <= TARGETS[1] && unexplored.is_empty()
}

fn main() -> ExitCode {
    let within = measure("overflow", false, 1);
    if std::env::args().any(|argument| argument == "all") {
        measure("separate", false, 7);
        measure("overflow", true, 41);
    }
    // An unoptimised build, as `cargo test --benches` makes, has no target to meet.
    if within || cfg!(debug_assertions) {
        return ExitCode::SUCCESS;
    }
    eprintln!("One attack must be explored in full within {TARGETS:?} ms at the median and the 99th percentile.");
    ExitCode::FAILURE
}
