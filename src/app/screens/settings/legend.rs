//! Samples of the board's marks, drawn by the board's own code in the palette that is on.

use bevy_egui::egui::TextureHandle;

use crate::app::screens::prelude::*;
use crate::grid::{Feet, Map, Terrain};
use crate::present::paint::{
    self, AreaStyle, Colour, Diagram, Effect, Pixmap, Shade, Shape, TokenLook, Trail, Trimmings,
};

const SIDE: f32 = 30.0;
const ORIGIN: Square = Square::new(0, 0);

/// One square of floor, with a token on it or none.
#[derive(Clone)]
struct Sample(Option<TokenLook>, Vec<Shape>);

fn area(colour: Colour, style: AreaStyle) -> Sample {
    Sample(None, Mark::Area { squares: vec![ORIGIN], colour, style }.shapes(&default()))
}

fn marked(marks: &[Mark]) -> Sample {
    Sample(None, marks.iter().flat_map(|mark| mark.shapes(&default())).collect())
}

fn token(side: usize, trimmings: Trimmings) -> Sample {
    Sample(Some(TokenLook::stock("fighter", side)), Trimmings { side: 1.0, ..trimmings }.shapes())
}

/// Two kinds, one above the other.
fn trails(kinds: [Trail; 2]) -> Sample {
    let mark = |trail, y, end| {
        let points = vec![Point::new(0.1, y), Point::new(end, y)];
        Mark::Effect(Effect::Trail { trail, points, colour: palette::side(1) })
    };
    // A way stops short of its end, and a blow is an arc.
    let (down, end) = if kinds[0] == Trail::Walk { (0.0, 1.35) } else { (0.12, 1.1) };
    marked(&[mark(kinds[0], 0.25 + down, end), mark(kinds[1], 0.75 + down, end)])
}

fn pools() -> Trimmings {
    Trimmings { pools: vec![(0.6, palette::VITALITY), (1.0, palette::WOUNDS)], ..Default::default() }
}

fn areas() -> [(Sample, &'static str); 6] {
    [
        (area(palette::MOVEMENT, AreaStyle::Outlined), "Where you can go. From the inner part you can still attack."),
        (area(palette::REACH, AreaStyle::Outlined), "Your reach"),
        (area(palette::GUARDED, AreaStyle::Hatched), "Guarded: leaving it provokes"),
        (area(palette::THREAT, AreaStyle::Hatched), "A spell's squares"),
        (area(palette::MENACE, AreaStyle::Pips), "An enemy could get to you here next turn"),
        (area(palette::MENACE, AreaStyle::HollowPips), "Only a shot, a spell or a breath could"),
    ]
}

fn shade(shade: Shade) -> Sample {
    let ((fill, is_hatched), rim) = (shade.sample(palette::FLOOR), 3.0 / SIDE);
    let (min, max) = (Point::new(-rim, -rim), Point::new(1.0 + rim, 1.0 + rim));
    let mut shapes = vec![Shape::Rect { min, max, radius: 0.12, fill, stroke: paint::Stroke::NONE }];
    for along in (1..8).filter(|_| is_hatched).map(|step| step as f32 / 4.0) {
        let end = Point::new(along.min(1.0), (along - 1.0).max(0.0));
        let stroke = paint::Stroke::new(0.03, fill.lit(0.7));
        shapes.push(Shape::Line { points: vec![end, Point::new(end.y, end.x)], stroke, dash: None });
    }
    Sample(None, shapes)
}

fn light() -> [(Sample, &'static str); 9] {
    let badge =
        |glyph: &str, colour| token(1, Trimmings { badges: vec![(glyph.into(), colour)], ..Default::default() });
    [
        (shade(Shade::Bright), "Bright light. Point at a square for what its light does."),
        (shade(Shade::Shadowy), "Shadowy light"),
        (shade(Shade::Darkvision), "Dark, but one of yours can see there"),
        (shade(Shade::Dark), "Dark"),
        (shade(Shade::Remembered), "Out of sight"),
        (shade(Shade::Unknown), "Never seen"),
        (Sample(Some(Portrait::anonymous()), Vec::new()), "Something is here, heard or sensed but not seen"),
        (badge("lost", palette::DIM), "On a faint figure: where it was last known to be"),
        (badge("hide", palette::GOLD), "On a faint figure: hiding"),
    ]
}

pub fn marks(ui: &mut Ui) {
    let (footprint, middle) = (Footprint::single(ORIGIN), Point::new(0.5, 0.5));
    let points = vec![Point::new(0.1, 0.5), Point::new(0.9, 0.5)];
    let tile = |colour| marked(&[Mark::Tile { footprint, colour, label: "9%".into() }]);
    let badges = vec![("guard".into(), palette::GOLD)];
    let others = [
        (area(palette::MENACE, AreaStyle::Outlined), "Where the enemy pointed at can go and still attack"),
        (
            marked(&[Mark::Arrow { points: points.clone(), colour: palette::MENACE, dashed: true }]),
            "Its worst attack on you: the chance, and the dice",
        ),
        (marked(&[Mark::Arrow { points, colour: palette::GOLD, dashed: false }]), "A path that provokes, or a push"),
        (
            marked(&[Mark::Badge { at: middle, glyph: "attack".into(), colour: palette::WOUNDS }]),
            "An enemy would strike here",
        ),
        (marked(&[Mark::Ring { footprint, colour: palette::WHITE }]), "A target of the chosen action"),
        (tile(palette::GOLD), "The chance of landing here"),
        (tile(palette::PERIL), "The chance of falling here"),
        (trails([Trail::Walk, Trail::Push]), "Since you last acted: a walk, and a push"),
        (trails([Trail::Hit, Trail::Miss]), "Since you last acted: a hit, and a miss"),
        (token(0, pools()), "Its pools, as on its card"),
        (token(1, Trimmings { badges, ..Default::default() }), "A condition. The card names it."),
    ];
    let row = |ui: &mut Ui, meaning, sample: &mut dyn FnMut(&mut Ui)| {
        ui.horizontal(|ui| {
            sample(ui);
            ui.add(Label::new(theme::dim(meaning).color(theme::TEXT)).wrap());
        });
    };
    for (sample, meaning) in areas().into_iter().chain(others).chain(light()) {
        row(ui, meaning, &mut |ui| sample.clone().show(ui));
    }
    for (terrain, occupant, meaning) in PLACES {
        let id = Id::new((meaning, ui.pixels_per_point().to_bits()));
        let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let fresh = widgets::texture(ui.ctx(), &place(terrain, occupant, (SIDE + 6.0) * ui.pixels_per_point()));
            ui.data_mut(|data| data.insert_temp(id, fresh.clone()));
            fresh
        });
        row(ui, meaning, &mut |ui| {
            drop(ui.add(egui::Image::new((texture.id(), Vec2::splat(SIDE + 6.0))).corner_radius(4)))
        });
    }
}

