//! The examples that close each command's `--help`.

use clap::Command;

use super::arguments::shipped_list;

/// The arguments, and what they do. The first word says whose help it is in.
pub const EXAMPLES: &[(&str, &str)] = &[
    ("play bridge", "A shipped level"),
    ("play crypt.ron --real-dice", "Your own level, with your own dice"),
    ("lab giants-cliff", "Try blows on that level's map"),
    ("edit", "A blank map"),
    ("edit bridge", "A copy of a shipped level"),
    ("run bridge --seed 1 --brief", "One fight, without its dice"),
    ("run fever-road --policy rest", "A whole expedition"),
    ("simulate bridge --runs 5000", "Who wins, and how often"),
    ("simulate bridge --compare health=overflow,separate", "What a rule option changes"),
    ("odds crypt.ron B2 Grak --png blow.png", "The creature on B2 attacks Grak"),
    ("odds crypt.ron Grak --move H3 --guard B2", "Grak walks past a guard"),
    ("reach crypt.ron Grak", "The squares that Grak threatens"),
    ("sight crypt.ron Grak", "What Grak sees, and whom it perceives"),
    ("show", "The kinds of creature"),
    ("show hill-giant", "One sheet, with its arithmetic"),
    ("bestiary --rating 3-5 --type undead", "Monsters for a crypt"),
    ("bestiary spectre wraith --trial 200", "How each fares against a party of its rating"),
    ("check crypt.ron my-monsters.ron", "All their mistakes at once"),
    ("generate --terrain ruins --party fighter-4,rogue-4 -o ruins.ron", "Rolled monsters"),
    ("import crypt.dd2vtt -o crypt.ron", "A map"),
    ("import troll.txt -o troll.ron", "A stat block"),
    ("export bridge -o bridge.pdf", "To print, at an inch a square"),
    ("completions bash >> ~/.bash_completion", "Bash"),
    ("completions fish > ~/.config/fish/completions/fivefoot.fish", "Fish"),
    ("completions powershell >> $PROFILE", "PowerShell"),
];

const FIRST_STEPS: &str = "New here? Run fivefoot alone to play. `fivefoot COMMAND --help` ends with examples.";

pub fn added_to(program: Command) -> Command {
    program.after_help(format!("{}\n\n{FIRST_STEPS}", shipped_list())).mut_subcommands(|command| {
        let own = EXAMPLES.iter().filter(|(line, _)| line.split(' ').next() == Some(command.get_name()));
        let width = own.clone().map(|(line, _)| line.len()).max().unwrap_or(0);
        let lines: String = own.map(|(line, does)| format!("\n  fivefoot {line:width$}  # {does}")).collect();
        command.after_help(format!("Examples:{lines}"))
    })
}
