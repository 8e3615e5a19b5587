//! The words for the zones on a square.

use crate::battle::{Area, Battle};
use crate::content::Occasion;
use crate::grid::{Ground, Square};

/// For each, its name and how long it has left, and then what it does.
pub fn zones_at(battle: &Battle, square: Square) -> Vec<String> {
    let Some(anyone) = battle.fighters().next() else { return Vec::new() };
    let lines = |area: &Area| {
        let left = match area.until.map(|until| until.saturating_sub(battle.clock().round)) {
            Some(0) => ", ending this round".to_owned(),
            Some(left) => format!(", for {left} more round{}", if left == 1 { "" } else { "s" }),
            None => String::new(),
        };
        let grounds = Ground::ALL.into_iter().filter(|&it| area.patch.grounds.has(it)).map(meaning);
        let abilities = [
            (Occasion::Near, "It works on whoever enters it or starts a turn in it."),
            (Occasion::Always, "It works on all within it."),
            (Occasion::TurnStarts, "It acts as its maker's turn starts."),
            (Occasion::TurnEnds, "It acts as its maker's turn ends."),
        ];
        let abilities = abilities.into_iter().filter(|it| !area.bearing(anyone, it.0).is_empty()).map(|it| it.1);
        let name = format!("{square} · {}{left}", area.name(anyone));
        let dent = area.dents.iter().find(|it| it.0 == square).map_or(0, |it| it.1);
        let strength = crate::rules::places::breaking::wall(anyone, area);
        let strength = strength.map(|(_, points)| format!("{} damage breaks it here.", points - dent));
        Vec::from_iter([name].into_iter().chain(grounds.chain(abilities).map(str::to_owned)).chain(strength))
    };
    battle.areas().iter().filter(|area| area.patch.covers(square)).flat_map(lines).collect()
}

fn meaning(ground: Ground) -> &'static str {
    match ground {
        Ground::Difficult | Ground::Web | Ground::Mud => "The ground is difficult.",
        Ground::Fog => "Nobody sees through it.",
        Ground::Dark => "It is magical darkness.",
        Ground::Light => "It is brightly lit.",
        Ground::Dim => "It is dimly lit.",
        Ground::Cover => "It gives cover.",
        Ground::Shelter => "Those within see out, and nobody sees in.",
        Ground::Silent => "Nothing is heard, and no spell is cast.",
        Ground::Locked => "The door is held shut.",
        Ground::Open => "No wall stands here.",
        Ground::Solid => "It is a wall.",
        Ground::Clear => "It is a wall that can be seen through.",
        Ground::Windy => "No missile gets through.",
    }
}
