//! After any edits, saving and opening gives the same draft, with every comment.

use super::*;
use crate::dice::Generator;

const TEXTS: [&str; 6] = ["Orcs", "heroes", "a \"b\" \\ c", "// no /* comment", "Große 巨人), (", "militia"];
const VALUES: [&str; 5] = ["12", "None", r#"["club", /* new */ "spear"] // gone"#, "(str: 3)", "Some(\"x\")"];

fn edit(draft: &mut Draft, chance: &mut Generator) {
    let mut square = || Square::new(chance.below(11) as i16 - 1, chance.below(7) as i16 - 1);
    let (a, b, c) = (square(), square(), square());
    let (area, text, index) = (Zone::new(a, b), TEXTS[chance.below(6)], chance.below(4));
    let (feet, side, other) = (Feet(5 * chance.below(5) as i32), SideId(chance.below(4) as u16), SideId(index as u16));
    let (terrain, flag) = (Terrain::LEGEND[chance.below(Terrain::LEGEND.len())].0, chance.below(2) == 0);
    let key = ["name", "hit_points", "weapons", "future-key"][chance.below(4)];
    let barrier = [None, Some(Barrier::Wall), Some(Barrier::Door), Some(Barrier::OpenDoor)][index];
    match chance.below(28) {
        0 => draft.paint(Brush::Terrain(terrain), area.outline()),
        1 => {
            draft.paint([Brush::SecretDoor, Brush::Height(feet), Brush::Raise(feet), Brush::Erase][index], a.line_to(b))
        }
        2 => draft.paint(Brush::Depth(feet), area.squares()),
        3 => draft.paint(Brush::Terrain(terrain), draft.map().flood(a)),
        4 => area.edges().take(4 + index).for_each(|edge| draft.set_edge(edge, barrier, flag)),
        5 => draft.set_edge(Edge::WestOf(a), barrier, flag),
        6 => draft.set_note(Note { at: a, text: format!("{text}\n\u{7}").repeat(9 * index), secret: flag }),
        7 => draft.cut(area).into_iter().for_each(|clip| draft.paste(&clip, c)),
        8 => draft.copy(area).into_iter().for_each(|clip| draft.paste(&clip, c)),
        9 => draft.mirror(area, if flag { Mirror::LeftRight } else { Mirror::TopBottom }, Library::shipped()),
        10 => drop(draft.resize(Direction::STRAIGHT[index], c.y - 2)),
        11 => {
            let side = draft.side(text);
            draft.add_creature(Figure::new("orc", side, a));
        }
        12 => draft.edit_creature(index, |figure| (figure.at, figure.side) = (a, side)),
        13 => draft.remove_creature(index),
        14 => draft.set_override(index, key, flag.then_some(VALUES[chance.below(5)])).unwrap(),
        15 => draft.set_stance(side, [Stance::Enemy, Stance::Neutral, Stance::Ally(other)][chance.below(3)]),
        16 => draft.swap_sides(side, other),
        17 if flag => draft.remove_side(side),
        17 => draft.rename_side(side, text),
        18 => draft
            .set_goal([Goal::DefeatAll, Goal::Defeat(text.into()), Goal::Reach(area), Goal::HoldOut(3)][index].clone()),
        19 if flag => draft.undefine("chief"),
        19 => draft.define(text, &draft.creatures().first().map(|figure| figure.keys.clone()).unwrap_or_default()),
        20 => (draft.name, draft.briefing) = (text.into(), vec![text; 20 * index].join(" ")),
        21 => draft.options.set("health", if flag { "separate" } else { "overflow" }).unwrap(),
        22 => draft.set_chasm_depth(feet * 5),
        23 => draft.set_ceiling(flag.then_some(feet * 5)),
        24 => draft.lighting.ambient = Light::ALL[index % 3],
        25 => draft.set_lamp([a, at("B1")][index % 2], flag.then_some(feet)),
        26 => draft.move_lamp(at("E4"), a),
        _ => {
            draft.background =
                Background::new(text, (Pixels::new(0.125), Pixels::new(a.x.into())), Pixels::new(9.0)).ok()
        }
    }
}

#[test]
fn saving_and_opening_keeps_everything() {
    for seed in 0..150 {
        let mut chance = Generator::new(seed);
        let is_typed = seed % 3 > 0;
        let mut draft = if is_typed { odd() } else { Draft::new("Blank", Map::new(9, 5)) };
        for _ in 0..6 {
            (0..=chance.below(4)).for_each(|_| edit(&mut draft, &mut chance));
            let (text, again) = (draft.to_ron(), reopened(&draft));
            assert!(
                again == draft,
                "seed {seed} wrote\n{text}\nfor\n{}",
                Draft { origin: Origin::default(), ..draft }.to_ron()
            );
            assert_eq!(again.to_ron(), text, "seed {seed}");
            let lost = (1..=22).find(|number| is_typed && text.matches(&format!(" c{number:02}")).count() == 0);
            assert_eq!(lost, None, "seed {seed} wrote\n{text}");
            if chance.below(2) == 0 {
                draft = again;
            }
        }
    }
}
