//! The menu's pictures of maps, painted a few to a frame and kept at the size that they are shown.

use std::collections::BTreeMap;

use bevy_egui::egui::TextureHandle;

use crate::app::background::Background;
use crate::app::screens::prelude::*;
use crate::battle::{Awareness, Battle, CreatureId, Illumination};
use crate::content::{self, Encounter, SideId};
use crate::present::paint::{self, Backdrop, Diagram, Look, Lookout, Pixmap, Shading};
use crate::rules;

const PAINTED_IN_A_FRAME: u8 = 3;

struct Picture {
    of: Encounter,
    pixels: u32,
    has_backdrop: bool,
    texture: TextureHandle,
}

#[derive(Default)]
pub struct Pictures {
    /// By the place where each is shown.
    kept: BTreeMap<String, Picture>,
    painted: u8,
    wanted: Option<content::Background>,
    backdrop: Background<content::Background, Option<Backdrop>>,
}

impl Pictures {
    /// Only the chosen level's background is read, since each can take hundreds of megabytes.
    pub fn begin_frame(&mut self, chosen: Option<&Encounter>, wake: &mut Wake) {
        (self.painted, self.wanted) = (0, chosen.and_then(|it| it.background.clone()));
        if let Some(background) = self.wanted.clone() {
            self.backdrop.ask(background.clone(), wake, || move |_| Backdrop::of(&background).ok());
        }
    }

    /// Whether some may have been left for the next frame.
    pub fn is_behind(&self) -> bool {
        self.painted >= PAINTED_IN_A_FRAME
    }

    /// As large as fits the room, in the middle of it.
    pub fn paint(&mut self, ui: &Ui, place: &str, encounter: &Encounter, room: Rect) {
        // In steps, so that resizing the window does not paint a picture for every pixel.
        let pixels = ((room.size().max_elem() * ui.pixels_per_point()) as u32).next_multiple_of(64);
        let is_wanted = encounter.background.is_some() && encounter.background == self.wanted;
        let backdrop = self.backdrop.answer().filter(|_| is_wanted).and_then(Option::as_ref);
        let is_fresh = self.kept.get(place).is_some_and(|it| {
            it.pixels == pixels && (it.has_backdrop || backdrop.is_none()) && looks_alike(&it.of, encounter)
        });
        if !is_fresh && !self.is_behind() {
            let texture = widgets::texture(ui.ctx(), &thumbnail(encounter, Look::over(backdrop), pixels));
            let picture = Picture { of: encounter.clone(), pixels, has_backdrop: backdrop.is_some(), texture };
            self.kept.insert(place.to_owned(), picture);
            self.painted += 1;
        }
        if let Some(Picture { texture, .. }) = self.kept.get(place) {
            let size = texture.size_vec2() * (room.size() / texture.size_vec2()).min_elem().max(0.0);
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(texture.id(), Rect::from_center_size(room.center(), size), whole, Color32::WHITE);
        }
    }
}

/// Where there is a fog, as the first side finds it.
fn thumbnail(encounter: &Encounter, look: Look, pixels: u32) -> Pixmap {
    let battle = encounter.is_veiled().then(|| rules::start(encounter.clone().into()));
    let known = battle.as_ref().map(|battle| battle.as_known_to(SideId(0)));
    let shading = match battle.as_ref().zip(known.as_ref()) {
        Some((battle, known)) => Lookout::of(battle, Some((SideId(0), known))).and_then(|mut lookout| {
            lookout.look();
            lookout.shading().cloned()
        }),
        None => Shading::of(&Illumination::of(encounter, rules::optics(encounter.rules()))).map(Into::into),
    };
    let is_seen = |who| known.as_ref().is_none_or(|known| known.fighter(who).awareness() == Awareness::Seen);
    let shown =
        (0..).map(CreatureId).zip(&encounter.creatures).filter(|(who, it)| it.arrives.is_none() && is_seen(*who));
    let tokens = shown.map(|(_, placed)| Piece::placed(placed, &encounter.map)).collect();
    let map = known.as_ref().map_or(&encounter.map, Battle::map);
    paint::thumbnail(Diagram { look, shading, tokens, ..Diagram::new(map) }, pixels)
}

/// Copies share their maps and creatures, which makes this quick.
fn looks_alike(one: &Encounter, other: &Encounter) -> bool {
    one.map == other.map && one.creatures == other.creatures && one.lighting == other.lighting
}
