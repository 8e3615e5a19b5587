//! The battlefield: what each square is made of, how high it is, and what stands on the edges between squares.

use std::num::NonZeroU16;
use std::sync::OnceLock;

use super::cache::FootprintCache;
use super::light::LineCache;
use super::{Barrier, Diagonals, Direction, Door, Edge, Feet, Grounds, Land, Patch, Square, Terrain, Zone};

/// The most squares along either side of a map.
pub const MAX_SIDE: i16 = 256;

impl Door {
    /// The cell that keeps it, and its bit among that cell's secrets.
    fn slot(self) -> (Square, u8) {
        match self {
            Door::In(square) => (square, 1),
            Door::On(Edge::NorthOf(square)) => (square, 2),
            Door::On(Edge::WestOf(square)) => (square, 4),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cell {
    terrain: Terrain,
    /// In squares above the lowest ground.
    level: u8,
    north: Option<Barrier>,
    west: Option<Barrier>,
    secrets: u8,
    /// In feet, of a chasm that has a depth of its own.
    depth: Option<NonZeroU16>,
    /// Of the patches over it, at any height.
    grounds: Grounds,
}

#[derive(Clone, Debug)]
pub struct Map {
    width: i16,
    height: i16,
    /// One column and one row more than the map, to hold its east and south edges.
    cells: Vec<Cell>,
    /// How far below height 0 the floor of a chasm lies, unless it has a depth of its own.
    pub chasm_depth: Feet,
    /// Above height 0. `None` is open sky.
    pub ceiling: Option<Feet>,
    /// The ruleset decides this.
    pub diagonals: Diagonals,
    /// The country that it is painted as, which no rule reads. `None` is plain stone.
    pub land: Option<Land>,
    pub(super) patches: Vec<Patch>,
    /// The walls, whole and thin, that those have taken away.
    gaps: Vec<Door>,
    /// Of them all.
    pub(super) grounds: Grounds,
    pub(super) caches: Caches,
}

/// Any change to the map voids it all.
#[derive(Debug, Default)]
pub(super) struct Caches {
    pub steps: FootprintCache,
    pub runways: FootprintCache,
    pub lines: LineCache,
    pub columns: FootprintCache,
    pub opened: OnceLock<Option<Box<Map>>>,
    pub breached: [OnceLock<Box<Map>>; 2],
}

impl Clone for Caches {
    // A map is copied in order to change it.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.chasm_depth, self.ceiling, self.diagonals, self.land, &self.cells)
            == (other.width, other.chasm_depth, other.ceiling, other.diagonals, other.land, &other.cells)
            && self.patches == other.patches
    }
}

impl Eq for Map {}

impl Map {
    pub const CHASM_DEPTH: Feet = Feet(50);
    pub const MAX_DEPTH: Feet = Feet(10_000);
    /// A shut door's other letter.
    pub const SECRET_DOOR: char = '?';

    /// Level floor. The sides are clamped to between 1 and [`MAX_SIDE`].
    pub fn new(width: i16, height: i16) -> Self {
        let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        let cells = vec![Cell::default(); (width as usize + 1) * (height as usize + 1)];
        let (diagonals, patches, grounds, caches) = Default::default();
        Map {
            width,
            height,
            cells,
            chasm_depth: Map::CHASM_DEPTH,
            ceiling: None,
            diagonals,
            land: None,
            patches,
            gaps: Vec::new(),
            grounds,
            caches,
        }
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn contains(&self, square: Square) -> bool {
        // What is below zero comes out too big.
        (square.x as u16) < self.width as u16 && (square.y as u16) < self.height as u16
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Square::new(x, y)))
    }

    /// How many squares it has.
    pub fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The place of one of its squares among [`Map::squares`].
    pub fn index(&self, square: Square) -> usize {
        square.y as usize * self.width as usize + square.x as usize
    }

    fn cell_index(&self, square: Square) -> Option<usize> {
        (square.x as u16 <= self.width as u16 && square.y as u16 <= self.height as u16)
            .then(|| square.y as usize * (self.width as usize + 1) + square.x as usize)
    }

    fn cell(&self, square: Square) -> &Cell {
        const BEYOND: &Cell = &Cell {
            terrain: Terrain::Floor,
            level: 0,
            north: None,
            west: None,
            secrets: 0,
            depth: None,
            grounds: Grounds::NONE,
        };
        // A row that is off the map comes out past the last cell.
        let (x, y, width) =
            (usize::from(square.x as u16), usize::from(square.y as u16), usize::from(self.width as u16));
        self.cells.get(y * (width + 1) + x).filter(|_| x <= width).unwrap_or(BEYOND)
    }

    fn edit(&mut self, square: Square, change: impl FnOnce(&mut Cell)) {
        if let Some(index) = self.cell_index(square) {
            change(&mut self.cells[index]);
            self.caches = Caches::default();
        }
    }

    /// Beyond the map is floor that nobody may enter: it hides nothing and hurts nobody.
    pub fn terrain(&self, square: Square) -> Terrain {
        self.cell(square).terrain
    }

    /// Whether its terrain or a patch bars the way.
    pub fn is_solid(&self, square: Square) -> bool {
        let cell = self.cell(square);
        cell.terrain.is_solid() || cell.grounds.meets(Grounds::BARS)
    }

    pub(super) fn grounds_over(&self, square: Square) -> Grounds {
        self.cell(square).grounds
    }

    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    pub fn set_patches(&mut self, patches: Vec<Patch>) {
        self.cells.iter_mut().for_each(|cell| cell.grounds = Grounds::NONE);
        for (square, grounds) in patches.iter().flat_map(|it| it.squares.iter().map(|&square| (square, it.grounds))) {
            if let Some(cell) = self.cell_index(square).map(|index| &mut self.cells[index]) {
                cell.grounds = cell.grounds.and(grounds);
            }
        }
        self.grounds = patches.iter().fold(Grounds::NONE, |all, it| all.and(it.grounds));
        std::mem::take(&mut self.gaps).into_iter().for_each(|gap| self.set_wall(gap, true));
        for patch in patches.iter().filter(|it| it.grounds.has(super::Ground::Open)) {
            for &square in patch.squares.iter() {
                let edges =
                    [(Edge::WestOf(square), square.offset(-1, 0)), (Edge::NorthOf(square), square.offset(0, -1))];
                let thin =
                    edges.into_iter().filter(|it| patch.covers(it.1) && self.barrier(it.0) == Some(Barrier::Wall));
                let whole = (self.terrain(square) == Terrain::Wall).then_some(Door::In(square));
                for gap in Vec::from_iter(thin.map(|it| Door::On(it.0)).chain(whole)) {
                    self.set_wall(gap, false);
                    self.gaps.push(gap);
                }
            }
        }
        (self.patches, self.caches) = (patches, Caches::default());
    }

    fn set_wall(&mut self, place: Door, stands: bool) {
        match place {
            Door::In(square) => self.set_terrain(square, if stands { Terrain::Wall } else { Terrain::Floor }),
            Door::On(edge) => self.set_barrier(edge, stands.then_some(Barrier::Wall)),
        }
    }

    pub fn set_terrain(&mut self, square: Square, terrain: Terrain) {
        if self.contains(square) {
            self.edit(square, |cell| {
                (cell.terrain, cell.depth) = (terrain, cell.depth.filter(|_| terrain == Terrain::Chasm));
            });
            self.keep_secret(Door::In(square));
        }
    }

    /// The square's letter in an encounter's map.
    pub fn letter(&self, square: Square) -> char {
        match self.terrain(square) {
            Terrain::Door if self.is_secret(Door::In(square)) => Map::SECRET_DOOR,
            terrain => Terrain::LEGEND[terrain as usize].1,
        }
    }

    /// The height of the ground. A chasm's is its floor's, below zero.
    pub fn ground(&self, square: Square) -> Feet {
        let cell = self.cell(square);
        if cell.terrain == Terrain::Chasm {
            return Feet(-cell.depth.map_or(self.chasm_depth.0, |depth| depth.get().into()));
        }
        Feet::from_squares(cell.level.into())
    }

    /// The height that the square was given, which a chasm hides.
    pub fn level(&self, square: Square) -> Feet {
        Feet::from_squares(self.cell(square).level.into())
    }

    pub fn own_depth(&self, square: Square) -> Option<Feet> {
        self.cell(square).depth.map(|depth| Feet(depth.get().into()))
    }

    /// Gives a chasm's square a depth of its own. Other terrain has none.
    pub fn set_depth(&mut self, square: Square, depth: Feet) {
        if self.terrain(square) == Terrain::Chasm {
            self.edit(square, |cell| cell.depth = NonZeroU16::new(depth.clamp(Feet::SQUARE, Map::MAX_DEPTH).0 as u16));
        }
    }

    /// Sets the height in whole squares, from 0 to 175 ft.
    pub fn set_ground(&mut self, square: Square, height: Feet) {
        if self.contains(square) {
            self.edit(square, |cell| cell.level = height.squares().clamp(0, 35) as u8);
        }
    }

    pub fn barrier(&self, edge: Edge) -> Option<Barrier> {
        match edge {
            Edge::NorthOf(square) => self.cell(square).north,
            Edge::WestOf(square) => self.cell(square).west,
        }
    }

    pub fn set_barrier(&mut self, edge: Edge, barrier: Option<Barrier>) {
        match edge {
            Edge::NorthOf(square) => self.edit(square, |cell| cell.north = barrier),
            Edge::WestOf(square) => self.edit(square, |cell| cell.west = barrier),
        }
        self.keep_secret(Door::On(edge));
    }

    /// A secret door plays as any other. Only pictures tell them apart.
    pub fn is_secret(&self, door: Door) -> bool {
        let (square, bit) = door.slot();
        self.cell(square).secrets & bit != 0
    }

    /// Only a shut door can be secret, and opening it gives it away.
    pub fn set_secret(&mut self, door: Door, secret: bool) {
        let ((square, bit), secret) = (door.slot(), secret && self.is_open(door) == Some(false));
        self.edit(square, |cell| cell.secrets = if secret { cell.secrets | bit } else { cell.secrets & !bit });
    }

    fn keep_secret(&mut self, door: Door) {
        if self.is_secret(door) {
            self.set_secret(door, true);
        }
    }

    /// As the players see it: each secret door is a wall.
    pub fn without_secrets(&self) -> Map {
        let mut map = self.clone();
        for square in self.squares().filter(|&square| self.is_secret(Door::In(square))) {
            map.set_terrain(square, Terrain::Wall);
        }
        for edge in self.zone().edges().filter(|&edge| self.is_secret(Door::On(edge))) {
            map.set_barrier(edge, Some(Barrier::Wall));
        }
        map
    }

    /// The squares between two corners that differ in another map of the same size, each with its north and west edges.
    pub fn differences(&self, other: &Map, min: Square, max: Square) -> Vec<Square> {
        let (left, right, mut squares) = (min.x.max(0), max.x.min(self.width), Vec::new());
        for y in min.y.max(0)..=max.y.min(self.height) {
            let start = y as usize * (self.width as usize + 1);
            let row = start + left as usize..=start + right as usize;
            let (ours, theirs) = (&self.cells[row.clone()], &other.cells[row]);
            let is_deeper = |cell: &Cell| cell.terrain == Terrain::Chasm && self.chasm_depth != other.chasm_depth;
            if self.land != other.land {
                squares.extend((left..=right).map(|x| Square::new(x, y)));
            } else if ours != theirs || self.chasm_depth != other.chasm_depth {
                let pairs = (left..).zip(ours.iter().zip(theirs));
                squares.extend(pairs.filter(|(_, (a, b))| a != b || is_deeper(a)).map(|(x, _)| Square::new(x, y)));
            }
        }
        squares
    }

    /// Makes a square like one of another map, edges apart.
    pub fn copy_square(&mut self, square: Square, other: &Map, like: Square) {
        if self.contains(square) {
            let Cell { terrain, level, depth, .. } = *other.cell(like);
            self.edit(square, |cell| *cell = Cell { terrain, level, depth, ..*cell });
            self.set_secret(Door::In(square), other.is_secret(Door::In(like)));
        }
    }

    pub fn copy_edge(&mut self, edge: Edge, other: &Map, like: Edge) {
        self.set_barrier(edge, other.barrier(like));
        self.set_secret(Door::On(edge), other.is_secret(Door::On(like)));
    }

    /// Whether a thin wall or a shut door parts two squares that share a side.
    pub fn is_parted(&self, a: Square, b: Square) -> bool {
        matches!(self.barrier(Edge::between(a, b)), Some(Barrier::Wall | Barrier::Door))
    }

    /// All of it.
    pub fn zone(&self) -> Zone {
        Zone::new(Square::new(0, 0), Square::new(self.width() - 1, self.height() - 1))
    }

    /// The squares of one terrain and height that join this one. Whatever is on an edge holds the fill back.
    pub fn flood(&self, from: Square) -> Vec<Square> {
        let make = |square| (self.terrain(square), self.ground(square));
        let mut found: Vec<_> = self.contains(from).then_some(from).into_iter().collect();
        let mut seen = rustc_hash::FxHashSet::from_iter([from]);
        let mut done = 0;
        while let Some(&square) = found.get(done) {
            done += 1;
            for side in Direction::STRAIGHT {
                let (next, barrier) = (square.toward(side), Edge::beside(square, side).and_then(|it| self.barrier(it)));
                if self.contains(next) && barrier.is_none() && make(next) == make(from) && seen.insert(next) {
                    found.push(next);
                }
            }
        }
        found
    }
}
