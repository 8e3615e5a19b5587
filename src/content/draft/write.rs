//! A draft as the keys of a file.

use super::data::Side;
use super::lists;
use crate::content::read::level::map::{Listed, Run};
use crate::content::syntax::write::Ron;
use crate::content::{
    Alignment, Axes, Background, Draft, Goal, Keys, Lamp, Light, Note, Options, Pixels, Rules, SideId, Stance,
};
use crate::grid::{Barrier, Feet, Map, Square, Zone};

#[derive(Clone, Copy)]
pub struct Manner<'a> {
    /// What the author listed stays, where it is still true.
    pub listed: &'a Listed,
    /// Then even an entry that a later one overrides stays.
    pub is_map_as_listed: bool,
    /// An ally of the first side need not name it, until another side comes first.
    pub names_first_side: bool,
    /// A side that was listed may be spelt otherwise by its creatures, so it stays listed when it moves down.
    pub lists_every_side: bool,
}

impl<'a> Manner<'a> {
    pub fn new(listed: &'a Listed) -> Self {
        Manner { listed, is_map_as_listed: false, names_first_side: true, lists_every_side: false }
    }
}

impl Draft {
    /// Defaults are left out.
    pub(super) fn tree(&self, manner: Manner) -> Ron {
        let (map, listed) = (&*self.map, manner.listed);
        let is_level = !listed.has_heights && map.squares().all(|square| map.level(square) == Feet(0));
        let height = |square| char::from_digit(map.level(square).squares() as u32, 36).unwrap_or('0');
        let (runs, depths) = match manner.is_map_as_listed {
            true => (listed.runs.clone(), listed.depths.clone()),
            false => (lists::runs(map, &listed.runs), lists::depths(map, &listed.depths)),
        };
        let (walls, doors): (Vec<Run>, _) = runs.into_iter().partition(|run| run.barrier == Barrier::Wall);
        let figures = self.figures.iter().map(|figure| figure.tree(&self.sides[usize::from(figure.side.0)].name));
        Ron::record([
            ("format", Some(Ron::bare(1))),
            ("name", Some(Ron::word(&self.name))),
            ("briefing", (!self.briefing.trim().is_empty()).then(|| Ron::prose(&self.briefing))),
            ("rules", Some(self.options.rules()).filter(|&rules| rules != Rules::D20).map(|it| Ron::text(it.key()))),
            ("options", options(&self.options).filled()),
            ("background", self.background.as_ref().map(background)),
            ("terrain", map.land.map(|land| Ron::text(land.key()))),
            ("map", Some(rows(map, |square| map.letter(square)))),
            ("heights", (!is_level).then(|| rows(map, height))),
            ("chasm_depth", (map.chasm_depth != Map::CHASM_DEPTH).then(|| Ron::bare(map.chasm_depth.0))),
            ("depths", Ron::List(depths.into_iter().map(depth).collect()).filled()),
            ("ceiling", map.ceiling.map(|feet| Ron::bare(feet.0))),
            ("walls", Ron::List(walls.iter().map(Ron::text).collect()).filled()),
            ("doors", Ron::List(doors.iter().map(Ron::text).collect()).filled()),
            ("light", Some(self.lighting.ambient).filter(|&it| it != Light::default()).map(|it| Ron::text(it.name()))),
            ("lights", Ron::List(self.lighting.lamps.iter().map(lamp).collect()).filled()),
            ("notes", Ron::List(self.notes.iter().map(note).collect()).filled()),
            ("axes", (self.axes != Axes::default()).then(|| axes(&self.axes))),
            ("sides", self.sides_tree(manner).filled()),
            ("goal", goal(&self.goal)),
            ("define", self.kinds_tree().filled()),
            ("creatures", Some(Ron::List(figures.collect()))),
        ])
    }

    pub(super) fn kinds_tree(&self) -> Ron {
        let list = |kinds: &[Keys]| Ron::List(kinds.iter().map(|it| Ron::Record(it.entries().collect())).collect());
        Ron::Record(self.kinds.iter().map(|(name, kinds)| (name.clone(), list(kinds))).collect())
    }

