//! All that a creature's pictures depend on.

use std::sync::Arc;

use super::assemble::{Gear, plan};
use super::parts::find;
use crate::battle::{Fighter, Outfit};
use crate::content::{Appearance, ArmorWeight, ByRules, Creature, Grip, PictureFile, Placement, Size, Weapon};

/// Cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TokenLook {
    pub side: usize,
    /// The number after its name, which tells it from its twins.
    pub number: Option<u16>,
    pub flies: bool,
    pub(super) figure: Arc<Appearance>,
    pub(super) gear: Gear,
    /// Shown in place of the figure, if it can be read.
    pub(super) picture: Option<Arc<PictureFile>>,
    size: Size,
}

impl TokenLook {
    /// As it would start a fight.
    pub fn of_creature(creature: &Creature, side: usize) -> Self {
        TokenLook::new(Outfit::at_first(creature), creature.size, side)
    }

    pub fn of_placement(placed: &Placement) -> Self {
        TokenLook { number: number(&placed.name), ..TokenLook::of_creature(&placed.creature, placed.side.0.into()) }
    }

    /// In the shape that it has just now, with what it has in hand.
    pub fn of(who: Fighter) -> Self {
        if !who.is_here() {
            return TokenLook::of_placement(who.placement());
        }
        let look = TokenLook::new(who.rules().outfit(who), who.size(), who.side().0.into());
        TokenLook { number: number(who.name()), ..look }
    }

    /// A stock figure of Medium size, with nothing in hand. One that there is not is a question mark.
    pub fn stock(name: &str, side: usize) -> Self {
        let figure = Appearance::stock(name).or_else(|| Appearance::stock("unknown")).unwrap_or_default();
        TokenLook {
            side,
            number: None,
            flies: false,
            figure: Arc::new(figure),
            gear: Gear::default(),
            picture: None,
            size: Size::Medium,
        }
    }

    fn new(Outfit { body, weapon, second, has_shield }: Outfit, size: Size, side: usize) -> Self {
        let shield = has_shield.then(|| shield(body)).flatten();
        let gear = Gear { armor: armor(body), shield, weapon: weapon.and_then(held), second: second.and_then(held) };
        let picture = body.token.as_ref().and_then(|token| token.file.clone());
        let flies = body.speeds.fly.0 > 0;
        TokenLook { side, number: None, flies, figure: body.appearance.clone(), gear, picture, size }
    }

    /// How tall it stands, in units, on a footprint so many squares across. A raised weapon may reach higher.
    pub fn height(&self, side: f32) -> f32 {
        plan(&self.figure).height * self.scale(side)
    }

    /// Whether it is longer than it is tall, as a wolf is.
    pub fn is_long(&self) -> bool {
        plan(&self.figure).is_long
    }

    /// Units to each of its drawing's. A long beast grows with its footprint, and a tall one less, to hide less.
    pub(super) fn scale(&self, side: f32) -> f32 {
        let small = [0.3, 0.37, 0.48, 0.75].get(self.size as usize).unwrap_or(&1.0);
        small * side.powf(if plan(&self.figure).is_long { 0.88 } else { 0.73 }) / 100.0
    }
}

fn number(name: &str) -> Option<u16> {
    name.rsplit_once(' ').filter(|(_, last)| last.bytes().all(|it| it.is_ascii_digit()))?.1.parse().ok()
}

/// By its kind if that has a drawing, and otherwise by its glyph.
fn held(weapon: &Weapon) -> Option<&'static str> {
    let names = [&weapon.kind, &weapon.glyph].into_iter().filter(|_| !matches!(weapon.grip, Grip::Natural { .. }));
    names.filter_map(|name| find("weapon", name)).map(|entry| entry.text.name).next()
}

fn armor(creature: &Creature) -> Option<&'static str> {
    let (kind, weight) = match &creature.sheet {
        ByRules::D20(sheet) => sheet.armor.as_ref().map(|armor| (&armor.kind, armor.weight))?,
        ByRules::Undnd(sheet) => sheet.armor.as_ref().map(|armor| (&armor.kind, armor.bulk()))?,
        // These rules have only an armor class, so the figure says what gives it.
        ByRules::Fifth(_) => return None,
    };
    Some(drawn(kind, "armor").unwrap_or(match weight {
        ArmorWeight::Light => "leather",
        ArmorWeight::Medium => "chainmail",
        ArmorWeight::Heavy => "full-plate",
    }))
}

fn shield(creature: &Creature) -> Option<&'static str> {
    match &creature.sheet {
        ByRules::D20(sheet) => sheet.shield.as_ref().map(|it| drawn(&it.kind, "shield").unwrap_or("round-shield")),
        _ if creature.appearance.plan == "small" => Some("round-shield"),
        _ => Some("heavy-steel-shield"),
    }
}

fn drawn(kind: &str, slot: &str) -> Option<&'static str> {
    find("extra", kind).filter(|entry| entry.text.slot == slot).map(|entry| entry.text.name)
}
