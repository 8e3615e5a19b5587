//! The map in our own format, under a key that other tools pass over. Lines alone cannot say that a chasm or a cliff
//! stops a step but not a look.

use super::file::File;
use super::outline::{portals, walls};
use crate::content::Draft;
use crate::formats::maps::plan::Plan;
use crate::grid::Map;

/// Whether the file is our own export, with its walls and doors as we wrote them. If so, the plan gets its map.
pub fn restore(file: &File, plan: &mut Plan) -> bool {
    let Some(text) = &file.fivefoot else { return false };
    let is_unchanged = |map: &Map| {
        (map.width(), map.height()) == (plan.map.width(), plan.map.height())
            && walls(map) == file.line_of_sight
            && portals(map) == file.portals
            && file.objects_line_of_sight.is_empty()
    };
    let Some(draft) = Draft::read("", text).ok().filter(|draft| is_unchanged(draft.map())) else {
        plan.report.push("It has changed since Fivefoot wrote it, so only its walls and doors are read.".into());
        return false;
    };
    (plan.map, plan.name) = (Map::clone(draft.map()), draft.name);
    true
}
