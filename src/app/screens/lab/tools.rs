//! What the pointer does on the Lab's board.

use super::scenario::{Role, Scenario};
use super::state::{Lab, Stroke, Tool};
use crate::app::screens::prelude::*;
use crate::content::Placement;
use crate::grid::{Compass, Feet, Map, Terrain};

pub fn apply(mut lab: ResMut<Lab>, mut pointer: ResMut<Pointer>, controls: Controls) {
    let lab = &mut *lab;
    if let Some(slot) = (0..Tool::ALL.len()).find(|&slot| controls.just_pressed(&Control::Slot(slot as u8))) {
        lab.tool = Tool::ALL[slot].0;
    }
    if controls.just_pressed(&Control::Back) {
        (lab.tool, lab.sample) = (Tool::Move, None);
    }
    let square = pointer.square();
    let under = lab.scenario.pointed_at(&pointer);
    if pointer.lift != 0 {
        let flies = |&index: &usize| lab.scenario.encounter.creatures[index].creature.speeds.fly > Feet(0);
        let [attacker, target] = lab.scenario.roles;
        let index = [target, attacker].into_iter().find(flies).unwrap_or(target);
        let wanted = lab.scenario.encounter.creatures[index].start.altitude + Feet::from_squares(pointer.lift);
        lab.notice = lab.scenario.set_altitude(index, wanted).err().unwrap_or_default().into();
    }
    if pointer.backed_out {
        match under.filter(|_| lab.tool == Tool::Move) {
            Some(index) => lab.scenario.assign(Role::Attacker, index),
            None => lab.tool = Tool::Move,
        }
    }
    if let Some(square) = square.filter(|_| pointer.pressed) {
        (lab.sample, lab.original, lab.notice) = (None, None, String::new());
        lab.stroke = begin(lab, square, under);
    }
    pointer.captured = lab.stroke.is_some();

    let done = match (&mut lab.stroke, square) {
        (Some(Stroke::Carry { index, hold, moved }), Some(square)) => {
            let (here, to) = (lab.scenario.footprint(*index), square.offset(-hold.0, -hold.1));
            *moved |= to != here.at;
            if lab.scenario.has_room(lab.scenario.moved(*index, to), Some(*index)) {
                lab.scenario.encounter.creatures[*index].at = to;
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
                    result = result.and(lab.scenario.change_map(|map| paint(map, tool, square, lower)));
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
        && index != lab.scenario.index(Role::Attacker)
    {
        lab.scenario.assign(Role::Target, index);
    }
}

fn begin(lab: &mut Lab, square: Square, under: Option<usize>) -> Option<Stroke> {
    let done = match (lab.tool, under) {
        (Tool::Move, None) => Ok(()),
        (Tool::Move, Some(index)) => {
            let at = lab.scenario.footprint(index).at;
            return Some(Stroke::Carry { index, hold: (square.x - at.x, square.y - at.y), moved: false });
        }
        (Tool::Add, _) => add(&mut lab.scenario, square),
        (Tool::Erase, Some(index)) => lab.scenario.remove(index),
        _ => return Some(Stroke::Paint(Vec::new())),
    };
    lab.notice = done.err().unwrap_or_default().into();
    None
}

fn add(scenario: &mut Scenario, at: Square) -> Result<(), &'static str> {
    let target = scenario.index(Role::Target);
    if !scenario.has_room(scenario.moved(target, at), None) {
        return Err("There is no room for it there.");
    }
    scenario.add(Placement { at, ..scenario.encounter.creatures[target].clone() });
    Ok(())
}

fn paint(map: &mut Map, tool: Tool, square: Square, lower: bool) {
    let terrain = match tool {
        Tool::Wall => Terrain::Wall,
        Tool::Drop => Terrain::Chasm,
        Tool::Water => Terrain::DeepWater,
        _ => Terrain::Floor,
    };
    map.set_terrain(square, terrain);
    match tool {
        Tool::Ledge => map.set_ground(square, map.ground(square) + Feet::SQUARE * if lower { -1 } else { 1 }),
        Tool::Erase => map.set_ground(square, Feet(0)),
        _ => {}
    }
}
