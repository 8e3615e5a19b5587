//! Sparks, dust, spray, and the bursts of spells. Each kind has a shape of its own as well as its colours.

use super::air::{faded, scatter};
use crate::content::{ByRules, DamageType, EffectKind, Spell};
use crate::present::paint::palette::{GOLD, MAGIC, WHITE};
use crate::present::paint::{Colour, Point, Shape, Stroke};

/// What a spell looks and sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Fire,
    Cold,
    Lightning,
    Healing,
    Other,
}

impl Element {
    /// By the first of its effects that harms or heals.
    pub fn of(spell: &Spell) -> Self {
        let named = if let ByRules::Fifth(sheet) = &spell.sheet { Some(sheet.damage_type) } else { None };
        let element = spell.effects.iter().find_map(|effect| match effect.kind {
            EffectKind::Heal(_) | EffectKind::Repair(_) => Some(Element::Healing),
            EffectKind::Damage(_, energy) => Some(match (energy, named) {
                (Some(DamageType::Fire), _) | (_, Some(DamageType::Fire)) => Element::Fire,
                (Some(DamageType::Cold), _) | (_, Some(DamageType::Cold)) => Element::Cold,
                (Some(DamageType::Electricity), _) | (_, Some(DamageType::Electricity)) => Element::Lightning,
                _ => Element::Other,
            }),
            _ => None,
        });
        element.unwrap_or(Element::Other)
    }

    pub fn colour(self) -> Colour {
        Burst::Spell(self).look().colours[1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Sparks,
    Dust,
    Splash,
    Spell(Element),
}

#[derive(Clone, Copy)]
enum Speck {
    Streak,
    Puff,
    Flame,
    Shard,
    Fork,
    Cross,
    Star,
}

pub(super) struct Look {
    speck: Speck,
    count: u8,
    /// Of a speck, as a share of the burst's radius.
    size: f32,
    /// How far the specks drift up, likewise.
    drift: f32,
    /// At first, and at last.
    pub colours: [Colour; 2],
    seconds: f32,
}

impl Burst {
    pub(super) fn look(self) -> Look {
        let (speck, count, size, drift, colours, seconds) = match self {
            Burst::Sparks => (Speck::Streak, 8, 0.4, 0.0, [WHITE, GOLD], 0.24),
            Burst::Dust => {
                (Speck::Puff, 7, 0.26, 0.15, [0xd8ccb4, 0x9a8f7c].map(|it| Colour::hex(it).with_alpha(170)), 0.45)
            }
            Burst::Splash => (Speck::Puff, 11, 0.12, 0.8, [WHITE, Colour::hex(0x9fd4f5)], 0.55),
            Burst::Spell(Element::Fire) => (Speck::Flame, 7, 0.34, 0.9, [0xffe27a, 0xf0501e].map(Colour::hex), 0.65),
            Burst::Spell(Element::Cold) => (Speck::Shard, 8, 0.36, -0.15, [WHITE, Colour::hex(0x6cc8f5)], 0.6),
            Burst::Spell(Element::Lightning) => (Speck::Fork, 5, 0.6, 0.0, [WHITE, Colour::hex(0xffe94a)], 0.4),
            Burst::Spell(Element::Healing) => (Speck::Cross, 7, 0.2, 1.0, [0xeaffd8, 0x5fe08f].map(Colour::hex), 0.8),
            Burst::Spell(Element::Other) => (Speck::Star, 8, 0.26, 0.3, [Colour::hex(0xf3e9ff), MAGIC], 0.6),
        };
        Look { speck, count, size, drift, colours, seconds }
    }

    pub fn seconds(self) -> f32 {
        self.look().seconds
    }

    pub(super) fn shapes(self, centre: Point, radius: f32, share: f32) -> Vec<Shape> {
        let (look, salt, mut shapes) = (self.look(), centre.x * 0.37 + centre.y * 0.71, Vec::new());
        // They fly fast at first, and slow down.
        let flown = 1.0 - (1.0 - share).powi(3);
        for index in 0..look.count {
            let (way, chance) = (Point::heading(f32::from(index) / f32::from(look.count) + salt), scatter(index, salt));
            let out = Point::new(way.x, way.y * 0.7) * (radius * (0.15 + flown * (0.35 + 0.5 * chance)));
            let at = (centre + out).offset(0.0, -look.drift * radius * share * (1.4 - chance));
            look.speck(
                at,
                way,
                radius * look.size * (1.2 - 0.4 * chance),
                (share * (0.8 + chance)).min(1.0),
                &mut shapes,
            );
        }
        shapes
    }
}

impl Look {
    /// It points `way`, and changes colour, shrinks and fades as its `age` goes from 0 to 1.
    pub fn speck(&self, at: Point, way: Point, size: f32, age: f32, shapes: &mut Vec<Shape>) {
        let fill = faded(self.colours[0].mix(self.colours[1], (age * 2.0).min(1.0)), 2.5 * (1.0 - age));
        let size = size * (1.0 - 0.5 * age);
        let diamond = |way: Point, width: f32| {
            let (along, across) = (way * size, way.across() * (size * width));
            Shape::Polygon {
                points: vec![at + along, at + across, at - along, at - across],
                fill,
                stroke: Stroke::NONE,
            }
        };
        let upright = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
        match self.speck {
            Speck::Streak => shapes.push(diamond(way, 0.16)),
            Speck::Puff => shapes.push(Shape::Circle { centre: at, radius: size, fill, stroke: Stroke::NONE }),
            Speck::Flame => {
                let belly = (0..=6_u8).map(|step| at + Point::heading(f32::from(step) / 9.0 - 1.0 / 12.0) * size);
                let points = belly.chain([at.offset(way.x * size * 0.5, -2.5 * size)]).collect();
                shapes.push(Shape::Polygon { points, fill, stroke: Stroke::NONE });
            }
            Speck::Shard => shapes.push(diamond(way, 0.36)),
            Speck::Star => shapes.extend(upright.map(|way| diamond(way, 0.3))),
            Speck::Cross => {
                shapes.extend(
                    upright.map(|way| Shape::line(at - way * size, at + way * size, Stroke::new(size * 0.65, fill))),
                );
            }
            Speck::Fork => {
                let bends = [(-1.0, 0.0), (-0.15, 0.3), (0.15, -0.3), (1.0, 0.0)];
                let points = bends.map(|(along, aside)| at + (way * along + way.across() * aside) * size).into();
                shapes.push(Shape::Line { points, stroke: Stroke::new(0.05, fill), dash: None });
            }
        }
    }
}