/// A terrain, and the altitude of whoever is there with whether it is under water.
type Place = (Terrain, Option<(i32, bool)>, &'static str);

const PLACES: [Place; 6] = [
    (Terrain::Water, None, "Shallow water"),
    (Terrain::DeepWater, None, "Deep water"),
    (Terrain::DeepWater, Some((0, false)), "Swimming"),
    (Terrain::DeepWater, Some((0, true)), "Under water"),
    (Terrain::Floor, Some((10, false)), "Flying. Its shadow is on its square, and a label gives its altitude."),
    (Terrain::Floor, Some((-5, false)), "Burrowing"),
];

fn place(terrain: Terrain, occupant: Option<(i32, bool)>, pixels: f32) -> Pixmap {
    // A flier needs room beside its square.
    let side = if occupant.is_some_and(|(altitude, _)| altitude > 0) { 2 } else { 1 };
    let mut map = Map::new(side, side);
    map.squares().for_each(|square| map.set_terrain(square, terrain));
    let piece = |(altitude, is_under)| {
        let body = map.at_altitude(Square::new(0, side - 1).into(), Feet(altitude));
        Piece { is_under, ..Piece::new(TokenLook::stock("fighter", 0), body) }
    };
    let tokens = occupant.map(piece).into_iter().collect();
    Diagram { tokens, ..Diagram::new(&map) }.board(pixels as u32 / side as u32)
}

/// A row of all that the palette changes.
pub fn swatches(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let sides = (0..4).map(|side| token(side, pools()));
    sides.chain(areas().into_iter().take(4).map(|(sample, _)| sample)).for_each(|sample| sample.show(ui));
}

impl Sample {
    fn show(self, ui: &mut Ui) {
        let rect = widgets::space(ui, Vec2::splat(SIDE + 6.0));
        ui.painter().rect_filled(rect, 4, theme::colour(palette::FLOOR));
        if let Some(look) = &self.0 {
            widgets::token(ui.painter(), look, rect.center(), SIDE);
        }
        widgets::shapes(ui.painter(), rect.min + Vec2::splat(3.0), SIDE, self.1);
    }
}