    /// No more are listed than before, so long as the creatures bring in the rest in the right order.
    fn sides_tree(&self, manner: Manner) -> Ron {
        let listed = manner.listed.sides.min(self.sides.len());
        let named = self.figures.iter().try_fold(listed, |known, figure| match usize::from(figure.side.0) {
            side if side > known => None,
            side => Some(known.max(side + 1)),
        });
        let is_implied = |(index, side): (usize, &Side)| match side.stance {
            Stance::Enemy if side.alignment == Alignment::default() => true,
            Stance::Enemy | Stance::Neutral => index < listed,
            Stance::Ally(friend) => index.max(friend.0.into()) < listed,
        };
        let is_enough = named == Some(self.sides.len()) && self.sides.iter().enumerate().all(is_implied);
        let sides = if is_enough && !manner.lists_every_side { &self.sides[..listed] } else { &self.sides };
        Ron::List(sides.iter().map(|side| self.side_tree(side, manner)).collect())
    }

    fn side_tree(&self, side: &Side, manner: Manner) -> Ron {
        let alignment = Some(self.axes.words(side.alignment)).filter(|words| !words.is_empty()).map(Ron::text);
        let (stance, of) = match side.stance {
            Stance::Enemy if alignment.is_none() => return Ron::text(&side.name),
            Stance::Enemy => (None, None),
            Stance::Neutral => (Some("neutral"), None),
            Stance::Ally(SideId(0)) if !manner.names_first_side => (Some("ally"), None),
            Stance::Ally(SideId(friend)) => (Some("ally"), Some(Ron::text(&self.sides[usize::from(friend)].name))),
        };
        let name = Some(Ron::text(&side.name));
        Ron::record([("name", name), ("stance", stance.map(Ron::text)), ("of", of), ("alignment", alignment)])
    }
}

fn rows(map: &Map, letter: impl Fn(Square) -> char) -> Ron {
    let row = |y| Ron::text((0..map.width()).map(|x| letter(Square::new(x, y))).collect::<String>());
    Ron::List((0..map.height()).map(row).collect())
}

fn axes(axes: &Axes) -> Ron {
    Ron::List(axes.0.iter().map(|poles| Ron::List(poles.iter().map(Ron::text).collect())).collect())
}

fn depth((zone, depth): (Zone, Feet)) -> Ron {
    Ron::record([("at", Some(Ron::text(zone))), ("feet", Some(Ron::bare(depth.0)))])
}

fn options(options: &Options) -> Ron {
    let values = options.offered().filter_map(|option| Some((option, options.get(option.key)?)));
    let changed = values.filter(|(option, value)| *value != option.values[0]);
    Ron::Record(changed.map(|(option, value)| (option.key.to_owned(), Ron::text(value))).collect())
}

fn background(background: &Background) -> Ron {
    let offset = |pixels: Pixels| (pixels != Pixels::default()).then(|| Ron::bare(pixels));
    Ron::record([
        ("picture", Some(Ron::text(background.picture()))),
        ("square", Some(Ron::bare(background.square()))),
        ("left", offset(background.offset.0)),
        ("top", offset(background.offset.1)),
    ])
}

fn lamp(lamp: &Lamp) -> Ron {
    Ron::record([("at", Some(Ron::text(lamp.at))), ("feet", Some(Ron::bare(lamp.feet.0)))])
}

fn note(note: &Note) -> Ron {
    let secret = note.secret.then(|| Ron::bare(true));
    Ron::record([("at", Some(Ron::text(note.at))), ("text", Some(Ron::prose(&note.text))), ("secret", secret)])
}

fn goal(goal: &Goal) -> Option<Ron> {
    let (key, value) = match goal {
        Goal::DefeatAll => return None,
        Goal::Defeat(name) => ("defeat", Ron::text(name)),
        Goal::Reach(zone) => ("reach", Ron::text(zone)),
        Goal::HoldOut(rounds) => ("hold_out", Ron::bare(rounds)),
    };
    Some(Ron::record([(key, Some(value))]))
}
