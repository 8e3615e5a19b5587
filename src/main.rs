//! The `fivefoot` program.

fn main() -> std::process::ExitCode {
    fivefoot::main()
}
