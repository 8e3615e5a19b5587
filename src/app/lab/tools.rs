//! What the pointer does on the Lab's board.

use bevy::prelude::*;

use super::Lab;
use super::bench::{Bench, Role};
use crate::app::board::Pointer;
use crate::app::input::{Control, Controls};
use crate::content::Placement;
use crate::grid::{Compass, Feet, Map, Square, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Wall,
    Ledge,
    Drop,
    Add,
    Erase,
}

impl Tool {
    /// With its name, its glyph and what it does.
    pub const ALL: [(Tool, &str, &str, &str); 6] = [
        (
            Tool::Move,
            "Move",
            "pointer",
            "Drag a creature. Click one to make it the target; right-click for the attacker.",
        ),
        (Tool::Wall, "Wall", "wall", "Click or drag to put down walls."),
        (Tool::Ledge, "Ledge", "ledge", "Click or drag to raise the ground by 5 ft. Hold Shift to lower it."),
        (Tool::Drop, "Drop", "fall", "Click or drag to open a chasm."),
        (Tool::Add, "Add", "plus", "Click to put down another creature like the target."),
        (Tool::Erase, "Erase", "trash", "Click a creature to remove it, or drag over the map for level floor."),
    ];
}

/// What the button that is held down is doing.
pub enum Stroke {
    /// `hold` is from the creature's top-left square to the one that it was picked up by.
    Carry { index: usize, hold: (i16, i16), moved: bool },
    /// The squares done so far, so that none is raised twice.
    Paint(Vec<Square>),
}

pub fn apply(mut lab: ResMut<Lab>, mut pointer: ResMut<Pointer>, controls: Controls) {
    let lab = &mut *lab;
    if let Some(slot) = (0..Tool::ALL.len()).find(|&slot| controls.just_pressed(&Control::Slot(slot as u8))) {
        lab.tool = Tool::ALL[slot].0;
    }
    if controls.just_pressed(&Control::Back) {
        (lab.tool, lab.sample) = (Tool::Move, None);
    }
    let square = pointer.square();
    let under = square.and_then(|square| lab.bench.creature_at(square));
    if pointer.backed_out {
        match under.filter(|_| lab.tool == Tool::Move) {
            Some(index) => lab.bench.cast(Role::Attacker, index),
            None => lab.tool = Tool::Move,
        }
    }
    if let Some(square) = square.filter(|_| pointer.pressed) {
        (lab.sample, lab.notice) = (None, String::new());
        lab.stroke = begin(lab, square, under);
    }
    pointer.captured = lab.stroke.is_some();

    let done = match (&mut lab.stroke, square) {
        (Some(Stroke::Carry { index, hold, moved }), Some(square)) => {
            let (here, to) = (lab.bench.footprint(*index), square.offset(-hold.0, -hold.1));
            *moved |= to != here.at;
            if lab.bench.has_room(here.moved_to(to), Some(*index)) {
                lab.bench.encounter.creatures[*index].at = to;
            }
            Ok(())
        }
        (Some(Stroke::Paint(done)), Some(square)) if !done.contains(&square) => {
            // A quick hand skips squares between frames.
            let from = done.last().copied().unwrap_or(square);
            let mut line = Compass::default().straight_line(from, square, |_, _| true).unwrap_or_default();
            line.push(square);
            let (tool, lower) = (lab.tool, controls.pressed(&Control::Extend));
            let mut result = Ok(());
            for square in line {
                if !done.contains(&square) {
                    done.push(square);
                    result = result.and(lab.bench.landscape(|map| paint(map, tool, square, lower)));
                }
            }
            result
        }
        _ => Ok(()),
    };
    if let Err(why) = done {
        lab.notice = why.into();
    }
    if let Some(Stroke::Carry { index, moved: false, .. }) = lab.stroke.take_if(|_| !pointer.held)
        && index != lab.bench.index(Role::Attacker)
    {
        lab.bench.cast(Role::Target, index);
    }
}

fn begin(lab: &mut Lab, square: Square, under: Option<usize>) -> Option<Stroke> {
    let done = match (lab.tool, under) {
        (Tool::Move, None) => Ok(()),
        (Tool::Move, Some(index)) => {
            let at = lab.bench.footprint(index).at;
            return Some(Stroke::Carry { index, hold: (square.x - at.x, square.y - at.y), moved: false });
        }
        (Tool::Add, _) => add(&mut lab.bench, square),
        (Tool::Erase, Some(index)) => lab.bench.remove(index),
        _ => return Some(Stroke::Paint(Vec::new())),
    };
    lab.notice = done.err().unwrap_or_default().into();
    None
}

fn add(bench: &mut Bench, at: Square) -> Result<(), &'static str> {
    let target = bench.index(Role::Target);
    if !bench.has_room(bench.footprint(target).moved_to(at), None) {
        return Err("There is no room for it there.");
    }
    bench.add(Placement { at, ..bench.encounter.creatures[target].clone() });
    Ok(())
}

fn paint(map: &mut Map, tool: Tool, square: Square, lower: bool) {
    let terrain = match tool {
        Tool::Wall => Terrain::Wall,
        Tool::Drop => Terrain::Chasm,
        _ => Terrain::Floor,
    };
    map.set_terrain(square, terrain);
    match tool {
        Tool::Ledge => map.set_ground(square, map.ground(square) + Feet::SQUARE * if lower { -1 } else { 1 }),
        Tool::Erase => map.set_ground(square, Feet(0)),
        _ => {}
    }
}
